/* Writing findings, and those about spellings and sizes. */
#include "../plan/internal.h"
#include "judge.h"

/* Nobody reads more suggestions than this, and each is a search. */
enum { SUGGESTIONS_MAX = 1000 };

const char *dtm_finding_name(dtm_finding_kind kind)
{
    static const char names[][12] = {"",          "wrong",     "unknown", "asymmetric",
                                     "duplicate", "case",      "storage", "repack",
                                     "widen",     "collision", "missing", "cast"};
    return names[kind < DTM_COUNT(names) ? kind : 0];
}

dtm_writer *dtm_begin_finding(dtm_judge *judge, const dtm_read_row *row)
{
    dtm_finding *finding = &judge->finding;
    finding->line = row->found->line;
    finding->from = row->key.dtype;
    finding->to = row->answer.dtype;
    dtm_no_dtype(&finding->right);
    judge->message = dtm_writer_on(finding->message, sizeof finding->message);
    return &judge->message;
}

dtm_writer *dtm_begin_with_row(dtm_judge *judge, const dtm_read_row *row)
{
    dtm_write(dtm_begin_finding(judge, row), "%s -> %s: ", row->key.dtype.name,
              row->answer.dtype.name);
    return &judge->message;
}

void dtm_report(dtm_judge *judge, dtm_finding_kind kind, dtm_mark mark)
{
    const dtm_mark allowing = dtm_mark_named(dtm_slice_of(dtm_finding_name(kind)));
    if (judge->status != DTM_OK || (mark && mark == allowing))
        return;
    if (allowing)
        dtm_write(&judge->message, "; if that is intended, mark the row \"dtypemap: %s\"",
                  dtm_finding_name(kind));
    dtm_finding *finding = &judge->finding;
    finding->kind = kind;
    finding->is_error = kind < DTM_FINDING_STORAGE;
    finding->in_reverse = judge->is_reverse;
    ++*(finding->is_error ? &judge->totals->errors : &judge->totals->warnings);
    if (judge->on_finding && judge->on_finding(finding, judge->context))
        judge->status = DTM_CANCELLED;
}

dtm_verdict dtm_find_right(dtm_judge *judge)
{
    const dtm_side *side = &judge->rows.answers;
    const dtm_view *view = side->is_certain ? side->guess : &side->view;
    const dtm_request request = {.allow = DTM_ALLOW_ALL,
                                 .label_only = !judge->rows.has_systems ||
                                               (judge->request->flags & DTM_AUDIT_LABEL_ONLY)};
    dtm_plan plan;
    if (!view->system || dtm_map_tensor(&judge->finding.from, view, &request, &plan) != DTM_OK)
        return DTM_VERDICT_REFUSED;
    judge->finding.right = plan.to;
    return plan.verdict;
}

static void write_right_row(dtm_judge *judge, dtm_verdict verdict)
{
    dtm_write(&judge->message, "%s -> %s", judge->finding.from.name, judge->finding.right.name);
    if (verdict != DTM_VERDICT_EXACT)
        dtm_write(&judge->message, " (%s)", dtm_verdict_name(verdict));
}

/* ---- Spellings ---- */

/* dtm_quote, with each run of spaces and line ends as one space. */
static dtm_quoted quote_line(dtm_slice text)
{
    char line[sizeof(dtm_quoted)] = "";
    size_t length = 0;
    for (size_t at = 0; at < text.length && length < sizeof line; at++)
        if (!dtm_is_space(text.text[at]) || (length && line[length - 1] != ' '))
            line[length++] = (char)(dtm_is_space(text.text[at]) ? ' ' : text.text[at]);
    return dtm_quote(dtm_slice_at(line, length));
}

/* What stands before a known spelling, as ST:: does in ST::F32; else nothing. */
static dtm_slice foreign_qualifier(const dtm_rows *rows, const dtm_side *side, dtm_slice text)
{
    size_t length = text.length;
    while (length && is_name_part(text.text[length - 1]))
        length--;
    length += length < text.length && text.text[length] == '_';
    const bool is_one = length && !dtm_is_digit(text.text[0]) &&
                        strchr(".:_", text.text[length - 1]) &&
                        dtm_read_text(rows, side, dtm_slice_from(text, length)).is_known;
    return dtm_slice_at(text.text, is_one ? length : 0);
}

static void write_unknown(dtm_judge *judge, const dtm_side *side, dtm_slice text)
{
    dtm_writer *message = &judge->message;
    dtm_dtype dtype;
    dtm_error error;
    if (!side->view.system) {
        dtm_write(message, side->unit ? "%s is no size; write a number" : "%s names no one dtype",
                  quote_line(text).text);
        return;
    }
    const dtm_slice qualifier = foreign_qualifier(&judge->rows, side, text);
    if (judge->unknown_count++ < SUGGESTIONS_MAX && !qualifier.length &&
        !memchr(text.text, '\n', text.length) &&
        dtm_parse_typed(&side->view, text.text, text.length, &dtype, &error) != DTM_OK)
        dtm_write(message, "%s", error.message);
    else
        dtm_write(message, "%s has no identifier %s", side->view.system->info.name,
                  quote_line(text).text);
    if (qualifier.length)
        dtm_write(message, "; if %s is your prefix for its names, add that as a qualifier",
                  dtm_quote(qualifier).text);
}

static void check_spelling(dtm_judge *judge, const dtm_read_row *row, const dtm_side *side,
                           const dtm_reading *reading)
{
    dtm_writer *message = dtm_begin_finding(judge, row);
    if (!reading->is_known) {
        write_unknown(judge, side, reading->text);
        const dtm_verdict verdict =
            row->key.dtype.name[0] ? dtm_find_right(judge) : DTM_VERDICT_REFUSED;
        if (verdict != DTM_VERDICT_REFUSED) {
            dtm_write(message, "%s right row is ",
                      message->out[strlen(message->out) - 1] == '?' ? " The" : "; the");
            write_right_row(judge, verdict);
        }
        dtm_report(judge, DTM_FINDING_UNKNOWN, 0);
    } else if (judge->request->strict && side->view.system &&
               (reading->dtype.flags & DTM_DTYPE_OTHER_CASE)) {
        dtm_write(message, "%s matches %s:%s only in another letter case",
                  dtm_quote(reading->text).text, side->view.system->info.name, reading->dtype.name);
        dtm_report(judge, DTM_FINDING_CASE, 0);
    }
}

void dtm_check_spellings(dtm_judge *judge, const dtm_read_row *row)
{
    if (row->found->form == FORM_STRAY || (!row->is_read && row->from)) {
        dtm_write(dtm_begin_finding(judge, row),
                  row->from ? "%s and its answer differ, but may not both be dtypes"
                            : "%s is not a row of one key and one answer",
                  quote_line(row->key.text).text);
        dtm_report(judge, DTM_FINDING_UNKNOWN, 0);
        return;
    }
    check_spelling(judge, row, &judge->rows.keys, &row->key);
    if (!row->answer.declines)
        check_spelling(judge, row, &judge->rows.answers, &row->answer);
}

/* ---- Sizes, and rows that are not there ---- */

/* What one item takes, times SIZE_UNIT; 0 if that is not fixed. */
static uint64_t item_size(const dtm_dtype *dtype, uint32_t unit)
{
    const uint64_t bits = dtype->type ? dtm_cell_bits(dtype->type, &dtype->layout) : dtype->bits;
    return bits * dtm_lanes(&dtype->layout) * SIZE_UNIT / (unit == DTM_AUDIT_BYTES ? 8 : 1);
}

bool dtm_has_size(const dtm_rows *rows, const dtm_read_row *row)
{
    const dtm_dtype *dtype = &row->key.dtype;
    const uint32_t unit = rows->answers.unit;
    const uint64_t size = row->answer.size, bits = unit == DTM_AUDIT_BYTES ? 8 * size : size;
    /* A table of bits may give a narrow type's own width, however it is stored. */
    if (rows->has_systems)
        return !item_size(dtype, unit) || size == item_size(dtype, unit) ||
               (unit == DTM_AUDIT_BITS && dtype->bits < 8 &&
                size == dtype->bits * (uint64_t)SIZE_UNIT);
    /* Without a system, nothing says how a bool or a narrow type is stored; 0 is often "none". */
    for (dtm_type type = 0; (type = next_type(row->key.word.types, type));)
        if (bits == dtm_type_get(type)->bits * (uint64_t)SIZE_UNIT ||
            (dtm_value_bits(dtm_type_get(type)) < 8 &&
             bits <= (type == DTM_TYPE_BOOL ? 32u : 8u) * SIZE_UNIT))
            return true;
    return !size;
}

void dtm_write_size(dtm_writer *writer, uint64_t size, uint32_t unit)
{
    dtm_write(writer, "%lu", (unsigned long)(size / SIZE_UNIT));
    const char *point = ".";
    for (unsigned rest = (unsigned)(size % SIZE_UNIT); rest; rest = rest * 10 % SIZE_UNIT) {
        dtm_write(writer, "%s%u", point, rest * 10 / SIZE_UNIT);
        point = "";
    }
    dtm_write(writer, " %s%s", unit == DTM_AUDIT_BYTES ? "byte" : "bit",
              size == SIZE_UNIT ? "" : "s");
}

void dtm_check_size(dtm_judge *judge, const dtm_read_row *row)
{
    const uint32_t unit = judge->rows.answers.unit;
    if (dtm_has_size(&judge->rows, row))
        return;
    dtm_write(dtm_begin_finding(judge, row), "%s takes ", row->key.dtype.name);
    dtm_write_size(&judge->message, item_size(&row->key.dtype, unit), unit);
    dtm_write(&judge->message, ", not ");
    dtm_write_size(&judge->message, row->answer.size, unit);
    dtm_report(judge, DTM_FINDING_WRONG, 0);
}

void dtm_report_missing(dtm_judge *judge, const dtm_dtype *from)
{
    const dtm_found_row last = {.line = judge->last_line};
    const dtm_read_row row = {&last, .key.dtype = *from, .answer.dtype.code = DTM_NO_CODE};
    const uint32_t unit = judge->rows.answers.unit;
    dtm_writer *message = dtm_begin_finding(judge, &row);
    const dtm_verdict verdict = dtm_find_right(judge);
    if (unit && item_size(from, unit)) {
        dtm_write(message, "no row for %s, which takes ", from->name);
        dtm_write_size(message, item_size(from, unit), unit);
    } else if (verdict <= DTM_VERDICT_REPACK) {
        dtm_write(message, "both sides have %s; add ", dtm_type_name(from->type));
        write_right_row(judge, verdict);
    } else {
        return;
    }
    dtm_report(judge, DTM_FINDING_MISSING, 0);
}
