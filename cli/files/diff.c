#include <dtypemap/diff.h>
#include <inttypes.h>
#include <string.h>

#include "json_stream.h"

typedef struct report {
    const cli_model *models;
    const dtm_tolerance *tolerance; /* or NULL */
    const dtm_diff_result *result;
    bool is_summary;
} report;

/* By bit of DTM_DIFFERS_*. */
static const char *const kinds[] = {"label", "shape", "bits", "values", "missing"};

static size_t count_kind(const dtm_diff_result *result, size_t kind)
{
    size_t count = 0;
    for (size_t i = 0; i < result->difference_count; i++)
        count += result->differences[i].comparison.differs >> kind & 1;
    return count;
}

/* ---- Each difference ---- */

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

static json_t *difference_json(const dtm_difference *difference, const char *kind,
                               const char *message)
{
    const dtm_comparison *found = &difference->comparison;
    json_t *object = cli_tensor_json(difference->pair.a ? difference->pair.a : difference->pair.b);
    json_object_update_new(
        object, json_pack("{ss so so so}", "kind", kind, "message", cli_json_text(message), "a",
                          side_json(difference->pair.a), "b", side_json(difference->pair.b)));
    if (difference->pair.a && difference->pair.b)
        json_object_set_new(object, "same_bytes", json_boolean(found->same_bytes));
    /* An infinite error has no JSON number, and is null. */
    if (difference->pair.a && found->has_values)
        json_object_update_new(
            object,
            json_pack("{sI sI so* sI so? sf}", "elements", (json_int_t)difference->pair.a->elements,
                      "count", (json_int_t)found->count, "first",
                      found->count ? json_integer((json_int_t)found->first) : NULL, "nonfinite",
                      (json_int_t)found->nonfinite, "max_absolute", json_real(found->max_absolute),
                      "max_relative", found->max_relative));
    return object;
}

/* Adds a row, or without `columns` prints JSON. */
static void add_difference(cli_columns *columns, const dtm_difference *difference, const char *kind,
                           const char *message)
{
    if (!columns) {
        cli_stream_value(NULL, difference_json(difference, kind, message));
        return;
    }
    cli_add_text(columns, CLI_PLAIN,
                 cli_tensor_name(difference->pair.a ? difference->pair.a : difference->pair.b));
    cli_add_text(columns, CLI_RED, kind);
    cli_add_text(columns, CLI_PLAIN, message);
}

static cli_text values_text(const dtm_difference *difference)
{
    const dtm_comparison *found = &difference->comparison;
    if (!found->has_values)
        return cli_shown(found->same_bytes ? "the same bytes" : "the bytes differ");
    if (!found->count)
        return cli_shown("the values are equal");
    cli_text shown, nonfinite = {""};
    if (found->nonfinite)
        snprintf(nonfinite.text, sizeof nonfinite.text, " (%" PRIu64 " not finite)",
                 found->nonfinite);
    snprintf(shown.text, sizeof shown.text,
             "%" PRIu64 " of %" PRIu64 " %s%.40s, first at %" PRIu64
             "; largest error %.6g, relative %.6g",
             found->count, difference->pair.a->elements,
             found->differs & DTM_DIFFERS_VALUES ? "are beyond the tolerance" : "differ",
             nonfinite.text, found->first, found->max_absolute, found->max_relative);
    return shown;
}

static void add_with_types(cli_columns *columns, const dtm_difference *difference, const char *kind)
{
    const dtm_comparison *found = &difference->comparison;
    char message[3 * sizeof(cli_text) + 64];
    snprintf(message, sizeof message, "%s%.200s against %.200s; %s",
             found->same_bytes && found->has_values ? "same bytes, other type: " : "",
             type_text(difference->pair.a), type_text(difference->pair.b),
             values_text(difference).text);
    add_difference(columns, difference, kind, message);
}

static void add_differences(cli_columns *columns, size_t index, const void *context)
{
    const report *self = context;
    const dtm_difference *difference = &self->result->differences[index];
    const dtm_comparison *found = &difference->comparison;
    char message[2 * sizeof(cli_shape_text) + 64];
    if (!difference->pair.a || !difference->pair.b) {
        snprintf(message, sizeof message, "not in %s",
                 cli_shown(self->models[difference->pair.a != NULL].path).text);
        add_difference(columns, difference, "missing", message);
        return;
    }
    if (found->differs & DTM_DIFFERS_LABEL)
        add_with_types(columns, difference, "label");
    if (found->differs & DTM_DIFFERS_SHAPE) {
        dtm_shape a, b;
        dtm_tensor_shape(difference->pair.a, NULL, &a);
        dtm_tensor_shape(difference->pair.b, NULL, &b);
        snprintf(message, sizeof message, "%s against %s%s", cli_show_shape(&a).text,
                 cli_show_shape(&b).text, found->same_bytes ? "; the same bytes" : "");
        add_difference(columns, difference, "shape", message);
    }
    if (found->differs & DTM_DIFFERS_BITS)
        add_difference(columns, difference, "bits", values_text(difference).text);
    if ((found->differs & DTM_DIFFERS_VALUES) &&
        difference->pair.a->type != difference->pair.b->type)
        add_with_types(columns, difference, "values");
    else if (found->differs & DTM_DIFFERS_VALUES)
        add_difference(columns, difference, "values", values_text(difference).text);
}

/* ---- The whole ---- */

static json_t *name_json(const dtm_tensor *tensor)
{
    json_t *named = tensor ? cli_tensor_json(tensor) : NULL;
    json_t *name = named ? json_incref(json_object_get(named, "name")) : json_null();
    json_decref(named);
    return name;
}

static void stream_summary(const dtm_diff_result *result)
{
    cli_stream_open("summary", '{');
    cli_stream_count("identical",
                     result->pair_count - result->close_count - result->difference_count);
    cli_stream_count("close", result->close_count);
    cli_stream_count("different", result->difference_count);
    for (size_t i = 0; i < CLI_COUNT(kinds); i++)
        cli_stream_count(kinds[i], count_kind(result, i));
    cli_stream_count("elements", result->elements);
    cli_stream_count("count", result->count);
    cli_stream_count("nonfinite", result->nonfinite);
    json_t *largest = json_real(result->absolute.error); /* NULL if it is infinite */
    cli_stream_value("max_absolute", largest ? largest : json_null());
    cli_stream_value("max_absolute_in", name_json(result->absolute.tensor));
    cli_stream_value("max_relative", json_real(result->relative.error));
    cli_stream_value("max_relative_in", name_json(result->relative.tensor));
    cli_stream_close('}');
}

static void print_json(const report *self)
{
    const dtm_diff_result *result = self->result;
    cli_stream_open(NULL, '{');
    cli_stream_value("equal", json_boolean(!result->difference_count));
    cli_stream_count("tensors", result->pair_count);
    if (!self->is_summary) {
        cli_stream_open("differences", '[');
        for (size_t i = 0; i < result->difference_count; i++)
            add_differences(NULL, i, self);
        cli_stream_close(']');
    }
    stream_summary(result);
    cli_stream_close('}');
}

static void print_largest(const char *which, dtm_largest_error largest)
{
    if (largest.tensor)
        printf("largest %s error: %.6g, in %s\n", which, largest.error,
               cli_tensor_name(largest.tensor));
}

static void print_summary(const report *self)
{
    const dtm_diff_result *result = self->result;
    printf("tensors: %zu identical",
           result->pair_count - result->close_count - result->difference_count);
    if (self->tolerance)
        printf(", %zu within the tolerance", result->close_count);
    for (size_t i = 0; i < CLI_COUNT(kinds); i++)
        if (count_kind(result, i))
            printf(1u << i == DTM_DIFFERS_MISSING ? ", %zu %s" : ", %zu different in %s",
                   count_kind(result, i), kinds[i]);
    printf("\nelements: %" PRIu64 " compared, %" PRIu64 " %s", result->elements, result->count,
           self->tolerance ? "beyond the tolerance" : "different");
    if (result->nonfinite)
        printf(" (%" PRIu64 " not finite)", result->nonfinite);
    putchar('\n');
    print_largest("absolute", result->absolute);
    print_largest("relative", result->relative);
}

static void print_text(const report *self)
{
    const dtm_diff_result *result = self->result;
    const cli_text total = cli_show_count(result->pair_count, "tensor");
    if (self->is_summary) {
        print_summary(self);
    } else if (result->difference_count) {
        cli_columns columns = {.column_count = 3};
        cli_add_heading(&columns, "name kind difference");
        cli_stream_columns(&columns, result->difference_count, add_differences, self);
    }
    if (result->difference_count)
        cli_print(CLI_BOLD, "different: %zu of %s\n", result->difference_count, total.text);
    else if (result->close_count)
        cli_print(CLI_GREEN, "equal within the tolerance: %s; largest error %.6g, relative %.6g\n",
                  total.text, result->absolute.error, result->relative.error);
    else
        cli_print(CLI_GREEN, "equal: %s\n", total.text);
}

/* 0 if the option is not given. */
static double read_tolerance(const cli_args *args, const char *option)
{
    const char *text = cli_value(args, option);
    dtm_scalar scalar = {0};
    double value;
    if (text &&
        dtm_scalar_parse(DTM_TYPE_FLOAT64, text, strlen(text), NULL, &scalar, NULL, NULL) != DTM_OK)
        cli_die("--%s takes a number, such as 0.01 or 1e-5, not \"%s\"", option,
                cli_shown(text).text);
    memcpy(&value, &scalar.bits[0], sizeof value);
    return value;
}

static int run_diff(const cli_args *args)
{
    static dtm_diff_result *result; /* static, so that it is still reachable if the verb dies */
    const dtm_tolerance tolerance = {read_tolerance(args, "rtol"), read_tolerance(args, "atol")};
    const dtm_diff_options options = {
        .tolerance = cli_count(args, "rtol") || cli_count(args, "atol") ? &tolerance : NULL};
    const cli_model *models = cli_open_models(args, 2);
    dtm_error error;
    cli_check(dtm_diff(models[0].selection, models[1].selection, &options, &result, &error),
              &error);
    for (size_t i = 0; i < 2; i++)
        cli_warn_of_findings(models[i].path, models[i].selection);
    const report self = {models, options.tolerance, result, cli_count(args, "summary")};
    if (args->json)
        print_json(&self);
    else
        print_text(&self);
    const int status = result->difference_count ? CLI_EXIT_REFUSED : CLI_EXIT_OK;
    dtm_diff_result_free(result);
    cli_close_models();
    return status;
}

static const cli_option relative = {
    "rtol", "R", "take values for equal within this relative error, whatever their types", 0,
    false};
static const cli_option absolute = {"atol", "A", "the same for an absolute error; the two add up",
                                    0, false};
static const cli_option summary = {"summary", NULL, "give totals in place of each difference", 's',
                                   false};

const cli_verb cli_diff_verb = {
    .name = "diff",
    .usage = "A B [OPTION]...",
    .summary = "Compare two model files: names, labels, shapes and bits",
    .details = "The files may be of different formats. A carrier with a tag equals its original,\n"
               "and byte order, memory order and packing make no difference. The relative error\n"
               "is |a - b| over the larger of |a| and |b|. The exit status is 1 if they differ.\n",
    .examples = "diff model.safetensors model.npz\n"
                "diff model.safetensors bfloat16.safetensors --rtol 0.004 --summary\n"
                "diff model.onnx exported.safetensors --only 'encoder.*' --json\n"
                "diff w.safetensors w.npy --holds bfloat16\n",
    .options = (const cli_option *const[]){&relative, &absolute, &summary, &cli_only_option,
                                           &cli_tensor_holds_option, NULL},
    .least_operands = 2,
    .most_operands = 2,
    .run = run_diff,
};
