// The entry points that measure how guesses split the candidates into parts, one part for each feedback.

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>

#include "base/arena.hpp"
#include "lexiguess.h"
#include "wordle/scoring.hpp"
#include "wordle/words.hpp"

namespace lg::wordle {
namespace {

// log2 of a positive number, to about 15 digits. The C library's differs between systems, and is not linked.
double binary_logarithm(double value) {
    constexpr uint64_t kOne = 0x3FF0000000000000;
    constexpr uint64_t kRootOfHalf = 0x3FE6A09E667F3BCD;
    constexpr double kTwiceLog2OfE = 2.8853900817779268;
    // value = 2^exponent * mantissa, with the mantissa within a factor of sqrt(2) of 1, where the series is quick.
    const auto bits = std::bit_cast<uint64_t>(value);
    const auto exponent = static_cast<int32_t>((bits + (kOne - kRootOfHalf)) >> 52) - 1023;
    const auto mantissa = std::bit_cast<double>(bits - (static_cast<uint64_t>(exponent) << 52));
    // ln(m) = 2 * (z + z^3 / 3 + z^5 / 5 + ...), where z = (m - 1) / (m + 1).
    const double z = (mantissa - 1) / (mantissa + 1);
    double series = 0;
#pragma unroll
    for (int power = 19; power > 0; power -= 2) {
        series = series * (z * z) + 1.0 / power;
    }
    return exponent + kTwiceLog2OfE * z * series;
}

class SplitMeasurer {
  public:
    SplitMeasurer(Arena& memory, uint32_t length, uint32_t count)
        : parts_(memory.take<PartSize>(kPowersOf3[length])),
          feedbacks_(memory.take<Feedback>(whole_blocks(count))),
          seen_(memory.take<Feedback>(count + 1)),
          terms_(memory.take<double>(count)) {}

    lg_split measure(const Letter* guess, const Tiles& secrets, std::span<const double> chances) const {
        score(guess, 1, secrets, static_cast<uint32_t>(chances.size()), feedbacks_);
        lg_split split{};
        uint32_t part_count = 0;
        for (size_t secret = 0; secret < chances.size(); ++secret) {
            PartSize& part = parts_[feedbacks_[secret]];
            seen_[part_count] = static_cast<uint32_t>(secret);  // kept only if it is its part's first: no branch
            part_count += static_cast<uint32_t>(part.words == 0);
            part.chance += chances[secret];
            part.words += 1;
        }
        for (uint32_t index = 0; index < part_count; ++index) {
            PartSize& part = parts_[feedbacks_[seen_[index]]];
            split.worst = std::max<double>(split.worst, part.words);
            split.expected += part.chance * part.words;
            split.by_next += chances[seen_[index]];
            terms_[index] = part.chance;
            part = {};
        }
        split.parts = part_count;
        split.bits = entropy({terms_, part_count});
        return split;
    }

  private:
    struct PartSize {
        double chance;
        uint32_t words;
    };

    // Overwrites the chances. Their terms are found in a loop of their own, which the compiler vectorises.
    static double entropy(std::span<double> chances) {
        for (double& chance : chances) {
            chance *= binary_logarithm(chance);  // finite even at 0
        }
        double bits = 0;
        for (const double term : chances) {
            bits -= term;
        }
        return std::max(bits, 0.0);
    }

    PartSize* parts_;      // by feedback; all zero between guesses
    Feedback* feedbacks_;  // by secret
    uint32_t* seen_;       // the first secret of each part
    double* terms_;        // by part
};

}  // namespace
}  // namespace lg::wordle

int64_t lg_measure_bytes(uint32_t length, uint32_t count) {
    lg::Arena counting;
    const lg::wordle::SplitMeasurer measurer(counting, length, count);
    return counting.bytes_used();
}

void lg_measure_splits(const uint8_t* guesses, uint32_t guess_count, const lg_tiles* secrets, const double* chances,
                       uint32_t count, void* memory, lg_split* splits) {
    lg::Arena arena(memory);
    const lg::wordle::SplitMeasurer measurer(arena, secrets->length, count);
    for (size_t guess = 0; guess < guess_count; ++guess) {
        splits[guess] =
            measurer.measure(guesses + guess * secrets->length, lg::wordle::Tiles(*secrets), {chances, count});
    }
}

void lg_tally_tiles(const uint8_t* words, uint32_t length, uint32_t letter_count, const int32_t* ids,
                    const double* chances, uint32_t count, double* tally) {
    uint8_t copies[LG_NO_LETTER + 1] = {};  // by letter; all zero between words
    for (uint32_t index = 0; index < count; ++index) {
        const std::span word(words + static_cast<size_t>(ids[index]) * length, length);
        for (const uint8_t letter : word) {
            ++copies[letter];
        }
        for (uint32_t place = 0; place < length; ++place) {
            tally[((copies[word[place]] - 1) * length + place) * letter_count + word[place]] += chances[index];
        }
        for (const uint8_t letter : word) {
            copies[letter] = 0;
        }
    }
}

void lg_sum_tiles(const uint8_t* words, uint32_t length, uint32_t letter_count, const int32_t* ids, uint32_t count,
                  const double* worth, double* totals) {
    uint8_t earlier[LG_NO_LETTER + 1] = {};  // by letter; all zero between words
    for (uint32_t index = 0; index < count; ++index) {
        const std::span word(words + static_cast<size_t>(ids[index]) * length, length);
        double total = 0;
        for (uint32_t place = 0; place < length; ++place) {
            total += worth[(earlier[word[place]]++ * length + place) * letter_count + word[place]];
        }
        totals[index] = total;
        for (const uint8_t letter : word) {
            earlier[letter] = 0;
        }
    }
}
