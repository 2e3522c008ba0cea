// Training the spelling model, by one walk over the sorted n-grams to size it and another to fill it.

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

#include "hangman/spelling.hpp"
#include "lexiguess.h"

namespace lg::hangman::spelling {
namespace {

using Grams = std::span<const uint64_t>;

// The symbols seen after one context, each with its count.
class Followers {
  public:
    void add(Symbol symbol) {
        symbols_[size_] = symbol;
        size_ += static_cast<int>(counts_[symbol]++ == 0);
    }

    void clear() {
        for (const Symbol symbol : symbols()) {
            counts_[symbol] = 0;
        }
        size_ = 0;
    }

    [[nodiscard]] std::span<const Symbol> symbols() const { return std::span(symbols_).first(size_); }
    [[nodiscard]] int32_t count(Symbol symbol) const { return counts_[symbol]; }

  private:
    std::array<int32_t, kMostSymbols> counts_{};
    std::array<Symbol, kMostSymbols> symbols_{};
    int size_ = 0;
};

// How many of the first n-grams have the same symbol so many steps back.
uint32_t first_run(Grams grams, int steps) {
    const Symbol symbol = History::of_gram(grams[0]).back(steps);
    const auto differs = [&](uint64_t gram) { return History::of_gram(gram).back(steps) != symbol; };
    return std::ranges::find_if(grams, differs) - grams.begin();
}

// Numbers the contexts and their followers, and hands each context to `visit(index, context, length, followers)`.
template <typename Visit>
class ContextWalk {
  public:
    ContextWalk(lg_spelling_model& model, Visit visit) : model_(model), visit_(visit) {}

    void run(Grams grams) {
        model_.context_count = 1;
        model_.follower_count = 0;
        for (int symbol = kBoundary; symbol < model_.symbol_count; ++symbol) {
            followers_[0].add(symbol);  // once for nothing, so that no symbol is impossible
        }
        walk(grams, 0, kNoSymbol, 0);
    }

  private:
    // `grams` are all those with this context, which has `length` symbols. Its followers are left in `followers_`.
    void walk(Grams grams, int length, Symbol earliest, int32_t index) {
        lg_spelling_context context{};
        context.earliest = earliest;
        Followers& followers = followers_[length];
        if (length == kLongestContext || earliest == kBoundary) {
            for (const uint64_t gram : grams) {
                followers.add(History::follower_of(gram));
            }
        } else {
            walk_longer(grams, length, context);
        }
        context.first_follower = model_.follower_count;
        context.follower_count = followers.symbols().size();
        model_.follower_count += context.follower_count;
        visit_(index, context, length, followers);
    }

    // A context that could be longer matters only where the longer ones were not seen. So, as Kneser and Ney have it,
    // a follower counts once for each longer context that it was seen in, however often.
    void walk_longer(Grams grams, int length, lg_spelling_context& context) {
        std::array<uint32_t, kMostSymbols> sizes;
        for (Grams rest = grams; !rest.empty(); rest = rest.subspan(sizes[context.longer_count++])) {
            sizes[context.longer_count] = first_run(rest, length);
        }
        context.first_longer = model_.context_count;
        model_.context_count += context.longer_count;
        for (int at = 0, count = context.longer_count; at < count; ++at) {
            const Grams run = grams.first(sizes[at]);
            walk(run, length + 1, History::of_gram(run[0]).back(length), context.first_longer + at);
            for (const Symbol symbol : followers_[length + 1].symbols()) {
                followers_[length].add(symbol);
            }
            followers_[length + 1].clear();
            grams = grams.subspan(run.size());
        }
    }

    lg_spelling_model& model_;
    Visit visit_;
    std::array<Followers, kLongestContext + 1> followers_;  // by the length of the contexts being walked
};

// Write the followers' shares, and return what their discounts leave unseen.
float share_out(const Followers& followers, const double* discounts, Symbol* symbols, float* shares) {
    double total = 0;
    for (const Symbol symbol : followers.symbols()) {
        total += followers.count(symbol);
    }
    double unseen = 0;
    for (const Symbol symbol : followers.symbols()) {
        const double discount = discounts[std::min(followers.count(symbol), 3) - 1];
        *symbols++ = symbol;
        *shares++ = static_cast<float>((followers.count(symbol) - discount) / total);
        unseen += discount;
    }
    return static_cast<float>(unseen / total);
}

}  // namespace
}  // namespace lg::hangman::spelling

void lg_spelling_list_grams(const uint8_t* text, int64_t length, uint64_t* grams) {
    lg::hangman::spelling::History history;
    for (int64_t place = 1; place < length; ++place) {
        grams[place - 1] = history.gram(text[place]);
        history = history.then(text[place]);
    }
}

void lg_spelling_count(lg_spelling_model* model, const uint64_t* grams, int64_t count, int64_t* frequencies) {
    using namespace lg::hangman::spelling;
    ContextWalk walk(*model, [=](int32_t, const lg_spelling_context&, int length, const Followers& followers) {
        for (const Symbol symbol : followers.symbols()) {
            ++frequencies[6 * length + std::min(followers.count(symbol), 5)];
        }
    });
    walk.run({grams, grams + count});
}

void lg_spelling_build(lg_spelling_model* model, const uint64_t* grams, int64_t count, const double* discounts) {
    using namespace lg::hangman::spelling;
    ContextWalk walk(*model, [=](int32_t index, lg_spelling_context context, ptrdiff_t length, const Followers& seen) {
        const int32_t first = context.first_follower;
        context.unseen_share = share_out(seen, discounts + 3 * length, model->followers + first, model->shares + first);
        model->contexts[index] = context;
    });
    walk.run({grams, grams + count});
}
