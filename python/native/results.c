/* The library's results as Python's objects, and its statuses as exceptions. */
#include "native.h"

static PyObject *attribute_of(const char *module_name, const char *name)
{
    PyObject *module = PyImport_ImportModule(module_name);
    PyObject *found = module ? PyObject_GetAttrString(module, name) : NULL;
    Py_XDECREF(module);
    return found;
}

PyObject *new_record(const char *class_name, PyObject *fields)
{
    static PyObject *make; /* kept, because an import takes longer than a plan */
    if (fields && !make)
        make = attribute_of("dtypemap._records", "make");
    PyObject *record =
        fields && make ? PyObject_CallFunction(make, "sO", class_name, fields) : NULL;
    Py_XDECREF(fields);
    return record;
}

PyObject *with_field(PyObject *record, const char *name, PyObject *value)
{
    PyObject *fields = record && value ? PyObject_GenericGetDict(record, NULL) : NULL;
    if (!fields || PyDict_SetItemString(fields, name, value) != 0)
        Py_CLEAR(record);
    Py_XDECREF(fields);
    Py_XDECREF(value);
    return record;
}

PyObject *text_or_none(const char *text) { return Py_BuildValue("z", text[0] ? text : NULL); }

PyObject *number_or_none(bool is_there, int64_t number)
{
    return is_there ? PyLong_FromLongLong(number) : Py_NewRef(Py_None);
}

bool append_new(PyObject *list, PyObject *item)
{
    const bool appended = item && PyList_Append(list, item) == 0;
    Py_XDECREF(item);
    return appended;
}

PyObject *as_tuple(PyObject *list)
{
    PyObject *tuple = list ? PyList_AsTuple(list) : NULL;
    Py_XDECREF(list);
    return tuple;
}

PyObject *shape_tuple(const dtm_shape *shape)
{
    PyObject *dims = PyTuple_New(shape->rank);
    for (uint32_t axis = 0; dims && axis < shape->rank; axis++) {
        PyObject *size = PyLong_FromUnsignedLongLong(shape->dims[axis]);
        if (!size || PyTuple_SetItem(dims, axis, size) != 0)
            Py_CLEAR(dims);
    }
    return dims;
}

static PyObject *identifier_fields(const dtm_dtype *dtype)
{
    const dtm_layout *layout = &dtype->layout;
    return Py_BuildValue(
        "{sN sz ss sN sN sN si sN sz}", "family", text_or_none(dtm_dtype_family(dtype)), "system",
        dtype->system ? dtm_system_get(dtype->system)->name : NULL, "name", dtype->name, "code",
        number_or_none(dtype->code != DTM_NO_CODE, dtype->code), "type",
        text_or_none(dtm_type_name(dtype->type)), "bits", number_or_none(dtype->bits, dtype->bits),
        "lanes", layout->lanes ? layout->lanes : 1, "packing",
        text_or_none(dtm_packing_name(layout->packing)), "byte_order",
        dtype->bits > 8 ? dtm_order_name(layout->byte_order) : NULL);
}

PyObject *new_identifier(const dtm_dtype *dtype)
{
    return dtype->name[0] ? new_record("Identifier", identifier_fields(dtype)) : Py_NewRef(Py_None);
}

static PyObject *new_alternative(const dtm_plan *plan)
{
    if (!plan->instead_verdict)
        return Py_NewRef(Py_None);
    PyObject *record = new_record("Alternative", identifier_fields(&plan->instead));
    return with_field(record, "verdict",
                      PyUnicode_FromString(dtm_verdict_name(plan->instead_verdict)));
}

static PyObject *step_names(uint32_t steps)
{
    PyObject *names = PyList_New(0);
    for (uint32_t step = 1; names && step && step <= steps; step <<= 1)
        if ((steps & step) && !append_new(names, PyUnicode_FromString(dtm_step_name(step))))
            Py_CLEAR(names);
    return as_tuple(names);
}

PyObject *new_plan(const dtm_plan *plan, const char *reason)
{
    char explanation[DTM_MESSAGE_MAX];
    if (!reason)
        dtm_explain(plan, explanation, sizeof explanation);
    const bool has_size = plan->has_shape && plan->layout.packing != DTM_PACKING_UNSPECIFIED;
    /* clang-format off */
    return new_record("Plan", Py_BuildValue("{ss sO sO ss sN ss sN sN sN sN sN sN sN sN sN sN}",
        "verdict", dtm_verdict_name(plan->verdict),
        "allowed", plan->status == DTM_OK ? Py_True : Py_False,
        "assumed", plan->assumed ? Py_True : Py_False,
        "reason", reason ? reason : explanation,
        "type", text_or_none(dtm_type_name(plan->type)),
        "tag", plan->verdict == DTM_VERDICT_REFUSED ? "" : plan->tag,
        "from_", new_identifier(&plan->from),
        "_to", new_identifier(&plan->to),
        "steps", step_names(plan->steps),
        "shape", plan->has_shape ? shape_tuple(&plan->shape) : Py_NewRef(Py_None),
        "bytes", number_or_none(has_size, (int64_t)plan->bytes),
        "count_multiple", number_or_none(plan->count_multiple, plan->count_multiple),
        "last_multiple", number_or_none(plan->last_multiple, plan->last_multiple),
        "instead", new_alternative(plan),
        "from_note", text_or_none(dtm_dtype_note(&plan->from)),
        "to_note", text_or_none(dtm_dtype_note(&plan->to))));
    /* clang-format on */
}

/* Takes over `arguments`. */
static PyObject *raise_class(const char *class_name, PyObject *arguments)
{
    PyObject *class = arguments ? attribute_of("dtypemap._errors", class_name) : NULL;
    if (class)
        PyErr_SetObject(class, arguments);
    Py_XDECREF(class);
    Py_XDECREF(arguments);
    return NULL;
}

PyObject *raise_status(dtm_status status, const char *message, PyObject *plan)
{
    static const char *const classes[] = {[DTM_REFUSED] = "Refused",
                                          [DTM_NOT_ALLOWED] = "NotAllowed",
                                          [DTM_UNKNOWN] = "Unknown",
                                          [DTM_DAMAGED] = "Damaged",
                                          [DTM_IO] = "FileError"};
    const char *name = status < sizeof classes / sizeof classes[0] ? classes[status] : NULL;
    const bool has_plan = plan && (status == DTM_REFUSED || status == DTM_NOT_ALLOWED);
    /* An exception that is set already, such as the signal that cancelled the work, comes first. */
    if (!PyErr_Occurred() && status == DTM_NO_MEMORY)
        PyErr_NoMemory();
    if (!PyErr_Occurred())
        raise_class(name ? name : "Error", has_plan ? Py_BuildValue("(sO)", message, plan)
                                                    : Py_BuildValue("(s)", message));
    Py_XDECREF(plan);
    return NULL;
}

PyObject *plan_or_raise(const dtm_plan *plan, const char *reason, PyObject *made)
{
    return plan->status == DTM_OK ? made : raise_status(plan->status, reason, made);
}

bool succeeded(dtm_status status, const dtm_error *error)
{
    if (status != DTM_OK)
        raise_status(status, error->message, NULL);
    return status == DTM_OK;
}

PyObject *raise_unavailable(const char *layer)
{
    PyObject *make = attribute_of("dtypemap._errors", "unavailable");
    PyObject *exception = make ? PyObject_CallFunction(make, "s", layer) : NULL;
    if (exception)
        PyErr_SetObject((PyObject *)Py_TYPE(exception), exception);
    Py_XDECREF(exception);
    Py_XDECREF(make);
    return NULL;
}
