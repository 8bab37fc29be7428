/* The whole registry as tables. docs/export.schema.json describes their columns. A table never
 * gains a column, since users' X-macros take a fixed number of arguments: add a table instead. */
#include <inttypes.h>

#include "../card.h"
#include "export.h"

static const export_column system_columns[] = {
    {"name", EXPORT_TEXT, false},
    {"title", EXPORT_TEXT, true},
    {"newest", EXPORT_TEXT, true},
    {"core", EXPORT_FLAG, false},
    {"byte_order", EXPORT_TEXT, false},
    {"syntax", EXPORT_TEXT, false},
    {0},
};

static const export_column row_columns[] = {
    {"system", EXPORT_TEXT, false},     {"name", EXPORT_TEXT, false},
    {"code", EXPORT_INTEGER, true},     {"type", EXPORT_TEXT, true},
    {"role", EXPORT_TEXT, false},       {"bits", EXPORT_INTEGER, true},
    {"packing", EXPORT_TEXT, true},     {"lanes", EXPORT_INTEGER, false},
    {"byte_order", EXPORT_TEXT, false}, {"whole_bytes", EXPORT_FLAG, false},
    {"assumed", EXPORT_FLAG, false},    {"since", EXPORT_TEXT, true},
    {"until", EXPORT_TEXT, true},       {"platforms", EXPORT_TEXT, false},
    {"source", EXPORT_TEXT, true},      {"checked", EXPORT_TEXT, false},
    {"note", EXPORT_TEXT, true},        {0},
};

static const export_column spelling_columns[] = {
    {"system", EXPORT_TEXT, false},   {"name", EXPORT_TEXT, false},
    {"row", EXPORT_INTEGER, false},   {"form", EXPORT_TEXT, false},
    {"spelling", EXPORT_TEXT, false}, {0},
};

static const export_column family_columns[] = {
    {"system", EXPORT_TEXT, false},
    {"name", EXPORT_TEXT, false},
    {"row", EXPORT_INTEGER, false},
    {"family", EXPORT_TEXT, false},
    {0},
};

static const export_column block_columns[] = {
    {"system", EXPORT_TEXT, false},
    {"name", EXPORT_TEXT, false},
    {"row", EXPORT_INTEGER, false},
    {"block_values", EXPORT_INTEGER, false},
    {"block_bytes", EXPORT_INTEGER, false},
    {"encoding", EXPORT_TEXT, true},
    {0},
};

static const export_column type_columns[] = {
    {"name", EXPORT_TEXT, false},
    {"id", EXPORT_INTEGER, false},
    {"kind", EXPORT_TEXT, false},
    {"bits", EXPORT_INTEGER, false},
    {"signed", EXPORT_FLAG, false},
    {"component", EXPORT_TEXT, true},
    {"exponent", EXPORT_INTEGER, true},
    {"mantissa", EXPORT_INTEGER, true},
    {"bias", EXPORT_INTEGER, true},
    {"nan", EXPORT_TEXT, true},
    {"zero", EXPORT_TEXT, true},
    {"min", EXPORT_TEXT, false},
    {"min_bits", EXPORT_TEXT, false},
    {"max", EXPORT_TEXT, false},
    {"max_bits", EXPORT_TEXT, false},
    {"min_normal", EXPORT_TEXT, true},
    {"min_normal_bits", EXPORT_TEXT, true},
    {"min_subnormal", EXPORT_TEXT, true},
    {"min_subnormal_bits", EXPORT_TEXT, true},
    {"epsilon", EXPORT_TEXT, true},
    {"infinity_bits", EXPORT_TEXT, true},
    {"nan_bits", EXPORT_TEXT, true},
    {0},
};

/* The fields of a float that `dtypemap show` does not print, and a program would have to derive. */
static json_t *float_details(const dtm_type_info *type)
{
    dtm_limits limits;
    if (type->kind != DTM_KIND_FLOAT || dtm_type_limits(type->id, &limits) != DTM_OK)
        return json_object();
    return json_pack("{ss ss so so so}", "nan", dtm_nan_name(type->nan), "zero",
                     dtm_zero_name(type->zero), "min", json_sprintf("%.17g", limits.lowest),
                     "min_bits",
                     json_sprintf("0x%0*" PRIx64, (type->bits + 3) / 4, limits.lowest_bits),
                     "epsilon", json_sprintf("%.17g", limits.epsilon));
}

static json_t *type_record(const dtm_type_info *type)
{
    json_t *record = cli_card_json(type), *limit;
    const char *name;
    json_object_foreach(json_object_get(record, "limits"), name, limit)
    {
        char bits_name[32];
        snprintf(bits_name, sizeof bits_name, "%s_bits", name);
        json_object_set(record, name, json_object_get(limit, "value"));
        json_object_set(record, bits_name, json_object_get(limit, "bits"));
    }
    json_object_update_new(record,
                           float_details(type->component ? dtm_type_get(type->component) : type));
    return record;
}

static json_t *system_record(const dtm_system_info *info)
{
    return json_pack("{ss so so sb ss ss}", "name", info->name, "title", cli_json_text(info->title),
                     "newest", cli_json_text(info->newest), "core", info->is_core, "byte_order",
                     dtm_order_name(info->byte_order), "syntax", dtm_syntax_name(info->syntax));
}

static json_t *row_record(const dtm_row *row)
{
    const dtm_dtype *dtype = &row->dtype;
    cli_text platforms = {""};
    for (uint32_t model = DTM_PLATFORM_LP64; model <= DTM_PLATFORM_ILP32; model <<= 1)
        if (row->platforms & model)
            export_append_word(&platforms, export_model_name(model));
    json_t *record = cli_dtype_json(dtype);
    json_object_update_new(record,
                           json_pack("{ss so si ss sb sb}", "role", cli_role(dtype), "bits",
                                     dtype->bits ? json_integer(dtype->bits) : json_null(), "lanes",
                                     dtype->layout.lanes, "byte_order",
                                     dtm_order_name(dtype->layout.byte_order), "whole_bytes",
                                     (dtype->flags & DTM_DTYPE_WHOLE_BYTES) != 0, "assumed",
                                     (dtype->flags & DTM_DTYPE_ASSUMED) != 0));
    json_object_update_new(record,
                           json_pack("{so so ss so ss so}", "since", cli_json_text(row->since),
                                     "until", cli_json_text(row->until), "platforms",
                                     platforms.text, "source", cli_json_text(row->source),
                                     "checked", dtype->flags & DTM_DTYPE_RUN ? "run" : "read",
                                     "note", cli_json_text(row->note)));
    return record;
}

static void add_spellings(export_table *spellings, const dtm_dtype *dtype, size_t row_index)
{
    const char *form;
    for (uint32_t i = 0; (form = dtm_form_name(dtype->system, i)); i++) {
        const cli_text spelling = cli_spelled(dtype, form);
        if (spelling.text[0])
            export_add_record(spellings, json_pack("{ss ss sI ss ss}", "system",
                                                   dtm_system_get(dtype->system)->name, "name",
                                                   dtype->name, "row", (json_int_t)row_index,
                                                   "form", form, "spelling", spelling.text));
    }
}

static void add_family(export_table *families, const dtm_dtype *dtype, size_t row_index)
{
    const char *family = dtm_dtype_family(dtype);
    if (family[0])
        export_add_record(families,
                          json_pack("{ss ss sI ss}", "system", dtm_system_get(dtype->system)->name,
                                    "name", dtype->name, "row", (json_int_t)row_index, "family",
                                    family));
}

static void add_block(export_table *blocks, const dtm_row *row, size_t row_index)
{
    const dtm_encoding_info *encoding = dtm_encoding_of(&row->dtype);
    if (row->block_elements)
        export_add_record(blocks,
                          json_pack("{ss ss sI si si ss?}", "system",
                                    dtm_system_get(row->dtype.system)->name, "name",
                                    row->dtype.name, "row", (json_int_t)row_index, "block_values",
                                    (int)row->block_elements, "block_bytes", (int)row->block_bytes,
                                    "encoding", encoding ? encoding->name : NULL));
}

void export_add_registry(export_document *document, const cli_args *args)
{
    export_table *systems = export_add_table(document, "systems", "System", system_columns),
                 *rows = export_add_table(document, "rows", "Row", row_columns),
                 *spellings = export_add_table(document, "spellings", "Spelling", spelling_columns),
                 *types = export_add_table(document, "types", "Type", type_columns),
                 *families = export_add_table(document, "families", "Family", family_columns),
                 *blocks = export_add_table(document, "blocks", "Block", block_columns);
    const bool is_whole = !cli_count(args, "from");
    dtm_view view;
    for (size_t i = 0; export_system_at(args, "from", i, &view); i++) {
        export_add_record(systems, system_record(dtm_system_get(view.system)));
        dtm_row row;
        for (uint32_t index = 0; dtm_row_at(&view, index, &row) == DTM_OK; index++) {
            if (!is_whole && !row.in_view)
                continue;
            add_spellings(spellings, &row.dtype, json_array_size(rows->records));
            add_family(families, &row.dtype, json_array_size(rows->records));
            add_block(blocks, &row, json_array_size(rows->records));
            export_add_record(rows, row_record(&row));
        }
    }
    if (!is_whole)
        json_object_set_new(document->constants, "from_system", export_view_name(&view));
    for (dtm_type id = 1; id <= dtm_type_count(); id++)
        export_add_record(types, type_record(dtm_type_get(id)));
    export_add_encodings(document, args);
}
