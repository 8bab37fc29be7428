/* Writes a sharded checkpoint, shard for shard. STEM.safetensors.index.json gets the shards
 * STEM-00001-of-00002.safetensors and so on beside it. */
#include <jansson.h>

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

static dtm_status put_index_metadata(dtm_write_task *task, FILE *stream, uint64_t total_size)
{
    json_t *original =
        task->options->flags & DTM_WRITE_NO_METADATA ? NULL : task->file->index_metadata;
    json_t *metadata = original ? json_copy(original) : json_object();
    const bool made =
        !json_object_set_new(metadata, "total_size", json_integer((json_int_t)total_size));
    const bool written = made && !json_dumpf(metadata, stream, 0);
    json_decref(metadata);
    return written || ferror(stream) ? DTM_OK : dtm_out_of_memory(task->error);
}

static dtm_status write_index(dtm_write_task *task, FILE *stream, void *context)
{
    const checkpoint *self = context;
    uint64_t total_size = 0;
    for (size_t i = 0; i < self->shard_count; i++)
        total_size += self->shards[i].bytes;
    fputs("{\n  \"metadata\": ", stream);
    DTM_TRY(put_index_metadata(task, stream, total_size));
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
