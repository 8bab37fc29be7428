/* ONNX: a walk over the model's graphs and functions, to every initializer and Constant node. */
#include "onnx.h"

enum { MODEL_IR = 1, MODEL_GRAPH = 7, MODEL_OPSET, MODEL_TRAINING = 20, MODEL_FUNCTION = 25 };
enum { OPSET_DOMAIN = 1, OPSET_VERSION };
enum { TRAINING_INITIALIZATION = 1, TRAINING_ALGORITHM };
enum { FUNCTION_NAME = 1, FUNCTION_NODE = 7, FUNCTION_DEFAULT = 11, FUNCTION_INFO };
enum { GRAPH_NODE = 1, GRAPH_TENSOR = 5, GRAPH_INPUT = 11, GRAPH_OUTPUT, GRAPH_INFO };
enum { GRAPH_SPARSE = 15 };
enum { NODE_OUTPUT = 2, NODE_OP = 4, NODE_ATTRIBUTE, NODE_DOMAIN = 7 };
enum { ATTRIBUTE_NAME = 1, F, I, S, T, G, FLOATS, INTS, STRINGS, GRAPHS = 11 };
enum { ATTRIBUTE_REFERENCE = 21, ATTRIBUTE_SPARSE };
enum { TENSOR_DATA_TYPE = 2 };

#define MAIN_GRAPH "graph"

typedef struct walk {
    dtm_file *file;
    dtm_wire wire;
    dtm_list entries, external;
    dtm_onnx_uses uses;
    dtm_writer location;       /* "graph/If[3].then_branch" */
    const char *kept_location; /* the latest one that had a tensor */
    char location_text[8192];
} walk;

typedef struct node {
    dtm_word op;
    uint64_t index;
    bool is_standard;
    dtm_message output;
} node;

static void walk_graph(walk *self, dtm_message graph);

static void leave(walk *self, size_t location_length)
{
    self->location.length = location_length;
    self->location_text[dtm_min(location_length, sizeof self->location_text - 1)] = '\0';
}

static dtm_entry *begin_tensor(walk *self, dtm_slice name)
{
    dtm_entry *entry = dtm_new_entry(self->file, self->wire.input.source, name);
    if (!entry) {
        dtm_wire_check(&self->wire, DTM_NO_MEMORY);
        return NULL;
    }
    if (self->entries.count == DTM_FILE_TENSORS_MAX)
        dtm_wire_fail(&self->wire, DTM_OVERFLOW, "it has more than %d tensors",
                      DTM_FILE_TENSORS_MAX);
    if (strcmp(self->kept_location, self->location_text) != 0)
        self->kept_location = dtm_arena_text(self->file, dtm_slice_of(self->location_text)).text;
    entry->tensor.location = self->kept_location;
    self->wire.where.tensor = name;
    dtm_list_add(self->file, &self->entries, entry);
    return entry;
}

static void end_tensor(walk *self, dtm_entry *entry)
{
    dtm_onnx_use(&self->uses, (uint64_t)entry->tensor.dtype.code, entry, NULL);
    self->wire.where.tensor.text = NULL;
}

static void add_tensor(walk *self, dtm_slice name, dtm_message tensor, bool is_sparse)
{
    dtm_entry *entry = begin_tensor(self, name);
    if (!entry)
        return;
    (is_sparse ? dtm_onnx_sparse : dtm_onnx_tensor)(entry, tensor, &self->external);
    end_tensor(self, entry);
}

/* A Constant node may also give its value as one of the attribute's own numbers or strings. */
static void add_literal(walk *self, dtm_slice name, dtm_message attribute, const char *kind)
{
    static const struct {
        const char *kind, *label;
        uint32_t field, rank;
    } literals[] = {{"value_float", "FLOAT", F, 0},   {"value_floats", "FLOAT", FLOATS, 1},
                    {"value_int", "INT64", I, 0},     {"value_ints", "INT64", INTS, 1},
                    {"value_string", "STRING", S, 0}, {"value_strings", "STRING", STRINGS, 1}};
    for (size_t i = 0; i < sizeof literals / sizeof literals[0]; i++) {
        dtm_entry *entry = strcmp(kind, literals[i].kind) == 0 ? begin_tensor(self, name) : NULL;
        if (!entry)
            continue;
        dtm_label_by_text(entry, dtm_onnx(), dtm_slice_of(literals[i].label));
        const dtm_shape shape = {.rank = literals[i].rank,
                                 .dims = {dtm_onnx_count(entry, attribute, literals[i].field)}};
        if (dtm_wire_check(&self->wire, dtm_set_shape(entry, &shape, self->wire.where.error)))
            dtm_onnx_use_field(entry, attribute, literals[i].field);
        end_tensor(self, entry);
    }
}

static void add_constant(walk *self, dtm_message name_bytes, dtm_message attribute,
                         const char *kind)
{
    const dtm_slice name = dtm_wire_text(self->file, name_bytes);
    const dtm_field dense = dtm_wire_find(attribute, DTM_BYTES(T)),
                    sparse = dtm_wire_find(attribute, DTM_BYTES(ATTRIBUTE_SPARSE));
    if (dense.key || sparse.key)
        add_tensor(self, name, dense.key ? dense.body : sparse.body, !dense.key);
    else if (!dtm_wire_find(attribute, DTM_BYTES(ATTRIBUTE_REFERENCE)).key)
        add_literal(self, name, attribute, kind);
}

static bool names_a_type(const char *attribute)
{
    return !strcmp(attribute, "to") || !strcmp(attribute, "dtype") ||
           !strcmp(attribute, "output_dtype") || !strcmp(attribute, "output_datatype");
}

static void walk_attribute(walk *self, dtm_message attribute, const node *owner)
{
    const dtm_word name = dtm_wire_word(dtm_wire_find(attribute, DTM_BYTES(ATTRIBUTE_NAME)).body);
    if (owner->is_standard && !strcmp(owner->op.text, "Constant")) {
        add_constant(self, owner->output, attribute, name.text);
        return;
    }
    const size_t outside = self->location.length;
    uint64_t graph_count = 0;
    for (dtm_field field; dtm_wire_next(&attribute, &field);) {
        if (field.key == DTM_NUMBER(I) && owner->is_standard && names_a_type(name.text)) {
            dtm_onnx_use(&self->uses, field.value, NULL, &owner->op);
        } else if (field.key == DTM_BYTES(T)) {
            dtm_onnx_use(&self->uses, dtm_wire_find(field.body, DTM_NUMBER(TENSOR_DATA_TYPE)).value,
                         NULL, &owner->op);
        } else if (field.key == DTM_BYTES(G) || field.key == DTM_BYTES(GRAPHS)) {
            dtm_write(&self->location, "/%s[%" PRIu64 "].%s", owner->op.text, owner->index,
                      name.text);
            if (field.key == DTM_BYTES(GRAPHS))
                dtm_write(&self->location, "[%" PRIu64 "]", graph_count++);
            walk_graph(self, field.body);
            leave(self, outside);
        }
    }
}

static bool is_standard_domain(dtm_message message, uint32_t number)
{
    const dtm_word domain = dtm_wire_word(dtm_wire_find(message, DTM_BYTES(number)).body);
    return !domain.text[0] || !strcmp(domain.text, "ai.onnx");
}

static void walk_node(walk *self, dtm_message message, uint64_t index)
{
    const node owner = {dtm_wire_word(dtm_wire_find(message, DTM_BYTES(NODE_OP)).body), index,
                        is_standard_domain(message, NODE_DOMAIN),
                        dtm_wire_find(message, DTM_BYTES(NODE_OUTPUT)).body};
    for (dtm_field field; dtm_wire_next(&message, &field);)
        if (field.key == DTM_BYTES(NODE_ATTRIBUTE))
            walk_attribute(self, field.body, &owner);
}

static void walk_graph(walk *self, dtm_message graph)
{
    uint64_t node_count = 0;
    for (dtm_field field; dtm_wire_next(&graph, &field);) {
        const bool is_sparse = field.key == DTM_BYTES(GRAPH_SPARSE);
        if (field.key == DTM_BYTES(GRAPH_NODE))
            walk_node(self, field.body, node_count++);
        else if (field.key == DTM_BYTES(GRAPH_TENSOR) || is_sparse)
            add_tensor(self, dtm_onnx_name(self->file, field.body, is_sparse), field.body,
                       is_sparse);
        else if (field.key == DTM_BYTES(GRAPH_INPUT) || field.key == DTM_BYTES(GRAPH_OUTPUT) ||
                 field.key == DTM_BYTES(GRAPH_INFO))
            dtm_onnx_use_value_info(&self->uses, field.body);
    }
}

static void walk_function(walk *self, dtm_message function, uint64_t index)
{
    uint64_t node_count = 0;
    dtm_write(&self->location, "function[%" PRIu64 "].%s", index,
              dtm_wire_word(dtm_wire_find(function, DTM_BYTES(FUNCTION_NAME)).body).text);
    for (dtm_field field; dtm_wire_next(&function, &field);) {
        if (field.key == DTM_BYTES(FUNCTION_NODE))
            walk_node(self, field.body, node_count++);
        else if (field.key == DTM_BYTES(FUNCTION_DEFAULT))
            add_constant(self, dtm_wire_find(field.body, DTM_BYTES(ATTRIBUTE_NAME)).body,
                         field.body, "");
        else if (field.key == DTM_BYTES(FUNCTION_INFO))
            dtm_onnx_use_value_info(&self->uses, field.body);
    }
}

static void walk_training(walk *self, dtm_message training, uint64_t index)
{
    dtm_write(&self->location, "training[%" PRIu64 "].initialization", index);
    walk_graph(self, dtm_wire_find(training, DTM_BYTES(TRAINING_INITIALIZATION)).body);
    leave(self, 0);
    dtm_write(&self->location, "training[%" PRIu64 "].algorithm", index);
    walk_graph(self, dtm_wire_find(training, DTM_BYTES(TRAINING_ALGORITHM)).body);
}

static void walk_model(walk *self)
{
    dtm_message model = dtm_wire_all(&self->wire);
    uint64_t graph_count = 0, opset_count = 0, function_count = 0, training_count = 0;
    for (dtm_field field; dtm_wire_next(&model, &field); leave(self, 0)) {
        if (field.key == DTM_NUMBER(MODEL_IR)) {
            self->uses.ir_version = field.value;
        } else if (field.key == DTM_BYTES(MODEL_OPSET)) {
            opset_count++;
            if (is_standard_domain(field.body, OPSET_DOMAIN))
                self->uses.opset = dtm_wire_find(field.body, DTM_NUMBER(OPSET_VERSION)).value;
        } else if (field.key == DTM_BYTES(MODEL_GRAPH)) {
            graph_count++;
            dtm_write(&self->location, MAIN_GRAPH);
            walk_graph(self, field.body);
        } else if (field.key == DTM_BYTES(MODEL_FUNCTION)) {
            walk_function(self, field.body, function_count++);
        } else if (field.key == DTM_BYTES(MODEL_TRAINING)) {
            walk_training(self, field.body, training_count++);
        }
    }
    if (!graph_count)
        dtm_wire_fail(&self->wire, DTM_DAMAGED,
                      "truncated, or not an ONNX model: its %" PRIu64 " bytes have no graph",
                      self->wire.input.source->size);
    if (!opset_count && self->uses.ir_version >= 3)
        dtm_add_finding(self->file, NULL, DTM_WARNING, "version",
                        "the model imports no opset; it may be truncated after its graph");
}

/* Graphs may reuse each other's names. The main graph keeps its own, and elsewhere a name that is
 * taken gets its location in front. */
static dtm_status add_nested(dtm_entry *entry, dtm_error *error)
{
    dtm_tensor *tensor = &entry->tensor;
    const dtm_tensor *namesake =
        dtm_file_find(entry->file, tensor->name, (size_t)tensor->name_length);
    if (namesake && strcmp(namesake->location, tensor->location) != 0) {
        const size_t lead = strlen(tensor->location) + 1, length = (size_t)tensor->name_length;
        char *name = dtm_arena_alloc(entry->file, lead + length + 1);
        if (!name)
            return dtm_out_of_memory(error);
        memcpy(name, tensor->location, lead - 1);
        name[lead - 1] = '/';
        memcpy(name + lead, tensor->name, length);
        tensor->name = name;
        tensor->name_length += lead;
    }
    return dtm_add_tensor(entry, error);
}

static dtm_status add_all(const dtm_list *entries, dtm_error *error)
{
    for (int pass = 0; pass < 2; pass++) {
        for (size_t i = 0; i < entries->count; i++) {
            dtm_entry *entry = entries->items[i];
            const bool is_nested = strcmp(entry->tensor.location, MAIN_GRAPH) != 0;
            if (is_nested == pass)
                DTM_TRY((is_nested ? add_nested : dtm_add_tensor)(entry, error));
        }
    }
    return DTM_OK;
}

/* Tied weights share the very same bytes. Any other overlap is probably a mistake, but onnx and
 * ONNX Runtime read it. */
static void check_overlaps(dtm_list *external)
{
    dtm_list_sort(external, dtm_by_position);
    const dtm_entry *furthest = NULL; /* of the earlier ones, that whose data ends last */
    for (size_t i = 0; i < external->count; i++) {
        dtm_entry *entry = external->items[i];
        const uint64_t end = entry->offset + entry->tensor.bytes;
        const uint64_t earlier_end = furthest && furthest->source == entry->source
                                         ? furthest->offset + furthest->tensor.bytes
                                         : 0;
        if (entry->offset < dtm_min(end, earlier_end) && dtm_by_position(&furthest, &entry) != 0)
            dtm_add_finding(entry->file, entry, DTM_WARNING, "overlap",
                            "its external data at [%" PRIu64 ",%" PRIu64
                            "] overlaps that of %s at [%" PRIu64 ",%" PRIu64 "]",
                            entry->offset, end, dtm_quote(dtm_name_of(&furthest->tensor)).text,
                            furthest->offset, earlier_end);
        if (end > earlier_end)
            furthest = entry;
    }
}

/* onnx.save_tensor writes a TensorProto alone. After its dimensions comes its data_type, a number
 * in field 2, where a model has text. A SequenceProto has a number there too, and then field 3. */
static bool is_lone_tensor(dtm_wire *wire)
{
    enum { TENSOR_DIMS = 1, SEQUENCE_TENSORS = 3 };
    dtm_message all = dtm_wire_all(wire);
    dtm_field field = {0};
    while (dtm_wire_next(&all, &field) && field.key >> 3 == TENSOR_DIMS)
        continue;
    return field.key == DTM_NUMBER(TENSOR_DATA_TYPE) &&
           !(dtm_wire_next(&all, &field) && field.key == DTM_BYTES(SEQUENCE_TENSORS));
}

/* One without a name is called after its file, as a .npy array is. */
static void add_lone_tensor(walk *self)
{
    const dtm_source_file *source = self->wire.input.source;
    const dtm_message tensor = {&self->wire, 0, source->size, 0};
    dtm_slice name = dtm_onnx_name(self->file, dtm_wire_all(&self->wire), false);
    if (!name.length)
        name = dtm_arena_text(self->file,
                              dtm_without_suffix(dtm_slice_of(dtm_base_name(source->path)), ".pb"));
    add_tensor(self, name, tensor, false);
}

dtm_status dtm_read_onnx(dtm_file *file, const dtm_input *input, dtm_error *error)
{
    walk self = {.file = file, .wire = dtm_wire_on(input, error), .kept_location = ""};
    self.location = dtm_writer_on(self.location_text, sizeof self.location_text);
    const bool is_model = !is_lone_tensor(&self.wire);
    (is_model ? walk_model : add_lone_tensor)(&self);
    DTM_TRY(self.wire.status);
    check_overlaps(&self.external);
    if (is_model)
        dtm_onnx_check_versions(file, &self.uses);
    return add_all(&self.entries, error);
}
