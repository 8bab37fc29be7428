/* Memory, lists and maps that live as long as a file. */
#include <stddef.h>

#define HASH_NONFATAL_OOM 1
#include <uthash.h>

#include "entries.h"

union dtm_block {
    union dtm_block *next;
    max_align_t alignment;
};

struct dtm_name {
    void *value;
    UT_hash_handle hh;
};

void *dtm_arena_alloc(dtm_file *file, size_t size)
{
    union dtm_block *block = size < SIZE_MAX / 2 ? calloc(1, sizeof *block + size) : NULL;
    if (!block) {
        file->out_of_memory = true;
        return NULL;
    }
    block->next = file->arena;
    file->arena = block;
    return block + 1;
}

void dtm_arena_free(dtm_file *file)
{
    while (file->arena) {
        union dtm_block *block = file->arena;
        file->arena = block->next;
        free(block);
    }
}

dtm_slice dtm_arena_text(dtm_file *file, dtm_slice text)
{
    char *copy = dtm_arena_alloc(file, text.length + 1);
    if (copy)
        memcpy(copy, text.text, text.length);
    return dtm_slice_at(copy, text.length);
}

const char *dtm_arena_escaped(dtm_file *file, dtm_slice text)
{
    const size_t size = dtm_escape(text.text, text.length, NULL, 0) + 1;
    char *shown = dtm_arena_alloc(file, size);
    if (!shown)
        return "";
    dtm_escape(text.text, text.length, shown, size);
    return shown;
}

void dtm_list_add(dtm_file *file, dtm_list *list, void *item)
{
    if (list->count == list->capacity) {
        const size_t capacity = 2 * list->capacity + 4;
        void **items = dtm_arena_alloc(file, capacity * sizeof *items);
        if (!items)
            return;
        if (list->count)
            memcpy(items, list->items, list->count * sizeof *items);
        list->items = items;
        list->capacity = capacity;
    }
    list->items[list->count++] = item;
}

void dtm_list_sort(dtm_list *list, int (*compare)(const void *, const void *))
{
    if (list->count)
        qsort(list->items, list->count, sizeof *list->items, compare);
}

void dtm_names_add(dtm_file *file, dtm_name **names, dtm_slice arena_name, void *value)
{
    dtm_name *name = dtm_arena_alloc(file, sizeof *name);
    if (!name)
        return;
    name->value = value;
    HASH_ADD_KEYPTR(hh, *names, arena_name.text, arena_name.length, name);
    if (!name->hh.tbl)
        file->out_of_memory = true;
}

void *dtm_names_find(const dtm_name *names, dtm_slice name)
{
    const dtm_name *found;
    HASH_FIND(hh, names, name.text, name.length, found);
    return found ? found->value : NULL;
}

void dtm_names_clear(dtm_name **names) { HASH_CLEAR(hh, *names); }
