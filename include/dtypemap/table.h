/* Systems loaded at run time. The format is in docs/tables.md. */
#ifndef DTYPEMAP_TABLE_H
#define DTYPEMAP_TABLE_H

#include "registry.h"

#ifdef __cplusplus
extern "C" {
#endif

enum { DTM_TABLE_BYTES_MAX = 1 << 20, DTM_TABLE_ROWS_MAX = 2000 };

/* Reads a table into a new system, which works wherever a built-in one does and from any thread.
 * `path` is terminated and is not opened: it leads messages, and its last part, less the
 * extension, names the system unless the table does. DTM_DAMAGED, with "path:line: cause", for a
 * faulty table or a name that is reserved for a built-in system; DTM_OVERFLOW past the limits;
 * DTM_NO_MEMORY. On failure `*system` is NULL. */
DTM_CHECKED dtm_status dtm_system_read(const char *path, const char *text, size_t length,
                                       dtm_system **system, dtm_error *error);

/* dtm_system_read on a file's content. Also DTM_IO. */
DTM_CHECKED dtm_status dtm_system_load(const char *path, dtm_system **system, dtm_error *error);

/* Frees a loaded system, after the last use of its views, identifiers and plans. NULL is fine. */
DTM_API void dtm_system_free(dtm_system *system);

#ifdef __cplusplus
}
#endif
#endif
