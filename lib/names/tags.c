/* Tags as people type them. Plans and files take only the form that is written here. */
#include "internal.h"

/* A system's identifier brings its packing along, as F4 does; a type's name has none. */
static uint32_t packing_of(const dtm_dtype *dtype)
{
    return dtype->system ? dtype->layout.packing : (uint32_t)DTM_PACKING_NONE;
}

static bool fits_in_tag(const dtm_dtype *dtype)
{
    const bool has_order_mark = strchr("<>!", dtype->name[0]) != NULL;
    return dtype->type && !has_order_mark && (dtype->layout.lanes == 1 || dtype->layout.packing);
}

/* The planner is the judge of a tag's packing and shape. */
static dtm_status check_tag(const char *tag, dtm_error *error)
{
    dtm_request request;
    memset(&request, 0, sizeof request);
    request.holds = tag;
    request.holds_length = strlen(tag);
    dtm_dtype byte;
    dtm_plan plan;
    if (dtm_from_type(DTM_TYPE_UINT8, 0, &byte) != DTM_OK ||
        dtm_relabel(&byte, NULL, &byte, &request, &plan) != DTM_INVALID)
        return DTM_OK;
    const dtm_writer writer = dtm_begin_error(error, DTM_INVALID);
    dtm_explain(&plan, writer.out, writer.size);
    return DTM_INVALID;
}

dtm_status dtm_tag_parse(const dtm_scope *scope, const char *text, size_t length,
                         char tag[DTM_TAG_MAX], dtm_error *error)
{
    const dtm_slice whole = dtm_trim(dtm_slice_at(text, length));
    dtm_slice rest = whole;
    const dtm_slice name = dtm_next_field(&rest, "/[");
    const bool names_packing = rest.text && rest.text[-1] == '/';
    const dtm_slice ending =
        rest.text ? dtm_slice_at(rest.text - 1, rest.length + 1) : dtm_slice_of("");
    dtm_writer writer = dtm_writer_on(tag, DTM_TAG_MAX);
    dtm_dtype dtype;
    if (!whole.length)
        return dtm_fail(error, DTM_INVALID, "a tag is empty; write a type, such as bfloat16");
    const dtm_status status =
        dtm_identifier_parse(scope, name.text, name.length, NULL, &dtype, error);
    if (status != DTM_OK)
        return status;
    if (!fits_in_tag(&dtype))
        return dtm_fail(
            error, DTM_INVALID,
            "%s cannot be a tag, which names a numeric type without lanes or byte order",
            dtm_quote(name).text);
    dtm_write(&writer, "%s", dtm_type_name(dtype.type));
    if (!names_packing && packing_of(&dtype))
        dtm_write(&writer, "/%s", dtm_packing_name(packing_of(&dtype)));
    const size_t room = DTM_TAG_MAX - writer.length;
    if (dtm_escape(ending.text, ending.length, tag + writer.length, room) >= room)
        return dtm_fail(error, DTM_INVALID, "the tag %s is longer than %d bytes",
                        dtm_quote(whole).text, DTM_TAG_MAX - 1);
    return check_tag(tag, error);
}
