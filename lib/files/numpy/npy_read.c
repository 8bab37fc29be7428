/* .npy: a magic, a version, a length, a Python dict of that length, and the data. */
#include "../salvage.h"
#include "descr.h"
#include "literal.h"
#include "npy.h"

typedef struct npy_fields {
    dtm_slice descr, fortran_order, shape;
} npy_fields;

static dtm_status split_fields(dtm_slice text, npy_fields *fields, dtm_error_site where)
{
    if (!dtm_unwrap(&text, '{', '}'))
        return dtm_damaged(where, "its header is not a Python dict: %s", dtm_quote(text).text);
    while (text.length) {
        dtm_slice key = dtm_next_literal(&text);
        dtm_slice *field = !dtm_strip_quotes(&key)                        ? NULL
                           : dtm_same(key, dtm_slice_of("descr"))         ? &fields->descr
                           : dtm_same(key, dtm_slice_of("fortran_order")) ? &fields->fortran_order
                           : dtm_same(key, dtm_slice_of("shape"))         ? &fields->shape
                                                                          : NULL;
        if (!field || field->text)
            return dtm_damaged(where, "its header has the %s key %s",
                               field ? "duplicate" : "unknown", dtm_quote(key).text);
        *field = dtm_next_literal(&text);
    }
    if (fields->descr.length && fields->fortran_order.length && fields->shape.length)
        return DTM_OK;
    return dtm_damaged(where, "its header needs descr, fortran_order and shape");
}

/* NumPy 2 shows its integers as np.int64(2), so a header that was made with repr may have that. */
static bool unwrap_scalar(dtm_slice *text)
{
    const dtm_view view = dtm_file_view(dtm_numpy());
    dtm_slice rest = *text;
    dtm_dtype dtype;
    if (!dtm_same(dtm_next_field(&rest, "."), DTM_LITERAL("np")) || !rest.text)
        return false;
    const char *call = memchr(rest.text, '(', rest.length);
    const size_t length = call ? (size_t)(call - rest.text) : 0;
    dtm_slice argument = dtm_slice_from(rest, length);
    if (dtm_parse(&view, rest.text, length, &dtype) != DTM_OK || !dtype.type ||
        dtm_type_get(dtype.type)->kind != DTM_KIND_INTEGER || !dtm_unwrap(&argument, '(', ')'))
        return false;
    *text = argument;
    return true;
}

static dtm_status read_shape(dtm_file *file, dtm_slice text, dtm_shape *shape, dtm_error_site where)
{
    dtm_slice rest = text;
    bool has_scalars = false;
    if (!dtm_unwrap(&rest, '(', ')'))
        return dtm_damaged(where, "its shape %s is not a tuple", dtm_quote(text).text);
    while (rest.length) {
        uint64_t size;
        dtm_slice dimension = dtm_next_field(&rest, ",");
        has_scalars |= unwrap_scalar(&dimension);
        if (!dtm_read_python_int(dimension, &size))
            return dtm_damaged(where,
                               "its shape %s has a dimension that is negative or not a number",
                               dtm_quote(text).text);
        if (size > INT64_MAX)
            return dtm_fail_at(where, DTM_OVERFLOW, "its shape %s overflows 63 bits",
                               dtm_quote(text).text);
        DTM_TRY(dtm_add_dimension(shape, (int64_t)size, where));
    }
    if (has_scalars)
        dtm_note_flaw(file, where, "the numbers in it are taken",
                      "its shape %s has NumPy scalars in place of plain numbers",
                      dtm_quote(text).text);
    return DTM_OK;
}

/* Sets the bytes of an entry whose type has no width in the table, where the header gives one. */
static dtm_status set_item_size(dtm_entry *entry, uint64_t item_size, dtm_error_site where)
{
    dtm_tensor *tensor = &entry->tensor;
    if (item_size && tensor->elements > INT64_MAX / item_size)
        return dtm_fail_at(where, DTM_OVERFLOW, "its size overflows 63 bits");
    tensor->bytes = tensor->elements * item_size;
    return DTM_OK;
}

/* Compares the bytes that the header promises with those that follow it. */
static dtm_status check_size(dtm_entry *entry, uint64_t size, dtm_error_site where)
{
    const uint64_t available = size - entry->offset, bytes = entry->tensor.bytes;
    if (available < bytes)
        return dtm_truncated(where, entry->offset + bytes, size);
    if (available > bytes)
        dtm_add_finding(entry->file, entry, DTM_WARNING, "trailing",
                        "%" PRIu64 " trailing bytes follow its %" PRIu64 " bytes of data",
                        available - bytes, bytes);
    return DTM_OK;
}

static bool has_comma(dtm_slice text)
{
    dtm_next_field(&text, ",");
    return text.text != NULL;
}

static dtm_status describe(dtm_entry *entry, dtm_slice header, uint64_t size, dtm_error_site where)
{
    npy_fields fields = {0};
    dtm_shape shape = {0};
    DTM_TRY(split_fields(dtm_trim(header), &fields, where));
    DTM_TRY(read_shape(entry->file, fields.shape, &shape, where));
    if (dtm_same(fields.fortran_order, dtm_slice_of("True")))
        entry->tensor.flags |= DTM_TENSOR_FORTRAN;
    else if (!dtm_same(fields.fortran_order, dtm_slice_of("False")))
        return dtm_damaged(where, "its fortran_order is %s, not True or False",
                           dtm_quote(fields.fortran_order).text);
    if (shape.rank == 1 && !has_comma(fields.shape))
        dtm_add_finding(entry->file, entry, DTM_FAULT, "header",
                        "NumPy refuses the shape %s, which without a comma is not a tuple",
                        dtm_quote(fields.shape).text);
    const uint64_t item_size = dtm_label_by_descr(entry, fields.descr);
    DTM_TRY(dtm_set_shape(entry, &shape, where.error));
    if (item_size == DTM_ITEM_SIZE_UNKNOWN)
        entry->tensor.bytes = size - entry->offset;
    else if (!dtm_has_width(&entry->tensor.dtype))
        DTM_TRY(set_item_size(entry, item_size, where));
    return check_size(entry, size, where);
}

dtm_status dtm_read_npy_header(dtm_entry *entry, uint64_t size, dtm_npy_source *read, void *context,
                               unsigned *major, dtm_error *error)
{
    enum { MAGIC_SIZE = sizeof DTM_NPY_MAGIC - 1, LENGTH_AT = MAGIC_SIZE + 2 };
    const dtm_error_site where = dtm_in_entry(entry, error);
    uint8_t lead[LENGTH_AT + 4];
    if (size < sizeof lead)
        return dtm_truncated(where, sizeof lead, size);
    DTM_TRY(read(context, lead, LENGTH_AT, where));
    if (memcmp(lead, DTM_NPY_MAGIC, MAGIC_SIZE) != 0)
        return dtm_damaged(where, "it does not start with the magic string of a .npy file");
    *major = lead[MAGIC_SIZE];
    if (*major < 1 || *major > 3 || lead[MAGIC_SIZE + 1])
        return dtm_fail_at(where, DTM_UNKNOWN, "it is .npy version %u.%u; 1.0 to 3.0 are read",
                           *major, lead[MAGIC_SIZE + 1]);
    const size_t length_size = *major == 1 ? 2 : 4;
    DTM_TRY(read(context, lead + LENGTH_AT, length_size, where));
    const size_t length = (size_t)dtm_little_endian(lead + LENGTH_AT, length_size);
    if (length > DTM_FILE_TEXT_MAX)
        return dtm_fail_at(where, DTM_OVERFLOW, "its header has %zu bytes, and the limit is %d",
                           length, DTM_FILE_TEXT_MAX);
    entry->offset = LENGTH_AT + length_size + length;
    if (entry->offset > size)
        return dtm_truncated(where, entry->offset, size);
    char *header = malloc(length + 1);
    if (!header)
        return dtm_out_of_memory(error);
    dtm_status status = read(context, header, length, where);
    if (status == DTM_OK)
        status = describe(entry, dtm_slice_at(header, length), size, where);
    free(header);
    return status;
}

void dtm_note_opaque(dtm_entry *entry)
{
    if (!entry->tensor.type && (entry->tensor.dtype.flags & DTM_DTYPE_OPAQUE))
        dtm_add_finding(entry->file, entry, DTM_WARNING, "opaque",
                        "%s is raw bytes, as numpy.save leaves an ml_dtypes array; say which type "
                        "it holds",
                        entry->tensor.label);
}

typedef struct file_cursor {
    const dtm_input *input;
    uint64_t at;
} file_cursor;

static dtm_status read_from_file(void *context, void *out, size_t size, dtm_error_site where)
{
    file_cursor *source = context;
    source->at += size;
    return dtm_input_read(source->input, source->at - size, out, size, where.error);
}

dtm_status dtm_read_npy(dtm_file *file, const dtm_input *input, dtm_error *error)
{
    static const char *const versions[] = {"", "1.0", "2.0", "3.0"};
    const dtm_source_file *source = input->source;
    const dtm_slice name = dtm_without_suffix(dtm_slice_of(dtm_base_name(source->path)), ".npy");
    dtm_entry *entry = dtm_new_entry(file, source, dtm_arena_text(file, name));
    if (!entry)
        return dtm_out_of_memory(error);
    file_cursor cursor = {input, 0};
    unsigned major = 0;
    DTM_TRY(dtm_read_npy_header(entry, source->size, read_from_file, &cursor, &major, error));
    file->info.version = versions[major];
    dtm_note_opaque(entry);
    return dtm_add_tensor(entry, error);
}
