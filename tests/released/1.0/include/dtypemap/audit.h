/* Checks a hand-written dtype table. docs/audit.md has the forms that are read, and the marks. */
#ifndef DTYPEMAP_AUDIT_H
#define DTYPEMAP_AUDIT_H

#include "plan.h"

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
    /* Warnings. A mark on the row silences the first four. */
    DTM_FINDING_STORAGE = 6,
    DTM_FINDING_REPACK = 7,
    DTM_FINDING_WIDEN = 8,
    DTM_FINDING_COLLISION = 9, /* two types go into one */
    DTM_FINDING_MISSING = 10   /* both systems have a type, and the table does not */
};

/* "wrong", "unknown" and so on; "" for anything else. */
DTM_API const char *dtm_finding_name(dtm_finding_kind kind);

typedef struct dtm_finding {
    dtm_finding_kind kind;
    uint32_t is_error;   /* 0 for a warning, in a strict audit too */
    uint32_t in_reverse; /* 1 if it is about the reverse table */
    uint32_t line;       /* from 1; for a missing row, the table's last */

    /* The row as it was read, and the answer that it should give. What is not known, or is no
     * identifier, has no type, code or name. */
    dtm_dtype from, to, right;

    uint64_t reserved[4];
    char message[DTM_MESSAGE_MAX]; /* one line, safe to print */
} dtm_finding;

/* Takes a finding, which lives until it returns. Anything but 0 stops the audit. */
typedef int32_t (*dtm_finding_handler)(const dtm_finding *finding, void *context);

/* Two columns, JSON or source code, in UTF-8. */
typedef struct dtm_audit_table {
    const char *path; /* terminated, or NULL; it leads error messages, and is not opened */
    const char *text;
    size_t length;
    const char *name; /* if not empty, read only the variable or function of this name */
    size_t name_length;
    size_t reserved[5];
} dtm_audit_table;

/* What a table's answers are. */
enum { DTM_AUDIT_IDENTIFIERS = 0, DTM_AUDIT_BYTES = 1, DTM_AUDIT_BITS = 2 };

typedef struct dtm_audit_request {
    dtm_view from, to; /* `to` is unused for sizes */
    dtm_audit_table table;
    dtm_audit_table reverse; /* from `to` back to `from`; none if its text is NULL */
    const char *qualifiers;  /* prefixes besides the systems' own, separated by spaces */
    size_t qualifiers_length;
    uint32_t answers; /* DTM_AUDIT_* */
    uint32_t strict;  /* nonzero: warnings fail too, and letter case counts */
    uint64_t reserved[4];
} dtm_audit_request;

/* Of both tables together. */
typedef struct dtm_audit_totals {
    uint32_t rows, errors, warnings;
    uint32_t reserved[5];
} dtm_audit_totals;

/* Gives each finding to `handler`, which may be NULL: the table's row by row, then its missing
 * rows, then the reverse table's. Always fills `totals`. Time and memory are linear in the text.
 *   DTM_OK         the table passes
 *   DTM_REFUSED    it has errors or, in a strict audit, warnings
 *   DTM_CANCELLED  the handler stopped the audit
 *   DTM_NO_MEMORY
 * These come before any finding:
 *   DTM_DAMAGED    a table has no rows, is not text, or never closes a comment
 *   DTM_OVERFLOW   a table is past DTM_AUDIT_BYTES_MAX, or a limit in docs/audit.md
 *   DTM_INVALID    a view has no system, `answers` is unknown, or sizes have a reverse table */
DTM_CHECKED dtm_status dtm_audit(const dtm_audit_request *request, dtm_finding_handler handler,
                                 void *context, dtm_audit_totals *totals, dtm_error *error);

#ifdef __cplusplus
}
#endif
#endif
