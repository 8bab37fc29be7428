#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "cli.h"

/* A longer cell pushes its own row out, and does not widen all the others. */
enum { WIDTH_MAX = 72 };

void cli_add_text(cli_columns *columns, cli_style style, const char *text)
{
    const size_t length = strlen(text);
    if (columns->cell_count == columns->capacity) {
        columns->capacity = 2 * columns->capacity + 64;
        columns->cells =
            cli_allocated(realloc(columns->cells, columns->capacity * sizeof(cli_cell)));
    }
    if (columns->text_size + length >= columns->text_capacity) {
        columns->text_capacity = 2 * columns->text_capacity + length + 1024;
        columns->text = cli_allocated(realloc(columns->text, columns->text_capacity));
    }
    columns->cells[columns->cell_count++] =
        (cli_cell){columns->text_size, cli_text_width(text, length), style};
    memcpy(columns->text + columns->text_size, text, length + 1);
    columns->text_size += length + 1;
}

void cli_add_cell(cli_columns *columns, cli_style style, const char *format, ...)
{
    char *text;
    va_list arguments;
    va_start(arguments, format);
    const int length = vasprintf(&text, format, arguments);
    va_end(arguments);
    cli_add_text(columns, style, cli_allocated(length < 0 ? NULL : text));
    free(text);
}

void cli_add_heading(cli_columns *columns, const char *names)
{
    for (; *names; names += *names == ' ') {
        const int length = (int)strcspn(names, " ");
        cli_add_cell(columns, CLI_FAINT, "%.*s", length, names);
        names += length;
    }
}

static void print_row(const cli_columns *columns, const cli_cell *row, const size_t *widths)
{
    size_t cursor = 0, start = 0;
    for (size_t i = 0; i < columns->column_count; i++) {
        if (!widths[i])
            continue;
        const char *text = columns->text + row[i].start;
        if (row[i].width) {
            for (; cursor < start; cursor++)
                putchar_unlocked(' ');
            if (i + 1 == columns->column_count && !cli_fits_on_line(start + row[i].width))
                cli_print_wrapped(row[i].style, start, text);
            else
                cli_put(row[i].style, text);
            cursor += row[i].width;
        }
        start += (row[i].width > widths[i] ? row[i].width : widths[i]) + 2;
    }
    putchar_unlocked('\n');
}

/* Makes room for each row from `first` on. */
static void widen_for_rows(const cli_columns *columns, size_t first, size_t *widths)
{
    const size_t count = columns->column_count;
    for (size_t row = first * count; row + count <= columns->cell_count; row += count) {
        for (size_t i = 0; i < count; i++) {
            const size_t width = columns->cells[row + i].width;
            if (width > widths[i])
                widths[i] = width < WIDTH_MAX ? width : WIDTH_MAX;
        }
    }
}

/* A heading counts only above a column that has something in it, unless it stands alone. */
static void widen_for_heading(const cli_columns *columns, bool has_rows, size_t *widths)
{
    for (size_t i = 0; i < columns->column_count && i < columns->cell_count; i++) {
        const size_t width = columns->cells[i].width;
        if (width > widths[i] && (widths[i] || !has_rows))
            widths[i] = width < WIDTH_MAX ? width : WIDTH_MAX;
    }
}

static void print_rows(const cli_columns *columns, const size_t *widths)
{
    const size_t count = columns->column_count;
    for (size_t i = 0; i + count <= columns->cell_count; i += count)
        print_row(columns, &columns->cells[i], widths);
}

void cli_stream_columns(cli_columns *columns, size_t item_count, cli_row_maker *add_rows,
                        const void *context)
{
    size_t *widths = cli_allocated(calloc(columns->column_count, sizeof *widths));
    const size_t cell_count = columns->cell_count, text_size = columns->text_size;
    widen_for_rows(columns, 1, widths);
    for (size_t i = 0; i < item_count; i++) {
        add_rows(columns, i, context);
        widen_for_rows(columns, 1, widths);
        columns->cell_count = cell_count;
        columns->text_size = text_size;
    }
    widen_for_heading(columns, item_count || cell_count > columns->column_count, widths);
    print_rows(columns, widths);
    for (size_t i = 0; i < item_count; i++) {
        columns->cell_count = columns->text_size = 0;
        add_rows(columns, i, context);
        print_rows(columns, widths);
    }
    free(widths);
    free(columns->cells);
    free(columns->text);
    *columns = (cli_columns){.column_count = columns->column_count};
}

void cli_print_columns(cli_columns *columns) { cli_stream_columns(columns, 0, NULL, NULL); }
