/* What the registry and the planner must get right about the machine that they run on. */
#include "portable.h"

static const bool big_host = __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__;

static dtm_dtype parsed(const dtm_system *system, const char *text)
{
    const dtm_view view = {.system = system};
    dtm_dtype dtype;
    REQUIRE(dtm_parse(&view, TEXT(text), &dtype) == DTM_OK, "%s", text);
    return dtype;
}

void test_registry(void)
{
    for (uint32_t i = 0; i < dtm_system_count(); i++) {
        const dtm_view view = {.system = dtm_system_at(i)};
        dtm_row row;
        for (uint32_t index = 0; dtm_row_at(&view, index, &row) == DTM_OK; index++)
            REQUIRE(!row.in_view || !row.dtype.type ||
                        parsed(view.system, row.dtype.name).type == row.dtype.type,
                    "%s", row.dtype.name);
    }
    REQUIRE(parsed(dtm_onnx(), "16").type == DTM_TYPE_BFLOAT16, "a number");
    REQUIRE(parsed(dtm_dlpack(), "4,16,1").type == DTM_TYPE_BFLOAT16, "a triple");
    REQUIRE(parsed(dtm_numpy(), "l").bits == 8 * sizeof(long), "C's long");
    REQUIRE(parsed(dtm_numpy(), "p").bits == 8 * sizeof(void *), "a pointer");
    REQUIRE(parsed(dtm_numpy(), "float32").layout.byte_order ==
                (big_host ? DTM_ORDER_BIG : DTM_ORDER_LITTLE),
            "the host's order");
    dtm_limits limits;
    REQUIRE(dtm_type_limits(DTM_TYPE_FLOAT8_E4M3FN, &limits) == DTM_OK && limits.highest == 448 &&
                limits.min_positive == 1.0 / 512,
            "limits");
}

/* Plans a tensor of the host's into safetensors, and requires the bytes of that file format. */
static void require_saved(const char *spelling, const void *tensor, const char *saved, size_t size)
{
    const dtm_dtype from = parsed(dtm_numpy(), spelling);
    const dtm_view to = {.system = dtm_safetensors()};
    dtm_plan plan;
    uint8_t out[8];
    REQUIRE(dtm_map(&from, &to, DTM_ALLOW_REPACK, &plan) == DTM_OK, "%s", spelling);
    REQUIRE(plan.verdict == (big_host ? DTM_VERDICT_REPACK : DTM_VERDICT_EXACT), "%s", spelling);
    REQUIRE(dtm_apply(&plan, tensor, size, out, size, 1, NULL) == DTM_OK &&
                memcmp(out, saved, size) == 0,
            "%s", spelling);
}

void test_plans(void)
{
    const float parts[] = {1, -2};
    require_saved("float32", parts, "\0\0\x80\x3f", 4);
    require_saved("complex64", parts, "\0\0\x80\x3f\0\0\0\xc0", 8);

    /* torch is in the host's order, and ONNX little-endian: only single bytes are always exact. */
    int32_t code;
    dtm_status status = dtm_map_code(dtm_torch(), 15, dtm_onnx(), &code);
    REQUIRE(big_host ? status == DTM_REFUSED && code == DTM_NO_CODE
                     : status == DTM_OK && code == 16,
            "bfloat16 into a file");
    status = dtm_map_code(dtm_torch(), 24, dtm_onnx(), &code);
    REQUIRE(status == DTM_OK && code == 17, "float8_e4m3fn into a file");
    status = dtm_map_code(dtm_torch(), 15, dtm_paddle_pir(), &code);
    REQUIRE(status == DTM_OK && code == 16, "bfloat16 in memory");

    const dtm_dtype from = parsed(dtm_ml_dtypes(), "bfloat16");
    const dtm_view numpy = {.system = dtm_numpy()};
    const dtm_shape huge = {.rank = 2, .dims = {1 << 20, 1 << 20}};
    const dtm_request request = {.shape = &huge, .allow = DTM_ALLOW_STORAGE};
    dtm_plan plan;
    REQUIRE(dtm_map_tensor(&from, &numpy, &request, &plan) == DTM_OK &&
                strcmp(plan.to.name, "uint16") == 0 && strcmp(plan.tag, "bfloat16") == 0 &&
                plan.bytes == (uint64_t)1 << 41,
            "sizes have 64 bits everywhere");
}
