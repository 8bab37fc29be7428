/* Questions for dtm_map_tensor, each with its answer, for testing a port. */
#include <string.h>

#include "export.h"

static const export_column vector_columns[] = {
    {"from_system", EXPORT_TEXT, false},
    {"from", EXPORT_TEXT, false},
    {"to_system", EXPORT_TEXT, false},
    {"allow", EXPORT_TEXT, false},
    {"holds", EXPORT_TEXT, true},
    {"from_shape", EXPORT_TEXT, true},
    {"status", EXPORT_TEXT, false},
    {"verdict", EXPORT_TEXT, false},
    {"to", EXPORT_TEXT, true},
    {"to_code", EXPORT_INTEGER, true},
    {"type", EXPORT_TEXT, true},
    {"tag", EXPORT_TEXT, true},
    {"steps", EXPORT_TEXT, true},
    {"count_multiple", EXPORT_INTEGER, true},
    {"last_multiple", EXPORT_INTEGER, true},
    {"assumed", EXPORT_FLAG, false},
    {"to_shape", EXPORT_TEXT, true},
    {"bytes", EXPORT_INTEGER, true},
    {0},
};

/* A scalar, an empty tensor, rows that every packing fills, an odd count, and an overflow. */
static const dtm_shape shapes[] = {
    {.rank = 0},
    {.rank = 1, .dims = {0}},
    {.rank = 2, .dims = {2, 8}},
    {.rank = 2, .dims = {3, 3}},
    {.rank = 2, .dims = {(uint64_t)1 << 62, 4}},
};

static const uint32_t allowances[] = {DTM_ALLOW_REPACK, DTM_ALLOW_STORAGE, DTM_ALLOW_WIDEN,
                                      DTM_ALLOW_ALL};

typedef struct question {
    const dtm_view *from, *to;
    const dtm_dtype *dtype;
    dtm_request request;
} question;

static json_t *shape_text(const dtm_shape *shape)
{
    cli_text text = {""};
    if (shape)
        dtm_shape_text(shape, text.text, sizeof text.text);
    return cli_json_text(text.text);
}

static void print_vector(const question *asked, dtm_plan *plan)
{
    const dtm_request *request = &asked->request;
    const dtm_status status = dtm_map_tensor(asked->dtype, asked->to, request, plan);
    json_t *record = export_plan_record(plan);
    json_object_update_new(
        record,
        json_pack("{so so ss ss? so ss so}", "from_system", export_view_name(asked->from),
                  "to_system", export_view_name(asked->to), "allow",
                  cli_allow_text(request->allow).text, "holds", request->holds, "from_shape",
                  shape_text(request->shape), "status", dtm_status_text(status), "to_shape",
                  shape_text(plan->has_shape ? &plan->shape : NULL)));
    export_print_tsv_line(record, vector_columns);
    json_decref(record);
}

/* Prints the plan and, if it has a tag, the plan from its carrier back to the source. Returns its
 * status. */
static dtm_status print_round_trip(const question *asked)
{
    dtm_plan plan, undone;
    print_vector(asked, &plan);
    if (plan.status == DTM_OK && plan.tag[0]) {
        const question back = {asked->to,
                               asked->from,
                               &plan.to,
                               {.shape = plan.has_shape ? &plan.shape : NULL,
                                .holds = plan.tag,
                                .holds_length = strlen(plan.tag),
                                .allow = DTM_ALLOW_ALL}};
        print_vector(&back, &undone);
    }
    return plan.status;
}

/* An alias has the shapes and sizes of the row that it stands for, so it is not asked again. */
static dtm_status print_with_shapes(question asked)
{
    const dtm_status status = print_round_trip(&asked);
    if (status != DTM_OK || (asked.dtype->flags & DTM_DTYPE_ALIAS))
        return status;
    for (size_t i = 0; i < CLI_COUNT(shapes); i++) {
        asked.request.shape = &shapes[i];
        print_round_trip(&asked);
    }
    return status;
}

static void print_pair(const cli_args *args, const dtm_view *from, const dtm_view *to)
{
    dtm_row row;
    for (uint32_t index = 0; cli_next_row(from, &index, &row);) {
        question asked = {from, to, &row.dtype, {.allow = cli_allow(args)}};
        if (print_with_shapes(asked) != DTM_NOT_ALLOWED || cli_count(args, "allow"))
            continue;
        for (size_t i = 0; i < CLI_COUNT(allowances); i++) {
            asked.request.allow = allowances[i];
            print_with_shapes(asked);
        }
    }
}

void export_print_vectors(const export_document *document, const cli_args *args)
{
    dtm_view from, to;
    /* Bad usage must end the program before the first line. */
    export_system_at(args, "from", 0, &from);
    export_system_at(args, "to", 0, &to);
    cli_allow(args);

    export_print_tsv_heading(document, vector_columns);
    for (size_t i = 0; export_system_at(args, "from", i, &from); i++)
        for (size_t j = 0; export_system_at(args, "to", j, &to); j++)
            print_pair(args, &from, &to);
}
