/* Writing an identifier in each of its system's forms. */
#include "internal.h"

const char *dtm_form_name(const dtm_system *system, uint32_t form)
{
    return system && form < system->info.form_count ? system->text + system->form_names[form]
                                                    : NULL;
}

uint32_t dtm_find_form(const dtm_system *system, dtm_slice name)
{
    uint32_t form = 0;
    while (form < system->info.form_count && !dtm_is_word(name, dtm_form_name(system, form)))
        form++;
    return form;
}

/* The row's own spelling, or for an alias that of the row that is emitted in its place. */
static dtm_text_ref spelling_in_form(const dtm_dtype *dtype, uint32_t form)
{
    const dtm_system *system = dtype->system;
    const dtm_stored_row *own = &system->rows[dtype->row];
    dtm_text_ref borrowed = 0;
    for (uint32_t i = 0; i < system->spelling_count; i++) {
        const dtm_spelling spelling = dtm_spelling_at(system, i);
        const dtm_stored_row *row = &system->rows[spelling.row];
        if (spelling.form != form)
            continue;
        if (row == own)
            return spelling.text;
        if ((own->flags & DTM_DTYPE_ALIAS) && dtm_is_emitted(row) && dtm_same_meaning(row, own) &&
            dtm_is_current(row))
            borrowed = spelling.text;
    }
    return borrowed;
}

static void write_code(dtm_writer *writer, const dtm_dtype *dtype)
{
    if (dtype->code == DTM_NO_CODE)
        return;
    dtm_write(writer, "%ld", (long)dtype->code);
    if (dtype->system->info.syntax == DTM_SYNTAX_TRIPLE)
        dtm_write(writer, "%s", dtype->name + strcspn(dtype->name, ","));
}

static void write_in_form(dtm_writer *writer, const dtm_dtype *dtype, uint32_t form)
{
    const dtm_system *system = dtype->system;
    const char *text = system->text + spelling_in_form(dtype, form);
    if (!text[0])
        return;
    const bool big = dtype->layout.byte_order == DTM_ORDER_BIG;
    if (system->info.syntax == DTM_SYNTAX_STRUCT && text[0] == '=') {
        dtm_write(writer, "%s%s", big ? ">" : "<", text + 1);
        return;
    }
    /* A type string always has its mark; a letter needs one only where the name does. */
    const bool marked = dtm_form_takes_order(system, form) &&
                        (form == dtm_find_form(system, dtm_slice_of("typestr")) ||
                         (dtype->bits && (dtype->name[0] == '<' || dtype->name[0] == '>')));
    /* As NumPy prints them: single bytes, objects, byte strings and raw bytes have no order. */
    const bool has_order = dtype->type ? dtype->bits > 8 : !strchr("OSVa", text[0]);
    dtm_write(writer, "%s%s", !marked ? "" : !has_order ? "|" : big ? ">" : "<", text);
    if (dtype->layout.lanes != system->rows[dtype->row].lanes)
        dtm_write(writer, "x%u", dtype->layout.lanes);
}

dtm_status dtm_spell(const dtm_dtype *dtype, const char *form, size_t form_length,
                     char out[DTM_NAME_MAX], dtm_error *error)
{
    const dtm_system *system = dtype->system;
    const dtm_slice wanted = dtm_trim(dtm_slice_at(form, form_length));
    char spelled[DTM_NAME_MAX];
    dtm_writer writer = dtm_writer_on(spelled, sizeof spelled);
    const uint32_t index = system ? dtm_find_form(system, wanted) : 0;
    if (dtm_is_word(wanted, "name")) {
        dtm_write(&writer, "%s", dtype->name);
    } else if (system && index == system->info.form_count) {
        writer = dtm_begin_error(error, DTM_UNKNOWN);
        dtm_write(&writer, "%s has no spelling form %s; it has name", system->info.name,
                  dtm_quote(wanted).text);
        for (uint32_t i = system->info.has_codes ? 1 : 2; i < system->info.form_count; i++)
            dtm_write(&writer, ", %s", dtm_form_name(system, i));
        out[0] = '\0';
        return DTM_UNKNOWN;
    } else if (index == DTM_FORM_CODE) {
        write_code(&writer, dtype);
    } else if (system) {
        write_in_form(&writer, dtype, index);
    }
    const dtm_status status =
        writer.length ? (dtm_status)DTM_OK
                      : dtm_fail(error, DTM_UNKNOWN, "%s has no spelling in the form %s",
                                 dtype->name, dtm_quote(wanted).text);
    /* Last, so that `out` may be the identifier's own name. */
    memcpy(out, spelled, strlen(spelled) + 1);
    return status;
}
