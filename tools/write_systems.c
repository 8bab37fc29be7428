#include <string.h>

#include "tablegen.h"

/* Writes `pattern` with the system's name, as C has it, for each @. */
static void write_named(FILE *out, const dtm_system *system, const char *pattern)
{
    for (; *pattern; pattern++) {
        if (*pattern == '@')
            write_identifier(out, system->info.name, false);
        else
            fputc(*pattern, out);
    }
}

void write_systems_header(FILE *out, const facts *all)
{
    fputs("#ifndef DTYPEMAP_SYSTEMS_H\n#define DTYPEMAP_SYSTEMS_H\n\n#include \"status.h\"\n\n"
          "#ifdef __cplusplus\nextern \"C\" {\n#endif\n\n"
          "/* One namespace of identifiers, built in or loaded. */\n"
          "typedef struct dtm_system dtm_system;\n\n"
          "/* The built-in systems. Each is never NULL and lives as long as the program. */\n",
          out);
    for (size_t i = 0; i < all->context.system_count; i++)
        write_named(out, all->systems[i], "DTM_API const dtm_system *dtm_@(void);\n");
    fputs("\n#ifdef __cplusplus\n}\n#endif\n#endif\n", out);
}

/* A struct of short strings, since C99 promises no long one. Members are named by offset. */
static void write_text(FILE *out, const dtm_builder *builder)
{
    fputs("static const struct {\n    char", out);
    for (size_t at = 0, i = 0; at < builder->text_size; at += strlen(builder->text + at) + 1, i++)
        fprintf(out, "%sat%zu[%zu],", i % 8 || !i ? " " : "\n        ", at,
                strlen(builder->text + at) + 1);
    write_named(out, &builder->system, " slack[DTM_NAME_MAX];\n} @_text = {\n");
    for (size_t at = 0; at < builder->text_size; at += strlen(builder->text + at) + 1) {
        fprintf(out, "    /* %zu */ ", at);
        write_string(out, builder->text + at);
        fputs(",\n", out);
    }
    fputs("    \"\"\n};\n", out);
}

static void write_rows(FILE *out, const dtm_system *system, const facts *all)
{
    write_named(out, system, "static const dtm_stored_row @_rows[] = {\n");
    for (uint32_t i = 0; i < system->info.row_count; i++) {
        const dtm_stored_row *row = &system->rows[i];
        fprintf(out, row->code == DTM_NO_CODE ? "    {DTM_NO_CODE" : "    {%d", row->code);
        fprintf(out, ", %u, %u, %u, %u, DTM_TYPE_", row->name, row->note, row->source, row->lanes);
        write_identifier(out, row->type ? all->types[row->type].name : "none", true);
        fprintf(out, ", %u, %u, %u, %u, %u, %u, %u},\n", row->bits, row->packing, row->byte_order,
                row->flags, row->platforms, row->span, row->everywhere);
    }
    write_named(out, system, "};\nstatic const dtm_spelling @_spellings[] = {");
    for (uint32_t i = 0; i < system->spelling_count; i++) {
        const dtm_spelling *spelling = &system->spellings[i];
        fprintf(out, "%s{%u, %u, %u, %u},", i % 5 ? " " : "\n    ", spelling->text, spelling->row,
                spelling->length, spelling->form);
    }
    write_named(out, system, "\n};\nstatic const dtm_span @_spans[] = {\n");
    for (uint32_t i = 0; i < dtm_builder_of(system)->span_count; i++) {
        const dtm_span *span = &system->spans[i];
        fprintf(out, "    {{%u, %u, %u}, {%u, %u, %u}, %u, %u},\n", span->since[0], span->since[1],
                span->since[2], span->until[0], span->until[1], span->until[2], span->since_text,
                span->until_text);
    }
    fputs("};\n", out);
}

static void write_bytes(FILE *out, const uint8_t *bytes, size_t count)
{
    fprintf(out, ", {%u", bytes[0]);
    for (size_t i = 1; i < count; i++)
        fprintf(out, ", %u", bytes[i]);
    fputc('}', out);
}

static void write_handle(FILE *out, const dtm_system *system, const dtm_name_hash *hash)
{
    const dtm_system_info *info = &system->info;
    const char *const texts[] = {info->name, info->title, info->newest};
    write_named(out, system, "static const dtm_system @_system = {\n    {");
    for (size_t i = 0; i < DTM_COUNT(texts); i++) {
        write_named(out, system, "@_text.at");
        fprintf(out, "%td, ", texts[i] - system->text);
    }
    fprintf(out, "%u, %u, %u, %u, %u, %u},\n    %u, ", info->row_count, info->form_count,
            info->is_core, info->has_codes, info->byte_order, info->syntax, system->code_limit);
    write_named(out, system, system->code_limit ? "@_code_rows, @_code_keys, " : "NULL, NULL, ");
    write_named(out, system,
                "@_key_codes,\n    (const char *)&@_text, @_rows, @_spans, @_spellings, ");
    fprintf(out, "%u,\n", system->spelling_count);
    write_named(out, system, "    {@_weights, @_slots, ");
    fprintf(out, "%u, %u, %u, %u", hash->slot_count, hash->position_count, hash->uses_length,
            hash->uses_last);
    write_bytes(out, hash->positions, hash->position_count);
    write_bytes(out, hash->shifts, hash->position_count);
    fprintf(out, "},\n    NULL, {%u, %u, %u}, {%u, %u, %u}, {", system->newest[0],
            system->newest[1], system->newest[2], system->scale_prefixes[0],
            system->scale_prefixes[1], system->scale_prefixes[2]);
    for (uint32_t form = 0; form < info->form_count; form++)
        fprintf(out, "%s%u", form ? ", " : "", system->form_names[form]);
    fprintf(out, "}, %u, %u, %u\n};\n", system->qualifiers, system->scale_count,
            system->exact_case_forms);
    write_named(out, system, "const dtm_system *dtm_@(void) { return &@_system; }\n");
}

/* A vendored copy may keep only some of the systems. */
static void write_guard(FILE *out, const dtm_system *system)
{
    fputs("#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_", out);
    write_identifier(out, system->info.name, true);
    fputs(system->info.is_core ? ") || defined(DTM_WITH_CORE)\n" : ")\n", out);
}

static void write_system(FILE *out, const dtm_system *system, const facts *all)
{
    static perfect_hash found;
    find_perfect_hash(system, &found);
    fprintf(out, "\n/* ---- %s ---- */\n\n", system->info.name);
    write_guard(out, system);
    write_text(out, dtm_builder_of(system));
    write_rows(out, system, all);
    write_array(out, system, "weights", false, found.weights, found.weight_count);
    write_array(out, system, "slots", false, found.slots, found.hash.slot_count);
    if (system->code_limit) {
        write_array(out, system, "code_rows", false, system->code_rows, system->code_limit);
        write_array(out, system, "code_keys", false, system->code_keys, system->code_limit);
    }
    write_array(out, system, "key_codes", true, system->key_codes,
                ((size_t)all->context.type_count + 1) * DTM_CLASS_COUNT);
    write_handle(out, system, &found.hash);
    fputs("#endif\n", out);
}

void write_systems_source(FILE *out, const facts *all)
{
    fputs("#include \"../registry/store.h\"\n", out);
    for (size_t i = 0; i < all->context.system_count; i++)
        write_system(out, all->systems[i], all);
    fputs("\nconst dtm_system *const dtm_builtin_systems[] = {\n", out);
    for (size_t i = 0; i < all->context.system_count; i++) {
        write_guard(out, all->systems[i]);
        write_named(out, all->systems[i], "    &@_system,\n#endif\n");
    }
    fputs("};\nconst uint32_t dtm_builtin_system_count = DTM_COUNT(dtm_builtin_systems);\n", out);
}
