/* Choosing tensors by name. */
#ifndef DTM_FILES_SELECT_H
#define DTM_FILES_SELECT_H

#include "entries.h"
#include "warnings.h"

/* Whether the glob matches the tensor's name, or is that name. */
bool dtm_glob_matches(const char *glob, const dtm_tensor *tensor);

/* Sets marks[i] for each tensor i of the file that the glob matches; false if there is none. */
bool dtm_mark_matches(const dtm_file *file, const char *glob, bool *marks);

/* dtm_select. With `warnings`, a value of `holds` that matches nothing goes there. */
dtm_status dtm_select_or_warn(dtm_file *const *files, size_t count,
                              const dtm_select_options *options, dtm_selection **selections,
                              dtm_warnings *warnings, dtm_error *error);

#endif
