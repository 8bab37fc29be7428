/* From a text to its rows: its language, the marks in its comments, and the scanner for it. */
#include "rows.h"

#include <stdlib.h>

enum { LIKE_C = SLASH_COMMENTS | CHARACTERS };

static const struct language {
    const char *extensions, *system;
    unsigned syntax;
} languages[] = {{" py pyi pyx ", "", HASH_COMMENTS | COLON_BLOCKS},
                 {" c h cc hh cpp hpp cxx hxx cu cuh hip inc inl m mm metal ", "c", LIKE_C},
                 {" rs ", "rust", LIKE_C},
                 {" go ", "go", LIKE_C | BACKTICKS | LIKE_GO},
                 {" java ", "java", LIKE_C},
                 {" cs ", "dotnet", LIKE_C},
                 {" ts tsx mts js jsx mjs cjs ", "", SLASH_COMMENTS | BACKTICKS},
                 {" jl ", "julia", HASH_COMMENTS | INDENTED_BLOCKS | CHARACTERS},
                 {NULL, "", SLASH_COMMENTS | HASH_COMMENTS | COLON_BLOCKS | PLAIN_TEXT}};

bool dtm_is_language(const dtm_system *system)
{
    const struct language *language = languages;
    while (language->extensions && strcmp(language->system, system->info.name) != 0)
        language++;
    return language->extensions != NULL;
}

void dtm_give_up(dtm_rows *rows, dtm_status status, uint32_t line, const char *why)
{
    rows->status = status;
    rows->fault_line = line;
    rows->fault = why;
}

static void *checked(dtm_rows *rows, void *memory)
{
    if (!memory)
        dtm_give_up(rows, DTM_NO_MEMORY, 0, "out of memory");
    return memory;
}

dtm_mark dtm_mark_named(dtm_slice word)
{
    static const char *const own[] = {"ignore", "cast", "off", "on"};
    for (unsigned mark = 1; mark <= MARK_ON; mark++)
        if (dtm_is_word(dtm_inside_quotes(word),
                        mark < MARK_IGNORE ? dtm_verdict_name(mark) : own[mark - MARK_IGNORE]))
            return (dtm_mark)mark;
    return 0;
}

/* Changes a part of the caller's `text`, in the copy. */
static void overwrite(dtm_rows *rows, dtm_slice text, dtm_slice part, char filling)
{
    if (!rows->copy && checked(rows, rows->copy = malloc(text.length)))
        rows->text.text = memcpy(rows->copy, text.text, text.length);
    if (rows->copy)
        memset(rows->copy + (part.text - text.text), filling, part.length);
}

/* Ends lines at a lone CR, and blanks byte-order marks and no-break spaces. */
static void unify_spaces(dtm_rows *rows, dtm_slice text)
{
    static const char *const odd[] = {"\r", "\xef\xbb\xbf", "\xc2\xa0"};
    for (size_t i = 0; i < DTM_COUNT(odd); i++) {
        for (const char *at = text.text; (at = memchr(at, odd[i][0], (size_t)(end_of(text) - at)));
             at++) {
            const dtm_slice rest = between(at, end_of(text));
            if (dtm_starts_with(rest, dtm_slice_of(odd[i])) &&
                !dtm_starts_with(rest, dtm_slice_of("\r\n")))
                overwrite(rows, text, dtm_slice_at(at, strlen(odd[i])), i ? ' ' : '\n');
        }
    }
}

static dtm_mark find_mark(dtm_slice line)
{
    const dtm_slice lead = dtm_slice_of("dtypemap");
    for (const char *at = line.text; (at = memchr(at, ':', (size_t)(end_of(line) - at))); at++) {
        dtm_slice rest = between(at + 1, end_of(line));
        if ((size_t)(at - line.text) >= lead.length &&
            dtm_same_folded(between(at - lead.length, at), lead))
            return dtm_mark_named(dtm_next_word(&rest, " \t,;.:|*\"("));
    }
    return 0;
}

static void read_marks(dtm_rows *rows, dtm_slice text)
{
    bool is_off = false;
    const char *end = text.text;
    for (size_t number = 1; end < end_of(text) && rows->status == DTM_OK; number++) {
        const char *start = end + (number > 1);
        end = memchr(start, '\n', (size_t)(end_of(text) - start));
        const dtm_slice line = between(start, end = end ? end : end_of(text));
        const dtm_mark mark = find_mark(line);
        if (is_off || mark >= MARK_OFF)
            overwrite(rows, text, line, ' ');
        if (mark >= MARK_OFF)
            is_off = mark == MARK_OFF;
        /* A comment on a line of its own marks the next. */
        else if (mark && (rows->marks || checked(rows, rows->marks = calloc(text.length + 3, 1))))
            rows->marks[number + (strchr("#/", dtm_trim(line).text[0]) != NULL)] = mark;
    }
}

void dtm_offer_row(dtm_rows *rows, dtm_found_row row, uint32_t last_line)
{
    if (rows->marks && (rows->marks[row.line] || rows->marks[last_line]))
        row.mark = rows->marks[rows->marks[row.line] ? row.line : last_line];
    if (rows->count == rows->capacity) {
        dtm_found_row *list =
            checked(rows, realloc(rows->list, (2 * rows->count + 64) * sizeof row));
        rows->capacity = list ? 2 * rows->count + 64 : rows->capacity;
        rows->list = list ? list : rows->list;
    }
    if (rows->count == ROWS_MAX)
        dtm_give_up(rows, DTM_OVERFLOW, row.line, "an audited file has at most a million rows");
    if (rows->status == DTM_OK)
        rows->list[rows->count++] = row;
}

static dtm_term append(dtm_rows *rows, const char *text, size_t length)
{
    const dtm_slice side = dtm_slice_at(text, length <= UINT8_MAX ? length : UINT8_MAX);
    const char *start = memcpy(rows->copy + rows->text.length, side.text, side.length);
    rows->text.length += side.length;
    return dtm_term_of(rows, between(start, start + side.length),
                       text ? TERM_SPELLING : TERM_DECLINES);
}

static void add_pairs(dtm_rows *rows, const dtm_audit_pair *pairs, size_t count)
{
    count = count > ROWS_MAX ? ROWS_MAX + 1 : count;
    rows->text.text = checked(rows, rows->copy = malloc(count * 2 * UINT8_MAX + 1));
    for (uint32_t i = 0; i < count && rows->status == DTM_OK; i++) {
        dtm_found_row row = {.key = append(rows, pairs[i].key, pairs[i].key_length), .line = i + 1};
        row.answer = append(rows, pairs[i].answer, pairs[i].answer_length);
        row.mark = pairs[i].mark ? dtm_mark_named(dtm_slice_of(pairs[i].mark)) : 0;
        if (pairs[i].mark && (!row.mark || row.mark >= MARK_OFF))
            dtm_give_up(rows, DTM_INVALID, row.line,
                        "a mark is storage, repack, widen, cast or ignore");
        dtm_offer_row(rows, row, row.line);
    }
}

static void scan(dtm_rows *rows, dtm_slice text)
{
    rows->text = text;
    unify_spaces(rows, text);
    read_marks(rows, rows->text);
    dtm_scan_source(rows);
    const bool is_plain = rows->syntax & PLAIN_TEXT;
    const bool may_be_columns =
        rows->has_systems ? is_plain || !rows->complete : is_plain && rows->mentions;
    if (!may_be_columns || rows->name.length || rows->status == DTM_NO_MEMORY)
        return;
    const bool has_nothing = is_plain && rows->has_systems && !rows->complete &&
                             rows->status == DTM_OK &&
                             (!rows->count || rows->list->form >= FORM_FIELDS);
    if (has_nothing || dtm_scan_columns(rows, true) > rows->complete) {
        rows->count = rows->open_comment_line = rows->status = 0;
        dtm_scan_columns(rows, false);
    }
}

/* Through a table of indexes, since uthash's 56 bytes for each group would outweigh the rows. */
static void link_groups(dtm_rows *rows)
{
    const size_t size = rows->count + rows->count / 4 + 1;
    uint32_t *latest = checked(rows, calloc(size, sizeof *latest)); /* each an index plus 1 */
    for (uint32_t i = 0; latest && i < rows->count; i++) {
        size_t slot = rows->list[i].group % size;
        while (latest[slot] && rows->list[latest[slot] - 1].group != rows->list[i].group)
            slot = (slot + 1) % size;
        if ((rows->list[i].follows = latest[slot] > 0))
            rows->list[latest[slot] - 1].next = i;
        latest[slot] = i + 1;
    }
    free(latest);
}

void dtm_read_rows(dtm_rows *rows, const dtm_audit_table *table)
{
    const dtm_slice text = dtm_slice_at(table->text, table->length);
    const char *dot = table->path ? strrchr(table->path, '.') : NULL;
    const struct language *language = languages;
    while (language->extensions &&
           !(dot && dtm_is_among(dtm_slice_of(dot + 1), language->extensions)))
        language++;
    rows->syntax = language->syntax;
    rows->own_types = (dtm_view){dtm_system_find(language->system, strlen(language->system)),
                                 .platform = rows->auditor->views->platform};
    rows->name = dtm_slice_at(table->name, table->name_length);
    if (table->pairs)
        add_pairs(rows, table->pairs, table->pair_count);
    else if (text.length > DTM_AUDIT_BYTES_MAX)
        dtm_give_up(rows, DTM_OVERFLOW, 0, "an audited file has at most 16 MiB");
    else if (memchr(text.text, '\0', text.length))
        dtm_give_up(rows, DTM_DAMAGED, 0, "this is binary or UTF-16; save it as UTF-8 text");
    else
        scan(rows, text);
    if (rows->status == DTM_OK)
        link_groups(rows);
}
