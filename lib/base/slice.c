#include <string.h>

#include "text.h"

DTM_NOINLINE dtm_slice dtm_slice_at(const char *text, size_t length)
{
    const dtm_slice slice = {text ? text : "", text ? length : 0};
    return slice;
}

dtm_slice dtm_slice_of(const char *terminated)
{
    return dtm_slice_at(terminated, strlen(terminated));
}

DTM_NOINLINE dtm_slice dtm_slice_from(dtm_slice slice, size_t start)
{
    return dtm_slice_at(slice.text + start, slice.length - start);
}

dtm_slice dtm_trim(dtm_slice slice)
{
    while (slice.length && dtm_is_space(slice.text[0]))
        slice = dtm_slice_from(slice, 1);
    while (slice.length && dtm_is_space(slice.text[slice.length - 1]))
        slice.length--;
    return slice;
}

bool dtm_starts_with(dtm_slice slice, dtm_slice prefix)
{
    return slice.length >= prefix.length && memcmp(slice.text, prefix.text, prefix.length) == 0;
}

bool dtm_same(dtm_slice a, dtm_slice b) { return a.length == b.length && dtm_starts_with(a, b); }

bool dtm_same_folded(dtm_slice a, dtm_slice b)
{
    if (a.length != b.length)
        return false;
    for (size_t i = 0; i < a.length; i++)
        if (dtm_lower(a.text[i]) != dtm_lower(b.text[i]))
            return false;
    return true;
}

bool dtm_is_word(dtm_slice slice, const char *word)
{
    return dtm_same_folded(slice, dtm_slice_of(word));
}

/* Faster than strchr on so few, and never true of a NUL. */
static bool is_one_of(char c, const char *set)
{
    while (*set && *set != c)
        set++;
    return *set;
}

dtm_slice dtm_next_field(dtm_slice *rest, const char *separators)
{
    size_t end = 0;
    while (end < rest->length && !is_one_of(rest->text[end], separators))
        end++;
    const dtm_slice field = dtm_slice_at(rest->text, end);
    if (end < rest->length) {
        *rest = dtm_slice_from(*rest, end + 1);
    } else {
        rest->text = NULL;
        rest->length = 0;
    }
    return dtm_trim(field);
}

dtm_slice dtm_next_word(dtm_slice *rest, const char *separators)
{
    dtm_slice word = dtm_next_field(rest, separators);
    while (!word.length && rest->length)
        word = dtm_next_field(rest, separators);
    return word;
}

static bool read_in_base(dtm_slice slice, unsigned base, uint64_t *value)
{
    *value = 0;
    for (size_t i = 0; i < slice.length; i++) {
        const char c = dtm_lower(slice.text[i]);
        const unsigned digit = dtm_is_digit(c) ? (unsigned)(c - '0')
                               : c >= 'a'      ? (unsigned)(c - 'a') + 10
                                               : base;
        if (digit >= base)
            return false;
        *value = *value > (UINT64_MAX - digit) / base ? UINT64_MAX : *value * base + digit;
    }
    return slice.length > 0;
}

bool dtm_read_digits(dtm_slice slice, uint64_t *value) { return read_in_base(slice, 10, value); }

bool dtm_read_code(dtm_slice slice, int32_t *code)
{
    const bool negative = slice.length && slice.text[0] == '-';
    slice = dtm_slice_from(slice, negative);
    const bool hex = slice.length > 2 && slice.text[0] == '0' && dtm_lower(slice.text[1]) == 'x';
    uint64_t value;
    if (!read_in_base(dtm_slice_from(slice, hex ? 2 : 0), hex ? 16 : 10, &value) ||
        value > INT32_MAX)
        return false;
    *code = negative ? -(int32_t)value : (int32_t)value;
    return true;
}
