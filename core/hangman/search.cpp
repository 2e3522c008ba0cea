// The search for the letter that loses the least weight of words.
//
// The loss of a position is the least, over the letters, of the losses of the parts that the letter hits, plus the
// loss, with one life fewer, of the words that it misses. The search is branch and bound on that. Each call has a
// ceiling: it gives the exact loss if that is below the ceiling, and otherwise any floor that reaches the ceiling.
//
// Most bounds rest on one fact: fewer words never lose more, since the play for all of them serves for some of them.
// That holds only where every letter is tried, so a narrow search does without those bounds.
//
// The numbers that say when to try a bound trade its cost against how often it refutes. They change no result; after
// changing one, time `optimal` with `benchmarks.hangman`.

#include <algorithm>
#include <bit>
#include <cassert>
#include <cstdint>
#include <optional>
#include <span>

#include "base/arena.hpp"
#include "base/meter.hpp"
#include "hangman/memo.hpp"
#include "hangman/ranking.hpp"
#include "hangman/tiles.hpp"
#include "hangman/word_sets.hpp"
#include "lexiguess.h"

namespace lg::hangman {
namespace {

constexpr Weight kAboveAnyLoss = Weight{1} << 54;

struct Position {
    WordSet words;
    int lives;      // at least 1
    Letters shown;  // known to stand in the same places in every word. It saves looking, and changes no loss.
};

// Where the two stacks are free. A call may write there, and what its callers wrote lies below.
struct Room {
    WordId* ids;
    Part* parts;
};

// A position whose letters are being tried.
struct Node {
    Position position;
    Room room;
    bool exact;      // whether every letter is tried, here and below
    Weight floor;    // no letter loses less
    Weight ceiling;  // a letter matters only if it loses less: the caller's, until one does
    Weight shorter;  // a floor on the loss with one life fewer, or 0 if none was sought
};

class Search {
  public:
    // A call stacks at most two numbers a word, and then has one letter fewer to guess. Each part that it lists has two
    // words or more, and it goes on with one part, so the parts of all calls together are fewer than the words.
    Search(lg_hangman_search& settings, lg_meter* meter, Arena& arena)
        : settings_(settings),
          meter_(meter),
          memo_(settings.memo, settings.memo_slots),
          table_(settings, arena),
          empty_{.ids = arena.take<WordId>(uint64_t{1} * settings.largest * 2 * (settings.letter_count + 1)),
                 .parts = arena.take<Part>(settings.largest / 2 + kMostLetters + 1)} {}

    void prepare(const Weight* weights) const { table_.prepare(*settings_.games->tiles, weights); }

    Finding solve(const lg_hangman_group& group) {
        const std::span ids = listed_words(*settings_.games, group);
        const Letters hidden = hidden_letters(tiles_of(*settings_.games->tiles, ids[0]));
        root_ = {.words = table_.set_of(ids), .lives = group.lives, .shown = table_[ids[0]].letters & ~hidden};
        const Weight least = loss(root_, kAboveAnyLoss, empty_);
        Finding finding = memo_.recall(root_.words.key, root_.lives);
        finding.loss = least;
        return finding;
    }

    [[nodiscard]] bool halted() const { return halted_; }

  private:
    Weight loss(const Position& position, Weight ceiling, Room room) {
        assert(position.lives > 0);
        if (position.words.size <= position.lives) {  // a letter of some word rules that word out if it misses
            return 0;
        }
        const Finding known = memo_.recall(position.words.key, position.lives);
        const auto floor = known.lost();
        return known.exact || floor >= ceiling ? floor : search(position, floor, ceiling, room);
    }

    Weight search(const Position& position, Weight floor, Weight ceiling, Room room) {
        meter_.add_node();
        meter_.add_work(kStepsANode);
        halted_ = halted_ || !meter_.may_go_on();
        if (halted_) {
            return kAboveAnyLoss;
        }
        Node node{.position = position,
                  .room = room,
                  .exact = settings_.width >= kMostLetters || position.words.size <= settings_.exact_size,
                  .floor = floor,
                  .ceiling = ceiling,
                  .shorter = position.lives == 1 ? position.words.weight : 0};
        Finding finding{};
        if (refuted_by_a_sample(node)) {
            finding.loss = node.floor;
        } else {
            meter_.add_work(kStepsAWord * position.words.size);
            Ranking ranking(table_, position.words);
            const std::optional<int> sure = sure_letter(node.position, ranking.in_every_word());
            finding = sure ? play_sure_letter(node, *sure) : try_letters(node, ranking);
        }
        if (halted_) {
            return kAboveAnyLoss;
        }
        memo_.store(position.words.key, position.lives, finding);
        return finding.lost();
    }

    // Fewer words never lose more, so where many words face a low ceiling, a quarter of them may already reach it.
    bool refuted_by_a_sample(Node& node) {
        const auto [words, lives, shown] = node.position;
        if (node.exact && words.size >= 64 && lives <= 4 && words.weight >> (2 * lives + 1) > node.ceiling) {
            const WordSet sample = table_.set_of(std::span(words.ids, words.size / 4));
            node.floor = std::max(node.floor, loss({sample, lives, shown}, node.ceiling, node.room));
        }
        return node.floor >= node.ceiling;
    }

    // A letter that every word has, but not in the same places. Those that tell nothing are marked as shown.
    std::optional<int> sure_letter(Position& position, Letters in_all) const {
        for (Letters rest = in_all & ~position.shown; rest; rest &= rest - 1) {
            const int letter = std::countr_zero(rest);
            if (table_.tells_apart(position.words, letter)) {
                return letter;
            }
            position.shown |= only(letter);
        }
        return std::nullopt;
    }

    // A letter that is in every word costs nothing and can only help, so no other need be tried.
    Finding play_sure_letter(const Node& node, int letter) {
        const Weight lost = loss_of_hits(node, letter, node.ceiling);
        return {.loss = static_cast<uint64_t>(lost),
                .letter = static_cast<uint64_t>(letter),
                .exact = static_cast<uint64_t>(lost < node.ceiling)};
    }

    Finding try_letters(Node& node, Ranking& ranking) {
        node.floor = std::max(node.floor, never_hit(node, ranking));
        Finding best{.loss = kAboveAnyLoss, .letter = 0, .exact = 0};
        for (int rank = 0; !halted_ && is_tried(node, ranking, rank); ++rank) {
            if (is_root(node.position)) {
                settings_.first_letters = rank;
                while (is_tried(node, ranking, settings_.first_letters)) {
                    ++settings_.first_letters;
                }
                settings_.first_letters_tried = rank;
            }
            const auto [letter, held] = ranking[rank];
            seek_shorter(node, rank, held);
            // The misses are all the words less those that hold the letter, and taking words away saves at most their
            // weight. Later letters hold less still, so they fail too if this one does.
            const Weight misses = std::max<Weight>(node.shorter - held, 0);
            if (const Weight floor = std::max(node.floor, misses); floor >= node.ceiling) {
                best.loss = std::min(best.lost(), floor);
                break;
            }
            const Weight lost = loss_of_letter(node, ranking[rank], misses);
            best.loss = std::min(best.lost(), lost);
            if (lost < node.ceiling) {
                node.ceiling = lost;
                best.letter = letter;
                best.exact = 1;
            }
        }
        best.loss = std::max(best.lost(), node.floor);
        return best;
    }

    // Left to choose its width, the search is widest where most games are decided: among few words with few lives. It
    // pays for that by passing over light letters. The numbers trade the words that `best` loses against the time of
    // its first letter; `benchmarks.hangman` measures both.
    [[nodiscard]] bool is_tried(const Node& node, Ranking& ranking, int rank) const {
        if (node.exact || settings_.width != 0) {
            return (node.exact || rank < settings_.width) && ranking.has(rank);
        }
        const int width = node.position.words.size <= 250 && node.position.lives <= 5 ? 5 : 3;
        return rank < width && ranking.has(rank) && 2 * ranking[rank].held >= ranking[0].held;
    }

    // While every guess misses, only `lives` letters are guessed, and they hit at most what the heaviest ones hold.
    static Weight never_hit(const Node& node, Ranking& ranking) {
        Weight rest = node.position.words.weight;
        for (int rank = 0; rank < node.position.lives && ranking.has(rank); ++rank) {
            rest -= ranking[rank].held;
        }
        return rest;
    }

    // One search with a life fewer can refute all the light letters together.
    void seek_shorter(Node& node, int rank, Weight held) {
        if (node.exact && node.shorter == 0 && rank >= 2 && node.floor < node.ceiling && held <= 2 * node.ceiling) {
            const auto [words, lives, shown] = node.position;
            node.shorter = loss({words, lives - 1, shown}, node.ceiling + held, node.room);
        }
    }

    // `misses` is a floor on what the misses lose. On the last life it is their weight, and so exact.
    Weight loss_of_letter(Node& node, RankedLetter tried, Weight misses) {
        bool misses_are_exact = node.position.lives == 1;
        // Where that floor is weak, the misses alone often refute the letter; where it is strong, the hits do.
        if (!misses_are_exact && 5 * misses < node.ceiling) {
            misses = std::max(misses, loss_of_misses(node, tried, node.ceiling));
            misses_are_exact = true;
            if (misses >= node.ceiling) {
                return misses;
            }
        }
        const Weight hits = loss_of_hits(node, tried.letter, node.ceiling - misses);
        if (node.exact) {  // these parts are some of the words, and are told apart for free
            node.floor = std::max(node.floor, hits);
        }
        if (!misses_are_exact && hits + misses < node.ceiling) {
            misses = std::max(misses, loss_of_misses(node, tried, node.ceiling - hits));
        }
        return hits + misses;
    }

    Weight loss_of_misses(const Node& node, RankedLetter tried, Weight ceiling) {
        const auto [words, lives, shown] = node.position;
        meter_.add_work(kStepsAWord * words.size);
        const WordSet misses = table_.misses(words, tried.letter, tried.held, node.room.ids);
        return loss({misses, lives - 1, shown}, ceiling, {node.room.ids + misses.size, node.room.parts});
    }

    // The total starts from what the memo knows of each part, which leaves each search the lowest ceiling.
    Weight loss_of_hits(const Node& node, int letter, Weight ceiling) {
        const auto [words, lives, shown] = node.position;
        meter_.add_work(kStepsAWord * words.size);
        int32_t* earlier = node.room.ids;
        const std::span parts = table_.hits(words, letter, lives, earlier, node.room.parts);
        for (const Part& part : parts) {
            memo_.prefetch(part.key, lives);
        }
        Weight total = 0;
        Part* open_end = parts.data();  // the parts whose loss is not known exactly are moved to the front
        for (const Part& part : parts) {
            const Finding known = memo_.recall(part.key, lives);
            total += known.lost();
            *open_end = part;
            open_end->floor = known.lost();
            open_end += static_cast<int>(!known.exact);
        }
        WordId* free_ids = earlier + words.size;
        for (const Part* part = parts.data(); part < open_end && total < ceiling; ++part) {
            const Position hit{WordTable::gather(words, earlier, *part, free_ids), lives, shown | only(letter)};
            total -= part->floor;
            total += search(hit, part->floor, ceiling - total, {.ids = free_ids + part->size, .parts = open_end});
        }
        return total;
    }

    [[nodiscard]] bool is_root(const Position& position) const {
        return same(position.words.key, root_.words.key) && position.lives == root_.lives;
    }

    // Work for the meter: about the nanoseconds of a position, and of one word in one pass.
    static constexpr int64_t kStepsANode = 300;
    static constexpr int64_t kStepsAWord = 4;

    lg_hangman_search& settings_;
    Meter meter_;
    Memo memo_;
    WordTable table_;
    Room empty_;
    Position root_{};
    bool halted_ = false;  // from then on losses are kAboveAnyLoss, and nothing is stored
};

}  // namespace
}  // namespace lg::hangman

int64_t lg_hangman_search_bytes(const lg_hangman_search* search) {
    lg_hangman_search settings = *search;
    lg::Arena arena(nullptr);
    const lg::hangman::Search counted(settings, nullptr, arena);
    return arena.bytes_used();
}

void lg_hangman_search_prepare(lg_hangman_search* search, const int64_t* weights) {
    lg::Arena arena(search->memory);
    lg::hangman::Search(*search, nullptr, arena).prepare(weights);
}

int32_t lg_hangman_search_groups(lg_hangman_search* search, lg_meter* meter, const int32_t* groups, int32_t count,
                                 int64_t* losses, int32_t* letters) {
    lg::Arena arena(search->memory);
    lg::hangman::Search searcher(*search, meter, arena);
    for (int32_t i = 0; i < count && !searcher.halted(); ++i) {
        const lg::hangman::Finding finding = searcher.solve(search->games->groups[groups[i]]);
        losses[i] = static_cast<int64_t>(finding.loss);
        letters[i] = static_cast<int32_t>(finding.letter);
    }
    return static_cast<int32_t>(!searcher.halted());
}
