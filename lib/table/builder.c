/* The memory of a loaded system: its text, rows and spellings, indexed with uthash. */
#include "builder.h"

#include <stdlib.h>

#define HASH_NONFATAL_OOM 1
#include <uthash.h>

struct dtm_pool_entry {
    dtm_text_ref text;
    uint32_t first_spelling; /* its index plus 1, or 0 if this text is no spelling */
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
    return entry ? entry->first_spelling : 0;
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
    system->spellings = builder->spellings;
    system->code_rows = builder->code_rows;
    system->code_keys = builder->code_keys;
    system->key_codes = builder->key_codes;
    system->find_loaded = find_loaded;
    builder->text_size = 1;
    builder->span_count = 1; /* every version */
    return builder;
}

void dtm_system_free(dtm_system *system)
{
    if (!system || !system->find_loaded)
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

dtm_text_ref dtm_intern(dtm_builder *builder, dtm_sheet *sheet, dtm_slice text)
{
    if (!text.length)
        return 0;
    dtm_pool_entry *entry = find_entry(builder, text.text, text.length);
    if (entry)
        return entry->text;
    if (!is_plain_text(text))
        DTM_SHEET_REJECT(sheet, "%s has control characters or is not UTF-8", dtm_quote(text).text);
    if (text.length >= DTM_POOL_MAX - builder->text_size)
        DTM_SHEET_FAIL(sheet, DTM_OVERFLOW, "more than 64 KiB of distinct text; shorten the notes");
    if (sheet->status != DTM_OK)
        return 0;
    char *stored = (char *)memcpy(builder->text + builder->text_size, text.text, text.length);
    entry = (dtm_pool_entry *)calloc(1, sizeof *entry);
    if (entry)
        HASH_ADD_KEYPTR(hh, builder->entries, stored, (unsigned)text.length, entry);
    if (!entry || !entry->hh.tbl) {
        free(entry);
        DTM_SHEET_FAIL(sheet, DTM_NO_MEMORY, "out of memory");
        return 0;
    }
    entry->text = (dtm_text_ref)builder->text_size;
    builder->text_size += (uint32_t)text.length + 1;
    return entry->text;
}

void dtm_add_row(dtm_builder *builder, dtm_sheet *sheet, const dtm_stored_row *row)
{
    dtm_system_info *info = &builder->system.info;
    if (info->row_count == DTM_TABLE_ROWS_MAX)
        DTM_SHEET_FAIL(sheet, DTM_OVERFLOW, "more than %d rows", DTM_TABLE_ROWS_MAX);
    if (sheet->status != DTM_OK)
        return;
    builder->row_lines[info->row_count] = sheet->line;
    dtm_stored_row *stored = &builder->rows[info->row_count++];
    *stored = *row;
    stored->everywhere = row->platforms == DTM_ALL_MODELS && !builder->spans[row->span].until[0];
    info->has_codes |= row->code != DTM_NO_CODE;
}

void dtm_add_spelling(dtm_builder *builder, dtm_sheet *sheet, uint32_t form, dtm_slice text)
{
    /* Such a system's names must leave room for ",65535,padded". */
    const size_t longest = DTM_NAME_MAX - (builder->system.info.syntax ? 16 : 1);
    if (text.length > longest)
        DTM_SHEET_FAIL(sheet, DTM_OVERFLOW, "the spelling %s is longer than %u bytes",
                       dtm_quote(text).text, (unsigned)longest);
    const dtm_spelling spelling = {dtm_intern(builder, sheet, text),
                                   (uint16_t)(builder->system.info.row_count - 1),
                                   (uint8_t)text.length, (uint8_t)form};
    if (sheet->status == DTM_OK)
        builder->spellings[builder->system.spelling_count++] = spelling;
}

/* qsort has no context for the text, and an insertion into a sorted run needs none. */
static void insert_in_order(dtm_builder *builder, uint32_t sorted)
{
    const dtm_spelling spelling = builder->spellings[sorted];
    uint32_t low = 0, high = sorted;
    while (low < high) {
        const uint32_t middle = (low + high) / 2;
        if (strcmp(builder->text + builder->spellings[middle].text,
                   builder->text + spelling.text) <= 0)
            low = middle + 1;
        else
            high = middle;
    }
    memmove(&builder->spellings[low + 1], &builder->spellings[low],
            (sorted - low) * sizeof spelling);
    builder->spellings[low] = spelling;
}

void dtm_index_spellings(dtm_builder *builder)
{
    const uint32_t count = builder->system.spelling_count;
    for (uint32_t i = 0; i < count; i++)
        insert_in_order(builder, i);
    for (uint32_t i = count; i; i--) {
        const dtm_spelling *spelling = &builder->spellings[i - 1];
        dtm_pool_entry *entry =
            find_entry(builder, builder->text + spelling->text, spelling->length);
        if (entry)
            entry->first_spelling = i;
    }
}
