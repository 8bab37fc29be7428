/* The rows of a system's table. */
#include <string.h>

#include "builder.h"

static void read_layout_word(dtm_tsv *tsv, dtm_slice word, dtm_stored_row *row)
{
    const uint8_t packing = dtm_find_packing(word);
    dtm_slice width = word;
    if (packing && row->packing) {
        DTM_TSV_REJECT(tsv, "the layout has two packings");
    } else if (packing) {
        row->packing = packing;
    } else if (dtm_lower(word.text[0]) == 'x' && word.length > 1) {
        row->lanes = (uint8_t)dtm_tsv_number(tsv, "lanes", dtm_slice_from(word, 1), 1, UINT8_MAX);
    } else if (dtm_is_word(dtm_next_field(&width, "="), "bits") && !row->type) {
        row->bits = (uint8_t)dtm_tsv_number(tsv, "bits", dtm_slice_at(width.text, width.length), 1,
                                            UINT8_MAX);
    } else if (dtm_is_word(word, "little") || dtm_is_word(word, "big")) {
        row->byte_order = dtm_is_word(word, "big") ? DTM_ORDER_BIG : DTM_ORDER_LITTLE;
    } else if (dtm_is_word(word, "assumed")) {
        row->flags |= DTM_DTYPE_ASSUMED;
    } else if (dtm_is_word(word, "whole-bytes")) {
        row->flags |= DTM_DTYPE_WHOLE_BYTES;
    } else {
        DTM_TSV_REJECT(tsv,
                       "unknown layout word %s; use packed, packed-high, split, padded, "
                       "padded-dirty, unspecified, whole-bytes, xN, little, big, assumed, "
                       "or without a type bits=N",
                       dtm_quote(word).text);
    }
}

static void check_layout(dtm_tsv *tsv, const dtm_type_info *type, const dtm_stored_row *row)
{
    if (row->type && !row->packing && !dtm_packing_suits(type, row->packing))
        DTM_TSV_REJECT(tsv,
                       "%s is narrower than a byte, so its layout must say packed, or "
                       "padded for one per byte",
                       type->name);
    if (row->packing && (!row->type || !dtm_packing_suits(type, row->packing)))
        DTM_TSV_REJECT(tsv, "the layout %s does not suit %s", dtm_packing_name(row->packing),
                       row->type ? type->name : "a row without a type");
    if ((row->flags & DTM_DTYPE_WHOLE_BYTES) && !dtm_is_packed(row->packing))
        DTM_TSV_REJECT(tsv, "only a packed type can be whole-bytes");
    if ((row->flags & DTM_DTYPE_OPAQUE) && (row->type || !row->bits || row->bits % 8))
        DTM_TSV_REJECT(tsv, "an opaque row has the type - and a layout such as bits=16");
}

void dtm_tsv_versions(dtm_tsv *tsv, const dtm_system *system, const char *column, uint32_t *numbers)
{
    const dtm_slice cell = dtm_tsv_cell(tsv, column);
    unsigned seen = 0;
    for (dtm_slice rest = cell, word; (word = dtm_next_word(&rest, " ")).length;) {
        dtm_slice prefix;
        uint32_t number;
        bool fits;
        const int scale = dtm_read_version(word, &prefix, &number, &fits) && fits && number
                              ? dtm_find_scale(system, prefix)
                              : -1;
        if (scale < 0 || number > system->newest[scale] || (seen >> scale & 1)) {
            seen = 0;
            break;
        }
        seen |= 1u << scale;
        numbers[scale] = number;
    }
    if (cell.length && !system->scale_count)
        DTM_TSV_REJECT(
            tsv, "a version in \"%s\" needs a line \"#: newest VERSION\" above the header", column);
    else if (cell.length && seen != (1u << system->scale_count) - 1)
        DTM_TSV_REJECT(tsv, "%s %s must be written like the newest version, %s, and be no later",
                       column, dtm_quote(cell).text, system->info.newest);
}

static uint8_t read_span(dtm_builder *builder, dtm_tsv *tsv)
{
    dtm_span span;
    memset(&span, 0, sizeof span);
    dtm_tsv_versions(tsv, &builder->system, "since", span.since);
    dtm_tsv_versions(tsv, &builder->system, "until", span.until);
    span.since_text = dtm_intern(builder, tsv, dtm_tsv_cell(tsv, "since"));
    span.until_text = dtm_intern(builder, tsv, dtm_tsv_cell(tsv, "until"));
    if (span.until[0] && span.until[0] <= span.since[0])
        DTM_TSV_REJECT(tsv, "no version has this row: \"until\" is the first without it");
    uint32_t index = 0;
    while (index < builder->span_count && (builder->spans[index].since_text != span.since_text ||
                                           builder->spans[index].until_text != span.until_text))
        index++;
    if (index == DTM_SPANS_MAX) {
        DTM_TSV_FAIL(tsv, DTM_OVERFLOW, "more than %d distinct version ranges", DTM_SPANS_MAX);
        return 0;
    }
    if (index == builder->span_count)
        builder->spans[builder->span_count++] = span;
    return (uint8_t)index;
}

static unsigned read_platforms(dtm_tsv *tsv)
{
    unsigned platforms = 0;
    for (dtm_slice rest = dtm_tsv_cell(tsv, "platforms"), word;
         (word = dtm_next_word(&rest, " ,")).length;)
        platforms |= 1u << dtm_tsv_choose(tsv, "platform", word, "lp64 llp64 ilp32");
    return platforms ? platforms : (unsigned)DTM_ALL_MODELS;
}

/* "32/18" */
static dtm_row_block read_block(dtm_tsv *tsv, const dtm_stored_row *row)
{
    dtm_slice bytes = dtm_tsv_cell(tsv, "block");
    dtm_row_block block = {0, 0};
    if (!bytes.length)
        return block;
    block.elements =
        (uint16_t)dtm_tsv_number(tsv, "block", dtm_next_field(&bytes, "/"), 1, UINT16_MAX);
    block.bytes = (uint16_t)dtm_tsv_number(tsv, "block", dtm_slice_at(bytes.text, bytes.length), 1,
                                           UINT16_MAX);
    if (!block.elements || !block.bytes || row->type || row->bits)
        DTM_TSV_REJECT(tsv, "a block is VALUES/BYTES, as in 32/18, in a row whose type is -");
    return block;
}

/* That of a block type begins with its block, which is why it is refused. */
static dtm_text_ref read_note(dtm_builder *builder, dtm_tsv *tsv, dtm_row_block block)
{
    const dtm_slice note = dtm_tsv_cell(tsv, "note");
    char text[DTM_MESSAGE_MAX];
    dtm_writer writer = dtm_writer_on(text, sizeof text);
    if (!block.elements)
        return dtm_intern(builder, tsv, note);
    dtm_write(&writer, "it is quantised in blocks of %u values in %u bytes, scales included",
              (unsigned)block.elements, (unsigned)block.bytes);
    if (note.length)
        dtm_write(&writer, "; %.*s", (int)note.length, note.text);
    return dtm_intern(builder, tsv, dtm_slice_of(text));
}

static void read_provenance(dtm_builder *builder, dtm_tsv *tsv, bool required, dtm_stored_row *row)
{
    row->source = dtm_intern(builder, tsv, dtm_tsv_cell(tsv, "source"));
    if (dtm_tsv_choice(tsv, "checked", "read run"))
        row->flags |= DTM_DTYPE_RUN;
    if (required &&
        (!row->source || !dtm_tsv_cell(tsv, "checked").length || (!row->type && !row->note)))
        DTM_TSV_REJECT(tsv, "a built-in row needs its source, whether it was run or read, and "
                            "without a type a note that says why");
}

/* A name that spells out a number or a triple must agree with its row. */
static void check_name(dtm_tsv *tsv, const dtm_system *system, dtm_slice name,
                       const dtm_stored_row *row)
{
    int32_t number;
    if (!name.length)
        DTM_TSV_REJECT(tsv, "the row has no name");
    if (dtm_read_code(name, &number) && number != row->code)
        DTM_TSV_REJECT(tsv, "the name %s reads as a number, so it must be the row's code too",
                       dtm_quote(name).text);
    if (system->info.syntax != DTM_SYNTAX_TRIPLE || !row->bits)
        return;
    char expected[16];
    dtm_writer writer = dtm_writer_on(expected, sizeof expected);
    dtm_write(&writer, "%u,1", row->bits);
    dtm_next_field(&name, ",");
    if (!dtm_is_word(name, expected) || row->lanes > 1 || row->code < 0 || row->code > UINT8_MAX)
        DTM_TSV_REJECT(tsv,
                       "a triple's row has a code up to 255, one lane and a name that ends in ,%s",
                       expected);
}

static void read_row(dtm_builder *builder, dtm_tsv *tsv, const dtm_table_context *context)
{
    static const uint8_t role_flags[] = {0, DTM_DTYPE_ALIAS, DTM_DTYPE_PLACEHOLDER,
                                         DTM_DTYPE_OPAQUE};
    const dtm_system *system = &builder->system;
    const dtm_slice name = dtm_tsv_cell(tsv, "name"), code = dtm_tsv_cell(tsv, "code");
    dtm_stored_row row;
    memset(&row, 0, sizeof row);
    row.code = code.length ? dtm_tsv_number(tsv, "code", code, -INT32_MAX, INT32_MAX)
                           : (int32_t)DTM_NO_CODE;
    if (!dtm_is_word(dtm_tsv_raw(tsv, "type"), "-"))
        row.type = (uint8_t)dtm_tsv_type(tsv, context, dtm_tsv_raw(tsv, "type"));
    row.bits = context->types[row.type].bits;
    row.lanes = 1;
    row.byte_order = system->info.byte_order;
    row.flags = role_flags[dtm_tsv_choice(tsv, "role", "emit alias placeholder opaque")];
    for (dtm_slice rest = dtm_tsv_cell(tsv, "layout"), word;
         (word = dtm_next_word(&rest, " ,")).length;)
        read_layout_word(tsv, word, &row);
    check_layout(tsv, &context->types[row.type], &row);
    check_name(tsv, system, name, &row);
    row.span = read_span(builder, tsv);
    row.platforms = read_platforms(tsv) & DTM_ALL_MODELS;
    row.family = dtm_tsv_family(tsv, context, dtm_tsv_cell(tsv, "family")) & DTM_FAMILIES_MAX;
    if (row.family && (row.type || (row.flags & DTM_DTYPE_OPAQUE)))
        DTM_TSV_REJECT(tsv, "only a row whose type is -, and that is not opaque, has a family");
    const dtm_row_block block = read_block(tsv, &row);
    row.note = read_note(builder, tsv, block);
    read_provenance(builder, tsv, context->is_builtin, &row);

    dtm_add_row(builder, tsv, name, &row);
    dtm_set_block(builder, tsv, block);
    for (uint32_t form = DTM_FORM_CODE + 1; form < system->info.form_count; form++) {
        char column[40];
        dtm_writer writer = dtm_writer_on(column, sizeof column);
        dtm_write(&writer, "as:%s", builder->text + system->form_names[form]);
        if (dtm_tsv_cell(tsv, column).length)
            dtm_add_spelling(builder, tsv, form, dtm_tsv_cell(tsv, column));
    }
}

static void build_system(dtm_builder *builder, dtm_tsv *tsv, const dtm_table_context *context)
{
    dtm_read_settings(builder, tsv, context);
    while (dtm_tsv_next(tsv))
        read_row(builder, tsv, context);
    if (!builder->system.info.row_count)
        DTM_TSV_REJECT(tsv, "the table has no rows");
    if (tsv->status != DTM_OK)
        return;
    dtm_index_spellings(builder);
    dtm_reject_conflicts(builder, tsv, context);
    dtm_index_codes(builder);
}

dtm_status dtm_read_system(const char *path, dtm_slice text, const dtm_table_context *context,
                           dtm_system **system, dtm_error *error)
{
    dtm_tsv tsv;
    dtm_tsv_open(
        &tsv, path, text,
        "name type code layout role since until platforms as:* source checked note family block",
        error);
    dtm_builder *builder = tsv.status == DTM_OK ? dtm_builder_new() : NULL;
    *system = builder ? &builder->system : NULL;
    if (builder)
        build_system(builder, &tsv, context);
    else
        DTM_TSV_FAIL(&tsv, DTM_NO_MEMORY, "out of memory");
    if (tsv.status != DTM_OK) {
        dtm_system_free(*system);
        *system = NULL;
    }
    return dtm_tsv_close(&tsv);
}
