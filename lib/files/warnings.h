/* The warnings of one conversion. */
#ifndef DTM_FILES_WARNINGS_H
#define DTM_FILES_WARNINGS_H

#include "base.h"

/* Start from zero. Running out of memory is remembered, so that it is checked once, at the end. */
typedef struct dtm_warnings {
    dtm_file_finding **items;
    size_t count, capacity;
    bool out_of_memory;
} dtm_warnings;

/* `kind` is a literal. `tensor` may be NULL; else the message should name it too. With NULL
 * `warnings`, does nothing. */
DTM_PRINTF(4)
void dtm_warn(dtm_warnings *warnings, const char *kind, const dtm_tensor *tensor,
              const char *format, ...);

void dtm_warnings_free(dtm_warnings *warnings);

#endif
