/* The memory of a loaded system: its text, rows and spellings, indexed with uthash. */
#include "builder.h"

#include <stdlib.h>

#define HASH_NONFATAL_OOM 1
#include <uthash.h>

struct dtm_pool_entry {
    dtm_text_ref text;
    uint32_t spelling; /* its index plus 1, or 0 if this text is no spelling */
    UT_hash_handle hh;
};

static dtm_pool_entry *find_entry(const dtm_builder *builder, const char *text, size_t length)
{
    dtm_pool_entry *entry;
    HASH_FIND(hh, builder->entries, text, (unsigned)length, entry);
    return entry;
}

static uint32_t find_loaded(const dtm_system *system, const char *text, size_t length)
{
    const dtm_pool_entry *entry = find_entry(dtm_builder_of(system), text, length);
    return entry ? entry->spelling : 0;
}

dtm_builder *dtm_builder_new(void)
{
    dtm_builder *builder = (dtm_builder *)calloc(1, sizeof *builder);
    if (!builder)
        return NULL;
    dtm_system *system = &builder->system;
    system->info.name = system->info.title = system->info.newest = system->text = builder->text;
    system->rows = builder->rows;
    system->spans = builder->spans;
    system->other_spellings = builder->other_spellings;
    system->code_rows = builder->code_rows;
    system->code_keys = builder->code_keys;
    system->key_codes = builder->key_codes;
    system->find = find_loaded;
    system->is_loaded = 1;
    builder->text_size = 1;
    builder->span_count = 1; /* every version */
    return builder;
}

void dtm_system_free(dtm_system *system)
{
    if (!system || !system->is_loaded)
        return;
    dtm_builder *builder = (dtm_builder *)system;
    dtm_pool_entry *entry = builder->entries;
    HASH_CLEAR(hh, builder->entries);
    while (entry) {
        dtm_pool_entry *next = (dtm_pool_entry *)entry->hh.next;
        free(entry);
        entry = next;
    }
    free(builder);
}

/* Tables reach terminals, JSON and generated source, so they hold nothing but plain text. */
static bool is_plain_text(dtm_slice text)
{
    size_t backslashes = 0;
    for (size_t i = 0; i < text.length; i++)
        backslashes += text.text[i] == '\\';
    return dtm_escape(text.text, text.length, NULL, 0) == text.length + backslashes;
}

dtm_text_ref dtm_intern(dtm_builder *builder, dtm_tsv *tsv, dtm_slice text)
{
    if (!text.length)
        return 0;
    dtm_pool_entry *entry = find_entry(builder, text.text, text.length);
    if (entry)
        return entry->text;
    if (!is_plain_text(text))
        DTM_TSV_REJECT(tsv, "%s has control characters or is not UTF-8", dtm_quote(text).text);
    if (text.length >= DTM_POOL_MAX - builder->text_size)
        DTM_TSV_FAIL(tsv, DTM_OVERFLOW, "more than 64 KiB of distinct text; shorten the notes");
    if (tsv->status != DTM_OK)
        return 0;
    char *stored = (char *)memcpy(builder->text + builder->text_size, text.text, text.length);
    entry = (dtm_pool_entry *)calloc(1, sizeof *entry);
    if (entry)
        HASH_ADD_KEYPTR(hh, builder->entries, stored, (unsigned)text.length, entry);
    if (!entry || !entry->hh.tbl) {
        free(entry);
        DTM_TSV_FAIL(tsv, DTM_NO_MEMORY, "out of memory");
        return 0;
    }
    entry->text = (dtm_text_ref)builder->text_size;
    builder->text_size += (uint32_t)text.length + 1;
    return entry->text;
}

static dtm_text_ref intern_spelling(dtm_builder *builder, dtm_tsv *tsv, dtm_slice text)
{
    /* A structured name must leave room for ",65535,padded". */
    const size_t longest = DTM_NAME_MAX - (builder->system.info.syntax ? 16 : 1);
    if (text.length > longest)
        DTM_TSV_FAIL(tsv, DTM_OVERFLOW, "the spelling %s is longer than %u bytes",
                     dtm_quote(text).text, (unsigned)longest);
    return dtm_intern(builder, tsv, text);
}

void dtm_add_row(dtm_builder *builder, dtm_tsv *tsv, dtm_slice name, const dtm_stored_row *row)
{
    dtm_system_info *info = &builder->system.info;
    const dtm_text_ref stored_name = intern_spelling(builder, tsv, name);
    if (info->row_count == DTM_TABLE_ROWS_MAX)
        DTM_TSV_FAIL(tsv, DTM_OVERFLOW, "more than %d rows", DTM_TABLE_ROWS_MAX);
    if (tsv->status != DTM_OK)
        return;
    builder->row_lines[info->row_count] = tsv->line;
    dtm_stored_row *stored = &builder->rows[info->row_count++];
    *stored = *row;
    stored->name = stored_name;
    stored->newest_platforms = builder->spans[row->span].until[0] ? 0 : row->platforms;
    stored->name_length = (uint8_t)name.length;
    builder->system.spelling_count++;
    info->has_codes |= row->code != DTM_NO_CODE;
}

void dtm_set_block(dtm_builder *builder, const dtm_tsv *tsv, dtm_row_block block)
{
    if (tsv->status != DTM_OK || !block.elements)
        return;
    builder->blocks[builder->system.info.row_count - 1] = block;
    builder->system.blocks = builder->blocks;
}

void dtm_add_spelling(dtm_builder *builder, dtm_tsv *tsv, uint32_t form, dtm_slice text)
{
    dtm_system *system = &builder->system;
    const dtm_spelling spelling = {intern_spelling(builder, tsv, text),
                                   (uint16_t)(system->info.row_count - 1), (uint8_t)text.length,
                                   (uint8_t)form};
    if (tsv->status == DTM_OK)
        builder->other_spellings[system->spelling_count++ - system->info.row_count] = spelling;
}

/* A lookup tries one row first: the first that the newest version has. A name that is also in
 * another form is found as that form, with its rules. */
static bool is_better(const dtm_system *system, dtm_spelling later, dtm_spelling earlier)
{
    return later.row == earlier.row || (!system->rows[earlier.row].newest_platforms &&
                                        system->rows[later.row].newest_platforms);
}

void dtm_index_spellings(dtm_builder *builder)
{
    const dtm_system *system = &builder->system;
    for (uint32_t i = 0; i < system->spelling_count; i++) {
        const dtm_spelling spelling = dtm_spelling_at(system, i);
        dtm_pool_entry *entry = find_entry(builder, builder->text + spelling.text, spelling.length);
        if (entry && (!entry->spelling ||
                      is_better(system, spelling, dtm_spelling_at(system, entry->spelling - 1))))
            entry->spelling = i + 1;
    }
}
