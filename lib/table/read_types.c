/* types.tsv and released-ids.tsv. */
#include <string.h>

#include "reader.h"

dtm_type dtm_tsv_type(dtm_tsv *tsv, const dtm_table_context *context, dtm_slice name)
{
    for (dtm_type type = 1; type <= context->type_count; type++)
        if (dtm_is_word(name, context->types[type].name))
            return type;
    DTM_TSV_REJECT(tsv,
                   "unknown type %s; use a canonical name such as float32 or "
                   "float8_e4m3fn, or - for what is no fixed-width number",
                   dtm_quote(name).text);
    return 0;
}

uint32_t dtm_tsv_family(dtm_tsv *tsv, const dtm_table_context *context, dtm_slice name)
{
    if (!name.length)
        return 0;
    for (uint32_t family = 1; family <= context->family_count; family++)
        if (dtm_is_word(name, context->families[family].name))
            return family;
    dtm_writer cause = dtm_tsv_fault(tsv, DTM_DAMAGED);
    dtm_write(&cause, "unknown family %s; use one of:", dtm_quote(name).text);
    for (uint32_t family = 1; family <= context->family_count; family++)
        dtm_write(&cause, " %s", context->families[family].name);
    return 0;
}

static uint8_t read_width(dtm_tsv *tsv, const char *column, int32_t most)
{
    return (uint8_t)dtm_tsv_number(tsv, column, dtm_tsv_cell(tsv, column), 0, most);
}

static bool float_adds_up(const dtm_type_info *type)
{
    const bool ieee = type->nan == DTM_NAN_IEEE;
    return type->bits == type->is_signed + type->exponent_bits + type->mantissa_bits &&
           type->exponent_bits && type->has_infinity == ieee && (!ieee || type->mantissa_bits) &&
           (type->zero == DTM_ZERO_SIGNED) ==
               (type->is_signed && type->nan != DTM_NAN_NEGATIVE_ZERO) &&
           (type->nan != DTM_NAN_NEGATIVE_ZERO ||
            (type->is_signed && type->zero == DTM_ZERO_SINGLE)) &&
           (type->zero != DTM_ZERO_NONE || !type->mantissa_bits);
}

static void read_parameters(dtm_tsv *tsv, const dtm_table_context *earlier, dtm_type_info *type)
{
    type->kind = (uint8_t)(1 + dtm_tsv_choice(tsv, "kind", "bool integer float complex"));
    type->bits = read_width(tsv, "bits", type->kind == DTM_KIND_COMPLEX ? 128 : 64);
    bool adds_up = type->bits && (type->bits <= 8 || !(type->bits & (type->bits - 1)));
    if (type->kind == DTM_KIND_COMPLEX) {
        type->component = dtm_tsv_type(tsv, earlier, dtm_tsv_cell(tsv, "component"));
        const dtm_type_info *part = &earlier->types[type->component];
        adds_up = part->kind == DTM_KIND_FLOAT && part->bits >= 8 && type->bits == 2 * part->bits;
    } else {
        type->is_signed = (uint8_t)dtm_tsv_choice(tsv, "signed", "no yes");
        type->zero = DTM_ZERO_SINGLE;
    }
    if (type->kind == DTM_KIND_FLOAT) {
        type->exponent_bits = read_width(tsv, "exponent", 11);
        type->mantissa_bits = read_width(tsv, "mantissa", 52);
        type->bias = dtm_tsv_number(tsv, "bias", dtm_tsv_cell(tsv, "bias"), 0, 1023);
        type->has_infinity = (uint8_t)dtm_tsv_choice(tsv, "infinity", "no yes");
        type->nan = (uint8_t)dtm_tsv_choice(tsv, "nan", "none ieee all-ones negative-zero");
        type->zero = (uint8_t)dtm_tsv_choice(tsv, "zero", "none single signed");
        adds_up = adds_up && float_adds_up(type);
    }
    if (!adds_up)
        DTM_TSV_REJECT(tsv, "the parameters of %s do not add up", type->name);
}

static void read_type(dtm_tsv *tsv, const dtm_table_context *earlier, dtm_type_info *type)
{
    const dtm_slice name = dtm_tsv_cell(tsv, "name");
    type->id = earlier->type_count + 1;
    if (dtm_tsv_number(tsv, "id", dtm_tsv_cell(tsv, "id"), 1, DTM_TYPES_MAX) != (int32_t)type->id)
        DTM_TSV_REJECT(tsv,
                       "this row's id must be %u: ids are never renumbered, and new types go last",
                       (unsigned)type->id);
    if (name.length < sizeof type->name)
        memcpy(type->name, name.text, name.length);
    if (!name.length || strspn(type->name, "abcdefghijklmnopqrstuvwxyz0123456789_") != name.length)
        DTM_TSV_REJECT(tsv, "the name %s is not a short lower-case word", dtm_quote(name).text);
    for (dtm_type other = 1; other < type->id; other++)
        if (dtm_is_word(name, earlier->types[other].name))
            DTM_TSV_REJECT(tsv, "%s already has the id %u", type->name, (unsigned)other);
    read_parameters(tsv, earlier, type);
}

dtm_status dtm_read_types(const char *path, dtm_slice text, dtm_type_info types[DTM_TYPES_MAX + 1],
                          uint32_t *count, dtm_error *error)
{
    dtm_table_context earlier = {types, 0, NULL, 0, true, NULL, 0};
    dtm_tsv tsv;
    memset(types, 0, (DTM_TYPES_MAX + 1) * sizeof *types);
    dtm_tsv_open(&tsv, path, text,
                 "id name kind bits signed exponent mantissa bias infinity nan zero component "
                 "source checked",
                 error);
    while (dtm_tsv_next(&tsv)) {
        dtm_type_info type = types[0];
        read_type(&tsv, &earlier, &type);
        if (tsv.status == DTM_OK)
            types[++earlier.type_count] = type;
    }
    *count = earlier.type_count;
    return dtm_tsv_close(&tsv);
}

dtm_status dtm_check_type_ids(const char *path, dtm_slice text, const dtm_table_context *context,
                              dtm_error *error)
{
    dtm_tsv tsv;
    uint32_t rows = 0;
    dtm_tsv_open(&tsv, path, text, "id name", error);
    for (; dtm_tsv_next(&tsv); rows++) {
        const int32_t id = dtm_tsv_number(&tsv, "id", dtm_tsv_cell(&tsv, "id"), 1, DTM_TYPES_MAX);
        const dtm_type type = dtm_tsv_type(&tsv, context, dtm_tsv_cell(&tsv, "name"));
        if (type != (dtm_type)id)
            DTM_TSV_REJECT(&tsv, "%s was released with id %d, and types.tsv has renumbered it %u",
                           context->types[type].name, (int)id, (unsigned)type);
    }
    if (rows < context->type_count)
        DTM_TSV_REJECT(&tsv, "append a row for the new type %s", context->types[rows + 1].name);
    return dtm_tsv_close(&tsv);
}
