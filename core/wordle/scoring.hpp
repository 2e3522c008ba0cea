// The rule that colours a guess. Its plain twin is `feedback.score`.
//
// The tiles of one letter are coloured without regard to any other letter. So a feedback is a sum over the letters, and
// the rule is stated for one. It serves one guess against many secrets, and many guesses against one secret.

#pragma once

#include <array>
#include <cstdint>

#include "base/vectors.hpp"
#include "wordle/words.hpp"

namespace lg::wordle {

// The colours of a row as a number in base 3, the first tile least significant.
using Feedback = uint32_t;

enum class Colour : uint8_t { kGrey, kYellow, kGreen };

inline constexpr std::array<uint32_t, kLong + 1> kPowersOf3 = {1,   3,    9,    27,    81,    243,
                                                               729, 2187, 6561, 19683, 59049, 177147};

constexpr Colour colour_at(Feedback feedback, uint32_t place) {
    return static_cast<Colour>(feedback / kPowersOf3[place] % 3);
}

// A feedback in each lane. Five tiles fit a byte, where vectors hold the most, so longer words take three vectors.
template <uint32_t N>
struct FeedbackLanes {
    static constexpr uint32_t kGroups = (N + kShort - 1) / kShort;

    std::array<Bytes, kGroups> groups;

    // Colours a tile that was grey, in the lanes of `mask`.
    void paint(uint32_t place, Colour colour, Mask mask) {
        const auto digit = static_cast<uint8_t>(static_cast<uint32_t>(colour) * kPowersOf3[place % kShort]);
        groups[kGroups == 1 ? 0 : place / kShort] += where(mask, splat(digit));
    }

    void operator+=(const FeedbackLanes& other) {
        for (uint32_t group = 0; group < kGroups; ++group) {
            groups[group] += other.groups[group];
        }
    }

    void keep_where(Mask mask) {
        for (Bytes& group : groups) {
            group = where(mask, group);
        }
    }

    // Zero in the lanes where the two are equal, and only there.
    [[nodiscard]] Bytes difference(const FeedbackLanes& other) const {
        Bytes bits{};
        for (uint32_t group = 0; group < kGroups; ++group) {
            bits |= groups[group] ^ other.groups[group];
        }
        return bits;
    }

    [[nodiscard]] Feedback in_lane(uint32_t lane) const {
        Feedback sum = 0;
        for (uint32_t group = 0; group < kGroups; ++group) {
            sum += reinterpret_cast<const uint8_t*>(&groups[group])[lane] * kPowersOf3[size_t{group} * kShort];
        }
        return sum;
    }

    [[nodiscard]] Numbers numbers() const {
        Numbers sum{};
        for (uint32_t group = 0; group < kGroups; ++group) {
            sum += widened(groups[group]) * kPowersOf3[size_t{group} * kShort];
        }
        return sum;
    }
};

// Where one word has a letter, which is the same in every lane.
struct InWord {
    Places places;

    [[nodiscard]] Mask at(uint32_t place) const { return Mask{} - static_cast<char>(places >> place & 1); }

    template <typename Visit>
    void for_each_place(Visit visit) const {
        for_each_bit(places, [&](uint32_t place) { visit(place, ~Mask{}); });
    }
};

// Where each lane's word has a letter.
template <uint32_t N>
struct InLanes {
    const WordLanes<N>* words;
    Letter letter;

    [[nodiscard]] Mask at(uint32_t place) const { return (*words)[place] == letter; }

    template <typename Visit>
    void for_each_place(Visit visit) const {
#pragma unroll
        for (uint32_t place = 0; place < N; ++place) {
            visit(place, at(place));
        }
    }
};

// Colours the guess's tiles of one letter: green where the secret has it too; then yellow, from the left, for each copy
// that the secret has to spare.
template <uint32_t N, typename InGuess, typename InSecret>
[[gnu::always_inline]] inline void colour_letter(InGuess in_guess, InSecret in_secret, FeedbackLanes<N>& feedback) {
    Bytes spare{};
    in_secret.for_each_place([&](uint32_t /*place*/, Mask held) { spare += one_where(held); });
    in_guess.for_each_place([&](uint32_t place, Mask guessed) {
        const Mask green = guessed & in_secret.at(place);
        feedback.paint(place, Colour::kGreen, green);
        spare -= one_where(green);
    });
    in_guess.for_each_place([&](uint32_t place, Mask guessed) {
        const Mask yellow = guessed & ~in_secret.at(place) & (spare != 0);
        feedback.paint(place, Colour::kYellow, yellow);
        spare -= one_where(yellow);
    });
}

// One guess, ready to be scored against many secrets.
template <uint32_t N>
class Scorer {
  public:
    explicit Scorer(const Word<N>& guess) : uses_(guess.uses()) {}

    [[nodiscard, gnu::always_inline]] FeedbackLanes<N> score(const WordLanes<N>& secrets) const {
        FeedbackLanes<N> feedback{};
        for (const Use use : uses_) {
            colour_letter(InWord{use.places}, InLanes<N>{&secrets, use.letter}, feedback);
        }
        return feedback;
    }

    // `feedbacks` has room for whole blocks.
    void score(const Tiles secrets, uint32_t count, Feedback* feedbacks) const {
        for (uint32_t first = 0; first < count; first += kLanes) {
            store(feedbacks + first, score(secrets.lanes<N>(first)).numbers());
        }
    }

  private:
    Uses<N> uses_;
};

// The feedback of each of `count` secrets to a guess, whose letters stand `step` bytes apart.
inline void score(const Letter* guess, size_t step, const Tiles secrets, uint32_t count, Feedback* feedbacks) {
    if (secrets.length <= kShort) {
        Scorer(Word<kShort>::read(guess, secrets.length, step)).score(secrets, count, feedbacks);
    } else {
        Scorer(Word<kLong>::read(guess, secrets.length, step)).score(secrets, count, feedbacks);
    }
}

}  // namespace lg::wordle
