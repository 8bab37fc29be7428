/* Which keys and answers of source code make rows, and which rows belong together. */
#include "scanner.h"

/* Fewer rows than this inside an answer are part of the answer, and no table. */
enum { NESTED_TABLE_MIN = 4 };

open_row *dtm_last_open(scanner *s)
{
    open_row *last = s->open_count ? &s->open[s->open_count - 1] : NULL;
    return last && last->block == s->block ? last : NULL;
}

static bool follows_its_group(const scanner *s, const open_row *open)
{
    return open->before.rows && s->rows->list[open->before.rows - 1].group == open->row.group;
}

/* Under `case kDLFloat:`, a number is the code's bits, and under that its lanes. */
static void join_with_code(const scanner *s, open_row *open, choice *key)
{
    uint64_t number;
    if (!dtm_read_digits(text_of(s->rows, key->term), &number) || number > UINT8_MAX)
        return;
    for (size_t i = s->open_count, end = open->first_key; i-- && i + 3 >= s->open_count;
         end = s->open[i].first_key) {
        const dtm_term *code = end > s->open[i].first_key ? &s->keys[end - 1].term : NULL;
        if (code && dtm_look_up(s->rows->auditor, text_of(s->rows, *code)).is_code) {
            key->term = *code;
            key->all_types = s->keys[end - 1].all_types;
            *(code->bits ? &key->term.lanes : &key->term.bits) = (uint8_t)number;
            open->row.group = s->open[i].row.group;
            return;
        }
    }
}

static void add_key(scanner *s, open_row *open, range r)
{
    choice key = dtm_choose_term(s, &s->rows->keys, r, NULL);
    join_with_code(s, open, &key);
    if (s->key_count < KEYS_MAX && r.first < r.end)
        s->keys[s->key_count++] = key;
    else if (key.all_types)
        dtm_give_up(s->rows, DTM_OVERFLOW, key.line, "more than 2000 keys share one answer");
}

/* Adds each of `A | B`, `case A, B`, `x == A || x == B` and `x in (A, B)`, up to any `if`. */
static void add_keys(scanner *s, open_row *open, range r)
{
    const dtm_row_form form = open->row.form;
    range key = {r.first, r.first};
    for (; key.end < r.end && token_at(s, key.end)->kind != TOKEN_IF; key.end++) {
        const dtm_token *token = token_at(s, key.end);
        const bool is_list =
            form == FORM_IF || (form == FORM_LABEL && s->block == &s->blocks[token->depth]);
        if (form < FORM_FIELDS &&
            (token->kind == TOKEN_OR || (token->kind == TOKEN_COMMA && is_list))) {
            if (form != FORM_IF || has_lead(s, key))
                add_key(s, open, key);
            key.first = key.end + 1;
        }
    }
    if (form != FORM_IF || key.first == r.first || has_lead(s, key))
        add_key(s, open, key);
}

/* Conditions on one variable are one table. False if the condition is a negation. */
static bool read_condition(const scanner *s, open_row *open, range r)
{
    dtm_slice subject = {"", 0};
    open->is_guard = true;
    for (size_t at = r.first; at < r.end; at++) {
        const dtm_token *token = token_at(s, at);
        if (token->kind == TOKEN_NOT || token->kind == TOKEN_NOTHING)
            return false;
        open->is_guard &= token->kind != TOKEN_EQUALS;
        if (!subject.length && token->kind == TOKEN_WORD && !token->word.types)
            subject = token->text;
    }
    open->row.group = (uint32_t)dtm_hash(open->row.group, subject);
    return true;
}

open_row *dtm_open_row(scanner *s, dtm_row_form form, range keys, size_t answer, dtm_slice name)
{
    const block *within = s->block;
    if (!is_at_hand(s, keys) || s->open_count == OPEN_ROWS_MAX ||
        !(within->is_selected || within->statement.is_selected))
        return NULL;
    name = name.length ? name : within->name;
    /* `table[A] = B` and `table.put(A, B)` join the entries of `table = {...}`. */
    const bool is_entry =
        form == FORM_FIELDS || form == FORM_STRAY || (form == FORM_ASSIGN && within->is_container);
    const dtm_term named = dtm_term_of(s->rows, name, TERM_SPELLING);
    open_row open = {
        .row = {.group =
                    (uint32_t)dtm_hash(within->scope << 4 | (is_entry ? FORM_ENTRY : form), name),
                .name_start = named.start,
                .name_length = named.length,
                .form = (uint8_t)form},
        .block = within,
        .first_key = s->key_count,
        .answer.first = answer,
        .before = within->statement.before,
        .is_code = !is_entry && (form != FORM_ENTRY || token_at(s, keys.end)->kind == TOKEN_ARROW)};
    /* Most statements have nothing to do with dtypes. */
    if (form >= FORM_FIELDS && !has_lead(s, (range){keys.first, s->position}) &&
        !follows_its_group(s, &open))
        return NULL;
    if (form == FORM_IF && !read_condition(s, &open, keys))
        return NULL;
    if (form == FORM_IF) /* the arguments of a call in a condition are no row */
        take_back(s, open.before);
    add_keys(s, &open, keys);
    /* Labels with nothing between them share an answer. */
    open_row *last = dtm_last_open(s);
    if (form != FORM_LABEL || !last)
        *(last = &s->open[s->open_count++]) = open;
    last->answer.first = answer;
    return last;
}

/* What stands for all the rest: `default`, `_`, or a variable that an arm binds. */
static bool is_catch_all(const open_row *open, const dtm_reading *key, const dtm_reading *answer)
{
    const bool is_variable = key->text.length && is_lower(key->text.text[0]) &&
                             !memchr(key->text.text, ':', key->text.length);
    return dtm_is_among(key->text, " _ default ") ||
           (open->is_code && open->row.form == FORM_ENTRY && is_variable && !key->is_known &&
            !answer->is_known);
}

/* Whether the rows that were found inside this one are the real ones. */
static bool holds_table(const scanner *s, const open_row *open, const dtm_reading *key)
{
    const dtm_rows *rows = s->rows;
    const size_t inside = rows->count - open->before.rows,
                 complete = rows->complete - open->before.complete;
    if (open->row.form == FORM_FIELDS || open->row.form == FORM_STRAY) /* as in insert({A, B}) */
        return complete && (inside > 1 || rows->list[rows->count - 1].form < FORM_FIELDS);
    if (!key->is_known || key->is_number)
        return complete || inside > 1;
    return complete >= NESTED_TABLE_MIN ||
           (complete && (open->is_guard || rows->list[rows->count - 1].group == open->row.group));
}

/* Whether a row is worth keeping, if only to be counted as skipped. */
static bool may_be_row(const scanner *s, const open_row *open, const choice *chosen,
                       const dtm_reading *answer)
{
    const dtm_row_form form = open->row.form;
    const bool has_systems = s->rows->has_systems, follows = follows_its_group(s, open);
    const bool in_braces = s->block->bracket == '{', is_stray = form == FORM_STRAY;
    if (form < FORM_IF) /* outside braces, `a: b` is as often a title */
        return chosen->all_types || answer->word.types || follows ||
               (has_systems && (in_braces || form == FORM_LABEL));
    if (follows && (s->block->is_container ||
                    (in_braces && s->rows->list[open->before.rows - 1].form == FORM_ENTRY)))
        return true;
    return is_stray ? has_systems && chosen->all_types && (follows || in_braces)
                    : chosen->all_types || (follows && has_systems);
}

static void offer(scanner *s, open_row *open, const choice *chosen, choice answer)
{
    dtm_rows *rows = s->rows;
    const dtm_reading key = dtm_read(rows, &rows->keys, chosen->term);
    /* A code alone takes the bits of its key. */
    if (takes_triples(&rows->answers) && !answer.term.bits &&
        dtm_look_up(rows->auditor, text_of(rows, answer.term)).is_code)
        answer.term.bits = memchr(rows->text.text + answer.term.start, ',', answer.term.length)
                               ? 0
                               : key.dtype.bits;
    const dtm_reading read = dtm_read(rows, &rows->answers, answer.term);
    const bool is_complete = dtm_is_complete(rows, &key, &read);
    if (is_catch_all(open, &key, &read) || holds_table(s, open, &key) ||
        !(is_complete || may_be_row(s, open, chosen, &read)))
        return;
    /* Code that names several types is not blamed for the first of them. */
    if (!rows->has_systems && !(key.word.types & read.word.types) &&
        (open->is_code || answer.is_conditional) &&
        (answer.has_rival || (answer.all_types & key.word.types)))
        answer.term.kind = TERM_UNREAD;
    dtm_found_row row = open->row;
    row.key = chosen->term;
    row.answer = answer.term;
    row.line = chosen->line;
    take_back(s, open->before);
    rows->complete += is_complete;
    const bool is_answer_marked = rows->marks && rows->marks[answer.line];
    dtm_offer_row(rows, row, is_answer_marked ? answer.line : token_at(s, s->position - 1)->line);
    open->before = (checkpoint){rows->count, rows->complete};
}

void dtm_close_rows(scanner *s, bool with_label)
{
    for (open_row *open; (open = dtm_last_open(s)) && (with_label || open->row.form != FORM_LABEL);
         s->open_count--) {
        const range r = {open->answer.first, open->answer.end ? open->answer.end : s->position};
        const choice *keys = &s->keys[open->first_key], *end = &s->keys[s->key_count];
        bool is_wanted = has_lead(s, r) || s->rows->has_systems || follows_its_group(s, open);
        for (const choice *key = keys; key < end; key++)
            is_wanted |= key->all_types != 0;
        if (is_wanted && keys < end) {
            const choice answer = dtm_choose_term(s, &s->rows->answers, r, &keys->term);
            for (const choice *key = keys; key < end; key++)
                offer(s, open, key, answer);
        }
        s->key_count = open->first_key;
    }
}
