// Numbering the shapes of words, so that "these two words show the same for this letter" is one comparison.

#include <array>
#include <cstdint>

#include "hangman/tiles.hpp"
#include "lexiguess.h"

namespace lg::hangman {
namespace {

// Gives out shapes. A shape is built a copy at a time, from left to right: it is a shorter shape and one more place.
class ShapeTable {
  public:
    struct Slot {
        Shape shorter;
        int32_t place;
        Shape shape;  // kMiss while the slot is free
    };

    ShapeTable(Slot* slots, int32_t count) : slots_(slots), mask_(count - 1) {}

    // What a letter's shapes are built on. No word has it.
    static Shape without_places(uint8_t letter) { return 1 + letter; }

    Shape with_place(Shape shorter, int32_t place) {
        const uint64_t hash = (static_cast<uint64_t>(shorter) << 8 | place) * 0x2545F4914F6CDD1D;
        for (uint32_t index = hash >> 32;; ++index) {
            Slot& slot = slots_[index & mask_];
            if (slot.shape == kMiss) {
                slot = {.shorter = shorter, .place = place, .shape = shape_count_++};
            }
            if (slot.shorter == shorter && slot.place == place) {
                return slot.shape;
            }
        }
    }

    // Half of the slots stay free, so that a look-up is short and always ends.
    [[nodiscard]] bool has_room_for(int32_t more) const { return shape_count_ - kTileCodes + more <= mask_ / 2; }
    [[nodiscard]] int32_t shape_count() const { return shape_count_; }

  private:
    Slot* slots_;
    int32_t mask_;
    int32_t shape_count_ = kTileCodes;
};

}  // namespace
}  // namespace lg::hangman

int32_t lg_hangman_number_shapes(lg_hangman_tiles* tiles, int32_t* table, int32_t slots) {
    using namespace lg::hangman;
    ShapeTable shapes(reinterpret_cast<ShapeTable::Slot*>(table), slots);
    std::array<int, kTileCodes> first_copies{};  // by letter; what earlier words left here is checked before use
    for (WordId id = 0; id < tiles->words; ++id) {
        const WordTiles word = tiles_of(*tiles, id);
        if (!shapes.has_room_for(word.length)) {
            return 0;
        }
        for (int place = 0; place < word.length; ++place) {
            const uint8_t letter = word.hidden[place];
            int& first = first_copies[letter];
            if (first < place && word.hidden[first] == letter) {
                word.shapes[first] = shapes.with_place(word.shapes[first], place);
                word.hidden[place] = kNothingHidden;
                word.shapes[place] = kMiss;
            } else {
                first = place;
                word.shapes[place] = shapes.with_place(ShapeTable::without_places(letter), place);
            }
        }
    }
    tiles->shape_count = shapes.shape_count();
    return 1;
}

void lg_hangman_weigh_shapes(const lg_hangman_tiles* tiles, const double* chances, uint8_t* letters, double* totals) {
    using namespace lg::hangman;
    for (WordId id = 0; id < tiles->words; ++id) {
        const WordTiles word = tiles_of(*tiles, id);
        for (int place = 0; place < word.length; ++place) {
            letters[word.shapes[place]] = word.hidden[place];
            totals[word.shapes[place]] += chances[id];
        }
    }
}
