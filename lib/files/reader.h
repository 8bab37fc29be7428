/* Readers of a tensor's data. Writers and comparisons see data only through these. */
#ifndef DTM_FILES_READER_H
#define DTM_FILES_READER_H

#include "entries.h"

/* Each kind of reader is a struct that begins with this one, and is made by an entry's `open`.
 * `read` delivers exactly `size` bytes. */
struct dtm_reader {
    const dtm_entry *entry;
    uint64_t done; /* bytes delivered before this call of `read` */
    dtm_status (*read)(dtm_reader *reader, uint8_t *out, size_t size, dtm_error *error);
    void (*release)(dtm_reader *reader);
};

/* Moves a reader of `size` bytes from the stack to the heap, or releases it. */
dtm_status dtm_reader_to_heap(dtm_reader *made, size_t size, dtm_reader **reader, dtm_error *error);

/* Calls `read`, and counts the bytes as done. */
dtm_status dtm_reader_advance(dtm_reader *reader, uint8_t *out, size_t size, dtm_error *error);

/* The whole of an entry as it is stored, for the caller to free. */
dtm_status dtm_read_whole(const dtm_entry *entry, uint8_t **data, dtm_error *error);

/* The data of a caller's array, if it already lies as a reader would deliver it; else NULL. */
const uint8_t *dtm_data_in_place(const dtm_entry *entry);

/* Delivers a Fortran-order entry row by row. */
dtm_data_opener dtm_open_transposed;

#endif
