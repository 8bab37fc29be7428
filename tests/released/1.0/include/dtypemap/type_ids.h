/* Generated from tables/ by `make tables`. Do not edit. */
#ifndef DTYPEMAP_TYPE_IDS_H
#define DTYPEMAP_TYPE_IDS_H

/* The canonical types. An id never changes; a later release may add more. */
enum {
    DTM_TYPE_NONE = 0,
    DTM_TYPE_BOOL = 1,
    DTM_TYPE_INT8 = 2,
    DTM_TYPE_INT16 = 3,
    DTM_TYPE_INT32 = 4,
    DTM_TYPE_INT64 = 5,
    DTM_TYPE_UINT8 = 6,
    DTM_TYPE_UINT16 = 7,
    DTM_TYPE_UINT32 = 8,
    DTM_TYPE_UINT64 = 9,
    DTM_TYPE_FLOAT16 = 10,
    DTM_TYPE_FLOAT32 = 11,
    DTM_TYPE_FLOAT64 = 12,
    DTM_TYPE_BFLOAT16 = 13,
    DTM_TYPE_COMPLEX32 = 14,
    DTM_TYPE_COMPLEX64 = 15,
    DTM_TYPE_COMPLEX128 = 16,
    DTM_TYPE_BCOMPLEX32 = 17,
    DTM_TYPE_FLOAT8_E4M3FN = 18,
    DTM_TYPE_FLOAT8_E4M3FNUZ = 19,
    DTM_TYPE_FLOAT8_E5M2 = 20,
    DTM_TYPE_FLOAT8_E5M2FNUZ = 21,
    DTM_TYPE_FLOAT8_E4M3 = 22,
    DTM_TYPE_FLOAT8_E3M4 = 23,
    DTM_TYPE_FLOAT8_E4M3B11FNUZ = 24,
    DTM_TYPE_FLOAT8_E8M0FNU = 25,
    DTM_TYPE_FLOAT6_E2M3FN = 26,
    DTM_TYPE_FLOAT6_E3M2FN = 27,
    DTM_TYPE_FLOAT4_E2M1FN = 28,
    DTM_TYPE_INT1 = 29,
    DTM_TYPE_INT2 = 30,
    DTM_TYPE_INT3 = 31,
    DTM_TYPE_INT4 = 32,
    DTM_TYPE_INT5 = 33,
    DTM_TYPE_INT6 = 34,
    DTM_TYPE_INT7 = 35,
    DTM_TYPE_UINT1 = 36,
    DTM_TYPE_UINT2 = 37,
    DTM_TYPE_UINT3 = 38,
    DTM_TYPE_UINT4 = 39,
    DTM_TYPE_UINT5 = 40,
    DTM_TYPE_UINT6 = 41,
    DTM_TYPE_UINT7 = 42,
    DTM_TYPE_FLOAT8_E5M3FNU = 43
};

/* The highest id in these headers; dtm_type_count gives the running library's. */
#define DTM_TYPE_LAST 43

#endif
