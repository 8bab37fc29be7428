/* What the parts of `audit` share. */
#ifndef CLI_AUDIT_H
#define CLI_AUDIT_H

#include "../cli.h"

/* ---- paths.c ---- */

typedef struct audit_file {
    char *path;
    bool is_named; /* on the command line, and not found in a folder */
    int failure;   /* the errno of a folder that could not be listed, or 0 */
} audit_file;

typedef struct audit_files {
    audit_file *list;
    size_t count, capacity;
    bool is_search; /* the operands are more than one file */
} audit_files;

/* The operands, with each folder's files in order of name, less what --exclude matches. */
audit_files audit_list_files(const cli_args *args);
void audit_free_files(audit_files *files);

/* ---- baseline.c ---- */

/* Counts the findings of a report that --json wrote. */
json_t *audit_read_baseline(const char *path);

/* Whether the baseline has this finding, wherever its line has moved. Each counts once. */
bool audit_take_known(json_t *baseline, const json_t *finding);

/* ---- report.c ---- */

typedef enum audit_format { AUDIT_TEXT, AUDIT_JSON, AUDIT_GITHUB, AUDIT_SARIF } audit_format;

/* Findings are printed as they come, since a large table can have millions. */
typedef struct audit_report {
    audit_format format;
    json_t *baseline;
    bool lists_tables;    /* in text */
    const char *paths[2]; /* of the current file, and of the reverse table's */
    dtm_found_table table;
    char *tables; /* as JSON */
    size_t tables_length, tables_capacity;
    json_t *unread;
    size_t files, table_count, rows, skipped, errors, warnings, known;
} audit_report;

/* A dtm_table_handler and a dtm_finding_handler. */
int32_t audit_report_table(const dtm_found_table *table, void *report);
int32_t audit_report_finding(const dtm_finding *finding, void *report);

/* Warns that a file was not audited. The message names it. */
void audit_report_unread(audit_report *report, const char *path, const char *message);

/* Prints the totals, and frees what the report holds. */
void audit_end_report(audit_report *report, bool passed);

#endif
