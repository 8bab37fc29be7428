#include "tablegen.h"

#include <errno.h>
#include <limits.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

static const struct {
    const char *path;
    void (*write)(FILE *out, const facts *all);
} outputs[] = {
    {"include/dtypemap/type_ids.h", write_type_ids_header},
    {"include/dtypemap/systems.h", write_systems_header},
    {"lib/generated/types.c", write_types_source},
    {"lib/generated/systems.c", write_systems_source},
    {"lib/generated/names.c", write_names_source},
    {"lib/generated/informal_users.c", write_informal_users_source},
    {"lib/generated/cast_rules.c", write_cast_rules_source},
    {"lib/generated/encodings.c", write_encodings_source},
    {"lib/generated/declarations.h", write_declarations_header},
    {"lib/generated/operators.c", write_operators_source},
    {"cli/export/symbol_styles.h", write_symbol_styles},
};

void die(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fputc('\n', stderr);
    exit(1);
}

static void replace_file(const char *root, const char *name, const char *text, size_t length)
{
    char path[PATH_MAX], temporary[PATH_MAX + 8];
    snprintf(path, sizeof path, "%s/%s", root, name);
    snprintf(temporary, sizeof temporary, "%s.new", path);
    FILE *file = fopen(temporary, "wb");
    if (!file || fwrite(text, 1, length, file) != length || fclose(file) || rename(temporary, path))
        die("%s: %s", path, strerror(errno));
}

int main(int argc, char **argv)
{
    static facts all;
    static char *texts[DTM_COUNT(outputs)];
    size_t lengths[DTM_COUNT(outputs)];
    if (argc != 2 && argc != 3)
        die("usage: tablegen TABLES [ROOT]\nChecks the folder TABLES, and writes the generated "
            "files under ROOT.");
    read_facts(argv[1], &all);
    /* All in memory first, so that a failure leaves the old files together. */
    for (size_t i = 0; argc == 3 && i < DTM_COUNT(outputs); i++) {
        FILE *out = open_memstream(&texts[i], &lengths[i]);
        if (!out)
            die("out of memory");
        fputs("/* Generated from tables/ by `make tables`. Do not edit. */\n", out);
        outputs[i].write(out, &all);
        if (fclose(out))
            die("out of memory");
    }
    for (size_t i = 0; argc == 3 && i < DTM_COUNT(outputs); i++) {
        replace_file(argv[2], outputs[i].path, texts[i], lengths[i]);
        free(texts[i]);
    }
    free_facts(&all);
    return 0;
}
