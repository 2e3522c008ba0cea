// The letters that are worth trying on a set of words, in order.

#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "hangman/word_sets.hpp"

namespace lg::hangman {

struct RankedLetter {
    int letter;
    Weight held;  // the weight of the words that have it
};

// Heaviest first, and among equals the first in the alphabet.
class Ranking {
  public:
    Ranking(const WordTable& table, WordSet set, Letters hidden) {
        std::array<Weight, kMostLetters> held;
        std::array<Letters, kMostLetters> companions;
        for (Letters rest = hidden; rest; rest &= rest - 1) {
            held[std::countr_zero(rest)] = 0;
            companions[std::countr_zero(rest)] = hidden;
        }
        for (const WordId id : set) {
            for (Letters rest = table[id].letters & hidden; rest; rest &= rest - 1) {
                held[std::countr_zero(rest)] += table[id].weight;
                companions[std::countr_zero(rest)] &= table[id].letters;
            }
        }
        for (Letters rest = hidden; rest; rest &= rest - 1) {
            const int letter = std::countr_zero(rest);
            const int64_t entry = held[letter] << 6 | (63 - letter);
            Letters others = companions[letter];
            while (others && (held[std::countr_zero(others)] << 6 | (63 - std::countr_zero(others))) <= entry) {
                others &= others - 1;
            }
            if (!others) {
                int place = size_++;
                for (; place > 0 && entries_[place - 1] < entry; --place) {
                    entries_[place] = entries_[place - 1];
                }
                entries_[place] = entry;
            }
        }
    }

    [[nodiscard]] int size() const { return size_; }
    RankedLetter operator[](int rank) const {
        return {.letter = 63 - static_cast<int>(entries_[rank] & 63), .held = entries_[rank] >> 6};
    }

  private:
    std::array<int64_t, kMostLetters> entries_;
    int size_ = 0;
};

}  // namespace lg::hangman
