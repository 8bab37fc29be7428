/* Every kernel keeps within its buffers, whatever their length and alignment. */
#include "portable.h"

static void store(const dtm_conversion *conversion, void *in, size_t index, uint64_t bits)
{
    const dtm_scalar scalar = {.type = conversion->from, .bits = {bits, bits}};
    REQUIRE(dtm_scalar_store(&scalar, &conversion->from_layout, in, SIZE_MAX, index) == DTM_OK,
            "store");
}

/* clang-format off */
#define LOW {.packing = DTM_PACKING_LOW_FIRST}
#define HIGH {.packing = DTM_PACKING_HIGH_FIRST}
#define SPLIT {.packing = DTM_PACKING_SPLIT}
#define DIRTY {.packing = DTM_PACKING_PADDED_DIRTY}
#define LITTLE {.byte_order = DTM_ORDER_LITTLE}
#define BIG {.byte_order = DTM_ORDER_BIG}
#define SATURATE {.overflow = DTM_OVERFLOW_SATURATE}
/* clang-format on */

/* Each way of loading and of storing. */
static const dtm_conversion routes[] = {
    {.from = DTM_TYPE_FLOAT32, .to = DTM_TYPE_FLOAT16},
    {.from = DTM_TYPE_FLOAT32, .to = DTM_TYPE_BFLOAT16},
    {.from = DTM_TYPE_FLOAT32, .to = DTM_TYPE_FLOAT8_E4M3FN},
    {.from = DTM_TYPE_FLOAT32, .to = DTM_TYPE_FLOAT4_E2M1FN, .to_layout = LOW},
    {.from = DTM_TYPE_FLOAT16, .to = DTM_TYPE_FLOAT32},
    {.from = DTM_TYPE_FLOAT16, .to = DTM_TYPE_FLOAT8_E5M2FNUZ},
    {.from = DTM_TYPE_BFLOAT16, .to = DTM_TYPE_FLOAT32},
    {.from = DTM_TYPE_BFLOAT16, .to = DTM_TYPE_FLOAT4_E2M1FN, .to_layout = HIGH},
    {.from = DTM_TYPE_FLOAT8_E5M2, .to = DTM_TYPE_FLOAT32},
    {.from = DTM_TYPE_FLOAT8_E4M3FN, .to = DTM_TYPE_FLOAT16},
    {.from = DTM_TYPE_FLOAT4_E2M1FN, .to = DTM_TYPE_FLOAT32, .from_layout = LOW},
    {.from = DTM_TYPE_FLOAT4_E2M1FN, .to = DTM_TYPE_BFLOAT16, .from_layout = HIGH},
    {.from = DTM_TYPE_INT4, .to = DTM_TYPE_INT4, .from_layout = DIRTY, .to_layout = LOW},
    {.from = DTM_TYPE_INT4, .to = DTM_TYPE_INT4, .from_layout = LOW, .to_layout = DIRTY},
    {.from = DTM_TYPE_INT16, .to = DTM_TYPE_INT16, .from_layout = BIG, .to_layout = LITTLE},
    {.from = DTM_TYPE_COMPLEX64, .to = DTM_TYPE_COMPLEX64, .from_layout = LITTLE, .to_layout = BIG},
    {.from = DTM_TYPE_FLOAT64, .to = DTM_TYPE_FLOAT64, .from_layout = BIG, .to_layout = LITTLE},
    {.from = DTM_TYPE_INT64, .to = DTM_TYPE_FLOAT64},
    {.from = DTM_TYPE_INT8, .to = DTM_TYPE_INT64, .to_layout = BIG},
    {.from = DTM_TYPE_COMPLEX128, .to = DTM_TYPE_BCOMPLEX32, .from_layout = BIG},
    {.from = DTM_TYPE_FLOAT32, .to = DTM_TYPE_INT6, .to_layout = SPLIT},
    {.from = DTM_TYPE_INT3,
     .to = DTM_TYPE_BOOL,
     .from_layout = SPLIT,
     .to_layout = HIGH,
     .rule = SATURATE},
    {.from = DTM_TYPE_BOOL, .to = DTM_TYPE_INT16, .from_layout = LOW},
};

/* Random values, of which the wide floats are within every target's range. */
static uint8_t *ordinary_values(const dtm_conversion *conversion, size_t count)
{
    const size_t period = 1000, size = size_of(conversion->from, &conversion->from_layout, count);
    const size_t period_size = size_of(conversion->from, &conversion->from_layout, period);
    const dtm_type_info *from = dtm_type_get(conversion->from);
    const unsigned bits = from->component ? from->bits / 2u : from->bits;
    const uint64_t top_exponent_bit = bits >= 16 ? (uint64_t)1 << (bits - 2) : 0;
    uint8_t *in = allocated(size);
    for (size_t i = 0; i < count && i < period; i++)
        store(conversion, in, i, (mixed(i) & ~top_exponent_bit) | top_exponent_bit / 4 * 3);
    for (size_t i = period_size; i < size; i++)
        in[i] = in[i - period_size];
    return in;
}

/* The buffers end where their allocations do, for a sanitizer to see any access past them. */
static void compare_at_offsets(dtm_conversion conversion, const uint8_t *values, size_t count,
                               size_t in_offset, size_t out_offset, const result *expected)
{
    enum { GUARD = 0x5a };
    const size_t in_size = size_of(conversion.from, &conversion.from_layout, count);
    uint8_t *in = allocated(in_offset + in_size),
            *out = allocated(1 + out_offset + expected->size + out_offset % 2);
    memcpy(in + in_offset, values, in_size);
    uint8_t *before = out + out_offset,
            *after = out_offset % 2 ? before + 1 + expected->size : before;
    *before = *after = GUARD;
    FOR_EACH_FAST_KERNEL (conversion.kernel)
        require_result(&conversion, in + in_offset, count, before + 1, in_offset % 2, expected);
    REQUIRE(*before == GUARD && *after == GUARD, "%s", described(&conversion));
    free(in);
    free(out);
}

void test_kernels_at_every_length_and_alignment(void)
{
    for (const dtm_conversion *route = routes; route < routes + COUNT(routes); route++) {
        uint8_t *values = ordinary_values(route, 200);
        for (size_t count = 0; count <= 200; count++) {
            const result expected = expected_result(*route, values, count);
            REQUIRE(expected.status == DTM_OK, "%s", described(route));
            for (size_t offset = 0; offset < 64; offset++)
                compare_at_offsets(*route, values, count, offset, (offset + count / 3) % 64,
                                   &expected);
            free(expected.bytes);
        }
        free(values);
    }
}

/* Long ones are first aligned, and the longest are streamed. Each also gets a value that no loop
 * handles, or that is refused, in its middle. */
void test_kernels_on_large_buffers(void)
{
    for (size_t i = 0; i < COUNT(routes); i++) {
        const size_t bits = dtm_cell_bits(routes[i].from, &routes[i].from_layout) +
                            dtm_cell_bits(routes[i].to, &routes[i].to_layout);
        const bool streams = i % 4 == 2 || i == 3;
        const size_t count = streams ? ((size_t)25 << 23) / bits : 5003;
        uint8_t *values = ordinary_values(&routes[i], count);
        for (int planted = 0; planted <= !streams; planted++) {
            if (planted)
                store(&routes[i], values, count / 2, 0x7f7f7b7f);
            const result expected = expected_result(routes[i], values, count);
            for (size_t offset = streams ? 63 - 4 * i : 0; offset < 64; offset += streams ? 64 : 1)
                compare_at_offsets(routes[i], values, count, 63 - offset, offset, &expected);
            free(expected.bytes);
        }
        free(values);
    }
}
