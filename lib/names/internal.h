/* What the files of lib/names share. */
#ifndef DTM_NAMES_INTERNAL_H
#define DTM_NAMES_INTERNAL_H

#include "../registry/internal.h"
#include "dtypemap/names.h"

/* Who uses each of dtm_informal_names in that meaning. Defined in lib/generated. */
extern const char *const dtm_informal_users[];

/* Reads a spelling that names no system. `scope` is not NULL. */
dtm_status dtm_parse_bare(const dtm_scope *scope, dtm_slice text, dtm_dtype *dtype,
                          dtm_error *error);

#endif
