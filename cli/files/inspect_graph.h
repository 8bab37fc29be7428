/* What `inspect` says of a model's graph. */
#ifndef CLI_INSPECT_GRAPH_H
#define CLI_INSPECT_GRAPH_H

#include <dtypemap/graphs.h>

#include "../cli.h"

typedef struct cli_graph_report {
    const dtm_graph *graph; /* NULL if the model has none; the calls below then do nothing */
    const dtm_view *target; /* NULL without --to, or if --only narrows it to some tensors */
    bool is_left_out;       /* by --only */
    uint32_t allow;
    uint64_t stuck_count;    /* values that would not cross */
    dtm_error version_error; /* has a status if the model is too new for the target */
    int status;              /* the exit status that those two call for */
} cli_graph_report;

/* `target` has no system without --to. */
cli_graph_report cli_survey_graph(const cli_args *args, const dtm_file *file,
                                  const dtm_view *target);

/* Whether the graph has nothing that would not cross. */
bool cli_graph_crosses(const cli_graph_report *report);

/* Adds the member "graph" to the JSON that is being streamed. */
void cli_stream_graph(const cli_graph_report *report, bool lists_values);

void cli_print_graph_summary(const cli_graph_report *report);
void cli_print_graph_crossing(const cli_graph_report *report);
void cli_print_unchecked(const cli_graph_report *report);

#endif
