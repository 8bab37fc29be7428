/* Whole weights: checks the call, and shares the work between the kernels and the definition. */
#include "../values/float_state.h"
#include "vector.h"

enum {
    BAND_ROWS = 64,
    STREAMED_BYTES = 24 << 20 /* an output that no cache is expected to keep */
};

typedef struct stretch_work {
    dtm_dequantizer exact;
    const dtm_dequantization *how;
    dtm_region region;
    const dtm_scaled_kernel *kernel; /* NULL without a vector kernel */
    dtm_stretch_job job;
    bool has_portable; /* prepared, which few calls with a vector kernel need */
    dtm_portable_job portable;
} stretch_work;

static uint8_t *output_of(const stretch_work *work, dtm_stretch run)
{
    return work->exact.out + dtm_cell_offset(work->exact.cells, run.out_index);
}

/* Rounds and counts a kernel's values. False at one without a result. */
static bool cast_values(stretch_work *work, dtm_stretch run, dtm_type type, const void *values)
{
    dtm_dequantizer *exact = &work->exact;
    dtm_conversion cast;
    dtm_counts counts;
    memset(&cast, 0, sizeof cast);
    memset(&counts, 0, sizeof counts);
    cast.from = type;
    cast.to = work->how->to;
    cast.to_layout = work->how->layout;
    cast.rule = exact->caster.rule;
    cast.kernel = work->how->kernel;
    if (dtm_cast(&cast, values, (size_t)run.count * dtm_type_get(type)->bits / 8,
                 output_of(work, run), dtm_cell_offset(exact->cells, run.count), run.count,
                 exact->counts ? &counts : NULL, NULL) != DTM_OK)
        return false;
    exact->tally[DTM_OUTCOME_ROUNDED] += counts.rounded;
    exact->tally[DTM_OUTCOME_FLUSHED] += counts.flushed;
    exact->tally[DTM_OUTCOME_CLAMPED] += counts.clamped;
    exact->tally[DTM_OUTCOME_NONFINITE] += counts.nonfinite;
    return true;
}

static bool try_portable(stretch_work *work, dtm_stretch run)
{
    double values[DTM_COLUMN_MULTIPLE];
    if (work->how->kernel == DTM_KERNEL_REFERENCE || work->exact.cells.bits < 8)
        return false;
    if (!work->has_portable)
        dtm_prepare_portable(&work->exact.grids, &work->portable);
    work->has_portable = true;
    return dtm_dequantize_portably(&work->exact.grids, &work->portable, run, values) &&
           cast_values(work, run, DTM_TYPE_FLOAT64, values);
}

/* For a type or a rule that the kernel does not write itself. */
static bool try_rounding_to_odd(stretch_work *work, dtm_stretch run)
{
    float values[DTM_STRETCH_MAX];
    /* That needs two bits more than the target has. */
    return work->kernel->stretch(&work->job, run, (uint8_t *)values) &&
           (!work->job.rounded || work->exact.caster.to->mantissa_bits <= 21) &&
           cast_values(work, run, DTM_TYPE_FLOAT32, values);
}

static bool try_vectors(stretch_work *work, dtm_stretch run)
{
    if (!work->kernel || run.count % DTM_STRETCH_MULTIPLE)
        return false;
    if (work->job.target == DTM_INTO_ODD)
        return try_rounding_to_odd(work, run);
    if (!work->kernel->stretch(&work->job, run, output_of(work, run)))
        return false;
    work->exact.tally[DTM_OUTCOME_ROUNDED] += work->job.rounded;
    work->exact.tally[DTM_OUTCOME_FLUSHED] += work->job.flushed;
    return true;
}

/* Each piece takes the quickest way that it can, so that one odd block slows only its own. */
static bool run_pieces(stretch_work *work, dtm_stretch run)
{
    const uint64_t end = run.column + run.count;
    for (; run.column < end; run.column += run.count, run.out_index += run.count) {
        run.count = dtm_smaller(end - run.column, DTM_COLUMN_MULTIPLE);
        if (!try_vectors(work, run) && !try_portable(work, run) &&
            !dtm_dequantize_exactly(&work->exact, run))
            return false;
    }
    return true;
}

/* `rows` rows of one matrix, from the one that `first` covers. */
static bool run_band(stretch_work *work, dtm_stretch first, size_t rows)
{
    dtm_stretch_job *job = &work->job;
    const bool is_transposed = job->transposition != DTM_NOT_TRANSPOSED;
    const uint64_t whole = first.count - first.count % DTM_STRETCH_MULTIPLE;
    const uint64_t most = dtm_smaller((uint64_t)DTM_GROUPS_MAX << job->group_bits,
                                      is_transposed ? DTM_BAND_BYTES / BAND_ROWS * 8u /
                                                          job->grids->parts[0].type->bits
                                                    : (unsigned)DTM_STRETCH_MAX);
    for (uint64_t done = 0; done < first.count;) {
        const bool is_tail = done == whole;
        dtm_stretch run = first;
        run.column += done;
        run.out_index += done;
        run.count = is_tail ? first.count - whole : dtm_smaller(whole - done, most);
        done += run.count;
        if (is_transposed && !is_tail)
            work->kernel->transpose(job, run, rows);
        for (; run.row < first.row + rows; run.row++, run.out_index += first.count)
            if (!try_vectors(work, run) && !run_pieces(work, run))
                return false;
    }
    return true;
}

static bool run_region(stretch_work *work)
{
    const dtm_region region = work->region;
    const uint64_t matrix_rows = work->exact.grids.parts[0].rows;
    const bool has_bands = work->kernel && work->job.transposition != DTM_NOT_TRANSPOSED;
    for (uint64_t done = 0, rows; done < region.rows; done += rows) {
        const uint64_t row = region.first_row + done;
        const dtm_stretch run = {row / matrix_rows, row % matrix_rows, region.first_column,
                                 region.columns, done * region.columns};
        rows = dtm_smaller(has_bands ? BAND_ROWS - run.row % BAND_ROWS : 1,
                           dtm_smaller(region.rows - done, matrix_rows - run.row));
        if (!(work->kernel ? run_band(work, run, (size_t)rows) : run_pieces(work, run)))
            return false;
    }
    return true;
}

static bool run_with_kernel(stretch_work *work)
{
    const dtm_dequantizer *exact = &work->exact;
    const size_t row_bytes = dtm_cell_offset(exact->cells, work->region.columns);
    work->job.streams = work->job.target != DTM_INTO_ODD &&
                        row_bytes * work->region.rows >= STREAMED_BYTES &&
                        ((uintptr_t)exact->out | row_bytes) % 16 == 0;
    const uint64_t callers = dtm_set_float_state(DTM_ROUND_NEAREST_EVEN);
    const bool finished = run_region(work);
    dtm_restore_float_state(callers);
    return finished;
}

static dtm_status prepare_output(const dtm_dequantization *how, uint64_t count, size_t out_size,
                                 dtm_dequantizer *exact, dtm_error *error)
{
    const dtm_type_info *to = dtm_type_get(how->to);
    if (how->reserved[0] | how->reserved[1] | how->reserved[2] | how->reserved[3])
        return dtm_fail(error, DTM_INVALID, "`reserved` must be zero in a dequantization");
    if (!to || to->kind != DTM_KIND_FLOAT)
        return dtm_fail(error, DTM_INVALID, "a weight dequantises to a float type, not to %s",
                        to ? to->name : "an unknown one");
    if (!dtm_kernel_available(how->kernel))
        return dtm_fail(error, DTM_INVALID, "kernel %" PRIu32 " is not available here",
                        how->kernel);
    const dtm_status status =
        dtm_prepare_caster(DTM_TYPE_FLOAT64, how->to, &how->rule, &exact->caster, error);
    return status != DTM_OK ? status
                            : dtm_find_cells(how->to, &how->layout, count, out_size, "output",
                                             &exact->cells, error);
}

/* Single cells leave their neighbours alone, so any padding is zeroed first. */
static void clear_output(const stretch_work *work, uint64_t count)
{
    uint64_t bytes;
    if (work->exact.cells.bits < 8 &&
        dtm_byte_size(work->how->to, &work->how->layout, count, &bytes) == DTM_OK)
        memset(work->exact.out, 0, (size_t)bytes);
}

dtm_status dtm_dequantize(const dtm_weight *weight, const dtm_dequantization *how, void *out,
                          size_t out_size, dtm_counts *counts, dtm_error *error)
{
    stretch_work work;
    dtm_dequantizer *exact = &work.exact;
    if (counts)
        memset(counts, 0, sizeof *counts);
    dtm_status status = dtm_find_grids(weight, &exact->grids, error);
    if (status == DTM_OK)
        status = dtm_resolve_region(how->region, exact->grids.window, &work.region, error);
    if (status != DTM_OK)
        return status;
    const uint64_t count = work.region.rows * work.region.columns;
    if ((status = prepare_output(how, count, out_size, exact, error)) != DTM_OK || !count)
        return status;
    exact->out = (uint8_t *)out;
    exact->counts = counts != NULL;
    memset(exact->tally, 0, sizeof exact->tally);
    work.how = how;
    work.has_portable = false;
    work.kernel =
        dtm_plan_stretches(exact, how->kernel ? how->kernel : dtm_kernel_best(), &work.job);
    clear_output(&work, count);

    if (!(work.kernel ? run_with_kernel(&work) : run_region(&work))) {
        char subject[64];
        dtm_writer writer = dtm_writer_on(subject, sizeof subject);
        dtm_write(&writer, "element %" PRIu64,
                  how->first_index + exact->fault_row * weight->columns + exact->fault_column);
        return dtm_refuse_value(&exact->caster, exact->fault, subject, true, error);
    }
    if (counts) {
        counts->done = count;
        counts->rounded = exact->tally[DTM_OUTCOME_ROUNDED];
        counts->flushed = exact->tally[DTM_OUTCOME_FLUSHED];
        counts->clamped = exact->tally[DTM_OUTCOME_CLAMPED];
        counts->nonfinite = exact->tally[DTM_OUTCOME_NONFINITE];
    }
    return DTM_OK;
}
