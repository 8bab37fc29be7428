/* Findings that a project already knows of: an earlier report, as --json wrote it. */
#include <stdlib.h>
#include <string.h>

#include "audit.h"

/* All that tells a finding from others, but for its line. The caller frees it. */
static char *identity_of(const json_t *finding)
{
    const char *file = json_string_value(json_object_get(finding, "file"));
    const char *kind = json_string_value(json_object_get(finding, "kind"));
    if (!file || !kind)
        return NULL;
    /* An unknown spelling, or a wrong size, is only in the message. */
    const bool has_sides = json_is_string(json_object_get(finding, "from")) &&
                           json_is_string(json_object_get(finding, "to"));
    const bool needs_message = !strcmp(kind, "unknown") || (!strcmp(kind, "wrong") && !has_sides);
    json_t *parts = json_pack("[ss O? O? O? O?]", file + (strncmp(file, "./", 2) ? 0 : 2), kind,
                              json_object_get(finding, "table"), json_object_get(finding, "from"),
                              json_object_get(finding, "to"),
                              needs_message ? json_object_get(finding, "message") : NULL);
    char *identity = cli_allocated(json_dumps(parts, JSON_COMPACT));
    json_decref(parts);
    return identity;
}

json_t *audit_read_baseline(const char *path)
{
    json_error_t error;
    json_t *report = json_load_file(path, 0, &error), *counts = json_object(), *finding;
    const json_t *findings = json_object_get(report, "findings");
    size_t index;
    bool is_valid = json_is_array(findings);
    json_array_foreach(findings, index, finding)
    {
        char *identity = identity_of(finding);
        if ((is_valid = is_valid && identity))
            json_object_set_new(
                counts, identity,
                json_integer(json_integer_value(json_object_get(counts, identity)) + 1));
        free(identity);
    }
    if (!is_valid)
        cli_die("%s: %s; a baseline is what `dtypemap audit PATH --json` prints",
                cli_shown(path).text,
                report ? "this is no report of an audit" : cli_shown(error.text).text);
    json_decref(report);
    return counts;
}

bool audit_take_known(json_t *baseline, const json_t *finding)
{
    char *identity = identity_of(finding);
    json_t *count = json_object_get(baseline, identity);
    free(identity);
    return json_integer_value(count) > 0 && !json_integer_set(count, json_integer_value(count) - 1);
}
