/* Loading and saving model files. */
#include "native.h"

#ifdef DTM_HAS_FILES
#include <dtypemap/weights.h>

/* ---- Shared ---- */

/* A tuple of bytes as the library's strings. The caller frees `items` with PyMem_Free. */
static bool read_strings(PyObject *tuple, dtm_strings *strings)
{
    const Py_ssize_t count = PyTuple_Size(tuple);
    char **items = count < 0 ? NULL : PyMem_Calloc((size_t)count + 1, sizeof *items);
    *strings = (dtm_strings){(const char *const *)items, (size_t)count};
    if (!items)
        return count >= 0 && PyErr_NoMemory();
    for (Py_ssize_t i = 0; i < count; i++)
        if (PyBytes_AsStringAndSize(PyTuple_GetItem(tuple, i), &items[i], NULL) != 0)
            return false;
    return true;
}

static PyObject *name_of(const dtm_tensor *tensor)
{
    return PyUnicode_DecodeUTF8(tensor->name, (Py_ssize_t)tensor->name_length, "surrogateescape");
}

/* A list of (the tensor's name or None, message). */
static PyObject *list_findings(const dtm_file_finding *const *findings, size_t count)
{
    PyObject *list = PyList_New(0);
    for (size_t i = 0; list && i < count; i++) {
        PyObject *name = findings[i]->tensor ? name_of(findings[i]->tensor) : Py_NewRef(Py_None);
        if (!append_new(list, Py_BuildValue("(Ns)", name, findings[i]->message)))
            Py_CLEAR(list);
    }
    return list;
}

/* Raises for a tensor whose plan is refused or not allowed. */
static bool raise_obstacle(const dtm_tensor *tensor, dtm_status status, const dtm_plan *plan)
{
    char name[256], reason[DTM_MESSAGE_MAX], message[2 * DTM_MESSAGE_MAX];
    dtm_escape(tensor->name, (size_t)tensor->name_length, name, sizeof name);
    dtm_explain(plan, reason, sizeof reason);
    snprintf(message, sizeof message, "tensor \"%s\": %s", name, reason);
    return raise_status(status, message, new_plan(plan, reason));
}

/* ---- Loading ---- */

typedef struct loader {
    PyObject *path, *buffer, *target;
    PyObject *view_of; /* gives a memoryview of a whole file, to share; or None */
    uint32_t allow;
    dtm_convert_options options; /* those that select and dequantise */
    dtm_file *file;
    dtm_selection *selection;
} loader;

static bool open_and_select(loader *self)
{
    char *path;
    const void *data = NULL;
    size_t size = 0;
    bool is_read_only;
    dtm_error error;
    const bool is_buffer = self->buffer != Py_None;
    if (PyBytes_AsStringAndSize(self->path, &path, NULL) != 0 ||
        (is_buffer && !read_memoryview(self->buffer, &data, &size, &is_read_only)))
        return false;
    PyThreadState *thread = PyEval_SaveThread();
    dtm_status status = is_buffer ? dtm_file_open_buffer(path, data, size, &self->file, &error)
                                  : dtm_file_open(path, &self->file, &error);
    if (status == DTM_OK)
        status = self->options.dequantize
                     ? dtm_select_dequantized(self->file, &self->options, &self->selection, &error)
                     : dtm_select(&self->file, 1, &self->options.select, &self->selection, &error);
    PyEval_RestoreThread(thread);
    return succeeded(status, &error);
}

/* So that nothing is read for a load that must fail. */
static bool check_plans(const loader *self)
{
    dtm_view view;
    if (!read_view(NULL, self->target, &view))
        return false;
    for (size_t i = 0; i < self->selection->tensor_count; i++) {
        const dtm_tensor *tensor = self->selection->tensors[i];
        dtm_plan plan;
        const dtm_status status =
            dtm_tensor_map(tensor, &view, self->allow | DTM_ALLOW_FOR_DATA, &plan);
        /* A reader says why a tensor is unreadable. */
        if (status != DTM_OK && !(tensor->flags & DTM_TENSOR_UNREADABLE))
            return raise_obstacle(tensor, status, &plan);
    }
    return true;
}

static bool read_all(dtm_reader *reader, char *out, size_t size)
{
    size_t done = 0, length;
    do {
        dtm_error error;
        const size_t room = size - done < WORK_PER_CHECK ? size - done : WORK_PER_CHECK;
        PyThreadState *thread = PyEval_SaveThread();
        const dtm_status status = dtm_reader_read(reader, out + done, room, &length, &error);
        PyEval_RestoreThread(thread);
        if (!succeeded(status, &error) || PyErr_CheckSignals() != 0)
            return false;
        done += length;
    } while (done < size && length);
    return true;
}

static PyObject *read_tensor(const dtm_tensor *tensor)
{
    dtm_reader *reader;
    dtm_shape shape;
    dtm_error error;
    void *data = NULL;
    if (!succeeded(dtm_reader_open(tensor, &reader, &error), &error))
        return NULL;
    dtm_tensor_shape(tensor, &shape, NULL);
    PyObject *array = allocate_array(&tensor->dtype, &shape, tensor->tag, &data);
    if (array && !read_all(reader, data, (size_t)tensor->bytes))
        Py_CLEAR(array);
    dtm_reader_close(reader);
    return array;
}

static PyObject *share_tensor(const dtm_tensor *tensor, PyObject *view, uint64_t offset)
{
    dtm_array array = {
        .dtype = tensor->dtype, .holds = tensor->tag, .holds_length = strlen(tensor->tag)};
    size_t size;
    bool is_read_only;
    if (!read_memoryview(view, &array.data, &size, &is_read_only))
        return NULL;
    if (offset > size || tensor->bytes > size - offset)
        return raise_status(DTM_IO, "the file shrank while it was being loaded", NULL);
    array.data = (const char *)array.data + offset;
    dtm_tensor_shape(tensor, &array.shape, NULL);
    return borrow_array(&array, view, is_read_only);
}

static PyObject *load_tensor(const loader *self, const dtm_tensor *tensor)
{
    const char *path;
    uint64_t offset;
    if (self->view_of == Py_None || !tensor->bytes || !dtm_tensor_offset(tensor, &path, &offset))
        return read_tensor(tensor);
    PyObject *view = PyObject_CallFunction(self->view_of, "y", path);
    PyObject *array = view ? share_tensor(tensor, view, offset) : NULL;
    Py_XDECREF(view);
    return array;
}

/* The file's findings, and the first caveat that dequantising came upon. */
static PyObject *list_remarks(const dtm_selection *selection)
{
    char caveat[DTM_MESSAGE_MAX] = "";
    for (size_t i = 0; i < selection->tensor_count && !caveat[0]; i++)
        dtm_dequantized_caveat(selection->tensors[i], caveat, sizeof caveat);
    PyObject *list = list_findings(selection->findings, selection->finding_count);
    if (list && caveat[0] && !append_new(list, Py_BuildValue("(Os)", Py_None, caveat)))
        Py_CLEAR(list);
    return list;
}

static PyObject *load_tensors(const loader *self)
{
    const dtm_selection *selection = self->selection;
    PyObject *tensors = PyList_New(0);
    for (size_t i = 0; tensors && i < selection->tensor_count; i++) {
        PyObject *array = load_tensor(self, selection->tensors[i]);
        if (!array ||
            !append_new(tensors, Py_BuildValue("(NN)", name_of(selection->tensors[i]), array)))
            Py_CLEAR(tensors);
    }
    if (!tensors)
        return NULL;
    return Py_BuildValue("(NN)", tensors, list_remarks(selection));
}

/* A converter for "O&": None or a spelling, into a dtm_type. */
static int read_dequantize(PyObject *spelling, void *type)
{
    dtm_dtype dtype;
    if (spelling == Py_None)
        return true;
    if (!read_identifier(NULL, spelling, NULL, &dtype))
        return false;
    *(dtm_type *)type = dtype.type;
    return dtype.type || raise_status(DTM_INVALID, "dequantize takes a float type", NULL);
}

static PyObject *load(PyObject *module, PyObject *arguments)
{
    (void)module;
    loader self = {0};
    dtm_convert_options *options = &self.options;
    PyObject *only, *holds, *encodings;
    const bool ok =
        PyArg_ParseTuple(arguments, "OOOO&OOOO&O&O", &self.path, &self.buffer, &self.target,
                         read_allow, &self.allow, &only, &holds, &encodings, read_dequantize,
                         &options->dequantize, read_rule, &options->write.rule, &self.view_of) &&
        read_strings(only, &options->select.only) && read_strings(holds, &options->select.holds) &&
        read_strings(encodings, &options->encodings) && open_and_select(&self) &&
        check_plans(&self);
    PyObject *result = ok ? load_tensors(&self) : NULL;
    dtm_selection_free(self.selection);
    dtm_file_close(self.file);
    PyMem_Free((void *)options->select.only.items);
    PyMem_Free((void *)options->select.holds.items);
    PyMem_Free((void *)options->encodings.items);
    return result;
}

/* ---- Saving ---- */

/* Both are tuples, so no other thread can drop an array while it is written. */
static bool add_contents(dtm_file *file, PyObject *tensors, PyObject *metadata)
{
    const char *name, *value;
    Py_ssize_t length, value_length;
    PyObject *array;
    dtm_error error;
    for (Py_ssize_t i = 0; i < PyTuple_Size(tensors); i++)
        if (!PyArg_Parse(PyTuple_GetItem(tensors, i), "(y#O!)", &name, &length, array_type,
                         &array) ||
            !succeeded(
                dtm_file_add(file, name, (size_t)length, &((array_object *)array)->array, &error),
                &error))
            return false;
    for (Py_ssize_t i = 0; i < PyTuple_Size(metadata); i++)
        if (!PyArg_Parse(PyTuple_GetItem(metadata, i), "(y#y#)", &name, &length, &value,
                         &value_length) ||
            !succeeded(dtm_file_add_metadata(file, name, (size_t)length, value,
                                             (size_t)value_length, &error),
                       &error))
            return false;
    return true;
}

typedef struct signal_watch {
    PyThreadState *thread;
    uint64_t checked_at;
} signal_watch;

static int32_t stop_on_signal(void *context, uint64_t done, uint64_t total)
{
    (void)total;
    signal_watch *watch = context;
    if (done - watch->checked_at < WORK_PER_CHECK)
        return 0;
    watch->checked_at = done;
    PyEval_RestoreThread(watch->thread);
    const int raised = PyErr_CheckSignals();
    watch->thread = PyEval_SaveThread();
    return raised != 0;
}

static PyObject *list_warnings(const dtm_convert_result *result)
{
    dtm_plan plan;
    PyObject *list = list_findings(result->warnings, result->warning_count);
    if (!list || result->format != DTM_FORMAT_NPY ||
        dtm_convert_plan(result, 0, &plan, NULL) != DTM_OK || !plan.tag[0])
        return list;
    PyObject *message = PyUnicode_FromFormat(
        "a .npy file cannot record a tag; load it with holds=\"%s\"", plan.tag);
    if (!append_new(list, Py_BuildValue("(ON)", Py_None, message)))
        Py_CLEAR(list);
    return list;
}

static PyObject *report(dtm_status status, const dtm_convert_result *result, const dtm_error *error)
{
    if (status == DTM_OK)
        return list_warnings(result);
    dtm_plan plan;
    for (size_t i = 0; result && result->obstacle_count && i < result->transfer_count; i++)
        if (dtm_convert_plan(result, i, &plan, NULL) == status && plan.status == status) {
            raise_obstacle(result->transfers[i].tensor, status, &plan);
            return NULL;
        }
    return raise_status(status, error->message, NULL);
}

static PyObject *write_file(dtm_file *file, const char *path, uint32_t allow, bool replaces)
{
    signal_watch watch = {0};
    const dtm_convert_options options = {.write = {.allow = allow | DTM_ALLOW_FOR_DATA,
                                                   .flags = replaces ? DTM_WRITE_REPLACE : 0,
                                                   .progress = stop_on_signal,
                                                   .context = &watch}};
    dtm_convert_result *result;
    dtm_error error;
    watch.thread = PyEval_SaveThread();
    const dtm_status status = dtm_convert(file, path, &options, &result, &error);
    PyEval_RestoreThread(watch.thread);
    PyObject *warnings = report(status, result, &error);
    dtm_convert_result_free(result);
    return warnings;
}

static PyObject *save(PyObject *module, PyObject *arguments)
{
    (void)module;
    const char *path;
    PyObject *tensors, *metadata;
    uint32_t allow = 0;
    int replaces;
    dtm_file *file = NULL;
    dtm_error error;
    const bool ok = PyArg_ParseTuple(arguments, "yO!O!O&p", &path, &PyTuple_Type, &tensors,
                                     &PyTuple_Type, &metadata, read_allow, &allow, &replaces) &&
                    succeeded(dtm_file_new(&file, &error), &error) &&
                    add_contents(file, tensors, metadata);
    PyObject *warnings = ok ? write_file(file, path, allow, replaces) : NULL;
    dtm_file_close(file);
    return warnings;
}

#else

static PyObject *load(PyObject *module, PyObject *arguments)
{
    (void)module;
    (void)arguments;
    return raise_unavailable("files");
}

#define save load

#endif

PyMethodDef file_functions[] = {
    {"load", load, METH_VARARGS, NULL},
    {"save", save, METH_VARARGS, NULL},
    {NULL, NULL, 0, NULL},
};
