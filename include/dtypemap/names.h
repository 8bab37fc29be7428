/* What people type and read: identifiers with or without their system, lists and tags, and the
 * words for the library's constants. A command or a binding needs no text of its own beyond these.
 * The rules are in docs/spellings.md. Nothing here allocates, locks or needs a set-up call. */
#ifndef DTYPEMAP_NAMES_H
#define DTYPEMAP_NAMES_H

#include "plan.h"

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Reading ---- */

/* What typed text is read against. Every `scope` parameter may be NULL: the built-in systems, on
 * the host. */
typedef struct dtm_scope {
    const dtm_system *const *loaded; /* more systems; each hides a built-in one of its name */
    size_t loaded_count;
    uint32_t platform; /* DTM_PLATFORM_* */
    uint32_t reserved[5];
} dtm_scope;

/* Steps through the scope's systems from *cursor = 0, built-in ones first, each in its newest
 * version on the scope's platform. 0 after the last. */
DTM_API int32_t dtm_scope_next(const dtm_scope *scope, size_t *cursor, dtm_view *view);

/* dtm_view_parse in a scope, on its platform. */
DTM_CHECKED dtm_status dtm_scope_view(const dtm_scope *scope, const char *text, size_t length,
                                      dtm_view *view, dtm_error *error);

/* Reads SYSTEM[@VERSION]:SPELLING, or a spelling alone that has one meaning: "bfloat16", "bf16",
 * "torch.bfloat16", "F8_E4M3". `view` may be NULL; it gets the identifier's view, whose system is
 * NULL for a canonical type. DTM_UNKNOWN, which for an ambiguous spelling lists the meanings, or as
 * dtm_view_pin. After a failure, the view has a system if only the spelling was wrong. */
DTM_CHECKED dtm_status dtm_identifier_parse(const dtm_scope *scope, const char *text, size_t length,
                                            dtm_view *view, dtm_dtype *dtype, dtm_error *error);

/* Reads an allow-list for `view`, separated by commas, and appends it to the `*count` identifiers
 * in `among`. An item is a spelling of the view's, or else any identifier of a type that the view
 * has. A DLPack triple is a list of its own. DTM_UNKNOWN; DTM_OVERFLOW past `capacity`. */
DTM_CHECKED dtm_status dtm_among_parse(const dtm_scope *scope, const dtm_view *view,
                                       const char *text, size_t length, dtm_dtype *among,
                                       uint32_t capacity, uint32_t *count, dtm_error *error);

/* Reads a tag whose type is any identifier, and writes it as dtm_request.holds takes it: "BF16"
 * becomes "bfloat16", and "F4" "float4_e2m1fn/packed". DTM_UNKNOWN as dtm_identifier_parse;
 * DTM_INVALID for a malformed tag, or an identifier that no tag can stand for. */
DTM_CHECKED dtm_status dtm_tag_parse(const dtm_scope *scope, const char *text, size_t length,
                                     char tag[DTM_TAG_MAX], dtm_error *error);

/* Reads verdicts, as in "repack,widen", and ORs their DTM_ALLOW_* into `*allow`. Else DTM_INVALID.
 */
DTM_CHECKED dtm_status dtm_allow_parse(const char *text, size_t length, uint32_t *allow,
                                       dtm_error *error);

/* Writes "; did you mean A or B?", to end a message, with those of the `count` terminated words
 * that are nearest to a mistyped text, or "" if none is near. */
DTM_API size_t dtm_suggest(const char *text, size_t length, const char *const *words, size_t count,
                           char *out, size_t size);

/* ---- Writing ---- */

/* Writes "onnx:BFLOAT16", or a canonical type's name. */
DTM_API size_t dtm_dtype_text(const dtm_dtype *dtype, char *out, size_t size);

/* Writes the layout as a table does: "packed x2", "big", or "" if there is nothing to say. */
DTM_API size_t dtm_layout_text(const dtm_dtype *dtype, char *out, size_t size);

/* Writes "16-bit float" or "64-bit complex of two float32"; "" if `type` is no id. */
DTM_API size_t dtm_type_text(dtm_type type, char *out, size_t size);

/* Writes "repack,widen", or "exact" for 0. */
DTM_API size_t dtm_allow_text(uint32_t allow, char *out, size_t size);

/* "emit", "alias", "placeholder", "opaque" or, without a type, "refused". */
DTM_API const char *dtm_dtype_role(const dtm_dtype *dtype);

/* The family of an identifier without a type, such as "text" or "qint8"; else "". */
DTM_API const char *dtm_dtype_family(const dtm_dtype *dtype);

/* The trap that the identifier's table notes, or "". It lives as long as the system. */
DTM_API const char *dtm_dtype_note(const dtm_dtype *dtype);

/* The word for a constant, as tables and JSON have it; "" for any other number. */
DTM_API const char *dtm_step_name(uint32_t step);     /* one DTM_STEP_*: "swap" */
DTM_API const char *dtm_kind_name(uint32_t kind);     /* DTM_KIND_*: "float" */
DTM_API const char *dtm_nan_name(uint32_t nan);       /* DTM_NAN_*: "all-ones" */
DTM_API const char *dtm_zero_name(uint32_t zero);     /* DTM_ZERO_*: "signed" */
DTM_API const char *dtm_order_name(uint32_t order);   /* DTM_ORDER_*: "native", "little", "big" */
DTM_API const char *dtm_syntax_name(uint32_t syntax); /* DTM_SYNTAX_*: "triple" */

#ifdef __cplusplus
}
#endif
#endif
