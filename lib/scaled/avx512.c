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
typedef uint16_t V(halves) __attribute__((vector_size(32)));

VECTOR_INLINE __m512i V(bytes_to_shorts)(const uint8_t *in)
{
    return _mm512_cvtepu8_epi16(_mm256_loadu_si256((const __m256i *)in));
}

VECTOR_INLINE V(halves) V(bytes_to_halves)(const uint8_t *in)
{
    return (V(halves))_mm256_cvtepu8_epi16(_mm_loadu_si128((const __m128i *)in));
}

VECTOR_INLINE V(ints) V(bytes_to_ints)(const uint8_t *in, bool is_signed)
{
    const __m128i bytes = _mm_loadu_si128((const __m128i *)in);
    return (V(ints))(is_signed ? _mm512_cvtepi8_epi32(bytes) : _mm512_cvtepu8_epi32(bytes));
}

VECTOR_INLINE V(halves) V(low_halves)(V(ints) ints)
{
    return (V(halves))_mm512_cvtepi32_epi16((__m512i)ints);
}

VECTOR_INLINE V(floats) V(widen)(V(halves) halves) { return _mm512_cvtph_ps((__m256i)halves); }

VECTOR_INLINE V(halves) V(narrow)(V(floats) floats)
{
    return (V(halves))_mm512_maskz_cvtps_ph(0xffff, floats, _MM_FROUND_TO_NEAREST_INT);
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

VECTOR_INLINE V(ints) V(count_nonzero)(V(ints) counts, V(ints) ints)
{
    const __mmask16 nonzero = _mm512_test_epi32_mask((__m512i)ints, (__m512i)ints);
    return (V(ints))_mm512_mask_add_epi32((__m512i)counts, nonzero, (__m512i)counts,
                                          _mm512_set1_epi32(1));
}

/* A stream is aligned to 16 bytes, as malloc's memory is. */
VECTOR_INLINE void V(store_halves)(uint8_t *out, V(halves) halves, bool streams)
{
    if (streams) {
        _mm_stream_si128((__m128i *)out, _mm256_castsi256_si128((__m256i)halves));
        _mm_stream_si128((__m128i *)out + 1, _mm256_extracti128_si256((__m256i)halves, 1));
    } else {
        memcpy(out, &halves, sizeof halves);
    }
}

VECTOR_INLINE void V(store_floats)(uint8_t *out, V(floats) floats, bool streams)
{
    if (streams) {
        V(store_halves)(out, (V(halves))_mm512_castsi512_si256((__m512i)floats), true);
        V(store_halves)(out + 32, (V(halves))_mm512_extracti64x4_epi64((__m512i)floats, 1), true);
    } else {
        memcpy(out, &floats, sizeof floats);
    }
}

#include "vector_loops.h"

#endif
