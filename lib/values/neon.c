/* The primitives of vector_types.h, in NEON. */
#include "vector.h"

#ifdef DTM_NEON_KERNEL
#include <arm_neon.h>

#define V(name) dtm_neon_##name
#define VECTOR_SIZE 16
#define VECTOR_TARGET
#include "vector_types.h"

/* Arm cores notice a stream by themselves. */
VECTOR_INLINE void V(stream)(uint8_t *out, VEC a) { vst1q_u8(out, (uint8x16_t)a); }

VECTOR_INLINE VEC V(repeat)(const void *bytes) { return V(load)(bytes); }

VECTOR_INLINE VEC V(load_widened_floats)(const uint8_t *in, unsigned from)
{
    return from == 2 ? (VEC)vcvt_f32_f16((float16x4_t)vld1_u8(in))
                     : (VEC)vcvt_f64_f32((float32x2_t)vld1_u8(in));
}

VECTOR_INLINE VEC V(load_widened)(const uint8_t *in, unsigned from, unsigned to, bool is_signed)
{
    uint64_t cells = 0;
    memcpy(&cells, in, VECTOR_SIZE * from / to);
    VEC a = (VEC)vdupq_n_u64(cells);
    if (from == 1)
        a = is_signed ? (VEC)vmovl_s8(vget_low_s8((int8x16_t)a))
                      : (VEC)vmovl_u8(vget_low_u8((uint8x16_t)a));
    if (from <= 2 && to > 2)
        a = is_signed ? (VEC)vmovl_s16(vget_low_s16((int16x8_t)a))
                      : (VEC)vmovl_u16(vget_low_u16((uint16x8_t)a));
    if (to == 8)
        a = is_signed ? (VEC)vmovl_s32(vget_low_s32((int32x4_t)a))
                      : (VEC)vmovl_u32(vget_low_u32((uint32x4_t)a));
    return a;
}

VECTOR_INLINE void V(store_low_bytes)(uint8_t *out, VEC a, unsigned size)
{
    const uint8x8_t bytes = vqtbl1_u8((uint8x16_t)a, vcreate_u8(0x0706050403020100 * size));
    memcpy(out, &bytes, VECTOR_SIZE / size);
}

VECTOR_INLINE VEC V(load_groups)(const uint8_t *in, const dtm_vector_groups *groups)
{
    (void)groups;
    return V(load)(in);
}

VECTOR_INLINE void V(store_groups)(uint8_t *out, VEC a, const dtm_vector_groups *groups)
{
    (void)groups;
    vst1q_u8(out, (uint8x16_t)a);
}

VECTOR_INLINE bool V(any_of)(VEC a, VEC bits) { return vmaxvq_u32((uint32x4_t)(a & bits)) != 0; }

VECTOR_INLINE bool V(any_above)(VEC a, VEC limit, unsigned size)
{
    const VEC above = size == 1   ? (VEC)((V(u8))a > (V(u8))limit)
                      : size == 2 ? (VEC)(a > limit)
                                  : (VEC)((V(u32))a > (V(u32))limit);
    return V(any_of)(above, above);
}

VECTOR_INLINE VEC V(opaque)(VEC a)
{
    __asm__("" : "+w"(a));
    return a;
}

VECTOR_INLINE VEC V(widen)(VEC a, unsigned size, bool second)
{
    if (size == 1)
        return (VEC)(second ? vmovl_high_u8((uint8x16_t)a) : vmovl_u8(vget_low_u8((uint8x16_t)a)));
    if (size == 2)
        return (VEC)(second ? vmovl_high_u16((uint16x8_t)a)
                            : vmovl_u16(vget_low_u16((uint16x8_t)a)));
    return (VEC)(second ? vmovl_high_u32((uint32x4_t)a) : vmovl_u32(vget_low_u32((uint32x4_t)a)));
}

VECTOR_INLINE VEC V(narrow)(VEC a, VEC b, unsigned size, bool high)
{
    if (size == 2)
        return (VEC)(high ? vuzp2q_u8((uint8x16_t)a, (uint8x16_t)b)
                          : vuzp1q_u8((uint8x16_t)a, (uint8x16_t)b));
    if (size == 4)
        return (VEC)(high ? vuzp2q_u16((uint16x8_t)a, (uint16x8_t)b)
                          : vuzp1q_u16((uint16x8_t)a, (uint16x8_t)b));
    return (VEC)(high ? vuzp2q_u32((uint32x4_t)a, (uint32x4_t)b)
                      : vuzp1q_u32((uint32x4_t)a, (uint32x4_t)b));
}

VECTOR_INLINE VEC V(pack)(VEC a, VEC b)
{
    return (VEC)vqmovn_high_u16(vqmovn_u16((uint16x8_t)a), (uint16x8_t)b);
}

VECTOR_INLINE VEC V(pack_signed)(VEC a, VEC b, unsigned size)
{
    return size == 2 ? (VEC)vqmovn_high_s16(vqmovn_s16((int16x8_t)a), (int16x8_t)b)
                     : (VEC)vqmovn_high_s32(vqmovn_s32((int32x4_t)a), (int32x4_t)b);
}

VECTOR_INLINE VEC V(in_order)(VEC packed) { return packed; }

VECTOR_INLINE VEC V(minimum)(VEC a, VEC b, unsigned size)
{
    return size == 1   ? (VEC)vminq_u8((uint8x16_t)a, (uint8x16_t)b)
           : size == 2 ? (VEC)vminq_u16((uint16x8_t)a, (uint16x8_t)b)
                       : (VEC)vminq_u32((uint32x4_t)a, (uint32x4_t)b);
}

VECTOR_INLINE VEC V(maximum)(VEC a, VEC b, unsigned size)
{
    return size == 2 ? (VEC)vmaxq_u16((uint16x8_t)a, (uint16x8_t)b)
                     : (VEC)vmaxq_u32((uint32x4_t)a, (uint32x4_t)b);
}

VECTOR_INLINE VEC V(signed_maximum)(VEC a, VEC b)
{
    return (VEC)vmaxq_s16((int16x8_t)a, (int16x8_t)b);
}

VECTOR_INLINE VEC V(subtract_to_zero)(VEC a, VEC b)
{
    return (VEC)vqsubq_u16((uint16x8_t)a, (uint16x8_t)b);
}

VECTOR_INLINE VEC V(multiply_rounded)(VEC a, VEC b)
{
    return (VEC)vqrdmulhq_s16((int16x8_t)a, (int16x8_t)b);
}

VECTOR_INLINE VEC V(multiply_high)(VEC a, VEC b)
{
    const uint16x8_t x = (uint16x8_t)a, y = (uint16x8_t)b;
    return V(narrow)((VEC)vmull_u16(vget_low_u16(x), vget_low_u16(y)), (VEC)vmull_high_u16(x, y), 4,
                     true);
}

VECTOR_INLINE VEC V(shift_power)(unsigned exponent, VEC counts)
{
    return V(splat)(1, 2) << V(subtract_to_zero)(V(splat)(exponent, 2), counts);
}

VECTOR_INLINE VEC V(look_up)(const uint16_t table[16], VEC indices)
{
    const uint8_t *bytes = (const uint8_t *)table;
    const uint8x16x2_t entries = {{vld1q_u8(bytes), vld1q_u8(bytes + 16)}};
    return (VEC)vqtbl2q_u8(entries,
                           (uint8x16_t)(V(minimum)(indices, V(splat)(16, 2), 2) * 0x0202 + 0x0100));
}

VECTOR_INLINE VEC V(look_up_cells)(const dtm_vector_table *table, VEC indices)
{
    return V(look_up)(table->entries, indices);
}

VECTOR_INLINE VEC V(shuffle_bytes)(VEC bytes, VEC order)
{
    return (VEC)vqtbl1q_u8((uint8x16_t)bytes, (uint8x16_t)order);
}

VECTOR_INLINE VEC V(round)(VEC floats, unsigned size)
{
    return size == 4 ? (VEC)vrndiq_f32((float32x4_t)floats) : (VEC)vrndiq_f64((float64x2_t)floats);
}

/* The conversions saturate, but make NaN 0. So it first becomes infinity, the smaller of the two.
 */
VECTOR_INLINE VEC V(to_integers)(const VEC *floats, unsigned size)
{
    if (size == 4) {
        const float32x4_t infinity = (float32x4_t)V(splat)(0x7f800000, 4);
        return (VEC)vcvtq_s32_f32(vminnmq_f32((float32x4_t)V(round)(floats[0], 4), infinity));
    }
    const float64x2_t infinity = (float64x2_t)V(splat)((uint64_t)0x7ff << 52, 8);
    const int64x2_t a = vcvtq_s64_f64(vminnmq_f64((float64x2_t)V(round)(floats[0], 8), infinity));
    const int64x2_t b = vcvtq_s64_f64(vminnmq_f64((float64x2_t)V(round)(floats[1], 8), infinity));
    return (VEC)vqmovn_high_s64(vqmovn_s64(a), b);
}

VECTOR_INLINE VEC V(from_integers)(VEC integers) { return (VEC)vcvtq_f32_s32((int32x4_t)integers); }

VECTOR_INLINE VEC V(from_bfloats)(VEC bfloats, bool second)
{
    const uint16x8_t zero = vdupq_n_u16(0), high = (uint16x8_t)bfloats;
    return (VEC)(second ? vzip2q_u16(zero, high) : vzip1q_u16(zero, high));
}

VECTOR_INLINE VEC V(from_halves)(VEC halves, bool second)
{
    return (VEC)(second ? vcvt_high_f32_f16((float16x8_t)halves)
                        : vcvt_f32_f16(vget_low_f16((float16x8_t)halves)));
}

VECTOR_INLINE VEC V(to_halves)(VEC a, VEC b)
{
    return (VEC)vcvt_high_f16_f32(vcvt_f16_f32((float32x4_t)a), (float32x4_t)b);
}

VECTOR_INLINE VEC V(to_doubles)(VEC singles, bool second)
{
    return (VEC)(second ? vcvt_high_f64_f32((float32x4_t)singles)
                        : vcvt_f64_f32(vget_low_f32((float32x4_t)singles)));
}

VECTOR_INLINE VEC V(from_doubles)(VEC a, VEC b)
{
    return (VEC)vcvt_high_f32_f64(vcvt_f32_f64((float64x2_t)a), (float64x2_t)b);
}

#include "vector_stages.h"
#endif
