/* The reader of tables/cast-rules.tsv, which only the generator needs. */
#ifndef DTM_READ_CAST_RULES_H
#define DTM_READ_CAST_RULES_H

#include "../values/internal.h"
#include "reader.h"

enum { DTM_RULES_MAX = 1024 };

/* One rule for each system, type and version, in the order in which they are tried. */
typedef struct dtm_rule_list {
    size_t count;
    dtm_stored_rule rules[DTM_RULES_MAX];
} dtm_rule_list;

dtm_status dtm_read_cast_rules(const char *path, dtm_slice text, const dtm_table_context *context,
                               dtm_rule_list *list, dtm_error *error);

#endif
