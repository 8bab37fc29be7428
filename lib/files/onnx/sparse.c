/* A SparseTensorProto, delivered as the dense tensor that it is to the graph. */
#include "onnx.h"

enum { VALUES = 1, INDICES, DIMS };

typedef struct sparse_reader {
    dtm_reader base;
    uint8_t *values, *indices;
    uint64_t next;  /* the value to place next */
    uint64_t least; /* its lowest valid position, since indices ascend */
} sparse_reader;

static dtm_status load(const dtm_entry *entry, const uint8_t *data, uint64_t index,
                       dtm_scalar *scalar)
{
    const dtm_tensor *tensor = &entry->tensor;
    return dtm_scalar_load(tensor->type, &tensor->layout, data, (size_t)tensor->bytes, index,
                           scalar);
}

/* An index is a position in the flattened tensor, or a row of coordinates. */
static bool find_position(const sparse_reader *self, uint64_t *position)
{
    const dtm_entry *dense = self->base.entry, *indices = dense->details->sparse.indices;
    const dtm_dims flat = {&dense->tensor.elements, 1};
    const dtm_dims dims = indices->details->stored.rank == 1 ? flat : dense->details->stored;
    *position = 0;
    for (uint32_t axis = 0; axis < dims.rank; axis++) {
        dtm_scalar scalar;
        dtm_number index;
        if (load(indices, self->indices, self->next * dims.rank + axis, &scalar) != DTM_OK ||
            dtm_decode(scalar.type, scalar.bits[0], &index) != DTM_OK || index.negative ||
            scalar.bits[0] >= dims.sizes[axis])
            return false;
        *position = *position * dims.sizes[axis] + scalar.bits[0];
    }
    return *position >= self->least;
}

static dtm_status read_sparse(dtm_reader *reader, uint8_t *out, size_t size, dtm_error *error)
{
    sparse_reader *self = (sparse_reader *)reader;
    const dtm_entry *dense = reader->entry, *values = dense->details->sparse.values;
    const dtm_dtype *dtype = &dense->tensor.dtype;
    const uint64_t first = reader->done * 8 / dtype->bits, count = (uint64_t)size * 8 / dtype->bits;
    memset(out, 0, size);
    for (uint64_t position; self->next < values->tensor.elements; self->next++) {
        if (!find_position(self, &position))
            return dtm_damaged(dtm_in_entry(dense, error),
                               "sparse index %" PRIu64 " is outside its shape, or out of order",
                               self->next);
        if (position >= first + count)
            break;
        dtm_scalar value;
        DTM_TRY(load(values, self->values, self->next, &value));
        DTM_TRY(dtm_scalar_store(&value, &dtype->layout, out, size, position - first));
        self->least = position + 1;
    }
    return DTM_OK;
}

static void release_sparse(dtm_reader *reader)
{
    free(((sparse_reader *)reader)->values);
    free(((sparse_reader *)reader)->indices);
}

static dtm_status open_sparse(const dtm_entry *entry, dtm_reader **reader, dtm_error *error)
{
    sparse_reader self = {.base = {entry, 0, read_sparse, release_sparse}};
    dtm_status status = dtm_read_whole(entry->details->sparse.values, &self.values, error);
    if (status == DTM_OK)
        status = dtm_read_whole(entry->details->sparse.indices, &self.indices, error);
    if (status == DTM_OK)
        return dtm_reader_to_heap(&self.base, sizeof self, reader, error);
    release_sparse(&self.base);
    return status;
}

static dtm_entry *read_component(dtm_entry *dense, dtm_message sparse, uint32_t number,
                                 dtm_list *external)
{
    const dtm_field field = dtm_wire_find(sparse, DTM_BYTES(number));
    dtm_entry *component = dtm_new_entry(dense->file, dense->source, dtm_name_of(&dense->tensor));
    if (component && (field.key || number == VALUES)) {
        component->details->owner = dense;
        dtm_onnx_tensor(component, field.body, external);
    }
    return component;
}

static const char *find_inconsistency(const dtm_entry *dense)
{
    const dtm_entry *values = dense->details->sparse.values,
                    *indices = dense->details->sparse.indices;
    const dtm_type_info *value_type = dtm_type_get(values->tensor.type),
                        *index_type = dtm_type_get(indices->tensor.type);
    const dtm_dims dims = indices->details->stored;
    if (!value_type || (value_type->kind == DTM_KIND_FLOAT && value_type->zero == DTM_ZERO_NONE))
        return "its type has no zero for the elements that are left out";
    if (values->tensor.elements > dense->tensor.elements)
        return "it has more values than its shape has room for";
    if (!values->tensor.elements)
        return NULL;
    if (!index_type || index_type->kind != DTM_KIND_INTEGER)
        return "its indices are not integers";
    const bool fits =
        (dims.rank == 1 || (dims.rank == 2 && dims.sizes[1] == dense->details->stored.rank)) &&
        dims.sizes[0] == values->tensor.elements;
    return fits ? NULL : "it does not have one index, or one row of coordinates, for each value";
}

void dtm_onnx_sparse(dtm_entry *entry, dtm_message sparse, dtm_list *external)
{
    dtm_wire *wire = sparse.wire;
    dtm_tensor *tensor = &entry->tensor;
    entry->details->sparse.values = read_component(entry, sparse, VALUES, external);
    entry->details->sparse.indices = read_component(entry, sparse, INDICES, external);
    if (!entry->details->sparse.values || !entry->details->sparse.indices)
        return;
    dtm_shape shape;
    dtm_wire_shape(sparse, DIMS, &shape);
    tensor->dtype = entry->details->sparse.values->tensor.dtype;
    tensor->label = entry->details->sparse.values->tensor.label;
    tensor->flags |= DTM_TENSOR_SPARSE;
    entry->details->open = open_sparse;
    if (!dtm_wire_check(wire, dtm_set_shape(entry, &shape, wire->where.error)) ||
        entry->details->fault)
        return;
    if (tensor->bytes > UINT64_C(1) << DTM_FILE_SPARSE_BITS_MAX)
        dtm_wire_fail(wire, DTM_OVERFLOW,
                      "it is sparse and stands for %" PRIu64 " bytes, and the limit is 2^%d",
                      tensor->bytes, DTM_FILE_SPARSE_BITS_MAX);
    else if (find_inconsistency(entry))
        dtm_add_finding(entry->file, entry, DTM_DATA_FAULT, "sparse", "%s",
                        find_inconsistency(entry));
}
