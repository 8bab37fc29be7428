/* The tokens that the languages have in common. Brackets always balance; an indented block, a
 * macro's body and a list of template arguments count as brackets too. */
#ifndef DTM_AUDIT_TOKENS_H
#define DTM_AUDIT_TOKENS_H

#include "lexicon.h"

/* A language's syntax, ORed. */
enum {
    SLASH_COMMENTS = 1,
    HASH_COMMENTS = 2,
    COLON_BLOCKS = 4,    /* a line that ends in a colon opens an indented block */
    INDENTED_BLOCKS = 8, /* any line may */
    CHARACTERS = 16,     /* single quotes hold one character */
    BACKTICKS = 32,      /* they hold a string of many lines */
    LIKE_GO = 64,        /* `const (`, and on each line `name Type = value` */
    PLAIN_TEXT = 128     /* it may hold columns, reprs or a pasted piece of any language */
};

typedef enum dtm_token_kind {
    TOKEN_WORD, /* a name with its qualifiers: at::kHalf */
    TOKEN_STRING,
    TOKEN_NUMBER,
    TOKEN_NOTHING, /* None, null */
    TOKEN_OPEN,
    TOKEN_CLOSE,
    TOKEN_STOP, /* a semicolon, or a line's end that ends a statement */
    TOKEN_COMMA,
    TOKEN_COLON,
    TOKEN_ARROW,
    TOKEN_ASSIGN,
    TOKEN_QUESTION,
    TOKEN_OR,
    TOKEN_EQUALS,
    TOKEN_NOT,
    TOKEN_STAR,
    TOKEN_OPERATOR,
    TOKEN_CASE,
    TOKEN_IF,
    TOKEN_ELSE,
    TOKEN_GUARD,  /* with, except: a block that leaves its tables what they were */
    TOKEN_SWITCH, /* and while */
    TOKEN_FOR,
    TOKEN_DEFINE, /* def, fn, class */
    TOKEN_RETURN, /* and break */
    TOKEN_FAIL,   /* throw, Err, TORCH_CHECK */
    TOKEN_SIZEOF,
    TOKEN_AS,
    TOKEN_FILLER, /* const, new; the lexer skips these */
    TOKEN_END
} dtm_token_kind;

enum { BRACKET_INDENT = 'i', BRACKET_MACRO = 'm', DEPTH_MAX = 200 };

typedef struct dtm_token {
    dtm_slice text;
    dtm_word word;
    dtm_token_kind kind;
    uint32_t line;
    uint16_t depth; /* of a bracket, that outside it */
    char bracket;   /* the opening one, also in a TOKEN_CLOSE */
} dtm_token;

typedef struct dtm_lexer {
    dtm_auditor *auditor;
    unsigned syntax;
    const char *start, *at, *end, *line_start;
    dtm_token last;
    uint32_t line_ends, open_comment_line; /* the second, of a comment that is never closed */
    bool is_new_line;
    size_t indent; /* of the statement's first line */
    uint16_t depth, macro_depth;
    size_t excess_depth; /* brackets past DEPTH_MAX are only counted */
    char brackets[DEPTH_MAX + 1];
    size_t indents[DEPTH_MAX + 1]; /* of the lines that opened them */
} dtm_lexer;

void dtm_start_lexer(dtm_lexer *lexer, dtm_auditor *auditor, unsigned syntax, dtm_slice text);
void dtm_next_token(dtm_lexer *lexer, dtm_token *token);

/* The length of the Python repr that starts `text`, such as <class 'bool'>, or 0. */
size_t dtm_repr_length(dtm_slice text);

#endif
