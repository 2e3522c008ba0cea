// The letters that the strategies without a search choose, for many groups at once.

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>
#include <span>

#include "hangman/tiles.hpp"
#include "lexiguess.h"

namespace lg::hangman {
namespace {

constexpr int32_t kNoLetter = -1;

// Calls `visit(id, letter, shape)` for each tile of these words, also those with nothing hidden: to skip them would
// cost a branch that the processor cannot predict.
template <typename Visit>
void for_each_tile(const lg_hangman_tiles& tiles, std::span<const WordId> words, Visit visit) {
    for (const WordId id : words) {
        const WordTiles word = tiles_of(tiles, id);
        for (int place = 0; place < word.length; ++place) {
            visit(id, word.hidden[place], word.shapes[place]);
        }
    }
}

struct HeaviestLetter {
    int32_t letter;
    bool sure;
};

// `held` is all zeros, before and after.
HeaviestLetter heaviest_letter(const lg_hangman_tiles& tiles, std::span<const WordId> words, const Weight* weights,
                               std::array<Weight, kTileCodes>& held) {
    if (words.empty()) {
        return {.letter = kNoLetter, .sure = true};
    }
    if (words.size() == 1) {  // as most groups are, so it is worth a short cut
        const WordTiles word = tiles_of(tiles, words[0]);
        return {.letter = std::ranges::min(std::span(word.hidden, word.length)), .sure = true};
    }
    Weight total = 0;
    for (const WordId id : words) {
        total += weights[id];
    }
    for_each_tile(tiles, words, [&](WordId id, uint8_t letter, Shape) { held[letter] += weights[id]; });
    held[kNothingHidden] = 0;
    int64_t best = 0;  // the weight and then the letter, reversed, so that one `max` also breaks ties
    for_each_tile(tiles, words, [&](WordId, uint8_t letter, Shape) {
        best = std::max(best, held[letter] << 8 | (255 - letter));
        held[letter] = 0;
    });
    return {.letter = 255 - static_cast<int32_t>(best & 255), .sure = best >> 8 == total};
}

// A letter's parts, other than its misses.
struct Hits {
    int32_t words;
    double n_log_n;  // summed over the parts' sizes
};

// Parts of sizes n have an entropy of log N - sum(n log n) / N, so the least sum has the most. `part_sizes` and `hits`
// are all zeros, before and after.
int32_t most_telling_letter(const lg_hangman_tiles& tiles, std::span<const WordId> words, const double* n_log_n,
                            int32_t* part_sizes, std::array<Hits, kTileCodes>& hits) {
    constexpr double kRounding = 1e-7;  // sums that differ by less are a tie
    for_each_tile(tiles, words, [&](WordId, uint8_t letter, Shape shape) {
        part_sizes[shape] += static_cast<int32_t>(letter != kNothingHidden);
    });
    int letters_end = 0;
    for_each_tile(tiles, words, [&](WordId, uint8_t letter, Shape shape) {
        if (const int32_t size = part_sizes[shape]; size > 0) {
            hits[letter].words += size;
            hits[letter].n_log_n += n_log_n[size];
            part_sizes[shape] = 0;
            letters_end = std::max(letters_end, letter + 1);
        }
    });
    int32_t best = kNoLetter;
    double least = std::numeric_limits<double>::infinity();
    for (int letter = 0; letter < letters_end; ++letter) {
        const double sum = hits[letter].n_log_n + n_log_n[words.size() - hits[letter].words];
        if (hits[letter].words > 0 && sum < least - kRounding) {
            least = sum;
            best = letter;
        }
        hits[letter] = {};
    }
    return best;
}

}  // namespace
}  // namespace lg::hangman

void lg_hangman_heaviest_letters(const lg_hangman_games* games, const int64_t* weights, int32_t* letters,
                                 uint8_t* sure) {
    using namespace lg::hangman;
    const lg_hangman_tiles tiles = *games->tiles;
    std::array<Weight, kTileCodes> held{};
    for (int32_t group = 0; group < games->group_count; ++group) {
        const HeaviestLetter found = heaviest_letter(tiles, listed_words(*games, games->groups[group]), weights, held);
        letters[group] = found.letter;
        sure[group] = static_cast<uint8_t>(found.sure);
    }
}

void lg_hangman_most_telling_letters(const lg_hangman_games* games, const double* n_log_n, int32_t* by_shape,
                                     int32_t* letters) {
    using namespace lg::hangman;
    const lg_hangman_tiles tiles = *games->tiles;
    std::array<Hits, kTileCodes> hits{};
    for (int32_t group = 0; group < games->group_count; ++group) {
        const std::span words = listed_words(*games, games->groups[group]);
        letters[group] = most_telling_letter(tiles, words, n_log_n, by_shape, hits);
    }
}
