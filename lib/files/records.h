/* The tags that this library records in files. The format is in docs/files.md. */
#ifndef DTM_FILES_RECORDS_H
#define DTM_FILES_RECORDS_H

#include "entries.h"

#define DTM_RECORD_LEAD "dtypemap 1 " /* the version is the second word */
#define DTM_RECORD_KEY "dtypemap:"    /* in safetensors metadata, before the tensor's name */
#define DTM_RECORD_METADATA DTM_RECORD_LEAD "metadata "

/* Gives the entry the tag that `text` records, or a finding. Ignores text that is no record. */
void dtm_apply_record(dtm_entry *entry, dtm_slice text);

#endif
