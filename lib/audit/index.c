#include "index.h"

#include <stdlib.h>

#define HASH_NONFATAL_OOM 1
#include <uthash.h>

#include "../registry/internal.h"

struct dtm_index {
    dtm_meaning key;
    dtm_entry entry;
    UT_hash_handle hh;
};

dtm_meaning dtm_meaning_of(const dtm_dtype *dtype)
{
    dtm_meaning meaning;
    memset(&meaning, 0, sizeof meaning);
    meaning.identity = dtype->type                  ? (int32_t)dtype->type
                       : dtype->code != DTM_NO_CODE ? dtype->code
                                                    : DTM_NO_CODE + dtype->row;
    if (dtype->type) {
        meaning.is_numeric = 1;
        meaning.lanes = dtype->layout.lanes;
        meaning.packing = dtype->layout.packing;
        meaning.byte_order = dtm_real_part(dtype->type)->bits > 8 ? dtype->layout.byte_order : 0;
    }
    return meaning;
}

bool dtm_means(const dtm_dtype *dtype, const dtm_meaning *meaning)
{
    const dtm_meaning own = dtm_meaning_of(dtype);
    return memcmp(&own, meaning, sizeof own) == 0;
}

bool dtm_means_same(const dtm_dtype *a, const dtm_dtype *b)
{
    const dtm_meaning meaning = dtm_meaning_of(b);
    return dtm_means(a, &meaning);
}

dtm_entry *dtm_index_find(dtm_index *index, const dtm_dtype *dtype)
{
    const dtm_meaning key = dtm_meaning_of(dtype);
    dtm_index *node;
    HASH_FIND(hh, index, &key, sizeof key, node);
    return node ? &node->entry : NULL;
}

dtm_entry *dtm_index_get(dtm_index **index, const dtm_dtype *dtype)
{
    dtm_entry *found = dtm_index_find(*index, dtype);
    dtm_index *node = found ? NULL : calloc(1, sizeof *node);
    if (!node)
        return found;
    node->key = dtm_meaning_of(dtype);
    HASH_ADD(hh, *index, key, sizeof node->key, node);
    if (node->hh.tbl)
        return &node->entry;
    free(node);
    return NULL;
}

void dtm_index_free(dtm_index *index)
{
    dtm_index *node = index;
    HASH_CLEAR(hh, index);
    while (node) {
        dtm_index *next = node->hh.next;
        free(node);
        node = next;
    }
}

unsigned dtm_hash_text(dtm_slice text)
{
    unsigned hash;
    HASH_FNV(text.text, (unsigned)text.length, hash);
    return hash;
}
