// Words, as numbered letters: one at a time, or many laid out for vectors.

#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "base/arena.hpp"
#include "base/vectors.hpp"
#include "lexiguess.h"

namespace lg::wordle {

using Letter = uint8_t;
using Places = uint32_t;  // a bit for each place of a word, the first lowest

// Stands for a letter that no listed word has, and fills the places past a word's end.
inline constexpr Letter kNoLetter = LG_NO_LETTER;

// Vector code is compiled twice: for short words, whose feedback fits a byte, and for all longer ones.
inline constexpr uint32_t kShort = 5;
inline constexpr uint32_t kLong = 11;

// A letter, and the places where a word has it.
struct Use {
    Letter letter;
    Places places;
};

// One for each of a word's different letters.
template <uint32_t N>
struct Uses {
    std::array<Use, N> items;
    uint32_t count = 0;

    [[nodiscard]] const Use* begin() const { return items.data(); }
    [[nodiscard]] const Use* end() const { return items.data() + count; }
};

// One word, in N places.
template <uint32_t N>
struct Word {
    std::array<Letter, N> letters;

    // From `length` letters that stand `step` bytes apart.
    static Word read(const Letter* first, uint32_t length, size_t step = 1) {
        Word word{};
        for (uint32_t place = 0; place < N; ++place) {
            word.letters[place] = place < length ? first[place * step] : kNoLetter;
        }
        return word;
    }

    [[nodiscard]] Uses<N> uses() const {
        Uses<N> found;
        Places covered = 0;
#pragma unroll
        for (uint32_t place = 0; place < N; ++place) {
            Places places = 0;
#pragma unroll
            for (uint32_t other = place; other < N; ++other) {
                places |= static_cast<Places>(letters[other] == letters[place]) << other;
            }
            found.items[found.count] = {.letter = letters[place], .places = places};  // kept only if new: no branch
            found.count += static_cast<uint32_t>(letters[place] != kNoLetter) & ~(covered >> place);
            covered |= places;
        }
        return found;
    }
};

// A word in each lane: a vector for each of N places.
template <uint32_t N>
using WordLanes = std::array<Bytes, N>;

// Many words, with a row for each place. Rows are whole blocks, and past the last word they may hold anything.
struct Tiles {
    const Letter* letters;  // [place, word]
    uint32_t length;
    uint32_t stride;  // from one row to the next

    explicit Tiles(const lg_tiles& given) : letters(given.letters), length(given.length), stride(given.stride) {}

    [[nodiscard]] const Letter* row(uint32_t place) const { return letters + size_t{place} * stride; }

    // The words from `first` on.
    [[nodiscard]] Tiles from(uint32_t first) const {
        return Tiles({.letters = letters + first, .length = length, .stride = stride});
    }

    template <uint32_t N>
    [[nodiscard]] Word<N> word(uint32_t index) const {
        return Word<N>::read(letters + index, length, stride);
    }

    template <uint32_t N>
    [[nodiscard]] WordLanes<N> lanes(uint32_t first) const {
        WordLanes<N> words;
        for (uint32_t place = 0; place < N; ++place) {
            words[place] = place < length ? load(row(place) + first) : splat(kNoLetter);
        }
        return words;
    }
};

// Room for the tiles of some words, copied side by side so that no lane is wasted on the others.
class TileBuffer {
  public:
    TileBuffer(Arena& memory, uint32_t length, uint32_t capacity)
        : stride_(whole_blocks(capacity)), letters_(memory.take<Letter>(uint64_t{length} * stride_)) {}

    [[nodiscard]] Tiles gather(const Tiles from, std::span<const uint32_t> indices) const {
        uint32_t place = 0;
        for (; place + kShort <= from.length; place += kShort) {
            copy_rows<kShort>(from, place, indices);
        }
        for (; place < from.length; ++place) {
            copy_rows<1>(from, place, indices);
        }
        return Tiles({.letters = letters_, .length = from.length, .stride = stride_});
    }

  private:
    // Several rows at once share the loop and the index.
    template <uint32_t kRows>
    void copy_rows(const Tiles from, uint32_t first, std::span<const uint32_t> indices) const {
        const size_t stride =
            stride_;  // a store of bytes may alias anything, so a member would be read again each time
        Letter* next = letters_ + first * stride;
        for (const uint32_t index : indices) {
            for (uint32_t row = 0; row < kRows; ++row) {
                next[row * stride] = from.row(first + row)[index];
            }
            ++next;
        }
    }

    uint32_t stride_;
    Letter* letters_;
};

using WordId = uint32_t;

// Some of a search's words.
struct WordList {
    Tiles tiles;
    std::span<const WordId> ids;

    [[nodiscard]] uint32_t size() const { return static_cast<uint32_t>(ids.size()); }
};

}  // namespace lg::wordle
