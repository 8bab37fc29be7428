/* The bytes that careless writers add to a safetensors file. */
#ifndef DTM_FILES_SAFETENSORS_FLAWS_H
#define DTM_FILES_SAFETENSORS_FLAWS_H

#include "../salvage.h"

/* Takes any padding that has NULs off the `*length` bytes of the header at `start`. */
dtm_status dtm_trim_header(dtm_file *file, const dtm_input *input, uint64_t start, uint64_t *length,
                           dtm_error *error);

/* For a file that goes on past `data_end`. That is a flaw, unless there are signs that the extra
 * bytes lie before or among the tensors: then it is damage. */
dtm_status dtm_check_trailing(dtm_file *file, const dtm_input *input, uint64_t data_start,
                              uint64_t data_end, dtm_error *error);

#endif
