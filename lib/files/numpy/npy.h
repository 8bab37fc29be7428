/* What .npy files and the members of .npz files share. */
#ifndef DTM_FILES_NPY_H
#define DTM_FILES_NPY_H

#include <stdio.h>
#include <zip.h>

#include "../formats.h"

#define DTM_NPY_MAGIC "\x93NUMPY"

/* Gives the next `size` bytes, or fails. */
typedef dtm_status dtm_npy_source(void *context, void *out, size_t size, dtm_error_site where);

/* Describes the entry by the header of an array that takes `size` bytes in all. `*major` is the
 * version of its format. */
dtm_status dtm_read_npy_header(dtm_entry *entry, uint64_t size, dtm_npy_source *read, void *context,
                               unsigned *major, dtm_error *error);

/* Adds a finding if the entry is still only raw bytes. */
void dtm_note_opaque(dtm_entry *entry);

/* A new archive that zip_close writes to the stream; NULL if memory runs out. */
zip_t *dtm_zip_on_stream(FILE *stream);

/* Fails with what libzip says. Clear errno before the call that may fail. */
dtm_status dtm_zip_failed(dtm_error_site where, zip_error_t *problem);

/* Room for the header of any shape. */
enum { DTM_NPY_HEADER_MAX = 128 + 22 * DTM_RANK_MAX };

/* Returns its size. */
size_t dtm_make_npy_header(const dtm_plan *plan, char header[DTM_NPY_HEADER_MAX]);

#endif
