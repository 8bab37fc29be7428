/* Element types that ONNX does not have, or that are newer than the model says it is. */
#include "graph.h"

/* `scale` is "ir" or "opset". */
static bool is_newer(int32_t code, const char *scale, uint64_t version)
{
    char text[32];
    dtm_writer writer = dtm_writer_on(text, sizeof text);
    dtm_write(&writer, "%s%" PRIu64, scale, version);
    dtm_view view = dtm_file_view(dtm_onnx());
    dtm_dtype dtype;
    return dtm_view_pin(&view, text, writer.length, NULL) == DTM_OK &&
           dtm_from_code(&view, code, &dtype) != DTM_OK;
}

/* The opset says what ONNX's own operators take, and nothing of com.microsoft's. */
static bool is_only_custom(dtm_onnx_uses uses, int32_t code)
{
    return (uses.by_custom_nodes & ~uses.by_standard_nodes) >> code & 1;
}

bool dtm_onnx_is_too_new(const dtm_onnx_model *model, dtm_onnx_uses uses, int32_t code)
{
    const uint64_t opset = dtm_onnx_opset(&model->opsets, "");
    return !is_only_custom(uses, code) &&
           (is_newer(code, "ir", model->ir_version) || (opset && is_newer(code, "opset", opset)));
}

typedef struct first_user {
    char text[160];
} first_user;

/* Empty for a tensor, which its finding names. */
static first_user user_of(const dtm_onnx_declaration *first)
{
    first_user user = {""};
    dtm_writer writer = dtm_writer_on(user.text, sizeof user.text);
    if (!first->entry && first->value)
        dtm_write(&writer, " (first by %s)", dtm_quote(first->value->name).text);
    else if (!first->entry && first->node)
        dtm_write(&writer, " (first by \"%s\")", first->node->op->name);
    return user;
}

static void check_code(const dtm_onnx_model *model, dtm_onnx_uses uses,
                       const dtm_onnx_declaration *first, uint64_t count)
{
    const dtm_view newest = dtm_file_view(dtm_onnx());
    const bool is_fault = dtm_onnx_is_too_new(model, uses, first->code);
    dtm_dtype dtype;
    dtm_row row;
    if ((is_fault || is_newer(first->code, "ir", model->ir_version)) &&
        dtm_onnx_element(first->code, &dtype) && dtm_row_at(&newest, dtype.row, &row) == DTM_OK)
        dtm_add_finding(model->file, first->entry, is_fault ? DTM_FAULT : DTM_WARNING, "version",
                        "%s needs at least ONNX %s, but the model is %s and uses it %" PRIu64
                        " time%s%s",
                        dtype.name, row.since, model->file->info.version, count,
                        count == 1 ? "" : "s", user_of(first).text);
}

static void set_version(const dtm_onnx_model *model)
{
    char version[64];
    dtm_writer writer = dtm_writer_on(version, sizeof version);
    const uint64_t opset = dtm_onnx_opset(&model->opsets, "");
    dtm_write(&writer, "ir%" PRIu64, model->ir_version);
    if (opset)
        dtm_write(&writer, " opset%" PRIu64, opset);
    model->file->info.version = dtm_arena_text(model->file, dtm_slice_of(version)).text;
}

void dtm_onnx_check_versions(const dtm_onnx_model *model, dtm_onnx_uses uses)
{
    const dtm_onnx_declaration *firsts[DTM_ELEMENT_LIMIT] = {NULL};
    uint64_t counts[DTM_ELEMENT_LIMIT] = {0};
    int32_t last_unknown = 0;
    set_version(model);
    for (size_t i = 0; i < model->declarations.count; i++) {
        const dtm_onnx_declaration *declaration = model->declarations.items[i];
        const int32_t code = declaration->code;
        dtm_dtype dtype;
        if (declaration->type || dtm_onnx_element(code, &dtype)) {
            if (code < DTM_ELEMENT_LIMIT && !counts[code]++)
                firsts[code] = declaration;
        } else if (code != last_unknown) {
            /* A tensor has its own finding. */
            if (!declaration->entry)
                dtm_add_finding(model->file, NULL, DTM_FAULT, "label",
                                "the unknown element type %" PRId32 " is used%s", code,
                                user_of(declaration).text);
            last_unknown = code;
        }
    }
    for (size_t code = 0; code < DTM_ELEMENT_LIMIT; code++)
        if (firsts[code] && counts[code] > (uses.reported >> code & 1))
            check_code(model, uses, firsts[code], counts[code]);
}
