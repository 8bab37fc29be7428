/* The primitives of vector_loops.h, in NEON. */
#include "vector.h"

#ifdef DTM_NEON_KERNEL
#include <arm_neon.h>

#define V(name) dtm_scaled_neon_##name
#define VECTOR_TARGET
#define VECTOR_BYTES 16
#define VECTOR_KEEP_ROUNDED(value) __asm__("" : "+w"(value)) /* from being fused into a sum */

typedef float V(floats) __attribute__((vector_size(16)));
typedef int32_t V(ints) __attribute__((vector_size(16)));
typedef uint16_t V(shorts) __attribute__((vector_size(16)));
typedef uint16_t V(halves) __attribute__((vector_size(8)));

VECTOR_INLINE V(shorts) V(pick)(const uint8_t *in, const uint16_t *starts, V(shorts) shuffle)
{
    return (V(shorts))vqtbl1q_u8(vld1q_u8(in + starts[0]), (uint8x16_t)shuffle);
}

VECTOR_INLINE V(ints) V(load_words)(const uint8_t *in, size_t width)
{
    const uint8x8_t bytes = vld1_u8(in);
    return (V(ints))vmovl_u16(width == 1 ? vget_low_u16(vmovl_u8(bytes)) : (uint16x4_t)bytes);
}

VECTOR_INLINE V(shorts) V(halves_of_words)(V(ints) first, V(ints) second, bool are_high)
{
    return (V(shorts))(are_high ? vuzp2q_u16((uint16x8_t)first, (uint16x8_t)second)
                                : vuzp1q_u16((uint16x8_t)first, (uint16x8_t)second));
}

VECTOR_INLINE V(halves) V(low_halves)(V(ints) ints)
{
    return (V(halves))vmovn_u32((uint32x4_t)ints);
}

VECTOR_INLINE V(floats) V(widen)(V(halves) halves)
{
    return (V(floats))vcvt_f32_f16((float16x4_t)halves);
}

VECTOR_INLINE V(floats) V(widen_half)(V(shorts) halves, size_t half)
{
    return (V(floats))(half ? vcvt_high_f32_f16((float16x8_t)halves)
                            : vcvt_f32_f16(vget_low_f16((float16x8_t)halves)));
}

VECTOR_INLINE V(shorts) V(narrow)(V(floats) first, V(floats) second)
{
    return (V(shorts))vcvt_high_f16_f32(vcvt_f16_f32((float32x4_t)first), (float32x4_t)second);
}

VECTOR_INLINE V(floats) V(fused)(V(floats) a, V(floats) b, V(floats) c)
{
    return (V(floats))vfmaq_f32((float32x4_t)c, (float32x4_t)a, (float32x4_t)b);
}

VECTOR_INLINE bool V(any)(V(ints) ints) { return vmaxvq_u32((uint32x4_t)ints) != 0; }

VECTOR_INLINE V(ints) V(choose_if_nonzero)(V(floats) test, V(ints) then, V(ints) otherwise)
{
    return (V(ints))vbslq_s32((uint32x4_t)(test != 0), (int32x4_t)then, (int32x4_t)otherwise);
}

/* Arm cores notice a stream by themselves. */
VECTOR_INLINE void V(stream)(uint8_t *out, V(ints) words) { memcpy(out, &words, sizeof words); }

#include "vector_loops.h"

#endif
