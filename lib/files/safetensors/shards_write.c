/* Writes a sharded checkpoint, shard for shard. STEM.safetensors.index.json gets the shards
 * STEM-00001-of-00002.safetensors and so on beside it. */
#include "write.h"

typedef struct checkpoint {
    dtm_transfer **transfers; /* shard by shard */
    dtm_shard *shards;
    size_t shard_count;
} checkpoint;

/* NULL if the source has no shards. */
static const dtm_source_file *shard_of(const dtm_transfer *transfer)
{
    const dtm_entry *entry = dtm_entry_of(transfer->tensor);
    return entry->file->info.format == DTM_FORMAT_SHARDS ? entry->source : NULL;
}

/* The source lists its tensors shard by shard. */
static int in_source_order(const void *a, const void *b)
{
    const uint32_t left = dtm_entry_of((*(dtm_transfer *const *)a)->tensor)->index,
                   right = dtm_entry_of((*(dtm_transfer *const *)b)->tensor)->index;
    return (left > right) - (left < right);
}

static dtm_status divide(const dtm_write_task *task, checkpoint *self)
{
    qsort(self->transfers, task->count, sizeof(dtm_transfer *), in_source_order);
    for (size_t i = 0; i < task->count; i++) {
        const dtm_source_file *source = shard_of(self->transfers[i]);
        if (!i || source != shard_of(self->transfers[i - 1])) {
            dtm_shard *shard = &self->shards[self->shard_count++];
            shard->transfers = &self->transfers[i];
            DTM_TRY(dtm_task_metadata(task, source, &shard->metadata));
        }
        self->shards[self->shard_count - 1].count++;
    }
    return DTM_OK;
}

static dtm_status create_shard(dtm_write_task *task, checkpoint *self, size_t index)
{
    dtm_slice stem = dtm_without_suffix(dtm_slice_of(task->path), ".json");
    stem = dtm_without_suffix(dtm_without_suffix(stem, ".index"), ".safetensors");
    char *path;
    if (asprintf(&path, "%.*s-%05zu-of-%05zu.safetensors", (int)stem.length, stem.text, index + 1,
                 self->shard_count) < 0)
        return dtm_out_of_memory(task->error);
    const dtm_status status = dtm_output_create(task, path, &self->shards[index].output);
    free(path);
    return status;
}

static uint64_t count_written(const dtm_write_task *task)
{
    uint64_t elements = 0;
    for (size_t i = 0; i < task->count; i++)
        elements += task->transfers[i].tensor->elements;
    return elements;
}

/* A framework does not count its buffers as parameters, so its own total is better while it holds.
 */
static bool changes_parameters(const dtm_write_task *task)
{
    uint64_t elements = 0;
    for (size_t i = 0; i < task->file->entries.count; i++)
        elements += ((const dtm_tensor *)task->file->entries.items[i])->elements;
    return elements != count_written(task);
}

/* The old index's metadata, with new totals. */
static void put_index_metadata(const dtm_write_task *task, FILE *stream, uint64_t total_size)
{
    const dtm_list *old = &task->file->index_metadata;
    fprintf(stream, "{\"total_size\": %" PRIu64, total_size);
    for (size_t i = 0; i < old->count && !(task->options->flags & DTM_WRITE_NO_METADATA); i++) {
        const dtm_metadata *pair = old->items[i];
        const dtm_slice name = dtm_slice_at(pair->key, (size_t)pair->key_length);
        if (dtm_same(name, DTM_LITERAL("total_size")))
            continue;
        fputs(", ", stream);
        dtm_put_string(stream, "", name);
        if (dtm_same(name, DTM_LITERAL("total_parameters")) && changes_parameters(task))
            fprintf(stream, ": %" PRIu64, count_written(task));
        else
            fprintf(stream, ": %s", pair->value);
    }
    fputc('}', stream);
}

static dtm_status write_index(dtm_write_task *task, FILE *stream, void *context)
{
    const checkpoint *self = context;
    uint64_t total_size = 0;
    for (size_t i = 0; i < self->shard_count; i++)
        total_size += self->shards[i].bytes;
    fputs("{\n  \"metadata\": ", stream);
    put_index_metadata(task, stream, total_size);
    fputs(",\n  \"weight_map\": {", stream);
    for (size_t i = 0; i < self->shard_count; i++) {
        const dtm_shard *shard = &self->shards[i];
        for (size_t j = 0; j < shard->count; j++) {
            fputs(i || j ? ",\n    " : "\n    ", stream);
            dtm_put_string(stream, "", dtm_name_of(shard->transfers[j]->tensor));
            fputs(": ", stream);
            dtm_put_string(stream, "", dtm_slice_of(dtm_base_name(shard->output->path)));
        }
    }
    fputs("\n  }\n}\n", stream);
    return DTM_OK;
}

static dtm_status write_checkpoint(dtm_write_task *task, checkpoint *self)
{
    DTM_TRY(divide(task, self));
    for (size_t i = 0; i < self->shard_count; i++)
        DTM_TRY(create_shard(task, self, i));
    /* Created last, the index appears only once its shards have. */
    dtm_output *index;
    DTM_TRY(dtm_output_create(task, task->path, &index));
    DTM_TRY(dtm_warn_of_stale_shards(task, index));
    for (size_t i = 0; i < self->shard_count; i++)
        DTM_TRY(dtm_output_fill(task, self->shards[i].output, dtm_write_shard, &self->shards[i]));
    return dtm_output_fill(task, index, write_index, self);
}

dtm_status dtm_write_shards(dtm_write_task *task)
{
    DTM_TRY(dtm_check_safetensors_names(task));
    if (!dtm_is_utf8(dtm_slice_of(dtm_base_name(task->path))))
        return DTM_REFUSE(task, NULL, "an index cannot keep a file name that is not UTF-8");
    checkpoint self = {dtm_list_transfers(task),
                       calloc(task->file->sources.count, sizeof(dtm_shard)), 0};
    const dtm_status status = self.transfers && self.shards ? write_checkpoint(task, &self)
                                                            : dtm_out_of_memory(task->error);
    free(self.transfers);
    free(self.shards);
    return status;
}
