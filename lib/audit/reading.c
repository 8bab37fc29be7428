/* What a key or an answer means: in the side's system if one was given, else in any. */
#include "rows.h"

dtm_term dtm_term_of(const dtm_rows *rows, dtm_slice text, dtm_term_kind kind)
{
    const bool fits = text.length <= UINT8_MAX;
    return (dtm_term){.start = (uint32_t)(text.length ? text.text - rows->text.text : 0),
                      .length = (uint8_t)(fits ? text.length : UINT8_MAX),
                      .kind = (uint8_t)(fits || kind == TERM_DECLINES ? kind : TERM_UNREAD)};
}

/* Reads 32, 32UL, 0.5 or 0,5. A whole number's text loses all but its digits. */
static bool read_number(dtm_reading *reading)
{
    dtm_slice rest = dtm_inside_quotes(reading->text);
    int32_t whole;
    if (!rest.length || !dtm_is_digit(rest.text[0]))
        return false;
    while (strchr("uUlL", end_of(rest)[-1]) && rest.length > 1)
        rest.length--;
    const dtm_slice digits = dtm_next_field(&rest, ".,");
    if (!dtm_read_code(digits, &whole))
        return false;
    reading->size = (uint64_t)whole * SIZE_UNIT;
    for (size_t i = 0, weight = SIZE_UNIT / 10; i < rest.length; i++, weight /= 10) {
        if (!dtm_is_digit(rest.text[i]) || (!weight && rest.text[i] != '0'))
            return false;
        reading->size += weight * (uint64_t)(rest.text[i] - '0');
    }
    reading->text = reading->size % SIZE_UNIT ? reading->text : digits;
    return true;
}

/* Tries the text in the view, and then without each of the user's own qualifiers. */
static dtm_dtype parse(const dtm_rows *rows, const dtm_view *view, dtm_slice text)
{
    const dtm_dtype *dtype = dtm_look_up_in(rows->auditor, view, text);
    for (dtm_slice rest = rows->qualifiers; !dtype->name[0] && rest.length;) {
        const dtm_slice prefix = dtm_next_word(&rest, " "), bare = dtm_inside_quotes(text);
        if (prefix.length && dtm_starts_with(bare, prefix))
            dtype = dtm_look_up_in(rows->auditor, view, dtm_slice_from(bare, prefix.length));
    }
    return *dtype;
}

static bool is_plain(dtm_slice text)
{
    while (text.length && (is_lower(end_of(text)[-1]) || end_of(text)[-1] == ' '))
        text.length--;
    return !text.length;
}

/* Of the meanings that a word has anywhere, keeps the one that it has here: `float` is the
 * language's own, and `torch.float` its system's. */
static void narrow(const dtm_rows *rows, const dtm_side *side, dtm_reading *reading)
{
    const dtm_slice text = reading->text;
    const dtm_view own = {rows->own_types.system || !reading->is_sizeof ? rows->own_types.system
                                                                        : dtm_c(),
                          .platform = rows->own_types.platform};
    if (side->guess && (side->is_certain || !reading->is_number))
        reading->dtype = parse(rows, side->guess, text);
    if (side->is_certain && reading->dtype.type && !reading->word.has_width && !is_plain(text))
        reading->word.types |= SET_OF(reading->dtype.type); /* TF_COMPLEX is complex64 */
    const bool is_qualified =
        memchr(text.text, '.', text.length) || memchr(text.text, ':', text.length);
    const dtm_type type =
        is_plain(text) && own.system ? dtm_look_up_in(rows->auditor, &own, text)->type
        : (is_qualified && side->is_certain) || reading->is_number ? reading->dtype.type
                                                                   : DTM_TYPE_NONE;
    reading->word.is_affixed |= is_plain(text) && !own.system; /* such as Python's complex */
    if (reading->is_number ? reading->dtype.name[0] : type && (reading->word.types >> type & 1))
        reading->word = (dtm_word){SET_OF(type), .has_width = reading->word.has_width};
}

static dtm_type_set with_bits(const dtm_rows *rows, dtm_type type, unsigned bits)
{
    const char *canonical = dtm_type_name(type);
    char name[DTM_NAME_MAX];
    dtm_writer writer = dtm_writer_on(name, sizeof name);
    dtm_write(&writer, "%.*s%u", (int)strcspn(canonical, "0123456789"), canonical, bits);
    return type == DTM_TYPE_BOOL ? SET_OF(type)
                                 : dtm_look_up(rows->auditor, dtm_slice_of(name)).types;
}

/* With 16 beside it, kDLFloat is float16. After any word but a code, the number may be something
 * else, as in (int, 8); and IntegerType leaves the sign open. */
static void add_width(const dtm_rows *rows, dtm_reading *reading, unsigned bits)
{
    dtm_word *word = &reading->word;
    const dtm_type type = next_type(word->types, 0);
    dtm_type_set types = with_bits(rows, type, bits);
    if (dtm_type_get(type)->kind == DTM_KIND_INTEGER &&
        !ends_with(dtm_inside_quotes(reading->text), dtm_slice_of("int")))
        types |= with_bits(rows, DTM_TYPE_UINT8, bits);
    word->has_width = types != 0;
    word->types = types | (word->is_code ? 0 : word->types);
}

dtm_reading dtm_read(const dtm_rows *rows, const dtm_side *side, dtm_term term)
{
    dtm_reading reading = {.text = text_of(rows, term),
                           .dtype.code = DTM_NO_CODE,
                           .is_sizeof = term.kind == TERM_SIZEOF,
                           .declines = term.kind == TERM_DECLINES};
    if (term.kind >= TERM_DECLINES)
        return reading;
    if (dtm_repr_length(reading.text) && memchr(reading.text.text, ':', term.length)) {
        dtm_slice rest = dtm_slice_from(reading.text, 1); /* <DataType.FLOAT: 1> */
        reading.text = dtm_next_field(&rest, ":");
    }
    reading.is_number = !(takes_triples(side) && memchr(reading.text.text, ',', term.length)) &&
                        read_number(&reading);
    reading.word = dtm_look_up(rows->auditor, reading.text);
    if (term.bits && takes_triples(side)) {
        const dtm_slice code = dtm_inside_quotes(reading.text);
        char triple[UINT8_MAX + sizeof ",255,255"];
        dtm_writer writer = dtm_writer_on(triple, sizeof triple);
        dtm_write(&writer, "%.*s,%u,%u", (int)code.length, code.text, term.bits,
                  term.lanes ? term.lanes : 1u);
        reading.dtype = parse(rows, &side->view, dtm_slice_of(triple));
    } else if (side->view.system) {
        reading.dtype = parse(rows, &side->view, reading.text);
    } else if (term.bits && NUMERIC(reading.word.types) && !reading.word.has_width) {
        add_width(rows, &reading, term.bits);
    } else if (!side->unit || reading.is_sizeof) {
        narrow(rows, side, &reading);
    }
    if (side->view.system)
        reading.word.types = reading.dtype.name[0] ? SET_OF(reading.dtype.type) : 0;
    const dtm_type_set types = reading.word.types;
    if (reading.is_sizeof && NUMERIC(types))
        reading.size = dtm_type_get(next_type(types, 0))->bits * (uint64_t)SIZE_UNIT / 8 *
                       (term.lanes                     ? term.lanes
                        : side->unit == DTM_AUDIT_BITS ? 8
                                                       : 1);
    reading.is_known = side->unit ? reading.is_number || (reading.is_sizeof && reading.size)
                                  : types && !reading.is_sizeof;
    reading.is_distinctive =
        types && !reading.is_number && term.length > 1 && !is_plain(reading.text);
    reading.declines = !reading.dtype.type && dtm_is_among(dtm_inside_quotes(reading.text),
                                                           " - -1 None null NULL nullptr nil ");
    return reading;
}

dtm_reading dtm_read_text(const dtm_rows *rows, const dtm_side *side, dtm_slice text)
{
    return dtm_read(rows, side, dtm_term_of(rows, text, TERM_SPELLING));
}

bool dtm_is_complete(const dtm_rows *rows, const dtm_reading *key, const dtm_reading *answer)
{
    if (key->is_known && (answer->declines ? key->is_distinctive : answer->is_known))
        return true;
    return !rows->has_systems && (key->is_known ? answer->is_number || answer->is_sizeof
                                                : key->is_number && answer->is_known);
}
