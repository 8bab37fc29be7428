/* The encodings of scaled weights as tables, and a small weight in each for testing a port. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "../encodings.h"
#include "export.h"

static const export_column encoding_columns[] = {
    {"name", EXPORT_TEXT, false},   {"family", EXPORT_TEXT, false},
    {"label", EXPORT_TEXT, true},   {"usual_block", EXPORT_TEXT, true},
    {"source", EXPORT_TEXT, false}, {"checked", EXPORT_TEXT, false},
    {"note", EXPORT_TEXT, true},    {0},
};

static const export_column part_columns[] = {
    {"encoding", EXPORT_TEXT, false},        {"part", EXPORT_TEXT, false},
    {"tensor", EXPORT_TEXT, true},           {"optional", EXPORT_FLAG, false},
    {"constant", EXPORT_INTEGER, true},      {"types", EXPORT_TEXT, true},
    {"stored_less", EXPORT_INTEGER, false},  {"carrier", EXPORT_TEXT, true},
    {"block", EXPORT_TEXT, false},           {"order", EXPORT_TEXT, false},
    {"record_offset", EXPORT_INTEGER, true}, {"record_bytes", EXPORT_INTEGER, true},
    {"record_stride", EXPORT_INTEGER, true}, {0},
};

static const export_column vector_columns[] = {
    {"encoding", EXPORT_TEXT, false}, {"block", EXPORT_TEXT, true},
    {"rows", EXPORT_INTEGER, false},  {"columns", EXPORT_INTEGER, false},
    {"tensor", EXPORT_TEXT, false},   {"type", EXPORT_TEXT, true},
    {"bytes", EXPORT_TEXT, false},    {0},
};

static json_t *block_json(dtm_block_size block)
{
    cli_text text;
    dtm_block_text(block, text.text, sizeof text.text);
    return json_string(text.text);
}

/* `described` is the part as `show` has it, where some fields are not flat. */
static json_t *part_record(const dtm_encoding_info *info, uint32_t index, json_t *described)
{
    const dtm_encoding_part *part = info->parts[index];
    const json_t *place = json_object_get(described, "record");
    cli_text types = {""};
    for (size_t i = 0; part->types[i]; i++)
        export_append_word(&types, dtm_type_name(part->types[i]));
    json_object_update_new(described,
                           json_pack("{ss so so sO? sO? sO?}", "encoding", info->name, "types",
                                     cli_json_text(types.text), "block", block_json(part->block),
                                     "record_offset", json_object_get(place, "offset"),
                                     "record_bytes", json_object_get(place, "bytes"),
                                     "record_stride", json_object_get(place, "stride")));
    return json_incref(described);
}

/* With --from, only the encodings that the system's identifiers stand for. */
static bool is_wanted(const cli_args *args, const dtm_encoding_info *info)
{
    dtm_view view;
    dtm_row row;
    if (!cli_count(args, "from"))
        return true;
    export_system_at(args, "from", 0, &view);
    for (uint32_t index = 0; cli_next_row(&view, &index, &row);)
        if (dtm_encoding_of(&row.dtype) == info)
            return true;
    return false;
}

void export_add_encodings(export_document *document, const cli_args *args)
{
    export_table *encodings = export_add_table(document, "encodings", "Encoding", encoding_columns),
                 *parts = export_add_table(document, "parts", "Part", part_columns);
    dtm_encoding encoding = {0};
    for (uint32_t i = 0; (encoding.info = dtm_encoding_at(i)); i++) {
        const dtm_encoding_info *info = encoding.info;
        if (!is_wanted(args, info))
            continue;
        json_t *record = cli_encoding_json(&encoding),
               *described = json_object_get(record, "parts");
        for (uint32_t j = 0; j < info->part_count; j++)
            export_add_record(parts, part_record(info, j, json_array_get(described, j)));
        if (info->usual_block.columns)
            json_object_set_new(record, "usual_block", block_json(info->usual_block));
        export_add_record(encodings, record);
    }
}

/* ---- Vectors ---- */

enum { GROUP = 32, COLUMNS = 5 * GROUP };

/* Knuth's linear congruential generator. */
static uint32_t draw(uint64_t *state)
{
    *state = *state * 6364136223846793005u + 1442695040888963407u;
    return (uint32_t)(*state >> 32);
}

/* Elements are finite. The other floats are of a size that real ones have, and scales positive. */
static bool is_usual(const dtm_encoding_part *part, uint32_t bits)
{
    const dtm_scalar cell = {part->types[0], 0, {bits, 0}};
    dtm_scalar wide;
    double value;
    if (dtm_scalar_cast(&cell, DTM_TYPE_FLOAT64, NULL, &wide, NULL, NULL) != DTM_OK)
        return false;
    memcpy(&value, wide.bits, sizeof value);
    if (part->role == DTM_PART_ELEMENT)
        return isfinite(value);
    const double size = part->role == DTM_PART_ADD && value < 0 ? -value : value;
    return size >= 0x1p-8 && size < 4;
}

/* Random bytes make good integers. This puts floats and group indices over them. */
static void fill_part(const dtm_encoding_part *part, uint8_t *bytes, size_t size, uint64_t *state)
{
    const dtm_type_info *type = dtm_type_get(part->types[0]);
    const bool is_index = part->role == DTM_PART_GROUP;
    const size_t width = type->bits / 8u, length = part->record_stride ? part->record_bytes : size;
    if (!width || (type->kind != DTM_KIND_FLOAT && !is_index))
        return;
    for (size_t at = part->record_offset; at < size;
         at += part->record_stride ? part->record_stride : size)
        for (uint8_t *cell = bytes + at; cell < bytes + at + length; cell += width) {
            uint32_t bits = draw(state) % (COLUMNS / GROUP);
            do
                bits = is_index ? bits : draw(state) >> (32 - type->bits);
            while (!is_index && !is_usual(part, bits));
            for (size_t i = 0; i < width; i++)
                cell[i] = (uint8_t)(bits >> 8 * i);
        }
}

/* Large enough that every digit of an order takes two values, but the slowest of a swizzle. */
static dtm_weight small_weight(const dtm_encoding_info *info)
{
    const uint32_t record = info->record_columns;
    dtm_weight weight = {.encoding.info = info, .rows = 3, .columns = COLUMNS};
    if (record > 1)
        weight.columns = 2 * (uint64_t)record;
    for (uint32_t i = 0; i < info->part_count; i++) {
        const dtm_encoding_part *part = info->parts[i];
        if (part->order[0] != 'n' && record == 1)
            weight.rows = 32;
        if (strncmp(part->order, "n/", 2) == 0)
            weight.rows = 40;
        if (!part->block.columns)
            weight.encoding.block = (dtm_block_size){info->usual_block.rows ? 2 : 1, GROUP};
    }
    return weight;
}

static void print_tensor(const dtm_weight *weight, const char *name,
                         const dtm_weight_tensor *tensor)
{
    const dtm_block_size block = weight->encoding.block;
    char *hex = cli_allocated(malloc(2 * tensor->size + 1));
    for (size_t i = 0; i < tensor->size; i++)
        snprintf(hex + 2 * i, 3, "%02x", ((const uint8_t *)tensor->data)[i]);
    json_t *record =
        json_pack("{ss so si si ss so ss%}", "encoding", weight->encoding.info->name, "block",
                  block.columns ? block_json(block) : json_null(), "rows", (int)weight->rows,
                  "columns", (int)weight->columns, "tensor", name, "type",
                  cli_json_text(dtm_type_name(tensor->type)), "bytes", hex, 2 * tensor->size);
    free(hex);
    export_print_tsv_line(record, vector_columns);
    json_decref(record);
}

static void make_tensor(dtm_weight *weight, uint32_t index, uint64_t *state)
{
    const dtm_encoding_info *info = weight->encoding.info;
    dtm_weight_tensor *tensor = &weight->tensors[index];
    dtm_extent extent;
    dtm_error error;
    cli_check(dtm_weight_extent(weight, index, &extent, &error), &error);
    uint8_t *bytes = cli_allocated(malloc(tensor->size = (size_t)extent.length));
    tensor->data = bytes;
    for (size_t i = 0; i < tensor->size; i++)
        bytes[i] = (uint8_t)(draw(state) >> 24);
    for (uint32_t i = 0; i < info->part_count; i++) {
        const dtm_encoding_part *part = info->parts[i];
        if (part->tensor != (int32_t)index)
            continue;
        fill_part(part, bytes, tensor->size, state);
        tensor->type = part->record_stride ? (dtm_type)DTM_TYPE_NONE : part->types[0];
    }
}

static void print_weight(const dtm_encoding_info *info)
{
    static dtm_weight weight; /* these two stay reachable if the program must end */
    static dtm_weight_tensor values;
    const dtm_dequantization how = {.to = DTM_TYPE_FLOAT32, .layout.byte_order = DTM_ORDER_LITTLE};
    uint64_t state = 1;
    dtm_error error;
    weight = small_weight(info);
    for (uint32_t i = 0; i < info->tensor_count; i++) {
        make_tensor(&weight, i, &state);
        print_tensor(&weight, info->tensors[i]->names, &weight.tensors[i]);
    }
    const size_t size = (size_t)(weight.rows * weight.columns) * sizeof(float);
    void *out = cli_allocated(malloc(size));
    values = (dtm_weight_tensor){out, size, how.to, 0};
    cli_check(dtm_dequantize(&weight, &how, out, size, NULL, &error), &error);
    print_tensor(&weight, "values", &values);
    free(out);
    for (uint32_t i = 0; i < info->tensor_count; i++)
        free((void *)weight.tensors[i].data);
}

void export_print_encoding_vectors(const export_document *document, const cli_args *args)
{
    const dtm_encoding_info *info;
    is_wanted(args, dtm_encoding_at(0)); /* an unknown system must end it before the first line */
    export_print_tsv_heading(document, vector_columns);
    for (uint32_t i = 0; (info = dtm_encoding_at(i)); i++)
        if (is_wanted(args, info))
            print_weight(info);
}
