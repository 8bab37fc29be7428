/* Exact decimal numbers, which stand between text and bits. The C library's conversions will not
 * do: they follow the locale and the rounding mode, and go through a double. */
#ifndef DTM_DECIMAL_H
#define DTM_DECIMAL_H

#include "internal.h"

/* No float64, and no midpoint of two, has more digits than DTM_DECIMAL_SIGNIFICANT. Scaling those
 * by a power of two adds fewer than a thousand, since nothing past 10^400 or below 10^-400 is
 * scaled. */
enum { DTM_DECIMAL_SIGNIFICANT = 800, DTM_DECIMAL_ROOM = 2000 };

/* digits * 10^exponent. The lowest digit comes first, the highest is not 0, and zero has none. */
typedef struct dtm_decimal {
    int32_t count, exponent;
    uint8_t digits[DTM_DECIMAL_ROOM];
} dtm_decimal;

/* How many digits stand before the point; 0 or less below 1. */
static inline int32_t dtm_decimal_point(const dtm_decimal *decimal)
{
    return decimal->count + decimal->exponent;
}

/* Sets the decimal to whole * 10^exponent. */
void dtm_decimal_set(dtm_decimal *decimal, uint64_t whole, int32_t exponent);

/* digits = digits * factor + addend, for a factor up to 2^60. */
void dtm_decimal_multiply(dtm_decimal *decimal, uint64_t factor, uint64_t addend);

/* Multiplies by 2^power. */
void dtm_decimal_scale(dtm_decimal *decimal, int32_t power);

/* The number in whole steps of 10^step, which must fit in 64 bits, and the rest. */
uint64_t dtm_decimal_cut(const dtm_decimal *decimal, int32_t step, dtm_rest *rest);

/* The number in binary, fit for dtm_encode. Uses up `decimal`. */
dtm_number dtm_decimal_to_binary(dtm_decimal *decimal, dtm_rest *rest);

#endif
