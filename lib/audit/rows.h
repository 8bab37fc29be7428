/* Finds a table's rows. Two scanners offer what has the form of one: columns.c and source.c. A
 * survey with each shows which suits the text, and which of its brackets hold a table of dtypes. */
#ifndef DTM_AUDIT_ROWS_H
#define DTM_AUDIT_ROWS_H

#include "page.h"
#include "reading.h"

typedef enum dtm_row_form {
    DTM_ROW_SURE,   /* a row wherever other rows are: `A: B` in braces, `case A:` */
    DTM_ROW_LIKELY, /* a row only if a side is telling: `f(A, B)`, `A = B` */
    DTM_ROW_UNREAD  /* text among the rows that has no row's form; all of it is the key */
} dtm_row_form;

typedef struct dtm_found_row {
    dtm_reading key, value;
    dtm_row_form form;
    dtm_mark mark;
    uint32_t line, last_line;
    size_t block; /* where the brackets around it open, plus 1; 0 outside any */
} dtm_found_row;

/* Anything but DTM_OK stops the scan. */
typedef dtm_status (*dtm_row_visitor)(const dtm_found_row *row, void *context);

typedef struct dtm_rows dtm_rows;
struct dtm_rows {
    dtm_page page;
    dtm_side *keys, *values;
    void (*scan)(dtm_rows *rows);
    uint8_t *table_blocks; /* a bit for each block */

    /* Of the current scan. */
    dtm_row_visitor visit;
    void *context;
    dtm_status status;
    const char *fault; /* if the scanner itself gave up, why */
    uint32_t fault_line;
};

/* Fails if there are no rows. Close in any case. */
dtm_status dtm_rows_open(dtm_rows *rows, const dtm_audit_table *table, dtm_side *keys,
                         dtm_side *values, dtm_error *error);
void dtm_rows_close(dtm_rows *rows);

dtm_status dtm_rows_visit(dtm_rows *rows, dtm_row_visitor visit, void *context);

/* ---- For the scanners, which stop once `status` is not DTM_OK ---- */

void dtm_scan_columns(dtm_rows *rows);
void dtm_scan_source(dtm_rows *rows);

static inline bool dtm_is_complete(const dtm_found_row *row)
{
    return row->key.known && row->value.known;
}

/* Whether the row is about dtypes, going by itself alone. */
static inline bool dtm_is_evident(const dtm_found_row *row)
{
    return dtm_is_complete(row) || row->key.telling || row->value.telling;
}

void dtm_offer_row(dtm_rows *rows, dtm_found_row *row);
void dtm_offer_unread(dtm_rows *rows, dtm_slice text, uint32_t line, size_t block);

#endif
