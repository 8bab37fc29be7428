/* Writes safetensors: the header padded to 8 bytes and the widest elements first, so that every
 * tensor is aligned with no gap between them. */
#include "write.h"

enum { LENGTH_SIZE = 8 };

typedef struct ordered_tensor {
    dtm_transfer *transfer;
    unsigned bits;
    bool has_tag;
} ordered_tensor;

dtm_status dtm_check_safetensors_names(const dtm_write_task *task)
{
    for (size_t i = 0; i < task->count; i++) {
        const dtm_tensor *tensor = task->transfers[i].tensor;
        if (dtm_same(dtm_name_of(tensor), dtm_slice_of("__metadata__")))
            return DTM_REFUSE(task, tensor,
                              "the name clashes with the key that safetensors keeps for metadata");
    }
    return DTM_OK;
}

static int widest_first(const void *a, const void *b)
{
    const ordered_tensor *left = a, *right = b;
    if (left->bits != right->bits)
        return left->bits > right->bits ? -1 : 1;
    return (left->transfer > right->transfer) - (left->transfer < right->transfer);
}

static dtm_status put_metadata(dtm_write_task *task, FILE *stream, const dtm_shard *shard,
                               const ordered_tensor *order)
{
    for (size_t i = 0; i < shard->metadata.count; i++) {
        const dtm_metadata *pair = shard->metadata.items[i];
        const dtm_slice key = dtm_slice_at(pair->key, (size_t)pair->key_length);
        if (dtm_starts_with(key, DTM_LITERAL(DTM_RECORD_KEY)))
            return DTM_REFUSE(
                task, NULL,
                "the metadata %s would be read as a recorded tag; drop the metadata to go on",
                dtm_quote(key).text);
    }
    fputs("\"__metadata__\":{", stream);
    dtm_put_metadata(stream, &shard->metadata);
    /* transformers loads a file without __metadata__, but not one whose metadata has no format. */
    if (!shard->metadata.count)
        fputs("\"format\":\"pt\"", stream);
    for (size_t i = 0; i < shard->count; i++) {
        if (!order[i].has_tag)
            continue;
        dtm_plan plan;
        DTM_TRY(dtm_task_plan(task, order[i].transfer, &plan));
        fputc(',', stream);
        dtm_put_string(stream, DTM_RECORD_KEY, dtm_name_of(order[i].transfer->tensor));
        fprintf(stream, ":\"" DTM_RECORD_LEAD "%s\"", plan.tag);
    }
    fputs(shard->count ? "}," : "}", stream);
    return DTM_OK;
}

static dtm_status put_tensors(dtm_write_task *task, FILE *stream, dtm_shard *shard,
                              const ordered_tensor *order)
{
    for (size_t i = 0; i < shard->count; i++) {
        dtm_plan plan;
        char shape[DTM_RANK_MAX * 20 + 2];
        DTM_TRY(dtm_task_plan(task, order[i].transfer, &plan));
        dtm_shape_text(&plan.shape, shape, sizeof shape);
        fputs(i ? "," : "", stream);
        dtm_put_string(stream, "", dtm_name_of(order[i].transfer->tensor));
        fprintf(stream,
                ":{\"dtype\":\"%s\",\"shape\":%s,\"data_offsets\":[%" PRIu64 ",%" PRIu64 "]}",
                plan.to.name, shape, shard->bytes, shard->bytes + plan.bytes);
        shard->bytes += plan.bytes;
    }
    return DTM_OK;
}

/* Pads the header that the stream is at the end of, and goes back to put its length before it. */
static dtm_status end_header(dtm_write_task *task, FILE *stream)
{
    const off_t end = ftello(stream), padding = -end & 7, length = end + padding - LENGTH_SIZE;
    if (length > DTM_FILE_JSON_MAX)
        return DTM_REFUSE(task, NULL, "the header would take %jd bytes, and the limit is %d",
                          (intmax_t)length, DTM_FILE_JSON_MAX);
    fprintf(stream, "%*s", (int)padding, "");
    if (end < 0 || fseeko(stream, 0, SEEK_SET) != 0)
        return dtm_system_failed(dtm_in_task(task, NULL), "write");
    for (int i = 0; i < LENGTH_SIZE; i++)
        fputc((uint8_t)(length >> 8 * i), stream);
    return fseeko(stream, 0, SEEK_END) == 0 ? DTM_OK
                                            : dtm_system_failed(dtm_in_task(task, NULL), "write");
}

static dtm_status write_in_order(dtm_write_task *task, FILE *stream, dtm_shard *shard,
                                 ordered_tensor *order)
{
    bool has_metadata = shard->metadata.count > 0;
    for (size_t i = 0; i < shard->count; i++) {
        dtm_plan plan;
        DTM_TRY(dtm_task_plan(task, shard->transfers[i], &plan));
        order[i] = (ordered_tensor){shard->transfers[i], plan.to.bits, plan.tag[0] != '\0'};
        has_metadata = has_metadata || order[i].has_tag;
    }
    qsort(order, shard->count, sizeof *order, widest_first);
    fprintf(stream, "%*s{", LENGTH_SIZE, "");
    if (has_metadata)
        DTM_TRY(put_metadata(task, stream, shard, order));
    DTM_TRY(put_tensors(task, stream, shard, order));
    fputc('}', stream);
    DTM_TRY(end_header(task, stream));
    for (size_t i = 0; i < shard->count && !ferror(stream); i++)
        DTM_TRY(dtm_write_data(task, order[i].transfer, stream));
    return DTM_OK;
}

dtm_status dtm_write_shard(dtm_write_task *task, FILE *stream, void *context)
{
    dtm_shard *shard = context;
    ordered_tensor *order = calloc(shard->count + 1, sizeof *order);
    const dtm_status status =
        order ? write_in_order(task, stream, shard, order) : dtm_out_of_memory(task->error);
    free(order);
    return status;
}

dtm_status dtm_write_safetensors(dtm_write_task *task)
{
    dtm_shard all = {.count = task->count};
    DTM_TRY(dtm_check_safetensors_names(task));
    DTM_TRY(dtm_task_metadata(task, NULL, &all.metadata));
    DTM_TRY(dtm_output_create(task, task->path, &all.output));
    if (!(all.transfers = dtm_list_transfers(task)))
        return dtm_out_of_memory(task->error);
    const dtm_status status = dtm_output_fill(task, all.output, dtm_write_shard, &all);
    free(all.transfers);
    return status;
}
