#include <string.h>
#include <strings.h>

#include "export.h"

enum { PREFIX_MAX = 64 };

typedef struct format {
    const char *name;
    void (*print)(const export_document *document); /* NULL for the vectors */
    int symbol_language;
    bool is_source_code;
} format;

static const format formats[] = {
    {"json", export_print_json, EXPORT_NO_SYMBOLS, false},
    {"tsv", export_print_tsv, EXPORT_NO_SYMBOLS, false},
    {"xmacro", export_print_xmacro, EXPORT_C, true},
    {"python", export_print_python, EXPORT_NO_SYMBOLS, true},
    {"rust", export_print_rust, EXPORT_RUST, true},
    {"vectors", NULL, EXPORT_NO_SYMBOLS, false},
};

#define FORMAT_NAMES "json, tsv, xmacro (C and C++), python, rust or vectors"

static const format *find_format(const char *name)
{
    for (size_t i = 0; i < CLI_COUNT(formats); i++)
        if (strcasecmp(name, formats[i].name) == 0)
            return &formats[i];
    cli_die("unknown format \"%s\"; use " FORMAT_NAMES, cli_shown(name).text);
}

static json_t *common_constants(uint32_t platform)
{
    return json_pack("{ss ss ss+}", "table_version", dtm_table_version(), "release", dtm_version(),
                     "platform", export_model_name(platform),
                     platform & DTM_PLATFORM_BIG ? "-be" : "-le");
}

static void check_contents(const cli_args *args, bool is_vectors)
{
    static const char *const for_a_mapping[] = {"spelling",   "from-spelling", "keys",
                                                "label-only", "symbols",       "lean"};
    const bool has_from = cli_count(args, "from"), has_to = cli_count(args, "to");
    const bool is_mapping = has_to && !is_vectors;
    if (cli_count(args, "encodings") && (has_to || cli_count(args, "allow")))
        cli_die("--encodings has no mapping; leave out --to and --allow");
    if (is_mapping && !has_from)
        cli_die("--to needs a system to start from: add --from SYSTEM");
    if (!has_to && cli_count(args, "among"))
        cli_die("--among needs --to");
    if (!is_mapping && !is_vectors && cli_count(args, "allow"))
        cli_die("--allow needs --from and --to");
    for (size_t i = 0; !is_mapping && i < CLI_COUNT(for_a_mapping); i++)
        if (cli_count(args, for_a_mapping[i]))
            cli_die("--%s is for a mapping: %s", for_a_mapping[i],
                    is_vectors ? "vectors use names, and plan data for every identifier"
                               : "add --from and --to");
}

static void check_source_options(const cli_args *args, const format *chosen)
{
    const char *prefix = cli_value(args, "prefix");
    if (prefix && !chosen->is_source_code)
        cli_die("--prefix is for source code: use the format xmacro, python or rust");
    if (prefix && (!export_is_identifier(prefix, "") || strlen(prefix) > PREFIX_MAX))
        cli_die("\"%s\" is not a valid prefix: use up to %d letters, digits and _, with no digit "
                "first",
                cli_shown(prefix).text, PREFIX_MAX);
    if (cli_count(args, "symbols") && chosen->symbol_language == EXPORT_NO_SYMBOLS)
        cli_die("--symbols is for the formats xmacro and rust");
    if (!cli_count(args, "symbols") &&
        (cli_count(args, "qualifier") || cli_count(args, "from-qualifier")))
        cli_die("a qualifier needs --symbols");
}

static void add_mapping(export_document *document, const cli_args *args, const format *chosen)
{
    document->is_mapping = true;
    document->is_lean = cli_count(args, "lean");
    document->from = export_read_end(args, true, chosen->symbol_language);
    document->to = export_read_end(args, false, chosen->symbol_language);
    if (cli_count(args, "symbols") && !document->from.qualifier && !document->to.qualifier)
        cli_die("neither %s nor %s has symbols for the format %s in this spelling; leave out "
                "--symbols, or say what precedes each name with --from-qualifier or --qualifier",
                dtm_system_get(document->from.view.system)->name,
                dtm_system_get(document->to.view.system)->name, chosen->name);
    export_add_mapping(document, args);
}

static void print_export(const cli_args *given)
{
    const format *chosen = find_format(cli_required(given, "format"));
    check_contents(given, !chosen->print);
    check_source_options(given, chosen);
    cli_args args = *given;
    args.platform = export_platform(given);

    static export_document document; /* still reachable if a system turns out to be unknown */
    document = (export_document){.constants = cli_allocated(common_constants(args.platform))};
    document.command = export_command(&args);
    document.prefix = cli_value(&args, "prefix");
    const bool is_encodings = cli_count(&args, "encodings");
    if (!chosen->print) {
        (is_encodings ? export_print_encoding_vectors : export_print_vectors)(&document, &args);
    } else {
        if (cli_count(&args, "to"))
            add_mapping(&document, &args, chosen);
        else if (is_encodings)
            export_add_encodings(&document, &args);
        else
            export_add_registry(&document, &args);
        chosen->print(&document);
    }
    for (size_t i = 0; i < document.table_count; i++)
        json_decref(document.tables[i].records);
    json_decref(document.constants);
    json_decref(document.command);
}

/* The operands are further files, as a shell's pattern or a commit hook gives them. */
static int check_files(const cli_args *args)
{
    if (args->given_count > 1 + cli_count(args, NULL) + cli_count(args, "color"))
        cli_die("--check takes no other option: it uses those that the file records");
    int status = export_check(print_export, args, cli_value(args, "check"));
    for (size_t i = 0; i < cli_count(args, NULL); i++)
        if (export_check(print_export, args, cli_nth(args, NULL, i)) != CLI_EXIT_OK)
            status = CLI_EXIT_REFUSED;
    return status;
}

static int run_export(const cli_args *args)
{
    if (cli_count(args, "check"))
        return check_files(args);
    if (cli_count(args, NULL))
        cli_die("unexpected \"%s\"; systems follow --from and --to, and a file -o or --check",
                cli_shown(cli_nth(args, NULL, 0)).text);
    const char *output = cli_value(args, "output");
    if (output && !output[0])
        cli_die("-o needs a file's name");
    if (output && strcmp(output, "-") != 0)
        export_to_file(print_export, args, output);
    else
        print_export(args);
    return CLI_EXIT_OK;
}

static const cli_option format_option = {"format", "F", FORMAT_NAMES, 0, false};
static const cli_option from = {"from", "SYSTEM", "only this system, as SYSTEM[@VERSION]", 0,
                                false};
static const cli_option to = {"to", "SYSTEM", "write the mapping into this system", 0, false};
static const cli_option from_spelling = {"from-spelling", "FORM",
                                         "like --spelling, for the mapping's keys", 0, false};
static const cli_option keys = {"keys", "A,B,...",
                                "only these identifiers of --from, in this order", 0, true};
static const cli_option symbols = {
    "symbols", NULL, "in xmacro and rust, write c10::ScalarType::Half, not a string", 0, false};
static const cli_option qualifier = {
    "qualifier", "TEXT", "what precedes each target symbol, if not as in its header", 0, false};
static const cli_option from_qualifier = {"from-qualifier", "TEXT",
                                          "like --qualifier, for the mapping's keys", 0, false};
static const cli_option lean = {"lean", NULL, "only the pairs that have a target", 0, false};
static const cli_option prefix = {"prefix", "NAME", "the name of the macro, function or table", 0,
                                  false};
static const cli_option encodings = {"encodings", NULL, "only the encodings of scaled weights", 0,
                                     false};
static const cli_option output = {"output", "FILE", "write this file, whole or not at all", 'o',
                                  false};
static const cli_option check = {
    "check", "FILE", "repeat the command that FILE records; exit 1 if rows differ", 0, false};

const cli_verb cli_export_verb = {
    .name = "export",
    .usage = "--format F [--from SYSTEM [--to SYSTEM]] [OPTION]...",
    .summary = "Write the registry, or one mapping, as data or source code",
    .details = "A mapping gives every verdict, but a target only where the plan is allowed.\n"
               "The format vectors lists plans with their shapes and sizes, to test a port;\n"
               "with --encodings it has a small weight in each encoding, and its values.\n"
               "The output is the same on every machine: here --platform defaults to lp64-le.\n"
               "Each export records its options, so --check needs no other. It takes many files.\n",
    .examples = "export --format json\n"
                "export --format python --from safetensors --to numpy --allow storage\n"
                "export --format xmacro --from safetensors --to onnx@opset21 --spelling code\n"
                "export --format xmacro --from torch@2.8 --to dlpack --symbols --lean --prefix "
                "TO_DLPACK\n"
                "export --format rust --from onnx --from-spelling code --to torch\n"
                "export --format vectors --from onnx --to dlpack\n"
                "export --format vectors --encodings\n",
    .options =
        (const cli_option *const[]){&format_option, &from, &to, &cli_allow_option,
                                    &cli_among_option, &cli_spelling_option, &from_spelling, &keys,
                                    &cli_label_only_option, &symbols, &qualifier, &from_qualifier,
                                    &lean, &encodings, &prefix, &output, &check, NULL},
    .most_operands = SIZE_MAX,
    .no_json = true,
    .run = run_export,
};
