/* The primitives of vector_types.h, in AVX2 with F16C. */
#include "x86.h"

#ifdef DTM_X86_KERNELS

#define V(name) dtm_avx2_##name
#define VECTOR_SIZE 32
#define VECTOR_TARGET __attribute__((target("avx2,f16c")))
#include "vector_types.h"

VECTOR_INLINE __m128i V(half)(VEC a, bool second)
{
    return second ? _mm256_extracti128_si256((__m256i)a, 1) : _mm256_castsi256_si128((__m256i)a);
}

VECTOR_INLINE VEC V(join)(__m128i first, __m128i second)
{
    return (VEC)_mm256_inserti128_si256(_mm256_castsi128_si256(first), second, 1);
}

VECTOR_INLINE void V(stream)(uint8_t *out, VEC a)
{
    _mm256_stream_si256((__m256i *)out, (__m256i)a);
}

VECTOR_INLINE VEC V(repeat)(const void *bytes)
{
    return (VEC)_mm256_broadcastsi128_si256(_mm_loadu_si128((const __m128i *)bytes));
}

VECTOR_INLINE VEC V(load_widened_floats)(const uint8_t *in, unsigned from)
{
    return from == 2 ? (VEC)_mm256_cvtph_ps(_mm_loadu_si128((const __m128i *)in))
                     : (VEC)_mm256_cvtps_pd(_mm_loadu_ps((const float *)in));
}

VECTOR_INLINE VEC V(load_widened)(const uint8_t *in, unsigned from, unsigned to, bool is_signed)
{
    int32_t four;
    memcpy(&four, in, sizeof four);
    const __m128i cells = to == 2 * from   ? _mm_loadu_si128((const __m128i *)in)
                          : to == 4 * from ? _mm_loadl_epi64((const __m128i *)in)
                                           : _mm_cvtsi32_si128(four);
#define EXTEND(bits, wide)                                                                         \
    (VEC)(is_signed ? _mm256_cvtepi##bits##_epi##wide(cells)                                       \
                    : _mm256_cvtepu##bits##_epi##wide(cells))
    if (from == 1)
        return to == 2 ? EXTEND(8, 16) : to == 4 ? EXTEND(8, 32) : EXTEND(8, 64);
    return from == 4 ? EXTEND(32, 64) : to == 4 ? EXTEND(16, 32) : EXTEND(16, 64);
#undef EXTEND
}

VECTOR_INLINE void V(store_low_bytes)(uint8_t *out, VEC a, unsigned size)
{
    const __m256i picks = (__m256i)V(splat)(UINT64_C(0x0706050403020100) * size, 8);
    const VEC gathered = (VEC)_mm256_shuffle_epi8((__m256i)a, picks);
    const __m128i first = V(half)(gathered, false), second = V(half)(gathered, true);
    const __m128i bytes = size == 2   ? _mm_unpacklo_epi64(first, second)
                          : size == 4 ? _mm_unpacklo_epi32(first, second)
                                      : _mm_unpacklo_epi16(first, second);
    memcpy(out, &bytes, VECTOR_SIZE / size);
}

VECTOR_INLINE VEC V(load_groups)(const uint8_t *in, const dtm_vector_groups *groups)
{
    return V(join)(_mm_loadu_si128((const __m128i *)in),
                   _mm_loadu_si128((const __m128i *)(in + groups->size)));
}

VECTOR_INLINE void V(store_groups)(uint8_t *out, VEC a, const dtm_vector_groups *groups)
{
    _mm_storeu_si128((__m128i *)out, V(half)(a, false));
    _mm_storeu_si128((__m128i *)(out + groups->size), V(half)(a, true));
}

VECTOR_INLINE bool V(any_of)(VEC a, VEC bits)
{
    return !_mm256_testz_si256((__m256i)a, (__m256i)bits);
}

VECTOR_INLINE bool V(any_above)(VEC a, VEC limit, unsigned size)
{
    const __m256i x = (__m256i)a, y = (__m256i)limit;
    const VEC excess = size == 1   ? (VEC)_mm256_subs_epu8(x, y)
                       : size == 2 ? (VEC)_mm256_subs_epu16(x, y)
                                   : (VEC)_mm256_max_epu32(x, y) ^ limit;
    return V(any_of)(excess, excess);
}

VECTOR_INLINE VEC V(opaque)(VEC a)
{
    __asm__("" : "+x"(a));
    return a;
}

VECTOR_INLINE VEC V(widen)(VEC a, unsigned size, bool second)
{
    const __m128i half = V(half)(a, second);
    return (VEC)(size == 1   ? _mm256_cvtepu8_epi16(half)
                 : size == 2 ? _mm256_cvtepu16_epi32(half)
                             : _mm256_cvtepu32_epi64(half));
}

VECTOR_INLINE VEC V(pack)(VEC a, VEC b) { return (VEC)_mm256_packus_epi16((__m256i)a, (__m256i)b); }

VECTOR_INLINE VEC V(pack_signed)(VEC a, VEC b, unsigned size)
{
    return (VEC)(size == 2 ? _mm256_packs_epi16((__m256i)a, (__m256i)b)
                           : _mm256_packs_epi32((__m256i)a, (__m256i)b));
}

/* Swaps the middle quarters, since packing works on each half alone. */
VECTOR_INLINE VEC V(in_order)(VEC packed)
{
    return (VEC)_mm256_permute4x64_epi64((__m256i)packed, 0xd8);
}

VECTOR_INLINE VEC V(narrow)(VEC a, VEC b, unsigned size, bool high)
{
    if (size == 2)
        return V(in_order)(high ? V(pack)(a >> 8, b >> 8) : V(pack)(a & 0xff, b & 0xff));
    if (size == 8)
        return V(in_order)(high ? (VEC)_mm256_shuffle_ps((__m256)a, (__m256)b, 0xdd)
                                : (VEC)_mm256_shuffle_ps((__m256)a, (__m256)b, 0x88));
    /* A caller that wants both halves shares these two shuffles. */
    const __m256i lows_first = _mm256_setr_epi64x(0x0d0c090805040100, 0x0f0e0b0a07060302,
                                                  0x0d0c090805040100, 0x0f0e0b0a07060302);
    const __m256i first = _mm256_shuffle_epi8((__m256i)a, lows_first),
                  second = _mm256_shuffle_epi8((__m256i)b, lows_first);
    return V(in_order)(
        (VEC)(high ? _mm256_unpackhi_epi64(first, second) : _mm256_unpacklo_epi64(first, second)));
}

VECTOR_INLINE VEC V(minimum)(VEC a, VEC b, unsigned size)
{
    return (VEC)(size == 1   ? _mm256_min_epu8((__m256i)a, (__m256i)b)
                 : size == 2 ? _mm256_min_epu16((__m256i)a, (__m256i)b)
                             : _mm256_min_epu32((__m256i)a, (__m256i)b));
}

VECTOR_INLINE VEC V(maximum)(VEC a, VEC b, unsigned size)
{
    return (VEC)(size == 2 ? _mm256_max_epu16((__m256i)a, (__m256i)b)
                           : _mm256_max_epu32((__m256i)a, (__m256i)b));
}

VECTOR_INLINE VEC V(signed_maximum)(VEC a, VEC b)
{
    return (VEC)_mm256_max_epi16((__m256i)a, (__m256i)b);
}

VECTOR_INLINE VEC V(subtract_to_zero)(VEC a, VEC b)
{
    return (VEC)_mm256_subs_epu16((__m256i)a, (__m256i)b);
}

VECTOR_INLINE VEC V(multiply_rounded)(VEC a, VEC b)
{
    return (VEC)_mm256_mulhrs_epi16((__m256i)a, (__m256i)b);
}

VECTOR_INLINE VEC V(multiply_high)(VEC a, VEC b)
{
    return (VEC)_mm256_mulhi_epu16((__m256i)a, (__m256i)b);
}

VECTOR_INLINE VEC V(shuffle_bytes)(VEC bytes, VEC order)
{
    return (VEC)_mm256_shuffle_epi8((__m256i)bytes, (__m256i)order);
}

/* There is no shift of 16-bit lanes by a count each, so each byte of the result is looked up. */
VECTOR_INLINE VEC V(shift_power)(unsigned exponent, VEC counts)
{
    const V(u64) powers = {0x8040201008040201, 0, 0x8040201008040201, 0};
    const VEC picks =
        (VEC)((V(u8))V(splat)(exponent | (exponent - 8) << 8, 2) - (V(u8))(counts | counts << 8));
    return V(shuffle_bytes)((VEC)powers, picks);
}

VECTOR_INLINE VEC V(look_up)(const uint16_t table[16], VEC indices)
{
    /* The low and the high bytes of the entries are a table each. Adding 0x70 sets the top bit of
     * each index past 15. */
    const VEC entries = V(load)(table), bytes = V(pack)(entries & 0xff, entries >> 8);
    const VEC lows = (VEC)_mm256_permute4x64_epi64((__m256i)bytes, 0x88);
    const VEC highs = (VEC)_mm256_permute4x64_epi64((__m256i)bytes, 0xdd);
    const VEC picks = (VEC)_mm256_adds_epu8((__m256i)indices, (__m256i)V(splat)(0x8070, 2));
    return V(shuffle_bytes)(lows, picks) | V(shuffle_bytes)(highs, picks) << 8;
}

VECTOR_INLINE VEC V(look_up_cells)(const dtm_vector_table *table, VEC indices)
{
    return V(look_up)(table->entries, indices);
}

VECTOR_INLINE VEC V(round)(VEC floats, unsigned size)
{
    return size == 4 ? (VEC)_mm256_round_ps((__m256)floats, _MM_FROUND_NEARBYINT)
                     : (VEC)_mm256_round_pd((__m256d)floats, _MM_FROUND_NEARBYINT);
}

VECTOR_INLINE VEC V(to_integers)(const VEC *floats, unsigned size)
{
    if (size == 4)
        return (VEC)_mm256_cvtps_epi32((__m256)floats[0]);
    return V(join)(_mm256_cvtpd_epi32((__m256d)floats[0]), _mm256_cvtpd_epi32((__m256d)floats[1]));
}

VECTOR_INLINE VEC V(from_integers)(VEC integers)
{
    return (VEC)_mm256_cvtepi32_ps((__m256i)integers);
}

VECTOR_INLINE VEC V(from_bfloats)(VEC bfloats, bool second)
{
    const __m256i zero = _mm256_setzero_si256(), crossed = (__m256i)V(in_order)(bfloats);
    return (VEC)(second ? _mm256_unpackhi_epi16(zero, crossed)
                        : _mm256_unpacklo_epi16(zero, crossed));
}

VECTOR_INLINE VEC V(from_halves)(VEC halves, bool second)
{
    return (VEC)_mm256_cvtph_ps(V(half)(halves, second));
}

VECTOR_INLINE VEC V(to_halves)(VEC a, VEC b)
{
    return V(join)(_mm256_cvtps_ph((__m256)a, _MM_FROUND_CUR_DIRECTION),
                   _mm256_cvtps_ph((__m256)b, _MM_FROUND_CUR_DIRECTION));
}

VECTOR_INLINE VEC V(to_doubles)(VEC singles, bool second)
{
    return (VEC)_mm256_cvtps_pd((__m128)V(half)(singles, second));
}

VECTOR_INLINE VEC V(from_doubles)(VEC a, VEC b)
{
    return V(join)((__m128i)_mm256_cvtpd_ps((__m256d)a), (__m128i)_mm256_cvtpd_ps((__m256d)b));
}

#include "vector_stages.h"
#endif
