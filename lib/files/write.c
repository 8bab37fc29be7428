/* Converting: the plans and checks that come before any format's writer. */
#include <jansson.h>

#include "write.h"

typedef struct target {
    const dtm_system *system;
    dtm_status (*write)(dtm_write_task *task);
} target;

static dtm_status find_target(dtm_format format, target *found, dtm_error *error)
{
    const target targets[] = {[DTM_FORMAT_SAFETENSORS] = {dtm_safetensors(), dtm_write_safetensors},
                              [DTM_FORMAT_SHARDS] = {dtm_safetensors(), dtm_write_shards},
                              [DTM_FORMAT_NPY] = {dtm_numpy(), dtm_write_npy},
                              [DTM_FORMAT_NPZ] = {dtm_numpy(), dtm_write_npz}};
    *found = targets[format <= DTM_FORMAT_NPZ ? format : 0];
    if (found->write)
        return DTM_OK;
    dtm_fail(error, DTM_INVALID,
             "the formats that are written are .safetensors, its index.json, .npy and .npz");
    return DTM_INVALID;
}

static dtm_status plan_as_it_is(const dtm_tensor *tensor, const dtm_view *view, uint32_t allow,
                                bool records_tags, dtm_plan *plan)
{
    const dtm_status status = dtm_tensor_map(tensor, view, allow, plan);
    const bool may_stay_carried = records_tags && tensor->tag[0] && tensor->dtype.type;
    return status == DTM_NOT_ALLOWED && may_stay_carried
               ? dtm_tensor_map(tensor, view, allow | DTM_ALLOW_STORAGE, plan)
               : status;
}

/* What a cast gives has no layout yet, so it takes the target's unasked. */
static dtm_status plan_after_cast(const dtm_transfer *transfer, const dtm_view *view,
                                  uint32_t allow, dtm_plan *plan)
{
    dtm_dtype cast;
    dtm_shape shape;
    DTM_TRY(dtm_from_type(transfer->cast, view->platform, &cast));
    dtm_tensor_shape(transfer->tensor, NULL, &shape);
    const dtm_request request = {.shape = &shape, .allow = allow | DTM_ALLOW_REPACK};
    return dtm_map_tensor(&cast, view, &request, plan);
}

static dtm_status check_cast(const dtm_transfer *transfer, const dtm_rule *rule,
                             dtm_error_site where)
{
    dtm_dtype cast;
    dtm_error cause;
    if (dtm_from_type(transfer->cast, DTM_PLATFORM_LITTLE, &cast) != DTM_OK)
        return dtm_fail_at(where, DTM_INVALID, "%" PRIu32 " is no type to cast to", transfer->cast);
    const dtm_conversion conversion = {.from = transfer->tensor->type,
                                       .to = cast.type,
                                       .from_layout = transfer->tensor->layout,
                                       .to_layout = cast.layout,
                                       .rule = *rule};
    const dtm_status status = dtm_cast(&conversion, NULL, 0, NULL, 0, 0, NULL, &cause);
    return status == DTM_OK ? DTM_OK : dtm_fail_at(where, status, "%s", cause.message);
}

dtm_status dtm_transfer_plan(const dtm_transfer *transfer, const dtm_write_options *options,
                             dtm_plan *plan, dtm_error *error)
{
    const dtm_tensor *tensor = transfer->tensor;
    const dtm_entry *entry = dtm_entry_of(tensor);
    const dtm_error_site where = dtm_in_entry(entry, error);
    target to;
    *plan = (dtm_plan){.verdict = DTM_VERDICT_REFUSED, .status = DTM_REFUSED};
    DTM_TRY(find_target(options->format, &to, error));
    if (entry->fault)
        return dtm_damaged(where, "%s", entry->fault);
    if (!tensor->dtype.name[0])
        return dtm_fail_at(where, DTM_REFUSED, "its dtype %s is not a known number",
                           dtm_quote(dtm_slice_of(tensor->label)).text);
    const dtm_view view = dtm_file_view(to.system);
    const bool casts = transfer->cast && tensor->type && transfer->cast != tensor->type;
    if (casts)
        DTM_TRY(check_cast(transfer, &options->rule, where));
    const dtm_status status = casts ? plan_after_cast(transfer, &view, options->allow, plan)
                                    : plan_as_it_is(tensor, &view, options->allow,
                                                    options->format != DTM_FORMAT_NPY, plan);
    if (status == DTM_OK)
        return DTM_OK;
    char why[DTM_MESSAGE_MAX];
    dtm_explain(plan, why, sizeof why);
    return dtm_fail_at(where, status, "%s", why);
}

bool dtm_is_utf8(dtm_slice text)
{
    json_t *string = json_stringn(text.text, text.length);
    const bool is_utf8 = string != NULL;
    json_decref(string);
    return is_utf8;
}

dtm_status dtm_task_metadata(const dtm_write_task *task, const dtm_source_file *shard,
                             dtm_list *metadata)
{
    const dtm_metadata *conflicting_metadata = task->file->conflicting_metadata;
    *metadata = (dtm_list){0};
    if (task->options->flags & DTM_WRITE_NO_METADATA)
        return DTM_OK;
    if (!shard && conflicting_metadata)
        return DTM_REFUSE(task, NULL,
                          "the shards disagree on the metadata %s, and one file cannot keep both; "
                          "drop the metadata to go on",
                          dtm_quote(dtm_slice_at(conflicting_metadata->key,
                                                 (size_t)conflicting_metadata->key_length))
                              .text);
    *metadata = shard ? shard->metadata : task->file->metadata;
    return DTM_OK;
}

void dtm_put_string(FILE *stream, const char *prefix, dtm_slice text)
{
    fprintf(stream, "\"%s", prefix);
    for (size_t i = 0; i < text.length; i++) {
        const unsigned char c = (unsigned char)text.text[i];
        if (c == '"' || c == '\\')
            fprintf(stream, "\\%c", c);
        else if (c < ' ' || c == 0x7f)
            fprintf(stream, "\\u%04x", c);
        else
            fputc(c, stream);
    }
    fputc('"', stream);
}

void dtm_put_metadata(FILE *stream, const dtm_list *metadata)
{
    for (size_t i = 0; i < metadata->count; i++) {
        const dtm_metadata *pair = metadata->items[i];
        fputs(i ? "," : "", stream);
        dtm_put_string(stream, "", dtm_slice_at(pair->key, (size_t)pair->key_length));
        fputc(':', stream);
        dtm_put_string(stream, "", dtm_slice_at(pair->value, (size_t)pair->value_length));
    }
}

dtm_transfer **dtm_list_transfers(const dtm_write_task *task)
{
    dtm_transfer **list = calloc(task->count + 1, sizeof(dtm_transfer *));
    for (size_t i = 0; list && i < task->count; i++)
        list[i] = &task->transfers[i];
    return list;
}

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
        DTM_TRY(dtm_transfer_plan(transfer, task->options, &plan, task->error));
        if (task->options->format != DTM_FORMAT_NPY && !dtm_is_utf8(dtm_name_of(&entry->tensor)))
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
    target to;
    DTM_TRY(find_target(options->format, &to, error));
    dtm_write_task task = {.path = path,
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
        status = to.write(&task);
    free(task.is_written);
    free(task.buffers);
    return dtm_outputs_finish(&task, status);
}
