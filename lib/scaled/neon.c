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
typedef uint16_t V(halves) __attribute__((vector_size(8)));

VECTOR_INLINE uint16x8_t V(bytes_to_shorts)(const uint8_t *in) { return vmovl_u8(vld1_u8(in)); }

VECTOR_INLINE V(halves) V(bytes_to_halves)(const uint8_t *in)
{
    uint32_t bytes;
    memcpy(&bytes, in, sizeof bytes);
    return (V(halves))vget_low_u16(vmovl_u8(vcreate_u8(bytes)));
}

VECTOR_INLINE V(ints) V(bytes_to_ints)(const uint8_t *in, bool is_signed)
{
    const V(ints) bytes = (V(ints))vmovl_u16((uint16x4_t)V(bytes_to_halves)(in));
    return is_signed ? (bytes ^ 0x80) - 0x80 : bytes;
}

VECTOR_INLINE V(halves) V(low_halves)(V(ints) ints)
{
    return (V(halves))vmovn_u32((uint32x4_t)ints);
}

VECTOR_INLINE V(floats) V(widen)(V(halves) halves)
{
    return (V(floats))vcvt_f32_f16((float16x4_t)halves);
}

VECTOR_INLINE V(halves) V(narrow)(V(floats) floats)
{
    return (V(halves))vcvt_f16_f32((float32x4_t)floats);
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

VECTOR_INLINE V(ints) V(count_nonzero)(V(ints) counts, V(ints) ints)
{
    return counts - (ints != 0);
}

/* Arm cores notice a stream by themselves. */
VECTOR_INLINE void V(store_halves)(uint8_t *out, V(halves) halves, bool streams)
{
    (void)streams;
    memcpy(out, &halves, sizeof halves);
}

VECTOR_INLINE void V(store_floats)(uint8_t *out, V(floats) floats, bool streams)
{
    (void)streams;
    memcpy(out, &floats, sizeof floats);
}

#include "vector_loops.h"

#endif
