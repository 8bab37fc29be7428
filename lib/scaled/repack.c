/* The verdict between two encodings, and the permutation that it promises. */
#include "internal.h"

/* For each part of the target, the source's part with its values, or -1 if it is left out. */
typedef struct part_pairing {
    int source_of[DTM_PARTS_MAX];
    dtm_encoding to; /* with the source's block, where it had none */
} part_pairing;

typedef struct block_words {
    char text[32];
} block_words;

static block_words words_of_block(dtm_block_size block)
{
    block_words words;
    dtm_block_text(block, words.text, sizeof words.text);
    return words;
}

static bool is_optional_part(const dtm_encoding_info *info, const dtm_encoding_part *part)
{
    return part->tensor != DTM_NO_TENSOR && info->tensors[part->tensor]->is_optional;
}

/* Whether leaving the part out is the same as not having it. */
static bool may_vanish(const dtm_encoding_info *info, const dtm_encoding_part *part)
{
    return is_optional_part(info, part) && part->constant == (part->role == DTM_PART_MULTIPLY);
}

/* The index of the part that has this one's role and rank among those, or -1. */
static int counterpart(const dtm_encoding_info *own, uint32_t index, const dtm_encoding_info *other)
{
    const dtm_part_role role = own->parts[index]->role;
    int rank = 0;
    for (uint32_t i = 0; i < index; i++)
        rank += own->parts[i]->role == role;
    for (uint32_t i = 0; i < other->part_count; i++)
        if (other->parts[i]->role == role && rank-- == 0)
            return (int)i;
    return -1;
}

static void write_difference(dtm_writer *why, const char *text)
{
    dtm_write(why, "%s%s", why->length ? "; " : "", text);
}

/* A side that the target leaves open takes the source's. */
static bool sides_agree(int32_t from, int32_t own, int32_t *declared)
{
    if (!own && !*declared)
        *declared = from;
    return from == (own ? own : *declared) || (!own && !from);
}

/* Writes why `source` cannot become `target`, if it cannot. */
static void compare_parts(const dtm_encoding *from, const dtm_encoding_part *source,
                          dtm_encoding *to, const dtm_encoding_part *target, dtm_writer *why)
{
    const char *words = dtm_part_words(source), *here = from->info->name, *there = to->info->name;
    const char *lead = why->length ? "; " : "";
    const dtm_block_size block = dtm_part_block(from, source);
    if (source->tensor == DTM_NO_TENSOR || target->tensor == DTM_NO_TENSOR) {
        if (source->tensor != DTM_NO_TENSOR)
            dtm_write(why, "%s%s has no room for %s but %" PRId32, lead, there, words,
                      target->constant);
        else if (source->constant != target->constant ||
                 (target->tensor != DTM_NO_TENSOR && !is_optional_part(to->info, target)))
            dtm_write(why, "%sthe %s of %s are all %" PRId32 ", which %s does not assume", lead,
                      words, here, source->constant, there);
    } else if (!dtm_part_may_be(target, source->types[0])) {
        dtm_write(why, "%sthe %s are %s in %s and %s in %s", lead, words,
                  dtm_type_name(source->types[0]), here, dtm_type_name(target->types[0]), there);
    } else if (source->stored_less != target->stored_less) {
        dtm_write(why, "%s%s stores its %s less 1 and %s does not, so each would be off by one",
                  lead, source->stored_less ? here : there, words,
                  source->stored_less ? there : here);
    } else if (!sides_agree(block.rows, target->block.rows, &to->block.rows) ||
               !sides_agree(block.columns, target->block.columns, &to->block.columns)) {
        /* Rows are the exception: a source that leaves them open may well have one. */
        if (block.rows || target->block.rows != 1 ||
            !sides_agree(block.columns, target->block.columns, &to->block.columns))
            dtm_write(why, "%sthe %s are for blocks of %s in %s and %s in %s", lead, words,
                      words_of_block(block).text, here,
                      words_of_block(dtm_part_block(to, target)).text, there);
    } else if (from->info != to->info && dtm_tiling_of(target)->scatter && !why->length) {
        dtm_write(why, "the %s of %s are split over bytes, which is no permutation", words, there);
    }
}

static void write_unpaired(const dtm_encoding_info *own, const dtm_encoding_info *other,
                           dtm_writer *why)
{
    for (uint32_t i = 0; i < own->part_count; i++) {
        const dtm_encoding_part *part = own->parts[i];
        if (counterpart(own, i, other) >= 0 || may_vanish(own, part))
            continue;
        const bool is_second =
            i && own->parts[i - 1]->role >= DTM_PART_MULTIPLY && part->role <= DTM_PART_DIVIDE;
        write_difference(why, "only ");
        if (is_second)
            dtm_write(why, "%s has a second scale that %s", own->name,
                      part->role == DTM_PART_DIVIDE ? "divides" : "multiplies");
        else
            dtm_write(why, "%s has %s", own->name, dtm_part_words(part));
    }
}

/* False, with what differs, unless every part has its like. */
static bool pair_parts(const dtm_encoding *from, const dtm_encoding *to, part_pairing *pairing,
                       dtm_writer *why)
{
    pairing->to = *to;
    for (uint32_t i = 0; i < to->info->part_count; i++) {
        const int source = pairing->source_of[i] = counterpart(to->info, i, from->info);
        if (source >= 0)
            compare_parts(from, from->info->parts[source], &pairing->to, to->info->parts[i], why);
    }
    write_unpaired(from->info, to->info, why);
    write_unpaired(to->info, from->info, why);
    return !why->length;
}

static bool lie_alike(const dtm_encoding_part *a, const dtm_encoding_part *b)
{
    return a->record_stride == b->record_stride && a->record_offset == b->record_offset &&
           strcmp(a->order, b->order) == 0;
}

static void write_place(dtm_writer *why, const dtm_encoding_part *part)
{
    dtm_write(why, "%s", part->order);
    if (part->record_stride)
        dtm_write(why, " in records of %" PRIu32 " bytes", part->record_stride);
}

/* What the encodings leave open, and a weight must settle. */
static void write_provisos(const dtm_encoding *from, const dtm_encoding *to, dtm_writer *why)
{
    for (uint32_t i = 0; i < from->info->part_count; i++) {
        const dtm_encoding_part *source = from->info->parts[i];
        const int paired = counterpart(from->info, i, to->info);
        if (source->tensor == DTM_NO_TENSOR)
            continue;
        const char *name = from->info->tensors[source->tensor]->names;
        if (paired < 0) {
            dtm_write(why, "; only if %s is absent%s", name,
                      source->role == DTM_PART_GROUP ? " or in order" : "");
            continue;
        }
        const dtm_encoding_part *target = to->info->parts[paired];
        if (is_optional_part(from->info, source) && !is_optional_part(to->info, target) &&
            source->role != DTM_PART_GROUP)
            dtm_write(why, "; an absent %s is written out as %" PRId32, name, source->constant);
        if (!dtm_part_block(from, source).rows && target->block.rows &&
            source->role == DTM_PART_MULTIPLY)
            dtm_write(why, "; only if each row has its own scales");
        for (size_t j = 0; j < DTM_PART_TYPES_MAX && source->types[j]; j++)
            if (!dtm_part_may_be(target, source->types[j]))
                dtm_write(why, "; not if the %s are %s", dtm_part_words(source),
                          dtm_type_name(source->types[j]));
    }
    if (from->info->record_columns % to->info->record_columns)
        dtm_write(why, "; only if K is a multiple of %" PRIu32, to->info->record_columns);
}

dtm_verdict dtm_encoding_relabel(const dtm_encoding *from, const dtm_encoding *to, char *why,
                                 size_t size)
{
    dtm_writer writer = dtm_writer_on(why, size);
    part_pairing pairing;
    if (!pair_parts(from, to, &pairing, &writer))
        return DTM_VERDICT_REFUSED;
    for (uint32_t i = 0; i < to->info->part_count; i++) {
        const dtm_encoding_part *target = to->info->parts[i];
        const dtm_encoding_part *source =
            pairing.source_of[i] < 0 ? NULL : from->info->parts[pairing.source_of[i]];
        if (!source || source->tensor == DTM_NO_TENSOR || lie_alike(source, target))
            continue;
        write_difference(&writer, "the ");
        dtm_write(&writer, "%s go from the order ", dtm_part_words(source));
        write_place(&writer, source);
        dtm_write(&writer, " to ");
        write_place(&writer, target);
    }
    const dtm_verdict verdict = writer.length ? DTM_VERDICT_REPACK : DTM_VERDICT_EXACT;
    if (verdict == DTM_VERDICT_EXACT)
        dtm_write(&writer, "the same bytes; names, labels and shapes may change");
    write_provisos(from, to, &writer);
    return verdict;
}

/* ---- Weights ---- */

typedef struct repack_job {
    dtm_grids source;
    part_pairing pairing;
    dtm_weight planned;
} repack_job;

static dtm_status plan_tensor(repack_job *job, uint32_t index, dtm_error *error)
{
    const dtm_encoding_info *to = job->planned.encoding.info;
    const dtm_encoding_part *target = to->parts[index];
    const int paired = job->pairing.source_of[index];
    if (paired < 0 || target->tensor == DTM_NO_TENSOR)
        return DTM_OK;
    const dtm_grid *source = &job->source.parts[paired];
    if (!source->data && is_optional_part(to, target))
        return DTM_OK;
    const dtm_block_size block = dtm_part_block(&job->planned.encoding, target);
    if (!dtm_part_may_be(target, source->type->id) || (block.rows == 1 && source->block_rows != 1))
        return dtm_fail(error, DTM_REFUSED, "%s cannot have these %s", to->name,
                        dtm_part_words(target));
    dtm_weight_tensor *tensor = &job->planned.tensors[target->tensor];
    dtm_extent extent;
    tensor->type = target->record_stride ? (dtm_type)DTM_TYPE_NONE : source->type->id;
    const dtm_status status =
        dtm_weight_extent(&job->planned, (uint32_t)target->tensor, &extent, error);
    tensor->size = (size_t)extent.length;
    return status;
}

static dtm_status plan_repack(const dtm_weight *weight, const dtm_encoding *to, repack_job *job,
                              dtm_error *error)
{
    char why[DTM_MESSAGE_MAX];
    dtm_writer writer = dtm_writer_on(why, sizeof why);
    memset(&job->planned, 0, sizeof job->planned);
    dtm_status status = dtm_find_grids(weight, &job->source, error);
    if (status != DTM_OK)
        return status;
    if (weight->window.rows || !to->info)
        return dtm_fail(error, DTM_INVALID, "a repack takes a whole weight and an encoding");
    if (!pair_parts(&weight->encoding, to, &job->pairing, &writer))
        return dtm_fail(error, DTM_REFUSED, "%s", why);
    for (uint32_t i = 0; i < job->source.count; i++) {
        const dtm_grid *grid = &job->source.parts[i];
        const bool counts = grid->part->role != DTM_PART_GROUP || job->source.groups;
        if (grid->data && counts && counterpart(weight->encoding.info, i, to->info) < 0)
            return dtm_fail(error, DTM_REFUSED, "%s has no room for this weight's %s",
                            to->info->name,
                            weight->encoding.info->tensors[grid->part->tensor]->names);
    }
    if (weight->columns % to->info->record_columns)
        return dtm_fail(error, DTM_REFUSED, "%s needs K to be a multiple of %" PRIu32,
                        to->info->name, to->info->record_columns);
    job->planned.encoding = job->pairing.to;
    job->planned.matrices = weight->matrices;
    job->planned.rows = weight->rows;
    job->planned.columns = weight->columns;
    for (uint32_t i = 0; status == DTM_OK && i < to->info->part_count; i++)
        status = plan_tensor(job, i, error);
    return status;
}

dtm_status dtm_repack_plan(const dtm_weight *weight, const dtm_encoding *to, dtm_weight *planned,
                           dtm_error *error)
{
    repack_job job;
    const dtm_status status = plan_repack(weight, to, &job, error);
    *planned = job.planned;
    return status;
}

/* The pattern of the value that an absent part has. */
static uint32_t constant_cell(const dtm_grid *grid)
{
    const dtm_scalar constant = {DTM_TYPE_INT32, 0, {(uint32_t)grid->part->constant, 0}};
    dtm_scalar cell;
    return dtm_scalar_cast(&constant, grid->type->id, NULL, &cell, NULL, NULL) == DTM_OK
               ? (uint32_t)cell.bits[0]
               : 0;
}

static void move_row(const dtm_grid *source, const dtm_grid *target, uint64_t matrix, uint64_t row,
                     uint8_t *out)
{
    uint32_t cells[DTM_COLUMN_MULTIPLE];
    const uint32_t constant = source->data ? 0 : constant_cell(source);
    const uint64_t to_row = dtm_row_address(target, matrix, row);
    const unsigned bits = target->type->bits;
    for (uint64_t first = 0; first < target->columns; first += DTM_COUNT(cells)) {
        const size_t count = (size_t)dtm_smaller(target->columns - first, DTM_COUNT(cells));
        if (source->data)
            dtm_read_grid(source, dtm_row_address(source, matrix, row), first, count, cells);
        for (size_t i = 0; i < count; i++) {
            const uint64_t address = to_row + dtm_column_address(target, first + i);
            const uint64_t cell = (uint64_t)(source->data ? cells[i] : constant) << address % 8;
            for (unsigned done = 0; done < address % 8 + bits; done += 8)
                out[(address + done) / 8] |= (uint8_t)(cell >> done);
        }
    }
}

dtm_status dtm_repack(const dtm_weight *weight, const dtm_encoding *to, void *const *out,
                      dtm_error *error)
{
    repack_job job;
    dtm_grids targets;
    dtm_status status = plan_repack(weight, to, &job, error);
    if (status != DTM_OK)
        return status;
    for (uint32_t i = 0; i < to->info->tensor_count; i++) {
        dtm_weight_tensor *tensor = &job.planned.tensors[i];
        if (tensor->size && to->info == weight->encoding.info &&
            tensor->size == weight->tensors[i].size)
            memcpy(out[i], weight->tensors[i].data, tensor->size); /* even what no order says */
        else if (tensor->size)
            memset(out[i], 0, tensor->size);
        tensor->data = tensor->size ? out[i] : NULL;
    }
    if ((status = dtm_find_grids(&job.planned, &targets, error)) != DTM_OK)
        return status;
    for (uint32_t i = 0; i < targets.count; i++) {
        const dtm_grid *target = &targets.parts[i];
        if (!target->data || target->tiling->scatter)
            continue;
        for (uint64_t row = 0; row < targets.matrices * target->rows; row++)
            move_row(&job.source.parts[job.pairing.source_of[i]], target, row / target->rows,
                     row % target->rows, (uint8_t *)out[target->part->tensor]);
    }
    return DTM_OK;
}
