/* `convert --correct`: the option, and its report. */
#ifndef CLI_CORRECTIONS_H
#define CLI_CORRECTIONS_H

#include "tensors.h"

extern const cli_option cli_correct_option;

/* As many as cli_count(args, "correct"). They live until cli_close_models. */
const dtm_label_correction *cli_read_corrections(const cli_args *args);

/* Each does nothing without corrections. The first adds members to the JSON being streamed. */
void cli_stream_corrections(const dtm_convert_result *result);
void cli_print_corrections(const dtm_convert_result *result);

#endif
