/* Types flow from a graph's inputs and initializers through its nodes, and are compared with every
 * declaration and constraint on the way. Only types flow, not shapes.
 *
 * One wrong type may clash in many places. To report it once, each type carries its origin, and
 * origins that are seen to agree are joined into a group. A clash is blamed on the smaller of its
 * two groups, and each group is reported once. A value that has clashed flows on as unknown. */
#ifndef DTM_FILES_ONNX_FLOW_H
#define DTM_FILES_ONNX_FLOW_H

#include "graph.h"

typedef struct dtm_onnx_origin {
    const dtm_onnx_declaration *declaration; /* NULL if an operator fixes the type */
    struct dtm_onnx_origin *parent;          /* NULL in the one that stands for the group */
    /* Of the group. */
    uint32_t size, problem_count, blame_count;
    bool is_corrected, is_reported;
} dtm_onnx_origin;

/* A type, as one side of a comparison. Its type is 0 if it is unknown. */
typedef struct dtm_onnx_side {
    dtm_value_type type;
    dtm_onnx_origin *origin;
    const dtm_onnx_value *value;             /* that has it, or NULL */
    const dtm_onnx_declaration *declaration; /* that states it, or NULL */
} dtm_onnx_side;

typedef enum dtm_onnx_problem_kind {
    DTM_ONNX_MISDECLARED, /* the second side declares another type than the first has */
    DTM_ONNX_MIXED,       /* the node needs one type for both sides */
    DTM_ONNX_OTHER_WIDTH, /* or one width */
    DTM_ONNX_NOT_TAKEN,   /* the node's parameter does not take the first side */
    DTM_ONNX_UNTYPED      /* the first side's declaration states no type */
} dtm_onnx_problem_kind;

typedef struct dtm_onnx_problem {
    dtm_onnx_problem_kind kind;
    dtm_onnx_node *node; /* may be NULL for a declaration's problem */
    dtm_onnx_side sides[2];
    /* The parameter, for DTM_ONNX_NOT_TAKEN. */
    const dtm_schema *schema;
    bool is_output;
    uint32_t index;
    uint64_t opset;
} dtm_onnx_problem;

/* A call of a function, whose nodes may refer to its attributes. */
typedef struct dtm_onnx_call {
    const dtm_onnx_node *node;
    const struct dtm_onnx_call *outer;
} dtm_onnx_call;

enum { DTM_ONNX_PROBLEMS_MAX = 100000 };

/* Start from zero, with a model and an error site. */
typedef struct dtm_onnx_flow {
    dtm_onnx_model *model;
    dtm_error_site where;
    bool corrects_declarations; /* those that disagree with a corrected label follow it */
    dtm_status status;
    dtm_list problems; /* the first DTM_ONNX_PROBLEMS_MAX */
    dtm_onnx_uses uses;
    const dtm_onnx_node *unchecked_user; /* the first unchecked node with a corrected input */
    const dtm_onnx_call *call;
    uint64_t node_count, item_count;
    uint32_t depth;
} dtm_onnx_flow;

/* ---- flow.c ---- */

/* Runs every graph of the model. DTM_OVERFLOW or DTM_NO_MEMORY. */
dtm_status dtm_onnx_run(dtm_onnx_flow *flow);

/* Running a graph takes three steps: reset it, give its inputs their types, run it. */
void dtm_onnx_reset_graph(dtm_onnx_flow *flow, dtm_onnx_graph *graph);
void dtm_onnx_give_input(dtm_onnx_graph *graph, size_t index, dtm_onnx_side given);
void dtm_onnx_run_graph(dtm_onnx_flow *flow, dtm_onnx_graph *graph, dtm_onnx_node *owner);

/* Each is unknown past the last. */
dtm_onnx_side dtm_onnx_node_input(const dtm_onnx_node *node, size_t index);
dtm_onnx_side dtm_onnx_graph_input(const dtm_onnx_graph *graph, size_t index);
dtm_onnx_side dtm_onnx_graph_output(const dtm_onnx_graph *graph, size_t index);

/* The node's attribute, behind any references to the attributes of calls; or NULL. One that refers
 * to the caller of a function that is never called is itself the result, and has no value. */
const dtm_onnx_attribute *dtm_onnx_attribute_of(dtm_onnx_flow *flow, const dtm_onnx_node *node,
                                                const char *name);

/* ---- agreement.c ---- */

/* The origin that stands for this one's group. */
dtm_onnx_origin *dtm_onnx_group_of(dtm_onnx_origin *origin);

/* A type with a new origin. `declaration` may be NULL. */
dtm_onnx_side dtm_onnx_new_side(dtm_onnx_flow *flow, dtm_value_type type,
                                const dtm_onnx_declaration *declaration);

/* What a declaration states, as corrected. */
dtm_onnx_side dtm_onnx_declared(dtm_onnx_flow *flow, const dtm_onnx_declaration *declaration);

/* The side with its type wrapped or unwrapped by DTM_AS_*; unknown if it has no such level. */
dtm_onnx_side dtm_onnx_side_as(dtm_onnx_side side, unsigned as);

/* The tensor that gives the side its type, or NULL. */
static inline dtm_entry *dtm_onnx_stored_origin(dtm_onnx_side side)
{
    return side.origin && side.origin->declaration ? side.origin->declaration->entry : NULL;
}

/* The bits of an element type; 0 if it has no width. */
unsigned dtm_onnx_bits(dtm_value_type type);

void dtm_onnx_add_problem(dtm_onnx_flow *flow, dtm_onnx_problem problem);

/* Joins the origins of two types that the node needs to be equal, or adds a problem. Returns the
 * one that is known, or an unknown one if they differ. */
dtm_onnx_side dtm_onnx_agree(dtm_onnx_flow *flow, dtm_onnx_node *node, dtm_onnx_side a,
                             dtm_onnx_side b);

/* Compares a type that `node` gives a value with one declaration, as dtm_onnx_agree does. */
dtm_onnx_side dtm_onnx_check_declaration(dtm_onnx_flow *flow, dtm_onnx_node *node,
                                         dtm_onnx_side given, dtm_onnx_declaration *declaration);

/* Gives a value its type: `given` if that is known, else the declared one. */
dtm_onnx_side dtm_onnx_define(dtm_onnx_flow *flow, dtm_onnx_node *node, dtm_onnx_value *value,
                              dtm_onnx_side given);

/* Counts towards DTM_GRAPH_ITEMS_MAX. False after a failure. */
bool dtm_onnx_spend(dtm_onnx_flow *flow, uint64_t items);

/* ---- constraints.c ---- */

/* Checks a node against its operator's schema, and defines its outputs. */
void dtm_onnx_apply_schema(dtm_onnx_flow *flow, dtm_onnx_node *node, const dtm_schema *schema,
                           uint64_t opset);

/* ---- control.c ---- */

/* The graphs of an If, Loop, Scan or SequenceMap node, once they have run. */
typedef struct dtm_onnx_control {
    const struct dtm_onnx_control_kind *kind; /* NULL for any other node */
    dtm_onnx_graph *body, *else_branch;
    const dtm_schema *schema;
    size_t state_count; /* the node's inputs that are carried between iterations */
} dtm_onnx_control;

/* Runs all of a node's subgraphs. `schema` may be NULL. */
dtm_onnx_control dtm_onnx_run_subgraphs(dtm_onnx_flow *flow, dtm_onnx_node *node,
                                        const dtm_schema *schema);

/* The type that its graphs give the node's output. */
dtm_onnx_side dtm_onnx_control_output(dtm_onnx_flow *flow, dtm_onnx_node *node,
                                      const dtm_onnx_control *control, size_t index);

/* ---- findings.c ---- */

/* Writes the problem for a person, with the way out. */
void dtm_onnx_write_problem(dtm_writer *writer, const dtm_onnx_problem *problem, bool with_advice);

/* Adds one finding for each cause. */
void dtm_onnx_report_problems(dtm_onnx_flow *flow);

#endif
