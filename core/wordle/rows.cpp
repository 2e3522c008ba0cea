// The entry points for playing a row: laying words out, scoring a guess, and hard mode.

#include <cstddef>
#include <cstdint>

#include "lexiguess.h"
#include "wordle/legal.hpp"
#include "wordle/scoring.hpp"
#include "wordle/words.hpp"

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

void lg_keep_hard_legal(const uint8_t* guess, uint32_t feedback, const lg_tiles* words, uint64_t* legal) {
    using namespace lg::wordle;
    const HardRule rule(Word<kLong>::read(guess, words->length), feedback);
    for (uint32_t block = 0; block < words->stride / lg::kBlock; ++block) {
        if (legal[block] != 0) {
            legal[block] &= allowed_in_block(rule, Tiles(*words), block * lg::kBlock);
        }
    }
}
