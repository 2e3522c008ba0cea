// Filling the blanks of a pattern with words that are made of listed ones: a stem and an ending, a prefix and a stem,
// or two whole words. The stems that fit grow from each end of the pattern, and are thinned whenever they are too many.

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "base/arena.hpp"
#include "hangman/stems.hpp"
#include "hangman/thinning.hpp"
#include "lexiguess.h"

namespace lg::hangman::spelling {
namespace {

class StemFiller {
  public:
    StemFiller(const lg_stems_model& model, const lg_spelling_request& request, Arena& arena)
        : model_(model),
          request_(request),
          length_(request.length),
          most_(request.most),
          most_pairs_(std::max(8 * most_, 3 * kMostEndings)),
          most_parts_(std::max(most_ / 8, 3)),
          stems_(arena.take<Fitting>(uint64_t{1} * most_ * (model.symbol_count + 1))),
          chosen_(arena.take<Fitting>(most_)),
          parts_(arena.take<Fitting>(uint64_t{2} * LG_STEMS_WIDTH * most_parts_)),
          made_(arena.take<Made>(uint64_t{kBatches} * most_ + std::max(most_pairs_, most_parts_ * most_parts_))) {}

    int32_t fill() {
        for (const int direction : {kForward, kBackward}) {
            grow_stems(direction);
        }
        for (int split = std::max(length_ - LG_STEMS_WIDTH + 1, 0); split < std::min(length_, +LG_STEMS_WIDTH);
             ++split) {
            add_compounds(words_[kForward][split], words_[kBackward][length_ - split]);
        }
        const std::span finished = thinned(std::span(made_, made_count_), most_);
        for (size_t i = 0; i < finished.size(); ++i) {
            request_.chances[i] = finished[i].weight;
            write_out(finished[i], request_.words + i * length_);
        }
        return static_cast<int32_t>(finished.size());
    }

  private:
    static constexpr int kForward = 0;
    static constexpr int kBackward = 1;

    // Words are made in a batch for each length of ending, of prefix, and of a compound's first part.
    static constexpr int kBatches = 2 * (kLongestEnding + 1) + LG_STEMS_WIDTH;

    // Thinned stems stand for others, and `weight` counts the words of them all. So thinning spares a stem of many
    // words, which has the most to grow into.
    struct Fitting {
        Stem stem;
        double weight;

        [[nodiscard]] double stems() const { return weight / stem.words(); }
    };

    // A word in two pieces. The stem is read in `direction`, and the rest too, unless it is the far word of a compound.
    struct Made {
        const Symbol* stem;
        const Symbol* rest;
        double weight;
        uint8_t stem_length;
        uint8_t direction;
        bool compound;
    };

    [[nodiscard]] Symbol shown(int direction, int place) const {
        return request_.pattern[direction == kForward ? place : length_ - 1 - place];
    }

    [[nodiscard]] bool fits(Symbol symbol, Symbol shown) const {
        return shown == kNoSymbol ? request_.allowed[symbol] != 0 : symbol == shown;
    }

    void grow_stems(int direction) {
        const Side side(model_.sides[direction]);
        const Stem empty{.first = 0, .end = side.word_count(), .length = 0};
        stems_[0] = {.stem = empty, .weight = static_cast<double>(empty.words())};
        std::span latest(stems_, 1);
        for (int length = 1; length <= std::min(length_, model_.sides[direction].width - 1); ++length) {
            latest = longer_stems(side, latest, shown(direction, length - 1));
            if (length >= kShortestStem) {
                add_endings(direction, latest, length);
                keep_words(direction, latest, length);
            }
        }
    }

    // They take the place of the shorter ones.
    [[nodiscard]] std::span<Fitting> longer_stems(Side side, std::span<Fitting> shorter, Symbol shown) const {
        Fitting* const longer = shorter.data() + shorter.size();
        Fitting* last = longer;
        for (const Fitting& each : shorter) {  // so that the waits for memory overlap
            __builtin_prefetch(side.word(each.stem.first));
            __builtin_prefetch(&side.shared(each.stem.first));
            __builtin_prefetch(&side.first_own(each.stem.first));
        }
        for (const Fitting& each : shorter) {
            const Stem stem = each.stem;
            const double stems = each.stems();
            Symbol symbol = side.word(stem.first)[stem.length];
            for (int32_t first = stem.first; first < stem.end; symbol = side.first_own(first)) {
                const Stem next = side.stem_from(first, stem.length + 1);
                *last = {.stem = next, .weight = stems * next.words()};
                last += static_cast<int>(fits(symbol, shown));
                first = next.end;
            }
        }
        const std::span kept = thinned(std::span(longer, last), most_);
        return {stems_, std::ranges::copy(kept, stems_).out};
    }

    void add_endings(int direction, std::span<const Fitting> stems, int stem_length) {
        const Side side(model_.sides[direction]);
        std::array<uint16_t, kMostEndings> room;
        const std::span endings = fitting_endings(direction, stem_length, room);
        if (endings.empty()) {
            return;
        }
        Made* last = made_ + made_count_;
        Clues clues;
        Scores scores;
        const int most = std::min(most_pairs_ / static_cast<int>(endings.size()), most_);
        const std::span chosen = thinned(std::span(chosen_, std::ranges::copy(stems, chosen_).out), most);
        for (const Fitting& each : chosen) {
            const Stem stem = each.stem;
            const double weight = model_.shares[direction] * each.stems();
            side.find_clues(stem, clues);
            if (clues.endings == 0) {
                continue;
            }
            side.score(clues, endings.front(), endings.back() + 1, scores);
            for (const int id : request_.unlisted ? clues.taken() : clues.taken().first(0)) {
                scores[id] = kRuledOut;
            }
            for (const int id : endings) {
                const float odds = odds_of(scores[id]);
                *last++ = {.stem = side.word(stem.first),
                           .rest = side.ending(id),
                           .weight = weight * (odds / (1 + odds / kMostOdds)),
                           .stem_length = static_cast<uint8_t>(stem_length),
                           .direction = static_cast<uint8_t>(direction),
                           .compound = false};
            }
        }
        keep_made(last);
    }

    [[nodiscard]] std::span<uint16_t> fitting_endings(int direction, int stem_length, std::span<uint16_t> room) const {
        const Side side(model_.sides[direction]);
        const int length = length_ - stem_length;
        if (length > kLongestEnding) {
            return {};
        }
        size_t count = 0;
        for (int id = side.first_ending(length), end = side.first_ending(length + 1); id < end; ++id) {
            int place = 0;
            while (place < length && fits(side.ending(id)[place], shown(direction, stem_length + place))) {
                ++place;
            }
            room[count] = id;
            count += static_cast<int>(place == length);
        }
        return room.first(count);
    }

    // The stems that are words may be parts of compounds.
    void keep_words(int direction, std::span<const Fitting> stems, int length) {
        const Side side(model_.sides[direction]);
        Fitting* last = chosen_;
        for (const Fitting& each : stems) {
            if (side.is_word(each.stem)) {
                *last++ = {.stem = each.stem, .weight = each.stems() * side.joining_weight(each.stem)};
            }
        }
        Fitting* const kept = parts_ + static_cast<ptrdiff_t>(direction * LG_STEMS_WIDTH + length) * most_parts_;
        words_[direction][length] = {kept, std::ranges::copy(thinned(std::span(chosen_, last), most_parts_), kept).out};
    }

    void add_compounds(std::span<const Fitting> starts, std::span<const Fitting> ends) {
        Made* last = made_ + made_count_;
        for (const Fitting& start : starts) {
            for (const Fitting& end : ends) {
                *last++ = {.stem = Side(model_.sides[kForward]).word(start.stem.first),
                           .rest = Side(model_.sides[kBackward]).word(end.stem.first),
                           .weight = model_.shares[2] * start.weight * end.weight,
                           .stem_length = static_cast<uint8_t>(start.stem.length),
                           .direction = kForward,
                           .compound = true};
            }
        }
        keep_made(last);
    }

    // Thin those that were just written, up to `last`.
    void keep_made(Made* last) { made_count_ += thinned(std::span(made_ + made_count_, last), most_).size(); }

    void write_out(const Made& made, Symbol* word) const {
        Symbol* rest = std::copy_n(made.stem, made.stem_length, word);
        std::copy_n(made.rest, length_ - made.stem_length, rest);
        if (made.compound) {
            std::reverse(rest, word + length_);
        } else if (made.direction == kBackward) {
            std::reverse(word, word + length_);
        }
    }

    // A word that seems sure to exist, and yet is not listed, is as often a fault of the model as a gap in the list.
    static constexpr float kMostOdds = 2;
    static constexpr float kRuledOut = -40;

    const lg_stems_model& model_;
    const lg_spelling_request& request_;
    int length_;
    int most_;         // stems of one length, and fillings
    int most_pairs_;   // of a stem of one length and an ending
    int most_parts_;   // words of one length, at one end of a compound
    Fitting* stems_;   // the latest, and after them the longer ones that they grow into
    Fitting* chosen_;  // some of the latest, to be thinned again
    Fitting* parts_;   // what `words_` points into
    Made* made_;
    size_t made_count_ = 0;
    std::array<std::array<std::span<Fitting>, LG_STEMS_WIDTH>, 2> words_{};  // by direction and length
};

}  // namespace
}  // namespace lg::hangman::spelling

int64_t lg_stems_fill_bytes(const lg_stems_model* model, const lg_spelling_request* request) {
    lg::Arena arena(nullptr);
    const lg::hangman::spelling::StemFiller filler(*model, *request, arena);
    return arena.bytes_used();
}

int32_t lg_stems_fill(const lg_stems_model* model, const lg_spelling_request* request) {
    lg::Arena arena(request->memory);
    return lg::hangman::spelling::StemFiller(*model, *request, arena).fill();
}
