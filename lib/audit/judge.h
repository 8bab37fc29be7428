/* Which groups of rows are tables, and the findings about them. */
#ifndef DTM_AUDIT_JUDGE_H
#define DTM_AUDIT_JUDGE_H

#include "rows.h"

/* What a table's rows show of how it is written. The counts stop at 255. */
typedef struct dtm_habits {
    dtm_type_set answer_types;
    uint8_t shapes[256];             /* of the rows that agree */
    uint8_t keys[256], answers[256]; /* of all rows, by a hash of the spelling */
    unsigned suspects;               /* rows that would be wrong if they were beyond doubt */
    unsigned signs_dropped;          /* rows from an unsigned type to its signed twin */
} dtm_habits;

static inline uint8_t slot_of(dtm_slice spelling) { return (uint8_t)dtm_hash(0, spelling); }

typedef struct dtm_judge dtm_judge;
struct dtm_judge {
    const dtm_audit_request *request;
    dtm_table_handler on_table;
    dtm_finding_handler on_finding;
    void *context;
    dtm_audit_totals *totals;
    dtm_status status;

    dtm_rows rows;
    bool is_reverse;
    bool is_lenient;           /* whatever could be a row is one, as nothing better is there */
    const dtm_judge *opposite; /* the table that goes the other way, or NULL */
    struct dtm_index *all_keys, *by_key, *by_answer; /* the first, of every table of the text */
    dtm_habits habits;                               /* of the current table */
    uint32_t last_line, unknown_count;

    dtm_finding finding; /* while its message is written */
    dtm_writer message;
};

/* A row with its two sides read. */
typedef struct dtm_read_row {
    const dtm_found_row *found;
    dtm_reading key, answer;
    bool is_read; /* false if it is skipped */
    bool is_suspect;
    dtm_finding_kind kind; /* by meaning: of its finding, or 0 */
    dtm_type from, to;     /* the meanings that the finding goes by */
} dtm_read_row;

/* ---- tables.c ---- */

dtm_read_row dtm_read_sides(const dtm_judge *judge, const dtm_found_row *row);

/* Whether the group that starts at `first` is a table. If so, fills `table`, and without given
 * systems sets how its sides are read. */
bool dtm_find_table(dtm_judge *judge, const dtm_found_row *first, dtm_found_table *table);

/* ---- findings.c ---- */

/* Starts a finding, and returns the writer of its message. */
dtm_writer *dtm_begin_finding(dtm_judge *judge, const dtm_read_row *row);

/* The same, and the message starts with "A -> B: ". */
dtm_writer *dtm_begin_with_row(dtm_judge *judge, const dtm_read_row *row);

/* Reports it, unless it is a warning that the row's mark allows. */
void dtm_report(dtm_judge *judge, dtm_finding_kind kind, dtm_mark mark);

/* Sets the finding's right answer to the best that the answers' system has; returns its verdict. */
dtm_verdict dtm_find_right(dtm_judge *judge);

/* Reports each side that is unknown, or in a strict audit has another letter case. */
void dtm_check_spellings(dtm_judge *judge, const dtm_read_row *row);
void dtm_check_size(dtm_judge *judge, const dtm_read_row *row);
void dtm_report_missing(dtm_judge *judge, const dtm_dtype *from);

/* Whether the answer is a size that the key may have. */
bool dtm_has_size(const dtm_rows *rows, const dtm_read_row *row);
void dtm_write_size(dtm_writer *writer, uint64_t size, uint32_t unit);

/* ---- verdicts.c: one row by itself.  ---- */

/* For two identifiers of given systems. Reports, and returns the finding's kind or 0. */
dtm_finding_kind dtm_check_identifiers(dtm_judge *judge, const dtm_read_row *row);

/* For two words that may each have several meanings. Sets the row's finding, or skips it if the
 * difference may well be chance, as between "c" and `complex`. */
void dtm_compare_meanings(const dtm_judge *judge, dtm_read_row *row);
bool dtm_drops_sign(dtm_type from, dtm_type to);
void dtm_check_meanings(dtm_judge *judge, dtm_read_row *row);

/* ---- relations.c: a row among the others ---- */

void dtm_remember_key(dtm_judge *judge, const dtm_read_row *row);
void dtm_check_relations(dtm_judge *judge, const dtm_read_row *row, dtm_finding_kind kind);
void dtm_check_presence(dtm_judge *judge, const dtm_view *keys);
bool dtm_means_same(const dtm_dtype *a, const dtm_dtype *b);
void dtm_index_free(struct dtm_index **index);

#endif
