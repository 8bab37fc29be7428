/* A table's text, ready to read: lines end in LF, and what is not to be read is blank. */
#ifndef DTM_AUDIT_PAGE_H
#define DTM_AUDIT_PAGE_H

#include "dtypemap/audit.h"
#include "tokens.h"

/* What the author says of a row: nothing (0), its verdict, or one of these. */
typedef uint8_t dtm_mark;
enum { DTM_MARK_IGNORE = DTM_VERDICT_REFUSED + 1, DTM_MARK_OFF, DTM_MARK_ON };

typedef struct dtm_page {
    const char *path;
    char *text;
    size_t length;
    dtm_mark *marks; /* by line, from 1 */
} dtm_page;

/* Close the page in any case. */
dtm_status dtm_page_open(dtm_page *page, const dtm_audit_table *table, dtm_error *error);
void dtm_page_close(dtm_page *page);

/* The mark that a word is, in any letter case, or 0. */
dtm_mark dtm_mark_named(dtm_slice word);

/* Starts a failure with "path:line: ", or "path: " for line 0. */
dtm_writer dtm_page_fault(const dtm_page *page, uint32_t line, dtm_status status, dtm_error *error);

#endif
