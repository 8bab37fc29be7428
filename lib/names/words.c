/* The words for identifiers, layouts and constants. */
#include "internal.h"

/* The word at `index` in an array of them, or "". */
#define WORD_AT(words, index) ((index) < DTM_COUNT(words) ? (words)[index] : "")

const char *dtm_step_name(uint32_t step)
{
    static const char *const words[] = {"swap", "repack", "cast", "reshape"};
    uint32_t bit = 0;
    while (bit < DTM_COUNT(words) && step != 1u << bit)
        bit++;
    return WORD_AT(words, bit);
}

const char *dtm_kind_name(uint32_t kind)
{
    static const char *const words[] = {"", "bool", "integer", "float", "complex"};
    return WORD_AT(words, kind);
}

const char *dtm_nan_name(uint32_t nan)
{
    static const char *const words[] = {"none", "ieee", "all-ones", "negative-zero"};
    return WORD_AT(words, nan);
}

const char *dtm_zero_name(uint32_t zero)
{
    static const char *const words[] = {"none", "single", "signed"};
    return WORD_AT(words, zero);
}

const char *dtm_order_name(uint32_t order)
{
    static const char *const words[] = {"native", "little", "big"};
    return WORD_AT(words, order);
}

const char *dtm_syntax_name(uint32_t syntax)
{
    static const char *const words[] = {"plain", "typestr", "triple", "lanes", "struct"};
    return WORD_AT(words, syntax);
}

const char *dtm_dtype_role(const dtm_dtype *dtype)
{
    return dtype->flags & DTM_DTYPE_PLACEHOLDER ? "placeholder"
           : dtype->flags & DTM_DTYPE_OPAQUE    ? "opaque"
           : !dtype->type                       ? "refused"
           : dtype->flags & DTM_DTYPE_ALIAS     ? "alias"
                                                : "emit";
}

const char *dtm_dtype_family(const dtm_dtype *dtype)
{
    return dtm_builtin_families[dtm_family_of(dtype)].name;
}

const char *dtm_dtype_note(const dtm_dtype *dtype) { return dtm_note_of(dtype); }

size_t dtm_dtype_text(const dtm_dtype *dtype, char *out, size_t size)
{
    dtm_writer writer = dtm_writer_on(out, size);
    dtm_write_dtype(&writer, "", dtype);
    return writer.length;
}

/* What goes before the next item of a list that may still be empty. */
static const char *separator(const dtm_writer *writer, const char *between)
{
    return writer->length ? between : "";
}

size_t dtm_layout_text(const dtm_dtype *dtype, char *out, size_t size)
{
    dtm_writer writer = dtm_writer_on(out, size);
    dtm_write(&writer, "%s", dtm_packing_name(dtype->layout.packing));
    if (dtype->layout.lanes > 1)
        dtm_write(&writer, "%sx%u", separator(&writer, " "), dtype->layout.lanes);
    if (dtype->flags & DTM_DTYPE_WHOLE_BYTES)
        dtm_write(&writer, "%swhole-bytes", separator(&writer, " "));
    if (dtype->bits > 8 && dtype->layout.byte_order == DTM_ORDER_BIG)
        dtm_write(&writer, "%sbig", separator(&writer, " "));
    if (dtype->flags & DTM_DTYPE_OPAQUE)
        dtm_write(&writer, "%sbits=%u", separator(&writer, " "), dtype->bits);
    if (dtype->flags & DTM_DTYPE_ASSUMED)
        dtm_write(&writer, "%sassumed", separator(&writer, " "));
    return writer.length;
}

size_t dtm_type_text(dtm_type type, char *out, size_t size)
{
    const dtm_type_info *info = dtm_type_get(type);
    dtm_writer writer = dtm_writer_on(out, size);
    if (!info)
        return 0;
    if (info->kind == DTM_KIND_BOOL)
        dtm_write(&writer, "truth value");
    else if (info->component)
        dtm_write(&writer, "%u-bit complex of two %s", info->bits, dtm_type_name(info->component));
    else if (info->is_signed && info->kind == DTM_KIND_FLOAT)
        dtm_write(&writer, "%u-bit float", info->bits);
    else
        dtm_write(&writer, "%u-bit %s %s", info->bits, info->is_signed ? "signed" : "unsigned",
                  dtm_kind_name(info->kind));
    return writer.length;
}

size_t dtm_allow_text(uint32_t allow, char *out, size_t size)
{
    dtm_writer writer = dtm_writer_on(out, size);
    for (dtm_verdict verdict = DTM_VERDICT_REPACK; verdict <= DTM_VERDICT_WIDEN; verdict++)
        if (allow >> verdict & 1)
            dtm_write(&writer, "%s%s", separator(&writer, ","), dtm_verdict_name(verdict));
    if (!writer.length)
        dtm_write(&writer, "%s", dtm_verdict_name(DTM_VERDICT_EXACT));
    return writer.length;
}

dtm_status dtm_allow_parse(const char *text, size_t length, uint32_t *allow, dtm_error *error)
{
    dtm_slice rest = dtm_slice_at(text, length), word = dtm_next_word(&rest, ", ");
    do {
        dtm_verdict verdict = DTM_VERDICT_WIDEN;
        while (verdict && !dtm_is_word(word, dtm_verdict_name(verdict)))
            verdict--;
        if (!verdict)
            return dtm_fail(error, DTM_INVALID,
                            "cannot allow %s; allow takes repack, storage and widen",
                            dtm_quote(word).text);
        *allow |= (1u << verdict) & DTM_ALLOW_ALL;
    } while ((word = dtm_next_word(&rest, ", ")).length);
    return DTM_OK;
}

size_t dtm_suggest(const char *text, size_t length, const char *const *words, size_t count,
                   char *out, size_t size)
{
    dtm_suggestions suggestions = dtm_suggestions_for(dtm_slice_at(text, length));
    for (size_t i = 0; i < count; i++)
        dtm_consider(&suggestions, words[i]);
    dtm_writer writer = dtm_writer_on(out, size);
    dtm_write_suggestions(&writer, &suggestions);
    return writer.length;
}
