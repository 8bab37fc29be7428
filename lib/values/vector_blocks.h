/* One block of values, in and out of vectors. Part of vector_loops.h, and like it unguarded.
 *
 * A block of values passes from any source to any target as float32, split into 16-bit halves:
 * those hold twice the values of 32-bit lanes, and the high half is a bfloat16. The formats are
 * constants where these functions are inlined; all other parameters are read from the job. */

#define LANES (sizeof(V(words)) / 2)

/* LANES values as float32: their high and low halves, or else two vectors of whole ones. */
typedef struct V(block) {
    V(words) first, second;
    bool is_split;
} V(block);

VECTOR_INLINE V(block) V(as_split)(V(block) block)
{
    if (!block.is_split)
        V(split)(&block.first, &block.second);
    block.is_split = true;
    return block;
}

VECTOR_INLINE V(block) V(as_whole)(V(block) block)
{
    if (block.is_split)
        V(join)(&block.first, &block.second);
    block.is_split = false;
    return block;
}

VECTOR_INLINE V(mask) V(is_zero)(V(words) words) { return V(equal)(words, V(splat)(0)); }

VECTOR_INLINE V(mask) V(exceeds)(V(words) words, unsigned limit)
{
    return V(above)(words, V(splat)((uint16_t)limit));
}

/* ---- Bytes and nibbles, one to a lane ---- */

VECTOR_INLINE V(words) V(load_cells)(dtm_cells cells, const uint8_t *in)
{
    if (DTM_USUALLY(cells.bits == 8)) {
        const V(words) bytes = V(widen_words)(in);
        return DTM_USUALLY(cells.value_bits == 8)
                   ? bytes
                   : bytes & V(splat)((uint16_t)((1 << cells.value_bits) - 1));
    }
    const V(pairs) bytes = V(widen_pairs)(in);
    return (V(words))(cells.packing == DTM_PACKING_LOW_FIRST ? bytes | bytes << 12
                                                             : bytes >> 4 | bytes << 16) &
           15;
}

/* Stores 2 * LANES cells, which `pack` has made bytes of. */
VECTOR_INLINE void V(store_cells)(dtm_cells cells, uint8_t *out, V(words) packed, bool streams)
{
    const V(words) bytes = V(in_order)(packed);
    if (DTM_USUALLY(cells.bits == 8))
        V(store)(out, bytes, streams);
    else if (DTM_USUALLY(cells.packing == DTM_PACKING_LOW_FIRST))
        V(narrow_words)(out, bytes | bytes >> 4, streams);
    else
        V(narrow_words)(out, bytes << 4 | bytes >> 8, streams);
}

/* ---- Sources ---- */

VECTOR_INLINE V(words) V(quieted)(V(words) bfloats)
{
    return V(choose)(V(exceeds)(bfloats & 0x7fff, 0x7f80), bfloats | 0x40, bfloats);
}

/* Small floats as bfloat16, which holds them all. */
VECTOR_INLINE V(words) V(decode_small)(const dtm_vector_job *job, V(words) cells)
{
    const dtm_vector_float from = job->from;
    const V(words) sign = V(splat)(from.sign), magnitude = cells & ~sign, nan = V(splat)(0x7fc0);
    const V(mask) not_finite = V(exceeds)(magnitude, from.highest);
    V(words) value = V(choose)(V(exceeds)(magnitude, from.last_subnormal),
                               (magnitude << from.shift) + V(splat)(from.offset),
                               V(look_up)(job->subnormals, magnitude));
    if (DTM_SELDOM(V(any)(not_finite)))
        value = V(choose)(not_finite, from.nan == DTM_NAN_IEEE ? V(quieted)(value | 0x7f80) : nan,
                          value);
    value |= cells << from.sign_shift & V(splat)(from.sign ? 0x8000 : 0);
    if (DTM_SELDOM(from.nan == DTM_NAN_NEGATIVE_ZERO))
        value = V(choose)(V(equal)(cells, sign), nan, value);
    return value;
}

VECTOR_INLINE V(block)
    V(load_block)(const dtm_vector_job *job, dtm_vector_format format, const uint8_t *in)
{
    V(block) block = {V(splat)(0), V(splat)(0), format < DTM_VECTOR_HALF};
    if (format == DTM_VECTOR_SMALL) {
        block.first = V(decode_small)(job, V(load_cells)(job->source, in));
    } else if (format == DTM_VECTOR_BFLOAT) {
        block.first = V(quieted)(V(load)(in));
    } else if (format == DTM_VECTOR_HALF) {
        V(from_halves)(V(load)(in), &block.first, &block.second);
    } else {
        /* A hint, which reads nothing. Its address may be past the end, so it is no pointer sum. */
        for (uintptr_t ahead = 512; ahead < 512 + 2 * sizeof block.first; ahead += 64)
            __builtin_prefetch((const void *)((uintptr_t)in + ahead)); /* NOLINT(*-int-to-ptr) */
        block.first = V(load)(in);
        block.second = V(load)(in + sizeof block.first);
    }
    return block;
}

/* ---- Targets. Each gives the patterns of the magnitudes, which may be out of range. ---- */

/* Rounds by any mode but nearest-even. `rest` is the fraction of a step beyond `cut`. */
VECTOR_INLINE V(words)
    V(round_directed)(dtm_round round, V(words) high, V(words) cut, V(words) rest)
{
    const uint16_t positive = round == DTM_ROUND_NEAREST_AWAY ? 0x7fff
                              : round == DTM_ROUND_UP         ? 0
                                                              : 0xffff;
    const uint16_t negative = round == DTM_ROUND_NEAREST_AWAY ? 0x7fff
                              : round == DTM_ROUND_DOWN       ? 0
                                                              : 0xffff;
    const V(words) limit =
        V(choose)(V(exceeds)(high, 0x7fff), V(splat)(negative), V(splat)(positive));
    return V(add_where)(V(above)(rest, limit), cut, 1);
}

/* `*rest` is nonzero where the pattern is not exact. It is set only where it is needed. */
VECTOR_INLINE V(words)
    V(encode_small)(const dtm_vector_job *job, V(block) block, bool all_normal, V(words) *rest)
{
    const V(words) high = block.first, low = block.second, magnitude = high & 0x7fff;
    const V(words) offset = V(splat)(job->to.offset);

    /* To shift right is to multiply by a fraction of 2^15. Below the lowest normal exponent, it is
     * the bare significand that is shifted, and by one more bit for each step down. */
    V(words) unrounded = magnitude - offset, factor = V(splat)((uint16_t)(0x8000 >> job->to.shift));
    if (!all_normal) {
        unrounded = V(signed_max)(unrounded, V(mask_and_set)(high, 0x7f, 0x80));
        factor = V(shift_each)(factor, V(subtract_to_zero)(offset + 0xff, magnitude) >> 7);
    }

    /* The product rounds ties up. Its low half has all that was cut. */
    const V(words) nearest = V(multiply_fractions)(unrounded, factor);
    if (job->tally || job->round != DTM_ROUND_NEAREST_EVEN) {
        const V(words) lost = V(choose)(V(is_zero)(factor), magnitude | low, low);
        *rest = V(add_where)(V(exceeds)(lost, 0), unrounded * factor << 1, 1);
    }
    if (job->round != DTM_ROUND_NEAREST_EVEN)
        return V(round_directed)(job->round, high, nearest - (*rest >> 15), *rest);

    /* A hair less rounds the same, but for a tie: then one of the two results is even. */
    const V(words) less = unrounded - V(subtract_to_zero)(V(splat)(1), low);
    return nearest & (V(multiply_fractions)(less, factor) | 0xfffe);
}

VECTOR_INLINE V(words) V(encode_bfloat)(const dtm_vector_job *job, V(block) block, V(words) *rest)
{
    const V(words) high = block.first, low = block.second, magnitude = high & 0x7fff;
    *rest = low;
    if (job->round != DTM_ROUND_NEAREST_EVEN)
        return V(round_directed)(job->round, high, magnitude, low);
    return V(add_where)(V(exceeds)(low | (high & 1), 0x8000), magnitude, 1);
}

/* The processor's own conversion, signs included. */
VECTOR_INLINE V(words) V(encode_half)(const dtm_vector_job *job, V(block) block, V(words) *rest)
{
    const V(block) whole = V(as_whole)(block);
    const V(words) halves = V(to_halves)(whole.first, whole.second);
    if (job->tally) {
        V(words) first, second;
        V(from_halves)(halves, &first, &second);
        first ^= whole.first;
        second ^= whole.second;
        V(split)(&first, &second);
        *rest = first | second;
    }
    return halves;
}

/* Lanes by what happened to them. Those that were flushed are also inexact. */
typedef struct V(tally) {
    uint64_t inexact, flushed, overflowed, infinite;
} V(tally);

/* Replaces the patterns in the lanes `beyond` the range; false if a value has no result. */
VECTOR_INLINE bool V(settle)(const dtm_vector_job *job, dtm_vector_format format, V(block) block,
                             V(mask) beyond, V(words) *patterns, V(tally) *tally)
{
    const V(words) high = block.first & 0x7fff, infinity = V(splat)(0x7f80);
    const V(words) magnitude = V(choose)(V(is_zero)(block.second), high, high | 1);
    const V(mask) nan = V(above)(magnitude, infinity), infinite = V(equal)(magnitude, infinity);
    const V(mask) finite = (V(mask))(beyond & ~(nan | infinite));
    if ((dtm_is_fault(job->overflow.outcome) && V(any)(finite)) ||
        (dtm_is_fault(job->infinity.outcome) && V(any)(infinite)) ||
        (dtm_is_fault(job->nan.outcome) && V(any)(nan)))
        return false;
    tally->overflowed += V(count)(finite);
    tally->infinite += V(count)(infinite);

    V(words) nans = V(splat)(job->nan.bits);
    if (job->to.nan == DTM_NAN_IEEE)
        nans |= format == DTM_VECTOR_HALF ? *patterns : (high & 0x7f) >> job->to.shift;
    *patterns = V(choose)(finite, V(splat)(job->overflow.bits), *patterns);
    *patterns = V(choose)(infinite, V(splat)(job->infinity.bits), *patterns);
    *patterns = V(choose)(nan, nans, *patterns);
    return true;
}

/* Brings the patterns into range, and counts; false if a value has no result. */
VECTOR_INLINE bool V(finish)(const dtm_vector_job *job, dtm_vector_format format, V(block) block,
                             V(words) rest, V(words) *patterns, V(tally) *tally)
{
    const V(mask) beyond = V(exceeds)(*patterns, job->to.highest);
    if (DTM_SELDOM(V(any)(beyond))) {
        if (!V(settle)(job, format, V(as_split)(block), beyond, patterns, tally))
            return false;
        rest = V(choose)(beyond, V(splat)(0), rest);
    }
    if (job->tally) {
        const V(mask) inexact = V(exceeds)(rest, 0);
        tally->inexact += V(count)(inexact);
        tally->flushed += V(count)((V(mask))(inexact & V(is_zero)(*patterns)));
    }
    return true;
}

/* These two store nothing, and return false, if the block is left to the portable kernel. */

VECTOR_INLINE bool V(store_16_bits)(const dtm_vector_job *job, dtm_vector_format format,
                                    V(block) block, uint8_t *out, V(tally) *tally)
{
    V(words) rest = V(splat)(0), signs, patterns;
    if (format == DTM_VECTOR_HALF) {
        signs = V(encode_half)(job, block, &rest);
        patterns = signs & 0x7fff;
    } else {
        block = V(as_split)(block);
        signs = block.first;
        patterns = V(encode_bfloat)(job, block, &rest);
    }
    if (!V(finish)(job, format, block, rest, &patterns, tally))
        return false;
    V(store)(out, patterns | (signs & 0x8000), job->streams);
    return true;
}

/* Takes two split blocks, so that the last steps work on a full vector of bytes. */
VECTOR_INLINE bool V(store_small)(const dtm_vector_job *job, V(block) a, V(block) b, uint8_t *out,
                                  V(tally) *tally)
{
    const dtm_vector_float to = job->to;
    const V(words) least = V(signed_min)(a.first & 0x7fff, b.first & 0x7fff);
    V(words) a_rest = V(splat)(0), b_rest = a_rest, a_patterns, b_patterns;
    if (to.has_long_range && DTM_USUALLY(!V(any)(V(above)(V(splat)(to.offset) + 0x80, least)))) {
        a_patterns = V(encode_small)(job, a, true, &a_rest);
        b_patterns = V(encode_small)(job, b, true, &b_rest);
    } else if (DTM_USUALLY(to.zero != DTM_ZERO_NONE)) {
        a_patterns = V(encode_small)(job, a, false, &a_rest);
        b_patterns = V(encode_small)(job, b, false, &b_rest);
    } else {
        return false;
    }
    V(words) bytes = V(pack)(a_patterns, b_patterns);
    if (job->tally || DTM_SELDOM(V(any_byte_above)(bytes, (uint8_t)to.highest))) {
        if (!V(finish)(job, DTM_VECTOR_SMALL, a, a_rest, &a_patterns, tally) ||
            !V(finish)(job, DTM_VECTOR_SMALL, b, b_rest, &b_patterns, tally))
            return false;
        bytes = V(pack)(a_patterns, b_patterns);
    }
    V(words) signs = V(pack_signed)(a.first, b.first);
    if (DTM_SELDOM(to.sign != 0x80)) {
        if (!to.sign && V(any_byte_above)(signs, 0x7f))
            return false;
        signs >>= to.sign_shift - 8;
    }
    if (DTM_SELDOM(to.zero == DTM_ZERO_SINGLE))
        signs &= bytes + V(splat)((uint16_t)((to.sign - 1) * 0x101)); /* carries unless 0 */
    bytes |= signs & V(splat)((uint16_t)(to.sign * 0x101));
    V(store_cells)(job->target, out, bytes, job->streams);
    return true;
}

VECTOR_INLINE void V(store_singles)(const dtm_vector_job *job, V(block) block, uint8_t *out)
{
    block = V(as_whole)(block);
    V(store)(out, block.first, job->streams);
    V(store)(out + sizeof block.first, block.second, job->streams);
}
