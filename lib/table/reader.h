/* The one reader of table files. It uses nothing generated, so the generator can link it. */
#ifndef DTM_TABLE_READER_H
#define DTM_TABLE_READER_H

#include "tsv.h"

enum { DTM_TYPES_MAX = 255, DTM_CODE_LIMIT_MAX = 1024 };

/* What a system's table may refer to. */
typedef struct dtm_table_context {
    const dtm_type_info *types; /* by id, from 1 */
    uint32_t type_count;
    const dtm_system *const *systems; /* the ones that it may extend */
    size_t system_count;
    bool is_builtin;            /* and so must say where each row comes from */
    const dtm_family *families; /* by id, from 1 */
    uint32_t family_count;
} dtm_table_context;

/* Reads types.tsv into `types`, indexed by id. */
dtm_status dtm_read_types(const char *path, dtm_slice text, dtm_type_info types[DTM_TYPES_MAX + 1],
                          uint32_t *count, dtm_error *error);

/* Reads released-ids.tsv, and rejects any difference from the context's types. */
dtm_status dtm_check_type_ids(const char *path, dtm_slice text, const dtm_table_context *context,
                              dtm_error *error);

/* The type that a cell names, or DTM_TYPE_NONE with a fault. */
dtm_type dtm_tsv_type(dtm_tsv *tsv, const dtm_table_context *context, dtm_slice name);

/* The id of the family that a cell names; 0 if it is empty or, with a fault, no family. */
uint32_t dtm_tsv_family(dtm_tsv *tsv, const dtm_table_context *context, dtm_slice name);

/* Reads a cell such as "1.4 ir4 opset13" into a number for each of the system's scales. An empty
 * cell leaves them as they are. */
void dtm_tsv_versions(dtm_tsv *tsv, const dtm_system *system, const char *column,
                      uint32_t *numbers);

/* The context's system of that name, or NULL. */
const dtm_system *dtm_context_system(const dtm_table_context *context, dtm_slice name);

/* dtm_system_read in a given context. Free the result with dtm_system_free. */
dtm_status dtm_read_system(const char *path, dtm_slice text, const dtm_table_context *context,
                           dtm_system **system, dtm_error *error);

#endif
