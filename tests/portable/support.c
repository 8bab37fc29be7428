#include "portable.h"

uint64_t digest;

void *allocated(size_t size)
{
    void *memory = calloc(size ? size : 1, 1);
    REQUIRE(memory, "out of memory");
    return memory;
}

uint64_t mixed(uint64_t value)
{
    for (int round = 0; round < 3; round++)
        value = (value ^ value >> 31) * 0x9e3779b97f4a7c15 + 1;
    return value ^ value >> 32;
}

static dtm_layout padded_layout(dtm_type type)
{
    return (dtm_layout){.packing = dtm_type_get(type)->bits < 8 ? DTM_PACKING_PADDED : 0};
}

dtm_conversion conversion_of(dtm_type from, dtm_type to, dtm_round round, dtm_overflow overflow)
{
    return (dtm_conversion){.from = from,
                            .to = to,
                            .from_layout = padded_layout(from),
                            .to_layout = padded_layout(to),
                            .rule = {.round = round, .overflow = overflow}};
}

bool layout_at(dtm_type type, size_t index, dtm_layout *layout)
{
    for (unsigned packing = 0; packing < DTM_PACKING_UNSPECIFIED; packing++) {
        for (unsigned order = DTM_ORDER_LITTLE; order <= DTM_ORDER_BIG; order++) {
            *layout = (dtm_layout){.byte_order = (uint8_t)order, .packing = (uint8_t)packing};
            if (dtm_cell_bits(type, layout) > (order == DTM_ORDER_BIG ? 8 : 0) && !index--)
                return true;
        }
    }
    return false;
}

size_t size_of(dtm_type type, const dtm_layout *layout, size_t count)
{
    uint64_t bytes;
    REQUIRE(dtm_byte_size(type, layout, count, &bytes) == DTM_OK, "%s", dtm_type_name(type));
    return (size_t)bytes;
}

const char *described(const dtm_conversion *conversion)
{
    static char text[256];
    snprintf(text, sizeof text, "%s/%s to %s/%s, %s, %s, %s", dtm_type_name(conversion->from),
             dtm_packing_name(conversion->from_layout.packing), dtm_type_name(conversion->to),
             dtm_packing_name(conversion->to_layout.packing),
             dtm_round_name(conversion->rule.round), dtm_overflow_name(conversion->rule.overflow),
             dtm_kernel_name(conversion->kernel));
    return text;
}

bool is_narrow_float(dtm_type type)
{
    return dtm_type_get(type)->kind == DTM_KIND_FLOAT && dtm_type_get(type)->bits <= 16;
}

static dtm_status run(const dtm_conversion *conversion, const void *in, size_t count, void *out,
                      dtm_counts *counts)
{
    return dtm_cast(conversion, in, size_of(conversion->from, &conversion->from_layout, count), out,
                    size_of(conversion->to, &conversion->to_layout, count), count, counts, NULL);
}

result expected_result(dtm_conversion conversion, const void *in, size_t count)
{
    result expected = {.size = size_of(conversion.to, &conversion.to_layout, count)};
    expected.bytes = allocated(expected.size);
    conversion.kernel = DTM_KERNEL_REFERENCE;
    expected.status = run(&conversion, in, count, expected.bytes, &expected.counts);
    REQUIRE(expected.status == (expected.counts.done == count ? DTM_OK : DTM_REFUSED), "%s",
            described(&conversion));
    return expected;
}

static size_t first_difference(const uint8_t *a, const uint8_t *b)
{
    size_t at = 0;
    while (a[at] == b[at])
        at++;
    return at;
}

void require_result(const dtm_conversion *conversion, const void *in, size_t count, void *out,
                    bool with_counts, const result *expected)
{
    dtm_counts counts = expected->counts;
    if (out != in)
        memset(out, 0xa5, expected->size);
    const dtm_status status = run(conversion, in, count, out, with_counts ? &counts : NULL);
    REQUIRE(status == expected->status, "%s", described(conversion));
    REQUIRE(status != DTM_OK || memcmp(out, expected->bytes, expected->size) == 0,
            "%s: byte %zu of %zu", described(conversion), first_difference(out, expected->bytes),
            expected->size);
    REQUIRE(memcmp(&counts, &expected->counts, sizeof counts) == 0, "%s", described(conversion));
}

dtm_kernel next_kernel(dtm_kernel kernel)
{
    while (dtm_kernel_name(++kernel)[0])
        if (dtm_kernel_available(kernel))
            return kernel;
    return 0;
}

static void add_to_digest(const dtm_conversion *conversion, const result *expected)
{
    const dtm_counts *counts = &expected->counts;
    const uint16_t probe = 1;
    const dtm_type_info *to = dtm_type_get(conversion->to);
    const size_t part_size = (size_t)(to->component ? to->bits / 2 : to->bits + 7) / 8;
    const bool big_host = !conversion->to_layout.byte_order && !*(const uint8_t *)&probe;
    for (size_t i = 0; expected->status == DTM_OK && i < expected->size; i++)
        digest = digest * 31 + expected->bytes[big_host ? i ^ (part_size - 1) : i];
    digest = mixed(digest + counts->done + 3 * counts->rounded + 5 * counts->flushed +
                   7 * counts->clamped + 11 * counts->nonfinite);
}

size_t compare_kernels(dtm_conversion conversion, const void *in, size_t count)
{
    const result expected = expected_result(conversion, in, count);
    void *out = allocated(expected.size);
    const bool in_place = dtm_cell_bits(conversion.from, &conversion.from_layout) ==
                              dtm_cell_bits(conversion.to, &conversion.to_layout) &&
                          size_of(conversion.from, &conversion.from_layout, count) == expected.size;
    FOR_EACH_FAST_KERNEL (conversion.kernel) {
        require_result(&conversion, in, count, out, true, &expected);
        /* The portable kernel always counts. Where it may, this run is in place. */
        if (conversion.kernel != DTM_KERNEL_PORTABLE)
            require_result(&conversion, in_place ? memcpy(out, in, expected.size) : in, count, out,
                           false, &expected);
    }
    add_to_digest(&conversion, &expected);
    free(out);
    free(expected.bytes);
    /* What came before a refusal has not been compared yet. */
    const size_t done = (size_t)expected.counts.done;
    return done && done < count ? compare_kernels(conversion, in, done) : done;
}
