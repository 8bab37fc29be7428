#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "cli.h"

/* A longer cell pushes its own row out, and does not widen all the others. */
enum { WIDTH_MAX = 72 };

void cli_add_cell(cli_columns *columns, cli_style style, const char *format, ...)
{
    if (columns->cell_count == columns->capacity) {
        columns->capacity = 2 * columns->capacity + 64;
        columns->cells =
            cli_allocated(realloc(columns->cells, columns->capacity * sizeof(cli_cell)));
    }
    char *text;
    va_list arguments;
    va_start(arguments, format);
    const int length = vasprintf(&text, format, arguments);
    va_end(arguments);
    columns->cells[columns->cell_count++] =
        (cli_cell){cli_allocated(length < 0 ? NULL : text), style};
}

void cli_add_heading(cli_columns *columns, const char *names)
{
    for (; *names; names += *names == ' ') {
        const int length = (int)strcspn(names, " ");
        cli_add_cell(columns, CLI_FAINT, "%.*s", length, names);
        names += length;
    }
}

static size_t character_count(const char *text) { return cli_text_width(text, strlen(text)); }

static void print_row(const cli_cell *row, const size_t *widths, size_t count)
{
    size_t cursor = 0, start = 0;
    for (size_t i = 0; i < count; i++) {
        if (!widths[i])
            continue;
        const size_t length = character_count(row[i].text);
        if (length) {
            printf("%*s", (int)(start - cursor), "");
            if (i + 1 == count)
                cli_print_wrapped(row[i].style, start, row[i].text);
            else
                cli_print(row[i].style, "%s", row[i].text);
            cursor = start + length;
        }
        start += (length > widths[i] ? length : widths[i]) + 2;
    }
    putchar('\n');
}

void cli_print_columns(cli_columns *columns)
{
    const size_t count = columns->column_count;
    size_t *widths = cli_allocated(calloc(count, sizeof *widths));
    /* Upwards, so that a heading counts only above a column that has something in it. */
    for (size_t i = columns->cell_count; i--;) {
        const size_t length = character_count(columns->cells[i].text);
        if (length > widths[i % count] &&
            (i >= count || widths[i % count] || columns->cell_count == count))
            widths[i % count] = length < WIDTH_MAX ? length : WIDTH_MAX;
    }
    for (size_t i = 0; i + count <= columns->cell_count; i += count)
        print_row(&columns->cells[i], widths, count);
    for (size_t i = 0; i < columns->cell_count; i++)
        free(columns->cells[i].text);
    free(columns->cells);
    free(widths);
    *columns = (cli_columns){.column_count = count};
}
