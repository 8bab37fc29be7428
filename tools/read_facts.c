#include <glob.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "tablegen.h"

/* The text of the table at `path`, valid until the next call. */
static dtm_slice read_table(facts *all, const char *path)
{
    static char *text;
    size_t length;
    dtm_error error;
    free(text);
    if (dtm_read_table_file(path, &text, &length, &error) != DTM_OK)
        die("%s", error.message);
    uint64_t hash = 0xcbf29ce484222325; /* FNV-1a */
    for (size_t i = 0; i < length; i++)
        hash = (hash ^ (unsigned char)text[i]) * 0x100000001b3;
    all->checksum += hash;
    return dtm_slice_at(text, length);
}

/* The path of a file among the tables, valid until the next call. */
static const char *table_path(const facts *all, const char *name)
{
    static char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/%s", all->folder, name);
    return path;
}

static int compare_systems(const void *left, const void *right)
{
    const dtm_system *a = *(const dtm_system *const *)left, *b = *(const dtm_system *const *)right;
    /* No rank wraps around to last. */
    const uint32_t a_rank = dtm_builder_of(a)->core_rank - 1,
                   b_rank = dtm_builder_of(b)->core_rank - 1;
    return a_rank != b_rank ? (a_rank < b_rank ? -1 : 1) : strcmp(a->info.name, b->info.name);
}

/* False if the table extends a system that has not been read yet, and `may_wait`. */
static bool read_system(facts *all, const char *path, bool may_wait)
{
    const uint64_t checksum = all->checksum;
    dtm_system *system;
    dtm_error error;
    const dtm_status status =
        dtm_read_system(path, read_table(all, path), &all->context, &system, &error);
    if (status == DTM_UNKNOWN && may_wait) {
        all->checksum = checksum;
        return false;
    }
    if (status != DTM_OK)
        die("%s", error.message);
    all->systems[all->context.system_count++] = system;
    return true;
}

static void read_systems(facts *all)
{
    glob_t found;
    bool done[SYSTEMS_MAX] = {false};
    if (glob(table_path(all, "systems/*.tsv"), 0, NULL, &found) || found.gl_pathc > SYSTEMS_MAX)
        die("%s/systems must hold 1 to %d tables", all->folder, SYSTEMS_MAX);
    for (bool progress = true; all->context.system_count < found.gl_pathc;) {
        const size_t before = all->context.system_count;
        for (size_t i = 0; i < found.gl_pathc; i++)
            done[i] = done[i] || read_system(all, found.gl_pathv[i], progress);
        progress = all->context.system_count > before;
    }
    globfree(&found);
    qsort(all->systems, all->context.system_count, sizeof(const dtm_system *), compare_systems);
}

static void read_rows(facts *all, const char *name, const char *columns,
                      void (*read_row)(dtm_tsv *tsv, facts *all))
{
    const char *path = table_path(all, name);
    dtm_tsv tsv;
    dtm_error error;
    dtm_tsv_open(&tsv, path, read_table(all, path), columns, &error);
    while (dtm_tsv_next(&tsv))
        read_row(&tsv, all);
    if (dtm_tsv_close(&tsv) != DTM_OK)
        die("%s", error.message);
}

void read_facts(const char *folder, facts *all)
{
    dtm_error error;
    all->folder = folder;
    all->context = (dtm_table_context){.types = all->types,
                                       .systems = all->systems,
                                       .is_builtin = true,
                                       .families = all->families};
    const char *path = table_path(all, "types.tsv");
    if (dtm_read_types(path, read_table(all, path), all->types, &all->context.type_count, &error) !=
        DTM_OK)
        die("%s", error.message);
    path = table_path(all, "released-ids.tsv");
    if (dtm_check_type_ids(path, read_table(all, path), &all->context, &error) != DTM_OK)
        die("%s", error.message);
    read_rows(all, "families.tsv", "name includes note", read_family);
    read_rows(all, "informal-names.tsv", "name type case who", read_informal_name);
    read_systems(all);
    read_rows(all, "reserved-systems.tsv", "name since", read_reserved_system);
    check_nicknames(all);
    path = table_path(all, "encodings.tsv");
    read_encodings(path, read_table(all, path), &all->context, &all->encodings);
    path = table_path(all, "declarations.tsv");
    read_declarations(path, read_table(all, path), &all->encodings);
    path = table_path(all, "cast-rules.tsv");
    if (dtm_read_cast_rules(path, read_table(all, path), &all->context, &all->cast_rules, &error) !=
        DTM_OK)
        die("%s", error.message);
}

void free_facts(facts *all)
{
    for (size_t i = 0; i < all->context.system_count; i++)
        dtm_system_free((dtm_system *)all->systems[i]);
}
