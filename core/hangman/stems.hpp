// What training the model of stems and filling blanks with it have in common.
//
// A stem is the start of some listed word, and an ending is one of a few hundred common ways to go on from a stem. The
// odds that a stem takes an ending are a logistic regression on the other endings that it takes, its last letters and
// its length. So WALKED and WALKS speak for WALKING. On words that are read backward, the endings are prefixes.

#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>

#include "base/vectors.hpp"
#include "hangman/spelling.hpp"
#include "lexiguess.h"

namespace lg::hangman::spelling {

constexpr int kShortestStem = LG_SHORTEST_STEM;
constexpr int kLongestEnding = LG_LONGEST_ENDING;
constexpr int kMostEndings = LG_MOST_ENDINGS;
constexpr int kNoEnding = -1;

using Scores = std::array<float, kMostEndings + kBlock>;  // by ending: about log2 of its odds

// The words from `first` up to `end` all start with the same `length` symbols, and no other word does.
struct Stem {
    int32_t first;
    int32_t end;
    int length;

    [[nodiscard]] int32_t words() const { return end - first; }
};

// Not by std::find, which would call memchr: the core links no C runtime.
inline int length_of(const Symbol* word) {
    int length = 0;
    while (length < LG_STEMS_WIDTH && word[length] != kNoSymbol) {
        ++length;
    }
    return length;
}

// A float's bits are nearly its logarithm. This is 2^score at whole numbers, and a straight line between them, which
// serves as well, needs no maths library, and is the same on every processor.
inline float odds_of(float score) {
    return std::bit_cast<float>(static_cast<int32_t>((std::clamp(score, -40.F, 20.F) + 127) * (1 << 23)));
}

// The rows of weights that add up to a stem's scores. The first `endings` of them are the endings that it takes.
struct Clues {
    static constexpr int kOthers = 3;

    std::array<uint16_t, kMostEndings + kOthers> rows;
    int endings = 0;

    [[nodiscard]] std::span<const uint16_t> taken() const { return std::span(rows).first(endings); }
    [[nodiscard]] std::span<const uint16_t> all() const { return std::span(rows).first(endings + kOthers); }
};

// The listed words, read in one direction.
class Side {
  public:
    explicit Side(const lg_stems_side& side) : side_(side) {}

    [[nodiscard]] int32_t word_count() const { return side_.word_count; }
    [[nodiscard]] int ending_count() const { return side_.ending_count; }
    [[nodiscard]] const Symbol* word(int32_t id) const {
        return side_.words + static_cast<ptrdiff_t>(id) * side_.width;
    }
    [[nodiscard]] const Symbol* ending(int id) const { return reinterpret_cast<const Symbol*>(side_.endings + id); }
    [[nodiscard]] float* weights(int row) const { return side_.weights + static_cast<ptrdiff_t>(row) * ending_count(); }
    [[nodiscard]] uint8_t& compounds(int32_t id) const { return side_.compounds[id]; }

    [[nodiscard]] bool is_word(Stem stem) const { return word(stem.first)[stem.length] == kNoSymbol; }

    // How readily a stem that is a word starts a compound.
    [[nodiscard]] double joining_weight(Stem stem) const {
        const int seen = compounds(stem.first);
        return (seen == 0 ? 0 : seen - side_.discount) + side_.spare_by_length[stem.length];
    }

    // How many symbols a word shares with the one before it, and its next. These spare reading most of the words.
    [[nodiscard]] uint8_t& shared(int32_t id) const { return side_.shared[id]; }
    [[nodiscard]] Symbol& first_own(int32_t id) const { return side_.first_own[id]; }

    // The stem of this length that a word is the first to have.
    [[nodiscard]] Stem stem_from(int32_t first, int length) const {
        for (int32_t id = first + 1;; id += kLanes) {
            if (const uint64_t others = bits_of(load(side_.shared + id) < splat(length)); others != 0) {
                return {.first = first, .end = id + std::countr_zero(others), .length = length};
            }
        }
    }

    // The endings of one length have the ids from this one up to that of the next length.
    [[nodiscard]] int first_ending(int length) const {
        const uint64_t least = length == 0 ? 0 : uint64_t{1} << 8 * (length - 1);
        const std::span all(side_.endings, ending_count());
        return static_cast<int>(std::ranges::lower_bound(all, least) - all.begin());
    }

    // Where an ending's id is, or belongs, in the hash table.
    [[nodiscard]] int16_t& slot_of(uint64_t ending) const {
        uint64_t at = ending * 0x9E3779B97F4A7C15 >> 52;
        while (holds_another(side_.slots[at], ending)) {
            at = (at + 1) % LG_ENDING_SLOTS;
        }
        return side_.slots[at];
    }

    void find_clues(Stem stem, Clues& clues) const {
        int count = 0;
        for (int32_t id = stem.first; id < stem.end; ++id) {
            const int ending = ending_at(word(id) + stem.length);
            clues.rows[count] = ending;
            count += static_cast<int>(ending != kNoEnding);
        }
        const Symbol* last = word(stem.first) + stem.length - 1;
        clues.endings = count;
        clues.rows[count] = ending_count() + stem.length;
        clues.rows[count + 1] = ending_count() + kLengthRows + last[0] % kLetterRows;
        clues.rows[count + 2] = ending_count() + kLengthRows + kLetterRows + (last[0] * 29 + last[-1]) % kPairRows;
    }

    // The scores of the endings from `first` up to `end`, and whatever else their vectors hold.
    void score(const Clues& clues, int first, int end, Scores& scores) const {
        for (int id = first; id < end; id += sizeof(Floats) / sizeof(float)) {
            Floats sum = Floats{} + kFirstScore;
            for (const int row : clues.all()) {
                Floats added;
                std::memcpy(&added, weights(row) + id, sizeof added);
                sum += added;
            }
            std::memcpy(&scores[id], &sum, sizeof sum);
        }
    }

  private:
    using Floats = float __attribute__((vector_size(128)));

    static constexpr int kLengthRows = LG_STEMS_WIDTH;
    static constexpr int kLetterRows = 48;
    static constexpr int kPairRows = LG_OTHER_CLUES - kLengthRows - kLetterRows;
    static constexpr float kFirstScore = -11;  // of any ending, before training

    // Whether a slot is free is a toss-up, so there is no branch on it.
    [[nodiscard]] bool holds_another(int id, uint64_t ending) const {
        const uint64_t ones_if_taken = -static_cast<uint64_t>(id != kNoEnding);
        return ((side_.endings[id & ones_if_taken] ^ ending) & ones_if_taken) != 0;
    }

    // The ending that the rest of a word is. It reads eight symbols at once, and keeps those before the first zero.
    [[nodiscard]] int ending_at(const Symbol* rest) const {
        uint64_t bytes = 0;
        std::memcpy(&bytes, rest, sizeof bytes);
        const uint64_t zeros = (bytes - 0x0101010101010101) & ~bytes & 0x8080808080808080;
        return slot_of(bytes & (zeros ^ (zeros - 1)));
    }

    const lg_stems_side& side_;
};

}  // namespace lg::hangman::spelling
