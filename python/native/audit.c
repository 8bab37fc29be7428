/* Auditing a table that is in memory. */
#include "native.h"

#ifdef DTM_HAS_AUDIT
#include <dtypemap/audit.h>

/* A tuple of (key, answer or None, mark or None). The caller frees `pairs` with PyMem_Free. */
static bool read_pairs(PyObject *rows, dtm_audit_table *table)
{
    if (rows == Py_None)
        return true;
    const Py_ssize_t count = PyTuple_Size(rows);
    dtm_audit_pair *pairs = count < 0 ? NULL : PyMem_Calloc((size_t)count + 1, sizeof *pairs);
    if (!pairs)
        return count >= 0 && PyErr_NoMemory();
    table->pairs = pairs;
    table->pair_count = (size_t)count;
    for (Py_ssize_t i = 0; i < count; i++) {
        Py_ssize_t key_length, answer_length;
        if (!PyArg_ParseTuple(PyTuple_GetItem(rows, i), "s#z#z", &pairs[i].key, &key_length,
                              &pairs[i].answer, &answer_length, &pairs[i].mark))
            return false;
        pairs[i].key_length = (size_t)key_length;
        pairs[i].answer_length = (size_t)answer_length;
    }
    return true;
}

static int32_t add_finding(const dtm_finding *finding, void *findings)
{
    PyObject *fields =
        Py_BuildValue("{ss ss ss sO sI sN sN sN}", "kind", dtm_finding_name(finding->kind),
                      "severity", finding->is_error ? "error" : "warning", "message",
                      finding->message, "in_reverse", finding->in_reverse ? Py_True : Py_False,
                      "line", finding->line, "from_", new_identifier(&finding->from), "to",
                      new_identifier(&finding->to), "right", new_identifier(&finding->right));
    return !append_new(findings, new_record("Finding", fields));
}

static PyObject *run_audit(const dtm_audit_request *request)
{
    dtm_audit_totals totals;
    dtm_error error;
    PyObject *findings = PyList_New(0);
    if (!findings)
        return NULL;
    const dtm_status status = dtm_audit(request, add_finding, findings, &totals, &error);
    if (status != DTM_OK && status != DTM_REFUSED) {
        Py_DECREF(findings);
        return raise_status(status, error.message, NULL);
    }
    return Py_BuildValue("(NIIO)", findings, totals.rows, totals.skipped,
                         status == DTM_OK ? Py_True : Py_False);
}

static bool read_answers(const dtm_scope *scope, PyObject *to, dtm_audit_request *request)
{
    if (PyUnicode_CompareWithASCIIString(to, "bytes") == 0)
        request->answers = DTM_AUDIT_BYTES;
    else if (PyUnicode_CompareWithASCIIString(to, "bits") == 0)
        request->answers = DTM_AUDIT_BITS;
    return request->answers || read_view(scope, to, &request->to);
}

static PyObject *audit(PyObject *module, PyObject *arguments)
{
    (void)module;
    PyObject *rows, *reverse, *from, *to, *tables, *result = NULL;
    const char *platform;
    int strict, label_only;
    loaded_scope loaded = {0};
    dtm_audit_request request = {.table.path = "table", .reverse.path = "reverse"};
    if (PyArg_ParseTuple(arguments, "OOUUppzO", &rows, &reverse, &from, &to, &strict, &label_only,
                         &platform, &tables) &&
        open_scope(platform, tables, &loaded) && read_view(&loaded.scope, from, &request.from) &&
        read_answers(&loaded.scope, to, &request) && read_pairs(rows, &request.table) &&
        read_pairs(reverse, &request.reverse)) {
        request.strict = strict != 0;
        request.flags = label_only ? DTM_AUDIT_LABEL_ONLY : 0;
        result = run_audit(&request);
    }
    PyMem_Free((void *)request.table.pairs);
    PyMem_Free((void *)request.reverse.pairs);
    close_scope(&loaded);
    return result;
}

#else

static PyObject *audit(PyObject *module, PyObject *arguments)
{
    (void)module;
    (void)arguments;
    return raise_unavailable("audit");
}

#endif

PyMethodDef audit_functions[] = {
    {"audit", audit, METH_VARARGS, NULL},
    {NULL, NULL, 0, NULL},
};
