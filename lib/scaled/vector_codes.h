/* Unpacking codes to a byte each, in their rows' order. Included by vector_loops.h. */

typedef uint64_t V(longs) __attribute__((vector_size(VECTOR_BYTES)));
typedef uint16_t V(shorts) __attribute__((vector_size(VECTOR_BYTES)));
typedef uint8_t V(bytes) __attribute__((vector_size(VECTOR_BYTES)));
typedef uint64_t V(sixteen) __attribute__((vector_size(16)));
typedef uint32_t V(eight_words) __attribute__((vector_size(32)));

/* `value` in each lane of `width` bits. */
#define DTM_REPEATED(value, width) (UINT64_MAX / dtm_low_mask(width) * (value))

VECTOR_INLINE void V(copy_records)(const uint8_t *in, size_t stride, size_t length, size_t piece,
                                   size_t bytes, uint8_t *out)
{
    for (const uint8_t *end = out + bytes; out < end; in += stride)
        for (size_t i = 0; i < length; i += piece, out += piece)
            memcpy(out, in + i, piece);
}

/* The bytes of a stretch, end to end, where it is safe to read whole vectors. */
VECTOR_INLINE const uint8_t *V(packed_codes)(const dtm_grid *grid, dtm_stretch run,
                                             uint8_t *scratch)
{
    const size_t bytes = (size_t)run.count * grid->type->bits / 8;
    const size_t stride = grid->part->record_stride, length = grid->part->record_bytes;
    const uint64_t address = dtm_row_address(grid, run.matrix, run.row) +
                             (run.column >> grid->tiling->column_bit_count) * grid->column_step;
    const uint8_t *in = grid->data + address / 8;
    if (!stride && grid->type->bits % 4 == 0 && bytes % VECTOR_BYTES == 0)
        return in;
    if (!stride)
        memcpy(scratch, in, bytes);
    else if (length == 16)
        V(copy_records)(in, stride, 16, 16, bytes, scratch);
    else if (length == 32)
        V(copy_records)(in, stride, 32, 32, bytes, scratch);
    else if (length % 32 == 0)
        V(copy_records)(in, stride, length, 32, bytes, scratch);
    else
        V(copy_records)(in, stride, length, 4, bytes, scratch);
    return scratch;
}

VECTOR_INLINE void V(unpack_nibbles)(const uint8_t *in, size_t count, bool high_first, uint8_t *out)
{
    for (size_t i = 0; i < count; i += VECTOR_BYTES) {
        const V(shorts) pairs = (V(shorts))V(bytes_to_shorts)(in + i / 2);
        const V(shorts) codes =
            (high_first ? pairs >> 4 | pairs << 8 : pairs | pairs << 4) & 0x0f0f;
        memcpy(out + i, &codes, sizeof codes);
    }
}

/* Eight codes are `bits` bytes. Each step moves the upper half of what a lane has to its own. */
VECTOR_INLINE void V(unpack_stream)(const uint8_t *in, size_t count, unsigned bits, uint8_t *out)
{
    for (size_t i = 0; i < count / 8; i++)
        memcpy(out + 8 * i, in + bits * i, 8);
    const uint64_t fours = dtm_low_mask(4 * bits), twos = DTM_REPEATED(dtm_low_mask(2 * bits), 32),
                   ones = DTM_REPEATED(dtm_low_mask(bits), 16);
    for (size_t i = 0; i < count; i += VECTOR_BYTES) {
        V(longs) codes;
        memcpy(&codes, out + i, sizeof codes);
        codes = (codes & fours) | (codes >> 4 * bits & fours) << 32;
        codes = (codes & twos) | (codes >> 2 * bits & twos) << 16;
        codes = (codes & ones) | (codes >> bits & ones) << 8;
        memcpy(out + i, &codes, sizeof codes);
    }
}

VECTOR_INLINE void V(unpack_planes)(const uint8_t *in, size_t count, unsigned bits, size_t span,
                                    uint8_t *out)
{
    const uint64_t mask = DTM_REPEATED(dtm_low_mask(bits), 8);
    const size_t piece = span < 16 ? span : 16;
    for (const uint8_t *end = out + count; out < end; out += span * 8 / bits, in += span)
        for (size_t j = 0; j < span; j += piece) {
            V(sixteen) packed = {0, 0};
            memcpy(&packed, in + j, piece);
            for (unsigned plane = 0; plane < 8 / bits; plane++) {
                const V(sixteen) codes = packed >> plane * bits & mask;
                memcpy(out + plane * span + j, &codes, piece);
            }
        }
}

VECTOR_TARGET static const uint8_t *V(unpack)(const dtm_stretch_job *job, const dtm_grid *grid,
                                              dtm_code_plan plan, dtm_stretch run, uint8_t *out)
{
    const unsigned bits = grid->type->bits;
    const size_t count = (size_t)run.count;
    uint8_t scratch[DTM_STRETCH_MAX + DTM_SLACK];
    const uint8_t *banded =
        dtm_is_transposed(plan) ? job->band + (run.row - job->band_row) * job->band_pitch : NULL;
    if (bits == 8)
        return banded ? banded : V(packed_codes)(grid, run, out);
    const uint8_t *in = banded ? banded : V(packed_codes)(grid, run, scratch);
    /* Constant arguments unroll the usual cases. */
    if (plan.order == DTM_CODES_HIGH_FIRST)
        V(unpack_nibbles)(in, count, true, out);
    else if (!plan.span && bits == 4)
        V(unpack_nibbles)(in, count, false, out);
    else if (!plan.span)
        V(unpack_stream)(in, count, bits, out);
    else if (bits == 4 && plan.span == 8)
        V(unpack_planes)(in, count, 4, 8, out);
    else if (bits == 4 && plan.span == 16)
        V(unpack_planes)(in, count, 4, 16, out);
    else if (bits == 4 && plan.span == 32)
        V(unpack_planes)(in, count, 4, 32, out);
    else if (bits == 4 && plan.span == 64)
        V(unpack_planes)(in, count, 4, 64, out);
    else if (bits == 2 && plan.span == 32)
        V(unpack_planes)(in, count, 2, 32, out);
    else if (bits == 1 && plan.span == 32)
        V(unpack_planes)(in, count, 1, 32, out);
    else
        return NULL;
    return out;
}

/* The stretch's codes, with any high bits; or NULL if there is no loop for their order. */
VECTOR_INLINE const uint8_t *V(read_codes)(const dtm_stretch_job *job, dtm_stretch run,
                                           uint8_t *out)
{
    const dtm_grid *elements = &job->grids->parts[0], *high = elements + 1;
    const uint8_t *codes = V(unpack)(job, elements, job->elements, run, out);
    if (high->part->role != DTM_PART_HIGH)
        return codes;
    uint8_t tops[DTM_STRETCH_MAX + DTM_SLACK];
    const unsigned shift = elements->type->bits;
    if (!codes || !V(unpack)(job, high, job->high, run, tops))
        return NULL;
    for (size_t i = 0; i < run.count; i += VECTOR_BYTES) {
        V(longs) low, top;
        memcpy(&low, out + i, sizeof low);
        memcpy(&top, tops + i, sizeof top);
        low |= top << shift;
        memcpy(out + i, &low, sizeof low);
    }
    return out;
}

/* ---- Transposed codes, into dense rows ---- */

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
    job->band_pitch = (size_t)run.count * job->grids->parts[0].type->bits / 8;
    if (job->elements.order == DTM_CODES_ROW_WORDS)
        V(transpose_row_words)(job, run, rows);
    else
        V(transpose_column_words)(job, run, rows);
}

#undef DTM_REPEATED
