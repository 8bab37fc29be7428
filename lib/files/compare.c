/* Comparing two tensors, piece by piece. Equal bytes of one type are never decoded. */
#include "compare.h"

#include <float.h>

enum { PIECE_ELEMENTS = 32768, ELEMENT_SIZE_MAX = 16 };

typedef struct side {
    const dtm_tensor *tensor;
    dtm_reader *reader;
    size_t size;
    uint8_t stored[PIECE_ELEMENTS * ELEMENT_SIZE_MAX];
    uint8_t unpacked[PIECE_ELEMENTS];
    const uint8_t *cells; /* whole bytes for each element: one of those two */
    size_t width;         /* of a cell */
    bool is_wide_integer; /* which a double cannot hold */
    double values[2 * PIECE_ELEMENTS];
} side;

struct dtm_comparer {
    const dtm_tolerance *tolerance;
    bool has_unequal_bits; /* in elements of one type, even if they are within the tolerance */
    side a, b;
};

/* A value as a sum that is exact. */
typedef struct split {
    double high, low;
} split;

static double magnitude(double value) { return __builtin_fabs(value); }
static double larger(double a, double b) { return a > b ? a : b; }
static bool is_finite(double value) { return magnitude(value) <= DBL_MAX; }

static bool is_complex(const dtm_tensor *tensor)
{
    return dtm_type_get(tensor->type)->kind == DTM_KIND_COMPLEX;
}

static dtm_status decode(side *self, size_t count, dtm_error *error)
{
    const dtm_tensor *tensor = self->tensor;
    const dtm_type_info *type = dtm_type_get(tensor->type);
    dtm_conversion conversion = {.from = type->id, .from_layout = tensor->layout};
    self->cells = self->stored;
    self->width = (type->bits + 7u) / 8;
    self->is_wide_integer = type->kind == DTM_KIND_INTEGER && type->bits == 64;
    if (tensor->layout.packing) {
        conversion.to = type->id;
        conversion.to_layout.packing = type->bits < 8 ? DTM_PACKING_PADDED : DTM_PACKING_NONE;
        self->cells = self->unpacked;
        DTM_TRY(dtm_cast(&conversion, self->stored, self->size, self->unpacked,
                         sizeof self->unpacked, count, NULL, error));
    }
    conversion.to = is_complex(tensor) ? DTM_TYPE_COMPLEX128 : DTM_TYPE_FLOAT64;
    conversion.to_layout.packing = DTM_PACKING_NONE;
    return self->is_wide_integer ? DTM_OK
                                 : dtm_cast(&conversion, self->stored, self->size, self->values,
                                            sizeof self->values, count, NULL, error);
}

static split value_at(const side *self, size_t index)
{
    if (!self->is_wide_integer)
        return (split){self->values[index], 0};
    const uint64_t bits = dtm_little_endian(self->cells + 8 * index, 8), low = bits & UINT32_MAX;
    const bool is_signed = dtm_type_get(self->tensor->type)->is_signed;
    return (split){is_signed ? (double)(int64_t)(bits - low) : (double)(bits - low), (double)low};
}

static bool is_beyond(dtm_tolerance tolerance, double absolute, double relative, double scale)
{
    /* The first test spares rounding: a reported error, given as the tolerance, always passes. */
    return (relative > tolerance.relative) &
           (absolute > tolerance.absolute + tolerance.relative * scale);
}

/* Whether the values are further apart than the tolerance. All NaNs are one value. */
static bool compare_values(split a, split b, dtm_tolerance tolerance, dtm_comparison *found,
                           bool *is_nonfinite)
{
    if (!is_finite(a.high) || !is_finite(b.high)) {
        *is_nonfinite = true;
        return a.high != b.high && (a.high == a.high || b.high == b.high);
    }
    const double absolute = magnitude((a.high - b.high) + (a.low - b.low));
    if (absolute == 0)
        return false;
    const double x = a.high + a.low, y = b.high + b.low, scale = larger(magnitude(x), magnitude(y));
    const double relative =
        is_finite(absolute) ? absolute / scale : magnitude(x / scale - y / scale);
    found->max_absolute = larger(found->max_absolute, absolute);
    found->max_relative = larger(found->max_relative, relative);
    return is_beyond(tolerance, absolute, relative, scale);
}

/* The usual case of compare_elements, in a loop with no branch that depends on the data: real
 * values whose differences are finite. Returns how many elements it took. */
static size_t compare_finite(const double *a, const double *b, uint64_t first, size_t count,
                             dtm_tolerance tolerance, dtm_comparison *found)
{
    double max_absolute = found->max_absolute, max_relative = found->max_relative;
    uint64_t beyond = found->count;
    size_t i = 0;
    for (; i < count && is_finite(a[i] - b[i]); i++) {
        const double absolute = magnitude(a[i] - b[i]);
        const double scale = larger(larger(magnitude(a[i]), magnitude(b[i])), 0x1p-1074);
        const double relative = absolute / scale;
        max_absolute = larger(max_absolute, absolute);
        max_relative = larger(relative, max_relative);
        if (!beyond)
            found->first = first + i;
        beyond += is_beyond(tolerance, absolute, relative, scale);
    }
    found->max_absolute = max_absolute;
    found->max_relative = max_relative;
    found->count = beyond;
    found->first = beyond ? found->first : 0;
    return i;
}

static void compare_elements(dtm_comparer *self, uint64_t first, size_t count,
                             dtm_comparison *found)
{
    const side *a = &self->a, *b = &self->b;
    const bool same_type = a->tensor->type == b->tensor->type;
    const bool by_bits = same_type && !self->tolerance;
    const dtm_tolerance tolerance = self->tolerance ? *self->tolerance : (dtm_tolerance){0};
    const size_t parts = is_complex(a->tensor) ? 2 : 1, width = a->width;
    const bool are_doubles = !by_bits && parts == 1 && !a->is_wide_integer && !b->is_wide_integer;
    self->has_unequal_bits |= same_type && memcmp(a->cells, b->cells, count * width) != 0;
    for (size_t i = 0; i < count; i++) {
        if (are_doubles)
            i += compare_finite(a->values + i, b->values + i, first + i, count - i, tolerance,
                                found);
        if (i == count)
            break;
        if (by_bits && memcmp(a->cells + i * width, b->cells + i * width, width) == 0)
            continue;
        bool differs = by_bits, is_nonfinite = false;
        for (size_t part = i * parts; part < (i + 1) * parts; part++)
            differs |= compare_values(value_at(a, part), value_at(b, part), tolerance, found,
                                      &is_nonfinite);
        if (differs && !found->count++)
            found->first = first + i;
        found->nonfinite += differs && is_nonfinite;
    }
}

static dtm_status read_piece(side *self, size_t room, dtm_error *error)
{
    return dtm_reader_read(self->reader, self->stored, room, &self->size, error);
}

static bool same_pieces(const side *a, const side *b)
{
    return a->size == b->size && memcmp(a->stored, b->stored, a->size) == 0;
}

static dtm_status compare_as_values(dtm_comparer *self, dtm_comparison *found, dtm_error *error)
{
    side *a = &self->a, *b = &self->b;
    const dtm_tensor *left = a->tensor, *right = b->tensor;
    const bool same_encoding =
        left->type == right->type && left->layout.packing == right->layout.packing;
    for (uint64_t done = 0; done < left->elements; done += PIECE_ELEMENTS) {
        const size_t count = (size_t)dtm_min(PIECE_ELEMENTS, left->elements - done);
        DTM_TRY(
            read_piece(a, PIECE_ELEMENTS / 8 * dtm_cell_bits(left->type, &left->layout), error));
        DTM_TRY(
            read_piece(b, PIECE_ELEMENTS / 8 * dtm_cell_bits(right->type, &right->layout), error));
        const bool same = same_pieces(a, b);
        found->same_bytes &= same;
        if (same && same_encoding)
            continue;
        DTM_TRY(decode(a, count, error));
        DTM_TRY(decode(b, count, error));
        compare_elements(self, done, count, found);
    }
    return DTM_OK;
}

static dtm_status compare_as_bytes(side *a, side *b, dtm_comparison *found, dtm_error *error)
{
    /* Whole groups of every width, so that both readers fill it. */
    enum { ROOM = 3 * 5 * 7 * DTM_READ_MIN };
    do {
        DTM_TRY(read_piece(a, ROOM, error));
        DTM_TRY(read_piece(b, ROOM, error));
        found->same_bytes = same_pieces(a, b);
    } while (found->same_bytes && a->size);
    return DTM_OK;
}

static dtm_status compare_data(dtm_comparer *self, dtm_comparison *found, dtm_error *error)
{
    side *a = &self->a, *b = &self->b;
    DTM_TRY(dtm_reader_open(a->tensor, &a->reader, error));
    DTM_TRY(dtm_reader_open(b->tensor, &b->reader, error));
    if (found->has_values)
        return compare_as_values(self, found, error);
    return found->same_bytes ? compare_as_bytes(a, b, found, error) : DTM_OK;
}

static bool same_shape(dtm_dims a, dtm_dims b)
{
    return a.rank == b.rank && memcmp(a.sizes, b.sizes, a.rank * sizeof *a.sizes) == 0;
}

dtm_comparer *dtm_new_comparer(const dtm_tolerance *tolerance)
{
    dtm_comparer *self = malloc(sizeof *self);
    if (self)
        self->tolerance = tolerance;
    return self;
}

dtm_status dtm_compare_with(dtm_comparer *self, dtm_tensor_pair pair, dtm_comparison *comparison,
                            bool *is_close, dtm_error *error)
{
    const dtm_tensor *a = self->a.tensor = pair.a, *b = self->b.tensor = pair.b;
    const bool same_type = a->type == b->type && (a->type || !strcmp(a->label, b->label));
    const bool same_dims =
        same_shape(dtm_entry_of(a)->details->held, dtm_entry_of(b)->details->held);
    *comparison = (dtm_comparison){
        .differs = (same_type ? 0u : DTM_DIFFERS_LABEL) | (same_dims ? 0u : DTM_DIFFERS_SHAPE),
        .same_bytes = a->bytes == b->bytes,
        .has_values = same_dims && a->type && b->type && is_complex(a) == is_complex(b)};
    self->a.reader = self->b.reader = NULL;
    self->has_unequal_bits = *is_close = false;
    const dtm_status status = compare_data(self, comparison, error);
    dtm_reader_close(self->a.reader);
    dtm_reader_close(self->b.reader);
    if (self->tolerance && comparison->has_values) {
        comparison->differs = comparison->count ? DTM_DIFFERS_VALUES : 0;
        *is_close = !comparison->count && (!same_type || self->has_unequal_bits);
    } else if (!comparison->differs &&
               (comparison->has_values ? comparison->count : !comparison->same_bytes)) {
        comparison->differs = DTM_DIFFERS_BITS;
    }
    return status;
}

dtm_status dtm_tensor_compare(const dtm_tensor *a, const dtm_tensor *b, dtm_comparison *comparison,
                              dtm_error *error)
{
    dtm_comparer *comparer = dtm_new_comparer(NULL);
    bool is_close;
    *comparison = (dtm_comparison){0};
    const dtm_status status =
        comparer ? dtm_compare_with(comparer, (dtm_tensor_pair){a, b}, comparison, &is_close, error)
                 : dtm_out_of_memory(error);
    free(comparer);
    return status;
}
