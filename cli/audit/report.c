/* Tables, findings and totals: as text, JSON, GitHub's annotations or SARIF. */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "../bar.h"
#include "audit.h"

static const char *plural(size_t count) { return count == 1 ? "" : "s"; }

static json_t *path_json(const char *path)
{
    const size_t size = dtm_escape(path, strlen(path), NULL, 0) + 1;
    char *escaped = cli_allocated(malloc(size));
    dtm_escape(path, strlen(path), escaped, size);
    json_t *value = json_string(escaped);
    free(escaped);
    return value;
}

static void print_position(const char *path, uint32_t line)
{
    json_t *shown = path_json(path);
    cli_print(CLI_BOLD, "%s:%u: ", json_string_value(shown), line);
    json_decref(shown);
}

/* GitHub reads a line of this form as a command, in which these characters would be syntax. */
static void print_annotation(const char *level, const char *path, uint32_t line, const char *kind,
                             const char *message)
{
    printf("::%s file=", level);
    for (const unsigned char *at = (const unsigned char *)path; *at; at++)
        printf(iscntrl(*at) || strchr("%:,", *at) ? "%%%02X" : "%c", *at);
    printf(",line=%u,title=dtypemap (%s)::", line, kind);
    for (const char *at = message; *at; at++)
        printf(*at == '%' ? "%%%02X" : "%c", *at);
    putchar('\n');
}

static json_t *sarif_entry(const char *level, const char *path, uint32_t line, const char *message)
{
    char *uri = cli_allocated(malloc(sizeof "file://" + 3 * strlen(path))), *end = uri;
    end += sprintf(end, "%s", path[0] == '/' ? "file://" : "");
    for (const unsigned char *at = (const unsigned char *)path; *at; at++)
        end += sprintf(end, isalnum(*at) || strchr("/._-~", *at) ? "%c" : "%%%02X", *at);
    json_t *entry = json_pack("{ss s{ss} s[{s{s{ss} s{sI}}}]}", "level", level, "message", "text",
                              message, "locations", "physicalLocation", "artifactLocation", "uri",
                              uri, "region", "startLine", (json_int_t)line);
    free(uri);
    return entry;
}

/* Prints what comes before a finding of JSON or SARIF, or before the end of their list. */
static void continue_list(const audit_report *report, bool with_finding)
{
    if (report->errors + report->warnings)
        fputs(with_finding ? "," : "", stdout);
    else if (report->format == AUDIT_JSON)
        fputs("{\"findings\":[", stdout);
    else
        fputs(
            "{\"version\":\"2.1.0\",\"$schema\":\"https://json.schemastore.org/sarif-2.1.0.json\","
            "\"runs\":[{\"results\":[",
            stdout);
}

/* ---- Tables ---- */

static const char *side_name(const dtm_system *system, uint32_t answers)
{
    return answers == DTM_AUDIT_BYTES  ? "bytes"
           : answers == DTM_AUDIT_BITS ? "bits"
           : system                    ? dtm_system_get(system)->name
                                       : NULL;
}

/* The list follows the findings, and waits as text, which is a tenth of jansson's size. */
static void keep_table(audit_report *report, json_t *table)
{
    char *text = cli_allocated(json_dumps(table, JSON_COMPACT | JSON_ENSURE_ASCII));
    const size_t needed = report->tables_length + strlen(text) + sizeof ",";
    if (needed > report->tables_capacity)
        report->tables =
            cli_allocated(realloc(report->tables, report->tables_capacity = 2 * needed));
    report->tables_length += (size_t)sprintf(report->tables + report->tables_length, "%s%s",
                                             report->tables_length ? "," : "", text);
    free(text);
    json_decref(table);
}

int32_t audit_report_table(const dtm_found_table *table, void *context)
{
    audit_report *report = context;
    const char *path = report->paths[table->in_reverse];
    const char *from = side_name(table->from, 0), *to = side_name(table->to, table->answers);
    report->table = *table;
    if (report->format == AUDIT_JSON) {
        keep_table(report, json_pack("{so sI so ss? ss? sI sI}", "file", path_json(path), "line",
                                     (json_int_t)table->line, "name", cli_json_text(table->name),
                                     "from", from, "to", to, "rows", (json_int_t)table->rows,
                                     "skipped", (json_int_t)table->skipped));
    } else if (report->format != AUDIT_SARIF && report->lists_tables) {
        cli_erase_bar();
        /* A path that starts with colons must not become a command to GitHub. */
        fputs(report->format == AUDIT_GITHUB ? "- " : "", stdout);
        print_position(path, table->line);
        cli_print(CLI_FAINT, "table%s%s", table->name[0] ? " " : "", table->name);
        cli_print(CLI_FAINT, "%s%s%s%s", from ? " from " : "", from ? from : "", to ? " to " : "",
                  to ? to : "");
        cli_print(CLI_FAINT, ": %u row%s read, %u skipped", table->rows, plural(table->rows),
                  table->skipped);
        if (table->skipped)
            cli_print(CLI_FAINT, " (%sline %u)", table->skipped > 1 ? "first on " : "",
                      table->skipped_line);
        putchar('\n');
    }
    return ferror(stdout);
}

/* ---- Findings ---- */

static json_t *finding_json(const audit_report *report, const dtm_finding *finding)
{
    return json_pack("{ss ss so sI ss so so so so}", "kind", dtm_finding_name(finding->kind),
                     "severity", finding->is_error ? "error" : "warning", "file",
                     path_json(report->paths[finding->in_reverse]), "line",
                     (json_int_t)finding->line, "message", finding->message, "from",
                     cli_json_text(finding->from.name), "to", cli_json_text(finding->to.name),
                     "right", cli_json_text(finding->right.name), "table",
                     cli_json_text(report->table.name));
}

static bool is_known(const audit_report *report, const dtm_finding *finding)
{
    json_t *value = finding_json(report, finding);
    const bool known = audit_take_known(report->baseline, value);
    json_decref(value);
    return known;
}

int32_t audit_report_finding(const dtm_finding *finding, void *context)
{
    audit_report *report = context;
    const char *level = finding->is_error ? "error" : "warning";
    const char *path = report->paths[finding->in_reverse], *kind = dtm_finding_name(finding->kind);
    if (report->baseline && is_known(report, finding)) {
        report->known++;
        return 0;
    }
    cli_erase_bar();
    if (report->format == AUDIT_TEXT) {
        print_position(path, finding->line);
        cli_print(finding->is_error ? CLI_RED : CLI_YELLOW, "%s: ", level);
        printf("%s [%s]\n", finding->message, kind);
    } else if (report->format == AUDIT_GITHUB) {
        print_annotation(level, path, finding->line, kind, finding->message);
    } else {
        json_t *value = report->format == AUDIT_JSON
                            ? finding_json(report, finding)
                            : sarif_entry(level, path, finding->line, finding->message);
        if (report->format == AUDIT_SARIF)
            json_object_set_new(value, "ruleId", json_string(kind));
        continue_list(report, true);
        cli_put_json(value);
    }
    ++*(finding->is_error ? &report->errors : &report->warnings);
    return ferror(stdout);
}

void audit_report_unread(audit_report *report, const char *path, const char *message)
{
    cli_erase_bar();
    if (report->format == AUDIT_GITHUB)
        print_annotation("warning", path, 1, "unread", message);
    else
        fprintf(stderr, "dtypemap: warning: %s; it was not audited\n", message);
    json_array_append_new(report->unread,
                          report->format == AUDIT_SARIF
                              ? sarif_entry("warning", path, 1, message)
                              : json_pack("{so ss}", "file", path_json(path), "message", message));
}

/* ---- Totals ---- */

static void end_sarif(const audit_report *report)
{
    json_t *rules = json_array();
    for (dtm_finding_kind kind = 1; dtm_finding_name(kind)[0]; kind++)
        json_array_append_new(rules, json_pack("{ss}", "id", dtm_finding_name(kind)));
    fputs("],\"tool\":", stdout);
    cli_put_json(json_pack("{s{ss ss so}}", "driver", "name", "dtypemap", "version", dtm_version(),
                           "rules", rules));
    fputs(",\"invocations\":", stdout);
    cli_put_json(json_pack("[{sb sO}]", "executionSuccessful", 1, "toolExecutionNotifications",
                           report->unread));
    printf(",\"properties\":{\"tables\":%zu,\"rows\":%zu,\"skipped\":%zu}}]}\n",
           report->table_count, report->rows, report->skipped);
}

static void end_json(const audit_report *report, bool passed)
{
    printf("],\"rows\":%zu,\"errors\":%zu,\"warnings\":%zu,\"passed\":%s,\"tables\":[%s],\"files\":"
           "%zu,"
           "\"skipped\":%zu,\"baselined\":%zu,\"unread\":",
           report->rows, report->errors, report->warnings, passed ? "true" : "false",
           report->tables ? report->tables : "", report->files, report->skipped, report->known);
    cli_put_json(json_incref(report->unread));
    puts("}");
}

static void end_text(const audit_report *report)
{
    const size_t unread = json_array_size(report->unread);
    if (report->lists_tables)
        printf("%zu file%s, %zu table%s, ", report->files, plural(report->files),
               report->table_count, plural(report->table_count));
    printf("%zu row%s, %zu error%s, %zu warning%s", report->rows, plural(report->rows),
           report->errors, plural(report->errors), report->warnings, plural(report->warnings));
    if (report->known)
        printf("; %zu more in the baseline", report->known);
    if (report->skipped && report->lists_tables)
        printf("; %zu row%s skipped", report->skipped, plural(report->skipped));
    if (unread)
        printf("; %zu file%s not read", unread, plural(unread));
    putchar('\n');
}

void audit_end_report(audit_report *report, bool passed)
{
    cli_erase_bar();
    if (report->format == AUDIT_JSON || report->format == AUDIT_SARIF)
        continue_list(report, false);
    if (report->format == AUDIT_JSON)
        end_json(report, passed);
    else if (report->format == AUDIT_SARIF)
        end_sarif(report);
    else
        end_text(report);
    free(report->tables);
    json_decref(report->unread);
    json_decref(report->baseline);
}
