/* The primitives of vector_loops.h, in AVX2. */
#include "vector.h"

#ifdef DTM_X86_KERNELS
#include <immintrin.h>

#define V(name) dtm_scaled_avx2_##name
#define VECTOR_TARGET __attribute__((target("avx2,f16c,fma")))
#define VECTOR_BYTES 32
#define VECTOR_KEEP_ROUNDED(value) __asm__("" : "+x"(value)) /* from being fused into a sum */

typedef float V(floats) __attribute__((vector_size(32)));
typedef int32_t V(ints) __attribute__((vector_size(32)));
typedef uint16_t V(halves) __attribute__((vector_size(16)));

VECTOR_INLINE __m256i V(bytes_to_shorts)(const uint8_t *in)
{
    return _mm256_cvtepu8_epi16(_mm_loadu_si128((const __m128i *)in));
}

VECTOR_INLINE __m128i V(eight_bytes)(const uint8_t *in)
{
    int64_t bytes;
    memcpy(&bytes, in, sizeof bytes);
    return _mm_cvtsi64_si128(bytes);
}

VECTOR_INLINE V(halves) V(bytes_to_halves)(const uint8_t *in)
{
    return (V(halves))_mm_cvtepu8_epi16(V(eight_bytes)(in));
}

VECTOR_INLINE V(ints) V(bytes_to_ints)(const uint8_t *in, bool is_signed)
{
    const __m128i bytes = V(eight_bytes)(in);
    return (V(ints))(is_signed ? _mm256_cvtepi8_epi32(bytes) : _mm256_cvtepu8_epi32(bytes));
}

/* Each is below 2^16. */
VECTOR_INLINE V(halves) V(low_halves)(V(ints) ints)
{
    return (V(halves))_mm_packus_epi32(_mm256_castsi256_si128((__m256i)ints),
                                       _mm256_extracti128_si256((__m256i)ints, 1));
}

VECTOR_INLINE V(floats) V(widen)(V(halves) halves) { return _mm256_cvtph_ps((__m128i)halves); }

VECTOR_INLINE V(halves) V(narrow)(V(floats) floats)
{
    return (V(halves))_mm256_cvtps_ph(floats, _MM_FROUND_TO_NEAREST_INT);
}

VECTOR_INLINE V(floats) V(fused)(V(floats) a, V(floats) b, V(floats) c)
{
    return _mm256_fmadd_ps(a, b, c);
}

VECTOR_INLINE bool V(any)(V(ints) ints)
{
    return !_mm256_testz_si256((__m256i)ints, (__m256i)ints);
}

VECTOR_INLINE V(ints) V(choose_if_nonzero)(V(floats) test, V(ints) then, V(ints) otherwise)
{
    return (V(ints))_mm256_blendv_ps((__m256)otherwise, (__m256)then, (__m256)(test != 0));
}

VECTOR_INLINE V(ints) V(count_nonzero)(V(ints) counts, V(ints) ints)
{
    return counts - (ints != 0);
}

/* A stream is aligned to 16 bytes, as malloc's memory is. */
VECTOR_INLINE void V(store_halves)(uint8_t *out, V(halves) halves, bool streams)
{
    if (streams)
        _mm_stream_si128((__m128i *)out, (__m128i)halves);
    else
        memcpy(out, &halves, sizeof halves);
}

VECTOR_INLINE void V(store_floats)(uint8_t *out, V(floats) floats, bool streams)
{
    if (streams) {
        V(store_halves)(out, (V(halves))_mm256_castps256_ps128(floats), true);
        V(store_halves)(out + 16, (V(halves))_mm256_extractf128_ps(floats, 1), true);
    } else {
        memcpy(out, &floats, sizeof floats);
    }
}

#include "vector_loops.h"

#endif
