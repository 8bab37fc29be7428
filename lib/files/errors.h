/* Errors that name their file and tensor. */
#ifndef DTM_FILES_ERRORS_H
#define DTM_FILES_ERRORS_H

#include "base.h"

/* What a failure is about, and where it goes. */
typedef struct dtm_error_site {
    const char *path;
    dtm_slice tensor; /* its text is NULL for the whole file */
    dtm_error *error;
} dtm_error_site;

/* Each writes `path: tensor "name": cause`, and returns the status. */
dtm_status dtm_fail_with(dtm_error_site where, dtm_status status, const char *format,
                         va_list arguments);
DTM_PRINTF(3)
dtm_status dtm_fail_at(dtm_error_site where, dtm_status status, const char *format, ...);
DTM_PRINTF(2) dtm_status dtm_damaged(dtm_error_site where, const char *format, ...);
dtm_status dtm_truncated(dtm_error_site where, uint64_t expected, uint64_t actual);
dtm_status dtm_system_failed(dtm_error_site where, const char *verb); /* "cannot VERB: errno" */
dtm_status dtm_too_many_tensors(dtm_error_site where);
dtm_status dtm_out_of_memory(dtm_error *error);

/* vsnprintf that cuts long text between characters, so that it stays UTF-8. */
void dtm_format_message(char message[DTM_MESSAGE_MAX], const char *format, va_list arguments);

/* DTM_INVALID unless `is_clean`: the caller's struct `name` has no reserved field or flag set. */
dtm_status dtm_check_reserved(bool is_clean, const char *name, dtm_error *error);

#endif
