/* Scaled weights: kernels against the definition, windows against the whole, and repacks. The
 * definition itself is checked against exact arithmetic in tests/cli and tests/python. */
#include <dtypemap/scaled.h>
#include <fenv.h>

#include "portable.h"

/* Downward, x - x is -0. WebAssembly has one mode. */
#ifdef FE_DOWNWARD
#define OTHER_ROUNDING FE_DOWNWARD
#else
#define OTHER_ROUNDING FE_TONEAREST
#endif

static uint64_t draws;

static uint64_t draw(uint64_t limit) { return mixed(++draws) % limit; }

/* A scale of a usual size; or if `is_wild`, now and then any pattern at all. */
static uint64_t random_float(const dtm_type_info *type, bool is_wild)
{
    const uint64_t bits = draw((uint64_t)1 << type->bits);
    if (is_wild && !draw(24))
        return draw(4) ? bits : 0;
    const uint64_t exponent_mask = ((1u << type->exponent_bits) - 1) << type->mantissa_bits;
    const uint64_t exponent = (uint64_t)type->bias - draw(type->bits > 8 ? 14 : 7);
    return (bits & ~exponent_mask) | exponent << type->mantissa_bits;
}

/* Random bytes make good integers. This puts floats, and group indices, over them. */
static void fill_part(dtm_weight *weight, const dtm_encoding_part *part, bool is_wild)
{
    const dtm_weight_tensor *tensor = &weight->tensors[part->tensor];
    const dtm_type_info *type = dtm_type_get(part->record_stride ? part->types[0] : tensor->type);
    const bool is_index = part->role == DTM_PART_GROUP;
    const size_t width = type->bits / 8u,
                 stride = part->record_stride ? part->record_stride : width;
    if (!tensor->data || !width || (type->kind != DTM_KIND_FLOAT && !is_index))
        return;
    const uint64_t groups =
        weight->encoding.block.columns <= 0
            ? 1
            : (weight->columns - 1) / (uint64_t)weight->encoding.block.columns + 1;
    for (size_t at = part->record_offset; at < tensor->size; at += stride)
        for (size_t cell = 0; cell < (part->record_stride ? part->record_bytes : 1);
             cell += width) {
            uint8_t *out = (uint8_t *)tensor->data + at + cell;
            uint64_t bits = is_index ? draw(groups) : random_float(type, is_wild);
            if (part->role == DTM_PART_ELEMENT) /* every code but those that may not be finite */
                bits =
                    (is_wild && !draw(500)) || ((*out & 0x7c) != 0x7c && *out != 0x80) ? *out : 0;
            for (size_t i = 0; i < width; i++)
                out[i] = (uint8_t)(bits >> 8 * i);
        }
}

static dtm_block_size random_block(const dtm_encoding_info *info)
{
    static const int32_t sides[] = {16, 32, 64, 128, 96, 24, 512, DTM_BLOCK_ALL};
    dtm_block_size block = {0, 0};
    for (uint32_t i = 0; i < info->part_count; i++)
        if (!info->parts[i]->block.columns) {
            block.columns = sides[draw(COUNT(sides))];
            block.rows = info->parts[i]->block.rows || draw(2) ? 1 : sides[draw(COUNT(sides))];
        }
    return block;
}

static dtm_weight random_weight(const dtm_encoding_info *info, uint64_t rows, uint64_t columns,
                                uint64_t matrices, bool is_wild)
{
    dtm_weight weight = {.encoding = {info, random_block(info), {0}},
                         .matrices = matrices,
                         .rows = rows,
                         .columns = columns + (0 - columns) % info->record_columns};
    for (uint32_t i = 0; i < info->part_count; i++) {
        const dtm_encoding_part *part = info->parts[i];
        if (part->tensor == DTM_NO_TENSOR)
            continue;
        dtm_weight_tensor *tensor = &weight.tensors[part->tensor];
        dtm_extent extent;
        dtm_error error;
        while (!tensor->type)
            tensor->type = part->types[draw(DTM_PART_TYPES_MAX)];
        REQUIRE(dtm_weight_extent(&weight, (uint32_t)part->tensor, &extent, &error) == DTM_OK, "%s",
                error.message);
        if (!tensor->data && (!info->tensors[part->tensor]->is_optional || draw(2))) {
            uint8_t *bytes = allocated(tensor->size = (size_t)extent.length);
            for (size_t j = 0; j < tensor->size; j++)
                bytes[j] = (uint8_t)draw(256);
            tensor->data = bytes;
        }
        fill_part(&weight, part, is_wild);
    }
    return weight;
}

static void free_weight(dtm_weight *weight)
{
    for (size_t i = 0; i < DTM_PARTS_MAX; i++)
        free((void *)weight->tensors[i].data);
}

static uint64_t count_of(const dtm_weight *weight, dtm_region region)
{
    return region.rows ? region.rows * region.columns
                       : weight->matrices * weight->rows * weight->columns;
}

static result dequantized(const dtm_weight *weight, dtm_dequantization how, dtm_kernel kernel)
{
    result got;
    how.kernel = kernel;
    got.size = size_of(how.to, &how.layout, (size_t)count_of(weight, how.region));
    got.bytes = allocated(got.size);
    got.status = dtm_dequantize(weight, &how, got.bytes, got.size, &got.counts, NULL);
    return got;
}

/* Where nothing is counted, a kernel takes other loops. The caller's rounding must not matter. */
static result uncounted(const dtm_weight *weight, dtm_dequantization how, dtm_kernel kernel,
                        const result *expected)
{
    result got = *expected;
    how.kernel = kernel;
    got.bytes = allocated(got.size);
    REQUIRE(fesetround(OTHER_ROUNDING) == 0, "fesetround");
    got.status = dtm_dequantize(weight, &how, got.bytes, got.size, NULL, NULL);
    REQUIRE(fegetround() == OTHER_ROUNDING && fesetround(FE_TONEAREST) == 0,
            "the rounding changed");
    return got;
}

static void require_same(const result *expected, result got, const dtm_weight *weight,
                         const char *what)
{
    REQUIRE(got.status == expected->status &&
                (got.status != DTM_OK ||
                 (memcmp(got.bytes, expected->bytes, got.size) == 0 &&
                  memcmp(&got.counts, &expected->counts, sizeof got.counts) == 0)),
            "%s %" PRIu64 "x%" PRIu64 ", block %dx%d: %s differs (status %u, draw %" PRIu64 ")",
            weight->encoding.info->name, weight->rows, weight->columns,
            (int)weight->encoding.block.rows, (int)weight->encoding.block.columns, what,
            (unsigned)got.status, draws);
    free(got.bytes);
}

static dtm_dequantization random_target(unsigned turn)
{
    static const dtm_type usual[] = {DTM_TYPE_FLOAT32, DTM_TYPE_BFLOAT16, DTM_TYPE_FLOAT16};
    static const dtm_type others[] = {DTM_TYPE_FLOAT64,       DTM_TYPE_FLOAT32,
                                      DTM_TYPE_BFLOAT16,      DTM_TYPE_FLOAT16,
                                      DTM_TYPE_FLOAT8_E4M3FN, DTM_TYPE_FLOAT4_E2M1FN};
    dtm_dequantization how = {.to = usual[turn % 3], .rule.overflow = DTM_OVERFLOW_NONFINITE};
    how.layout.byte_order = DTM_ORDER_LITTLE;
    if (turn % 4 == 3) {
        how.to = others[draw(COUNT(others))];
        how.rule.round = (dtm_round)draw(DTM_ROUND_DOWN + 1);
        how.rule.overflow = (dtm_overflow)draw(DTM_OVERFLOW_NONFINITE + 1);
        how.layout.byte_order = draw(4) ? DTM_ORDER_LITTLE : DTM_ORDER_BIG;
        how.layout.packing = how.to == DTM_TYPE_FLOAT4_E2M1FN ? DTM_PACKING_LOW_FIRST : 0;
    }
    return how;
}

/* An output this large is written past the cache, which half of it is not. */
static void check_large_outputs(void)
{
    enum { ROWS = 1540, COLUMNS = 4096, HALF = ROWS / 2 * COLUMNS * 4 };
    dtm_encoding encoding;
    REQUIRE(dtm_encoding_parse("ct/mxfp4", 8, &encoding, NULL) == DTM_OK, "no encoding");
    dtm_weight weight = random_weight(encoding.info, ROWS, COLUMNS, 1, false);
    uint8_t *memory = allocated(2 * HALF + 128), *half = allocated(HALF);
    for (dtm_kernel kernel = DTM_KERNEL_PORTABLE; (kernel = next_kernel(kernel));)
        for (size_t offset = 0; offset <= 16; offset += 8) {
            uint8_t *out = memory + (0 - (uintptr_t)memory) % 64 + offset;
            dtm_dequantization how = {.to = DTM_TYPE_FLOAT32, .kernel = kernel};
            REQUIRE(dtm_dequantize(&weight, &how, out, 2 * HALF, NULL, NULL) == DTM_OK, "whole");
            how.region = (dtm_region){ROWS / 2, ROWS / 2, 0, COLUMNS};
            REQUIRE(dtm_dequantize(&weight, &how, half, HALF, NULL, NULL) == DTM_OK &&
                        memcmp(out + HALF, half, HALF) == 0,
                    "%s differs at the offset %u", dtm_kernel_name(kernel), (unsigned)offset);
        }
    free(memory);
    free(half);
    free_weight(&weight);
}

void test_scaled_kernels(void)
{
    static const uint64_t shapes[][3] = {{3, 1100, 1}, {70, 72, 1}, {9, 288, 2}, {1, 4400, 1}};
    const dtm_encoding_info *info;
    check_large_outputs();
    for (uint32_t i = 0; (info = dtm_encoding_at(i)); i++)
        for (unsigned turn = 0; turn < 24; turn++) {
            const uint64_t *shape = shapes[draw(COUNT(shapes))];
            dtm_weight weight = random_weight(info, shape[0], shape[1], shape[2], turn >= 16);
            const dtm_dequantization how = random_target(turn);
            result expected = dequantized(&weight, how, DTM_KERNEL_REFERENCE);
            REQUIRE(expected.status == DTM_OK || expected.status == DTM_REFUSED, "%s", info->name);
            for (size_t j = 0; expected.status == DTM_OK && j < expected.size; j += 7)
                digest = mixed(digest + expected.bytes[j]);
            for (dtm_kernel kernel = DTM_KERNEL_REFERENCE; (kernel = next_kernel(kernel));) {
                const char *name = dtm_kernel_name(kernel);
                require_same(&expected, dequantized(&weight, how, kernel), &weight, name);
                require_same(&expected, uncounted(&weight, how, kernel, &expected), &weight, name);
            }
            free(expected.bytes);
            free_weight(&weight);
        }
}

static dtm_weight window_of(const dtm_weight *whole, dtm_region region)
{
    dtm_weight window = *whole;
    window.window = region;
    for (uint32_t i = 0; i < whole->encoding.info->tensor_count; i++) {
        dtm_extent extent;
        if (!whole->tensors[i].data)
            continue;
        REQUIRE(dtm_weight_extent(&window, i, &extent, NULL) == DTM_OK, "no extent");
        uint8_t *bytes = allocated(window.tensors[i].size = (size_t)(extent.length * extent.count));
        for (size_t run = 0; run < extent.count; run++)
            memcpy(bytes + run * extent.length,
                   (const uint8_t *)whole->tensors[i].data + extent.offset + run * extent.stride,
                   (size_t)extent.length);
        window.tensors[i].data = bytes;
    }
    return window;
}

void test_scaled_windows(void)
{
    const dtm_encoding_info *info;
    for (uint32_t i = 0; (info = dtm_encoding_at(i)); i++) {
        dtm_weight whole = random_weight(info, 140, 800, 1, false);
        for (unsigned turn = 0; turn < 3; turn++) {
            dtm_dequantization how = random_target(turn);
            dtm_region *region = &how.region;
            region->first_row = draw(whole.rows - 12);
            region->rows = 1 + draw(12);
            region->first_column = draw(3) * DTM_COLUMN_MULTIPLE;
            region->columns = turn ? 1 + draw(288) : whole.columns - region->first_column;
            dtm_weight window = window_of(&whole, *region);
            result expected = dequantized(&whole, how, DTM_KERNEL_REFERENCE);
            REQUIRE(expected.status == DTM_OK, "%s", info->name);
            require_same(&expected, dequantized(&window, how, 0), &whole, "a window");
            free(expected.bytes);
            free_weight(&window);
        }
        free_weight(&whole);
    }
}

/* Returns whether the weight has a form in that encoding, which must then have its values. */
static bool check_repack(const dtm_weight *weight, const result *expected, dtm_encoding to)
{
    const dtm_verdict verdict = dtm_encoding_relabel(&weight->encoding, &to, NULL, 0);
    void *out[DTM_PARTS_MAX] = {NULL};
    dtm_weight moved;
    const dtm_status status = dtm_repack_plan(weight, &to, &moved, NULL);
    REQUIRE(status == DTM_REFUSED || (status == DTM_OK && verdict != DTM_VERDICT_REFUSED),
            "%s to %s", weight->encoding.info->name, to.info->name);
    if (status != DTM_OK)
        return false;
    for (uint32_t i = 0; i < to.info->tensor_count; i++)
        moved.tensors[i].data = out[i] =
            moved.tensors[i].size ? allocated(moved.tensors[i].size) : NULL;
    REQUIRE(dtm_repack(weight, &to, out, NULL) == DTM_OK, "%s", to.info->name);
    require_same(expected, dequantized(&moved, random_target(0), 0), weight, to.info->name);
    REQUIRE(verdict != DTM_VERDICT_EXACT ||
                memcmp(out[0], weight->tensors[0].data, weight->tensors[0].size) == 0,
            "%s to %s moves its elements", weight->encoding.info->name, to.info->name);
    free_weight(&moved);
    return true;
}

void test_scaled_repacks(void)
{
    dtm_encoding to = {NULL, {0, 0}, {0}};
    const dtm_encoding_info *info;
    unsigned between_two = 0;
    for (uint32_t i = 0; (info = dtm_encoding_at(i)); i++) {
        dtm_weight weight = random_weight(info, 40, 256, 2, false);
        result expected = dequantized(&weight, random_target(0), 0);
        for (uint32_t j = 0; (to.info = dtm_encoding_at(j)); j++) {
            const bool has_form = check_repack(&weight, &expected, to);
            REQUIRE(has_form || i != j, "%s is not itself", info->name);
            between_two += has_form && i != j;
        }
        free(expected.bytes);
        free_weight(&weight);
    }
    REQUIRE(between_two > 100, "only %u repacks", between_two);
}
