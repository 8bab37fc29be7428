/* What the files of the extension share. It only translates between Python's objects and the
 * library's values, on the stable ABI of CPython 3.10. */
#ifndef NATIVE_H
#define NATIVE_H

#ifndef Py_LIMITED_API
#define Py_LIMITED_API 0x030A0000
#endif
#define PY_SSIZE_T_CLEAN
#include <Python.h>

#include <stdbool.h>
#include <string.h>

#include <dtypemap/arrays.h>
#include <dtypemap/names.h>

/* A terminated string as the pointer and length that the library takes. */
#define TEXT(string) (string), strlen(string)

/* For a method table, whose field has the type of a function without keywords. */
#define WITH_KEYWORDS(function)                                                                    \
    (PyCFunction)(void (*)(void))(function), METH_VARARGS | METH_KEYWORDS

/* Functions here that return an object give a new reference, or NULL with an exception set. Those
 * that return bool or int give 0 with an exception set. */

/* ---- Results and exceptions: results.c ---- */

/* An instance of a class in dtypemap._records. Takes over `fields`, a dict or NULL. */
PyObject *new_record(const char *class_name, PyObject *fields);

PyObject *text_or_none(const char *text); /* None for "" */
PyObject *number_or_none(bool is_there, int64_t number);
PyObject *shape_tuple(const dtm_shape *shape);
PyObject *new_identifier(const dtm_dtype *dtype); /* None if it has no name */

/* `reason` is NULL for dtm_explain's. */
PyObject *new_plan(const dtm_plan *plan, const char *reason);

/* Sets a field of a record that is being made. Takes over both, which may be NULL. */
PyObject *with_field(PyObject *record, const char *name, PyObject *value);

/* Appends to a list, and takes over `item`, which may be NULL after a failure. */
bool append_new(PyObject *list, PyObject *item);

/* Takes over `list`, which may be NULL after a failure. */
PyObject *as_tuple(PyObject *list);

/* `made`, a plan's record, if the plan's status is DTM_OK; else raises with it. */
PyObject *plan_or_raise(const dtm_plan *plan, const char *reason, PyObject *made);

/* Raises the exception for a status, and returns NULL. Takes over `plan`, which may be NULL. */
PyObject *raise_status(dtm_status status, const char *message, PyObject *plan);

/* Raises unless the status is DTM_OK. */
bool succeeded(dtm_status status, const dtm_error *error);

/* Raises dtypemap.Unavailable, for a layer that this build lacks. */
PyObject *raise_unavailable(const char *layer);

/* ---- Arguments: arguments.c ---- */

/* The text of a str, which lives as long as that does. */
const char *text_of(PyObject *string, size_t *length);

/* A spelling, or a pair of one and whether its bytes are big-endian. `view` may be NULL. */
bool read_identifier(const dtm_scope *scope, PyObject *spelling, dtm_view *view, dtm_dtype *dtype);

bool read_view(const dtm_scope *scope, PyObject *text, dtm_view *view);

/* None, which leaves the tag empty, or a str. */
bool read_tag(const dtm_scope *scope, PyObject *holds, char tag[DTM_TAG_MAX]);

/* Converters for "O&". */
int read_shape(PyObject *dims, void *shape);  /* a tuple of ints, into a dtm_shape */
int read_allow(PyObject *words, void *allow); /* a str, into a uint32_t */
int read_rule(PyObject *fields, void *rule);  /* a dict of field names and words, into a dtm_rule */

/* The built-in systems and those of some table files, on a platform. */
enum { TABLES_MAX = 64 };

typedef struct loaded_scope {
    dtm_scope scope;
    dtm_system *systems[TABLES_MAX];
} loaded_scope;

/* `platform` may be NULL, and `tables` is a tuple of paths as bytes. Close it even on failure. */
bool open_scope(const char *platform, PyObject *tables, loaded_scope *loaded);
void close_scope(loaded_scope *loaded);

/* ---- Arrays: array.c, convert.c, buffers.c, dlpack.c ---- */

/* Memory with a label. Its identifier is always of a built-in system. */
typedef struct array_object {
    PyObject base;
    dtm_array array;
    char tag[DTM_TAG_MAX];
    bool is_read_only;
    PyObject *owner;  /* keeps borrowed memory alive, or NULL */
    void *allocation; /* its own memory, or NULL */
} array_object;

extern PyTypeObject *array_type;

bool add_array_type(PyObject *module);

/* An array on the owner's memory. It checks and copies `array`, with its tag. */
PyObject *borrow_array(const dtm_array *array, PyObject *owner, bool is_read_only);

/* A dense array with memory of its own, for the caller to fill through `*data`. */
PyObject *allocate_array(const dtm_dtype *dtype, const dtm_shape *shape, const char *tag,
                         void **data);

PyObject *array_convert(PyObject *self, PyObject *arguments, PyObject *keywords);
PyObject *array_dense(PyObject *self, PyObject *unused);
PyObject *array_tobytes(PyObject *self, PyObject *arguments);
PyObject *array_dlpack(PyObject *self, PyObject *arguments, PyObject *keywords);
PyObject *array_dlpack_device(PyObject *self, PyObject *unused);

/* The bytes of a contiguous memoryview, which stay while it does. */
bool read_memoryview(PyObject *view, const void **data, size_t *size, bool *is_read_only);

/* Work on at most this many bytes or elements is done between two checks for a signal. */
enum { WORK_PER_CHECK = 16 << 20 };

/* ---- Each file's functions for the module. Without its layer, each raises Unavailable. ---- */

extern PyMethodDef plan_functions[], buffer_functions[], dlpack_functions[], file_functions[],
    audit_functions[], scaled_functions[];

#endif
