/* One TensorProto: its label, its shape, and which of three places has its data. */
#include "onnx.h"

enum { DIMS = 1, DATA_TYPE, SEGMENT, NAME = 8, RAW_DATA, EXTERNAL_DATA = 13, DATA_LOCATION };
enum { ENTRY_KEY = 1, ENTRY_VALUE };
enum { SPARSE_VALUES = 1 };
enum { LOCATION_EXTERNAL = 1 };

dtm_slice dtm_onnx_name(dtm_file *file, dtm_message tensor, bool is_sparse)
{
    if (is_sparse)
        tensor = dtm_wire_find(tensor, DTM_BYTES(SPARSE_VALUES)).body;
    dtm_slice name = dtm_slice_of("");
    /* The error site gets the name as soon as it is read, in case the data is cut short. */
    for (dtm_field field; dtm_wire_next(&tensor, &field);)
        if (field.key == DTM_BYTES(NAME))
            name = tensor.wire->where.tensor = dtm_wire_text(file, field.body);
    return name;
}

typedef struct external_data {
    dtm_slice location;
    uint64_t offset, length;
} external_data;

static void read_size(dtm_message value, const char *key, uint64_t *size)
{
    const dtm_word digits = dtm_wire_word(value);
    if (!dtm_read_digits(dtm_slice_of(digits.text), size) || *size > INT64_MAX)
        dtm_wire_fail(value.wire, DTM_DAMAGED,
                      "the %s of its external data is \"%s\", not a number from 0 to 2^63 - 1", key,
                      digits.text);
}

static external_data read_external(dtm_entry *entry, dtm_message tensor)
{
    external_data data = {dtm_slice_of(""), 0, entry->tensor.bytes};
    for (dtm_field field; dtm_wire_next(&tensor, &field);) {
        if (field.key != DTM_BYTES(EXTERNAL_DATA))
            continue;
        const dtm_word key = dtm_wire_word(dtm_wire_find(field.body, DTM_BYTES(ENTRY_KEY)).body);
        const dtm_message value = dtm_wire_find(field.body, DTM_BYTES(ENTRY_VALUE)).body;
        if (!strcmp(key.text, "location"))
            data.location = dtm_wire_text(entry->file, value);
        else if (!strcmp(key.text, "offset"))
            read_size(value, key.text, &data.offset);
        else if (!strcmp(key.text, "length"))
            read_size(value, key.text, &data.length);
    }
    return data;
}

static dtm_status use_external(dtm_entry *entry, external_data data, dtm_error_site where)
{
    dtm_source_file *source;
    DTM_TRY(dtm_find_source(entry->file, data.location, where, &source));
    entry->source = source;
    entry->offset = data.offset;
    dtm_owner_of(entry)->tensor.flags |= DTM_TENSOR_EXTERNAL;
    if (data.offset + data.length > source->size)
        return dtm_truncated(dtm_in_entry(entry, where.error), data.offset + data.length,
                             source->size);
    dtm_set_bytes(entry, data.length);
    return DTM_OK;
}

/* Finds data in any typed field but `expected`, which is 0 if the data is raw or external. */
static void check_fields(dtm_entry *entry, dtm_message tensor, uint32_t expected)
{
    for (dtm_field field; !dtm_owner_of(entry)->details->fault && dtm_wire_next(&tensor, &field);) {
        const char *name = dtm_onnx_field_name(field.key >> 3);
        if (field.key == DTM_BYTES(SEGMENT))
            dtm_add_finding(entry->file, entry, DTM_DATA_FAULT, "field",
                            "it is one segment of a larger tensor, and segments are not read");
        else if (name && field.key >> 3 != expected && field.body.at < field.body.end)
            dtm_add_finding(entry->file, entry, DTM_DATA_FAULT, "field",
                            "it has data in %s, but this %s tensor keeps its data in %s", name,
                            entry->tensor.label,
                            expected ? dtm_onnx_field_name(expected)
                                     : "raw_data or an external file");
    }
}

void dtm_onnx_tensor(dtm_entry *entry, dtm_message tensor, dtm_list *external)
{
    dtm_wire *wire = tensor.wire;
    const int32_t code = (int32_t)dtm_wire_find(tensor, DTM_NUMBER(DATA_TYPE)).value;
    dtm_shape shape;
    dtm_wire_shape(tensor, DIMS, &shape);
    dtm_label_by_code(entry, dtm_onnx(), code);
    if (!dtm_wire_check(wire, dtm_set_shape(entry, &shape, wire->where.error)))
        return;
    const dtm_message raw = dtm_wire_find(tensor, DTM_BYTES(RAW_DATA)).body;
    uint32_t typed_field = 0;
    if (!code) {
        dtm_add_finding(entry->file, entry, DTM_DATA_FAULT, "label", "its data_type was never set");
    } else if (dtm_wire_find(tensor, DTM_NUMBER(DATA_LOCATION)).value == LOCATION_EXTERNAL) {
        const external_data data = read_external(entry, tensor);
        if (wire->status == DTM_OK && dtm_wire_check(wire, use_external(entry, data, wire->where)))
            dtm_list_add(entry->file, external, entry);
    } else if (raw.at < raw.end) {
        entry->offset = raw.at;
        dtm_set_bytes(entry, raw.end - raw.at);
    } else if (!entry->tensor.dtype.name[0]) {
        dtm_add_finding(entry->file, entry, DTM_DATA_FAULT, "field",
                        "a typed field cannot be read without knowing the type");
    } else {
        typed_field = dtm_onnx_typed_field(entry);
    }
    check_fields(entry, tensor, typed_field);
    if (typed_field && !dtm_owner_of(entry)->details->fault)
        dtm_onnx_use_field(entry, tensor, typed_field);
}
