/* Canonical types: bit encodings, their values and limits, and how elements sit in memory. */
#ifndef DTYPEMAP_TYPES_H
#define DTYPEMAP_TYPES_H

#include "status.h"
#include "type_ids.h"

#ifdef __cplusplus
extern "C" {
#endif

/* One of DTM_TYPE_*. Ids run from 1 to dtm_type_count() and never change. */
typedef uint32_t dtm_type;

enum { DTM_KIND_BOOL = 1, DTM_KIND_INTEGER = 2, DTM_KIND_FLOAT = 3, DTM_KIND_COMPLEX = 4 };

/* Which bit patterns are NaN. */
enum {
    DTM_NAN_NONE = 0,
    DTM_NAN_IEEE = 1,         /* every exponent bit and some mantissa bit set */
    DTM_NAN_ALL_ONES = 2,     /* every exponent and mantissa bit set */
    DTM_NAN_NEGATIVE_ZERO = 3 /* the sign bit alone */
};

/* Which zeros exist. A float without zero has no subnormals either. */
enum { DTM_ZERO_NONE = 0, DTM_ZERO_SINGLE = 1, DTM_ZERO_SIGNED = 2 };

/* A type's parameters. A complex type sets only name, id, kind, bits and component. */
typedef struct dtm_type_info {
    char name[24];
    dtm_type id;
    dtm_type component; /* of a complex type, real part first; else DTM_TYPE_NONE */
    int32_t bias;
    uint8_t kind; /* DTM_KIND_* */
    uint8_t bits; /* bool has 8, of which the lowest is the value */
    uint8_t is_signed;
    uint8_t exponent_bits;
    uint8_t mantissa_bits; /* stored bits, without the implicit one */
    uint8_t has_infinity;
    uint8_t nan;  /* DTM_NAN_* */
    uint8_t zero; /* DTM_ZERO_* */
} dtm_type_info;

/* The highest type id of the library that is running. */
DTM_API uint32_t dtm_type_count(void);

/* The type's parameters, which live as long as the program, or NULL if `type` is no id. */
DTM_API const dtm_type_info *dtm_type_get(dtm_type type);

/* The type's name, such as "bfloat16", or "" if `type` is no id. */
DTM_API const char *dtm_type_name(dtm_type type);

/* The type with exactly this name, or DTM_TYPE_NONE. */
DTM_API dtm_type dtm_type_find(const char *name, size_t length);

/* 1 if `wide` has every value of `narrow`, -0, infinities and NaN included, else 0. All NaNs
 * count as one value. Real and complex types never hold each other. */
DTM_API int32_t dtm_type_holds(dtm_type wide, dtm_type narrow);

enum { DTM_FINITE = 0, DTM_INFINITE = 1, DTM_NOT_A_NUMBER = 2 };

/* A real value, exactly: if finite, significand * 2^exponent. */
typedef struct dtm_number {
    uint64_t significand; /* of a NaN, its mantissa field */
    int32_t exponent;
    uint8_t category; /* DTM_FINITE, DTM_INFINITE or DTM_NOT_A_NUMBER */
    uint8_t negative;
    uint16_t reserved;
} dtm_number;

/* The value of the pattern in the low bits of `bits`; higher bits are ignored, and any bool but
 * 0 is 1. DTM_INVALID if `type` is complex or no id. */
DTM_CHECKED dtm_status dtm_decode(dtm_type type, uint64_t bits, dtm_number *number);

/* Limits, as bit patterns and as doubles. The doubles are exact, but for the highest 64-bit
 * integers. What a type does not have is 0. */
typedef struct dtm_limits {
    uint64_t lowest_bits, highest_bits; /* finite */
    uint64_t min_normal_bits;           /* floats only */
    uint64_t min_positive_bits;
    uint64_t infinity_bits; /* the positive one */
    uint64_t nan_bits;      /* the quiet NaN without payload; positive where there is a choice */
    double lowest, highest, min_normal, min_positive;
    double epsilon; /* floats only: the step from 1 to the next value */
    uint64_t reserved[5];
} dtm_limits;

/* The type's limits; for a complex type, its component's. DTM_INVALID if `type` is no id. */
DTM_CHECKED dtm_status dtm_type_limits(dtm_type type, dtm_limits *limits);

/* In what the library fills, byte order is always little or big. Complex parts swap apart. */
enum { DTM_ORDER_HOST = 0, DTM_ORDER_LITTLE = 1, DTM_ORDER_BIG = 2 };

/* How elements narrower than a byte are stored. Packing runs over the flattened tensor. */
enum {
    DTM_PACKING_NONE = 0,         /* whole bytes: nothing to pack */
    DTM_PACKING_LOW_FIRST = 1,    /* "packed": a bit stream, element 0 in the low bits of byte 0 */
    DTM_PACKING_HIGH_FIRST = 2,   /* "packed-high": a bit stream, element 0 in the high bits */
    DTM_PACKING_SPLIT = 3,        /* "split": 3- and 6-bit elements in groups of three bytes: two
                                     bytes of their low bits, one of their top third, high first */
    DTM_PACKING_PADDED = 4,       /* "padded": one per byte, in the low bits; the rest are zero */
    DTM_PACKING_PADDED_DIRTY = 5, /* "padded-dirty": likewise, but the rest may be anything */
    DTM_PACKING_UNSPECIFIED = 6   /* "unspecified": the system does not say */
};

/* How the elements of a type sit in memory. A bool has no packing (a byte each), or is packed to
 * one bit. */
typedef struct dtm_layout {
    uint8_t byte_order; /* DTM_ORDER_* */
    uint8_t packing;    /* DTM_PACKING_* */
    uint16_t lanes;     /* elements in each item that a shape counts; 0 means 1 */
    uint32_t reserved;
} dtm_layout;

/* The word for a packing, as quoted above and used in tags and tables; otherwise "". */
DTM_API const char *dtm_packing_name(uint32_t packing);

/* The bits that one element occupies: 4 for packed int4, 8 for padded int4, 1 for packed bool.
 * 0 if `type` is no id, the packing is unspecified or does not suit the type, or `reserved` is set.
 */
DTM_API uint32_t dtm_cell_bits(dtm_type type, const dtm_layout *layout);

/* The bytes that `count` elements occupy, the last byte or group padded. Lanes are not applied.
 * DTM_INVALID where dtm_cell_bits gives 0; DTM_OVERFLOW past 2^63 - 1. */
DTM_CHECKED dtm_status dtm_byte_size(dtm_type type, const dtm_layout *layout, uint64_t count,
                                     uint64_t *bytes);

#ifdef __cplusplus
}
#endif
#endif
