#include "decimal.h"

void dtm_decimal_set(dtm_decimal *decimal, uint64_t whole, int32_t exponent)
{
    decimal->count = 0;
    decimal->exponent = exponent;
    dtm_decimal_multiply(decimal, 1, whole);
}

void dtm_decimal_multiply(dtm_decimal *decimal, uint64_t factor, uint64_t addend)
{
    uint64_t carry = addend;
    for (int32_t i = 0; i < decimal->count; i++) {
        carry += decimal->digits[i] * factor;
        decimal->digits[i] = (uint8_t)(carry % 10);
        carry /= 10;
    }
    for (; carry; carry /= 10)
        decimal->digits[decimal->count++] = (uint8_t)(carry % 10);
}

void dtm_decimal_scale(dtm_decimal *decimal, int32_t power)
{
    /* To halve is to multiply by 5 and move the point. */
    const unsigned base = power < 0 ? 5 : 2;
    if (power < 0) {
        decimal->exponent += power;
        power = -power;
    }
    while (power) {
        uint64_t factor = 1;
        for (; power && factor < (uint64_t)1 << 57; power--)
            factor *= base;
        dtm_decimal_multiply(decimal, factor, 0);
    }
}

/* The digit that counts 10^place. */
static unsigned digit_at(const dtm_decimal *decimal, int32_t place)
{
    const int32_t index = place - decimal->exponent;
    return index >= 0 && index < decimal->count ? decimal->digits[index] : 0;
}

uint64_t dtm_decimal_cut(const dtm_decimal *decimal, int32_t step, dtm_rest *rest)
{
    uint64_t whole = 0;
    for (int32_t place = dtm_decimal_point(decimal) - 1; place >= step; place--)
        whole = whole * 10 + digit_at(decimal, place);
    const unsigned next = digit_at(decimal, step - 1);
    bool more = next % 5 != 0;
    for (int32_t place = step - 2; place >= decimal->exponent && !more; place--)
        more = digit_at(decimal, place) != 0;
    *rest = dtm_rest_of(next >= 5, more);
    return whole;
}

dtm_number dtm_decimal_to_binary(dtm_decimal *decimal, dtm_rest *rest)
{
    /* Past 10^400 and below 10^-400, every type treats all numbers alike. */
    enum { FARTHEST = 400 };
    dtm_number number = {0, 0, DTM_FINITE, 0, 0};
    *rest = DTM_REST_NONE;
    if (!decimal->count)
        return number;
    if (dtm_decimal_point(decimal) > FARTHEST || dtm_decimal_point(decimal) < -FARTHEST)
        dtm_decimal_set(decimal, 1, dtm_decimal_point(decimal) > 0 ? FARTHEST : -FARTHEST);

    /* log2(10) is 3.3219...: scale to a few bits short of 64, then double up to them. */
    number.exponent = dtm_decimal_point(decimal) * 33219 / 10000 + 2 - 64;
    dtm_decimal_scale(decimal, -number.exponent);
    while (!((number.significand = dtm_decimal_cut(decimal, 0, rest)) >> 63)) {
        dtm_decimal_scale(decimal, 1);
        number.exponent--;
    }
    return number;
}
