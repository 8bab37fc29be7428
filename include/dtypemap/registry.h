/* Systems and their identifiers. Nothing here allocates, locks or needs a set-up call. */
#ifndef DTYPEMAP_REGISTRY_H
#define DTYPEMAP_REGISTRY_H

#include "systems.h"
#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

enum {
    DTM_NAME_MAX = 64,            /* a spelling, with its terminator */
    DTM_NO_CODE = -2147483647 - 1 /* no system's number for anything */
};

enum {
    DTM_DTYPE_ALIAS = 1,        /* read, but another row is emitted for its type */
    DTM_DTYPE_PLACEHOLDER = 2,  /* named by the system but unusable there; never a target */
    DTM_DTYPE_OPAQUE = 4,       /* raw bytes: refused alone, but can hold a type that fits */
    DTM_DTYPE_ASSUMED = 8,      /* its meaning or layout is a convention, or unverified */
    DTM_DTYPE_WHOLE_BYTES = 16, /* a packed tensor must end on a byte */
    DTM_DTYPE_RUN = 32,         /* the row was run against the real thing, not only read */
    DTM_DTYPE_OTHER_CASE = 64   /* typed text matched only in another letter case */
};

/* One identifier of one system. A plain value: copy it freely, but let the library fill it. */
typedef struct dtm_dtype {
    const dtm_system *system; /* NULL for a canonical type alone */
    dtm_type type;            /* DTM_TYPE_NONE if it is no fixed-width number (STRING, qint8) */
    int32_t code;             /* the system's number, or DTM_NO_CODE */
    dtm_layout layout;
    uint16_t row;   /* index for dtm_row_at */
    uint8_t form;   /* the spelling form that was parsed */
    uint8_t bits;   /* the type's, or an opaque row's; with code and lanes, the DLPack triple */
    uint32_t flags; /* DTM_DTYPE_* */
    char name[DTM_NAME_MAX];
    uint64_t reserved[2];
} dtm_dtype;

/* A platform is a data model, a byte order, or both ORed. What is left out is the host's. */
enum {
    DTM_PLATFORM_LP64 = 1,
    DTM_PLATFORM_LLP64 = 2,
    DTM_PLATFORM_ILP32 = 4,
    DTM_PLATFORM_LITTLE = 8,
    DTM_PLATFORM_BIG = 16
};

/* A system as one version on one platform has it. `{dtm_onnx()}` is the newest, on the host.
 * A view without a system, or whose `version` was not set by dtm_view_pin, is malformed: every call
 * gives DTM_INVALID for it. */
typedef struct dtm_view {
    const dtm_system *system;
    const dtm_dtype *among; /* if not NULL, the only targets that a plan may choose */
    uint32_t among_count;
    uint32_t version;  /* set by dtm_view_pin */
    uint32_t platform; /* DTM_PLATFORM_* */
    uint32_t reserved[5];
} dtm_view;

/* ---- Systems ---- */

/* The built-in systems, core ones first. dtm_system_at gives NULL past the end. */
DTM_API uint32_t dtm_system_count(void);
DTM_API const dtm_system *dtm_system_at(uint32_t index);

/* The built-in system with exactly this name, or NULL. */
DTM_API const dtm_system *dtm_system_find(const char *name, size_t length);

enum {
    DTM_SYNTAX_PLAIN = 0,
    DTM_SYNTAX_TYPESTR = 1, /* NumPy's: a byte-order mark may lead a spelling */
    DTM_SYNTAX_TRIPLE = 2,  /* DLPack's: code, bits, lanes */
    DTM_SYNTAX_LANES = 3,   /* TVM's: a suffix such as x4 gives lanes */
    DTM_SYNTAX_STRUCT = 4   /* Python's struct: a mark for byte order and size may lead a letter */
};

/* What a table says of its system. Strings live as long as the system, and may be empty. */
typedef struct dtm_system_info {
    const char *name;
    const char *title;
    const char *newest; /* the newest version known, on each scale: "1.21 ir13 opset26" */
    uint32_t row_count;
    uint32_t form_count;
    uint8_t is_core;
    uint8_t has_codes;
    uint8_t byte_order; /* DTM_ORDER_HOST for an in-memory system */
    uint8_t syntax;     /* DTM_SYNTAX_* */
} dtm_system_info;

/* Never NULL; lives as long as the system. A NULL system has no name and no rows. */
DTM_API const dtm_system_info *dtm_system_get(const dtm_system *system);

/* ---- Views ---- */

/* Pins a view to a version such as "1.16", "ir10" or "opset21". Missing parts are zero. A later
 * minor version or counter than the table knows means its newest. DTM_INVALID for malformed
 * text, a later major version, one older than the table reaches, or a system without versions. */
DTM_CHECKED dtm_status dtm_view_pin(dtm_view *view, const char *version, size_t length,
                                    dtm_error *error);

/* Reads "SYSTEM" or "SYSTEM@VERSION" as a person types it, looking among the `loaded_count`
 * systems of `loaded` (which may be NULL), the built-in ones, and then their nicknames.
 * DTM_UNKNOWN, with suggestions, or as dtm_view_pin. */
DTM_CHECKED dtm_status dtm_view_parse(const char *text, size_t length,
                                      const dtm_system *const *loaded, size_t loaded_count,
                                      dtm_view *view, dtm_error *error);

/* Writes "onnx" or "onnx@opset21". */
DTM_API size_t dtm_view_name(const dtm_view *view, char *out, size_t size);

/* Reads "lp64", "llp64" or "ilp32", each with an optional "-le" or "-be". Else DTM_INVALID. */
DTM_CHECKED dtm_status dtm_platform_parse(const char *text, size_t length, uint32_t *platform,
                                          dtm_error *error);

/* ---- Reading identifiers ----
 * Each call gives DTM_OK for whatever the view has, numeric or not; else DTM_UNKNOWN, and a
 * `dtype` without type, code or name. */

/* Matches any of the system's spellings, or a decimal number, exactly. */
DTM_CHECKED dtm_status dtm_parse(const dtm_view *view, const char *text, size_t length,
                                 dtm_dtype *dtype);

/* Like dtm_parse for text that a person typed: also takes outer spaces, quotes, the system's
 * qualifiers ("torch.") and, where case carries no meaning, another letter case. The error says
 * which version has the spelling, or suggests near ones. With a NULL `view`, reads the name of a
 * canonical type. */
DTM_CHECKED dtm_status dtm_parse_typed(const dtm_view *view, const char *text, size_t length,
                                       dtm_dtype *dtype, dtm_error *error);

/* Looks up a number. A DLPack code alone is unknown: it needs its bits. */
DTM_CHECKED dtm_status dtm_from_code(const dtm_view *view, int64_t code, dtm_dtype *dtype);

/* Looks up a DLDataType in a view of dtm_dlpack(). `padded` is nonzero if the tensor has
 * DLPACK_FLAG_BITMASK_IS_SUBBYTE_TYPE_PADDED. */
DTM_CHECKED dtm_status dtm_from_triple(const dtm_view *view, uint32_t code, uint32_t bits,
                                       uint32_t lanes, uint32_t padded, dtm_dtype *dtype);

/* A canonical type alone: in the platform's byte order, packed low bits first. */
DTM_CHECKED dtm_status dtm_from_type(dtm_type type, uint32_t platform, dtm_dtype *dtype);

/* Why dtm_parse does not know this text: the version that has it, or near spellings. */
DTM_API size_t dtm_explain_unknown(const dtm_view *view, const char *text, size_t length, char *out,
                                   size_t size);

/* ---- Writing identifiers ---- */

/* Every system has these two forms; its own follow, up to dtm_system_info.form_count. */
enum { DTM_FORM_NAME = 0, DTM_FORM_CODE = 1 };

/* The name of a spelling form ("name", "code", "typestr"), or NULL past the last. */
DTM_API const char *dtm_form_name(const dtm_system *system, uint32_t form);

/* Writes the identifier in the form of that name. DTM_UNKNOWN if the system has no such form, or
 * the identifier no spelling in it. */
DTM_CHECKED dtm_status dtm_spell(const dtm_dtype *dtype, const char *form, size_t form_length,
                                 char out[DTM_NAME_MAX], dtm_error *error);

/* ---- Rows ---- */

/* A table row. Strings live as long as the system, and are empty where the table is. */
typedef struct dtm_row {
    dtm_dtype dtype;
    const char *since;  /* the first version with it, on each scale: "1.4 ir4 opset13" */
    const char *until;  /* the first version without it */
    const char *source; /* where upstream defines it */
    const char *note;   /* a trap, or the reason for refusing it */
    uint32_t platforms; /* the data models that have it, as DTM_PLATFORM_* */
    uint32_t in_view;   /* 1 if the view's version and platform have it */
    /* Of a block type such as ggml's Q4_0: so many values take so many bytes. Else zeros. */
    uint32_t block_elements, block_bytes;
    uint64_t reserved[3];
} dtm_row;

/* The row at `index`, whatever its versions. DTM_UNKNOWN from dtm_system_info.row_count on. */
DTM_CHECKED dtm_status dtm_row_at(const dtm_view *view, uint32_t index, dtm_row *row);

#ifdef __cplusplus
}
#endif
#endif
