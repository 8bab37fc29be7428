#include "page.h"

#include <stdlib.h>
#include <string.h>

#include "../table/tsv.h"

dtm_writer dtm_page_fault(const dtm_page *page, uint32_t line, dtm_status status, dtm_error *error)
{
    return dtm_begin_file_error(error, status, page->path, line);
}

static dtm_status refuse(const dtm_page *page, dtm_status status, const char *cause,
                         dtm_error *error)
{
    dtm_writer writer = dtm_page_fault(page, 0, status, error);
    dtm_write(&writer, "%s", cause);
    return status;
}

dtm_mark dtm_mark_named(dtm_slice word)
{
    static const char *const own[] = {"ignore", "off", "on"};
    for (unsigned mark = 1; mark <= DTM_MARK_ON; mark++)
        if (dtm_is_word(word, mark < DTM_MARK_IGNORE ? dtm_verdict_name(mark)
                                                     : own[mark - DTM_MARK_IGNORE]))
            return (dtm_mark)mark;
    return 0;
}

static void blank(const dtm_page *page, dtm_slice part)
{
    char *text = page->text + (part.text - page->text);
    for (size_t i = 0; i < part.length; i++)
        text[i] = part.text[i] == '\n' ? '\n' : ' ';
}

/* Makes byte-order marks and no-break spaces blank, and returns the number of lines. */
static size_t unify_spaces(dtm_page *page)
{
    size_t lines = 1;
    for (char *at = page->text; *at; at++) {
        if (*at == '\r')
            *at = at[1] == '\n' ? ' ' : '\n';
        else if (*at == '\xef' && !strncmp(at, "\xef\xbb\xbf", 3))
            memset(at, ' ', 3);
        else if (*at == '\xc2' && at[1] == '\xa0')
            memset(at, ' ', 2);
        lines += *at == '\n';
    }
    return lines;
}

static dtm_mark find_mark(dtm_slice line)
{
    const dtm_slice lead = dtm_slice_of("dtypemap:");
    for (size_t at = 0; at + lead.length < line.length; at++) {
        if (line.text[at + lead.length - 1] != ':' ||
            !dtm_same_folded(dtm_slice_at(line.text + at, lead.length), lead))
            continue;
        dtm_slice rest = dtm_slice_from(line, at + lead.length);
        return dtm_mark_named(dtm_next_word(&rest, " \t,;.:|*\"("));
    }
    return 0;
}

static void read_marks(dtm_page *page)
{
    bool is_off = false;
    dtm_slice rest = dtm_slice_at(page->text, page->length);
    for (uint32_t number = 1; rest.length; number++) {
        const dtm_slice line = dtm_next_field(&rest, "\n");
        const dtm_mark mark = find_mark(line);
        if (is_off || mark >= DTM_MARK_OFF)
            blank(page, line);
        if (mark >= DTM_MARK_OFF)
            is_off = mark == DTM_MARK_OFF;
        else if (mark) /* a comment on a line of its own marks the next */
            page->marks[number + (line.text[0] == '#' || line.text[0] == '/')] = mark;
    }
}

/* Whether a word such as self.TYPES.update or ns::to_onnx has `name` as a part. */
static bool has_part(dtm_slice word, dtm_slice name)
{
    if (dtm_same(word, name))
        return true;
    while (word.length)
        if (dtm_same(dtm_next_field(&word, ".:"), name))
            return true;
    return false;
}

/* Reads on from a name to the bracket that opens its table or body; NULL if it is only used. */
static const char *find_opening(dtm_lexer *lexer)
{
    dtm_token last = {DTM_TOKEN_WORD, lexer->line, {NULL, 0}};
    for (size_t depth = 0;;) {
        const dtm_lexer before = *lexer;
        const dtm_token token = dtm_next_token(lexer);
        const bool is_value = last.kind == DTM_TOKEN_ASSIGN && !depth;
        if (token.kind == DTM_TOKEN_OPEN && (token.text.text[0] == '{' || is_value))
            return token.text.text;
        const bool goes_on = token.line == last.line || is_value;
        if (token.kind == DTM_TOKEN_END ||
            (!depth &&
             (!goes_on || token.kind == DTM_TOKEN_SEMICOLON || token.kind == DTM_TOKEN_CLOSE))) {
            *lexer = before;
            return NULL;
        }
        depth = depth + (token.kind == DTM_TOKEN_OPEN) - (token.kind == DTM_TOKEN_CLOSE);
        last = token;
    }
}

static void skip_to_closing(dtm_lexer *lexer)
{
    dtm_token_kind kind;
    for (size_t depth = 1; depth && (kind = dtm_next_token(lexer).kind) != DTM_TOKEN_END;)
        depth = depth + (kind == DTM_TOKEN_OPEN) - (kind == DTM_TOKEN_CLOSE);
}

static bool keep_only(dtm_page *page, dtm_slice name)
{
    dtm_lexer lexer = dtm_lexer_on(dtm_slice_at(page->text, page->length));
    const char *kept = page->text;
    uint32_t using_line = 0; /* in `match f(x) {`, the braces are not those of f */
    for (dtm_token token; (token = dtm_next_token(&lexer)).kind != DTM_TOKEN_END;) {
        if (token.kind == DTM_TOKEN_STRING && token.text.length > 2) /* a key in JSON */
            token.text = dtm_slice_at(token.text.text + 1, token.text.length - 2);
        else if (dtm_is_among(token.text, " if while for match switch "))
            using_line = token.line;
        const char *opening =
            token.line != using_line && has_part(token.text, name) ? find_opening(&lexer) : NULL;
        if (opening) {
            skip_to_closing(&lexer);
            blank(page, dtm_between(kept, opening));
            kept = lexer.at;
        }
    }
    blank(page, dtm_between(kept, lexer.end));
    return kept != page->text;
}

dtm_status dtm_page_open(dtm_page *page, const dtm_audit_table *table, dtm_error *error)
{
    const dtm_slice text = dtm_slice_at(table->text, table->length);
    const dtm_slice name = dtm_slice_at(table->name, table->name_length);
    *page = (dtm_page){.path = table->path ? table->path : "table", .length = text.length};
    if (text.length > DTM_AUDIT_BYTES_MAX)
        return refuse(page, DTM_OVERFLOW, "an audited table has at most 16 MiB", error);
    if (memchr(text.text, '\0', text.length))
        return refuse(page, DTM_DAMAGED, "this is binary or UTF-16; save it as UTF-8 text", error);
    if ((page->text = calloc(text.length + 1, 1))) {
        memcpy(page->text, text.text, text.length);
        page->marks = calloc(unify_spaces(page) + 2, sizeof(dtm_mark));
    }
    if (!page->text || !page->marks)
        return refuse(page, DTM_NO_MEMORY, "out of memory", error);
    read_marks(page);
    if (!name.length || keep_only(page, name))
        return DTM_OK;
    dtm_writer writer = dtm_page_fault(page, 0, DTM_DAMAGED, error);
    dtm_write(&writer, "no table in brackets follows the name %s", dtm_quote(name).text);
    return DTM_DAMAGED;
}

void dtm_page_close(dtm_page *page)
{
    free(page->text);
    free(page->marks);
}
