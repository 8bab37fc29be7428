/* A block in and out of memory, in every layout. See vector_types.h. */

VECTOR_INLINE void V(swap_bytes)(VEC *block, unsigned size)
{
    static const uint8_t in_order[16] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    FOR_VECTORS (i, size)
        block[i] = V(shuffle_bytes)(block[i], V(repeat)(in_order) ^ V(splat)(size - 1, 1));
}

/* ---- Packed cells ---- */

/* Where a byte has `count` whole cells, low first, it becomes a lane of as many bytes. Shifts then
 * bring each cell to the bottom of its own byte, or back. */
VECTOR_INLINE VEC V(unpack_bytes)(const uint8_t *in, unsigned count)
{
    V(u64) cells = (V(u64))V(load_widened)(in, 1, count, false);
    FOR_VECTORS (step, (unsigned)__builtin_ctz(count))
        cells |= cells << ((8 - 8 / count) << step);
    return (VEC)cells;
}

VECTOR_INLINE void V(pack_bytes)(uint8_t *out, VEC cells, unsigned count)
{
    FOR_VECTORS (step, (unsigned)__builtin_ctz(count))
        cells |= (VEC)((V(u64))cells >> ((8 - 8 / count) << step));
    V(store_low_bytes)(out, cells, count);
}

/* In any other packing, each cell's bits are picked with the two bytes that hold them, and shifted
 * by a product: into the low byte of a lane for even cells, and into the high byte for odd ones. */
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
    if (DTM_USUALLY(packing->cells_in_byte))
        return packing->cells_in_byte == 2   ? V(unpack_bytes)(in, 2)
               : packing->cells_in_byte == 4 ? V(unpack_bytes)(in, 4)
                                             : V(unpack_bytes)(in, 8);
    const VEC packed = V(load_groups)(in, &packing->groups),
              low = V(unpack_field)(&packing->low, packed);
    if (DTM_USUALLY(!packing->top_shift))
        return low;
    return V(choose)(V(splat)(dtm_low_mask(packing->top_shift), 1), low,
                     V(unpack_field)(&packing->top, packed));
}

VECTOR_INLINE void V(store_packed)(const dtm_vector_packing *packing, uint8_t *out, VEC cells)
{
    if (DTM_USUALLY(packing->cells_in_byte)) {
        if (packing->cells_in_byte == 2)
            V(pack_bytes)(out, cells, 2);
        else if (packing->cells_in_byte == 4)
            V(pack_bytes)(out, cells, 4);
        else
            V(pack_bytes)(out, cells, 8);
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
VECTOR_INLINE void V(prefetch)(const uint8_t *in, size_t bytes)
{
    const uintptr_t ahead = (uintptr_t)in + 2048;
    for (size_t offset = 0; offset < bytes; offset += 64)
        __builtin_prefetch((const void *)(ahead + offset)); /* NOLINT(*-int-to-ptr) */
}

VECTOR_INLINE void V(load_block)(const dtm_vector_type *from, const uint8_t *in, VEC *block,
                                 unsigned size)
{
    if (size == 1 && DTM_SELDOM(from->packing)) {
        block[0] = V(load_packed)(from->packing, in);
        return;
    }
    FOR_VECTORS (i, size)
        block[i] = V(load)(in + i * VECTOR_SIZE);
    if (size > 1 && DTM_SELDOM(from->swapped))
        V(swap_bytes)(block, size);
}

/* A block of integers in the host's order, extended to a larger size. */
VECTOR_INLINE void V(load_extended)(const dtm_vector_type *from, const uint8_t *in, VEC *block,
                                    unsigned from_size, unsigned size)
{
    const unsigned stride = VECTOR_SIZE * from_size / size;
    if (from->sign) {
        __asm__("" : "+r"(in)); /* or GCC hoists the loads, which then cost an instruction each */
        FOR_VECTORS (i, size)
            block[i] = V(load_widened)(in + i * stride, from_size, size, true);
    } else {
        FOR_VECTORS (i, size)
            block[i] = V(load_widened)(in + i * stride, from_size, size, false);
    }
}

VECTOR_INLINE void V(store_block)(const dtm_vector_type *to, dtm_run run, VEC *block, unsigned size)
{
    /* One branch for all that is unusual, since the shortest loops feel each. */
    if (DTM_SELDOM(run.streams | (size == 1 ? to->packing != NULL : to->swapped))) {
        if (size == 1 && to->packing) {
            V(store_packed)(to->packing, run.out, block[0]);
            return;
        }
        if (size > 1 && to->swapped)
            V(swap_bytes)(block, size);
        if (run.streams) {
            FOR_VECTORS (i, size)
                V(stream)(run.out + i * VECTOR_SIZE, block[i]);
            return;
        }
    }
    FOR_VECTORS (i, size)
        memcpy(run.out + i * VECTOR_SIZE, &block[i], VECTOR_SIZE);
}
