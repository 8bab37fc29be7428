/* One value at a time. */
#include "internal.h"

/* The cells of a buffer that has element `index`. */
static dtm_status find_element(dtm_type type, const dtm_layout *layout, size_t size, uint64_t index,
                               dtm_cells *cells)
{
    if (index == UINT64_MAX)
        return DTM_INVALID;
    return dtm_find_cells(type, layout, index + 1, size, "buffer", cells, NULL);
}

dtm_status dtm_scalar_load(dtm_type type, const dtm_layout *layout, const void *data, size_t size,
                           uint64_t index, dtm_scalar *scalar)
{
    dtm_cells cells;
    const dtm_status status = find_element(type, layout, size, index, &cells);
    if (status != DTM_OK)
        return status;
    const unsigned parts = dtm_part_count(type);
    dtm_scalar loaded = {type, 0, {0, 0}};
    for (unsigned part = 0; part < parts; part++)
        loaded.bits[part] = dtm_get_cell(cells, (const uint8_t *)data, index * parts + part);
    *scalar = loaded;
    return DTM_OK;
}

dtm_status dtm_scalar_store(const dtm_scalar *scalar, const dtm_layout *layout, void *data,
                            size_t size, uint64_t index)
{
    dtm_cells cells;
    if (scalar->reserved)
        return DTM_INVALID;
    const dtm_status status = find_element(scalar->type, layout, size, index, &cells);
    if (status != DTM_OK)
        return status;
    const unsigned parts = dtm_part_count(scalar->type);
    const uint64_t mask = dtm_low_mask(dtm_real_part(scalar->type)->bits);
    for (unsigned part = 0; part < parts; part++)
        dtm_put_cell(cells, (uint8_t *)data, index * parts + part, scalar->bits[part] & mask);
    return DTM_OK;
}

dtm_status dtm_scalar_cast(const dtm_scalar *scalar, dtm_type to, const dtm_rule *rule,
                           dtm_scalar *result, dtm_outcome *outcome, dtm_error *error)
{
    dtm_caster caster;
    if (scalar->reserved)
        return dtm_fail_on_reserved("scalar", error);
    const dtm_status status = dtm_prepare_caster(scalar->type, to, rule, &caster, error);
    if (status != DTM_OK)
        return status;
    dtm_scalar cast = {to, 0, {0, 0}};
    dtm_outcome worst = DTM_OUTCOME_EXACT;
    for (unsigned part = 0; part < dtm_part_count(to); part++)
        worst = dtm_worse(worst, dtm_cast_bits(&caster, scalar->bits[part], &cast.bits[part]));
    if (dtm_is_fault(worst)) {
        char text[DTM_SCALAR_TEXT_MAX];
        dtm_scalar_text(scalar, text, sizeof text);
        return dtm_refuse_value(&caster, worst, text, true, error);
    }
    *result = cast;
    if (outcome)
        *outcome = worst;
    return DTM_OK;
}
