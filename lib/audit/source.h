/* The state of a pass over source code. Each pair of brackets is a frame that gathers entries:
 * keys, a separator and a value. A frame whose entries have no keys may be a pair.
 * source.c makes entries of tokens, and entries.c makes rows of entries. */
#ifndef DTM_AUDIT_SOURCE_H
#define DTM_AUDIT_SOURCE_H

#include "rows.h"

enum { DEPTH_MAX = 64, KEYS_MAX = 2000 };

/* A run of tokens. */
typedef struct term {
    dtm_slice text;
    uint32_t line, last_line;
} term;

/* What has come between an entry's keys and its value. */
typedef enum separator {
    NOT_YET,
    IN_LABEL, /* `case` has come, and its colon has not */
    LABEL,
    COLON,
    ARROW,
    ASSIGN
} separator;

typedef struct entry {
    separator separator;
    term term;       /* a key or the value, so far */
    term mention;    /* a telling key somewhere in the entry */
    bool has_key;    /* a known one, so brackets in the value hold no rows */
    bool holds_rows; /* brackets in the entry did */
    bool leaves;     /* return, break or throw has come, so the label's code ends soon */
} entry;

typedef struct frame {
    dtm_token opening, callee;
    size_t block, first_key;
    entry entry;
    bool has_rows, holds_rows; /* its own, and in brackets inside it */
    bool has_keys, follows_row;
    bool is_dict; /* it has had a row `A: B` */
    term mention;
    term fields[2], tail; /* the first two entries, and all from the second on */
    dtm_slice row_callee; /* the X of the last X(A, B) that was a row */
    term from, to;        /* of a record: {"from": A, "to": B, "verdict": V} */
    dtm_mark verdict;
} frame;

typedef struct scanner {
    dtm_rows *rows;
    dtm_token last;
    frame frames[DEPTH_MAX + 1], *top;
    term keys[KEYS_MAX];
    size_t key_count;
    size_t skipped_depth; /* of brackets inside the value of a known key */
} scanner;

static inline void extend(term *run, dtm_slice text, uint32_t line, uint32_t last_line)
{
    if (!run->text.length)
        *run = (term){text, line, last_line};
    run->text = dtm_between(run->text.text, dtm_end_of(text));
    run->last_line = last_line;
}

static inline bool is_outermost(const scanner *s) { return s->top == s->frames; }
static inline bool is_in(const frame *f, char bracket)
{
    return f->block && f->opening.text.text[0] == bracket;
}

/* Reads a key of the top frame. Inside a switch on a DLPack code, a label gives only bits or lanes.
 */
dtm_reading dtm_read_key(scanner *s, dtm_slice text);

/* Offers the top frame's entry as rows, or as unread, and starts the next. */
void dtm_finish_entry(scanner *s);

/* Offers `{A, B}`, `X(A, B)` or a record, whose frame has just closed. True if it is about dtypes.
 */
bool dtm_offer_closed(scanner *s, const frame *closed, dtm_slice whole);

#endif
