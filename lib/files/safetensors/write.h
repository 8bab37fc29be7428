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

/* Warns of the shards that the old index names and the task's outputs do not replace. */
dtm_status dtm_warn_of_stale_shards(const dtm_write_task *task, const dtm_output *index);

#endif
