// Taking one turn in many games at once: each group falls into parts, by what its letter shows.

#include <algorithm>
#include <cstdint>
#include <span>

#include "hangman/tiles.hpp"
#include "lexiguess.h"

namespace lg::hangman {
namespace {

// Show a letter in a word, and return its shape there. Whether a tile is hit is a toss-up, so there is no branch.
Shape show(WordTiles word, int32_t letter) {
    Shape shape = kMiss;
#pragma clang loop vectorize(disable)  // words are too short for it to pay
    for (int place = 0; place < word.length; ++place) {
        const int32_t ones_if_hit = -static_cast<int32_t>(int{word.hidden[place]} == letter);
        shape |= word.shapes[place] & ones_if_hit;
        word.hidden[place] |= kNothingHidden & ones_if_hit;
    }
    return shape;
}

class Turn {
  public:
    struct Move {
        WordId word;
        Shape shape;
    };

    Turn(const lg_hangman_games& games, int32_t cost, int32_t* part_numbers, Move* moves)
        : games_(games), tiles_(*games.tiles), cost_(cost), part_numbers_(part_numbers), moves_(moves) {}

    // Write the parts of a group in which a game goes on, and return where they end.
    lg_hangman_group* guess(int32_t index, int32_t letter, lg_hangman_group* next) const {
        const lg_hangman_group group = games_.groups[index];
        const std::span moves(moves_, group.end - group.start);
        for (int32_t at = group.start; Move& move : moves) {
            move = play(games_.ids[at++], index, letter);
        }
        const std::span parts = measure_parts(moves, group.lives, next);
        gather(moves, group.start, parts);
        return std::remove_if(next, next + parts.size(), [&](const lg_hangman_group& part) { return is_over(part); });
    }

  private:
    [[nodiscard]] Move play(WordId word, int32_t group, int32_t letter) const {
        const Shape shape = show(tiles_of(tiles_, word), letter);
        games_.letters_left[word] -= static_cast<int32_t>(shape != kMiss);
        games_.misses[word] += lives_lost(shape);
        games_.last_group[word] = group;
        return {.word = word, .shape = shape};
    }

    // A part for each shape. Each starts at 0 for now, so its ends are its sizes.
    std::span<lg_hangman_group> measure_parts(std::span<const Move> moves, int32_t lives,
                                              lg_hangman_group* parts) const {
        int32_t count = 0;
        for (const auto [word, shape] : moves) {
            if (part_numbers_[shape] == 0) {
                parts[count] = {.start = 0, .listed_end = 0, .end = 0, .lives = lives - lives_lost(shape), .games = 0};
                part_numbers_[shape] = ++count;
            }
            lg_hangman_group& part = parts[part_numbers_[shape] - 1];
            part.listed_end += static_cast<int32_t>(word < games_.listed);
            part.end += 1;
            part.games += games_.plays[word];
        }
        return {parts, parts + count};
    }

    // Give each part its slice of the ids. Words keep their order, so the listed ones still come first.
    void gather(std::span<const Move> moves, int32_t start, std::span<lg_hangman_group> parts) const {
        for (lg_hangman_group& part : parts) {
            const int32_t size = part.end;
            part.start = part.end = start;
            part.listed_end += start;
            start += size;
        }
        for (const auto [word, shape] : moves) {
            games_.ids[parts[part_numbers_[shape] - 1].end++] = word;
        }
        for (const Move& move : moves) {
            part_numbers_[move.shape] = 0;
        }
    }

    // A word with nothing left to show is alone in its part, so the first word speaks for all.
    [[nodiscard]] bool is_over(const lg_hangman_group& part) const {
        return part.games == 0 || part.lives == 0 || games_.letters_left[games_.ids[part.start]] == 0;
    }

    [[nodiscard]] int32_t lives_lost(Shape shape) const { return shape == kMiss ? cost_ : 0; }

    lg_hangman_games games_;
    lg_hangman_tiles tiles_;
    int32_t cost_;
    int32_t* part_numbers_;  // by shape: its part's, counting from 1; all zeros between groups
    Move* moves_;
};

}  // namespace
}  // namespace lg::hangman

int32_t lg_hangman_guess(const lg_hangman_games* games, const int32_t* letters, int32_t cost, int32_t* by_shape,
                         int32_t* by_word, lg_hangman_group* next) {
    using lg::hangman::Turn;
    const Turn turn(*games, cost, by_shape, reinterpret_cast<Turn::Move*>(by_word));
    lg_hangman_group* end = next;
    for (int32_t group = 0; group < games->group_count; ++group) {
        end = turn.guess(group, letters[group], end);
    }
    return static_cast<int32_t>(end - next);
}
