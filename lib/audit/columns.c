/* Rows that are lines of cells: a key, an answer, and perhaps a mark and notes. */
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
    if (closing && *closing == '\'' && memchr(rest.text, '\t', (size_t)(closing - rest.text)))
        return 1;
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
        /* A spreadsheet's way to say that '=f4 is text. */
        if (cell.length > 1 && cell.text[0] == '\'' && end_of(cell)[-1] != '\'')
            cell = dtm_slice_from(cell, 1);
        if (cell.length || ((all || found.count) && separator != ' '))
            found.list[found.count++] = cell;
    }
    return found;
}

static dtm_slice cell_at(const cells *found, size_t index)
{
    return index < found->count ? found->list[index] : dtm_slice_of("");
}

/* A line, as one separator splits it. */
typedef struct line_row {
    dtm_reading key, answer;
    dtm_mark mark;
    bool is_stray;
} line_row;

/* Reads a side from the cell at `*index`, and from the next if commas have split a triple. */
static dtm_reading read_side(const dtm_rows *rows, const dtm_side *side, const cells *found,
                             size_t *index, size_t end)
{
    const dtm_slice first = cell_at(found, (*index)++);
    for (size_t last = *index + 1; takes_triples(side) && last >= *index; last--) {
        if (last >= end || !found->list[last].length)
            continue;
        const dtm_reading reading =
            dtm_read_text(rows, side, between(first.text, end_of(found->list[last])));
        if (reading.is_known) {
            *index = last + 1;
            return reading;
        }
    }
    dtm_slice rest = first;
    if (side->unit && dtm_is_word(dtm_next_field(&rest, "("), "sizeof"))
        return dtm_read(rows, side, dtm_term_of(rows, dtm_next_field(&rest, ")"), TERM_SIZEOF));
    return dtm_read_text(rows, side, first);
}

static line_row read_cells(const dtm_rows *rows, const cells *found, const layout *columns)
{
    size_t index = columns->key;
    line_row row = {.key = read_side(rows, &rows->keys, found, &index,
                                     columns->separator ? 0 : found->count - 1)};
    while (index + 1 < found->count && !found->list[index].length &&
           !dtm_mark_named(found->list[index + 1]))
        index++; /* tabs that align */
    index = columns->separator ? columns->value : index;
    row.answer =
        read_side(rows, &rows->answers, found, &index, columns->separator ? 0 : found->count);
    for (size_t i = columns->separator ? 0 : index; i < found->count && !row.mark; i++)
        row.mark = dtm_mark_named(found->list[i]);
    row.answer.declines |= row.mark && !row.answer.text.length;
    row.is_stray = !row.answer.text.length && !row.answer.declines;
    if (rows->has_systems && !columns->separator && index + 1 < found->count) {
        const dtm_reading second_key = dtm_read_text(rows, &rows->keys, found->list[index]);
        row.is_stray |= second_key.is_distinctive &&
                        dtm_read_text(rows, &rows->answers, found->list[index + 1]).is_known;
    }
    return row;
}

/* Reads the line with the separator that makes most sense of it, and returns that; 0 if the line
 * has no cells. */
static char read_line(const dtm_rows *rows, dtm_slice line, const layout *columns, line_row *best)
{
    char chosen = 0;
    int best_score = -1;
    for (const char *separator = separators; *separator && best_score < 5; separator++) {
        if (columns->separator ? *separator != columns->separator
                               : *separator != ' ' && !memchr(line.text, *separator, line.length))
            continue;
        const cells found = split(line, *separator, columns->separator);
        if (!found.count)
            return 0;
        const line_row row = read_cells(rows, &found, columns);
        const bool has_answer = row.answer.is_known || row.answer.is_number || row.answer.declines;
        const int score = 2 * row.key.is_known + 2 * has_answer + !row.is_stray;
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
        const dtm_slice name = dtm_inside_quotes(header->list[i]);
        if (i != taken &&
            (side->view.system ? dtm_is_word(name, dtm_system_get(side->view.system)->name)
                               : dtm_is_word(name, "bytes") || dtm_is_word(name, "bits")))
            return i;
    }
    return header->count;
}

static layout read_header(const dtm_rows *rows, dtm_slice line)
{
    for (const char *separator = separators; *separator && rows->has_systems; separator++) {
        const cells header = split(line, *separator, true);
        const size_t key = find_column(&header, &rows->keys, CELLS_MAX);
        const size_t value = find_column(&header, &rows->answers, key);
        /* Between spaces, a longer line is a title. */
        if (key < header.count && value < header.count && (*separator != ' ' || header.count == 2))
            return (layout){(char)(key == 0 && value == 1 ? 0 : *separator), key, value};
    }
    return (layout){0, 0, 0};
}

/* Like F128 or float9, and unlike a heading. */
static bool looks_like_type(dtm_slice text)
{
    bool has_width = false;
    for (size_t i = 1; i < text.length; i++)
        has_width |= is_letter(text.text[i - 1]) && dtm_is_digit(text.text[i]);
    return has_width && !memchr(text.text, ' ', text.length);
}

/* Whether a line above the first row is one too, and so no title or header. */
static bool starts_table(const line_row *row, char separator)
{
    return row->key.is_known || row->answer.is_distinctive ||
           (row->answer.is_known && separator != ' ') ||
           (looks_like_type(row->key.text) && looks_like_type(row->answer.text));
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

/* Takes a line off `rest`, and more while a cell in double quotes goes on. */
static dtm_slice take_record(dtm_slice *rest, uint32_t *line_ends)
{
    const char *end = end_of(*rest), *at = rest->text;
    for (; at < end && *at != '\n'; at++) {
        if (*at != '"' || (at > rest->text && !strchr("\t;,|", at[-1])))
            continue;
        const char *closing = at;
        while ((closing = memchr(closing + 1, '"', (size_t)(end - closing - 1))) &&
               closing + 1 < end && closing[1] == '"')
            closing++;
        while (closing && (closing + 1 == end || strchr("\t;,|\r\n", closing[1])) && at < closing)
            *line_ends += *at++ == '\n';
    }
    const dtm_slice record = between(rest->text, at);
    *rest = between(at + (at < end), end);
    ++*line_ends;
    return record;
}

static void add_line(dtm_rows *rows, const line_row *read, dtm_slice line, dtm_found_row row)
{
    row.key = dtm_term_of(rows, read->is_stray ? line : read->key.text, TERM_SPELLING);
    row.answer = dtm_term_of(rows, read->answer.text,
                             read->answer.declines    ? TERM_DECLINES
                             : read->answer.is_sizeof ? TERM_SIZEOF
                                                      : TERM_SPELLING);
    row.form = read->is_stray ? FORM_STRAY : FORM_ENTRY;
    row.mark = read->mark;
    dtm_offer_row(rows, row, row.line);
}

size_t dtm_scan_columns(dtm_rows *rows, bool only_counts)
{
    size_t complete = 0;
    bool started = false;
    layout columns = {0, 0, 0};
    line_row read = {.mark = 0}, heading = read;
    dtm_found_row row = {.group = 0}, heading_row = row;
    dtm_slice rest = rows->text;
    for (uint32_t line_ends = 0, blank_run = 0; rest.length && rows->status == DTM_OK;) {
        row.line = line_ends + 1;
        const dtm_slice record = take_record(&rest, &line_ends), line = dtm_trim(record);
        if (is_decoration(line) || is_comment(line))
            continue;
        const char separator = read_line(rows, columns.separator ? record : line, &columns, &read);
        if (!separator)
            continue;
        complete += dtm_is_complete(rows, &read.key, &read.answer);
        /* A document may hold many tables, with prose between them. */
        blank_run = read.key.is_known || read.answer.is_known ? 0 : blank_run + 1;
        started =
            (started && (rows->has_systems || blank_run < 2)) || starts_table(&read, separator);
        if (started) {
            if (!only_counts && (rows->has_systems || !blank_run || !read.is_stray))
                add_line(rows, &read, line, row);
        } else if ((columns = read_header(rows, record)).separator) {
            started = true;
        } else if (!read.is_stray && rows->has_systems) {
            heading = read, heading_row = row;
        } else if (!rows->has_systems) {
            row.group = row.line;
        }
    }
    /* With nothing below it, it may have been meant as a row. */
    if (!started && heading_row.line && !only_counts)
        add_line(rows, &heading, heading.key.text, heading_row);
    return complete;
}
