/* An operator's constraint as the allow-list of a view. */
#include <string.h>

#include "dtypemap/names.h"
#include "dtypemap/operators.h"
#include "schemas.h"

enum { OPERATORS_MAX = 512 };

/* One parameter of one version of an operator. */
typedef struct position {
    const dtm_schema *schema;
    bool is_output;
    uint32_t index;
} position;

static const char *name_of(dtm_schema_name name) { return dtm_schema_names[name]; }

/* Reads "Conv", or with its domain "ai.onnx.ml.Scaler", and leaves the rest in `text`. */
static dtm_status take_operator(dtm_slice *text, const dtm_schema **oldest, dtm_error *error)
{
    dtm_slice name = dtm_next_field(text, ".");
    while (text->text &&
           (dtm_is_word(name, "ai") || dtm_is_word(name, "onnx") || dtm_is_word(name, "ml") ||
            dtm_is_word(name, "preview") || dtm_is_word(name, "training")))
        name = dtm_next_field(text, ".");
    const char *names[OPERATORS_MAX];
    size_t count = 0;
    for (const dtm_schema *schema = dtm_schemas; schema < dtm_schemas + dtm_schema_count;
         schema++) {
        if (dtm_is_word(name, name_of(schema->name))) {
            *oldest = schema;
            return DTM_OK;
        }
        if (!dtm_next_schema(schema) && count < OPERATORS_MAX)
            names[count++] = name_of(schema->name);
    }
    char near[DTM_MESSAGE_MAX / 2];
    dtm_suggest(name.text, name.length, names, count, near, sizeof near);
    dtm_fail(error, DTM_UNKNOWN, "ONNX has no operator %s%s", dtm_quote(name).text, near);
    if (error)
        error->has_advice = near[0] != '\0';
    return DTM_UNKNOWN;
}

static position position_at(const dtm_schema *schema, uint32_t parameter)
{
    const bool is_output = parameter >= schema->input_count;
    return (position){schema, is_output, parameter - (is_output ? schema->input_count : 0)};
}

/* `name` is a parameter's name, or an input's number. The exact name wins, since an operator may
 * have both X and x. */
static dtm_status find_parameter(const dtm_schema *schema, dtm_slice name, position *found,
                                 dtm_error *error)
{
    const dtm_parameter *parameters = &dtm_parameters[schema->first_parameter];
    const uint32_t count = (uint32_t)schema->input_count + schema->output_count;
    uint64_t number;
    *found = position_at(schema, 0);
    if (!name.text)
        return DTM_OK;
    if (dtm_read_digits(name, &number) && dtm_parameter_at(schema, false, number)) {
        found->index = number < schema->input_count ? (uint32_t)number : schema->input_count - 1u;
        return DTM_OK;
    }
    for (int any_case = 0; any_case < 2; any_case++) {
        for (uint32_t i = 0; i < count; i++) {
            *found = position_at(schema, i);
            if ((any_case ? dtm_same_folded : dtm_same)(name,
                                                        dtm_slice_of(name_of(parameters[i].name))))
                return DTM_OK;
        }
    }
    dtm_writer writer = dtm_begin_error(error, DTM_UNKNOWN);
    dtm_write(&writer, "%s has no input or output %s; it has", name_of(schema->name),
              dtm_quote(name).text);
    for (uint32_t i = 0; i < count; i++)
        dtm_write(&writer, "%s %s", i ? "," : "", name_of(parameters[i].name));
    return DTM_UNKNOWN;
}

static const dtm_parameter *parameter_of(position at)
{
    return dtm_parameter_at(at.schema, at.is_output, at.index);
}

/* An operator on sequences counts as taking their element types. */
static bool takes_element(position at, int32_t code)
{
    const dtm_parameter *parameter = parameter_of(at);
    for (size_t i = dtm_set_starts[parameter->set]; i < dtm_set_starts[parameter->set + 1]; i++)
        if ((int32_t)dtm_element_of(dtm_set_members[i]) == code)
            return true;
    return false;
}

/* The view's own identifier for the element type, if it allows that. */
static bool find_allowed(const dtm_view *view, int32_t code, dtm_dtype *dtype)
{
    if (!view->among)
        return dtm_from_code(view, code, dtype) == DTM_OK;
    for (uint32_t i = 0; i < view->among_count; i++) {
        *dtype = view->among[i];
        if (dtype->code == code)
            return true;
    }
    return false;
}

dtm_status dtm_view_operator(dtm_view *view, const char *text, size_t length, dtm_operator *op,
                             dtm_error *error)
{
    if (view->system != dtm_onnx())
        return dtm_fail(error, DTM_INVALID,
                        "operators are known only for onnx, as in onnx@opset20");
    dtm_slice rest = dtm_slice_at(text, length);
    const dtm_schema *oldest;
    dtm_status status = take_operator(&rest, &oldest, error);
    if (status != DTM_OK)
        return status;
    const uint32_t opset = dtm_opset_of(view, name_of(oldest->domain));
    const dtm_schema *schema = dtm_schema_at(oldest, opset);
    if (!schema)
        return dtm_fail(error, DTM_UNKNOWN, "%s is not in %s%sopset %u; it came with opset %u",
                        name_of(oldest->name), name_of(oldest->domain), oldest->domain ? " " : "",
                        (unsigned)opset, oldest->since);
    position at;
    if ((status = find_parameter(schema, rest, &at, error)) != DTM_OK)
        return status;

    /* Apart from `op`, into which the view's allow-list may point already. */
    dtm_operator made = {.domain = name_of(schema->domain),
                         .name = name_of(schema->name),
                         .parameter = name_of(parameter_of(at)->name),
                         .opset = opset,
                         .since = schema->since,
                         .is_output = at.is_output};
    for (int32_t code = 1; code < DTM_ELEMENT_LIMIT; code++)
        if (takes_element(at, code) && find_allowed(view, code, &made.types[made.type_count]))
            made.type_count++;
    *op = made;
    view->among = op->types;
    view->among_count = op->type_count;
    return DTM_OK;
}

/* In other versions a parameter goes by its name or, where that has changed, by its position. */
static bool find_in_version(const dtm_operator *op, const dtm_schema *oldest,
                            const dtm_schema *version, position *found)
{
    const dtm_slice name = dtm_slice_of(op->parameter);
    if (find_parameter(version, name, found, NULL) == DTM_OK)
        return true;
    find_parameter(dtm_schema_at(oldest, op->opset), name, found, NULL);
    found->schema = version;
    return parameter_of(*found) != NULL;
}

static const dtm_schema *oldest_of(const dtm_operator *op)
{
    return dtm_find_schema(dtm_slice_of(op->domain), dtm_slice_of(op->name));
}

/* ONNX's number for the type, or DTM_NO_CODE. */
static int32_t code_of(dtm_type type)
{
    const dtm_view newest = {.system = dtm_onnx()};
    dtm_dtype dtype;
    for (int32_t code = 1; type && code < DTM_ELEMENT_LIMIT; code++)
        if (dtm_from_code(&newest, code, &dtype) == DTM_OK && dtype.type == type)
            return code;
    return DTM_NO_CODE;
}

uint32_t dtm_operator_first_opset(const dtm_operator *op, dtm_type type)
{
    const dtm_schema *oldest = oldest_of(op);
    const int32_t code = code_of(type);
    position at;
    for (const dtm_schema *version = oldest; version; version = dtm_next_schema(version))
        if (find_in_version(op, oldest, version, &at) && takes_element(at, code))
            return version->since;
    return 0;
}

size_t dtm_operator_explain(const dtm_operator *op, const dtm_plan *plan, char *out, size_t size)
{
    dtm_writer writer = dtm_writer_on(out, size);
    const dtm_schema *oldest = oldest_of(op);
    const char *type = dtm_type_name(plan->source_type);
    position at;
    if (plan->source_type && find_in_version(op, oldest, dtm_schema_at(oldest, op->opset), &at) &&
        !takes_element(at, code_of(plan->source_type))) {
        const uint32_t first = dtm_operator_first_opset(op, plan->source_type);
        if (!first)
            dtm_write(&writer, "no opset's %s.%s takes %s", op->name, op->parameter, type);
        else if (first > op->opset)
            dtm_write(&writer, "%s.%s first takes %s in opset %u", op->name, op->parameter, type,
                      (unsigned)first);
        else
            dtm_write(&writer, "%s.%s took %s in opset %u, but no longer does", op->name,
                      op->parameter, type, (unsigned)first);
        dtm_write(&writer, "; in opset %u it takes ", (unsigned)op->opset);
        dtm_write_parameter_types(&writer, parameter_of(at), 0);
        dtm_write(&writer, "; ");
    }
    char reason[DTM_MESSAGE_MAX];
    dtm_explain(plan, reason, sizeof reason);
    dtm_write(&writer, "%s", reason);
    return writer.length;
}
