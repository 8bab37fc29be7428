/* libdtypemap-files: the types in a model's graph, beyond those of its stored tensors. Faults in
 * them are findings of the file. See docs/graphs.md. */
#ifndef DTYPEMAP_GRAPHS_H
#define DTYPEMAP_GRAPHS_H

#include "files.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Past any of these, an ONNX model is refused with DTM_OVERFLOW. What is in a function counts once
 * for each call. */
enum {
    DTM_GRAPH_NODES_MAX = 2000000,
    DTM_GRAPH_ITEMS_MAX = 20000000, /* nodes' inputs, outputs and attributes; declarations */
    DTM_GRAPH_NESTING_MAX = 100     /* subgraphs and calls within each other */
};

/* The library owns these structs, may add fields at their ends, and frees them in dtm_file_close.
 */

typedef struct dtm_graph_value {
    const char *name; /* any bytes, and terminated as well */
    uint64_t name_length;
    const char *role;     /* "input" or "output" of the main graph, else "value" */
    const char *location; /* its ONNX graph, as in dtm_tensor; in Paddle, its operation */
    const struct dtm_graph_value *next; /* with the same element type, or NULL */
} dtm_graph_value;

/* The values that have one element type, as tensors or inside sequences, maps and optionals. Those
 * that are tensors of the file are left out. A value of a function may be of several types. */
typedef struct dtm_graph_type {
    dtm_dtype dtype;
    uint64_t value_count;
    const dtm_graph_value *first; /* the model's inputs and outputs come first */
} dtm_graph_type;

typedef struct dtm_graph {
    uint64_t node_count;
    uint64_t unchecked_node_count; /* those whose operator has no constraints in the table */
    uint64_t value_count;
    uint64_t unknown_value_count;         /* those whose type cannot be known */
    uint64_t ir_version, opset, ml_opset; /* of an ONNX model; 0 where it has none */
    const dtm_graph_type *const *types;
    size_t type_count;
} dtm_graph;

/* The graph of an ONNX model, or of the program beside Paddle's parameters; else NULL. */
DTM_API const dtm_graph *dtm_file_graph(const dtm_file *file);

/* dtm_map for the label alone, since a graph's values have no bytes in the file. */
DTM_CHECKED dtm_status dtm_graph_type_map(const dtm_graph_type *type, const dtm_view *to,
                                          uint32_t allow, dtm_plan *plan);

/* DTM_REFUSED if the model's IR version or one of its opsets is newer than `to` reads. A system
 * without such limits in tables/onnx/limits.tsv gives DTM_OK. */
DTM_CHECKED dtm_status dtm_graph_check_versions(const dtm_graph *graph, const dtm_view *to,
                                                dtm_error *error);

/* Writes, in one line that fits in DTM_MESSAGE_MAX, what the findings and the plans into `to` say
 * nothing about. `to` may be NULL. */
DTM_API size_t dtm_graph_unchecked(const dtm_graph *graph, const dtm_view *to, char *out,
                                   size_t size);

#ifdef __cplusplus
}
#endif
#endif
