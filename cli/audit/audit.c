#include "audit.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "../bar.h"

/* A zero byte this near the start tells a binary file, as it does for git. */
enum { SNIFFED_BYTES = 8000 };

static bool is_stdin(const char *path) { return strcmp(path, "-") == 0; }

/* Reads into `buffer`, and only the start of a binary file. Returns an errno, or 0. */
static int read_file(const char *path, char *buffer, dtm_audit_table *table)
{
    table->path = is_stdin(path) ? "<stdin>" : path;
    table->text = buffer;
    FILE *file = is_stdin(path) ? stdin : fopen(path, "rb");
    if (!file)
        return errno;
    table->length = fread(buffer, 1, SNIFFED_BYTES, file);
    /* One byte past the limit lets the library see that it was passed. */
    if (table->length == SNIFFED_BYTES && !memchr(buffer, '\0', SNIFFED_BYTES))
        table->length +=
            fread(buffer + SNIFFED_BYTES, 1, DTM_AUDIT_BYTES_MAX + 1 - SNIFFED_BYTES, file);
    const int failure = ferror(file) ? errno : 0;
    if (file != stdin)
        fclose(file);
    return failure;
}

static dtm_audit_table table_named(const char *name)
{
    return (dtm_audit_table){.name = name, .name_length = name ? strlen(name) : 0};
}

static void read_systems(const cli_args *args, dtm_audit_request *request)
{
    if (!cli_count(args, "from") && !cli_count(args, "to") && !cli_count(args, "reverse"))
        return;
    const char *to = cli_required(args, "to");
    request->from = cli_view(args, cli_required(args, "from"));
    request->answers = !strcasecmp(to, "bytes")  ? DTM_AUDIT_BYTES
                       : !strcasecmp(to, "bits") ? DTM_AUDIT_BITS
                                                 : DTM_AUDIT_IDENTIFIERS;
    if (request->answers == DTM_AUDIT_IDENTIFIERS)
        request->to = cli_view(args, to);
}

static dtm_audit_request read_request(const cli_args *args)
{
    static char qualifiers[1024];
    dtm_audit_request request = {.table = table_named(cli_value(args, "name")),
                                 .reverse = table_named(cli_value(args, "reverse-name")),
                                 .qualifiers = qualifiers,
                                 .strict = cli_count(args, "strict") > 0};
    read_systems(args, &request);
    request.flags = (cli_count(args, "unknown") ? DTM_AUDIT_UNKNOWN : 0) |
                    (cli_count(args, "missing") ? DTM_AUDIT_MISSING : 0) |
                    (cli_count(args, "label-only") ? DTM_AUDIT_LABEL_ONLY : 0);
    const char *prefix;
    size_t length = 0;
    for (size_t i = 0; (prefix = cli_nth(args, "qualifier", i)); i++) {
        length += (size_t)snprintf(qualifiers + length, sizeof qualifiers - length, "%s ", prefix);
        if (length >= sizeof qualifiers)
            cli_die("the qualifiers have more than %zu bytes in all", sizeof qualifiers - 1);
    }
    request.qualifiers_length = length;
    return request;
}

static audit_format read_format(const cli_args *args)
{
    static const char *const names[] = {"text", "json", "github", "sarif"};
    const char *name = cli_value(args, "format");
    if (!name)
        return args->json ? AUDIT_JSON : AUDIT_TEXT;
    for (size_t i = 0; i < CLI_COUNT(names); i++) {
        if (strcasecmp(name, names[i]) != 0)
            continue;
        if (args->json && i != AUDIT_JSON)
            cli_die("--json and --format %s are two formats; give one", names[i]);
        return (audit_format)i;
    }
    cli_die("unknown format \"%s\"; the formats are text, json, github and sarif",
            cli_shown(name).text);
}

/* Returns the text, which the caller frees. */
static char *read_reverse(const cli_args *args, const audit_files *files,
                          dtm_audit_request *request)
{
    const char *path = cli_value(args, "reverse");
    if (!path && request->reverse.name)
        cli_die("--reverse-name needs --reverse, which may give the same file again");
    if (!path)
        return NULL;
    if (files->is_search)
        cli_die("--reverse is for the table of one file");
    if (is_stdin(path) && is_stdin(files->list[0].path))
        cli_die("only one of the two tables can come from standard input");
    char *text = cli_allocated(malloc(DTM_AUDIT_BYTES_MAX + 1));
    const int failure = read_file(path, text, &request->reverse);
    if (failure)
        cli_die("%s: %s", cli_shown(path).text, strerror(failure));
    return text;
}

/* A file that cannot be audited ends the program if it is the only one, and else is a warning. */
static void audit_one(dtm_auditor *auditor, dtm_audit_request *request, const audit_file *file,
                      char *buffer, audit_report *report)
{
    dtm_audit_totals totals = {.rows = 0};
    dtm_error error;
    const bool is_search = request->flags & DTM_AUDIT_SEARCH;
    const int failure =
        file->failure ? file->failure : read_file(file->path, buffer, &request->table);
    dtm_status status = failure == ENOMEM ? DTM_NO_MEMORY : DTM_IO;
    report->paths[0] = request->table.path;
    if (failure)
        snprintf(error.message, sizeof error.message, "%s: %s", cli_shown(file->path).text,
                 strerror(failure));
    else if (is_search && !file->is_named && memchr(buffer, '\0', request->table.length))
        return;
    else
        status = dtm_auditor_run(auditor, request, audit_report_table, audit_report_finding, report,
                                 &totals, &error);
    report->table_count += totals.tables;
    report->rows += totals.rows;
    report->skipped += totals.skipped;
    /* Only a failed write cancels, and the program reports that as it ends. */
    if (status == DTM_OK || status == DTM_REFUSED || status == DTM_CANCELLED) {
        report->files++;
    } else if (is_search && status != DTM_NO_MEMORY) {
        audit_report_unread(report, file->path, error.message);
    } else {
        cli_erase_bar();
        cli_die("%s", error.message);
    }
}

static int run_audit(const cli_args *args)
{
    /* Static, so that what they own is still reachable when the program dies. */
    static audit_report report;
    static audit_files files;
    static dtm_auditor *auditor;
    static char *buffer, *reverse;
    dtm_audit_request request = read_request(args);
    report = (audit_report){.format = read_format(args), .unread = json_array()};
    if (cli_count(args, "baseline"))
        report.baseline = audit_read_baseline(cli_value(args, "baseline"));
    files = audit_list_files(args);
    reverse = read_reverse(args, &files, &request);
    request.flags |= files.is_search ? DTM_AUDIT_SEARCH : 0;
    report.paths[1] = request.reverse.path;
    report.lists_tables = files.is_search || !request.from.system;

    const dtm_scope scope = cli_scope(args);
    dtm_error error;
    cli_check(dtm_auditor_new(&scope, &auditor, &error), &error);
    buffer = cli_allocated(malloc(DTM_AUDIT_BYTES_MAX + 1));
    char whole[32];
    snprintf(whole, sizeof whole, "%zu files", files.count);
    for (size_t i = 0; i < files.count && !ferror(stdout); i++) {
        if (i)
            cli_draw_bar(i, files.count, whole);
        audit_one(auditor, &request, &files.list[i], buffer, &report);
    }
    cli_erase_bar();
    if (request.table.name && !report.table_count)
        cli_die("no table of dtypes has the name \"%s\"", cli_shown(request.table.name).text);
    const bool passed =
        !report.errors && !(request.strict && (report.warnings || json_array_size(report.unread)));
    audit_end_report(&report, passed);
    dtm_auditor_free(auditor);
    audit_free_files(&files);
    free(buffer);
    free(reverse);
    return passed ? CLI_EXIT_OK : CLI_EXIT_REFUSED;
}

static const cli_option exclude = {"exclude", "GLOB", "leave out these files and folders", 0, true};
static const cli_option baseline = {"baseline", "FILE",
                                    "pass the findings of this earlier --json report", 0, false};
static const cli_option format = {"format", "FORMAT", "text, json, github or sarif", 0, false};
static const cli_option strict = {"strict", NULL, "fail on warnings and on other letter case too",
                                  0, false};
static const cli_option unknown = {"unknown", NULL, "report each skipped row as an error", 0,
                                   false};
static const cli_option missing = {
    "missing", NULL, "report missing rows where the systems are plain to see", 0, false};
static const cli_option name = {"name", "NAME", "read only this variable, function or macro", 0,
                                false};
static const cli_option from = {"from", "SYSTEM", "the system of the keys, as SYSTEM[@VERSION]", 0,
                                false};
static const cli_option to = {"to", "SYSTEM", "the system of the answers; or bytes or bits", 0,
                              false};
static const cli_option reverse = {"reverse", "FILE", "the table that should lead back", 0, false};
static const cli_option reverse_name = {"reverse-name", "NAME", "--name for the reverse table", 0,
                                        false};
static const cli_option qualifier = {"qualifier", "PREFIX",
                                     "your own prefix before spellings, such as ST::", 0, true};

const cli_verb cli_audit_verb = {
    .name = "audit",
    .usage = "PATH... [OPTION]...",
    .summary = "Find and check hand-written dtype tables",
    .details =
        "Each PATH is a folder, a source file, two columns or JSON; - is standard input.\n"
        "Without options, every table is found, and names are judged by their meaning.\n"
        "With --from and --to, each spelling must be its system's, and no row missing.\n"
        "Errors (exit status 1): wrong, unknown, asymmetric, duplicate.\n"
        "Warnings: storage, repack, widen, cast, collision, missing.\n"
        "A comment \"dtypemap: storage\" on a row marks an intended carrier; repack, widen,\n"
        "cast and ignore work alike. Lines between \"dtypemap: off\" and \"dtypemap: on\"\n"
        "are not read.\n",
    .examples = "audit .\n"
                "audit src --exclude third_party --baseline known.json --format github\n"
                "audit dtypes.csv --from torch --to onnx@opset21 --strict\n"
                "audit loader.py --name _TYPES --from safetensors --to numpy\n"
                "audit dtype.h --name SizeOf --from paddle-pir --to bytes\n"
                "audit save.json --reverse load.json --from torch --to safetensors\n",
    .options = (const cli_option *const[]){&exclude, &baseline, &format, &strict, &unknown,
                                           &missing, &name, &from, &to, &cli_label_only_option,
                                           &reverse, &reverse_name, &qualifier, NULL},
    .least_operands = 1,
    .most_operands = SIZE_MAX,
    .run = run_audit,
};
