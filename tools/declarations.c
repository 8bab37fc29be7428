/* Checks declarations.tsv, and keeps it as the C that the file layer includes. */
#include <stdlib.h>
#include <string.h>

#include "tablegen.h"

static void write_slice(FILE *out, dtm_slice text)
{
    char *copy = strndup(text.length ? text.text : "", text.length);
    if (!copy)
        die("out of memory");
    write_string(out, copy);
    free(copy);
}

static void write_settings(FILE *out, const dtm_tsv *tsv)
{
    for (const dtm_setting *setting = tsv->settings; setting < tsv->settings + tsv->setting_count;
         setting++) {
        char name[64];
        snprintf(name, sizeof name, "%.*s", (int)setting->key.length, setting->key.text);
        fputs("#define DTM_DECLARED_", out);
        write_identifier(out, name, true);
        fputc(' ', out);
        write_slice(out, setting->value);
        fputc('\n', out);
    }
}

static void write_row(FILE *out, dtm_tsv *tsv, const encoding_list *encodings)
{
    static const char *const places[] = {"DTM_IN_CONFIG", "DTM_IN_LAYER", "DTM_IN_MARKER"};
    const unsigned place = dtm_tsv_choice(tsv, "where", "config layer marker");
    for (dtm_slice rest = dtm_tsv_cell(tsv, "encodings"), name;
         (name = dtm_next_word(&rest, " ")).length;)
        if (!find_encoding(encodings, name))
            DTM_TSV_REJECT(tsv, "unknown encoding %s", dtm_quote(name).text);
    dtm_tsv_choice(tsv, "checked", "read run");
    if (!dtm_tsv_cell(tsv, "when").length || !dtm_tsv_cell(tsv, "source").length ||
        !dtm_tsv_cell(tsv, "checked").length)
        DTM_TSV_REJECT(tsv, "a declaration needs its conditions, source and checked");
    fprintf(out, " \\\n    ROW(%s, ", places[place]);
    write_slice(out, dtm_tsv_cell(tsv, "encodings"));
    fputs(", ", out);
    write_slice(out, dtm_tsv_cell(tsv, "when"));
    fputs(", ", out);
    write_slice(out, dtm_tsv_cell(tsv, "block"));
    fputc(')', out);
}

void read_declarations(const char *path, dtm_slice text, encoding_list *list)
{
    dtm_error error;
    dtm_tsv tsv;
    FILE *out = fmemopen(list->declarations, sizeof list->declarations, "w");
    if (!out)
        die("out of memory");
    dtm_tsv_open(&tsv, path, text, "encodings where when block source checked", &error);
    write_settings(out, &tsv);
    fputs("\n#define DTM_FOR_EACH_DECLARATION(ROW)", out);
    while (dtm_tsv_next(&tsv))
        write_row(out, &tsv, list);
    if (dtm_tsv_close(&tsv) != DTM_OK)
        die("%s", error.message);
    if (ferror(out) || fclose(out))
        die("%s is too long", path);
}

void write_declarations_header(FILE *out, const facts *all)
{
    fprintf(out, "%s\n", all->encodings.declarations);
}
