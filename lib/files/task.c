/* Helpers for the writers of all formats. */
#include "write.h"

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
    const dtm_list *all = shard ? &shard->metadata : &task->file->metadata;
    if (!task->is_stale) {
        *metadata = *all;
        return DTM_OK;
    }
    dtm_file *file = (dtm_file *)task->file; /* only dtm_convert filters, and it may change it */
    for (size_t i = 0; i < all->count; i++)
        if (!task->is_stale(all->items[i]))
            dtm_list_add(file, metadata, all->items[i]);
    return file->out_of_memory ? dtm_out_of_memory(task->error) : DTM_OK;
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

int dtm_by_name(const void *a, const void *b)
{
    const dtm_tensor *left = (*(dtm_transfer *const *)a)->tensor,
                     *right = (*(dtm_transfer *const *)b)->tensor;
    if (left->name_length != right->name_length)
        return left->name_length < right->name_length ? -1 : 1;
    return memcmp(left->name, right->name, (size_t)left->name_length);
}

bool dtm_task_has(const dtm_write_task *task, dtm_slice name)
{
    const dtm_tensor tensor = {.name = name.text, .name_length = name.length};
    const dtm_transfer transfer = {.tensor = &tensor}, *key = &transfer;
    return bsearch(&key, task->by_name, task->count, sizeof(dtm_transfer *), dtm_by_name) != NULL;
}

void dtm_add_counts(dtm_counts *sum, const dtm_counts *counts)
{
    sum->done += counts->done;
    sum->rounded += counts->rounded;
    sum->flushed += counts->flushed;
    sum->clamped += counts->clamped;
    sum->nonfinite += counts->nonfinite;
}

dtm_status dtm_report_progress(const dtm_write_task *task)
{
    const dtm_write_options *options = task->options;
    if (options->progress && options->progress(options->context, task->done, task->total))
        return dtm_fail_at(dtm_in_task(task, NULL), DTM_CANCELLED, "stopped; nothing was written");
    return DTM_OK;
}
