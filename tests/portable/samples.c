/* The inputs on which a kernel is most likely to differ from the reference. */
#include "portable.h"

static uint64_t ones(int bits) { return bits >= 64 ? UINT64_MAX : ((uint64_t)1 << bits) - 1; }

static int bounded(int value, int low, int high)
{
    return value < low ? low : value > high ? high : value;
}

static void add_sample(samples *list, uint64_t bits)
{
    if (list->count == list->capacity) {
        list->capacity = 2 * list->capacity + 1024;
        uint64_t *grown = realloc(list->bits, list->capacity * sizeof *grown);
        REQUIRE(grown, "out of memory");
        list->bits = grown;
    }
    list->bits[list->count++] = bits;
}

/* The exponent of the target's step, among values of this exponent. */
static int step_at(const dtm_type_info *to, int exponent)
{
    if (to->kind != DTM_KIND_FLOAT)
        return 0;
    const int lowest = (to->zero != DTM_ZERO_NONE) - to->bias;
    return (exponent > lowest ? exponent : lowest) - to->mantissa_bits;
}

/* Adds `lead` with each of many fractions of `width` bits, of which the target drops the last
 * `cut`: its own values, its ties, and the neighbours of both. */
static void add_binade(samples *list, const dtm_type_info *from, bool negative, uint64_t lead,
                       int width, int cut, int every_up_to)
{
    const int kept = width - cut;
    const uint64_t half = ones(cut) - ones(cut) / 2, noise = mixed(lead);
    const uint64_t some[] = {0, 1, noise, ones(kept) - 1, ones(kept)};
    const uint64_t tails[] = {0, 1, noise >> 7, half - 1, half, half + 1, ones(cut)};
    for (uint64_t i = 0; i < (kept <= every_up_to ? ones(kept) + 1 : COUNT(some)); i++) {
        const uint64_t head = kept <= every_up_to ? i : some[i] & ones(kept);
        for (size_t tail = 0; tail < (cut ? COUNT(tails) : 1); tail++) {
            const uint64_t magnitude = lead | head << cut | (tails[tail] & ones(cut));
            add_sample(list, !negative ? magnitude
                             : from->kind == DTM_KIND_FLOAT
                                 ? magnitude | (uint64_t)1 << (from->bits - 1)
                                 : 0 - magnitude);
        }
    }
}

/* Those in and near the target's range, and those at which float32, int32 or int64 ends. */
static bool is_notable_exponent(const dtm_type_info *to, int exponent)
{
    static const int ends[] = {-1022, -150, -148, -127, 23, 31, 52, 63, 127, 1023};
    for (size_t i = 0; i < COUNT(ends); i++)
        if (abs(exponent - ends[i]) <= 1)
            return true;
    if (to->kind != DTM_KIND_FLOAT)
        return exponent >= -3 && exponent <= to->bits;
    return exponent >= -3 - to->bias - to->mantissa_bits &&
           exponent <= (1 << to->exponent_bits) - to->bias;
}

samples samples_of(dtm_type source, dtm_type target, int every_up_to)
{
    const dtm_type_info *from = dtm_type_get(source), *to = dtm_type_get(target);
    const int width = from->mantissa_bits;
    samples list = {0};
    if (from->bits <= 16) {
        /* Those of a byte come several times each, so that they fill whole blocks. */
        const size_t copies = from->bits <= 8 ? (size_t)4096 >> from->bits : 1;
        for (size_t i = 0; i < copies << from->bits; i++)
            add_sample(&list, i / copies);
        return list;
    }
    add_sample(&list, 0);
    for (int negative = 0; negative <= from->is_signed; negative++) {
        for (int top = 0; from->kind != DTM_KIND_FLOAT && top < from->bits; top++)
            add_binade(&list, from, negative, (uint64_t)1 << top, top,
                       bounded(step_at(to, top), 0, top), every_up_to);
        for (int field = 0; from->kind == DTM_KIND_FLOAT && field < 1 << from->exponent_bits;
             field++) {
            const int exponent = field + !field - from->bias;
            if (is_notable_exponent(to, exponent))
                add_binade(&list, from, negative, (uint64_t)field << width, width,
                           bounded(step_at(to, exponent) - (exponent - width), 0, width),
                           every_up_to);
        }
    }
    return list;
}

void *stored(dtm_type type, const uint64_t *bits, size_t count)
{
    const size_t size = (dtm_type_get(type)->bits + 7u) / 8;
    const uint16_t probe = 1;
    const size_t low_bytes = *(const uint8_t *)&probe ? 0 : 8 - size;
    uint8_t *cells = allocated(count * size);
    for (size_t i = 0; i < count; i++)
        memcpy(cells + i * size, (const uint8_t *)&bits[i] + low_bytes, size);
    return cells;
}

/* A refusal hides what follows it, so each piece starts again after its first two. Values are in
 * order: those that are still left out are refused too, and are compared under the other rules. */
void compare_past_refusals(const dtm_conversion *conversion, const uint8_t *in, size_t count)
{
    const size_t size = size_of(conversion->from, &conversion->from_layout, 1);
    for (size_t done = 0, refusals = 0; done < count;) {
        const size_t most = refusals ? 128 : 4096;
        const size_t more = compare_kernels(*conversion, in + done * size,
                                            count - done < most ? count - done : most);
        refusals = more ? 0 : refusals + 1;
        done += more ? more : refusals % 3 ? 1 : 128 - done % 128;
    }
}
