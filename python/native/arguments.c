/* Python's objects as the library's values. */
#include "native.h"

#ifdef DTM_HAS_TABLE
#include <dtypemap/table.h>
#endif

const char *text_of(PyObject *string, size_t *length)
{
    Py_ssize_t size = 0;
    if (!PyUnicode_Check(string)) {
        PyErr_Format(PyExc_TypeError, "expected a str, not %R", (PyObject *)Py_TYPE(string));
        return NULL;
    }
    const char *text = PyUnicode_AsUTF8AndSize(string, &size);
    *length = (size_t)size;
    return text;
}

bool read_identifier(const dtm_scope *scope, PyObject *spelling, dtm_view *view, dtm_dtype *dtype)
{
    const bool has_order = PyTuple_Check(spelling);
    int is_big = 0;
    size_t length;
    dtm_error error;
    if (has_order && !PyArg_ParseTuple(spelling, "Up", &spelling, &is_big))
        return false;
    const char *text = text_of(spelling, &length);
    if (!text || !succeeded(dtm_identifier_parse(scope, text, length, view, dtype, &error), &error))
        return false;
    if (has_order && dtype->bits > 8)
        dtype->layout.byte_order = is_big ? DTM_ORDER_BIG : DTM_ORDER_LITTLE;
    return true;
}

bool read_view(const dtm_scope *scope, PyObject *text, dtm_view *view)
{
    size_t length;
    dtm_error error;
    const char *name = text_of(text, &length);
    return name && succeeded(dtm_scope_view(scope, name, length, view, &error), &error);
}

bool read_tag(const dtm_scope *scope, PyObject *holds, char tag[DTM_TAG_MAX])
{
    size_t length = 0;
    dtm_error error;
    const char *text = holds == Py_None ? "" : text_of(holds, &length);
    tag[0] = '\0';
    /* A plan's tag is empty where nothing is hidden, and may be passed on as it is. */
    return text && (!length || succeeded(dtm_tag_parse(scope, text, length, tag, &error), &error));
}

int read_shape(PyObject *dims, void *shape)
{
    dtm_shape *read = shape;
    const Py_ssize_t rank = PyTuple_Size(dims);
    if (rank > DTM_RANK_MAX)
        raise_status(DTM_OVERFLOW, "a shape has at most 64 dimensions", NULL);
    if (rank < 0 || rank > DTM_RANK_MAX)
        return 0;
    *read = (dtm_shape){.rank = (uint32_t)rank};
    for (Py_ssize_t axis = 0; axis < rank; axis++) {
        int overflowed;
        const long long size =
            PyLong_AsLongLongAndOverflow(PyTuple_GetItem(dims, axis), &overflowed);
        if (size < 0) {
            raise_status(DTM_INVALID, "each dimension must be from 0 to 2^63 - 1", NULL);
            return 0;
        }
        read->dims[axis] = (uint64_t)size;
    }
    return 1;
}

int read_allow(PyObject *words, void *allow)
{
    size_t length;
    dtm_error error;
    const char *text = text_of(words, &length);
    return text && (!length || succeeded(dtm_allow_parse(text, length, allow, &error), &error));
}

int read_rule(PyObject *fields, void *rule)
{
    PyObject *key, *value;
    for (Py_ssize_t at = 0; PyDict_Next(fields, &at, &key, &value);) {
        size_t length;
        dtm_error error;
        if (value == Py_None)
            continue;
        const char *field = text_of(key, &length), *word = field ? text_of(value, &length) : NULL;
        if (!word || !succeeded(dtm_rule_set(rule, field, word, length, &error), &error))
            return 0;
    }
    return 1;
}

static bool load_table(PyObject *path, dtm_system **system)
{
#ifdef DTM_HAS_TABLE
    char *name;
    dtm_error error;
    return PyBytes_AsStringAndSize(path, &name, NULL) == 0 &&
           succeeded(dtm_system_load(name, system, &error), &error);
#else
    (void)path;
    (void)system;
    return raise_unavailable("table");
#endif
}

bool open_scope(const char *platform, PyObject *tables, loaded_scope *loaded)
{
    dtm_scope *scope = &loaded->scope;
    dtm_error error;
    *scope = (dtm_scope){.loaded = (const dtm_system *const *)loaded->systems};
    if (platform &&
        !succeeded(dtm_platform_parse(TEXT(platform), &scope->platform, &error), &error))
        return false;
    const Py_ssize_t count = PyTuple_Size(tables);
    if (count > TABLES_MAX)
        return raise_status(DTM_OVERFLOW, "at most 64 tables can be loaded", NULL);
    for (Py_ssize_t i = 0; i < count; i++, scope->loaded_count++)
        if (!load_table(PyTuple_GetItem(tables, i), &loaded->systems[i]))
            return false;
    return count >= 0;
}

void close_scope(loaded_scope *loaded)
{
#ifdef DTM_HAS_TABLE
    for (size_t i = 0; i < loaded->scope.loaded_count; i++)
        dtm_system_free(loaded->systems[i]);
#else
    (void)loaded;
#endif
}
