/* Arithmetic on lanes of any size, and blocks. See vector_types.h.
 *
 * A block is VECTOR_SIZE values, so values of `size` bytes fill `size` vectors. */

#define LANEWISE(kind, a, op, b)                                                                   \
    (size == 1   ? (VEC)((V(kind##8))(a)op(V(kind##8))(b))                                         \
     : size == 2 ? (VEC)((V(kind##16))(a)op(V(kind##16))(b))                                       \
     : size == 4 ? (VEC)((V(kind##32))(a)op(V(kind##32))(b))                                       \
                 : (VEC)((V(kind##64))(a)op(V(kind##64))(b)))

VECTOR_INLINE VEC V(add)(VEC a, VEC b, unsigned size) { return LANEWISE(u, a, +, b); }

VECTOR_INLINE VEC V(subtract)(VEC a, VEC b, unsigned size) { return LANEWISE(u, a, -, b); }

VECTOR_INLINE VEC V(equal)(VEC a, VEC b, unsigned size) { return LANEWISE(u, a, ==, b); }

/* With sign, which AVX2 has an instruction for. */
VECTOR_INLINE VEC V(greater)(VEC a, VEC b, unsigned size) { return LANEWISE(s, a, >, b); }

#undef LANEWISE

VECTOR_INLINE VEC V(zero)(void) { return V(splat)(0, 2); }

VECTOR_INLINE bool V(any)(VEC a) { return V(any_of)(a, a); }

VECTOR_INLINE VEC V(is_zero)(VEC a, unsigned size) { return V(equal)(a, V(zero)(), size); }

VECTOR_INLINE VEC V(is_negative)(VEC a, unsigned size) { return V(greater)(V(zero)(), a, size); }

VECTOR_INLINE VEC V(top_bit)(unsigned size)
{
    return V(splat)((uint64_t)1 << (8 * size - 1), size);
}

VECTOR_INLINE VEC V(magnitude)(VEC floats, unsigned size) { return floats & ~V(top_bit)(size); }

VECTOR_INLINE VEC V(choose)(VEC mask, VEC yes, VEC no) { return (mask & yes) | (~mask & no); }

/* Halves the lanes of two vectors, such that those that were not zero still are not. */
VECTOR_INLINE VEC V(narrow_nonzero)(VEC a, VEC b) { return V(in_order)(V(pack_signed)(a, b, 4)); }

/* ---- Lanes of 4 or 8 bytes, as floats ---- */

VECTOR_INLINE VEC V(add_floats)(VEC a, VEC b, unsigned size)
{
    return V(opaque)(size == 4 ? (VEC)((V(f32))a + (V(f32))b) : (VEC)((V(f64))a + (V(f64))b));
}

VECTOR_INLINE VEC V(subtract_floats)(VEC a, VEC b, unsigned size)
{
    return V(opaque)(size == 4 ? (VEC)((V(f32))a - (V(f32))b) : (VEC)((V(f64))a - (V(f64))b));
}

/* 2^exponent. */
VECTOR_INLINE VEC V(float_power)(int exponent, unsigned size)
{
    return size == 4 ? V(splat)((uint64_t)(127 + exponent) << 23, 4)
                     : V(splat)((uint64_t)(1023 + exponent) << 52, 8);
}

VECTOR_INLINE VEC V(infinity)(unsigned size)
{
    return V(float_power)(size == 4 ? 128 : 1024, size);
}

/* ---- Blocks ---- */

VECTOR_INLINE void V(double_size)(VEC *block, unsigned size)
{
    FOR_VECTORS (i, size) {
        const VEC narrow = block[size - 1 - i];
        block[2 * (size - i) - 1] = V(widen)(narrow, size, true);
        block[2 * (size - i) - 2] = V(widen)(narrow, size, false);
    }
}

VECTOR_INLINE void V(halve_size)(VEC *block, unsigned size)
{
    FOR_VECTORS (i, size / 2)
        block[i] = V(narrow)(block[2 * i], block[2 * i + 1], size, false);
}

/* Zero-extends or truncates every value. */
VECTOR_INLINE void V(resize)(VEC *block, unsigned from, unsigned to)
{
    if (from <= 1 && to > 1)
        V(double_size)(block, 1);
    if (from <= 2 && to > 2)
        V(double_size)(block, 2);
    if (from <= 4 && to > 4)
        V(double_size)(block, 4);
    if (from > 4 && to <= 4)
        V(halve_size)(block, 8);
    if (from > 2 && to <= 2)
        V(halve_size)(block, 4);
    if (from > 1 && to <= 1)
        V(halve_size)(block, 2);
}

/* ---- Counting ---- */

/* Each is the sum of its 16-bit lanes. Values that were flushed are also inexact. */
typedef struct V(tally) {
    VEC inexact, flushed, overflowed, infinite;
} V(tally);

VECTOR_INLINE V(tally) V(empty_tally)(void)
{
    const V(tally) tally = {V(zero)(), V(zero)(), V(zero)(), V(zero)()};
    return tally;
}

VECTOR_INLINE void V(count)(VEC *counter, VEC mask, unsigned size)
{
    *counter = size == 1 ? *counter + (mask & 1) + (mask >> 15) : V(subtract)(*counter, mask, size);
}

/* Results in 16-bit lanes, without their signs, and the fraction of a step that was cut from each.
 */
typedef struct V(rounded) {
    VEC patterns, rest;
} V(rounded);

/* 1 for each lane that is not 0. */
VECTOR_INLINE VEC V(is_set)(VEC words) { return V(minimum)(words, V(splat)(1, 2), 2); }

/* Counts a block, which is two of them. Only whether each number is 0 matters. */
VECTOR_INLINE void V(count_rounded)(const V(rounded) *rounded, V(tally) *tally)
{
    FOR_VECTORS (i, 2) {
        const VEC inexact = V(is_set)(rounded[i].rest);
        tally->inexact += inexact;
        tally->flushed += V(subtract_to_zero)(inexact, rounded[i].patterns);
    }
}

VECTOR_INLINE uint64_t V(sum)(VEC counter)
{
    const V(u32) pairs = ((V(u32))counter & 0xffff) + ((V(u32))counter >> 16);
    uint32_t sum = 0;
    for (unsigned i = 0; i < VECTOR_SIZE / 4; i++)
        sum += pairs[i];
    return sum;
}

VECTOR_TARGET
__attribute__((noinline)) static void V(report)(const dtm_vector_cast *cast, V(tally) tally)
{
    const uint64_t flushed = V(sum)(tally.flushed);
    cast->tally[DTM_OUTCOME_ROUNDED] += V(sum)(tally.inexact) - flushed;
    cast->tally[DTM_OUTCOME_FLUSHED] += flushed;
    cast->tally[cast->overflow.outcome] += V(sum)(tally.overflowed);
    cast->tally[cast->infinity.outcome] += V(sum)(tally.infinite);
}
