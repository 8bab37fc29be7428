/* Choosing a kernel, and turning a job into the parameters of its loops. */
#include "vector.h"

#ifdef DTM_X86_KERNELS
#include <cpuid.h>

static dtm_kernel ask_processor(void)
{
    const unsigned avx = bit_OSXSAVE | bit_AVX | bit_F16C | bit_POPCNT;
    const unsigned avx512 = bit_AVX512F | bit_AVX512BW | bit_AVX512VL;
    const unsigned avx_state = 0x06, avx512_state = 0xe6; /* what the system must save */
    unsigned a, b, c, d, saved;
    if (!__get_cpuid(1, &a, &b, &c, &d) || (c & avx) != avx ||
        !__get_cpuid_count(7, 0, &a, &b, &c, &d) || !(b & bit_AVX2))
        return DTM_KERNEL_PORTABLE;
    __asm__ volatile("xgetbv" : "=a"(saved), "=d"(d) : "c"(0));
    if ((b & avx512) == avx512 && (saved & avx512_state) == avx512_state)
        return DTM_KERNEL_AVX512;
    return (saved & avx_state) == avx_state ? DTM_KERNEL_AVX2 : DTM_KERNEL_PORTABLE;
}
#endif

dtm_kernel dtm_kernel_best(void)
{
#if defined(DTM_X86_KERNELS)
    /* Asking takes microseconds in a virtual machine. Threads that race store the same answer. */
    static dtm_kernel known;
    dtm_kernel best = __atomic_load_n(&known, __ATOMIC_RELAXED);
    if (!best) {
        best = ask_processor();
        __atomic_store_n(&known, best, __ATOMIC_RELAXED);
    }
    return best;
#elif defined(DTM_NEON_KERNEL)
    return DTM_KERNEL_NEON;
#else
    return DTM_KERNEL_PORTABLE;
#endif
}

int32_t dtm_kernel_available(dtm_kernel kernel)
{
    const dtm_kernel best = dtm_kernel_best();
    return kernel <= DTM_KERNEL_PORTABLE || kernel == best ||
           (kernel == DTM_KERNEL_AVX2 && best == DTM_KERNEL_AVX512);
}

const char *dtm_kernel_name(dtm_kernel kernel)
{
    static const char names[][16] = {"", "reference", "portable", "avx2", "avx512", "neon"};
    return names[kernel < DTM_COUNT(names) ? kernel : 0];
}

static dtm_vector_loop *loop_of(dtm_kernel kernel)
{
    switch (kernel) {
#if defined(DTM_X86_KERNELS)
    case DTM_KERNEL_AVX2:
        return dtm_avx2_run;
    case DTM_KERNEL_AVX512:
        return dtm_avx512_run;
#elif defined(DTM_NEON_KERNEL)
    case DTM_KERNEL_NEON:
        return dtm_neon_run;
#endif
    default:
        return NULL;
    }
}

static bool is_byte_or_nibble(dtm_cells cells) { return cells.bits == 8 || cells.bits == 4; }

static dtm_vector_format format_of(const dtm_type_info *type, dtm_cells cells)
{
    if (type->kind != DTM_KIND_FLOAT || cells.swapped)
        return DTM_VECTOR_OTHER;
    /* Its subnormals fit the table and lie far above bfloat16's, or it is a bare exponent. */
    const bool is_small =
        type->zero == DTM_ZERO_NONE
            ? type->bias == 127
            : type->mantissa_bits <= 4 && type->exponent_bits <= 6 && type->bias < 64;
    return is_small && is_byte_or_nibble(cells) ? DTM_VECTOR_SMALL
           : type->id == DTM_TYPE_BFLOAT16      ? DTM_VECTOR_BFLOAT
           : type->id == DTM_TYPE_FLOAT16       ? DTM_VECTOR_HALF
           : type->id == DTM_TYPE_FLOAT32       ? DTM_VECTOR_SINGLE
                                                : DTM_VECTOR_OTHER;
}

static dtm_vector_float describe_float(const dtm_type_info *type, uint64_t highest)
{
    const dtm_vector_float described = {(uint16_t)dtm_sign_bit(type),
                                        (uint16_t)(16 - type->bits),
                                        (uint16_t)(7 - type->mantissa_bits),
                                        (uint16_t)((127 - type->bias) * 128),
                                        (uint16_t)dtm_low_mask(type->mantissa_bits),
                                        (uint16_t)highest,
                                        type->zero,
                                        type->nan,
                                        type->exponent_bits >= 5};
    return described;
}

/* The loops decide nothing themselves: what is special, they are told by the reference. */
static dtm_vector_special special_result(const dtm_caster *caster, uint8_t category)
{
    const dtm_number number = {category == DTM_FINITE, 2000, category, 0, 0};
    uint64_t bits;
    dtm_vector_special special;
    special.outcome = dtm_encode(caster, number, DTM_REST_NONE, &bits);
    special.bits = (uint16_t)bits;
    return special;
}

static void describe_small_source(const dtm_type_info *from, dtm_vector_job *vectors)
{
    dtm_caster widening;
    dtm_prepare_caster(from->id, DTM_TYPE_BFLOAT16, NULL, &widening, NULL);
    vectors->from = describe_float(from, dtm_limits_of(from).highest_bits);
    for (uint64_t bits = 0; bits <= vectors->from.last_subnormal; bits++) {
        uint64_t widened;
        dtm_cast_bits(&widening, bits, &widened);
        vectors->subnormals[bits] = (uint16_t)widened;
    }
}

static bool prepare_vector_cast(const dtm_cast_job *job, dtm_vector_job *vectors)
{
    const dtm_caster *caster = &job->caster;
    vectors->from_format = format_of(caster->from, job->source);
    vectors->to_format = format_of(caster->to, job->target);
    vectors->round = caster->rule.round;
    if (!vectors->from_format || !vectors->to_format ||
        (vectors->to_format == DTM_VECTOR_HALF && vectors->round != DTM_ROUND_NEAREST_EVEN))
        return false;
    if (vectors->from_format == DTM_VECTOR_SMALL)
        describe_small_source(caster->from, vectors);
    if (vectors->to_format != DTM_VECTOR_SINGLE) {
        vectors->to = describe_float(caster->to, caster->limits.highest_bits);
        vectors->overflow = special_result(caster, DTM_FINITE);
        vectors->infinity = special_result(caster, DTM_INFINITE);
        vectors->nan = special_result(caster, DTM_NOT_A_NUMBER);
    }
    return true;
}

/* A byte swap, or a move between nibbles and bytes. */
static bool suits_vector_move(const dtm_cast_job *job)
{
    return job->source.bits > 8 ||
           (is_byte_or_nibble(job->source) && is_byte_or_nibble(job->target));
}

void dtm_prepare_vectors(dtm_cast_job *job, dtm_kernel kernel, dtm_vector_job *vectors)
{
    memset(vectors, 0, sizeof *vectors);
    vectors->source = job->source;
    vectors->target = job->target;
    vectors->tally = job->counting ? job->tally : NULL;
    if (loop_of(kernel) && (job->caster.from == job->caster.to ? suits_vector_move(job)
                                                               : prepare_vector_cast(job, vectors)))
        vectors->run = loop_of(kernel);
}
