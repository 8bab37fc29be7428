/* The primitives of vector_loops.h, in AVX-512. */
#include "x86.h"

#ifdef DTM_X86_KERNELS

#define V(name) dtm_avx512_##name
#define VECTOR_TARGET __attribute__((target("avx512f,avx512bw,avx512vl,popcnt")))

typedef uint16_t V(words) __attribute__((vector_size(64)));
typedef uint32_t V(pairs) __attribute__((vector_size(64)));
typedef __mmask32 V(mask);

VECTOR_INLINE V(words) V(lane_numbers)(void)
{
    const V(words) numbers = {0,  1,  2,  3,  4,  5,  6,  7,  8,  9,  10, 11, 12, 13, 14, 15,
                              16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31};
    return numbers;
}

/* Lanes 0 to 31 are those of `a`, and 32 to 63 those of `b`. */
VECTOR_INLINE V(words) V(pick)(V(words) a, V(words) b, V(words) lanes)
{
    return (V(words))_mm512_permutex2var_epi16((__m512i)a, (__m512i)lanes, (__m512i)b);
}

VECTOR_INLINE V(words) V(splat)(uint16_t value)
{
    return (V(words))_mm512_set1_epi16((short)value);
}

VECTOR_INLINE V(words) V(load)(const uint8_t *in) { return (V(words))_mm512_loadu_si512(in); }

VECTOR_INLINE void V(store)(uint8_t *out, V(words) words, bool streams)
{
    if (DTM_SELDOM(streams))
        _mm512_stream_si512((__m512i *)out, (__m512i)words);
    else
        _mm512_storeu_si512(out, (__m512i)words);
}

VECTOR_INLINE V(words) V(widen_words)(const uint8_t *in)
{
    return (V(words))_mm512_cvtepu8_epi16(_mm256_loadu_si256((const __m256i *)in));
}

VECTOR_INLINE V(pairs) V(widen_pairs)(const uint8_t *in)
{
    return (V(pairs))_mm512_cvtepu8_epi32(_mm_loadu_si128((const __m128i *)in));
}

VECTOR_INLINE void V(narrow_words)(uint8_t *out, V(words) words, bool streams)
{
    dtm_x86_store32(out, _mm512_cvtepi16_epi8((__m512i)words), streams);
}

VECTOR_INLINE V(words) V(pack)(V(words) a, V(words) b)
{
    return (V(words))_mm512_packus_epi16((__m512i)a, (__m512i)b);
}

VECTOR_INLINE V(words) V(pack_signed)(V(words) a, V(words) b)
{
    return (V(words))_mm512_packs_epi16((__m512i)a, (__m512i)b);
}

VECTOR_INLINE V(words) V(in_order)(V(words) packed)
{
    return (V(words))_mm512_permutexvar_epi64(_mm512_setr_epi64(0, 2, 4, 6, 1, 3, 5, 7),
                                              (__m512i)packed);
}

VECTOR_INLINE bool V(any_byte_above)(V(words) bytes, uint8_t limit)
{
    return _mm512_cmpgt_epu8_mask((__m512i)bytes, _mm512_set1_epi8((char)limit)) != 0;
}

VECTOR_INLINE V(mask) V(equal)(V(words) a, V(words) b)
{
    return _mm512_cmpeq_epi16_mask((__m512i)a, (__m512i)b);
}

VECTOR_INLINE V(mask) V(above)(V(words) a, V(words) b)
{
    return _mm512_cmpgt_epu16_mask((__m512i)a, (__m512i)b);
}

VECTOR_INLINE bool V(any)(V(mask) mask) { return mask != 0; }

VECTOR_INLINE unsigned V(count)(V(mask) mask) { return (unsigned)__builtin_popcount(mask); }

VECTOR_INLINE V(words) V(choose)(V(mask) mask, V(words) yes, V(words) no)
{
    return (V(words))_mm512_mask_mov_epi16((__m512i)no, mask, (__m512i)yes);
}

VECTOR_INLINE V(words) V(add_where)(V(mask) mask, V(words) words, uint16_t addend)
{
    return (V(words))_mm512_mask_add_epi16((__m512i)words, mask, (__m512i)words,
                                           (__m512i)V(splat)(addend));
}

VECTOR_INLINE V(words) V(signed_min)(V(words) a, V(words) b)
{
    return (V(words))_mm512_min_epi16((__m512i)a, (__m512i)b);
}

VECTOR_INLINE V(words) V(mask_and_set)(V(words) words, uint16_t kept, uint16_t set)
{
    return (V(words))_mm512_ternarylogic_epi32((__m512i)words, (__m512i)V(splat)(kept),
                                               (__m512i)V(splat)(set), 0xea);
}

VECTOR_INLINE V(words) V(signed_max)(V(words) a, V(words) b)
{
    return (V(words))_mm512_max_epi16((__m512i)a, (__m512i)b);
}

VECTOR_INLINE V(words) V(subtract_to_zero)(V(words) a, V(words) b)
{
    return (V(words))_mm512_subs_epu16((__m512i)a, (__m512i)b);
}

VECTOR_INLINE V(words) V(multiply_fractions)(V(words) a, V(words) b)
{
    return (V(words))_mm512_mulhrs_epi16((__m512i)a, (__m512i)b);
}

VECTOR_INLINE V(words) V(shift_each)(V(words) words, V(words) counts)
{
    return (V(words))_mm512_srlv_epi16((__m512i)words, (__m512i)counts);
}

VECTOR_INLINE V(words) V(look_up)(const uint16_t table[16], V(words) indices)
{
    const __m256i entries = _mm256_loadu_si256((const __m256i *)table);
    return (V(words))_mm512_permutexvar_epi16((__m512i)indices, _mm512_broadcast_i64x4(entries));
}

VECTOR_INLINE V(words) V(shuffle_bytes)(V(words) bytes, V(words) order)
{
    return (V(words))_mm512_shuffle_epi8((__m512i)bytes, (__m512i)order);
}

VECTOR_INLINE void V(split)(V(words) *first, V(words) *second)
{
    const V(words) a = *first, b = *second;
    *first = V(pick)(a, b, V(lane_numbers)() * 2 + 1);
    *second = V(pick)(a, b, V(lane_numbers)() * 2);
}

VECTOR_INLINE void V(join)(V(words) *first, V(words) *second)
{
    const V(words) high = *first, low = *second;
    const V(words) woven = V(lane_numbers)() / 2 + V(lane_numbers)() % 2 * 32;
    *first = V(pick)(low, high, woven);
    *second = V(pick)(low, high, woven + 16);
}

VECTOR_INLINE void V(from_halves)(V(words) halves, V(words) *first, V(words) *second)
{
    *first = (V(words))_mm512_cvtph_ps(_mm512_castsi512_si256((__m512i)halves));
    *second = (V(words))_mm512_cvtph_ps(_mm512_extracti64x4_epi64((__m512i)halves, 1));
}

VECTOR_INLINE V(words) V(to_halves)(V(words) first, V(words) second)
{
    const __m256i low = _mm512_maskz_cvtps_ph(0xffff, (__m512)first, _MM_FROUND_TO_NEAREST_INT);
    const __m256i high = _mm512_maskz_cvtps_ph(0xffff, (__m512)second, _MM_FROUND_TO_NEAREST_INT);
    return (V(words))_mm512_inserti64x4(_mm512_castsi256_si512(low), high, 1);
}

#include "vector_loops.h"
#endif
