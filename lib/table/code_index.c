/* Direct indexes by number, for the newest version. See dtm_map_code. */
#include "builder.h"

static unsigned layout_class(const dtm_stored_row *row)
{
    if (row->lanes > 1)
        return DTM_CLASS_OTHER;
    if (row->packing == DTM_PACKING_NONE || row->packing == DTM_PACKING_PADDED)
        return DTM_CLASS_PLAIN;
    return row->packing == DTM_PACKING_LOW_FIRST ? DTM_CLASS_PACKED : DTM_CLASS_OTHER;
}

static uint16_t key_of(const dtm_stored_row *row)
{
    return (uint16_t)(row->type ? row->type * DTM_CLASS_COUNT + layout_class(row)
                                : (unsigned)DTM_KEY_NO_NUMBER);
}

/* Whether the row's key says all that decides an exact match, on any little-endian host. */
static bool key_suffices(const dtm_system *system, const dtm_stored_row *row)
{
    return dtm_is_current(row) && row->byte_order == system->info.byte_order &&
           row->byte_order != DTM_ORDER_BIG;
}

static void index_source(dtm_builder *builder, uint32_t index)
{
    const dtm_stored_row *row = &builder->rows[index];
    if (row->code < 0 || row->code >= DTM_CODE_LIMIT_MAX)
        return;
    /* Of two names for a number, the first that is no alias. */
    const uint16_t taken = builder->code_rows[row->code];
    if (taken &&
        (!(builder->rows[taken - 1].flags & DTM_DTYPE_ALIAS) || (row->flags & DTM_DTYPE_ALIAS)))
        return;
    builder->code_rows[row->code] = (uint16_t)(index + 1);
    builder->code_keys[row->code] =
        key_suffices(&builder->system, row) ? key_of(row) : (uint16_t)DTM_KEY_GENERAL;
    if ((uint32_t)row->code >= builder->system.code_limit)
        builder->system.code_limit = (uint32_t)row->code + 1;
}

static void index_target(dtm_builder *builder, const dtm_stored_row *row)
{
    if (!dtm_is_emitted(row) || row->code == DTM_NO_CODE)
        return;
    int16_t *code = &builder->key_codes[key_of(row)];
    const bool direct = *code == DTM_CODE_REFUSED && key_suffices(&builder->system, row) &&
                        layout_class(row) != DTM_CLASS_OTHER && row->code >= 0 &&
                        row->code <= INT16_MAX;
    *code = (int16_t)(direct ? row->code : (int32_t)DTM_CODE_GENERAL);
    if (key_of(row) >= builder->system.key_limit)
        builder->system.key_limit = key_of(row) + 1u;
}

void dtm_index_codes(dtm_builder *builder)
{
    const dtm_system_info *info = &builder->system.info;
    for (size_t key = 0; key < DTM_COUNT(builder->key_codes); key++)
        builder->key_codes[key] = DTM_CODE_REFUSED;
    builder->key_codes[DTM_KEY_GENERAL] = DTM_CODE_GENERAL;
    builder->system.key_limit = DTM_KEY_NO_NUMBER + 1;
    /* Where bits or lanes belong to the identifier, a number alone names nothing. */
    if (info->syntax == DTM_SYNTAX_TRIPLE)
        return;
    for (uint32_t i = 0; i < info->row_count; i++) {
        if (!builder->rows[i].newest_platforms)
            continue;
        index_source(builder, i);
        if (info->syntax != DTM_SYNTAX_LANES)
            index_target(builder, &builder->rows[i]);
    }
}
