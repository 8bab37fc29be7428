/* What `inspect --values` says. */
#ifndef CLI_INSPECT_VALUES_H
#define CLI_INSPECT_VALUES_H

#include <dtypemap/statistics.h>

#include "../cli.h"

typedef struct cli_values_report {
    const dtm_selection *selection;
    const dtm_statistics *statistics; /* NULL without --values; the calls below then do nothing */
    const dtm_view *target;           /* NULL without --to */
    uint32_t allow;
} cli_values_report;

/* Reads the data. `target` has no system without --to. */
cli_values_report cli_read_values(const cli_args *args, const dtm_selection *selection,
                                  const dtm_view *target);

/* Each adds members to the JSON that is being streamed: a tensor's, and the totals. */
void cli_stream_values(const cli_values_report *report, size_t index);
void cli_stream_value_totals(const cli_values_report *report);

/* Adds the columns to a table of tensors, and then one tensor's cells. */
void cli_add_values_heading(const cli_values_report *report, cli_columns *columns);
void cli_add_values_cells(const cli_values_report *report, size_t index, cli_columns *columns);

/* NaNs and infinities, and what was not read. */
void cli_print_value_totals(const cli_values_report *report);

/* Of the tensors that would not cross, which would after a cast that changes no value. */
void cli_print_fitting(const cli_values_report *report);

#endif
