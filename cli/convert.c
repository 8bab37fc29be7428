#include <stdlib.h>
#include <string.h>

#include "convert.h"
#include "progress.h"
#include "rule.h"

static dtm_type cast_end(const cli_args *args, const char *text, size_t length)
{
    char name[2 * DTM_NAME_MAX];
    snprintf(name, sizeof name, "%.*s", (int)length, text);
    const dtm_type type = cli_identifier(args, name, NULL).type;
    if (!type)
        cli_die("cannot cast %s: it is no fixed-width number", cli_shown(name).text);
    return type;
}

/* For each type, the one that --cast turns it into. */
static const dtm_type *read_casts(const cli_args *args, const dtm_rule *rule)
{
    dtm_type *casts = cli_model_memory(dtm_type_count() + 1, sizeof *casts);
    const char *text;
    for (size_t i = 0; (text = cli_nth(args, "cast", i)); i++) {
        const char *equals = strchr(text, '=');
        if (!equals)
            cli_die("--cast takes two types, as in float32=bfloat16, not \"%s\"",
                    cli_shown(text).text);
        const dtm_type from = cast_end(args, text, (size_t)(equals - text)),
                       to = cast_end(args, equals + 1, strlen(equals + 1));
        if (casts[from] && casts[from] != to)
            cli_die("--cast gives %s two targets", dtm_type_name(from));
        dtm_rule resolved;
        dtm_error error;
        cli_check(dtm_rule_resolve(rule, to, &resolved, &error), &error);
        casts[from] = to;
    }
    return casts;
}

/* Returns the exit status that the plans call for. */
static int plan_transfers(cli_conversion *self, const dtm_type *casts)
{
    const size_t count = self->model->count;
    int status = CLI_EXIT_OK;
    self->transfers = cli_model_memory(count, sizeof *self->transfers);
    self->members = cli_model_memory(count, sizeof *self->members);
    for (size_t i = 0; i < count; i++) {
        const dtm_tensor *tensor = self->model->tensors[i];
        dtm_transfer *transfer = &self->transfers[i];
        transfer->tensor = tensor;
        if (!cli_names_tensor(self->args, "keep", tensor))
            transfer->cast = casts[tensor->type];
        dtm_plan plan;
        dtm_error error;
        const dtm_status planned = dtm_transfer_plan(transfer, &self->options, &plan, &error);
        if (cli_exit_status(planned) == CLI_EXIT_ERROR)
            cli_check(planned, &error);
        status = cli_worse_status(status, cli_exit_status(planned));
        self->members[i] = (cli_member){tensor, i, (uint64_t)transfer->cast << 32 | plan.verdict};
    }
    cli_sort_members(self->members, count);
    return status;
}

static int write_output(const cli_conversion *self)
{
    dtm_error error;
    cli_begin_progress();
    const dtm_status status = dtm_file_write(self->path, self->model->file, self->transfers,
                                             self->model->count, &self->options, &error);
    cli_end_progress();
    /* The plans were all allowed, so this is about the file. */
    if (status == DTM_NOT_ALLOWED)
        cli_die("%s; --force replaces it", error.message);
    if (status == DTM_OK)
        cli_report_conversion(self);
    else
        fprintf(stderr, "dtypemap: %s\n", error.message);
    return cli_exit_status(status);
}

static dtm_format output_format(const char *path)
{
    dtm_format format;
    dtm_error error;
    cli_check(dtm_format_of_output(path, &format, &error), &error);
    return format;
}

static int run_convert(const cli_args *args)
{
    const char *path = cli_nth(args, NULL, 1);
    cli_conversion self = {
        .args = args,
        .path = path,
        .options = {.format = output_format(path),
                    .allow = cli_allow(args),
                    .flags = (cli_count(args, "force") ? DTM_WRITE_REPLACE : 0u) |
                             (cli_count(args, "drop-metadata") ? DTM_WRITE_NO_METADATA : 0u),
                    .rule = cli_rule(args),
                    .progress = cli_show_progress}};
    const dtm_type *casts = read_casts(args, &self.options.rule);
    self.model = cli_open_models(args, 1);
    int status = plan_transfers(&self, casts);
    if (status == CLI_EXIT_OK)
        status = write_output(&self);
    else
        cli_report_obstacles(&self);
    cli_close_models();
    return status;
}

static const cli_option cast = {"cast", "TYPE=TYPE",
                                "cast every tensor of one type, and so round it", 0, true};
static const cli_option keep = {"keep", "GLOB", "spare the tensors with such a name from --cast", 0,
                                true};
static const cli_option force = {"force", NULL, "replace OUT if it exists", 'f', false};
static const cli_option drop_metadata = {
    "drop-metadata", NULL, "leave out the metadata; tags are still recorded", 0, false};

const cli_verb cli_convert_verb = {
    .name = "convert",
    .usage = "IN OUT [OPTION]...",
    .summary = "Convert a model file, exactly unless more is allowed",
    .details = "IN is any file that inspect reads. OUT is .safetensors, .safetensors.index.json\n"
               "(shard for shard), .npy or .npz, and appears whole or not at all. A storage\n"
               "fallback records its tag in OUT, so converting back needs no option; a lone .npy\n"
               "cannot, and is read with --holds.\n",
    .examples = "convert model.onnx model.safetensors\n"
                "convert model.safetensors model.npz --allow storage\n"
                "convert model.safetensors half.safetensors --cast float32=bfloat16\n"
                "convert in.npz out.safetensors --cast float32=float8_e4m3fn --overflow saturate "
                "--keep '*norm*'\n"
                "convert w.npy w.safetensors --holds bfloat16\n",
    .options = (const cli_option *const[]){&cli_allow_option, &cast, &keep, &cli_round_option,
                                           &cli_overflow_option, &cli_like_option,
                                           &cli_tensor_holds_option, &cli_only_option,
                                           &drop_metadata, &force, NULL},
    .least_operands = 2,
    .most_operands = 2,
    .run = run_convert,
};
