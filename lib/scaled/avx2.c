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
typedef uint16_t V(shorts) __attribute__((vector_size(32)));
typedef uint16_t V(halves) __attribute__((vector_size(16)));

VECTOR_INLINE V(shorts) V(pick)(const uint8_t *in, const uint16_t *starts, V(shorts) shuffle)
{
    const __m128i bytes = _mm_loadu_si128((const __m128i *)(in + starts[0]));
    return (V(shorts))_mm256_shuffle_epi8(_mm256_broadcastsi128_si256(bytes), (__m256i)shuffle);
}

VECTOR_INLINE V(ints) V(load_words)(const uint8_t *in, size_t width)
{
    return (V(ints))(width == 1 ? _mm256_cvtepu8_epi32(_mm_loadl_epi64((const __m128i *)in))
                                : _mm256_cvtepu16_epi32(_mm_loadu_si128((const __m128i *)in)));
}

VECTOR_INLINE V(shorts) V(halves_of_words)(V(ints) first, V(ints) second, bool are_high)
{
    const __m256i mixed =
        are_high ? _mm256_packs_epi32((__m256i)(first >> 16), (__m256i)(second >> 16))
                 : _mm256_packus_epi32((__m256i)(first & 0xffff), (__m256i)(second & 0xffff));
    return (V(shorts))_mm256_permute4x64_epi64(mixed, _MM_SHUFFLE(3, 1, 2, 0));
}

/* Each is below 2^16. */
VECTOR_INLINE V(halves) V(low_halves)(V(ints) ints)
{
    return (V(halves))_mm_packus_epi32(_mm256_castsi256_si128((__m256i)ints),
                                       _mm256_extracti128_si256((__m256i)ints, 1));
}

VECTOR_INLINE V(floats) V(widen)(V(halves) halves) { return _mm256_cvtph_ps((__m128i)halves); }

VECTOR_INLINE V(floats) V(widen_half)(V(shorts) halves, size_t half)
{
    return _mm256_cvtph_ps(half ? _mm256_extracti128_si256((__m256i)halves, 1)
                                : _mm256_castsi256_si128((__m256i)halves));
}

VECTOR_INLINE V(shorts) V(narrow)(V(floats) first, V(floats) second)
{
    return (V(shorts))_mm256_set_m128i(_mm256_cvtps_ph(second, _MM_FROUND_TO_NEAREST_INT),
                                       _mm256_cvtps_ph(first, _MM_FROUND_TO_NEAREST_INT));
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

VECTOR_INLINE void V(stream)(uint8_t *out, V(ints) words)
{
    if ((uintptr_t)out % 32 == 0) {
        _mm256_stream_si256((__m256i *)out, (__m256i)words);
        return;
    }
    _mm_stream_si128((__m128i *)out, _mm256_castsi256_si128((__m256i)words));
    _mm_stream_si128((__m128i *)out + 1, _mm256_extracti128_si256((__m256i)words, 1));
}

#include "vector_loops.h"

#endif
