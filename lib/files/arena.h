/* Memory, lists and maps that are freed together when their file is closed. Running out of memory
 * sets file->out_of_memory, which fails dtm_file_open, so callers need only avoid a crash. */
#ifndef DTM_FILES_ARENA_H
#define DTM_FILES_ARENA_H

#include "base.h"

typedef struct dtm_arena {
    struct dtm_block *blocks;
    char *spare; /* what is left of the block that small things are cut from */
    size_t spare_size, block_size;
} dtm_arena;

/* Start from zero. */
typedef struct dtm_list {
    void **items;
    size_t count, capacity;
    struct dtm_block *block; /* has the items */
} dtm_list;

typedef struct dtm_name dtm_name; /* a map from names; NULL is the empty one */

void *dtm_arena_alloc(dtm_file *file, size_t size);            /* zeroed, or NULL */
dtm_slice dtm_arena_text(dtm_file *file, dtm_slice text);      /* terminated; empty on failure */
const char *dtm_arena_escaped(dtm_file *file, dtm_slice text); /* the same, escaped */
void dtm_list_add(dtm_file *file, dtm_list *list, void *item);
void dtm_list_sort(dtm_list *list, int (*compare)(const void *, const void *));
void dtm_names_add(dtm_file *file, dtm_name **names, dtm_slice arena_name, void *value);
void *dtm_names_find(const dtm_name *names, dtm_slice name);
void dtm_names_clear(dtm_name **names);
void dtm_arena_free(dtm_file *file);

#endif
