/* Which entries and brackets of source code are rows. */
#include <string.h>

#include "source.h"

static bool has_space(dtm_slice text) { return memchr(text.text, ' ', text.length) != NULL; }

static void write_part(dtm_writer *triple, dtm_slice part)
{
    const size_t shown =
        part.length < DTM_SPELLING_LENGTH_MAX ? part.length : DTM_SPELLING_LENGTH_MAX;
    dtm_write(triple, "%s%.*s", triple->length ? "," : "", (int)shown, part.text);
}

/* Reads the joined parts, or else returns the one that was read alone. */
static dtm_reading read_parts(dtm_side *side, const dtm_writer *triple, dtm_reading alone)
{
    if (triple->length >= triple->size)
        return alone;
    dtm_reading joined = dtm_read_spelling(side, dtm_slice_of(triple->out));
    joined.text = alone.text;
    return joined.known ? joined : alone;
}

dtm_reading dtm_read_key(scanner *s, dtm_slice text)
{
    const dtm_reading alone = dtm_read_expression(s->rows->keys, text);
    if (!dtm_takes_triples(s->rows->keys) || !s->top->first_key)
        return alone;
    char parts[DTM_SPELLING_LENGTH_MAX];
    dtm_writer triple = dtm_writer_on(parts, sizeof parts);
    for (const frame *f = s->frames; f < s->top; f++)
        if (f->entry.separator == LABEL && f[1].first_key > f->first_key)
            write_part(&triple, s->keys[f[1].first_key - 1].text);
    write_part(&triple, text);
    return read_parts(s->rows->keys, &triple, alone);
}

/* A label's code may set a DLPack code alone, and leave the bits to the element's size. */
static dtm_reading with_bits_of(dtm_side *side, dtm_reading code, const dtm_dtype *key)
{
    if (code.known || !dtm_takes_triples(side) || !key->type)
        return code;
    char parts[DTM_SPELLING_LENGTH_MAX];
    dtm_writer triple = dtm_writer_on(parts, sizeof parts);
    write_part(&triple, code.text);
    dtm_write(&triple, ",%u", key->bits);
    return read_parts(side, &triple, code);
}

static bool offer(scanner *s, dtm_found_row *row)
{
    dtm_offer_row(s->rows, row);
    const bool evident = dtm_is_evident(row);
    s->top->has_rows |= dtm_is_complete(row) || (evident && row->form == DTM_ROW_SURE);
    s->top->is_dict |= evident && s->top->entry.separator == COLON && is_in(s->top, '{');
    return evident;
}

/* Outside braces, `a: b` is as often an annotation or a title, so only its neighbours tell. */
static dtm_row_form form_of(const scanner *s, const dtm_found_row *row, const term *key)
{
    const frame *f = s->top;
    const separator between = f->entry.separator;
    const bool is_index = dtm_end_of(key->text)[-1] == ']';
    const bool by_form =
        between == ASSIGN ? key->text.text[0] == '[' : between == LABEL || is_in(f, '{');
    const bool by_context = (between != ASSIGN || is_index) && !has_space(key->text) &&
                            (f->follows_row || dtm_is_evident(row));
    return by_form || by_context ? DTM_ROW_SURE : DTM_ROW_LIKELY;
}

/* `default:`, `_ =>`, or an arm that binds a variable and has no identifier for an answer. */
static bool stands_for_the_rest(const frame *f, const dtm_found_row *row, dtm_slice key)
{
    const bool is_variable =
        f->entry.separator == ARROW && !row->key.known && dtm_is_plain_word(key);
    return dtm_is_among(key, " _ default else ") || (is_variable && !row->value.known);
}

/* Whether any of the entry's keys made a row about dtypes, or stands for all the rest. */
static bool offer_keys(scanner *s)
{
    const frame *f = s->top;
    const term *value = &f->entry.term;
    dtm_reading answer = dtm_read_expression(s->rows->values, value->text);
    answer.declines |= dtm_is_among(value->text, " break; {} ");
    bool any = false;
    for (const term *key = &s->keys[f->first_key]; key < &s->keys[s->key_count]; key++) {
        dtm_found_row row = {.key = dtm_read_key(s, key->text),
                             .value = answer,
                             .line = key->line,
                             .last_line = value->last_line,
                             .block = f->block};
        if (stands_for_the_rest(f, &row, key->text)) {
            any = true;
            continue;
        }
        if (f->entry.separator == LABEL)
            row.value = with_bits_of(s->rows->values, answer, &row.key.dtype);
        row.form = form_of(s, &row, key);
        /* Most assignments are to variables. */
        if (row.form == DTM_ROW_LIKELY && f->entry.separator == ASSIGN && !row.key.telling &&
            !(row.key.known && row.value.telling))
            continue;
        any |= offer(s, &row);
    }
    return any;
}

/* Whether the entry belongs to a record. */
static bool fill_record(scanner *s)
{
    frame *f = s->top;
    const dtm_slice key = s->keys[f->first_key].text;
    dtm_slice value = f->entry.term.text;
    if (f->entry.separator != COLON)
        return false;
    if (dtm_is_among(key, " \"from\" 'from' "))
        f->from = f->entry.term;
    else if (dtm_is_among(key, " \"to\" 'to' "))
        f->to = f->entry.term;
    else if (dtm_is_among(key, " \"verdict\" 'verdict' "))
        f->verdict = dtm_mark_named(dtm_next_word(&value, "\"'"));
    return f->from.line || f->to.line;
}

static void add_field(frame *f)
{
    const term *field = &f->entry.term;
    if (f->fields[0].line)
        extend(&f->tail, field->text, field->line, field->last_line);
    if (!f->fields[1].line)
        f->fields[f->fields[0].line != 0] = *field;
}

/* An entry that made no row is reported if it names a dtype and is no title, or is in a dict. */
static void offer_unread(scanner *s)
{
    frame *f = s->top;
    const entry *e = &f->entry;
    const term *first = s->key_count > f->first_key ? &s->keys[f->first_key] : &e->term;
    const term *last = e->term.line ? &e->term : &s->keys[s->key_count - 1];
    if (!is_outermost(s) || f->has_rows || first->text.text == e->mention.text.text)
        dtm_offer_unread(s->rows, dtm_between(first->text.text, dtm_end_of(last->text)),
                         e->mention.line ? e->mention.line : first->line, f->block);
    f->mention = e->mention;
}

void dtm_finish_entry(scanner *s)
{
    frame *f = s->top;
    const entry *e = &f->entry;
    const bool has_keys = s->key_count > f->first_key;
    const bool is_pair = has_keys && e->separator >= LABEL && e->term.line;
    const bool is_used = e->holds_rows || (is_pair && (fill_record(s) || offer_keys(s)));
    const bool is_stray = f->is_dict && !is_pair && (has_keys || e->term.line);
    if (!is_used && (is_stray || e->mention.line) && !(is_pair && e->separator == LABEL))
        offer_unread(s);
    if (!has_keys && e->term.line)
        add_field(f);
    f->has_keys |= has_keys;
    if (has_keys || e->term.line)
        f->follows_row = is_used && !e->holds_rows;
    f->entry = (entry){.separator = NOT_YET};
    s->key_count = f->first_key;
}

bool dtm_offer_closed(scanner *s, const frame *closed, dtm_slice whole)
{
    dtm_side *keys = s->rows->keys, *values = s->rows->values;
    const bool is_record = closed->from.line && closed->to.line;
    const bool is_called = closed->callee.kind == DTM_TOKEN_WORD;
    const term *key = is_record ? &closed->from : &closed->fields[0];
    const term *value = is_record ? &closed->to : &closed->fields[1];
    if (!is_record && (!value->line || closed->has_keys || (is_called && is_in(closed, '[')) ||
                       (dtm_takes_triples(keys) && dtm_read_spelling(keys, whole).known) ||
                       (dtm_takes_triples(values) && dtm_read_spelling(values, whole).known)))
        return false;
    const bool sure = !is_called || dtm_same(closed->callee.text, s->top->row_callee);
    dtm_found_row row = {.key = dtm_read_expression(keys, key->text),
                         .value = dtm_read_expression(values, value->text),
                         .form = sure ? DTM_ROW_SURE : DTM_ROW_LIKELY,
                         .mark = closed->verdict,
                         .line = key->line,
                         .last_line = s->last.line,
                         .block = s->top->block};
    /* In getattr(torch, "half"), the second field is a key. */
    if (!sure && !row.key.known && closed->mention.line)
        return false;
    if (!is_record && !row.value.known && dtm_takes_triples(values))
        row.value = dtm_read_expression(values, closed->tail.text);
    if (is_called && dtm_is_complete(&row))
        s->top->row_callee = closed->callee.text;
    return offer(s, &row);
}
