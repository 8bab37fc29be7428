/* .pdiparams: records back to back, with no names. Each is a version, level-of-detail tables, a
 * version, a TensorDesc protobuf after its length, and the data. */
#include <stdio.h>

#include "paddle.h"

static bool skip(dtm_wire *wire, uint64_t *at, uint64_t size)
{
    const uint64_t file_size = wire->input.source->size;
    if (size > file_size - *at)
        return dtm_wire_check(
            wire, dtm_truncated(wire->where, *at + dtm_min(size, INT64_MAX), file_size));
    *at += size;
    return wire->status == DTM_OK;
}

/* 0 after a failure. */
static uint64_t take_integer(dtm_wire *wire, uint64_t *at, size_t size)
{
    uint8_t bytes[8];
    const bool read =
        skip(wire, at, size) && dtm_wire_check(wire, dtm_input_read(&wire->input, *at - size, bytes,
                                                                    size, wire->where.error));
    return read ? dtm_little_endian(bytes, size) : 0;
}

static void take_version(dtm_wire *wire, uint64_t *at)
{
    const uint64_t version = take_integer(wire, at, 4);
    if (version)
        dtm_wire_fail(wire, DTM_DAMAGED,
                      "not a Paddle record: the version at byte %" PRIu64 " is %" PRIu64 ", not 0",
                      *at - 4, version);
}

static dtm_status read_record(dtm_entry *entry, dtm_wire *wire, uint64_t *at)
{
    take_version(wire, at);
    const uint64_t levels = take_integer(wire, at, 8);
    for (uint64_t i = 0; i < levels && wire->status == DTM_OK; i++)
        skip(wire, at, take_integer(wire, at, 8));
    take_version(wire, at);
    const uint64_t length = take_integer(wire, at, 4);
    const dtm_message description = {wire, *at, *at + length, 0};
    skip(wire, at, length);
    const dtm_field data_type = dtm_wire_find(description, DTM_NUMBER(DTM_PADDLE_DATA_TYPE));
    dtm_shape shape;
    dtm_wire_shape(description, DTM_PADDLE_DIMS, &shape);
    DTM_TRY(wire->status);
    if (!data_type.key)
        return dtm_damaged(wire->where, "not a Paddle record: it has no data type");
    dtm_label_by_code(entry, dtm_paddle_vartype(), (int32_t)data_type.value);
    if (!entry->tensor.dtype.type)
        return dtm_damaged(wire->where,
                           "its type %s has no known size, so nothing from byte %" PRIu64
                           " on can be read",
                           entry->tensor.label, *at);
    if (levels)
        dtm_add_finding(entry->file, entry, DTM_WARNING, "lod",
                        "it has level-of-detail (LoD) tables, which are left out");
    DTM_TRY(dtm_set_shape(entry, &shape, wire->where.error));
    entry->offset = *at;
    skip(wire, at, entry->tensor.bytes);
    return wire->status;
}

static dtm_slice numbered_name(dtm_file *file, size_t index)
{
    char digits[24];
    snprintf(digits, sizeof digits, "%zu", index);
    return dtm_arena_text(file, dtm_slice_of(digits));
}

/* Records get their names by position, so a program that does not match would misname them. */
static dtm_status match_program(const dtm_list *records, const dtm_list *variables, dtm_error *why)
{
    if (records->count > variables->count)
        return dtm_fail(why, DTM_REFUSED, "the program has %zu parameters, but the file has %zu",
                        variables->count, records->count);
    for (size_t i = 0; i < records->count; i++) {
        const dtm_tensor *tensor = records->items[i];
        const dtm_paddle_variable *variable = variables->items[i];
        if (variable->is_sized && variable->elements != tensor->elements)
            return dtm_fail(
                why, DTM_REFUSED,
                "the program gives %s %" PRIu64 " elements, but record %zu has %" PRIu64,
                dtm_quote(variable->name).text, variable->elements, i, tensor->elements);
    }
    return DTM_OK;
}

/* `variables` is NULL if the records are to be numbered. */
static dtm_status add_records(const dtm_list *records, const dtm_list *variables, dtm_error *error)
{
    for (size_t i = 0; i < records->count; i++) {
        dtm_entry *entry = records->items[i];
        const dtm_paddle_variable *variable = variables ? variables->items[i] : NULL;
        if (!variable) {
            const dtm_slice name = numbered_name(entry->file, i);
            entry->tensor.name = name.text;
            entry->tensor.name_length = name.length;
        } else if (variable->type && variable->type != entry->tensor.type) {
            dtm_add_finding(entry->file, entry, DTM_FAULT, "label",
                            "it is stored as %s, but the program declares %s",
                            dtm_type_name(entry->tensor.type), dtm_type_name(variable->type));
        }
        DTM_TRY(dtm_add_tensor(entry, error));
    }
    return DTM_OK;
}

dtm_status dtm_read_paddle(dtm_file *file, const dtm_input *input, dtm_error *error)
{
    dtm_list variables = {0}, records = {0};
    dtm_error why;
    char first;
    DTM_TRY(dtm_input_read(input, 0, &first, 1, error));
    if (first == '{') /* a record starts with its version, 0 */
        return dtm_paddle_read_lone_program(file, input, error);
    const dtm_status program_status = dtm_paddle_variables(file, &variables, &why);
    if (program_status == DTM_NO_MEMORY)
        return dtm_out_of_memory(error);
    dtm_wire wire = dtm_wire_on(input, error);
    for (uint64_t at = 0; at < input->source->size && records.count <= DTM_FILE_TENSORS_MAX;) {
        const size_t index = records.count;
        wire.where.tensor = program_status == DTM_OK && index < variables.count
                                ? ((const dtm_paddle_variable *)variables.items[index])->name
                                : numbered_name(file, index);
        dtm_entry *entry = dtm_new_entry(file, input->source, wire.where.tensor);
        if (!entry)
            return dtm_out_of_memory(error);
        dtm_list_add(file, &records, entry);
        DTM_TRY(read_record(entry, &wire, &at));
    }
    if (program_status == DTM_OK && match_program(&records, &variables, &why) == DTM_OK) {
        if (records.count == variables.count)
            return add_records(&records, &variables, error);
        wire.where.tensor = ((const dtm_paddle_variable *)variables.items[records.count])->name;
        return dtm_damaged(wire.where, "truncated: expected the program's %zu records, found %zu",
                           variables.count, records.count);
    }
    dtm_add_finding(file, NULL, program_status == DTM_UNKNOWN ? DTM_WARNING : DTM_FAULT, "names",
                    "the tensors are numbered, because their names are unknown: %s", why.message);
    return add_records(&records, NULL, error);
}
