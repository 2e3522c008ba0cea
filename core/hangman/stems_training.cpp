// Training the model of stems: which endings a stem takes, and which words join to make compounds.

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>

#include "hangman/stems.hpp"
#include "lexiguess.h"

namespace lg::hangman::spelling {
namespace {

// One pass of gradient descent, with AdaGrad's step: each weight moves less, the more it has been pushed.
class EndingLearner {
  public:
    EndingLearner(Side side, float* pushed) : side_(side), pushed_(pushed) {}

    // Each stem has one first word, so going through the words meets it once.
    void learn_stems_of(int32_t id) {
        const int shortest = std::max(side_.shared(id) + 1, kShortestStem);
        for (int length = length_of(side_.word(id)); length >= shortest; --length) {
            side_.find_clues(side_.stem_from(id, length), clues_);
            if (clues_.endings > 1) {
                learn(1);
            } else if (clues_.endings == 1 && ++lone_stems_ % kLoneStems == 0) {
                learn(kLoneStems);
            }
        }
    }

  private:
    // Most stems take one ending, and teach little. One of so many is learned from, and counts for them all.
    static constexpr int kLoneStems = 4;
    static constexpr float kRate = 0.45F;

    // Within 4% of 1 / sqrt(value), by halving the exponent.
    static float inverse_root(float value) {
        return std::bit_cast<float>(0x5F3759DF - (std::bit_cast<int32_t>(value) >> 1));
    }

    // Each ending is predicted as if its word were unlisted. So it is no clue to itself, and a stem's only ending is
    // not predicted at all: without that word there would be no stem.
    void learn(float times) {
        const int count = side_.ending_count();
        Scores errors;
        side_.score(clues_, 0, count, errors);
        for (int id = 0; id < count; ++id) {
            const float odds = odds_of(errors[id]);
            errors[id] = -times * odds / (1 + odds);
        }
        for (const int id : clues_.taken()) {
            errors[id] = clues_.endings > 1 ? errors[id] + 1 : 0;
        }
        for (const int row : clues_.all()) {
            float* weights = side_.weights(row);
            float* pushed = pushed_ + static_cast<ptrdiff_t>(row) * count;
            for (int id = 0; id < count; ++id) {
                pushed[id] += errors[id] * errors[id];
                weights[id] += kRate * errors[id] * inverse_root(1 + pushed[id]);
            }
        }
        for (const int id : clues_.taken()) {
            side_.weights(id)[id] = 0;
        }
    }

    Side side_;
    float* pushed_;  // by weight: the sum of its squared errors
    Clues clues_{};
    int32_t lone_stems_ = 0;
};

void count_shared(Side side) {
    for (int32_t id = 1; id < side.word_count(); ++id) {
        const Symbol* word = side.word(id);
        side.shared(id) = std::mismatch(word, side.word(id + 1), side.word(id - 1)).first - word;
        side.first_own(id) = word[side.shared(id)];
    }
}

// For each word, a bit for each length at which it starts with a listed word, itself included.
void mark_listed_starts(Side side, uint16_t* marks) {
    unsigned marked = 0;
    for (int32_t id = 0; id < side.word_count(); ++id) {
        marked = (marked & ((2U << side.shared(id)) - 1)) | 1U << length_of(side.word(id));
        marks[id] = marked;
    }
}

void count_compounds(Side side, const uint16_t* marks, const uint16_t* marks_behind, const int32_t* mirrored) {
    std::array<int32_t, LG_STEMS_WIDTH> latest{};  // by length. A word's start comes before it, with no other between.
    for (int32_t id = 0; id < side.word_count(); ++id) {
        const int length = std::bit_width(marks[id]) - 1;
        latest[length] = id;
        for (int split = kShortestStem; split <= length - kShortestStem; ++split) {
            if ((marks[id] >> split & marks_behind[mirrored[id]] >> (length - split) & 1) != 0) {
                uint8_t& count = side.compounds(latest[split]);
                count += static_cast<int>(count < UINT8_MAX);
            }
        }
    }
}

}  // namespace
}  // namespace lg::hangman::spelling

void lg_stems_learn_endings(const lg_stems_side* side, const int32_t* words, int32_t count, float* room) {
    using namespace lg::hangman::spelling;
    count_shared(Side(*side));
    std::fill_n(side->slots, LG_ENDING_SLOTS, kNoEnding);
    for (int id = 0; id < side->ending_count; ++id) {
        Side(*side).slot_of(side->endings[id]) = static_cast<int16_t>(id);
    }
    EndingLearner learner(Side(*side), room);
    for (int32_t i = 0; i < count; ++i) {
        learner.learn_stems_of(words[i]);
    }
}

void lg_stems_count_compounds(const lg_stems_side* sides, const int32_t* mirrored, uint16_t* room) {
    using namespace lg::hangman::spelling;
    const std::array marks{room, room + sides->word_count};
    mark_listed_starts(Side(sides[0]), marks[0]);
    mark_listed_starts(Side(sides[1]), marks[1]);
    count_compounds(Side(sides[0]), marks[0], marks[1], mirrored);
    count_compounds(Side(sides[1]), marks[1], marks[0], mirrored + sides->word_count);
}
