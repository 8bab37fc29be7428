/* One block of bytes, cast to bytes through a table of every result. See vector_types.h. */

/* Stores nothing and returns false if a value is out of range. */
VECTOR_INLINE bool V(block_by_table)(const dtm_vector_cast *cast, dtm_run run, V(tally) *tally)
{
    VEC cells;
    V(load_block)(&cast->from, run.in, &cells, 1);
    cells = V(without_padding)(&cast->from, cells);
    const VEC even = V(look_up_cells)(&cast->table, cells & 0xff),
              odd = V(look_up_cells)(&cast->table, cells >> 8);
    if (V(any_of)(even | odd, V(splat)(DTM_ENTRY_OUT_OF_RANGE, 2)))
        return false;
    if (cast->tally) {
        const VEC flags = (even >> 8) + (odd >> 8);
        tally->inexact += flags & 0xf;
        tally->flushed += flags >> 4;
    }
    cells = V(choose)(V(splat)(0xff, 2), even, odd << 8);
    V(store_block)(&cast->to, run, &cells, 1);
    return true;
}
