#include <stdlib.h>
#include <string.h>

#include "tablegen.h"

/* The text of several systems, in which a string that ends another is stored as that one's tail.
 * The core systems share one pool, and every other system has its own. */
typedef struct text_pool {
    const dtm_system *owner; /* which names it */
    size_t size;
    char text[DTM_POOL_MAX];
} text_pool;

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

/* A vendored copy may keep only some of the systems. */
static void write_guard(FILE *out, const dtm_system *const *systems, size_t count)
{
    fputs("#if !defined(DTM_CHOOSE_SYSTEMS)", out);
    for (size_t i = 0; i < count; i++) {
        fputs(i % 2 ? " || \\\n    defined(DTM_WITH_" : " || defined(DTM_WITH_", out);
        write_identifier(out, systems[i]->info.name, true);
        fputc(')', out);
    }
    fputs(systems[0]->info.is_core ? " || defined(DTM_WITH_CORE)\n" : "\n", out);
}

static const char *find_in_pool(const text_pool *pool, const char *text)
{
    return memmem(pool->text, pool->size, text, strlen(text) + 1);
}

static unsigned offset_in(const text_pool *pool, const char *text)
{
    return (unsigned)(find_in_pool(pool, text) - pool->text);
}

/* Longest first, so that tails find their strings already there. */
static void fill_pool(text_pool *pool, const dtm_system *const *systems, size_t count)
{
    pool->owner = systems[0];
    pool->text[0] = '\0';
    pool->size = 1;
    for (size_t length = SIZE_MAX, shorter = 0; length; length = shorter, shorter = 0) {
        for (size_t i = 0; i < count; i++) {
            const char *end = systems[i]->text + dtm_builder_of(systems[i])->text_size;
            for (const char *text = systems[i]->text; text < end; text += strlen(text) + 1) {
                if (strlen(text) < length && strlen(text) > shorter)
                    shorter = strlen(text);
                if (strlen(text) != length || find_in_pool(pool, text))
                    continue;
                if (length >= sizeof pool->text - pool->size)
                    die("the core systems have more than 64 KiB of text");
                memcpy(pool->text + pool->size, text, length + 1);
                pool->size += length + 1;
            }
        }
    }
}

/* A struct of short strings, since C99 promises no long one. Members are named by offset. */
static void write_pool(FILE *out, const text_pool *pool)
{
    fputs("static const struct {\n    char", out);
    for (size_t at = 0, i = 0; at < pool->size; at += strlen(pool->text + at) + 1, i++)
        fprintf(out, "%sat%zu[%zu],", i % 7 || !i ? " " : "\n        ", at,
                strlen(pool->text + at) + 1);
    write_named(out, pool->owner, " slack[DTM_NAME_MAX];\n} @_text = {\n");
    for (size_t at = 0; at < pool->size; at += strlen(pool->text + at) + 1) {
        fputs("    ", out);
        write_string(out, pool->text + at);
        fputs(",\n", out);
    }
    fputs("    \"\"\n};\n", out);
}

static void write_rows(FILE *out, const dtm_system *system, const text_pool *pool, const facts *all)
{
    const char *text = system->text;
    write_named(out, system, "static const dtm_stored_row @_rows[] DTM_TIGHT = {\n");
    for (uint32_t i = 0; i < system->info.row_count; i++) {
        const dtm_stored_row *row = &system->rows[i];
        fprintf(out, row->code == DTM_NO_CODE ? "    {DTM_NO_CODE" : "    {%d", row->code);
        fprintf(out, ", %u, %u, %u, %u, DTM_TYPE_", offset_in(pool, text + row->name),
                offset_in(pool, text + row->note), offset_in(pool, text + row->source), row->lanes);
        write_identifier(out, row->type ? all->types[row->type].name : "none", true);
        fprintf(out, ", %u, %u, %u, %u, %u, %u, %u, %u, %u}, // ", row->bits, row->byte_order,
                row->packing, row->flags, row->platforms, row->family, row->span,
                row->newest_platforms, row->name_length);
        write_string(out, text + row->name);
        fputc('\n', out);
    }
    write_named(out, system, "};\nstatic const dtm_span @_spans[] DTM_TIGHT = {\n");
    for (uint32_t i = 0; i < dtm_builder_of(system)->span_count; i++) {
        const dtm_span *span = &system->spans[i];
        fprintf(out, "    {{%u, %u, %u}, {%u, %u, %u}, %u, %u},\n", span->since[0], span->since[1],
                span->since[2], span->until[0], span->until[1], span->until[2],
                offset_in(pool, text + span->since_text), offset_in(pool, text + span->until_text));
    }
    fputs("};\n", out);
}

static void write_other_spellings(FILE *out, const dtm_system *system, const text_pool *pool)
{
    write_named(out, system, "static const dtm_spelling @_spellings[] DTM_TIGHT = {");
    for (uint32_t i = 0; i < system->spelling_count - system->info.row_count; i++) {
        const dtm_spelling *spelling = &system->other_spellings[i];
        fprintf(out, "%s{%u, %u, %u, %u},", i % 5 ? " " : "\n    ",
                offset_in(pool, system->text + spelling->text), spelling->row, spelling->length,
                spelling->form);
    }
    fputs("\n};\n", out);
}

static void write_offsets(FILE *out, const dtm_system *system, const text_pool *pool,
                          const dtm_text_ref *texts, size_t count)
{
    for (size_t i = 0; i < count; i++)
        fprintf(out, "%s%u", i ? ", " : ", {", offset_in(pool, system->text + texts[i]));
    fputc('}', out);
}

static void write_handle(FILE *out, const dtm_system *system, const text_pool *pool)
{
    const dtm_system_info *info = &system->info;
    const char *const texts[] = {info->name, info->title, info->newest};
    write_named(out, system, "static const dtm_system @_system = {\n    {");
    for (size_t i = 0; i < DTM_COUNT(texts); i++) {
        write_named(out, pool->owner, "(const char *)&@_text");
        fprintf(out, " + %u,\n     ", offset_in(pool, texts[i]));
    }
    fprintf(out, "%u, %u, %u, %u, %u, %u},\n    %u, %u, ", info->row_count, info->form_count,
            info->is_core, info->has_codes, info->byte_order, info->syntax, system->code_limit,
            system->key_limit);
    write_named(out, system, system->code_limit ? "@_code_rows, @_code_keys, " : "NULL, NULL, ");
    write_named(out, system, "@_key_codes,\n");
    write_named(out, pool->owner, "    (const char *)&@_text, ");
    write_named(out, system, system->blocks ? "@_rows, @_blocks, " : "@_rows, NULL, ");
    write_named(out, system,
                system->spelling_count > info->row_count ? "@_spans, @_spellings, "
                                                         : "@_spans, NULL, ");
    fprintf(out, "%u,\n", system->spelling_count);
    write_named(out, system, "    @_find, ");
    fprintf(out, "%u, {%u, %u, %u}", system->oldest, system->newest[0], system->newest[1],
            system->newest[2]);
    write_offsets(out, system, pool, system->scale_prefixes, DTM_SCALES_MAX);
    write_offsets(out, system, pool, system->form_names, info->form_count);
    fprintf(out, ", %u, %u, 0, %u, %u, %u\n};\n",
            offset_in(pool, system->text + system->qualifiers),
            offset_in(pool, system->text + system->nicknames), system->is_reserved,
            system->scale_count, system->exact_case_forms);
    write_named(out, system, "const dtm_system *dtm_@(void) { return &@_system; }\n");
}

static void write_blocks(FILE *out, const dtm_system *system)
{
    write_named(out, system, "static const dtm_row_block @_blocks[] DTM_TIGHT = {");
    for (uint32_t i = 0; i < system->info.row_count; i++)
        fprintf(out, "%s{%u, %u},", i % 8 ? " " : "\n    ", system->blocks[i].elements,
                system->blocks[i].bytes);
    fputs("\n};\n", out);
}

static void write_system(FILE *out, const dtm_system *system, const text_pool *pool,
                         const facts *all)
{
    fprintf(out, "\n/* ---- %s ---- */\n\n", system->info.name);
    write_guard(out, &system, 1);
    write_rows(out, system, pool, all);
    if (system->blocks)
        write_blocks(out, system);
    if (system->spelling_count > system->info.row_count)
        write_other_spellings(out, system, pool);
    write_perfect_hash(out, system);
    if (system->code_limit) {
        write_array(out, system, "uint16_t @_code_rows", system->code_rows, system->code_limit);
        write_array(out, system, "uint16_t @_code_keys", system->code_keys, system->code_limit);
    }
    write_array(out, system, "int16_t @_key_codes", (const uint16_t *)system->key_codes,
                system->key_limit);
    write_handle(out, system, pool);
    fputs("#endif\n", out);
}

void write_systems_source(FILE *out, const facts *all)
{
    static text_pool pool;
    const size_t count = all->context.system_count;
    fputs("#include \"../registry/store.h\"\n", out);
    for (size_t first = 0, end = 1; first < count; first = end++) {
        while (end < count && all->systems[end]->info.is_core)
            end++;
        fill_pool(&pool, all->systems + first, end - first);
        fputc('\n', out);
        write_guard(out, all->systems + first, end - first);
        write_pool(out, &pool);
        fputs("#endif\n", out);
        for (size_t i = first; i < end; i++)
            write_system(out, all->systems[i], &pool, all);
    }
    fputs("\nconst dtm_system *const dtm_builtin_systems[] = {\n", out);
    for (size_t i = 0; i < count; i++) {
        write_guard(out, all->systems + i, 1);
        write_named(out, all->systems[i], "    &@_system,\n#endif\n");
    }
    fputs("};\nconst uint32_t dtm_builtin_system_count = DTM_COUNT(dtm_builtin_systems);\n", out);
}
