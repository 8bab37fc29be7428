/* A model made of the caller's arrays, which the writers then treat as they do a file. */
#include "reader.h"
#include "records.h"
#include "write.h"

/* Each array is the source of one entry. */
typedef struct array_source {
    dtm_source_file base;
    dtm_array array;
} array_source;

static const char path_in_messages[] = "memory";

dtm_status dtm_file_new(dtm_file **file, dtm_error *error)
{
    dtm_source_file *source;
    if (!(*file = calloc(1, sizeof **file)))
        return dtm_out_of_memory(error);
    (*file)->info.version = "";
    const dtm_status status = dtm_add_buffer(*file, path_in_messages, NULL, 0, &source, error);
    if (status != DTM_OK) {
        dtm_file_close(*file);
        *file = NULL;
    }
    return status;
}

static dtm_status check_is_new(const dtm_file *file, dtm_error *error)
{
    return file->info.format
               ? dtm_fail(error, DTM_INVALID, "only a file from dtm_file_new can be added to")
               : DTM_OK;
}

static dtm_status read_array(dtm_reader *reader, uint8_t *out, size_t size, dtm_error *error)
{
    const array_source *source = (const array_source *)reader->entry->source;
    return dtm_array_read(&source->array, reader->done, out, size, error);
}

static void release_nothing(dtm_reader *reader) { (void)reader; }

static dtm_status open_array(const dtm_entry *entry, dtm_reader **reader, dtm_error *error)
{
    dtm_reader made = {.entry = entry, .read = read_array, .release = release_nothing};
    return dtm_reader_to_heap(&made, sizeof made, reader, error);
}

const uint8_t *dtm_data_in_place(const dtm_entry *entry)
{
    if (entry->details->open != open_array || (entry->tensor.flags & DTM_TENSOR_BIG_ENDIAN))
        return NULL;
    const dtm_array *array = &((const array_source *)entry->source)->array;
    return dtm_array_is_dense(array) ? array->data : NULL;
}

static dtm_status add_entry(dtm_file *file, dtm_slice name, const dtm_array *array,
                            const dtm_plan *contents, dtm_error *error)
{
    array_source *source = dtm_arena_alloc(file, sizeof *source);
    dtm_entry *entry =
        source ? dtm_new_entry(file, &source->base, dtm_arena_text(file, name)) : NULL;
    if (!entry)
        return dtm_out_of_memory(error);
    *source = (array_source){.base = {.path = path_in_messages, .memory = ""}, .array = *array};
    source->array.holds = NULL;
    source->array.holds_length = 0;
    entry->details->open = open_array;

    /* No file's label has lanes, so such an array is listed as what it holds. */
    const bool has_lanes = array->dtype.layout.lanes > 1;
    dtm_dtype dtype = has_lanes ? contents->to : array->dtype;
    if (dtype.bits > 8 && dtype.layout.byte_order == DTM_ORDER_BIG)
        entry->tensor.flags |= DTM_TENSOR_BIG_ENDIAN;
    dtype.layout.byte_order = DTM_ORDER_LITTLE;
    entry->tensor.dtype = dtype;
    entry->tensor.label = source->array.dtype.name;
    DTM_TRY(dtm_set_shape(entry, has_lanes ? &contents->shape : &array->shape, error));
    DTM_TRY(dtm_add_tensor(entry, error));
    file->info.tensor_count++;
    if (has_lanes || !array->holds || !array->holds_length)
        return DTM_OK;
    return dtm_file_hold(file, &entry->tensor, array->holds, array->holds_length, error);
}

dtm_status dtm_file_add(dtm_file *file, const char *name, size_t length, const dtm_array *array,
                        dtm_error *error)
{
    const dtm_error_site where = {path_in_messages, dtm_slice_at(length ? name : "", length),
                                  error};
    dtm_plan contents;
    dtm_error cause;
    DTM_TRY(check_is_new(file, error));
    if (dtm_file_find(file, name, length))
        return dtm_fail_at(where, DTM_INVALID, "another tensor has this name");
    dtm_status status = dtm_array_contents(array, &contents, &cause);
    if (status == DTM_OK)
        status = dtm_array_check(array, NULL, &cause);
    if (status != DTM_OK)
        return dtm_fail_at(where, status, "%s", cause.message);
    return add_entry(file, where.tensor, array, &contents, error);
}

dtm_status dtm_file_add_metadata(dtm_file *file, const char *key, size_t key_length,
                                 const char *value, size_t value_length, dtm_error *error)
{
    const dtm_slice name = dtm_slice_at(key, key_length), text = dtm_slice_at(value, value_length);
    DTM_TRY(check_is_new(file, error));
    const char *fault = NULL;
    if (!dtm_is_utf8(name) || !dtm_is_utf8(text))
        fault = "is not UTF-8";
    else if (dtm_starts_with(name, dtm_slice_of(DTM_RECORD_KEY)))
        fault = "has the key of a recorded tag; give the tag with its array";
    else if (dtm_names_find(file->metadata_keys, name))
        fault = "is given twice";
    if (fault)
        return dtm_fail(error, DTM_INVALID, "the metadata %s %s", dtm_quote(name).text, fault);

    dtm_metadata *pair = dtm_arena_alloc(file, sizeof *pair);
    if (pair)
        *pair = (dtm_metadata){dtm_arena_text(file, name).text, dtm_arena_text(file, text).text,
                               key_length, value_length};
    if (pair && !file->out_of_memory) {
        dtm_names_add(file, &file->metadata_keys, dtm_slice_at(pair->key, key_length), pair);
        dtm_list_add(file, &file->metadata, pair);
        file->info.metadata_count = (uint32_t)file->metadata.count;
    }
    return file->out_of_memory ? dtm_out_of_memory(error) : DTM_OK;
}
