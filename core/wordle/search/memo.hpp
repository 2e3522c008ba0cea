// Costs already found, in a table that threads share without a lock.
//
// A position is known by a hash of 128 bits: the sum of a scattered number for each thing that its cost depends on.
// Taking those as random, the sums of two positions agree with a chance of about 2^-128. A look-up compares its hash
// with that of one slot, and the two already agree in the bits that chose the slot, at most 25. So it is misled with a
// chance of 2^-103, or 10^-31. A proof of a million nodes makes some 10^8 look-ups, and is wrong with a chance of
// 10^-23. To reach one in a trillion would take 10^19 look-ups, which is thousands of years on one core.

#pragma once

#include <algorithm>
#include <atomic>
#include <bit>
#include <cstdint>
#include <optional>

#include "wordle/search/position.hpp"

namespace lg::wordle {

struct Hash {
    // The things that a cost depends on. Each has numbers of its own.
    enum class Of : uint8_t { kSecret = 1, kTurns, kWidth, kLegalWord, kGreen, kColoured, kFamily };

    uint64_t low = 0;
    uint64_t high = 0;

    static constexpr Hash of(Of kind, uint32_t number) {
        const uint64_t both = (uint64_t{static_cast<uint8_t>(kind)} << 32 | number) * 2;
        return {.low = scattered(both), .high = scattered(both + 1)};
    }

    constexpr void operator+=(Hash other) {
        low += other.low;
        high += other.high;
    }

  private:
    // Each bit of the result depends on every bit of the number, and no two numbers give the same.
    static constexpr uint64_t scattered(uint64_t number) {
        constexpr uint64_t kOdd = 0x2545F4914F6CDD1D;
        number = (number ^ number >> 32) * kOdd;
        number = (number ^ number >> 29) * kOdd;
        number = (number ^ number >> 32) * kOdd;
        return number ^ number >> 29;
    }
};

struct Key {
    Hash hash;
    bool large;  // large sets have half of the slots to themselves, so that the many cheap ones never evict them
};

// It starts in the first few slots, and doubles as it fills: a short search then stays in the processor's cache.
class Memo {
  public:
    static constexpr uint32_t kLargeSet = 24;

    // `words` has three for each slot and three more, and starts as zeros. The slots are a power of two, from 2 up.
    Memo(uint64_t* words, uint64_t slots) : doublings_(words), stores_(words + 1), words_(words + 3), slots_(slots) {}

    [[nodiscard]] std::optional<Floor> recall(Key key) const {
        uint64_t* slot = slot_of(key);
        const uint64_t data = read(slot[2]);
        if ((read(slot[0]) ^ data) != key.hash.low || (read(slot[1]) ^ data) != key.hash.high) {
            return std::nullopt;
        }
        return Floor{.cost = static_cast<Cost>(data / 2), .exact = data % 2 == 1};
    }

    // A slot holds each half of the hash xor `data`, and `data`. So one that two threads wrote at once is as unlikely
    // to match as any other.
    void remember(Key key, Floor floor) const {
        uint64_t* slot = slot_of(key);
        const uint64_t data = 2 * static_cast<uint64_t>(floor.cost) + (floor.exact ? 1 : 0);
        write(slot[0], key.hash.low ^ data);
        write(slot[1], key.hash.high ^ data);
        write(slot[2], data);
        if (key.hash.high % kCountedOneIn == 0) {
            count_stores();
        }
    }

  private:
    static constexpr uint64_t kFirstSlots = 4096;
    static constexpr uint64_t kSlotsOfStore = 8;   // a fuller table forgets too much
    static constexpr uint64_t kCountedOneIn = 64;  // so that threads seldom write the same word

    static uint64_t read(uint64_t& word) { return std::atomic_ref(word).load(std::memory_order_relaxed); }
    static void write(uint64_t& word, uint64_t value) { std::atomic_ref(word).store(value, std::memory_order_relaxed); }

    [[nodiscard]] uint64_t slots_in_use() const { return std::min(kFirstSlots << read(*doublings_), slots_); }

    [[nodiscard]] uint64_t* slot_of(Key key) const {
        return words_ + 3 * ((2 * key.hash.low + (key.large ? 1 : 0)) & (slots_in_use() - 1));
    }

    // After a doubling an entry belongs in its old slot or in that one's twin, so it is put in both. Each sum is
    // reached by one thread alone, and whatever the others write meanwhile is at worst forgotten.
    void count_stores() const {
        const uint64_t stores = std::atomic_ref(*stores_).fetch_add(kCountedOneIn, std::memory_order_relaxed);
        const uint64_t full = stores * kSlotsOfStore;
        if (std::has_single_bit(full) && full >= kFirstSlots && full < slots_) {
            for (uint64_t word = 0; word < 3 * full; ++word) {
                write(words_[3 * full + word], read(words_[word]));
            }
            write(*doublings_, std::bit_width(full / kFirstSlots));
        }
    }

    uint64_t* doublings_;
    uint64_t* stores_;
    uint64_t* words_;
    uint64_t slots_;
};

}  // namespace lg::wordle
