#include "tokens.h"

#include <string.h>

enum { REPR_LENGTH_MAX = 100 };

dtm_lexer dtm_lexer_on(dtm_slice text)
{
    const dtm_lexer lexer = {text.text, text.text, dtm_end_of(text), 1, 0};
    return lexer;
}

bool dtm_is_among(dtm_slice text, const char *words)
{
    for (const char *at = words; text.length && (at = strchr(at + 1, text.text[0]));)
        if (at[-1] == ' ' && strcspn(at, " ") == text.length && !memcmp(at, text.text, text.length))
            return true;
    return false;
}

bool dtm_is_plain_word(dtm_slice text)
{
    while (text.length && text.text[0] >= 'a' && text.text[0] <= 'z')
        text = dtm_slice_from(text, 1);
    return !text.length;
}

dtm_quoted dtm_quote_line(dtm_slice text)
{
    char line[sizeof(dtm_quoted)];
    size_t length = 0;
    for (size_t at = 0; at < text.length && length < sizeof line; at++)
        if (!dtm_is_space(text.text[at]))
            line[length++] = text.text[at];
        else if (length && line[length - 1] != ' ')
            line[length++] = ' ';
    return dtm_quote(dtm_slice_at(length ? line : NULL, length));
}

size_t dtm_repr_length(dtm_slice text)
{
    size_t at = 1;
    if (text.length < 2 || text.text[0] != '<' || !dtm_is_letter(text.text[1]))
        return 0;
    while (at < text.length && (dtm_is_name_part(text.text[at]) || text.text[at] == '.'))
        at++;
    const dtm_slice rest = dtm_slice_from(text, at);
    if (!dtm_starts_with(rest, dtm_slice_of(": ")) && !dtm_starts_with(rest, dtm_slice_of(" '")))
        return 0;
    for (; at < text.length && at < REPR_LENGTH_MAX && !strchr("<\n", text.text[at]); at++)
        if (text.text[at] == '>')
            return at + 1;
    return 0;
}

static bool sees(const dtm_lexer *lexer, const char *text)
{
    const char *at = lexer->at;
    while (*text && at < lexer->end && *at == *text) {
        at++;
        text++;
    }
    return !*text;
}

static char ahead(const dtm_lexer *lexer, size_t distance)
{
    return (char)((size_t)(lexer->end - lexer->at) > distance ? lexer->at[distance] : '\n');
}

static bool skip_block_comment(dtm_lexer *lexer, const char *opening, const char *closing)
{
    if (!sees(lexer, opening))
        return false;
    const uint32_t line = lexer->line;
    for (lexer->at += strlen(opening); lexer->at < lexer->end && !sees(lexer, closing); lexer->at++)
        lexer->line += *lexer->at == '\n';
    if (lexer->at < lexer->end)
        lexer->at += strlen(closing);
    else
        lexer->open_comment_line = line;
    return true;
}

static void skip_blanks(dtm_lexer *lexer)
{
    while (lexer->at < lexer->end) {
        if (dtm_is_space(*lexer->at) || *lexer->at == '\\') {
            lexer->line += *lexer->at++ == '\n';
        } else if (sees(lexer, "#define ")) { /* a macro's body may be the table */
            lexer->at += strlen("#define ");
        } else if (*lexer->at == '#' || sees(lexer, "//")) {
            while (ahead(lexer, 0) != '\n')
                lexer->at++;
        } else if (!strchr("/\"'", *lexer->at) || (!skip_block_comment(lexer, "/*", "*/") &&
                                                   !skip_block_comment(lexer, "\"\"\"", "\"\"\"") &&
                                                   !skip_block_comment(lexer, "'''", "'''"))) {
            return;
        }
    }
}

static size_t word_length(const dtm_lexer *lexer)
{
    size_t length = *lexer->at == '-' && dtm_is_digit(ahead(lexer, 1));
    for (;;) {
        const char c = ahead(lexer, length);
        if (c == ':' && ahead(lexer, length + 1) == ':')
            length += 2;
        else if (dtm_is_name_part(c) || c == '.')
            length++;
        else
            return length;
    }
}

/* A string that is not closed ends with its line. */
static size_t string_length(const dtm_lexer *lexer, char before)
{
    const char quote = *lexer->at;
    if (quote == '<' && !dtm_is_name_part(before))
        return dtm_repr_length(dtm_between(lexer->at, lexer->end));
    const bool is_lifetime = before == '&' || before == '<';
    const bool is_apostrophe = dtm_is_name_part(before) && !strchr("bfru", before);
    if (quote != '"' && (quote != '\'' || is_lifetime || is_apostrophe))
        return 0;
    size_t length = 1;
    for (char c; (c = ahead(lexer, length)) != '\n'; length++) {
        if (c == quote)
            return length + 1;
        length += c == '\\' && ahead(lexer, length + 1) != '\n';
    }
    return length;
}

static dtm_token_kind punctuation_kind(const dtm_lexer *lexer, char before, size_t *length)
{
    const char c = *lexer->at, next = ahead(lexer, 1);
    *length = 2;
    if (next == '>' && (c == '=' || (c == '-' && dtm_is_space(before))))
        return DTM_TOKEN_ARROW;
    if ((next == '=' && strchr("=!<>+-*|&:", c)) || (next == c && strchr("|&<", c)) ||
        sees(lexer, "->"))
        return DTM_TOKEN_OTHER;
    *length = 1;
    switch (c) {
    case '(':
    case '[':
    case '{':
        return DTM_TOKEN_OPEN;
    case ')':
    case ']':
    case '}':
        return DTM_TOKEN_CLOSE;
    case ',':
        return DTM_TOKEN_COMMA;
    case ';':
        return DTM_TOKEN_SEMICOLON;
    case ':':
        return DTM_TOKEN_COLON;
    case '=':
        return DTM_TOKEN_ASSIGN;
    case '|': /* or the byte-order mark of |b1 */
        return dtm_is_space(before) && dtm_is_letter(next) ? DTM_TOKEN_OTHER : DTM_TOKEN_BAR;
    default:
        return DTM_TOKEN_OTHER;
    }
}

dtm_token dtm_next_token(dtm_lexer *lexer)
{
    skip_blanks(lexer);
    dtm_token token = {DTM_TOKEN_END, lexer->line, {lexer->at, 0}};
    if (lexer->at == lexer->end)
        return token;
    const char before = (char)(lexer->at > lexer->start ? lexer->at[-1] : '\n');
    if ((token.text.length = word_length(lexer)))
        token.kind = DTM_TOKEN_WORD;
    else if ((token.text.length = string_length(lexer, before)))
        token.kind = DTM_TOKEN_STRING;
    else
        token.kind = punctuation_kind(lexer, before, &token.text.length);
    lexer->at += token.text.length;
    return token;
}
