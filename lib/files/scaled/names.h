/* The names of a weight's tensors. Those of "layers.0.up.weight" begin with the prefix
 * "layers.0.up.", and go on as an encoding's pattern says, in which `*` is the parameter "weight".
 */
#ifndef DTM_FILES_SCALED_NAMES_H
#define DTM_FILES_SCALED_NAMES_H

#include "../entries.h"

typedef struct dtm_weight_site {
    dtm_slice prefix, parameter;
} dtm_weight_site;

static inline bool dtm_is_module_weight(dtm_weight_site site)
{
    return dtm_same(site.parameter, dtm_slice_of("weight"));
}

/* Start from {file}, and close it in any case. */
typedef struct dtm_name_finder {
    dtm_file *file;
    char *scratch;
    const dtm_tensor **sorted;
} dtm_name_finder;

dtm_status dtm_open_name_finder(dtm_name_finder *self, dtm_error *error);
void dtm_close_name_finder(dtm_name_finder *self);

/* Whether the name fits the one pattern, and for which weight. */
bool dtm_match_pattern(dtm_slice name, dtm_slice pattern, dtm_weight_site *site);

/* The name that the one pattern gives, until the finder's next call. */
dtm_slice dtm_name_at(dtm_name_finder *self, dtm_weight_site site, dtm_slice pattern);

/* The tensor that the first of the patterns (with `|` between) gives, of those that exist. */
const dtm_tensor *dtm_tensor_at(dtm_name_finder *self, dtm_weight_site site, const char *patterns);

/* The tensors whose names put them beside a weight. */
typedef struct dtm_siblings {
    const dtm_tensor *const *items;
    size_t count;
    size_t lead; /* the length of what their names share */
} dtm_siblings;

dtm_siblings dtm_siblings_at(dtm_name_finder *self, dtm_weight_site site);

#endif
