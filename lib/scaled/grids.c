/* Where the cells of a weight's parts are: their sizes, and the address of each. */
#include "internal.h"

/* Leaves room to count bits, and padding to whole tiles, in 64 bits. */
#define ELEMENTS_MAX ((uint64_t)1 << 48)

static uint64_t matrix_count(const dtm_weight *weight)
{
    return weight->matrices ? weight->matrices : 1;
}

static bool is_whole(dtm_region region)
{
    return !(region.first_row | region.rows | region.first_column | region.columns);
}

static bool lies_within(uint64_t first, uint64_t count, uint64_t outer_first, uint64_t outer_count)
{
    return first >= outer_first && count <= outer_count &&
           first - outer_first <= outer_count - count;
}

dtm_status dtm_resolve_region(dtm_region region, dtm_region bounds, dtm_region *resolved,
                              dtm_error *error)
{
    *resolved = is_whole(region) ? bounds : region;
    if (resolved->first_column % DTM_COLUMN_MULTIPLE == 0 &&
        lies_within(resolved->first_row, resolved->rows, bounds.first_row, bounds.rows) &&
        lies_within(resolved->first_column, resolved->columns, bounds.first_column, bounds.columns))
        return DTM_OK;
    return dtm_fail(error, DTM_INVALID,
                    "a region must lie within the weight and its window, and start at a multiple "
                    "of %d columns",
                    DTM_COLUMN_MULTIPLE);
}

static bool has_reserved_bits(const dtm_weight *weight)
{
    uint64_t bits = weight->encoding.reserved[0] | weight->encoding.reserved[1];
    for (size_t i = 0; i < DTM_COUNT(weight->reserved); i++)
        bits |= weight->reserved[i];
    for (size_t i = 0; i < DTM_PARTS_MAX; i++)
        bits |= weight->tensors[i].reserved;
    return bits != 0;
}

static bool is_too_large(const dtm_weight *weight)
{
    const uint64_t sides[] = {weight->matrices, weight->rows, weight->columns};
    uint64_t room = ELEMENTS_MAX;
    for (size_t i = 0; i < DTM_COUNT(sides); i++)
        room /= sides[i] ? sides[i] : 1;
    return !room;
}

static dtm_status check_weight(const dtm_weight *weight, dtm_region *window, dtm_error *error)
{
    const dtm_encoding_info *info = weight->encoding.info;
    const dtm_region whole = {0, matrix_count(weight) * weight->rows, 0, weight->columns};
    *window = whole;
    if (!info || has_reserved_bits(weight))
        return dtm_fail(error, DTM_INVALID, "a weight needs an encoding, and `reserved` zeroed");
    if (is_too_large(weight))
        return dtm_fail(error, DTM_OVERFLOW, "the weight has more than 2^48 elements");
    if (weight->columns % info->record_columns)
        return dtm_fail(error, DTM_INVALID,
                        "%s takes rows of a multiple of %" PRIu32 " values, not %" PRIu64,
                        info->name, info->record_columns, weight->columns);
    if (weight->matrices > 1 && !is_whole(weight->window))
        return dtm_fail(error, DTM_INVALID, "a window is for a single matrix");
    return dtm_resolve_region(weight->window, whole, window, error);
}

const dtm_encoding_part *dtm_part_in_tensor(const dtm_encoding_info *info, uint32_t tensor)
{
    const dtm_encoding_part *const *part = info->parts;
    while ((*part)->tensor != (int32_t)tensor)
        part++;
    return *part;
}

const dtm_type_info *dtm_type_of_part(const dtm_encoding_part *part, dtm_type given)
{
    if (!given || part->record_stride || dtm_part_may_be(part, given))
        return dtm_type_get(given && !part->record_stride ? given : part->types[0]);
    for (size_t i = 0; given == part->carrier && i < DTM_PART_TYPES_MAX && part->types[i]; i++)
        if (dtm_type_get(part->types[i])->bits <= dtm_type_get(given)->bits)
            return dtm_type_get(part->types[i]);
    return NULL;
}

static uint64_t block_side(int32_t side, uint64_t length)
{
    return side > 0 ? (uint64_t)side : length ? length : 1;
}

/* The part's type, and its size in cells. */
static dtm_status measure_grid(const dtm_weight *weight, const dtm_encoding_part *part,
                               dtm_grid *grid, dtm_error *error)
{
    const char *name = weight->encoding.info->name;
    const dtm_block_size block = dtm_part_block(&weight->encoding, part);
    grid->part = part;
    grid->tiling = dtm_tiling_of(part);
    grid->data = NULL;
    grid->type = NULL;
    grid->block_rows = block_side(block.rows, weight->rows);
    grid->block_columns = block_side(block.columns, weight->columns);
    grid->rows = dtm_divide_up(weight->rows, grid->block_rows);
    grid->columns = dtm_divide_up(weight->columns, grid->block_columns);
    if (!block.rows || !block.columns || block.rows < DTM_BLOCK_ALL ||
        block.columns < DTM_BLOCK_ALL)
        return dtm_fail(error, DTM_INVALID,
                        "%s needs the block that the checkpoint declares, as in %s@128", name,
                        name);
    if (part->tensor == DTM_NO_TENSOR)
        return DTM_OK;
    const dtm_type given = weight->tensors[part->tensor].type;
    if (!(grid->type = dtm_type_of_part(part, given)))
        return dtm_fail(error, DTM_INVALID, "the %s of %s cannot be %s", dtm_part_words(part), name,
                        dtm_type_get(given) ? dtm_type_name(given) : "of an unknown type");
    return DTM_OK;
}

typedef struct tile_range {
    uint64_t first, end, all;
} tile_range;

/* Along one axis, the tiles that `count` elements from `first` on need. */
static tile_range tiles_for(uint64_t first, uint64_t count, uint64_t block, uint64_t cells,
                            unsigned tile_bits)
{
    const uint64_t tile = (uint64_t)1 << tile_bits;
    const tile_range range = {first / block / tile,
                              dtm_divide_up(dtm_divide_up(first + count, block), tile),
                              dtm_divide_up(cells, tile)};
    return range;
}

static bool takes_groups(const dtm_weight *weight, const dtm_encoding_part *part)
{
    const dtm_encoding_info *info = weight->encoding.info;
    for (uint32_t i = 0; i < info->part_count; i++)
        if (info->parts[i]->role == DTM_PART_GROUP)
            return part->role > DTM_PART_GROUP;
    return false;
}

/* Sets the grid's steps for a buffer that holds just the window, and returns that one's bytes. */
static dtm_extent lay_out(const dtm_weight *weight, dtm_region window, dtm_grid *grid)
{
    const dtm_encoding_part *part = grid->part;
    const dtm_tiling *tiling = grid->tiling;
    if (weight->matrices > 1)
        window.rows = weight->rows;
    if (takes_groups(weight, part)) { /* a column may be in any group */
        window.first_column = 0;
        window.columns = weight->columns;
    }
    const tile_range rows = tiles_for(window.first_row, window.rows, grid->block_rows, grid->rows,
                                      tiling->row_bit_count);
    const tile_range columns = tiles_for(window.first_column, window.columns, grid->block_columns,
                                         grid->columns, tiling->column_bit_count);
    const tile_range lines = tiling->is_transposed ? columns : rows;
    const tile_range tiles = tiling->is_transposed ? rows : columns;
    /* NOLINTNEXTLINE(*.NullDereference): the analyzer lets dtm_fail return DTM_OK */
    const uint64_t cell_bits = grid->type->bits;
    const uint64_t tile_bits =
        part->record_stride ? 8u * part->record_stride
                            : cell_bits << (tiling->row_bit_count + tiling->column_bit_count);

    /* A line is padded to a whole carrier. */
    const uint64_t word =
        part->carrier && !part->record_stride ? (uint64_t)dtm_type_get(part->carrier)->bits / 8 : 1;
    const uint64_t pitch = dtm_divide_up(tiles.all * tile_bits, 8 * word) * word;
    const uint64_t start = tiles.first * tile_bits / 8;
    const uint64_t end = tiles.end == tiles.all ? pitch : dtm_divide_up(tiles.end * tile_bits, 8);
    const dtm_extent extent = {lines.first * pitch + start, end - start, pitch,
                               lines.end - lines.first};

    const uint64_t line_bits = 8 * extent.length;
    grid->row_step = tiling->is_transposed ? tile_bits : line_bits;
    grid->column_step = tiling->is_transposed ? line_bits : tile_bits;
    grid->matrix_step = extent.count * line_bits;
    grid->origin = 8u * part->record_offset - 8 * start - lines.first * line_bits;
    return extent;
}

static void list_offsets(const dtm_grid *grid, const uint8_t *positions, unsigned count,
                         uint16_t *offsets)
{
    unsigned own = 0;
    for (unsigned bit = 0; bit < count; bit++)
        own |= 1u << positions[bit];
    offsets[0] = (uint16_t)(grid->tiling->reversed & own);
    for (unsigned bit = 0; bit < count; bit++)
        for (unsigned cell = 0; cell < 1u << bit; cell++)
            offsets[cell | 1u << bit] = (uint16_t)(offsets[cell] ^ 1u << positions[bit]);
    for (unsigned cell = 0; cell < 1u << count; cell++)
        offsets[cell] = (uint16_t)(grid->tiling->scatter ? 0 : offsets[cell] * grid->type->bits);
}

dtm_status dtm_weight_extent(const dtm_weight *weight, uint32_t tensor, dtm_extent *extent,
                             dtm_error *error)
{
    dtm_region window;
    dtm_status status = check_weight(weight, &window, error);
    memset(extent, 0, sizeof *extent);
    if (status != DTM_OK)
        return status;
    const dtm_encoding_info *info = weight->encoding.info;
    if (tensor >= info->tensor_count)
        return dtm_fail(error, DTM_INVALID, "%s has no tensor %" PRIu32, info->name, tensor);
    dtm_grid grid;
    if ((status = measure_grid(weight, dtm_part_in_tensor(info, tensor), &grid, error)) != DTM_OK)
        return status;
    *extent = lay_out(weight, window, &grid);
    if (extent->length == extent->stride) {
        extent->stride = extent->length *= extent->count * matrix_count(weight);
        extent->count = 1;
    }
    return DTM_OK;
}

static dtm_status place_grid(const dtm_weight *weight, dtm_region window, dtm_grid *grid,
                             dtm_error *error)
{
    const dtm_encoding_info *info = weight->encoding.info;
    const dtm_weight_tensor *tensor = &weight->tensors[grid->part->tensor];
    if (!tensor->data && info->tensors[grid->part->tensor]->is_optional)
        return DTM_OK;
    lay_out(weight, window, grid);
    const uint64_t one = grid->matrix_step / 8, all = one * matrix_count(weight);
    const uint64_t size = tensor->data ? tensor->size : 0;
    if (size == one && grid->rows == 1 && grid->columns == 1 && !grid->part->record_stride)
        grid->matrix_step = 0;
    else if (size != all)
        return dtm_fail(error, DTM_INVALID,
                        "the %s of this %s weight take %" PRIu64 " bytes, not %" PRIu64,
                        dtm_part_words(grid->part), info->name, all, size);
    grid->data = (const uint8_t *)tensor->data;
    grid->size = tensor->size;
    list_offsets(grid, grid->tiling->row_bits, grid->tiling->row_bit_count, grid->row_offsets);
    list_offsets(grid, grid->tiling->column_bits, grid->tiling->column_bit_count,
                 grid->column_offsets);
    grid->has_runs = true;
    for (unsigned cell = 0; cell < 1u << grid->tiling->column_bit_count; cell++)
        grid->has_runs &= grid->column_offsets[cell] == cell * grid->type->bits;
    return DTM_OK;
}

/* Most checkpoints that have group indices have the trivial ones. */
static dtm_status check_groups(dtm_grids *grids, const dtm_grid *groups, dtm_error *error)
{
    const dtm_grid *scales = &grids->parts[grids->count - 1];
    const uint64_t end = grids->window.first_column + grids->window.columns;
    for (uint64_t matrix = 0; grids->window.rows && matrix < grids->matrices; matrix++) {
        const uint64_t address = dtm_row_address(groups, matrix, 0);
        for (uint64_t column = grids->window.first_column; column < end; column++) {
            const uint64_t group = dtm_grid_cell(groups, address, column);
            if (group >= scales->columns)
                return dtm_fail(error, DTM_DAMAGED,
                                "column %" PRIu64 " is in group %" PRId32 ", but there are %" PRIu64
                                " groups",
                                column, (int32_t)group, scales->columns);
            if (column - group * scales->block_columns >= scales->block_columns)
                grids->groups = groups;
        }
    }
    return DTM_OK;
}

dtm_status dtm_find_grids(const dtm_weight *weight, dtm_grids *grids, dtm_error *error)
{
    dtm_status status = check_weight(weight, &grids->window, error);
    const dtm_grid *groups = NULL;
    grids->count = status == DTM_OK ? weight->encoding.info->part_count : 0;
    grids->matrices = matrix_count(weight);
    grids->groups = NULL;
    for (uint32_t i = 0; status == DTM_OK && i < grids->count; i++) {
        dtm_grid *grid = &grids->parts[i];
        status = measure_grid(weight, weight->encoding.info->parts[i], grid, error);
        if (status == DTM_OK && grid->type)
            status = place_grid(weight, grids->window, grid, error);
        if (grid->data && grid->part->role == DTM_PART_GROUP)
            groups = grid;
    }
    return status == DTM_OK && groups ? check_groups(grids, groups, error) : status;
}

/* Of eight values, the first four are the low bits of four bytes. The others are a nibble of the
 * last four bytes, under the top bits of those first bytes. */
static uint32_t scattered_cell(const uint8_t *bytes, unsigned index, bool is_minimum)
{
    const uint8_t *own = bytes + 4 * is_minimum;
    if (index < 4)
        return own[index] & 63u;
    return (bytes[4 + index] >> 4 * is_minimum & 15u) | (uint32_t)own[index - 4] >> 6 << 4;
}

static inline uint32_t load_cell(const uint8_t *data, uint64_t address, unsigned bits)
{
    const uint8_t *at = data + address / 8;
    if (bits == 8)
        return at[0];
    if (bits == 16)
        return at[0] | (uint32_t)at[1] << 8;
    if (bits == 32)
        return at[0] | (uint32_t)at[1] << 8 | (uint32_t)at[2] << 16 | (uint32_t)at[3] << 24;
    const unsigned shift = (unsigned)(address % 8);
    return (at[0] | (shift + bits > 8 ? (uint32_t)at[1] << 8 : 0)) >> shift & ((1u << bits) - 1);
}

static inline void load_cells(const dtm_grid *grid, uint64_t address, uint64_t column, size_t count,
                              uint32_t *cells, unsigned bits)
{
    const uint8_t *data = grid->data;
    const uint64_t step = grid->column_step;
    if (!grid->tiling->column_bit_count)
        for (size_t i = 0; i < count; i++)
            cells[i] = load_cell(data, address + (column + i) * step, bits);
    else
        for (size_t i = 0; i < count; i++)
            cells[i] = load_cell(data, address + dtm_column_address(grid, column + i), bits);
}

void dtm_read_grid(const dtm_grid *grid, uint64_t address, uint64_t column, size_t count,
                   uint32_t *cells)
{
    const unsigned bits = grid->type->bits, scatter = grid->tiling->scatter;
    /* A constant width gives each loop its own plain loads. */
    if (bits == 8)
        load_cells(grid, address, column, count, cells, 8);
    else if (bits == 16)
        load_cells(grid, address, column, count, cells, 16);
    else if (!scatter)
        load_cells(grid, address, column, count, cells, bits);
    else
        for (uint64_t k = column; k < column + count; k++)
            *cells++ = scattered_cell(grid->data + (address + k / 8 * grid->column_step) / 8,
                                      (unsigned)(k % 8), scatter == DTM_SCATTER_MINIMUMS);
}
