/* What the two x86 kernels share. */
#ifndef DTM_X86_H
#define DTM_X86_H

#include "vector.h"

#ifdef DTM_X86_KERNELS
#include <immintrin.h>

/* The float16 instructions raise exceptions. None may trap, or show in the caller's flags. */
static inline uint64_t dtm_set_float_defaults(void)
{
    const unsigned callers = _mm_getcsr();
    _mm_setcsr(_MM_MASK_MASK);
    return callers;
}

static inline void dtm_restore_float_state(uint64_t callers)
{
    _mm_sfence(); /* for streamed stores, which other threads could see late */
    _mm_setcsr((unsigned)callers);
}

__attribute__((target("avx"))) static inline void dtm_x86_store32(uint8_t *out, __m256i bytes,
                                                                  bool streams)
{
    if (DTM_SELDOM(streams))
        _mm256_stream_si256((__m256i *)out, bytes);
    else
        _mm256_storeu_si256((__m256i *)out, bytes);
}

#endif
#endif
