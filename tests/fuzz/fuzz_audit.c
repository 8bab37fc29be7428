/* Any text is refused with a cause, or gives findings that add up. The first byte picks the systems
 * or a language, and options, and a form feed starts the reverse table. */
#include <string.h>

#include <dtypemap/dtypemap.h>

#include "fuzz.h"

static int32_t count_finding(const dtm_finding *finding, void *context)
{
    dtm_audit_totals *counted = context;
    ++*(finding->is_error ? &counted->errors : &counted->warnings);
    FUZZ_REQUIRE(dtm_finding_name(finding->kind)[0] && finding->line && finding->message[0]);
    for (const char *at = finding->message; *at; at++)
        FUZZ_REQUIRE((unsigned char)*at >= ' ');
    return 0;
}

static dtm_audit_request request_for(uint8_t choice)
{
    const dtm_system *const systems[] = {dtm_torch(), dtm_onnx(), dtm_dlpack(), dtm_ml_dtypes()};
    const unsigned from = choice & 3u, to = choice >> 2 & 3u;
    const size_t is_named = choice >> 4 & 1u;
    static const char *const paths[] = {NULL,   "a.py", "a.cc", "a.rs",
                                        "a.go", "a.cs", "a.ts", "a.jl"};
    if (choice & 0xc0u)
        return (dtm_audit_request){
            .table = {.path = paths[choice & 7u], .name = "T", .name_length = is_named},
            .flags = choice & 8u ? DTM_AUDIT_UNKNOWN | DTM_AUDIT_MISSING : 0};
    return (dtm_audit_request){.from.system = systems[from],
                               .to.system = systems[to],
                               .table = {.name = "T", .name_length = is_named},
                               .qualifiers = "My::",
                               .qualifiers_length = strlen("My::"),
                               .answers = from == to ? DTM_AUDIT_BYTES + from % 2 : 0,
                               .strict = choice >> 5 & 1u};
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (!size)
        return 0;
    dtm_audit_request request = request_for(data[0]);
    const char *text = (const char *)data + 1, *end = (const char *)data + size;
    const char *split =
        request.answers || !request.from.system ? NULL : memchr(text, '\f', size - 1);
    request.table.text = text;
    request.table.length = (size_t)((split ? split : end) - text);
    request.reverse.text = split;
    request.reverse.length = split ? (size_t)(end - split) : 0;

    dtm_audit_totals totals, counted = {.rows = 0};
    dtm_error error;
    static dtm_auditor *auditor;
    FUZZ_REQUIRE(auditor || dtm_auditor_new(NULL, &auditor, NULL) == DTM_OK);
    const dtm_status status =
        dtm_auditor_run(auditor, &request, NULL, count_finding, &counted, &totals, &error);
    FUZZ_REQUIRE(totals.errors == counted.errors && totals.warnings == counted.warnings);
    if (status == DTM_DAMAGED || status == DTM_OVERFLOW) {
        FUZZ_REQUIRE(!totals.errors && !totals.warnings && !strchr(error.message, '\n'));
    } else {
        const int fails = totals.errors || (request.strict && totals.warnings);
        FUZZ_REQUIRE(status == (fails ? DTM_REFUSED : DTM_OK));
        FUZZ_REQUIRE(totals.tables || !(totals.rows || fails || request.from.system));
    }
    return 0;
}
