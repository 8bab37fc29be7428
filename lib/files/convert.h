/* The state of one dtm_convert, for the files that add steps to it. */
#ifndef DTM_FILES_CONVERT_H
#define DTM_FILES_CONVERT_H

#include "select.h"
#include "write.h"

typedef struct dtm_converter {
    dtm_convert_result result;   /* first, so that either pointer gives the other */
    dtm_convert_options options; /* with the format settled; its lists last only for the call */
    dtm_selection *selection;
    dtm_correction *corrections; /* the result's */
    struct dtm_corrected_entry *corrected_entries;
    dtm_warnings warnings;
    struct dtm_scaled_steps *scaled;
    struct dtm_folder *folder;    /* NULL unless the output is a folder */
    dtm_view view;                /* the task's, if there is a reader */
    dtm_dtype *readable;          /* its allow-list, or NULL */
    dtm_write_task task;          /* has the source file, the path, the transfers and the error */
    bool result_explains_failure; /* so the caller gets it all the same */
} dtm_converter;

/* One transfer for each selected tensor, as it is. */
dtm_status dtm_make_transfers(dtm_converter *self);

/* Gives the task its view, once it has its format. */
dtm_status dtm_narrow_to_reader(dtm_converter *self);

/* Warns of tensors that a cast has mostly turned into zeros. Call it once they are written. */
dtm_status dtm_warn_of_flushing(const dtm_write_task *task);

#endif
