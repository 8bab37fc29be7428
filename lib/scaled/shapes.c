/* The shapes that checkpoints give to the tensors of a weight. After any leading axes, a tensor has
 * an axis for its lines of tiles, and one for the labelled items in a line. */
#include "internal.h"

typedef struct shape_words {
    char text[96];
} shape_words;

static shape_words words_of_shape(const dtm_shape *shape)
{
    shape_words words;
    dtm_shape_text(shape, words.text, sizeof words.text);
    return words;
}

/* Saturates. */
static uint64_t product_of_dims(const dtm_shape *shape, uint32_t count)
{
    uint64_t product = 1;
    for (uint32_t i = 0; i < count; i++)
        product = shape->dims[i] && product > UINT64_MAX / shape->dims[i]
                      ? UINT64_MAX
                      : product * shape->dims[i];
    return product;
}

static unsigned label_bits(const dtm_weight *weight, uint32_t tensor)
{
    const dtm_encoding_part *part = dtm_part_in_tensor(weight->encoding.info, tensor);
    const dtm_type_info *label = dtm_type_get(weight->tensors[tensor].type);
    return (label ? label : dtm_type_get(part->types[0]))->bits;
}

/* The shape without any axis for the carriers of a block. */
static dtm_shape merged_shape(const dtm_encoding_part *part, const dtm_shape *stored)
{
    dtm_shape shape = *stored;
    if (part->carrier_axis && shape.rank > 2 && shape.dims[shape.rank - 1] == part->carrier_axis &&
        shape.dims[shape.rank - 2] <= UINT32_MAX)
        shape.dims[--shape.rank - 1] *= part->carrier_axis;
    return shape;
}

static dtm_status measure_weight(dtm_weight *weight, const dtm_shape *stored, dtm_shape *shape,
                                 dtm_error *error)
{
    const dtm_encoding_part *part = weight->encoding.info->parts[0];
    const dtm_tiling *tiling = dtm_tiling_of(part);
    const dtm_type_info *type = dtm_type_of_part(part, weight->tensors[0].type);
    *shape = merged_shape(part, stored);
    const uint32_t rank = shape->rank;
    if (!type || rank < 1u + tiling->is_transposed || rank > DTM_RANK_MAX ||
        shape->dims[rank - 1] >> 48 || (rank > 1 && shape->dims[rank - 2] >> 48))
        return dtm_fail(error, DTM_INVALID, "the elements of %s cannot be %s %s",
                        weight->encoding.info->name, dtm_type_name(weight->tensors[0].type),
                        words_of_shape(stored).text);
    const uint64_t lines = rank > 1 ? shape->dims[rank - 2] : 1;
    const uint64_t in_line = part->record_stride
                                 ? shape->dims[rank - 1] /* GGUF counts elements */
                                 : shape->dims[rank - 1] * label_bits(weight, 0) / type->bits;
    const unsigned tile_bits =
        tiling->is_transposed ? tiling->column_bit_count : tiling->row_bit_count;
    const uint64_t slow = lines << tile_bits, fast = in_line >> tile_bits;
    weight->rows = tiling->is_transposed ? fast : slow;
    if (!weight->columns)
        weight->columns = tiling->is_transposed ? slow : fast;
    weight->matrices = product_of_dims(shape, rank > 2 ? rank - 2 : 0);
    shape->dims[rank - 1] = weight->columns;
    if (rank > 1)
        shape->dims[rank - 2] = weight->rows;
    return weight->matrices ? (dtm_status)DTM_OK
                            : dtm_fail(error, DTM_INVALID, "a leading axis of the weight is empty");
}

/* Writers add and drop axes of one, so where the ranks differ those do not count. */
static bool are_alike(const dtm_shape *a, const dtm_shape *b)
{
    const bool skips_ones = a->rank != b->rank;
    for (uint32_t i = 0, j = 0;; i++, j++) {
        while (skips_ones && i < a->rank && a->dims[i] == 1)
            i++;
        while (skips_ones && j < b->rank && b->dims[j] == 1)
            j++;
        if (i == a->rank || j == b->rank)
            return i == a->rank && j == b->rank;
        if (a->dims[i] != b->dims[j])
            return false;
    }
}

static uint64_t count_lines(const dtm_weight *weight, const dtm_encoding_part *part)
{
    const dtm_tiling *tiling = dtm_tiling_of(part);
    const dtm_block_size block = dtm_part_block(&weight->encoding, part);
    const int32_t side = tiling->is_transposed ? block.columns : block.rows;
    const uint64_t length = tiling->is_transposed ? weight->columns : weight->rows;
    const unsigned tile_bits =
        tiling->is_transposed ? tiling->column_bit_count : tiling->row_bit_count;
    return side < 0 ? length != 0 : dtm_divide_up(length, (uint64_t)side << tile_bits);
}

static dtm_status check_tensor(dtm_weight *weight, uint32_t index, const dtm_shape *stored,
                               const dtm_shape *whole, dtm_error *error)
{
    const dtm_encoding_info *info = weight->encoding.info;
    const dtm_encoding_part *part = dtm_part_in_tensor(info, index);
    const dtm_tiling *tiling = dtm_tiling_of(part);
    dtm_extent extent;
    if (!stored && !info->tensors[index]->is_optional)
        return dtm_fail(error, DTM_INVALID, "%s needs its %s", info->name, dtm_part_words(part));
    const dtm_status status =
        stored ? dtm_weight_extent(weight, index, &extent, error) : (dtm_status)DTM_OK;
    if (!stored || status != DTM_OK)
        return status;
    const uint64_t items = 8 * extent.length / label_bits(weight, index);
    const uint64_t lines = count_lines(weight, part);
    dtm_shape expected = *whole;
    expected.dims[expected.rank - 1] = lines ? items / weight->matrices / lines : 0;
    if (expected.rank > 1)
        expected.dims[expected.rank - 2] = lines;

    const dtm_shape given = merged_shape(part, stored);
    const uint64_t given_items = product_of_dims(&given, given.rank);
    const bool is_shared = given_items == 1 && items == weight->matrices && !part->record_stride;
    const bool is_swizzled = tiling->row_bit_count && tiling->column_bit_count; /* in any shape */
    weight->tensors[index].size = (size_t)(extent.length / (is_shared ? weight->matrices : 1));
    if (is_shared || part->record_stride ||
        (is_swizzled || !items ? given_items == items : are_alike(&given, &expected)))
        return DTM_OK;
    char name[DTM_NAME_MAX];
    dtm_encoding_text(&weight->encoding, name, sizeof name);
    return dtm_fail(error, DTM_INVALID, "in %s the %s of a weight %s would be %s, but they are %s",
                    name, dtm_part_words(part), words_of_shape(whole).text,
                    words_of_shape(&expected).text, words_of_shape(stored).text);
}

static dtm_status check_tensors(dtm_weight *weight, const dtm_shape *const *shapes,
                                const dtm_shape *whole, dtm_error *error)
{
    dtm_status status = DTM_OK;
    for (uint32_t i = 0; status == DTM_OK && i < weight->encoding.info->tensor_count; i++)
        status = check_tensor(weight, i, shapes[i], whole, error);
    return status;
}

static bool lacks_block(const dtm_encoding *encoding)
{
    for (uint32_t i = 0; i < encoding->info->part_count; i++)
        if (!dtm_part_block(encoding, encoding->info->parts[i]).columns)
            return true;
    return false;
}

/* Between these two, several blocks give the same shapes and other values. */
static dtm_status try_whole_blocks(dtm_weight *weight, const dtm_shape *const *shapes,
                                   const dtm_shape *whole, dtm_error *error)
{
    static const dtm_block_size blocks[] = {{1, DTM_BLOCK_ALL}, {DTM_BLOCK_ALL, DTM_BLOCK_ALL}};
    const dtm_encoding_info *info = weight->encoding.info;
    for (size_t i = 0; i < DTM_COUNT(blocks); i++) {
        weight->encoding.block = blocks[i];
        if (check_tensors(weight, shapes, whole, NULL) == DTM_OK)
            return DTM_OK;
    }
    weight->encoding.block.rows = weight->encoding.block.columns = DTM_BLOCK_DECLARED;
    for (uint32_t i = 0; i < info->tensor_count; i++) {
        const dtm_encoding_part *part = dtm_part_in_tensor(info, i);
        if (shapes[i] ? !dtm_type_of_part(part, weight->tensors[i].type)
                      : !info->tensors[i]->is_optional)
            return dtm_fail(error, DTM_INVALID, "these are not the %s of %s", dtm_part_words(part),
                            info->name);
    }
    return dtm_fail(error, DTM_UNKNOWN,
                    "the block is not declared, and several would give these shapes; name it, as "
                    "in %s@128%s",
                    info->name,
                    info->parts[info->part_count - 1]->block.rows ? "" : " or @128x128");
}

dtm_status dtm_weight_from_shapes(dtm_weight *weight, const dtm_shape *const *shapes,
                                  dtm_shape *shape, dtm_error *error)
{
    const dtm_encoding_info *info = weight->encoding.info;
    if (!info || !shapes[0])
        return dtm_fail(error, DTM_INVALID, "a weight needs an encoding and its elements");
    for (uint32_t i = 0; i < info->tensor_count; i++)
        if (shapes[i] && shapes[i]->rank > DTM_RANK_MAX)
            return dtm_fail(error, DTM_INVALID, "a shape has more than %d dimensions",
                            DTM_RANK_MAX);
    dtm_status status = measure_weight(weight, shapes[0], shape, error);
    if (status == DTM_OK)
        status = (lacks_block(&weight->encoding) ? try_whole_blocks : check_tensors)(weight, shapes,
                                                                                     shape, error);
    for (uint32_t i = 0; status == DTM_OK && i < info->tensor_count; i++)
        if (shapes[i])
            weight->tensors[i].type =
                dtm_type_of_part(dtm_part_in_tensor(info, i), weight->tensors[i].type)->id;
    return status;
}
