/* A sharded checkpoint: an index.json whose weight_map gives each tensor's safetensors file. */
#include "../json.h"

typedef struct map_entry {
    dtm_slice tensor, shard;
} map_entry;

typedef struct shard_index {
    bool has_map;
    dtm_list weight_map;
} shard_index;

static dtm_status visit_weight(dtm_json *json, dtm_slice key, void *context)
{
    map_entry *entry_in_index = dtm_arena_alloc(json->file, sizeof *entry_in_index);
    if (!entry_in_index)
        return dtm_out_of_memory(json->where.error);
    entry_in_index->tensor = key;
    dtm_list_add(json->file, &((shard_index *)context)->weight_map, entry_in_index);
    return dtm_json_string(json, key, &entry_in_index->shard);
}

static dtm_status visit_index(dtm_json *json, dtm_slice key, void *context)
{
    if (dtm_same(key, dtm_slice_of("weight_map"))) {
        ((shard_index *)context)->has_map = true;
        return dtm_json_object(json, visit_weight, context);
    }
    json_t *value;
    DTM_TRY(dtm_json_value(json, &value));
    if (dtm_same(key, dtm_slice_of("metadata")) && json_is_object(value))
        json->file->index_metadata = value;
    else
        json_decref(value);
    return DTM_OK;
}

static int by_shard(const void *a, const void *b)
{
    const map_entry *left = *(void *const *)a, *right = *(void *const *)b;
    return strcmp(left->shard.text, right->shard.text);
}

static dtm_status read_shard(dtm_file *file, const dtm_source_file *source, dtm_slice name,
                             dtm_error *error)
{
    const size_t first = file->entries.count;
    dtm_input input;
    if (dtm_without_suffix(name, ".bin").length < name.length)
        return dtm_fail_at(dtm_in_source(source, error), DTM_UNKNOWN,
                           "a .bin shard is a Python pickle, which is never read");
    if (!source->size)
        return dtm_damaged(dtm_in_source(source, error), "the file is empty");
    DTM_TRY(dtm_input_open(source, &input, error));
    const dtm_status status = dtm_read_safetensors(file, &input, error);
    dtm_input_close(&input);
    const char *location = dtm_arena_escaped(file, name);
    for (size_t i = first; i < file->entries.count; i++)
        ((dtm_tensor *)file->entries.items[i])->location = location;
    return status;
}

static dtm_status check_map_entry(dtm_file *file, const map_entry *entry_in_index,
                                  dtm_error_site where)
{
    const size_t known = file->sources.count;
    dtm_source_file *source;
    where.tensor = entry_in_index->tensor;
    DTM_TRY(dtm_find_source(file, entry_in_index->shard, where, &source));
    if (source->index == known)
        DTM_TRY(read_shard(file, source, entry_in_index->shard, where.error));
    const dtm_entry *entry = dtm_names_find(file->entry_names, entry_in_index->tensor);
    if (entry && entry->source == source)
        return DTM_OK;
    return dtm_damaged(where, "the index puts it in %s, which does not have it",
                       dtm_quote(entry_in_index->shard).text);
}

static void check_totals(dtm_file *file, size_t listed)
{
    const json_t *total_size = json_object_get(file->index_metadata, "total_size");
    uint64_t bytes = 0;
    for (size_t i = 0; i < file->entries.count; i++)
        bytes += ((const dtm_tensor *)file->entries.items[i])->bytes;
    if (listed < file->entries.count)
        dtm_add_finding(file, NULL, DTM_WARNING, "index",
                        "the index names %zu tensors, but its shards have %zu", listed,
                        file->entries.count);
    else if (json_is_integer(total_size) && (uint64_t)json_integer_value(total_size) != bytes)
        dtm_add_finding(file, NULL, DTM_WARNING, "index",
                        "total_size is %" PRId64 ", but the tensors take %" PRIu64 " bytes",
                        (int64_t)json_integer_value(total_size), bytes);
}

dtm_status dtm_read_shards(dtm_file *file, const dtm_input *input, dtm_error *error)
{
    const dtm_error_site where = dtm_in_source(input->source, error);
    shard_index index = {0};
    DTM_TRY(dtm_json_read(file, input, 0, input->source->size, visit_index, &index, error));
    if (!index.has_map)
        return dtm_fail_at(where, DTM_UNKNOWN,
                           "this JSON has no \"weight_map\", so it is no safetensors index");
    dtm_list_sort(&index.weight_map, by_shard);
    for (size_t i = 0; i < index.weight_map.count; i++)
        DTM_TRY(check_map_entry(file, index.weight_map.items[i], where));
    check_totals(file, index.weight_map.count);
    return DTM_OK;
}

void dtm_close_shards(dtm_file *file) { json_decref(file->index_metadata); }
