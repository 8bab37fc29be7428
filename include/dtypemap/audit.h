/* Finds and checks hand-written dtype tables. docs/audit.md has the forms that are read, the marks
 * and the limits. */
#ifndef DTYPEMAP_AUDIT_H
#define DTYPEMAP_AUDIT_H

#include "names.h"

#ifdef __cplusplus
extern "C" {
#endif

enum { DTM_AUDIT_BYTES_MAX = 16 << 20 };

typedef uint32_t dtm_finding_kind;
enum {
    /* Errors. */
    DTM_FINDING_WRONG = 1,      /* the row changes what the bits mean, or gives another size */
    DTM_FINDING_UNKNOWN = 2,    /* a spelling, or a line like a row, was not understood */
    DTM_FINDING_ASYMMETRIC = 3, /* the other table does not lead back */
    DTM_FINDING_DUPLICATE = 4,  /* one key has two answers */
    DTM_FINDING_CASE = 5,       /* a spelling matched only in another letter case; strict only */
    /* Warnings. A mark on the row silences all but the missing. */
    DTM_FINDING_STORAGE = 6,
    DTM_FINDING_REPACK = 7,
    DTM_FINDING_WIDEN = 8,
    DTM_FINDING_COLLISION = 9, /* two types go into one */
    DTM_FINDING_MISSING = 10,  /* both systems have a type, and the table does not */
    DTM_FINDING_CAST = 11      /* the row narrows, and the target has nothing wider */
};

/* "wrong", "unknown" and so on; "" for anything else. */
DTM_API const char *dtm_finding_name(dtm_finding_kind kind);

typedef struct dtm_finding {
    dtm_finding_kind kind;
    uint32_t is_error;   /* 0 for a warning, in a strict audit too */
    uint32_t in_reverse; /* 1 if it is about the reverse table */
    uint32_t line;       /* from 1; for a missing row, the table's last */

    /* The row as it was read, and the answer that it should give. What is not known, or is no
     * identifier, has no type, code or name. A name that was read by its meaning alone has no
     * system. */
    dtm_dtype from, to, right;

    uint64_t reserved[4];
    char message[DTM_MESSAGE_MAX]; /* one line, safe to print */
} dtm_finding;

/* Takes a finding, which lives until it returns. Anything but 0 stops the audit. */
typedef int32_t (*dtm_finding_handler)(const dtm_finding *finding, void *context);

/* A row of a mapping that is in memory. Each side is a spelling, such as a dtm_dtype's name. */
typedef struct dtm_audit_pair {
    const char *key, *answer; /* a NULL answer says that the key has none, on purpose */
    size_t key_length, answer_length;
    const char *mark; /* terminated, such as "storage"; or NULL */
} dtm_audit_pair;

/* Columns, JSON or source code, in UTF-8; or pairs. */
typedef struct dtm_audit_table {
    /* Terminated, or NULL, and not opened. It leads error messages, and its extension tells the
     * language. */
    const char *path;
    const char *text;
    size_t length;
    const char *name; /* if not empty, read only the variable, function or macro of this name */
    size_t name_length;
    const dtm_audit_pair *pairs; /* if not NULL, in place of `text`; pair 0 is line 1 */
    size_t pair_count;
    size_t reserved[3];
} dtm_audit_table;

/* What a table's answers are. */
enum { DTM_AUDIT_IDENTIFIERS = 0, DTM_AUDIT_BYTES = 1, DTM_AUDIT_BITS = 2 };

enum {
    DTM_AUDIT_UNKNOWN = 1,   /* report skipped rows as unknown, also without systems */
    DTM_AUDIT_MISSING = 2,   /* report missing rows, also where the systems are inferred */
    DTM_AUDIT_SEARCH = 4,    /* the text is one of many, and need not hold a table of the systems */
    DTM_AUDIT_LABEL_ONLY = 8 /* as dtm_request.label_only: no bytes move */
};

typedef struct dtm_audit_request {
    /* `to` is unused for sizes. With no system in either, every table of the text is found, and
     * its names are read by what they mean in any system. */
    dtm_view from, to;
    dtm_audit_table table;
    dtm_audit_table reverse; /* from `to` back to `from`; none without text or pairs */
    const char *qualifiers;  /* prefixes besides the systems' own, separated by spaces */
    size_t qualifiers_length;
    uint32_t answers; /* DTM_AUDIT_* */
    uint32_t strict;  /* nonzero: warnings fail too, and letter case counts */
    uint64_t flags;   /* DTM_AUDIT_UNKNOWN and so on, ORed */
    uint64_t reserved[3];
} dtm_audit_request;

/* Of all tables together. */
typedef struct dtm_audit_totals {
    uint32_t rows, errors, warnings;
    uint32_t tables, skipped;
    uint32_t reserved[3];
} dtm_audit_totals;

/* Gives each finding to `handler`, which may be NULL: each table's row by row, then the missing
 * rows, then the reverse table's. Always fills `totals`. Time and memory are linear in the text.
 *   DTM_OK         the tables pass or, where none need be there, there are none
 *   DTM_REFUSED    they have errors or, in a strict audit, warnings
 *   DTM_CANCELLED  a handler stopped the audit
 *   DTM_NO_MEMORY
 * These come before any finding:
 *   DTM_DAMAGED    the text is binary or never closes a comment; or systems, a name or pairs were
 *                  given without DTM_AUDIT_SEARCH, and there are no rows
 *   DTM_OVERFLOW   a text is past DTM_AUDIT_BYTES_MAX, or a limit in docs/audit.md
 *   DTM_INVALID    only one side has a system; `answers`, a flag or a pair's mark is unknown; a
 *                  reverse table lacks two systems; or `reserved` is not zero */
DTM_CHECKED dtm_status dtm_audit(const dtm_audit_request *request, dtm_finding_handler handler,
                                 void *context, dtm_audit_totals *totals, dtm_error *error);

/* ---- Many texts, and the tables in each ---- */

/* A table that was found. */
typedef struct dtm_found_table {
    /* Of its variable, function or macro; safe to print, and perhaps empty. */
    char name[2 * DTM_NAME_MAX];
    const dtm_system *from, *to; /* given, or beyond doubt from the spellings; else NULL */
    uint32_t answers;            /* DTM_AUDIT_IDENTIFIERS, DTM_AUDIT_BYTES or DTM_AUDIT_BITS */
    uint32_t in_reverse;
    uint32_t line;         /* of its first row */
    uint32_t rows;         /* that were read */
    uint32_t skipped;      /* rows that were not understood, and so not judged */
    uint32_t skipped_line; /* of the first of those, or 0 */
    uint64_t reserved[4];
} dtm_found_table;

/* Takes a table, before its findings. It lives until the handler returns. Anything but 0 stops the
 * audit. */
typedef int32_t (*dtm_table_handler)(const dtm_found_table *table, void *context);

/* Holds the meanings of all spellings between audits. One thread may use it at a time. */
typedef struct dtm_auditor dtm_auditor;

/* Knows the systems of `scope`, which may be NULL; loaded ones must outlive it. DTM_NO_MEMORY
 * leaves *auditor NULL. */
DTM_CHECKED dtm_status dtm_auditor_new(const dtm_scope *scope, dtm_auditor **auditor,
                                       dtm_error *error);

/* Takes NULL too. */
DTM_API void dtm_auditor_free(dtm_auditor *auditor);

/* dtm_audit, which also gives each table to `on_table`. Either handler may be NULL. */
DTM_CHECKED dtm_status dtm_auditor_run(dtm_auditor *auditor, const dtm_audit_request *request,
                                       dtm_table_handler on_table, dtm_finding_handler on_finding,
                                       void *context, dtm_audit_totals *totals, dtm_error *error);

#ifdef __cplusplus
}
#endif
#endif
