#include "rows.h"

#include <stdlib.h>

typedef struct survey {
    dtm_rows *rows;
    size_t complete, partial;
    uint32_t first_line; /* of the first row that is neither */
    char first_key[DTM_NAME_MAX], first_value[DTM_NAME_MAX];
} survey;

static void copy_start(char out[DTM_NAME_MAX], dtm_slice text)
{
    dtm_writer writer = dtm_writer_on(out, DTM_NAME_MAX);
    dtm_write(&writer, "%.*s", (int)text.length, text.text);
}

static dtm_status survey_row(const dtm_found_row *row, void *context)
{
    survey *seen = context;
    const bool complete = dtm_is_complete(row) || (row->key.telling && row->value.declines);
    /* Between columns, nothing else is there that a number or a plain word could be. */
    const bool partial = row->form == DTM_ROW_SURE &&
                         (dtm_is_evident(row) || (seen->rows->scan == dtm_scan_columns &&
                                                  (row->key.known || row->value.known)));
    if (complete || partial) {
        ++*(complete ? &seen->complete : &seen->partial);
        seen->rows->table_blocks[row->block / 8] |= (uint8_t)(1u << row->block % 8);
    } else if (row->form == DTM_ROW_SURE && !seen->first_line) {
        seen->first_line = row->line;
        copy_start(seen->first_key, row->key.text);
        copy_start(seen->first_value, row->value.text);
    }
    return DTM_OK;
}

void dtm_offer_row(dtm_rows *rows, dtm_found_row *row)
{
    if (rows->status != DTM_OK || (row->form == DTM_ROW_LIKELY && !dtm_is_evident(row)))
        return;
    const dtm_mark *marks = rows->page.marks;
    if (marks[row->line] || marks[row->last_line])
        row->mark = marks[row->line] ? marks[row->line] : marks[row->last_line];
    if (rows->visit == survey_row || rows->scan == dtm_scan_columns ||
        (rows->table_blocks[row->block / 8] >> row->block % 8 & 1))
        rows->status = rows->visit(row, rows->context);
}

void dtm_offer_unread(dtm_rows *rows, dtm_slice text, uint32_t line, size_t block)
{
    dtm_found_row row = {.key = {.text = text, .dtype.code = DTM_NO_CODE},
                         .value.dtype.code = DTM_NO_CODE,
                         .form = DTM_ROW_UNREAD,
                         .line = line,
                         .last_line = line,
                         .block = block};
    dtm_offer_row(rows, &row);
}

dtm_status dtm_rows_visit(dtm_rows *rows, dtm_row_visitor visit, void *context)
{
    rows->visit = visit;
    rows->context = context;
    rows->status = DTM_OK;
    rows->scan(rows);
    return rows->status;
}

static survey take_survey(dtm_rows *rows, void (*scan)(dtm_rows *))
{
    survey seen = {.rows = rows};
    rows->scan = scan;
    dtm_rows_visit(rows, survey_row, &seen);
    return seen;
}

static dtm_status refuse_empty(dtm_rows *rows, const survey *seen, dtm_error *error)
{
    const dtm_slice key = dtm_slice_of(seen->first_key), value = dtm_slice_of(seen->first_value);
    dtm_writer writer = dtm_page_fault(&rows->page, seen->first_line, DTM_DAMAGED, error);
    dtm_write(&writer, "no rows were found");
    if (!seen->first_line) {
        dtm_write(&writer, "; a row is two columns, `A: B`, `{A, B}`, `A => B` or `case A: ...`");
    } else if (dtm_read_spelling(rows->values, key).known &&
               dtm_read_spelling(rows->keys, value).known) {
        dtm_write(&writer, "; this one goes the other way, so swap the two systems");
    } else {
        dtm_write(&writer, "; this line has the form of one, but ");
        dtm_write_unknown(&writer, rows->keys, key, true);
    }
    return DTM_DAMAGED;
}

dtm_status dtm_rows_open(dtm_rows *rows, const dtm_audit_table *table, dtm_side *keys,
                         dtm_side *values, dtm_error *error)
{
    *rows = (dtm_rows){.keys = keys, .values = values};
    const dtm_status status = dtm_page_open(&rows->page, table, error);
    if (status != DTM_OK)
        return status;
    if (!(rows->table_blocks = calloc(rows->page.length / 8 + 1, 1)))
        return dtm_fail(error, DTM_NO_MEMORY, "out of memory");

    const survey columns = take_survey(rows, dtm_scan_columns);
    rows->table_blocks[0] = 0;
    const survey source = take_survey(rows, dtm_scan_source);
    const bool only_columns =
        columns.partial && !source.complete && !source.partial && rows->status == DTM_OK;
    if (rows->status != DTM_NO_MEMORY && (columns.complete > source.complete || only_columns)) {
        rows->scan = dtm_scan_columns;
        return DTM_OK;
    }
    if (rows->status != DTM_OK) {
        dtm_writer writer = dtm_page_fault(&rows->page, rows->fault_line, rows->status, error);
        dtm_write(&writer, "%s", rows->fault);
        return rows->status;
    }
    if (source.complete || source.partial)
        return DTM_OK;
    return refuse_empty(rows, source.first_line ? &source : &columns, error);
}

void dtm_rows_close(dtm_rows *rows)
{
    dtm_page_close(&rows->page);
    free(rows->table_blocks);
}
