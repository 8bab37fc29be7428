/* An ONNX model's graphs in memory: who makes and uses each value, and each place that states a
 * type. Everything lives in the file's arena. */
#ifndef DTM_FILES_ONNX_GRAPH_H
#define DTM_FILES_ONNX_GRAPH_H

#include "../../operators/schemas.h"
#include "../graph.h"
#include "../wire.h"

typedef struct dtm_onnx_graph dtm_onnx_graph;
typedef struct dtm_onnx_node dtm_onnx_node;
typedef struct dtm_onnx_value dtm_onnx_value;

typedef enum dtm_onnx_role {
    DTM_ONNX_INITIALIZER,
    DTM_ONNX_INPUT,
    DTM_ONNX_OUTPUT,
    DTM_ONNX_VALUE_INFO,
    DTM_ONNX_ATTRIBUTE
} dtm_onnx_role;

/* A place in the file that states a type. */
typedef struct dtm_onnx_declaration {
    dtm_value_type type; /* 0 if it states none, or an unknown one */
    uint64_t at;         /* the offset of the element type's number; 0 if there is none */
    dtm_onnx_value *value;
    const dtm_onnx_node *node;         /* in place of the value, for an attribute */
    dtm_entry *entry;                  /* the tensor whose label this is, or NULL */
    struct dtm_onnx_declaration *next; /* of the same value */
    int32_t code;                      /* the element type's number, known or not */
    uint8_t role;                      /* dtm_onnx_role */
    bool is_missing;                   /* it should state a type, and does not */
    uint8_t corrected_code;            /* while labels are corrected, the new number; else 0 */
} dtm_onnx_declaration;

/* A type, and where it comes from. See flow.h. */
typedef struct dtm_onnx_typed {
    dtm_value_type type;
    struct dtm_onnx_origin *origin;
} dtm_onnx_typed;

struct dtm_onnx_value {
    dtm_slice name;
    const dtm_onnx_graph *graph;
    dtm_onnx_node *producer;
    dtm_onnx_declaration *declarations; /* an initializer's comes first */
    dtm_entry *entry;                   /* its initializer or Constant, or NULL */
    dtm_onnx_value *outer;              /* the value of an enclosing graph that it names, or NULL */
    dtm_onnx_value *next;               /* of the same graph */
    dtm_onnx_typed now;                 /* while types flow */
    uint64_t elements_seen;             /* a bit for each element type that it has had */
    bool is_defined;                    /* by an input, an initializer or a node of its graph */
    bool is_input, is_output;
};

/* Names of operators, domains and attributes are kept once, so equal ones have one address. */
typedef struct dtm_onnx_attribute {
    const dtm_word *name;
    const dtm_word *reference; /* in a function: the caller's attribute that this one stands for */
    dtm_onnx_declaration declaration; /* the type that it has or names, if any */
    int64_t integer;
    dtm_onnx_graph *graph; /* the first; others follow by `sibling` */
    bool is_empty;
    struct dtm_onnx_attribute *next;
} dtm_onnx_attribute;

typedef struct dtm_onnx_operator {
    const char *domain, *name; /* escaped; the default domain is "" */
    const dtm_schema *oldest;  /* NULL if the table does not have it */
    dtm_onnx_graph *function;  /* the model's own definition, or NULL */
    const dtm_schema *schema;  /* the version last looked up, and for which opset */
    uint64_t opset;
} dtm_onnx_operator;

struct dtm_onnx_node {
    dtm_onnx_operator *op;
    const dtm_onnx_graph *graph;
    dtm_slice name;
    dtm_onnx_value **inputs, **outputs; /* NULL for one that is omitted */
    dtm_onnx_attribute *attributes;
    dtm_onnx_node *next; /* of the same graph */
    uint32_t index, input_count, output_count;
    /* While types flow. */
    uint32_t inputs_visited;
    dtm_onnx_node *consumer; /* the node that waits for this one */
    bool is_visited, is_checked, is_reported;
};

/* The versions that a model or a function imports, of ONNX's own domains. */
typedef struct dtm_onnx_opsets {
    struct {
        const char *domain;
        uint64_t version;
    } imports[8];
    size_t count;
} dtm_onnx_opsets;

/* The main graph, a subgraph or a function. */
struct dtm_onnx_graph {
    const char *location; /* "graph/If[3].then_branch" */
    dtm_onnx_graph *parent, *sibling;
    const dtm_onnx_opsets *opsets; /* those of its function, or NULL for the model's */
    dtm_name *names;               /* of its values, while the model is read */
    dtm_onnx_value *values, *last_value;
    dtm_onnx_node *nodes, *last_node;
    dtm_list inputs, outputs;     /* of declarations */
    dtm_onnx_attribute *defaults; /* of a function */
    bool is_main, is_function;
    bool is_running, has_run; /* while types flow */
};

typedef struct dtm_onnx_model {
    dtm_file *file;
    uint64_t ir_version;
    dtm_onnx_opsets opsets;
    dtm_list graphs;       /* all of them, each before its subgraphs */
    dtm_list nodes;        /* of all graphs */
    dtm_list declarations; /* all that state an element type */
} dtm_onnx_model;

/* ---- graph.c ---- */

/* The initializer or Constant that is a node's input, or NULL. */
dtm_entry *dtm_onnx_stored_input(const dtm_onnx_node *node, uint32_t index);

/* NULL if there is no such attribute among these. */
const dtm_onnx_attribute *dtm_onnx_find_attribute(const dtm_onnx_attribute *first,
                                                  const char *name);

/* `fallback` if the node has no such attribute. */
int64_t dtm_onnx_integer(const dtm_onnx_node *node, const char *name, int64_t fallback);

/* 0 if the domain is not imported. */
uint64_t dtm_onnx_opset(const dtm_onnx_opsets *opsets, const char *domain);

/* Makes each use of a name that its graph does not define a use of an enclosing graph's value. */
void dtm_onnx_resolve_names(dtm_onnx_model *model);

/* False, with an identifier without a name, if ONNX has no such element type. */
bool dtm_onnx_element(int64_t code, dtm_dtype *dtype);

/* ---- versions.c ---- */

/* Which element types a model's nodes use, a bit for each. */
typedef struct dtm_onnx_uses {
    uint64_t by_standard_nodes, by_custom_nodes;
    uint64_t reported; /* a finding says already that one use of it is both wrong and too new */
} dtm_onnx_uses;

/* Whether the model's IR version or opset is too old for the element type, given its uses. */
bool dtm_onnx_is_too_new(const dtm_onnx_model *model, dtm_onnx_uses uses, int32_t code);

/* Sets the file's version, and adds a finding for each type that is unknown or newer. */
void dtm_onnx_check_versions(const dtm_onnx_model *model, dtm_onnx_uses uses);

/* ---- summary.c ---- */

/* Fills the file's dtm_graph, once types have flowed. */
void dtm_onnx_summarize(const dtm_onnx_model *model);

#endif
