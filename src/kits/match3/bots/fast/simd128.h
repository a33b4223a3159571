// What the compiler would not find for a register of 128 bits.
#pragma once

typedef uint64_t two_words __attribute__((vector_size(16), may_alias));
typedef uint8_t sixteen_bytes __attribute__((vector_size(16)));

INLINE bool any_bit(two_words set) {
#if defined(__x86_64__)
    return !_mm_testz_si128((__m128i)set, (__m128i)set);
#elif defined(__wasm_simd128__)
    return wasm_v128_any_true((v128_t)set);
#else
    return set[0] | set[1];
#endif
}

// Each place is under 16.
INLINE sixteen_bytes looked_up(sixteen_bytes table, sixteen_bytes places) {
#if defined(__x86_64__)
    return (sixteen_bytes)_mm_shuffle_epi8((__m128i)table, (__m128i)places);
#elif defined(__wasm_simd128__)
    return (sixteen_bytes)wasm_i8x16_swizzle((v128_t)table, (v128_t)places);
#elif defined(__aarch64__)
    return (sixteen_bytes)vqtbl1q_u8((uint8x16_t)table, (uint8x16_t)places);
#else
    for (int i = 0; i < 16; i++) places[i] = table[places[i]];
    return places;
#endif
}

INLINE sixteen_bytes byte_counts_of(sixteen_bytes set) {
#ifdef __wasm_simd128__
    return (sixteen_bytes)wasm_i8x16_popcnt((v128_t)set);
#else
    const sixteen_bytes ones = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
    return looked_up(ones, set & 15) + looked_up(ones, set >> 4);
#endif
}
