/* The shards that an index names. */
#ifndef DTM_FILES_SHARDS_H
#define DTM_FILES_SHARDS_H

#include "../entries.h"

typedef struct dtm_listed_shard {
    dtm_slice name;
    dtm_slice first_tensor;  /* for the message if the shard cannot be opened */
    dtm_source_file *source; /* once it is opened */
} dtm_listed_shard;

/* Reads the index alone, and lists each dtm_listed_shard. dtm_close_shards must follow. */
dtm_status dtm_list_shards(dtm_file *file, const dtm_input *input, dtm_list *shards,
                           dtm_error *error);

#endif
