/* A Paddle program, NAME.json (PIR) or NAME.pdmodel (the legacy protobuf): the names of its
 * parameters, and its other values. */
#include <unistd.h>

#include "paddle.h"
#include "values.h"

enum { PROGRAM_BLOCK = 1 };
enum { BLOCK_VARIABLE = 3, BLOCK_OPERATION };
enum { VARIABLE_NAME = 1, VARIABLE_TYPE, VARIABLE_PERSISTABLE, VARIABLE_IS_FED };
enum { TYPE_DENSE = 3 };
enum { DENSE_DESCRIPTION = 1 };

typedef struct program {
    dtm_file *file;
    dtm_list *variables;
    dtm_name *names; /* blocks may declare a variable again */
    bool is_pir;
} program;

static void add_variable(program *self, const dtm_paddle_variable *variable)
{
    dtm_paddle_variable *copy = dtm_names_find(self->names, variable->name)
                                    ? NULL
                                    : dtm_arena_alloc(self->file, sizeof *copy);
    if (!copy)
        return;
    *copy = *variable;
    dtm_names_add(self->file, &self->names, copy->name, copy);
    dtm_list_add(self->file, self->variables, copy);
}

static void add_dimension(dtm_paddle_variable *variable, int64_t size)
{
    variable->elements *= (uint64_t)size;
    variable->is_sized = variable->is_sized && size >= 0;
}

static void read_legacy_variable(program *self, dtm_message message)
{
    const dtm_field dense =
        dtm_wire_find(dtm_wire_find(message, DTM_BYTES(VARIABLE_TYPE)).body, DTM_BYTES(TYPE_DENSE));
    if (!dense.key)
        return;
    const dtm_message description = dtm_wire_find(dense.body, DTM_BYTES(DENSE_DESCRIPTION)).body;
    const int32_t code =
        (int32_t)dtm_wire_find(description, DTM_NUMBER(DTM_PADDLE_DATA_TYPE)).value;
    const dtm_view view = dtm_file_view(dtm_paddle_vartype());
    dtm_dtype dtype;
    dtm_paddle_variable variable = {
        dtm_wire_text(self->file, dtm_wire_find(message, DTM_BYTES(VARIABLE_NAME)).body),
        dtm_from_code(&view, code, &dtype) == DTM_OK ? dtype.type : DTM_TYPE_NONE, 1, true};
    if (!dtm_wire_find(message, DTM_NUMBER(VARIABLE_PERSISTABLE)).value) {
        const bool is_fed = dtm_wire_find(message, DTM_NUMBER(VARIABLE_IS_FED)).value;
        dtm_paddle_add_value(self->file, &dtype,
                             (dtm_graph_value){variable.name.text, variable.name.length,
                                               is_fed ? "input" : "value", "", NULL});
        return;
    }
    dtm_numbers dims = {.message = description, .number = DTM_PADDLE_DIMS};
    for (uint64_t size; dtm_wire_next_number(&dims, &size);)
        add_dimension(&variable, (int64_t)size);
    add_variable(self, &variable);
}

static dtm_status read_legacy(program *self, const dtm_input *input, dtm_error *error)
{
    dtm_wire wire = dtm_wire_on(input, error);
    dtm_message all = dtm_wire_all(&wire);
    for (dtm_field block, field; dtm_wire_next(&all, &block);)
        while (block.key == DTM_BYTES(PROGRAM_BLOCK) && dtm_wire_next(&block.body, &field))
            if (field.key == DTM_BYTES(BLOCK_VARIABLE))
                read_legacy_variable(self, field.body);
            else if (field.key == DTM_BYTES(BLOCK_OPERATION))
                dtm_paddle_count_operation(self->file);
    return wire.status;
}

static bool is_text(const json_t *object, const char *key, const char *text)
{
    return dtm_same(dtm_json_text(json_object_get(object, key)), dtm_slice_of(text));
}

/* Attributes are [{"N": name, "AT": {"D": value}}, ...]. */
static const json_t *attribute(const json_t *attributes, const char *name)
{
    for (size_t i = 0; i < json_array_size(attributes); i++)
        if (is_text(json_array_get(attributes, i), "N", name))
            return json_object_get(json_object_get(json_array_get(attributes, i), "AT"), "D");
    return NULL;
}

/* A result is {"TT": {"D": [{"#": element type}, dims, ...]}}. */
static void add_parameter(program *self, const json_t *name, const json_t *result)
{
    const json_t *description = json_object_get(json_object_get(result, "TT"), "D"),
                 *dims = json_array_get(description, 1);
    const dtm_slice label = dtm_json_text(json_object_get(json_array_get(description, 0), "#"));
    const dtm_view view = dtm_file_view(dtm_paddle_pir());
    dtm_dtype dtype;
    dtm_paddle_variable variable = {
        dtm_arena_text(self->file, dtm_json_text(name)),
        dtm_parse(&view, label.text, label.length, &dtype) == DTM_OK ? dtype.type : DTM_TYPE_NONE,
        1, json_is_array(dims)};
    for (size_t i = 0; i < json_array_size(dims); i++)
        add_dimension(&variable, json_integer_value(json_array_get(dims, i)));
    add_variable(self, &variable);
}

/* A parameter's "OA" is [persistable, stop_gradient, trainable]. A program that is saved without
 * its training attributes has none, and then only the name tells. */
static bool is_saved_parameter(const json_t *operation, const json_t *name)
{
    const json_t *persistable = json_array_get(json_object_get(operation, "OA"), 0);
    if (json_is_integer(persistable))
        return json_integer_value(persistable) != 0;
    return !json_is_string(name) || !strstr(json_string_value(name), "__non_persistable");
}

static void read_results(program *self, const json_t *operation)
{
    enum { PARAMETER_NAME = 3 };
    const json_t *attributes = json_object_get(operation, "A"),
                 *results = json_object_get(operation, "O");
    const json_t *persistable = attribute(json_object_get(operation, "OA"), "persistable");
    const bool is_parameter = is_text(operation, "#", "p"),
               is_input = is_text(operation, "#", "1.data") || is_text(operation, "#", "1.feed"),
               is_output = is_text(operation, "#", "1.fetch");
    const json_t *name = is_parameter            ? json_array_get(attributes, PARAMETER_NAME)
                         : is_input || is_output ? attribute(attributes, "name")
                                                 : NULL;
    if (is_parameter && is_saved_parameter(operation, name)) {
        add_parameter(self, name, results);
    } else if (is_text(operation, "#", "1.data") &&
               json_is_true(json_object_get(json_array_get(persistable, 0), "D"))) {
        add_parameter(self, name, json_array_get(results, 0));
    } else {
        const char *kind =
            dtm_arena_escaped(self->file, dtm_json_text(json_object_get(operation, "#")));
        /* A parameter's one result is not in a list. */
        for (size_t i = 0; i < (is_parameter ? 1 : json_array_size(results)); i++)
            dtm_paddle_add_result(self->file, is_parameter ? results : json_array_get(results, i),
                                  dtm_json_text(name),
                                  is_input    ? "input"
                                  : is_output ? "output"
                                              : "value",
                                  kind);
    }
}

static void read_regions(program *self, const json_t *operation);

static void read_block(program *self, const json_t *block)
{
    size_t i;
    const json_t *item;
    json_array_foreach(json_object_get(block, "args"), i, item)
        dtm_paddle_add_result(self->file, item, dtm_slice_of(""), "value", "");
    json_array_foreach(json_object_get(block, "ops"), i, item)
    {
        dtm_paddle_count_operation(self->file);
        read_results(self, item);
        read_regions(self, item);
    }
}

/* The program, like any operation, has regions, of blocks, of operations. */
static void read_regions(program *self, const json_t *operation)
{
    size_t i, j;
    const json_t *region, *block;
    json_array_foreach(json_object_get(operation, "regions"), i, region)
        json_array_foreach(json_object_get(region, "blocks"), j, block) read_block(self, block);
}

static dtm_status visit_pir(dtm_json *json, dtm_slice key, void *context)
{
    program *self = context;
    json_t *value;
    DTM_TRY(dtm_json_value(json, &value));
    if (dtm_same(key, dtm_slice_of("program"))) {
        self->is_pir = true;
        read_regions(self, value);
    }
    json_decref(value);
    return DTM_OK;
}

static dtm_status read_pir(program *self, const dtm_input *input, dtm_error *error)
{
    DTM_TRY(dtm_json_read(self->file, input, 0, input->source->size, visit_pir, self, error));
    return self->is_pir ? DTM_OK : DTM_UNKNOWN;
}

/* DTM_UNKNOWN, without a message, if there is no such program. */
static dtm_status read_beside(program *self, const char *extension,
                              dtm_status (*read)(program *, const dtm_input *, dtm_error *),
                              dtm_error *error)
{
    const dtm_source_file *parameters = self->file->sources.items[0];
    const dtm_slice stem = dtm_without_suffix(dtm_slice_of(parameters->path), ".pdiparams");
    const size_t size = stem.length + strlen(extension) + 1;
    char *path = dtm_arena_alloc(self->file, size);
    if (!path)
        return dtm_out_of_memory(error);
    dtm_writer writer = dtm_writer_on(path, size);
    dtm_write(&writer, "%.*s%s", (int)stem.length, stem.text, extension);
    if (dtm_is_in_memory(self->file) || access(path, F_OK) != 0)
        return DTM_UNKNOWN;
    dtm_source_file *source;
    dtm_input input;
    DTM_TRY(dtm_add_source(self->file, path, &source, error));
    DTM_TRY(dtm_input_open(source, &input, error));
    const dtm_status status = read(self, &input, error);
    dtm_input_close(&input);
    return status;
}

static int by_name(const void *a, const void *b)
{
    const dtm_paddle_variable *left = *(void *const *)a, *right = *(void *const *)b;
    return strcmp(left->name.text, right->name.text);
}

dtm_status dtm_paddle_variables(dtm_file *file, dtm_list *variables, dtm_error *error)
{
    program self = {.file = file, .variables = variables};
    if (!dtm_new_graph(file))
        return dtm_out_of_memory(error);
    dtm_status status = read_beside(&self, ".json", read_pir, error);
    if (status == DTM_UNKNOWN)
        status = read_beside(&self, ".pdmodel", read_legacy, error);
    if (status != DTM_OK)
        file->graph = NULL;
    dtm_names_clear(&self.names);
    dtm_list_sort(variables, by_name);
    return status == DTM_UNKNOWN
               ? dtm_fail(error, status, "there is no .json or .pdmodel program of the same name")
               : status;
}

dtm_status dtm_paddle_read_lone_program(dtm_file *file, const dtm_input *input, dtm_error *error)
{
    dtm_list variables = {0};
    program self = {.file = file, .variables = &variables};
    const dtm_error_site where = dtm_in_source(input->source, error);
    if (!dtm_new_graph(file))
        return dtm_out_of_memory(error);
    const dtm_status status = read_pir(&self, input, error);
    dtm_names_clear(&self.names);
    if (status == DTM_UNKNOWN)
        return dtm_damaged(where, "this JSON has no \"program\"");
    if (status == DTM_OK && variables.count)
        return dtm_fail_at(where, DTM_UNKNOWN,
                           "this is a Paddle program with parameters; give the .pdiparams file of "
                           "the same name, and both are read");
    return status;
}
