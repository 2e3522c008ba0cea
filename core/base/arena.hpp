// Dividing one block of the caller's memory into a search's arrays, so that Python need not know what they are.

#pragma once

#include <algorithm>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <limits>

#if __has_feature(address_sanitizer)
extern "C" void __asan_poison_memory_region(const volatile void* start, size_t size);
extern "C" void __asan_unpoison_memory_region(const volatile void* start, size_t size);
#endif

namespace lg {

// Over no memory it only counts. So one function lays a search out, and also tells the caller how much to allocate.
//
// A copy goes on from where the original stands, and leaves it there. Passed by value, an arena is thus a stack: what a
// function takes from its copy is free again when it returns.
class Arena {
  public:
    static constexpr int64_t kAlignment = 64;  // a cache line, and the widest vector

    // `memory` starts at a multiple of kAlignment, or is null.
    explicit Arena(void* memory = nullptr, int64_t size = std::numeric_limits<int64_t>::max())
        : memory_(static_cast<std::byte*>(memory)), size_(size) {}

    template <typename T>
    T* take(uint64_t count) {
        T* array = memory_ == nullptr ? nullptr : reinterpret_cast<T*>(memory_ + used_);
        const auto size = static_cast<int64_t>(count * sizeof(T));
        used_ += (size + kGap + kAlignment - 1) / kAlignment * kAlignment;
        assert(used_ <= size_);
#if __has_feature(address_sanitizer)  // which cannot know by itself where one array of the block ends
        if (array != nullptr) {
            __asan_unpoison_memory_region(array, size);
            __asan_poison_memory_region(array + count, kGap);
        }
#endif
        return array;
    }

    template <typename T>
    T* take_zeros(uint64_t count) {
        T* array = take<T>(count);
        if (array != nullptr) {
            std::fill_n(array, count, T{});
        }
        return array;
    }

    Arena take_arena(int64_t size) { return Arena(take<std::byte>(size), size); }

    [[nodiscard]] int64_t bytes_used() const { return used_; }
    [[nodiscard]] int64_t bytes_left() const { return size_ - used_; }

  private:
    static constexpr int64_t kGap = __has_feature(address_sanitizer) ? kAlignment : 0;  // after each array

    std::byte* memory_;
    int64_t size_;
    int64_t used_ = 0;
};

}  // namespace lg
