/* Every row of every system against what its real package said: see docs/conformance.md. */
#include "portable.h"

/* What the lines so far have said of a row. */
enum { SAID_SPELLING = 1, SAID_CODE = 2, SAID_TYPE = 4 };

static bool is_said(const char *cell) { return strcmp(cell, "?") != 0; }

static void write_layout(const dtm_layout *layout, char *out, size_t size)
{
    const char *packing = layout->packing ? dtm_packing_name(layout->packing) : "";
    if (layout->lanes > 1)
        snprintf(out, size, "%s%sx%u", packing, packing[0] ? " " : "", (unsigned)layout->lanes);
    else
        snprintf(out, size, "%s", packing[0] ? packing : "-");
}

static void check_line(const dtm_view *view, const char *line, uint8_t *said)
{
    const char *system = dtm_system_get(view->system)->name;
    char spelling[128], code[16], type[32], layout[32], actual[32];
    dtm_dtype dtype, by_code;
    REQUIRE(sscanf(line, "%127[^\t]%15s%31s %31[^\r\n]", spelling, code, type, layout) == 4,
            "%s: %s", system, line);
    REQUIRE(dtm_parse_typed(view, TEXT(spelling), &dtype, NULL) == DTM_OK, "%s lacks %s", system,
            spelling);
    if (dtype.form != DTM_FORM_CODE)
        said[dtype.row] |= SAID_SPELLING;
    if (is_said(code)) {
        const long number = strcmp(code, "-") ? strtol(code, NULL, 10) : DTM_NO_CODE;
        REQUIRE(dtype.code == number, "%s:%s has the number %s upstream", system, spelling, code);
        REQUIRE(dtm_from_code(view, number, &by_code) != DTM_OK || by_code.type == dtype.type,
                "%s:%s and its number have two types", system, spelling);
        said[dtype.row] |= SAID_CODE;
    }
    if (is_said(type)) {
        REQUIRE(strcmp(type, dtype.type ? dtm_type_name(dtype.type) : "-") == 0,
                "%s:%s has the type %s upstream", system, spelling, type);
        said[dtype.row] |= SAID_TYPE;
    }
    write_layout(&dtype.layout, actual, sizeof actual);
    REQUIRE(!is_said(layout) || strcmp(layout, actual) == 0, "%s:%s has the layout %s upstream",
            system, spelling, layout);
}

/* A section starts with "[SYSTEM@VERSION PLATFORM]". Those of other systems are passed over. */
static void check_file(const dtm_system *system, const char *folder, const char *name,
                       uint8_t *said)
{
    char path[4096], line[256], view_name[64], platform[16];
    snprintf(path, sizeof path, "%s/%s.tsv", folder, name);
    FILE *file = fopen(path, "r");
    dtm_view view = {0};
    while (file && fgets(line, sizeof line, file)) {
        if (strchr(line, '\t')) {
            if (view.system == system)
                check_line(&view, line, said);
        } else if (sscanf(line, "[%63s %15[^]]", view_name, platform) == 2) {
            REQUIRE(dtm_view_parse(TEXT(view_name), NULL, 0, &view, NULL) == DTM_OK &&
                        dtm_platform_parse(TEXT(platform), &view.platform, NULL) == DTM_OK,
                    "%s: %s", path, line);
        }
    }
    if (file)
        fclose(file);
}

static bool is_covered(const dtm_dtype *dtype, unsigned said)
{
    return (said & SAID_SPELLING) && (dtype->code == DTM_NO_CODE || (said & SAID_CODE)) &&
           (!dtype->type || (said & SAID_TYPE));
}

void test_tables_against_upstream(const char *folder)
{
    unsigned rows = 0, confirmed = 0;
    for (uint32_t i = 0; i < dtm_system_count(); i++) {
        const dtm_view view = {.system = dtm_system_at(i)};
        const dtm_system_info *info = dtm_system_get(view.system);
        uint8_t *by_package = allocated(info->row_count), *by_copy = allocated(info->row_count);
        check_file(view.system, folder, info->name, by_package);
        check_file(view.system, folder, "unconfirmed", by_copy);
        dtm_row row;
        for (uint32_t index = 0; dtm_row_at(&view, index, &row) == DTM_OK; index++, rows++) {
            confirmed += is_covered(&row.dtype, by_package[index]);
            REQUIRE(is_covered(&row.dtype, by_package[index] | by_copy[index]),
                    "%s:%s is in no file of %s: run its conformance test with UPDATE_SNAPSHOTS=1, "
                    "or if no test reaches it, add it to unconfirmed.tsv",
                    info->name, row.dtype.name, folder);
        }
        free(by_package);
        free(by_copy);
    }
    printf("%u rows agree with real packages; %u more only with a second copy of themselves\n",
           confirmed, rows - confirmed);
}
