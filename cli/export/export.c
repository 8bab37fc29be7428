#include <string.h>
#include <strings.h>

#include "export.h"

typedef struct format {
    const char *name;
    void (*print)(const export_document *document); /* NULL for the vectors */
} format;

static const format formats[] = {
    {"json", export_print_json},     {"tsv", export_print_tsv},   {"xmacro", export_print_xmacro},
    {"python", export_print_python}, {"rust", export_print_rust}, {"vectors", NULL},
};

#define FORMAT_NAMES "json, tsv, xmacro, python, rust or vectors"

static const format *find_format(const char *name)
{
    for (size_t i = 0; i < CLI_COUNT(formats); i++)
        if (strcasecmp(name, formats[i].name) == 0)
            return &formats[i];
    cli_die("unknown format \"%s\"; use " FORMAT_NAMES, cli_shown(name).text);
}

bool export_system_at(const cli_args *args, const char *option, size_t index, dtm_view *view)
{
    const char *name = cli_value(args, option);
    if (!name)
        return cli_system_at(args, index, view);
    *view = strcmp(option, "to") == 0 ? cli_target_view(args, name) : cli_view(args, name);
    return index == 0;
}

/* Exports are committed and compared, so they must not depend on the machine that made them. */
static uint32_t fixed_platform(uint32_t given)
{
    const uint32_t orders = DTM_PLATFORM_LITTLE | DTM_PLATFORM_BIG;
    return given | (given & orders ? 0 : DTM_PLATFORM_LITTLE) | (given ? 0 : DTM_PLATFORM_LP64);
}

static json_t *common_constants(uint32_t platform)
{
    return json_pack("{ss ss ss+}", "table_version", dtm_table_version(), "release", dtm_version(),
                     "platform", export_model_name(platform),
                     platform & DTM_PLATFORM_BIG ? "-be" : "-le");
}

static void check_options(const cli_args *args, bool is_vectors)
{
    const bool has_from = cli_count(args, "from"), has_to = cli_count(args, "to");
    const bool is_mapping = has_to && !is_vectors;
    if (is_mapping && !has_from)
        cli_die("--to needs a system to start from: add --from SYSTEM");
    if (!has_to && cli_count(args, "among"))
        cli_die("--among needs --to");
    if (!is_mapping && !is_vectors && cli_count(args, "allow"))
        cli_die("--allow needs --from and --to");
    if (!is_mapping && cli_count(args, "spelling") + cli_count(args, "from-spelling"))
        cli_die("--spelling and --from-spelling are for a mapping: %s",
                is_vectors ? "vectors use names" : "add --from and --to");
}

static int run_export(const cli_args *given)
{
    const format *chosen = find_format(cli_required(given, "format"));
    check_options(given, !chosen->print);
    cli_args args = *given;
    args.platform = fixed_platform(given->platform);

    static export_document document; /* still reachable if a system turns out to be unknown */
    document.constants = common_constants(args.platform);
    if (chosen->print) {
        (cli_count(&args, "to") ? export_add_mapping : export_add_registry)(&document, &args);
        chosen->print(&document);
    } else {
        export_print_vectors(&document, &args);
    }
    for (size_t i = 0; i < document.table_count; i++)
        json_decref(document.tables[i].records);
    json_decref(document.constants);
    return CLI_EXIT_OK;
}

static const cli_option format_option = {"format", "F", FORMAT_NAMES, 0, false};
static const cli_option from = {"from", "SYSTEM", "only this system, as SYSTEM[@VERSION]", 0,
                                false};
static const cli_option to = {"to", "SYSTEM", "write the mapping into this system", 0, false};
static const cli_option from_spelling = {"from-spelling", "FORM",
                                         "like --spelling, for the mapping's keys", 0, false};

const cli_verb cli_export_verb = {
    .name = "export",
    .usage = "--format F [--from SYSTEM [--to SYSTEM]] [OPTION]...",
    .summary = "Write the registry, or one mapping, as data or source code",
    .details = "A mapping gives every verdict, but a target only where the plan is allowed.\n"
               "The format vectors lists plans with their shapes and sizes, to test a port.\n"
               "The output is the same on every machine: here --platform defaults to lp64-le.\n",
    .examples = "export --format json\n"
                "export --format python --from safetensors --to numpy --allow storage\n"
                "export --format xmacro --from safetensors --to onnx@opset21 --spelling code\n"
                "export --format rust --from onnx --from-spelling code --to torch\n"
                "export --format vectors --from onnx --to dlpack\n",
    .options =
        (const cli_option *const[]){&format_option, &from, &to, &cli_allow_option,
                                    &cli_among_option, &cli_spelling_option, &from_spelling, NULL},
    .no_json = true,
    .run = run_export,
};
