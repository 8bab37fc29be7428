/* Plain loops, which the compiler vectorises for each instruction set. */
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC optimize("tree-vectorize", "vect-cost-model=dynamic") /* -O2 alone would not */
#endif

#include "extremes.h"

#define INLINED static inline __attribute__((always_inline))

#define DEFINE_LOOPS(bits)                                                                         \
    INLINED dtm_extremes find##bits(const uint##bits##_t *cells, size_t count)                     \
    {                                                                                              \
        int##bits##_t signed_min = INT##bits##_MAX, signed_max = INT##bits##_MIN;                  \
        uint##bits##_t unsigned_min = UINT##bits##_MAX, unsigned_max = 0;                          \
        uint##bits##_t any = 0, least_key = UINT##bits##_MAX;                                      \
        for (size_t i = 0; i < count; i++) {                                                       \
            const uint##bits##_t cell = cells[i];                                                  \
            const int##bits##_t as_signed = (int##bits##_t)cell;                                   \
            signed_min = as_signed < signed_min ? as_signed : signed_min;                          \
            signed_max = as_signed > signed_max ? as_signed : signed_max;                          \
            unsigned_min = cell < unsigned_min ? cell : unsigned_min;                              \
            unsigned_max = cell > unsigned_max ? cell : unsigned_max;                              \
            const uint##bits##_t key = (uint##bits##_t)(2u * cell - 1); /* zeros come last */      \
            least_key = key < least_key ? key : least_key;                                         \
            any |= cell;                                                                           \
        }                                                                                          \
        return (dtm_extremes){                                                                     \
            {(uint##bits##_t)signed_min, (uint##bits##_t)signed_max, unsigned_min, unsigned_max},  \
            any,                                                                                   \
            (uint##bits##_t)(least_key + 1) / 2u};                                                 \
    }                                                                                              \
    INLINED dtm_nonfinite_counts replace##bits(uint##bits##_t *cells, size_t count,                \
                                               dtm_nonfinite_patterns patterns, uint64_t filler)   \
    {                                                                                              \
        uint32_t all = 0, infinite = 0;                                                            \
        for (size_t i = 0; i < count; i++) {                                                       \
            const uint##bits##_t cell = cells[i];                                                  \
            const uint##bits##_t magnitude = cell & (uint##bits##_t)patterns.magnitude_mask;       \
            const bool is_nonfinite = (magnitude > (uint##bits##_t)patterns.highest) |             \
                                      (cell == (uint##bits##_t)patterns.lone_nan);                 \
            all += is_nonfinite;                                                                   \
            infinite += is_nonfinite & (magnitude == (uint##bits##_t)patterns.infinity);           \
            cells[i] = is_nonfinite ? (uint##bits##_t)filler : cell;                               \
        }                                                                                          \
        return (dtm_nonfinite_counts){all, infinite};                                              \
    }

DEFINE_LOOPS(8)
DEFINE_LOOPS(16)
DEFINE_LOOPS(32)
DEFINE_LOOPS(64)

#define BY_WIDTH(loop, ...)                                                                        \
    (width == 1   ? loop##8(__VA_ARGS__)                                                           \
     : width == 2 ? loop##16(__VA_ARGS__)                                                          \
     : width == 4 ? loop##32(__VA_ARGS__)                                                          \
                  : loop##64(__VA_ARGS__))

// NOLINTBEGIN(bugprone-macro-parentheses): attributes cannot stand in parentheses
#define DEFINE_KERNEL(name, attributes)                                                            \
    attributes static dtm_extremes find_##name(const void *cells, size_t count, size_t width)      \
    {                                                                                              \
        return BY_WIDTH(find, cells, count);                                                       \
    }                                                                                              \
    attributes static dtm_nonfinite_counts replace_##name(                                         \
        void *cells, size_t count, size_t width, dtm_nonfinite_patterns patterns, uint64_t filler) \
    {                                                                                              \
        return BY_WIDTH(replace, cells, count, patterns, filler);                                  \
    }
// NOLINTEND(bugprone-macro-parentheses)

DEFINE_KERNEL(portable, )

#ifdef __x86_64__
DEFINE_KERNEL(avx2, __attribute__((target("avx2"))))
DEFINE_KERNEL(avx512, __attribute__((target("avx512f,avx512bw,avx512dq,avx512vl"))))
#define BEST(loop)                                                                                 \
    (dtm_kernel_best() == DTM_KERNEL_AVX512 ? loop##_avx512                                        \
     : dtm_kernel_best() == DTM_KERNEL_AVX2 ? loop##_avx2                                          \
                                            : loop##_portable)
#else
#define BEST(loop) loop##_portable
#endif

dtm_extremes dtm_find_extremes(const void *cells, size_t count, size_t width)
{
    return BEST(find)(cells, count, width);
}

dtm_nonfinite_counts dtm_replace_nonfinite(void *cells, size_t count, size_t width,
                                           const dtm_nonfinite_patterns *patterns, uint64_t filler)
{
    return BEST(replace)(cells, count, width, *patterns, filler);
}
