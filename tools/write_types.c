#include <inttypes.h>

#include "tablegen.h"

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
        "#define DTM_TYPE_LAST %u\n\n#endif\n",
        all->context.type_count);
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
