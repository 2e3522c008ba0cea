// Costs already found, in a table of fixed size that threads share without a lock.

#pragma once

#include <atomic>
#include <cstdint>
#include <optional>

#include "wordle/search/position.hpp"

namespace lg::wordle {

// Scatters the bits of a number, so that sums of the results make a good hash of a set.
constexpr uint64_t scattered(uint64_t number) {
    constexpr uint64_t kOdd = 0x2545F4914F6CDD1D;
    number = (number ^ number >> 32) * kOdd;
    number = (number ^ number >> 29) * kOdd;
    return number ^ number >> 32;
}

// A hash of everything that a position's cost depends on.
struct Key {
    uint64_t hash;
    bool large;  // large sets have half of the slots to themselves, so that the many cheap ones never evict them
};

class Memo {
  public:
    static constexpr uint32_t kLargeSet = 24;

    // `words` has two for each slot, and starts as zeros. The number of slots is a power of two, and at least 2.
    Memo(uint64_t* words, uint64_t slots) : words_(words), slots_(slots) {}

    [[nodiscard]] std::optional<Floor> recall(Key key) const {
        uint64_t* slot = slot_of(key);
        const uint64_t data = std::atomic_ref(slot[1]).load(std::memory_order_relaxed);
        if ((std::atomic_ref(slot[0]).load(std::memory_order_relaxed) ^ data) != key.hash) {
            return std::nullopt;
        }
        return Floor{.cost = static_cast<Cost>(data / 2), .exact = data % 2 == 1};
    }

    // A slot holds `hash ^ data` and `data`. So one that two threads wrote at once matches no key, and reads as empty.
    void remember(Key key, Floor floor) const {
        uint64_t* slot = slot_of(key);
        const uint64_t data = 2 * static_cast<uint64_t>(floor.cost) + (floor.exact ? 1 : 0);
        std::atomic_ref(slot[0]).store(key.hash ^ data, std::memory_order_relaxed);
        std::atomic_ref(slot[1]).store(data, std::memory_order_relaxed);
    }

  private:
    [[nodiscard]] uint64_t* slot_of(Key key) const {
        return words_ + 2 * ((2 * key.hash + (key.large ? 1 : 0)) & (slots_ - 1));
    }

    uint64_t* words_;
    uint64_t slots_;
};

}  // namespace lg::wordle
