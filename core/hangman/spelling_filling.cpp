// Filling the blanks of a pattern with likely letters.
//
// Fillings grow from the left, a symbol at a time. Whenever they would be too many they are thinned.

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "base/arena.hpp"
#include "hangman/spelling.hpp"
#include "hangman/thinning.hpp"
#include "lexiguess.h"

namespace lg::hangman::spelling {
namespace {

void add_shares(const lg_spelling_model& model, const lg_spelling_context& context, double weight, double* by_symbol) {
    const Symbol* followers = model.followers + context.first_follower;
    const float* shares = model.shares + context.first_follower;
    for (int at = 0, count = context.follower_count; at < count; ++at) {
        by_symbol[followers[at]] += weight * shares[at];
    }
}

// The contexts of a history that were seen in training, from the empty one to the longest.
class SeenContexts {
  public:
    explicit SeenContexts(const lg_spelling_model& model) { contexts_[0] = model.contexts; }

    // Call it for each length in turn. It starts fetching what the next call and `predict` will read.
    void reach_back(const lg_spelling_model& model, History history, int length) {
        if (count_ != length) {
            return;
        }
        const lg_spelling_context& shorter = *contexts_[length - 1];
        const std::span longer(model.contexts + shorter.first_longer, shorter.longer_count);
        const auto found = std::ranges::find(longer, history.back(length - 1), &lg_spelling_context::earliest);
        if (found != longer.end()) {
            contexts_[count_++] = &*found;
            const lg_spelling_context* next = model.contexts + found->first_longer;
            for (int at = 0, count = found->longer_count; at < count; at += kContextsALine) {
                __builtin_prefetch(next + at);
            }
            __builtin_prefetch(model.followers + found->first_follower);
            __builtin_prefetch(model.shares + found->first_follower);
        }
    }

    // Add to `by_symbol` the chance of each symbol coming next, times `weight`. `after_one` has those chances after
    // each context of one symbol or none, which have the most followers.
    void predict(const lg_spelling_model& model, const double* after_one, double weight, double* by_symbol) const {
        for (int length = count_ - 1; length > 1; --length) {
            add_shares(model, *contexts_[length], weight, by_symbol);
            weight *= contexts_[length]->unseen_share;
        }
        const double* chances = after_one + (contexts_[std::min(count_ - 1, 1)] - model.contexts) * model.symbol_count;
        for (int symbol = 0; symbol < model.symbol_count; ++symbol) {
            by_symbol[symbol] += weight * chances[symbol];
        }
    }

  private:
    static constexpr int kContextsALine = Arena::kAlignment / sizeof(lg_spelling_context);

    std::array<const lg_spelling_context*, kLongestContext + 1> contexts_{};
    int count_ = 1;
};

class Filler {
  public:
    Filler(const lg_spelling_model& model, const lg_spelling_request& request, Arena& arena)
        : model_(model),
          request_(request),
          fillings_(arena.take<Filling>(uint64_t{1} * (request.length + 2) * request.most)),
          seen_(arena.take<SeenContexts>(request.most)),
          after_one_(arena.take<double>(uint64_t{1} * (model.symbol_count + 1) * model.symbol_count)),
          extensions_(arena.take<double>(uint64_t{1} * request.most * model.symbol_count)) {}

    int32_t fill() {
        list_chances_after_one();
        std::span<Filling> latest(fillings_, 1);
        latest[0] = {.shorter = nullptr, .history = History(), .weight = 1, .symbol = kBoundary};
        double total = 1;
        for (int place = 0; place <= request_.length; ++place) {
            const Symbol shown = place < request_.length ? request_.pattern[place] : kBoundary;
            weigh_extensions(latest);
            latest = shown == kNoSymbol ? extend_by_any(latest) : extend_by(latest, shown);
            total = std::max(total * normalise(latest), kLeastChance);
        }
        write_out(latest, total);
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

    static constexpr double kLeastChance = 1e-200;  // of a pattern, however long and odd it is

    [[nodiscard]] double* extensions_of(size_t filling) const { return extensions_ + filling * model_.symbol_count; }

    // The contexts of one symbol come right after the empty one.
    void list_chances_after_one() const {
        std::fill_n(after_one_, model_.symbol_count, 0.0);
        add_shares(model_, model_.contexts[0], 1, after_one_);
        for (ptrdiff_t index = 1, last = model_.contexts[0].longer_count; index <= last; ++index) {
            const lg_spelling_context& context = model_.contexts[index];
            double* chances = after_one_ + index * model_.symbol_count;
            std::transform(after_one_, after_one_ + model_.symbol_count, chances,
                           [&](double chance) { return context.unseen_share * chance; });
            add_shares(model_, context, 1, chances);
        }
    }

    void weigh_extensions(std::span<const Filling> latest) const {
        std::fill(extensions_, extensions_of(latest.size()), 0.0);
        std::fill_n(seen_, latest.size(), SeenContexts(model_));
        // The model is far larger than the cache, so the fillings take each step together, and wait for it together.
        for (int length = 1; length <= kLongestContext; ++length) {
            for (size_t i = 0; i < latest.size(); ++i) {
                seen_[i].reach_back(model_, latest[i].history, length);
            }
        }
        for (size_t i = 0; i < latest.size(); ++i) {
            seen_[i].predict(model_, after_one_, latest[i].weight, extensions_of(i));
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
        Thinning thinning(std::span(extensions_, extensions_of(latest.size())), request_.most);
        Filling* longer = latest.data() + latest.size();
        int32_t kept = 0;
        for (size_t i = 0; i < latest.size(); ++i) {
            for (int symbol = 0; symbol < model_.symbol_count; ++symbol) {
                if (const double weight = thinning.next(extensions_of(i)[symbol]); weight > 0 && kept < request_.most) {
                    longer[kept++] = latest[i].then(symbol, weight);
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

    void write_out(std::span<const Filling> finished, double total) const {
        for (size_t i = 0; i < finished.size(); ++i) {
            request_.chances[i] = total * finished[i].weight;
            const Filling* filling = finished[i].shorter;
            for (int place = request_.length - 1; place >= 0; --place, filling = filling->shorter) {
                request_.words[i * request_.length + place] = filling->symbol;
            }
        }
    }

    const lg_spelling_model& model_;
    const lg_spelling_request& request_;
    Filling* fillings_;
    SeenContexts* seen_;  // by latest filling
    double* after_one_;   // by context of one symbol or none, and symbol: the chance of that coming next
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
