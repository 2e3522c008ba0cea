// The entry points for playing a row: laying words out, scoring a guess, and narrowing them down.

#include <cstddef>
#include <cstdint>

#include "lexiguess.h"
#include "wordle/legal.hpp"
#include "wordle/scoring.hpp"
#include "wordle/words.hpp"

namespace lg::wordle {
namespace {

template <template <uint32_t> typename Rule>
void keep_allowed(const Letter* guess, Feedback feedback, const Tiles& words, uint64_t* bits) {
    const auto apply = [&](const auto& rule) {
        for (uint32_t block = 0; block < words.stride / kBlock; ++block) {
            bits[block] &= bits[block] == 0 ? 0 : allowed_in_block(rule, words, block * kBlock);
        }
    };
    if (words.length <= kShort) {
        apply(Rule<kShort>(Word<kShort>::read(guess, words.length), feedback));
    } else {
        apply(Rule<kLong>(Word<kLong>::read(guess, words.length), feedback));
    }
}

}  // namespace
}  // namespace lg::wordle

void lg_lay_out(const uint8_t* words, uint32_t length, const int32_t* ids, uint32_t count, uint8_t* tiles) {
    const size_t stride = lg::whole_blocks(count);
    for (uint32_t index = 0; index < count; ++index) {
        const uint8_t* word = words + static_cast<size_t>(ids[index]) * length;
        for (uint32_t place = 0; place < length; ++place) {
            tiles[place * stride + index] = word[place];
        }
    }
}

void lg_score(const uint8_t* guess, const lg_tiles* secrets, uint32_t* feedbacks) {
    lg::wordle::score(guess, 1, lg::wordle::Tiles(*secrets), secrets->stride, feedbacks);
}

void lg_keep_fitting(const uint8_t* guess, uint32_t feedback, const lg_tiles* words, uint64_t* fitting) {
    lg::wordle::keep_allowed<lg::wordle::UltraRule>(guess, feedback, lg::wordle::Tiles(*words), fitting);
}

void lg_keep_hard_legal(const uint8_t* guess, uint32_t feedback, const lg_tiles* words, uint64_t* legal) {
    lg::wordle::keep_allowed<lg::wordle::HardRule>(guess, feedback, lg::wordle::Tiles(*words), legal);
}
