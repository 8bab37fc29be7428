/* The type Array: memory with a label, on its way from one framework to another. */
#include "native.h"

#include <stdlib.h>
#ifdef __linux__
#include <sys/mman.h>
#endif

enum { ALIGNMENT = 64, HUGE_PAGE = 2 << 20 };

PyTypeObject *array_type;

static array_object *new_array(const dtm_array *array)
{
    array_object *self = (array_object *)PyType_GenericAlloc(array_type, 0);
    if (!self)
        return NULL;
    self->array = *array;
    snprintf(self->tag, sizeof self->tag, "%.*s", (int)array->holds_length,
             array->holds ? array->holds : "");
    self->array.holds = self->tag;
    return self;
}

PyObject *borrow_array(const dtm_array *array, PyObject *owner, bool is_read_only)
{
    dtm_error error;
    if (!succeeded(dtm_array_check(array, NULL, &error), &error))
        return NULL;
    array_object *self = new_array(array);
    if (self) {
        self->owner = Py_NewRef(owner);
        self->is_read_only = is_read_only;
    }
    return (PyObject *)self;
}

static char *aligned_up(char *address, size_t alignment)
{
    return address + (0 - (uintptr_t)address) % alignment;
}

/* Page faults take most of the time of filling a large array. NumPy asks for the same. */
static void prefer_huge_pages(char *data, size_t size)
{
#ifdef MADV_HUGEPAGE
    char *start = aligned_up(data, HUGE_PAGE);
    if (size >= 2 * (size_t)HUGE_PAGE)
        madvise(start, (size - (size_t)(start - data)) / HUGE_PAGE * HUGE_PAGE, MADV_HUGEPAGE);
#else
    (void)data;
    (void)size;
#endif
}

PyObject *allocate_array(const dtm_dtype *dtype, const dtm_shape *shape, const char *tag,
                         void **data)
{
    const dtm_array array = {
        .dtype = *dtype, .shape = *shape, .holds = tag, .holds_length = strlen(tag)};
    uint64_t size;
    dtm_error error;
    if (!succeeded(dtm_size(dtype, shape, NULL, &size, &error), &error))
        return NULL;
    char *allocation = size < PTRDIFF_MAX - ALIGNMENT ? malloc((size_t)size + ALIGNMENT) : NULL;
    array_object *self = allocation ? new_array(&array) : NULL;
    if (!self) {
        free(allocation);
        return PyErr_NoMemory();
    }
    self->allocation = allocation;
    self->array.data = *data = aligned_up(allocation, ALIGNMENT);
    prefer_huge_pages(*data, (size_t)size);
    return (PyObject *)self;
}

static void deallocate(PyObject *object)
{
    array_object *self = (array_object *)object;
    PyObject *type = (PyObject *)Py_TYPE(object);
    Py_XDECREF(self->owner);
    free(self->allocation);
    PyObject_Free(object);
    Py_DECREF(type);
}

static PyObject *stride_tuple(const dtm_array *array)
{
    if (!array->has_strides)
        return Py_NewRef(Py_None);
    PyObject *strides = PyTuple_New(array->shape.rank);
    for (uint32_t axis = 0; strides && axis < array->shape.rank; axis++) {
        PyObject *stride = PyLong_FromLongLong(array->strides[axis]);
        if (!stride || PyTuple_SetItem(strides, axis, stride) != 0)
            Py_CLEAR(strides);
    }
    return strides;
}

static PyObject *describe(PyObject *object, PyObject *unused)
{
    (void)unused;
    const array_object *self = (array_object *)object;
    const dtm_array *array = &self->array;
    return Py_BuildValue("(NNNO)", PyLong_FromVoidPtr((void *)array->data),
                         shape_tuple(&array->shape), stride_tuple(array),
                         self->is_read_only ? Py_True : Py_False);
}

static PyObject *holding(PyObject *object, PyObject *holds)
{
    const array_object *self = (array_object *)object;
    char tag[DTM_TAG_MAX];
    dtm_array array = self->array;
    if (!read_tag(NULL, holds, tag))
        return NULL;
    array.holds = tag;
    array.holds_length = strlen(tag);
    return borrow_array(&array, object, self->is_read_only);
}

static PyObject *viewed_as(PyObject *object, PyObject *spelling)
{
    const array_object *self = (array_object *)object;
    dtm_array array = self->array;
    array.holds_length = 0;
    if (!read_identifier(NULL, spelling, NULL, &array.dtype))
        return NULL;
    if (dtm_item_bits(&array.dtype) != dtm_item_bits(&self->array.dtype))
        return raise_status(DTM_INVALID, "a view must have items of the same width", NULL);
    return borrow_array(&array, object, self->is_read_only);
}

static PyObject *label(PyObject *object, PyObject *unused)
{
    (void)unused;
    char text[3 * DTM_NAME_MAX];
    dtm_dtype_text(&((array_object *)object)->array.dtype, text, sizeof text);
    return PyUnicode_FromString(text);
}

static PyObject *represent(PyObject *object)
{
    const dtm_array *array = &((array_object *)object)->array;
    char label[3 * DTM_NAME_MAX], shape[21 * DTM_RANK_MAX];
    dtm_dtype_text(&array->dtype, label, sizeof label);
    dtm_shape_text(&array->shape, shape, sizeof shape);
    return PyUnicode_FromFormat("<dtypemap array %s %s>", label, shape);
}

bool add_array_type(PyObject *module)
{
    static PyMethodDef methods[] = {
        {"describe", describe, METH_NOARGS, NULL},
        {"label", label, METH_NOARGS, NULL},
        {"holding", holding, METH_O, NULL},
        {"viewed_as", viewed_as, METH_O, NULL},
        {"convert", WITH_KEYWORDS(array_convert), NULL},
        {"dense", array_dense, METH_NOARGS, NULL},
        {"tobytes", array_tobytes, METH_VARARGS, NULL},
        {"__dlpack__", WITH_KEYWORDS(array_dlpack), NULL},
        {"__dlpack_device__", array_dlpack_device, METH_NOARGS, NULL},
        {NULL, NULL, 0, NULL},
    };
    static PyType_Slot slots[] = {
        {Py_tp_dealloc, (void *)deallocate},
        {Py_tp_repr, (void *)represent},
        {Py_tp_methods, methods},
        {0, NULL},
    };
    static PyType_Spec specification = {
        .name = "dtypemap._native.Array",
        .basicsize = sizeof(array_object),
        .flags = Py_TPFLAGS_DEFAULT | Py_TPFLAGS_DISALLOW_INSTANTIATION | Py_TPFLAGS_IMMUTABLETYPE,
        .slots = slots};
    array_type = (PyTypeObject *)PyType_FromSpec(&specification);
    return array_type && PyModule_AddType(module, array_type) == 0;
}
