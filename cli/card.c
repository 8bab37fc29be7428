#include "card.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

typedef struct limit {
    const char *name, *key;
    uint64_t bits;
    cli_text value;
} limit;

enum { LIMITS_MAX = 6 };

static const dtm_type_info *real_part(const dtm_type_info *type)
{
    return type->component ? dtm_type_get(type->component) : type;
}

/* The shortest text that reads back as this double. */
static cli_text double_text(double value)
{
    cli_text text;
    for (int digits = 6; digits <= 17; digits++) {
        snprintf(text.text, sizeof text.text, "%.*g", digits, value);
        if (strtod(text.text, NULL) == value)
            break;
    }
    return text;
}

static limit integer_limit(const char *name, const dtm_type_info *type, uint64_t bits)
{
    limit found = {name, name, bits, {""}};
    dtm_number number;
    if (dtm_decode(type->id, bits, &number) == DTM_OK)
        snprintf(found.value.text, sizeof found.value.text, "%s%" PRIu64,
                 number.negative ? "-" : "", number.significand);
    return found;
}

static size_t find_limits(const dtm_type_info *type, limit found[LIMITS_MAX])
{
    dtm_limits limits;
    size_t count = 0;
    if (dtm_type_limits(type->id, &limits) != DTM_OK)
        return 0;
    if (type->kind != DTM_KIND_FLOAT) {
        found[count++] = integer_limit("max", type, limits.highest_bits);
        found[count++] = integer_limit("min", type, limits.lowest_bits);
        return count;
    }
    found[count++] = (limit){"max", "max", limits.highest_bits, double_text(limits.highest)};
    found[count++] =
        (limit){"min normal", "min_normal", limits.min_normal_bits, double_text(limits.min_normal)};
    if (limits.min_positive_bits != limits.min_normal_bits)
        found[count++] = (limit){"min subnormal", "min_subnormal", limits.min_positive_bits,
                                 double_text(limits.min_positive)};
    if (type->has_infinity)
        found[count++] = (limit){"infinity", "infinity", limits.infinity_bits, {"inf"}};
    if (type->nan)
        found[count++] = (limit){"NaN", "nan", limits.nan_bits, {"nan"}};
    if (type->zero == DTM_ZERO_SIGNED)
        found[count++] =
            (limit){"negative zero", "negative_zero", (uint64_t)1 << (type->bits - 1), {"-0"}};
    return count;
}

static cli_text pattern_text(const dtm_type_info *type, uint64_t bits)
{
    cli_text text;
    snprintf(text.text, sizeof text.text, "0x%0*" PRIx64, (type->bits + 3) / 4, bits);
    return text;
}

cli_text cli_kind_text(const dtm_type_info *type)
{
    cli_text text;
    dtm_type_text(type->id, text.text, sizeof text.text);
    return text;
}

static void draw_field(cli_style style, char letter, unsigned bits)
{
    char field[64];
    memset(field, letter, sizeof field);
    if (bits) {
        cli_print(style, "%.*s", (int)bits, field);
        putchar(' ');
    }
}

static void draw_fields(const dtm_type_info *type)
{
    const bool is_float = type->kind == DTM_KIND_FLOAT, is_bool = type->kind == DTM_KIND_BOOL;
    printf("  ");
    draw_field(CLI_RED, 'S', type->is_signed);
    draw_field(CLI_GREEN, 'E', type->exponent_bits);
    draw_field(CLI_FAINT, '0', is_bool ? 7 : 0);
    draw_field(CLI_CYAN, is_float ? 'M' : 'V',
               is_float  ? type->mantissa_bits
               : is_bool ? 1u
                         : (unsigned)(type->bits - type->is_signed));
    if (is_float)
        printf(" exponent %u (bias %d), mantissa %u%s%s%s\n", type->exponent_bits, (int)type->bias,
               type->mantissa_bits, type->has_infinity ? "" : "; no infinity",
               type->nan ? "" : "; no NaN",
               type->zero == DTM_ZERO_SIGNED ? ""
               : type->zero                  ? "; no -0"
                                             : "; no zero");
    else
        printf(" %s\n", is_bool           ? "unless packed"
                        : type->is_signed ? "two's complement"
                                          : "binary");
}

void cli_print_card(const dtm_type_info *type)
{
    const dtm_type_info *part = real_part(type);
    limit limits[LIMITS_MAX];
    const size_t count = find_limits(part, limits);
    draw_fields(part);
    for (size_t i = 0; i < count; i++) {
        const bool is_special =
            strchr("in", limits[i].value.text[0]) || !strcmp(limits[i].value.text, "-0");
        printf("  %-14s %s%s%s\n", limits[i].name, pattern_text(part, limits[i].bits).text,
               is_special ? "" : "  ", is_special ? "" : limits[i].value.text);
    }
}

json_t *cli_card_json(const dtm_type_info *type)
{
    const dtm_type_info *part = real_part(type);
    limit limits[LIMITS_MAX];
    json_t *values = json_object();
    for (size_t i = 0, count = find_limits(part, limits); i < count; i++)
        json_object_set_new(values, limits[i].key,
                            json_pack("{ss ss}", "bits", pattern_text(part, limits[i].bits).text,
                                      "value", limits[i].value.text));
    json_t *object = json_pack("{ss si ss si sb so}", "name", type->name, "id", (int)type->id,
                               "kind", dtm_kind_name(type->kind), "bits", type->bits, "signed",
                               part->is_signed, "limits", values);
    if (type->component)
        json_object_set_new(object, "component", json_string(part->name));
    if (type->kind == DTM_KIND_FLOAT)
        json_object_update_new(object,
                               json_pack("{si si si}", "exponent", type->exponent_bits, "mantissa",
                                         type->mantissa_bits, "bias", (int)type->bias));
    return object;
}
