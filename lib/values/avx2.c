/* The primitives of vector_loops.h, in AVX2 with F16C. */
#include "x86.h"

#ifdef DTM_X86_KERNELS

#define V(name) dtm_avx2_##name
#define VECTOR_TARGET __attribute__((target("avx2,f16c,popcnt")))

typedef uint16_t V(words) __attribute__((vector_size(32)));
typedef uint32_t V(pairs) __attribute__((vector_size(32)));
typedef V(words) V(mask);

VECTOR_INLINE __m128i V(lower)(V(words) words) { return _mm256_castsi256_si128((__m256i)words); }

VECTOR_INLINE __m128i V(upper)(V(words) words)
{
    return _mm256_extracti128_si256((__m256i)words, 1);
}

/* Swaps the middle quarters, since unpacking works on each half alone. */
VECTOR_INLINE __m256i V(cross)(__m256i quarters)
{
    return _mm256_permute4x64_epi64(quarters, 0xd8);
}

VECTOR_INLINE V(words) V(splat)(uint16_t value)
{
    return (V(words))_mm256_set1_epi16((short)value);
}

VECTOR_INLINE V(words) V(load)(const uint8_t *in)
{
    return (V(words))_mm256_loadu_si256((const __m256i *)in);
}

VECTOR_INLINE void V(store)(uint8_t *out, V(words) words, bool streams)
{
    dtm_x86_store32(out, (__m256i)words, streams);
}

VECTOR_INLINE V(words) V(widen_words)(const uint8_t *in)
{
    return (V(words))_mm256_cvtepu8_epi16(_mm_loadu_si128((const __m128i *)in));
}

VECTOR_INLINE V(pairs) V(widen_pairs)(const uint8_t *in)
{
    return (V(pairs))_mm256_cvtepu8_epi32(_mm_loadl_epi64((const __m128i *)in));
}

VECTOR_INLINE void V(narrow_words)(uint8_t *out, V(words) words, bool streams)
{
    const __m128i bytes = _mm_packus_epi16(V(lower)(words & 0xff), V(upper)(words & 0xff));
    if (DTM_SELDOM(streams))
        _mm_stream_si128((__m128i *)out, bytes);
    else
        _mm_storeu_si128((__m128i *)out, bytes);
}

VECTOR_INLINE V(words) V(pack)(V(words) a, V(words) b)
{
    return (V(words))_mm256_packus_epi16((__m256i)a, (__m256i)b);
}

VECTOR_INLINE V(words) V(pack_signed)(V(words) a, V(words) b)
{
    return (V(words))_mm256_packs_epi16((__m256i)a, (__m256i)b);
}

VECTOR_INLINE V(words) V(in_order)(V(words) packed) { return (V(words))V(cross)((__m256i)packed); }

VECTOR_INLINE bool V(any_byte_above)(V(words) bytes, uint8_t limit)
{
    const __m256i excess = _mm256_subs_epu8((__m256i)bytes, _mm256_set1_epi8((char)limit));
    return !_mm256_testz_si256(excess, excess);
}

VECTOR_INLINE V(mask) V(equal)(V(words) a, V(words) b) { return (V(mask))(a == b); }

VECTOR_INLINE V(mask) V(above)(V(words) a, V(words) b) { return (V(mask))(a > b); }

VECTOR_INLINE bool V(any)(V(mask) mask) { return _mm256_movemask_epi8((__m256i)mask) != 0; }

VECTOR_INLINE unsigned V(count)(V(mask) mask)
{
    return (unsigned)__builtin_popcount((unsigned)_mm256_movemask_epi8((__m256i)mask)) / 2;
}

VECTOR_INLINE V(words) V(choose)(V(mask) mask, V(words) yes, V(words) no)
{
    return (V(words))_mm256_blendv_epi8((__m256i)no, (__m256i)yes, (__m256i)mask);
}

VECTOR_INLINE V(words) V(add_where)(V(mask) mask, V(words) words, uint16_t addend)
{
    return words - mask * addend;
}

VECTOR_INLINE V(words) V(signed_min)(V(words) a, V(words) b)
{
    return (V(words))_mm256_min_epi16((__m256i)a, (__m256i)b);
}

VECTOR_INLINE V(words) V(mask_and_set)(V(words) words, uint16_t kept, uint16_t set)
{
    return (words & kept) | set;
}

VECTOR_INLINE V(words) V(signed_max)(V(words) a, V(words) b)
{
    return (V(words))_mm256_max_epi16((__m256i)a, (__m256i)b);
}

VECTOR_INLINE V(words) V(subtract_to_zero)(V(words) a, V(words) b)
{
    return (V(words))_mm256_subs_epu16((__m256i)a, (__m256i)b);
}

VECTOR_INLINE V(words) V(multiply_fractions)(V(words) a, V(words) b)
{
    return (V(words))_mm256_mulhrs_epi16((__m256i)a, (__m256i)b);
}

VECTOR_INLINE V(words) V(shift_each)(V(words) words, V(words) counts)
{
    const __m256i even = _mm256_srlv_epi32((__m256i)((V(pairs))words & 0xffff),
                                           (__m256i)((V(pairs))counts & 0xffff));
    const __m256i odd = _mm256_srlv_epi32((__m256i)words, (__m256i)((V(pairs))counts >> 16));
    return (V(words))_mm256_blend_epi16(even, odd, 0xaa);
}

VECTOR_INLINE V(words) V(shuffle_bytes)(V(words) bytes, V(words) order)
{
    return (V(words))_mm256_shuffle_epi8((__m256i)bytes, (__m256i)order);
}

VECTOR_INLINE V(words) V(look_up)(const uint16_t table[16], V(words) indices)
{
    /* The low and the high bytes of the entries are a table each. Index 0x80 gives 0. */
    const V(words) entries = V(load)((const uint8_t *)table);
    const __m256i bytes = _mm256_packus_epi16((__m256i)(entries & 0xff), (__m256i)(entries >> 8));
    const V(words) lows = (V(words))_mm256_permute4x64_epi64(bytes, 0x88);
    const V(words) highs = (V(words))_mm256_permute4x64_epi64(bytes, 0xdd);
    return V(shuffle_bytes)(lows, indices | 0x8000) | V(shuffle_bytes)(highs, indices) << 8;
}

VECTOR_INLINE void V(split)(V(words) *first, V(words) *second)
{
    const V(words) halves_apart = {0x0100, 0x0504, 0x0908, 0x0d0c, 0x0302, 0x0706, 0x0b0a, 0x0f0e,
                                   0x0100, 0x0504, 0x0908, 0x0d0c, 0x0302, 0x0706, 0x0b0a, 0x0f0e};
    const __m256i a = (__m256i)V(shuffle_bytes)(*first, halves_apart);
    const __m256i b = (__m256i)V(shuffle_bytes)(*second, halves_apart);
    *first = (V(words))V(cross)(_mm256_unpackhi_epi64(a, b));
    *second = (V(words))V(cross)(_mm256_unpacklo_epi64(a, b));
}

VECTOR_INLINE void V(join)(V(words) *first, V(words) *second)
{
    const __m256i high = V(cross)((__m256i)*first), low = V(cross)((__m256i)*second);
    *first = (V(words))_mm256_unpacklo_epi16(low, high);
    *second = (V(words))_mm256_unpackhi_epi16(low, high);
}

VECTOR_INLINE void V(from_halves)(V(words) halves, V(words) *first, V(words) *second)
{
    *first = (V(words))_mm256_cvtph_ps(V(lower)(halves));
    *second = (V(words))_mm256_cvtph_ps(V(upper)(halves));
}

VECTOR_INLINE V(words) V(to_halves)(V(words) first, V(words) second)
{
    const __m128i low = _mm256_cvtps_ph((__m256)first, _MM_FROUND_TO_NEAREST_INT);
    const __m128i high = _mm256_cvtps_ph((__m256)second, _MM_FROUND_TO_NEAREST_INT);
    return (V(words))_mm256_set_m128i(high, low);
}

#include "vector_loops.h"
#endif
