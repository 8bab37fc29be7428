/* What the writers of all formats share. */
#ifndef DTM_FILES_WRITE_H
#define DTM_FILES_WRITE_H

#include <stdio.h>

#include "internal.h"

/* One call of dtm_file_write, whose plans are all good. */
typedef struct dtm_job {
    const char *path;
    const dtm_file *source;
    dtm_transfer *transfers;
    size_t count;
    const dtm_write_options *options;
    dtm_error *error;
    bool *is_written;     /* for each of the source's tensors */
    uint64_t done, total; /* the source's bytes */
    uint8_t *buffers;     /* for the pump */
    struct dtm_output *outputs, *last_output;
} dtm_job;

/* The target cannot keep this name, or with NULL something else. */
#define DTM_REFUSE(job, tensor, ...) dtm_fail_at(dtm_in_job(job, tensor), DTM_REFUSED, __VA_ARGS__)

static inline dtm_place dtm_in_job(const dtm_job *job, const dtm_tensor *tensor)
{
    return (dtm_place){job->path, tensor ? dtm_name_of(tensor) : (dtm_slice){0}, job->error};
}

/* ---- write.c ---- */

/* A pointer to each transfer, for the caller to free; or NULL. */
dtm_transfer **dtm_list_transfers(const dtm_job *job);

bool dtm_is_utf8(dtm_slice text);

/* The metadata to write, of one shard or with NULL of the whole source. */
dtm_status dtm_job_metadata(const dtm_job *job, const dtm_part *shard, dtm_list *metadata);

/* Write a JSON string, and members of an object without its braces. Failures stay in the stream. */
void dtm_put_string(FILE *stream, const char *prefix, dtm_slice text);
void dtm_put_metadata(FILE *stream, const dtm_list *metadata);

/* ---- Files that appear whole or not at all: output.c ---- */

typedef struct dtm_output {
    struct dtm_output *next;
    char *path, *temporary;
    bool replaces, is_in_place;
} dtm_output;

/* Checks that `path` may be written, and makes an empty temporary file beside it. */
dtm_status dtm_output_claim(dtm_job *job, const char *path, dtm_output **output);

/* Has `write` fill the temporary file, and reports any failure of the stream. */
typedef dtm_status dtm_stream_writer(dtm_job *job, FILE *stream, void *context);
dtm_status dtm_output_fill(dtm_job *job, const dtm_output *output, dtm_stream_writer *write,
                           void *context);

/* If `status` is DTM_OK, gives the outputs their names in the order they were claimed in; else
 * removes them. Returns the job's status. */
dtm_status dtm_outputs_finish(dtm_job *job, dtm_status status);

/* ---- A tensor's data, piece by piece, as its plan wants it: pump.c ---- */

enum { DTM_PUMP_PIECE = 256 << 10, DTM_PUMP_BUFFERS = 3 };

typedef struct dtm_pump {
    dtm_job *job;
    dtm_transfer *transfer;
    dtm_reader *reader;
    dtm_conversion stages[DTM_PUMP_BUFFERS - 1]; /* the cast, then the plan's own steps */
    size_t stage_count;
    uint64_t piece_elements, elements_done;
} dtm_pump;

dtm_status dtm_pump_open(dtm_job *job, dtm_transfer *transfer, const dtm_plan *plan,
                         dtm_pump *pump);
dtm_status dtm_pump_next(dtm_pump *pump, const uint8_t **data, size_t *size); /* 0 at the end */
void dtm_pump_close(dtm_pump *pump);

/* All of it. A failure of the stream ends it early, and stays in the stream. */
dtm_status dtm_pump_into(dtm_job *job, dtm_transfer *transfer, FILE *stream);

/* Tells the caller how far the job is; DTM_CANCELLED if it says to stop. */
dtm_status dtm_report_progress(const dtm_job *job);

/* ---- Formats ---- */

dtm_status dtm_write_safetensors(dtm_job *job);
dtm_status dtm_write_shards(dtm_job *job);
dtm_status dtm_write_npy(dtm_job *job);
dtm_status dtm_write_npz(dtm_job *job);

/* The tensors of one safetensors file. */
typedef struct dtm_shard {
    dtm_transfer **transfers;
    size_t count;
    dtm_list metadata;
    dtm_output *output;
    uint64_t bytes; /* filled in: of its data */
} dtm_shard;

dtm_status dtm_check_safetensors_names(const dtm_job *job);
dtm_stream_writer dtm_write_shard; /* its context is a dtm_shard */

/* Room for the header of any shape. */
enum { DTM_NPY_HEADER_MAX = 128 + 22 * DTM_RANK_MAX };

/* Returns its size. */
size_t dtm_make_npy_header(const dtm_plan *plan, char header[DTM_NPY_HEADER_MAX]);

#endif
