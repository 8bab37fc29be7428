/* Choosing a kernel's loops from the widths, orders and types of a weight's parts. */
#include "vector.h"

enum { FLOAT32_PRECISION = 24 };

static const dtm_scaled_kernel *scaled_kernel_of(dtm_kernel kernel)
{
#if defined(DTM_X86_KERNELS)
    if (kernel == DTM_KERNEL_AVX2 || kernel == DTM_KERNEL_AVX512)
        return kernel == DTM_KERNEL_AVX2 ? &dtm_scaled_avx2_kernel : &dtm_scaled_avx512_kernel;
#elif defined(DTM_NEON_KERNEL)
    if (kernel == DTM_KERNEL_NEON)
        return &dtm_scaled_neon_kernel;
#endif
    (void)kernel;
    return NULL;
}

/* False for an order that no loop transposes. */
static bool plan_transposition(const dtm_grid *grid, dtm_stretch_job *job)
{
    const dtm_tiling *tiling = grid->tiling;
    const unsigned bits = grid->type->bits;
    job->transposition = !tiling->is_transposed  ? DTM_NOT_TRANSPOSED
                         : tiling->row_bit_count ? DTM_COLUMN_WORDS
                                                 : DTM_ROW_WORDS;
    if (job->transposition == DTM_ROW_WORDS)
        return bits << tiling->column_bit_count == 32 && grid->has_runs;
    if (job->transposition == DTM_COLUMN_WORDS)
        return !tiling->column_bit_count && tiling->row_bit_count == 3 && bits == 4;
    return !tiling->row_bit_count;
}

/* In bits, from the start of a row, which for transposed codes is in the band. */
static uint64_t code_address(const dtm_grid *grid, unsigned column)
{
    return grid->tiling->is_transposed ? column * grid->type->bits
                                       : dtm_column_address(grid, column);
}

/* False if neighbouring codes are too far apart. */
static bool plan_codes(const dtm_grid *grid, dtm_code_plan *plan)
{
    const unsigned bits = grid->type->bits, picks = DTM_COLUMN_MULTIPLE / DTM_PICK;
    const unsigned no_byte = 0x80; /* for which every processor's shuffle gives 0 */
    for (unsigned first = 0; first < DTM_COLUMN_MULTIPLE; first += DTM_PICK) {
        uint64_t start = UINT64_MAX;
        for (unsigned column = first; column < first + DTM_PICK; column++)
            start = dtm_smaller(start, code_address(grid, column) / 8);
        plan->starts[first / DTM_PICK] = (uint16_t)start;
        for (unsigned column = first; column < first + DTM_PICK; column++) {
            const uint64_t at = code_address(grid, column) - 8 * start;
            const unsigned end = (unsigned)(at % 8) + bits;
            if (at + bits > 8 * DTM_PICK)
                return false;
            plan->shuffle[column] = (uint16_t)(at / 8 | (end > 8 ? at / 8 + 1 : no_byte) << 8);
            plan->factor[column] = (uint16_t)(1u << (16 - end));
        }
    }
    plan->period_bytes = (size_t)(code_address(grid, DTM_COLUMN_MULTIPLE) / 8);
    for (size_t i = picks; i < DTM_COUNT(plan->starts); i++)
        plan->starts[i] = (uint16_t)(plan->starts[i - picks] + plan->period_bytes);
    return plan->period_bytes * (DTM_STRETCH_MAX / DTM_COLUMN_MULTIPLE) <= DTM_BAND_BYTES;
}

/* The significant bits that a factor can add to a product. */
static unsigned precision_of(const dtm_type_info *type)
{
    if (type->kind == DTM_KIND_INTEGER)
        return (unsigned)(type->bits - type->is_signed);
    return type->mantissa_bits ? type->mantissa_bits + 1u : 0;
}

/* The loops decode a small float by way of float16. */
static bool is_decodable(const dtm_type_info *type)
{
    if (type->kind == DTM_KIND_INTEGER)
        return type->bits == 8 || (type->bits < 8 && !type->is_signed);
    return type->bits > 8 || (type->zero == DTM_ZERO_NONE && type->bias == 127) ||
           (type->is_signed && type->bias <= 15 && (type->exponent_bits < 5 || type->has_infinity));
}

/* False if more than one step could round. */
static bool plan_arithmetic(const dtm_grids *grids, dtm_stretch_job *job)
{
    const dtm_type_info *element = grids->parts[0].type;
    unsigned element_bits =
        element->kind == DTM_KIND_INTEGER ? element->bits : precision_of(element);
    unsigned scale_bits = 0, bias_bits = 0;
    const dtm_grid *last = NULL;
    job->last_step = DTM_LAST_NONE;
    job->last_factor = NULL;
    for (const dtm_grid *grid = grids->parts; grid < grids->parts + grids->count; grid++) {
        const dtm_part_role role = grid->part->role;
        if (!grid->data || role == DTM_PART_GROUP)
            continue;
        if (!is_decodable(grid->type))
            return false;
        if (role == DTM_PART_HIGH) {
            element_bits += grid->type->bits;
        } else if (role == DTM_PART_MULTIPLY) {
            scale_bits += precision_of(grid->type);
            last = grid;
        } else if (role == DTM_PART_DIVIDE) {
            job->last_step = DTM_LAST_DIVIDE;
        } else if (role >= DTM_PART_ADD) {
            bias_bits += precision_of(grid->type);
            job->last_step = DTM_LAST_ADD;
        }
    }
    job->is_product_exact = element_bits + scale_bits <= FLOAT32_PRECISION;
    if (job->last_step == DTM_LAST_ADD)
        return scale_bits <= FLOAT32_PRECISION && bias_bits <= FLOAT32_PRECISION;
    if (job->is_product_exact || job->last_step == DTM_LAST_DIVIDE || !last)
        return job->is_product_exact;
    job->last_step = DTM_LAST_MULTIPLY;
    job->last_factor = last;
    return element_bits + scale_bits - precision_of(last->type) <= FLOAT32_PRECISION;
}

/* The largest power of two of columns that never straddles the edge of a block. */
static unsigned plan_group_bits(const dtm_grids *grids)
{
    uint64_t sides = DTM_COLUMN_MULTIPLE;
    for (const dtm_grid *grid = grids->parts; grid < grids->parts + grids->count; grid++)
        if (grid->data && grid->part->role >= DTM_PART_SUBTRACT && grid->columns > 1)
            sides |= grid->block_columns;
    unsigned bits = 0;
    while (!(sides >> bits & 1))
        bits++;
    return grids->groups || 1u << bits < DTM_GROUP_MIN ? 0 : bits;
}

static dtm_stretch_target plan_target(const dtm_dequantizer *work)
{
    if (work->caster.rule.round != DTM_ROUND_NEAREST_EVEN || work->cells.swapped)
        return DTM_INTO_ODD;
    const dtm_type type = work->caster.to->id;
    return type == DTM_TYPE_FLOAT32    ? DTM_INTO_FLOAT32
           : type == DTM_TYPE_BFLOAT16 ? DTM_INTO_BFLOAT16
           : type == DTM_TYPE_FLOAT16  ? DTM_INTO_FLOAT16
                                       : DTM_INTO_ODD;
}

const dtm_scaled_kernel *dtm_plan_stretches(const dtm_dequantizer *work, dtm_kernel kernel,
                                            dtm_stretch_job *job)
{
    const dtm_grids *grids = &work->grids;
    const dtm_grid *elements = grids->parts, *high = elements + 1;
    job->grids = grids;
    job->has_high = high->part->role == DTM_PART_HIGH;
    job->group_bits = plan_group_bits(grids);
    job->target = plan_target(work);
    job->counts = work->counts || job->target == DTM_INTO_ODD;
    job->streams = false;
    if (!scaled_kernel_of(kernel) || work->cells.bits < 8 || !plan_arithmetic(grids, job) ||
        !plan_transposition(elements, job) || !plan_codes(elements, &job->codes[0]))
        return NULL;
    if (grids->groups && (grids->parts[grids->count - 1].columns > DTM_GROUPS_MAX ||
                          grids->groups->tiling->column_bit_count))
        return NULL;
    /* The loop takes high bits only from their elements' record. */
    if (job->has_high && (high->data != elements->data || !high->part->record_stride ||
                          !plan_codes(high, &job->codes[1])))
        return NULL;
    return scaled_kernel_of(kernel);
}
