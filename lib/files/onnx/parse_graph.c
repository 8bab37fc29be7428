/* GraphProto, FunctionProto, NodeProto and AttributeProto, read into the structs of graph.h. Fields
 * come in any order, so a value is made when its name is first seen, and may be defined later. */
#include "parser.h"

enum { OPSET_DOMAIN = 1, OPSET_VERSION };
enum { FUNCTION_NAME = 1, FUNCTION_INPUT = 4, FUNCTION_OUTPUT, FUNCTION_NODE = 7 };
enum { FUNCTION_OPSET = 9, FUNCTION_DOMAIN, FUNCTION_DEFAULT, FUNCTION_INFO, FUNCTION_OVERLOAD };
enum { GRAPH_NODE = 1, GRAPH_TENSOR = 5, GRAPH_INPUT = 11, GRAPH_OUTPUT, GRAPH_INFO };
enum { GRAPH_SPARSE = 15 };
enum { NODE_INPUT = 1, NODE_OUTPUT, NODE_NAME, NODE_OP, NODE_ATTRIBUTE };
enum { NODE_DOMAIN = 7, NODE_OVERLOAD };
enum { INFO_NAME = 1, INFO_TYPE };

enum { LOCATION_MAX = 5120 }; /* room for the deepest nesting that the wire allows */

/* ---- Names ---- */

/* Never NULL, and one address for each text. */
static const dtm_word *intern(dtm_onnx_parser *parser, dtm_message body)
{
    static const dtm_word empty = {""};
    const dtm_slice text = dtm_wire_peek_text(parser->file, body);
    if (!text.length)
        return &empty;
    dtm_word *word = dtm_names_find(parser->words, text);
    if (!word && (word = dtm_onnx_alloc(parser, sizeof *word))) {
        dtm_names_add(parser->file, &parser->words, dtm_arena_text(parser->file, text), word);
        *word = dtm_wire_word(body);
    }
    return word ? word : &empty;
}

static const dtm_word *intern_domain(dtm_onnx_parser *parser, dtm_message body)
{
    const dtm_word *domain = intern(parser, body);
    return strcmp(domain->text, "ai.onnx") != 0 ? domain
                                                : intern(parser, (dtm_message){.wire = body.wire});
}

/* NULL after a failure. */
static dtm_onnx_operator *intern_operator(dtm_onnx_parser *parser, dtm_message domain,
                                          dtm_message name, dtm_message overload)
{
    const dtm_word *const words[] = {intern_domain(parser, domain), intern(parser, name),
                                     intern(parser, overload)};
    const dtm_slice key = dtm_slice_at((const char *)words, sizeof words);
    dtm_onnx_operator *op = dtm_names_find(parser->operators, key);
    if (!op && (op = dtm_onnx_alloc(parser, sizeof *op))) {
        op->domain = words[0]->text;
        op->name = words[1]->text;
        op->oldest = dtm_find_schema(dtm_slice_of(op->domain), dtm_slice_of(op->name));
        dtm_names_add(parser->file, &parser->operators, dtm_arena_text(parser->file, key), op);
    }
    return op;
}

void dtm_onnx_parse_import(dtm_onnx_parser *parser, dtm_message message, dtm_onnx_opsets *opsets)
{
    const char *domain =
        intern_domain(parser, dtm_wire_find(message, DTM_BYTES(OPSET_DOMAIN)).body)->text;
    if (domain[0] && !dtm_starts_with(dtm_slice_of(domain), dtm_slice_of("ai.onnx.")))
        return;
    size_t i = 0;
    while (i < opsets->count && opsets->imports[i].domain != domain)
        i++;
    if (i == sizeof opsets->imports / sizeof opsets->imports[0])
        return;
    opsets->imports[i].domain = domain;
    opsets->imports[i].version = dtm_wire_find(message, DTM_NUMBER(OPSET_VERSION)).value;
    opsets->count += i == opsets->count;
}

/* ---- Values. Each of these gives NULL after a failure. ---- */

static dtm_onnx_value *new_value(dtm_onnx_parser *parser, dtm_onnx_graph *graph, dtm_slice name)
{
    dtm_onnx_value *value = dtm_onnx_alloc(parser, sizeof *value);
    if (!value)
        return NULL;
    value->name = dtm_arena_text(parser->file, name);
    value->graph = graph;
    *(graph->last_value ? &graph->last_value->next : &graph->values) = value;
    return graph->last_value = value;
}

static dtm_onnx_value *value_named(dtm_onnx_parser *parser, dtm_onnx_graph *graph, dtm_slice name)
{
    dtm_onnx_value *value = dtm_names_find(graph->names, name);
    if (!value && (value = new_value(parser, graph, name)))
        dtm_names_add(parser->file, &graph->names, value->name, value);
    return value;
}

static dtm_onnx_declaration *declare(dtm_onnx_parser *parser, dtm_onnx_graph *graph, dtm_slice name,
                                     dtm_onnx_role role)
{
    dtm_onnx_value *value =
        dtm_onnx_count_items(parser, 1) ? value_named(parser, graph, name) : NULL;
    dtm_onnx_declaration *declaration = dtm_onnx_alloc(parser, sizeof *declaration);
    if (!value || !declaration)
        return NULL;
    /* The first declaration stays first, unless this is the initializer. */
    dtm_onnx_declaration **link = role == DTM_ONNX_INITIALIZER || !value->declarations
                                      ? &value->declarations
                                      : &value->declarations->next;
    *declaration = (dtm_onnx_declaration){.value = value, .role = (uint8_t)role, .next = *link};
    *link = declaration;
    value->is_defined |= role == DTM_ONNX_INITIALIZER || role == DTM_ONNX_INPUT;
    value->is_input |= role == DTM_ONNX_INPUT;
    value->is_output |= role == DTM_ONNX_OUTPUT;
    if (role == DTM_ONNX_INPUT || role == DTM_ONNX_OUTPUT)
        dtm_list_add(parser->file, role == DTM_ONNX_INPUT ? &graph->inputs : &graph->outputs,
                     declaration);
    return declaration;
}

static void parse_value_info(dtm_onnx_parser *parser, dtm_onnx_graph *graph, dtm_message info,
                             dtm_onnx_role role)
{
    const dtm_message name = dtm_wire_find(info, DTM_BYTES(INFO_NAME)).body;
    dtm_onnx_declaration *declaration =
        declare(parser, graph, dtm_wire_peek_text(parser->file, name), role);
    if (!declaration)
        return;
    dtm_onnx_declare_type(parser, declaration, dtm_wire_find(info, DTM_BYTES(INFO_TYPE)).body);
    /* Only the main graph's inputs and outputs must have types. ONNX Runtime also refuses a
     * value_info there that spells out UNDEFINED. */
    declaration->is_missing &= graph->is_main && (role != DTM_ONNX_VALUE_INFO || declaration->at);
}

static void parse_initializer(dtm_onnx_parser *parser, dtm_onnx_graph *graph, dtm_message tensor,
                              bool is_sparse)
{
    const dtm_slice name = dtm_onnx_name(parser->file, tensor, is_sparse);
    dtm_entry *entry = dtm_onnx_store_tensor(parser, graph->location, name, tensor, is_sparse);
    dtm_onnx_declaration *declaration = declare(parser, graph, name, DTM_ONNX_INITIALIZER);
    if (!declaration)
        return;
    declaration->entry = declaration->value->entry = entry;
    dtm_onnx_declare_tensor(parser, declaration, tensor, is_sparse);
}

/* ---- Attributes ---- */

static bool is_constant(const dtm_onnx_node *node)
{
    return !node->op->domain[0] && strcmp(node->op->name, "Constant") == 0;
}

/* Whether a rule of the node's operator takes a type from the attribute's value. */
static bool names_a_type(const dtm_onnx_node *node, const dtm_word *name)
{
    const dtm_schema *schema = node ? node->op->oldest : NULL;
    for (size_t i = 0; schema && i < schema->rule_count; i++) {
        const dtm_type_rule *rule = &dtm_type_rules[schema->first_rule + i];
        if (!rule->type && strcmp(dtm_schema_names[rule->attribute], name->text) == 0)
            return true;
    }
    return false;
}

/* The first Cast names its type as "FLOAT", and CastMap as "TO_FLOAT". */
static void declare_by_name(dtm_onnx_parser *parser, dtm_onnx_declaration *declaration,
                            dtm_message body)
{
    const dtm_view view = dtm_file_view(dtm_onnx());
    const dtm_word word = dtm_wire_word(body);
    const char *name = word.text + (strncmp(word.text, "TO_", 3) == 0 ? 3 : 0);
    dtm_dtype dtype;
    if (dtm_parse(&view, name, strlen(name), &dtype) == DTM_OK)
        dtm_onnx_declare_code(parser, declaration, (uint64_t)dtype.code, 0);
}

static void parse_subgraphs(dtm_onnx_parser *parser, dtm_onnx_graph *parent, dtm_message message,
                            dtm_onnx_attribute *attribute)
{
    const dtm_onnx_node *node = attribute->declaration.node;
    char location[LOCATION_MAX];
    dtm_onnx_graph **link = &attribute->graph;
    uint64_t count = 0;
    for (dtm_field field; link && dtm_wire_next(&message, &field);) {
        const bool is_listed = field.key == DTM_BYTES(DTM_ATTRIBUTE_GRAPHS);
        if (!is_listed && field.key != DTM_BYTES(DTM_ATTRIBUTE_GRAPH))
            continue;
        dtm_writer writer = dtm_writer_on(location, LOCATION_MAX);
        dtm_write(&writer, "%s/%s[%" PRIu32 "].%s", parent->location, node->op->name, node->index,
                  attribute->name->text);
        if (is_listed)
            dtm_write(&writer, "[%" PRIu64 "]", count++);
        *link = dtm_onnx_parse_graph(parser, field.body, parent, location);
        link = *link ? &(*link)->sibling : NULL;
    }
}

/* What an AttributeProto has. */
typedef struct attribute_fields {
    dtm_field integer, string, tensor, sparse, type;
    bool has_graph;
} attribute_fields;

static attribute_fields read_attribute_fields(dtm_onnx_parser *parser, dtm_message message,
                                              dtm_onnx_attribute *attribute)
{
    attribute_fields found = {.has_graph = false};
    attribute->name = intern(parser, (dtm_message){.wire = message.wire});
    attribute->is_empty = true;
    for (dtm_field field; dtm_wire_next(&message, &field);) {
        const uint64_t number = field.key >> 3;
        attribute->is_empty &= number == DTM_ATTRIBUTE_NAME || number > DTM_ATTRIBUTE_GRAPHS;
        if (field.key == DTM_BYTES(DTM_ATTRIBUTE_NAME))
            attribute->name = intern(parser, field.body);
        else if (field.key == DTM_BYTES(DTM_ATTRIBUTE_REFERENCE) && field.value)
            attribute->reference = intern(parser, field.body);
        else if (field.key == DTM_NUMBER(DTM_ATTRIBUTE_INT))
            found.integer = field;
        else if (field.key == DTM_BYTES(DTM_ATTRIBUTE_STRING))
            found.string = field;
        else if (field.key == DTM_BYTES(DTM_ATTRIBUTE_TENSOR))
            found.tensor = field;
        else if (field.key == DTM_BYTES(DTM_ATTRIBUTE_SPARSE))
            found.sparse = field;
        else if (field.key == DTM_BYTES(DTM_ATTRIBUTE_TYPE))
            found.type = field;
        else if (number == DTM_ATTRIBUTE_GRAPH || number == DTM_ATTRIBUTE_GRAPHS)
            found.has_graph = true;
    }
    return found;
}

/* `node` is NULL for a function's default. Unless `stored_name` has no text, the attribute's value
 * becomes a tensor of the file, with that name. */
static dtm_onnx_attribute *parse_attribute(dtm_onnx_parser *parser, dtm_onnx_graph *graph,
                                           const dtm_onnx_node *node, dtm_message message,
                                           dtm_slice stored_name)
{
    dtm_onnx_attribute *attribute =
        dtm_onnx_count_items(parser, 1) ? dtm_onnx_alloc(parser, sizeof *attribute) : NULL;
    if (!attribute)
        return NULL;
    dtm_onnx_declaration *declaration = &attribute->declaration;
    *declaration = (dtm_onnx_declaration){.node = node, .role = DTM_ONNX_ATTRIBUTE};
    const attribute_fields has = read_attribute_fields(parser, message, attribute);
    attribute->integer = (int64_t)has.integer.value;
    if (has.tensor.key || has.sparse.key) {
        const dtm_message tensor = has.tensor.key ? has.tensor.body : has.sparse.body;
        if (stored_name.text)
            declaration->entry = dtm_onnx_store_tensor(parser, graph->location, stored_name, tensor,
                                                       !has.tensor.key);
        dtm_onnx_declare_tensor(parser, declaration, tensor, !has.tensor.key);
    } else if (node && stored_name.text && !attribute->reference) {
        declaration->entry = dtm_onnx_store_literal(parser, graph->location, stored_name, message,
                                                    attribute->name->text);
        attribute->is_empty = false;
    } else if (has.type.key) {
        dtm_onnx_declare_type(parser, declaration, has.type.body);
    } else if (has.string.key && names_a_type(node, attribute->name)) {
        declare_by_name(parser, declaration, has.string.body);
    } else if (has.integer.key && names_a_type(node, attribute->name)) {
        dtm_onnx_declare_code(parser, declaration, has.integer.value, has.integer.body.at);
        declaration->is_missing = !declaration->code;
    }
    if (has.has_graph && node)
        parse_subgraphs(parser, graph, message, attribute);
    return attribute;
}

/* ---- Nodes ---- */

/* NULL for an omitted input or output. */
static dtm_onnx_value *parse_operand(dtm_onnx_parser *parser, dtm_onnx_graph *graph,
                                     dtm_message body)
{
    const dtm_slice name = dtm_wire_peek_text(parser->file, body);
    return name.length ? value_named(parser, graph, name) : NULL;
}

/* A name that is defined twice makes the model invalid. The later value is then one that nothing
 * uses. */
static dtm_onnx_value *parse_result(dtm_onnx_parser *parser, dtm_onnx_graph *graph,
                                    dtm_onnx_node *node, dtm_message body)
{
    dtm_onnx_value *value = parse_operand(parser, graph, body);
    if (value && value->is_defined)
        value = new_value(parser, graph, value->name);
    if (value) {
        value->is_defined = true;
        value->producer = node;
    }
    return value;
}

/* The node with its operator and name, and room for its inputs and outputs; or NULL. */
static dtm_onnx_node *new_node(dtm_onnx_parser *parser, dtm_onnx_graph *graph, dtm_message message)
{
    const dtm_message none = {.wire = message.wire};
    dtm_message name = none, op_name = none, domain = none, overload = none;
    uint64_t input_count = 0, output_count = 0;
    for (dtm_field field; dtm_wire_next(&message, &field);) {
        input_count += field.key == DTM_BYTES(NODE_INPUT);
        output_count += field.key == DTM_BYTES(NODE_OUTPUT);
        if (field.key == DTM_BYTES(NODE_NAME))
            name = field.body;
        else if (field.key == DTM_BYTES(NODE_OP))
            op_name = field.body;
        else if (field.key == DTM_BYTES(NODE_DOMAIN))
            domain = field.body;
        else if (field.key == DTM_BYTES(NODE_OVERLOAD))
            overload = field.body;
    }
    if (parser->model->nodes.count == DTM_GRAPH_NODES_MAX)
        dtm_wire_fail(&parser->wire, DTM_OVERFLOW, "it has more than %d nodes",
                      DTM_GRAPH_NODES_MAX);
    dtm_onnx_count_items(parser, input_count + output_count);
    dtm_onnx_operator *op = intern_operator(parser, domain, op_name, overload);
    dtm_onnx_node *node = dtm_onnx_alloc(
        parser, sizeof *node + (size_t)(input_count + output_count) * sizeof(dtm_onnx_value *));
    if (!op || !node)
        return NULL;
    *node = (dtm_onnx_node){.op = op,
                            .graph = graph,
                            .name = dtm_wire_text(parser->file, name),
                            .inputs = (dtm_onnx_value **)(node + 1),
                            .outputs = (dtm_onnx_value **)(node + 1) + input_count,
                            .index = graph->last_node ? graph->last_node->index + 1 : 0,
                            .input_count = (uint32_t)input_count,
                            .output_count = (uint32_t)output_count};
    *(graph->last_node ? &graph->last_node->next : &graph->nodes) = node;
    dtm_list_add(parser->file, &parser->model->nodes, node);
    return graph->last_node = node;
}

static void parse_node(dtm_onnx_parser *parser, dtm_onnx_graph *graph, dtm_message message)
{
    dtm_onnx_node *node = new_node(parser, graph, message);
    if (!node)
        return;
    const dtm_slice stored_name =
        is_constant(node)
            ? dtm_wire_text(parser->file, dtm_wire_find(message, DTM_BYTES(NODE_OUTPUT)).body)
            : (dtm_slice){0};
    dtm_onnx_attribute **link = &node->attributes;
    uint32_t inputs = 0, outputs = 0; /* the bounds hold unless the file changes meanwhile */
    for (dtm_field field; dtm_wire_next(&message, &field);) {
        if (field.key == DTM_BYTES(NODE_INPUT) && inputs < node->input_count)
            node->inputs[inputs++] = parse_operand(parser, graph, field.body);
        else if (field.key == DTM_BYTES(NODE_OUTPUT) && outputs < node->output_count)
            node->outputs[outputs++] = parse_result(parser, graph, node, field.body);
        else if (field.key == DTM_BYTES(NODE_ATTRIBUTE) &&
                 (*link = parse_attribute(parser, graph, node, field.body, stored_name)))
            link = &(*link)->next;
    }
    if (stored_name.text && node->attributes && outputs && node->outputs[0])
        node->outputs[0]->entry = node->attributes->declaration.entry;
}

/* ---- Graphs and functions ---- */

static dtm_onnx_graph *new_graph(dtm_onnx_parser *parser, dtm_onnx_graph *parent,
                                 const char *location)
{
    /* A graph takes the memory of several items, and more if it is deeply nested. */
    dtm_onnx_count_items(parser, 4 + strlen(location) / 16);
    dtm_onnx_graph *graph = dtm_onnx_alloc(parser, sizeof *graph);
    if (!graph)
        return NULL;
    graph->location = dtm_arena_text(parser->file, dtm_slice_of(location)).text;
    graph->is_main = strcmp(location, DTM_ONNX_MAIN_GRAPH) == 0;
    graph->parent = parent;
    graph->opsets = parent ? parent->opsets : NULL;
    dtm_list_add(parser->file, &parser->model->graphs, graph);
    /* A graph that is not listed must get no names, which nothing would free. */
    return dtm_wire_check(&parser->wire, parser->file->out_of_memory ? DTM_NO_MEMORY : DTM_OK)
               ? graph
               : NULL;
}

dtm_onnx_graph *dtm_onnx_parse_graph(dtm_onnx_parser *parser, dtm_message message,
                                     dtm_onnx_graph *parent, const char *location)
{
    dtm_onnx_graph *graph = new_graph(parser, parent, location);
    for (dtm_field field; graph && dtm_wire_next(&message, &field);) {
        if (field.key == DTM_BYTES(GRAPH_NODE))
            parse_node(parser, graph, field.body);
        else if (field.key == DTM_BYTES(GRAPH_TENSOR) || field.key == DTM_BYTES(GRAPH_SPARSE))
            parse_initializer(parser, graph, field.body, field.key == DTM_BYTES(GRAPH_SPARSE));
        else if (field.key == DTM_BYTES(GRAPH_INPUT))
            parse_value_info(parser, graph, field.body, DTM_ONNX_INPUT);
        else if (field.key == DTM_BYTES(GRAPH_OUTPUT))
            parse_value_info(parser, graph, field.body, DTM_ONNX_OUTPUT);
        else if (field.key == DTM_BYTES(GRAPH_INFO))
            parse_value_info(parser, graph, field.body, DTM_ONNX_VALUE_INFO);
    }
    return graph;
}

static void parse_default(dtm_onnx_parser *parser, dtm_onnx_graph *function, dtm_message message)
{
    const dtm_slice name =
        dtm_wire_text(parser->file, dtm_wire_find(message, DTM_BYTES(DTM_ATTRIBUTE_NAME)).body);
    dtm_onnx_attribute *attribute = parse_attribute(parser, function, NULL, message, name);
    if (!attribute)
        return;
    attribute->next = function->defaults;
    function->defaults = attribute;
}

void dtm_onnx_parse_function(dtm_onnx_parser *parser, dtm_message message, uint64_t index)
{
    dtm_onnx_operator *op =
        intern_operator(parser, dtm_wire_find(message, DTM_BYTES(FUNCTION_DOMAIN)).body,
                        dtm_wire_find(message, DTM_BYTES(FUNCTION_NAME)).body,
                        dtm_wire_find(message, DTM_BYTES(FUNCTION_OVERLOAD)).body);
    dtm_onnx_opsets *opsets = dtm_onnx_alloc(parser, sizeof *opsets);
    if (!op || !opsets)
        return;
    char location[2 * sizeof(dtm_word)];
    dtm_writer writer = dtm_writer_on(location, sizeof location);
    dtm_write(&writer, "function[%" PRIu64 "].%s", index, op->name);
    dtm_onnx_graph *function = op->function = new_graph(parser, NULL, location);
    if (!function)
        return;
    function->is_function = true;
    function->opsets = opsets;
    for (dtm_field field; dtm_wire_next(&message, &field);) {
        if (field.key == DTM_BYTES(FUNCTION_NODE))
            parse_node(parser, function, field.body);
        else if (field.key == DTM_BYTES(FUNCTION_INPUT) || field.key == DTM_BYTES(FUNCTION_OUTPUT))
            declare(parser, function, dtm_wire_peek_text(parser->file, field.body),
                    field.key == DTM_BYTES(FUNCTION_INPUT) ? DTM_ONNX_INPUT : DTM_ONNX_OUTPUT);
        else if (field.key == DTM_BYTES(FUNCTION_OPSET))
            dtm_onnx_parse_import(parser, field.body, opsets);
        else if (field.key == DTM_BYTES(FUNCTION_DEFAULT))
            parse_default(parser, function, field.body);
        else if (field.key == DTM_BYTES(FUNCTION_INFO))
            parse_value_info(parser, function, field.body, DTM_ONNX_VALUE_INFO);
    }
}
