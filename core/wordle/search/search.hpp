// The search: branch and bound over sets of secrets, with a memo. docs/solvers.md walks through an example.
//
// The cost of a position is the least, over the guesses, of its weight plus the costs of the parts that the guess
// leaves. A position can be looked at with more and more effort, each of which raises the floor on its cost:
//
//   glance   tries the candidates of a small set, and asks the memo
//   survey   bounds every guess by how it splits the secrets
//   solve    follows the guesses that might be best, until the floor is the cost or reaches `beta`
//
// `beta` is the cost from which the caller does not care what the exact cost is. Nearly every guess is refuted by
// glances and surveys of its parts alone.

#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <ranges>
#include <span>

#include "base/arena.hpp"
#include "base/meter.hpp"
#include "lexiguess.h"
#include "wordle/legal.hpp"
#include "wordle/search/memo.hpp"
#include "wordle/search/position.hpp"
#include "wordle/search/shortlist.hpp"
#include "wordle/search/splitter.hpp"
#include "wordle/search/surveyor.hpp"
#include "wordle/words.hpp"

namespace lg::wordle {

// The guesses that the mode allows.
struct Legal {
    WordList words;
    uint64_t hash;  // of their ids; 0 in normal mode, where they never change
};

// A position in which guesses are being tried.
struct Node {
    Position position;
    Tiles spelled;  // its secrets
    const Legal* legal;
    Weight most_heads;  // no legal guess puts more weight than this at the head of its parts
    Arena stack;        // the memory that is free while this node is open
    uint32_t depth;     // guesses since the root
};

// A guess in a node, from which its parts are reached.
struct Move {
    const Node* node;
    WordId guess;
    Arena stack;  // the memory that is free while its parts are searched
};

struct Choice {
    Floor floor;
    std::optional<WordId> guess;  // one that attains the floor, if that is exact
};

template <uint32_t N>
class Search {
  public:
    // With a width, only that many guesses are tried in each position, and costs are those of such a strategy.
    Search(Arena& memory, const lg_problem& problem, uint32_t width, lg_meter* meter)
        : problem_(problem),
          memo_(problem.memo, problem.memo_slots),
          meter_(meter),
          width_(width),
          splitter_(memory, problem_),
          surveyor_(memory, problem_, meter_) {}

    void start(Arena scratch) { surveyor_.start(scratch); }

    // Whether the last call was stopped, by the meter or by the end of the stack. Its result then means nothing.
    [[nodiscard]] bool halted() const { return halted_; }
    void resume() { halted_ = false; }

    bool go_on_if(bool condition) {
        halted_ = halted_ || !condition;
        return !halted_;
    }

    [[nodiscard]] const Problem& problem() const { return problem_; }
    [[nodiscard]] const Splitter& splitter() const { return splitter_; }
    Surveyor<N>& surveyor() { return surveyor_; }
    Meter& meter() { return meter_; }

    [[nodiscard]] uint32_t first_shortlist() const { return std::max(kOrderedTogether, 2 * width_); }

    // The most stack that opening a position of so many secrets, and one move in it, can take.
    [[nodiscard]] int64_t stack_of_level(uint32_t secrets, uint32_t guesses) const {
        const int64_t per_word = problem_.words.length + sizeof(WordId);
        const int64_t options = std::max(kLaterShortlist, first_shortlist()) * int64_t{sizeof(Option) + sizeof(double)};
        return whole_blocks(secrets) * (per_word + int64_t{sizeof(Part) + sizeof(WordId)}) + options +
               (problem_.mode == Mode::kNormal ? 0 : whole_blocks(guesses) * per_word) + 32 * Arena::kAlignment;
    }

    [[nodiscard]] Node open(const Position& position, const Legal& legal, Arena stack, uint32_t depth) const {
        const Tiles spelled = spell(position, stack);
        return {position, spelled, &legal, position.weight, stack, depth};
    }

    // ---- The three efforts, on a part of a move ----

    void glance(const Move& move, Part& part) {
        const Position& position = part.position;
        if (position.size() <= kFew) {
            Arena stack = move.stack;
            raise(part.floor, try_candidates(position, spell(position, stack)).floor);
        }
        // In the other modes the key needs the legal guesses, which are too dear for a glance.
        if (!part.floor.exact && problem_.mode == Mode::kNormal) {
            raise(part.floor, memo_.recall(key_of(position, *move.node->legal)).value_or(Floor{}));
        }
    }

    void survey(const Move& move, Part& part) {
        Arena stack = move.stack;
        const Legal legal = legal_after(move, part.feedback, stack);
        const Key key = key_of(part.position, legal);
        if (const std::optional<Floor> known = memo_.recall(key)) {  // whatever is there began with a survey
            raise(part.floor, *known);
            return;
        }
        std::array<Option, 1> room{};
        Shortlist shortlist(room, kAnyCost);
        go_on_if(count_node() && surveyor_.offer_candidates(part.position, shortlist) &&
                 surveyor_.offer_probes(part.position, legal.words, shortlist, AfterPerfectProbe::kStop));
        if (!halted_) {
            const Option& least = room.front();
            const Weight own = least.is_probe ? 0 : problem_.weights[least.guess];
            const Floor floor{.cost = least.bound, .exact = least.bound == problem_.bound(part.position).of(own, 0)};
            memo_.remember(key, floor);
            raise(part.floor, floor);
        }
    }

    void solve(const Move& move, Part& part, Cost beta) {
        Arena stack = move.stack;
        const Legal legal = legal_after(move, part.feedback, stack);
        const Key key = key_of(part.position, legal);
        raise(part.floor, memo_.recall(key).value_or(Floor{}));
        if (!part.floor.exact && part.floor.cost < beta) {
            const Choice choice =
                try_guesses(open(part.position, legal, stack, move.node->depth + 1), part.floor.cost, beta);
            if (!halted_) {
                memo_.remember(key, choice.floor);
                raise(part.floor, choice.floor);
            }
        }
    }

    // ---- Guesses ----

    // The cost of a guess if that is below `beta`, and otherwise a floor of at least `beta`.
    Cost follow(const Node& node, WordId guess, Cost beta) {
        Move move{&node, guess, node.stack};
        const Split split =
            splitter_.split(node.position, node.spelled, guess, Splitter::kSmallestSearched, move.stack);
        meter_.add_work(int64_t{8} * node.position.size() + 100);
        return raise_floors(move, split, beta);
    }

    // Every part gets a glance, and then a survey, largest first, where floors rise most. Then the parts are solved,
    // smallest first, which leaves the hardest one the narrowest window.
    Cost raise_floors(const Move& move, const Split& split, Cost beta) {
        const Node& node = *move.node;
        Cost total = split.bound;
        const auto for_open = [&](auto&& parts, auto effort) {
            for (Part& part : parts) {
                if (total >= beta || halted_) {
                    return;
                }
                if (!part.floor.exact) {
                    const Cost others = total - part.floor.cost;
                    effort(part, beta - others);
                    total = others + part.floor.cost;
                }
            }
        };
        // A part that is huge has inherited a good floor, and is dear to survey, so it comes last.
        const auto huge = std::ranges::count_if(split.parts, [&](const Part& part) { return is_huge(node, part); });
        for_open(split.parts, [&](Part& part, Cost /*window*/) { inherit(node, part); });
        for_open(split.parts, [&](Part& part, Cost /*window*/) { glance(move, part); });
        for_open(split.parts.subspan(huge), [&](Part& part, Cost /*window*/) { survey(move, part); });
        for_open(split.parts.first(huge) | std::views::reverse,
                 [&](Part& part, Cost /*window*/) { survey(move, part); });
        for_open(split.parts | std::views::reverse, [&](Part& part, Cost window) { solve(move, part, window); });
        return total;
    }

    // The least cost of any guess, and that guess, if the cost is below `beta`.
    Choice choose(const Node& node, Cost beta) {
        Choice choice = node.position.size() <= kFew ? try_candidates(node.position, node.spelled) : Choice{};
        return choice.guess || choice.floor.cost >= beta ? choice : try_guesses(node, choice.floor.cost, beta);
    }

    // Every guess that is of any use, the most promising first.
    std::span<Option> rank(Node& node, std::span<Option> room) {
        Shortlist shortlist(room, kAnyCost);
        go_on_if(count_node() && surveyor_.offer_candidates(node.position, shortlist) &&
                 surveyor_.offer_probes(node.position, node.legal->words, shortlist, AfterPerfectProbe::kGoOn));
        return shortlist.sorted();
    }

    // The cost of a guess if each later one is the heaviest candidate. It needs no survey, and is seldom the least.
    Cost follow_with_heaviest(const Node& node, WordId guess) {
        Arena stack = node.stack;
        const Split split = splitter_.split(node.position, node.spelled, guess, Splitter::kSmallestSearched, stack);
        meter_.add_work(int64_t{12} * node.position.size() + 100);
        Cost total = split.bound;
        for (const Part& part : split.parts) {
            const Node next = open(part.position, *node.legal, stack, node.depth + 1);
            if (has_room(next)) {
                total += follow_with_heaviest(next, part.position.heaviest()) - part.floor.cost;
            }
        }
        return total;
    }

    // Orders options by an estimate of their cost: the bound, and more for each secret that crowds a part.
    void sort_by_promise(const Node& node, std::span<Option> options) const {
        Arena stack = node.stack;
        auto* promises = stack.take<double>(options.size());
        for (size_t next = 0; next < options.size(); ++next) {
            const Option option = options[next];
            const double crowding = splitter_.crowding(node.position, node.spelled, option.guess);
            const double promise =
                static_cast<double>(option.bound) + static_cast<double>(problem_.guess_price) * crowding;
            size_t place = next;
            for (; place > 0 && promises[place - 1] > promise; --place) {
                options[place] = options[place - 1];
                promises[place] = promises[place - 1];
            }
            options[place] = option;
            promises[place] = promise;
        }
        meter_.add_work(static_cast<int64_t>(options.size()) * (3 * node.position.size() + 50));
    }

    // Every guess has a bound of at least `least`. A probe's bound is the highest for its clash, so none clashes less
    // than a probe of that bound would.
    [[nodiscard]] Weight most_heads(const Position& position, Cost least) const {
        return position.weight - problem_.bound(position).clash_reaching(least, 0);
    }

    [[nodiscard]] Legal legal_after(const Move& move, Feedback feedback, Arena& stack) const {
        switch (problem_.mode) {
            case Mode::kHard:
                if (feedback != 0) {  // a row of greys demands nothing
                    return allowed_by(HardRule<N>(problem_.words.word<N>(move.guess), feedback), *move.node->legal,
                                      stack);
                }
                break;
            case Mode::kUltra:
                return allowed_by(UltraRule<N>(problem_.words.word<N>(move.guess), feedback), *move.node->legal, stack);
            case Mode::kNormal:
                break;
        }
        return *move.node->legal;
    }

    // Halts the search if there is no room to go a level deeper, which only words made for the purpose can bring about.
    bool has_room(const Node& node) {
        const int64_t needed = 2 * stack_of_level(node.position.size(), node.legal->words.size());
        return go_on_if(node.depth < LG_DEEPEST && node.stack.bytes_left() >= needed);
    }

  private:
    static constexpr uint32_t kOrderedTogether = 32;  // options; the best is nearly always among the first so many
    static constexpr uint32_t kLaterShortlist = 1024;

    static void raise(Floor& floor, Floor found) {
        floor = {.cost = std::max(floor.cost, found.cost), .exact = floor.exact || found.exact};
    }

    bool count_node() {
        meter_.add_node();
        return meter_.may_go_on();
    }

    Tiles spell(const Position& position, Arena& stack) const {
        return TileBuffer(stack, problem_.words.length, position.size()).gather(problem_.words, position.secrets);
    }

    [[nodiscard]] Key key_of(const Position& position, const Legal& legal) const {
        uint64_t hash = scattered(~(uint64_t{width_} << 32 | position.turns.key())) + scattered(legal.hash);
        for (const WordId secret : position.secrets) {
            hash += scattered(uint64_t{secret} + 1);
        }
        return {.hash = hash, .large = position.size() >= Memo::kLargeSet};
    }

    template <typename Rule>
    Legal allowed_by(const Rule& rule, const Legal& before, Arena& stack) const {
        const WordList& words = before.words;
        auto* kept = stack.take<uint32_t>(whole_blocks(words.size()));  // at first indices in `words`, and then ids
        uint32_t count = 0;
        for (uint32_t first = 0; first < words.size(); first += kBlock) {
            const uint64_t allowed = allowed_in_block(rule, words.tiles, first) & first_bits(words.size() - first);
            count += list_bits(allowed, first, kept + count);
        }
        const Tiles tiles = TileBuffer(stack, problem_.words.length, count).gather(words.tiles, {kept, count});
        Legal after{.words = {.tiles = tiles, .ids = {kept, count}}, .hash = 0};
        std::ranges::transform(after.words.ids, kept, [&](uint32_t index) { return words.ids[index]; });
        for (const WordId id : after.words.ids) {
            after.hash += scattered(uint64_t{id} + 1);
        }
        meter_.add_work(words.size() / 8 + int64_t{4} * count);
        return after;
    }

    // No guess puts more weight at the head of its parts in a subset than in the whole set. The rest of a part clashes.
    void inherit(const Node& node, Part& part) const {
        const Weight own = problem_.weights[part.position.heaviest()];
        const Weight clash = std::max<Weight>(part.position.weight - node.most_heads, 0);
        raise(part.floor, {.cost = problem_.bound(part.position).of(own, clash)});
    }

    static bool is_huge(const Node& node, const Part& part) { return part.position.weight > 2 * node.most_heads; }

    // A floor from the candidates' bounds and the best that a probe could do. A candidate that leaves at most one pair
    // has its bound as its cost, so if that is the floor, no other guess need be looked at.
    [[nodiscard]] Choice try_candidates(const Position& position, const Tiles& spelled) const {
        const Bound bound = problem_.bound(position);
        Choice best{.floor = {.cost = bound.by_probe}, .guess = std::nullopt};
        const auto improves = [&](Cost cost) {
            return cost < best.floor.cost || (cost == best.floor.cost && !best.guess);
        };
        for (const WordId secret : position.secrets) {
            if (!improves(bound.of(problem_.weights[secret], 0))) {
                break;  // nor can a lighter one
            }
            const Clash clash = splitter_.clash(position, spelled, secret);
            meter_.add_work(50 + 2 * position.size());
            if (const Cost cost = bound.of(problem_.weights[secret], clash.weight); improves(cost)) {
                const bool exact = clash.secrets <= 1;
                best = {.floor = {.cost = cost, .exact = exact}, .guess = exact ? std::optional(secret) : std::nullopt};
            }
        }
        return best;
    }

    // Follows the guesses whose bound is below the best cost so far, a shortlist at a time. The first is short, since
    // the cost that it finds rules out most of the others before they are scored.
    //
    // Under a width, the guesses to try do not depend on `beta`, so neither does the cost.
    Choice try_guesses(Node node, Cost floor, Cost beta) {
        Choice best{.floor = {.cost = beta}, .guess = std::nullopt};
        if (!has_room(node) || !go_on_if(count_node())) {
            return best;
        }
        const size_t capacity = std::max(kLaterShortlist, first_shortlist());
        const std::span room(node.stack.take<Option>(capacity), capacity);
        for (std::optional<Option> last;;) {
            const Cost limit = width_ > 0 ? kAnyCost : best.floor.cost;
            Shortlist shortlist(last ? room : room.first(first_shortlist()), limit, last);
            const std::span<Option> options = fill(node, shortlist);
            if (halted_ || options.empty()) {
                return best;
            }
            if (!last) {
                floor = std::max(floor, options.front().bound);
                node.most_heads = most_heads(node.position, options.front().bound);
            }
            last = options.back();
            try_options(node, options, floor, best);
            if (width_ > 0 || !shortlist.is_full() || best.floor.cost <= std::max(floor, last->bound)) {
                best.floor.cost = best.guess ? best.floor.cost : std::max(best.floor.cost, floor);
                return best;
            }
        }
    }

    // Surveys the node. Any strategy's cost is a ceiling on the least, so no guess with a higher bound is wanted; and
    // where one candidate far outweighs the rest, that often rules out every probe.
    std::span<Option> fill(const Node& node, Shortlist& shortlist) {
        if (go_on_if(surveyor_.offer_candidates(node.position, shortlist))) {
            if (const std::optional<Option> least = shortlist.least()) {
                shortlist.lower_limit(follow_with_heaviest(node, least->guess));
            }
            go_on_if(surveyor_.offer_probes(node.position, node.legal->words, shortlist, AfterPerfectProbe::kStop));
        }
        return shortlist.sorted();
    }

    void try_options(const Node& node, std::span<Option> options, Cost floor, Choice& best) {
        const auto may_improve = [&](const Option& option) { return std::max(option.bound, floor) < best.floor.cost; };
        while (!options.empty() && may_improve(options.front()) && !halted_) {
            const std::span<Option> group = options.first(std::min<size_t>(options.size(), first_shortlist()));
            sort_by_promise(node, group);
            for (const Option& option : width_ > 0 ? group.first(std::min<size_t>(group.size(), width_)) : group) {
                if (may_improve(option) && !halted_) {
                    if (const Cost cost = follow(node, option.guess, best.floor.cost); cost < best.floor.cost) {
                        best = {.floor = {.cost = cost, .exact = true}, .guess = option.guess};
                    }
                }
            }
            options = options.subspan(group.size());
        }
    }

    Problem problem_;
    Memo memo_;
    Meter meter_;
    uint32_t width_;  // 0 for every guess
    Splitter splitter_;
    Surveyor<N> surveyor_;
    bool halted_ = false;
};

}  // namespace lg::wordle
