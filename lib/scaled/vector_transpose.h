/* Copying transposed codes into a band of dense rows. Included by vector_loops.h. */

typedef uint32_t V(eight_words) __attribute__((vector_size(32)));

VECTOR_INLINE void V(transpose_row_words)(dtm_stretch_job *job, dtm_stretch run, size_t rows)
{
    const dtm_grid *grid = &job->grids->parts[0];
    const size_t pitch = job->band_pitch, line = (size_t)(grid->column_step / 8);
    const uint8_t *in =
        grid->data +
        (dtm_row_address(grid, run.matrix, run.row) + dtm_column_address(grid, run.column)) / 8;
    for (size_t word = 0; word < pitch / 4; word++, in += line)
        for (size_t row = 0; row < rows; row++)
            memcpy(job->band + row * pitch + 4 * word, in + 4 * row, 4);
}

/* In each lane, eight words are a square of nibbles, which three rounds of swaps transpose. */
VECTOR_INLINE void V(transpose_nibbles)(V(eight_words) *words)
{
    static const uint32_t masks[] = {0x0f0f0f0f, 0x00ff00ff, 0x0000ffff};
#pragma GCC unroll 3
    for (unsigned round = 0; round < 3; round++)
#pragma GCC unroll 8
        for (unsigned i = 0; i < 8; i++)
            if (!(i >> round & 1)) {
                V(eight_words) *other = &words[i + (1u << round)];
                const V(eight_words) moved = (words[i] >> (4u << round) ^ *other) & masks[round];
                *other ^= moved;
                words[i] ^= moved << (4u << round);
            }
}

VECTOR_INLINE void V(transpose_column_words)(dtm_stretch_job *job, dtm_stretch run, size_t rows)
{
    const dtm_grid *grid = &job->grids->parts[0];
    const size_t pitch = job->band_pitch, line = (size_t)(grid->column_step / 8);
    const size_t lanes = (size_t)dtm_divide_up(run.row % 8 + rows, 8);
    job->band_row -= run.row % 8;
    const uint8_t *in = grid->data + (dtm_row_address(grid, run.matrix, job->band_row) +
                                      dtm_column_address(grid, run.column)) /
                                         8;
    for (size_t word = 0; word < pitch / 4; word++) {
        V(eight_words) words[8];
        for (size_t i = 0; i < 8; i++, in += line) {
            if (lanes == 8)
                memcpy(&words[i], in, sizeof words[i]);
            else
                memcpy(memset(&words[i], 0, sizeof words[i]), in, 4 * lanes);
        }
        V(transpose_nibbles)(words);
        for (size_t row = 0; row < 8; row++) {
            const uint8_t *nibbles = (const uint8_t *)&words[grid->row_offsets[row] / 4];
#pragma GCC unroll 8
            for (size_t lane = 0; lane < 8; lane++)
                memcpy(job->band + (8 * lane + row) * pitch + 4 * word, nibbles + 4 * lane, 4);
        }
    }
}

VECTOR_TARGET static void V(transpose)(dtm_stretch_job *job, dtm_stretch run, size_t rows)
{
    job->band_row = run.row;
    job->band_column = run.column;
    job->band_pitch = (size_t)run.count * job->grids->parts[0].type->bits / 8;
    if (job->transposition == DTM_ROW_WORDS)
        V(transpose_row_words)(job, run, rows);
    else
        V(transpose_column_words)(job, run, rows);
}
