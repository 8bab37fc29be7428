/* Plain loops, which the compiler vectorises for each instruction set. */
#include "extremes.h"

#define INLINED static inline __attribute__((always_inline))

/* At -O2, GCC vectorises a loop only if it sees that no elements are left over. */
#define DEFINE_SEARCH(bits)                                                                        \
    INLINED dtm_extremes search##bits(const uint##bits##_t *cells, size_t count)                   \
    {                                                                                              \
        int##bits##_t signed_min = INT##bits##_MAX, signed_max = INT##bits##_MIN;                  \
        uint##bits##_t unsigned_min = UINT##bits##_MAX, unsigned_max = 0;                          \
        for (size_t i = 0; i < count / DTM_EXTREMES_MULTIPLE * DTM_EXTREMES_MULTIPLE; i++) {       \
            const uint##bits##_t cell = cells[i];                                                  \
            const int##bits##_t as_signed = ((const int##bits##_t *)cells)[i];                     \
            signed_min = as_signed < signed_min ? as_signed : signed_min;                          \
            signed_max = as_signed > signed_max ? as_signed : signed_max;                          \
            unsigned_min = cell < unsigned_min ? cell : unsigned_min;                              \
            unsigned_max = cell > unsigned_max ? cell : unsigned_max;                              \
        }                                                                                          \
        return (dtm_extremes){(uint##bits##_t)signed_min, (uint##bits##_t)signed_max,              \
                              unsigned_min, unsigned_max};                                         \
    }

DEFINE_SEARCH(8)
DEFINE_SEARCH(16)
DEFINE_SEARCH(32)
DEFINE_SEARCH(64)

INLINED dtm_extremes search(const void *cells, size_t count, size_t width)
{
    return width == 1   ? search8(cells, count)
           : width == 2 ? search16(cells, count)
           : width == 4 ? search32(cells, count)
                        : search64(cells, count);
}

#ifdef __x86_64__
__attribute__((target("avx2"))) static dtm_extremes search_avx2(const void *cells, size_t count,
                                                                size_t width)
{
    return search(cells, count, width);
}

__attribute__((target("avx512f,avx512bw,avx512vl"))) static dtm_extremes
search_avx512(const void *cells, size_t count, size_t width)
{
    return search(cells, count, width);
}
#endif

dtm_extremes dtm_find_extremes(const void *cells, size_t count, size_t width)
{
#ifdef __x86_64__
    if (dtm_kernel_available(DTM_KERNEL_AVX512))
        return search_avx512(cells, count, width);
    if (dtm_kernel_available(DTM_KERNEL_AVX2))
        return search_avx2(cells, count, width);
#endif
    return search(cells, count, width);
}
