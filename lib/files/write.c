/* Writing a file: the checks that come before any format's writer. */
#include "write.h"

dtm_status dtm_check_write_flags(const dtm_write_options *options, dtm_error *error)
{
    const uint32_t known_flags = DTM_WRITE_REPLACE | DTM_WRITE_NO_METADATA | DTM_WRITE_DRY_RUN;
    return dtm_check_reserved(DTM_IS_ZERO(options->reserved) &&
                                  DTM_IS_ZERO(options->rule.reserved) &&
                                  DTM_IS_ZERO(options->rule.like.reserved) && !options->padding &&
                                  !(options->flags & ~known_flags),
                              "dtm_write_options", error);
}

dtm_status dtm_check_write_options(const dtm_write_options *options,
                                   const dtm_format_descriptor **format, dtm_error *error)
{
    DTM_TRY(dtm_format_to_write(options->format, format, error));
    return dtm_check_write_flags(options, error);
}

static dtm_status check_reserved(const dtm_transfer *transfer, dtm_error *error)
{
    return dtm_check_reserved(DTM_IS_ZERO(transfer->reserved) && !transfer->padding, "dtm_transfer",
                              error);
}

dtm_status dtm_transfer_plan(const dtm_transfer *transfer, const dtm_write_options *options,
                             dtm_plan *plan, dtm_error *error)
{
    dtm_write_task task = {.options = options};
    *plan = (dtm_plan){.verdict = DTM_VERDICT_REFUSED, .status = DTM_REFUSED};
    DTM_TRY(dtm_check_write_options(options, &task.format, error));
    DTM_TRY(check_reserved(transfer, error));
    return dtm_plan_transfer(&task, transfer, plan, error);
}

static dtm_status check_transfer(const dtm_write_task *task, const dtm_transfer *transfer)
{
    const dtm_entry *entry = dtm_entry_of(transfer->tensor);
    dtm_plan plan;
    DTM_TRY(check_reserved(transfer, task->error));
    if (entry->file != task->file)
        return dtm_fail_at(dtm_in_entry(entry, task->error), DTM_INVALID, "it is another file's");
    DTM_TRY(dtm_task_plan(task, transfer, &plan));
    if (task->format->refuses_shape(&plan.shape, plan.to.bits))
        return DTM_REFUSE(task, transfer->tensor,
                          "it is empty, but %s refuses a shape whose other dimensions overflow",
                          dtm_system_get(task->format->system())->name);
    if (!task->format->is_bare_array && !dtm_is_utf8(dtm_name_of(&entry->tensor)))
        return DTM_REFUSE(task, &entry->tensor, "the format cannot keep a name that is not UTF-8");
    return DTM_OK;
}

static dtm_status check_and_write(dtm_write_task *task)
{
    qsort(task->by_name, task->count, sizeof(dtm_transfer *), dtm_by_name);
    for (size_t i = 1; i < task->count; i++)
        if (dtm_by_name(&task->by_name[i - 1], &task->by_name[i]) == 0)
            return dtm_fail_at(dtm_in_task(task, task->by_name[i]->tensor), DTM_INVALID,
                               "it is given twice");
    for (size_t i = 0; i < task->count; i++) {
        DTM_TRY(check_transfer(task, &task->transfers[i]));
        task->transfers[i].counts = (dtm_counts){0};
        task->total += task->transfers[i].tensor->bytes;
    }
    return task->format->write(task);
}

dtm_status dtm_write_temporaries(dtm_write_task *task)
{
    task->by_name = dtm_list_transfers(task);
    task->buffers = calloc(DTM_PIPELINE_BUFFERS, DTM_PIECE_SIZE);
    const dtm_status status =
        task->by_name && task->buffers ? check_and_write(task) : dtm_out_of_memory(task->error);
    free(task->by_name);
    free(task->buffers);
    return status;
}

dtm_status dtm_file_write(const char *path, const dtm_file *source, dtm_transfer *transfers,
                          size_t count, const dtm_write_options *options, dtm_error *error)
{
    dtm_write_task task = {.path = path,
                           .file = source,
                           .transfers = transfers,
                           .count = count,
                           .options = options,
                           .error = error};
    DTM_TRY(dtm_check_write_options(options, &task.format, error));
    return dtm_outputs_finish(&task, dtm_write_temporaries(&task));
}
