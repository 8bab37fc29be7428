/* Scalars as the shortest text that reads back. */
#include <inttypes.h>

#include "decimal.h"

/* Up to this many digits before the point, a number is written without an exponent. */
enum { PLAIN_DIGITS_MAX = 16 };

static bool reads_back(const dtm_caster *caster, uint64_t digits, int32_t exponent,
                       uint64_t magnitude)
{
    dtm_decimal decimal;
    dtm_rest rest;
    uint64_t bits;
    dtm_decimal_set(&decimal, digits, exponent);
    const dtm_number number = dtm_decimal_to_binary(&decimal, &rest);
    return !dtm_is_fault(dtm_encode(caster, number, rest, &bits)) && bits == magnitude;
}

/* The fewest digits that round to the nonzero `magnitude`, and their exponent. Of each length only
 * the two neighbours of the exact value can; the nearer is tried first. */
static uint64_t shortest_digits(const dtm_type_info *type, uint64_t magnitude, int32_t *exponent)
{
    const dtm_number number = dtm_number_of(type, magnitude);
    dtm_caster caster;
    dtm_decimal exact;
    dtm_prepare_caster(type->id, type->id, NULL, &caster, NULL);
    dtm_decimal_set(&exact, number.significand, 0);
    dtm_decimal_scale(&exact, number.exponent);

    /* Zeros before the point are no shorter than the true digits: 448, not 450. */
    const int32_t point = dtm_decimal_point(&exact);
    for (*exponent = point > 0 && point <= PLAIN_DIGITS_MAX ? 0 : point - 1;; --*exponent) {
        dtm_rest rest;
        const uint64_t below = dtm_decimal_cut(&exact, *exponent, &rest);
        const bool up = dtm_rounds_away(DTM_ROUND_NEAREST_EVEN, false, below & 1, rest);
        if (reads_back(&caster, below + up, *exponent, magnitude))
            return below + up;
        if (reads_back(&caster, below + !up, *exponent, magnitude))
            return below + !up;
    }
}

static void write_decimal(dtm_writer *writer, uint64_t digits, int32_t exponent)
{
    static const char zeros[] = "0000000000000000";
    for (; digits % 10 == 0; digits /= 10)
        exponent++;
    char text[24];
    dtm_writer own = dtm_writer_on(text, sizeof text);
    dtm_write(&own, "%" PRIu64, digits);
    const int point = (int)own.length + (int)exponent;
    if (point > PLAIN_DIGITS_MAX || point < -3)
        dtm_write(writer, "%c%s%se%+03d", text[0], text[1] ? "." : "", text + 1, point - 1);
    else if (exponent >= 0)
        dtm_write(writer, "%s%.*s", text, (int)exponent, zeros);
    else if (point > 0)
        dtm_write(writer, "%.*s.%s", point, text, text + point);
    else
        dtm_write(writer, "0.%.*s%s", -point, zeros, text);
}

static void write_part(dtm_writer *writer, const dtm_type_info *type, uint64_t bits,
                       const char *plus)
{
    const dtm_number number = dtm_number_of(type, bits);
    dtm_write(writer, "%s", number.negative ? "-" : plus);
    if (type->kind == DTM_KIND_BOOL) {
        dtm_write(writer, "%s", number.significand ? "true" : "false");
    } else if (number.category == DTM_INFINITE) {
        dtm_write(writer, "inf");
    } else if (number.category == DTM_NOT_A_NUMBER) {
        dtm_write(writer, "nan");
        if (type->nan == DTM_NAN_IEEE && number.significand != (uint64_t)1
                                                                   << (type->mantissa_bits - 1))
            dtm_write(writer, "(0x%" PRIx64 ")", number.significand);
    } else if (type->kind == DTM_KIND_INTEGER || !number.significand) {
        dtm_write(writer, "%" PRIu64, number.significand);
    } else {
        int32_t exponent;
        const uint64_t magnitude = bits & dtm_low_mask(type->bits) & ~dtm_sign_bit(type);
        const uint64_t digits = shortest_digits(type, magnitude, &exponent);
        write_decimal(writer, digits, exponent);
    }
}

size_t dtm_scalar_text(const dtm_scalar *scalar, char *out, size_t size)
{
    dtm_writer writer = dtm_writer_on(out, size);
    if (!dtm_type_get(scalar->type))
        return 0;
    const dtm_type_info *part = dtm_real_part(scalar->type);
    write_part(&writer, part, scalar->bits[0], "");
    if (dtm_part_count(scalar->type) == 2) {
        write_part(&writer, part, scalar->bits[1], "+");
        dtm_write(&writer, "j");
    }
    return writer.length;
}
