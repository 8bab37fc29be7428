/* One block of any source, cast to an integer or bool. See vector_types.h. Each of the block_
 * functions stores nothing and returns false if it leaves the block to the portable kernel. */

/* Resizes and stores a block of integers plus `bias`. */
VECTOR_INLINE void V(store_integers)(const dtm_vector_type *to, dtm_run run, VEC *block,
                                     uint64_t bias, unsigned from_size, unsigned size)
{
    V(resize)(block, from_size, size);
    FOR_VECTORS (i, size)
        block[i] = V(subtract)(block[i], V(splat)(bias, size), size);
    if (size == 1)
        block[0] &= V(splat)(to->mask, 1);
    V(store_block)(to, run, block, size);
}

/* The same, where the target's size is no constant. */
VECTOR_INLINE void V(store_any_integers)(const dtm_vector_type *to, dtm_run run, VEC *block,
                                         uint64_t bias, unsigned from_size)
{
    if (to->size == 1)
        V(store_integers)(to, run, block, bias, from_size, 1);
    else if (to->size == 2)
        V(store_integers)(to, run, block, bias, from_size, 2);
    else if (to->size == 4)
        V(store_integers)(to, run, block, bias, from_size, 4);
    else
        V(store_integers)(to, run, block, bias, from_size, 8);
}

/* Counted from the lowest value that both types have, a value is in range if it has no bit outside
 * the span. This saturates the others. */
VECTOR_INLINE VEC V(clamp)(const dtm_vector_cast *cast, VEC counted, VEC is_negative, unsigned size,
                           VEC *is_outside)
{
    const VEC span = V(splat)(cast->range.span, size);
    const VEC lowest = V(splat)(cast->to.is_bool, size); /* all but 0 saturates to true */
    *is_outside = ~V(is_zero)(counted & ~span, size);
    return V(choose)(*is_outside, V(choose)(is_negative, lowest, span), counted);
}

VECTOR_INLINE bool V(block_of_integers)(const dtm_vector_cast *cast, dtm_run run, V(tally) *tally,
                                        unsigned from_size)
{
    const VEC sign = V(splat)(cast->from.sign, from_size);
    const VEC below = V(splat)(cast->range.below, from_size);
    VEC block[8], seen = V(zero)();
    V(load_block)(&cast->from, run.in, block, from_size);
    FOR_VECTORS (i, from_size) {
        if (from_size == 1)
            block[i] = V(subtract)(V(biased)(&cast->from, block[i], 1), sign, 1);
        block[i] = V(add)(block[i], below, from_size);
        seen |= block[i];
    }
    if (DTM_SELDOM(V(any_of)(seen, ~V(splat)(cast->range.span, from_size)))) {
        if (cast->overflow.outcome != DTM_OUTCOME_CLAMPED)
            return false;
        FOR_VECTORS (i, from_size) {
            const VEC sign_bit = V(subtract)(block[i], below, from_size) & sign;
            VEC is_outside;
            block[i] =
                V(clamp)(cast, block[i], ~V(is_zero)(sign_bit, from_size), from_size, &is_outside);
            V(count)(&tally->overflowed, is_outside, from_size);
        }
    }
    V(store_any_integers)(&cast->to, run, block, cast->range.below, from_size);
    return true;
}

/* ---- Integers that are all in range, for the fast loops ---- */

VECTOR_INLINE bool V(all_in_range)(const dtm_vector_cast *cast, const VEC *integers, unsigned count,
                                   unsigned size)
{
    VEC seen = V(zero)();
    FOR_VECTORS (i, count)
        seen |= V(add)(integers[i], V(splat)(cast->range.below, size), size);
    return !V(any_of)(seen, ~V(splat)(cast->range.span, size));
}

/* A block of int32 in 16-bit lanes. What that saturates is still outside the range of a byte. */
VECTOR_INLINE void V(saturate_to_words)(const VEC *integers, VEC *words)
{
    FOR_VECTORS (i, 2)
        words[i] = V(narrow_nonzero)(integers[2 * i], integers[2 * i + 1]);
}

/* Several blocks at a time, since the test costs more than a short block does. */
VECTOR_INLINE bool V(resize_integers)(const dtm_vector_cast *cast, dtm_run run, unsigned from_size,
                                      unsigned to_size, unsigned blocks)
{
    VEC cells[8], block[8];
    FOR_VECTORS (i, blocks)
        V(load_block)(&cast->from, run.in + i * VECTOR_SIZE * from_size, &cells[i * from_size],
                      from_size);
    if (from_size == 4 && to_size == 1) {
        V(saturate_to_words)(cells, cells);
        from_size = 2;
    }
    if (!V(all_in_range)(cast, cells, blocks * from_size, from_size))
        return false;
    FOR_VECTORS (i, blocks) {
        if (to_size > from_size) {
            V(load_extended)(&cast->from, run.in, block, from_size, to_size);
            V(store_block)(&cast->to, run, block, to_size);
        } else {
            V(store_integers)(&cast->to, run, &cells[i * from_size], 0, from_size, to_size);
        }
        run.in += VECTOR_SIZE * from_size;
        run.out += VECTOR_SIZE * to_size;
    }
    return true;
}

/* ---- From float32 or float64, in lanes of `size` ---- */

/* Makes ties whole numbers, away from zero. */
VECTOR_INLINE VEC V(ties_away)(VEC floats, unsigned size)
{
    const VEC half = V(float_power)(-1, size) | (floats & V(top_bit)(size));
    const VEC lost = V(subtract_floats)(floats, V(round)(floats, size), size);
    return V(choose)(V(equal)(lost, half, size), V(add_floats)(floats, half, size), floats);
}

/* Nothing rounds to false, so what is neither 0 nor 1 becomes 2, which is out of range. */
VECTOR_INLINE VEC V(to_truths)(const VEC *floats, unsigned size)
{
    const VEC one = V(splat)(1, 4);
    const VEC top = size == 4 ? floats[0]
                              : V(narrow)(floats[0], floats[1], 8, true) |
                                    V(minimum)(V(narrow)(floats[0], floats[1], 8, false), one, 4);
    const VEC is_other = V(minimum)(top ^ V(splat)(size == 4 ? 0x3f800000 : 0x3ff00000, 4), one, 4);
    return V(minimum)((VEC)((V(u32))top << 1), is_other + one, 4);
}

/* Saturates `integers`, and zeroes the floats that they came from, so that they do not count as
 * rounded too. False if the rule refuses one. */
VECTOR_INLINE bool V(saturate_floats)(const dtm_vector_cast *cast, VEC *floats, unsigned size,
                                      VEC *integers, V(tally) *tally)
{
    const bool refuses_infinity = cast->infinity.outcome != DTM_OUTCOME_CLAMPED;
    const VEC limit = V(subtract)(V(infinity)(size), V(splat)(refuses_infinity, size), size);
    const VEC below = V(splat)(cast->range.below, 4);
    VEC refused = V(zero)(), is_outside[8];
    FOR_VECTORS (i, size)
        refused |= V(greater)(V(magnitude)(floats[i], size), limit, size);
    if (cast->overflow.outcome != DTM_OUTCOME_CLAMPED || V(any)(refused))
        return false;
    FOR_VECTORS (i, 4) {
        const VEC signs =
            size == 4 ? floats[i] : V(narrow)(floats[2 * i], floats[2 * i + 1], 8, true);
        const VEC counted = V(clamp)(cast, V(add)(integers[i], below, 4), V(is_negative)(signs, 4),
                                     4, &is_outside[i]);
        integers[i] = V(subtract)(counted, below, 4);
        V(count)(&tally->overflowed, is_outside[i], 4);
    }
    if (cast->tally) {
        V(resize)(is_outside, 4, size);
        FOR_VECTORS (i, size)
            floats[i] &= V(is_zero)(is_outside[i], size);
    }
    return true;
}

VECTOR_INLINE void V(count_fractions)(const VEC *floats, unsigned size, const VEC *integers,
                                      V(tally) *tally)
{
    VEC changed[8];
    V(rounded) rounded[2];
    FOR_VECTORS (i, size)
        changed[i] = V(round)(floats[i], size) ^ floats[i];
    if (size == 8) {
        FOR_VECTORS (i, 4)
            changed[i] = V(narrow_nonzero)(changed[2 * i], changed[2 * i + 1]);
    }
    FOR_VECTORS (i, 2) {
        rounded[i].patterns = V(pack_signed)(integers[2 * i], integers[2 * i + 1], 4);
        rounded[i].rest = V(pack_signed)(changed[2 * i], changed[2 * i + 1], 4);
    }
    V(count_rounded)(rounded, tally);
}

/* For a target of 32 or 64 bits, and values that int32 may lack. It does not saturate. */
VECTOR_INLINE bool V(block_of_large_floats)(const dtm_vector_cast *cast, dtm_run run,
                                            const VEC *floats, unsigned size, V(tally) *tally)
{
    const int bits = 8 * (int)cast->to.size - (cast->to.sign != 0);
    const VEC too_high = V(float_power)(bits, 8), one = V(splat)(1, 8);
    const VEC lowest = cast->to.sign ? too_high : V(zero)();
    VEC wide[8], block[8], outside = V(zero)();
    FOR_VECTORS (i, 8)
        wide[i] = size == 8 ? floats[i] : V(to_doubles)(floats[i / 2], i % 2);
    for (size_t i = 0; i < 8; i++) {
        const VEC value = wide[i], is_negative = V(is_negative)(value, 8);
        const VEC whole =
            V(round)(cast->round == DTM_ROUND_NEAREST_AWAY ? V(ties_away)(value, 8) : value, 8);
        const VEC magnitude = V(magnitude)(whole, 8), is_zero = V(is_zero)(magnitude, 8);
        outside |=
            V(greater)(magnitude, V(choose)(is_negative, lowest, V(subtract)(too_high, one, 8)), 8);
        const V(u64) significand = (V(u64))((VEC)((V(u64))whole << 11) | V(top_bit)(8));
        const V(u64) cut = (1023 + 63 - ((V(u64))magnitude >> 52)) & 63;
        wide[i] = V(subtract)(((VEC)(significand >> cut) & ~is_zero) ^ is_negative, is_negative, 8);
        if (cast->tally) {
            const VEC inexact = ~V(equal)(whole, value, 8);
            V(count)(&tally->inexact, inexact, 8);
            V(count)(&tally->flushed, inexact & is_zero, 8);
        }
    }
    if (V(any)(outside))
        return false;
    FOR_VECTORS (i, 8)
        block[i] = wide[i];
    if (cast->to.size == 4)
        V(store_integers)(&cast->to, run, block, 0, 8, 4);
    else
        V(store_integers)(&cast->to, run, block, 0, 8, 8);
    return true;
}

VECTOR_INLINE bool V(block_of_floats)(const dtm_vector_cast *cast, dtm_run run, V(tally) *tally,
                                      unsigned size)
{
    const dtm_vector_type *to = &cast->to;
    VEC floats[8], work[8], block[8], largest = V(zero)();
    if (size == 8)
        V(load_block)(&cast->from, run.in, floats, 8);
    else
        V(floats_as_singles)(cast, run.in, floats, false);

    if (to->is_bool) {
        FOR_VECTORS (i, 4)
            block[i] = V(to_truths)(&floats[i * size / 4], size);
    } else if (V(rounds_ties_away)(cast)) {
        FOR_VECTORS (i, size) /* as past_ties; the range keeps two bits of fraction */
            work[i] = floats[i] | V(splat)(1, size);
        FOR_VECTORS (i, 4)
            block[i] = V(to_integers)(&work[i * size / 4], size);
    } else {
        FOR_VECTORS (i, 4)
            block[i] = V(to_integers)(&floats[i * size / 4], size);
    }
    if (cast->is_fast && to->size <= 2) {
        V(saturate_to_words)(block, work);
        if (!(to->size == 1 ? V(all_in_range)(cast, work, 2, 2)
                            : V(all_in_range)(cast, block, 4, 4)))
            return false;
        if (cast->tally && !to->is_bool)
            V(count_fractions)(floats, size, block, tally);
        if (to->size == 1 || to->sign)
            V(store_integers)(to, run, work, 0, 2, to->size);
        else
            V(store_integers)(to, run, block, 0, 4, 2);
        return true;
    }
    const VEC below = V(splat)(cast->range.below, 4);
    FOR_VECTORS (i, 4) {
        const VEC counted = V(add)(block[i], below, 4);
        largest = i ? V(maximum)(largest, counted, 4) : counted;
    }
    if (DTM_SELDOM(V(any_above)(largest, V(splat)(cast->range.span, 4), 4))) {
        if (cast->is_fast)
            return false;
        if (to->size >= 4)
            return V(block_of_large_floats)(cast, run, floats, size, tally);
        if (!V(saturate_floats)(cast, floats, size, block, tally))
            return false;
    }
    if (cast->tally && !to->is_bool)
        V(count_fractions)(floats, size, block, tally);

    if (to->size == 1) {
        V(store_integers)(to, run, block, 0, 4, 1);
    } else if (to->size == 2) {
        V(store_integers)(to, run, block, 0, 4, 2);
    } else if (to->size == 4) {
        V(store_integers)(to, run, block, 0, 4, 4);
    } else {
        FOR_VECTORS (i, 4)
            block[i] ^= V(top_bit)(4);
        V(store_integers)(to, run, block, (uint64_t)1 << 31, 4, 8);
    }
    return true;
}
