/* Flaws for which a format's own library refuses a file, though no tensor is in doubt. A reader
 * notes one and goes on, so that salvage is advised only for a file that has no worse damage. */
#ifndef DTM_FILES_SALVAGE_H
#define DTM_FILES_SALVAGE_H

#include "entries.h"

/* The format gives the flaw, and `remedy` says what salvage does about it. */
DTM_PRINTF(4)
void dtm_note_flaw(dtm_file *file, dtm_error_site where, const char *remedy, const char *format,
                   ...);

/* Once the file is read: refuses it for its first flaw, unless it may and can be salvaged. */
dtm_status dtm_judge_flaws(const dtm_file *file, bool may_salvage, dtm_error *error);

#endif
