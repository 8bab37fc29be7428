/* The stages that swap, unpack and pack. See vector_types.h. */

/* The same 16 bytes, over and over. */
VECTOR_INLINE VEC V(repeat)(const uint8_t bytes[16]) { return V(load_groups)(bytes, 0); }

VECTOR_TARGET static void V(swap)(dtm_run run, unsigned size)
{
    V(u8) order = {0};
    for (uint8_t i = 0; i < VECTOR_SIZE; i++)
        order[i] = i % 16;
    const VEC reversed = (VEC)order ^ V(splat)(size - 1, 1);
    for (size_t at = 0; at < run.count * size; at += VECTOR_SIZE) {
        VEC cells;
        V(load_block)(run.in + at, &cells, 1);
        cells = V(shuffle_bytes)(cells, reversed);
        V(store_block)(run.out + at, &cells, 1, run.streams);
    }
}

/* A field of eight cells is one 64-bit number. Three shifts take it apart into halves, quarters and
 * bytes, and the same three put it together again. */
typedef struct V(field) {
    VEC shuffle, shifts[3], masks[3];
} V(field);

/* `packs` picks the direction. Each mask has the bits that stay where they are. */
VECTOR_INLINE V(field) V(prepare_field)(const dtm_vector_field *field, bool packs)
{
    V(field) prepared;
    prepared.shuffle = V(repeat)(packs ? field->scatter : field->gather);
    FOR_VECTORS(i, 3)
    {
        prepared.shifts[i] = V(splat)((8 - field->bits) << i, 8);
        prepared.masks[i] = V(splat)(dtm_low_mask(field->bits << i), 2u << i);
    }
    return prepared;
}

VECTOR_INLINE VEC V(unpack_field)(const V(field) *field, VEC packed)
{
    VEC cells = V(shuffle_bytes)(packed, field->shuffle);
    FOR_VECTORS(i, 3)
    cells =
        V(choose)(field->masks[2 - i], cells, (VEC)((V(u64))cells << (V(u64))field->shifts[2 - i]));
    return cells & (field->masks[0] | field->masks[0] << 8);
}

VECTOR_INLINE VEC V(pack_field)(const V(field) *field, VEC cells)
{
    FOR_VECTORS(i, 3)
    cells = V(choose)(field->masks[i], cells, (VEC)((V(u64))cells >> (V(u64))field->shifts[i]));
    return V(shuffle_bytes)(cells, field->shuffle);
}

VECTOR_TARGET static void V(unpack)(const dtm_vector_packing *packing, dtm_run run)
{
    const V(field) low = V(prepare_field)(&packing->fields[0], false);
    const V(field) top = V(prepare_field)(&packing->fields[1], false);
    const VEC order = V(repeat)(packing->order);
    const size_t stride = 2 * packing->bits, top_shift = packing->fields[1].shift;
    for (size_t at = 0; at < run.count; at += VECTOR_SIZE, run.in += VECTOR_SIZE / 16 * stride) {
        const VEC packed = V(load_groups)(run.in, stride);
        VEC cells = V(unpack_field)(&low, packed);
        if (DTM_SELDOM(top_shift))
            cells |= V(unpack_field)(&top, packed) << top_shift;
        cells = V(shuffle_bytes)(cells, order);
        V(store_block)(run.out + at, &cells, 1, run.streams);
    }
}

VECTOR_TARGET static void V(pack_cells)(const dtm_vector_packing *packing, dtm_run run)
{
    const V(field) low = V(prepare_field)(&packing->fields[0], true);
    const V(field) top = V(prepare_field)(&packing->fields[1], true);
    const VEC order = V(repeat)(packing->order);
    const size_t stride = 2 * packing->bits, top_shift = packing->fields[1].shift;
    for (size_t at = 0; at < run.count; at += VECTOR_SIZE, run.out += VECTOR_SIZE / 16 * stride) {
        VEC cells;
        V(load_block)(run.in + at, &cells, 1);
        cells = V(shuffle_bytes)(cells, order);
        VEC packed = V(pack_field)(&low, cells);
        if (DTM_SELDOM(top_shift))
            packed |= V(pack_field)(&top, cells >> top_shift);
        V(store_groups)(run.out, packed, stride);
    }
}
