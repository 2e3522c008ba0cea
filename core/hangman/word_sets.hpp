// The listed words as the search holds them, and the passes that it makes over a set of them.

#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>

#include "base/arena.hpp"
#include "hangman/memo.hpp"
#include "hangman/tiles.hpp"
#include "lexiguess.h"

namespace lg::hangman {

using Letters = uint64_t;  // a bit for each
constexpr int kMostLetters = 64;

inline Letters only(int letter) { return Letters{1} << letter; }

inline Letters hidden_letters(WordTiles word) {
    Letters letters = 0;
    for (const uint8_t letter : std::span(word.hidden, word.length)) {
        letters |= letter == kNothingHidden ? 0 : only(letter);
    }
    return letters;
}

struct Word {
    Letters letters;
    Weight weight;
    SetKey key;
};

struct WordSet {
    const WordId* ids;
    int32_t size;
    SetKey key;

    [[nodiscard]] const WordId* begin() const { return ids; }
    [[nodiscard]] const WordId* end() const { return ids + size; }
};

struct Summary {
    Weight weight = 0;
    Letters in_all = ~Letters{0};
    Letters in_any = 0;
};

// The words that show a letter in the same places.
struct Part {
    WordSet words;
    Shape shape;
    Weight floor;  // the least that they are known to lose
};

class WordTable {
  public:
    WordTable(const lg_hangman_search& search, Arena& arena)
        : count_(search.games->listed),
          letter_count_(search.letter_count),
          shape_count_(search.games->tiles->shape_count),
          words_(arena.take<Word>(count_)),
          shapes_(arena.take<Shape>(uint64_t{1} * letter_count_ * count_)),
          tallies_(arena.take<Tally>(shape_count_)),
          shapes_seen_(arena.take<Shape>(shape_count_ + 1)) {}

    void prepare(const lg_hangman_tiles& tiles, const Weight* weights) const {
        std::fill(shapes_of(0), shapes_of(letter_count_), kMiss);
        std::fill_n(tallies_, shape_count_, Tally{});
        for (WordId id = 0; id < count_; ++id) {
            const WordTiles word = tiles_of(tiles, id);
            words_[id] = {.letters = hidden_letters(word), .weight = weights[id], .key = random_key(id)};
            for (int place = 0; place < word.length; ++place) {
                if (word.hidden[place] != kNothingHidden) {
                    shapes_of(word.hidden[place])[id] = word.shapes[place];
                }
            }
        }
    }

    const Word& operator[](WordId id) const { return words_[id]; }

    [[nodiscard]] WordSet set_of(std::span<const WordId> ids) const {
        SetKey key = 0;
        for (const WordId id : ids) {
            key += words_[id].key;
        }
        return {.ids = ids.data(), .size = static_cast<int32_t>(ids.size()), .key = key};
    }

    [[nodiscard]] Summary summarise(WordSet set) const {
        Summary summary;
#pragma clang loop vectorize(disable)  // gathering into vectors is slower
        for (const WordId id : set) {
            summary.weight += words_[id].weight;
            summary.in_all &= words_[id].letters;
            summary.in_any |= words_[id].letters;
        }
        return summary;
    }

    [[nodiscard]] bool tells_apart(WordSet set, int letter) const {
        const Shape* shapes = shapes_of(letter);
        return std::ranges::any_of(set, [&](WordId id) { return shapes[id] != shapes[set.ids[0]]; });
    }

    // The words that lack a letter, copied to `room`.
    WordSet misses(WordSet set, int letter, WordId* room) const {
        WordSet found{.ids = room, .size = 0, .key = 0};
        for (const WordId id : set) {
            const uint64_t lacks = ~words_[id].letters >> letter & 1;
            room[found.size] = id;
            found.size += static_cast<int32_t>(lacks);
            found.key += words_[id].key & -lacks;
        }
        return found;
    }

    // The parts of more than `lives` words that a letter hits; smaller ones lose nothing. They get their sizes and
    // keys, which is enough to ask the memo. Only `gather` gives them their words.
    std::span<Part> measure_hits(WordSet set, int letter, int lives, Part* room) const {
        const Shape* shapes = shapes_of(letter);
        int32_t seen = 0;
        for (const WordId id : set) {
            Tally& tally = tallies_[shapes[id]];
            shapes_seen_[seen] = shapes[id];
            seen += static_cast<int32_t>(tally.size++ == 0);
            tally.key += words_[id].key;
        }
        Part* end = room;
        for (const Shape shape : std::span(shapes_seen_, seen)) {
            Tally& tally = tallies_[shape];
            *end = {.words = {.ids = nullptr, .size = tally.size, .key = tally.key}, .shape = shape, .floor = 0};
            end += static_cast<int>(shape != kMiss && tally.size > lives);
            tally = {};
        }
        return {room, end};
    }

    // Copy a part's words to `room`.
    WordSet gather(WordSet set, int letter, const Part& part, WordId* room) const {
        const Shape* shapes = shapes_of(letter);
        int32_t size = 0;
        for (const WordId id : set) {
            room[size] = id;
            size += static_cast<int32_t>(shapes[id] == part.shape);
        }
        return {.ids = room, .size = size, .key = part.words.key};
    }

  private:
    struct Tally {
        SetKey key;
        int32_t size;
    };

    // Steele, Lea and Flood's SplitMix64.
    static SetKey random_key(WordId id) {
        uint64_t bits = (id + uint64_t{1}) * 0x9E3779B97F4A7C15;
        bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
        bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
        return bits ^ bits >> 31;
    }

    [[nodiscard]] Shape* shapes_of(int letter) const { return shapes_ + static_cast<ptrdiff_t>(letter) * count_; }

    int32_t count_;
    int32_t letter_count_;
    int32_t shape_count_;
    Word* words_;
    Shape* shapes_;       // by letter and word
    Tally* tallies_;      // by shape; all zeros between uses
    Shape* shapes_seen_;  // those whose tallies are in use
};

}  // namespace lg::hangman
