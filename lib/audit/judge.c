#include "judge.h"

#include "../registry/internal.h"

/* Nobody reads more suggestions than this, and each is a search. */
enum { SUGGESTIONS_MAX = 1000 };

/* A finding while its message is written. */
typedef struct draft {
    dtm_finding finding;
    dtm_writer text;
} draft;

static bool has_sizes(const dtm_judge *judge) { return !judge->rows.values->view.system; }

static dtm_writer *begin(draft *d, const dtm_found_row *row)
{
    d->finding.line = row->line;
    d->finding.from = row->key.dtype;
    d->finding.to = row->value.dtype;
    dtm_no_dtype(&d->finding.right);
    memset(d->finding.reserved, 0, sizeof d->finding.reserved);
    d->text = dtm_writer_on(d->finding.message, sizeof d->finding.message);
    return &d->text;
}

/* Starts the message with "A -> B: ". */
static dtm_writer *begin_with_row(draft *d, const dtm_found_row *row)
{
    dtm_writer *text = begin(d, row);
    dtm_write(text, "%s -> %s: ", row->key.dtype.name, row->value.dtype.name);
    return text;
}

static void report(dtm_judge *judge, draft *d, dtm_finding_kind kind)
{
    if (judge->status != DTM_OK)
        return;
    d->finding.kind = kind;
    d->finding.is_error = kind < DTM_FINDING_STORAGE;
    d->finding.in_reverse = judge->is_reverse;
    ++*(d->finding.is_error ? &judge->totals->errors : &judge->totals->warnings);
    if (judge->handler && judge->handler(&d->finding, judge->context))
        judge->status = DTM_CANCELLED;
}

/* Sets the finding's right answer, and returns its verdict. */
static dtm_verdict find_right(const dtm_judge *judge, draft *d)
{
    dtm_verdict verdict = DTM_VERDICT_REFUSED;
    if (!has_sizes(judge))
        d->finding.right = dtm_right_answer(&d->finding.from, &judge->rows.values->view, &verdict);
    return verdict;
}

static void write_right_row(draft *d, dtm_verdict verdict)
{
    dtm_write(&d->text, "%s -> %s", d->finding.from.name, d->finding.right.name);
    if (verdict != DTM_VERDICT_EXACT)
        dtm_write(&d->text, " (%s)", dtm_verdict_name(verdict));
}

/* ---- Spellings ---- */

static void check_spelling(dtm_judge *judge, const dtm_found_row *row, const dtm_reading *reading)
{
    draft d;
    const bool is_key = reading == &row->key;
    if (reading->declines && !is_key)
        return;
    if (!reading->known) {
        const bool suggest = judge->unknown_count++ < SUGGESTIONS_MAX;
        dtm_write_unknown(begin(&d, row), is_key ? judge->rows.keys : judge->rows.values,
                          reading->text, suggest);
        const dtm_verdict verdict = row->key.known ? find_right(judge, &d) : DTM_VERDICT_REFUSED;
        if (verdict != DTM_VERDICT_REFUSED) {
            const size_t length = strlen(d.finding.message);
            dtm_write(&d.text, "%s right row is ",
                      d.finding.message[length - 1] == '?' ? " The" : "; the");
            write_right_row(&d, verdict);
        }
        report(judge, &d, DTM_FINDING_UNKNOWN);
    } else if (judge->request->strict && (reading->dtype.flags & DTM_DTYPE_OTHER_CASE)) {
        dtm_write(begin(&d, row), "%s matches %s:%s only in another letter case",
                  dtm_quote(reading->text).text, reading->dtype.system->info.name,
                  reading->dtype.name);
        report(judge, &d, DTM_FINDING_CASE);
    }
}

/* ---- A row by itself ---- */

static void check_size(dtm_judge *judge, const dtm_found_row *row)
{
    const uint32_t unit = judge->request->answers;
    if (dtm_has_size(&row->key.dtype, unit, row->value.size))
        return;
    draft d;
    dtm_write(begin(&d, row), "%s takes ", row->key.dtype.name);
    dtm_write_size(&d.text, dtm_item_size(&row->key.dtype, unit), unit);
    dtm_write(&d.text, ", not ");
    dtm_write_size(&d.text, row->value.size, unit);
    report(judge, &d, DTM_FINDING_WRONG);
}

static dtm_verdict check_verdict(dtm_judge *judge, const dtm_found_row *row)
{
    static const dtm_finding_kind kinds[] = {[DTM_VERDICT_REPACK] = DTM_FINDING_REPACK,
                                             [DTM_VERDICT_STORAGE] = DTM_FINDING_STORAGE,
                                             [DTM_VERDICT_WIDEN] = DTM_FINDING_WIDEN,
                                             [DTM_VERDICT_REFUSED] = DTM_FINDING_WRONG};
    draft d;
    const dtm_verdict verdict =
        dtm_row_verdict(row, judge->rows.keys, judge->rows.values, begin_with_row(&d, row));
    if (verdict == DTM_VERDICT_REFUSED)
        find_right(judge, &d);
    else if (verdict == DTM_VERDICT_EXACT || verdict == row->mark)
        return verdict;
    else
        dtm_write(&d.text, "; if that is intended, mark the row \"dtypemap: %s\"",
                  dtm_verdict_name(verdict));
    report(judge, &d, kinds[verdict]);
    return verdict;
}

/* ---- A row among the others ---- */

/* The entry for `side`, which takes this row if it is the first with an answer. */
static dtm_entry *remember(dtm_judge *judge, dtm_index **index, const dtm_found_row *row,
                           const dtm_reading *side)
{
    const dtm_reading *other = side == &row->key ? &row->value : &row->key;
    const bool is_answer = other->known && !other->declines;
    dtm_entry *entry = dtm_index_get(index, &side->dtype);
    if (!entry) {
        judge->status = DTM_NO_MEMORY;
    } else if (!entry->line || (!entry->is_known && is_answer)) {
        *entry = (dtm_entry){.line = row->line,
                             .other = dtm_meaning_of(&other->dtype),
                             .size = other->size,
                             .is_known = is_answer,
                             .declines = other->declines};
        memcpy(entry->other_name, other->dtype.name, sizeof entry->other_name);
    }
    return entry;
}

static bool gives_same_answer(const dtm_found_row *row, const dtm_entry *first)
{
    return dtm_means(&row->value.dtype, &first->other) && row->value.size == first->size;
}

static void report_duplicate(dtm_judge *judge, const dtm_found_row *row, const dtm_entry *first)
{
    draft d;
    dtm_write(begin(&d, row), "%s has two answers: ", row->key.dtype.name);
    if (has_sizes(judge)) {
        dtm_write_size(&d.text, row->value.size, judge->request->answers);
        dtm_write(&d.text, " here, and ");
        dtm_write_size(&d.text, first->size, judge->request->answers);
    } else {
        dtm_write(&d.text, "%s here, and %s", row->value.dtype.name, first->other_name);
    }
    dtm_write(&d.text, " on line %lu", (unsigned long)first->line);
    find_right(judge, &d);
    report(judge, &d, DTM_FINDING_DUPLICATE);
}

static void check_collision(dtm_judge *judge, const dtm_found_row *row, dtm_verdict verdict)
{
    const dtm_dtype *from = &row->key.dtype;
    dtm_entry *first = from->type ? remember(judge, &judge->by_answer, row, &row->value) : NULL;
    if (!first)
        return;
    const bool is_unmarked_loss =
        verdict == DTM_VERDICT_REFUSED || (verdict > DTM_VERDICT_REPACK && verdict != row->mark);
    if (first->other.identity == (int32_t)from->type) {
        first->is_unmarked_loss |= is_unmarked_loss;
    } else if (is_unmarked_loss || first->is_unmarked_loss) {
        draft d;
        dtm_write(begin_with_row(&d, row),
                  "%s on line %lu goes there too, and the two cannot be told apart again",
                  first->other_name, (unsigned long)first->line);
        report(judge, &d, DTM_FINDING_COLLISION);
    }
}

static void check_way_back(dtm_judge *judge, const dtm_found_row *row)
{
    const dtm_entry *back = dtm_index_find(judge->opposite->by_key, &row->value.dtype);
    const bool has_answer = back && !back->declines;
    /* An unknown answer is a finding of its own. */
    if (has_answer && (!back->is_known || dtm_means(&row->key.dtype, &back->other)))
        return;
    draft d;
    dtm_write(begin_with_row(&d, row), "the %s table ", judge->is_reverse ? "forward" : "reverse");
    if (has_answer)
        dtm_write(&d.text, "leads back to %s, on its line %lu", back->other_name,
                  (unsigned long)back->line);
    else
        dtm_write(&d.text, "has no answer for %s", row->value.dtype.name);
    report(judge, &d, DTM_FINDING_ASYMMETRIC);
}

static void check_identifiers(dtm_judge *judge, const dtm_found_row *row, dtm_entry *first)
{
    const bool repeats = gives_same_answer(row, first);
    const dtm_verdict verdict =
        repeats && first->is_exact ? (dtm_verdict)DTM_VERDICT_EXACT : check_verdict(judge, row);
    first->is_exact |= repeats && verdict == DTM_VERDICT_EXACT;
    check_collision(judge, row, verdict);
    /* A carrier or a wider type never turns back by itself. */
    if (judge->opposite && verdict != DTM_VERDICT_STORAGE && verdict != DTM_VERDICT_WIDEN)
        check_way_back(judge, row);
}

static dtm_status index_row(const dtm_found_row *row, void *context)
{
    dtm_judge *judge = context;
    if (row->key.known)
        remember(judge, &judge->by_key, row, &row->key);
    return judge->status;
}

static dtm_status judge_row(const dtm_found_row *row, void *context)
{
    dtm_judge *judge = context;
    if (row->last_line > judge->last_line)
        judge->last_line = row->last_line;
    if (row->mark == DTM_MARK_IGNORE) {
        if (row->key.known && !dtm_index_get(&judge->by_key, &row->key.dtype))
            judge->status = DTM_NO_MEMORY;
        return judge->status;
    }
    if (row->form == DTM_ROW_UNREAD) {
        draft d;
        dtm_write(begin(&d, row), "%s is not a row of one key and one answer",
                  dtm_quote_line(row->key.text).text);
        report(judge, &d, DTM_FINDING_UNKNOWN);
        return judge->status;
    }
    judge->totals->rows++;
    check_spelling(judge, row, &row->key);
    check_spelling(judge, row, &row->value);
    dtm_entry *first = row->key.known ? remember(judge, &judge->by_key, row, &row->key) : NULL;
    if (!first || !row->value.known || row->value.declines)
        return judge->status;
    if (has_sizes(judge))
        check_size(judge, row);
    else
        check_identifiers(judge, row, first);
    if (!gives_same_answer(row, first))
        report_duplicate(judge, row, first);
    return judge->status;
}

/* ---- Rows that are not there ---- */

static void check_presence(dtm_judge *judge, const dtm_dtype *from)
{
    const dtm_found_row row = {
        .key.dtype = *from, .value.dtype.code = DTM_NO_CODE, .line = judge->last_line};
    const uint32_t unit = judge->request->answers;
    draft d;
    begin(&d, &row);
    const dtm_verdict verdict = find_right(judge, &d);
    if (has_sizes(judge) && dtm_item_size(from, unit)) {
        dtm_write(&d.text, "no row for %s, which takes ", from->name);
        dtm_write_size(&d.text, dtm_item_size(from, unit), unit);
    } else if (verdict <= DTM_VERDICT_REPACK) {
        dtm_write(&d.text, "both sides have %s; add ", dtm_type_name(from->type));
        write_right_row(&d, verdict);
    } else {
        return;
    }
    report(judge, &d, DTM_FINDING_MISSING);
}

dtm_status dtm_index_rows(dtm_judge *judge)
{
    return dtm_rows_visit(&judge->rows, index_row, judge);
}

dtm_status dtm_judge_rows(dtm_judge *judge)
{
    const dtm_view *view = &judge->rows.keys->view;
    judge->status = dtm_rows_visit(&judge->rows, judge_row, judge);
    dtm_row row;
    for (uint32_t i = 0; judge->status == DTM_OK && dtm_row_at(view, i, &row) == DTM_OK; i++)
        if (row.in_view && dtm_is_emitted(&view->system->rows[i]) &&
            !dtm_index_find(judge->by_key, &row.dtype))
            check_presence(judge, &row.dtype);
    return judge->status;
}
