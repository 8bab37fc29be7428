/* The small tables of names: families, informal names and reserved systems. */
#include <string.h>

#include "tablegen.h"

static void copy_name(dtm_tsv *tsv, char *name, size_t size)
{
    const dtm_slice cell = dtm_tsv_cell(tsv, "name");
    if (cell.length < size)
        memcpy(name, cell.text, cell.length);
    if (!cell.length || strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789_") != cell.length)
        DTM_TSV_REJECT(tsv, "the name %s is not a lower-case word of at most %zu letters",
                       dtm_quote(cell).text, size - 1);
}

void read_family(dtm_tsv *tsv, facts *all)
{
    if (all->context.family_count == DTM_FAMILIES_MAX) {
        DTM_TSV_FAIL(tsv, DTM_OVERFLOW, "more than %d families", DTM_FAMILIES_MAX);
        return;
    }
    const uint32_t id = all->context.family_count + 1;
    dtm_family *family = &all->families[id];
    copy_name(tsv, family->name, sizeof family->name);
    for (uint32_t earlier = 1; earlier < id; earlier++)
        if (strcmp(all->families[earlier].name, family->name) == 0)
            DTM_TSV_REJECT(tsv, "the family %s comes twice", family->name);
    family->members = 1u << id;
    for (dtm_slice rest = dtm_tsv_cell(tsv, "includes"); rest.length;)
        family->members |= 1u << dtm_tsv_family(tsv, &all->context, dtm_next_word(&rest, " "));
    all->context.family_count = id;
}

void read_informal_name(dtm_tsv *tsv, facts *all)
{
    if (all->informal_count == INFORMAL_MAX) {
        DTM_TSV_FAIL(tsv, DTM_OVERFLOW, "more than %d rows", INFORMAL_MAX);
        return;
    }
    informal_row *row = &all->informal[all->informal_count];
    dtm_informal_name *name = &row->meaning;
    const dtm_slice who = dtm_tsv_cell(tsv, "who");
    copy_name(tsv, name->name, sizeof name->name);
    name->type = (uint8_t)dtm_tsv_type(tsv, &all->context, dtm_tsv_cell(tsv, "type"));
    name->exact_case = (uint8_t)dtm_tsv_choice(tsv, "case", "any exact");
    if (!who.length || who.length >= sizeof row->who)
        DTM_TSV_REJECT(tsv, "say in a few words who uses %s in this meaning", name->name);
    else
        memcpy(row->who, who.text, who.length);
    for (dtm_type type = 1; type <= all->context.type_count; type++)
        if (strcmp(all->types[type].name, name->name) == 0)
            DTM_TSV_REJECT(tsv, "%s is a canonical name, which has no other meaning", name->name);
    for (const informal_row *earlier = all->informal; earlier < row; earlier++)
        if (strcmp(earlier->meaning.name, name->name) == 0 && earlier->meaning.type == name->type)
            DTM_TSV_REJECT(tsv, "this meaning of %s comes twice", name->name);
    all->informal_count++;
}

void read_reserved_system(dtm_tsv *tsv, facts *all)
{
    const dtm_slice name = dtm_tsv_cell(tsv, "name");
    /* The generator loaded it, so it is not really constant. */
    dtm_system *system = (dtm_system *)dtm_context_system(&all->context, name);
    if (system)
        system->is_reserved = 1;
    else
        DTM_TSV_REJECT(tsv, "the released system %s has no table", dtm_quote(name).text);
}

void check_nicknames(const facts *all)
{
    const dtm_table_context *context = &all->context;
    for (size_t i = 0; i < context->system_count; i++) {
        const dtm_system *system = all->systems[i];
        for (dtm_slice rest = dtm_slice_of(system->text + system->nicknames); rest.length;) {
            const dtm_slice nickname = dtm_next_word(&rest, " ");
            const dtm_system *other = dtm_context_system(context, nickname);
            for (size_t j = 0; !other && j < i; j++)
                other = dtm_has_nickname(all->systems[j], nickname) ? all->systems[j] : NULL;
            if (other)
                die("%s, a nickname of %s, also names %s", dtm_quote(nickname).text,
                    system->info.name, other->info.name);
        }
    }
}

void write_names_source(FILE *out, const facts *all)
{
    fputs("#include \"../registry/store.h\"\n\nconst dtm_family dtm_builtin_families[] = {\n", out);
    for (uint32_t id = 0; id <= all->context.family_count; id++)
        fprintf(out, "    {\"%s\", 0x%x},\n", all->families[id].name, all->families[id].members);
    fputs("};\nconst uint32_t dtm_builtin_family_count = DTM_COUNT(dtm_builtin_families) - 1;\n\n"
          "#ifndef DTM_NO_VALUES\nconst dtm_informal_name dtm_informal_names[] = {\n",
          out);
    for (size_t i = 0; i < all->informal_count; i++) {
        const dtm_informal_name *name = &all->informal[i].meaning;
        fprintf(out, "    {\"%s\", DTM_TYPE_", name->name);
        write_identifier(out, all->types[name->type].name, true);
        fprintf(out, ", %u},\n", name->exact_case);
    }
    fputs("};\nconst uint32_t dtm_informal_name_count = DTM_COUNT(dtm_informal_names);\n#endif\n",
          out);
}

void write_informal_users_source(FILE *out, const facts *all)
{
    fputs("#include \"../names/internal.h\"\n\nconst char *const dtm_informal_users[] = {\n", out);
    for (size_t i = 0; i < all->informal_count; i++) {
        fputs("    ", out);
        write_string(out, all->informal[i].who);
        fprintf(out, ", // %s\n", all->informal[i].meaning.name);
    }
    fputs("};\n", out);
}
