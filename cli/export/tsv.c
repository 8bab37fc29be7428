/* One header row for the whole file. With several tables it has the columns of them all, and a
 * first column that names each line's table. */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "export.h"

enum { MERGED_COLUMNS_MAX = 96 };

static bool is_negative_number(const char *text)
{
    char *end;
    (void)strtod(text, &end);
    return text[0] == '-' && isdigit((unsigned char)text[1]) && !*end;
}

/* Whether a spreadsheet would evaluate the text. Leading apostrophes are skipped, so that a reader
 * can tell the one that we add from the text's own. */
static bool looks_like_formula(const char *text)
{
    if (is_negative_number(text))
        return false;
    text += strspn(text, "' ");
    return text[0] && strchr("=+-@", text[0]);
}

static void print_text(const char *text)
{
    if (looks_like_formula(text)) {
        export_print("'%s", text);
    } else if (text[0] == '"' || text[0] == '#') {
        /* Unquoted, it would open a quotation or a comment. */
        export_print("\"");
        for (; *text; text++)
            export_print(*text == '"' ? "\"\"" : "%c", *text);
        export_print("\"");
    } else {
        export_print("%s", text);
    }
}

void export_print_tsv_line(const json_t *record, const export_column *columns)
{
    for (const export_column *column = columns; column->name; column++) {
        const json_t *cell = export_cell(record, column);
        if (json_is_string(cell))
            print_text(json_string_value(cell));
        else if (json_is_integer(cell))
            export_print("%" JSON_INTEGER_FORMAT, json_integer_value(cell));
        else if (cell)
            export_print("%s", json_is_true(cell) ? "true" : "false");
        export_print("%c", column[1].name ? '\t' : '\n');
    }
}

void export_print_tsv_heading(const export_document *document, const export_column *columns)
{
    const char *name;
    json_t *value;
    export_print_notice(document, "#", "");
    json_object_foreach(document->constants, name, value)
        export_print("# %s %s\n", name, json_string_value(value));
    for (const export_column *column = columns; column->name; column++)
        export_print("%s%c", column->name, column[1].name ? '\t' : '\n');
}

static void merge_columns(export_column *merged, const export_column *columns)
{
    for (; columns->name; columns++) {
        export_column *column = merged;
        while (column->name && strcmp(column->name, columns->name) != 0)
            column++;
        *column = *columns;
    }
}

void export_print_tsv(const export_document *document)
{
    export_column merged[MERGED_COLUMNS_MAX] = {
        {document->table_count > 1 ? "table" : NULL, EXPORT_TEXT, false}};
    for (size_t i = 0; i < document->table_count; i++)
        merge_columns(merged, document->tables[i].columns);
    export_print_tsv_heading(document, merged);
    for (size_t i = 0; i < document->table_count; i++) {
        size_t index;
        json_t *record;
        json_array_foreach(document->tables[i].records, index, record)
        {
            json_object_set_new(record, "table", json_string(document->tables[i].name));
            export_print_tsv_line(record, merged);
        }
    }
}
