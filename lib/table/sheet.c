#include "sheet.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "dtypemap/table.h"

dtm_writer dtm_begin_file_error(dtm_error *error, dtm_status status, const char *path,
                                uint32_t line)
{
    char shown[400];
    dtm_escape(path, strlen(path), shown, sizeof shown);
    dtm_writer writer = dtm_begin_error(error, status);
    dtm_write(&writer, line ? "%s:%lu: " : "%s: ", shown, (unsigned long)line);
    if (error)
        error->line = line;
    return writer;
}

dtm_status dtm_read_table_file(const char *path, char **text, size_t *length, dtm_error *error)
{
    /* One byte past the limit lets dtm_sheet_open see that it was passed. */
    *text = (char *)malloc(DTM_TABLE_BYTES_MAX + 1);
    FILE *file = *text ? fopen(path, "rb") : NULL;
    *length = file ? fread(*text, 1, DTM_TABLE_BYTES_MAX + 1, file) : 0;
    const int cause = errno;
    const dtm_status status = !*text ? DTM_NO_MEMORY : !file || ferror(file) ? DTM_IO : DTM_OK;
    if (file)
        fclose(file);
    if (status != DTM_OK) {
        dtm_writer writer = dtm_begin_file_error(error, status, path, 0);
        dtm_write(&writer, "%s", strerror(cause));
        free(*text);
        *text = NULL;
    }
    return status;
}

dtm_writer dtm_sheet_fault(dtm_sheet *sheet, dtm_status status)
{
    if (sheet->status != DTM_OK)
        return dtm_writer_on(NULL, 0);
    sheet->status = status;
    return dtm_begin_file_error(sheet->error, status, sheet->path, sheet->line);
}

/* Lines end in LF, CRLF or CR. */
static dtm_slice take_line(dtm_sheet *sheet)
{
    const dtm_slice rest = sheet->unread;
    size_t end = 0;
    while (end < rest.length && rest.text[end] != '\n' && rest.text[end] != '\r')
        end++;
    const bool crlf = dtm_starts_with(dtm_slice_from(rest, end), dtm_slice_of("\r\n"));
    sheet->unread = dtm_slice_from(rest, end + (end < rest.length) + crlf);
    sheet->line = ++sheet->lines_read;
    return dtm_slice_at(rest.text, end);
}

/* The line less the quotes and empty cells that a spreadsheet puts around a lone cell. */
static dtm_slice without_filler(dtm_slice line)
{
    while (line.length && strchr(" \t,;|\"", line.text[0]))
        line = dtm_slice_from(line, 1);
    while (line.length && strchr(" \t,;|\"", line.text[line.length - 1]))
        line.length--;
    return line;
}

static bool is_comment(dtm_slice line)
{
    return dtm_starts_with(without_filler(line), dtm_slice_of("#"));
}

static bool is_setting(dtm_slice line)
{
    return dtm_starts_with(without_filler(line), dtm_slice_of("#:"));
}

/* Takes a cell in quotes off `rest`, undoubling the quotes inside it. */
static dtm_slice take_quoted(dtm_sheet *sheet, dtm_slice *rest, const char *separators)
{
    char *cell = sheet->copy + (rest->text - sheet->copy);
    size_t length = 0, at = 1;
    for (; at < rest->length; at++) {
        if (cell[at] == '"' && (++at == rest->length || cell[at] != '"'))
            break;
        cell[length++] = cell[at];
        if (at + 1 == rest->length)
            DTM_SHEET_REJECT(sheet, "a quote is not closed; a cell cannot span lines");
    }
    *rest = dtm_slice_from(*rest, at);
    const dtm_slice tail = dtm_next_field(rest, separators);
    if (tail.length)
        DTM_SHEET_REJECT(sheet, "%s follows a closing quote", dtm_quote(tail).text);
    return dtm_trim(dtm_slice_at(cell, length));
}

static dtm_slice take_cell(dtm_sheet *sheet, dtm_slice *rest, bool is_last)
{
    const bool aligned = sheet->separator == ' ';
    const char separators[] = {sheet->separator, aligned ? '\t' : '\0', '\0'};
    while (rest->length && (rest->text[0] == ' ' || (aligned && rest->text[0] == '\t')))
        *rest = dtm_slice_from(*rest, 1);
    if (rest->length && rest->text[0] == '"')
        return take_quoted(sheet, rest, separators);
    /* Between spaces, a closing note keeps its own. */
    return dtm_next_field(rest, aligned && is_last ? "" : separators);
}

static bool is_allowed_column(dtm_slice name, const char *columns)
{
    for (dtm_slice rest = dtm_slice_of(columns); rest.length;) {
        const dtm_slice allowed = dtm_next_word(&rest, " ");
        const size_t stem = allowed.length - 1;
        if (allowed.text[stem] == '*'
                ? name.length > stem && dtm_same_folded(dtm_slice_at(name.text, stem),
                                                        dtm_slice_at(allowed.text, stem))
                : dtm_same_folded(name, allowed))
            return true;
    }
    return false;
}

/* The separator with which `line` has the two required columns, or 0 if it is no header. */
static char header_separator(dtm_slice line, const char *columns)
{
    dtm_slice rest = dtm_slice_of(columns);
    const dtm_slice first = dtm_next_word(&rest, " "), second = dtm_next_word(&rest, " ");
    for (const char *separator = "\t,;| "; *separator; separator++) {
        const char separators[] = {*separator, *separator == ' ' ? '\t' : '\0', '\0'};
        unsigned found = 0, known = 0, unknown = 0;
        for (dtm_slice cells = line; cells.length;) {
            const dtm_slice cell = without_filler(dtm_next_field(&cells, separators));
            found |= (unsigned)dtm_same_folded(cell, first) |
                     (unsigned)dtm_same_folded(cell, second) << 1;
            known += is_allowed_column(cell, columns);
            unknown += cell.length && !is_allowed_column(cell, columns);
        }
        /* A title may mention the columns among its other words. */
        if (found == 3 && (*separator != ' ' || known > unknown))
            return *separator;
    }
    return 0;
}

static void read_header(dtm_sheet *sheet, dtm_slice line, const char *columns)
{
    for (line.length = (size_t)(dtm_trim(line).text - line.text) + dtm_trim(line).length;
         line.length;) {
        const dtm_slice name = take_cell(sheet, &line, false);
        if (name.length && !is_allowed_column(name, columns))
            DTM_SHEET_REJECT(sheet, "unknown column %s; the columns are: %s", dtm_quote(name).text,
                             columns);
        for (size_t i = 0; name.length && i < sheet->column_count; i++)
            if (dtm_same_folded(name, sheet->columns[i]))
                DTM_SHEET_REJECT(sheet, "the column %s comes twice", dtm_quote(name).text);
        if (sheet->column_count < DTM_SHEET_COLUMNS_MAX)
            sheet->columns[sheet->column_count++] = name;
        else if (name.length)
            DTM_SHEET_FAIL(sheet, DTM_OVERFLOW, "more than %d columns", DTM_SHEET_COLUMNS_MAX);
    }
}

static void read_setting(dtm_sheet *sheet, dtm_slice line)
{
    if (sheet->setting_count == DTM_SHEET_SETTINGS_MAX) {
        DTM_SHEET_FAIL(sheet, DTM_OVERFLOW, "more than %d settings", DTM_SHEET_SETTINGS_MAX);
        return;
    }
    dtm_setting *setting = &sheet->settings[sheet->setting_count++];
    dtm_slice rest = dtm_slice_from(without_filler(line), 2);
    setting->key = dtm_next_word(&rest, " \t,;|\"");
    setting->value = without_filler(dtm_slice_at(rest.text, rest.length));
    setting->line = sheet->line;
}

/* Whether the line names the format. */
static bool read_format_line(dtm_sheet *sheet, dtm_slice line)
{
    dtm_slice rest = dtm_slice_from(without_filler(line), 1);
    if (!dtm_is_word(dtm_next_word(&rest, " \t,;\""), "dtypemap-table"))
        return false;
    const dtm_slice version = dtm_next_word(&rest, " \t,;\"");
    if (!dtm_is_word(version, "1"))
        DTM_SHEET_REJECT(sheet, "this release reads table format 1, not %s",
                         dtm_quote(version).text);
    return true;
}

static void read_preamble(dtm_sheet *sheet, const char *columns)
{
    bool has_format = false;
    while (sheet->unread.length && !sheet->separator && sheet->status == DTM_OK) {
        const dtm_slice line = take_line(sheet);
        if (is_setting(line))
            read_setting(sheet, line);
        else if (is_comment(line))
            has_format = has_format || read_format_line(sheet, line);
        else if ((sheet->separator = header_separator(line, columns)) && has_format)
            read_header(sheet, line, columns);
    }
    if (!has_format) {
        sheet->line = 1;
        DTM_SHEET_REJECT(sheet, "a table starts with the line \"# dtypemap-table 1\"");
    } else if (!sheet->separator) {
        DTM_SHEET_REJECT(sheet, "no header row; it needs the first two of: %s", columns);
    }
}

void dtm_sheet_open(dtm_sheet *sheet, const char *path, dtm_slice text, const char *columns,
                    dtm_error *error)
{
    memset(sheet, 0, sizeof *sheet);
    sheet->path = path;
    sheet->error = error;
    sheet->line = 1;
    if (text.length > DTM_TABLE_BYTES_MAX) {
        DTM_SHEET_FAIL(sheet, DTM_OVERFLOW, "a table has at most 1 MiB");
    } else if (memchr(text.text, '\0', text.length)) {
        DTM_SHEET_REJECT(sheet, "this is binary or UTF-16; save it as UTF-8 text");
    } else if (!(sheet->copy = (char *)malloc(text.length + 1))) {
        DTM_SHEET_FAIL(sheet, DTM_NO_MEMORY, "out of memory");
    } else {
        memcpy(sheet->copy, text.text, text.length);
        const bool has_mark = dtm_starts_with(text, dtm_slice_of("\xef\xbb\xbf"));
        sheet->unread = dtm_slice_from(dtm_slice_at(sheet->copy, text.length), has_mark ? 3 : 0);
        read_preamble(sheet, columns);
    }
}

dtm_status dtm_sheet_close(dtm_sheet *sheet)
{
    free(sheet->copy);
    sheet->copy = NULL;
    return sheet->status;
}

static void read_cells(dtm_sheet *sheet, dtm_slice line)
{
    for (size_t i = 0; i < sheet->column_count || line.length; i++) {
        const dtm_slice cell = take_cell(sheet, &line, i + 1 == sheet->column_count);
        if (i < sheet->column_count)
            sheet->cells[i] = cell;
        if (cell.length && (i >= sheet->column_count || !sheet->columns[i].length))
            DTM_SHEET_REJECT(
                sheet, "the cell %s is under no column; quote a cell that has the separator in it",
                dtm_quote(cell).text);
    }
}

bool dtm_sheet_next(dtm_sheet *sheet)
{
    while (sheet->unread.length && sheet->status == DTM_OK) {
        const dtm_slice line = take_line(sheet);
        if (is_setting(line)) {
            DTM_SHEET_REJECT(sheet, "settings go above the header row");
        } else if (without_filler(line).length && !is_comment(line)) {
            read_cells(sheet, line);
            return sheet->status == DTM_OK;
        }
    }
    return false;
}

dtm_slice dtm_sheet_raw(const dtm_sheet *sheet, const char *column)
{
    for (size_t i = 0; i < sheet->column_count; i++)
        if (dtm_is_word(sheet->columns[i], column))
            return sheet->cells[i];
    return dtm_slice_of("");
}

dtm_slice dtm_sheet_cell(const dtm_sheet *sheet, const char *column)
{
    const dtm_slice cell = dtm_sheet_raw(sheet, column);
    return dtm_is_word(cell, "-") ? dtm_slice_of("") : cell;
}

unsigned dtm_sheet_choose(dtm_sheet *sheet, const char *what, dtm_slice word, const char *choices)
{
    dtm_slice rest = dtm_slice_of(choices);
    for (unsigned position = 0; rest.length; position++)
        if (!word.length || dtm_same_folded(word, dtm_next_word(&rest, " ")))
            return position;
    DTM_SHEET_REJECT(sheet, "unknown %s %s; use one of: %s", what, dtm_quote(word).text, choices);
    return 0;
}

unsigned dtm_sheet_choice(dtm_sheet *sheet, const char *column, const char *choices)
{
    return dtm_sheet_choose(sheet, column, dtm_sheet_cell(sheet, column), choices);
}

int32_t dtm_sheet_number(dtm_sheet *sheet, const char *what, dtm_slice text, int32_t low,
                         int32_t high)
{
    int32_t number = 0;
    if (!text.length || (dtm_read_code(text, &number) && number >= low && number <= high))
        return number;
    DTM_SHEET_REJECT(sheet, "%s %s is not a whole number from %ld to %ld", what,
                     dtm_quote(text).text, (long)low, (long)high);
    return 0;
}
