/* The kernel, once for every instruction set. The file that includes it defines V(name),
 * VECTOR_TARGET, VECTOR_BYTES, the types floats, ints, shorts and halves, and the primitives. */

#define LANES (VECTOR_BYTES / 4)

typedef int16_t V(signed_shorts) __attribute__((vector_size(VECTOR_BYTES)));
typedef int16_t V(signed_halves) __attribute__((vector_size(VECTOR_BYTES / 2)));
typedef uint32_t V(bits) __attribute__((vector_size(VECTOR_BYTES)));

VECTOR_INLINE V(floats) V(load)(const float *in)
{
    V(floats) values;
    memcpy(&values, in, sizeof values);
    return values;
}

VECTOR_INLINE V(floats) V(splat)(float value)
{
    const V(floats) zeros = {0};
    return value - zeros;
}

VECTOR_INLINE uint32_t V(sum)(V(signed_shorts) lanes)
{
    uint16_t sum = 0; /* a stretch has fewer values than it holds */
    for (size_t i = 0; i < 2 * LANES; i++)
        sum = (uint16_t)(sum + lanes[i]);
    return sum;
}

#include "vector_operands.h"
#include "vector_transpose.h"

/* ---- Values ---- */

/* a + b, and exactly what its rounding lost (Knuth's two-sum). */
VECTOR_INLINE V(floats) V(two_sum)(V(floats) a, V(floats) b, V(floats) *lost)
{
    const V(floats) sum = a + b, from_b = sum - a;
    *lost = (a - (sum - from_b)) + (b - from_b);
    return sum;
}

/* The nearest float32. `*lost` has the sign of the exact value less that, and is 0 if they agree.
 */
VECTOR_INLINE V(floats) V(nearest)(dtm_last_step step, bool is_product_exact, V(floats) x,
                                   V(floats) scale, V(floats) last, V(floats) *lost)
{
    V(floats) product = x * scale, value, low;
    *lost = V(splat)(0);
    if (step == DTM_LAST_NONE)
        return product;
    if (step == DTM_LAST_MULTIPLY) {
        value = product * last;
        *lost = V(fused)(product, last, -value);
    } else if (step == DTM_LAST_DIVIDE) {
        value = product / last;
        *lost = (V(floats))((V(ints))V(fused)(-value, last, product) ^ ((V(ints))last & INT32_MIN));
    } else if (is_product_exact) {
        V(two_sum)(product, last, lost);
        value = V(fused)(x, scale, last);
    } else { /* the error of a fused multiply-add, after Boldo and Muller */
        VECTOR_KEEP_ROUNDED(product);
        value = V(fused)(x, scale, last);
        const V(floats) high = V(two_sum)(last, V(fused)(x, scale, -product), &low);
        const V(floats) sum = V(two_sum)(product, high, lost);
        *lost = sum - value + *lost + low;
    }
    return value;
}

/* An inexact value becomes its odd neighbour, which is never a tie in a narrower type. */
VECTOR_INLINE V(ints) V(round_to_odd)(V(floats) nearest, V(floats) lost)
{
    const V(ints) bits = (V(ints))nearest;
    /* Unsigned, since an exact -0 wraps, though that lane is not chosen. */
    const V(bits) truncated = (V(bits))bits + (V(bits))((bits ^ (V(ints))lost) >> 31);
    return V(choose_if_nonzero)(lost, (V(ints))truncated | 1, bits);
}

typedef struct V(tally) {
    V(signed_shorts) changed, flushed;
    V(ints) too_large; /* in the sign bits */
} V(tally);

/* All ones in a lane for each nonzero word of the two. */
VECTOR_INLINE V(signed_shorts) V(differ)(V(ints) first, V(ints) second)
{
    return (V(halves_of_words)(first, second, true) | V(halves_of_words)(first, second, false)) !=
           0;
}

VECTOR_INLINE void V(store)(uint8_t *out, V(ints) words, bool streams)
{
    if (streams)
        V(stream)(out, words);
    else
        memcpy(out, &words, sizeof words);
}

/* Two vectors of results, as `nearest` gives them. */
VECTOR_INLINE void V(write)(dtm_stretch_target target, bool can_round, bool counts, bool streams,
                            const V(floats) *values, const V(floats) *lost, uint8_t *out,
                            V(tally) *tally)
{
    const int32_t largest_half = 0x477fe000; /* 65504 */
    V(ints) odd[2];
    for (size_t i = 0; i < 2; i++)
        odd[i] = can_round && target != DTM_INTO_FLOAT32 ? V(round_to_odd)(values[i], lost[i])
                                                         : (V(ints))values[i];
    if (target == DTM_INTO_BFLOAT16) {
        const V(shorts) kept = V(halves_of_words)(odd[0], odd[1], true);
        const V(shorts) rest = V(halves_of_words)(odd[0], odd[1], false);
        const V(shorts) rounded = kept - (V(shorts))((rest | (kept & 1)) > 0x8000);
        V(store)(out, (V(ints))rounded, streams);
        if (counts)
            tally->changed -= rest != 0;
    } else if (target == DTM_INTO_FLOAT16) {
        const V(shorts) halves = V(narrow)((V(floats))odd[0], (V(floats))odd[1]);
        V(store)(out, (V(ints))halves, streams);
        tally->too_large |=
            (largest_half - (odd[0] & INT32_MAX)) | (largest_half - (odd[1] & INT32_MAX));
        if (counts) {
            const V(signed_shorts) changed = V(differ)((V(ints))V(widen_half)(halves, 0) ^ odd[0],
                                                       (V(ints))V(widen_half)(halves, 1) ^ odd[1]);
            tally->changed -= changed;
            tally->flushed -= changed & ((halves & INT16_MAX) == 0);
        }
    } else {
        V(store)(out, odd[0], streams);
        V(store)(out + VECTOR_BYTES, odd[1], streams);
        if (counts && can_round)
            tally->changed -= V(differ)((V(ints))lost[0] & INT32_MAX, (V(ints))lost[1] & INT32_MAX);
    }
}

/* ---- The loop ---- */

/* The codes of two vectors of values, each at the top of its lane, over bits that mean nothing. */
VECTOR_INLINE V(shorts) V(codes_at)(const dtm_code_plan *plan, const uint8_t *in, size_t column)
{
    V(shorts) shuffle, factor;
    memcpy(&shuffle, plan->shuffle + column % DTM_COLUMN_MULTIPLE, sizeof shuffle);
    memcpy(&factor, plan->factor + column % DTM_COLUMN_MULTIPLE, sizeof factor);
    return V(pick)(in, plan->starts + column / DTM_PICK, shuffle) * factor;
}

/* The address may be past the buffer's end, so it is worked out as a number. */
VECTOR_INLINE void V(prefetch)(const uint8_t *from, size_t distance)
{
    __builtin_prefetch((const void *)((uintptr_t)from + distance)); /* NOLINT(*-int-to-ptr) */
}

VECTOR_INLINE V(shorts) V(repeat)(unsigned value)
{
    const V(shorts) zeros = {0};
    return zeros + (uint16_t)value;
}

/* The choices that a copy of the loop has as constants. Its other ones cost a branch each turn. */
typedef struct V(loop) {
    dtm_last_step step;
    dtm_stretch_target target;
    bool has_high, has_groups, is_product_exact, counts;
} V(loop);

VECTOR_INLINE bool V(apply)(dtm_stretch_job *job, V(loop) loop, const uint8_t *in, size_t count,
                            const V(operands) *operands, uint8_t *out)
{
    const dtm_grid *elements = job->grids->parts, *high = elements + 1;
    const V(small_float) code = V(describe)(elements->type);
    const V(shorts) mask = V(repeat)((uint16_t)code.mask), flips = V(repeat)(code.flips);
    const V(shorts) special_mask = V(repeat)((unsigned)code.special_mask << 8),
                    special_bits = V(repeat)((unsigned)code.special_bits << 8);
    const bool has_high = loop.has_high, has_specials = !has_high && elements->type->nan;
    const uint8_t *high_in =
        has_high ? in + high->part->record_offset - elements->part->record_offset : NULL;
    const int low_bits = elements->type->bits, high_bits = has_high ? high->type->bits : 0;
    const int high_down = 16 - high_bits - low_bits;
    const V(shorts) high_mask = V(repeat)(((1u << high_bits) - 1) << low_bits);
    const bool counts = loop.counts, streams = job->streams, has_groups = loop.has_groups;
    const unsigned shift = job->group_bits;
    const size_t width = loop.target == DTM_INTO_FLOAT32 || loop.target == DTM_INTO_ODD ? 4 : 2;
    const size_t stretch_bytes = count * job->codes[0].period_bytes / DTM_COLUMN_MULTIPLE;
    V(signed_shorts) specials = {0};
    V(tally) tally = {{0}, {0}, {0}};
    V(shorts) codes = V(codes_at)(&job->codes[0], in, 0);
    V(shorts) high_codes = has_high ? V(codes_at)(&job->codes[1], high_in, 0) : codes;
    for (size_t i = 0; i < count; i += 2 * LANES) {
        /* Memory stays busy only if the next stretch is fetched during this one. */
        V(prefetch)(in, stretch_bytes + job->codes[0].starts[i / DTM_PICK]);
        V(shorts) halves = ((V(shorts))((V(signed_shorts))codes >> code.down) & mask) ^ flips;
        if (has_high)
            halves |= high_codes >> high_down & high_mask;
        if (has_specials)
            specials |= (codes & special_mask) == special_bits;
        /* Picking a turn early halves the chain of dependent instructions. */
        const size_t ahead = i + 2 * LANES < count ? i + 2 * LANES : i;
        codes = V(codes_at)(&job->codes[0], in, ahead);
        if (has_high)
            high_codes = V(codes_at)(&job->codes[1], high_in, ahead);
        V(floats) values[2], lost[2];
#pragma GCC unroll 2
        for (size_t half = 0; half < 2; half++) {
            const size_t column = LANES < DTM_GROUP_MIN && has_groups ? i : i + half * LANES;
#define OPERAND(name)                                                                              \
    (has_groups ? V(splat)(operands->name[column >> shift]) : V(load)(operands->name + column))
            values[half] = V(nearest)(loop.step, loop.is_product_exact,
                                      V(widen_half)(halves, half) - OPERAND(zero), OPERAND(scale),
                                      OPERAND(last), &lost[half]);
#undef OPERAND
        }
        V(write)(loop.target, loop.step != DTM_LAST_NONE, counts, streams, values, lost,
                 out + i * width, &tally);
    }
    job->flushed = counts ? V(sum)(tally.flushed) : 0;
    job->rounded = counts ? V(sum)(tally.changed) - job->flushed : 0;
    return !V(any)((tally.too_large & INT32_MIN) | (V(ints))specials);
}

/* The usual jobs: whole groups, and a sum only of an exact product. */
VECTOR_INLINE bool V(apply_usual)(dtm_stretch_job *job, dtm_last_step step, bool has_high,
                                  const uint8_t *in, size_t count, const V(operands) *operands,
                                  uint8_t *out)
{
    const V(loop) single = {step, DTM_INTO_FLOAT32, has_high, true, true, false},
                  bfloat = {step, DTM_INTO_BFLOAT16, has_high, true, true, job->counts},
                  half = {step, DTM_INTO_FLOAT16, has_high, true, true, job->counts};
    return job->target == DTM_INTO_BFLOAT16  ? V(apply)(job, bfloat, in, count, operands, out)
           : job->target == DTM_INTO_FLOAT16 ? V(apply)(job, half, in, count, operands, out)
                                             : V(apply)(job, single, in, count, operands, out);
}

VECTOR_INLINE bool V(apply_step)(dtm_stretch_job *job, dtm_last_step step, const uint8_t *in,
                                 size_t count, const V(operands) *operands, uint8_t *out)
{
    const bool counts_singles = job->target == DTM_INTO_FLOAT32 && job->counts;
    const bool is_usual = job->group_bits && job->target != DTM_INTO_ODD &&
                          (step != DTM_LAST_ADD || job->is_product_exact) &&
                          (step == DTM_LAST_NONE || !counts_singles);
    if (is_usual && !job->has_high)
        return V(apply_usual)(job, step, false, in, count, operands, out);
    if (is_usual && (step == DTM_LAST_NONE || step == DTM_LAST_ADD))
        return V(apply_usual)(job, step, true, in, count, operands, out);
    const V(loop) any = {
        step, job->target, job->has_high, job->group_bits != 0, job->is_product_exact, job->counts};
    return V(apply)(job, any, in, count, operands, out);
}

/* Where the stretch's first code is, with room to read past its last. */
VECTOR_INLINE const uint8_t *V(find_codes)(dtm_stretch_job *job, dtm_stretch run)
{
    const dtm_grid *grid = job->grids->parts;
    if (job->transposition)
        return job->band + (run.row - job->band_row) * job->band_pitch +
               (run.column - job->band_column) * grid->type->bits / 8;
    const size_t lead = grid->part->record_offset;
    const uint64_t address = dtm_row_address(grid, run.matrix, run.row) +
                             (run.column >> grid->tiling->column_bit_count) * grid->column_step;
    const size_t start = (size_t)(address / 8) - lead;
    const size_t bytes = (size_t)run.count * job->codes[0].period_bytes / DTM_COLUMN_MULTIPLE;
    if (start + bytes + DTM_PICK <= grid->size)
        return grid->data + start + lead;
    memcpy(job->band, grid->data + start, bytes);
    memset(job->band + bytes, 0, DTM_PICK);
    return job->band + lead;
}

VECTOR_TARGET static bool V(stretch)(dtm_stretch_job *job, dtm_stretch run, uint8_t *out)
{
    const size_t count = (size_t)run.count;
    const uint8_t *in = V(find_codes)(job, run);
    V(operands) operands __attribute__((aligned(64)));
    if (!V(read_operands)(job, run, &operands))
        return false;
    switch (job->last_step) {
    case DTM_LAST_NONE:
        return V(apply_step)(job, DTM_LAST_NONE, in, count, &operands, out);
    case DTM_LAST_MULTIPLY:
        return V(apply_step)(job, DTM_LAST_MULTIPLY, in, count, &operands, out);
    case DTM_LAST_DIVIDE:
        return V(apply_step)(job, DTM_LAST_DIVIDE, in, count, &operands, out);
    default:
        return V(apply_step)(job, DTM_LAST_ADD, in, count, &operands, out);
    }
}

const dtm_scaled_kernel V(kernel) = {V(transpose), V(stretch)};

#undef LANES
#undef V
#undef VECTOR_TARGET
#undef VECTOR_BYTES
#undef VECTOR_KEEP_ROUNDED
