/* What the writers of all formats share. */
#ifndef DTM_FILES_WRITE_H
#define DTM_FILES_WRITE_H

#include <stdio.h>

#include "formats.h"
#include "utf8.h"
#include "warnings.h"

/* The writing of one output. A format's writer gets it once every plan is known to be good. */
struct dtm_write_task {
    const char *path;
    const dtm_format_descriptor *format;
    const dtm_file *file;
    dtm_transfer *transfers;
    size_t count;
    const dtm_write_options *options;
    dtm_error *error;
    dtm_warnings *warnings; /* may be NULL */
    const dtm_view *view;   /* of the format's system; NULL for its newest */
    /* The rest starts as zero. */
    dtm_transfer **by_name;
    uint64_t done, total; /* the source's bytes */
    uint8_t *buffers;     /* for the pipeline */
    struct dtm_output *outputs, *last_output;
    bool (*is_stale)(const dtm_metadata *pair); /* if not NULL, what no longer holds is left out */
    const dtm_transfer *refused;                /* one of whose values had no result */
};

/* The target cannot keep this name, or with NULL something else. */
#define DTM_REFUSE(task, tensor, ...)                                                              \
    dtm_fail_at(dtm_in_task(task, tensor), DTM_REFUSED, __VA_ARGS__)

static inline dtm_error_site dtm_in_task(const dtm_write_task *task, const dtm_tensor *tensor)
{
    return (dtm_error_site){task->path, tensor ? dtm_name_of(tensor) : (dtm_slice){0}, task->error};
}

static inline bool dtm_is_dry_run(const dtm_write_task *task)
{
    return task->options->flags & DTM_WRITE_DRY_RUN;
}

/* ---- write.c ---- */

/* Refuses reserved fields and unknown flags. */
dtm_status dtm_check_write_flags(const dtm_write_options *options, dtm_error *error);

/* Refuses those, and a format that is not written. */
dtm_status dtm_check_write_options(const dtm_write_options *options,
                                   const dtm_format_descriptor **format, dtm_error *error);

/* Checks the transfers, and writes temporary files. dtm_outputs_finish must follow. */
dtm_status dtm_write_temporaries(dtm_write_task *task);

/* ---- Plans: transfer.c ---- */

/* dtm_transfer_plan, by the task's format, options and view. */
dtm_status dtm_plan_transfer(const dtm_write_task *task, const dtm_transfer *transfer,
                             dtm_plan *plan, dtm_error *error);

static inline dtm_status dtm_task_plan(const dtm_write_task *task, const dtm_transfer *transfer,
                                       dtm_plan *plan)
{
    return dtm_plan_transfer(task, transfer, plan, task->error);
}

/* ---- Helpers: task.c ---- */

/* Tells the caller how far the task is; DTM_CANCELLED if it says to stop. */
dtm_status dtm_report_progress(const dtm_write_task *task);

/* A pointer to each transfer, for the caller to free; or NULL. */
dtm_transfer **dtm_list_transfers(const dtm_write_task *task);

/* Orders pointers to transfers by their tensors' names, for qsort. */
int dtm_by_name(const void *a, const void *b);

/* Whether the output has a tensor of this name. */
bool dtm_task_has(const dtm_write_task *task, dtm_slice name);

void dtm_add_counts(dtm_counts *sum, const dtm_counts *counts);

/* The metadata to write, of one shard or with NULL of the whole source. */
dtm_status dtm_task_metadata(const dtm_write_task *task, const dtm_source_file *shard,
                             dtm_list *metadata);

/* Write a JSON string, and members of an object without its braces. Failures stay in the stream. */
void dtm_put_string(FILE *stream, const char *prefix, dtm_slice text);
void dtm_put_metadata(FILE *stream, const dtm_list *metadata);

/* ---- Files that appear whole or not at all: output.c ---- */

typedef struct dtm_output {
    struct dtm_output *next;
    char *path;
    char *destination; /* the same, behind any symbolic links */
    char *temporary;
    char *backup; /* the old file's name while it is set aside, or NULL */
    bool replaces, is_renamed;
    struct stat old; /* if it replaces a file */
} dtm_output;

/* Checks that `path` may be written, and makes an empty temporary file beside it. */
dtm_status dtm_output_create(dtm_write_task *task, const char *path, dtm_output **output);

/* Has `write` fill the temporary file, and reports any failure of the stream. */
typedef dtm_status dtm_stream_writer(dtm_write_task *task, FILE *stream, void *context);
dtm_status dtm_output_fill(dtm_write_task *task, const dtm_output *output, dtm_stream_writer *write,
                           void *context);

/* If `status` is DTM_OK, gives the outputs their names; else removes them. The one that was created
 * last, such as an index, never stands beside a mixture of old and new ones. Returns the task's
 * status. */
dtm_status dtm_outputs_finish(dtm_write_task *task, dtm_status status);

/* ---- A tensor's data, piece by piece, as its plan wants it: pipeline.c ---- */

enum { DTM_PIECE_SIZE = 256 << 10, DTM_STREAM_BUFFER_SIZE = 256 << 10, DTM_PIPELINE_BUFFERS = 3 };

typedef struct dtm_pipeline {
    dtm_write_task *task;
    dtm_transfer *transfer;
    dtm_reader *reader;
    dtm_conversion stages[DTM_PIPELINE_BUFFERS - 1]; /* the cast, then the plan's own steps */
    size_t stage_count;
    uint64_t piece_elements, elements_done, bytes_done;
} dtm_pipeline;

dtm_status dtm_pipeline_open(dtm_write_task *task, dtm_transfer *transfer, const dtm_plan *plan,
                             dtm_pipeline *pipeline);
dtm_status dtm_pipeline_next(dtm_pipeline *pipeline, const uint8_t **data,
                             size_t *size); /* 0 at the end */
void dtm_pipeline_close(dtm_pipeline *pipeline);

/* All of it. A failure of the stream ends it early, and stays in the stream. */
dtm_status dtm_write_data(dtm_write_task *task, dtm_transfer *transfer, FILE *stream);

#endif
