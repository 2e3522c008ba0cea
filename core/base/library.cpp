// What the loader asks before it uses a library.

#include <cstdint>

#include "lexiguess.h"

#ifdef __x86_64__
#include <cpuid.h>

namespace {

struct Registers {
    uint32_t a = 0, b = 0, c = 0, d = 0;
};

// All zeros if the processor has no such leaf.
Registers cpuid(uint32_t leaf) {
    Registers found;
    __get_cpuid_count(leaf, 0, &found.a, &found.b, &found.c, &found.d);
    return found;
}

bool has_all(uint32_t flags, uint32_t wanted) { return (flags & wanted) == wanted; }

// The registers that the system saves when it switches threads. Those that it does not save must not be used.
uint32_t saved_registers() {
    Registers found;
    __asm__ volatile("xgetbv" : "=a"(found.a), "=d"(found.d) : "c"(0));
    return found.a;
}

}  // namespace

// The flags are those of x86-64-v3 and x86-64-v4, for which the two faster libraries are built.
int32_t lg_vector_level(void) {
    constexpr uint32_t kAvxRegisters = 0x06;
    constexpr uint32_t kAvx512Registers = 0xE6;
    const uint32_t basic = cpuid(1).c;
    const uint32_t extended = cpuid(7).b;
    const bool avx2 = has_all(basic, bit_OSXSAVE | bit_AVX | bit_FMA | bit_F16C | bit_MOVBE | bit_POPCNT) &&
                      has_all(extended, bit_AVX2 | bit_BMI | bit_BMI2) && has_all(cpuid(0x80000001).c, bit_LZCNT) &&
                      has_all(saved_registers(), kAvxRegisters);
    if (!avx2) {
        return 0;
    }
    const bool avx512 = has_all(extended, bit_AVX512F | bit_AVX512BW | bit_AVX512CD | bit_AVX512DQ | bit_AVX512VL) &&
                        has_all(saved_registers(), kAvx512Registers);
    return avx512 ? 2 : 1;
}
#else
int32_t lg_vector_level(void) { return 0; }
#endif

int32_t lg_interface(void) { return LG_INTERFACE; }
