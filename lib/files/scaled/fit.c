#include "fit.h"

static bool may_be_elements(const dtm_encoding_info *info, const dtm_tensor *tensor)
{
    const dtm_encoding_part *part = info->parts[0];
    if (part->record_stride || !tensor->type)
        return !tensor->type && dtm_encoding_of(&tensor->dtype) == info;
    for (size_t i = 0; part->types[i]; i++)
        if (part->types[i] == tensor->type)
            return true;
    return part->carrier == tensor->type;
}

bool dtm_find_subject(const dtm_tensor *tensor, dtm_subject *subject)
{
    const dtm_type_info *type = dtm_type_get(tensor->type);
    if (type && type->kind == DTM_KIND_FLOAT && type->bits > 8)
        return false;
    const dtm_encoding_info *info;
    size_t longest = 0; /* "*_packed" says more of weight_packed than "*" does */
    *subject = (dtm_subject){.elements = tensor};
    for (uint32_t i = 0; (info = dtm_encoding_at(i)); i++)
        for (dtm_slice rest = dtm_slice_of(info->tensors[0]->names);
             rest.text && may_be_elements(info, tensor);) {
            const dtm_slice pattern = dtm_next_field(&rest, "|");
            if (pattern.length > longest &&
                dtm_match_pattern(dtm_name_of(tensor), pattern, &subject->site))
                longest = pattern.length;
        }
    subject->is_distinctive = longest > 1 || (longest && dtm_is_module_weight(subject->site));
    return longest > 0;
}

dtm_status dtm_read_columns(dtm_name_finder *names, dtm_subject *subject, dtm_error *error)
{
    const dtm_tensor *tensor = dtm_tensor_at(names, subject->site, "*_shape");
    uint8_t dims[8 * DTM_RANK_MAX];
    if (!tensor || (tensor->type != DTM_TYPE_INT64 && tensor->type != DTM_TYPE_INT32) ||
        !tensor->bytes || tensor->bytes > sizeof dims || (tensor->flags & DTM_TENSOR_UNREADABLE))
        return DTM_OK;
    const size_t width = dtm_type_get(tensor->type)->bits / 8u;
    dtm_reader *reader;
    size_t length;
    DTM_TRY(dtm_reader_open(tensor, &reader, error));
    const dtm_status status = dtm_reader_read(reader, dims, sizeof dims, &length, error);
    dtm_reader_close(reader);
    subject->shape_tensor = tensor;
    subject->columns = status == DTM_OK ? dtm_little_endian(dims + length - width, width) : 0;
    return status;
}

static bool is_plainly_stored(const dtm_tensor *tensor)
{
    return tensor->layout.packing == DTM_PACKING_NONE ||
           tensor->layout.packing == DTM_PACKING_LOW_FIRST;
}

static dtm_fitness measure_fit(const dtm_encoding_info *info, dtm_fit *fit)
{
    dtm_shape shapes[DTM_PARTS_MAX];
    const dtm_shape *present[DTM_PARTS_MAX] = {NULL};
    for (uint32_t i = 0; i < info->tensor_count; i++) {
        const dtm_tensor *tensor = fit->tensors[i];
        if (!tensor)
            continue;
        if (i ? !tensor->type || !is_plainly_stored(tensor) : !is_plainly_stored(tensor)) {
            dtm_fail(&fit->why, DTM_INVALID, "%s does not store %s as it is here", info->name,
                     dtm_quote(dtm_name_of(tensor)).text);
            return DTM_MISFIT;
        }
        dtm_tensor_shape(tensor, NULL, &shapes[i]);
        present[i] = &shapes[i];
        fit->weight.tensors[i].type = tensor->type;
    }
    const dtm_status status = dtm_weight_from_shapes(&fit->weight, present, &fit->shape, &fit->why);
    return status == DTM_OK ? DTM_FITS : status == DTM_UNKNOWN ? DTM_NEEDS_BLOCK : DTM_MISFIT;
}

static bool lacks_tensor(dtm_name_finder *names, const dtm_subject *subject, bool needs_all,
                         dtm_fit *fit)
{
    const dtm_encoding_info *info = fit->weight.encoding.info;
    for (uint32_t i = 0; i < info->tensor_count; i++) {
        const char *patterns = info->tensors[i]->names;
        if (fit->tensors[i] || (info->tensors[i]->is_optional && !needs_all))
            continue;
        const dtm_slice first = dtm_slice_at(patterns, strcspn(patterns, "|"));
        dtm_fail(&fit->why, DTM_INVALID, "%s needs the tensor %s", info->name,
                 dtm_quote(dtm_name_at(names, subject->site, first)).text);
        fit->fitness = DTM_PART_MISSING;
        return true;
    }
    return false;
}

void dtm_try_encoding(dtm_name_finder *names, const dtm_subject *subject, dtm_encoding encoding,
                      dtm_fit *fit)
{
    const dtm_encoding_info *info = encoding.info;
    fit->fitness = DTM_OTHER_ELEMENTS;
    fit->weight = (dtm_weight){.encoding = encoding, .columns = subject->columns};
    if (!may_be_elements(info, subject->elements) ||
        dtm_tensor_at(names, subject->site, info->tensors[0]->names) != subject->elements)
        return;
    for (uint32_t i = 0; i < DTM_PARTS_MAX; i++)
        fit->tensors[i] = i < info->tensor_count
                              ? dtm_tensor_at(names, subject->site, info->tensors[i]->names)
                              : NULL;
    if (!lacks_tensor(names, subject, false, fit))
        fit->fitness = measure_fit(info, fit);
}

void dtm_require_all_parts(dtm_name_finder *names, const dtm_subject *subject, dtm_fit *fit)
{
    if (fit->fitness == DTM_FITS)
        lacks_tensor(names, subject, true, fit);
}

static int32_t side_within(int32_t side, uint64_t length)
{
    return side > 0 && (uint64_t)side >= length ? DTM_BLOCK_ALL : side;
}

/* Blocks that are larger than the weight are all alike. */
static dtm_encoding encoding_within(const dtm_weight *weight)
{
    dtm_encoding encoding = weight->encoding;
    const dtm_block_size block =
        dtm_part_block(&encoding, encoding.info->parts[encoding.info->part_count - 1]);
    encoding.block = (dtm_block_size){side_within(block.rows, weight->rows),
                                      side_within(block.columns, weight->columns)};
    return encoding;
}

bool dtm_fits_agree(const dtm_fit *a, const dtm_fit *b)
{
    const dtm_encoding first = encoding_within(&a->weight), second = encoding_within(&b->weight);
    return memcmp(a->tensors, b->tensors, sizeof a->tensors) == 0 &&
           dtm_encoding_relabel(&first, &second, NULL, 0) == DTM_VERDICT_EXACT;
}
