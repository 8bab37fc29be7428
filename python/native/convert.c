/* Carrying out an array's plan: sharing its memory where the receiver can, else converting it. */
#include "native.h"

/* Shorter work takes less time than another thread would keep the GIL. */
enum { ELEMENTS_WITH_GIL = 4096 };

typedef struct transfer {
    const array_object *source;
    dtm_plan plan;
    dtm_conversion conversion;
} transfer;

static bool plan_transfer(transfer *self, PyObject *target, dtm_type cast, uint32_t allow)
{
    dtm_view view;
    dtm_error error;
    if (!read_view(NULL, target, &view))
        return false;
    const dtm_status status = dtm_array_plan(&self->source->array, cast, &view, allow, &self->plan,
                                             &self->conversion, &error);
    if (status != DTM_OK)
        raise_status(status, error.message, new_plan(&self->plan, NULL));
    return status == DTM_OK;
}

static bool fill(transfer *self, char *out)
{
    dtm_conversion *conversion = &self->conversion;
    const uint64_t elements = self->plan.elements;
    const size_t bits = dtm_cell_bits(conversion->to, &conversion->to_layout);
    uint64_t done = 0;
    do {
        const uint64_t count = elements - done < WORK_PER_CHECK ? elements - done : WORK_PER_CHECK;
        const size_t written = (size_t)(done / 8) * bits;
        dtm_error error;
        conversion->first_index = done;
        PyThreadState *thread = count > ELEMENTS_WITH_GIL ? PyEval_SaveThread() : NULL;
        const dtm_status status =
            dtm_array_cast(&self->source->array, conversion, out + written,
                           (size_t)self->plan.bytes - written, count, NULL, &error);
        if (thread)
            PyEval_RestoreThread(thread);
        if (!succeeded(status, &error) || PyErr_CheckSignals() != 0)
            return false;
        done += count;
    } while (done < elements);
    return true;
}

/* Whether a framework other than NumPy can use the memory as it lies. torch and Paddle have no
 * read-only tensors, and need aligned items and strides that are whole items and not negative. */
static bool suits_any_receiver(const array_object *source, const dtm_dtype *as)
{
    const dtm_array *array = &source->array;
    const int64_t item_bytes = (dtm_item_bits(as) + 7) / 8;
    bool suits = !source->is_read_only && (uintptr_t)array->data % (uintptr_t)item_bytes == 0;
    for (uint32_t axis = 0; !dtm_array_is_dense(array) && axis < array->shape.rank; axis++)
        suits = suits && array->strides[axis] >= 0 && array->strides[axis] % item_bytes == 0;
    return suits;
}

/* The source under its new label, if that needs no copy. */
static bool relabel_in_place(const transfer *self, bool takes_any_memory, dtm_array *shared)
{
    const dtm_plan *plan = &self->plan;
    const dtm_array *array = &self->source->array;
    *shared = *array;
    shared->dtype = plan->to;
    shared->shape = plan->shape;
    shared->holds_length = 0;
    shared->has_strides = !dtm_array_is_dense(array);
    if (!plan->bytes || (plan->steps & ~(uint32_t)DTM_STEP_RESHAPE) ||
        !(takes_any_memory || suits_any_receiver(self->source, &plan->to)))
        return false;
    return !shared->has_strides ||
           (plan->shape.rank == array->shape.rank &&
            memcmp(plan->shape.dims, array->shape.dims, plan->shape.rank * sizeof(uint64_t)) == 0);
}

PyObject *array_convert(PyObject *self, PyObject *arguments, PyObject *keywords)
{
    static char *names[] = {"to", "allow", "takes_any_memory", "cast", "rule", NULL};
    transfer work = {.source = (array_object *)self};
    PyObject *target, *cast = NULL;
    uint32_t allow = 0;
    int takes_any_memory;
    dtm_dtype type = {0};
    dtm_rule rule = {0};
    if (!PyArg_ParseTupleAndKeywords(arguments, keywords, "OO&p|OO&", names, &target, read_allow,
                                     &allow, &takes_any_memory, &cast, read_rule, &rule) ||
        (cast && !read_identifier(NULL, cast, NULL, &type)))
        return NULL;
    if (cast && !type.type)
        return raise_status(DTM_REFUSED, "the type to cast to is not a fixed-width number", NULL);
    if (!plan_transfer(&work, target, type.type, allow))
        return NULL;
    work.conversion.rule = rule;

    dtm_array shared;
    void *data = NULL;
    PyObject *result = !cast && relabel_in_place(&work, takes_any_memory, &shared)
                           ? borrow_array(&shared, self, work.source->is_read_only)
                           : allocate_array(&work.plan.to, &work.plan.shape, "", &data);
    if (result && data && !fill(&work, data))
        Py_CLEAR(result);
    return result ? Py_BuildValue("(NNs)", result, new_identifier(&work.plan.to), work.plan.tag)
                  : NULL;
}

PyObject *array_dense(PyObject *self, PyObject *unused)
{
    (void)unused;
    transfer work = {.source = (array_object *)self};
    const dtm_array *array = &work.source->array;
    dtm_dtype stored;
    dtm_error error;
    if (!succeeded(dtm_array_contents(array, &work.plan, &error), &error) ||
        dtm_from_type(work.plan.type, DTM_PLATFORM_LITTLE, &stored) != DTM_OK ||
        !succeeded(dtm_size(&stored, &work.plan.shape, NULL, &work.plan.bytes, &error), &error))
        return NULL;
    const dtm_layout *layout = &work.plan.source_layout;
    if (dtm_array_is_dense(array) && layout->packing == stored.layout.packing &&
        (stored.bits <= 8 || layout->byte_order == DTM_ORDER_LITTLE)) {
        const dtm_array shared = {.dtype = stored, .shape = work.plan.shape, .data = array->data};
        return borrow_array(&shared, self, work.source->is_read_only);
    }
    work.conversion = (dtm_conversion){
        .from = stored.type, .to = stored.type, .from_layout = *layout, .to_layout = stored.layout};
    void *data;
    PyObject *result = allocate_array(&stored, &work.plan.shape, "", &data);
    if (result && !fill(&work, data))
        Py_CLEAR(result);
    return result;
}

PyObject *array_tobytes(PyObject *self, PyObject *arguments)
{
    transfer work = {.source = (array_object *)self};
    PyObject *target;
    uint32_t allow = 0;
    dtm_error error;
    if (!PyArg_ParseTuple(arguments, "OO&", &target, read_allow, &allow) ||
        !plan_transfer(&work, target, DTM_TYPE_NONE, allow) ||
        !succeeded(dtm_size(&work.plan.to, &work.plan.shape, NULL, NULL, &error), &error))
        return NULL;
    PyObject *bytes = work.plan.bytes <= PY_SSIZE_T_MAX
                          ? PyBytes_FromStringAndSize(NULL, (Py_ssize_t)work.plan.bytes)
                          : PyErr_NoMemory();
    if (bytes && !fill(&work, PyBytes_AsString(bytes)))
        Py_CLEAR(bytes);
    return bytes ? Py_BuildValue("(NN)", bytes, new_plan(&work.plan, NULL)) : NULL;
}
