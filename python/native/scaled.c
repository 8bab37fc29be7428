/* Scaled and block types: describing encodings, and dequantising and repacking weights. */
#include "native.h"

#include <dtypemap/scaled.h>

/* ---- Encodings ---- */

static int read_encoding(PyObject *name, void *encoding)
{
    size_t length;
    dtm_error error;
    const char *text = text_of(name, &length);
    return text && succeeded(dtm_encoding_parse(text, length, encoding, &error), &error);
}

static PyObject *new_part(const dtm_encoding *encoding, const dtm_encoding_part *part)
{
    char block[DTM_NAME_MAX];
    dtm_block_text(dtm_part_block(encoding, part), block, sizeof block);
    PyObject *types = PyList_New(0);
    for (size_t i = 0; types && i < DTM_PART_TYPES_MAX && part->types[i]; i++)
        if (!append_new(types, PyUnicode_FromString(dtm_type_name(part->types[i]))))
            Py_CLEAR(types);
    const bool is_stored = part->tensor != DTM_NO_TENSOR;
    return new_record(
        "Part",
        Py_BuildValue("{ss sz sN si sN sN ss sN}", "role", dtm_part_role_name(part->role), "tensor",
                      is_stored ? encoding->info->tensors[part->tensor]->names : NULL, "constant",
                      is_stored ? Py_NewRef(Py_None) : PyLong_FromLong(part->constant),
                      "stored_less", part->stored_less, "types", as_tuple(types), "carrier",
                      text_or_none(dtm_type_name(part->carrier)), "block", block, "order",
                      text_or_none(part->order)));
}

static PyObject *new_encoding(const dtm_encoding *encoding)
{
    const dtm_encoding_info *info = encoding->info;
    char name[2 * DTM_NAME_MAX];
    dtm_encoding_text(encoding, name, sizeof name);
    PyObject *parts = PyList_New(0), *tensors = PyList_New(0);
    for (uint32_t i = 0; parts && i < info->part_count; i++)
        if (!append_new(parts, new_part(encoding, info->parts[i])))
            Py_CLEAR(parts);
    for (uint32_t i = 0; tensors && i < info->tensor_count; i++)
        if (!append_new(tensors, PyUnicode_FromString(info->tensors[i]->names)))
            Py_CLEAR(tensors);
    return new_record(
        "Encoding", Py_BuildValue("{ss ss sN sN sN ss ss sN}", "name", name, "family", info->family,
                                  "label", text_or_none(info->label), "parts", as_tuple(parts),
                                  "tensors", as_tuple(tensors), "source", info->source, "checked",
                                  info->is_run ? "run" : "read", "note", text_or_none(info->note)));
}

static PyObject *describe_encoding(PyObject *module, PyObject *name)
{
    (void)module;
    dtm_encoding encoding;
    return read_encoding(name, &encoding) ? new_encoding(&encoding) : NULL;
}

static PyObject *list_encodings(PyObject *module, PyObject *unused)
{
    (void)module;
    (void)unused;
    PyObject *list = PyList_New(0);
    dtm_encoding encoding = {0};
    for (uint32_t i = 0; list && (encoding.info = dtm_encoding_at(i)); i++)
        if (!append_new(list, new_encoding(&encoding)))
            Py_CLEAR(list);
    return list;
}

static void name_as_identifier(const dtm_encoding *encoding, dtm_dtype *dtype)
{
    const size_t lead = (size_t)snprintf(dtype->name, sizeof dtype->name, "encoding:");
    dtm_encoding_text(encoding, dtype->name + lead, sizeof dtype->name - lead);
    dtype->code = DTM_NO_CODE;
}

static PyObject *relabel_encoding(PyObject *module, PyObject *arguments)
{
    (void)module;
    char reason[DTM_MESSAGE_MAX];
    dtm_encoding from, to;
    uint32_t allow = 0;
    if (!PyArg_ParseTuple(arguments, "O&O&O&", read_encoding, &from, read_encoding, &to, read_allow,
                          &allow))
        return NULL;
    dtm_plan plan = {.verdict = dtm_encoding_relabel(&from, &to, reason, sizeof reason)};
    if (plan.verdict == DTM_VERDICT_REFUSED)
        plan.status = DTM_REFUSED;
    if (plan.verdict == DTM_VERDICT_REPACK) {
        plan.steps = DTM_STEP_REPACK;
        plan.status = allow & DTM_ALLOW_REPACK ? DTM_OK : DTM_NOT_ALLOWED;
    }
    name_as_identifier(&from, &plan.from);
    name_as_identifier(&to, &plan.to);
    return plan_or_raise(&plan, reason, new_plan(&plan, reason));
}

/* ---- Weights ---- */

/* `tensors` is a tuple of arrays from Array.dense, with None for one that is left out. */
static bool read_tensors(PyObject *tensors, dtm_weight *weight, const dtm_shape **shapes)
{
    if (PyTuple_Size(tensors) != (Py_ssize_t)weight->encoding.info->tensor_count)
        return raise_status(DTM_INVALID, "the encoding has another number of tensors", NULL);
    for (uint32_t i = 0; i < weight->encoding.info->tensor_count; i++) {
        PyObject *tensor = PyTuple_GetItem(tensors, i);
        uint64_t size;
        if (tensor == Py_None)
            continue;
        if (!PyArg_Parse(tensor, "O!", array_type, &tensor))
            return false;
        const dtm_array *array = &((array_object *)tensor)->array;
        if (dtm_array_check(array, &size, NULL) != DTM_OK || !dtm_array_is_dense(array))
            return raise_status(DTM_INVALID, "a weight's tensors must be dense", NULL);
        weight->tensors[i] = (dtm_weight_tensor){array->data, (size_t)size, array->dtype.type, 0};
        shapes[i] = &array->shape;
    }
    return true;
}

static bool set_shape(const dtm_shape *shape, dtm_weight *weight)
{
    static const dtm_dtype any_byte = {.type = DTM_TYPE_UINT8};
    dtm_shape leading = *shape;
    dtm_error error;
    if (shape->rank < 2)
        return raise_status(DTM_INVALID, "a weight has at least two dimensions", NULL);
    leading.rank -= 2;
    weight->rows = shape->dims[leading.rank];
    weight->columns = shape->dims[leading.rank + 1];
    if (!succeeded(dtm_size(&any_byte, &leading, &weight->matrices, NULL, &error), &error))
        return false;
    return weight->matrices ||
           raise_status(DTM_INVALID, "the weight's leading dimensions must not be 0", NULL);
}

/* Plain bytes will do for a part that has only one type. */
static void accept_bytes(dtm_weight *weight)
{
    const dtm_encoding_info *info = weight->encoding.info;
    for (uint32_t i = 0; i < info->part_count; i++) {
        const dtm_encoding_part *part = info->parts[i];
        if (part->tensor != DTM_NO_TENSOR && !part->types[1] &&
            weight->tensors[part->tensor].type == DTM_TYPE_UINT8)
            weight->tensors[part->tensor].type = DTM_TYPE_NONE;
    }
}

/* Without `dims`, the tensors must have the shapes of a checkpoint's, which give the weight's. */
static bool read_weight(PyObject *tensors, PyObject *dims, dtm_weight *weight, dtm_shape *shape)
{
    const dtm_shape *shapes[DTM_PARTS_MAX] = {0};
    dtm_error error;
    if (!read_tensors(tensors, weight, shapes))
        return false;
    if (dims == Py_None)
        return succeeded(dtm_weight_from_shapes(weight, shapes, shape, &error), &error);
    accept_bytes(weight);
    return read_shape(dims, shape) && set_shape(shape, weight);
}

/* In bands of rows, to notice signals between them. A band of 8 rows ends on a byte. */
static bool dequantize_into(const dtm_weight *weight, dtm_dequantization *how, char *out,
                            size_t size)
{
    const uint64_t rows = weight->matrices * weight->rows;
    const uint64_t band = (WORK_PER_CHECK / (weight->columns + 1) / 8 + 1) * 8;
    const uint32_t bits = dtm_cell_bits(how->to, &how->layout);
    uint64_t done = 0;
    do {
        const size_t written = (size_t)(done / 8 * weight->columns * bits);
        dtm_error error;
        how->region =
            (dtm_region){done, rows - done < band ? rows - done : band, 0, weight->columns};
        PyThreadState *thread = PyEval_SaveThread();
        const dtm_status status =
            dtm_dequantize(weight, how, out + written, size - written, NULL, &error);
        PyEval_RestoreThread(thread);
        if (!succeeded(status, &error) || PyErr_CheckSignals() != 0)
            return false;
        done += how->region.rows;
    } while (done < rows);
    return true;
}

static PyObject *dequantize(PyObject *module, PyObject *arguments)
{
    (void)module;
    PyObject *tensors, *dims, *spelling;
    dtm_weight weight = {0};
    dtm_dequantization how = {0};
    dtm_shape shape;
    dtm_dtype dtype;
    uint64_t size;
    dtm_extent extent;
    dtm_error error;
    if (!PyArg_ParseTuple(arguments, "O&O!OOO&", read_encoding, &weight.encoding, &PyTuple_Type,
                          &tensors, &dims, &spelling, read_rule, &how.rule) ||
        !read_weight(tensors, dims, &weight, &shape) ||
        !read_identifier(NULL, spelling, NULL, &dtype) ||
        !succeeded(dtm_weight_extent(&weight, 0, &extent, &error), &error))
        return NULL;
    if (dtm_from_type(dtype.type, 0, &dtype) != DTM_OK)
        return raise_status(DTM_REFUSED, "the type to dequantise to is not a fixed-width number",
                            NULL);
    if (!succeeded(dtm_size(&dtype, &shape, NULL, &size, &error), &error))
        return NULL;
    how.to = dtype.type;
    how.layout = dtype.layout;
    void *data;
    PyObject *array = allocate_array(&dtype, &shape, "", &data);
    if (array && !dequantize_into(&weight, &how, data, (size_t)size))
        Py_CLEAR(array);
    return array;
}

/* The label that a checkpoint gives a tensor: its own type, or what that is packed into. */
static dtm_type stored_type(const dtm_weight *weight, uint32_t tensor)
{
    const dtm_encoding_info *info = weight->encoding.info;
    for (uint32_t i = 0; i < info->part_count; i++) {
        const dtm_encoding_part *part = info->parts[i];
        if (part->tensor == (int32_t)tensor && (part->carrier || part->record_stride))
            return part->carrier ? part->carrier : DTM_TYPE_UINT8;
    }
    return weight->tensors[tensor].type;
}

static PyObject *allocate_tensor(const dtm_weight *planned, uint32_t tensor, void **data)
{
    const uint64_t size = planned->tensors[tensor].size;
    dtm_dtype dtype;
    if (!size)
        return Py_NewRef(Py_None);
    if (dtm_from_type(stored_type(planned, tensor), DTM_PLATFORM_LITTLE, &dtype) != DTM_OK)
        return raise_status(DTM_INVALID, "the tensor has no type", NULL);
    const dtm_shape shape = {.rank = 1, .dims = {size * 8 / dtype.bits}};
    return allocate_array(&dtype, &shape, "", data);
}

static PyObject *repack(PyObject *module, PyObject *arguments)
{
    (void)module;
    PyObject *tensors, *dims;
    dtm_weight weight = {0}, planned;
    dtm_encoding to;
    dtm_shape shape;
    dtm_error error;
    if (!PyArg_ParseTuple(arguments, "O&O!OO&", read_encoding, &weight.encoding, &PyTuple_Type,
                          &tensors, &dims, read_encoding, &to) ||
        !read_weight(tensors, dims, &weight, &shape) ||
        !succeeded(dtm_repack_plan(&weight, &to, &planned, &error), &error))
        return NULL;
    void *out[DTM_PARTS_MAX] = {0};
    PyObject *arrays = PyList_New(0);
    for (uint32_t i = 0; arrays && i < to.info->tensor_count; i++)
        if (!append_new(arrays, allocate_tensor(&planned, i, &out[i])))
            Py_CLEAR(arrays);
    if (!arrays)
        return NULL;
    PyThreadState *thread = PyEval_SaveThread();
    const dtm_status status = dtm_repack(&weight, &to, out, &error);
    PyEval_RestoreThread(thread);
    if (!succeeded(status, &error))
        Py_CLEAR(arrays);
    return arrays;
}

PyMethodDef scaled_functions[] = {
    {"encoding", describe_encoding, METH_O, NULL},
    {"encodings", list_encodings, METH_NOARGS, NULL},
    {"relabel_encoding", relabel_encoding, METH_VARARGS, NULL},
    {"dequantize", dequantize, METH_VARARGS, NULL},
    {"repack", repack, METH_VARARGS, NULL},
    {NULL, NULL, 0, NULL},
};
