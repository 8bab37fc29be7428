#include "derived.h"

typedef struct rescaling_reader {
    dtm_reader base;
    dtm_reader *parent;
} rescaling_reader;

static dtm_status read_rescaled(dtm_reader *reader, uint8_t *out, size_t size, dtm_error *error)
{
    const dtm_derived *derived = (const dtm_derived *)reader->entry;
    const dtm_conversion conversion = {.from = derived->from,
                                       .to = derived->to,
                                       .first_index =
                                           reader->done / (dtm_type_get(derived->from)->bits / 8u)};
    dtm_error cause;
    size_t length;
    DTM_TRY(dtm_reader_read(((rescaling_reader *)reader)->parent, out, size, &length, error));
    const dtm_status status = dtm_rescale(&conversion, derived->power, out, out, length, &cause);
    return status == DTM_OK ? DTM_OK
                            : dtm_fail_at(dtm_in_entry(reader->entry, error), status,
                                          "--rescale cannot keep every value: %s; --dequantize can",
                                          cause.message);
}

static void release_rescaled(dtm_reader *reader)
{
    dtm_reader_close(((rescaling_reader *)reader)->parent);
}

static dtm_status open_rescaled(const dtm_entry *entry, dtm_reader **reader, dtm_error *error)
{
    rescaling_reader made = {.base = {entry, 0, read_rescaled, release_rescaled}};
    DTM_TRY(dtm_reader_open(((const dtm_derived *)entry)->parent, &made.parent, error));
    return dtm_reader_to_heap(&made.base, sizeof made, reader, error);
}

/* It takes the parent's place among the tensors and the shards. */
static dtm_derived *derive(const dtm_tensor *parent, dtm_type type, const dtm_shape *shape,
                           dtm_data_opener *open)
{
    const dtm_entry *entry = dtm_entry_of(parent);
    dtm_derived *derived = dtm_arena_alloc(entry->file, sizeof *derived);
    if (!derived || !(derived->report = dtm_arena_alloc(entry->file, sizeof *derived->report)))
        return NULL;
    dtm_tensor *tensor = &derived->entry.tensor;
    derived->parent = parent;
    derived->details.open = open;
    derived->entry = *entry;
    derived->entry.details = &derived->details;
    tensor->tag = "";
    tensor->flags = 0;
    if (dtm_from_type(type, DTM_PLATFORM_LITTLE, &tensor->dtype) != DTM_OK)
        return NULL;
    if (tensor->dtype.layout.packing) /* so that every row starts on a byte */
        tensor->dtype.layout.packing = DTM_PACKING_PADDED;
    return dtm_set_shape(&derived->entry, shape, NULL) == DTM_OK && !entry->file->out_of_memory
               ? derived
               : NULL;
}

dtm_derived *dtm_derive_values(const dtm_recognized *weight, dtm_type type, const dtm_rule *rule,
                               bool is_transposed)
{
    const uint32_t rank = weight->shown.rank;
    dtm_shape shape = {.rank = rank};
    memcpy(shape.dims, weight->shown.dims, rank * sizeof shape.dims[0]);
    is_transposed &= rank >= 2;
    if (is_transposed) {
        shape.dims[rank - 1] = weight->shown.dims[rank - 2];
        shape.dims[rank - 2] = weight->shown.dims[rank - 1];
    }
    dtm_derived *derived = derive(weight->elements, type, &shape, dtm_open_values);
    if (!derived)
        return NULL;
    derived->entry.tensor.name = weight->shown.name;
    derived->entry.tensor.name_length = weight->shown.name_length;
    derived->entry.tensor.label = weight->shown.scheme;
    derived->weight = weight;
    derived->rule = *rule;
    derived->is_transposed = is_transposed;
    return derived;
}

dtm_derived *dtm_derive_rescaled(const dtm_tensor *tensor, dtm_type from, dtm_type to,
                                 int32_t power)
{
    dtm_shape shape;
    dtm_tensor_shape(tensor, NULL, &shape);
    dtm_derived *derived = derive(tensor, from == to ? tensor->type : to, &shape, open_rescaled);
    if (derived) {
        derived->from = from;
        derived->to = to;
        derived->power = power;
    }
    return derived;
}

const dtm_derived *dtm_derived_of(const dtm_tensor *tensor)
{
    dtm_data_opener *open = dtm_entry_of(tensor)->details->open;
    return open == dtm_open_values || open == open_rescaled ? (const dtm_derived *)tensor : NULL;
}
