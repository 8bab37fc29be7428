/* A system while its table is read, and for as long as it stays loaded. */
#ifndef DTM_TABLE_BUILDER_H
#define DTM_TABLE_BUILDER_H

#include "dtypemap/table.h"
#include "reader.h"

enum { DTM_POOL_MAX = 65536, DTM_SPANS_MAX = 255 };

typedef struct dtm_pool_entry dtm_pool_entry;

/* The arrays have room for the largest table; pages that stay untouched cost nothing. */
typedef struct dtm_builder {
    dtm_system system; /* first, so that a loaded system's address is its builder's */
    dtm_pool_entry *entries;
    uint32_t text_size, span_count, core_rank;

    dtm_span spans[DTM_SPANS_MAX];
    uint16_t code_rows[DTM_CODE_LIMIT_MAX], code_keys[DTM_CODE_LIMIT_MAX];
    int16_t key_codes[(DTM_TYPES_MAX + 1) * DTM_CLASS_COUNT];
    dtm_stored_row rows[DTM_TABLE_ROWS_MAX];
    dtm_row_block blocks[DTM_TABLE_ROWS_MAX];
    uint32_t row_lines[DTM_TABLE_ROWS_MAX];
    dtm_spelling other_spellings[DTM_TABLE_ROWS_MAX * DTM_FORMS_MAX];
    char text[DTM_POOL_MAX + DTM_NAME_MAX];
} dtm_builder;

static inline const dtm_builder *dtm_builder_of(const dtm_system *loaded)
{
    return (const dtm_builder *)loaded;
}

/* builder.c. Faults are recorded in `tsv`. */
dtm_builder *dtm_builder_new(void);
dtm_text_ref dtm_intern(dtm_builder *builder, dtm_tsv *tsv, dtm_slice text);
void dtm_add_row(dtm_builder *builder, dtm_tsv *tsv, dtm_slice name, const dtm_stored_row *row);
void dtm_add_spelling(dtm_builder *builder, dtm_tsv *tsv, uint32_t form,
                      dtm_slice text); /* to the last row */
void dtm_set_block(dtm_builder *builder, const dtm_tsv *tsv, dtm_row_block block); /* likewise */
void dtm_index_spellings(dtm_builder *builder);

/* settings.c: applies the lines above the header, and the header's forms. */
void dtm_read_settings(dtm_builder *builder, dtm_tsv *tsv, const dtm_table_context *context);

/* conflicts.c: rejects what has two meanings, or two rows to emit. Spellings are indexed. */
void dtm_reject_conflicts(const dtm_builder *builder, dtm_tsv *tsv,
                          const dtm_table_context *context);

/* code_index.c: fills the arrays of dtm_from_code and dtm_map_code. */
void dtm_index_codes(dtm_builder *builder);

#endif
