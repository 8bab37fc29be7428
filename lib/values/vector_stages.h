/* The loops of the stages, and the choice among them. See vector_types.h.
 *
 * There is one loop for each format of the target. Within it the source's format is a branch, which
 * goes the same way for every block, so values pass from any source to any target in registers.
 * Casts among integers do so little work that each pair of sizes has its own loop. */
#include "vector_lanes.h"

#include "vector_layouts.h"
#include "vector_sources.h"
#include "vector_to_floats.h"
#include "vector_to_integers.h"

/* Defines a loop around `cast_block`, an expression of `cast`, `run` and `tally`. The parameters
 * are copied, since no store can change a copy and so they stay in registers. */
#define CAST_LOOP(name, cast_block)                                                                \
    VECTOR_TARGET static size_t V(name)(const dtm_vector_cast *shared, dtm_run run)                \
    {                                                                                              \
        const dtm_vector_cast own = *shared, *cast = &own;                                         \
        V(tally) counted = V(empty_tally)();                                                       \
        size_t done = 0;                                                                           \
        for (; done < run.count; done += VECTOR_SIZE) {                                            \
            V(tally) next = counted, *tally = &next;                                               \
            if (!(cast_block))                                                                     \
                break;                                                                             \
            counted = next;                                                                        \
            run.in += VECTOR_SIZE * cast->from.size;                                               \
            run.out += VECTOR_SIZE * cast->to.size;                                                \
        }                                                                                          \
        if (cast->tally)                                                                           \
            V(report)(shared, counted);                                                            \
        return done;                                                                               \
    }

#define INTEGER_LOOPS(from)                                                                        \
    CAST_LOOP(integers_##from##_1, V(block_of_integers)(cast, run, tally, from, 1))                \
    CAST_LOOP(integers_##from##_2, V(block_of_integers)(cast, run, tally, from, 2))                \
    CAST_LOOP(integers_##from##_4, V(block_of_integers)(cast, run, tally, from, 4))                \
    CAST_LOOP(integers_##from##_8, V(block_of_integers)(cast, run, tally, from, 8))

INTEGER_LOOPS(1)
INTEGER_LOOPS(2)
INTEGER_LOOPS(4)
INTEGER_LOOPS(8)
CAST_LOOP(singles_to_integers, V(block_of_floats)(cast, run, tally, 4))
CAST_LOOP(doubles_to_integers, V(block_of_floats)(cast, run, tally, 8))
CAST_LOOP(any_to_small, V(block_to_small)(cast, run, tally))
CAST_LOOP(any_to_bfloats, V(block_to_bfloats)(cast, run, tally))
CAST_LOOP(any_to_halves, V(block_to_halves)(cast, run, tally))
CAST_LOOP(any_to_singles, V(block_to_singles)(cast, run, tally))
CAST_LOOP(any_to_doubles, V(block_to_doubles)(cast, run, tally))

VECTOR_TARGET static size_t V(cast)(const dtm_vector_cast *cast, dtm_run run)
{
    typedef size_t loop(const dtm_vector_cast *, dtm_run);
    static loop *const among_integers[4][4] = {
        {V(integers_1_1), V(integers_1_2), V(integers_1_4), V(integers_1_8)},
        {V(integers_2_1), V(integers_2_2), V(integers_2_4), V(integers_2_8)},
        {V(integers_4_1), V(integers_4_2), V(integers_4_4), V(integers_4_8)},
        {V(integers_8_1), V(integers_8_2), V(integers_8_4), V(integers_8_8)}};
    static loop *const to_floats[] = {V(any_to_small), V(any_to_bfloats), V(any_to_halves),
                                      V(any_to_singles), V(any_to_doubles)};
    const dtm_vector_type *from = &cast->from, *to = &cast->to;
    if (to->format != DTM_VECTOR_INTEGER)
        return to_floats[to->format - DTM_VECTOR_SMALL](cast, run);
    if (from->format == DTM_VECTOR_INTEGER)
        return among_integers[__builtin_ctz(from->size)][__builtin_ctz(to->size)](cast, run);
    return from->size == 8 ? V(doubles_to_integers)(cast, run) : V(singles_to_integers)(cast, run);
}

VECTOR_TARGET size_t V(run)(const dtm_vector_job *job, dtm_stage stage, dtm_run run)
{
    if (stage == DTM_STAGE_CAST)
        return V(cast)(&job->cast, run);
    if (stage == DTM_STAGE_UNPACK)
        V(unpack)(&job->source_packing, run);
    else if (stage == DTM_STAGE_PACK)
        V(pack_cells)(&job->target_packing, run);
    else
        V(swap)(run, stage == DTM_STAGE_SWAP_SOURCE ? job->cast.from.size : job->cast.to.size);
    return run.count;
}

#undef CAST_LOOP
#undef FOR_VECTORS
#undef INTEGER_LOOPS
#undef UNROLLED
#undef V
#undef VEC
#undef VECTOR_SIZE
#undef VECTOR_TARGET
