/* An ONNX file: a ModelProto, or a TensorProto alone. Its tensors are the initializers and the
 * Constant nodes of all its graphs and functions. */
#include "flow.h"
#include "parser.h"

enum { MODEL_IR = 1, MODEL_GRAPH = 7, MODEL_OPSET, MODEL_TRAINING = 20, MODEL_FUNCTION = 25 };
enum { TRAINING_INITIALIZATION = 1, TRAINING_ALGORITHM };
enum { TENSOR_DATA_TYPE = 2 };

static void parse_training_graph(dtm_onnx_parser *parser, dtm_message graph, dtm_onnx_graph *parent,
                                 uint64_t index, const char *name)
{
    char location[64];
    dtm_writer writer = dtm_writer_on(location, sizeof location);
    dtm_write(&writer, "training[%" PRIu64 "].%s", index, name);
    dtm_onnx_parse_graph(parser, graph, parent, location);
}

static void parse_model(dtm_onnx_parser *parser)
{
    dtm_onnx_model *model = parser->model;
    dtm_message message = dtm_wire_all(&parser->wire);
    dtm_onnx_graph *main_graph = NULL;
    uint64_t opset_count = 0, function_count = 0, training_count = 0;
    for (dtm_field field; dtm_wire_next(&message, &field);) {
        if (field.key == DTM_NUMBER(MODEL_IR)) {
            model->ir_version = field.value;
        } else if (field.key == DTM_BYTES(MODEL_OPSET)) {
            opset_count++;
            dtm_onnx_parse_import(parser, field.body, &model->opsets);
        } else if (field.key == DTM_BYTES(MODEL_GRAPH)) {
            main_graph = dtm_onnx_parse_graph(parser, field.body, NULL, DTM_ONNX_MAIN_GRAPH);
        } else if (field.key == DTM_BYTES(MODEL_FUNCTION)) {
            dtm_onnx_parse_function(parser, field.body, function_count++);
        } else if (field.key == DTM_BYTES(MODEL_TRAINING)) {
            /* The algorithm may use the main graph's values. */
            parse_training_graph(parser,
                                 dtm_wire_find(field.body, DTM_BYTES(TRAINING_INITIALIZATION)).body,
                                 NULL, training_count, "initialization");
            parse_training_graph(parser,
                                 dtm_wire_find(field.body, DTM_BYTES(TRAINING_ALGORITHM)).body,
                                 main_graph, training_count++, "algorithm");
        }
    }
    if (!main_graph)
        dtm_wire_fail(&parser->wire, DTM_DAMAGED,
                      "truncated, or not an ONNX model: its %" PRIu64 " bytes have no graph",
                      parser->wire.input.source->size);
    if (!opset_count && model->ir_version >= 3)
        dtm_add_finding(parser->file, NULL, DTM_WARNING, "version",
                        "the model imports no opset; it may be truncated after its graph");
    if (parser->wire.status == DTM_OK)
        dtm_onnx_resolve_names(model);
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
            const bool is_nested = strcmp(entry->tensor.location, DTM_ONNX_MAIN_GRAPH) != 0;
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
static void parse_lone_tensor(dtm_onnx_parser *parser)
{
    const dtm_source_file *source = parser->wire.input.source;
    const dtm_message tensor = {&parser->wire, 0, source->size, 0};
    dtm_slice name = dtm_onnx_name(parser->file, dtm_wire_all(&parser->wire), false);
    if (!name.length)
        name = dtm_arena_text(parser->file,
                              dtm_without_suffix(dtm_slice_of(dtm_base_name(source->path)), ".pb"));
    dtm_onnx_declaration *label = dtm_onnx_alloc(parser, sizeof *label);
    if (!label)
        return;
    label->entry = dtm_onnx_store_tensor(parser, "", name, tensor, false);
    dtm_onnx_declare_tensor(parser, label, tensor, false);
}

static void free_names(dtm_onnx_parser *parser)
{
    dtm_names_clear(&parser->words);
    dtm_names_clear(&parser->operators);
    for (size_t i = 0; i < parser->model->graphs.count; i++)
        dtm_names_clear(&((dtm_onnx_graph *)parser->model->graphs.items[i])->names);
}

static dtm_status check_types(dtm_onnx_model *model, dtm_error_site where)
{
    dtm_onnx_flow flow = {.model = model, .where = where};
    if (!dtm_new_graph(model->file))
        return dtm_out_of_memory(where.error);
    DTM_TRY(dtm_onnx_run(&flow));
    dtm_onnx_report_problems(&flow);
    dtm_onnx_check_versions(model, flow.uses);
    dtm_onnx_summarize(model);
    return DTM_OK;
}

dtm_status dtm_read_onnx(dtm_file *file, const dtm_input *input, dtm_error *error)
{
    dtm_onnx_model *model = file->onnx = dtm_arena_alloc(file, sizeof *model);
    if (!model)
        return dtm_out_of_memory(error);
    model->file = file;
    dtm_onnx_parser parser = {.file = file, .model = model, .wire = dtm_wire_on(input, error)};
    const bool is_model = !is_lone_tensor(&parser.wire);
    (is_model ? parse_model : parse_lone_tensor)(&parser);
    free_names(&parser);
    DTM_TRY(parser.wire.status);
    check_overlaps(&parser.external);
    DTM_TRY(add_all(&parser.entries, error));
    return is_model ? check_types(model, dtm_in_source(input->source, error)) : DTM_OK;
}
