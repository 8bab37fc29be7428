/* Text into scalars, rounded once. */
#include "decimal.h"

/* A real number as it was written. A NaN's significand is its mantissa field, or 0. */
typedef struct written_number {
    dtm_number number;
    dtm_rest rest;
} written_number;

/* Takes `word`, in any letter case, off the front of `text`. */
static bool take_word(dtm_slice *text, const char *word)
{
    const size_t length = strlen(word);
    if (text->length < length || !dtm_is_word(dtm_slice_at(text->text, length), word))
        return false;
    *text = dtm_slice_from(*text, length);
    return true;
}

/* Takes a sign if there is one, and says whether it is a minus. */
static bool take_sign(dtm_slice *text) { return !take_word(text, "+") && take_word(text, "-"); }

static bool take_digit(dtm_slice *text, unsigned base, unsigned *digit)
{
    static const char digits[] = "0123456789abcdef";
    const char *found =
        text->length ? (const char *)memchr(digits, dtm_lower(text->text[0]), base) : NULL;
    if (!found)
        return false;
    *digit = (unsigned)(found - digits);
    *text = dtm_slice_from(*text, 1);
    return true;
}

/* Takes digits that form a whole number, which stops growing at 2^56. */
static bool take_whole(dtm_slice *text, unsigned base, uint64_t *whole)
{
    const size_t before = text->length;
    *whole = 0;
    for (unsigned digit; take_digit(text, base, &digit);)
        if (!(*whole >> 56))
            *whole = *whole * base + digit;
    return text->length < before;
}

/* Takes digits with an optional point, as decimal * base^places. */
static bool take_mantissa(dtm_slice *text, unsigned base, dtm_decimal *decimal, int64_t *places)
{
    const int32_t kept = base == 16 ? 24 : DTM_DECIMAL_SIGNIFICANT; /* 10^23 is past 2^66 */
    bool has_digit = false, has_point = false, has_more = false;
    dtm_decimal_set(decimal, 0, 0);
    *places = 0;
    for (unsigned digit;;) {
        has_point = has_point || take_word(text, ".");
        if (!take_digit(text, base, &digit))
            break;
        has_digit = true;
        *places -= has_point;
        if (decimal->count < kept) {
            dtm_decimal_multiply(decimal, base, digit);
        } else {
            has_more = has_more || digit;
            ++*places;
        }
    }
    /* Digits past those that are kept can only break a tie, so a single 1 stands for them. */
    if (has_more) {
        dtm_decimal_multiply(decimal, base, 1);
        --*places;
    }
    return has_digit;
}

/* Limits an exponent, so that it is safe to add to and still outside every type's range. */
static int32_t bounded_exponent(int64_t exponent)
{
    const int32_t most = 1 << 20;
    return exponent > most ? most : exponent < -most ? -most : (int32_t)exponent;
}

static bool take_finite(dtm_slice *text, written_number *written)
{
    const bool is_hex = take_word(text, "0x");
    dtm_decimal decimal;
    int64_t places, power = 0;
    if (!take_mantissa(text, is_hex ? 16 : 10, &decimal, &places))
        return false;
    if (take_word(text, is_hex ? "p" : "e")) {
        const bool negative = take_sign(text);
        uint64_t magnitude;
        if (!take_whole(text, 10, &magnitude))
            return false;
        power = negative ? -(int64_t)magnitude : (int64_t)magnitude;
    }
    if (!is_hex)
        decimal.exponent = bounded_exponent(places + power);
    written->number = dtm_decimal_to_binary(&decimal, &written->rest);
    if (is_hex)
        written->number.exponent += bounded_exponent(4 * places + power);
    return true;
}

static bool take_real(dtm_slice *text, written_number *written)
{
    dtm_number *number = &written->number;
    const bool negative = take_sign(text);
    bool taken = true;
    if (take_word(text, "infinity") || take_word(text, "inf")) {
        number->category = DTM_INFINITE;
    } else if (take_word(text, "nan")) {
        number->category = DTM_NOT_A_NUMBER;
        taken = !take_word(text, "(0x") || (take_whole(text, 16, &number->significand) &&
                                            number->significand && take_word(text, ")"));
    } else {
        taken = take_finite(text, written);
    }
    number->negative = negative;
    return taken;
}

static bool take_imaginary_unit(dtm_slice *text)
{
    return take_word(text, "j") || take_word(text, "i");
}

/* "1", "2j" or "1+2j", perhaps in parentheses. */
static bool take_complex(dtm_slice *text, written_number parts[2])
{
    const bool enclosed = take_word(text, "(");
    if (!take_real(text, &parts[0]))
        return false;
    if (take_imaginary_unit(text)) {
        parts[1] = parts[0];
        memset(&parts[0], 0, sizeof parts[0]);
    } else if (text->length && (text->text[0] == '+' || text->text[0] == '-')) {
        if (!take_real(text, &parts[1]) || !take_imaginary_unit(text))
            return false;
    }
    return !enclosed || take_word(text, ")");
}

static bool read_parts(dtm_slice text, unsigned count, written_number parts[2])
{
    memset(parts, 0, 2 * sizeof *parts);
    parts[0].number.significand = dtm_is_word(text, "true");
    if (parts[0].number.significand || dtm_is_word(text, "false"))
        return true;
    return (count == 2 ? take_complex(&text, parts) : take_real(&text, parts)) && !text.length;
}

dtm_status dtm_scalar_parse(dtm_type type, const char *text, size_t length, const dtm_rule *rule,
                            dtm_scalar *scalar, dtm_outcome *outcome, dtm_error *error)
{
    const dtm_slice given = dtm_trim(dtm_slice_at(text, length));
    dtm_caster caster;
    written_number parts[2];
    const dtm_status status = dtm_prepare_caster(type, type, rule, &caster, error);
    if (status != DTM_OK)
        return status;
    if (!read_parts(given, dtm_part_count(type), parts))
        return dtm_fail(error, DTM_INVALID, "%s is not a %s number; write one like %s",
                        dtm_quote(given).text, dtm_part_count(type) == 2 ? "complex" : "real",
                        dtm_part_count(type) == 2 ? "1.5-2j" : "-1.5, 2e-3, 0x1.8p3, inf or nan");

    dtm_scalar parsed = {type, 0, {0, 0}};
    dtm_outcome worst = DTM_OUTCOME_EXACT;
    for (unsigned i = 0; i < dtm_part_count(type); i++) {
        const dtm_number number = parts[i].number;
        worst = dtm_worse(worst, dtm_encode(&caster, number, parts[i].rest, &parsed.bits[i]));
        if (number.category != DTM_NOT_A_NUMBER || !number.significand)
            continue;
        const uint64_t field = dtm_low_mask(caster.to->mantissa_bits);
        if (caster.to->nan != DTM_NAN_IEEE || number.significand > field)
            return dtm_fail(error, DTM_INVALID, "%s has no NaN with the payload of %s",
                            dtm_type_name(type), dtm_quote(given).text);
        parsed.bits[i] = (parsed.bits[i] & ~field) | number.significand;
    }
    if (dtm_is_fault(worst))
        return dtm_refuse_value(&caster, worst, dtm_quote(given).text, rule != NULL, error);
    *scalar = parsed;
    if (outcome)
        *outcome = worst;
    return DTM_OK;
}
