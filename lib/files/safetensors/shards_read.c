/* A sharded checkpoint: an index.json whose weight_map gives each tensor's safetensors file. */
#include "../json.h"

typedef struct promise {
    dtm_slice tensor, shard;
} promise;

typedef struct shard_index {
    bool has_map;
    dtm_list promises;
} shard_index;

static dtm_status visit_weight(dtm_json *json, dtm_slice key, void *context)
{
    promise *made = dtm_keep(json->file, sizeof *made);
    if (!made)
        return dtm_out_of_memory(json->place.error);
    made->tensor = key;
    dtm_list_add(json->file, &((shard_index *)context)->promises, made);
    return dtm_json_string(json, key, &made->shard);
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
    const promise *left = *(void *const *)a, *right = *(void *const *)b;
    return strcmp(left->shard.text, right->shard.text);
}

static dtm_status read_shard(dtm_file *file, const dtm_part *part, dtm_slice name, dtm_error *error)
{
    const size_t first = file->entries.count;
    dtm_input input;
    if (dtm_without_suffix(name, ".bin").length < name.length)
        return dtm_fail_at(dtm_in_part(part, error), DTM_UNKNOWN,
                           "a .bin shard is a Python pickle, which is never read");
    if (!part->size)
        return dtm_damaged(dtm_in_part(part, error), "the file is empty");
    DTM_TRY(dtm_input_open(part, &input, error));
    const dtm_status status = dtm_read_safetensors(file, &input, error);
    dtm_input_close(&input);
    const char *location = dtm_keep_shown(file, name);
    for (size_t i = first; i < file->entries.count; i++)
        ((dtm_tensor *)file->entries.items[i])->location = location;
    return status;
}

static dtm_status check_promise(dtm_file *file, const promise *made, dtm_place place)
{
    const size_t known = file->parts.count;
    dtm_part *part;
    place.tensor = made->tensor;
    DTM_TRY(dtm_named_part(file, made->shard, place, &part));
    if (part->index == known)
        DTM_TRY(read_shard(file, part, made->shard, place.error));
    const dtm_entry *entry = dtm_names_find(file->entry_names, made->tensor);
    if (entry && entry->part == part)
        return DTM_OK;
    return dtm_damaged(place, "the index puts it in %s, which does not have it",
                       dtm_quote(made->shard).text);
}

static void check_totals(dtm_file *file, size_t promised)
{
    const json_t *total_size = json_object_get(file->index_metadata, "total_size");
    uint64_t bytes = 0;
    for (size_t i = 0; i < file->entries.count; i++)
        bytes += ((const dtm_tensor *)file->entries.items[i])->bytes;
    if (promised < file->entries.count)
        dtm_add_finding(file, NULL, DTM_WARNING, "index",
                        "the index names %zu tensors, but its shards have %zu", promised,
                        file->entries.count);
    else if (json_is_integer(total_size) && (uint64_t)json_integer_value(total_size) != bytes)
        dtm_add_finding(file, NULL, DTM_WARNING, "index",
                        "total_size is %" PRId64 ", but the tensors take %" PRIu64 " bytes",
                        (int64_t)json_integer_value(total_size), bytes);
}

dtm_status dtm_read_shards(dtm_file *file, const dtm_input *input, dtm_error *error)
{
    const dtm_place place = dtm_in_part(input->part, error);
    shard_index index = {0};
    DTM_TRY(dtm_json_read(file, input, 0, input->part->size, visit_index, &index, error));
    if (!index.has_map)
        return dtm_fail_at(place, DTM_UNKNOWN,
                           "this JSON has no \"weight_map\", so it is no safetensors index");
    dtm_list_sort(&index.promises, by_shard);
    for (size_t i = 0; i < index.promises.count; i++)
        DTM_TRY(check_promise(file, index.promises.items[i], place));
    check_totals(file, index.promises.count);
    return DTM_OK;
}
