/* What the writers of one safetensors file and of shards share. */
#ifndef DTM_FILES_SAFETENSORS_WRITE_H
#define DTM_FILES_SAFETENSORS_WRITE_H

#include "../write.h"

/* The tensors of one safetensors file. */
typedef struct dtm_shard {
    dtm_transfer **transfers;
    size_t count;
    dtm_list metadata;
    dtm_output *output;
    uint64_t bytes; /* filled in: of its data */
} dtm_shard;

dtm_status dtm_check_safetensors_names(const dtm_write_task *task);
dtm_stream_writer dtm_write_shard; /* its context is a dtm_shard */

#endif
