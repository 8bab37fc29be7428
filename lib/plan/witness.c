/* One bit pattern that shows two types to differ, with its exact value in each. */
#include <inttypes.h>

#include "internal.h"

#ifdef DTM_NO_EXPLANATIONS

size_t dtm_witness(dtm_type here, dtm_type there, char *out, size_t size)
{
    (void)here, (void)there;
    return dtm_writer_on(out, size).length;
}

#else

/* Turns significand * 2^exponent into digits * 10^-places, if 64 bits hold the digits. */
static bool to_decimal(dtm_number number, uint64_t *digits, int *places)
{
    *digits = number.significand;
    *places = number.exponent < 0 ? -number.exponent : 0;
    const unsigned factor = number.exponent < 0 ? 5 : 2;
    for (int32_t left = number.exponent < 0 ? *places : number.exponent; left; left--) {
        if (*digits > UINT64_MAX / factor)
            return false;
        *digits *= factor;
    }
    return true;
}

static dtm_number lowest_terms(dtm_number number)
{
    if (!number.significand)
        number.exponent = 0;
    for (; number.significand && !(number.significand & 1); number.significand >>= 1)
        number.exponent++;
    return number;
}

void dtm_write_number(dtm_writer *writer, dtm_number number, bool is_float)
{
    uint64_t digits;
    int places;
    if (number.category == DTM_NOT_A_NUMBER) {
        dtm_write(writer, "NaN");
        return;
    }
    dtm_write(writer, "%s", number.negative ? "-" : "");
    number = lowest_terms(number);
    if (number.category == DTM_INFINITE) {
        dtm_write(writer, "infinity");
    } else if (!to_decimal(number, &digits, &places)) {
        if (number.significand > 1)
            dtm_write(writer, "%" PRIu64 "*", number.significand);
        dtm_write(writer, "2^%ld", (long)number.exponent);
    } else {
        char text[40];
        dtm_writer padded = dtm_writer_on(text, sizeof text);
        dtm_write(&padded, "%0*" PRIu64, places + 1, digits);
        const int whole = (int)padded.length - places;
        dtm_write(writer, "%.*s%s%s", whole, text,
                  places     ? "."
                  : is_float ? ".0"
                             : "",
                  text + whole);
    }
}

/* A complex pattern has its real part in the low half, as in little-endian memory. */
static void write_value(dtm_writer *writer, const dtm_type_info *type, uint64_t bits)
{
    const dtm_type_info *part = dtm_real_part(type->id);
    if (type->kind == DTM_KIND_BOOL && bits > 1) {
        dtm_write(writer, "invalid");
        return;
    }
    dtm_write_number(writer, dtm_number_of(part, bits), part->kind == DTM_KIND_FLOAT);
    if (type->component) {
        const dtm_number imaginary = dtm_number_of(part, bits >> part->bits);
        dtm_write(writer, "%s",
                  imaginary.negative && imaginary.category != DTM_NOT_A_NUMBER ? "" : "+");
        dtm_write_number(writer, imaginary, true);
        dtm_write(writer, "i");
    }
}

static uint64_t pattern_of_one(const dtm_type_info *type)
{
    const dtm_type_info *part = dtm_real_part(type->id);
    return part->kind == DTM_KIND_FLOAT ? (uint64_t)part->bias << part->mantissa_bits : 0;
}

/* "1" and "1.0" are the same value. */
static bool same_text(const char *a, const char *b)
{
    while (*a && *a == *b) {
        a++;
        b++;
    }
    return (!*a && (!*b || strcmp(b, ".0") == 0)) || (!*b && strcmp(a, ".0") == 0);
}

size_t dtm_witness(dtm_type here, dtm_type there, char *out, size_t size)
{
    dtm_writer writer = dtm_writer_on(out, size);
    const dtm_type_info *types[] = {dtm_type_get(here), dtm_type_get(there)};
    if (!types[0] || !types[1] || here == there || types[0]->bits != types[1]->bits ||
        types[0]->bits > 64)
        return 0;
    const uint64_t patterns[] = {pattern_of_one(types[0]), pattern_of_one(types[1]),
                                 dtm_limits_of(dtm_real_part(here)).highest_bits,
                                 dtm_limits_of(dtm_real_part(there)).highest_bits};
    /* Values that are short in decimal make the better witness. */
    for (size_t i = 0; i < 2 * DTM_COUNT(patterns); i++) {
        const uint64_t bits = patterns[i % DTM_COUNT(patterns)];
        char values[2][96];
        for (int side = 0; side < 2; side++) {
            dtm_writer value = dtm_writer_on(values[side], sizeof values[side]);
            write_value(&value, types[side], bits);
        }
        const bool is_short = !strchr(values[0], '^') && !strchr(values[1], '^');
        if (bits && !same_text(values[0], values[1]) && (is_short || i >= DTM_COUNT(patterns))) {
            dtm_write(&writer, "0x%0*" PRIx64 " is %s as %s and %s as %s", (types[0]->bits + 3) / 4,
                      bits, values[0], types[0]->name, values[1], types[1]->name);
            break;
        }
    }
    return writer.length;
}

#endif
