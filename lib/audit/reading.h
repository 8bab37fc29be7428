/* What one side of a row means: `Ok(Some(Dtype::F16))` and `out = 2; break;` as much as `F16`. */
#ifndef DTM_AUDIT_READING_H
#define DTM_AUDIT_READING_H

#include "dtypemap/audit.h"
#include "tokens.h"

enum { DTM_SPELLING_LENGTH_MAX = 255, DTM_MEMO_SLOTS = 256, DTM_SIZE_UNIT = 1000 };

typedef struct dtm_reading {
    dtm_slice text; /* the spelling if one stands out, else the whole expression */
    bool known;
    bool declines; /* it says that there is no answer: None, a throw */
    bool telling;  /* known, and unlike `1` or `int` seldom anything but a dtype */
    dtm_dtype dtype;
    uint64_t size; /* in a table of sizes, times DTM_SIZE_UNIT */
} dtm_reading;

/* The keys or the answers of a table. Without a system they are sizes. */
typedef struct dtm_side {
    dtm_view view;
    dtm_slice qualifiers;
    /* Recent lookups. Of a fixed size, so that no text can make them slow or many. */
    struct dtm_memo {
        char text[DTM_SPELLING_LENGTH_MAX];
        size_t length;
        dtm_dtype dtype;
    } memos[DTM_MEMO_SLOTS];
} dtm_side;

/* Reads text that must be a spelling and no more. */
dtm_reading dtm_read_spelling(dtm_side *side, dtm_slice text);

/* Reads an expression or statements with one spelling in them. */
dtm_reading dtm_read_expression(dtm_side *side, dtm_slice text);

bool dtm_takes_triples(const dtm_side *side);
dtm_slice dtm_without_quotes(dtm_slice text);

/* 32 of 32UL or 32.0; other text as it is. */
dtm_slice dtm_without_integer_suffix(dtm_slice text);

/* Writes why `text` is unknown. Looking for near spellings is slow, and so optional. */
void dtm_write_unknown(dtm_writer *writer, dtm_side *side, dtm_slice text, bool suggest);

#endif
