/* What `convert` does, for its report. */
#ifndef CLI_CONVERT_H
#define CLI_CONVERT_H

#include "tensors.h"

typedef struct cli_conversion {
    const cli_args *args;
    const cli_model *model;
    const char *path;
    dtm_write_options options;
    dtm_transfer *transfers; /* one for each of the model's chosen tensors */
    cli_member *members;     /* the same, grouped by what happens to them */
} cli_conversion;

/* Says on stderr why some plans are no good. */
void cli_report_obstacles(const cli_conversion *conversion);

/* Says what was written, and on stderr what the output could not record. */
void cli_report_conversion(const cli_conversion *conversion);

#endif
