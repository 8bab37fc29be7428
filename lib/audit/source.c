/* Where entries start and end in source code, and what separates their keys and values. */
#include "source.h"

#include <stdlib.h>

static void give_up(scanner *s, dtm_status status, uint32_t line, const char *why)
{
    if (s->rows->status != DTM_OK)
        return;
    s->rows->status = status;
    s->rows->fault_line = line;
    s->rows->fault = why;
}

static void append(scanner *s, const dtm_token *token)
{
    extend(&s->top->entry.term, token->text, token->line, token->line);
}

static void push_key(scanner *s)
{
    entry *e = &s->top->entry;
    if (!e->term.line)
        return;
    if (s->key_count == KEYS_MAX) {
        give_up(s, DTM_OVERFLOW, e->term.line, "more than 2000 keys share one answer");
        return;
    }
    s->keys[s->key_count++] = e->term;
    e->has_key |= dtm_read_key(s, e->term.text).known;
    e->term = (term){.line = 0};
}

static void open_frame(scanner *s, const dtm_token *token)
{
    const entry *e = &s->top->entry;
    const bool is_index = e->separator == ASSIGN && s->key_count > s->top->first_key &&
                          dtm_end_of(s->keys[s->key_count - 1].text)[-1] == ']';
    const bool is_called = e->term.line && s->last.kind == DTM_TOKEN_WORD;
    append(s, token);
    if (e->has_key && (e->separator == ASSIGN ? is_index : e->separator >= LABEL))
        s->skipped_depth = 1;
    else if (s->top == &s->frames[DEPTH_MAX])
        give_up(s, DTM_OVERFLOW, token->line, "brackets are nested more than 64 deep");
    else
        *++s->top = (frame){.opening = *token,
                            .callee = is_called ? s->last : *token,
                            .block = (size_t)(token->text.text - s->rows->page.text) + 1,
                            .first_key = s->key_count};
}

static void close_frame(scanner *s, const dtm_token *token)
{
    dtm_finish_entry(s);
    if (is_outermost(s))
        return;
    const frame *closed = s->top--;
    entry *e = &s->top->entry;
    append(s, token);
    s->last = *token;
    const dtm_slice whole = dtm_between(closed->opening.text.text, dtm_end_of(token->text));
    const bool holds_rows = closed->has_rows || closed->holds_rows;
    if (holds_rows || dtm_offer_closed(s, closed, whole))
        e->holds_rows = true;
    else if (!e->mention.line)
        e->mention = closed->mention;
    s->top->holds_rows |= holds_rows;
}

static void start_label(scanner *s, const dtm_token *token)
{
    entry *e = &s->top->entry;
    const bool falls_through =
        e->separator == LABEL &&
        (!e->term.line ||
         dtm_is_among(e->term.text, " [[fallthrough]]; fallthrough; fallthrough "));
    if (!falls_through)
        dtm_finish_entry(s);
    e->separator = IN_LABEL;
    e->term = (term){.line = 0};
    if (token->text.text[0] == 'd')
        append(s, token);
}

static void take_word(scanner *s, const dtm_token *token)
{
    entry *e = &s->top->entry;
    if (dtm_is_among(token->text, " case default ") && (!e->term.line || e->separator == LABEL) &&
        (token->text.text[0] == 'c' || e->separator == LABEL)) {
        start_label(s, token);
        return;
    }
    append(s, token);
    if (dtm_takes_triples(s->rows->keys) && dtm_is_word(token->text, "switch"))
        e->has_key = false; /* the key goes on, with its lanes */
    e->leaves |= dtm_is_among(token->text, " return break throw raise ");
    if (!e->mention.line && dtm_read_spelling(s->rows->keys, token->text).telling)
        e->mention = (term){token->text, token->line, token->line};
}

static void take_colon(scanner *s, const dtm_token *token)
{
    entry *e = &s->top->entry;
    /* What seemed to be a value on the next line is the next key. */
    if (e->separator >= COLON && e->term.line && s->key_count > s->top->first_key &&
        e->term.line > s->keys[s->key_count - 1].last_line) {
        entry next = {.term = e->term};
        if (e->mention.line >= e->term.line) {
            next.mention = e->mention;
            e->mention.line = 0;
        }
        e->term.line = 0;
        dtm_finish_entry(s);
        *e = next;
    }
    const bool annotates = is_in(s->top, '(') || is_in(s->top, '[');
    if (e->separator == IN_LABEL || (e->separator == NOT_YET && !annotates)) {
        push_key(s);
        e->separator = e->separator == IN_LABEL ? LABEL : COLON;
    } else {
        append(s, token);
    }
}

static void take_assign(scanner *s, const dtm_token *token)
{
    entry *e = &s->top->entry;
    const bool after_annotation = e->separator == COLON && is_outermost(s) && s->key_count &&
                                  e->term.line == s->keys[s->key_count - 1].last_line;
    if (after_annotation) { /* TABLE: dict[str, int] = { */
        s->key_count = 0;
        *e = (entry){.separator = ASSIGN};
    } else if (e->separator == NOT_YET && e->term.line && e->term.text.text[0] != '.') {
        push_key(s);
        e->separator = ASSIGN;
    } else {
        append(s, token);
    }
}

/* Whether a line break before the token ends the entry, as it does in Python and after a block. */
static bool starts_entry(const scanner *s, const dtm_token *token)
{
    const entry *e = &s->top->entry;
    if (token->line == s->last.line || !e->term.line || is_in(s->top, '(') || is_in(s->top, '[') ||
        (token->kind != DTM_TOKEN_WORD && token->kind != DTM_TOKEN_STRING &&
         token->kind != DTM_TOKEN_OPEN && token->kind != DTM_TOKEN_OTHER))
        return false;
    return s->last.kind != DTM_TOKEN_ASSIGN && !dtm_is_word(s->last.text, "return") &&
           (e->separator != LABEL || e->leaves);
}

static void take_token(scanner *s, const dtm_token *token)
{
    entry *e = &s->top->entry;
    if (starts_entry(s, token))
        dtm_finish_entry(s);
    const bool in_keys = e->separator <= IN_LABEL;
    const bool in_code = e->separator == LABEL;
    const bool is_comma = token->kind == DTM_TOKEN_COMMA;
    if (token->kind == DTM_TOKEN_WORD || token->kind == DTM_TOKEN_STRING) {
        take_word(s, token);
    } else if (token->kind == DTM_TOKEN_OPEN) {
        open_frame(s, token);
    } else if (token->kind == DTM_TOKEN_CLOSE) {
        close_frame(s, token);
    } else if (token->kind == DTM_TOKEN_COLON) {
        take_colon(s, token);
    } else if (token->kind == DTM_TOKEN_ASSIGN) {
        take_assign(s, token);
    } else if (token->kind == DTM_TOKEN_ARROW && in_keys) {
        push_key(s);
        e->separator = ARROW;
    } else if ((token->kind == DTM_TOKEN_BAR && in_keys) ||
               (is_comma && e->separator == IN_LABEL)) {
        push_key(s);
    } else if ((is_comma || token->kind == DTM_TOKEN_SEMICOLON) && !in_code) {
        s->top->has_keys |= !is_comma;
        dtm_finish_entry(s);
    } else {
        append(s, token);
        if (token->kind == DTM_TOKEN_SEMICOLON && e->leaves)
            dtm_finish_entry(s);
    }
}

static void scan(scanner *s)
{
    dtm_lexer lexer = dtm_lexer_on(dtm_slice_at(s->rows->page.text, s->rows->page.length));
    dtm_token token;
    for (; (token = dtm_next_token(&lexer)).kind != DTM_TOKEN_END && s->rows->status == DTM_OK;
         s->last = token) {
        if (!s->skipped_depth) {
            take_token(s, &token);
            continue;
        }
        append(s, &token);
        s->skipped_depth += token.kind == DTM_TOKEN_OPEN;
        s->skipped_depth -= token.kind == DTM_TOKEN_CLOSE;
    }
    /* A pasted table may lack its end. */
    for (token = s->last; !is_outermost(s);)
        close_frame(s, &token);
    dtm_finish_entry(s);
    if (lexer.open_comment_line)
        give_up(s, DTM_DAMAGED, lexer.open_comment_line, "this comment is never closed");
}

void dtm_scan_source(dtm_rows *rows)
{
    scanner *s = calloc(1, sizeof *s);
    if (!s) {
        rows->status = DTM_NO_MEMORY;
        rows->fault = "out of memory";
        return;
    }
    s->rows = rows;
    s->top = s->frames;
    scan(s);
    free(s);
}
