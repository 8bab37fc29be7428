/* Spellings with a structure: numbers, byte-order marks, triples, lanes and patterns. */
#include "internal.h"

static dtm_status parse_part(const dtm_view *view, dtm_slice text, bool fold, dtm_dtype *dtype)
{
    const dtm_status status = dtm_parse_listed(view, text, dtype);
    return status != DTM_OK && fold ? dtm_parse_folded(view, text, dtype) : status;
}

static void rename_dtype(dtm_dtype *dtype, dtm_slice name)
{
    char escaped[DTM_NAME_MAX];
    const size_t length = dtm_escape(name.text, name.length, escaped, sizeof escaped);
    if (length < sizeof escaped)
        memcpy(dtype->name, escaped, length + 1);
}

/* ---- Byte-order marks: NumPy's type strings and Python's struct formats ---- */

bool dtm_form_takes_order(const dtm_system *system, uint32_t form)
{
    const dtm_slice name = dtm_slice_of(system->text + system->form_names[form]);
    return system->info.syntax == DTM_SYNTAX_TYPESTR &&
           (dtm_is_word(name, "typestr") || dtm_is_word(name, "char"));
}

static bool starts_with_mark(dtm_slice text, const char *marks)
{
    return text.length > 1 && text.text[0] && strchr(marks, text.text[0]);
}

static bool has_order_mark(const dtm_system *system, dtm_slice text)
{
    return system->info.syntax == DTM_SYNTAX_TYPESTR && starts_with_mark(text, "<>=|");
}

/* `text` is the identifier's spelling, and starts with its mark. */
static void apply_order_mark(dtm_dtype *dtype, dtm_slice text)
{
    const char mark = text.text[0];
    const uint8_t order = mark == '<'                  ? (uint8_t)DTM_ORDER_LITTLE
                          : mark == '>' || mark == '!' ? (uint8_t)DTM_ORDER_BIG
                                                       : dtype->layout.byte_order;
    if (dtype->bits > 8 && order != dtype->layout.byte_order) {
        /* The row's name would mean the other order. */
        dtype->layout.byte_order = order;
        rename_dtype(dtype, text);
    }
}

static dtm_status parse_marked(const dtm_view *view, dtm_slice text, dtm_dtype *dtype)
{
    if (dtm_parse_listed(view, dtm_slice_from(text, 1), dtype) != DTM_OK ||
        !dtm_form_takes_order(view->system, dtype->form))
        return dtm_no_dtype(dtype);
    apply_order_mark(dtype, text);
    return DTM_OK;
}

static dtm_status parse_struct(const dtm_view *view, dtm_slice text, dtm_dtype *dtype)
{
    const bool standard_size = starts_with_mark(text, "=<>!");
    const bool marked = standard_size || starts_with_mark(text, "@^");
    const dtm_slice format = dtm_slice_from(text, marked);
    size_t digits = 0;
    while (digits < format.length && dtm_is_digit(format.text[digits]))
        digits++;
    if (dtm_parse_listed(view, format, dtype) != DTM_OK) {
        /* A count, as in 12s, is the length of a text. Before a number it would make an array. */
        const dtm_slice letter = dtm_slice_from(format, digits);
        if ((dtm_parse_listed(view, letter, dtype) != DTM_OK &&
             dtm_parse_pattern(view, letter, dtype) != DTM_OK) ||
            dtype->type)
            return dtm_no_dtype(dtype);
        rename_dtype(dtype, text);
    } else if (dtype->type && format.text[0] == '=') {
        return dtm_no_dtype(dtype); /* a second mark */
    } else if (dtype->type && standard_size) {
        /* The table lists each letter at its standard size with the mark =. */
        char listed[DTM_NAME_MAX + 1] = "=";
        memcpy(listed + 1, format.text, format.length);
        if (dtm_parse_listed(view, dtm_slice_of(listed), dtype) != DTM_OK)
            return DTM_UNKNOWN;
    }
    apply_order_mark(dtype, text);
    return DTM_OK;
}

/* ---- Lanes and DLPack triples ---- */

void dtm_set_lanes(dtm_dtype *dtype, uint16_t lanes)
{
    const dtm_system *system = dtype->system;
    const dtm_stored_row *row = &system->rows[dtype->row];
    const char *name = system->text + row->name;
    dtm_writer writer = dtm_writer_on(dtype->name, sizeof dtype->name);
    dtype->layout.lanes = lanes;
    if (system->info.syntax == DTM_SYNTAX_TRIPLE)
        dtm_write(&writer, "%.*s,%u,%u%s", (int)strcspn(name, ","), name, dtype->bits, lanes,
                  dtype->layout.packing == row->packing ? "" : ",padded");
    else
        dtm_write(&writer, lanes > 1 ? "%sx%u" : "%s", name, lanes);
}

dtm_status dtm_from_triple(const dtm_view *view, uint32_t code, uint32_t bits, uint32_t lanes,
                           uint32_t padded, dtm_dtype *dtype)
{
    const dtm_system *system = view->system;
    if (!dtm_view_is_valid(view))
        return dtm_invalid_view(dtype);
    if (system->info.syntax != DTM_SYNTAX_TRIPLE || code > UINT8_MAX || bits > UINT8_MAX ||
        lanes > UINT16_MAX)
        return dtm_no_dtype(dtype);
    for (uint32_t i = 0; i < system->info.row_count; i++) {
        const dtm_stored_row *row = &system->rows[i];
        /* A row without a width is refused at any width. */
        if (row->code != (int32_t)code || (row->bits && (row->bits != bits || !lanes)) ||
            !dtm_view_has(view, row))
            continue;
        dtm_fill_dtype(view, i, DTM_FORM_CODE, dtype);
        if (padded && dtm_is_packed(row->packing))
            dtype->layout.packing = DTM_PACKING_PADDED;
        if (row->bits && (lanes > 1 || padded))
            dtm_set_lanes(dtype, (uint16_t)lanes);
        return DTM_OK;
    }
    return dtm_no_dtype(dtype);
}

static int32_t code_of_name(const dtm_system *system, dtm_slice name, bool fold)
{
    for (uint32_t i = 0; i < system->info.row_count; i++) {
        dtm_slice triple = dtm_slice_of(system->text + system->rows[i].name);
        const dtm_slice first = dtm_next_field(&triple, ",");
        if (fold ? dtm_same_folded(first, name) : dtm_same(first, name))
            return system->rows[i].code;
    }
    return DTM_NO_CODE;
}

static dtm_status parse_triple(const dtm_view *view, dtm_slice text, bool fold, dtm_dtype *dtype)
{
    const dtm_slice first = dtm_next_field(&text, ",");
    int32_t code, bits, lanes = 1;
    const bool numbered = dtm_read_code(first, &code);
    if (!numbered)
        code = code_of_name(view->system, first, fold);
    if (!dtm_read_code(dtm_next_field(&text, ","), &bits) ||
        (text.text && !dtm_read_code(dtm_next_field(&text, ","), &lanes)) ||
        (text.text && !dtm_is_word(dtm_trim(text), "padded")) ||
        dtm_from_triple(view, (uint32_t)code, (uint32_t)bits, (uint32_t)lanes, text.text != NULL,
                        dtype) != DTM_OK)
        return dtm_no_dtype(dtype);
    dtype->form = numbered ? DTM_FORM_CODE : DTM_FORM_NAME;
    return DTM_OK;
}

static dtm_status parse_lanes(const dtm_view *view, dtm_slice text, bool fold, dtm_dtype *dtype)
{
    size_t end = text.length;
    while (end && dtm_is_digit(text.text[end - 1]))
        end--;
    uint64_t lanes;
    if (!end || (fold ? dtm_lower(text.text[end - 1]) : text.text[end - 1]) != 'x' ||
        !dtm_read_digits(dtm_slice_from(text, end), &lanes) || !lanes || lanes > UINT16_MAX ||
        parse_part(view, dtm_slice_at(text.text, end - 1), fold, dtype) != DTM_OK ||
        dtype->layout.lanes > 1)
        return dtm_no_dtype(dtype);
    dtm_set_lanes(dtype, (uint16_t)lanes);
    return DTM_OK;
}

dtm_status dtm_parse_structured(const dtm_view *view, dtm_slice text, bool fold, dtm_dtype *dtype)
{
    const dtm_system *system = view->system;
    int32_t code;
    if (dtm_read_code(text, &code))
        return dtm_from_code(view, code, dtype);
    if (has_order_mark(system, text))
        return parse_marked(view, text, dtype);
    if (system->info.syntax == DTM_SYNTAX_STRUCT)
        return parse_struct(view, text, dtype);
    if (system->info.syntax == DTM_SYNTAX_TRIPLE)
        return parse_triple(view, text, fold, dtype);
    if (system->info.syntax == DTM_SYNTAX_LANES)
        return parse_lanes(view, text, fold, dtype);
    return dtm_no_dtype(dtype);
}

/* ---- Patterns ---- */

static bool matches_pattern(dtm_slice text, dtm_slice pattern)
{
    const dtm_slice stem = dtm_slice_at(pattern.text, pattern.length - 1);
    uint64_t digits;
    return dtm_starts_with(text, stem) &&
           (pattern.text[stem.length] == '*' ||
            (pattern.text[stem.length] == '#' &&
             dtm_read_digits(dtm_slice_from(text, stem.length), &digits)));
}

dtm_status dtm_parse_pattern(const dtm_view *view, dtm_slice text, dtm_dtype *dtype)
{
    const dtm_system *system = view->system;
    const bool marked = has_order_mark(system, text);
    dtm_spelling longest = {0, 0, 0, 0}; /* "ts*" wins over "t*" */
    for (uint32_t i = 0; i < system->spelling_count; i++) {
        const dtm_spelling spelling = dtm_spelling_at(system, i);
        const dtm_stored_row *row = &system->rows[spelling.row];
        if (!row->type && spelling.length > longest.length &&
            (!marked || dtm_form_takes_order(system, spelling.form)) &&
            matches_pattern(dtm_slice_from(text, marked), dtm_spelling_text(system, spelling)) &&
            dtm_view_has(view, row))
            longest = spelling;
    }
    if (!longest.length)
        return dtm_no_dtype(dtype);
    dtm_fill_dtype(view, longest.row, longest.form, dtype);
    rename_dtype(dtype, text);
    return DTM_OK;
}
