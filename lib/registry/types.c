#include "internal.h"

uint32_t dtm_type_count(void) { return DTM_TYPE_LAST; }

const dtm_type_info *dtm_type_get(dtm_type type)
{
    return type >= 1 && type <= DTM_TYPE_LAST ? &dtm_builtin_types[type] : NULL;
}

const char *dtm_type_name(dtm_type type)
{
    return dtm_builtin_types[type <= DTM_TYPE_LAST ? type : 0].name;
}

dtm_type dtm_type_find(const char *name, size_t length)
{
    dtm_type type = DTM_TYPE_LAST;
    while (type && !dtm_same(dtm_slice_at(name, length), dtm_slice_of(dtm_type_name(type))))
        type--;
    return type;
}

dtm_type dtm_find_type_folded(dtm_slice name)
{
    dtm_type type = DTM_TYPE_LAST;
    while (type && !dtm_is_word(name, dtm_type_name(type)))
        type--;
    return type;
}

DTM_NOINLINE const dtm_type_info *dtm_real_part(dtm_type type)
{
    const dtm_type component = dtm_builtin_types[type].component;
    return &dtm_builtin_types[component ? component : type];
}

uint32_t dtm_cell_bits(dtm_type type, const dtm_layout *layout)
{
    const dtm_type_info *info = dtm_type_get(type);
    if (!info || layout->reserved || layout->packing == DTM_PACKING_UNSPECIFIED ||
        !dtm_packing_suits(info, layout->packing))
        return 0;
    if (dtm_is_packed(layout->packing))
        return dtm_value_bits(info);
    return info->bits < 8 ? 8 : info->bits;
}

dtm_status dtm_byte_size(dtm_type type, const dtm_layout *layout, uint64_t count, uint64_t *bytes)
{
    const uint64_t bits = dtm_cell_bits(type, layout);
    if (!bits)
        return DTM_INVALID;
    /* Eight elements are `bits` whole bytes, so the count of bits is never formed. */
    if (count > INT64_MAX || count / 8 > INT64_MAX / bits)
        return DTM_OVERFLOW;
    const uint64_t group = layout->packing == DTM_PACKING_SPLIT ? 3 : 1;
    const uint64_t size =
        count / 8 * bits + (count % 8 * bits + 8 * group - 1) / (8 * group) * group;
    if (size > INT64_MAX)
        return DTM_OVERFLOW;
    *bytes = size;
    return DTM_OK;
}

dtm_status dtm_from_type(dtm_type type, uint32_t platform, dtm_dtype *dtype)
{
    const dtm_type_info *info = dtm_type_get(type);
    dtm_no_dtype(dtype);
    if (!info)
        return DTM_UNKNOWN;
    dtype->type = type;
    dtype->bits = info->bits;
    dtype->layout.byte_order = dtm_platform_order(platform);
    dtype->layout.packing = info->bits < 8 ? DTM_PACKING_LOW_FIRST : DTM_PACKING_NONE;
    dtype->layout.lanes = 1;
    memcpy(dtype->name, info->name, sizeof info->name);
    return DTM_OK;
}
