/* Blocks and statements, and where a row opens in them. */
#include <stdlib.h>

#include "scanner.h"

static const dtm_slice no_name = {"", 0};

static const dtm_token *previous(const scanner *s) { return token_at(s, s->position - 1); }

/* `table` of table.put, and `put` of .put. */
static dtm_slice receiver_of(dtm_slice callee)
{
    size_t end = callee.length;
    while (end && callee.text[end - 1] != '.')
        end--;
    return end == 1 ? dtm_slice_from(callee, 1)
                    : dtm_slice_at(callee.text, end ? end - 1 : callee.length);
}

/* ---- Statements without a separator: tuples, calls, records and stray text ---- */

/* The value of `"name": value` in a record's own braces; or 0. */
static size_t field_named(const scanner *s, range r, const char *name)
{
    for (size_t at = r.first + 1; at + 2 < r.end; at++)
        if (token_at(s, at + 1)->kind == TOKEN_COLON &&
            token_at(s, at)->depth == token_at(s, r.first)->depth + 1 &&
            dtm_is_word(dtm_inside_quotes(token_at(s, at)->text), name))
            return at + 2;
    return 0;
}

/* Where the key ends: before the second dtype, or else at the outermost comma. 0 if nowhere. */
static size_t find_split(const scanner *s, range r, dtm_slice *callee)
{
    const dtm_token *first = token_at(s, r.first);
    if (first->word.types && is_upper(first->text.text[0]) && !first->word.is_affixed &&
        token_at(s, r.first + 1)->bracket == '(')
        return r.first + 1; /* an enum's constructor */
    size_t comma = 0, words = 0;
    for (size_t at = r.first; at < r.end; at++) {
        const dtm_token *token = token_at(s, at), *next = token_at(s, at + 1);
        if (!words && !comma && token->kind == TOKEN_WORD && token->depth == first->depth &&
            !s->block->is_container)
            *callee = receiver_of(token->text);
        if (token->kind == TOKEN_COMMA && (!comma || token->depth < token_at(s, comma)->depth))
            comma = at;
        const bool is_used =
            next->kind == TOKEN_WORD || (next->kind == TOKEN_OPEN && !token->word.has_width);
        if (token->word.types && !is_used && words++ && (!comma || !s->rows->has_systems))
            return at;
    }
    return comma;
}

static void read_fields(scanner *s, range r)
{
    const size_t from = token_at(s, r.first)->bracket == '{' ? field_named(s, r, "from") : 0;
    const size_t to = from ? field_named(s, r, "to") : 0;
    if (to && s->rows->complete == s->block->statement.before.complete) {
        const size_t verdict = field_named(s, r, "verdict");
        take_back(s, s->block->statement.before);
        open_row *open = dtm_open_row(s, FORM_ENTRY, (range){from, from + 1}, to, no_name);
        if (open) {
            open->answer.end = to + 1;
            open->row.mark = verdict ? dtm_mark_named(token_at(s, verdict)->text) : 0;
        }
        return;
    }
    /* A decorator is no row, nor is a function with its body. */
    for (size_t at = r.first; at < r.end; at++)
        if (token_at(s, at)->text.length == 1 &&
            strchr(at == r.first ? "@" : ";", token_at(s, at)->text.text[0]))
            return;
    dtm_slice callee = no_name;
    const size_t split = previous(s)->kind == TOKEN_CLOSE ? find_split(s, r, &callee) : 0;
    const range key = {r.first, split ? split : r.end};
    if (split || r.end > r.first + 1)
        dtm_open_row(s, split ? FORM_FIELDS : FORM_STRAY, key, key.end, callee);
}

/* ---- Where statements and blocks begin and end ---- */

static void begin_statement(scanner *s, size_t first, bool is_body)
{
    s->block->statement = (statement){
        .first = first, .before = {s->rows->count, s->rows->complete}, .is_body = is_body};
}

static void end_statement(scanner *s, size_t next)
{
    statement *current = &s->block->statement;
    const range r = {current->first, s->position};
    const dtm_token *token = token_at(s, r.end);
    if (r.first == r.end && current->is_body && token->kind == TOKEN_STOP && !token->text.length) {
        current->first = next; /* the body is on the next line */
        return;
    }
    const open_row *open = dtm_last_open(s);
    if (r.first < r.end && is_at_hand(s, r) && current->state == IN_HEAD &&
        !current->is_assignment && current->keyword == TOKEN_WORD &&
        !(open && open->row.form == FORM_LABEL))
        read_fields(s, r);
    /* A return that no `if` guards ends its label's code. */
    dtm_close_rows(s, current->keyword == TOKEN_RETURN && open && open->row.form == FORM_LABEL);
    begin_statement(s, next, false);
}

static void open_block(scanner *s, const dtm_token *token)
{
    const block *outer = s->block;
    const statement *head = &outer->statement;
    block inner = {token->bracket, s->position, outer->name,
                   .is_selected = outer->is_selected || head->is_selected};
    /* What a decorator takes is a test's cases, or a function's signature. */
    inner.is_selected &= token->bracket != '(' ||
                         !is_at_hand(s, (range){head->first, s->position}) ||
                         !dtm_is_word(token_at(s, head->first)->text, "@");
    inner.alternates =
        token->bracket == '(' && ends_with(previous(s)->text, dtm_slice_of("Map.of"));
    const bool is_method = token->bracket == '(' && head->keyword == TOKEN_WORD &&
                           receiver_of(head->name).length + 1 < head->name.length;
    if (token->bracket == BRACKET_MACRO) {
        inner.name = token->text;
        inner.is_selected |= dtm_same(token->text, s->rows->name);
    } else if (head->first == s->position &&
               (head->is_body || (outer->is_container && outer->bracket == '('))) {
        inner.scope = outer->scope;
        inner.is_container = outer->is_container;
    } else if (head->name.length && (head->is_assignment || is_method)) {
        inner.scope = outer->scope;
        inner.name = head->is_assignment ? head->name : receiver_of(head->name);
        inner.is_container = true;
    } else if (head->name.length && token->bracket != '(' &&
               (head->state == IN_HEAD || !outer->name.length ||
                previous(s)->kind == TOKEN_SWITCH || previous(s)->bracket == '(')) {
        inner.name = head->name;
    }
    *++s->block = inner;
    begin_statement(s, s->position + 1, false);
}

/* Whether the token starts a statement although nothing has ended the last. */
static bool starts_statement(const scanner *s, const dtm_token *token)
{
    const statement *current = &s->block->statement;
    const dtm_token *last = previous(s);
    if (current->first == s->position || token->kind == TOKEN_CASE ||
        token->bracket == BRACKET_MACRO)
        return current->first != s->position;
    if (last->kind != TOKEN_CLOSE || last->bracket == '[' || last->bracket == '<' ||
        current->state == IN_LABEL)
        return false;
    if (last->bracket != '(')
        return (token->kind <= TOKEN_NUMBER && token->text.text[0] != '.') ||
               (token->kind >= TOKEN_CASE && token->kind != TOKEN_AS && token->kind != TOKEN_FOR);
    /* X(A, B) X(C, D), and .put(A, B).put(C, D) */
    return current->state == IN_HEAD && token->kind == TOKEN_WORD &&
           current->keyword != TOKEN_SWITCH && end_of(token->text) < end_of(s->rows->text) &&
           *end_of(token->text) == '(';
}

static bool ends_condition(const scanner *s, const dtm_token *token)
{
    const dtm_token_kind kind = token->kind;
    if (kind == TOKEN_COLON || kind == TOKEN_RETURN || kind == TOKEN_FAIL ||
        token->bracket == '{' || token->bracket == BRACKET_INDENT)
        return true;
    return previous(s)->kind == TOKEN_CLOSE && previous(s)->bracket == '(' &&
           (kind == TOKEN_STOP || kind == TOKEN_STAR || kind >= TOKEN_CASE ||
            (kind == TOKEN_WORD && token->text.text[0] != '.'));
}

/* ---- Separators ---- */

/* The tokens inside the brackets that end at `end`. */
static range last_brackets(const scanner *s, size_t end)
{
    range r = {end - 1, end - 1};
    while (is_at_hand(s, r) && token_at(s, r.first - 1)->depth > token_at(s, end - 1)->depth)
        r.first--;
    return r;
}

/* `table[A] =`, `f(::Type{A}) =`, `traits<A> =` or `A =`. */
static open_row *take_assignment(scanner *s, statement *current)
{
    const bool has_brackets = previous(s)->kind == TOKEN_CLOSE;
    const size_t end = s->position - (!has_brackets && (s->rows->syntax & LIKE_GO) &&
                                      current->first + 2 == s->position);
    const dtm_token *last = token_at(s, end - 1);
    const range keys = has_brackets ? last_brackets(s, end) : (range){end - 1, end};
    const bool is_index = has_brackets && last->bracket == '[' && keys.first < keys.end;
    if (is_index || (has_lead(s, keys) && !last->word.is_affixed && last->text.text[0] != '.'))
        return dtm_open_row(s,
                            is_index       ? FORM_ENTRY
                            : has_brackets ? FORM_BODY
                                           : FORM_ASSIGN,
                            keys, s->position + 1, has_brackets ? current->name : no_name);
    current->first = s->position + 1;
    current->is_body = false;
    return NULL;
}

/* `struct Traits<A> {`, `Traits<A>::get() {`, `Traits<A> : B`, `get<A>() {` or `impl Trait for A
 * {`. */
static open_row *take_body(scanner *s, range head)
{
    for (size_t at = head.first + 1; has_lead(s, head) && at < head.end; at++) {
        const dtm_token *token = token_at(s, at), *next = token_at(s, at + 1);
        const bool is_argument = token->kind == TOKEN_CLOSE && token->bracket == '<' &&
                                 (next->kind == TOKEN_OPEN || next->text.text[0] == ':');
        const range keys = is_argument ? last_brackets(s, at + 1) : (range){at + 1, head.end};
        if ((is_argument || token->kind == TOKEN_FOR) && s->block == &s->blocks[token->depth] &&
            has_lead(s, keys))
            return dtm_open_row(s, FORM_BODY, keys, s->position, token_at(s, keys.first - 2)->text);
    }
    /* An overload, with one parameter: `type_of(float) {`. */
    const range parameter = previous(s)->bracket == '(' ? last_brackets(s, head.end) : head;
    if (previous(s)->bracket == '(' && parameter.end - parameter.first <= 4 &&
        has_lead(s, parameter))
        return dtm_open_row(s, s->rows->syntax & INDENTED_BLOCKS ? FORM_BODY : FORM_ASSIGN,
                            parameter, s->position, s->block->statement.name);
    return NULL;
}

/* Opens a row if the token ends its keys. */
static open_row *take_separator(scanner *s, const dtm_token *token, statement *current)
{
    const range head = {current->first, s->position};
    if ((token->kind == TOKEN_QUESTION || token->kind == TOKEN_RETURN) && has_lead(s, head)) {
        current->keyword = TOKEN_QUESTION; /* `x == A ? B :`, `x == A && return B` */
        return dtm_open_row(s, FORM_IF, head, s->position + 1, no_name);
    }
    if (current->keyword == TOKEN_DEFINE && token->bracket == BRACKET_INDENT &&
        (s->rows->syntax & INDENTED_BLOCKS))
        return take_body(s, head); /* one of Julia's methods */
    if (current->keyword != TOKEN_WORD || head.first == head.end)
        return NULL;
    if (token->kind == TOKEN_COLON && previous(s)->bracket == '<' && s->block->bracket != '(')
        return take_body(s, head);
    const bool in_list = s->block->bracket == '(' || s->block->bracket == '[';
    const bool is_arrow = token->kind == TOKEN_ARROW &&
                          (token->text.text[0] == '=' || (s->rows->syntax & PLAIN_TEXT));
    if (is_arrow || token->kind == TOKEN_COMMA || (token->kind == TOKEN_COLON && !in_list))
        return dtm_open_row(s, FORM_ENTRY, head, s->position + 1, no_name);
    if (token->kind == TOKEN_ASSIGN)
        return dtm_starts_with(previous(s)->text, dtm_slice_of("::")) ? take_body(s, head)
                                                                      : take_assignment(s, current);
    return token->bracket == '{' && !current->is_assignment ? take_body(s, head) : NULL;
}

static void note_name(const scanner *s, const dtm_token *token, statement *current)
{
    if (token->kind <= TOKEN_STRING && current->state == IN_HEAD && !current->is_assignment &&
        (current->keyword == TOKEN_WORD || current->keyword == TOKEN_DEFINE)) {
        dtm_slice word = dtm_inside_quotes(token->text);
        current->name = current->is_named ? current->name : word;
        /* self.TYPES.update and ns::to_onnx are selected by any of their parts. */
        for (const dtm_slice name = s->rows->name; name.length && word.length;) {
            current->is_selected |= dtm_same(word, name);
            current->is_selected |= dtm_same(dtm_next_field(&word, ".:!"), name);
        }
    }
    current->is_named |=
        current->name.length &&
        (token->bracket == '(' || token->kind == TOKEN_COLON || token->kind == TOKEN_FOR);
    current->is_assignment |=
        token->kind == TOKEN_ASSIGN || (token->kind == TOKEN_COLON && s->block->bracket == '{');
}

/* A label ends the code of the one before it, unless that has none. */
static void end_label(scanner *s)
{
    const open_row *open = dtm_last_open(s);
    bool has_code = !open || open->row.form != FORM_LABEL || !is_at_hand(s, open->answer);
    for (size_t at = has_code ? s->position : open->answer.first; at < s->position; at++) {
        const dtm_token *token = token_at(s, at);
        has_code |=
            (token->kind < TOKEN_OPEN || token->kind > TOKEN_STOP || token->bracket == '{') &&
            !dtm_is_word(token->text, "fallthrough");
    }
    if (has_code)
        dtm_close_rows(s, true);
    begin_statement(s, s->position, false);
}

static void take_token(scanner *s, const dtm_token *token)
{
    statement *current = &s->block->statement;
    const dtm_token_kind kind = token->kind;
    if (current->state == IN_CONDITION && ends_condition(s, token)) {
        const size_t body = s->position + (kind == TOKEN_COLON);
        if (current->keyword == TOKEN_IF)
            dtm_open_row(s, FORM_IF, (range){current->first, s->position}, body, no_name);
        begin_statement(s, body, true);
    } else if (starts_statement(s, token)) {
        end_statement(s, s->position);
    }
    const bool is_first = current->first == s->position;
    const bool has_list = current->state == IN_LABEL || current->state == IN_CONDITION ||
                          (current->state == IN_HEAD && s->block->alternates);
    if (current->state == IN_LABEL && (kind == TOKEN_COLON || kind == TOKEN_ARROW)) {
        dtm_open_row(s, FORM_LABEL, (range){current->first + 1, s->position}, s->position + 1,
                     no_name);
        begin_statement(s, s->position + 1, true);
    } else if (kind == TOKEN_STOP || (kind == TOKEN_COMMA && !has_list) ||
               (kind == TOKEN_COLON && current->keyword == TOKEN_QUESTION)) {
        end_statement(s, s->position + 1);
    } else if (is_first && (kind == TOKEN_ELSE || kind == TOKEN_COLON)) {
        begin_statement(s, s->position + 1, true);
    } else if (is_first && kind >= TOKEN_CASE && kind <= TOKEN_FAIL) {
        if (kind == TOKEN_CASE)
            end_label(s);
        current->keyword = kind;
        current->state = kind == TOKEN_CASE                        ? IN_LABEL
                         : kind == TOKEN_IF || kind == TOKEN_GUARD ? IN_CONDITION
                                                                   : IN_HEAD;
        current->first += current->state == IN_CONDITION;
    } else if (current->first <= s->position) {
        if (current->state == IN_HEAD && take_separator(s, token, current))
            current->state = IN_ANSWER;
        note_name(s, token, current);
    }
    if (kind == TOKEN_OPEN)
        open_block(s, token);
}

void dtm_scan_source(dtm_rows *rows)
{
    scanner *s = malloc(sizeof *s);
    if (!s) {
        dtm_give_up(rows, DTM_NO_MEMORY, 0, "out of memory");
        return;
    }
    memset(s, 0, offsetof(scanner, blocks));
    s->rows = rows;
    *(s->block = s->blocks) = (block){.name = no_name, .is_selected = !rows->name.length};
    begin_statement(s, s->position = WINDOW, false);
    dtm_lexer lexer;
    dtm_start_lexer(&lexer, rows->auditor, rows->syntax, rows->text);
    for (uint32_t leads = 0; rows->status == DTM_OK && lexer.last.kind != TOKEN_END;
         s->position++) {
        dtm_token *token = &s->window[s->position % WINDOW];
        dtm_next_token(&lexer, token);
        s->leads_before[s->position % WINDOW] = leads;
        rows->mentions += token->word.types != 0;
        leads +=
            token->word.types ||
            (rows->has_systems && (token->kind == TOKEN_STRING || token->kind == TOKEN_NUMBER));
        if (token->kind != TOKEN_CLOSE && token->kind != TOKEN_END) {
            take_token(s, token);
            continue;
        }
        end_statement(s, s->position);
        dtm_close_rows(s, true);
        s->block -= token->kind == TOKEN_CLOSE;
    }
    rows->open_comment_line = lexer.open_comment_line;
    free(s);
}
