/* The core's whole interface. `src/lexiguess/_core` has a typed Python function for each entry point.
 *
 * The caller owns all memory, and has checked every size. The core allocates nothing, throws nothing, starts no thread
 * and keeps no state of its own between calls. */

#ifndef LEXIGUESS_H
#define LEXIGUESS_H

#include <stdbool.h>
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
#define LG_INTERFACE 5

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
    void (*renew)(void* owner);
    void* owner; /* What `renew` is called with. */
} lg_meter;

/* ---- Wordle: rows and splits ----
 *
 * A letter is a number below LG_NO_LETTER, and a word has 4 to 11. A feedback is the colours as a number in base 3, the
 * first tile least significant: 0 grey, 1 yellow, 2 green. */

#define LG_NO_LETTER 255 /* in a guess: a letter that no word has */

/* Words laid out for vectors. */
typedef struct lg_tiles {
    const uint8_t* letters; /* [place, word] */
    uint32_t length;
    uint32_t stride; /* the number of words, rounded up to a multiple of 64 */
} lg_tiles;

/* Copies the rows `ids` of words[word, place] into tiles[place, index], whose stride is as in `lg_tiles`. */
LG_EXPORT void lg_lay_out(const uint8_t* words, uint32_t length, const int32_t* ids, uint32_t count, uint8_t* tiles);

/* feedbacks[secret], for the whole stride. */
LG_EXPORT void lg_score(const uint8_t* guess, const lg_tiles* secrets, uint32_t* feedbacks);

/* Each clears the bit of every word that would not have given this row; or that hard mode refuses after it. */
LG_EXPORT void lg_keep_fitting(const uint8_t* guess, uint32_t feedback, const lg_tiles* words, uint64_t* fitting);
LG_EXPORT void lg_keep_hard_legal(const uint8_t* guess, uint32_t feedback, const lg_tiles* words, uint64_t* legal);

/* How one guess splits the secrets. */
typedef struct lg_split {
    double bits; /* the entropy of its feedback */
    double parts;
    double worst;    /* the words in its largest part */
    double expected; /* the words left, on average */
    double by_next;  /* the chance of winning with it, or with the likeliest word after it */
} lg_split;

LG_EXPORT int64_t lg_measure_bytes(uint32_t length, uint32_t count);

/* splits[guess] for guesses[guess, place]. The `count` secrets come likeliest first. `memory` has `lg_measure_bytes`
 * of zeros at first, and can serve again for the same secrets. */
LG_EXPORT void lg_measure_splits(const uint8_t* guesses, uint32_t guess_count, const lg_tiles* secrets,
                                 const double* chances, uint32_t count, void* memory, lg_split* splits);

/* Adds each word's chance to tally[its copies of the letter - 1, place, letter], for each of its tiles. */
LG_EXPORT void lg_tally_tiles(const uint8_t* words, uint32_t length, uint32_t letter_count, const int32_t* ids,
                              const double* chances, uint32_t count, double* tally);

/* totals[index]: the sum of worth[earlier copies of the letter, place, letter] over the word's tiles. */
LG_EXPORT void lg_sum_tiles(const uint8_t* words, uint32_t length, uint32_t letter_count, const int32_t* ids,
                            uint32_t count, const double* worth, double* totals);

/* ---- Wordle: the search ----
 *
 * A guess is the index of a word in the problem. A cost is exact if it is below `beta`, and otherwise a lower bound.
 * Each function that returns a bool returns whether it finished; see `lg_meter`. */

#define LG_ANY_COST ((INT64_C(1) << 62) - 1) /* a `beta` above every cost */
#define LG_DEEPEST 256                       /* guesses in one game; a search that needs more halts */
#define LG_MOST_FIXED 8                      /* first guesses that the caller may fix */

/* When a word is tried as a guess. Whatever is said of it, the heaviest of a set of secrets is tried there. */
#define LG_TRIED_AMONG_FEW 0   /* as one of at most 20 secrets */
#define LG_TRIED_ALWAYS 1      /* wherever the mode allows it */
#define LG_TRIED_IF_LIKELY 2   /* as a secret with a chance of at least one in LG_LIKELY_ONE_IN */
#define LG_TRIED_IF_HEAVIEST 3 /* nowhere else */
#define LG_LIKELY_ONE_IN 5

/* What is searched. Any number of threads can search one problem, each with an `lg_search` of its own. */
typedef struct lg_problem {
    lg_tiles words;          /* the secrets, heaviest first, and then the other guesses */
    const uint32_t* weights; /* by secret: above 0, and under 2^31 in all */
    const uint8_t* tried;    /* by word: one of LG_TRIED_* */
    uint64_t* memo;          /* three numbers for each slot and three more, zeros at first */
    uint64_t memo_slots;     /* a power of two, from 2 up */
    int64_t guess_price;     /* of one guess, for each unit of weight */
    int64_t loss_price;      /* of not winning in time, likewise */
    uint32_t word_count;
    uint32_t secret_count;
    uint32_t letter_count;
    uint32_t mode;  /* 0 normal, 1 hard, 2 ultra */
    uint32_t turns; /* left; 0 for no limit */
} lg_problem;

/* One thread's memory: `lg_search_bytes` of it, starting at a multiple of 64. */
typedef struct lg_search lg_search;

/* With a `width` above 0, only that many guesses are tried in each position, and costs are those of such a strategy. */
LG_EXPORT int64_t lg_search_bytes(const lg_problem* problem, uint32_t width);

/* The problem's arrays and the meter must last as long as the search. */
LG_EXPORT void lg_search_start(lg_search* search, const lg_problem* problem, uint32_t width, lg_meter* meter);

typedef struct lg_ranking {
    int64_t floor;      /* on the cost of any first guess */
    int64_t most_heads; /* no first guess puts more weight at the head of its parts */
    int64_t count;      /* of the guesses ranked */
} lg_ranking;

/* Lists up to `most` of the first guesses that are of any use, the most promising first. */
LG_EXPORT bool lg_search_rank(lg_search* search, uint32_t most, uint32_t* guesses, lg_ranking* ranking);

/* The least cost; and if that is below `beta`, a first guess that attains it. */
LG_EXPORT bool lg_search_choose(lg_search* search, int64_t beta, int64_t* cost, uint32_t* guess);

/* The cost with this first guess. `most_heads` is the ranking's, which saves time, or anything greater. */
LG_EXPORT bool lg_search_follow(lg_search* search, uint32_t guess, int64_t most_heads, int64_t beta, int64_t* cost);

/* The cost with this first guess if each later one is the heaviest candidate. It takes too little time to be metered.
 */
LG_EXPORT bool lg_search_follow_with_heaviest(lg_search* search, uint32_t guess, int64_t* cost);

/* In normal mode, the cost if `second` follows `first` unless that wins. */
LG_EXPORT bool lg_search_follow_pair(lg_search* search, uint32_t first, uint32_t second, int64_t beta, int64_t* cost);

/* clashes[index]: the weight of the secrets that give both `first` and seconds[index] the same feedback as a heavier
 * one does. It is exact if it is below `too_much`, and otherwise a lower bound. `count` is at most `word_count`. */
LG_EXPORT bool lg_search_pair_clashes(lg_search* search, uint32_t first, const uint32_t* seconds, uint32_t count,
                                      int64_t too_much, uint32_t* clashes);

/* A guess that the caller has fixed, and the feedback that it got. */
typedef struct lg_row {
    uint32_t guess;
    uint32_t feedback;
} lg_row;

/* For the secrets that fit 1 to LG_MOST_FIXED rows, of which there must be some: a quick lower bound; the cost. */
LG_EXPORT bool lg_search_survey_part(lg_search* search, const lg_row* rows, uint32_t row_count, int64_t* cost);
LG_EXPORT bool lg_search_solve_part(lg_search* search, const lg_row* rows, uint32_t row_count, int64_t beta,
                                    int64_t* cost);

/* One guess of a strategy. It follows the latest step of the depth before, if that got `feedback`. */
typedef struct lg_step {
    uint32_t depth; /* 1 for the guess after the rows */
    uint32_t feedback;
    uint32_t guess;
    uint32_t wins; /* 1 if it is one of the secrets left */
} lg_step;

/* A strategy that attains that cost. Each step wins a secret or splits a set, so two for each secret are enough. */
LG_EXPORT bool lg_search_plan_part(lg_search* search, const lg_row* rows, uint32_t row_count, lg_step* steps,
                                   uint32_t* count);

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
    uint64_t* memo;     /* Three zeros for each slot, at first. */
    int64_t memo_slots; /* From 1 to 2^32. */
    int32_t letter_count;
    int32_t width;               /* How many letters to try in a position: 64 for all, 0 for three to five. */
    int32_t exact_size;          /* Among at most this many words every letter is tried, whatever the width. */
    int32_t largest;             /* No group that is searched has more listed words. */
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

/* A whole word's pattern, to fill with likely letters. */
typedef struct lg_spelling_request {
    const uint8_t* pattern; /* Symbols, with 0 for a blank. */
    const double* allowed;  /* By symbol: 1 if it may fill a blank, or else 0. At least one may. */
    void* memory;           /* As many bytes as the model's `fill_bytes` asks for. */
    uint8_t* words;         /* Written: the fillings, each a row of `length` symbols, */
    double* chances;        /* and what each weighs, with those that it stands for. */
    int32_t length;
    int32_t most;  /* The rows of `words`, at least 3. */
    bool unlisted; /* The caller will drop the listed words, so a model that knows them need not spend rows on them. */
} lg_spelling_request;

LG_EXPORT int64_t lg_spelling_fill_bytes(const lg_spelling_model* model, const lg_spelling_request* request);

/* Returns the number of fillings. */
LG_EXPORT int32_t lg_spelling_fill(const lg_spelling_model* model, const lg_spelling_request* request);

/* The model of stems makes new words out of listed ones. It has the symbols of the spelling model. */

enum {
    LG_SHORTEST_STEM = 3,
    LG_LONGEST_ENDING = 7,
    LG_MOST_ENDINGS = 512,
    LG_STEMS_WIDTH = 16,   /* Above the length of any word. */
    LG_OTHER_CLUES = 512,  /* Rows of weights, for a stem's length and last letters. */
    LG_ENDING_SLOTS = 4096 /* Of the hash table that finds an ending. */
};

/* The listed words, read forward or backward, and what was learned of them. */
typedef struct lg_stems_side {
    double spare_by_length[LG_STEMS_WIDTH]; /* A word's weight in a compound is this, plus its `compounds`, */
    double discount;                        /* less this if it has any. */
    const uint8_t* words;    /* Different rows in sorted order, each ending in zeros; then eight more zeros. */
    uint8_t* shared;         /* By word: how many symbols it shares with the one before. Then 64 zeros. */
    uint8_t* first_own;      /* By word: the symbol that follows those. Then a zero. */
    uint8_t* compounds;      /* By word: how many listed words are it and then another, up to 255. */
    const uint64_t* endings; /* Sorted, and then a zero. An ending's first symbol is its lowest byte. */
    int16_t* slots;
    float* weights; /* By ending: a row for each ending and each other clue. Then 64 zeros. */
    int32_t word_count;
    int32_t width;
    int32_t ending_count;
} lg_stems_side;

typedef struct lg_stems_model {
    lg_stems_side sides[2]; /* Forward and backward. */
    double shares[3];       /* Factors for a word with an ending, one with a prefix, and a compound. */
    int32_t symbol_count;
} lg_stems_model;

/* Fill `shared`, `first_own` and `slots`, and train `weights` on the stems that these `words` are the first to have.
 * `room` has a zero for each weight. */
LG_EXPORT void lg_stems_learn_endings(const lg_stems_side* side, const int32_t* words, int32_t count, float* room);

/* Add to both sides' `compounds`. For each side in turn, `mirrored` has each word's place on the other, and `room` a
 * number for each word. */
LG_EXPORT void lg_stems_count_compounds(const lg_stems_side* sides, const int32_t* mirrored, uint16_t* room);

LG_EXPORT int64_t lg_stems_fill_bytes(const lg_stems_model* model, const lg_spelling_request* request);

/* Returns the number of fillings, which may be none. */
LG_EXPORT int32_t lg_stems_fill(const lg_stems_model* model, const lg_spelling_request* request);

#ifdef __cplusplus
}
#endif

#endif
