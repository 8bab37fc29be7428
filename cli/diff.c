#include <inttypes.h>
#include <string.h>

#include "json_stream.h"

/* Either tensor may be NULL, and then there is no comparison. */
typedef struct pair {
    const dtm_tensor *a, *b;
    dtm_comparison found;
} pair;

typedef struct report {
    const cli_model *models;
    pair *different;
    size_t different_count, pair_count;
} report;

static const char *type_text(const dtm_tensor *tensor)
{
    return tensor->type ? dtm_type_name(tensor->type) : tensor->label;
}

static json_t *side_json(const dtm_tensor *tensor)
{
    if (!tensor)
        return json_null();
    dtm_shape shape;
    dtm_tensor_shape(tensor, NULL, &shape);
    return json_pack("{ss so so}", "label", tensor->label, "type",
                     cli_json_text(dtm_type_name(tensor->type)), "shape", cli_shape_json(&shape));
}

static json_t *difference_json(const pair *tensors, const char *kind, const char *message)
{
    const dtm_comparison *found = &tensors->found;
    json_t *object = cli_tensor_json(tensors->a ? tensors->a : tensors->b);
    json_object_update_new(object, json_pack("{ss so so so}", "kind", kind, "message",
                                             cli_json_text(message), "a", side_json(tensors->a),
                                             "b", side_json(tensors->b)));
    if (tensors->a && tensors->b)
        json_object_set_new(object, "same_bytes", json_boolean(found->same_bytes));
    /* An infinite error has no JSON number, and is null. */
    if (found->has_values)
        json_object_update_new(
            object, json_pack("{sI sI so* sI so? sf}", "elements", (json_int_t)tensors->a->elements,
                              "count", (json_int_t)found->count, "first",
                              found->count ? json_integer((json_int_t)found->first) : NULL,
                              "nonfinite", (json_int_t)found->nonfinite, "max_absolute",
                              json_real(found->max_absolute), "max_relative", found->max_relative));
    return object;
}

/* Adds a row, or without `columns` prints JSON. */
static void add_difference(cli_columns *columns, const pair *tensors, const char *kind,
                           const char *message)
{
    if (!columns) {
        cli_stream_value(NULL, difference_json(tensors, kind, message));
        return;
    }
    cli_add_text(columns, CLI_PLAIN, cli_tensor_name(tensors->a ? tensors->a : tensors->b));
    cli_add_text(columns, CLI_RED, kind);
    cli_add_text(columns, CLI_PLAIN, message);
}

static cli_text values_text(const pair *tensors)
{
    const dtm_comparison *found = &tensors->found;
    if (!found->has_values)
        return cli_shown(found->same_bytes ? "the same bytes" : "the bytes differ");
    if (!found->count)
        return cli_shown("the values are equal");
    cli_text shown, nonfinite = {""};
    if (found->nonfinite)
        snprintf(nonfinite.text, sizeof nonfinite.text, " (%" PRIu64 " not finite)",
                 found->nonfinite);
    snprintf(shown.text, sizeof shown.text,
             "%" PRIu64 " of %" PRIu64 " differ%.40s, first at %" PRIu64
             "; largest error %.6g, relative %.6g",
             found->count, tensors->a->elements, nonfinite.text, found->first, found->max_absolute,
             found->max_relative);
    return shown;
}

static void add_differences(cli_columns *columns, size_t index, const void *context)
{
    const report *self = context;
    const pair *tensors = &self->different[index];
    const dtm_comparison *found = &tensors->found;
    char message[2 * sizeof(cli_shape_text) + 64];
    if (!tensors->a || !tensors->b) {
        snprintf(message, sizeof message, "not in %s",
                 cli_shown(self->models[tensors->a != NULL].path).text);
        add_difference(columns, tensors, "missing", message);
        return;
    }
    if (found->differs & DTM_DIFFERS_LABEL) {
        snprintf(message, sizeof message, "%s%.200s against %.200s; %s",
                 found->same_bytes && found->has_values ? "same bytes, other type: " : "",
                 type_text(tensors->a), type_text(tensors->b), values_text(tensors).text);
        add_difference(columns, tensors, "label", message);
    }
    if (found->differs & DTM_DIFFERS_SHAPE) {
        dtm_shape a, b;
        dtm_tensor_shape(tensors->a, NULL, &a);
        dtm_tensor_shape(tensors->b, NULL, &b);
        snprintf(message, sizeof message, "%s against %s%s", cli_show_shape(&a).text,
                 cli_show_shape(&b).text, found->same_bytes ? "; the same bytes" : "");
        add_difference(columns, tensors, "shape", message);
    }
    if (found->differs & DTM_DIFFERS_BITS)
        add_difference(columns, tensors, "bits", values_text(tensors).text);
}

/* Before anything is printed, since a tensor may turn out to be unreadable. */
static void compare_all(report *self)
{
    const dtm_selection *a = self->models[0].selection, *b = self->models[1].selection;
    self->different = cli_model_memory(a->tensor_count + b->tensor_count, sizeof(pair));
    dtm_tensor_pair found;
    for (size_t cursor = 0; dtm_next_pair(a, b, &cursor, &found); self->pair_count++) {
        pair next = {.a = found.a, .b = found.b};
        dtm_error error;
        if (next.a && next.b)
            cli_check(dtm_tensor_compare(next.a, next.b, &next.found, &error), &error);
        if (!next.a || !next.b || next.found.differs)
            self->different[self->different_count++] = next;
    }
}

static void print_json(const report *self)
{
    cli_stream_open(NULL, '{');
    cli_stream_value("equal", json_boolean(!self->different_count));
    cli_stream_count("tensors", self->pair_count);
    cli_stream_open("differences", '[');
    for (size_t i = 0; i < self->different_count; i++)
        add_differences(NULL, i, self);
    cli_stream_close(']');
    cli_stream_close('}');
}

static void print_text(const report *self)
{
    const cli_text total = cli_show_count(self->pair_count, "tensor");
    if (!self->different_count) {
        cli_print(CLI_GREEN, "equal: %s\n", total.text);
        return;
    }
    cli_columns columns = {.column_count = 3};
    cli_add_heading(&columns, "name kind difference");
    cli_stream_columns(&columns, self->different_count, add_differences, self);
    cli_print(CLI_BOLD, "different: %zu of %s\n", self->different_count, total.text);
}

static int run_diff(const cli_args *args)
{
    report self = {.models = cli_open_models(args, 2)};
    compare_all(&self);
    for (size_t i = 0; i < 2; i++)
        cli_warn_of_findings(self.models[i].path, self.models[i].selection);
    if (args->json)
        print_json(&self);
    else
        print_text(&self);
    cli_close_models();
    return self.different_count ? CLI_EXIT_REFUSED : CLI_EXIT_OK;
}

const cli_verb cli_diff_verb = {
    .name = "diff",
    .usage = "A B [OPTION]...",
    .summary = "Compare two model files: names, labels, shapes and bits",
    .details = "The files may be of different formats. A carrier with a tag equals its original,\n"
               "and byte order, memory order and packing make no difference. The relative error\n"
               "is |a - b| over the larger of |a| and |b|. The exit status is 1 if they differ.\n",
    .examples = "diff model.safetensors model.npz\n"
                "diff model.onnx exported.safetensors --only 'encoder.*' --json\n"
                "diff w.safetensors w.npy --holds bfloat16\n",
    .options = (const cli_option *const[]){&cli_only_option, &cli_tensor_holds_option, NULL},
    .least_operands = 2,
    .most_operands = 2,
    .run = run_diff,
};
