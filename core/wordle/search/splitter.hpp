// What one guess does to a set of secrets: its parts, its clash, and how crowded they leave the secrets.

#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

#include "base/arena.hpp"
#include "wordle/scoring.hpp"
#include "wordle/search/position.hpp"
#include "wordle/words.hpp"

namespace lg::wordle {

// The secrets that give one feedback.
struct Part {
    Position position;
    Feedback feedback;
    Floor floor;  // on its cost, as far as it has been searched
};

struct Clash {
    Weight weight = 0;
    uint32_t secrets = 0;
};

struct Split {
    Cost bound;             // on the cost of the guess; it includes the floors of the parts
    std::span<Part> parts;  // largest first
};

// Each method takes a position together with `spelled`, the tiles of its secrets in their order.
class Splitter {
  public:
    // Parts of one or two secrets need no search: the bound is their cost.
    static constexpr uint32_t kSmallestSearched = 3;

    Splitter(Arena& memory, const Problem& problem)
        : problem_(problem),
          feedbacks_(memory.take<Feedback>(whole_blocks(problem.secret_count()))),
          listed_(memory.take<Feedback>(problem.secret_count() + 1)),
          tally_(memory.take_zeros<uint32_t>(kPowersOf3[problem.words.length])) {}

    // The feedback of each secret. It lasts until the next call of any method.
    [[nodiscard]] std::span<const Feedback> score(const Position& position, const Tiles& spelled, WordId guess) const {
        wordle::score(problem_.words.letters + guess, problem_.words.stride, spelled, position.size(), feedbacks_);
        return {feedbacks_, position.size()};
    }

    [[nodiscard]] Clash clash(const Position& position, const Tiles& spelled, WordId guess) const {
        Clash clash;
        count_parts(position, spelled, guess, [&](Feedback /*feedback*/, Weight weight, uint32_t heavier) {
            clash.weight += heavier > 0 ? weight : 0;
            clash.secrets += heavier > 0 ? 1 : 0;
        });
        clear_tally(position);
        return clash;
    }

    // An estimate of the guesses that the bound misses, summed over the weight. It orders guesses, and proves nothing.
    [[nodiscard]] double crowding(const Position& position, const Tiles& spelled, WordId guess) const {
        int64_t sum = 0;
        count_parts(position, spelled, guess, [&](Feedback /*feedback*/, Weight weight, uint32_t heavier) {
            sum += weight * kCrowding[std::min<size_t>(heavier, kCrowding.size() - 1)];
        });
        clear_tally(position);
        return static_cast<double>(sum) / kCrowdingScale;
    }

    // Lists, in `memory`, the parts of at least `smallest` secrets. The win is a part like any other.
    Split split(const Position& position, const Tiles& spelled, WordId guess, uint32_t smallest, Arena& memory) const {
        Weight clash = 0;
        uint32_t count = 0;
        count_parts(position, spelled, guess, [&](Feedback feedback, Weight weight, uint32_t heavier) {
            clash += heavier > 0 ? weight : 0;
            listed_[count] = feedback;  // kept only when its part has just grown large enough: no branch
            count += heavier + 1 == smallest ? 1 : 0;
        });
        const Weight own = position.has(guess) ? problem_.weights[guess] : 0;
        return {.bound = problem_.bound(position).of(own, clash), .parts = group(position, {listed_, count}, memory)};
    }

  private:
    // About how many guesses, beyond the bound's three, a secret takes that has so many heavier ones in its part. A
    // better curve shows in `solve`'s nodes.
    static constexpr int32_t kCrowdingScale = 1'000'000;
    static constexpr auto kCrowding = [] {
        std::array<int32_t, 512> guesses{};
        for (uint32_t heavier = 2; heavier < guesses.size(); ++heavier) {
            guesses[heavier] = static_cast<int32_t>(kCrowdingScale * (0.05 + 1.1 * heavier / (heavier + 35)));
        }
        return guesses;
    }();

    // Calls `visit(feedback, weight, heavier secrets with that feedback)` for each secret, and leaves the size of each
    // part in the tally.
    template <typename Visit>
    void count_parts(const Position& position, const Tiles& spelled, WordId guess, Visit visit) const {
        const std::span<const Feedback> feedbacks = score(position, spelled, guess);
        for (uint32_t index = 0; index < feedbacks.size(); ++index) {
            visit(feedbacks[index], problem_.weights[position.secrets[index]], tally_[feedbacks[index]]++);
        }
    }

    void clear_tally(const Position& position) const {
        for (const Feedback feedback : std::span(feedbacks_, position.size())) {
            tally_[feedback] = 0;
        }
    }

    // Copies the secrets of the listed parts side by side, and clears the tally.
    std::span<Part> group(const Position& position, std::span<Feedback> listed, Arena& memory) const {
        sort_largest_first(listed);
        const std::span parts(memory.take<Part>(listed.size()), listed.size());
        auto* grouped = memory.take<WordId>(position.size() + 1);
        // From here the tally says where a part's next secret goes. Those of unlisted parts all go to slot 0.
        for (uint32_t index = 0, start = 1; index < listed.size(); ++index) {
            parts[index].position.secrets = {grouped + start, tally_[listed[index]]};
            start += tally_[listed[index]];
        }
        clear_tally(position);
        for (uint32_t index = 0; index < listed.size(); ++index) {
            tally_[listed[index]] = static_cast<uint32_t>(parts[index].position.secrets.data() - grouped);
        }
        for (uint32_t index = 0; index < position.size(); ++index) {
            uint32_t& next = tally_[feedbacks_[index]];
            grouped[next] = position.secrets[index];
            next += next > 0 ? 1 : 0;
        }
        for (uint32_t index = 0; index < listed.size(); ++index) {
            const Position part = problem_.position(parts[index].position.secrets, position.turns.after_guess());
            const Cost least = problem_.bound(part).of(problem_.weights[part.heaviest()], 0);
            parts[index] = {.position = part, .feedback = listed[index], .floor = {.cost = least}};
            tally_[listed[index]] = 0;
        }
        return parts;
    }

    // By insertion, which is quick here: larger parts tend to be listed sooner.
    void sort_largest_first(std::span<Feedback> listed) const {
        for (size_t next = 1; next < listed.size(); ++next) {
            const Feedback feedback = listed[next];
            size_t place = next;
            for (; place > 0 && tally_[listed[place - 1]] < tally_[feedback]; --place) {
                listed[place] = listed[place - 1];
            }
            listed[place] = feedback;
        }
    }

    Problem problem_;
    Feedback* feedbacks_;  // by the secret's index in the position
    Feedback* listed_;     // the feedbacks of the parts to list
    uint32_t* tally_;      // by feedback; all zero between calls
};

}  // namespace lg::wordle
