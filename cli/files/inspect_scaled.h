/* What `inspect` says of scaled weights. */
#ifndef CLI_INSPECT_SCALED_H
#define CLI_INSPECT_SCALED_H

#include "tensors.h"

extern const cli_option cli_encoding_option;

typedef struct cli_scaled {
    const struct dtm_scaled_weight **weights; /* those of which --only selects a part */
    size_t count;
    const char *obstacle;
} cli_scaled;

/* Ends the program on a failure. */
cli_scaled cli_find_scaled(const cli_args *args, const cli_model *model);

void cli_stream_scaled(const cli_scaled *scaled);
void cli_print_scaled(const cli_scaled *scaled);

#endif
