// The guesses that a row leaves legal in hard and ultra modes. Its plain twin is `clues.ignored`.

#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "base/vectors.hpp"
#include "wordle/scoring.hpp"
#include "wordle/words.hpp"

namespace lg::wordle {

enum class Mode : uint8_t { kNormal, kHard, kUltra };

// Hard mode: each green stays in its place, and each letter is used at least as often as it was coloured.
template <uint32_t N>
class HardRule {
  public:
    HardRule(const Word<N>& guess, Feedback feedback) {
        for (const Use use : guess.uses()) {
            require(use, feedback);
        }
        for (uint32_t place = 0; place < N; ++place) {  // the player's game may know letters that we do not
            if (guess.letters[place] == kNoLetter && colour_at(feedback, place) != Colour::kGrey) {
                impossible_ = true;
            }
        }
    }

    [[nodiscard]] Mask allows(const Tiles& guesses, uint32_t first) const {
        const WordLanes<N> words = guesses.lanes<N>(first);
        Mask legal = impossible_ ? Mask{} : ~Mask{};
        for (const Demand demand : std::span(demands_).first(count_)) {
            const InLanes<N> in_guess{&words, demand.letter};
            Bytes copies{};
            in_guess.for_each_place([&](uint32_t /*place*/, Mask held) { copies += one_where(held); });
            legal &= copies >= demand.copies;
            for_each_bit(demand.greens, [&](uint32_t place) { legal &= in_guess.at(place); });
        }
        return legal;
    }

  private:
    struct Demand {
        Letter letter;
        uint8_t copies;
        Places greens;
    };

    void require(Use use, Feedback feedback) {
        Demand demand{.letter = use.letter, .copies = 0, .greens = 0};
        for_each_bit(use.places, [&](uint32_t place) {
            demand.copies += static_cast<uint8_t>(colour_at(feedback, place) != Colour::kGrey);
            demand.greens |= static_cast<Places>(colour_at(feedback, place) == Colour::kGreen) << place;
        });
        if (demand.copies > 0) {
            demands_[count_++] = demand;
        }
    }

    std::array<Demand, N> demands_{};  // one for each letter that was coloured
    uint32_t count_ = 0;
    bool impossible_ = false;
};

// Ultra mode: a guess could be the secret, so it would have given this very row.
template <uint32_t N>
class UltraRule {
  public:
    UltraRule(const Word<N>& guess, Feedback feedback) : scorer_(guess) {
        for (uint32_t place = 0; place < N; ++place) {
            wanted_.paint(place, colour_at(feedback, place), ~Mask{});
        }
    }

    [[nodiscard]] Mask allows(const Tiles& guesses, uint32_t first) const {
        return scorer_.score(guesses.lanes<N>(first)).difference(wanted_) == 0;
    }

  private:
    FeedbackLanes<N> wanted_{};
    Scorer<N> scorer_;
};

// A bit for each word of the block at `first` that the rule allows.
template <typename Rule>
uint64_t allowed_in_block(const Rule& rule, const Tiles& guesses, uint32_t first) {
    uint64_t allowed = 0;
    for (uint32_t lane = 0; lane < kBlock; lane += kLanes) {
        allowed |= bits_of(rule.allows(guesses, first + lane)) << lane;
    }
    return allowed;
}

}  // namespace lg::wordle
