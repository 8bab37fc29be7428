/* The statistics of a tensor, in one reading. A piece's extremes give its range, which settles
 * what integer types keep it. For floats that takes a cast, unless the extremes decide. */
#include "dtypemap/statistics.h"

#include "extremes.h"
#include "scan.h"

enum {
    PIECE_SIZE = 256 << 10,
    CACHE_LINE = 64,
    TYPES_MAX = 4 * 64 /* the bits of `keepers` */
};

typedef struct workspace {
    uint8_t memory[2 * PIECE_SIZE + CACHE_LINE];
    uint8_t *cells, *scratch; /* aligned, in there */
    /* What depends on the tensor's type alone, and so often serves the next tensor too. */
    dtm_type type;
    const dtm_type_info *part; /* the real type, or a complex one's component */
    const dtm_type_info *cell; /* the same, or if it is narrower than a byte, one that holds it */
    dtm_limits limits;         /* of `cell` */
    dtm_type candidates[TYPES_MAX];
    size_t candidate_count;
} workspace;

/* ---- Types ---- */

static const dtm_type_info *part_of(dtm_type type)
{
    const dtm_type_info *info = dtm_type_get(type);
    return info->component ? dtm_type_get(info->component) : info;
}

/* The order of preference among types of one width; the lower the better. */
static unsigned distance(const dtm_type_info *own, const dtm_type_info *other)
{
    return other == own ? 0 : other->is_signed == own->is_signed ? 1 : 2;
}

static bool comes_before(const dtm_type_info *own, const dtm_type_info *a, const dtm_type_info *b)
{
    return a->bits != b->bits ? a->bits < b->bits : distance(own, a) < distance(own, b);
}

/* The types that `fits` chooses from, the narrowest first. */
static void list_candidates(workspace *self)
{
    const dtm_type_info *own = dtm_type_get(self->type), *next;
    self->candidate_count = 0;
    for (dtm_type id = 1; id < TYPES_MAX && (next = dtm_type_get(id)); id++) {
        if (next->kind != own->kind || next->bits > own->bits)
            continue;
        size_t at = self->candidate_count++;
        for (; at && comes_before(own, next, dtm_type_get(self->candidates[at - 1])); at--)
            self->candidates[at] = self->candidates[at - 1];
        self->candidates[at] = id;
    }
}

static const dtm_type_info *in_whole_bytes(const dtm_type_info *part)
{
    const dtm_type_info *found = part;
    for (dtm_type id = 1;
         found->bits < 8 || found->kind != part->kind || !dtm_type_holds(found->id, part->id); id++)
        found = dtm_type_get(id);
    return found;
}

static dtm_status prepare(workspace *self, dtm_type type)
{
    if (self->type == type)
        return DTM_OK;
    self->type = type;
    self->part = part_of(type);
    self->cell = in_whole_bytes(self->part);
    list_candidates(self);
    return dtm_type_limits(self->cell->id, &self->limits);
}

int32_t dtm_statistics_fit(const dtm_statistics *statistics, dtm_type type)
{
    return type < TYPES_MAX && (statistics->keepers[type / 64] >> type % 64 & 1);
}

static void toggle_keeper(dtm_statistics *found, dtm_type type)
{
    found->keepers[type / 64] ^= (uint64_t)1 << type % 64;
}

/* ---- Cells ---- */

static bool is_complex(const workspace *self) { return self->type != self->part->id; }

static uint64_t sign_bit(const workspace *self)
{
    return self->cell->is_signed ? (uint64_t)1 << (self->cell->bits - 1) : 0;
}

static unsigned category_of(const workspace *self, uint64_t bits)
{
    dtm_number number;
    return dtm_decode(self->cell->id, bits, &number) == DTM_OK ? number.category : DTM_FINITE;
}

/* Finite values have the order of these numbers. */
static uint64_t rank_of(const workspace *self, uint64_t bits)
{
    const uint64_t sign = sign_bit(self);
    return self->cell->kind == DTM_KIND_FLOAT && (bits & sign) ? ~bits & (sign - 1) : bits ^ sign;
}

/* Reads the next `count` values, or parts of complex ones, into `cells`. */
static dtm_status read_cells(workspace *self, const dtm_tensor *tensor, dtm_reader *reader,
                             size_t count, dtm_error *error)
{
    const bool is_as_stored = !tensor->layout.packing && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__;
    const dtm_conversion unpack = {
        .from = self->part->id, .from_layout = tensor->layout, .to = self->cell->id};
    size_t size = (count + 7) / 8 * dtm_cell_bits(self->part->id, &tensor->layout);
    DTM_TRY(
        dtm_reader_read(reader, is_as_stored ? self->cells : self->scratch, size, &size, error));
    return is_as_stored ? DTM_OK
                        : dtm_cast(&unpack, self->scratch, size, self->cells, PIECE_SIZE, count,
                                   NULL, error);
}

/* ---- The range ---- */

/* The complex elements whose parts are both NaN, or both infinite, count once and not twice. */
static void discount_pairs(const workspace *self, size_t count, dtm_statistics *found)
{
    for (size_t i = 0; i < count; i += 2) {
        dtm_scalar element;
        if (dtm_scalar_load(self->type, &(dtm_layout){0}, self->cells, PIECE_SIZE, i / 2,
                            &element) != DTM_OK)
            return;
        const unsigned category = category_of(self, element.bits[0]);
        if (category != DTM_FINITE && category == category_of(self, element.bits[1]))
            --*(category == DTM_INFINITE ? &found->infinite : &found->nan);
    }
}

/* Counts the NaNs and infinities, and puts `filler` in their place. */
static void replace_nonfinite(workspace *self, size_t count, uint64_t filler, dtm_statistics *found)
{
    const dtm_nonfinite_patterns patterns = {
        ~sign_bit(self), self->limits.highest_bits, self->limits.nan_bits,
        self->cell->has_infinity ? self->limits.infinity_bits : 1};
    if (is_complex(self))
        discount_pairs(self, count, found);
    const dtm_nonfinite_counts counts =
        dtm_replace_nonfinite(self->cells, count, self->cell->bits / 8u, &patterns, filler);
    found->nan += counts.all - counts.infinite;
    found->infinite += counts.infinite;
}

/* Leaves only finite values in the cells, and gives their extremes; false if there are none. */
static bool find_finite_extremes(workspace *self, size_t count, dtm_extremes *extremes,
                                 dtm_statistics *found)
{
    size_t finite_count = 0;
    uint64_t finite = 0;
    *extremes = dtm_find_extremes(self->cells, count, self->cell->bits / 8u);
    for (size_t i = 0; i < DTM_EXTREME_COUNT; i++) {
        if (category_of(self, extremes->bits[i]) == DTM_FINITE) {
            finite = extremes->bits[i];
            finite_count++;
        }
    }
    if (finite_count == DTM_EXTREME_COUNT)
        return true;
    replace_nonfinite(self, count, finite, found);
    *extremes = dtm_find_extremes(self->cells, count, self->cell->bits / 8u);
    return finite_count > 0;
}

static void widen_range(const workspace *self, dtm_extremes extremes, dtm_statistics *found)
{
    for (size_t i = 0; i < DTM_EXTREME_COUNT; i++) {
        const uint64_t bits = extremes.bits[i];
        const dtm_scalar value = {.type = self->cell->id,
                                  .bits = {self->cell->kind == DTM_KIND_BOOL ? bits != 0 : bits}};
        const uint64_t rank = rank_of(self, value.bits[0]);
        if (!found->min.type || rank < rank_of(self, found->min.bits[0]))
            found->min = value;
        if (!found->max.type || rank > rank_of(self, found->max.bits[0]))
            found->max = value;
    }
}

/* ---- The types that keep the values ---- */

static bool casts_exactly(workspace *self, const dtm_type_info *to, size_t count)
{
    const dtm_conversion cast = {.from = self->cell->id,
                                 .to = to->id,
                                 .to_layout.packing =
                                     to->bits < 8 ? DTM_PACKING_PADDED : DTM_PACKING_NONE};
    dtm_counts counts;
    return dtm_cast(&cast, self->cells, PIECE_SIZE, self->scratch, PIECE_SIZE, count, &counts,
                    NULL) == DTM_OK &&
           !counts.rounded && !counts.flushed;
}

/* Whether the cells have no more mantissa bits than `to`, and none would be subnormal there. Then
 * `to` keeps them all if it keeps their extremes. */
static bool extremes_decide(const workspace *self, const dtm_type_info *to, dtm_extremes extremes)
{
    const int dropped = self->cell->mantissa_bits - to->mantissa_bits;
    dtm_number least;
    if (!self->cell->is_signed || (dropped > 0 && extremes.any << (64 - dropped)) ||
        dtm_decode(self->cell->id, extremes.least_magnitude, &least) != DTM_OK)
        return false;
    return !least.significand ||
           least.exponent + 63 - __builtin_clzll(least.significand) >= 1 - to->bias;
}

static bool keeps_extremes(const workspace *self, const dtm_type_info *to, dtm_extremes extremes)
{
    for (size_t i = 0; i < DTM_EXTREME_COUNT; i++) {
        const dtm_scalar value = {.type = self->cell->id, .bits = {extremes.bits[i]}};
        dtm_scalar cast;
        dtm_outcome outcome;
        if (dtm_scalar_cast(&value, to->id, NULL, &cast, &outcome, NULL) != DTM_OK ||
            outcome != DTM_OUTCOME_EXACT)
            return false;
    }
    /* A cast takes -0 to 0 for exact. */
    return to->zero == DTM_ZERO_SIGNED || !sign_bit(self) ||
           extremes.bits[DTM_SIGNED_MIN] != sign_bit(self);
}

/* `extremes` are those of the `count` cells, which are finite. */
static bool keeps_floats(workspace *self, const dtm_type_info *to, size_t count,
                         dtm_extremes extremes)
{
    return keeps_extremes(self, to, extremes) &&
           (extremes_decide(self, to, extremes) || casts_exactly(self, to, count));
}

/* The mantissa bits that these four values need. It rules out most types without a cast. */
static int mantissa_needed(const workspace *self, dtm_extremes extremes)
{
    uint64_t all = 1;
    dtm_number number;
    for (size_t i = 0; i < DTM_EXTREME_COUNT; i++)
        if (dtm_decode(self->cell->id, extremes.bits[i], &number) == DTM_OK && number.significand)
            all |= number.significand >> __builtin_ctzll(number.significand);
    return 63 - __builtin_clzll(all);
}

static void test_floats(workspace *self, size_t count, dtm_extremes extremes, dtm_statistics *found)
{
    const int needed = mantissa_needed(self, extremes);
    dtm_type proven = self->part->id; /* whatever holds this type needs no cast */
    for (size_t i = 0; i < self->candidate_count; i++) {
        const dtm_type type = self->candidates[i];
        if (type == self->type || !dtm_statistics_fit(found, type))
            continue;
        const dtm_type_info *to = part_of(type);
        const bool is_too_coarse = to->mantissa_bits < needed;
        if (!is_too_coarse && dtm_type_holds(to->id, proven))
            continue;
        if (is_too_coarse || !keeps_floats(self, to, count, extremes))
            toggle_keeper(found, type);
        else if (proven == self->part->id)
            proven = to->id;
    }
}

/* What test_floats has not settled. */
static bool keeps_the_rest(const dtm_type_info *to, const dtm_statistics *found)
{
    dtm_scalar cast;
    if (to->kind == DTM_KIND_FLOAT)
        return (!found->nan || to->nan) && (!found->infinite || to->has_infinity);
    return !found->min.type ||
           (dtm_scalar_cast(&found->min, to->id, NULL, &cast, NULL, NULL) == DTM_OK &&
            dtm_scalar_cast(&found->max, to->id, NULL, &cast, NULL, NULL) == DTM_OK);
}

/* ---- Tensors ---- */

static void add_piece(workspace *self, size_t count, dtm_statistics *found)
{
    dtm_extremes extremes;
    if (!find_finite_extremes(self, count, &extremes, found))
        return;
    if (!is_complex(self))
        widen_range(self, extremes, found);
    if (self->part->kind == DTM_KIND_FLOAT)
        test_floats(self, count, extremes, found);
}

static dtm_status read_pieces(workspace *self, const dtm_tensor *tensor, dtm_reader *reader,
                              dtm_statistics *found, dtm_error *error)
{
    uint64_t left = tensor->elements * (is_complex(self) ? 2 : 1);
    while (left) {
        const size_t count = (size_t)dtm_min(left, PIECE_SIZE / (self->cell->bits / 8u));
        DTM_TRY(read_cells(self, tensor, reader, count, error));
        add_piece(self, count, found);
        left -= count;
    }
    return DTM_OK;
}

static dtm_status conclude(const workspace *self, bool has_elements, dtm_statistics *found,
                           dtm_error *error)
{
    for (size_t i = 0; i < self->candidate_count; i++) {
        const dtm_type type = self->candidates[i];
        if (!dtm_statistics_fit(found, type))
            continue;
        if (!keeps_the_rest(part_of(type), found))
            toggle_keeper(found, type);
        else if (has_elements && !found->fits)
            found->fits = type;
    }
    if (!found->min.type || self->cell == self->part)
        return DTM_OK;
    const dtm_scalar min = found->min, max = found->max;
    DTM_TRY(dtm_scalar_cast(&min, self->type, NULL, &found->min, NULL, error));
    return dtm_scalar_cast(&max, self->type, NULL, &found->max, NULL, error);
}

static dtm_status read_tensor(workspace *self, const dtm_tensor *tensor, dtm_statistics *found,
                              dtm_error *error)
{
    *found = (dtm_statistics){0};
    if (!tensor->type || (tensor->flags & DTM_TENSOR_UNREADABLE))
        return DTM_OK;
    found->type = tensor->type;
    DTM_TRY(prepare(self, tensor->type));
    for (size_t i = 0; i < self->candidate_count; i++)
        toggle_keeper(found, self->candidates[i]);
    dtm_reader *reader;
    DTM_TRY(dtm_reader_open(tensor, &reader, error));
    const dtm_status status = read_pieces(self, tensor, reader, found, error);
    dtm_reader_close(reader);
    return status == DTM_OK ? conclude(self, tensor->elements > 0, found, error) : status;
}

static workspace *new_workspace(void)
{
    workspace *self = malloc(sizeof *self);
    if (self) {
        self->cells = self->memory + -(uintptr_t)self->memory % CACHE_LINE;
        self->scratch = self->cells + PIECE_SIZE;
        self->type = DTM_TYPE_NONE;
    }
    return self;
}

dtm_status dtm_read_statistics(const dtm_tensor *const *tensors, size_t count,
                               dtm_statistics *statistics, dtm_error *error)
{
    if (!count)
        return DTM_OK;
    const dtm_file *file = dtm_entry_of(tensors[0])->file;
    for (size_t i = 1; i < count; i++)
        if (dtm_entry_of(tensors[i])->file != file)
            return dtm_fail(error, DTM_INVALID, "the tensors are of several files");
    DTM_TRY(dtm_scan_begin(file, error));
    workspace *self = new_workspace();
    dtm_status status = self ? DTM_OK : dtm_out_of_memory(error);
    for (size_t i = 0; self && i < count && status == DTM_OK; i++)
        status = read_tensor(self, tensors[i], &statistics[i], error);
    free(self);
    return dtm_scan_end(file, status, error);
}

dtm_status dtm_statistics_map(const dtm_statistics *statistics, const dtm_view *to,
                              dtm_dtype *dtype)
{
    const dtm_request for_labels = {.label_only = 1};
    const dtm_type_info *own = dtm_type_get(statistics->type), *best = NULL, *next;
    *dtype = (dtm_dtype){.code = DTM_NO_CODE};
    for (dtm_type id = 1; (next = dtm_type_get(id)); id++) {
        if (!dtm_statistics_fit(statistics, id))
            continue;
        const bool is_better =
            !best || (next->bits != best->bits ? next->bits > best->bits
                                               : distance(own, next) < distance(own, best));
        if (!is_better)
            continue;
        dtm_dtype alone;
        dtm_plan plan;
        DTM_TRY(dtm_from_type(id, to->platform, &alone));
        const dtm_status status = dtm_map_tensor(&alone, to, &for_labels, &plan);
        if (status == DTM_INVALID)
            return status;
        if (status == DTM_OK) {
            best = next;
            *dtype = plan.to;
        }
    }
    return best ? DTM_OK : DTM_REFUSED;
}
