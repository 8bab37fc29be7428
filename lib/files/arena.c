/* Memory, lists and maps that live as long as a file. */
#include <stddef.h>

#define HASH_NONFATAL_OOM 1
#include <uthash.h>

#include "entries.h"

/* Small things are cut from blocks, which double in size up to the second of these. */
enum { BLOCK_SIZE_MIN = 4 << 10, BLOCK_SIZE_MAX = 1 << 20, ALIGNMENT = sizeof(uint64_t) };

/* A sanitizer sees an overflow only if each thing has a block to itself. */
#ifndef __has_feature
#define __has_feature(name) 0
#endif
#if defined(__SANITIZE_ADDRESS__) || __has_feature(address_sanitizer)
enum { SHARED_SIZE_MAX = 1 };
#else
enum { SHARED_SIZE_MAX = BLOCK_SIZE_MIN / 4 };
#endif

struct dtm_block {
    struct dtm_block *next;
    void *memory;
};

struct dtm_name {
    void *value;
    UT_hash_handle hh;
};

static void *note_failure(dtm_file *file)
{
    file->out_of_memory = true;
    return NULL;
}

static struct dtm_block *add_block(dtm_file *file, size_t size)
{
    struct dtm_block *block = malloc(sizeof *block);
    void *memory = block && size < SIZE_MAX / 2 ? calloc(size ? size : 1, 1) : NULL;
    if (!memory) {
        free(block);
        return note_failure(file);
    }
    *block = (struct dtm_block){file->arena.blocks, memory};
    return file->arena.blocks = block;
}

/* Text is cut from the end of the spare room and all else from its start, so text needs no
 * padding and the rest stays aligned. */
static void *cut(dtm_file *file, size_t size, bool is_text)
{
    dtm_arena *arena = &file->arena;
    if (size >= SHARED_SIZE_MAX) {
        const struct dtm_block *block = add_block(file, size);
        return block ? block->memory : NULL;
    }
    if (!is_text)
        size += -size % ALIGNMENT;
    if (size >= arena->spare_size) {
        arena->block_size = (size_t)dtm_min(2 * arena->block_size + BLOCK_SIZE_MIN, BLOCK_SIZE_MAX);
        const struct dtm_block *block = add_block(file, arena->block_size);
        if (!block)
            return NULL;
        arena->spare = block->memory;
        arena->spare_size = arena->block_size;
    }
    arena->spare_size -= size;
    if (is_text)
        return arena->spare + arena->spare_size;
    arena->spare += size;
    return arena->spare - size;
}

void *dtm_arena_alloc(dtm_file *file, size_t size) { return cut(file, size, false); }

void dtm_arena_free(dtm_file *file)
{
    while (file->arena.blocks) {
        struct dtm_block *block = file->arena.blocks;
        file->arena.blocks = block->next;
        free(block->memory);
        free(block);
    }
}

dtm_slice dtm_arena_text(dtm_file *file, dtm_slice text)
{
    char *copy = cut(file, text.length + 1, true);
    if (copy)
        memcpy(copy, text.text, text.length);
    return dtm_slice_at(copy, text.length);
}

const char *dtm_arena_escaped(dtm_file *file, dtm_slice text)
{
    const size_t size = dtm_escape(text.text, text.length, NULL, 0) + 1;
    char *shown = cut(file, size, true);
    if (!shown)
        return "";
    dtm_escape(text.text, text.length, shown, size);
    return shown;
}

static bool grow(dtm_file *file, dtm_list *list)
{
    const size_t capacity = 2 * list->capacity + 8;
    if (!list->block && !(list->block = add_block(file, 0)))
        return false;
    void **items = realloc(list->block->memory, capacity * sizeof *items);
    if (!items)
        return note_failure(file);
    list->block->memory = list->items = items;
    list->capacity = capacity;
    return true;
}

void dtm_list_add(dtm_file *file, dtm_list *list, void *item)
{
    if (list->count < list->capacity || grow(file, list))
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
