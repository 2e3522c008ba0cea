// What training the spelling model and filling blanks with it have in common.
//
// The model is character n-grams with modified Kneser-Ney smoothing. The chance of a symbol after a context is its own
// share there, plus the context's unseen share times its chance after the next shorter context.

#pragma once

#include <cstdint>

#include "lexiguess.h"

namespace lg::hangman::spelling {

using Symbol = uint8_t;

constexpr Symbol kNoSymbol = 0;
constexpr Symbol kBoundary = 1;
constexpr int kMostSymbols = 256;
constexpr int kLongestContext = LG_SPELLING_ORDER - 1;

// The symbols before some place, back to the boundary that starts its word, and at most kLongestContext of them.
class History {
  public:
    // At the start of a word.
    History() = default;

    [[nodiscard]] History then(Symbol symbol) const {
        return symbol == kBoundary ? History() : History(uint64_t{symbol} << kLatestShift | bytes_ >> 8);
    }

    // `back(0)` is the latest symbol. Before the boundary there is kNoSymbol.
    [[nodiscard]] Symbol back(int steps) const { return static_cast<Symbol>(bytes_ >> (kLatestShift - 8 * steps)); }

    // An n-gram is a history and the symbol after it. Sorting n-grams brings together all that share a context, of
    // whatever length, because the latest symbol is in the highest byte.
    [[nodiscard]] uint64_t gram(Symbol follower) const { return bytes_ << 8 | follower; }
    static History of_gram(uint64_t gram) { return History(gram >> 8); }
    static Symbol follower_of(uint64_t gram) { return static_cast<Symbol>(gram); }

  private:
    static constexpr int kLatestShift = 8 * (kLongestContext - 1);

    explicit History(uint64_t bytes) : bytes_(bytes) {}

    uint64_t bytes_ = uint64_t{kBoundary} << kLatestShift;
};

}  // namespace lg::hangman::spelling
