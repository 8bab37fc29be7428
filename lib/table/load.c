/* The table reader, in the context of the built-in types and systems. */
#include <stdlib.h>

#include "dtypemap/table.h"
#include "reader.h"

dtm_status dtm_system_read(const char *path, const char *text, size_t length, dtm_system **system,
                           dtm_error *error)
{
    const dtm_table_context context = {
        dtm_builtin_types,        DTM_TYPE_LAST, dtm_builtin_systems,
        dtm_builtin_system_count, false,         dtm_builtin_families,
        dtm_builtin_family_count};
    return dtm_read_system(path, dtm_slice_at(text, length), &context, system, error);
}

dtm_status dtm_system_load(const char *path, dtm_system **system, dtm_error *error)
{
    char *text;
    size_t length;
    *system = NULL;
    dtm_status status = dtm_read_table_file(path, &text, &length, error);
    if (status == DTM_OK)
        status = dtm_system_read(path, text, length, system, error);
    free(text);
    return status;
}
