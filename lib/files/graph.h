/* What a format's reader records of a model's graph, for <dtypemap/graphs.h>. */
#ifndef DTM_FILES_GRAPH_H
#define DTM_FILES_GRAPH_H

#include "dtypemap/graphs.h"
#include "entries.h"

typedef struct dtm_graph_summary {
    dtm_graph graph; /* first, so that either pointer gives the other */
    dtm_list types;
    const char *unchecked_operator; /* that of the first unchecked node; NULL if none is checked */
    bool has_containers;            /* some value is a sequence, a map or an optional */
} dtm_graph_summary;

/* Gives the file an empty graph; or NULL. */
dtm_graph_summary *dtm_new_graph(dtm_file *file);

/* Appends a value, whose strings are in the arena, to those of its type. */
void dtm_add_graph_value(dtm_file *file, const dtm_dtype *dtype, dtm_graph_value value);

#endif
