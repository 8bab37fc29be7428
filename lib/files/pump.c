/* A tensor's data on its way out, in pieces that stay in the processor's cache. */
#include "write.h"

dtm_status dtm_report_progress(const dtm_job *job)
{
    const dtm_write_options *options = job->options;
    if (options->progress && options->progress(options->context, job->done, job->total))
        return dtm_fail_at(dtm_in_job(job, NULL), DTM_CANCELLED, "stopped; nothing was written");
    return DTM_OK;
}

static void add_stage(dtm_pump *pump, dtm_conversion stage)
{
    if (stage.from == stage.to && stage.from_layout.packing == stage.to_layout.packing)
        return;
    pump->stages[pump->stage_count++] = stage;
    const uint64_t fitting = DTM_PUMP_PIECE / dtm_cell_bits(stage.to, &stage.to_layout) * 8;
    pump->piece_elements = dtm_least(pump->piece_elements, fitting);
}

dtm_status dtm_pump_open(dtm_job *job, dtm_transfer *transfer, const dtm_plan *plan, dtm_pump *pump)
{
    const dtm_tensor *tensor = transfer->tensor;
    *pump = (dtm_pump){.job = job,
                       .transfer = transfer,
                       .piece_elements =
                           DTM_PUMP_PIECE / dtm_cell_bits(tensor->type, &tensor->layout) * 8};
    const dtm_conversion cast = {.from = tensor->type,
                                 .to = plan->source_type,
                                 .from_layout = tensor->layout,
                                 .to_layout = plan->source_layout,
                                 .rule = job->options->rule};
    const dtm_conversion steps = {.from = plan->source_type,
                                  .to = plan->type,
                                  .from_layout = plan->source_layout,
                                  .to_layout = plan->layout};
    add_stage(pump, cast);
    add_stage(pump, steps);
    return dtm_reader_open(tensor, &pump->reader, job->error);
}

static dtm_status run_stage(dtm_pump *pump, dtm_conversion *stage, uint64_t count, uint8_t *in,
                            size_t *size)
{
    dtm_counts counts, *total = &pump->transfer->counts;
    dtm_error cause;
    stage->first_index = pump->elements_done;
    const dtm_status status =
        dtm_cast(stage, in, *size, in + DTM_PUMP_PIECE, DTM_PUMP_PIECE, count, &counts, &cause);
    if (status != DTM_OK)
        return dtm_fail_at(dtm_in_entry(dtm_entry_of(pump->transfer->tensor), pump->job->error),
                           status, "%s", cause.message);
    total->rounded += counts.rounded;
    total->flushed += counts.flushed;
    total->clamped += counts.clamped;
    total->nonfinite += counts.nonfinite;
    *size = (size_t)(count * dtm_cell_bits(stage->to, &stage->to_layout) + 7) / 8;
    return DTM_OK;
}

dtm_status dtm_pump_next(dtm_pump *pump, const uint8_t **data, size_t *size)
{
    dtm_job *job = pump->job;
    const dtm_tensor *tensor = pump->transfer->tensor;
    const uint64_t count = dtm_least(pump->piece_elements, tensor->elements - pump->elements_done);
    const size_t room =
        (size_t)pump->piece_elements / 8 * dtm_cell_bits(tensor->type, &tensor->layout);
    uint8_t *buffer = job->buffers;
    DTM_TRY(dtm_report_progress(job));
    DTM_TRY(dtm_reader_read(pump->reader, buffer, room, size, job->error));
    job->done += *size;
    for (size_t i = 0; count && i < pump->stage_count; i++, buffer += DTM_PUMP_PIECE)
        DTM_TRY(run_stage(pump, &pump->stages[i], count, buffer, size));
    pump->transfer->counts.done = pump->elements_done += count;
    *data = buffer;
    return DTM_OK;
}

void dtm_pump_close(dtm_pump *pump)
{
    dtm_reader_close(pump->reader);
    pump->reader = NULL;
}

dtm_status dtm_pump_into(dtm_job *job, dtm_transfer *transfer, FILE *stream)
{
    dtm_plan plan;
    dtm_pump pump;
    DTM_TRY(dtm_transfer_plan(transfer, job->options, &plan, job->error));
    DTM_TRY(dtm_pump_open(job, transfer, &plan, &pump));
    const uint8_t *data;
    size_t size;
    dtm_status status;
    do
        status = dtm_pump_next(&pump, &data, &size);
    while (status == DTM_OK && size && fwrite(data, size, 1, stream) == 1);
    dtm_pump_close(&pump);
    return status;
}
