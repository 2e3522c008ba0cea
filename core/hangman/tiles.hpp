// The words of Hangman as the core sees them. `lexiguess.h` explains tiles, shapes and groups.

#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "lexiguess.h"

namespace lg::hangman {

using WordId = int32_t;
using Shape = int32_t;
using Weight = int64_t;  // whole, so that sums are exact and do not depend on their order

constexpr Shape kMiss = 0;
constexpr uint8_t kNothingHidden = 255;  // a tile that is shown, or is a later copy of its letter
constexpr int kTileCodes = 256;

// One word's row of the tiles.
struct WordTiles {
    uint8_t* hidden;
    Shape* shapes;
    int length;
};

inline WordTiles tiles_of(const lg_hangman_tiles& tiles, WordId word) {
    const ptrdiff_t row = static_cast<ptrdiff_t>(word) * tiles.length;
    return {.hidden = tiles.hidden + row, .shapes = tiles.shapes + row, .length = tiles.length};
}

inline std::span<const WordId> listed_words(const lg_hangman_games& games, const lg_hangman_group& group) {
    return {games.ids + group.start, games.ids + group.listed_end};
}

}  // namespace lg::hangman
