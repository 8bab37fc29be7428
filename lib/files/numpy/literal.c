#include "literal.h"

#include "../sources.h"

dtm_slice dtm_next_literal(dtm_slice *rest)
{
    size_t end = 0, depth = 0;
    for (char quote = 0; end < rest->length; end++) {
        const char c = rest->text[end];
        if (quote && c == '\\' && end + 1 < rest->length)
            end++;
        else if (quote)
            quote = (char)(c == quote ? 0 : quote);
        else if (c == '\'' || c == '"')
            quote = c;
        else if (c == '(' || c == '[' || c == '{')
            depth++;
        else if (depth && (c == ')' || c == ']' || c == '}'))
            depth--;
        else if (!depth && (c == ',' || c == ':'))
            break;
    }
    const dtm_slice literal = dtm_trim(dtm_slice_at(rest->text, end));
    *rest = dtm_trim(dtm_slice_from(*rest, end + (end < rest->length)));
    return literal;
}

bool dtm_unwrap(dtm_slice *text, char open, char close)
{
    if (text->length < 2 || text->text[0] != open || text->text[text->length - 1] != close)
        return false;
    *text = dtm_trim(dtm_slice_at(text->text + 1, text->length - 2));
    return true;
}

bool dtm_strip_quotes(dtm_slice *text)
{
    return dtm_unwrap(text, '\'', '\'') || dtm_unwrap(text, '"', '"');
}

bool dtm_read_python_int(dtm_slice text, uint64_t *value)
{
    return dtm_read_digits(dtm_without_suffix(text, "L"), value);
}
