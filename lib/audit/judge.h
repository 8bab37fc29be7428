/* Findings about the rows of one table. */
#ifndef DTM_AUDIT_JUDGE_H
#define DTM_AUDIT_JUDGE_H

#include "index.h"
#include "rows.h"

typedef struct dtm_judge dtm_judge;
struct dtm_judge {
    const dtm_audit_request *request;
    dtm_finding_handler handler;
    void *context;
    dtm_audit_totals *totals;

    dtm_rows rows;
    bool is_reverse;
    const dtm_judge *opposite; /* the table that goes the other way, or NULL */
    dtm_index *by_key, *by_answer;
    uint32_t last_line, unknown_count;
    dtm_status status;
};

/* Fills `by_key`, for the opposite table to look its answers up in. */
dtm_status dtm_index_rows(dtm_judge *judge);

/* Reports on every row, and then on those that are missing. */
dtm_status dtm_judge_rows(dtm_judge *judge);

/* ---- One row by itself: verdict.c ---- */

/* The best that the view has for `from`; it has no name if there is nothing. */
dtm_dtype dtm_right_answer(const dtm_dtype *from, const dtm_view *view, dtm_verdict *verdict);

/* The verdict on a row of two identifiers, which is the row's mark where that fits. If it is not
 * exact, `why` gets the reason. */
dtm_verdict dtm_row_verdict(const dtm_found_row *row, const dtm_side *keys, const dtm_side *values,
                            dtm_writer *why);

/* Whether `size`, in DTM_AUDIT_BYTES or DTM_AUDIT_BITS, is the identifier's or cannot be told. */
bool dtm_has_size(const dtm_dtype *dtype, uint32_t unit, uint64_t size);

/* Writes "2 bytes" or "0.5 bytes". */
void dtm_write_size(dtm_writer *writer, uint64_t size, uint32_t unit);

/* What one item takes in that unit, times DTM_SIZE_UNIT; 0 if that is not fixed. */
uint64_t dtm_item_size(const dtm_dtype *dtype, uint32_t unit);

#endif
