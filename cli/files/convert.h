/* The report of `convert`. */
#ifndef CLI_CONVERT_H
#define CLI_CONVERT_H

#include "tensors.h"

/* Says what was written, or why not; warnings and obstacles go to stderr. */
void cli_report_conversion(const cli_args *args, const dtm_convert_result *result,
                           dtm_status status);

#endif
