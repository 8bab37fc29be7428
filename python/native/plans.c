/* Questions about labels: map, relabel, and a system's rows. */
#include "native.h"

#include <dtypemap/operators.h>

enum { AMONG_MAX = 1024 };

/* What map and relabel are both told. */
typedef struct question {
    PyObject *source, *target, *holds, *dims, *tables;
    const char *platform;
    int label_only;
    loaded_scope loaded;
    dtm_dtype from;
    dtm_request request;
    dtm_shape shape;
    char tag[DTM_TAG_MAX];
} question;

static bool read_question(question *self)
{
    const dtm_scope *scope = &self->loaded.scope;
    if (!open_scope(self->platform, self->tables, &self->loaded) ||
        !read_identifier(scope, self->source, NULL, &self->from) ||
        !read_tag(scope, self->holds, self->tag) ||
        (self->dims != Py_None && !read_shape(self->dims, &self->shape)))
        return false;
    self->request.shape = self->dims != Py_None ? &self->shape : NULL;
    self->request.holds = self->tag;
    self->request.holds_length = strlen(self->tag);
    self->request.label_only = self->label_only != 0;
    return true;
}

/* What only map is told, and the room for it. */
typedef struct route {
    PyObject *among;
    const char *op, *spelling;
    size_t count;
    dtm_view views[DTM_HOPS_MAX];
    dtm_plan hops[DTM_HOPS_MAX];
    dtm_dtype allowed[AMONG_MAX];
    dtm_operator constraint;
} route;

static bool read_among(const dtm_scope *scope, route *self, dtm_view *view)
{
    uint32_t count = 0;
    for (Py_ssize_t i = 0; i < PyTuple_Size(self->among); i++) {
        size_t length;
        dtm_error error;
        const char *text = text_of(PyTuple_GetItem(self->among, i), &length);
        if (!text || !succeeded(dtm_among_parse(scope, view, text, length, self->allowed, AMONG_MAX,
                                                &count, &error),
                                &error))
            return false;
    }
    view->among = self->allowed;
    view->among_count = count;
    return !PyErr_Occurred();
}

static bool read_route(const question *asked, route *self)
{
    const dtm_scope *scope = &asked->loaded.scope;
    const Py_ssize_t count = PyTuple_Size(asked->target);
    dtm_error error;
    if (count < 1 || count > DTM_HOPS_MAX)
        return raise_status(DTM_OVERFLOW, "via takes at most 15 systems", NULL);
    self->count = (size_t)count;
    for (Py_ssize_t i = 0; i < count; i++)
        if (!read_view(scope, PyTuple_GetItem(asked->target, i), &self->views[i]))
            return false;
    dtm_view *last = &self->views[count - 1];
    return (self->among == Py_None || read_among(scope, self, last)) &&
           (!self->op ||
            succeeded(dtm_view_operator(last, TEXT(self->op), &self->constraint, &error), &error));
}

static PyObject *hop_plans(const route *self)
{
    PyObject *hops = PyList_New(0);
    for (size_t i = 0; hops && i < self->count && self->hops[i].verdict; i++)
        if (!append_new(hops, new_plan(&self->hops[i], NULL)))
            Py_CLEAR(hops);
    return as_tuple(hops);
}

static PyObject *new_operator(const dtm_operator *op, dtm_type type)
{
    const uint32_t first = dtm_operator_first_opset(op, type);
    PyObject *types = PyList_New(0);
    for (uint32_t i = 0; types && i < op->type_count; i++)
        if (!append_new(types, PyUnicode_FromString(op->types[i].name)))
            Py_CLEAR(types);
    return new_record("Operator",
                      Py_BuildValue("{ss ss ss sI sI sN sN}", "domain", op->domain, "name",
                                    op->name, "parameter", op->parameter, "opset", op->opset,
                                    "since", op->since, "types", as_tuple(types), "first_opset",
                                    number_or_none(first, first)));
}

static PyObject *follow_route(const question *asked, route *self)
{
    char reason[DTM_MESSAGE_MAX];
    dtm_plan plan;
    dtm_error error;
    plan.status =
        dtm_route(&asked->from, self->views, self->count, &asked->request, self->hops, &plan);
    if (self->op)
        dtm_operator_explain(&self->constraint, &plan, reason, sizeof reason);
    else
        dtm_explain(&plan, reason, sizeof reason);
    if (self->spelling && plan.to.name[0] &&
        !succeeded(dtm_spell(&plan.to, TEXT(self->spelling), plan.to.name, &error), &error))
        return NULL;
    PyObject *made = new_plan(&plan, reason);
    if (made && self->count > 1)
        made = with_field(made, "hops", hop_plans(self));
    if (made && self->op)
        made = with_field(made, "operator", new_operator(&self->constraint, plan.source_type));
    return plan_or_raise(&plan, reason, made);
}

static PyObject *map(PyObject *module, PyObject *arguments)
{
    (void)module;
    question asked = {0};
    route *way = PyMem_Malloc(sizeof *way); /* too large for a thread's stack */
    if (!way)
        return PyErr_NoMemory();
    const bool ok =
        PyArg_ParseTuple(arguments, "OOO&OOpzOOzz", &asked.source, &asked.target, read_allow,
                         &asked.request.allow, &asked.holds, &asked.dims, &asked.label_only,
                         &asked.platform, &asked.tables, &way->among, &way->op, &way->spelling) &&
        read_question(&asked) && read_route(&asked, way);
    PyObject *plan = ok ? follow_route(&asked, way) : NULL;
    close_scope(&asked.loaded);
    PyMem_Free(way);
    return plan;
}

static PyObject *relabel(PyObject *module, PyObject *arguments)
{
    (void)module;
    question asked = {0};
    dtm_view view;
    dtm_dtype to;
    PyObject *made = NULL;
    if (PyArg_ParseTuple(arguments, "OOO&OOpzO", &asked.source, &asked.target, read_allow,
                         &asked.request.allow, &asked.holds, &asked.dims, &asked.label_only,
                         &asked.platform, &asked.tables) &&
        read_question(&asked) && read_identifier(&asked.loaded.scope, asked.target, &view, &to)) {
        char reason[DTM_MESSAGE_MAX];
        dtm_plan plan;
        plan.status = dtm_relabel(&asked.from, &view, &to, &asked.request, &plan);
        dtm_explain(&plan, reason, sizeof reason);
        made = plan_or_raise(&plan, reason, new_plan(&plan, reason));
    }
    close_scope(&asked.loaded);
    return made;
}

static PyObject *list_rows(const dtm_view *view, const char *form)
{
    PyObject *found = PyList_New(0);
    dtm_row row;
    dtm_error error = {.status = DTM_UNKNOWN, .message = "the system has no identifiers"};
    for (uint32_t i = 0; found && dtm_row_at(view, i, &row) == DTM_OK; i++) {
        char spelled[DTM_NAME_MAX];
        const bool is_pattern = strpbrk(row.dtype.name, "*#") != NULL;
        if (row.in_view && !is_pattern &&
            dtm_spell(&row.dtype, TEXT(form), spelled, &error) == DTM_OK &&
            !append_new(found, Py_BuildValue("(Nss)", new_identifier(&row.dtype),
                                             dtm_dtype_role(&row.dtype), spelled)))
            Py_CLEAR(found);
    }
    if (found && !PyList_Size(found) && !succeeded(error.status, &error))
        Py_CLEAR(found);
    return found;
}

static PyObject *rows(PyObject *module, PyObject *arguments)
{
    (void)module;
    PyObject *system, *tables;
    const char *form, *platform;
    loaded_scope loaded = {0};
    dtm_view view;
    const bool ok = PyArg_ParseTuple(arguments, "OszO", &system, &form, &platform, &tables) &&
                    open_scope(platform, tables, &loaded) &&
                    read_view(&loaded.scope, system, &view);
    PyObject *found = ok ? list_rows(&view, form) : NULL;
    close_scope(&loaded);
    return found;
}

static PyObject *view_name(PyObject *module, PyObject *text)
{
    (void)module;
    char name[2 * DTM_NAME_MAX];
    dtm_view view;
    if (!read_view(NULL, text, &view))
        return NULL;
    dtm_view_name(&view, name, sizeof name);
    return PyUnicode_FromString(name);
}

static PyObject *identify(PyObject *module, PyObject *spelling)
{
    (void)module;
    dtm_dtype dtype;
    return read_identifier(NULL, spelling, NULL, &dtype) ? new_identifier(&dtype) : NULL;
}

static PyObject *row_name(PyObject *module, PyObject *spelling)
{
    (void)module;
    char name[DTM_NAME_MAX];
    dtm_dtype dtype;
    dtm_error error;
    const bool ok = read_identifier(NULL, spelling, NULL, &dtype) &&
                    succeeded(dtm_spell(&dtype, TEXT("name"), name, &error), &error);
    return ok ? PyUnicode_FromString(name) : NULL;
}

PyMethodDef plan_functions[] = {
    {"map", map, METH_VARARGS, NULL},
    {"relabel", relabel, METH_VARARGS, NULL},
    {"rows", rows, METH_VARARGS, NULL},
    {"view_name", view_name, METH_O, NULL},
    {"row_name", row_name, METH_O, NULL},
    {"identify", identify, METH_O, NULL},
    {NULL, NULL, 0, NULL},
};
