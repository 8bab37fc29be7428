/* The primitives of vector_types.h, in AVX-512. */
#include "x86.h"

#ifdef DTM_X86_KERNELS

#define V(name) dtm_avx512_##name
#define VECTOR_SIZE 64
#define VECTOR_TARGET __attribute__((target("avx512f,avx512bw,avx512dq,avx512vl")))
#include "vector_types.h"

VECTOR_INLINE VEC V(lane_numbers)(void)
{
    const VEC numbers = {0,  1,  2,  3,  4,  5,  6,  7,  8,  9,  10, 11, 12, 13, 14, 15,
                         16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31};
    return numbers;
}

VECTOR_INLINE __m256i V(half)(VEC a, bool second)
{
    return second ? _mm512_extracti64x4_epi64((__m512i)a, 1) : _mm512_castsi512_si256((__m512i)a);
}

VECTOR_INLINE VEC V(join)(__m256i first, __m256i second)
{
    return (VEC)_mm512_inserti64x4(_mm512_castsi256_si512(first), second, 1);
}

VECTOR_INLINE void V(stream)(uint8_t *out, VEC a)
{
    _mm512_stream_si512((__m512i *)out, (__m512i)a);
}

VECTOR_INLINE VEC V(repeat)(const void *bytes)
{
    return (VEC)_mm512_broadcast_i32x4(_mm_loadu_si128((const __m128i *)bytes));
}

VECTOR_INLINE VEC V(load_widened_floats)(const uint8_t *in, unsigned from)
{
    return from == 2 ? (VEC)_mm512_cvtph_ps(_mm256_loadu_si256((const __m256i *)in))
                     : (VEC)_mm512_cvtps_pd(_mm256_loadu_ps((const float *)in));
}

VECTOR_INLINE VEC V(load_widened)(const uint8_t *in, unsigned from, unsigned to, bool is_signed)
{
    const __m128i *quarter = (const __m128i *)in;
    const __m256i *half = (const __m256i *)in;
#define EXTEND(bits, wide, cells)                                                                  \
    (VEC)(is_signed ? _mm512_cvtepi##bits##_epi##wide(cells)                                       \
                    : _mm512_cvtepu##bits##_epi##wide(cells))
    if (from == 1)
        return to == 2   ? EXTEND(8, 16, _mm256_loadu_si256(half))
               : to == 4 ? EXTEND(8, 32, _mm_loadu_si128(quarter))
                         : EXTEND(8, 64, _mm_loadl_epi64(quarter));
    if (from == 2)
        return to == 4 ? EXTEND(16, 32, _mm256_loadu_si256(half))
                       : EXTEND(16, 64, _mm_loadu_si128(quarter));
    return EXTEND(32, 64, _mm256_loadu_si256(half));
#undef EXTEND
}

VECTOR_INLINE void V(store_low_bytes)(uint8_t *out, VEC a, unsigned size)
{
    if (size == 2)
        _mm256_storeu_si256((__m256i *)out, _mm512_cvtepi16_epi8((__m512i)a));
    else if (size == 4)
        _mm_storeu_si128((__m128i *)out, _mm512_cvtepi32_epi8((__m512i)a));
    else
        _mm_storel_epi64((__m128i *)out, _mm512_cvtepi64_epi8((__m512i)a));
}

VECTOR_INLINE VEC V(load_groups)(const uint8_t *in, const dtm_vector_groups *groups)
{
    return (VEC)_mm512_permutexvar_epi16((__m512i)V(load)(groups->spread),
                                         _mm512_maskz_loadu_epi16(groups->used, in));
}

VECTOR_INLINE void V(store_groups)(uint8_t *out, VEC a, const dtm_vector_groups *groups)
{
    _mm512_mask_storeu_epi16(out, groups->used,
                             _mm512_permutexvar_epi16((__m512i)V(load)(groups->close), (__m512i)a));
}

VECTOR_INLINE bool V(any_of)(VEC a, VEC bits)
{
    return _mm512_test_epi32_mask((__m512i)a, (__m512i)bits) != 0;
}

VECTOR_INLINE bool V(any_above)(VEC a, VEC limit, unsigned size)
{
    return size == 1   ? _mm512_cmpgt_epu8_mask((__m512i)a, (__m512i)limit) != 0
           : size == 2 ? _mm512_cmpgt_epu16_mask((__m512i)a, (__m512i)limit) != 0
                       : _mm512_cmpgt_epu32_mask((__m512i)a, (__m512i)limit) != 0;
}

VECTOR_INLINE VEC V(opaque)(VEC a)
{
    __asm__("" : "+v"(a));
    return a;
}

VECTOR_INLINE VEC V(widen)(VEC a, unsigned size, bool second)
{
    const __m256i half = V(half)(a, second);
    return (VEC)(size == 1   ? _mm512_cvtepu8_epi16(half)
                 : size == 2 ? _mm512_cvtepu16_epi32(half)
                             : _mm512_cvtepu32_epi64(half));
}

VECTOR_INLINE VEC V(pack)(VEC a, VEC b) { return (VEC)_mm512_packus_epi16((__m512i)a, (__m512i)b); }

VECTOR_INLINE VEC V(pack_signed)(VEC a, VEC b, unsigned size)
{
    return (VEC)(size == 2 ? _mm512_packs_epi16((__m512i)a, (__m512i)b)
                           : _mm512_packs_epi32((__m512i)a, (__m512i)b));
}

VECTOR_INLINE VEC V(in_order)(VEC packed)
{
    return (VEC)_mm512_permutexvar_epi64(_mm512_setr_epi64(0, 2, 4, 6, 1, 3, 5, 7),
                                         (__m512i)packed);
}

VECTOR_INLINE VEC V(narrow)(VEC a, VEC b, unsigned size, bool high)
{
    const V(u32) even = {0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30};
    if (size == 2)
        return V(in_order)(high ? V(pack)(a >> 8, b >> 8) : V(pack)(a & 0xff, b & 0xff));
    if (size == 4)
        return (VEC)_mm512_permutex2var_epi16(
            (__m512i)a, (__m512i)(V(lane_numbers)() * 2 + V(splat)(high, 2)), (__m512i)b);
    return (VEC)_mm512_permutex2var_epi32((__m512i)a, (__m512i)(even + (uint32_t)high), (__m512i)b);
}

VECTOR_INLINE VEC V(minimum)(VEC a, VEC b, unsigned size)
{
    return (VEC)(size == 1   ? _mm512_min_epu8((__m512i)a, (__m512i)b)
                 : size == 2 ? _mm512_min_epu16((__m512i)a, (__m512i)b)
                             : _mm512_min_epu32((__m512i)a, (__m512i)b));
}

VECTOR_INLINE VEC V(maximum)(VEC a, VEC b, unsigned size)
{
    return (VEC)(size == 2 ? _mm512_max_epu16((__m512i)a, (__m512i)b)
                           : _mm512_max_epu32((__m512i)a, (__m512i)b));
}

VECTOR_INLINE VEC V(signed_maximum)(VEC a, VEC b)
{
    return (VEC)_mm512_max_epi16((__m512i)a, (__m512i)b);
}

VECTOR_INLINE VEC V(subtract_to_zero)(VEC a, VEC b)
{
    return (VEC)_mm512_subs_epu16((__m512i)a, (__m512i)b);
}

VECTOR_INLINE VEC V(multiply_rounded)(VEC a, VEC b)
{
    return (VEC)_mm512_mulhrs_epi16((__m512i)a, (__m512i)b);
}

VECTOR_INLINE VEC V(multiply_high)(VEC a, VEC b)
{
    return (VEC)_mm512_mulhi_epu16((__m512i)a, (__m512i)b);
}

VECTOR_INLINE VEC V(shift_power)(unsigned exponent, VEC counts)
{
    return (VEC)_mm512_srlv_epi16((__m512i)V(splat)(1u << exponent, 2), (__m512i)counts);
}

VECTOR_INLINE VEC V(look_up)(const uint16_t table[16], VEC indices)
{
    const VEC entries = V(join)(_mm256_loadu_si256((const __m256i *)table), _mm256_setzero_si256());
    return (VEC)_mm512_permutexvar_epi16((__m512i)V(minimum)(indices, V(splat)(16, 2), 2),
                                         (__m512i)entries);
}

/* By the low 6 bits of each index. */
VECTOR_INLINE __m512i V(look_up_64)(const uint16_t *entries, VEC indices)
{
    return _mm512_permutex2var_epi16((__m512i)V(load)(entries), (__m512i)indices,
                                     (__m512i)V(load)(entries + 32));
}

VECTOR_INLINE VEC V(look_up_cells)(const dtm_vector_table *table, VEC indices)
{
    const __m512i first = V(look_up_64)(table->entries, indices);
    if (table->count <= 64)
        return (VEC)first;
    const __mmask32 bit_6 = _mm512_test_epi16_mask((__m512i)indices, (__m512i)V(splat)(64, 2));
    const __mmask32 bit_7 = _mm512_test_epi16_mask((__m512i)indices, (__m512i)V(splat)(128, 2));
    return (VEC)_mm512_mask_blend_epi16(
        bit_7, _mm512_mask_blend_epi16(bit_6, first, V(look_up_64)(table->entries + 64, indices)),
        _mm512_mask_blend_epi16(bit_6, V(look_up_64)(table->entries + 128, indices),
                                V(look_up_64)(table->entries + 192, indices)));
}

VECTOR_INLINE VEC V(shuffle_bytes)(VEC bytes, VEC order)
{
    return (VEC)_mm512_shuffle_epi8((__m512i)bytes, (__m512i)order);
}

VECTOR_INLINE VEC V(round)(VEC floats, unsigned size)
{
    /* Without optimisation, GCC's own macros for these convert a mask's sign. */
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wsign-conversion"
    return size == 4 ? (VEC)_mm512_roundscale_ps((__m512)floats, _MM_FROUND_NEARBYINT)
                     : (VEC)_mm512_roundscale_pd((__m512d)floats, _MM_FROUND_NEARBYINT);
#pragma GCC diagnostic pop
}

VECTOR_INLINE VEC V(to_integers)(const VEC *floats, unsigned size)
{
    if (size == 4)
        return (VEC)_mm512_cvtps_epi32((__m512)floats[0]);
    return V(join)(_mm512_cvtpd_epi32((__m512d)floats[0]), _mm512_cvtpd_epi32((__m512d)floats[1]));
}

VECTOR_INLINE VEC V(from_integers)(VEC integers)
{
    return (VEC)_mm512_cvtepi32_ps((__m512i)integers);
}

VECTOR_INLINE VEC V(from_bfloats)(VEC bfloats, bool second)
{
    const VEC lanes = V(lane_numbers)() / 2 + V(splat)(second ? 16 : 0, 2);
    return (VEC)_mm512_maskz_permutexvar_epi16(0xaaaaaaaa, (__m512i)lanes, (__m512i)bfloats);
}

VECTOR_INLINE VEC V(from_halves)(VEC halves, bool second)
{
    return (VEC)_mm512_cvtph_ps(V(half)(halves, second));
}

VECTOR_INLINE VEC V(to_halves)(VEC a, VEC b)
{
    return V(join)(_mm512_maskz_cvtps_ph(0xffff, (__m512)a, _MM_FROUND_CUR_DIRECTION),
                   _mm512_maskz_cvtps_ph(0xffff, (__m512)b, _MM_FROUND_CUR_DIRECTION));
}

VECTOR_INLINE VEC V(to_doubles)(VEC singles, bool second)
{
    return (VEC)_mm512_cvtps_pd((__m256)V(half)(singles, second));
}

VECTOR_INLINE VEC V(from_doubles)(VEC a, VEC b)
{
    return V(join)((__m256i)_mm512_cvtpd_ps((__m512d)a), (__m256i)_mm512_cvtpd_ps((__m512d)b));
}

#include "vector_stages.h"
#endif
