#include "tablegen.h"

void write_cast_rules_source(FILE *out, const facts *all)
{
    fputs("#include \"../values/internal.h\"\n\n"
          "/* system, type, round, overflow, infinity, underflow, zero, range_first, since */\n"
          "const dtm_stored_rule dtm_builtin_rules[] = {\n",
          out);
    for (size_t i = 0; i < all->cast_rules.count; i++) {
        const dtm_stored_rule *rule = &all->cast_rules.rules[i];
        fprintf(out, "    {\"%s\", DTM_TYPE_", rule->system);
        write_identifier(out, all->types[rule->type].name, true);
        fprintf(out, ", %u, %u, %u, %u, %u, %u, {%u, %u, %u}},\n", rule->round, rule->overflow,
                rule->infinity, rule->underflow, rule->zero, rule->range_first, rule->since[0],
                rule->since[1], rule->since[2]);
    }
    fputs("    {\"\", DTM_TYPE_NONE, 0, 0, 0, 0, 0, 0, {0, 0, 0}},\n};\n", out);
}
