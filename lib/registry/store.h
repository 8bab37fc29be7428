/* A system in memory. The generator writes these structs out, and the table reader builds them. */
#ifndef DTM_STORE_H
#define DTM_STORE_H

#include <stdbool.h>

#include "dtypemap/registry.h"

#define DTM_COUNT(array) (sizeof(array) / sizeof((array)[0]))

/* A suggestion must not be another type than the text means elsewhere. What knows those meanings
 * belongs with names.h, which a vendored copy leaves out together with the values. */
#if defined(DTM_NO_EXPLANATIONS) || defined(DTM_NO_VALUES)
#define DTM_NO_SUGGESTIONS
#endif

/* x86 compilers would pad each of the many small generated arrays to 32 bytes. */
#if defined(__GNUC__)
#define DTM_TIGHT __attribute__((aligned(4)))
#else
#define DTM_TIGHT
#endif

enum { DTM_SCALES_MAX = 3, DTM_FORMS_MAX = 8 };
enum { DTM_ALL_MODELS = DTM_PLATFORM_LP64 | DTM_PLATFORM_LLP64 | DTM_PLATFORM_ILP32 };

/* An offset into a system's text; 0 is the empty string. Pointers would each need a relocation. */
typedef uint16_t dtm_text_ref;

/* The versions that have a row, on each scale. An `until` of 0 is open. */
typedef struct dtm_span {
    uint32_t since[DTM_SCALES_MAX], until[DTM_SCALES_MAX];
    dtm_text_ref since_text, until_text;
} dtm_span;

typedef struct dtm_stored_row {
    int32_t code;
    dtm_text_ref name, note, source;
    uint8_t lanes, type, bits, byte_order, packing;
    uint8_t flags; /* DTM_DTYPE_* */
    uint8_t platforms : 3;
    uint8_t family : 5; /* of a row without a type; 0 is none */
    uint8_t span;
    uint8_t newest_platforms; /* none if the newest version has dropped the row */
    uint8_t name_length;
} dtm_stored_row;

static inline bool dtm_same_meaning(const dtm_stored_row *a, const dtm_stored_row *b)
{
    return a->type == b->type && a->packing == b->packing && a->lanes == b->lanes &&
           a->byte_order == b->byte_order && a->family == b->family;
}

/* Whether a plan may choose the row. */
static inline bool dtm_is_emitted(const dtm_stored_row *row)
{
    return row->type && !(row->flags & (DTM_DTYPE_ALIAS | DTM_DTYPE_PLACEHOLDER));
}

/* Of a row such as ggml's Q4_0: so many values take so many bytes, scales included. */
typedef struct dtm_row_block {
    uint16_t elements, bytes;
} dtm_row_block;

/* Equal texts have one offset. */
typedef struct dtm_spelling {
    dtm_text_ref text;
    uint16_t row;
    uint8_t length, form;
} dtm_spelling;

/* dtm_map_code goes from a number to a key, which is a type and a class of layout, and from the
 * key to a number. What a key cannot settle takes the general path. */
enum { DTM_CLASS_PLAIN, DTM_CLASS_PACKED, DTM_CLASS_OTHER, DTM_CLASS_COUNT };
enum { DTM_KEY_GENERAL = 0, DTM_KEY_NO_NUMBER = 1 }; /* among the keys of DTM_TYPE_NONE */
enum { DTM_CODE_REFUSED = -1, DTM_CODE_GENERAL = -2 };

struct dtm_system {
    dtm_system_info info;

    uint32_t code_limit;       /* numbers below this are indexed directly */
    uint32_t key_limit;        /* from this key on, the system has no number */
    const uint16_t *code_rows; /* the newest row's index plus 1, or 0 */
    const uint16_t *code_keys;
    const int16_t *key_codes;

    const char *text; /* DTM_NAME_MAX bytes may be read from any offset */
    const dtm_stored_row *rows;
    const dtm_row_block *blocks; /* for each row; NULL if none has any */
    const dtm_span *spans;
    const dtm_spelling *other_spellings; /* than the rows' names */
    uint32_t spelling_count;             /* of both kinds: see dtm_spelling_at */

    /* The index, plus 1, of the only spelling that a text of 1 to 63 bytes could be, or 0. It is a
     * perfect hash in a built-in system, and uthash in a loaded one. */
    uint32_t (*find)(const dtm_system *system, const char *text, size_t length);

    uint32_t oldest; /* on the first scale, if the table reaches back no further */
    uint32_t newest[DTM_SCALES_MAX];
    dtm_text_ref scale_prefixes[DTM_SCALES_MAX];
    dtm_text_ref form_names[DTM_FORMS_MAX];
    dtm_text_ref qualifiers, nicknames; /* separated by spaces */
    uint8_t is_loaded;
    uint8_t is_reserved; /* no loaded table may take its name */
    uint8_t scale_count;
    uint8_t exact_case_forms; /* a bit for each form */
};

static inline dtm_row_block dtm_block_of_row(const dtm_system *system, uint32_t row)
{
    const dtm_row_block none = {0, 0};
    return system && system->blocks && row < system->info.row_count ? system->blocks[row] : none;
}

static inline dtm_spelling dtm_spelling_at(const dtm_system *system, uint32_t index)
{
    if (index >= system->info.row_count)
        return system->other_spellings[index - system->info.row_count];
    const dtm_stored_row *row = &system->rows[index];
    const dtm_spelling name = {row->name, (uint16_t)index, row->name_length, DTM_FORM_NAME};
    return name;
}

/* Whether the newest version has the row on every platform, as it has most. */
static inline bool dtm_is_current(const dtm_stored_row *row)
{
    return row->newest_platforms == DTM_ALL_MODELS;
}

/* The characters that a perfect hash weighs. A text that is too short gives its nearest. */
static inline size_t dtm_from_start(const char *text, size_t length, size_t position)
{
    return (unsigned char)text[position < length - 1 ? position : length - 1] & 127u;
}

static inline size_t dtm_from_end(const char *text, size_t length, size_t position)
{
    return (unsigned char)text[length - 1 - (position < length - 1 ? position : length - 1)] & 127u;
}

enum { DTM_FAMILIES_MAX = 31 };

/* What identifiers without a type can have in common. Two families match if they share a member. */
typedef struct dtm_family {
    char name[12];
    uint32_t members; /* a bit for each family's id */
} dtm_family;

/* One meaning of a name that people use outside any system. An ambiguous name has several. */
typedef struct dtm_informal_name {
    char name[14];
    uint8_t type;
    uint8_t exact_case;
} dtm_informal_name;

/* Defined in lib/generated. Types and families are indexed by id, from 1. */
extern const dtm_family dtm_builtin_families[];
extern const uint32_t dtm_builtin_family_count;
extern const dtm_informal_name dtm_informal_names[];
extern const uint32_t dtm_informal_name_count;
extern const dtm_type_info dtm_builtin_types[];
extern const dtm_system *const dtm_builtin_systems[];
extern const uint32_t dtm_builtin_system_count;

#endif
