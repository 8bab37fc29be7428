/* The rows and cells of a table file, however it was saved. The first fault sticks: later calls do
 * nothing, so a reader checks `status` once at its end. */
#ifndef DTM_TSV_H
#define DTM_TSV_H

#include "../registry/keywords.h"

enum { DTM_TSV_COLUMNS_MAX = 24, DTM_TSV_SETTINGS_MAX = 64 };

typedef struct dtm_setting {
    dtm_slice key, value;
    uint32_t line;
} dtm_setting;

typedef struct dtm_tsv {
    const char *path;
    dtm_error *error;
    dtm_status status;
    uint32_t line; /* of the current row, where faults are reported */

    dtm_setting settings[DTM_TSV_SETTINGS_MAX];
    size_t setting_count;
    dtm_slice columns[DTM_TSV_COLUMNS_MAX], cells[DTM_TSV_COLUMNS_MAX];
    size_t column_count;

    char *copy; /* of the text, so that quotes can be taken out in place */
    dtm_slice unread;
    uint32_t lines_read;
    char separator;
} dtm_tsv;

/* Starts a failure with "path:line: ", or "path: " for line 0. */
dtm_writer dtm_begin_file_error(dtm_error *error, dtm_status status, const char *path,
                                uint32_t line);

/* Reads the whole file into memory that the caller frees. */
dtm_status dtm_read_table_file(const char *path, char **text, size_t *length, dtm_error *error);

/* Reads up to the header row, which is the first that has the first two of `columns`. That list of
 * the allowed columns is separated by spaces; "as:*" allows a prefix. Close it in any case.
 */
void dtm_tsv_open(dtm_tsv *tsv, const char *path, dtm_slice text, const char *columns,
                  dtm_error *error);

/* Frees its memory and returns its status. */
dtm_status dtm_tsv_close(dtm_tsv *tsv);

/* Moves to the next row; false at the end or after a fault. */
bool dtm_tsv_next(dtm_tsv *tsv);

/* The current row's cell, as written. Empty if the table has no such column. */
dtm_slice dtm_tsv_raw(const dtm_tsv *tsv, const char *column);

/* The same with "-" as empty. */
dtm_slice dtm_tsv_cell(const dtm_tsv *tsv, const char *column);

/* The position of `word` among the space-separated `choices`; 0 if it is empty or, with a fault
 * that names `what`, none of them. */
unsigned dtm_tsv_choose(dtm_tsv *tsv, const char *what, dtm_slice word, const char *choices);

/* dtm_tsv_choose on a cell. */
unsigned dtm_tsv_choice(dtm_tsv *tsv, const char *column, const char *choices);

/* A number within bounds; 0 if `text` is empty or, with a fault that names `what`, no such. */
int32_t dtm_tsv_number(dtm_tsv *tsv, const char *what, dtm_slice text, int32_t low, int32_t high);

/* Starts a fault at the current line, and returns the writer of its cause. */
dtm_writer dtm_tsv_fault(dtm_tsv *tsv, dtm_status status);

#define DTM_TSV_FAIL(tsv, status, ...)                                                             \
    do {                                                                                           \
        dtm_writer cause = dtm_tsv_fault(tsv, status);                                             \
        dtm_write(&cause, __VA_ARGS__);                                                            \
    } while (0)

#define DTM_TSV_REJECT(tsv, ...) DTM_TSV_FAIL(tsv, DTM_DAMAGED, __VA_ARGS__)

#endif
