/* Element types that are newer than the model says it is. */
#include <stdio.h>

#include "onnx.h"

enum { INFO_NAME = 1, INFO_TYPE };
enum { TYPE_TENSOR = 1, TYPE_SEQUENCE = 4, TYPE_MAP, TYPE_SPARSE = 8, TYPE_OPTIONAL };
enum { ELEMENT = 1, MAP_VALUE };

void dtm_onnx_use(dtm_onnx_uses *uses, uint64_t code, dtm_entry *tensor, const dtm_word *user)
{
    if (code >= DTM_ONNX_CODES || uses->codes[code].count++)
        return;
    uses->codes[code].tensor = tensor;
    if (user)
        uses->codes[code].user = *user;
}

static void use_type(dtm_onnx_uses *uses, dtm_message type, const dtm_word *user)
{
    for (dtm_field field; dtm_wire_next(&type, &field);) {
        if (field.key == DTM_BYTES(TYPE_TENSOR) || field.key == DTM_BYTES(TYPE_SPARSE))
            dtm_onnx_use(uses, dtm_wire_find(field.body, DTM_NUMBER(ELEMENT)).value, NULL, user);
        else if (field.key == DTM_BYTES(TYPE_SEQUENCE) || field.key == DTM_BYTES(TYPE_OPTIONAL))
            use_type(uses, dtm_wire_find(field.body, DTM_BYTES(ELEMENT)).body, user);
        else if (field.key == DTM_BYTES(TYPE_MAP))
            use_type(uses, dtm_wire_find(field.body, DTM_BYTES(MAP_VALUE)).body, user);
    }
}

void dtm_onnx_use_value_info(dtm_onnx_uses *uses, dtm_message value_info)
{
    const dtm_word name = dtm_wire_word(dtm_wire_find(value_info, DTM_BYTES(INFO_NAME)).body);
    use_type(uses, dtm_wire_find(value_info, DTM_BYTES(INFO_TYPE)).body, &name);
}

/* `versions` is "ir9 opset19", or a part of that. */
static bool is_newer(int64_t code, dtm_slice versions)
{
    for (dtm_slice word; (word = dtm_next_word(&versions, " ")).length;) {
        dtm_view view = dtm_file_view(dtm_onnx());
        dtm_dtype dtype;
        if (dtm_view_pin(&view, word.text, word.length, NULL) == DTM_OK &&
            dtm_from_code(&view, code, &dtype) != DTM_OK)
            return true;
    }
    return false;
}

static void check_code(dtm_file *file, int64_t code, const struct dtm_onnx_use *use)
{
    const dtm_view newest = dtm_file_view(dtm_onnx());
    char users[160];
    dtm_writer writer = dtm_writer_on(users, sizeof users);
    if (!use->tensor)
        dtm_write(&writer, " (first by \"%s\")", use->user.text);
    dtm_dtype dtype;
    dtm_row row;
    if (dtm_from_code(&newest, code, &dtype) != DTM_OK) {
        if (!use->tensor)
            dtm_add_finding(file, NULL, DTM_FAULT, "label",
                            "the unknown element type %" PRId64 " is used%s", code, users);
    } else if (is_newer(code, dtm_slice_of(file->info.version)) &&
               dtm_row_at(&newest, dtype.row, &row) == DTM_OK) {
        dtm_add_finding(file, use->tensor, DTM_FAULT, "version",
                        "%s needs at least ONNX %s, but the model is %s and uses it %" PRIu64
                        " time%s%s",
                        dtype.name, row.since, file->info.version, use->count,
                        use->count == 1 ? "" : "s", users);
    }
}

void dtm_onnx_check_versions(dtm_file *file, const dtm_onnx_uses *uses)
{
    char version[64];
    dtm_writer writer = dtm_writer_on(version, sizeof version);
    dtm_write(&writer, "ir%" PRIu64, uses->ir_version);
    if (uses->opset)
        dtm_write(&writer, " opset%" PRIu64, uses->opset);
    file->info.version = dtm_arena_text(file, dtm_slice_of(version)).text;
    for (int64_t code = 0; code < DTM_ONNX_CODES; code++)
        if (uses->codes[code].count)
            check_code(file, code, &uses->codes[code]);
}
