/* One block of any source, cast to a float. See vector_types.h. Each of the block_to_ functions
 * stores nothing and returns false if it leaves the block to the portable kernel. */

/* From float32, or an integer of at most 32 bits, in the host's order. */
VECTOR_INLINE VEC V(load_as_doubles)(const dtm_vector_type *from, const uint8_t *in)
{
    if (from->format == DTM_VECTOR_SINGLE)
        return V(load_widened_floats)(in, 4);
    const VEC integers = V(load_widened)(in, from->size, 8, false);
    return V(exact_floats)(integers ^ V(splat)(from->sign, 8), from->sign, 0, 8);
}

VECTOR_INLINE bool V(block_to_doubles)(const dtm_vector_cast *cast, dtm_run run, V(tally) *tally)
{
    const dtm_vector_type *from = &cast->from;
    VEC block[8], singles[4];
    if (cast->is_fast) {
        FOR_VECTORS (i, 8)
            block[i] = V(load_as_doubles)(from, run.in + i * VECTOR_SIZE / 8 * from->size);
        V(store_block)(&cast->to, run, block, 8);
        return true;
    }
    if (from->format != DTM_VECTOR_INTEGER) {
        V(floats_as_singles)(cast, run.in, singles, false);
    } else if (from->size < 4) {
        V(short_integers_as_singles)(cast, run.in, singles);
    } else if (from->size == 4) {
        V(load_biased)(from, run.in, block, 4);
        V(resize)(block, 4, 8);
        FOR_VECTORS (i, 8)
            block[i] = V(exact_floats)(block[i], from->sign, 0, 8);
        V(store_block)(&cast->to, run, block, 8);
        return true;
    } else {
        V(load_block)(&cast->from, run.in, block, 8);
        if (!V(small_integers_as_singles)(from, block, singles, 8)) {
            V(int64_as_doubles)(cast, block, false, tally);
            V(store_block)(&cast->to, run, block, 8);
            return true;
        }
    }
    FOR_VECTORS (i, 8)
        block[i] = V(to_doubles)(singles[i / 2], i % 2);
    V(store_block)(&cast->to, run, block, 8);
    return true;
}

VECTOR_INLINE bool V(block_to_singles)(const dtm_vector_cast *cast, dtm_run run, V(tally) *tally)
{
    VEC block[4];
    if (!V(load_singles)(cast, run.in, block, false, tally))
        return false;
    V(store_block)(&cast->to, run, block, 4);
    return true;
}

/* ---- Floats of at most 16 bits ----
 * They are worked out in 16-bit lanes, from the halves of float32: a vector then holds twice the
 * values, and the high half is a bfloat16. */

typedef struct V(halves) {
    VEC high, low;
} V(halves);

VECTOR_INLINE V(halves) V(split)(VEC a, VEC b)
{
    const V(halves) halves = {V(narrow)(a, b, 4, true), V(narrow)(a, b, 4, false)};
    return halves;
}

VECTOR_INLINE bool V(load_halves)(const dtm_vector_cast *cast, const uint8_t *in, V(halves) *values,
                                  V(tally) *tally)
{
    VEC block[4];
    if (V(fits_bfloat)(&cast->from)) {
        V(load_bfloats)(cast, in, block);
        FOR_VECTORS (i, 2) {
            values[i].high = block[i];
            values[i].low = V(zero)();
        }
        return true;
    }
    if (!V(load_singles)(cast, in, block, true, tally))
        return false;
    FOR_VECTORS (i, 2)
        values[i] = V(split)(block[2 * i], block[2 * i + 1]);
    return true;
}

/* dtm_round_cut, in each lane. */
VECTOR_INLINE V(rounded) V(round_cut)(const dtm_rounding *rounding, VEC signs, VEC cut, VEC rest)
{
    VEC limit = V(splat)(rounding->limits[0] >> 48, 2);
    if (DTM_SELDOM(rounding->limits[0] != rounding->limits[1]))
        limit ^= (VEC)((V(s16))signs >> 15); /* up and down have the limits 0 and 0xffff */
    const VEC excess = V(subtract_to_zero)(rest | (cut & V(splat)(rounding->to_even, 2)), limit);
    const V(rounded) rounded = {cut + V(is_set)(excess), rest};
    return rounded;
}

/* `is_plain`: the rounding is to nearest even, and nobody counts. */
VECTOR_INLINE V(rounded)
    V(encode_small)(const dtm_vector_cast *cast, V(halves) values, bool all_normal, bool is_plain)
{
    const dtm_vector_type *to = &cast->to;
    const VEC magnitude = values.high & 0x7fff, offset = V(splat)(to->offset, 2),
              one = V(splat)(1, 2);

    /* A normal result is the magnitude less the offset, shifted right. A subnormal one is the bare
     * significand, shifted by one more bit for each step that its exponent is too low. To shift
     * each lane by its own count is to multiply by a fraction of 2^15. */
    VEC unshifted = magnitude - offset, factor = V(splat)(0x8000u >> to->shift, 2);
    if (!all_normal) {
        const VEC significand = (values.high & 0x7f) | 0x80;
        unshifted = V(signed_maximum)(unshifted, is_plain ? significand
                                                          : V(minimum)(magnitude, significand, 2));
        factor =
            V(shift_power)(15u - to->shift, V(subtract_to_zero)(offset + 0xff, magnitude) >> 7);
    }
    if (is_plain) {
        /* The product rounds ties up. A little less rounds the same, but for a true tie: then one
         * of the two results is even. */
        const VEC less = unshifted - V(subtract_to_zero)(one, values.low);
        const V(rounded) nearest = {V(multiply_rounded)(unshifted, factor) &
                                        (V(multiply_rounded)(less, factor) | 0xfffe),
                                    V(zero)()};
        return nearest;
    }
    /* The high half of this product is the shifted value, and the low half the rest. */
    factor = V(maximum)(factor + factor, one, 2);
    return V(round_cut)(&cast->rounding, values.high, V(multiply_high)(unshifted, factor),
                        unshifted * factor | V(is_set)(values.low));
}

/* Gives NaNs, infinities and values `beyond` the range their patterns; false if one has none. */
VECTOR_INLINE bool V(settle)(const dtm_vector_cast *cast, V(halves) values, VEC beyond, VEC payload,
                             V(rounded) *rounded, V(tally) *tally)
{
    const VEC magnitude = (values.high & 0x7fff) | V(is_set)(values.low),
              infinity = V(splat)(0x7f80, 2);
    const VEC nan = V(greater)(magnitude, infinity, 2), infinite = V(equal)(magnitude, infinity, 2);
    const VEC finite = beyond & ~(nan | infinite);
    if ((dtm_is_fault(cast->overflow.outcome) && V(any)(finite)) ||
        (dtm_is_fault(cast->infinity.outcome) && V(any)(infinite)) ||
        (dtm_is_fault(cast->nan.outcome) && V(any)(nan)))
        return false;
    V(count)(&tally->overflowed, finite, 2);
    V(count)(&tally->infinite, infinite, 2);
    if (cast->to.nan != DTM_NAN_IEEE)
        payload = V(zero)();
    rounded->rest &= ~beyond;
    rounded->patterns = (rounded->patterns & ~beyond) |
                        (finite & V(splat)(cast->overflow.bits, 2)) |
                        (infinite & V(splat)(cast->infinity.bits, 2)) |
                        (nan & (V(splat)(cast->nan.bits, 2) | payload));
    return true;
}

/* The same, for patterns that were cut from a bfloat16. */
VECTOR_INLINE bool V(settle_block)(const dtm_vector_cast *cast, const V(halves) *values,
                                   V(rounded) *rounded, V(tally) *tally)
{
    if (cast->is_fast)
        return false;
    FOR_VECTORS (i, 2) {
        const VEC excess = V(subtract_to_zero)(rounded[i].patterns, V(splat)(cast->to.highest, 2));
        if (!V(settle)(cast, values[i], ~V(is_zero)(excess, 2),
                       (values[i].high & 0x7f) >> cast->to.shift, &rounded[i], tally))
            return false;
    }
    return true;
}

/* It asks the values and not the results, so that the answer comes early. */
VECTOR_INLINE bool V(may_overflow)(const dtm_vector_cast *cast, const V(halves) *values)
{
    const VEC largest = V(maximum)(values[0].high & 0x7fff, values[1].high & 0x7fff, 2);
    return V(any_above)(largest, V(splat)(cast->last_safe, 2), 2);
}

VECTOR_INLINE bool V(block_to_bfloats)(const dtm_vector_cast *cast, dtm_run run, V(tally) *tally)
{
    V(halves) values[2];
    V(rounded) rounded[2];
    VEC block[2];
    if (!V(load_halves)(cast, run.in, values, tally))
        return false;
    if (cast->from.size == 1) { /* bfloat16 holds every such type */
        FOR_VECTORS (i, 2)
            block[i] = values[i].high;
        V(store_block)(&cast->to, run, block, 2);
        return true;
    }
    FOR_VECTORS (i, 2)
        rounded[i] =
            V(round_cut)(&cast->rounding, values[i].high, values[i].high & 0x7fff, values[i].low);
    if (cast->from.format != DTM_VECTOR_INTEGER && DTM_SELDOM(V(may_overflow)(cast, values)) &&
        !V(settle_block)(cast, values, rounded, tally))
        return false;
    if (cast->tally)
        V(count_rounded)(rounded, tally);
    FOR_VECTORS (i, 2)
        block[i] = rounded[i].patterns | (values[i].high & 0x8000);
    V(store_block)(&cast->to, run, block, 2);
    return true;
}

VECTOR_INLINE bool V(block_to_small)(const dtm_vector_cast *cast, dtm_run run, V(tally) *tally)
{
    const bool is_plain = cast->is_fast && !cast->tally && cast->round == DTM_ROUND_NEAREST_EVEN;
    const dtm_vector_type *to = &cast->to;
    V(halves) values[2];
    V(rounded) rounded[2];
    if (!V(load_halves)(cast, run.in, values, tally))
        return false;
    VEC signs = V(pack_signed)(values[0].high, values[1].high, 2);
    if (DTM_SELDOM(to->sign != 0x80)) {
        if (!to->sign && V(any_of)(signs, V(top_bit)(1)))
            return false;
        signs = V(is_negative)(signs, 1);
    }
    const VEC least = V(minimum)(values[0].high & 0x7fff, values[1].high & 0x7fff, 2);
    if (to->has_long_range && !V(any_above)(V(splat)(to->offset + 0x80u, 2), least, 2)) {
        FOR_VECTORS (i, 2)
            rounded[i] = V(encode_small)(cast, values[i], true, is_plain);
    } else if (DTM_USUALLY(to->zero != DTM_ZERO_NONE)) {
        FOR_VECTORS (i, 2)
            rounded[i] = V(encode_small)(cast, values[i], false, is_plain);
    } else {
        return false;
    }
    if (DTM_SELDOM(V(may_overflow)(cast, values)) && !V(settle_block)(cast, values, rounded, tally))
        return false;
    if (!is_plain && cast->tally)
        V(count_rounded)(rounded, tally);
    const VEC bytes = V(pack)(rounded[0].patterns, rounded[1].patterns);
    if (DTM_SELDOM(to->zero == DTM_ZERO_SINGLE))
        signs &= ~V(is_zero)(bytes, 1);
    VEC block = V(in_order)(bytes | (signs & V(splat)(to->sign, 1)));
    V(store_block)(&cast->to, run, &block, 1);
    return true;
}

/* By the processor's own conversion. */
VECTOR_INLINE bool V(block_to_halves)(const dtm_vector_cast *cast, dtm_run run, V(tally) *tally)
{
    VEC singles[4], block[2];
    V(rounded) rounded[2];
    if (!V(load_singles)(cast, run.in, singles, true, tally))
        return false;
    if (V(rounds_ties_away)(cast)) {
        FOR_VECTORS (i, 2)
            block[i] =
                V(to_halves)(V(past_ties)(singles[2 * i], 4), V(past_ties)(singles[2 * i + 1], 4));
    } else {
        FOR_VECTORS (i, 2)
            block[i] = V(to_halves)(singles[2 * i], singles[2 * i + 1]);
    }
    FOR_VECTORS (i, 2) {
        rounded[i].patterns = block[i] & 0x7fff;
        rounded[i].rest = V(zero)();
    }
    if (cast->tally) {
        FOR_VECTORS (i, 2) {
            rounded[i].rest =
                V(narrow_nonzero)(singles[2 * i] ^ V(from_halves)(block[i], false),
                                  singles[2 * i + 1] ^ V(from_halves)(block[i], true));
        }
    }
    /* Toward zero, the processor gives the highest value for what is far past it. */
    const VEC largest = V(maximum)(rounded[0].patterns, rounded[1].patterns, 2);
    if (DTM_SELDOM(V(any_above)(largest, V(splat)(cast->to.highest - 1u, 2), 2))) {
        if (cast->is_fast)
            return false;
        FOR_VECTORS (i, 2) {
            const V(halves) values = V(split)(singles[2 * i], singles[2 * i + 1]);
            const VEC below_2_to_16 = V(splat)(0x477f, 2);
            const VEC beyond = V(greater)(rounded[i].patterns, V(splat)(cast->to.highest, 2), 2) |
                               V(greater)(values.high & 0x7fff, below_2_to_16, 2);
            if (!V(settle)(cast, values, beyond, rounded[i].patterns, &rounded[i], tally))
                return false;
            block[i] = rounded[i].patterns | (block[i] & 0x8000);
        }
    }
    if (cast->tally)
        V(count_rounded)(rounded, tally);
    V(store_block)(&cast->to, run, block, 2);
    return true;
}
