/* The candidate rows of a text, and what their two sides mean. */
#ifndef DTM_AUDIT_ROWS_H
#define DTM_AUDIT_ROWS_H

#include "tokens.h"

enum { ROWS_MAX = 1000000, SIZE_UNIT = 1000 };

/* What the author says of a row: nothing (0), a verdict, or one of these. */
typedef uint8_t dtm_mark;
enum { MARK_IGNORE = DTM_VERDICT_REFUSED + 1, MARK_CAST, MARK_OFF, MARK_ON };

typedef enum dtm_term_kind {
    TERM_SPELLING, /* one word, string or number */
    TERM_SIZEOF,   /* the size of the type that it spells */
    TERM_DECLINES, /* it says that there is no answer: None, a throw */
    TERM_UNREAD    /* an expression in which no spelling stands out */
} dtm_term_kind;

/* Where a key, an answer or a name is in the text. */
typedef struct dtm_term {
    uint32_t start;
    uint8_t length, kind;
    uint8_t bits, lanes; /* that go with it, as with kDLFloat; or 0. A sizeof is times its lanes */
} dtm_term;

typedef enum dtm_row_form {
    FORM_ENTRY,  /* `A: B`, `A => B`, `table[A] = B`, or two columns */
    FORM_LABEL,  /* `case A:` */
    FORM_IF,     /* `if (type == A)`; this form and the next three are mostly other code */
    FORM_FIELDS, /* `{A, B}`, `X(A, B)` */
    FORM_ASSIGN, /* `A = B` */
    FORM_BODY,   /* `struct Traits<A> { ... }`, `traits<A> = B` */
    FORM_STRAY   /* text among the rows that has no row's form; all of it is the key */
} dtm_row_form;

/* How clearly the code of a row gives its answer. */
typedef enum dtm_clarity {
    ANSWER_BARE,  /* it is little more than the spelling */
    ANSWER_CODE,  /* it names one type, among other things */
    ANSWER_MIXED, /* it names the key's type and another, which is the row's answer if it is a twin
                   */
    ANSWER_LOOSE  /* it or its key names several other types, or it is also the default */
} dtm_clarity;

typedef struct dtm_found_row {
    dtm_term key, answer;
    uint32_t line;
    uint32_t group, next; /* a hash that the rows of one table share; the index of its next, or 0 */
    uint32_t name_start;  /* of the table's name, in the text */
    uint8_t name_length;
    uint8_t shape; /* a hash of the answer's tokens, the same for rows that are written alike */
    dtm_mark mark;
    unsigned form : 3, clarity : 2;
    bool follows : 1;   /* an earlier row is of its group */
    bool is_shared : 1; /* the answer is right for a key beside this one */
} dtm_found_row;

/* How the keys or the answers are read. */
typedef struct dtm_side {
    dtm_view view;         /* if it has a system, the side has only that system's spellings */
    uint32_t unit;         /* DTM_AUDIT_BYTES or DTM_AUDIT_BITS if they are sizes */
    const dtm_view *guess; /* a system that has nearly all of the side's spellings, or NULL */
    bool is_certain;       /* no other system fits as well as the guess */
} dtm_side;

typedef struct dtm_reading {
    dtm_slice text;
    dtm_word word;   /* what it may mean */
    dtm_dtype dtype; /* without a name unless the side's system, or its guess, has the spelling */
    uint64_t size;   /* of a number or a sizeof, times SIZE_UNIT */
    bool is_known, is_number, is_sizeof, declines;
    bool is_distinctive; /* it can hardly be anything but a dtype, unlike `1` or `int` */
} dtm_reading;

typedef struct dtm_rows {
    dtm_auditor *auditor;
    dtm_slice qualifiers;
    dtm_side keys, answers;
    bool has_systems;

    dtm_slice text, name; /* lines end in LF, and what is not to be read is blank */
    char *copy;           /* of the caller's text, if that had to change */
    dtm_mark *marks;      /* by line, from 1; NULL if there are none */
    unsigned syntax;
    dtm_view own_types; /* the language's, which say what `long` and `byte` are */

    dtm_found_row *list;
    size_t count, capacity;
    size_t complete, mentions; /* rows with two sides understood, and words that name a dtype */
    dtm_status status;
    const char *fault; /* why the status is not DTM_OK */
    uint32_t fault_line, open_comment_line;
} dtm_rows;

/* Fills all that follows `has_systems`. Free `copy`, `marks` and `list` in any case. */
void dtm_read_rows(dtm_rows *rows, const dtm_audit_table *table);

/* Whether the system is a programming language's own types. */
bool dtm_is_language(const dtm_system *system);

/* The mark that a word is, in any letter case and perhaps in quotes, or 0. */
dtm_mark dtm_mark_named(dtm_slice word);

/* For the scanners, which stop once `status` is not DTM_OK. A row takes the mark of its own line,
 * or else of `last_line`. */
void dtm_offer_row(dtm_rows *rows, dtm_found_row row, uint32_t last_line);
void dtm_give_up(dtm_rows *rows, dtm_status status, uint32_t line, const char *why);
void dtm_scan_source(dtm_rows *rows);

/* Returns the number of complete rows, and adds none if `only_counts`. */
size_t dtm_scan_columns(dtm_rows *rows, bool only_counts);

dtm_term dtm_term_of(const dtm_rows *rows, dtm_slice text, dtm_term_kind kind);
dtm_reading dtm_read(const dtm_rows *rows, const dtm_side *side, dtm_term term);
dtm_reading dtm_read_text(const dtm_rows *rows, const dtm_side *side, dtm_slice text);

/* Whether both sides are understood, or without systems may yet be, as sizes or codes. */
bool dtm_is_complete(const dtm_rows *rows, const dtm_reading *key, const dtm_reading *answer);

static inline dtm_slice text_of(const dtm_rows *rows, dtm_term term)
{
    return (dtm_slice){rows->text.text + term.start, term.length};
}

static inline const dtm_found_row *next_row(const dtm_rows *rows, const dtm_found_row *row)
{
    return row->next ? &rows->list[row->next] : NULL;
}

static inline bool takes_triples(const dtm_side *side)
{
    return side->view.system && side->view.system->info.syntax == DTM_SYNTAX_TRIPLE;
}

#endif
