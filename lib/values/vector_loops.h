/* The vector loops, written once. Each instruction set's file defines the primitives, then includes
 * this, so it has no include guard. V(name) is that file's own `name`, and VECTOR_INLINE declares
 * a function that is compiled for its instructions.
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
    if (cells.bits == 8) {
        const V(words) bytes = V(widen_words)(in);
        return cells.value_bits == 8 ? bytes
                                     : bytes & V(splat)((uint16_t)((1 << cells.value_bits) - 1));
    }
    const V(pairs) bytes = V(widen_pairs)(in);
    return (V(words))(cells.packing == DTM_PACKING_LOW_FIRST ? bytes | bytes << 12
                                                             : bytes >> 4 | bytes << 16) &
           15;
}

VECTOR_INLINE void V(store_cells)(dtm_cells cells, uint8_t *out, V(words) words, bool streams)
{
    const V(pairs) pairs = (V(pairs))words;
    if (cells.bits == 8)
        V(narrow_words)(out, words, streams);
    else if (cells.packing == DTM_PACKING_LOW_FIRST)
        V(narrow_pairs)(out, pairs | pairs >> 12, streams);
    else
        V(narrow_pairs)(out, pairs << 4 | pairs >> 16, streams);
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
    V(words) value =
        V(choose)(V(exceeds)(magnitude, 15), (magnitude << from.shift) + V(splat)(from.offset),
                  V(look_up)(job->lowest_values, magnitude));
    if (from.nan == DTM_NAN_IEEE)
        value = V(quieted)(V(choose)(V(exceeds)(magnitude, from.highest), value | 0x7f80, value));
    else if (from.nan == DTM_NAN_ALL_ONES)
        value = V(choose)(V(exceeds)(magnitude, from.highest), nan, value);
    value |= (cells << from.sign_shift) & V(splat)(from.sign ? 0x8000 : 0);
    return from.nan == DTM_NAN_NEGATIVE_ZERO ? V(choose)(V(equal)(cells, sign), nan, value) : value;
}

VECTOR_INLINE V(block)
    V(load_block)(const dtm_vector_job *job, dtm_format format, const uint8_t *in)
{
    V(block) block = {V(splat)(0), V(splat)(0), format < DTM_FORMAT_HALF};
    if (format == DTM_FORMAT_SMALL) {
        block.first = V(decode_small)(job, V(load_cells)(job->source, in));
    } else if (format == DTM_FORMAT_BFLOAT) {
        block.first = V(quieted)(V(load)(in));
    } else if (format == DTM_FORMAT_HALF) {
        V(from_halves)(V(load)(in), &block.first, &block.second);
    } else {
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

/* `*rest` is nonzero where the pattern is not exact. It is set only if the job counts. */
VECTOR_INLINE V(words) V(encode_small)(const dtm_vector_job *job, V(block) block, V(words) *rest)
{
    const V(words) high = block.first, low = block.second, magnitude = high & 0x7fff;
    const V(words) offset = V(splat)(job->to.offset);

    /* Below the lowest normal exponent, the bare significand loses one more bit for each step. */
    const V(words) steps_below = V(subtract_to_zero)(offset + 0xff, magnitude) >> 7;
    const V(words) unrounded = V(signed_max)(magnitude - offset, (high & 0x7f) | 0x80);

    /* To shift right is to multiply by a fraction of 2^15. That rounds ties up, and leaves the last
     * bit kept and all that was cut in the low half of the product. */
    const V(words) factor =
        V(shift_each)(V(splat)((uint16_t)(0x8000 >> job->to.shift)), steps_below);
    const V(words) nearest = V(multiply_fractions)(unrounded, factor), tail = unrounded * factor;
    if (job->tally || job->round != DTM_ROUND_NEAREST_EVEN) {
        const V(words) lost = V(choose)(V(is_zero)(factor), magnitude | low, low);
        *rest = V(add_where)(V(exceeds)(lost, 0), tail << 1, 1);
    }
    if (job->round != DTM_ROUND_NEAREST_EVEN)
        return V(round_directed)(job->round, high, nearest - (*rest >> 15), *rest);
    return V(add_where)(V(is_zero)((tail ^ 0x4000) | low), nearest, 0xffff);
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

/* Replaces the patterns in the lanes `beyond` the range; false if a value has no result. */
VECTOR_INLINE bool V(settle)(const dtm_vector_job *job, dtm_format format, V(block) block,
                             V(mask) beyond, V(words) *patterns)
{
    const V(words) high = block.first & 0x7fff;
    const V(words) magnitude = V(choose)(V(is_zero)(block.second), high, high | 1);
    const V(mask) nan = V(exceeds)(magnitude, 0x7f80),
                  infinite = V(equal)(magnitude, V(splat)(0x7f80));
    const V(mask) finite = (V(mask))(beyond & ~(nan | infinite));
    if ((dtm_is_fault(job->overflow.outcome) && V(any)(finite)) ||
        (dtm_is_fault(job->infinity.outcome) && V(any)(infinite)) ||
        (dtm_is_fault(job->nan.outcome) && V(any)(nan)))
        return false;
    if (job->tally && !dtm_is_fault(job->overflow.outcome))
        job->tally[job->overflow.outcome] += V(count)(finite);
    if (job->tally && !dtm_is_fault(job->infinity.outcome))
        job->tally[job->infinity.outcome] += V(count)(infinite);

    V(words) nans = V(splat)(job->nan.bits);
    if (job->to.nan == DTM_NAN_IEEE)
        nans |= format == DTM_FORMAT_HALF ? *patterns : (high & 0x7f) >> job->to.shift;
    *patterns = V(choose)(finite, V(splat)(job->overflow.bits), *patterns);
    *patterns = V(choose)(infinite, V(splat)(job->infinity.bits), *patterns);
    *patterns = V(choose)(nan, nans, *patterns);
    return true;
}

/* What a loop keeps in registers until it ends. */
typedef struct V(tally) {
    uint64_t inexact, flushed;
} V(tally);

/* False, with nothing stored or counted, if the block is left to the portable kernel. */
VECTOR_INLINE bool V(store_narrowed)(const dtm_vector_job *job, dtm_format format, V(block) block,
                                     uint8_t *out, V(tally) *tally)
{
    V(words) rest = V(splat)(0), signs, patterns;
    if (format == DTM_FORMAT_HALF) {
        signs = V(encode_half)(job, block, &rest);
        patterns = signs & 0x7fff;
    } else {
        block = V(as_split)(block);
        signs = block.first;
        patterns = format == DTM_FORMAT_BFLOAT ? V(encode_bfloat)(job, block, &rest)
                                               : V(encode_small)(job, block, &rest);
    }
    if (format == DTM_FORMAT_SMALL && !job->to.sign) {
        const uint16_t least = job->to.zero == DTM_ZERO_NONE ? 0x80 : 0;
        if (V(any)(V(exceeds)(block.first - V(splat)(least), 0x7fffu - least)))
            return false;
    }
    const V(mask) beyond = V(exceeds)(patterns, job->to.highest);
    if (__builtin_expect(V(any)(beyond), 0)) {
        if (!V(settle)(job, format, V(as_split)(block), beyond, &patterns))
            return false;
        rest = V(choose)(beyond, V(splat)(0), rest);
    }
    if (job->tally) {
        const V(mask) inexact = V(exceeds)(rest, 0);
        tally->inexact += V(count)(inexact);
        tally->flushed += V(count)((V(mask))(inexact & V(is_zero)(patterns)));
    }
    if (format != DTM_FORMAT_SMALL) {
        V(store)(out, patterns | (signs & 0x8000), job->streams);
        return true;
    }
    V(words) cells = patterns | ((signs >> job->to.sign_shift) & V(splat)(job->to.sign));
    if (job->to.zero == DTM_ZERO_SINGLE)
        cells = V(choose)(V(is_zero)(patterns), patterns, cells);
    V(store_cells)(job->target, out, cells, job->streams);
    return true;
}

/* ---- Loops ---- */

VECTOR_INLINE void V(fetch_ahead)(const dtm_vector_job *job, const uint8_t *in, size_t size)
{
    for (size_t line = 0; job->streams && line < size; line += 64)
        __builtin_prefetch((const void *)((uintptr_t)in + line + DTM_FETCH_AHEAD));
}

VECTOR_INLINE size_t V(cast_blocks)(const dtm_vector_job *job, dtm_format from, dtm_format to,
                                    const uint8_t *in, uint8_t *out, size_t count)
{
    const size_t in_step = LANES * job->source.bits / 8, out_step = LANES * job->target.bits / 8;
    V(tally) tally = {0, 0};
    size_t done = 0;
    for (; count - done >= LANES; done += LANES, in += in_step, out += out_step) {
        V(fetch_ahead)(job, in, from == DTM_FORMAT_SINGLE ? 4 * LANES : 1);
        const V(block) block = V(load_block)(job, from, in);
        if (to == DTM_FORMAT_SINGLE) {
            const V(block) whole = V(as_whole)(block);
            V(store)(out, whole.first, job->streams);
            V(store)(out + sizeof whole.first, whole.second, job->streams);
        } else if (!V(store_narrowed)(job, to, block, out, &tally)) {
            break;
        }
    }
    if (job->tally) {
        job->tally[DTM_OUTCOME_ROUNDED] += tally.inexact - tally.flushed;
        job->tally[DTM_OUTCOME_FLUSHED] += tally.flushed;
    }
    return done;
}

VECTOR_INLINE size_t V(cast_from)(const dtm_vector_job *job, dtm_format from, const uint8_t *in,
                                  uint8_t *out, size_t count)
{
    const dtm_format to = job->to_format;
    if (to == DTM_FORMAT_SINGLE && from != DTM_FORMAT_SINGLE)
        return V(cast_blocks)(job, from, DTM_FORMAT_SINGLE, in, out, count);
    if (to == DTM_FORMAT_HALF && from != DTM_FORMAT_HALF)
        return V(cast_blocks)(job, from, DTM_FORMAT_HALF, in, out, count);
    if (to == DTM_FORMAT_BFLOAT && from != DTM_FORMAT_BFLOAT)
        return V(cast_blocks)(job, from, DTM_FORMAT_BFLOAT, in, out, count);
    return V(cast_blocks)(job, from, DTM_FORMAT_SMALL, in, out, count);
}

VECTOR_INLINE size_t V(repack_blocks)(const dtm_vector_job *job, const uint8_t *in, uint8_t *out,
                                      size_t count)
{
    const size_t in_step = LANES * job->source.bits / 8, out_step = LANES * job->target.bits / 8;
    for (size_t left = count / LANES; left; left--, in += in_step, out += out_step) {
        V(fetch_ahead)(job, in, 1);
        V(store_cells)(job->target, out, V(load_cells)(job->source, in), job->streams);
    }
    return count - count % LANES;
}

VECTOR_INLINE size_t V(swap_blocks)(const dtm_vector_job *job, const uint8_t *in, uint8_t *out,
                                    size_t count)
{
    const size_t size = job->source.bits / 8, end = count * size - count * size % sizeof(V(words));
    uint8_t order[sizeof(V(words))];
    for (size_t i = 0; i < sizeof order; i++)
        order[i] = (uint8_t)(i % 16 ^ (size - 1));
    for (size_t at = 0; at < end; at += sizeof order) {
        V(fetch_ahead)(job, in + at, 1);
        V(store)(out + at, V(shuffle_bytes)(V(load)(in + at), V(load)(order)), job->streams);
    }
    return end / size;
}

VECTOR_INLINE size_t V(run_blocks)(const dtm_vector_job *job, const uint8_t *in, uint8_t *out,
                                   size_t count)
{
    switch (job->from_format) {
    case DTM_FORMAT_SMALL:
        return V(cast_from)(job, DTM_FORMAT_SMALL, in, out, count);
    case DTM_FORMAT_BFLOAT:
        return V(cast_from)(job, DTM_FORMAT_BFLOAT, in, out, count);
    case DTM_FORMAT_HALF:
        return V(cast_from)(job, DTM_FORMAT_HALF, in, out, count);
    case DTM_FORMAT_SINGLE:
        return V(cast_from)(job, DTM_FORMAT_SINGLE, in, out, count);
    default:
        return job->source.bits > 8 ? V(swap_blocks)(job, in, out, count)
                                    : V(repack_blocks)(job, in, out, count);
    }
}

VECTOR_TARGET size_t V(run)(const dtm_vector_job *job, const uint8_t *in, uint8_t *out,
                            size_t count)
{
    /* No store to `out` can change a copy, so its fields stay in registers. */
    const dtm_vector_job own = *job;
    const uint64_t callers = dtm_set_float_defaults();
    const size_t done = V(run_blocks)(&own, in, out, count);
    dtm_restore_float_state(callers);
    return done;
}

#undef LANES
#undef V
#undef VECTOR_TARGET
