/* A tensor's data on its way out, in pieces that stay in the processor's cache. */
#include "reader.h"
#include <fcntl.h>

#include "write.h"

enum { RESERVED_MAX = 64 << 20 };

static void add_stage(dtm_pipeline *pipeline, dtm_conversion stage)
{
    if (stage.from == stage.to && stage.from_layout.packing == stage.to_layout.packing)
        return;
    pipeline->stages[pipeline->stage_count++] = stage;
    const uint64_t fitting = DTM_PIECE_SIZE / dtm_cell_bits(stage.to, &stage.to_layout) * 8;
    pipeline->piece_elements = dtm_min(pipeline->piece_elements, fitting);
}

dtm_status dtm_pipeline_open(dtm_write_task *task, dtm_transfer *transfer, const dtm_plan *plan,
                             dtm_pipeline *pipeline)
{
    const dtm_tensor *tensor = transfer->tensor;
    *pipeline = (dtm_pipeline){.task = task,
                               .transfer = transfer,
                               .piece_elements = DTM_PIECE_SIZE /
                                                 dtm_cell_bits(tensor->type, &tensor->layout) * 8};
    const dtm_conversion cast = {.from = tensor->type,
                                 .to = plan->source_type,
                                 .from_layout = tensor->layout,
                                 .to_layout = plan->source_layout,
                                 .rule = task->options->rule};
    const dtm_conversion steps = {.from = plan->source_type,
                                  .to = plan->type,
                                  .from_layout = plan->source_layout,
                                  .to_layout = plan->layout};
    add_stage(pipeline, cast);
    add_stage(pipeline, steps);
    return dtm_reader_open(tensor, &pipeline->reader, task->error);
}

static dtm_status run_stage(dtm_pipeline *pipeline, dtm_conversion *stage, uint64_t count,
                            uint8_t *in, size_t *size)
{
    dtm_counts counts;
    dtm_error cause;
    stage->first_index = pipeline->elements_done;
    const dtm_status status =
        dtm_cast(stage, in, *size, in + DTM_PIECE_SIZE, DTM_PIECE_SIZE, count, &counts, &cause);
    if (status == DTM_REFUSED)
        pipeline->task->refused = pipeline->transfer;
    if (status != DTM_OK)
        return dtm_fail_at(
            dtm_in_entry(dtm_entry_of(pipeline->transfer->tensor), pipeline->task->error), status,
            "%s", cause.message);
    dtm_add_counts(&pipeline->transfer->counts, &counts);
    *size = (size_t)(count * dtm_cell_bits(stage->to, &stage->to_layout) + 7) / 8;
    return DTM_OK;
}

/* A dry run would learn nothing from bytes that are only copied. */
static bool is_skipped(const dtm_pipeline *pipeline)
{
    return dtm_is_dry_run(pipeline->task) && !pipeline->stage_count &&
           dtm_entry_of(pipeline->transfer->tensor)->details->open == dtm_open_plain;
}

/* Data in memory that no stage changes needs no copy, and its pieces need not fit the cache. */
static bool next_in_place(dtm_pipeline *pipeline, const uint8_t **data, size_t *size)
{
    const dtm_tensor *tensor = pipeline->transfer->tensor;
    const uint8_t *whole = pipeline->stage_count ? NULL : dtm_data_in_place(dtm_entry_of(tensor));
    if (!whole)
        return false;
    *data = whole + pipeline->bytes_done;
    *size = (size_t)dtm_min(32 * (uint64_t)DTM_PIECE_SIZE, tensor->bytes - pipeline->bytes_done);
    pipeline->bytes_done += *size;
    pipeline->task->done += *size;
    if (pipeline->bytes_done == tensor->bytes)
        pipeline->transfer->counts.done = tensor->elements;
    return true;
}

dtm_status dtm_pipeline_next(dtm_pipeline *pipeline, const uint8_t **data, size_t *size)
{
    dtm_write_task *task = pipeline->task;
    const dtm_tensor *tensor = pipeline->transfer->tensor;
    const uint64_t count =
        dtm_min(pipeline->piece_elements, tensor->elements - pipeline->elements_done);
    const size_t room =
        (size_t)pipeline->piece_elements / 8 * dtm_cell_bits(tensor->type, &tensor->layout);
    uint8_t *buffer = task->buffers;
    DTM_TRY(dtm_report_progress(task));
    if (next_in_place(pipeline, data, size))
        return DTM_OK;
    if (is_skipped(pipeline))
        *size = (size_t)dtm_min(room, tensor->bytes - pipeline->bytes_done);
    else
        DTM_TRY(dtm_reader_read(pipeline->reader, buffer, room, size, task->error));
    pipeline->bytes_done += *size;
    task->done += *size;
    for (size_t i = 0; count && i < pipeline->stage_count; i++, buffer += DTM_PIECE_SIZE)
        DTM_TRY(run_stage(pipeline, &pipeline->stages[i], count, buffer, size));
    pipeline->transfer->counts.done = pipeline->elements_done += count;
    *data = buffer;
    return DTM_OK;
}

void dtm_pipeline_close(dtm_pipeline *pipeline)
{
    dtm_reader_close(pipeline->reader);
    pipeline->reader = NULL;
}

/* Linux writes a third faster into blocks that are already reserved. It is only a hint. */
static void reserve(FILE *stream, uint64_t size)
{
#ifdef FALLOC_FL_KEEP_SIZE
    if (size >= DTM_PIECE_SIZE)
        (void)!fallocate(fileno(stream), FALLOC_FL_KEEP_SIZE, ftello(stream), (off_t)size);
#else
    (void)stream, (void)size;
#endif
}

/* Flushing at a multiple of the buffer's size aligns the later writes, which the page cache then
 * takes in larger units. */
static bool put_aligned(FILE *stream, const uint8_t *data, size_t size)
{
    if (size < DTM_STREAM_BUFFER_SIZE)
        return fwrite(data, 1, size, stream) == size;
    const size_t lead = (size_t)(-(uint64_t)ftello(stream) % DTM_STREAM_BUFFER_SIZE);
    return fwrite(data, 1, lead, stream) == lead && fflush(stream) == 0 &&
           fwrite(data + lead, 1, size - lead, stream) == size - lead;
}

dtm_status dtm_write_data(dtm_write_task *task, dtm_transfer *transfer, FILE *stream)
{
    dtm_plan plan;
    dtm_pipeline pipeline;
    DTM_TRY(dtm_task_plan(task, transfer, &plan));
    DTM_TRY(dtm_pipeline_open(task, transfer, &plan, &pipeline));
    const uint8_t *data;
    size_t size;
    dtm_status status;
    /* Reserved in steps, since a compressed source may lie about its size. */
    for (uint64_t done = 0, reserved = 0;
         (status = dtm_pipeline_next(&pipeline, &data, &size)) == DTM_OK && size; done += size) {
        if (done >= reserved) {
            reserved = dtm_min(plan.bytes, done + RESERVED_MAX);
            reserve(stream, reserved - done);
        }
        if (!(done ? fwrite(data, size, 1, stream) == 1 : put_aligned(stream, data, size)))
            break;
    }
    dtm_pipeline_close(&pipeline);
    return status;
}
