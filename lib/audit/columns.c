/* Rows that are lines of cells: a key, an answer, and perhaps a mark and notes. */
#include <string.h>

#include "rows.h"

enum { CELLS_MAX = 24 };

static const char separators[] = "\t;,| ";

typedef struct cells {
    dtm_slice list[CELLS_MAX];
    size_t count;
} cells;

/* The columns that a header names after the systems. No separator means the first two. */
typedef struct layout {
    char separator;
    size_t key, value;
} layout;

/* The length of what no separator splits: a string, a repr, or one character. */
static size_t atom_length(dtm_slice rest)
{
    const char *closing =
        strchr("\"'`", rest.text[0]) ? memchr(rest.text + 1, rest.text[0], rest.length - 1) : NULL;
    const size_t length = closing ? (size_t)(closing + 1 - rest.text) : dtm_repr_length(rest);
    return length ? length : 1;
}

static bool starts_comment(dtm_slice text)
{
    return text.length && (text.text[0] == '#' || dtm_starts_with(text, dtm_slice_of("//")) ||
                           dtm_starts_with(text, dtm_slice_of("/*")));
}

/* Takes the next cell off `rest`. A comment ends the line. */
static dtm_slice take_cell(dtm_slice *rest, char separator)
{
    const dtm_slice line = *rest;
    size_t end = 0;
    for (size_t depth = 0; end < line.length; end += atom_length(dtm_slice_from(line, end))) {
        const char c = line.text[end], before = (char)(end ? line.text[end - 1] : ' ');
        if (dtm_is_space(before) && starts_comment(dtm_slice_from(line, end))) {
            rest->length = 0;
            return dtm_trim(dtm_slice_at(line.text, end));
        }
        /* Spaces do not split `kDLFloat, 32, 1`, and no bracket hides a tab. */
        if (separator == ' ' ? dtm_is_space(c) && before != ',' && !depth
                             : c == separator && (!depth || c == '\t'))
            break;
        depth = depth + (c == '(' || c == '[' || c == '{') -
                (depth && (c == ')' || c == ']' || c == '}'));
    }
    *rest = dtm_slice_from(line, end + (end < line.length));
    return dtm_trim(dtm_slice_at(line.text, end));
}

/* Empty cells before the first are kept only if `all`. */
static cells split(dtm_slice line, char separator, bool all)
{
    cells found;
    found.count = 0;
    while (line.length && found.count < CELLS_MAX) {
        dtm_slice cell = take_cell(&line, separator);
        if (dtm_is_word(cell, "\"\""))
            cell.length = 0;
        if (cell.length || ((all || found.count) && separator != ' '))
            found.list[found.count++] = cell;
    }
    return found;
}

static dtm_slice cell_at(const cells *found, size_t index)
{
    return index < found->count ? found->list[index] : dtm_slice_of("");
}

/* Reads a side from the cell at `*index`, and from the next if commas have split a triple. */
static dtm_reading read_side(dtm_side *side, const cells *found, size_t *index, size_t end)
{
    const dtm_slice first = cell_at(found, (*index)++);
    for (size_t last = *index + 1; dtm_takes_triples(side) && last >= *index; last--) {
        if (last >= end || !found->list[last].length)
            continue;
        const dtm_reading reading =
            dtm_read_spelling(side, dtm_between(first.text, dtm_end_of(found->list[last])));
        if (reading.known) {
            *index = last + 1;
            return reading;
        }
    }
    return dtm_read_spelling(side, first);
}

static dtm_mark mark_in(dtm_slice cell) { return dtm_mark_named(dtm_next_word(&cell, "\"'`")); }

static void read_row(dtm_rows *rows, const cells *found, dtm_found_row *row)
{
    size_t index = 0;
    row->key = read_side(rows->keys, found, &index, found->count - 1);
    while (index + 1 < found->count && !found->list[index].length &&
           !mark_in(found->list[index + 1]))
        index++; /* tabs that align */
    row->value = read_side(rows->values, found, &index, found->count);
    row->mark = mark_in(cell_at(found, index));
    row->value.declines |= row->mark && !row->value.text.length;
    const bool has_second_row = index + 1 < found->count &&
                                dtm_read_spelling(rows->keys, found->list[index]).telling &&
                                dtm_read_spelling(rows->values, found->list[index + 1]).known;
    const bool has_answer = row->value.text.length || row->value.declines;
    row->form = has_answer && !has_second_row ? DTM_ROW_SURE : DTM_ROW_UNREAD;
}

/* Reads the line with the separator that makes most sense of it, and returns that; 0 if the line
 * has no cells. */
static char read_line(dtm_rows *rows, dtm_slice line, dtm_found_row *best)
{
    char chosen = 0;
    int best_score = -1;
    for (const char *separator = separators; *separator && best_score < 5; separator++) {
        if (*separator != ' ' && !memchr(line.text, *separator, line.length))
            continue;
        const cells found = split(line, *separator, false);
        if (!found.count)
            return 0;
        dtm_found_row row = *best;
        read_row(rows, &found, &row);
        const int score = 2 * row.key.known + 2 * (row.value.known || row.value.declines) +
                          (row.form == DTM_ROW_SURE);
        if (score > best_score) {
            best_score = score;
            chosen = *separator;
            *best = row;
        }
    }
    return chosen;
}

/* The first cell but `taken` that names the side's system or unit; else the number of cells. */
static size_t find_column(const cells *header, const dtm_side *side, size_t taken)
{
    for (size_t i = 0; i < header->count; i++) {
        const dtm_slice name = dtm_without_quotes(header->list[i]);
        if (i != taken &&
            (side->view.system ? dtm_is_word(name, dtm_system_get(side->view.system)->name)
                               : dtm_is_word(name, "bytes") || dtm_is_word(name, "bits")))
            return i;
    }
    return header->count;
}

static layout read_header(const dtm_rows *rows, dtm_slice line)
{
    for (const char *separator = separators; *separator; separator++) {
        const cells header = split(line, *separator, true);
        const size_t key = find_column(&header, rows->keys, CELLS_MAX);
        const size_t value = find_column(&header, rows->values, key);
        /* Between spaces, a longer line is a title. */
        if (key < header.count && value < header.count && (*separator != ' ' || header.count == 2))
            return (layout){(char)(key == 0 && value == 1 ? 0 : *separator), key, value};
    }
    return (layout){0, 0, 0};
}

static char read_laid_out(dtm_rows *rows, dtm_slice line, const layout *columns, dtm_found_row *row)
{
    const cells found = split(line, columns->separator, true);
    row->key = dtm_read_spelling(rows->keys, cell_at(&found, columns->key));
    row->value = dtm_read_spelling(rows->values, cell_at(&found, columns->value));
    for (size_t i = 0; i < found.count && !row->mark; i++)
        row->mark = mark_in(found.list[i]);
    row->value.declines |= row->mark && !row->value.text.length;
    row->form = row->value.text.length || row->value.declines ? DTM_ROW_SURE : DTM_ROW_UNREAD;
    return columns->separator;
}

/* Like F128 or float9, and unlike a heading. */
static bool looks_like_type(dtm_slice text)
{
    bool has_width = false;
    for (size_t i = 1; i < text.length; i++)
        has_width |= dtm_is_letter(text.text[i - 1]) && dtm_is_digit(text.text[i]);
    return has_width && !memchr(text.text, ' ', text.length);
}

/* Whether a line above the first row is one too, and so no title or header. */
static bool starts_table(const dtm_found_row *row, char separator)
{
    return row->key.known || row->value.telling || (row->value.known && separator != ' ') ||
           (looks_like_type(row->key.text) && looks_like_type(row->value.text));
}

/* Rules such as |---|---|, and empty cells. */
static bool is_decoration(dtm_slice line)
{
    while (line.length && strchr(" \t,;|:+-=\"`", line.text[0]))
        line = dtm_slice_from(line, 1);
    return !line.length;
}

/* Also in the quotes that a spreadsheet puts around it. */
static bool is_comment(dtm_slice line)
{
    return starts_comment(dtm_slice_from(line, line.text[0] == '"'));
}

void dtm_scan_columns(dtm_rows *rows)
{
    bool started = false;
    layout columns = {0, 0, 0};
    dtm_found_row heading = {.line = 0};
    dtm_slice rest = dtm_slice_at(rows->page.text, rows->page.length);
    for (uint32_t number = 1; rest.length && rows->status == DTM_OK; number++) {
        const char *start = rest.text;
        const dtm_slice line = dtm_next_field(&rest, "\n");
        if (is_decoration(line) || is_comment(line))
            continue;
        const dtm_slice indented = dtm_between(start, dtm_end_of(line));
        dtm_found_row row = {.line = number, .last_line = number};
        const char separator =
            (char)(columns.separator ? read_laid_out(rows, indented, &columns, &row)
                                     : read_line(rows, line, &row));
        if (!separator)
            continue;
        started = started || starts_table(&row, separator);
        if (started && row.form == DTM_ROW_SURE) {
            dtm_offer_row(rows, &row);
        } else if (started) {
            dtm_offer_unread(rows, line, number, 0);
        } else if ((columns = read_header(rows, indented)).separator) {
            started = true;
        } else if (row.form == DTM_ROW_SURE) {
            heading = row;
        }
    }
    /* With nothing below it, it may have been meant as a row. */
    if (!started && heading.line)
        dtm_offer_row(rows, &heading);
}
