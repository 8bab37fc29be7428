/* Finding a file's tensors by name. uthash's handle would add a quarter to the memory of a model,
 * so this is a plain table with linear probing, on uthash's hash function. */
#include <uthash.h>

#include "entries.h"

static uint32_t hash_name(dtm_slice name)
{
    unsigned hash;
    HASH_VALUE(name.text, name.length, hash);
    return hash;
}

static dtm_entry *entry_in(const dtm_file *file, uint32_t slot)
{
    return slot ? file->entries.items[slot - 1] : NULL;
}

/* The slot that has the name, or the empty one where it belongs. The size is a power of two. */
static uint32_t *find_slot(const dtm_file *file, dtm_slice name, uint32_t hash)
{
    const dtm_entry_index *index = &file->entry_index;
    for (size_t at = hash;; at++) {
        uint32_t *slot = &index->slots[at & (index->size - 1)];
        const dtm_entry *entry = entry_in(file, *slot);
        if (!entry || (entry->name_hash == hash && dtm_same(dtm_name_of(&entry->tensor), name)))
            return slot;
    }
}

dtm_entry *dtm_find_entry(const dtm_file *file, dtm_slice name)
{
    return file->entry_index.size ? entry_in(file, *find_slot(file, name, hash_name(name))) : NULL;
}

static bool grow(dtm_file *file)
{
    dtm_entry_index *index = &file->entry_index;
    const size_t size = index->size ? 2 * index->size : 64;
    uint32_t *slots = calloc(size, sizeof *slots);
    if (!slots)
        return false;
    free(index->slots);
    *index = (dtm_entry_index){slots, size};
    for (size_t i = 0; i < file->entries.count; i++) {
        size_t at = ((const dtm_entry *)file->entries.items[i])->name_hash;
        while (slots[at & (size - 1)])
            at++;
        slots[at & (size - 1)] = (uint32_t)i + 1;
    }
    return true;
}

dtm_status dtm_add_tensor(dtm_entry *entry, dtm_error *error)
{
    dtm_file *file = entry->file;
    const dtm_slice name = dtm_name_of(&entry->tensor);
    if (file->entries.count == DTM_FILE_TENSORS_MAX)
        return dtm_too_many_tensors(dtm_in_source(entry->source, error));
    if (file->out_of_memory ||
        (file->entries.count >= file->entry_index.size / 4 * 3 && !grow(file)))
        return dtm_out_of_memory(error);
    entry->name_hash = hash_name(name);
    uint32_t *slot = find_slot(file, name, entry->name_hash);
    if (*slot)
        return dtm_damaged(dtm_in_entry(entry, error), "duplicate: two tensors have this name");
    entry->index = (uint32_t)file->entries.count;
    dtm_list_add(file, &file->entries, entry);
    if (file->out_of_memory)
        return dtm_out_of_memory(error);
    *slot = entry->index + 1;
    return DTM_OK;
}
