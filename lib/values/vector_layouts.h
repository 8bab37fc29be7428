/* A block in and out of memory, in every layout. See vector_types.h. */

VECTOR_INLINE void V(swap_bytes)(VEC *block, unsigned size)
{
    static const uint8_t in_order[16] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    FOR_VECTORS (i, size)
        block[i] = V(shuffle_bytes)(block[i], V(repeat)(in_order) ^ V(splat)(size - 1, 1));
}

/* ---- Packed cells ---- */

/* Each cell's bits are picked with the two bytes that hold them, and shifted by a product: into the
 * low byte of a lane for even cells, and into the high byte for odd ones. */
VECTOR_INLINE VEC V(unpack_field)(const dtm_vector_field *field, VEC packed)
{
    const VEC even = V(shuffle_bytes)(packed, V(repeat)(field->picks[0]));
    const VEC odd = V(shuffle_bytes)(packed, V(repeat)(field->picks[1]));
    return V(choose)(V(splat)(0xff, 2), V(multiply_high)(even, V(repeat)(field->factors[0])),
                     odd * V(repeat)(field->factors[1]));
}

/* Three shifts join eight cells into one 64-bit number, whose bytes then go to their places. */
VECTOR_INLINE VEC V(pack_field)(const dtm_vector_field *field, VEC cells)
{
    FOR_VECTORS (i, 3)
        cells = V(choose)(V(splat)(field->staying[i], 8), cells,
                          (VEC)((V(u64))cells >> (V(u64))V(splat)(field->shifts[i], 8)));
    return V(shuffle_bytes)(cells, V(repeat)(field->scatter));
}

/* The padding of each byte is left dirty. */
VECTOR_INLINE VEC V(load_packed)(const dtm_vector_packing *packing, const uint8_t *in)
{
    if (DTM_USUALLY(packing->is_nibbles)) {
        const VEC pairs = V(load_low_bytes)(in);
        return pairs | pairs << 4;
    }
    const VEC packed = V(load_groups)(in, &packing->groups),
              low = V(unpack_field)(&packing->low, packed);
    if (DTM_USUALLY(!packing->top_shift))
        return low;
    return V(choose)(V(splat)(dtm_low_mask(packing->top_shift), 1), low,
                     V(unpack_field)(&packing->top, packed));
}

VECTOR_INLINE void V(store_packed)(const dtm_vector_packing *packing, uint8_t *out, VEC cells)
{
    if (DTM_USUALLY(packing->is_nibbles)) {
        V(store_low_bytes)(out, cells | cells >> 4);
        return;
    }
    cells = V(shuffle_bytes)(cells, V(repeat)(packing->order));
    VEC packed = V(pack_field)(&packing->low, cells);
    if (DTM_SELDOM(packing->top_shift))
        packed |= V(pack_field)(&packing->top, cells >> packing->top_shift);
    V(store_groups)(out, packed, &packing->groups);
}

/* ---- Any cells ---- */

/* A hint, which reads nothing. Its address may be past the end, so it is no pointer sum. */
VECTOR_INLINE void V(prefetch)(const uint8_t *in)
{
    __builtin_prefetch((const void *)((uintptr_t)in + 512)); /* NOLINT(*-int-to-ptr) */
}

VECTOR_INLINE void V(load_block)(const dtm_vector_type *from, const uint8_t *in, VEC *block,
                                 unsigned size)
{
    if (size == 1 && DTM_SELDOM(from->packing)) {
        block[0] = V(load_packed)(from->packing, in);
        return;
    }
    FOR_VECTORS (i, size) {
        if (i * VECTOR_SIZE % 64 == 0)
            V(prefetch)(in + i * VECTOR_SIZE);
        block[i] = V(load)(in + i * VECTOR_SIZE);
    }
    if (size > 1 && DTM_SELDOM(from->swapped))
        V(swap_bytes)(block, size);
}

VECTOR_INLINE void V(store_block)(const dtm_vector_type *to, dtm_run run, VEC *block, unsigned size)
{
    if (size > 1 && DTM_SELDOM(to->swapped))
        V(swap_bytes)(block, size);
    if (size == 1 && DTM_SELDOM(to->packing)) {
        V(store_packed)(to->packing, run.out, block[0]);
    } else if (DTM_SELDOM(run.streams)) {
        FOR_VECTORS (i, size)
            V(stream)(run.out + i * VECTOR_SIZE, block[i]);
    } else {
        FOR_VECTORS (i, size)
            memcpy(run.out + i * VECTOR_SIZE, &block[i], VECTOR_SIZE);
    }
}
