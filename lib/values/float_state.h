/* The processor's conversions follow its control register and raise exceptions. Vector code
 * therefore runs in a state of its own, in which nothing traps or is flushed, and then restores the
 * caller's, flags included. */
#ifndef DTM_FLOAT_STATE_H
#define DTM_FLOAT_STATE_H

#include "vector.h"

/* dtm_set_float_state returns the caller's state. No processor rounds ties away from zero, so that
 * mode gets nearest-even. */

#if defined(DTM_X86_KERNELS)

static inline uint64_t dtm_set_float_state(dtm_round round)
{
    const uint32_t all_masked = 0x1f80;
    const uint32_t mode = round == DTM_ROUND_DOWN          ? 1
                          : round == DTM_ROUND_UP          ? 2
                          : round == DTM_ROUND_TOWARD_ZERO ? 3
                                                           : 0;
    const uint32_t own = all_masked | mode << 13;
    uint32_t callers;
    __asm__ volatile("stmxcsr %0" : "=m"(callers));
    __asm__ volatile("ldmxcsr %0" : : "m"(own) : "memory");
    return callers;
}

/* The fence is for streamed stores, which other threads could see late. */
static inline void dtm_restore_float_state(uint64_t callers)
{
    const uint32_t state = (uint32_t)callers;
    __asm__ volatile("sfence\n\tldmxcsr %0" : : "m"(state) : "memory");
}

#elif defined(DTM_NEON_KERNEL)

static inline void dtm_restore_float_state(uint64_t callers)
{
    const uint64_t control = callers >> 32, status = callers & UINT32_MAX;
    __asm__ volatile("msr fpcr, %0\n\tmsr fpsr, %1" : : "r"(control), "r"(status) : "memory");
}

static inline uint64_t dtm_set_float_state(dtm_round round)
{
    const uint64_t mode = round == DTM_ROUND_UP            ? 1
                          : round == DTM_ROUND_DOWN        ? 2
                          : round == DTM_ROUND_TOWARD_ZERO ? 3
                                                           : 0;
    uint64_t control, status;
    __asm__ volatile("mrs %0, fpcr\n\tmrs %1, fpsr" : "=r"(control), "=r"(status));
    __asm__ volatile("msr fpcr, %0" : : "r"(mode << 22) : "memory");
    return control << 32 | status;
}

#else /* there is no vector code, and so no state to set */

static inline uint64_t dtm_set_float_state(dtm_round round)
{
    (void)round;
    return 0;
}

static inline void dtm_restore_float_state(uint64_t callers) { (void)callers; }

#endif
#endif
