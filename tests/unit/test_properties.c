/* What must hold for every identifier of every system, into every system. */
#include <stdio.h>

#include "unit.h"

typedef struct crossing {
    dtm_view from_view, to_view;
    dtm_dtype from;
    char name[200]; /* for messages */
} crossing;

static void for_each_pair(int from_system, void (*check)(const crossing *pair))
{
    crossing pair = {.from_view = {.system = dtm_system_at((uint32_t)from_system)}};
    dtm_row row;
    for (uint32_t i = 0; dtm_row_at(&pair.from_view, i, &row) == DTM_OK; i++) {
        if (!row.in_view || !row.dtype.type ||
            (row.dtype.flags & (DTM_DTYPE_ALIAS | DTM_DTYPE_PLACEHOLDER)))
            continue;
        pair.from = row.dtype;
        for (uint32_t j = 0; (pair.to_view.system = dtm_system_at(j)); j++) {
            snprintf(pair.name, sizeof pair.name, "%s:%s to %s",
                     dtm_system_get(pair.from.system)->name, pair.from.name,
                     dtm_system_get(pair.to_view.system)->name);
            check(&pair);
        }
    }
}

static const dtm_shape shapes[] = {{0, 0, {0}},     {1, 0, {0}},    {1, 0, {3}},
                                   {2, 0, {2, 24}}, {2, 0, {4, 3}}, {3, 0, {3, 1, 5}}};

static bool same_shape(const dtm_shape *a, const dtm_shape *b)
{
    return a->rank == b->rank && memcmp(a->dims, b->dims, a->rank * sizeof a->dims[0]) == 0;
}

static void check_exact(const crossing *pair)
{
    dtm_plan there, back;
    if (dtm_map(&pair->from, &pair->to_view, DTM_ALLOW_EXACT, &there) != DTM_OK)
        return;
    REQUIRE(there.verdict == DTM_VERDICT_EXACT && there.to.type == pair->from.type &&
                !there.steps && !there.tag[0],
            "%s", pair->name);
    REQUIRE(dtm_map(&there.to, &pair->from_view, DTM_ALLOW_EXACT, &back) == DTM_OK &&
                back.to.row == pair->from.row,
            "%s does not come back", pair->name);
}

START_TEST(exact_is_symmetric_and_round_trips) { for_each_pair(_i, check_exact); }
END_TEST

static void check_storage(const crossing *pair)
{
    for (size_t i = 0; i < COUNT(shapes); i++) {
        const dtm_request request = {.shape = &shapes[i],
                                     .allow = DTM_ALLOW_STORAGE | DTM_ALLOW_REPACK};
        dtm_plan there, back;
        uint64_t bytes;
        if (dtm_map_tensor(&pair->from, &pair->to_view, &request, &there) != DTM_OK ||
            there.verdict != DTM_VERDICT_STORAGE)
            continue;
        REQUIRE(dtm_size(&pair->from, &shapes[i], NULL, &bytes, NULL) == DTM_OK &&
                    bytes == there.bytes,
                "%s changes the size", pair->name);
        const dtm_request undo = {&there.shape, TEXT(there.tag), DTM_ALLOW_REPACK, {0}, 0};
        dtm_view home = pair->from_view;
        const dtm_layout *layout = &pair->from.layout;
        if (layout->lanes > 1 && layout->lanes * dtm_cell_bits(pair->from.type, layout) > 8) {
            /* A vector's lanes went into the shape, in the open: they come back only if asked for.
             */
            if (layout->packing && !shapes[i].rank)
                continue;
            home.among = &pair->from;
            home.among_count = 1;
        }
        REQUIRE(dtm_map_tensor(&there.to, &home, &undo, &back) == DTM_OK &&
                    back.to.row == pair->from.row && !back.tag[0] &&
                    !(back.steps & DTM_STEP_REPACK),
                "%s is not undone by %s", pair->name, there.tag);
        REQUIRE(same_shape(&back.shape, &shapes[i]), "%s loses shape %zu", pair->name, i);
    }
}

START_TEST(every_storage_plan_is_undone_by_its_tag) { for_each_pair(_i, check_storage); }
END_TEST

/* tests/unit/test_types.c ties dtm_type_holds to the values themselves. */
static void check_widen(const crossing *pair)
{
    const dtm_request request = {.shape = &shapes[3], .allow = DTM_ALLOW_WIDEN};
    dtm_plan plan;
    uint64_t before, after;
    if (dtm_map_tensor(&pair->from, &pair->to_view, &request, &plan) != DTM_OK ||
        plan.verdict != DTM_VERDICT_WIDEN)
        return;
    REQUIRE(plan.to.type != pair->from.type && dtm_type_holds(plan.to.type, pair->from.type),
            "%s loses values", pair->name);
    if (dtm_size(&pair->from, request.shape, &before, NULL, NULL) == DTM_OK &&
        dtm_size(&plan.to, &plan.shape, &after, NULL, NULL) == DTM_OK)
        REQUIRE(before == after, "%s loses elements", pair->name);
}

START_TEST(every_widening_keeps_every_value) { for_each_pair(_i, check_widen); }
END_TEST

static void check_relabel(const crossing *pair)
{
    const dtm_request request = {.allow = DTM_ALLOW_ALL};
    dtm_row row;
    /* Labels of another width are sampled: there are many, and they differ only in that. */
    for (uint32_t i = 0; dtm_row_at(&pair->to_view, i, &row) == DTM_OK; i++) {
        if (!row.in_view || row.dtype.type == pair->from.type ||
            (row.dtype.bits != pair->from.bits && (i + pair->from.row) % 16))
            continue;
        dtm_plan plan;
        if (dtm_relabel(&pair->from, NULL, &row.dtype, &request, &plan) == DTM_OK)
            REQUIRE(plan.verdict == DTM_VERDICT_STORAGE && plan.tag[0] &&
                        plan.type == pair->from.type,
                    "%s as %s", pair->name, row.dtype.name);
        else
            REQUIRE(plan.verdict == DTM_VERDICT_REFUSED, "%s as %s", pair->name, row.dtype.name);
    }
}

START_TEST(no_relabel_between_types_is_exact) { for_each_pair(_i, check_relabel); }
END_TEST

static void check_lean_call(const crossing *pair)
{
    const uint8_t from_syntax = dtm_system_get(pair->from.system)->syntax,
                  to_syntax = dtm_system_get(pair->to_view.system)->syntax;
    int32_t code, expected = DTM_NO_CODE;
    dtm_plan plan;
    if (dtm_map(&pair->from, &pair->to_view, DTM_ALLOW_EXACT, &plan) == DTM_OK &&
        to_syntax != DTM_SYNTAX_TRIPLE)
        expected = plan.to.code;
    const dtm_status status =
        dtm_map_code(pair->from.system, pair->from.code, pair->to_view.system, &code);
    if (pair->from.code == DTM_NO_CODE || from_syntax == DTM_SYNTAX_TRIPLE)
        REQUIRE(status == DTM_UNKNOWN && code == DTM_NO_CODE, "%s", pair->name);
    else
        REQUIRE(code == expected && status == (expected == DTM_NO_CODE ? DTM_REFUSED : DTM_OK),
                "%s", pair->name);
}

START_TEST(the_lean_call_agrees_with_the_plan) { for_each_pair(_i, check_lean_call); }
END_TEST

static void check_explanation(const crossing *pair)
{
    dtm_plan plan;
    const dtm_status status = dtm_map(&pair->from, &pair->to_view, DTM_ALLOW_EXACT, &plan);
    char why[DTM_MESSAGE_MAX];
    const size_t length = dtm_explain(&plan, why, sizeof why);
    REQUIRE(status == plan.status && length < sizeof why &&
                strstr(why, dtm_type_name(pair->from.type)),
            "%s: %s", pair->name, why);
    REQUIRE((status == DTM_NOT_ALLOWED) == (strstr(why, "; allow ") != NULL), "%s: %s", pair->name,
            why);
}

START_TEST(every_plan_explains_itself) { for_each_pair(_i, check_explanation); }
END_TEST

START_TEST(types_of_one_width_always_have_a_witness)
{
    for (dtm_type a = 1; a <= dtm_type_count(); a++)
        for (dtm_type b = 1; b <= dtm_type_count(); b++)
            REQUIRE((dtm_witness(a, b, NULL, 0) > 0) ==
                        (a != b && dtm_type_get(a)->bits == dtm_type_get(b)->bits),
                    "%s and %s", dtm_type_name(a), dtm_type_name(b));
}
END_TEST

UNIT_TESTS(properties)
{
    const TTest *const per_system[] = {
        exact_is_symmetric_and_round_trips, every_storage_plan_is_undone_by_its_tag,
        every_widening_keeps_every_value,   no_relabel_between_types_is_exact,
        the_lean_call_agrees_with_the_plan, every_plan_explains_itself};
    for (size_t i = 0; i < COUNT(per_system); i++)
        tcase_add_loop_test(tests, per_system[i], 0, (int)dtm_system_count());
    tcase_add_test(tests, types_of_one_width_always_have_a_witness);
}
