/* tables/symbols.tsv, which only the command's exports use. */
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "tablegen.h"

static bool has_form(const dtm_system *system, dtm_slice name)
{
    for (uint32_t form = 0; form < system->info.form_count; form++)
        if (dtm_is_word(name, system->text + system->form_names[form]))
            return true;
    return false;
}

/* The text before the cell's *, or NULL if the language has no such symbols. */
static void write_qualifier(FILE *out, dtm_tsv *tsv, const char *language)
{
    const dtm_slice cell = dtm_tsv_cell(tsv, language);
    if (!cell.length)
        fputs("NULL", out);
    else if (memchr(cell.text, '*', cell.length) == cell.text + cell.length - 1)
        fprintf(out, "\"%.*s\"", (int)cell.length - 1, cell.text);
    else
        DTM_TSV_REJECT(tsv, "%s must end in one *, which stands for the spelling",
                       dtm_quote(cell).text);
}

static void write_style(FILE *out, dtm_tsv *tsv, const facts *all)
{
    const dtm_slice name = dtm_tsv_cell(tsv, "system"), form = dtm_tsv_cell(tsv, "form"),
                    header = dtm_tsv_cell(tsv, "header"), removed = dtm_tsv_cell(tsv, "removed");
    const dtm_system *system = dtm_context_system(&all->context, name);
    if (!system || !has_form(system, form)) {
        DTM_TSV_REJECT(tsv, "there is no system %s with the form %s", dtm_quote(name).text,
                       dtm_quote(form).text);
        return;
    }
    dtm_tsv_choice(tsv, "checked", "read run");
    fprintf(out, "    {\"%s\", \"%.*s\", {", system->info.name, (int)form.length, form.text);
    write_qualifier(out, tsv, "c");
    fputs(", ", out);
    write_qualifier(out, tsv, "rust");
    fprintf(out, "}, \"%.*s\", \" %.*s \", %s},\n", (int)header.length,
            header.length ? header.text : "", (int)removed.length,
            removed.length ? removed.text : "",
            dtm_tsv_choice(tsv, "kind", "enum type") ? "true" : "false");
}

void write_symbol_styles(FILE *out, const facts *all)
{
    dtm_tsv tsv;
    dtm_error error;
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/symbols.tsv", all->folder);
    char *text;
    size_t length;
    if (dtm_read_table_file(path, &text, &length, &error) != DTM_OK)
        die("%s", error.message);
    dtm_tsv_open(&tsv, path, dtm_slice_at(text, length),
                 "system form kind c rust header checked removed", &error);
    fputs("static const symbol_style symbol_styles[] = {\n", out);
    while (dtm_tsv_next(&tsv))
        write_style(out, &tsv, all);
    fputs("};\n", out);
    if (dtm_tsv_close(&tsv) != DTM_OK)
        die("%s", error.message);
    free(text);
}
