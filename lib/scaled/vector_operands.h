/* Decoding the scales, zero points and biases of a stretch. Included by vector_loops.h. */

/* One value for each group of a stretch. */
typedef struct V(operands) {
    float zero[DTM_GROUPS_MAX], scale[DTM_GROUPS_MAX], last[DTM_GROUPS_MAX];
} V(operands);

/* ---- Codes of at most 8 bits, by way of float16 ---- */

/* With the code at the top of 16 bits, (code >> down & mask) ^ flips is a float16, and
 * (that - offset) * factor the code's value. */
typedef struct V(small_float) {
    int down;
    int16_t mask;
    uint16_t flips;
    float offset, factor;
    uint8_t special_mask, special_bits; /* a byte with these bits under this mask is not finite */
} V(small_float);

VECTOR_INLINE V(small_float) V(describe)(const dtm_type_info *type)
{
    const unsigned sign = (unsigned)dtm_sign_bit(type);
    if (type->kind == DTM_KIND_INTEGER) { /* from 1024 on, a float16 counts in ones */
        const V(small_float) integer = {16 - type->bits,
                                        (int16_t)dtm_low_mask(type->bits),
                                        (uint16_t)(0x6400 | sign),
                                        (float)(1024 + sign),
                                        1,
                                        0,
                                        1};
        return integer;
    }
    const unsigned magnitude = sign - 1;
    const unsigned top = type->nan == DTM_NAN_IEEE
                             ? magnitude >> type->mantissa_bits << type->mantissa_bits
                             : magnitude;
    const bool is_unsigned_zero = type->nan == DTM_NAN_NEGATIVE_ZERO;
    const V(small_float) small = {5 - type->exponent_bits,
                                  (int16_t)(0x8000 | magnitude << (10 - type->mantissa_bits)),
                                  0,
                                  0,
                                  (float)(1u << (15 - type->bias)),
                                  (uint8_t)(is_unsigned_zero ? UINT8_MAX : top),
                                  (uint8_t)(is_unsigned_zero ? sign : top)};
    return small;
}

/* ---- Cells ---- */

/* Q4_K's and Q5_K's eight scales or minimums, a byte each: see scattered_cell in grids.c. */
VECTOR_INLINE uint64_t V(unscatter)(const uint8_t *in, bool is_minimum)
{
    uint32_t own, nibbles;
    memcpy(&own, in + 4 * is_minimum, sizeof own);
    memcpy(&nibbles, in + 8, sizeof nibbles);
    return (own & 0x3f3f3f3f) |
           (uint64_t)((nibbles >> 4 * is_minimum & 0x0f0f0f0f) | (own >> 2 & 0x30303030)) << 32;
}

VECTOR_INLINE void V(join_runs)(const uint8_t *in, size_t stride, size_t length, size_t size,
                                uint8_t *out)
{
#pragma GCC unroll 4
    for (size_t done = 0; done < size; done += length, in += stride)
        memcpy(out + done, in, length);
}

/* dtm_read_grid, quicker for cells of one or two bytes. It may fill its last vector. */
VECTOR_INLINE void V(read_grid)(const dtm_grid *grid, uint64_t address, uint64_t column,
                                size_t count, uint32_t *cells)
{
    const unsigned tile_bits = grid->tiling->column_bit_count, scatter = grid->tiling->scatter;
    const size_t width = scatter ? 1 : grid->type->bits / 8u, size = count * width;
    const size_t stride = (size_t)(grid->column_step / 8);
    const uint8_t *in = grid->data + (address + (column >> tile_bits) * grid->column_step) / 8;
    const bool is_joinable =
        (width == 1 || width == 2) && grid->has_runs && !(column & dtm_low_mask(tile_bits));
    const size_t length = is_joinable ? width << tile_bits : 0;
    uint8_t bytes[2 * DTM_GROUPS_MAX + DTM_SLACK] __attribute__((aligned(64)));
    /* Constant lengths make plain loads. */
    if (scatter) {
        for (size_t done = 0; done < size; done += 8, in += stride) {
            const uint64_t eight =
                scatter == DTM_SCATTER_MINIMUMS ? V(unscatter)(in, true) : V(unscatter)(in, false);
            memcpy(bytes + done, &eight, sizeof eight);
        }
    } else if (length && length == stride) {
        memcpy(bytes, in, size);
    } else if (length == 1) {
        V(join_runs)(in, stride, 1, size, bytes);
    } else if (length == 2) {
        V(join_runs)(in, stride, 2, size, bytes);
    } else if (length == 4) {
        V(join_runs)(in, stride, 4, size, bytes);
    } else if (length == 16) {
        V(join_runs)(in, stride, 16, size, bytes);
    } else {
        dtm_read_grid(grid, address, column, count, cells);
        return;
    }
    for (size_t i = 0; i < count; i += LANES) {
        const V(ints) words = V(load_words)(bytes + i * width, width);
        memcpy(cells + i, &words, sizeof words);
    }
}

/* Reads a cell for each of the stretch's groups, or with group indices for each of the row's. The
 * last is repeated to the end of a vector. */
VECTOR_INLINE void V(read_cells)(const dtm_stretch_job *job, const dtm_grid *grid, dtm_stretch run,
                                 size_t groups, uint32_t *cells)
{
    const uint64_t block = grid->block_columns, group = (uint64_t)1 << job->group_bits;
    const uint64_t address = dtm_row_address(
        grid, run.matrix, grid->block_rows == 1 ? run.row : run.row / grid->block_rows);
    uint32_t distinct[DTM_GROUPS_MAX];
    if (job->grids->groups) {
        dtm_read_grid(grid, address, 0, groups, cells);
    } else if (block == group) {
        V(read_grid)(grid, address, run.column >> job->group_bits, groups, cells);
    } else {
        const uint64_t first = run.column / block, last = (run.column + run.count - 1) / block;
        dtm_read_grid(grid, address, first, (size_t)(last - first + 1), distinct);
        size_t done = 0;
        for (uint64_t cell = first; cell <= last; cell++) {
            const size_t end = cell == last
                                   ? groups
                                   : (size_t)(((cell + 1) * block - run.column) >> job->group_bits);
            const V(bits) zeros = {0}, repeated = zeros + distinct[cell - first];
            for (; done < end; done += LANES)
                memcpy(cells + done, &repeated, sizeof repeated);
            done = end;
        }
    }
    if (groups % LANES) {
        const V(bits) zeros = {0}, repeated = zeros + cells[groups - 1];
        memcpy(cells + groups, &repeated, sizeof repeated);
    }
}

/* What is not finite comes out too large. */
VECTOR_INLINE V(floats) V(decode)(const dtm_type_info *type, V(ints) cells)
{
    if (type->kind == DTM_KIND_INTEGER) {
        const int32_t sign = (int32_t)dtm_sign_bit(type);
        return __builtin_convertvector((cells ^ sign) - sign, V(floats));
    }
    if (type->zero == DTM_ZERO_NONE) /* its lowest value is one of float32's subnormals */
        return (V(floats))(cells << 23 | ((cells == 0) & 1 << 22));
    if (type->exponent_bits == 8)
        return (V(floats))((V(bits))cells << (32 - type->bits));
    if (type->bits == 16)
        return V(widen)(V(low_halves)(cells));
    const V(small_float) small = V(describe)(type);
    const V(signed_halves) codes = (V(signed_halves))(V(low_halves)(cells) << (16 - type->bits));
    const V(floats) values = V(widen)((V(halves))(codes >> small.down & small.mask)) * small.factor;
    return (V(floats))((V(ints))values | ((cells & small.special_mask) == small.special_bits));
}

/* Adds zero points to `out`, and multiplies it by any other part. False unless each value is 0, or
 * from 2^-38 to 2^38: within those no step overflows, and none underflows, the errors of its
 * roundings included. */
VECTOR_TARGET static bool V(fold_part)(const dtm_stretch_job *job, const dtm_grid *grid,
                                       dtm_stretch run, size_t groups, float *out)
{
    const uint32_t lowest = (127 - 38) << 23, highest = (127 + 38) << 23;
    const dtm_type_info type = *grid->type;
    const dtm_encoding_part part = *grid->part;
    const int32_t allows_zero = part.role == DTM_PART_DIVIDE ? 0 : -1;
    uint32_t cells[DTM_GROUPS_MAX + LANES] __attribute__((aligned(64)));
    V(ints) outside = {0};
    V(read_cells)(job, grid, run, groups, cells);
    for (size_t i = 0; i < groups; i += LANES) {
        V(ints) some;
        memcpy(&some, cells + i, sizeof some);
        const V(floats) values = V(decode)(&type, some + part.stored_less),
                        before = V(load)(out + i);
        const V(floats) after = part.role == DTM_PART_SUBTRACT ? before + values : before * values;
        const V(bits) magnitudes = (V(bits))values & INT32_MAX;
        outside |= (magnitudes - lowest > highest - lowest) & ~((magnitudes == 0) & allows_zero);
        memcpy(out + i, &after, sizeof after);
    }
    return !V(any)(outside);
}

VECTOR_INLINE void V(fill)(float *out, size_t count, float value)
{
    const V(floats) values = V(splat)(value);
    for (size_t i = 0; i < count; i += LANES)
        memcpy(out + i, &values, sizeof values);
}

VECTOR_INLINE bool V(fold_parts)(const dtm_stretch_job *job, dtm_stretch run, size_t groups,
                                 V(operands) *operands)
{
    const dtm_grids *grids = job->grids;
    const V(small_float) code = V(describe)(grids->parts[0].type);
    const bool has_minimum = grids->parts[grids->count - 1].part->role == DTM_PART_MINIMUM;
    const dtm_grid *const end = grids->parts + grids->count;
    float zero = code.offset;
    for (const dtm_grid *grid = grids->parts; grid < end; grid++)
        if (grid->part->role == DTM_PART_SUBTRACT && !grid->data)
            zero += (float)grid->part->constant;
    V(fill)(operands->zero, groups, zero);
    V(fill)(operands->scale, groups, code.factor);
    if (job->last_step != DTM_LAST_NONE)
        V(fill)(operands->last, groups, has_minimum ? -1 : 1);
    for (const dtm_grid *grid = grids->parts; grid < end; grid++) {
        const dtm_part_role role = grid->part->role;
        float *out = role == DTM_PART_SUBTRACT                               ? operands->zero
                     : role == DTM_PART_MULTIPLY && grid != job->last_factor ? operands->scale
                                                                             : operands->last;
        if (role >= DTM_PART_SUBTRACT && grid->data && !V(fold_part)(job, grid, run, groups, out))
            return false;
    }
    return true;
}

/* Gives each column the operands of the group that its index names. */
VECTOR_INLINE void V(follow_indices)(const dtm_stretch_job *job, dtm_stretch run,
                                     const V(operands) *of_row, V(operands) *operands)
{
    const dtm_grid *grid = job->grids->groups;
    const uint8_t *indices =
        grid->data +
        (dtm_row_address(grid, run.matrix, 0) + dtm_column_address(grid, run.column)) / 8;
    const bool has_last = job->last_step != DTM_LAST_NONE;
    for (size_t i = 0; i < run.count; i++) {
        uint32_t group;
        memcpy(&group, indices + sizeof group * i, sizeof group);
        group %= DTM_GROUPS_MAX; /* checked already, but the memory is the caller's */
        operands->zero[i] = of_row->zero[group];
        operands->scale[i] = of_row->scale[group];
        if (has_last)
            operands->last[i] = of_row->last[group];
    }
}

VECTOR_INLINE bool V(read_operands)(const dtm_stretch_job *job, dtm_stretch run,
                                    V(operands) *operands)
{
    const dtm_grids *grids = job->grids;
    if (!grids->groups)
        return V(fold_parts)(job, run, (size_t)((run.count - 1) >> job->group_bits) + 1, operands);
    V(operands) of_row;
    if (!V(fold_parts)(job, run, (size_t)grids->parts[grids->count - 1].columns, &of_row))
        return false;
    V(follow_indices)(job, run, &of_row, operands);
    return true;
}
