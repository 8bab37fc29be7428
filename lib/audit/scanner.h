/* One pass over source code. statements.c follows its blocks and statements, and opens a row at
 * each `case`, `if`, colon, arrow or assignment. pairing.c closes the row once its answer has
 * passed, and terms.c picks the spelling out of each side. Only the latest tokens are kept, so
 * that time is linear in the text however deep its brackets. */
#ifndef DTM_AUDIT_SCANNER_H
#define DTM_AUDIT_SCANNER_H

#include "rows.h"

enum { RANGE_MAX = 256, WINDOW = 2 * RANGE_MAX, OPEN_ROWS_MAX = 2 * DEPTH_MAX, KEYS_MAX = 2000 };

/* Tokens, by their position in the text. */
typedef struct range {
    size_t first, end;
} range;

/* The spelling that stands out in a range. */
typedef struct choice {
    dtm_term term;
    uint32_t line;
    dtm_type_set all_types; /* that the range names */
    bool has_rival;         /* another spelling, as likely, means something else */
} choice;

/* An answer: its choice, and what else its code has. */
typedef struct answer_code {
    choice chosen;
    uint64_t shape;
    size_t words, named_count;
    struct {
        const dtm_token *token;
        dtm_type_set types;
    } named[8]; /* the first words that are surely dtypes */
} answer_code;

/* How many rows there were at some moment, so that later ones can be counted or taken back. */
typedef struct checkpoint {
    size_t rows, complete;
} checkpoint;

/* A row whose keys have passed. */
typedef struct open_row {
    dtm_found_row row;
    const struct block *block;
    size_t first_key;
    range answer; /* an end of 0 is wherever the row closes */
    checkpoint before;
    bool is_guard; /* a condition that compares nothing, such as hasattr(torch, "uint16") */
    bool is_arm;   /* of a match, whose key may be a variable */
    bool is_default;
} open_row;

typedef struct statement {
    size_t first;
    enum { IN_HEAD, IN_LABEL, IN_CONDITION, IN_ANSWER } state;
    checkpoint before;
    dtm_slice name;         /* what it defines, assigns to or calls */
    dtm_token_kind keyword; /* that it starts with, or TOKEN_WORD */
    bool is_named, is_assignment;
    bool is_body;     /* it belongs to an `if`, `else`, `case` or `try` before it */
    bool is_selected; /* by the name that the user gave */
} statement;

typedef struct block {
    char bracket;
    size_t scope; /* rows of one scope, name and form are one table */
    dtm_slice name;
    bool is_container; /* it is a variable's value */
    bool alternates;   /* between keys and answers, as in Map.of(A, B, C, D) */
    bool is_selected;
    statement statement;
} block;

typedef struct scanner {
    dtm_rows *rows;
    size_t position; /* of the current token */
    block *block;
    size_t open_count, key_count;
    dtm_token window[WINDOW];
    uint32_t leads_before[WINDOW]; /* the number of tokens before each that could be a dtype */
    block blocks[DEPTH_MAX + 1];
    open_row open[OPEN_ROWS_MAX];
    choice keys[KEYS_MAX];
} scanner;

static inline const dtm_token *token_at(const scanner *s, size_t at)
{
    return &s->window[at % WINDOW];
}
static inline bool is_at_hand(const scanner *s, range r)
{
    return s->position - r.first < RANGE_MAX;
}

static inline bool has_lead(const scanner *s, range r)
{
    return is_at_hand(s, r) && s->leads_before[r.end % WINDOW] != s->leads_before[r.first % WINDOW];
}

static inline void take_back(scanner *s, checkpoint before)
{
    s->rows->count = before.rows;
    s->rows->complete = before.complete;
}

/* Chooses for one side. An answer passes over any repetition of its `key`, which may be NULL. */
answer_code dtm_choose_term(const scanner *s, const dtm_side *side, range r, const dtm_term *key);

/* Returns the row, or NULL if it cannot be one. An empty name is the block's. */
open_row *dtm_open_row(scanner *s, dtm_row_form form, range keys, size_t answer, dtm_slice name);

/* The current block's innermost open row, or NULL. */
open_row *dtm_last_open(scanner *s);

/* Closes the current block's open rows: its label's too, if `with_label`. */
void dtm_close_rows(scanner *s, bool with_label);

#endif
