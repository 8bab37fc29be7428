/* Moving a power of two between elements and their scales, without changing a product. */
#include "internal.h"

int32_t dtm_rescale_power(dtm_type from, dtm_type to)
{
    const dtm_type_info *here = dtm_type_get(from), *there = dtm_type_get(to);
    return here && there && dtm_differ_in_bias(here, there) ? there->bias - here->bias : 0;
}

/* False if there is no exact result. */
static bool rescale_bits(const dtm_caster *caster, int32_t power, uint64_t bits, uint64_t *result)
{
    dtm_number number = dtm_number_of(caster->from, bits);
    number.exponent += power;
    if (number.category == DTM_NOT_A_NUMBER)
        return dtm_cast_bits(caster, bits, result) == DTM_OUTCOME_EXACT;
    return dtm_encode(caster, number, DTM_REST_NONE, result) == DTM_OUTCOME_EXACT;
}

static dtm_status refuse_rescale(const dtm_conversion *conversion, int32_t power, uint64_t index,
                                 uint64_t bits, dtm_error *error)
{
    const dtm_scalar value = {conversion->from, 0, {bits, 0}};
    char text[DTM_SCALAR_TEXT_MAX];
    dtm_scalar_text(&value, text, sizeof text);
    return dtm_fail(error, DTM_REFUSED,
                    "element %" PRIu64 " is %s, and %s has no such value times 2^%" PRId32,
                    conversion->first_index + index, text, dtm_type_name(conversion->to), power);
}

/* Returns how many came before the first without a result. */
static size_t rescale_bytes(const dtm_caster *caster, int32_t power, const uint8_t *in,
                            uint8_t *out, size_t count)
{
    int16_t results[256];
    for (unsigned code = 0; code < DTM_COUNT(results); code++) {
        uint64_t result;
        results[code] = (int16_t)(rescale_bits(caster, power, code, &result) ? (int)result : -1);
    }
    for (size_t i = 0; i < count; i++) {
        if (results[in[i]] < 0)
            return i;
        out[i] = (uint8_t)results[in[i]];
    }
    return count;
}

dtm_status dtm_rescale(const dtm_conversion *conversion, int32_t power, const void *in, void *out,
                       size_t size, dtm_error *error)
{
    const dtm_layout little = {DTM_ORDER_LITTLE, DTM_PACKING_NONE, 0, 0};
    const dtm_type_info *from = dtm_type_get(conversion->from), *to = dtm_type_get(conversion->to);
    if (!from || !to || from->kind != DTM_KIND_FLOAT || to->kind != DTM_KIND_FLOAT ||
        from->bits != to->bits || from->bits < 8 || size % (from->bits / 8u) || power < -4096 ||
        power > 4096)
        return dtm_fail(error, DTM_INVALID,
                        "rescaling takes whole floats of one width, and a power within 4096");
    const size_t count = size / (from->bits / 8u);
    dtm_caster caster;
    dtm_cells cells;
    dtm_status status = dtm_prepare_caster(from->id, to->id, NULL, &caster, error);
    if (status == DTM_OK)
        status = dtm_find_cells(from->id, &little, count, size, "input", &cells, error);
    if (status != DTM_OK)
        return status;
    const uint8_t *source = (const uint8_t *)in;
    size_t done =
        from->bits == 8 ? rescale_bytes(&caster, power, source, (uint8_t *)out, count) : 0;
    for (; done < count; done++) {
        const uint64_t bits = dtm_get_cell(cells, source, done);
        uint64_t result;
        if (!rescale_bits(&caster, power, bits, &result))
            return refuse_rescale(conversion, power, done, bits, error);
        dtm_put_cell(cells, (uint8_t *)out, done, result);
    }
    return DTM_OK;
}
