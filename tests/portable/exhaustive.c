/* Every kernel against the reference on all 2^32 floats, into the type that is named. */
#include "portable.h"

enum { PIECE = 1 << 14 };

static void compare_piece(dtm_conversion conversion, const uint32_t *in, void *out)
{
    const result expected = expected_result(conversion, in, PIECE);
    /* Where nothing overflows, the default rule must give the same; elsewhere it must refuse. */
    dtm_conversion strict = conversion;
    strict.rule.overflow = DTM_OVERFLOW_DEFAULT;
    const result refusal = {.status = DTM_REFUSED};
    const bool overflows = expected.counts.clamped || expected.counts.nonfinite;
    FOR_EACH_FAST_KERNEL (conversion.kernel) {
        require_result(&conversion, in, PIECE, out, true, &expected);
        strict.kernel = conversion.kernel;
        if (strict.kernel != DTM_KERNEL_PORTABLE)
            require_result(&strict, in, PIECE, out, false, overflows ? &refusal : &expected);
    }
    /* A piece is refused from its start, unless that is an infinity or -0: what follows is alike.
     */
    if (expected.status != DTM_OK && expected.counts.done)
        REQUIRE(compare_kernels(conversion, in, PIECE) == 1, "piece %08" PRIx32, in[0]);
    free(expected.bytes);
}

int main(int argc, char **argv)
{
    static uint32_t in[PIECE];
    static uint16_t out[PIECE];
    if (argc == 1) {
        for (dtm_type type = 1; type <= dtm_type_count(); type++)
            if (is_narrow_float(type))
                puts(dtm_type_name(type));
        return 0;
    }
    const dtm_type to = dtm_type_find(TEXT(argv[1]));
    REQUIRE(to && is_narrow_float(to), "usage: exhaustive [TYPE]; without a type, it lists them");
    const dtm_type_info *info = dtm_type_get(to);
    dtm_conversion conversion =
        conversion_of(DTM_TYPE_FLOAT32, to, DTM_ROUND_NEAREST_EVEN,
                      info->nan ? DTM_OVERFLOW_NONFINITE : DTM_OVERFLOW_SATURATE);
    if (info->bits == 4)
        conversion.to_layout.packing = DTM_PACKING_LOW_FIRST;
    for (uint64_t first = 0; first <= UINT32_MAX; first += PIECE) {
        for (uint32_t i = 0; i < PIECE; i++)
            in[i] = (uint32_t)first + i;
        compare_piece(conversion, in, out);
    }
    printf("%s: every kernel equals the reference\n", info->name);
    return 0;
}
