#include <stdlib.h>
#include <string.h>

#include "../rule.h"
#include "convert.h"
#include "corrections.h"
#include "inspect_scaled.h"
#include "progress.h"

static dtm_type cast_end(const cli_args *args, const char *text, size_t length)
{
    char name[2 * DTM_NAME_MAX];
    snprintf(name, sizeof name, "%.*s", (int)length, text);
    const dtm_type type = cli_identifier(args, name, NULL).type;
    if (!type)
        cli_die("cannot cast %s: it is no fixed-width number", cli_shown(name).text);
    return type;
}

static dtm_type_cast read_cast(const cli_args *args, const char *text)
{
    const char *equals = strchr(text, '=');
    if (!equals)
        cli_die("--cast takes two types, as in float32=bfloat16, not \"%s\"", cli_shown(text).text);
    const dtm_type from = cast_end(args, text, (size_t)(equals - text));
    return (dtm_type_cast){from, cast_end(args, equals + 1, strlen(equals + 1))};
}

static const dtm_type_cast *read_casts(const cli_args *args)
{
    const size_t count = cli_count(args, "cast");
    dtm_type_cast *casts = cli_model_memory(count, sizeof *casts);
    for (size_t i = 0; i < count; i++)
        casts[i] = read_cast(args, cli_nth(args, "cast", i));
    return casts;
}

static dtm_type read_dequantize(const cli_args *args)
{
    const char *text = cli_value(args, "dequantize"), *other = cli_value(args, "dequantise");
    if (text && other)
        cli_die("--dequantise is --dequantize; give it once");
    text = text ? text : other;
    return text ? cast_end(args, text, strlen(text)) : DTM_TYPE_NONE;
}

static const dtm_view *read_reader(const cli_args *args)
{
    static dtm_view reader;
    const char *text = cli_value(args, "to");
    if (!text)
        return NULL;
    reader = cli_view(args, text);
    return &reader;
}

static uint32_t flag_if(const cli_args *args, const char *option, uint32_t flag)
{
    return cli_count(args, option) ? flag : 0;
}

static dtm_convert_options read_options(const cli_args *args)
{
    return (dtm_convert_options){
        .write = {.allow = cli_allow(args),
                  .flags = flag_if(args, "force", DTM_WRITE_REPLACE) |
                           flag_if(args, "dry-run", DTM_WRITE_DRY_RUN) |
                           flag_if(args, "drop-metadata", DTM_WRITE_NO_METADATA),
                  .rule = cli_rule(args),
                  .progress = cli_show_progress},
        .select = cli_select_options(args),
        .casts = read_casts(args),
        .cast_count = cli_count(args, "cast"),
        .keep = cli_strings(args, "keep"),
        .corrections = cli_read_corrections(args),
        .correction_count = cli_count(args, "correct"),
        .encodings = cli_strings(args, cli_encoding_option.name),
        .dequantize = read_dequantize(args),
        .reader = read_reader(args),
        .flags = flag_if(args, "rescale", DTM_CONVERT_RESCALE) |
                 flag_if(args, "strict", DTM_CONVERT_STRICT),
    };
}

static int run_convert(const cli_args *args)
{
    static dtm_convert_result *result; /* static, so that it is still reachable if the verb dies */
    const dtm_convert_options options = read_options(args);
    dtm_file *source = cli_open_file(args, 0);
    dtm_error error;
    cli_begin_progress();
    const dtm_status status =
        dtm_convert(source, cli_nth(args, NULL, 1), &options, &result, &error);
    cli_end_progress();
    if (result)
        cli_report_conversion(args, result, status);
    if (status != DTM_OK && !(result && result->obstacle_count))
        fprintf(stderr, "dtypemap: %s\n", error.message);
    dtm_convert_result_free(result);
    cli_close_models();
    return cli_exit_status(status);
}

static const cli_option cast = {"cast", "TYPE=TYPE",
                                "cast every tensor of one type, and so round it", 0, true};
static const cli_option keep = {
    "keep", "GLOB", "spare the tensors with such a name from --cast and --dequantize", 0, true};
static const cli_option dequantize = {
    "dequantize", "TYPE", "make each scaled weight one tensor of its values, rounded once", 0,
    false};
static const cli_option dequantise = {"dequantise", "TYPE", "the same", 0, false};
static const cli_option rescale = {
    "rescale", NULL, "in a --cast between fn and fnuz, change the scales and keep every value", 0,
    false};
static const cli_option to = {"to", "SYSTEM",
                              "write only types that this reader has: safetensors@0.4.0", 0, false};
static const cli_option salvage = {
    "salvage", NULL, "take a file that its own library refuses, if no tensor is in doubt", 0,
    false};
static const cli_option dry_run = {"dry-run", NULL, "check, cast and report, but write nothing",
                                   'n', false};
static const cli_option strict = {"strict", NULL, "on a warning, write nothing and exit 1", 0,
                                  false};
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
               "cannot, and is read with --holds. With --correct, an ONNX model may be\n"
               "written as .onnx. From a model's folder to a folder, the other files are\n"
               "copied, and config.json is updated.\n",
    .examples =
        "convert model.onnx model.safetensors\n"
        "convert fp8-model/ bf16-model/ --dequantize bfloat16\n"
        "convert fp8-model/ fnuz-model/ --cast float8_e4m3fn=float8_e4m3fnuz --rescale\n"
        "convert model.safetensors model.npz --allow storage\n"
        "convert model.safetensors half.safetensors --cast float32=bfloat16\n"
        "convert in.npz out.safetensors --cast float32=float8_e4m3fn --overflow saturate "
        "--keep '*norm*'\n"
        "convert w.npy w.safetensors --holds bfloat16\n"
        "convert fp8.safetensors old.safetensors --to safetensors@0.4.0 --allow widen --dry-run\n"
        "convert model.onnx fixed.onnx --correct 'w*=float8_e4m3fnuz'\n",
    .options = (const cli_option *const[]){&cli_allow_option,
                                           &to,
                                           &cast,
                                           &keep,
                                           &dequantize,
                                           &dequantise,
                                           &cli_encoding_option,
                                           &rescale,
                                           &cli_round_option,
                                           &cli_overflow_option,
                                           &cli_like_option,
                                           &cli_tensor_holds_option,
                                           &cli_only_option,
                                           &cli_correct_option,
                                           &salvage,
                                           &drop_metadata,
                                           &strict,
                                           &dry_run,
                                           &force,
                                           NULL},
    .least_operands = 2,
    .most_operands = 2,
    .run = run_convert,
};
