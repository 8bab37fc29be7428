/* The first row for each identifier, whichever of its spellings the row has. */
#ifndef DTM_AUDIT_INDEX_H
#define DTM_AUDIT_INDEX_H

#include "../base/text.h"
#include "dtypemap/registry.h"

/* What an identifier's spellings and aliases share. Without padding, as it is a hash key. */
typedef struct dtm_meaning {
    int32_t identity; /* the type; of what is no number, the code or else the row */
    uint16_t lanes;
    uint8_t packing, byte_order;
    uint32_t is_numeric;
} dtm_meaning;

dtm_meaning dtm_meaning_of(const dtm_dtype *dtype);
bool dtm_means(const dtm_dtype *dtype, const dtm_meaning *meaning);
bool dtm_means_same(const dtm_dtype *a, const dtm_dtype *b);

/* What a row has on its other side. */
typedef struct dtm_entry {
    uint32_t line; /* 0 in a new entry */
    dtm_meaning other;
    char other_name[DTM_NAME_MAX];
    uint64_t size;
    bool is_known, declines;
    bool is_unmarked_loss; /* the row changes the type, and has no mark that says so */
    bool is_exact;         /* and so a row that repeats it needs no plan */
} dtm_entry;

/* NULL is empty. */
typedef struct dtm_index dtm_index;

dtm_entry *dtm_index_find(dtm_index *index, const dtm_dtype *dtype);

/* Finds the entry or adds a zeroed one. NULL for want of memory. */
dtm_entry *dtm_index_get(dtm_index **index, const dtm_dtype *dtype);

void dtm_index_free(dtm_index *index);

unsigned dtm_hash_text(dtm_slice text);

#endif
