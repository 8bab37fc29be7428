/* The tokens that Python, C, C++, Rust and JSON have in common. Comments are skipped. */
#ifndef DTM_AUDIT_TOKENS_H
#define DTM_AUDIT_TOKENS_H

#include "../base/text.h"

typedef enum dtm_token_kind {
    DTM_TOKEN_END,
    DTM_TOKEN_WORD,   /* a number, or a name with its qualifiers: at::kHalf */
    DTM_TOKEN_STRING, /* in quotes, or a Python repr in angle brackets */
    DTM_TOKEN_OPEN,
    DTM_TOKEN_CLOSE,
    DTM_TOKEN_COMMA,
    DTM_TOKEN_SEMICOLON,
    DTM_TOKEN_COLON,
    DTM_TOKEN_ARROW, /* => or -> */
    DTM_TOKEN_ASSIGN,
    DTM_TOKEN_BAR,
    DTM_TOKEN_OTHER
} dtm_token_kind;

typedef struct dtm_token {
    dtm_token_kind kind;
    uint32_t line;
    dtm_slice text;
} dtm_token;

/* Copy it to look ahead. Lines end in LF. */
typedef struct dtm_lexer {
    const char *start, *at, *end;
    uint32_t line;
    uint32_t open_comment_line; /* of a comment that ran to the end of the text, or 0 */
} dtm_lexer;

dtm_lexer dtm_lexer_on(dtm_slice text);
dtm_token dtm_next_token(dtm_lexer *lexer);

/* Whether `text` is exactly one of `words`, which has a space before and after each. */
bool dtm_is_among(dtm_slice text, const char *words);

/* Whether it has only lower-case letters. */
bool dtm_is_plain_word(dtm_slice text);

/* The length of the repr that starts `text`, such as <class 'bool'>, or 0. */
size_t dtm_repr_length(dtm_slice text);

/* dtm_quote, with each run of spaces and line ends as one space. */
dtm_quoted dtm_quote_line(dtm_slice text);

static inline bool dtm_is_letter(char c) { return dtm_lower(c) >= 'a' && dtm_lower(c) <= 'z'; }

static inline bool dtm_is_name_part(char c)
{
    return dtm_is_letter(c) || dtm_is_digit(c) || c == '_' || (c & 0x80);
}

static inline const char *dtm_end_of(dtm_slice slice) { return slice.text + slice.length; }

static inline dtm_slice dtm_between(const char *start, const char *end)
{
    return dtm_slice_at(start, (size_t)(end - start));
}

#endif
