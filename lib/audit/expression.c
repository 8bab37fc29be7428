/* The one spelling in an expression, or in a few statements. */
#include <string.h>

#include "index.h"
#include "reading.h"

enum { EXPRESSION_LENGTH_MAX = 1024, OPERANDS_MAX = 12, NESTING_MAX = 6 };

static const char declining_words[] =
    "  Err throw raise panic unimplemented unreachable todo bail ";
static const char failing_words[] =
    " THROW CHECK ASSERT ERROR FAIL FATAL UNSUPPORTED assert abort ";
static const char filler_words[] = " return break if elif is in new const  let auto true false  ";
/* With these, the spelling that follows is not simply the key or the answer. */
static const char spoiling_words[] = " not else def fn class for while lambda switch match ";
static const char harmless_marks[] = " ( ) [ ] { } , ; : = == & * ! << -> ";

/* The words and strings of an expression, less those that are called, assigned to or cast to. */
typedef struct operands {
    dtm_slice list[OPERANDS_MAX];
    size_t count;
    bool declines, spoiled;
    bool lanes_before_bits; /* the second is assigned to something called lanes */
} operands;

/* The tokens of an expression, with one of lookahead. */
typedef struct cursor {
    dtm_lexer lexer;
    dtm_token token, next;
} cursor;

static void advance(cursor *c)
{
    c->token = c->next;
    c->next = dtm_next_token(&c->lexer);
}

/* Makes the next token the one after the brackets that it opens, and returns where they end. */
static const char *skip_brackets(cursor *c, const char *opening, const char *closing)
{
    const char *end = c->next.text.text;
    for (size_t depth = 0; c->next.kind != DTM_TOKEN_END;) {
        depth = depth + dtm_is_word(c->next.text, opening) - dtm_is_word(c->next.text, closing);
        end = dtm_end_of(c->next.text);
        c->next = dtm_next_token(&c->lexer);
        if (!depth)
            break;
    }
    return end;
}

static bool sees_c_cast(const cursor *c)
{
    dtm_lexer ahead = c->lexer;
    if (!dtm_is_word(c->next.text, "(") || dtm_next_token(&ahead).kind != DTM_TOKEN_WORD ||
        dtm_next_token(&ahead).kind != DTM_TOKEN_CLOSE)
        return false;
    const dtm_token after = dtm_next_token(&ahead);
    return (after.kind == DTM_TOKEN_WORD && after.text.text[0] != '.') ||
           dtm_is_word(after.text, "{");
}

/* Moves to the next token, past casts and template arguments. sizeof(T) is one token. */
static bool step(cursor *c)
{
    if (dtm_is_word(c->next.text, "as")) {
        advance(c);
        advance(c);
    } else if (sees_c_cast(c) &&
               (c->token.kind != DTM_TOKEN_WORD || dtm_is_word(c->token.text, "return"))) {
        skip_brackets(c, "(", ")");
    }
    advance(c);
    if (dtm_is_word(c->token.text, "sizeof") && dtm_is_word(c->next.text, "("))
        c->token.text = dtm_between(c->token.text.text, skip_brackets(c, "(", ")"));
    else if (c->token.kind == DTM_TOKEN_WORD && dtm_is_word(c->next.text, "<") &&
             c->next.text.text == dtm_end_of(c->token.text))
        skip_brackets(c, "<", ">");
    return c->token.kind != DTM_TOKEN_END;
}

static bool is_operand(const cursor *c)
{
    return (c->token.kind == DTM_TOKEN_WORD || c->token.kind == DTM_TOKEN_STRING) &&
           c->next.kind != DTM_TOKEN_OPEN && c->next.kind != DTM_TOKEN_ASSIGN &&
           c->next.kind != DTM_TOKEN_COLON && !dtm_is_word(c->next.text, "->") &&
           !dtm_is_among(c->token.text, filler_words);
}

static bool spoils(const cursor *c)
{
    if (dtm_is_word(c->token.text, "?")) /* Rust's ends an expression, and C's does not */
        return c->next.kind == DTM_TOKEN_OPEN || c->next.kind == DTM_TOKEN_STRING ||
               (c->next.kind == DTM_TOKEN_WORD && c->next.text.text[0] != '.');
    return c->token.kind == DTM_TOKEN_WORD
               ? dtm_is_among(c->token.text, spoiling_words)
               : c->token.kind != DTM_TOKEN_STRING && !dtm_is_among(c->token.text, harmless_marks);
}

/* Whether the token calls something like PD_THROW or TORCH_CHECK. */
static bool reports_failure(const cursor *c)
{
    if (c->token.kind != DTM_TOKEN_WORD || !dtm_is_word(c->next.text, "("))
        return false;
    for (dtm_slice rest = c->token.text; rest.length;)
        if (dtm_is_among(dtm_next_field(&rest, "_.:"), failing_words))
            return true;
    return false;
}

static bool names_lanes(dtm_slice word)
{
    const size_t length = strlen("lanes");
    return word.length >= length &&
           dtm_is_word(dtm_slice_from(word, word.length - length), "lanes");
}

static operands find_operands(dtm_slice text)
{
    operands found = {.spoiled = text.length > EXPRESSION_LENGTH_MAX};
    cursor c = {.lexer = dtm_lexer_on(
                    dtm_slice_at(text.text, found.spoiled ? EXPRESSION_LENGTH_MAX : text.length))};
    bool after_operand = false, fails = false;
    size_t depth = 0;
    for (advance(&c); step(&c);) {
        /* Each pair of brackets is read again by those around it, so give up early. */
        depth =
            depth + (c.token.kind == DTM_TOKEN_OPEN) - (depth && c.token.kind == DTM_TOKEN_CLOSE);
        if (depth > NESTING_MAX) {
            found.spoiled = true;
            break;
        }
        const bool counts = is_operand(&c);
        const bool answers =
            c.token.kind == DTM_TOKEN_ASSIGN || dtm_is_word(c.token.text, "return");
        fails = fails && !answers;
        if (reports_failure(&c)) {
            fails = true;
            skip_brackets(&c, "(", ")");
        }
        found.declines |= c.token.kind == DTM_TOKEN_WORD && !found.count &&
                          dtm_is_among(c.token.text, declining_words);
        /* Two operands in a row are prose or a declaration. */
        found.spoiled |= spoils(&c) || (counts && (after_operand || found.count == OPERANDS_MAX));
        if (counts && found.count < OPERANDS_MAX)
            found.list[found.count++] = c.token.text;
        after_operand = counts;
        found.lanes_before_bits |= found.count == 1 && !counts && names_lanes(c.token.text);
    }
    found.declines |= fails && !found.count;
    return found;
}

static void read_triple(dtm_side *side, const operands *found, dtm_reading *reading)
{
    char triple[2 * DTM_NAME_MAX];
    dtm_writer writer = dtm_writer_on(triple, sizeof triple);
    for (size_t i = 0; i < found->count; i++) {
        const size_t index = found->lanes_before_bits && i ? found->count - i : i;
        const dtm_slice part = dtm_without_integer_suffix(dtm_without_quotes(found->list[index]));
        dtm_write(&writer, "%s%.*s", i ? "," : "", (int)part.length, part.text);
    }
    const dtm_slice text = reading->text;
    if (writer.length < sizeof triple)
        *reading = dtm_read_spelling(side, dtm_slice_of(triple));
    reading->text = text;
}

/* The one identifier that stands out among several operands, if there is just one. */
static void read_telling_operand(dtm_side *side, const operands *found, dtm_reading *reading)
{
    dtm_reading chosen = *reading;
    for (size_t i = 0; i < found->count; i++) {
        const dtm_reading operand = dtm_read_spelling(side, found->list[i]);
        if (operand.telling && chosen.known && !dtm_means_same(&operand.dtype, &chosen.dtype))
            return;
        if (operand.telling)
            chosen = operand;
    }
    *reading = chosen;
}

dtm_reading dtm_read_expression(dtm_side *side, dtm_slice text)
{
    dtm_reading reading = dtm_read_spelling(side, text);
    if (reading.known || reading.declines)
        return reading;
    const operands found = find_operands(text);
    if (found.declines)
        return (dtm_reading){.text = text, .declines = true, .dtype.code = DTM_NO_CODE};
    if (found.spoiled)
        return reading;
    if (found.count == 1)
        return dtm_read_spelling(side, found.list[0]);
    if (dtm_takes_triples(side) && found.count > 1 + (size_t)found.lanes_before_bits)
        read_triple(side, &found, &reading);
    if (!reading.known)
        read_telling_operand(side, &found, &reading);
    return reading;
}
