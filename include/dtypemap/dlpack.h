/* Between DLPack's tensors and arrays. Include your own dlpack.h first, of version 0.6 or later:
 * these functions are compiled against it, and the library is not. */
#ifndef DTYPEMAP_DLPACK_H
#define DTYPEMAP_DLPACK_H

#include <stdio.h>
#include <string.h>

#include "arrays.h"

#ifndef DLPACK_DLPACK_H_
#error "include dlpack.h before <dtypemap/dlpack.h>"
#endif

/* DLPACK_FLAG_BITMASK_IS_SUBBYTE_TYPE_PADDED, which headers before 1.1 lack. */
#define DTM_DLPACK_PADDED ((uint64_t)4)

/* Private to this header. */
static inline dtm_status dtm_dlpack_fail(dtm_error *error, dtm_status status, const char *message)
{
    if (error) {
        memset(error, 0, sizeof *error);
        error->status = status;
        snprintf(error->message, sizeof error->message, "%s", message);
    }
    return status;
}

/* The identifier of a DLDataType. `flags` are those of its DLManagedTensorVersioned, or 0.
 * DTM_UNKNOWN for a triple that DLPack does not define. */
static inline dtm_status dtm_from_dldatatype(DLDataType type, uint64_t flags, dtm_dtype *dtype,
                                             dtm_error *error)
{
    char text[DTM_MESSAGE_MAX];
    dtm_view view;
    memset(&view, 0, sizeof view);
    view.system = dtm_dlpack();
    const uint32_t padded = (flags & DTM_DLPACK_PADDED) && type.bits < 8;
    if (dtm_from_triple(&view, type.code, type.bits, type.lanes, padded, dtype) == DTM_OK)
        return DTM_OK;
    snprintf(text, sizeof text, "dlpack has no type of code %u, %u bits and %u lanes",
             (unsigned)type.code, (unsigned)type.bits, (unsigned)type.lanes);
    return dtm_dlpack_fail(error, DTM_UNKNOWN, text);
}

/* The DLDataType of an identifier of dtm_dlpack(), such as a plan's `to`, and the flag that its
 * tensor needs, ORed into `*flags`. DTM_INVALID for an identifier of another system. */
static inline dtm_status dtm_to_dldatatype(const dtm_dtype *dtype, DLDataType *type,
                                           uint64_t *flags, dtm_error *error)
{
    if (dtype->system != dtm_dlpack())
        return dtm_dlpack_fail(error, DTM_INVALID, "map the identifier to dlpack first");
    type->code = (uint8_t)dtype->code;
    type->bits = dtype->bits;
    type->lanes = dtype->layout.lanes ? dtype->layout.lanes : (uint16_t)1;
    if (dtype->layout.packing == DTM_PACKING_PADDED ||
        dtype->layout.packing == DTM_PACKING_PADDED_DIRTY)
        *flags |= DTM_DLPACK_PADDED;
    return DTM_OK;
}

/* Private to this header: DLPack counts strides in items, and an array in bytes. */
static inline dtm_status dtm_dlpack_strides(const DLTensor *tensor, dtm_array *array,
                                            dtm_error *error)
{
    const int64_t bits = dtm_item_bits(&array->dtype), bytes = bits / 8;
    uint64_t dense = 1;
    for (uint32_t axis = array->shape.rank; axis--; dense *= array->shape.dims[axis])
        if (array->shape.dims[axis] > 1 && (uint64_t)tensor->strides[axis] != dense)
            array->has_strides = 1;
    if (!array->has_strides || !dense) {
        array->has_strides = 0;
        return DTM_OK;
    }
    if (bits % 8 || !bytes)
        return dtm_dlpack_fail(error, DTM_REFUSED,
                               "the tensor's items are packed within bytes and are not in "
                               "row-major order; have its producer make it contiguous");
    for (uint32_t axis = 0; axis < array->shape.rank; axis++) {
        const int64_t stride = array->shape.dims[axis] > 1 ? tensor->strides[axis] : 0;
        if (stride > INT64_MAX / bytes || stride < -INT64_MAX / bytes)
            return dtm_dlpack_fail(error, DTM_OVERFLOW, "the tensor's strides overflow 63 bits");
        array->strides[axis] = stride * bytes;
    }
    return DTM_OK;
}

/* Describes a DLTensor, whose memory the array borrows. `flags` as above. DTM_REFUSED if the
 * processor cannot read its device, or for packed items that are not contiguous; DTM_INVALID for a
 * negative size; and as dtm_from_dldatatype and dtm_array_check. */
static inline dtm_status dtm_from_dltensor(const DLTensor *tensor, uint64_t flags, dtm_array *array,
                                           dtm_error *error)
{
    const DLDeviceType device = tensor->device.device_type;
    memset(array, 0, sizeof *array);
    if (device != kDLCPU && device != kDLCUDAHost && device != kDLROCMHost)
        return dtm_dlpack_fail(error, DTM_REFUSED, "the tensor is not on the CPU; copy it there");
    if (tensor->ndim > DTM_RANK_MAX)
        return dtm_dlpack_fail(error, DTM_OVERFLOW, "the tensor has more than 64 dimensions");
    if (tensor->ndim < 0 || (tensor->ndim && !tensor->shape))
        return dtm_dlpack_fail(error, DTM_INVALID, "the tensor has no shape");
    for (int axis = 0; axis < tensor->ndim; axis++) {
        if (tensor->shape[axis] < 0)
            return dtm_dlpack_fail(error, DTM_INVALID, "the tensor has a negative dimension");
        array->shape.dims[array->shape.rank++] = (uint64_t)tensor->shape[axis];
    }
    if (tensor->data)
        array->data = (const char *)tensor->data + tensor->byte_offset;
    dtm_status status = dtm_from_dldatatype(tensor->dtype, flags, &array->dtype, error);
    if (status == DTM_OK && tensor->strides)
        status = dtm_dlpack_strides(tensor, array, error);
    return status == DTM_OK ? dtm_array_check(array, NULL, error) : status;
}

/* Describes an array whose identifier is of dtm_dlpack() as a tensor on the CPU, which borrows its
 * memory, `shape` and `strides`. Those two have room for the array's rank. DTM_REFUSED for strides
 * that are no multiple of an item; and as dtm_to_dldatatype and dtm_array_check. */
static inline dtm_status dtm_to_dltensor(const dtm_array *array, DLTensor *tensor, int64_t *shape,
                                         int64_t *strides, uint64_t *flags, dtm_error *error)
{
    memset(tensor, 0, sizeof *tensor);
    dtm_status status = dtm_array_check(array, NULL, error);
    if (status == DTM_OK)
        status = dtm_to_dldatatype(&array->dtype, &tensor->dtype, flags, error);
    if (status != DTM_OK)
        return status;
    const int64_t bytes = dtm_array_is_dense(array) ? 0 : dtm_item_bits(&array->dtype) / 8;
    uint64_t dense = 1;
    for (uint32_t axis = array->shape.rank; axis--; dense *= array->shape.dims[axis]) {
        shape[axis] = (int64_t)array->shape.dims[axis];
        strides[axis] = bytes ? array->strides[axis] / bytes : (int64_t)dense;
        if (bytes && shape[axis] > 1 && array->strides[axis] % bytes)
            return dtm_dlpack_fail(error, DTM_REFUSED,
                                   "DLPack's strides are whole items; make the array dense first");
    }
    tensor->data = (void *)array->data;
    tensor->device.device_type = kDLCPU;
    tensor->ndim = (int32_t)array->shape.rank;
    tensor->shape = shape;
    tensor->strides = strides;
    return DTM_OK;
}

#endif
