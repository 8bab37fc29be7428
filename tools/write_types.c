#include <inttypes.h>

#include "tablegen.h"

static void write_type_macro(FILE *out, const facts *all)
{
    static const char *const kinds[] = {"", "BOOL", "INTEGER", "FLOAT", "COMPLEX"};
    static const char *const nans[] = {"NONE", "IEEE", "ALL_ONES", "NEGATIVE_ZERO"};
    static const char *const zeros[] = {"NONE", "SINGLE", "SIGNED"};
    fputs("/* Calls X on each type, in the order of ids, with the fields of its dtm_type_info:\n"
          " *   X(id, name, kind, bits, is_signed, exponent_bits, mantissa_bits, bias,\n"
          " *     has_infinity, nan, zero, component)\n"
          " * Each is a constant, for a case label, a trait or a static assertion. DTM_KIND_*,\n"
          " * DTM_NAN_* and DTM_ZERO_* are in types.h. Later releases add types, not fields. */\n"
          "#define DTM_FOR_EACH_TYPE(X)",
          out);
    for (dtm_type id = 1; id <= all->context.type_count; id++) {
        const dtm_type_info *type = &all->types[id];
        fputs(" \\\n    X(DTM_TYPE_", out);
        write_identifier(out, type->name, true);
        fprintf(out, ", \"%s\", DTM_KIND_%s, %u, %u, %u, %u, %d, %u, DTM_NAN_%s, DTM_ZERO_%s, ",
                type->name, kinds[type->kind], type->bits, type->is_signed, type->exponent_bits,
                type->mantissa_bits, type->bias, type->has_infinity, nans[type->nan],
                zeros[type->zero]);
        fputs("DTM_TYPE_", out);
        write_identifier(out, type->component ? all->types[type->component].name : "none", true);
        fputc(')', out);
    }
    fputs("\n", out);
}

void write_type_ids_header(FILE *out, const facts *all)
{
    fputs("#ifndef DTYPEMAP_TYPE_IDS_H\n#define DTYPEMAP_TYPE_IDS_H\n\n"
          "/* The canonical types. An id never changes; a later release may add more. */\n"
          "enum {\n    DTM_TYPE_NONE = 0,\n",
          out);
    for (dtm_type id = 1; id <= all->context.type_count; id++) {
        fputs("    DTM_TYPE_", out);
        write_identifier(out, all->types[id].name, true);
        fprintf(out, " = %u%s\n", id, id < all->context.type_count ? "," : "");
    }
    fprintf(
        out,
        "};\n\n/* The highest id in these headers; dtm_type_count gives the running library's. */\n"
        "#define DTM_TYPE_LAST %u\n\n",
        all->context.type_count);
    write_type_macro(out, all);
    fputs("\n#endif\n", out);
}

void write_types_source(FILE *out, const facts *all)
{
    fputs("#include \"../registry/store.h\"\n\n"
          "/* name, id, component, bias, kind, bits, signed, exponent, mantissa, infinity, NaN, "
          "zero */\n"
          "const dtm_type_info dtm_builtin_types[] = {\n",
          out);
    for (dtm_type id = 0; id <= all->context.type_count; id++) {
        const dtm_type_info *type = &all->types[id];
        fprintf(out, "    {\"%s\", %u, %u, %d, %u, %u, %u, %u, %u, %u, %u, %u},\n", type->name,
                type->id, type->component, type->bias, type->kind, type->bits, type->is_signed,
                type->exponent_bits, type->mantissa_bits, type->has_infinity, type->nan,
                type->zero);
    }
    fprintf(out, "};\n\nconst char *dtm_table_version(void) { return \"%016" PRIx64 "\"; }\n",
            all->checksum);
}
