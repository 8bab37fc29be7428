/* A block of any source, read as floats. See vector_types.h.
 *
 * A source with more precision than the floats is rounded. If they are not the target yet, it is
 * rounded to odd: toward zero, with the lowest bit set if anything was lost. Rounding that to a
 * type with at least two bits fewer gives what rounding the source itself would, in every mode. */

/* With a bit set among the low 12, a float32 is no value and no tie of a narrower type. However it
 * was rounded, it then serves as well as an odd one. */
VECTOR_INLINE bool V(serve_as_odd)(const VEC *singles)
{
    VEC least = (VEC)((V(u32))singles[3] << 20);
    FOR_VECTORS (i, 3)
        least = V(minimum)(least, (VEC)((V(u32))singles[i] << 20), 4);
    return !V(any)(V(is_zero)(least, 4));
}

/* No processor rounds so, and no fast loop does. */
VECTOR_INLINE bool V(rounds_ties_away)(const dtm_vector_cast *cast)
{
    return !cast->is_fast && DTM_SELDOM(cast->round == DTM_ROUND_NEAREST_AWAY);
}

/* ---- Integers ---- */

/* Of one-byte cells. A bool becomes 0 or 1. */
VECTOR_INLINE VEC V(without_padding)(const dtm_vector_type *from, VEC cells)
{
    return V(minimum)(cells & V(splat)(from->mask, 1), V(splat)(from->is_bool ? 1 : 255, 1), 1);
}

/* The values plus the type's sign bit, so that none is negative. */
VECTOR_INLINE VEC V(biased)(const dtm_vector_type *from, VEC cells, unsigned size)
{
    return (size == 1 ? V(without_padding)(from, cells) : cells) ^ V(splat)(from->sign, size);
}

VECTOR_INLINE void V(load_biased)(const dtm_vector_type *from, const uint8_t *in, VEC *block,
                                  unsigned size)
{
    V(load_block)(from, in, block, size);
    FOR_VECTORS (i, size)
        block[i] = V(biased)(from, block[i], size);
}

/* Turns whole numbers, which fit the mantissa and are in units of 2^exponent, into floats. They are
 * put into the mantissa of a power of two, which is then subtracted with the `bias`. */
VECTOR_INLINE VEC V(exact_floats)(VEC whole, uint64_t bias, int exponent, unsigned size)
{
    const VEC base = V(float_power)(exponent + (size == 4 ? 23 : 52), size);
    return V(subtract_floats)(whole ^ base, V(splat)(bias, size) | base, size);
}

/* Each half of an integer is exact as a float of the integer's size, so their sum is rounded once.
 */
typedef struct V(terms) {
    VEC high, low, sum;
} V(terms);

VECTOR_INLINE V(terms) V(add_halves)(const dtm_vector_type *from, VEC integers, unsigned size)
{
    const unsigned half = 4 * size;
    const VEC biased = V(biased)(from, integers, size);
    const VEC upper = size == 4 ? (VEC)((V(u32))biased >> 16) : (VEC)((V(u64))biased >> 32);
    V(terms) terms;
    terms.high = V(exact_floats)(upper, from->sign >> half, (int)half, size);
    terms.low = V(exact_floats)(integers & V(splat)(dtm_low_mask(half), size), 0, 0, size);
    /* When rounding down, x - x is -0. */
    terms.sum = V(add_floats)(terms.high, terms.low, size) & (integers | ~V(top_bit)(size));
    return terms;
}

/* Whether the processor's rounding is all that the job asks for. */
VECTOR_INLINE bool V(needs_no_error)(const dtm_vector_cast *cast)
{
    return !cast->tally && !V(rounds_ties_away)(cast);
}

/* Integers as floats of the same size, by the exact error of that sum. */
VECTOR_INLINE VEC V(round_integers)(const dtm_vector_cast *cast, VEC integers, unsigned size,
                                    bool to_odd, V(tally) *tally)
{
    const V(terms) terms = V(add_halves)(&cast->from, integers, size);
    const VEC sum = terms.sum, one = V(splat)(1, size);
    if (!to_odd && V(needs_no_error)(cast))
        return sum;

    const VEC error =
        V(subtract_floats)(terms.low, V(subtract_floats)(sum, terms.high, size), size);
    const VEC inexact = ~V(is_zero)(V(magnitude)(error, size), size);
    if (to_odd)
        return V(add)(sum, inexact & V(is_negative)(error ^ sum, size), size) | (inexact & one);
    V(count)(&tally->inexact, inexact, size);
    if (!V(rounds_ties_away)(cast))
        return sum;
    const VEC next = V(add)(sum, one, size), step = V(subtract_floats)(next, sum, size);
    return V(choose)(V(equal)(step, V(add_floats)(error, error, size), size), next, sum);
}

VECTOR_INLINE void V(short_integers_as_singles)(const dtm_vector_cast *cast, const uint8_t *in,
                                                VEC *block)
{
    const dtm_vector_type *from = &cast->from;
    if (cast->is_fast && !from->swapped) {
        V(load_extended)(from, in, block, from->size, 4);
        FOR_VECTORS (i, 4)
            block[i] = V(from_integers)(block[i]);
        return;
    }
    if (from->size == 1) {
        V(load_biased)(from, in, block, 1);
        V(resize)(block, 1, 2);
    } else {
        V(load_biased)(from, in, block, 2);
    }
    V(resize)(block, 2, 4);
    FOR_VECTORS (i, 4)
        block[i] = V(from_integers)(V(subtract)(block[i], V(splat)(from->sign, 4), 4));
}

/* Most integers of 32 or 64 bits are small. False unless all of the block fit 24 bits. */
VECTOR_INLINE bool V(small_integers_as_singles)(const dtm_vector_type *from, const VEC *integers,
                                                VEC *singles, unsigned size)
{
    VEC seen = V(zero)();
    FOR_VECTORS (i, size)
        seen |= V(add)(integers[i], V(splat)(from->sign >> (8 * size - 24), size), size);
    if (V(any_of)(seen, V(splat)(~(uint64_t)0xffffff, size)))
        return false;
    FOR_VECTORS (i, 4)
        singles[i] = V(from_integers)(
            size == 4 ? integers[i] : V(narrow)(integers[2 * i], integers[2 * i + 1], 8, false));
    return true;
}

VECTOR_INLINE void V(int32_as_singles)(const dtm_vector_cast *cast, const VEC *integers,
                                       VEC *singles, bool to_odd, V(tally) *tally)
{
    if (V(small_integers_as_singles)(&cast->from, integers, singles, 4))
        return;
    if (to_odd || V(needs_no_error)(cast)) {
        if (cast->from.sign) {
            FOR_VECTORS (i, 4)
                singles[i] = V(from_integers)(integers[i]);
        } else {
            FOR_VECTORS (i, 4)
                singles[i] = V(add_halves)(&cast->from, integers[i], 4).sum;
        }
        if (!to_odd || V(serve_as_odd)(singles))
            return;
    }
    FOR_VECTORS (i, 4)
        singles[i] = V(round_integers)(cast, integers[i], 4, to_odd, tally);
}

/* In place. The loop goes over a copy in memory, and is not unrolled, to keep the code short. */
VECTOR_INLINE void V(int64_as_doubles)(const dtm_vector_cast *cast, VEC *block, bool to_odd,
                                       V(tally) *tally)
{
    VEC copy[8];
    FOR_VECTORS (i, 8)
        copy[i] = block[i];
    for (size_t i = 0; i < 8; i++)
        copy[i] = V(round_integers)(cast, copy[i], 8, to_odd, tally);
    FOR_VECTORS (i, 8)
        block[i] = copy[i];
}

/* ---- Floats ---- */

/* In their lowest bit, ties become a little more, and nothing else rounds differently. */
VECTOR_INLINE VEC V(past_ties)(VEC floats, unsigned size)
{
    const VEC is_finite = V(greater)(V(infinity)(size), V(magnitude)(floats, size), size);
    return floats | (is_finite & V(splat)(1, size));
}

/* False if the block has a finite value that may be past the range of float32, or an infinity that
 * must saturate. */
VECTOR_INLINE bool V(doubles_as_singles)(const dtm_vector_cast *cast, const VEC *doubles,
                                         VEC *block, bool to_odd, V(tally) *tally)
{
    const uint32_t below_highest = 0x7f7ffffe;
    VEC largest = V(zero)(), least = ~V(zero)();
    if (!to_odd && V(rounds_ties_away)(cast)) {
        FOR_VECTORS (i, 4)
            block[i] = V(from_doubles)(V(past_ties)(doubles[2 * i], 8),
                                       V(past_ties)(doubles[2 * i + 1], 8));
    } else {
        FOR_VECTORS (i, 4)
            block[i] = V(from_doubles)(doubles[2 * i], doubles[2 * i + 1]);
    }
    FOR_VECTORS (i, 4) {
        largest = V(maximum)(largest, V(magnitude)(block[i], 4), 4);
        least = V(minimum)(least, V(magnitude)(block[i], 4), 4);
    }
    /* A fast loop to a narrower float stops at them later. */
    const bool has_extreme =
        !(cast->is_fast && to_odd) && V(any_above)(largest, V(splat)(below_highest, 4), 4);
    if (has_extreme && cast->is_fast)
        return false;
    if (!has_extreme && (to_odd ? V(serve_as_odd)(block) : !cast->tally))
        return true;
    if (!has_extreme && !to_odd && !V(any_above)(V(float_power)(-125, 4), least, 4)) {
        FOR_VECTORS (i, 4) { /* which are all normal, and so lose 29 bits */
            const V(u32) low = (V(u32))V(narrow)(doubles[2 * i], doubles[2 * i + 1], 8, false);
            tally->inexact += V(minimum)((VEC)(low << 3), V(splat)(1, 4), 4);
        }
        return true;
    }

    FOR_VECTORS (i, 4) {
        const VEC a = V(subtract)(doubles[2 * i], V(to_doubles)(block[i], false), 8);
        const VEC b = V(subtract)(doubles[2 * i + 1], V(to_doubles)(block[i], true), 8);
        VEC excess = V(narrow)(a, b, 8, true), lost = excess | V(narrow)(a, b, 8, false);
        if (DTM_SELDOM(has_extreme)) {
            const VEC magnitude = V(magnitude)(block[i], 4);
            const VEC is_number = ~V(greater)(magnitude, V(infinity)(4), 4);
            lost &= is_number;
            excess &= is_number;
            if (V(any)(lost & V(greater)(magnitude, V(splat)(below_highest, 4), 4)) ||
                (!to_odd && cast->infinity.outcome != DTM_OUTCOME_EXACT))
                return false;
        }
        const VEC inexact = V(minimum)(lost, V(splat)(1, 4), 4);
        if (to_odd) {
            block[i] = V(add)(block[i], (VEC)((V(s32))excess >> 31), 4) | inexact;
        } else {
            tally->inexact += inexact;
            tally->flushed += inexact & V(is_zero)(V(magnitude)(block[i], 4), 4);
        }
    }
    return true;
}

VECTOR_INLINE VEC V(quieted)(VEC bfloats)
{
    return bfloats | (V(greater)(bfloats & 0x7fff, V(splat)(0x7f80, 2), 2) & 0x40);
}

/* Small floats as bfloat16, which holds them all. */
VECTOR_INLINE void V(decode_small)(const dtm_vector_cast *cast, const uint8_t *in, VEC *block)
{
    const dtm_vector_type *from = &cast->from;
    const VEC magnitude_bits = V(splat)(from->mask & ~from->sign, 2);
    VEC cells[2];
    V(load_block)(&cast->from, in, cells, 1);
    const bool has_special = V(any_above)((cells[0] & V(splat)(from->special_bits, 1)) ^
                                              V(splat)(from->special_flips, 1),
                                          V(splat)(from->last_finite, 1), 1);
    V(resize)(cells, 1, 2);
    FOR_VECTORS (i, 2) {
        const VEC magnitude = cells[i] & magnitude_bits;
        const VEC as_normal = magnitude * V(splat)(from->scale, 2) + V(splat)(from->offset, 2);
        block[i] = (as_normal + V(look_up)(cast->subnormals, magnitude)) |
                   (cells[i] * V(splat)(from->sign_scale, 2) & 0x8000);
    }
    if (DTM_USUALLY(!has_special))
        return;
    FOR_VECTORS (i, 2) {
        if (from->nan == DTM_NAN_NEGATIVE_ZERO) {
            block[i] ^= V(equal)(block[i], V(top_bit)(2), 2) & 0xffc0;
        } else {
            const VEC special =
                V(greater)(cells[i] & magnitude_bits, V(splat)(from->highest, 2), 2);
            const VEC payload = block[i] & V(splat)(from->nan == DTM_NAN_IEEE ? 0x7f : 0, 2);
            const VEC exponent = V(splat)(from->nan == DTM_NAN_IEEE ? 0x7f80 : 0x7fc0, 2);
            block[i] =
                V(choose)(special, V(quieted)((block[i] & 0x8000) | exponent | payload), block[i]);
        }
    }
}

VECTOR_INLINE bool V(fits_bfloat)(const dtm_vector_type *type)
{
    return type->format == DTM_VECTOR_SMALL || type->format == DTM_VECTOR_BFLOAT;
}

VECTOR_INLINE void V(load_bfloats)(const dtm_vector_cast *cast, const uint8_t *in, VEC *block)
{
    if (cast->from.format == DTM_VECTOR_BFLOAT)
        V(load_block)(&cast->from, in, block, 2);
    else
        V(decode_small)(cast, in, block);
}

/* ---- Any source ---- */

/* A source that is float32 or narrower, and no integer. Signalling NaNs may stay so. */
VECTOR_INLINE void V(floats_as_singles)(const dtm_vector_cast *cast, const uint8_t *in, VEC *block,
                                        bool quiets)
{
    if (cast->from.format == DTM_VECTOR_SINGLE) {
        V(load_block)(&cast->from, in, block, 4);
    } else if (cast->from.format == DTM_VECTOR_HALF && cast->is_fast) {
        FOR_VECTORS (i, 4)
            block[i] = V(load_widened_floats)(in + i * VECTOR_SIZE / 2, 2);
    } else if (cast->from.format == DTM_VECTOR_HALF) {
        VEC halves[2];
        V(load_block)(&cast->from, in, halves, 2);
        FOR_VECTORS (i, 4)
            block[i] = V(from_halves)(halves[i / 2], i % 2);
    } else {
        VEC bfloats[2];
        V(load_bfloats)(cast, in, bfloats);
        if (quiets && cast->from.format == DTM_VECTOR_BFLOAT &&
            DTM_SELDOM(V(any_above)(V(maximum)(bfloats[0] & 0x7fff, bfloats[1] & 0x7fff, 2),
                                    V(splat)(0x7f80, 2), 2))) {
            FOR_VECTORS (i, 2)
                bfloats[i] = V(quieted)(bfloats[i]);
        }
        FOR_VECTORS (i, 4)
            block[i] = V(from_bfloats)(bfloats[i / 2], i % 2);
    }
}

/* Fails as doubles_as_singles. */
VECTOR_INLINE bool V(load_singles)(const dtm_vector_cast *cast, const uint8_t *in, VEC *block,
                                   bool to_odd, V(tally) *tally)
{
    const dtm_vector_type *from = &cast->from;
    VEC wide[8];
    if (from->format > DTM_VECTOR_INTEGER && from->format < DTM_VECTOR_DOUBLE) {
        V(floats_as_singles)(cast, in, block, !to_odd);
        return true;
    }
    if (from->size < 4) {
        V(short_integers_as_singles)(cast, in, block);
        return true;
    }
    if (from->size == 4) {
        V(load_block)(&cast->from, in, wide, 4);
        V(int32_as_singles)(cast, wide, block, to_odd, tally);
        return true;
    }
    V(load_block)(&cast->from, in, wide, 8);
    if (from->format == DTM_VECTOR_INTEGER) {
        if (V(small_integers_as_singles)(from, wide, block, 8))
            return true;
        V(int64_as_doubles)(cast, wide, true, tally);
    }
    return V(doubles_as_singles)(cast, wide, block, to_odd, tally);
}
