/* What the registry's files share with each other and with the layers above. A file calls only
 * those that come before it here, and typed.c and parse.c call them. */
#ifndef DTM_REGISTRY_INTERNAL_H
#define DTM_REGISTRY_INTERNAL_H

#include <string.h>

#include "keywords.h"

/* ---- Platforms and versions ---- */

static inline uint8_t dtm_host_order(void)
{
    const uint16_t probe = 1;
    uint8_t first;
    memcpy(&first, &probe, 1);
    return first ? DTM_ORDER_LITTLE : DTM_ORDER_BIG;
}

static inline uint8_t dtm_platform_order(uint32_t platform)
{
    return platform & DTM_PLATFORM_BIG      ? (uint8_t)DTM_ORDER_BIG
           : platform & DTM_PLATFORM_LITTLE ? (uint8_t)DTM_ORDER_LITTLE
                                            : dtm_host_order();
}

/* -1 if the view is not pinned. */
static inline int dtm_pinned_scale(const dtm_view *view)
{
    return (int)(view->version >> DTM_VERSION_BITS) - 1;
}

static inline uint32_t dtm_pinned_number(const dtm_view *view)
{
    return view->version & ((1u << DTM_VERSION_BITS) - 1);
}

static inline uint32_t dtm_data_model(uint32_t platform)
{
    if (platform & DTM_ALL_MODELS)
        return platform & DTM_ALL_MODELS;
    return sizeof(void *) == 4 ? DTM_PLATFORM_ILP32
           : sizeof(long) == 4 ? DTM_PLATFORM_LLP64
                               : DTM_PLATFORM_LP64;
}

static inline uint32_t dtm_view_reserved(const dtm_view *view)
{
    const uint32_t *reserved = view->reserved;
    return reserved[0] | reserved[1] | reserved[2] | reserved[3] | reserved[4];
}

/* Whether the view has a system, a version that the system can have, and nothing in `reserved`. */
static inline bool dtm_view_is_valid(const dtm_view *view)
{
    return view->system && !dtm_view_reserved(view) &&
           (!view->version || (unsigned)dtm_pinned_scale(view) < view->system->scale_count);
}

/* ---- views.c ---- */

/* What is wrong with a view that is not valid. */
const char *dtm_view_fault(void);

/* Steps through the built-in systems, but for those that a loaded one hides, and then the loaded
 * ones, from *cursor = 0. NULL after the last. */
const dtm_system *dtm_next_system(const dtm_system *const *loaded, size_t loaded_count,
                                  size_t *cursor);

/* The newest version of a system, on the host. */
dtm_view dtm_view_of(const dtm_system *system);

/* Writes " since opset19" or " before 2.0": where a row that the view lacks is to be had. */
void dtm_write_availability(dtm_writer *writer, const dtm_view *view, const dtm_stored_row *row);

/* ---- lookup.c ---- */

/* Empties `dtype` and returns DTM_UNKNOWN. */
dtm_status dtm_no_dtype(dtm_dtype *dtype);

bool dtm_view_has(const dtm_view *view, const dtm_stored_row *row);

/* Empties `dtype` and returns DTM_INVALID. */
dtm_status dtm_invalid_view(dtm_dtype *dtype);

void dtm_fill_dtype(const dtm_view *view, uint32_t row, uint32_t form, dtm_dtype *dtype);

/* Matches the spellings that the table lists, exactly. */
dtm_status dtm_parse_listed(const dtm_view *view, dtm_slice text, dtm_dtype *dtype);

static inline dtm_slice dtm_spelling_text(const dtm_system *system, dtm_spelling spelling)
{
    return dtm_slice_at(system->text + spelling.text, spelling.length);
}

/* ---- rows.c ---- */

/* The one meaning that `text` has in any letter case, where case carries none. */
dtm_status dtm_parse_folded(const dtm_view *view, dtm_slice text, dtm_dtype *dtype);

/* The row's note, or "". */
const char *dtm_note_of(const dtm_dtype *dtype);

/* Writes `before` and then "onnx:BFLOAT16". */
void dtm_write_dtype(dtm_writer *writer, const char *before, const dtm_dtype *dtype);

/* The id of the identifier's family, or 0. */
uint32_t dtm_family_of(const dtm_dtype *dtype);

/* ---- structured.c ---- */

/* A spelling that is more than a row's text: a number, a type string, a triple, lanes. With
 * `fold`, letter case is ignored where it carries no meaning. */
dtm_status dtm_parse_structured(const dtm_view *view, dtm_slice text, bool fold, dtm_dtype *dtype);

/* Matches the rows such as "U#", whose spelling is a pattern. */
dtm_status dtm_parse_pattern(const dtm_view *view, dtm_slice text, dtm_dtype *dtype);

/* Whether the system can give any of its types lanes. */
static inline bool dtm_has_lanes(const dtm_system *system)
{
    return system->info.syntax == DTM_SYNTAX_TRIPLE || system->info.syntax == DTM_SYNTAX_LANES;
}

/* Gives an identifier of such a system lanes, in its name too. */
void dtm_set_lanes(dtm_dtype *dtype, uint16_t lanes);

/* Whether a form's spellings may follow a byte-order mark. */
bool dtm_form_takes_order(const dtm_system *system, uint32_t form);

/* ---- spell.c ---- */

/* The index of the form with that name, or the system's form count. */
uint32_t dtm_find_form(const dtm_system *system, dtm_slice name);

/* ---- qualifiers.c ---- */

/* Far longer than any real spelling with its qualifiers. It bounds the work on other text. */
enum { DTM_TYPED_LENGTH_MAX = 255 };

/* Tries `*text`, and then what is left after each qualifier, where it leaves `*text`. */
dtm_status dtm_parse_qualified(const dtm_view *view, dtm_slice *text, bool fold, dtm_dtype *dtype);

dtm_slice dtm_unquote(dtm_slice text);

/* ---- meanings.c ---- */

#ifndef DTM_NO_VALUES

/* A search for all that a spelling means when no system is named. Zero what you do not set. */
typedef struct dtm_meanings {
    dtm_slice text;
    const dtm_system *const *loaded;
    size_t loaded_count;
    uint32_t platform;

    /* The current meaning: an identifier, or a type alone. */
    dtm_dtype dtype;
    const dtm_informal_name *informal; /* its row, if it is an informal name */

    size_t count, next_informal, next_system;
    bool fold, done;
} dtm_meanings;

/* Moves to the next meaning; false after the last. A canonical name has no other meaning, another
 * letter case counts only if the text has no meaning as it is, and a number has none. */
bool dtm_next_meaning(dtm_meanings *search);

#endif

/* ---- unknown.c ---- */

/* Writes that the view has no such spelling, or without a view that it is no type's name. True if
 * it could also say what to write. */
bool dtm_write_no_match(dtm_writer *writer, const dtm_view *view, dtm_slice text);

/* ---- Values ---- */

static inline uint64_t dtm_low_mask(unsigned bits)
{
    return bits >= 64 ? UINT64_MAX : ((uint64_t)1 << bits) - 1;
}

/* The canonical type of this name in any letter case, or DTM_TYPE_NONE. */
dtm_type dtm_find_type_folded(dtm_slice name);

/* The type itself, or a complex type's component. `type` is an id. */
const dtm_type_info *dtm_real_part(dtm_type type);

#ifndef DTM_NO_VALUES
/* True for 8-bit floats such as float8_e4m3fn and float8_e4m3fnuz, which scales can bridge. */
static inline bool dtm_differ_in_bias(const dtm_type_info *a, const dtm_type_info *b)
{
    return a->kind == DTM_KIND_FLOAT && a->bits == 8 && b->bits == 8 && a->bias != b->bias &&
           a->exponent_bits == b->exponent_bits && a->mantissa_bits == b->mantissa_bits;
}

#define DTM_RESCALE_ADVICE "; a scaled weight keeps every value with convert --cast and --rescale"
#endif

/* dtm_decode and dtm_type_limits, for a real type. */
dtm_number dtm_number_of(const dtm_type_info *type, uint64_t bits);
dtm_limits dtm_limits_of(const dtm_type_info *type);

/* Looks for a value of the real type `narrow` that the real type `wide` does not have. */
bool dtm_find_lost_value(const dtm_type_info *wide, const dtm_type_info *narrow, dtm_number *lost);

#endif
