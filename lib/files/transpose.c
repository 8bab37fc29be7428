/* Fortran order into row-major order. Each row draws on the whole tensor, so that is in memory. */
#include "dtypemap/arrays.h"
#include "reader.h"

typedef struct transposer {
    dtm_reader base;
    uint8_t *data;
    dtm_array array;
} transposer;

static dtm_status read_transposed(dtm_reader *reader, uint8_t *out, size_t size, dtm_error *error)
{
    return dtm_array_read(&((transposer *)reader)->array, reader->done, out, size, error);
}

static void release_transposed(dtm_reader *reader) { free(((transposer *)reader)->data); }

/* Axes of length 1 are left out, which also keeps the rank within its limit. */
static void add_axis(dtm_array *array, uint64_t length, uint64_t stride)
{
    if (length == 1)
        return;
    array->strides[array->shape.rank] = (int64_t)stride;
    array->shape.dims[array->shape.rank++] = length;
}

/* Items are moved as integers, whatever they are: text, dates and structures too. */
static dtm_status describe(const dtm_entry *entry, dtm_array *array, dtm_error *error)
{
    static const dtm_type units[] = {
        [1] = DTM_TYPE_UINT8, [2] = DTM_TYPE_UINT16, [4] = DTM_TYPE_UINT32, [8] = DTM_TYPE_UINT64};
    dtm_shape shape;
    dtm_tensor_shape(&entry->tensor, &shape, NULL);
    uint64_t items = 1, unit = 8;
    for (uint32_t axis = 0; axis < shape.rank; axis++)
        items *= shape.dims[axis];
    if (!items || entry->tensor.bytes % items)
        return dtm_damaged(dtm_in_entry(entry, error),
                           "it is in Fortran order, and the size of its items is unknown");
    const uint64_t item_size = entry->tensor.bytes / items;
    while (item_size % unit)
        unit /= 2;
    uint64_t stride = item_size;
    for (uint32_t axis = 0; axis < shape.rank; stride *= shape.dims[axis++])
        add_axis(array, shape.dims[axis], stride);
    add_axis(array, item_size / unit, unit);
    array->has_strides = 1;
    return dtm_from_type(units[unit], DTM_PLATFORM_LITTLE, &array->dtype);
}

dtm_status dtm_open_transposed(const dtm_entry *entry, dtm_reader **reader, dtm_error *error)
{
    transposer self = {.base = {entry, 0, read_transposed, release_transposed}};
    DTM_TRY(describe(entry, &self.array, error));
    DTM_TRY(dtm_read_whole(entry, &self.data, error));
    self.array.data = self.data;
    return dtm_reader_to_heap(&self.base, sizeof self, reader, error);
}
