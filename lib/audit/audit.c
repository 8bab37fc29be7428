#include <stdlib.h>

#include "judge.h"

typedef struct audit {
    dtm_side sides[2];
    dtm_judge judges[2]; /* of the table, and of its reverse */
} audit;

const char *dtm_finding_name(dtm_finding_kind kind)
{
    static const char names[][12] = {"",          "wrong",     "unknown", "asymmetric",
                                     "duplicate", "case",      "storage", "repack",
                                     "widen",     "collision", "missing"};
    return names[kind <= DTM_FINDING_MISSING ? kind : 0];
}

static dtm_status check_request(const dtm_audit_request *request, dtm_error *error)
{
    if (request->answers > DTM_AUDIT_BITS)
        return dtm_fail(error, DTM_INVALID, "a table's answers are identifiers, bytes or bits");
    if (!request->from.system || (!request->answers && !request->to.system))
        return dtm_fail(error, DTM_INVALID, "an audit needs the system of each side");
    if (request->answers && request->reverse.text)
        return dtm_fail(error, DTM_INVALID, "a table of sizes has no reverse");
    return DTM_OK;
}

static dtm_status judge_tables(dtm_judge *judges, size_t count, dtm_error *error)
{
    dtm_status status = DTM_OK;
    for (size_t i = 0; count > 1 && i < count && status == DTM_OK; i++)
        status = dtm_index_rows(&judges[i]);
    for (size_t i = 0; i < count && status == DTM_OK; i++)
        status = dtm_judge_rows(&judges[i]);
    if (status != DTM_OK)
        return dtm_fail(error, status, "%s", dtm_status_text(status));
    const dtm_audit_totals *totals = judges->totals;
    if (totals->errors || (judges->request->strict && totals->warnings))
        return dtm_fail(error, DTM_REFUSED, "the table does not pass; errors: %lu, warnings: %lu",
                        (unsigned long)totals->errors, (unsigned long)totals->warnings);
    return DTM_OK;
}

dtm_status dtm_audit(const dtm_audit_request *request, dtm_finding_handler handler, void *context,
                     dtm_audit_totals *totals, dtm_error *error)
{
    *totals = (dtm_audit_totals){.rows = 0};
    dtm_status status = check_request(request, error);
    if (status != DTM_OK)
        return status;
    audit *work = calloc(1, sizeof *work);
    if (!work)
        return dtm_fail(error, DTM_NO_MEMORY, "out of memory");
    dtm_side *sides = work->sides;
    sides[0].view = request->from;
    if (request->answers == DTM_AUDIT_IDENTIFIERS)
        sides[1].view = request->to;
    sides[0].qualifiers = sides[1].qualifiers =
        dtm_slice_at(request->qualifiers, request->qualifiers_length);

    const size_t count = request->reverse.text ? 2 : 1;
    for (size_t i = 0; i < count && status == DTM_OK; i++) {
        work->judges[i] = (dtm_judge){.request = request,
                                      .handler = handler,
                                      .context = context,
                                      .totals = totals,
                                      .is_reverse = i == 1,
                                      .opposite = count > 1 ? &work->judges[!i] : NULL};
        status = dtm_rows_open(&work->judges[i].rows, i ? &request->reverse : &request->table,
                               &sides[i], &sides[!i], error);
    }
    if (status == DTM_OK)
        status = judge_tables(work->judges, count, error);
    for (size_t i = 0; i < count; i++) {
        dtm_rows_close(&work->judges[i].rows);
        dtm_index_free(work->judges[i].by_key);
        dtm_index_free(work->judges[i].by_answer);
    }
    free(work);
    return status;
}
