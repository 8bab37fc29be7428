/* The vector loops, written once. Each instruction set's file defines the primitives, then includes
 * this, so it has no include guard. V(name) is that file's own `name`. `words` is a vector of
 * 16-bit lanes, `pairs` one of 32-bit lanes, and a `mask` says yes or no for each word.
 *
 *   widen_words, widen_pairs  load one byte into each lane
 *   narrow_words              stores the low byte of each lane
 *   pack, pack_signed         saturate two vectors to bytes, in an order that in_order undoes
 *   above                     compares without sign
 *   multiply_fractions        (a * b + 2^14) >> 15, with sign
 *   shift_each                shifts each lane right by its own count, which may be past 15
 *   shuffle_bytes             picks bytes within each 16
 *   split, join               float32 to its high and low halves, and back
 */
#include "vector_blocks.h"

VECTOR_INLINE size_t V(cast_loop)(const dtm_vector_job *job, dtm_vector_format from,
                                  dtm_vector_format to, const uint8_t *in, uint8_t *out,
                                  size_t count)
{
    const size_t blocks = to == DTM_VECTOR_SMALL ? 2 : 1, in_step = LANES * job->source.bits / 8;
    const size_t out_step = blocks * LANES * job->target.bits / 8;
    V(tally) tally = {0, 0, 0, 0};
    size_t left = count;
    for (; left >= blocks * LANES;
         left -= blocks * LANES, in += blocks * in_step, out += out_step) {
        const V(block) block = V(load_block)(job, from, in);
        V(tally) next = tally;
        if (to == DTM_VECTOR_SINGLE)
            V(store_singles)(job, block, out);
        else if (to == DTM_VECTOR_SMALL
                     ? !V(store_small)(job, V(as_split)(block),
                                       V(as_split)(V(load_block)(job, from, in + in_step)), out,
                                       &next)
                     : !V(store_16_bits)(job, to, block, out, &next))
            break;
        tally = next;
    }
    if (job->tally) {
        job->tally[DTM_OUTCOME_ROUNDED] += tally.inexact - tally.flushed;
        job->tally[DTM_OUTCOME_FLUSHED] += tally.flushed;
        job->tally[job->overflow.outcome] += tally.overflowed;
        job->tally[job->infinity.outcome] += tally.infinite;
    }
    return count - left;
}

/* The usual job gets a loop of its own, in which the compiler knows what it leaves out. */
VECTOR_INLINE size_t V(cast_blocks)(const dtm_vector_job *job, dtm_vector_format from,
                                    dtm_vector_format to, const uint8_t *in, uint8_t *out,
                                    size_t count)
{
    if (to != DTM_VECTOR_SINGLE && (job->tally || job->round != DTM_ROUND_NEAREST_EVEN))
        return V(cast_loop)(job, from, to, in, out, count);
    dtm_vector_job usual = *job;
    usual.tally = NULL;
    usual.round = DTM_ROUND_NEAREST_EVEN;
    return V(cast_loop)(&usual, from, to, in, out, count);
}

VECTOR_INLINE size_t V(cast_from)(const dtm_vector_job *job, dtm_vector_format from,
                                  const uint8_t *in, uint8_t *out, size_t count)
{
    const dtm_vector_format to = job->to_format;
    if (to == DTM_VECTOR_SINGLE && from != DTM_VECTOR_SINGLE)
        return V(cast_blocks)(job, from, DTM_VECTOR_SINGLE, in, out, count);
    if (to == DTM_VECTOR_HALF && from != DTM_VECTOR_HALF)
        return V(cast_blocks)(job, from, DTM_VECTOR_HALF, in, out, count);
    if (to == DTM_VECTOR_BFLOAT && from != DTM_VECTOR_BFLOAT)
        return V(cast_blocks)(job, from, DTM_VECTOR_BFLOAT, in, out, count);
    return V(cast_blocks)(job, from, DTM_VECTOR_SMALL, in, out, count);
}

VECTOR_INLINE size_t V(repack_blocks)(const dtm_vector_job *job, const uint8_t *in, uint8_t *out,
                                      size_t count)
{
    const size_t in_step = LANES * job->source.bits / 8,
                 out_step = 2 * LANES * job->target.bits / 8;
    for (size_t left = count / (2 * LANES); left; left--, in += 2 * in_step, out += out_step) {
        const V(words) a = V(load_cells)(job->source, in),
                       b = V(load_cells)(job->source, in + in_step);
        V(store_cells)(job->target, out, V(pack)(a, b), job->streams);
    }
    return count - count % (2 * LANES);
}

VECTOR_INLINE size_t V(swap_blocks)(const dtm_vector_job *job, const uint8_t *in, uint8_t *out,
                                    size_t count)
{
    const size_t size = job->source.bits / 8, end = count * size - count * size % sizeof(V(words));
    uint8_t order[sizeof(V(words))];
    for (size_t i = 0; i < sizeof order; i++)
        order[i] = (uint8_t)(i % 16 ^ (size - 1));
    for (size_t at = 0; at < end; at += sizeof order)
        V(store)(out + at, V(shuffle_bytes)(V(load)(in + at), V(load)(order)), job->streams);
    return end / size;
}

VECTOR_INLINE size_t V(run_blocks)(const dtm_vector_job *job, const uint8_t *in, uint8_t *out,
                                   size_t count)
{
    switch (job->from_format) {
    case DTM_VECTOR_SMALL:
        return V(cast_from)(job, DTM_VECTOR_SMALL, in, out, count);
    case DTM_VECTOR_BFLOAT:
        return V(cast_from)(job, DTM_VECTOR_BFLOAT, in, out, count);
    case DTM_VECTOR_HALF:
        return V(cast_from)(job, DTM_VECTOR_HALF, in, out, count);
    case DTM_VECTOR_SINGLE:
        return V(cast_from)(job, DTM_VECTOR_SINGLE, in, out, count);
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
