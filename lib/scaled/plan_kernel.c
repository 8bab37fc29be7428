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

/* Whether the codes of a byte are 2^span_bits columns apart, and all else is in its place. */
static bool has_planes(const dtm_tiling *tiling, unsigned span_bits, unsigned plane_bits)
{
    for (unsigned bit = 0; bit < tiling->column_bit_count; bit++) {
        const unsigned place = bit < span_bits                ? bit + plane_bits
                               : bit < span_bits + plane_bits ? bit - span_bits
                                                              : bit;
        if (tiling->column_bits[bit] != place)
            return false;
    }
    return true;
}

static dtm_code_order transposed_order(const dtm_tiling *tiling, unsigned bits)
{
    if (!tiling->row_bit_count && bits << tiling->column_bit_count == 32 &&
        has_planes(tiling, 0, 0))
        return DTM_CODES_ROW_WORDS;
    return !tiling->column_bit_count && tiling->row_bit_count == 3 && bits == 4
               ? DTM_CODES_COLUMN_WORDS
               : DTM_CODES_OTHER;
}

static dtm_code_plan plan_codes(const dtm_grid *grid)
{
    const dtm_tiling *tiling = grid->tiling;
    const unsigned bits = grid->type->bits;
    const unsigned plane_bits = bits == 4 ? 1 : bits == 2 ? 2 : bits == 1 ? 3 : 0;
    dtm_code_plan plan = {DTM_CODES_OTHER, 0};
    if (tiling->is_transposed) {
        plan.order = tiling->reversed ? DTM_CODES_OTHER : transposed_order(tiling, bits);
    } else if (tiling->row_bit_count || grid->part->record_bytes % 4) {
        return plan;
    } else if (has_planes(tiling, 0, 0)) {
        plan.order = !tiling->reversed                    ? DTM_CODES_DENSE
                     : tiling->reversed == 1 && bits == 4 ? DTM_CODES_HIGH_FIRST
                                                          : DTM_CODES_OTHER;
    } else if (!tiling->reversed && grid->part->record_stride) {
        for (unsigned span_bits = 3; span_bits + plane_bits <= tiling->column_bit_count;
             span_bits++)
            if (has_planes(tiling, span_bits, plane_bits)) {
                plan.order = DTM_CODES_PLANAR;
                plan.span = 1u << span_bits;
            }
    }
    return plan;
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
    const bool has_high = grids->parts[1].part->role == DTM_PART_HIGH;
    job->grids = grids;
    job->elements = plan_codes(&grids->parts[0]);
    job->high = plan_codes(&grids->parts[has_high]);
    job->group_bits = plan_group_bits(grids);
    job->target = plan_target(work);
    job->counts = work->counts || job->target == DTM_INTO_ODD;
    job->streams = false;
    if (!job->elements.order || !job->high.order || (has_high && dtm_is_transposed(job->high)) ||
        work->cells.bits < 8 || !plan_arithmetic(grids, job))
        return NULL;
    return scaled_kernel_of(kernel);
}
