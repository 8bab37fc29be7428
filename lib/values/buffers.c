/* Whole buffers: checks the call, and shares the work between the vector stages and scalar code. */
#include <inttypes.h>

#include "float_state.h"

enum {
    BATCH_CELLS = 256,     /* what scalar code takes at a time */
    BATCH_IN_PLACE = 4096, /* cells that are packed beside the buffer, and then copied into it */
    GENERAL_CELLS = 8192,  /* what a general loop takes before the fast one tries again */
    CACHE_LINE = 64,
    ALIGN_FROM = 4096,       /* cells from which it pays to align the output first */
    PREFETCH_FROM = 2 << 20, /* bytes, read and written, that outgrow a core's own cache */
    STREAM_FROM = 24 << 20   /* and those that no cache is expected to keep */
};

typedef struct transfer {
    dtm_cast_job job;
    dtm_kernel kernel;
    const uint8_t *in;
    uint8_t *out;
    uint64_t done, count; /* in cells */
} transfer;

static size_t cells_left(const transfer *work, size_t most)
{
    return work->count - work->done < most ? (size_t)(work->count - work->done) : most;
}

static const uint8_t *next_in(const transfer *work)
{
    return work->in + dtm_cell_offset(work->job.source, work->done);
}

static uint8_t *next_out(const transfer *work)
{
    return work->out + dtm_cell_offset(work->job.target, work->done);
}

/* Converts up to `most` cells, which end on a byte; false at one without a result. */
static bool run_scalars(transfer *work, size_t most)
{
    dtm_cast_job *job = &work->job;
    uint64_t values[BATCH_CELLS];
    const size_t count = cells_left(work, most);
    dtm_read_cells(job->source, next_in(work), count, values);
    const size_t cast = work->kernel == DTM_KERNEL_REFERENCE
                            ? dtm_cast_by_reference(job, values, count)
                            : dtm_cast_portably(job, values, count);
    if (cast == count)
        dtm_write_cells(job->target, next_out(work), count, values);
    work->done += cast;
    return cast == count;
}

#if defined(DTM_X86_KERNELS) || defined(DTM_NEON_KERNEL)

/* Converts up to `most` cells, and returns how many of those it left. */
static size_t run_loop(transfer *work, dtm_vector_kernel *loop, const dtm_vector_cast *cast,
                       size_t most)
{
    const dtm_cells source = work->job.source, target = work->job.target;
    const uint64_t traffic = work->count / 8 * (source.bits + target.bits);
    dtm_run run = {next_in(work), next_out(work), most, traffic >= PREFETCH_FROM, false};
    size_t done;
    if (target.bits >= 8 || run.in != run.out) {
        run.streams = traffic >= STREAM_FROM && (uintptr_t)run.out % CACHE_LINE == 0;
        done = loop(cast, run);
    } else {
        /* In place, packing would write over cells that are still to be read. */
        uint8_t packed[BATCH_IN_PLACE + DTM_PACKED_OVERRUN];
        run.out = packed;
        done = loop(cast, run);
        memcpy(next_out(work), packed, dtm_cell_offset(target, done));
    }
    work->done += done;
    return most - done;
}

/* Converts some of `count` cells, and at least a block; false at one without a result. */
static bool run_blocks(transfer *work, const dtm_vector_job *vectors, size_t count)
{
    if (vectors->loops.fast) {
        count = run_loop(work, vectors->loops.fast, &vectors->cast, count);
        /* Rare values tend to come together. This ends on a block, as `count` did. */
        if (count > GENERAL_CELLS)
            count = GENERAL_CELLS + count % DTM_BLOCK_MAX;
    }
    const size_t left = count ? run_loop(work, vectors->loops.general, &vectors->cast, count) : 0;
    return !left || run_scalars(work, (left - 1) % DTM_BLOCK_MAX + 1);
}

/* Converts all but the last few cells; false at one without a result. */
static bool run_vectors(transfer *work, const dtm_vector_job *vectors)
{
    const dtm_cells source = work->job.source, target = work->job.target;
    const size_t narrowest = source.bits < target.bits ? source.bits : target.bits;
    const size_t margin = narrowest < 8 ? 8 * DTM_PACKED_OVERRUN / narrowest : 0;
    const size_t most =
        target.bits < 8 && work->in == work->out ? (size_t)BATCH_IN_PLACE : (size_t)DTM_RUN_MAX;

    /* Bring the output to the start of a cache line, where a cut between bytes can. */
    const size_t gap = (size_t)(0 - (uintptr_t)work->out) % CACHE_LINE * 8,
                 head = gap / target.bits;
    const bool aligns = work->count >= ALIGN_FROM && target.bits >= 8 && gap % target.bits == 0 &&
                        head * source.bits % 8 == 0;
    bool going = !aligns || !head || run_scalars(work, head);

    const uint64_t callers = dtm_set_float_state(vectors->cast.round);
    while (going && work->count - work->done >= DTM_BLOCK_MAX + margin) {
        const size_t count =
            (cells_left(work, most + margin) - margin) / DTM_BLOCK_MAX * DTM_BLOCK_MAX;
        going = run_blocks(work, vectors, count);
    }
    dtm_restore_float_state(callers);
    return going;
}

#endif

static bool run_kernel(transfer *work)
{
    bool going = true;
#if defined(DTM_X86_KERNELS) || defined(DTM_NEON_KERNEL)
    dtm_vector_job vectors;
    if (work->count >= DTM_BLOCK_MAX &&
        dtm_prepare_vectors(&work->job, work->kernel, work->count, &vectors))
        going = run_vectors(work, &vectors);
#endif
    while (going && work->done < work->count)
        going = run_scalars(work, BATCH_CELLS);
    return going;
}

static bool changes_nothing(const dtm_cast_job *job)
{
    return job->caster.from == job->caster.to && job->source.packing == job->target.packing &&
           job->source.swapped == job->target.swapped && job->source.value_bits == job->source.bits;
}

/* The last few cells are written one by one, which zeroes any padding after them. */
static bool run_copy(transfer *work)
{
    work->done = work->count - work->count % DTM_PIECE_MULTIPLE;
    memmove(work->out, work->in, dtm_cell_offset(work->job.source, work->done));
    return run_scalars(work, DTM_PIECE_MULTIPLE);
}

static dtm_status refuse_element(const transfer *work, uint64_t index, dtm_error *error)
{
    if (!error)
        return DTM_REFUSED;
    const dtm_caster *caster = &work->job.caster;
    const dtm_scalar value = {
        caster->from->id, 0, {dtm_get_cell(work->job.source, work->in, work->done), 0}};
    char text[DTM_SCALAR_TEXT_MAX], subject[2 * DTM_SCALAR_TEXT_MAX];
    dtm_writer writer = dtm_writer_on(subject, sizeof subject);
    uint64_t unused;
    dtm_scalar_text(&value, text, sizeof text);
    dtm_write(&writer, "element %" PRIu64 " (%s)", index, text);
    return dtm_refuse_value(caster, dtm_cast_bits(caster, value.bits[0], &unused), subject, true,
                            error);
}

static dtm_status prepare_job(const dtm_conversion *conversion, size_t in_size, size_t out_size,
                              uint64_t count, dtm_cast_job *job, dtm_error *error)
{
    if (!dtm_words_are_zero(conversion->reserved, DTM_COUNT(conversion->reserved))) {
        dtm_fail_on_reserved("conversion", error);
        return DTM_INVALID;
    }
    if (!dtm_kernel_available(conversion->kernel)) {
        dtm_fail(error, DTM_INVALID,
                 "kernel %lu is not available here; leave the choice to the library",
                 (unsigned long)conversion->kernel);
        return DTM_INVALID;
    }
    memset(job->tally, 0, sizeof job->tally);
    job->has_table = false;
    dtm_status status = dtm_prepare_caster(conversion->from, conversion->to, &conversion->rule,
                                           &job->caster, error);
    if (status == DTM_OK)
        status = dtm_find_cells(conversion->from, &conversion->from_layout, count, in_size, "input",
                                &job->source, error);
    if (status == DTM_OK)
        status = dtm_find_cells(conversion->to, &conversion->to_layout, count, out_size, "output",
                                &job->target, error);
    return status;
}

dtm_status dtm_cast(const dtm_conversion *conversion, const void *in, size_t in_size, void *out,
                    size_t out_size, uint64_t count, dtm_counts *counts, dtm_error *error)
{
    transfer work;
    if (counts)
        memset(counts, 0, sizeof *counts);
    const dtm_status status = prepare_job(conversion, in_size, out_size, count, &work.job, error);
    if (status != DTM_OK || !count)
        return status;
    const unsigned parts = dtm_part_count(conversion->from);
    work.job.counting = counts != NULL;
    work.kernel = conversion->kernel ? conversion->kernel : dtm_kernel_best();
    work.in = (const uint8_t *)in;
    work.out = (uint8_t *)out;
    work.done = 0;
    work.count = count * parts;

    const bool finished = changes_nothing(&work.job) ? run_copy(&work) : run_kernel(&work);
    if (counts) {
        counts->done = work.done / parts;
        counts->rounded = work.job.tally[DTM_OUTCOME_ROUNDED];
        counts->flushed = work.job.tally[DTM_OUTCOME_FLUSHED];
        counts->clamped = work.job.tally[DTM_OUTCOME_CLAMPED];
        counts->nonfinite = work.job.tally[DTM_OUTCOME_NONFINITE];
    }
    return finished ? status
                    : refuse_element(&work, conversion->first_index + work.done / parts, error);
}

dtm_status dtm_apply(const dtm_plan *plan, const void *in, size_t in_size, void *out,
                     size_t out_size, uint64_t count, dtm_error *error)
{
    if (plan->status != DTM_OK) {
        char why[DTM_MESSAGE_MAX];
        dtm_explain(plan, why, sizeof why);
        return dtm_fail(error, plan->status, "%s", why);
    }
    dtm_conversion conversion;
    memset(&conversion, 0, sizeof conversion);
    conversion.from = plan->source_type;
    conversion.from_layout = plan->source_layout;
    conversion.to = plan->type;
    conversion.to_layout = plan->layout;
    return dtm_cast(&conversion, in, in_size, out, out_size, count, NULL, error);
}
