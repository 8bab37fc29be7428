/* Arrays from and to DLPack's capsules. Whoever takes a capsule's tensor renames the capsule, and
 * calls the tensor's deleter when done; the capsule does that for a tensor that nobody took. */
#include "native.h"

#include <stdlib.h>

#include "dlpack_abi.h"

#include <dtypemap/dlpack.h>

static const char legacy_name[] = "dltensor", versioned_name[] = "dltensor_versioned";

static void destroy_capsule(PyObject *capsule)
{
    /* A deleter may run Python, and this may be called while an exception is on its way. */
    PyObject *type, *value, *traceback;
    PyErr_Fetch(&type, &value, &traceback);
    if (PyCapsule_IsValid(capsule, versioned_name)) {
        DLManagedTensorVersioned *managed = PyCapsule_GetPointer(capsule, versioned_name);
        if (managed->deleter)
            managed->deleter(managed);
    } else if (PyCapsule_IsValid(capsule, legacy_name)) {
        DLManagedTensor *managed = PyCapsule_GetPointer(capsule, legacy_name);
        if (managed->deleter)
            managed->deleter(managed);
    }
    PyErr_Restore(type, value, traceback);
}

/* ---- Taking ---- */

static PyObject *from_dlpack(PyObject *module, PyObject *capsule)
{
    (void)module;
    const bool is_versioned = PyCapsule_IsValid(capsule, versioned_name);
    const char *name = is_versioned ? versioned_name : legacy_name;
    void *managed = PyCapsule_IsValid(capsule, name) ? PyCapsule_GetPointer(capsule, name) : NULL;
    if (!managed)
        return raise_status(DTM_INVALID, "this is not a DLPack capsule, or it was used already",
                            NULL);
    const DLManagedTensorVersioned *versioned = is_versioned ? managed : NULL;
    if (versioned && versioned->version.major != DLPACK_MAJOR_VERSION)
        return raise_status(DTM_UNKNOWN, "only version 1 of DLPack is read", NULL);
    const DLTensor *tensor =
        versioned ? &versioned->dl_tensor : &((DLManagedTensor *)managed)->dl_tensor;
    const uint64_t flags = versioned ? versioned->flags : 0;

    dtm_array array;
    dtm_error error;
    if (!succeeded(dtm_from_dltensor(tensor, flags, &array, &error), &error))
        return NULL;
    /* The tensor moves to a capsule that only the array has. */
    PyObject *owner = PyCapsule_New(managed, name, destroy_capsule);
    if (!owner)
        return NULL;
    PyCapsule_SetName(capsule, is_versioned ? "used_dltensor_versioned" : "used_dltensor");
    PyObject *result = borrow_array(&array, owner, flags & DLPACK_FLAG_BITMASK_READ_ONLY);
    Py_DECREF(owner);
    return result;
}

PyMethodDef dlpack_functions[] = {
    {"from_dlpack", from_dlpack, METH_O, NULL},
    {NULL, NULL, 0, NULL},
};

/* ---- Giving ---- */

typedef struct exported {
    DLManagedTensorVersioned versioned;
    DLManagedTensor legacy;
    int64_t shape[DTM_RANK_MAX], strides[DTM_RANK_MAX];
    PyObject *array;
} exported;

/* A consumer may call this from any thread, and after the interpreter has ended. */
static void release(exported *self)
{
    if (Py_IsInitialized()) {
        const PyGILState_STATE state = PyGILState_Ensure();
        Py_DECREF(self->array);
        PyGILState_Release(state);
    }
    free(self);
}

static void delete_versioned(DLManagedTensorVersioned *managed) { release(managed->manager_ctx); }
static void delete_legacy(DLManagedTensor *managed) { release(managed->manager_ctx); }

static bool describe_tensor(const array_object *source, exported *out)
{
    const dtm_view dlpack = {.system = dtm_dlpack()};
    dtm_array array = source->array;
    dtm_plan plan;
    dtm_error error;
    if (dtm_map(&array.dtype, &dlpack, DTM_ALLOW_EXACT, &plan) != DTM_OK) {
        dtm_explain(&plan, error.message, sizeof error.message);
        return raise_status(plan.status, error.message, new_plan(&plan, NULL));
    }
    array.dtype = plan.to;
    out->versioned = (DLManagedTensorVersioned){
        .version = {DLPACK_MAJOR_VERSION, DLPACK_MINOR_VERSION},
        .manager_ctx = out,
        .deleter = delete_versioned,
        .flags = source->is_read_only ? DLPACK_FLAG_BITMASK_READ_ONLY : 0};
    const dtm_status status = dtm_to_dltensor(&array, &out->versioned.dl_tensor, out->shape,
                                              out->strides, &out->versioned.flags, &error);
    out->legacy = (DLManagedTensor){out->versioned.dl_tensor, out, delete_legacy};
    return succeeded(status, &error);
}

static PyObject *new_capsule(PyObject *array, bool is_versioned)
{
    exported *out = calloc(1, sizeof *out);
    if (!out)
        return PyErr_NoMemory();
    PyObject *capsule = NULL;
    if (describe_tensor((array_object *)array, out)) {
        if (is_versioned)
            capsule = PyCapsule_New(&out->versioned, versioned_name, destroy_capsule);
        else if (!out->versioned.flags)
            capsule = PyCapsule_New(&out->legacy, legacy_name, destroy_capsule);
        else
            PyErr_SetString(PyExc_BufferError, "a padded or read-only array needs DLPack 1");
    }
    if (capsule)
        out->array = Py_NewRef(array);
    else
        free(out);
    return capsule;
}

PyObject *array_dlpack(PyObject *self, PyObject *arguments, PyObject *keywords)
{
    static char *names[] = {"stream", "max_version", "dl_device", "copy", NULL};
    PyObject *stream, *version = Py_None, *device = Py_None, *copy = Py_None;
    int major = 0, minor, device_type = kDLCPU, device_id;
    if (!PyArg_ParseTupleAndKeywords(arguments, keywords, "|$OOOO", names, &stream, &version,
                                     &device, &copy) ||
        (version != Py_None && !PyArg_Parse(version, "(ii)", &major, &minor)) ||
        (device != Py_None && !PyArg_Parse(device, "(ii)", &device_type, &device_id)))
        return NULL;
    if (device_type != kDLCPU || copy == Py_True) {
        PyErr_SetString(PyExc_BufferError, "the array is only shared, and only on the CPU");
        return NULL;
    }
    return new_capsule(self, major >= DLPACK_MAJOR_VERSION);
}

PyObject *array_dlpack_device(PyObject *self, PyObject *unused)
{
    (void)self;
    (void)unused;
    return Py_BuildValue("(ii)", kDLCPU, 0);
}
