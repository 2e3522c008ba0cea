// The search: branch and bound over sets of secrets, with a memo.
// docs/contributing/wordle-solver.md walks through an example.
//
// The cost of a position is the least, over the guesses, of its weight plus the costs of the parts that the guess
// leaves. A position can be looked at with more and more effort, each of which raises the floor on its cost:
//
//   inherit  bounds it by how well a larger set can be split
//   glance   tries the candidates of a small set, and asks the memo
//   survey   bounds every guess by how it splits the secrets
//   relax    solves it as if the turns had no limit
//   solve    follows the guesses that might be best, until the floor is the cost or reaches `beta`
//
// `beta` is the cost from which the caller does not care what the exact cost is. Nearly every guess is refuted by
// glances and surveys of its parts alone.

#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <ranges>
#include <span>
#include <utility>

#include "base/arena.hpp"
#include "base/meter.hpp"
#include "lexiguess.h"
#include "wordle/legal.hpp"
#include "wordle/search/families.hpp"
#include "wordle/search/guess_lists.hpp"
#include "wordle/search/memo.hpp"
#include "wordle/search/position.hpp"
#include "wordle/search/short_words.hpp"
#include "wordle/search/shortlist.hpp"
#include "wordle/search/splitter.hpp"
#include "wordle/search/surveyor.hpp"
#include "wordle/words.hpp"

namespace lg::wordle {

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
          surveyor_(memory, problem_, meter_),
          lists_(memory, problem_, meter_, width == 0),
          families_(memory, problem_),
          hashes_(memory.take<Hash>(problem.secret_count)) {}

    void start(Arena scratch) {
        surveyor_.start(scratch);
        if (width_ == 0) {
            families_.start(problem_);
        }
        for (WordId secret = 0; secret < problem_.secret_count(); ++secret) {
            hashes_[secret] = Hash::of(Hash::Of::kSecret, secret);
        }
    }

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
        const int64_t options = first_shortlist() * int64_t{sizeof(Option) + sizeof(double)};
        const int64_t per_option = width_ == 0 ? sizeof(Option) : 0;
        const bool selects = width_ == 0 || problem_.mode != Mode::kNormal;
        return whole_blocks(secrets) * (per_word + per_option + int64_t{sizeof(Part) + sizeof(WordId)}) + options +
               (selects ? whole_blocks(guesses) * (per_word + per_option) : 0) + 32 * Arena::kAlignment;
    }

    [[nodiscard]] Node open(const Position& position, const Legal& legal, Arena stack, uint32_t depth) const {
        const Tiles spelled = spell(position, stack);
        return {position, spelled, &legal, position.weight, stack, depth};
    }

    // ---- The efforts, on a part of a move ----

    void glance(const Move& move, Part& part) {
        const Position& position = part.position;
        if (position.size() <= kFew) {
            Arena stack = move.stack;
            raise(part.floor, try_candidates(position, spell(position, stack)).floor);
        }
        // In ultra mode the key needs the legal guesses, which are too dear for a glance.
        if (!part.floor.exact && problem_.mode != Mode::kUltra) {
            const Key key = key_of(position, lists_.demands_after(move.guess, part.feedback));
            if (const std::optional<Floor> known = memo_.recall(key)) {
                raise(part.floor, *known);
                part.is_surveyed = true;  // whatever is in the memo began with a survey
            }
        }
    }

    void survey(const Move& move, Part& part, Cost beta) {
        if (std::exchange(part.is_surveyed, true)) {
            return;
        }
        Arena stack = move.stack;
        const Legal legal = legal_after(move, part.feedback, stack);
        const Key key = key_of(part.position, legal.hash);
        if (const std::optional<Floor> known = memo_.recall(key)) {
            raise(part.floor, *known);
            return;
        }
        // In a large set it is far quicker to find that no guess is below beta, though the memo then learns nothing.
        const std::optional<Option> least =
            least_option(part.position, legal, part.position.size() >= kSurveyedToBeta ? beta : kAnyCost);
        if (!halted_ && !least) {
            raise(part.floor, {.cost = beta});
        } else if (!halted_ && least) {
            const Weight own = least->is_probe ? 0 : problem_.weights[least->guess];
            const Floor floor{.cost = least->bound, .exact = least->bound == problem_.bound(part.position).of(own, 0)};
            memo_.remember(key, floor);
            raise(part.floor, floor);
        }
    }

    // The cost with no limit on turns is a floor. Where few games are lost it is nearly the cost, and is far quicker
    // to find, since no bound sees a loss that is still some turns away.
    void relax(const Move& move, Part& part, Cost beta) {
        if (width_ == 0 && part.position.turns.end_later_than(3)) {
            Part unlimited{.position = part.position, .feedback = part.feedback, .floor = {}};
            unlimited.position.turns = Turns(Turns::kUnlimited);
            glance(move, unlimited);
            if (!unlimited.floor.exact) {
                solve(move, unlimited, beta);
            }
            raise(part.floor, {.cost = unlimited.floor.cost});
        }
    }

    void solve(const Move& move, Part& part, Cost beta) {
        Arena stack = move.stack;
        const Legal legal = legal_after(move, part.feedback, stack);
        const Key key = key_of(part.position, legal.hash);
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

    // Spends more and more effort on the parts of a guess, until the sum of their floors is its cost or reaches `beta`.
    Cost raise_floors(const Move& move, const Split& split, Cost beta) {
        const Node& node = *move.node;
        Cost total = split.bound;
        const auto for_open = [&](auto&& parts, auto... efforts) {
            for (Part& part : parts) {
                if (total >= beta || halted_) {
                    return;
                }
                const Cost others = total - part.floor.cost;
                ((part.floor.exact ? void() : efforts(part, beta - others)), ...);
                total = others + part.floor.cost;
            }
        };
        const auto glancing = [&](Part& part, Cost /*window*/) { glance(move, part); };
        const auto surveying = [&](Part& part, Cost window) { survey(move, part, window); };
        const auto relaxing = [&](Part& part, Cost window) { relax(move, part, window); };
        const auto solving = [&](Part& part, Cost window) { solve(move, part, window); };
        const std::span largest_first = split.parts;
        for_open(largest_first, [&](Part& part, Cost /*window*/) { inherit(part, node.most_heads); });
        if (node.depth == 0 && width_ == 0) {
            for_open(largest_first, [&](Part& part, Cost /*window*/) { inherit_from_family(move, part); });
        }

        // Only losses can close so wide a gap. Large parts have the most, and a survey sees them with two turns left.
        if (beta - total > problem_.guess_price * node.position.weight) {
            if (node.position.turns.end_after(3)) {
                for_open(largest_first, glancing, surveying);
            }
            for_open(largest_first, glancing, solving);
            return total;
        }

        // Surveys go first where they raise the floor most for their time. That is in large parts, but for those that
        // have inherited a good floor; and least in the few secrets whose candidates a glance has tried.
        const auto is_large = [](const Part& part) { return part.position.size() > kFew; };
        const std::span large = largest_first.first(std::ranges::count_if(largest_first, is_large));
        for_open(largest_first, glancing);
        for_open(large | std::views::filter([&](const Part& part) { return !has_good_floor(part); }), surveying);
        for_open(large | std::views::reverse, surveying);
        for_open(largest_first.subspan(large.size()), surveying);

        // Solving the smallest first leaves the hardest one the narrowest window.
        for_open(largest_first | std::views::reverse, relaxing);
        for_open(largest_first | std::views::reverse, solving);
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
        const bool holds_for_parts = width_ > 0 || problem_.always_tries(position);
        return position.weight - (holds_for_parts ? problem_.bound(position).clash_reaching(least, 0) : 0);
    }

    [[nodiscard]] Legal legal_after(const Move& move, Feedback feedback, Arena& stack) const {
        return lists_.after(*move.node->legal, move.guess, feedback, stack);
    }

    // Halts the search if there is no room to go a level deeper, which only words made for the purpose can bring about.
    bool has_room(const Node& node) {
        const int64_t needed = 2 * stack_of_level(node.position.size(), node.legal->words.size());
        return go_on_if(node.depth < LG_DEEPEST && node.stack.bytes_left() >= needed);
    }

  private:
    static constexpr uint32_t kOrderedTogether = 32;  // options; the best is nearly always among the first so many
    static constexpr uint32_t kSurveyedToBeta = 64;   // secrets; smaller sets come again too often
    static constexpr uint32_t kPrunedAtOnce = 120;    // secrets; among fewer, the first options seldom repay it

    // Lower numbers survey more families, which a few openers do not repay. `benchmarks.proofs` shows a change.
    static constexpr uint32_t kSmallestInFamily = 64;  // secrets
    static constexpr Cost kPartsOfSurveyedFamily = 6;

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

    [[nodiscard]] Key key_of(const Position& position, Hash hash) const {
        hash += Hash::of(Hash::Of::kWidth, width_);
        hash += Hash::of(Hash::Of::kTurns, position.turns.key());
        for (const WordId secret : position.secrets) {
            hash += hashes_[secret];
        }
        return {.hash = hash, .large = position.size() >= Memo::kLargeSet};
    }

    // The guess of least bound, if that is below `limit`.
    std::optional<Option> least_option(const Position& position, const Legal& legal, Cost limit) {
        std::array<Option, 1> room{};
        Shortlist shortlist(room, limit);
        go_on_if(count_node() && surveyor_.offer_candidates(position, shortlist) &&
                 surveyor_.offer_probes(position, legal.words, shortlist, AfterPerfectProbe::kStop));
        return halted_ ? std::nullopt : shortlist.least();
    }

    // No guess puts more weight at the head of its parts in a subset than in the whole set. The rest of a part clashes.
    void inherit(Part& part, Weight most_heads) const {
        const Weight own = problem_.weights[part.position.heaviest()];
        const Weight clash = std::max<Weight>(part.position.weight - most_heads, 0);
        raise(part.floor, {.cost = problem_.bound(part.position).of(own, clash)});
    }

    // For a part of a first guess. The memo counts a family's parts until they have earned it a survey, and from then
    // on has its most heads, as an exact cost.
    void inherit_from_family(const Move& move, Part& part) {
        if (part.position.size() < kSmallestInFamily || !problem_.always_tries(part.position)) {
            return;
        }
        const Family family = families_.of(part.position);
        Floor known = memo_.recall(family.key()).value_or(Floor{});
        if (!known.exact) {
            if (++known.cost >= kPartsOfSurveyedFamily) {
                Arena stack = move.stack;
                const Position all = problem_.position(families_.members(family, stack), Turns(Turns::kUnlimited));
                const std::optional<Option> least = least_option(all, *move.node->legal, kAnyCost);
                if (!least) {
                    return;
                }
                known = {.cost = all.weight - problem_.bound(all).clash_reaching(least->bound, 0), .exact = true};
            }
            memo_.remember(family.key(), known);
        }
        inherit(part, known.exact ? known.cost : part.position.weight);
    }

    // Whether over a quarter of its weight is known to clash.
    [[nodiscard]] bool has_good_floor(const Part& part) const {
        const Weight own = problem_.weights[part.position.heaviest()];
        return part.floor.cost > problem_.bound(part.position).of(own, part.position.weight / 4);
    }

    // A floor from the candidates' bounds and the best that a probe could do. A candidate that leaves at most one pair
    // has its bound as its cost, so if that is the floor, no other guess need be looked at.
    [[nodiscard]] Choice try_candidates(const Position& position, const Tiles& spelled) const {
        const auto all_at_once = [&](auto each) {
            return best_candidate(position, [&](uint32_t index) {
                const uint32_t clashing = each.clashing(index);
                Clash clash{.weight = 0, .secrets = static_cast<uint32_t>(std::popcount(clashing))};
                if (position.weight == Weight{position.size()}) {
                    clash.weight = clash.secrets;
                } else {
                    for_each_bit(clashing,
                                 [&](uint32_t other) { clash.weight += problem_.weights[position.secrets[other]]; });
                }
                return clash;
            });
        };
        if (N == kShort && position.size() <= 8) {
            return all_at_once(EachAgainstAll<8>(spelled, position.size()));
        }
        if (N == kShort && position.size() <= 16) {
            return all_at_once(EachAgainstAll<16>(spelled, position.size()));
        }
        return best_candidate(
            position, [&](uint32_t index) { return splitter_.clash(position, spelled, position.secrets[index]); });
    }

    template <typename ClashOf>
    [[nodiscard]] Choice best_candidate(const Position& position, ClashOf clash_of) const {
        const Bound bound = problem_.bound(position);
        Choice best{.floor = {.cost = bound.by_probe}, .guess = std::nullopt};
        const auto improves = [&](Cost cost) {
            return cost < best.floor.cost || (cost == best.floor.cost && !best.guess);
        };
        for (uint32_t index = 0; index < position.size(); ++index) {
            const WordId secret = position.secrets[index];
            if (!improves(bound.of(problem_.weights[secret], 0))) {
                break;  // nor can a lighter one
            }
            if (!problem_.tries_candidate(position, secret)) {
                continue;
            }
            const Clash clash = clash_of(index);
            meter_.add_work(50 + 2 * position.size());
            if (const Cost cost = bound.of(problem_.weights[secret], clash.weight); improves(cost)) {
                const bool exact = clash.secrets <= 1;
                best = {.floor = {.cost = cost, .exact = exact}, .guess = exact ? std::optional(secret) : std::nullopt};
            }
        }
        return best;
    }

    // Follows the guesses whose bound is below the best cost so far. A short list of the most promising comes first,
    // since the cost that it finds rules out most of the others before they are scored.
    //
    // Under a width, the guesses to try do not depend on `beta`, so neither does the cost.
    Choice try_guesses(Node node, Cost floor, Cost beta) {
        Choice best{.floor = {.cost = beta}, .guess = std::nullopt};
        if (!has_room(node) || !go_on_if(count_node())) {
            return best;
        }
        Shortlist first({node.stack.take<Option>(first_shortlist()), first_shortlist()}, width_ > 0 ? kAnyCost : beta);
        const std::span<Option> options = fill(node, first);
        if (halted_ || options.empty()) {
            return best;
        }
        floor = std::max(floor, options.front().bound);
        node.most_heads = most_heads(node.position, options.front().bound);
        const Option last = options.back();
        sort_by_promise(node, options);
        const bool has_more = width_ == 0 && first.is_full();
        const bool prunes_now = has_more && node.position.size() >= kPrunedAtOnce;
        const auto pruned = [&] { return lists_.pruned(*node.legal, node.position, node.spelled, node.stack); };
        Legal fewer = prunes_now ? pruned() : *node.legal;
        node.legal = &fewer;
        try_options(node, width_ > 0 ? options.first(std::min<size_t>(options.size(), width_)) : options, floor, best);
        if (has_more && best.floor.cost > std::max(floor, last.bound) && !halted_) {
            fewer = prunes_now ? fewer : pruned();
            const size_t capacity = size_t{fewer.words.size()} + node.position.size();
            Shortlist rest({node.stack.take<Option>(capacity), capacity}, best.floor.cost, last);
            try_options(node, fill(node, rest), floor, best);
        }
        best.floor.cost = best.guess ? best.floor.cost : std::max(best.floor.cost, floor);
        return best;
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

    void try_options(const Node& node, std::span<const Option> options, Cost floor, Choice& best) {
        for (const Option& option : options) {
            if (std::max(option.bound, floor) < best.floor.cost && !halted_) {
                if (const Cost cost = follow(node, option.guess, best.floor.cost); cost < best.floor.cost) {
                    best = {.floor = {.cost = cost, .exact = true}, .guess = option.guess};
                }
            }
        }
    }

    Problem problem_;
    Memo memo_;
    Meter meter_;
    uint32_t width_;  // 0 for every guess
    Splitter splitter_;
    Surveyor<N> surveyor_;
    GuessLists<N> lists_;
    Families families_;
    Hash* hashes_;  // by secret
    bool halted_ = false;
};

}  // namespace lg::wordle
