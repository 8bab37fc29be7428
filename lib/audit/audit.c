/* The course of an audit: read the rows, find the tables among them, and judge each. */
#include <stdlib.h>

#include "../table/tsv.h"
#include "judge.h"

enum {
    ALL_FLAGS = DTM_AUDIT_UNKNOWN | DTM_AUDIT_MISSING | DTM_AUDIT_SEARCH | DTM_AUDIT_LABEL_ONLY
};

static bool is_zero(const void *memory, size_t size)
{
    const unsigned char *bytes = memory;
    while (size && !bytes[size - 1])
        size--;
    return !size;
}

#define HAS_RESERVED(part) (!is_zero((part).reserved, sizeof(part).reserved))

static dtm_status check_request(const dtm_audit_request *request, dtm_error *error)
{
    const bool has_reverse = request->reverse.text || request->reverse.pairs;
    if (HAS_RESERVED(*request) || HAS_RESERVED(request->table) || HAS_RESERVED(request->reverse) ||
        HAS_RESERVED(request->from) || HAS_RESERVED(request->to) ||
        (request->flags & ~(uint64_t)ALL_FLAGS))
        return dtm_fail(
            error, DTM_INVALID,
            "the request has a flag or a reserved field that this release does not know");
    if (request->answers > DTM_AUDIT_BITS)
        return dtm_fail(error, DTM_INVALID, "a table's answers are identifiers, bytes or bits");
    if (!request->from.system != !(request->answers || request->to.system))
        return dtm_fail(error, DTM_INVALID,
                        "an audit needs the system of each side, or of neither");
    if (has_reverse && (request->answers || !request->from.system))
        return dtm_fail(error, DTM_INVALID,
                        request->answers ? "a table of sizes has no reverse"
                                         : "a reverse table needs the two systems");
    return DTM_OK;
}

static void judge_row(dtm_judge *judge, const dtm_found_row *found)
{
    const bool has_systems = judge->rows.has_systems;
    dtm_read_row row = dtm_read_sides(judge, found);
    dtm_remember_key(judge, &row);
    judge->last_line = found->line > judge->last_line ? found->line : judge->last_line;
    if (found->mark == MARK_IGNORE)
        return;

    judge->totals->rows += has_systems ? found->form != FORM_STRAY : row.is_read;
    if (has_systems || (judge->request->flags & DTM_AUDIT_UNKNOWN))
        dtm_check_spellings(judge, &row);
    if (!row.is_read || row.answer.declines)
        return;
    if (!has_systems) {
        dtm_check_meanings(judge, &row);
    } else if (judge->rows.answers.unit) {
        dtm_check_size(judge, &row);
        dtm_check_relations(judge, &row, 0);
    } else {
        dtm_check_relations(judge, &row, dtm_check_identifiers(judge, &row));
    }
}

static void judge_tables(dtm_judge *judge)
{
    const dtm_rows *rows = &judge->rows;
    dtm_found_table table;
    for (size_t i = 0; i < rows->count && judge->status == DTM_OK; i++) {
        if (!dtm_find_table(judge, &rows->list[i], &table))
            continue;
        judge->totals->tables++;
        judge->totals->skipped += table.skipped;
        if (judge->on_table && judge->on_table(&table, judge->context))
            judge->status = DTM_CANCELLED;
        for (const dtm_found_row *row = &rows->list[i]; row && judge->status == DTM_OK;
             row = next_row(rows, row))
            judge_row(judge, row);
        dtm_index_free(&judge->by_key);
        dtm_index_free(&judge->by_answer);
        if (rows->has_systems)
            continue;
        if ((judge->request->flags & DTM_AUDIT_MISSING) && table.from)
            dtm_check_presence(judge, rows->keys.guess);
        dtm_index_free(&judge->all_keys);
        judge->last_line = 0;
    }
    /* One mapping may be spread over several tables of a file. */
    if (rows->has_systems && judge->last_line)
        dtm_check_presence(judge, &rows->keys.view);
}

/* Whether there is a table; and indexes the keys of all, for the opposite table's answers. */
static bool survey(dtm_judge *judge)
{
    const dtm_rows *rows = &judge->rows;
    bool any = false;
    dtm_found_table table;
    for (size_t i = 0; i < rows->count && (!any || judge->opposite); i++) {
        if (!dtm_find_table(judge, &rows->list[i], &table))
            continue;
        any = true;
        for (const dtm_found_row *row = &rows->list[i]; row && judge->opposite;
             row = next_row(rows, row)) {
            const dtm_read_row read = dtm_read_sides(judge, row);
            dtm_remember_key(judge, &read);
        }
    }
    return any;
}

static void write_absence(const dtm_rows *rows, dtm_writer *writer)
{
    const dtm_found_row *row = rows->has_systems && rows->count ? rows->list : NULL;
    if (rows->name.length && !row)
        dtm_write(writer, "no table in brackets follows the name %s", dtm_quote(rows->name).text);
    else if (!row)
        dtm_write(writer, "no rows were found; a row is two columns, `A: B`, `{A, B}`, `A => B` or "
                          "`case A: ...`");
    else if (dtm_read(rows, &rows->answers, row->key).is_known &&
             dtm_read(rows, &rows->keys, row->answer).is_known)
        dtm_write(writer,
                  "no rows were found; this one goes the other way, so swap the two systems");
    else
        dtm_write(writer,
                  "no rows were found; this line has the form of one, but %s has no identifier %s",
                  rows->keys.view.system->info.name, dtm_quote(text_of(rows, row->key)).text);
}

/* Reads the rows. Where the user has pointed at a table, there must be one. */
static dtm_status prepare(dtm_judge *judge, const dtm_audit_table *table, dtm_error *error)
{
    dtm_rows *rows = &judge->rows;
    dtm_read_rows(rows, table);
    judge->is_lenient = table->name_length || table->pairs;
    if (rows->status == DTM_OK && (rows->has_systems || judge->is_lenient) &&
        !(judge->request->flags & DTM_AUDIT_SEARCH)) {
        judge->is_lenient |= !survey(judge);
        if (rows->open_comment_line)
            dtm_give_up(rows, DTM_DAMAGED, rows->open_comment_line, "this comment is never closed");
        else if (judge->is_lenient && !survey(judge))
            dtm_give_up(rows, DTM_DAMAGED, rows->count ? rows->list->line : 0, NULL);
    }
    if (rows->status == DTM_OK)
        return DTM_OK;
    dtm_writer writer = dtm_begin_file_error(error, rows->status,
                                             table->path ? table->path : "table", rows->fault_line);
    if (rows->fault)
        dtm_write(&writer, "%s", rows->fault);
    else
        write_absence(rows, &writer);
    return rows->status;
}

dtm_status dtm_auditor_run(dtm_auditor *auditor, const dtm_audit_request *request,
                           dtm_table_handler on_table, dtm_finding_handler on_finding,
                           void *context, dtm_audit_totals *totals, dtm_error *error)
{
    *totals = (dtm_audit_totals){.rows = 0};
    dtm_status status = check_request(request, error);
    const dtm_side sides[] = {
        {.view = request->from},
        {.view = request->answers ? (dtm_view){0} : request->to, .unit = request->answers}};
    const size_t count = request->reverse.text || request->reverse.pairs ? 2 : 1;
    dtm_judge judges[2];
    for (size_t i = 0; i < count; i++) {
        judges[i] = (dtm_judge){
            request,
            on_table,
            on_finding,
            context,
            totals,
            .rows = {.auditor = auditor,
                     .qualifiers = dtm_slice_at(request->qualifiers, request->qualifiers_length),
                     .keys = sides[i],
                     .answers = sides[!i],
                     .has_systems = request->from.system != NULL},
            .is_reverse = i == 1,
            .opposite = count > 1 ? &judges[!i] : NULL};
        if (status == DTM_OK)
            status = prepare(&judges[i], i ? &request->reverse : &request->table, error);
    }
    for (size_t i = 0; i < count && status == DTM_OK; i++) {
        if (judges[count - 1].status == DTM_OK)
            judge_tables(&judges[i]);
        if ((status = judges[i].status | judges[count - 1].status) != DTM_OK)
            dtm_fail(error, status, "%s", dtm_status_text(status));
    }
    for (size_t i = 0; i < count; i++) {
        free(judges[i].rows.copy);
        free(judges[i].rows.marks);
        free(judges[i].rows.list);
        dtm_index_free(&judges[i].all_keys);
    }
    if (status == DTM_OK && (totals->errors || (request->strict && totals->warnings)))
        return dtm_fail(error, DTM_REFUSED, "the table does not pass; errors: %lu, warnings: %lu",
                        (unsigned long)totals->errors, (unsigned long)totals->warnings);
    return status;
}

dtm_status dtm_audit(const dtm_audit_request *request, dtm_finding_handler handler, void *context,
                     dtm_audit_totals *totals, dtm_error *error)
{
    const dtm_system *const systems[] = {request->from.system,
                                         request->answers ? NULL : request->to.system};
    const dtm_scope scope = {
        systems, systems[0] ? 1u + (systems[1] != NULL) : 0, request->from.platform, {0}};
    dtm_auditor *auditor;
    *totals = (dtm_audit_totals){.rows = 0};
    dtm_status status = dtm_auditor_new(&scope, &auditor, error);
    if (status == DTM_OK)
        status = dtm_auditor_run(auditor, request, NULL, handler, context, totals, error);
    dtm_auditor_free(auditor);
    return status;
}
