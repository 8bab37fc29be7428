/* Writing a file: the checks that come before any format's writer. */
#include "write.h"

static dtm_status check_transfers(dtm_write_task *task)
{
    for (size_t i = 0; i < task->count; i++) {
        dtm_transfer *transfer = &task->transfers[i];
        const dtm_entry *entry = dtm_entry_of(transfer->tensor);
        dtm_plan plan;
        if (entry->file != task->file || task->is_written[entry->index])
            return dtm_fail_at(dtm_in_entry(entry, task->error), DTM_INVALID,
                               "it is given twice, or is another file's");
        task->is_written[entry->index] = true;
        DTM_TRY(dtm_task_plan(task, transfer, &plan));
        if (!task->format->is_bare_array && !dtm_is_utf8(dtm_name_of(&entry->tensor)))
            return DTM_REFUSE(task, &entry->tensor,
                              "the format cannot keep a name that is not UTF-8");
        transfer->counts = (dtm_counts){0};
        task->total += transfer->tensor->bytes;
    }
    return DTM_OK;
}

dtm_status dtm_file_write(const char *path, const dtm_file *source, dtm_transfer *transfers,
                          size_t count, const dtm_write_options *options, dtm_error *error)
{
    const dtm_format_descriptor *format;
    DTM_TRY(dtm_format_to_write(options->format, &format, error));
    dtm_write_task task = {.path = path,
                           .format = format,
                           .file = source,
                           .transfers = transfers,
                           .count = count,
                           .options = options,
                           .error = error,
                           .is_written = calloc(source->entries.count + 1, sizeof(bool)),
                           .buffers = malloc(DTM_PIPELINE_BUFFERS * DTM_PIECE_SIZE)};
    dtm_status status =
        task.buffers && task.is_written ? check_transfers(&task) : dtm_out_of_memory(error);
    if (status == DTM_OK)
        status = format->write(&task);
    free(task.is_written);
    free(task.buffers);
    return dtm_outputs_finish(&task, status);
}

dtm_status dtm_transfer_plan(const dtm_transfer *transfer, const dtm_write_options *options,
                             dtm_plan *plan, dtm_error *error)
{
    const dtm_format_descriptor *format;
    *plan = (dtm_plan){.verdict = DTM_VERDICT_REFUSED, .status = DTM_REFUSED};
    DTM_TRY(dtm_format_to_write(options->format, &format, error));
    return dtm_plan_for_format(format, transfer, options, plan, error);
}
