/* Every kernel against the reference, into the type that is named: on all 2^32 floats, and on the
 * wide types around every value and tie of a target of up to 16 bits. */
#include "portable.h"

enum { PIECE = 1 << 12 };

typedef struct piece {
    dtm_conversion conversion;
    size_t size; /* of a result */
    uint32_t in[PIECE];
    result expected;
} piece;

static void add_counts(dtm_counts *sum, const dtm_counts *counts, uint64_t times)
{
    sum->done += times * counts->done;
    sum->rounded += times * counts->rounded;
    sum->flushed += times * counts->flushed;
    sum->clamped += times * counts->clamped;
    sum->nonfinite += times * counts->nonfinite;
}

static dtm_counts run_reference(piece *work, size_t first, size_t count)
{
    dtm_counts counts;
    work->conversion.kernel = DTM_KERNEL_REFERENCE;
    const dtm_status status =
        dtm_cast(&work->conversion, &work->in[first], SIZE_MAX,
                 work->expected.bytes + first * work->size, SIZE_MAX, count, &counts, NULL);
    if (status != DTM_OK)
        work->expected.status = status;
    return counts;
}

/* Rounding keeps order, so where the second and the last float of a piece have one result and one
 * outcome, all between them have too. The first stands apart: it alone can then be exact or a tie.
 */
static void compute_expected(piece *work)
{
    uint8_t *const second = work->expected.bytes + work->size;
    work->expected.status = DTM_OK;
    const dtm_counts first = run_reference(work, 0, 1), low = run_reference(work, 1, 1),
                     high = run_reference(work, PIECE - 1, 1);
    work->expected.counts = first;
    if (work->expected.status != DTM_OK)
        return;
    if (memcmp(&low, &high, sizeof low) != 0 ||
        memcmp(second, second + (PIECE - 2) * work->size, work->size) != 0) {
        work->expected.counts = run_reference(work, 0, PIECE);
        return;
    }
    add_counts(&work->expected.counts, &low, PIECE - 1);
    for (size_t done = 1; done < PIECE - 1; done *= 2)
        memcpy(second + done * work->size, second,
               (2 * done < PIECE ? done : done - 1) * work->size);
}

static void compare_piece(piece *work, bool with_portable, void *out)
{
    compute_expected(work);
    /* A piece is refused from its start, or from just after an infinity or -0. */
    if (work->expected.status != DTM_OK) {
        REQUIRE(compare_kernels(work->conversion, work->in, PIECE) <= 1, "%08" PRIx32, work->in[0]);
        return;
    }
    FOR_EACH_FAST_KERNEL (work->conversion.kernel) {
        const bool is_portable = work->conversion.kernel == DTM_KERNEL_PORTABLE;
        if (with_portable || !is_portable)
            require_result(&work->conversion, work->in, PIECE, out, true, &work->expected);
        if (!is_portable && work->conversion.rule.round == DTM_ROUND_NEAREST_EVEN)
            require_result(&work->conversion, work->in, PIECE, out, false, &work->expected);
    }
}

static void compare_every_float(dtm_type to, dtm_round round, bool with_portable)
{
    static piece work;
    static uint64_t expected[PIECE], out[PIECE];
    work.conversion =
        conversion_of(DTM_TYPE_FLOAT32, to, round,
                      dtm_type_get(to)->nan ? DTM_OVERFLOW_NONFINITE : DTM_OVERFLOW_SATURATE);
    work.size = size_of(to, &work.conversion.to_layout, 1);
    work.expected = (result){.bytes = (uint8_t *)expected, .size = PIECE * work.size};
    for (uint64_t first = 0; first <= UINT32_MAX; first += PIECE) {
        for (uint32_t i = 0; i < PIECE; i++)
            work.in[i] = (uint32_t)first + i;
        compare_piece(&work, with_portable, out);
    }
}

static void compare_every_boundary(dtm_type from, dtm_type to)
{
    const samples list = samples_of(from, to, 16);
    uint8_t *in = stored(from, list.bits, list.count);
    for (dtm_round round = 1; dtm_round_name(round)[0]; round++) {
        const dtm_conversion conversion = conversion_of(from, to, round, DTM_OVERFLOW_SATURATE);
        compare_past_refusals(&conversion, in, list.count);
    }
    free(in);
    free(list.bits);
}

int main(int argc, char **argv)
{
    if (argc == 1) {
        for (dtm_type type = 1; type <= dtm_type_count(); type++)
            if (!dtm_type_get(type)->component)
                puts(dtm_type_name(type));
        return 0;
    }
    const dtm_type to = dtm_type_find(TEXT(argv[argc - 1]));
    dtm_rule rule = {.round = DTM_ROUND_NEAREST_EVEN};
    REQUIRE(to && !dtm_type_get(to)->component &&
                (argc == 2 ||
                 (argc == 3 && dtm_rule_set(&rule, "round", TEXT(argv[1]), NULL) == DTM_OK)),
            "usage: exhaustive [[ROUNDING] TYPE]; without a type, it lists them");
    for (dtm_type from = 1; from <= dtm_type_count(); from++)
        if (from != to && dtm_type_get(from)->bits >= 32 && !dtm_type_get(from)->component)
            compare_every_boundary(from, to);
    if (to != DTM_TYPE_FLOAT32)
        compare_every_float(to, rule.round, rule.round == DTM_ROUND_NEAREST_EVEN);
    printf("%s: every kernel equals the reference\n", dtm_type_name(to));
    return 0;
}
