// Dividing one block of the caller's memory into a search's arrays, so that Python need not know what they are.

#pragma once

#include <cstddef>
#include <cstdint>

namespace lg {

// Over no memory it only counts. So one function lays a search out, and also tells the caller how much to allocate.
class Arena {
  public:
    static constexpr uint64_t kAlignment = 64;  // a cache line, and the widest vector

    // `memory` starts at a multiple of kAlignment, or is null.
    explicit Arena(void* memory) : memory_(static_cast<std::byte*>(memory)) {}

    template <typename T>
    T* take(uint64_t count) {
        T* array = memory_ == nullptr ? nullptr : reinterpret_cast<T*>(memory_ + used_);
        used_ += (count * sizeof(T) + kAlignment - 1) / kAlignment * kAlignment;
        return array;
    }

    [[nodiscard]] int64_t bytes_used() const { return static_cast<int64_t>(used_); }

  private:
    std::byte* memory_;
    uint64_t used_ = 0;
};

}  // namespace lg
