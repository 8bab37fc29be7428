/* Any text is refused by line, or gives a system that reads back and plans each of its rows. */
#include <string.h>

#include <dtypemap/dtypemap.h>

#include "fuzz.h"

static void plan_into(const dtm_dtype *from, const dtm_view *to)
{
    dtm_plan plan;
    char why[DTM_MESSAGE_MAX];
    const dtm_status status = dtm_map(from, to, DTM_ALLOW_ALL, &plan);
    FUZZ_REQUIRE(status == (plan.verdict == DTM_VERDICT_REFUSED ? DTM_REFUSED : DTM_OK));
    FUZZ_REQUIRE(status != DTM_OK || plan.type == from->type ||
                 (plan.verdict == DTM_VERDICT_WIDEN && dtm_type_holds(plan.type, from->type)));
    FUZZ_REQUIRE(dtm_explain(&plan, why, sizeof why) < sizeof why);
}

static void use_row(const dtm_view *view, const dtm_dtype *dtype)
{
    dtm_dtype parsed;
    dtm_error error;
    const size_t length = strlen(dtype->name);
    FUZZ_REQUIRE(dtm_parse(view, dtype->name, length, &parsed) == DTM_OK);
    FUZZ_REQUIRE(parsed.type == dtype->type);
    if (dtm_parse_typed(view, dtype->name, length - 1, &parsed, &error) != DTM_OK)
        FUZZ_REQUIRE(error.message[0]);

    const dtm_view onnx = {.system = dtm_onnx()};
    plan_into(dtype, view);
    plan_into(dtype, &onnx);
}

static void use_system(const dtm_system *system)
{
    const dtm_view view = {.system = system};
    dtm_row row;
    for (uint32_t i = 0; dtm_row_at(&view, i, &row) == DTM_OK; i++)
        if (row.in_view)
            use_row(&view, &row.dtype);
    dtm_dtype dtype;
    for (dtm_type type = 1; dtm_from_type(type, 0, &dtype) == DTM_OK; type++)
        plan_into(&dtype, &view);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    dtm_system *system;
    dtm_error error;
    if (dtm_system_read("fuzzed.tsv", (const char *)data, size, &system, &error) == DTM_OK) {
        use_system(system);
        dtm_system_free(system);
    } else {
        FUZZ_REQUIRE(!system && error.line && !strchr(error.message, '\n'));
        FUZZ_REQUIRE(error.status == DTM_DAMAGED || error.status == DTM_OVERFLOW);
    }
    return 0;
}
