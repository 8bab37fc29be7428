/* Choosing a kernel. */
#include "vector.h"

#ifdef DTM_X86_KERNELS
#include <cpuid.h>

static dtm_kernel ask_processor(void)
{
    const unsigned avx = bit_OSXSAVE | bit_AVX | bit_F16C | bit_FMA;
    const unsigned avx512 = bit_AVX512F | bit_AVX512BW | bit_AVX512DQ | bit_AVX512VL;
    const unsigned avx_state = 0x06, avx512_state = 0xe6; /* what the system must save */
    unsigned a, b, c, d, saved;
    if (!__get_cpuid(1, &a, &b, &c, &d) || (c & avx) != avx ||
        !__get_cpuid_count(7, 0, &a, &b, &c, &d) || !(b & bit_AVX2))
        return DTM_KERNEL_PORTABLE;
    __asm__ volatile("xgetbv" : "=a"(saved), "=d"(d) : "c"(0));
    if ((b & avx512) == avx512 && (saved & avx512_state) == avx512_state)
        return DTM_KERNEL_AVX512;
    return (saved & avx_state) == avx_state ? DTM_KERNEL_AVX2 : DTM_KERNEL_PORTABLE;
}
#endif

dtm_kernel dtm_kernel_best(void)
{
#if defined(DTM_X86_KERNELS)
    /* Asking takes microseconds in a virtual machine. Threads that race store the same answer. */
    static dtm_kernel known;
    dtm_kernel best = __atomic_load_n(&known, __ATOMIC_RELAXED);
    if (!best) {
        best = ask_processor();
        __atomic_store_n(&known, best, __ATOMIC_RELAXED);
    }
    return best;
#elif defined(DTM_NEON_KERNEL)
    return DTM_KERNEL_NEON;
#else
    return DTM_KERNEL_PORTABLE;
#endif
}

int32_t dtm_kernel_available(dtm_kernel kernel)
{
    const dtm_kernel best = dtm_kernel_best();
    return kernel <= DTM_KERNEL_PORTABLE || kernel == best ||
           (kernel == DTM_KERNEL_AVX2 && best == DTM_KERNEL_AVX512);
}

const char *dtm_kernel_name(dtm_kernel kernel)
{
    static const char names[][16] = {"", "reference", "portable", "avx2", "avx512", "neon"};
    return names[kernel < DTM_COUNT(names) ? kernel : 0];
}

dtm_loop_chooser *dtm_find_loop_chooser(dtm_kernel kernel)
{
    switch (kernel) {
#if defined(DTM_X86_KERNELS)
    case DTM_KERNEL_AVX2:
        return dtm_avx2_loops;
    case DTM_KERNEL_AVX512:
        return dtm_avx512_loops;
#elif defined(DTM_NEON_KERNEL)
    case DTM_KERNEL_NEON:
        return dtm_neon_loops;
#endif
    default:
        return NULL;
    }
}
