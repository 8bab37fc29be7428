/* The warning for old shards that a new index leaves behind. They are never deleted, since
 * something else may use them. */
#include "shards.h"
#include "write.h"

static bool is_replaced(const dtm_write_task *task, const dtm_source_file *shard)
{
    for (const dtm_output *output = task->outputs; output; output = output->next)
        if (output->replaces && output->old.st_ino == shard->seen.st_ino &&
            output->old.st_dev == shard->seen.st_dev)
            return true;
    return false;
}

/* An old index that cannot be read names nothing, so the only failure is lack of memory. */
static dtm_status warn_by_index(const dtm_write_task *task, dtm_file *old, const char *path)
{
    dtm_source_file *index, *shard;
    dtm_input input;
    dtm_list shards;
    DTM_TRY(dtm_add_source(old, path, &index, NULL));
    DTM_TRY(dtm_input_open(index, &input, NULL));
    const dtm_status status = dtm_list_shards(old, &input, &shards, NULL);
    dtm_input_close(&input);
    DTM_TRY(status);
    for (size_t i = 0; i < shards.count; i++) {
        const dtm_slice name = ((const dtm_listed_shard *)shards.items[i])->name;
        if (dtm_find_source(old, name, dtm_in_source(index, NULL), &shard) == DTM_OK &&
            !is_replaced(task, shard))
            dtm_warn(task->warnings, "stale", NULL,
                     "the old index names the shard %s, which the new one leaves behind",
                     dtm_quote(name).text);
    }
    return DTM_OK;
}

dtm_status dtm_warn_of_stale_shards(const dtm_write_task *task, const dtm_output *index)
{
    if (!index->replaces || !task->warnings)
        return DTM_OK;
    dtm_file old = {0};
    const bool out_of_memory =
        warn_by_index(task, &old, index->path) == DTM_NO_MEMORY || old.out_of_memory;
    dtm_clear_file(&old);
    return out_of_memory ? dtm_out_of_memory(task->error) : DTM_OK;
}
