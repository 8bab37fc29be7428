/* types.tsv and released-ids.tsv. */
#include <string.h>

#include "reader.h"

dtm_type dtm_sheet_type(dtm_sheet *sheet, const dtm_table_context *context, dtm_slice name)
{
    for (dtm_type type = 1; type <= context->type_count; type++)
        if (dtm_is_word(name, context->types[type].name))
            return type;
    DTM_SHEET_REJECT(sheet,
                     "unknown type %s; use a canonical name such as float32 or "
                     "float8_e4m3fn, or - for what is no fixed-width number",
                     dtm_quote(name).text);
    return 0;
}

static uint8_t read_width(dtm_sheet *sheet, const char *column, int32_t most)
{
    return (uint8_t)dtm_sheet_number(sheet, column, dtm_sheet_cell(sheet, column), 0, most);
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

static void read_parameters(dtm_sheet *sheet, const dtm_table_context *earlier, dtm_type_info *type)
{
    type->kind = (uint8_t)(1 + dtm_sheet_choice(sheet, "kind", "bool integer float complex"));
    type->bits = read_width(sheet, "bits", type->kind == DTM_KIND_COMPLEX ? 128 : 64);
    bool adds_up = type->bits && (type->bits <= 8 || !(type->bits & (type->bits - 1)));
    if (type->kind == DTM_KIND_COMPLEX) {
        type->component = dtm_sheet_type(sheet, earlier, dtm_sheet_cell(sheet, "component"));
        const dtm_type_info *part = &earlier->types[type->component];
        adds_up = part->kind == DTM_KIND_FLOAT && part->bits >= 8 && type->bits == 2 * part->bits;
    } else {
        type->is_signed = (uint8_t)dtm_sheet_choice(sheet, "signed", "no yes");
        type->zero = DTM_ZERO_SINGLE;
    }
    if (type->kind == DTM_KIND_FLOAT) {
        type->exponent_bits = read_width(sheet, "exponent", 11);
        type->mantissa_bits = read_width(sheet, "mantissa", 52);
        type->bias = dtm_sheet_number(sheet, "bias", dtm_sheet_cell(sheet, "bias"), 0, 1023);
        type->has_infinity = (uint8_t)dtm_sheet_choice(sheet, "infinity", "no yes");
        type->nan = (uint8_t)dtm_sheet_choice(sheet, "nan", "none ieee all-ones negative-zero");
        type->zero = (uint8_t)dtm_sheet_choice(sheet, "zero", "none single signed");
        adds_up = adds_up && float_adds_up(type);
    }
    if (!adds_up)
        DTM_SHEET_REJECT(sheet, "the parameters of %s do not add up", type->name);
}

static void read_type(dtm_sheet *sheet, const dtm_table_context *earlier, dtm_type_info *type)
{
    const dtm_slice name = dtm_sheet_cell(sheet, "name");
    type->id = earlier->type_count + 1;
    if (dtm_sheet_number(sheet, "id", dtm_sheet_cell(sheet, "id"), 1, DTM_TYPES_MAX) !=
        (int32_t)type->id)
        DTM_SHEET_REJECT(
            sheet, "this row's id must be %u: ids are never renumbered, and new types go last",
            (unsigned)type->id);
    if (name.length < sizeof type->name)
        memcpy(type->name, name.text, name.length);
    if (!name.length || strspn(type->name, "abcdefghijklmnopqrstuvwxyz0123456789_") != name.length)
        DTM_SHEET_REJECT(sheet, "the name %s is not a short lower-case word", dtm_quote(name).text);
    for (dtm_type other = 1; other < type->id; other++)
        if (dtm_is_word(name, earlier->types[other].name))
            DTM_SHEET_REJECT(sheet, "%s already has the id %u", type->name, (unsigned)other);
    read_parameters(sheet, earlier, type);
}

dtm_status dtm_read_types(const char *path, dtm_slice text, dtm_type_info types[DTM_TYPES_MAX + 1],
                          uint32_t *count, dtm_error *error)
{
    dtm_table_context earlier = {types, 0, NULL, 0, true};
    dtm_sheet sheet;
    memset(types, 0, (DTM_TYPES_MAX + 1) * sizeof *types);
    dtm_sheet_open(&sheet, path, text,
                   "id name kind bits signed exponent mantissa bias infinity nan zero component "
                   "source checked",
                   error);
    while (dtm_sheet_next(&sheet)) {
        dtm_type_info type = types[0];
        read_type(&sheet, &earlier, &type);
        if (sheet.status == DTM_OK)
            types[++earlier.type_count] = type;
    }
    *count = earlier.type_count;
    return dtm_sheet_close(&sheet);
}

dtm_status dtm_check_type_ids(const char *path, dtm_slice text, const dtm_table_context *context,
                              dtm_error *error)
{
    dtm_sheet sheet;
    uint32_t rows = 0;
    dtm_sheet_open(&sheet, path, text, "id name", error);
    for (; dtm_sheet_next(&sheet); rows++) {
        const int32_t id =
            dtm_sheet_number(&sheet, "id", dtm_sheet_cell(&sheet, "id"), 1, DTM_TYPES_MAX);
        const dtm_type type = dtm_sheet_type(&sheet, context, dtm_sheet_cell(&sheet, "name"));
        if (type != (dtm_type)id)
            DTM_SHEET_REJECT(&sheet,
                             "%s was released with id %d, and types.tsv has renumbered it %u",
                             context->types[type].name, (int)id, (unsigned)type);
    }
    if (rows < context->type_count)
        DTM_SHEET_REJECT(&sheet, "append a row for the new type %s", context->types[rows + 1].name);
    return dtm_sheet_close(&sheet);
}
