/* A sharded checkpoint: an index.json whose weight_map gives each tensor's safetensors file. The
 * index is read twice, for the names of the shards and then to check it against them, so that it
 * need not be held in memory. */
#include "../json.h"
#include "shards.h"

typedef struct shard_index {
    bool has_map;
    size_t tensor_count;
    dtm_slice total_size;
    dtm_list shards;
    dtm_name *shard_names;
    bool *is_listed; /* for each of the model's tensors */
} shard_index;

/* As much of a key as a message shows. Reading the key's value overwrites the key itself. */
typedef struct tensor_name {
    char text[sizeof(dtm_quoted)];
    size_t length;
} tensor_name;

static tensor_name save_name(dtm_slice key)
{
    tensor_name saved;
    saved.length = (size_t)dtm_min(key.length, sizeof saved.text);
    memcpy(saved.text, key.text, saved.length);
    return saved;
}

static dtm_status read_shard_name(dtm_json *json, dtm_slice *name)
{
    dtm_json_token token;
    DTM_TRY(dtm_json_next(json, &token));
    *name = token.text;
    return token.kind == DTM_JSON_STRING
               ? DTM_OK
               : dtm_damaged(json->where, "its shard in the weight_map is not a string");
}

/* ---- The first reading ---- */

static dtm_status list_shard(dtm_json *json, dtm_slice tensor, void *context)
{
    shard_index *index = context;
    dtm_file *file = json->file;
    if (++index->tensor_count > DTM_FILE_TENSORS_MAX)
        return dtm_too_many_tensors(json->where);
    const tensor_name saved = save_name(tensor);
    json->where.tensor = dtm_slice_at(saved.text, saved.length);
    dtm_slice name;
    DTM_TRY(read_shard_name(json, &name));
    if (dtm_names_find(index->shard_names, name))
        return DTM_OK;
    dtm_listed_shard *added = dtm_arena_alloc(file, sizeof *added);
    if (added) {
        *added = (dtm_listed_shard){dtm_arena_text(file, name),
                                    dtm_arena_text(file, json->where.tensor), NULL};
        dtm_names_add(file, &index->shard_names, added->name, added);
        dtm_list_add(file, &index->shards, added);
    }
    return file->out_of_memory ? dtm_out_of_memory(json->where.error) : DTM_OK;
}

static dtm_status keep_metadata(dtm_json *json, dtm_slice key, void *context)
{
    dtm_slice value;
    DTM_TRY(dtm_json_as_text(json, &value));
    dtm_metadata *pair = dtm_arena_alloc(json->file, sizeof *pair);
    if (!pair)
        return dtm_out_of_memory(json->where.error);
    *pair = (dtm_metadata){key.text, value.text, key.length, value.length};
    dtm_list_add(json->file, &json->file->index_metadata, pair);
    if (dtm_same(key, DTM_LITERAL("total_size")))
        ((shard_index *)context)->total_size = value;
    return DTM_OK;
}

static dtm_status visit_to_list(dtm_json *json, dtm_slice key, void *context)
{
    if (dtm_same(key, DTM_LITERAL("weight_map"))) {
        ((shard_index *)context)->has_map = true;
        return dtm_json_large_object(json, list_shard, context);
    }
    dtm_json_kind kind;
    DTM_TRY(dtm_json_peek(json, &kind));
    if (dtm_same(key, DTM_LITERAL("metadata")) && kind == DTM_JSON_OBJECT)
        return dtm_json_object(json, keep_metadata, context);
    return dtm_json_skip(json, NULL);
}

dtm_status dtm_list_shards(dtm_file *file, const dtm_input *input, dtm_list *shards,
                           dtm_error *error)
{
    shard_index index = {0};
    const dtm_status status =
        dtm_json_read(file, input, 0, input->source->size, visit_to_list, &index, error);
    dtm_names_clear(&index.shard_names);
    *shards = index.shards;
    return status;
}

/* ---- The shards ---- */

static int by_name(const void *a, const void *b)
{
    const dtm_listed_shard *left = *(void *const *)a, *right = *(void *const *)b;
    return strcmp(left->name.text, right->name.text);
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

static dtm_status read_shards(dtm_file *file, shard_index *index, dtm_error_site where)
{
    dtm_list_sort(&index->shards, by_name);
    for (size_t i = 0; i < index->shards.count; i++) {
        dtm_listed_shard *next = index->shards.items[i];
        where.tensor = next->first_tensor;
        DTM_TRY(dtm_find_source(file, next->name, where, &next->source));
        DTM_TRY(read_shard(file, next->source, next->name, where.error));
    }
    return DTM_OK;
}

/* ---- The second reading ---- */

static dtm_status check_tensor(dtm_json *json, dtm_slice tensor, void *context)
{
    shard_index *index = context;
    const dtm_entry *entry = dtm_entry_of(dtm_file_find(json->file, tensor.text, tensor.length));
    if (entry && index->is_listed[entry->index])
        return dtm_json_duplicate(json, tensor);
    const tensor_name saved = save_name(tensor);
    json->where.tensor = dtm_slice_at(saved.text, saved.length);
    dtm_slice name;
    DTM_TRY(read_shard_name(json, &name));
    const dtm_listed_shard *named = dtm_names_find(index->shard_names, name);
    if (!entry || !named || entry->source != named->source)
        return dtm_damaged(json->where, "the index puts it in %s, which does not have it",
                           dtm_quote(name).text);
    index->is_listed[entry->index] = true;
    return DTM_OK;
}

static dtm_status visit_to_check(dtm_json *json, dtm_slice key, void *context)
{
    if (dtm_same(key, DTM_LITERAL("weight_map")))
        return dtm_json_large_object(json, check_tensor, context);
    return dtm_json_skip(json, NULL);
}

static void check_totals(dtm_file *file, const shard_index *index)
{
    const size_t listed = index->tensor_count;
    uint64_t total_size, bytes = 0;
    for (size_t i = 0; i < file->entries.count; i++)
        bytes += ((const dtm_tensor *)file->entries.items[i])->bytes;
    if (listed < file->entries.count)
        dtm_add_finding(file, NULL, DTM_WARNING, "index",
                        "the index names %zu tensors, but its shards have %zu", listed,
                        file->entries.count);
    else if (dtm_read_digits(index->total_size, &total_size) && total_size != bytes)
        dtm_add_finding(file, NULL, DTM_WARNING, "index",
                        "total_size is %" PRIu64 ", but the tensors take %" PRIu64 " bytes",
                        total_size, bytes);
}

static dtm_status read_model(dtm_file *file, const dtm_input *input, shard_index *index,
                             dtm_error *error)
{
    const dtm_error_site where = dtm_in_source(input->source, error);
    DTM_TRY(dtm_json_read(file, input, 0, input->source->size, visit_to_list, index, error));
    if (!index->has_map)
        return dtm_fail_at(where, DTM_UNKNOWN,
                           "this JSON has no \"weight_map\", so it is not a safetensors index");
    DTM_TRY(read_shards(file, index, where));
    if (!(index->is_listed = calloc(file->entries.count + 1, sizeof(bool))))
        return dtm_out_of_memory(error);
    DTM_TRY(dtm_json_read(file, input, 0, input->source->size, visit_to_check, index, error));
    check_totals(file, index);
    return DTM_OK;
}

dtm_status dtm_read_shards(dtm_file *file, const dtm_input *input, dtm_error *error)
{
    shard_index index = {0};
    const dtm_status status = read_model(file, input, &index, error);
    dtm_names_clear(&index.shard_names);
    free(index.is_listed);
    return status;
}
