// What the search has learned about the positions that it met.

#pragma once

#include <cstdint>

#include "hangman/tiles.hpp"

namespace lg::hangman {

// A set of words is known by the sum of a random number for each word, which is the same in any order.
using SetKey = uint64_t;

// All zeros is true of any position: it loses at least nothing.
struct Finding {
    uint64_t loss : 56;
    uint64_t letter : 7;  // the best one, if `exact`
    uint64_t exact : 1;   // otherwise `loss` is only a floor

    [[nodiscard]] Weight lost() const { return static_cast<Weight>(loss); }
};

// A position has one slot, and the newest finding takes it. Forgetting costs time, and never changes a result.
class Memo {
  public:
    Memo(uint64_t* memory, int64_t slots) : slots_(reinterpret_cast<Slot*>(memory)), mask_(slots - 1) {}

    [[nodiscard]] Finding recall(SetKey words, int lives) const {
        const uint64_t key = position_key(words, lives);
        const Slot& slot = slots_[key & mask_];
        return slot.key == key ? slot.finding : Finding{};
    }

    void store(SetKey words, int lives, Finding finding) const {
        const uint64_t key = position_key(words, lives);
        slots_[key & mask_] = {.key = key, .finding = finding};
    }

    // Start fetching a slot that is soon to be recalled.
    void prefetch(SetKey words, int lives) const { __builtin_prefetch(&slots_[position_key(words, lives) & mask_]); }

  private:
    struct Slot {
        uint64_t key;
        Finding finding;
    };
    static_assert(sizeof(Slot) == 2 * sizeof(uint64_t));

    static uint64_t position_key(SetKey words, int lives) { return words + lives * uint64_t{0x2545F4914F6CDD1D}; }

    Slot* slots_;
    uint64_t mask_;
};

}  // namespace lg::hangman
