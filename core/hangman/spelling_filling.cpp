// Filling the blanks of a pattern with likely letters.
//
// Fillings grow from the left, a symbol at a time. Whenever they would be too many they are thinned: the heavy ones are
// all kept, and an even sample of the light ones stands for the rest. Nothing is random.

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <span>
#include <utility>

#include "base/arena.hpp"
#include "hangman/spelling.hpp"
#include "lexiguess.h"

namespace lg::hangman::spelling {
namespace {

// The contexts of a history that were seen in training, from the empty one to the longest.
class SeenContexts {
  public:
    SeenContexts(const lg_spelling_model& model, History history) : model_(model) {
        contexts_[0] = model.contexts;
        for (; count_ <= kLongestContext; ++count_) {
            const lg_spelling_context& shorter = *contexts_[count_ - 1];
            const std::span longer(model.contexts + shorter.first_longer, shorter.longer_count);
            const auto found = std::ranges::find(longer, history.back(count_ - 1), &lg_spelling_context::earliest);
            if (found == longer.end()) {
                break;
            }
            contexts_[count_] = &*found;
        }
    }

    // Add to `by_symbol` the chance of each symbol coming next, times `weight`.
    void predict(double weight, double* by_symbol) const {
        for (int length = count_ - 1; length >= 0; --length) {
            const lg_spelling_context& context = *contexts_[length];
            for (int32_t at = context.first_follower; at < context.first_follower + context.follower_count; ++at) {
                by_symbol[model_.followers[at]] += weight * model_.shares[at];
            }
            weight *= context.unseen_share;
        }
    }

  private:
    const lg_spelling_model& model_;
    std::array<const lg_spelling_context*, kLongestContext + 1> contexts_{};
    int count_ = 1;
};

// A weight that lets about `most` through, if all the heavier ones are kept and the lighter ones are merged up to it.
// The first round takes the mean; the second shares out what the heavy ones leave.
double thinning_cutoff(std::span<const double> weights, int most) {
    double cutoff = std::numeric_limits<double>::infinity();
    for (int round = 0; round < 2; ++round) {
        double light = 0;
        int heavy = 0;
        for (const double weight : weights) {
            heavy += static_cast<int>(weight >= cutoff);
            light += weight < cutoff ? weight : 0;
        }
        cutoff = light / std::max(most - heavy, 1);
    }
    return cutoff;
}

class Filler {
  public:
    Filler(const lg_spelling_model& model, const lg_spelling_request& request, Arena& arena)
        : model_(model),
          request_(request),
          fillings_(arena.take<Filling>(uint64_t{1} * (request.length + 1) * request.most)),
          extensions_(arena.take<double>(uint64_t{1} * request.most * model.symbol_count)) {}

    int32_t fill() {
        std::span<Filling> latest(fillings_, 1);
        latest[0] = {.shorter = nullptr, .history = History(), .weight = 1, .symbol = kBoundary};
        for (int place = 0; place < request_.length; ++place) {
            const Symbol shown = request_.pattern[place];
            weigh_extensions(latest);
            latest = shown == kNoSymbol ? extend_by_any(latest) : extend_by(latest, shown);
            request_.place_chances[place] = normalise(latest);
        }
        write_out(latest);
        return static_cast<int32_t>(latest.size());
    }

  private:
    // The start of a word. In memory, the fillings of each length follow those that are one symbol shorter.
    struct Filling {
        const Filling* shorter;  // this one without its last symbol
        History history;
        double weight;
        Symbol symbol;

        [[nodiscard]] Filling then(Symbol next, double new_weight) const {
            return {.shorter = this, .history = history.then(next), .weight = new_weight, .symbol = next};
        }
    };

    // Sampling may keep this many more than it aims at.
    static constexpr int kSpareRows = 2;

    [[nodiscard]] double* extensions_of(size_t filling) const { return extensions_ + filling * model_.symbol_count; }

    void weigh_extensions(std::span<const Filling> latest) const {
        std::fill(extensions_, extensions_of(latest.size()), 0.0);
        for (size_t i = 0; i < latest.size(); ++i) {
            SeenContexts(model_, latest[i].history).predict(latest[i].weight, extensions_of(i));
        }
    }

    [[nodiscard]] std::span<Filling> extend_by(std::span<Filling> latest, Symbol shown) const {
        const std::span longer(latest.data() + latest.size(), latest.size());
        for (size_t i = 0; i < latest.size(); ++i) {
            longer[i] = latest[i].then(shown, extensions_of(i)[shown]);
        }
        return longer;
    }

    [[nodiscard]] std::span<Filling> extend_by_any(std::span<Filling> latest) const {
        for (size_t i = 0; i < latest.size(); ++i) {
            for (int symbol = 0; symbol < model_.symbol_count; ++symbol) {
                extensions_of(i)[symbol] *= request_.allowed[symbol];
            }
        }
        const std::span all(extensions_, extensions_of(latest.size()));
        const int aim = request_.most - kSpareRows;
        return thin(latest, std::cmp_greater(all.size(), aim) ? thinning_cutoff(all, aim) : 0);
    }

    // The light extensions are laid end to end, and the one at each multiple of `cutoff` is kept with that weight.
    [[nodiscard]] std::span<Filling> thin(std::span<Filling> latest, double cutoff) const {
        Filling* longer = latest.data() + latest.size();
        int32_t kept = 0;
        double carried = cutoff / 2;
        for (size_t i = 0; i < latest.size(); ++i) {
            for (int symbol = 0; symbol < model_.symbol_count; ++symbol) {
                const double weight = extensions_of(i)[symbol];
                if (weight <= cutoff) {
                    carried += weight;
                    if (carried <= cutoff) {
                        continue;
                    }
                    carried -= cutoff;
                }
                if (kept < request_.most) {
                    longer[kept++] = latest[i].then(symbol, std::max(weight, cutoff));
                }
            }
        }
        return {longer, longer + kept};
    }

    // Scale the weights to sum to 1, so that a long pattern cannot underflow, and return what they summed to.
    static double normalise(std::span<Filling> fillings) {
        double total = 0;
        for (const Filling& filling : fillings) {
            total += filling.weight;
        }
        for (Filling& filling : fillings) {
            filling.weight /= total;
        }
        return total;
    }

    void write_out(std::span<const Filling> finished) const {
        for (size_t i = 0; i < finished.size(); ++i) {
            request_.chances[i] = finished[i].weight;
            const Filling* filling = &finished[i];
            for (int place = request_.length - 1; place >= 0; --place, filling = filling->shorter) {
                request_.words[i * request_.length + place] = filling->symbol;
            }
        }
    }

    const lg_spelling_model& model_;
    const lg_spelling_request& request_;
    Filling* fillings_;
    double* extensions_;  // by latest filling and symbol: the weight of the one followed by the other
};

}  // namespace
}  // namespace lg::hangman::spelling

int64_t lg_spelling_fill_bytes(const lg_spelling_model* model, const lg_spelling_request* request) {
    lg::Arena arena(nullptr);
    const lg::hangman::spelling::Filler filler(*model, *request, arena);
    return arena.bytes_used();
}

int32_t lg_spelling_fill(const lg_spelling_model* model, const lg_spelling_request* request) {
    lg::Arena arena(request->memory);
    return lg::hangman::spelling::Filler(*model, *request, arena).fill();
}
