#include "portable.h"

#define BYTES(string) (const uint8_t *)(string), sizeof(string) - 1

/* The packed bytes are those of ONNX (low first), NumPy's packbits (high first) and OpenVINO. */
static const struct {
    dtm_type type;
    dtm_layout layout;
    const uint8_t *bytes;
    size_t size, count;
    uint64_t parts[9];
} known[] = {
    {DTM_TYPE_INT4, {.packing = DTM_PACKING_LOW_FIRST}, BYTES("\xf1\x08"), 3, {1, 15, 8}},
    {DTM_TYPE_INT4, {.packing = DTM_PACKING_HIGH_FIRST}, BYTES("\x1f\x80"), 3, {1, 15, 8}},
    {DTM_TYPE_INT4, {.packing = DTM_PACKING_PADDED}, BYTES("\x01\x0f\x08"), 3, {1, 15, 8}},
    {DTM_TYPE_UINT2, {.packing = DTM_PACKING_LOW_FIRST}, BYTES("\xe4\x01"), 5, {0, 1, 2, 3, 1}},
    {DTM_TYPE_FLOAT6_E2M3FN,
     {.packing = DTM_PACKING_LOW_FIRST},
     BYTES("\x81\x30\xfc\x05"),
     5,
     {1, 2, 3, 63, 5}},
    {DTM_TYPE_BOOL,
     {.packing = DTM_PACKING_HIGH_FIRST},
     BYTES("\xb0\x80"),
     9,
     {1, 0, 1, 1, 0, 0, 0, 0, 1}},
    {DTM_TYPE_UINT1,
     {.packing = DTM_PACKING_LOW_FIRST},
     BYTES("\x0d\x01"),
     9,
     {1, 0, 1, 1, 0, 0, 0, 0, 1}},
    {DTM_TYPE_UINT3,
     {.packing = DTM_PACKING_SPLIT},
     BYTES("\x1b\x7e\x7c"),
     8,
     {0, 5, 6, 7, 5, 7, 3, 2}},
    {DTM_TYPE_UINT6, {.packing = DTM_PACKING_SPLIT}, BYTES("\x1b\x7e\x7c"), 4, {17, 59, 55, 14}},
    {DTM_TYPE_UINT6, {.packing = DTM_PACKING_SPLIT}, BYTES("\x10\x00\x40"), 1, {17}},
    {DTM_TYPE_BFLOAT16,
     {.byte_order = DTM_ORDER_BIG},
     BYTES("\x80\x00\x7f\x81"),
     2,
     {0x8000, 0x7f81}},
    {DTM_TYPE_FLOAT32,
     {.byte_order = DTM_ORDER_LITTLE},
     BYTES("\x01\x00\xa0\x7f"),
     1,
     {0x7fa00001}},
    {DTM_TYPE_FLOAT64,
     {.byte_order = DTM_ORDER_BIG},
     BYTES("\xff\xf4\0\0\0\0\x01\x23"),
     1,
     {0xfff4000000000123}},
    {DTM_TYPE_COMPLEX64,
     {.byte_order = DTM_ORDER_BIG},
     BYTES("\x7f\xa0\0\x01\x80\0\0\0"),
     1,
     {0x7fa00001, 0x80000000}},
};

void test_known_layouts(void)
{
    for (size_t row = 0; row < COUNT(known); row++) {
        const dtm_type type = known[row].type;
        const size_t parts = dtm_type_get(type)->component ? 2 : 1, size = known[row].size;
        uint8_t stored[9] = {0};
        for (size_t i = 0; i < known[row].count; i++) {
            dtm_scalar scalar;
            REQUIRE(dtm_scalar_load(type, &known[row].layout, known[row].bytes, size, i, &scalar) ==
                            DTM_OK &&
                        memcmp(scalar.bits, &known[row].parts[i * parts], 8 * parts) == 0 &&
                        dtm_scalar_store(&scalar, &known[row].layout, stored + 1, size, i) ==
                            DTM_OK,
                    "row %zu, element %zu", row, i);
        }
        REQUIRE(memcmp(stored + 1, known[row].bytes, size) == 0, "row %zu", row);
    }
}

/* Random bytes, so the input's padding is dirty, against a move of one scalar at a time. */
static void require_moved(dtm_conversion conversion, size_t count)
{
    const size_t in_size = size_of(conversion.from, &conversion.from_layout, count);
    result expected = {.counts = {.done = count},
                       .size = size_of(conversion.to, &conversion.to_layout, count)};
    uint8_t *in = allocated(in_size), *out = allocated(expected.size);
    expected.bytes = allocated(expected.size);
    for (size_t i = 0; i < in_size; i++)
        in[i] = (uint8_t)mixed(count << 16 | i);
    for (size_t i = 0; i < count; i++) {
        dtm_scalar scalar;
        REQUIRE(dtm_scalar_load(conversion.from, &conversion.from_layout, in, in_size, i,
                                &scalar) == DTM_OK &&
                    dtm_scalar_store(&scalar, &conversion.to_layout, expected.bytes, expected.size,
                                     i) == DTM_OK,
                "%s", described(&conversion));
    }
    for (conversion.kernel = DTM_KERNEL_REFERENCE; conversion.kernel;
         conversion.kernel = next_kernel(conversion.kernel)) {
        require_result(&conversion, in, count, out, true, &expected);
        if (dtm_cell_bits(conversion.from, &conversion.from_layout) ==
                dtm_cell_bits(conversion.to, &conversion.to_layout) &&
            in_size == expected.size)
            require_result(&conversion, memcpy(out, in, in_size), count, out, true, &expected);
    }
    free(in);
    free(out);
    free(expected.bytes);
}

void test_layout_round_trips(void)
{
    static const size_t counts[] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 67, 515};
    for (dtm_type type = 1; type <= dtm_type_count(); type++) {
        dtm_conversion conversion = {.from = type, .to = type};
        for (size_t from = 0; layout_at(type, from, &conversion.from_layout); from++)
            for (size_t to = 0; layout_at(type, to, &conversion.to_layout); to++)
                for (size_t i = 0; i < COUNT(counts); i++)
                    require_moved(conversion, counts[i]);
    }
}
