/* Bit patterns in and out of memory, in every layout. */
#include <inttypes.h>

#include "internal.h"

dtm_status dtm_find_cells(dtm_type type, const dtm_layout *layout, uint64_t count, size_t size,
                          const char *buffer_name, dtm_cells *cells, dtm_error *error)
{
    uint64_t needed;
    if (layout->reserved)
        return dtm_fail_on_reserved("layout", error);
    const dtm_status status = dtm_byte_size(type, layout, count, &needed);
    if (status == DTM_INVALID || layout->byte_order > DTM_ORDER_BIG)
        return dtm_fail(error, DTM_INVALID,
                        "the layout of the %s does not say how %s is stored: only bool and types "
                        "narrower than a byte take a packing, and the latter need one",
                        buffer_name, dtm_type_name(type));
    if (status != DTM_OK || needed > size)
        return dtm_fail(error, DTM_INVALID,
                        "the %s has %" PRIu64 " bytes, too few for %" PRIu64 " elements of %s",
                        buffer_name, (uint64_t)size, count, dtm_type_name(type));
    const dtm_type_info *part = dtm_real_part(type);
    cells->bits = (uint8_t)dtm_cell_bits(part->id, layout);
    cells->value_bits = part->bits < cells->bits ? part->bits : cells->bits;
    cells->packing = layout->packing;
    cells->swapped = cells->bits > 8 && layout->byte_order != DTM_ORDER_HOST &&
                     layout->byte_order != dtm_host_order();
    return DTM_OK;
}

/* ---- Cells of whole bytes ---- */

/* Compilers make one instruction of this. */
static inline uint64_t reverse_bytes(uint64_t value, size_t size)
{
    value = value << 32 | value >> 32;
    value = (value & 0x0000ffff0000ffff) << 16 | (value >> 16 & 0x0000ffff0000ffff);
    value = (value & 0x00ff00ff00ff00ff) << 8 | (value >> 8 & 0x00ff00ff00ff00ff);
    return value >> (64 - 8 * size);
}

/* Defines read_TYPE and write_TYPE, for cells in the host's order. Each strip goes through an array
 * of its own, which the compiler knows to overlap nothing. */
#define WHOLE_CELLS(type)                                                                          \
    static void read_##type(const uint8_t *data, size_t count, uint64_t *values, uint64_t mask)    \
    {                                                                                              \
        type strip[DTM_STRIP];                                                                     \
        for (; count >= DTM_STRIP; count -= DTM_STRIP, data += sizeof strip) {                     \
            memcpy(strip, data, sizeof strip);                                                     \
            for (size_t i = 0; i < DTM_STRIP; i++)                                                 \
                *values++ = strip[i] & (type)mask;                                                 \
        }                                                                                          \
        for (size_t i = 0; i < count; i++) {                                                       \
            memcpy(strip, data + i * sizeof(type), sizeof(type));                                  \
            values[i] = strip[0] & mask;                                                           \
        }                                                                                          \
    }                                                                                              \
    static void write_##type(uint8_t *data, size_t count, const uint64_t *values)                  \
    {                                                                                              \
        type strip[DTM_STRIP];                                                                     \
        for (; count >= DTM_STRIP; count -= DTM_STRIP, data += sizeof strip) {                     \
            for (size_t i = 0; i < DTM_STRIP; i++)                                                 \
                strip[i] = (type)*values++;                                                        \
            memcpy(data, strip, sizeof strip);                                                     \
        }                                                                                          \
        for (size_t i = 0; i < count; i++) {                                                       \
            strip[0] = (type)values[i];                                                            \
            memcpy(data + i * sizeof(type), strip, sizeof(type));                                  \
        }                                                                                          \
    }

WHOLE_CELLS(uint8_t)
WHOLE_CELLS(uint16_t)
WHOLE_CELLS(uint32_t)
WHOLE_CELLS(uint64_t)
#undef WHOLE_CELLS

static void swap_values(dtm_cells cells, size_t count, uint64_t *values)
{
    for (size_t i = 0; cells.swapped && i < count; i++)
        values[i] = reverse_bytes(values[i], cells.bits / 8u);
}

/* ---- Packed cells ----
 * A group is the cells that end together on a byte: eight, or as many as fill three bytes. Read as
 * one number, it has each cell's bits at a fixed position. */

static size_t group_cells(dtm_cells cells)
{
    return cells.packing == DTM_PACKING_SPLIT ? 24u / cells.bits : 8;
}

/* The bytes that the first `count` cells of a group touch. */
static size_t group_bytes(dtm_cells cells, size_t count)
{
    return cells.packing == DTM_PACKING_SPLIT ? 3 : (count * cells.bits + 7) / 8;
}

/* Where a byte goes in the group's number: from its low end, or from its high end. */
static size_t byte_shift(dtm_cells cells, size_t byte)
{
    return cells.packing == DTM_PACKING_LOW_FIRST ? 8 * byte : 56 - 8 * byte;
}

static inline uint64_t read_group(dtm_cells cells, const uint8_t *data, size_t count)
{
    uint64_t group = 0;
    for (size_t i = 0; i < group_bytes(cells, count); i++)
        group |= (uint64_t)data[i] << byte_shift(cells, i);
    return group;
}

static inline void write_group(dtm_cells cells, uint8_t *data, size_t count, uint64_t group)
{
    for (size_t i = 0; i < group_bytes(cells, count); i++)
        data[i] = (uint8_t)(group >> byte_shift(cells, i));
}

static inline uint64_t from_group(dtm_cells cells, uint64_t group, size_t index)
{
    const unsigned top = cells.bits / 3u, low = cells.bits - top;
    if (cells.packing == DTM_PACKING_LOW_FIRST)
        return group >> index * cells.bits & dtm_low_mask(cells.bits);
    if (cells.packing == DTM_PACKING_HIGH_FIRST)
        return group >> (64 - (index + 1) * cells.bits) & dtm_low_mask(cells.bits);
    return (group >> (64 - (index + 1) * low) & dtm_low_mask(low)) |
           (group >> (48 - (index + 1) * top) & dtm_low_mask(top)) << low;
}

static inline uint64_t into_group(dtm_cells cells, uint64_t value, size_t index)
{
    const unsigned top = cells.bits / 3u, low = cells.bits - top;
    if (cells.bits == 1)
        value = value != 0; /* a bool that had a byte */
    if (cells.packing == DTM_PACKING_LOW_FIRST)
        return value << index * cells.bits;
    if (cells.packing == DTM_PACKING_HIGH_FIRST)
        return value << (64 - (index + 1) * cells.bits);
    return (value & dtm_low_mask(low)) << (64 - (index + 1) * low) |
           value >> low << (48 - (index + 1) * top);
}

static void read_packed(dtm_cells cells, const uint8_t *data, size_t count, uint64_t *values)
{
    const size_t most = group_cells(cells);
    size_t first = 0;
    for (; cells.packing == DTM_PACKING_LOW_FIRST && count - first >= 8; first += 8) {
        uint64_t group = read_group(cells, data + first / 8 * cells.bits, 8);
        for (size_t i = 0; i < 8; i++, group >>= cells.bits)
            values[first + i] = group & dtm_low_mask(cells.bits);
    }
    for (; first < count; first += most) {
        const size_t length = count - first < most ? count - first : most;
        const uint64_t group = read_group(cells, data + first * cells.bits / 8, length);
        for (size_t i = 0; i < length; i++)
            values[first + i] = from_group(cells, group, i);
    }
}

static void write_packed(dtm_cells cells, uint8_t *data, size_t count, const uint64_t *values)
{
    const size_t most = group_cells(cells);
    size_t first = 0;
    for (; cells.packing == DTM_PACKING_LOW_FIRST && cells.bits > 1 && count - first >= 8;
         first += 8) {
        uint64_t group = 0;
        for (size_t i = 8; i--;)
            group = group << cells.bits | values[first + i];
        write_group(cells, data + first / 8 * cells.bits, 8, group);
    }
    for (; first < count; first += most) {
        const size_t length = count - first < most ? count - first : most;
        uint64_t group = 0;
        for (size_t i = 0; i < length; i++)
            group |= into_group(cells, values[first + i], i);
        write_group(cells, data + first * cells.bits / 8, length, group);
    }
}

/* ---- Any cells ---- */

void dtm_read_cells(dtm_cells cells, const uint8_t *data, size_t count, uint64_t *values)
{
    const uint64_t mask = dtm_low_mask(cells.value_bits);
    if (cells.bits < 8)
        read_packed(cells, data, count, values);
    else if (cells.bits == 8)
        read_uint8_t(data, count, values, mask);
    else if (cells.bits == 16)
        read_uint16_t(data, count, values, mask);
    else if (cells.bits == 32)
        read_uint32_t(data, count, values, mask);
    else
        read_uint64_t(data, count, values, mask);
    swap_values(cells, count, values);
}

void dtm_write_cells(dtm_cells cells, uint8_t *data, size_t count, uint64_t *values)
{
    swap_values(cells, count, values);
    if (cells.bits < 8)
        write_packed(cells, data, count, values);
    else if (cells.bits == 8)
        write_uint8_t(data, count, values);
    else if (cells.bits == 16)
        write_uint16_t(data, count, values);
    else if (cells.bits == 32)
        write_uint32_t(data, count, values);
    else
        write_uint64_t(data, count, values);
}

/* How far a cell is into its group. */
static size_t index_in_group(dtm_cells cells, uint64_t index)
{
    return cells.bits < 8 ? (size_t)(index % group_cells(cells)) : 0;
}

uint64_t dtm_get_cell(dtm_cells cells, const uint8_t *data, uint64_t index)
{
    const size_t position = index_in_group(cells, index);
    uint64_t values[8] = {0};
    dtm_read_cells(cells, data + dtm_cell_offset(cells, index - position), position + 1, values);
    return values[position];
}

void dtm_put_cell(dtm_cells cells, uint8_t *data, uint64_t index, uint64_t value)
{
    const size_t position = index_in_group(cells, index);
    data += dtm_cell_offset(cells, index - position);
    if (cells.bits >= 8) {
        dtm_write_cells(cells, data, 1, &value);
        return;
    }
    const uint64_t others = read_group(cells, data, position + 1) &
                            ~into_group(cells, dtm_low_mask(cells.bits), position);
    write_group(cells, data, position + 1, others | into_group(cells, value, position));
}
