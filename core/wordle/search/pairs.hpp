// Two fixed guesses. Together they split the secrets as one guess with many more parts would.
//
// This is for normal mode alone, where the second is legal whatever the first has shown.

#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <numeric>
#include <span>

#include "base/arena.hpp"
#include "wordle/search/search.hpp"

namespace lg::wordle {

template <uint32_t N>
class Pairs {
  public:
    // The node's turns must be the true ones, since a fixed guess may rule out no secret.
    Pairs(Search<N>& search, const Node& node, WordId first)
        : search_(search),
          problem_(search.problem()),
          node_(node),
          first_(first),
          stack_(node.stack),
          parts_(search.splitter().split(node.position, node.spelled, first, 1, stack_).parts) {}

    // The stack that `count_clashes` takes for each second guess.
    static constexpr int64_t kBytesOfSecond = 2 * sizeof(uint32_t) + N;

    // The cost of the pair if that is below `beta`, and otherwise a floor of at least `beta`.
    Cost follow(WordId second, Cost beta) {
        Move move{&node_, second, stack_};
        const TileBuffer spelling(move.stack, problem_.words.length, node_.position.size());
        Part* const joint = move.stack.take<Part>(node_.position.size() / Splitter::kSmallestSearched);
        Part* end = joint;
        const Cost for_a_loss = problem_.bound(node_.position).second - problem_.guess_price;
        Cost total = problem_.guess_price * node_.position.weight;
        for (const Part& part : parts_) {
            if (Position position = part.position; position.heaviest() != first_) {
                position.turns = node_.position.turns.after_guess();
                const Split split =
                    search_.splitter().split(position, spelling.gather(problem_.words, position.secrets), second,
                                             Splitter::kSmallestSearched, move.stack);
                total += split.bound + for_a_loss * position.weight;
                end = std::ranges::copy(split.parts, end).out;
            }
        }
        std::ranges::sort(joint, end, std::greater{}, [](const Part& part) {
            return uint64_t{part.position.size()} << 32 | part.position.heaviest();  // no ties: one order everywhere
        });
        search_.meter().add_work(int64_t{24} * node_.position.size() + 100);
        return search_.raise_floors(move, {.bound = total, .parts = {joint, end}}, beta);
    }

    // The clash of each pair if that is below `too_much`, and otherwise a floor of at least `too_much`.
    //
    // It is the sum of the second guess's clashes in the first's parts. The sieve gives a floor for each of those, and
    // the true clashes then replace them, largest part first. Most guesses reach `too_much` early, and drop out.
    void count_clashes(std::span<const WordId> seconds, Weight too_much, uint32_t* clashes) {
        Surveyor<N>& surveyor = search_.surveyor();
        Arena stack = stack_;
        const TileBuffer spelling(stack, problem_.words.length, static_cast<uint32_t>(seconds.size()));
        std::span ids(stack.take<WordId>(seconds.size()), seconds.size());  // of the guesses still in
        auto* places = stack.take<uint32_t>(seconds.size());                // and where they stand in `seconds`
        std::ranges::copy(seconds, ids.begin());
        std::iota(places, places + seconds.size(), 0);
        std::fill_n(clashes, seconds.size(), 0);
        Tiles tiles = spelling.gather(problem_.words, ids);

        const auto add_in_part = [&](const Part& part, auto find) {
            surveyor.take(part.position);
            for (uint32_t start = 0; start < ids.size() && search_.go_on_if(search_.meter().may_go_on());
                 start += kBlock) {
                const uint32_t count = std::min(kBlock, static_cast<uint32_t>(ids.size()) - start);
                const BlockClashes found = find(tiles.from(start), count);
                for (uint32_t lane = 0; lane < count; ++lane) {
                    clashes[places[start + lane]] += found[lane];
                }
            }
        };
        const auto drop_refuted = [&] {
            uint32_t kept = 0;
            for (uint32_t index = 0; index < ids.size(); ++index) {
                ids[kept] = ids[index];  // kept only if it is still in: no branch
                places[kept] = places[index];
                kept += Weight{clashes[places[index]]} < too_much ? 1 : 0;
            }
            if (kept < ids.size()) {
                ids = ids.first(kept);
                tiles = spelling.gather(problem_.words, ids);
            }
        };

        for (const Part& part : parts_) {
            if (is_sieved(part)) {
                add_in_part(part,
                            [&](const Tiles& block, uint32_t /*count*/) { return surveyor.least_clashes(block); });
            }
        }
        for (const Part& part : parts_) {
            drop_refuted();
            if (ids.empty() || part.position.size() == 1) {
                return;
            }
            add_in_part(part, [&](const Tiles& block, uint32_t count) {
                BlockClashes more = surveyor.clashes(block, count);
                if (is_sieved(part)) {
                    std::ranges::transform(more, surveyor.least_clashes(block), more.begin(), std::minus{});
                }
                return more;
            });
        }
    }

  private:
    // In a smaller part the sieve seldom finds enough to pay for itself. `benchmarks.pairs` shows a change.
    static constexpr uint32_t kSmallestSieved = 12;

    static bool is_sieved(const Part& part) { return N == kShort && part.position.size() >= kSmallestSieved; }

    Search<N>& search_;
    const Problem& problem_;
    const Node& node_;
    WordId first_;
    Arena stack_;            // the memory that is free beside the parts
    std::span<Part> parts_;  // of the first guess, largest first, with its win
};

}  // namespace lg::wordle
