/* Always one rectangle. Several tables share it, and its first column says whose a line is. */
#include <string.h>

#include "export.h"

enum { MERGED_COLUMNS_MAX = 64 };

/* Unquoted, text that starts like this would open a quotation or a comment. */
static void print_text(const char *text)
{
    if (text[0] != '"' && text[0] != '#') {
        fputs(text, stdout);
        return;
    }
    putchar('"');
    for (; *text; text++)
        printf(*text == '"' ? "\"\"" : "%c", *text);
    putchar('"');
}

void export_print_tsv_line(const json_t *record, const export_column *columns)
{
    for (const export_column *column = columns; column->name; column++) {
        const json_t *cell = export_cell(record, column);
        if (json_is_string(cell))
            print_text(json_string_value(cell));
        else if (json_is_integer(cell))
            printf("%" JSON_INTEGER_FORMAT, json_integer_value(cell));
        else if (cell)
            fputs(json_is_true(cell) ? "true" : "false", stdout);
        putchar(column[1].name ? '\t' : '\n');
    }
}

void export_print_tsv_heading(const export_document *document, const export_column *columns)
{
    const char *name;
    json_t *value;
    export_print_notice("#", "");
    json_object_foreach(document->constants, name, value)
        printf("# %s %s\n", name, json_string_value(value));
    for (const export_column *column = columns; column->name; column++)
        printf("%s%c", column->name, column[1].name ? '\t' : '\n');
}

static void merge_columns(export_column *merged, const export_column *columns)
{
    for (; columns->name; columns++) {
        export_column *place = merged;
        while (place->name && strcmp(place->name, columns->name) != 0)
            place++;
        *place = *columns;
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
