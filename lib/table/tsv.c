#include "tsv.h"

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
    /* One byte past the limit lets dtm_tsv_open see that it was passed. */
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

dtm_writer dtm_tsv_fault(dtm_tsv *tsv, dtm_status status)
{
    if (tsv->status != DTM_OK)
        return dtm_writer_on(NULL, 0);
    tsv->status = status;
    return dtm_begin_file_error(tsv->error, status, tsv->path, tsv->line);
}

/* Lines end in LF, CRLF or CR. */
static dtm_slice take_line(dtm_tsv *tsv)
{
    const dtm_slice rest = tsv->unread;
    size_t end = 0;
    while (end < rest.length && rest.text[end] != '\n' && rest.text[end] != '\r')
        end++;
    const bool crlf = dtm_starts_with(dtm_slice_from(rest, end), dtm_slice_of("\r\n"));
    tsv->unread = dtm_slice_from(rest, end + (end < rest.length) + crlf);
    tsv->line = ++tsv->lines_read;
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
static dtm_slice take_quoted(dtm_tsv *tsv, dtm_slice *rest, const char *separators)
{
    char *cell = tsv->copy + (rest->text - tsv->copy);
    size_t length = 0, at = 1;
    for (; at < rest->length; at++) {
        if (cell[at] == '"' && (++at == rest->length || cell[at] != '"'))
            break;
        cell[length++] = cell[at];
        if (at + 1 == rest->length)
            DTM_TSV_REJECT(tsv, "a quote is not closed; a cell cannot span lines");
    }
    *rest = dtm_slice_from(*rest, at);
    const dtm_slice tail = dtm_next_field(rest, separators);
    if (tail.length)
        DTM_TSV_REJECT(tsv, "%s follows a closing quote", dtm_quote(tail).text);
    return dtm_trim(dtm_slice_at(cell, length));
}

static dtm_slice take_cell(dtm_tsv *tsv, dtm_slice *rest, bool is_last)
{
    const bool aligned = tsv->separator == ' ';
    const char separators[] = {tsv->separator, aligned ? '\t' : '\0', '\0'};
    while (rest->length && (rest->text[0] == ' ' || (aligned && rest->text[0] == '\t')))
        *rest = dtm_slice_from(*rest, 1);
    if (rest->length && rest->text[0] == '"')
        return take_quoted(tsv, rest, separators);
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

static void read_header(dtm_tsv *tsv, dtm_slice line, const char *columns)
{
    for (line.length = (size_t)(dtm_trim(line).text - line.text) + dtm_trim(line).length;
         line.length;) {
        const dtm_slice name = take_cell(tsv, &line, false);
        if (name.length && !is_allowed_column(name, columns))
            DTM_TSV_REJECT(tsv, "unknown column %s; the columns are: %s", dtm_quote(name).text,
                           columns);
        for (size_t i = 0; name.length && i < tsv->column_count; i++)
            if (dtm_same_folded(name, tsv->columns[i]))
                DTM_TSV_REJECT(tsv, "the column %s comes twice", dtm_quote(name).text);
        if (tsv->column_count < DTM_TSV_COLUMNS_MAX)
            tsv->columns[tsv->column_count++] = name;
        else if (name.length)
            DTM_TSV_FAIL(tsv, DTM_OVERFLOW, "more than %d columns", DTM_TSV_COLUMNS_MAX);
    }
}

static void read_setting(dtm_tsv *tsv, dtm_slice line)
{
    if (tsv->setting_count == DTM_TSV_SETTINGS_MAX) {
        DTM_TSV_FAIL(tsv, DTM_OVERFLOW, "more than %d settings", DTM_TSV_SETTINGS_MAX);
        return;
    }
    dtm_setting *setting = &tsv->settings[tsv->setting_count++];
    dtm_slice rest = dtm_slice_from(without_filler(line), 2);
    setting->key = dtm_next_word(&rest, " \t,;|\"");
    setting->value = without_filler(dtm_slice_at(rest.text, rest.length));
    setting->line = tsv->line;
}

/* Whether the line names the format. */
static bool read_format_line(dtm_tsv *tsv, dtm_slice line)
{
    dtm_slice rest = dtm_slice_from(without_filler(line), 1);
    if (!dtm_is_word(dtm_next_word(&rest, " \t,;\""), "dtypemap-table"))
        return false;
    const dtm_slice version = dtm_next_word(&rest, " \t,;\"");
    if (!dtm_is_word(version, "1"))
        DTM_TSV_REJECT(tsv, "this release reads table format 1, not %s", dtm_quote(version).text);
    return true;
}

static void read_preamble(dtm_tsv *tsv, const char *columns)
{
    bool has_format = false;
    while (tsv->unread.length && !tsv->separator && tsv->status == DTM_OK) {
        const dtm_slice line = take_line(tsv);
        if (is_setting(line))
            read_setting(tsv, line);
        else if (is_comment(line))
            has_format = has_format || read_format_line(tsv, line);
        else if ((tsv->separator = header_separator(line, columns)) && has_format)
            read_header(tsv, line, columns);
    }
    if (!has_format) {
        tsv->line = 1;
        DTM_TSV_REJECT(tsv, "a table starts with the line \"# dtypemap-table 1\"");
    } else if (!tsv->separator) {
        DTM_TSV_REJECT(tsv, "no header row; it needs the first two of: %s", columns);
    }
}

void dtm_tsv_open(dtm_tsv *tsv, const char *path, dtm_slice text, const char *columns,
                  dtm_error *error)
{
    memset(tsv, 0, sizeof *tsv);
    tsv->path = path;
    tsv->error = error;
    tsv->line = 1;
    if (text.length > DTM_TABLE_BYTES_MAX) {
        DTM_TSV_FAIL(tsv, DTM_OVERFLOW, "a table has at most 1 MiB");
    } else if (memchr(text.text, '\0', text.length)) {
        DTM_TSV_REJECT(tsv, "this is binary or UTF-16; save it as UTF-8 text");
    } else if (!(tsv->copy = (char *)malloc(text.length + 1))) {
        DTM_TSV_FAIL(tsv, DTM_NO_MEMORY, "out of memory");
    } else {
        memcpy(tsv->copy, text.text, text.length);
        const bool has_mark = dtm_starts_with(text, dtm_slice_of("\xef\xbb\xbf"));
        tsv->unread = dtm_slice_from(dtm_slice_at(tsv->copy, text.length), has_mark ? 3 : 0);
        read_preamble(tsv, columns);
    }
}

dtm_status dtm_tsv_close(dtm_tsv *tsv)
{
    free(tsv->copy);
    tsv->copy = NULL;
    return tsv->status;
}

static void read_cells(dtm_tsv *tsv, dtm_slice line)
{
    for (size_t i = 0; i < tsv->column_count || line.length; i++) {
        const dtm_slice cell = take_cell(tsv, &line, i + 1 == tsv->column_count);
        if (i < tsv->column_count)
            tsv->cells[i] = cell;
        if (cell.length && (i >= tsv->column_count || !tsv->columns[i].length))
            DTM_TSV_REJECT(
                tsv, "the cell %s is under no column; quote a cell that has the separator in it",
                dtm_quote(cell).text);
    }
}

bool dtm_tsv_next(dtm_tsv *tsv)
{
    while (tsv->unread.length && tsv->status == DTM_OK) {
        const dtm_slice line = take_line(tsv);
        if (is_setting(line)) {
            DTM_TSV_REJECT(tsv, "settings go above the header row");
        } else if (without_filler(line).length && !is_comment(line)) {
            read_cells(tsv, line);
            return tsv->status == DTM_OK;
        }
    }
    return false;
}

dtm_slice dtm_tsv_raw(const dtm_tsv *tsv, const char *column)
{
    for (size_t i = 0; i < tsv->column_count; i++)
        if (dtm_is_word(tsv->columns[i], column))
            return tsv->cells[i];
    return dtm_slice_of("");
}

dtm_slice dtm_tsv_cell(const dtm_tsv *tsv, const char *column)
{
    const dtm_slice cell = dtm_tsv_raw(tsv, column);
    return dtm_is_word(cell, "-") ? dtm_slice_of("") : cell;
}

unsigned dtm_tsv_choose(dtm_tsv *tsv, const char *what, dtm_slice word, const char *choices)
{
    dtm_slice rest = dtm_slice_of(choices);
    for (unsigned position = 0; rest.length; position++)
        if (!word.length || dtm_same_folded(word, dtm_next_word(&rest, " ")))
            return position;
    DTM_TSV_REJECT(tsv, "unknown %s %s; use one of: %s", what, dtm_quote(word).text, choices);
    return 0;
}

unsigned dtm_tsv_choice(dtm_tsv *tsv, const char *column, const char *choices)
{
    return dtm_tsv_choose(tsv, column, dtm_tsv_cell(tsv, column), choices);
}

int32_t dtm_tsv_number(dtm_tsv *tsv, const char *what, dtm_slice text, int32_t low, int32_t high)
{
    int32_t number = 0;
    if (!text.length || (dtm_read_code(text, &number) && number >= low && number <= high))
        return number;
    DTM_TSV_REJECT(tsv, "%s %s is not a whole number from %ld to %ld", what, dtm_quote(text).text,
                   (long)low, (long)high);
    return 0;
}
