/* A pass over many tensors of one file. Outside a scan, each reader opens its file, and checks at
 * its end that the file is unchanged. That takes longer than reading a small tensor, so in a scan
 * the readers share one open file and read ahead, and the check comes once. */
#ifndef DTM_FILES_SCAN_H
#define DTM_FILES_SCAN_H

#include "entries.h"

/* Scans of one file may be nested. */
dtm_status dtm_scan_begin(const dtm_file *file, dtm_error *error);

/* Follows a successful dtm_scan_begin, once the readers are closed. Returns `status`, or DTM_IO if
 * a file that was read has changed. */
dtm_status dtm_scan_end(const dtm_file *file, dtm_status status, dtm_error *error);

/* dtm_input_read for the entry's source, during a scan of its file. */
dtm_status dtm_scan_read(const dtm_entry *entry, uint64_t offset, uint8_t *out, size_t size,
                         dtm_error *error);

#endif
