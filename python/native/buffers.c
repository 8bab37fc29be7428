/* Arrays on memory that Python's objects own. */
#include "native.h"

/* Py_buffer joins the stable ABI only in 3.11. This older call stays in that ABI for good, though
 * newer headers leave it out. The memoryview keeps the export that makes its pointer safe. */
#if PY_VERSION_HEX >= 0x030D0000
PyAPI_FUNC(int) PyObject_AsReadBuffer(PyObject *object, const void **data, Py_ssize_t *size);
#elif defined(__GNUC__)
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
#endif

bool read_memoryview(PyObject *view, const void **data, size_t *size, bool *is_read_only)
{
    Py_ssize_t length;
    if (PyObject_AsReadBuffer(view, data, &length) != 0)
        return false;
    PyObject *flag = PyObject_GetAttrString(view, "readonly");
    *size = (size_t)length;
    *is_read_only = flag != Py_False;
    Py_XDECREF(flag);
    return flag != NULL;
}

static PyObject *raise_wrong_size(const dtm_array *array, uint64_t expected, size_t size)
{
    char shape[200], message[DTM_MESSAGE_MAX];
    dtm_shape_text(&array->shape, shape, sizeof shape);
    snprintf(message, sizeof message, "%s %s takes %llu bytes, but the data has %zu",
             array->dtype.name, shape, (unsigned long long)expected, size);
    return raise_status(DTM_INVALID, message, NULL);
}

/* An identifier without a width has no array. Its plan says why. */
static bool read_label(PyObject *spelling, dtm_array *array)
{
    dtm_plan plan;
    dtm_error error;
    if (!read_identifier(NULL, spelling, NULL, &array->dtype))
        return false;
    if (array->dtype.type || (array->dtype.flags & DTM_DTYPE_OPAQUE))
        return true;
    const dtm_status status = dtm_array_contents(array, &plan, &error);
    return raise_status(status, error.message, new_plan(&plan, NULL));
}

static PyObject *from_buffer(PyObject *module, PyObject *arguments)
{
    (void)module;
    PyObject *view, *spelling, *dims;
    dtm_array array = {0};
    size_t size;
    bool is_read_only;
    uint64_t expected;
    dtm_error error;
    if (!PyArg_ParseTuple(arguments, "O!OO", &PyMemoryView_Type, &view, &spelling, &dims) ||
        !read_label(spelling, &array) ||
        !read_memoryview(view, &array.data, &size, &is_read_only) ||
        (dims != Py_None && !read_shape(dims, &array.shape)))
        return NULL;
    const uint32_t bits = dtm_item_bits(&array.dtype);
    if (dims == Py_None)
        array.shape = (dtm_shape){.rank = 1, .dims = {bits ? (uint64_t)size * 8 / bits : 0}};
    if (!succeeded(dtm_size(&array.dtype, &array.shape, NULL, &expected, &error), &error))
        return NULL;
    return expected == size ? borrow_array(&array, view, is_read_only)
                            : raise_wrong_size(&array, expected, size);
}

static bool read_strides(PyObject *strides, long long unit, dtm_array *array)
{
    if (PyTuple_Size(strides) != (Py_ssize_t)array->shape.rank)
        return raise_status(DTM_INVALID, "there must be one stride for each dimension", NULL);
    array->has_strides = 1;
    for (uint32_t axis = 0; axis < array->shape.rank && !PyErr_Occurred(); axis++)
        array->strides[axis] =
            (int64_t)((uint64_t)PyLong_AsLongLong(PyTuple_GetItem(strides, axis)) * (uint64_t)unit);
    return !PyErr_Occurred();
}

static PyObject *from_address(PyObject *module, PyObject *arguments)
{
    (void)module;
    PyObject *owner, *spelling, *address, *strides;
    dtm_array array = {0};
    long long stride_unit;
    int is_read_only;
    if (!PyArg_ParseTuple(arguments, "OOO!O&OLp", &owner, &spelling, &PyLong_Type, &address,
                          read_shape, &array.shape, &strides, &stride_unit, &is_read_only) ||
        !read_label(spelling, &array) ||
        (strides != Py_None && !read_strides(strides, stride_unit, &array)))
        return NULL;
    array.data = PyLong_AsVoidPtr(address);
    return PyErr_Occurred() ? NULL : borrow_array(&array, owner, is_read_only);
}

PyMethodDef buffer_functions[] = {
    {"from_buffer", from_buffer, METH_VARARGS, NULL},
    {"from_address", from_address, METH_VARARGS, NULL},
    {NULL, NULL, 0, NULL},
};
