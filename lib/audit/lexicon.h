/* What any word may mean. Every spelling comes from the tables, and none is written here. */
#ifndef DTM_AUDIT_LEXICON_H
#define DTM_AUDIT_LEXICON_H

#include "../registry/internal.h"
#include "dtypemap/audit.h"

/* A bit for each type. That of DTM_TYPE_NONE stands for all that is no number, such as STRING. */
typedef uint64_t dtm_type_set;
typedef char dtm_every_type_has_a_bit[DTM_TYPE_LAST < 64 ? 1 : -1];

#define SET_OF(type) ((dtm_type_set)1 << (type))
#define NUMERIC(set) ((set) & ~SET_OF(DTM_TYPE_NONE))

/* The first type of the set after `type`, or DTM_TYPE_NONE. */
static inline dtm_type next_type(dtm_type_set set, dtm_type type)
{
    while (set >> type > 1)
        if (set >> ++type & 1)
            return type;
    return DTM_TYPE_NONE;
}

/* Finds a type of each set that are of one kind and width, as int8 and uint8 are, or float16 and
 * bfloat16. A slip in a table mostly takes one for the other. Without twins it returns false, and
 * has set two types of one width if there are any. */
bool dtm_find_twins(dtm_type_set keys, dtm_type_set answers, dtm_type *key, dtm_type *answer);

typedef struct dtm_word {
    dtm_type_set types; /* empty for a word that names no dtype */
    bool has_width;     /* true for BF16; false for words that other code uses too, such as int */
    bool is_code;       /* it goes with a number of bits, as kDLFloat does */
    bool is_affixed;    /* the spelling may be there by chance, as in FloatVal and to_float */
    uint8_t affix;      /* a hash, below 64, of what the name has besides the spelling */
    uint8_t keyword;    /* the kind of token that it is, or 0 */
} dtm_word;

enum { WORD_SLOTS = 1 << 15, DTYPE_SLOTS = 1 << 12 };

/* Texts are known by their 64-bit hashes. The two caches keep the latest of each slot. */
struct dtm_auditor {
    struct dtm_spelled *spellings;
    dtm_view *views; /* of every system */
    size_t spelling_slots, view_count;
    uint64_t word_hashes[WORD_SLOTS], dtype_hashes[DTYPE_SLOTS];
    dtm_word words[WORD_SLOTS];
    dtm_dtype dtypes[DTYPE_SLOTS];
};

/* The meaning of a name with its qualifiers, such as `DType::kBF16`, or of a string in quotes. */
dtm_word dtm_look_up(dtm_auditor *auditor, dtm_slice text);

/* dtm_parse_typed, cached until the next call. What the view lacks has no name. */
const dtm_dtype *dtm_look_up_in(dtm_auditor *auditor, const dtm_view *view, dtm_slice text);

uint64_t dtm_hash(uint64_t seed, dtm_slice text);
dtm_slice dtm_inside_quotes(dtm_slice text);

/* These are tokens.c's. The list of `words` has a space before and after each. */
bool dtm_is_among(dtm_slice text, const char *words);
uint8_t dtm_find_keyword(dtm_slice word);

static inline bool is_upper(char c) { return c >= 'A' && c <= 'Z'; }
static inline bool is_lower(char c) { return c >= 'a' && c <= 'z'; }
static inline bool is_letter(char c) { return is_lower(c) || is_upper(c); }
static inline bool is_alphanumeric(char c) { return is_letter(c) || dtm_is_digit(c); }
static inline bool is_name_part(char c) { return is_alphanumeric(c) || c == '_' || (c & 0x80); }
static inline const char *end_of(dtm_slice slice) { return slice.text + slice.length; }

/* In any letter case. */
static inline bool ends_with(dtm_slice text, dtm_slice end)
{
    return text.length >= end.length &&
           dtm_same_folded(dtm_slice_from(text, text.length - end.length), end);
}

static inline dtm_slice between(const char *start, const char *end)
{
    return (dtm_slice){start, (size_t)(end - start)};
}

#endif
