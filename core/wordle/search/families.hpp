// Families: sets of secrets that are told apart only by which of the commonest letters they have.
//
// The large parts of thousands of openers are nearly all different, but they fall into a few hundred families. No guess
// splits a part better than the best one splits its family, so one survey of the family bounds them all.

#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

#include "base/arena.hpp"
#include "wordle/search/memo.hpp"
#include "wordle/search/position.hpp"
#include "wordle/words.hpp"

namespace lg::wordle {

// A bit for each of the eight commonest letters. More would give closer bounds, from families that come too seldom.
using Commonest = uint8_t;

struct Family {
    Commonest in_all;  // of its secrets
    Commonest in_any;

    [[nodiscard]] Key key() const {
        return {.hash = Hash::of(Hash::Of::kFamily, in_all << 8U | in_any), .large = true};
    }
};

class Families {
  public:
    Families(Arena& memory, const Problem& problem)
        : letters_(memory.take_zeros<Commonest>(problem.secret_count()), problem.secret_count()) {}

    void start(const Problem& problem) const {
        const auto for_each_tile = [&](auto visit) {
            for (uint32_t place = 0; place < problem.words.length; ++place) {
                for (WordId secret = 0; secret < problem.secret_count(); ++secret) {
                    visit(secret, problem.words.row(place)[secret]);
                }
            }
        };
        std::array<Weight, kNoLetter + 1> weights{};
        std::array<Commonest, kNoLetter + 1> bits{};
        for_each_tile([&](WordId secret, Letter letter) { weights[letter] += problem.weights[secret]; });
        for (Commonest bit = 1; bit != 0; bit <<= 1U) {
            const auto letter = std::ranges::max_element(std::span(weights).first(problem.letter_count));
            bits[&*letter - weights.data()] |= bit;
            *letter = 0;
        }
        for_each_tile([&](WordId secret, Letter letter) { letters_[secret] |= bits[letter]; });
    }

    // The smallest that has all these secrets.
    [[nodiscard]] Family of(const Position& position) const {
        Family family{.in_all = UINT8_MAX, .in_any = 0};
        for (const WordId secret : position.secrets) {
            family.in_all &= letters_[secret];
            family.in_any |= letters_[secret];
        }
        return family;
    }

    std::span<const WordId> members(Family family, Arena& memory) const {
        auto* secrets = memory.take<WordId>(letters_.size());
        uint32_t count = 0;
        for (WordId secret = 0; secret < letters_.size(); ++secret) {
            if (((letters_[secret] & family.in_any) | family.in_all) == letters_[secret]) {
                secrets[count++] = secret;
            }
        }
        return {secrets, count};
    }

  private:
    std::span<Commonest> letters_;  // by secret
};

}  // namespace lg::wordle
