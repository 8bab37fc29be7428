#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "cli.h"

typedef struct output {
    bool json;
    char *paths[2]; /* escaped: the table's, and the reverse table's */
    size_t count;
} output;

static bool is_stdin(const char *path) { return strcmp(path, "-") == 0; }

static char *escaped(const char *text)
{
    const size_t size = dtm_escape(text, strlen(text), NULL, 0) + 1;
    char *copy = cli_allocated(malloc(size));
    dtm_escape(text, strlen(text), copy, size);
    return copy;
}

static dtm_audit_table read_table(const char *path, const char *name)
{
    /* One byte past the limit lets the library see that it was passed. */
    char *text = cli_allocated(malloc(DTM_AUDIT_BYTES_MAX + 1));
    FILE *file = is_stdin(path) ? stdin : fopen(path, "rb");
    const size_t length = file ? fread(text, 1, DTM_AUDIT_BYTES_MAX + 1, file) : 0;
    if (!file || ferror(file))
        cli_die("%s: %s", cli_shown(path).text, strerror(errno));
    fclose(file);
    return (dtm_audit_table){.path = is_stdin(path) ? "<stdin>" : path,
                             .text = text,
                             .length = length,
                             .name = name,
                             .name_length = name ? strlen(name) : 0};
}

static void print_json_finding(const output *out, const dtm_finding *finding)
{
    json_t *value = cli_allocated(
        json_pack("{ss ss ss sI ss so so so}", "kind", dtm_finding_name(finding->kind), "severity",
                  finding->is_error ? "error" : "warning", "file", out->paths[finding->in_reverse],
                  "line", (json_int_t)finding->line, "message", finding->message, "from",
                  cli_json_text(finding->from.name), "to", cli_json_text(finding->to.name), "right",
                  cli_json_text(finding->right.name)));
    char *text = cli_allocated(json_dumps(value, JSON_COMPACT | JSON_ENSURE_ASCII));
    printf("%s%s", out->count ? "," : "{\"findings\":[", text);
    free(text);
    json_decref(value);
}

/* Findings are printed as they come, since a large table can have millions. */
static int32_t print_finding(const dtm_finding *finding, void *context)
{
    output *out = context;
    if (out->json) {
        print_json_finding(out, finding);
    } else {
        cli_print(CLI_BOLD, "%s:%u: ", out->paths[finding->in_reverse], finding->line);
        cli_print(finding->is_error ? CLI_RED : CLI_YELLOW,
                  "%s: ", finding->is_error ? "error" : "warning");
        printf("%s [%s]\n", finding->message, dtm_finding_name(finding->kind));
    }
    out->count++;
    return ferror(stdout);
}

static void print_totals(const output *out, const dtm_audit_totals *totals, bool passed)
{
    if (out->json)
        printf("%s],\"rows\":%u,\"errors\":%u,\"warnings\":%u,\"passed\":%s}\n",
               out->count ? "" : "{\"findings\":[", totals->rows, totals->errors, totals->warnings,
               passed ? "true" : "false");
    else
        printf("%u row%s, %u error%s, %u warning%s\n", totals->rows, totals->rows == 1 ? "" : "s",
               totals->errors, totals->errors == 1 ? "" : "s", totals->warnings,
               totals->warnings == 1 ? "" : "s");
}

static void read_options(const cli_args *args, dtm_audit_request *request)
{
    static char qualifiers[1024];
    const char *to = cli_required(args, "to"), *prefix;
    request->from = cli_view(args, cli_required(args, "from"));
    request->answers = !strcasecmp(to, "bytes")  ? DTM_AUDIT_BYTES
                       : !strcasecmp(to, "bits") ? DTM_AUDIT_BITS
                                                 : DTM_AUDIT_IDENTIFIERS;
    if (request->answers == DTM_AUDIT_IDENTIFIERS)
        request->to = cli_view(args, to);
    request->strict = cli_count(args, "strict") > 0;
    size_t length = 0;
    for (size_t i = 0; (prefix = cli_nth(args, "qualifier", i)); i++) {
        length += (size_t)snprintf(qualifiers + length, sizeof qualifiers - length, "%s ", prefix);
        if (length >= sizeof qualifiers)
            cli_die("the qualifiers have more than %zu bytes in all", sizeof qualifiers - 1);
    }
    request->qualifiers = qualifiers;
    request->qualifiers_length = length;
}

static int run_audit(const cli_args *args)
{
    const char *path = cli_value(args, NULL), *reverse = cli_value(args, "reverse");
    const char *reverse_name = cli_value(args, "reverse-name");
    if (reverse && is_stdin(reverse) && is_stdin(path))
        cli_die("only one of the two tables can come from standard input");
    if (reverse_name && !reverse)
        cli_die("--reverse-name needs --reverse, which may give the same file again");
    dtm_audit_request request = {.strict = 0};
    read_options(args, &request);
    request.table = read_table(path, cli_value(args, "name"));
    if (reverse)
        request.reverse = read_table(reverse, reverse_name);

    output out = {args->json,
                  {escaped(request.table.path), reverse ? escaped(request.reverse.path) : NULL},
                  0};
    dtm_audit_totals totals;
    dtm_error error;
    const dtm_status status = dtm_audit(&request, print_finding, &out, &totals, &error);
    free((void *)request.table.text);
    free((void *)request.reverse.text);
    free(out.paths[0]);
    free(out.paths[1]);
    /* Only a failed write cancels, and the program reports that as it ends. */
    if (status != DTM_REFUSED && status != DTM_CANCELLED)
        cli_check(status, &error);
    print_totals(&out, &totals, status == DTM_OK);
    return cli_exit_status(status);
}

static const cli_option from = {"from", "SYSTEM", "the system of the keys, as SYSTEM[@VERSION]", 0,
                                false};
static const cli_option to = {"to", "SYSTEM", "the system of the answers; or bytes or bits", 0,
                              false};
static const cli_option name = {"name", "NAME", "read only this variable or function of FILE", 0,
                                false};
static const cli_option reverse = {"reverse", "FILE", "the table that should lead back", 0, false};
static const cli_option reverse_name = {"reverse-name", "NAME", "--name for the reverse table", 0,
                                        false};
static const cli_option qualifier = {"qualifier", "PREFIX",
                                     "your own prefix before spellings, such as ST::", 0, true};
static const cli_option strict = {"strict", NULL, "fail on warnings and on other letter case too",
                                  0, false};

const cli_verb cli_audit_verb = {
    .name = "audit",
    .usage = "FILE --from SYSTEM --to SYSTEM [OPTION]...",
    .summary = "Check a hand-written dtype table",
    .details = "FILE has two columns, a JSON object, or source: a Python dict, a C or C++\n"
               "initializer, case labels or Rust match arms. - is standard input.\n"
               "Errors (exit status 1): wrong, unknown, asymmetric, duplicate.\n"
               "Warnings: storage, repack, widen, collision, missing.\n"
               "A comment \"dtypemap: storage\" on a row marks an intended carrier; repack, widen\n"
               "and ignore work alike. Lines between \"dtypemap: off\" and \"dtypemap: on\" are\n"
               "not read.\n",
    .examples = "audit dtypes.csv --from torch --to onnx@opset21 --strict\n"
                "audit loader.py --name _TYPES --from safetensors --to numpy\n"
                "audit dtype.h --name SizeOf --from paddle-pir --to bytes\n"
                "audit save.json --reverse load.json --from torch --to safetensors\n",
    .options = (const cli_option *const[]){&from, &to, &name, &reverse, &reverse_name, &qualifier,
                                           &strict, NULL},
    .least_operands = 1,
    .most_operands = 1,
    .run = run_audit,
};
