/* The places in an ONNX file that state a type: stored tensors, TypeProtos and type attributes. */
#include "parser.h"

enum { TYPE_TENSOR = 1, TYPE_SEQUENCE = 4, TYPE_MAP, TYPE_OPAQUE = 7, TYPE_SPARSE, TYPE_OPTIONAL };
enum { ELEMENT = 1, MAP_KEY = 1, MAP_VALUE };
enum { TENSOR_DATA_TYPE = 2, SPARSE_VALUES = 1 };

bool dtm_onnx_count_items(dtm_onnx_parser *parser, uint64_t count)
{
    parser->item_count += count;
    if (parser->item_count > DTM_GRAPH_ITEMS_MAX)
        dtm_wire_fail(&parser->wire, DTM_OVERFLOW,
                      "its graphs have more than %d inputs, outputs, attributes and declarations",
                      DTM_GRAPH_ITEMS_MAX);
    return parser->wire.status == DTM_OK;
}

void *dtm_onnx_alloc(dtm_onnx_parser *parser, size_t size)
{
    void *memory = parser->wire.status == DTM_OK ? dtm_arena_alloc(parser->file, size) : NULL;
    const dtm_status status = parser->file->out_of_memory ? DTM_NO_MEMORY : DTM_OK;
    return dtm_wire_check(&parser->wire, status) ? memory : NULL;
}

/* The type of a tensor of this element type, or 0. */
static dtm_value_type tensor_of(int32_t code)
{
    dtm_dtype dtype;
    return code < DTM_ELEMENT_LIMIT && dtm_onnx_element(code, &dtype) ? (dtm_value_type)code : 0;
}

void dtm_onnx_declare_code(dtm_onnx_parser *parser, dtm_onnx_declaration *declaration,
                           uint64_t code, uint64_t at)
{
    declaration->code = (int32_t)code; /* protobuf keeps the low 32 bits of an int32 */
    declaration->type = tensor_of(declaration->code);
    declaration->at = at;
    if (declaration->code)
        dtm_list_add(parser->file, &parser->model->declarations, declaration);
}

/* Which kind of type a TypeProto is. They are a oneof, so the last counts. */
static dtm_field kind_of(dtm_message type)
{
    dtm_field kind = {.body.wire = type.wire};
    for (dtm_field field; dtm_wire_next(&type, &field);)
        if (field.key >= DTM_BYTES(TYPE_TENSOR) && field.key <= DTM_BYTES(TYPE_OPTIONAL) &&
            (field.key & 7) == PB_WT_STRING && field.key != DTM_BYTES(6)) /* a denotation */
            kind = field;
    return kind;
}

/* A sparse tensor counts as the dense one that runtimes make of it. */
void dtm_onnx_declare_type(dtm_onnx_parser *parser, dtm_onnx_declaration *declaration,
                           dtm_message type)
{
    const dtm_field kind = kind_of(type);
    if (kind.key == DTM_BYTES(TYPE_TENSOR) || kind.key == DTM_BYTES(TYPE_SPARSE)) {
        const dtm_field element = dtm_wire_find(kind.body, DTM_NUMBER(ELEMENT));
        dtm_onnx_declare_code(parser, declaration, element.value, element.body.at);
        declaration->is_missing = !declaration->code;
    } else if (kind.key == DTM_BYTES(TYPE_SEQUENCE) || kind.key == DTM_BYTES(TYPE_OPTIONAL)) {
        dtm_onnx_declare_type(parser, declaration,
                              dtm_wire_find(kind.body, DTM_BYTES(ELEMENT)).body);
        declaration->type = dtm_wrap(
            kind.key == DTM_BYTES(TYPE_SEQUENCE) ? DTM_SEQUENCE : DTM_OPTIONAL, declaration->type);
    } else if (kind.key == DTM_BYTES(TYPE_MAP)) {
        const dtm_value_type key =
            tensor_of((int32_t)dtm_wire_find(kind.body, DTM_NUMBER(MAP_KEY)).value);
        dtm_onnx_declare_type(parser, declaration,
                              dtm_wire_find(kind.body, DTM_BYTES(MAP_VALUE)).body);
        declaration->type = key ? dtm_wrap(DTM_MAP, dtm_wrap((unsigned)key, declaration->type)) : 0;
    } else {
        declaration->is_missing = kind.key != DTM_BYTES(TYPE_OPAQUE);
    }
}

void dtm_onnx_declare_tensor(dtm_onnx_parser *parser, dtm_onnx_declaration *declaration,
                             dtm_message tensor, bool is_sparse)
{
    if (is_sparse)
        tensor = dtm_wire_find(tensor, DTM_BYTES(SPARSE_VALUES)).body;
    const dtm_field label = dtm_wire_find(tensor, DTM_NUMBER(TENSOR_DATA_TYPE));
    dtm_onnx_declare_code(parser, declaration, label.value, label.body.at);
}

/* Failures name the tensor until the caller resets the wire's error site. */
static dtm_entry *begin_tensor(dtm_onnx_parser *parser, const char *location, dtm_slice name)
{
    dtm_entry *entry = dtm_new_entry(parser->file, parser->wire.input.source, name);
    if (!entry) {
        dtm_wire_check(&parser->wire, DTM_NO_MEMORY);
        return NULL;
    }
    if (parser->entries.count == DTM_FILE_TENSORS_MAX)
        dtm_wire_fail(&parser->wire, DTM_OVERFLOW, "it has more than %d tensors",
                      DTM_FILE_TENSORS_MAX);
    entry->tensor.location = location;
    parser->wire.where.tensor = name;
    dtm_list_add(parser->file, &parser->entries, entry);
    return entry;
}

dtm_entry *dtm_onnx_store_tensor(dtm_onnx_parser *parser, const char *location, dtm_slice name,
                                 dtm_message tensor, bool is_sparse)
{
    dtm_entry *entry = begin_tensor(parser, location, name);
    if (entry)
        (is_sparse ? dtm_onnx_sparse : dtm_onnx_tensor)(entry, tensor, &parser->external);
    parser->wire.where.tensor.text = NULL;
    return entry;
}

dtm_entry *dtm_onnx_store_literal(dtm_onnx_parser *parser, const char *location, dtm_slice name,
                                  dtm_message attribute, const char *attribute_name)
{
    static const struct literal {
        const char *name, *label;
        uint32_t field, rank;
    } literals[] = {{"value_float", "FLOAT", DTM_ATTRIBUTE_FLOAT, 0},
                    {"value_floats", "FLOAT", DTM_ATTRIBUTE_FLOATS, 1},
                    {"value_int", "INT64", DTM_ATTRIBUTE_INT, 0},
                    {"value_ints", "INT64", DTM_ATTRIBUTE_INTS, 1},
                    {"value_string", "STRING", DTM_ATTRIBUTE_STRING, 0},
                    {"value_strings", "STRING", DTM_ATTRIBUTE_STRINGS, 1},
                    {NULL, NULL, 0, 0}};
    const struct literal *kind = literals;
    while (kind->name && strcmp(attribute_name, kind->name) != 0)
        kind++;
    dtm_entry *entry = kind->name ? begin_tensor(parser, location, name) : NULL;
    if (!entry)
        return NULL;
    dtm_label_by_text(entry, dtm_onnx(), dtm_slice_of(kind->label));
    const dtm_shape shape = {.rank = kind->rank,
                             .dims = {dtm_onnx_count(entry, attribute, kind->field)}};
    if (dtm_wire_check(&parser->wire, dtm_set_shape(entry, &shape, parser->wire.where.error)))
        dtm_onnx_use_field(entry, attribute, kind->field);
    parser->wire.where.tensor.text = NULL;
    return entry;
}
