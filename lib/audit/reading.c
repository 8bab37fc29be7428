#include "reading.h"

#include "../registry/internal.h"
#include "index.h"

static const char no_answers[] = " - -1 None null NULL nullptr nil std::nullopt ";

bool dtm_takes_triples(const dtm_side *side)
{
    return side->view.system && side->view.system->info.syntax == DTM_SYNTAX_TRIPLE;
}

dtm_slice dtm_without_quotes(dtm_slice text)
{
    return text.length > 1 && strchr("\"'`", text.text[0]) && dtm_end_of(text)[-1] == text.text[0]
               ? dtm_trim(dtm_slice_at(text.text + 1, text.length - 2))
               : text;
}

dtm_slice dtm_without_integer_suffix(dtm_slice text)
{
    dtm_slice digits = text;
    uint64_t value;
    if (text.length > 2 && dtm_is_word(dtm_slice_from(text, text.length - 2), ".0"))
        digits.length -= 2;
    while (digits.length && strchr("uUlL", dtm_end_of(digits)[-1]))
        digits.length--;
    return dtm_read_digits(digits, &value) ? digits : text;
}

static bool read_size(dtm_slice text, uint64_t *size)
{
    text = dtm_without_integer_suffix(dtm_without_quotes(text));
    int32_t whole;
    if (!dtm_read_code(dtm_next_field(&text, ".,"), &whole) || whole < 0)
        return false;
    *size = (uint64_t)whole * DTM_SIZE_UNIT;
    for (size_t i = 0, place = DTM_SIZE_UNIT / 10; i < text.length; i++, place /= 10) {
        if (!dtm_is_digit(text.text[i]) || (!place && text.text[i] != '0'))
            return false;
        *size += place * (uint64_t)(text.text[i] - '0');
    }
    return true;
}

/* sizeof(T), for the C types that have one size everywhere. */
static bool read_sizeof(dtm_slice text, uint64_t *size)
{
    const dtm_slice callee = dtm_next_field(&text, "(");
    dtm_slice name = dtm_next_field(&text, ")");
    if (!dtm_is_word(callee, "sizeof") || text.length)
        return false;
    if (dtm_starts_with(name, dtm_slice_of("std::")))
        name = dtm_slice_from(name, strlen("std::"));
    if (name.length > 2 && dtm_is_word(dtm_slice_from(name, name.length - 2), "_t"))
        name.length -= 2;
    const dtm_type_info *type = dtm_type_get(dtm_type_find(name.text, name.length));
    const unsigned bytes = dtm_is_word(name, "double")  ? 8
                           : dtm_is_word(name, "float") ? 4
                           : dtm_is_word(name, "char")  ? 1
                           : type                       ? type->bits / 8u
                                                        : 0;
    *size = bytes * DTM_SIZE_UNIT;
    return bytes > 0;
}

static bool parse(const dtm_side *side, dtm_slice text, dtm_dtype *dtype)
{
    if (dtm_parse_typed(&side->view, text.text, text.length, dtype, NULL) == DTM_OK)
        return true;
    text = dtm_without_quotes(text);
    for (dtm_slice rest = side->qualifiers; rest.length;) {
        const dtm_slice prefix = dtm_next_word(&rest, " ");
        if (prefix.length && dtm_starts_with(text, prefix) &&
            dtm_parse_typed(&side->view, text.text + prefix.length, text.length - prefix.length,
                            dtype, NULL) == DTM_OK)
            return true;
    }
    return false;
}

static bool look_up(dtm_side *side, dtm_slice text, dtm_dtype *dtype)
{
    if (!text.length || text.length > DTM_SPELLING_LENGTH_MAX)
        return false;
    struct dtm_memo *memo = &side->memos[dtm_hash_text(text) % DTM_MEMO_SLOTS];
    if (!dtm_same(text, dtm_slice_at(memo->text, memo->length))) {
        memcpy(memo->text, text.text, text.length);
        memo->length = text.length;
        parse(side, text, &memo->dtype);
    }
    *dtype = memo->dtype;
    return dtype->name[0] != '\0';
}

/* Numbers, single letters and plain lower-case words are everywhere in source code. */
static bool is_telling(dtm_slice text)
{
    int32_t number;
    return text.length > 1 && !dtm_is_plain_word(text) && !dtm_read_code(text, &number);
}

/* DataType.FLOAT of <DataType.FLOAT: 1>, which is how Python shows an enum's member. */
static dtm_slice without_enum_repr(dtm_slice text)
{
    if (!dtm_repr_length(text) || !memchr(text.text, ':', text.length))
        return text;
    text = dtm_slice_from(text, 1);
    return dtm_next_field(&text, ":");
}

dtm_reading dtm_read_spelling(dtm_side *side, dtm_slice text)
{
    dtm_reading reading = {.text = without_enum_repr(dtm_without_integer_suffix(text)),
                           .dtype.code = DTM_NO_CODE};
    reading.known = side->view.system
                        ? look_up(side, reading.text, &reading.dtype)
                        : read_size(text, &reading.size) || read_sizeof(text, &reading.size);
    reading.declines = !reading.dtype.type && dtm_is_among(dtm_without_quotes(text), no_answers);
    reading.telling = reading.known && side->view.system && is_telling(reading.text);
    return reading;
}

/* What stands before a known spelling, as ST:: does in ST::F32; else nothing. */
static dtm_slice foreign_qualifier(dtm_side *side, dtm_slice text)
{
    size_t length = text.length;
    while (length && (dtm_is_name_part(text.text[length - 1])))
        length--;
    length += length < text.length && text.text[length] == '_';
    const bool is_one = length && !dtm_is_digit(text.text[0]) &&
                        strchr(".:_", text.text[length - 1]) &&
                        dtm_read_spelling(side, dtm_slice_from(text, length)).known;
    return dtm_slice_at(text.text, is_one ? length : 0);
}

void dtm_write_unknown(dtm_writer *writer, dtm_side *side, dtm_slice text, bool suggest)
{
    dtm_dtype dtype;
    dtm_error error;
    if (!side->view.system) {
        dtm_write(writer, "%s is no size; write a number", dtm_quote_line(text).text);
        return;
    }
    const dtm_slice qualifier = foreign_qualifier(side, text);
    if (suggest && !qualifier.length && !memchr(text.text, '\n', text.length) &&
        dtm_parse_typed(&side->view, text.text, text.length, &dtype, &error) != DTM_OK)
        dtm_write(writer, "%s", error.message);
    else
        dtm_write(writer, "%s has no identifier %s", side->view.system->info.name,
                  dtm_quote_line(text).text);
    if (qualifier.length)
        dtm_write(writer, "; if %s is your prefix for its names, add that as a qualifier",
                  dtm_quote(qualifier).text);
}
