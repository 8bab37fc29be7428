/* A row among the others: duplicates, collisions, the way back, and rows that are not there. */
#include <stdlib.h>

#define HASH_NONFATAL_OOM 1
#include <uthash.h>

#include "judge.h"

/* The first row for each identifier, whichever of its spellings the row has. */
typedef struct dtm_index {
    uint64_t meaning;
    const dtm_found_row *row;
    bool has_answer;
    bool is_unmarked_loss; /* the row changes the type, and has no mark that says so */
    UT_hash_handle hh;
} entry;

/* What an identifier's spellings and aliases share. */
static uint64_t meaning_of(const dtm_dtype *dtype)
{
    if (!dtype->type)
        return (uint32_t)(dtype->code != DTM_NO_CODE ? dtype->code : DTM_NO_CODE + dtype->row);
    const uint64_t order = dtm_real_part(dtype->type)->bits > 8 ? dtype->layout.byte_order : 0;
    return (uint64_t)dtype->type << 32 | order << 24 | (uint64_t)dtype->layout.packing << 16 |
           dtype->layout.lanes;
}

bool dtm_means_same(const dtm_dtype *a, const dtm_dtype *b)
{
    return meaning_of(a) == meaning_of(b);
}

static entry *find(entry *index, const dtm_dtype *dtype)
{
    const uint64_t meaning = meaning_of(dtype);
    entry *found;
    HASH_FIND(hh, index, &meaning, sizeof meaning, found);
    return found;
}

/* The entry for `dtype`, which takes this row if it is the first with an answer; or NULL. */
static entry *remember(dtm_judge *judge, entry **index, const dtm_dtype *dtype,
                       const dtm_read_row *row)
{
    entry *found = find(*index, dtype);
    if (!found && (found = calloc(1, sizeof *found))) {
        found->meaning = meaning_of(dtype);
        HASH_ADD(hh, *index, meaning, sizeof found->meaning, found);
        if (!found->hh.tbl) {
            free(found);
            found = NULL;
        }
    }
    if (!found) {
        judge->status = DTM_NO_MEMORY;
    } else if (!found->has_answer) {
        found->row = row->found;
        found->has_answer = row->answer.is_known && !row->answer.declines;
    }
    return found;
}

void dtm_index_free(entry **index)
{
    entry *node = *index;
    HASH_CLEAR(hh, *index);
    for (entry *next; node; node = next) {
        next = node->hh.next;
        free(node);
    }
}

void dtm_remember_key(dtm_judge *judge, const dtm_read_row *row)
{
    if (row->key.dtype.name[0])
        remember(judge, &judge->all_keys, &row->key.dtype, row);
}

static void check_duplicate(dtm_judge *judge, const dtm_read_row *row)
{
    const entry *found = remember(judge, &judge->by_key, &row->key.dtype, row);
    if (!found || found->row == row->found)
        return;
    const dtm_reading first = dtm_read(&judge->rows, &judge->rows.answers, found->row->answer);
    const uint32_t unit = judge->rows.answers.unit;
    if (unit ? first.size == row->answer.size : dtm_means_same(&first.dtype, &row->answer.dtype))
        return;
    dtm_writer *message = dtm_begin_finding(judge, row);
    dtm_write(message, "%s has two answers: ", row->key.dtype.name);
    if (unit) {
        dtm_write_size(message, row->answer.size, unit);
        dtm_write(message, " here, and ");
        dtm_write_size(message, first.size, unit);
    } else {
        dtm_write(message, "%s here, and %s", row->answer.dtype.name, first.dtype.name);
    }
    dtm_write(message, " on line %lu", (unsigned long)found->row->line);
    dtm_find_right(judge);
    dtm_report(judge, DTM_FINDING_DUPLICATE, 0);
}

static void check_collision(dtm_judge *judge, const dtm_read_row *row, dtm_finding_kind kind)
{
    entry *found =
        row->key.dtype.type ? remember(judge, &judge->by_answer, &row->answer.dtype, row) : NULL;
    if (!found)
        return;
    const dtm_dtype first = dtm_read(&judge->rows, &judge->rows.keys, found->row->key).dtype;
    const bool is_marked = row->found->mark &&
                           row->found->mark == dtm_mark_named(dtm_slice_of(dtm_finding_name(kind)));
    const bool is_unmarked_loss = kind && kind != DTM_FINDING_REPACK && !is_marked;
    if (first.type == row->key.dtype.type) {
        found->is_unmarked_loss |= is_unmarked_loss;
    } else if (is_unmarked_loss || found->is_unmarked_loss) {
        dtm_write(dtm_begin_with_row(judge, row),
                  "%s on line %lu goes there too, and the two cannot be told apart again",
                  first.name, (unsigned long)found->row->line);
        dtm_report(judge, DTM_FINDING_COLLISION, 0);
    }
}

static void check_way_back(dtm_judge *judge, const dtm_read_row *row)
{
    const dtm_rows *opposite = &judge->opposite->rows;
    const entry *found = find(judge->opposite->all_keys, &row->answer.dtype);
    dtm_reading back = {.declines = true};
    if (found)
        back = dtm_read(opposite, &opposite->answers, found->row->answer);
    /* An unknown answer is a finding of its own. */
    if (!back.declines && (!back.is_known || dtm_means_same(&row->key.dtype, &back.dtype)))
        return;
    dtm_writer *message = dtm_begin_with_row(judge, row);
    dtm_write(message, "the %s table ", judge->is_reverse ? "forward" : "reverse");
    if (found && !back.declines)
        dtm_write(message, "leads back to %s, on its line %lu", back.dtype.name,
                  (unsigned long)found->row->line);
    else
        dtm_write(message, "has no answer for %s", row->answer.dtype.name);
    dtm_report(judge, DTM_FINDING_ASYMMETRIC, 0);
}

void dtm_check_relations(dtm_judge *judge, const dtm_read_row *row, dtm_finding_kind kind)
{
    if (!judge->rows.answers.unit)
        check_collision(judge, row, kind);
    /* A carrier or a cast never turns back by itself. */
    if (judge->opposite && (!kind || kind == DTM_FINDING_WRONG || kind == DTM_FINDING_REPACK))
        check_way_back(judge, row);
    check_duplicate(judge, row);
}

void dtm_check_presence(dtm_judge *judge, const dtm_view *keys)
{
    dtm_row row;
    for (uint32_t i = 0; judge->status == DTM_OK && dtm_row_at(keys, i, &row) == DTM_OK; i++)
        if (row.in_view && dtm_is_emitted(&keys->system->rows[i]) &&
            !find(judge->all_keys, &row.dtype))
            dtm_report_missing(judge, &row.dtype);
}
