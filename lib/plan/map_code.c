/* The hot case: number to number through two array lookups. See lib/table/code_index.c. */
#include "internal.h"

static DTM_COLD dtm_status map_code_in_general(const dtm_system *from, int32_t code,
                                               const dtm_system *to, int32_t *mapped)
{
    const dtm_view from_view = dtm_view_of(from), to_view = dtm_view_of(to);
    dtm_dtype source;
    dtm_plan plan;
    *mapped = DTM_NO_CODE;
    if (!from || !to)
        return DTM_INVALID;
    if (dtm_from_code(&from_view, code, &source) != DTM_OK)
        return DTM_UNKNOWN;
    if (dtm_map(&source, &to_view, DTM_ALLOW_EXACT, &plan) != DTM_OK ||
        plan.to.code == DTM_NO_CODE || dtm_has_lanes(to))
        return DTM_REFUSED;
    *mapped = plan.to.code;
    return DTM_OK;
}

dtm_status dtm_map_code(const dtm_system *from, int32_t code, const dtm_system *to, int32_t *mapped)
{
    if (!from || !to)
        return map_code_in_general(from, code, to, mapped);
    /* A key has no byte order. Files and memory agree in theirs only on a little-endian host. */
    const bool orders_agree =
        dtm_host_order() == DTM_ORDER_LITTLE || from->info.byte_order == to->info.byte_order;
    if ((uint32_t)code >= from->code_limit || !orders_agree)
        return map_code_in_general(from, code, to, mapped);
    const uint32_t key = from->code_keys[code];
    const int32_t found = to->key_codes[key < to->key_limit ? key : (uint32_t)DTM_KEY_NO_NUMBER];
    if (found == DTM_CODE_GENERAL)
        return map_code_in_general(from, code, to, mapped);
    *mapped = found < 0 ? (int32_t)DTM_NO_CODE : found;
    return (dtm_status)(found < 0 ? DTM_REFUSED : DTM_OK);
}
