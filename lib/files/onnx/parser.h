/* The state of reading one ONNX file. Failures are recorded in its wire. */
#ifndef DTM_FILES_ONNX_PARSER_H
#define DTM_FILES_ONNX_PARSER_H

#include "graph.h"
#include "onnx.h"

#define DTM_ONNX_MAIN_GRAPH "graph"

/* The fields of AttributeProto. */
enum {
    DTM_ATTRIBUTE_NAME = 1,
    DTM_ATTRIBUTE_FLOAT,
    DTM_ATTRIBUTE_INT,
    DTM_ATTRIBUTE_STRING,
    DTM_ATTRIBUTE_TENSOR,
    DTM_ATTRIBUTE_GRAPH,
    DTM_ATTRIBUTE_FLOATS,
    DTM_ATTRIBUTE_INTS,
    DTM_ATTRIBUTE_STRINGS,
    DTM_ATTRIBUTE_GRAPHS = 11,
    DTM_ATTRIBUTE_TYPE = 14,
    DTM_ATTRIBUTE_REFERENCE = 21,
    DTM_ATTRIBUTE_SPARSE
};

typedef struct dtm_onnx_parser {
    dtm_file *file;
    dtm_onnx_model *model;
    dtm_wire wire;
    dtm_list entries, external;
    dtm_name *words, *operators;
    uint64_t item_count;
} dtm_onnx_parser;

/* ---- declarations.c ---- */

/* Counts towards DTM_GRAPH_ITEMS_MAX. False after a failure. */
bool dtm_onnx_count_items(dtm_onnx_parser *parser, uint64_t count);

/* Zeroed memory; NULL, which is a failure of the wire, if there is none or the wire has failed. */
void *dtm_onnx_alloc(dtm_onnx_parser *parser, size_t size);

/* Each fills in the type of a declaration, and lists it in the model: from an element type's number
 * at an offset; a TypeProto; a TensorProto or a SparseTensorProto. */
void dtm_onnx_declare_code(dtm_onnx_parser *parser, dtm_onnx_declaration *declaration,
                           uint64_t code, uint64_t at);
void dtm_onnx_declare_type(dtm_onnx_parser *parser, dtm_onnx_declaration *declaration,
                           dtm_message type);
void dtm_onnx_declare_tensor(dtm_onnx_parser *parser, dtm_onnx_declaration *declaration,
                             dtm_message tensor, bool is_sparse);

/* Each makes an entry for the file's list of tensors, or gives NULL: of a TensorProto or a
 * SparseTensorProto, and of an attribute such as a Constant's value_ints. */
dtm_entry *dtm_onnx_store_tensor(dtm_onnx_parser *parser, const char *location, dtm_slice name,
                                 dtm_message tensor, bool is_sparse);
dtm_entry *dtm_onnx_store_literal(dtm_onnx_parser *parser, const char *location, dtm_slice name,
                                  dtm_message attribute, const char *attribute_name);

/* ---- parse_graph.c ---- */

/* Reads a GraphProto. `parent` may be NULL. Gives NULL after a failure. */
dtm_onnx_graph *dtm_onnx_parse_graph(dtm_onnx_parser *parser, dtm_message message,
                                     dtm_onnx_graph *parent, const char *location);

/* Reads the model's FunctionProto number `index`. */
void dtm_onnx_parse_function(dtm_onnx_parser *parser, dtm_message message, uint64_t index);

/* Reads an OperatorSetIdProto. */
void dtm_onnx_parse_import(dtm_onnx_parser *parser, dtm_message message, dtm_onnx_opsets *opsets);

#endif
