/* Which keys and answers of source code make rows, and which rows belong together. */
#include "scanner.h"

/* Fewer rows than this inside an answer are part of the answer, and no table. */
enum { NESTED_TABLE_MIN = 4 };

/* As in `*out = static_cast<int>(FLOAT)`. */
enum { BARE_WORDS_MAX = 4 };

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
    const answer_code code = dtm_choose_term(s, &s->rows->keys, r, NULL);
    choice key = code.chosen;
    for (size_t i = 1; i < code.named_count; i++)
        key.has_rival |= !(code.named[i].types & code.named[0].types);
    join_with_code(s, open, &key);
    if (s->key_count < KEYS_MAX && r.first < r.end)
        s->keys[s->key_count++] = key;
    else if (key.all_types)
        dtm_give_up(s->rows, DTM_OVERFLOW, key.line, "more than 2000 keys share one answer");
}

/* Adds each of `A | B`, `case A, B`, `x == A || x == B` and `x in (A, B)`, up to any `if`. In `x if
 * x == A`, the guard has the key. */
static void add_keys(scanner *s, open_row *open, range r)
{
    const dtm_row_form form = open->row.form;
    range key = {r.first, r.first};
    for (; key.end < r.end && !(token_at(s, key.end)->kind == TOKEN_IF && has_lead(s, key));
         key.end++) {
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
        /* In C, !strcmp(a, b) says that they are equal. */
        const dtm_slice next = token_at(s, at + 1)->text;
        if (token->kind == TOKEN_NOTHING ||
            (token->kind == TOKEN_NOT && !ends_with(next, dtm_slice_of("cmp")) &&
             !ends_with(next, dtm_slice_of(".compare"))))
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
    open_row open = {.row = {.group = (uint32_t)dtm_hash(
                                 within->scope << 4 | (is_entry ? FORM_ENTRY : form), name),
                             .name_start = named.start,
                             .name_length = named.length,
                             .form = form & 7u},
                     .block = within,
                     .first_key = s->key_count,
                     .answer.first = answer,
                     .before = within->statement.before,
                     .is_arm = form == FORM_ENTRY && token_at(s, keys.end)->kind == TOKEN_ARROW};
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
    last->is_default |= form == FORM_LABEL && keys.first == keys.end;
    return last;
}

/* What stands for all the rest: `default`, `_`, or a variable that an arm binds. */
static bool is_catch_all(const open_row *open, const dtm_reading *key, const dtm_reading *answer)
{
    const bool is_variable = key->text.length && is_lower(key->text.text[0]) &&
                             !memchr(key->text.text, ':', key->text.length);
    return dtm_is_among(key->text, " _ default ") ||
           (open->is_arm && is_variable && !key->is_known && !answer->is_known);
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
           (complete && (open->is_guard || open->row.form == FORM_ASSIGN ||
                         rows->list[rows->count - 1].group == open->row.group));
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

/* Sets how clear the answer is for this key. Where it is mixed, picks the word to be judged. */
static void weigh_answer(const scanner *s, const open_row *open, const answer_code *code,
                         const dtm_word *key, dtm_found_row *row)
{
    const dtm_token *agreeing = NULL, *other = NULL, *twin = NULL;
    dtm_type a, b;
    for (size_t i = 0; i < code->named_count; i++) {
        const dtm_token *token = code->named[i].token;
        if (code->named[i].types & key->types)
            agreeing = token;
        else if (token->word.has_width || token->text.text == text_of(s->rows, row->answer).text)
            other = token;
        if (token->word.has_width && other == token &&
            dtm_find_twins(key->types, code->named[i].types, &a, &b))
            twin = token;
    }
    const bool is_listed = row->form <= FORM_IF || row->form == FORM_BODY || s->block->is_container;
    row->shape = (uint8_t)dtm_hash(code->shape * 64 + key->affix, dtm_slice_of(""));
    if (agreeing && other && row->answer.kind == TERM_SPELLING && !row->answer.bits) {
        row->clarity = ANSWER_MIXED;
        row->answer = dtm_term_of(s->rows, (twin ? twin : agreeing)->text, TERM_SPELLING);
    } else if (twin && twin == code->named[0].token && s->block->is_container &&
               row->form == FORM_ENTRY && !open->is_arm) {
        row->clarity = ANSWER_BARE; /* the first of a type's properties */
    } else if (code->chosen.has_rival || open->is_default) {
        row->clarity = ANSWER_LOOSE;
    } else if (!is_listed || code->words > BARE_WORDS_MAX) {
        row->clarity = ANSWER_CODE;
    }
}

static void offer(scanner *s, open_row *open, const choice *chosen, const answer_code *code,
                  dtm_type_set all_keys)
{
    dtm_rows *rows = s->rows;
    dtm_found_row row = open->row;
    row.key = chosen->term;
    row.answer = code->chosen.term;
    row.line = chosen->line;
    const dtm_reading key = dtm_read(rows, &rows->keys, row.key);
    dtm_reading answer = dtm_read(rows, &rows->answers, row.answer);
    /* A code alone takes the bits of its key. */
    if (takes_triples(&rows->answers) && !row.answer.bits && !answer.is_known &&
        dtm_look_up(rows->auditor, answer.text).is_code &&
        !memchr(answer.text.text, ',', answer.text.length)) {
        row.answer.bits = key.dtype.bits;
        answer = dtm_read(rows, &rows->answers, row.answer);
    }
    const bool is_complete = dtm_is_complete(rows, &key, &answer);
    if (is_catch_all(open, &key, &answer) || holds_table(s, open, &key) ||
        !(is_complete || may_be_row(s, open, chosen, &answer)))
        return;
    if (!rows->has_systems)
        weigh_answer(s, open, code, &key.word, &row);
    if (chosen->has_rival)
        row.clarity = ANSWER_LOOSE;
    row.is_shared =
        all_keys & ~chosen->all_types & dtm_look_up(rows->auditor, text_of(rows, row.answer)).types;
    take_back(s, open->before);
    rows->complete += is_complete;
    const bool is_answer_marked = rows->marks && rows->marks[code->chosen.line];
    dtm_offer_row(rows, row,
                  is_answer_marked ? code->chosen.line : token_at(s, s->position - 1)->line);
    open->before = (checkpoint){rows->count, rows->complete};
}

void dtm_close_rows(scanner *s, bool with_label)
{
    for (open_row *open; (open = dtm_last_open(s)) && (with_label || open->row.form != FORM_LABEL);
         s->open_count--) {
        const range r = {open->answer.first, open->answer.end ? open->answer.end : s->position};
        const choice *keys = &s->keys[open->first_key], *end = &s->keys[s->key_count];
        dtm_type_set all_keys = 0;
        for (const choice *key = keys; key < end; key++)
            all_keys |= key->all_types;
        if (keys < end &&
            (all_keys || has_lead(s, r) || s->rows->has_systems || follows_its_group(s, open))) {
            const answer_code code = dtm_choose_term(s, &s->rows->answers, r, &keys->term);
            for (const choice *key = keys; key < end; key++)
                offer(s, open, key, &code, all_keys);
        }
        s->key_count = open->first_key;
    }
}
