/* The primitives of vector_loops.h, in AVX-512. */
#include "vector.h"

#ifdef DTM_X86_KERNELS
#include <immintrin.h>

#define V(name) dtm_scaled_avx512_##name
#define VECTOR_TARGET __attribute__((target("avx512f,avx512bw,avx512vl,fma")))
#define VECTOR_BYTES 64
#define VECTOR_KEEP_ROUNDED(value) __asm__("" : "+v"(value)) /* from being fused into a sum */

typedef float V(floats) __attribute__((vector_size(64)));
typedef int32_t V(ints) __attribute__((vector_size(64)));
typedef uint16_t V(shorts) __attribute__((vector_size(64)));
typedef uint16_t V(halves) __attribute__((vector_size(32)));

VECTOR_INLINE __m128i V(sixteen_bytes)(const uint8_t *in)
{
    return _mm_loadu_si128((const __m128i *)in);
}

VECTOR_INLINE V(shorts) V(pick)(const uint8_t *in, const uint16_t *starts, V(shorts) shuffle)
{
    const __m512i first = _mm512_broadcast_i32x4(V(sixteen_bytes)(in + starts[0]));
    const __m512i both =
        _mm512_mask_broadcast_i32x4(first, 0xff00, V(sixteen_bytes)(in + starts[1]));
    return (V(shorts))_mm512_shuffle_epi8(both, (__m512i)shuffle);
}

VECTOR_INLINE V(ints) V(load_words)(const uint8_t *in, size_t width)
{
    return (V(ints))(width == 1 ? _mm512_cvtepu8_epi32(V(sixteen_bytes)(in))
                                : _mm512_cvtepu16_epi32(_mm256_loadu_si256((const __m256i *)in)));
}

VECTOR_INLINE V(shorts) V(halves_of_words)(V(ints) first, V(ints) second, bool are_high)
{
    const V(shorts) evens = {0,  2,  4,  6,  8,  10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30,
                             32, 34, 36, 38, 40, 42, 44, 46, 48, 50, 52, 54, 56, 58, 60, 62};
    return (V(shorts))_mm512_permutex2var_epi16(
        (__m512i)first, (__m512i)(are_high ? evens + 1 : evens), (__m512i)second);
}

VECTOR_INLINE V(halves) V(low_halves)(V(ints) ints)
{
    return (V(halves))_mm512_cvtepi32_epi16((__m512i)ints);
}

VECTOR_INLINE V(floats) V(widen)(V(halves) halves) { return _mm512_cvtph_ps((__m256i)halves); }

VECTOR_INLINE V(floats) V(widen_half)(V(shorts) halves, size_t half)
{
    return _mm512_cvtph_ps(half ? _mm512_extracti64x4_epi64((__m512i)halves, 1)
                                : _mm512_castsi512_si256((__m512i)halves));
}

VECTOR_INLINE V(shorts) V(narrow)(V(floats) first, V(floats) second)
{
    return (V(shorts))_mm512_inserti64x4(
        _mm512_castsi256_si512(_mm512_maskz_cvtps_ph(0xffff, first, _MM_FROUND_TO_NEAREST_INT)),
        _mm512_maskz_cvtps_ph(0xffff, second, _MM_FROUND_TO_NEAREST_INT), 1);
}

VECTOR_INLINE V(floats) V(fused)(V(floats) a, V(floats) b, V(floats) c)
{
    return _mm512_fmadd_ps(a, b, c);
}

VECTOR_INLINE bool V(any)(V(ints) ints)
{
    return _mm512_test_epi32_mask((__m512i)ints, (__m512i)ints) != 0;
}

VECTOR_INLINE V(ints) V(choose_if_nonzero)(V(floats) test, V(ints) then, V(ints) otherwise)
{
    const __mmask16 nonzero = _mm512_test_epi32_mask((__m512i)test, _mm512_set1_epi32(INT32_MAX));
    return (V(ints))_mm512_mask_blend_epi32(nonzero, (__m512i)otherwise, (__m512i)then);
}

VECTOR_INLINE void V(stream)(uint8_t *out, V(ints) words)
{
    if ((uintptr_t)out % 64 == 0) {
        _mm512_stream_si512((__m512i *)out, (__m512i)words);
        return;
    }
    _mm_stream_si128((__m128i *)out, _mm512_castsi512_si128((__m512i)words));
    _mm_stream_si128((__m128i *)out + 1, _mm512_extracti32x4_epi32((__m512i)words, 1));
    _mm_stream_si128((__m128i *)out + 2, _mm512_extracti32x4_epi32((__m512i)words, 2));
    _mm_stream_si128((__m128i *)out + 3, _mm512_extracti32x4_epi32((__m512i)words, 3));
}

#include "vector_loops.h"

#endif
