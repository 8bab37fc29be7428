/* Routes, judged by what happens to tensors of real shapes. */
#include "unit.h"

static const char *const sources[] = {"onnx:FLOAT4E2M1",
                                      "safetensors:F4",
                                      "safetensors:F6_E2M3",
                                      "onnx:FLOAT6E3M2",
                                      "torch:float4_e2m1fn_x2",
                                      "ml_dtypes:float4_e2m1fn",
                                      "dlpack:17,4,3",
                                      "dlpack:15,6,2",
                                      "dlpack:2,32,4",
                                      "onnx:INT2",
                                      "numpy:>f4",
                                      "numpy:complex128",
                                      "safetensors:BF16",
                                      "arrow:b"};
static const char *const systems[] = {"safetensors", "onnx",  "dlpack", "numpy",
                                      "ml_dtypes",   "torch", "tvm",    "openvino"};

static dtm_plan route(const dtm_dtype *from, const dtm_view views[2], const dtm_shape *shape,
                      dtm_plan hops[2])
{
    const dtm_request request = {.shape = shape, .allow = DTM_ALLOW_ALL};
    dtm_plan plan;
    plan.status = dtm_route(from, views, 2, &request, hops, &plan);
    return plan;
}

/* The label and tag, which has the shape too where rows do not end on a byte. */
static bool arrives_alike(const dtm_plan *a, const dtm_plan *b)
{
    return a->status == b->status && !strcmp(a->to.name, b->to.name) && !strcmp(a->tag, b->tag);
}

static bool divides(uint32_t multiple, uint64_t number)
{
    return !multiple || !(number % multiple);
}

static void check_conditions(const dtm_dtype *from, const dtm_view views[2])
{
    dtm_plan general_hops[2], hops[2];
    const dtm_plan general = route(from, views, NULL, general_hops);
    for (uint64_t size = 0; general.status == DTM_OK && size < 32; size++) {
        const dtm_shape shape = {.rank = 2, .dims = {1 + size / 8, 1 + size % 8}};
        if (dtm_size(from, &shape, NULL, NULL, NULL) != DTM_OK)
            continue;
        const bool meets = divides(general.count_multiple, shape.dims[0] * shape.dims[1]) &&
                           divides(general.last_multiple, shape.dims[1]);
        route(from, views, &shape, hops);
        REQUIRE(meets == (arrives_alike(&hops[0], &general_hops[0]) &&
                          arrives_alike(&hops[1], &general_hops[1])),
                "%s by %s to %s asks for %u and %u, which is wrong for [%d,%d]", from->name,
                general_hops[0].to.name, general.to.name, general.count_multiple,
                general.last_multiple, (int)shape.dims[0], (int)shape.dims[1]);
    }
}

/* Where a route ends as the direct map does, the data needs the same steps. */
static size_t check_steps(const dtm_dtype *from, const dtm_view views[2], const dtm_shape *shape)
{
    const dtm_request request = {.shape = shape, .allow = DTM_ALLOW_ALL};
    const dtm_plan plan = route(from, views, shape, NULL);
    dtm_plan direct;
    if (dtm_map_tensor(from, &views[1], &request, &direct) != DTM_OK ||
        !arrives_alike(&plan, &direct) ||
        memcmp(&plan.shape, &direct.shape, sizeof plan.shape) != 0)
        return 0;
    REQUIRE(plan.steps == direct.steps, "%s via %s to %s has the steps %u, and directly %u",
            from->name, dtm_system_get(views[0].system)->name, plan.to.name, plan.steps,
            direct.steps);
    return 1;
}

START_TEST(conditions_and_steps_go_from_end_to_end)
{
    const dtm_dtype from = dtype_of(sources[_i]);
    const dtm_shape shape = shape_of("3,8");
    size_t compared = 0;
    for (size_t i = 0; i < COUNT(systems) * COUNT(systems); i++) {
        dtm_view views[] = {view_of(systems[i / COUNT(systems)]),
                            view_of(systems[i % COUNT(systems)])};
        check_conditions(&from, views);
        compared += check_steps(&from, views, NULL) + check_steps(&from, views, &shape);
        views[0].platform = DTM_PLATFORM_LP64 | DTM_PLATFORM_BIG;
        compared += check_steps(&from, views, NULL);
    }
    ck_assert_uint_gt(compared, 20);
}
END_TEST

START_TEST(a_hop_into_dlpack_has_the_triple_that_the_receiver_imports)
{
    static const char *const cases[][3] = {
        {"onnx:FLOAT4E2M1", "torch", "kDLFloat4_e2m1fn,4,2"},
        {"ml_dtypes:float4_e2m1fn", "torch", "kDLFloat4_e2m1fn,4,2"},
        {"torch:float4_e2m1fn_x2", "onnx", "kDLFloat4_e2m1fn,4,2"},
        {"safetensors:F4", "onnx", "kDLFloat4_e2m1fn,4,1"},
        {"tvm:float32x4", "numpy", "kDLFloat,32,1"},
        {"torch:bfloat16", "numpy", "kDLUInt,16,1"},
        {"onnx:INT4", "torch", "kDLInt,8,1"}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        const dtm_dtype from = dtype_of(cases[i][0]);
        const dtm_view views[] = {view_of("dlpack"), view_of(cases[i][1])};
        dtm_plan hops[2];
        ck_assert_uint_eq(route(&from, views, NULL, hops).status, DTM_OK);
        ck_assert_str_eq(hops[0].to.name, cases[i][2]);
    }
}
END_TEST

UNIT_TESTS(routes)
{
    tcase_add_loop_test(tests, conditions_and_steps_go_from_end_to_end, 0, COUNT(sources));
    tcase_add_test(tests, a_hop_into_dlpack_has_the_triple_that_the_receiver_imports);
}
