/* The core's whole interface. `src/lexiguess/_core` has a typed Python function for each entry point.
 *
 * The caller owns all memory, and has checked every size. The core allocates nothing, throws nothing, starts no thread
 * and keeps no state of its own between calls. */

#ifndef LEXIGUESS_H
#define LEXIGUESS_H

#include <stdint.h>

#ifdef _WIN32
#define LG_EXPORT __declspec(dllexport)
#else
#define LG_EXPORT __attribute__((visibility("default")))
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* ---- The library ---- */

/* Raise it here and in `_core/library.py` when anything in this file changes, so that an old library is refused. */
#define LG_INTERFACE 1

LG_EXPORT int32_t lg_interface(void);

/* Which x86-64 build this processor and its system can run: 0 the baseline, 1 AVX2, 2 AVX-512. Elsewhere 0. */
LG_EXPORT int32_t lg_vector_level(void);

/* What one thread's search has done, and how far it may go.
 *
 * When `work` reaches `work_allowed` the search calls `renew`, which may raise the allowance. If it does not, or if
 * `nodes` passes `nodes_allowed`, the search halts, and leaves nothing false in its memo. Deadlines, Ctrl-C, cancelling
 * and progress all go through `renew`, so none of them needs a second thread. */
typedef struct lg_meter {
    int64_t work;  /* A count of steps that is the same on every machine. One takes about a nanosecond. */
    int64_t nodes; /* The positions searched. */
    int64_t work_allowed;
    int64_t nodes_allowed;
    void (*renew)(void);
} lg_meter;

/* ---- Wordle ---- */

/* ---- Hangman ----
 *
 * A letter is a code below 255. A word's *shape* for a letter is where that letter stands in it, which is all that
 * guessing the letter shows. Shapes are numbered from 1; 0 is a miss. */

/* Words of one length. Both arrays have a row of `length` items for each word. */
typedef struct lg_hangman_tiles {
    uint8_t* hidden; /* The first copy of each letter that the word has yet to show. 255 in every other place. */
    int32_t* shapes; /* Beside a letter's first copy, its shape. 0 beside later copies. */
    int32_t words;
    int32_t length;
    int32_t shape_count; /* Above every shape. */
} lg_hangman_tiles;

/* Make tiles from whole words, which `hidden` has on entry. `table` is room for 3 * `slots` zeros, `slots` being a
 * power of two. Returns 0 if that is too little; the words must then be given again. */
LG_EXPORT int32_t lg_hangman_number_shapes(lg_hangman_tiles* tiles, int32_t* table, int32_t slots);

/* For each shape, write its letter, and add to its total the chances of the words that have it. */
LG_EXPORT void lg_hangman_weigh_shapes(const lg_hangman_tiles* tiles, const double* chances, uint8_t* letters,
                                       double* totals);

/* Words that no guess so far tells apart: ids[start..end), of which those before `listed_end` are listed. */
typedef struct lg_hangman_group {
    int32_t start;
    int32_t listed_end;
    int32_t end;
    int32_t lives;
    int64_t games; /* How many games have one of these words as their secret. */
} lg_hangman_group;

/* Many games at the same turn. A strategy knows of the first `listed` words; the others are only secrets. */
typedef struct lg_hangman_games {
    const lg_hangman_tiles* tiles;
    const lg_hangman_group* groups;
    int32_t* ids;          /* Every word, group by group. */
    const int32_t* plays;  /* By word: how many games have it as their secret. */
    int32_t* letters_left; /* By word: how many different letters it has yet to show. */
    int32_t* misses;       /* By word. */
    int32_t* last_group;   /* By word: the group that it was in before the latest guess. */
    int32_t listed;
    int32_t group_count;
} lg_hangman_games;

/* For each group, the letter in the greatest weight of its listed words, or -1 if it has none; and whether that letter
 * is in them all. Ties go to the first letter. */
LG_EXPORT void lg_hangman_heaviest_letters(const lg_hangman_games* games, const int64_t* weights, int32_t* letters,
                                           uint8_t* sure);

/* For each group, the letter whose shapes have the most entropy among its listed words, or -1. `n_log_n` has that
 * value for each n up to the largest group's size, and `by_shape` is room: a zero for each shape. */
LG_EXPORT void lg_hangman_most_telling_letters(const lg_hangman_games* games, const double* n_log_n, int32_t* by_shape,
                                               int32_t* letters);

/* Guess a letter in each group (-1 is one that no word has), at `cost` lives for a miss. Writes to `next` the groups
 * in which a game goes on, and returns their count. `next` has room for a group a word, `by_shape` a zero for each
 * shape, and `by_word` two numbers for each word. */
LG_EXPORT int32_t lg_hangman_guess(const lg_hangman_games* games, const int32_t* letters, int32_t cost,
                                   int32_t* by_shape, int32_t* by_word, lg_hangman_group* next);

/* A search of the groups of some games, whose listed words have only letters below `letter_count`, at most 64. */
typedef struct lg_hangman_search {
    const lg_hangman_games* games;
    void* memory;       /* As many bytes as `lg_hangman_search_bytes` asks for. */
    uint64_t* memo;     /* Two zeros for each slot, at first. */
    int64_t memo_slots; /* A power of two. */
    int32_t letter_count;
    int32_t width;               /* How many letters to try in a position; 64 for all. */
    int32_t exact_size;          /* Among at most this many words every letter is tried, whatever the width. */
    int32_t first_letters;       /* Progress, which the search writes: how many first letters it may try, */
    int32_t first_letters_tried; /* and how many it has. */
} lg_hangman_search;

LG_EXPORT int64_t lg_hangman_search_bytes(const lg_hangman_search* search);

/* Call it once. The listed words' weights are positive, and sum to less than 2^53. */
LG_EXPORT void lg_hangman_search_prepare(lg_hangman_search* search, const int64_t* weights);

/* For `count` of the groups, the least weight that each must lose, and the letter for that. The letter means something
 * only where there are more words than lives, and no hidden letter is in all of them. Returns whether it finished. */
LG_EXPORT int32_t lg_hangman_search_groups(lg_hangman_search* search, lg_meter* meter, const int32_t* groups,
                                           int32_t count, int64_t* losses, int32_t* letters);

/* The spelling model reads a text of symbols: 1 is the boundary between words, and letters are above it. To train it,
 * list the text's n-grams, sort them, count them, and build. */

enum { LG_SPELLING_ORDER = 7 };

/* Writes `length` - 1 n-grams. The text starts with a boundary. */
LG_EXPORT void lg_spelling_list_grams(const uint8_t* text, int64_t length, uint64_t* grams);

/* A context is the few symbols before some place in a word. Contexts form a tree, with the empty one first. */
typedef struct lg_spelling_context {
    int32_t first_longer;   /* The contexts that reach back one symbol further start here, */
    int32_t first_follower; /* and the symbols that were seen after this one start here. */
    float unseen_share;     /* The chance that it leaves for the next shorter context to share out. */
    uint8_t earliest;       /* The symbol that it adds to that shorter context. */
    uint8_t longer_count;
    uint8_t follower_count;
} lg_spelling_context;

typedef struct lg_spelling_model {
    lg_spelling_context* contexts;
    uint8_t* followers;
    float* shares; /* By follower: its discounted chance after its context. */
    int32_t context_count;
    int32_t follower_count;
    int32_t symbol_count; /* Above every symbol. */
} lg_spelling_model;

/* Set the model's counts of contexts and followers. `frequencies` has six zeros for each order from 1, to which it adds
 * how many n-grams have a count of 0, 1, 2, 3, 4, and more. */
LG_EXPORT void lg_spelling_count(lg_spelling_model* model, const uint64_t* grams, int64_t count, int64_t* frequencies);

/* Fill the model's arrays. `discounts` has three for each order from 1: for a count of 1, of 2, and of more. */
LG_EXPORT void lg_spelling_build(lg_spelling_model* model, const uint64_t* grams, int64_t count,
                                 const double* discounts);

/* A pattern to fill with likely letters. */
typedef struct lg_spelling_request {
    const uint8_t* pattern; /* Symbols, with 0 for a blank. */
    const double* allowed;  /* By symbol: 1 if it may fill a blank, or else 0. At least one may. */
    void* memory;           /* As many bytes as `lg_spelling_fill_bytes` asks for. */
    uint8_t* words;         /* Written: the fillings, each a row of `length` symbols; */
    double* chances;        /* their chances, which sum to 1; */
    double* place_chances;  /* and for each place, the chance that it fits the pattern if those before it do. */
    int32_t length;
    int32_t most; /* The rows of `words`, at least 3. */
} lg_spelling_request;

LG_EXPORT int64_t lg_spelling_fill_bytes(const lg_spelling_model* model, const lg_spelling_request* request);

/* Returns the number of fillings. */
LG_EXPORT int32_t lg_spelling_fill(const lg_spelling_model* model, const lg_spelling_request* request);

#ifdef __cplusplus
}
#endif

#endif
