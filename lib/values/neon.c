/* The primitives of vector_loops.h, in NEON. */
#include "vector.h"

#ifdef DTM_NEON_KERNEL
#include <arm_neon.h>

#define V(name) dtm_neon_##name
#define VECTOR_TARGET

typedef uint16_t V(words) __attribute__((vector_size(16)));
typedef uint32_t V(pairs) __attribute__((vector_size(16)));
typedef V(words) V(mask);

/* The float16 instructions follow the control register, and leave flags in the status register. */
static inline void set_float_registers(uint64_t control, uint64_t status)
{
    __asm__ volatile("msr fpcr, %0\n\tmsr fpsr, %1" : : "r"(control), "r"(status) : "memory");
}

static inline uint64_t dtm_set_float_defaults(void)
{
    uint64_t control, status;
    __asm__ volatile("mrs %0, fpcr\n\tmrs %1, fpsr" : "=r"(control), "=r"(status));
    set_float_registers(0, 0);
    return control << 32 | status;
}

static inline void dtm_restore_float_state(uint64_t callers)
{
    set_float_registers(callers >> 32, callers & UINT32_MAX);
}

VECTOR_INLINE V(words) V(splat)(uint16_t value) { return (V(words))vdupq_n_u16(value); }

VECTOR_INLINE V(words) V(load)(const uint8_t *in) { return (V(words))vld1q_u8(in); }

VECTOR_INLINE void V(store)(uint8_t *out, V(words) words, bool streams)
{
    (void)streams; /* Arm cores notice a stream by themselves */
    vst1q_u8(out, (uint8x16_t)words);
}

VECTOR_INLINE V(words) V(widen_words)(const uint8_t *in) { return (V(words))vmovl_u8(vld1_u8(in)); }

VECTOR_INLINE V(pairs) V(widen_pairs)(const uint8_t *in)
{
    uint32_t bytes;
    memcpy(&bytes, in, sizeof bytes);
    return (V(pairs))vmovl_u16(vget_low_u16(vmovl_u8(vcreate_u8(bytes))));
}

VECTOR_INLINE void V(narrow_words)(uint8_t *out, V(words) words, bool streams)
{
    (void)streams;
    vst1_u8(out, vmovn_u16((uint16x8_t)words));
}

VECTOR_INLINE V(words) V(pack)(V(words) a, V(words) b)
{
    return (V(words))vqmovn_high_u16(vqmovn_u16((uint16x8_t)a), (uint16x8_t)b);
}

VECTOR_INLINE V(words) V(pack_signed)(V(words) a, V(words) b)
{
    return (V(words))vqmovn_high_s16(vqmovn_s16((int16x8_t)a), (int16x8_t)b);
}

VECTOR_INLINE V(words) V(in_order)(V(words) packed) { return packed; }

VECTOR_INLINE bool V(any_byte_above)(V(words) bytes, uint8_t limit)
{
    return vmaxvq_u8((uint8x16_t)bytes) > limit;
}

VECTOR_INLINE V(mask) V(equal)(V(words) a, V(words) b) { return (V(mask))(a == b); }

VECTOR_INLINE V(mask) V(above)(V(words) a, V(words) b) { return (V(mask))(a > b); }

VECTOR_INLINE bool V(any)(V(mask) mask) { return vmaxvq_u32((uint32x4_t)mask) != 0; }

VECTOR_INLINE unsigned V(count)(V(mask) mask) { return vaddvq_u16((uint16x8_t)(mask >> 15)); }

VECTOR_INLINE V(words) V(choose)(V(mask) mask, V(words) yes, V(words) no)
{
    return (V(words))vbslq_u16((uint16x8_t)mask, (uint16x8_t)yes, (uint16x8_t)no);
}

VECTOR_INLINE V(words) V(add_where)(V(mask) mask, V(words) words, uint16_t addend)
{
    return words - mask * addend;
}

VECTOR_INLINE V(words) V(signed_min)(V(words) a, V(words) b)
{
    return (V(words))vminq_s16((int16x8_t)a, (int16x8_t)b);
}

VECTOR_INLINE V(words) V(mask_and_set)(V(words) words, uint16_t kept, uint16_t set)
{
    return (words & kept) | set;
}

VECTOR_INLINE V(words) V(signed_max)(V(words) a, V(words) b)
{
    return (V(words))vmaxq_s16((int16x8_t)a, (int16x8_t)b);
}

VECTOR_INLINE V(words) V(subtract_to_zero)(V(words) a, V(words) b)
{
    return (V(words))vqsubq_u16((uint16x8_t)a, (uint16x8_t)b);
}

VECTOR_INLINE V(words) V(multiply_fractions)(V(words) a, V(words) b)
{
    return (V(words))vqrdmulhq_s16((int16x8_t)a, (int16x8_t)b);
}

VECTOR_INLINE V(words) V(shift_each)(V(words) words, V(words) counts)
{
    /* The instruction shifts left, by the signed low byte of each count. */
    const uint16x8_t bounded = vminq_u16((uint16x8_t)counts, vdupq_n_u16(16));
    return (V(words))vshlq_u16((uint16x8_t)words, vnegq_s16((int16x8_t)bounded));
}

VECTOR_INLINE V(words) V(look_up)(const uint16_t table[16], V(words) indices)
{
    const uint8_t *bytes = (const uint8_t *)table;
    const uint8x16x2_t entries = {{vld1q_u8(bytes), vld1q_u8(bytes + 16)}};
    return (V(words))vqtbl2q_u8(entries, (uint8x16_t)(indices * 0x0202 + 0x0100));
}

VECTOR_INLINE V(words) V(shuffle_bytes)(V(words) bytes, V(words) order)
{
    return (V(words))vqtbl1q_u8((uint8x16_t)bytes, (uint8x16_t)order);
}

VECTOR_INLINE void V(split)(V(words) *first, V(words) *second)
{
    const uint16x8_t a = (uint16x8_t)*first, b = (uint16x8_t)*second;
    *first = (V(words))vuzp2q_u16(a, b);
    *second = (V(words))vuzp1q_u16(a, b);
}

VECTOR_INLINE void V(join)(V(words) *first, V(words) *second)
{
    const uint16x8_t high = (uint16x8_t)*first, low = (uint16x8_t)*second;
    *first = (V(words))vzip1q_u16(low, high);
    *second = (V(words))vzip2q_u16(low, high);
}

VECTOR_INLINE void V(from_halves)(V(words) halves, V(words) *first, V(words) *second)
{
    *first = (V(words))vcvt_f32_f16(vget_low_f16((float16x8_t)halves));
    *second = (V(words))vcvt_high_f32_f16((float16x8_t)halves);
}

VECTOR_INLINE V(words) V(to_halves)(V(words) first, V(words) second)
{
    return (V(words))vcvt_high_f16_f32(vcvt_f16_f32((float32x4_t)first), (float32x4_t)second);
}

#include "vector_loops.h"
#endif
