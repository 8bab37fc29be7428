/* The warning for a cast that turns most of a tensor into zeros. */
#include "convert.h"

enum {
    PIECE_ELEMENTS = 4096,
    WARNINGS_MAX = 10 /* further tensors share one warning */
};

typedef struct piece {
    uint8_t stored[PIECE_ELEMENTS * 16];
    uint64_t doubles[PIECE_ELEMENTS * 2]; /* as bits, so that no subnormal compares as zero */
} piece;

static dtm_status count_in_reader(const dtm_tensor *tensor, dtm_reader *reader, piece *buffer,
                                  uint64_t enough, uint64_t *nonzero, dtm_error *error)
{
    const bool is_complex = dtm_type_get(tensor->type)->kind == DTM_KIND_COMPLEX;
    const dtm_conversion widen = {.from = tensor->type,
                                  .from_layout = tensor->layout,
                                  .to = is_complex ? DTM_TYPE_COMPLEX128 : DTM_TYPE_FLOAT64};
    const size_t room = PIECE_ELEMENTS / 8 * dtm_cell_bits(tensor->type, &tensor->layout);
    for (uint64_t done = 0; done < tensor->elements && *nonzero < enough; done += PIECE_ELEMENTS) {
        const size_t count = (size_t)dtm_min(PIECE_ELEMENTS, tensor->elements - done);
        size_t size;
        DTM_TRY(dtm_reader_read(reader, buffer->stored, room, &size, error));
        DTM_TRY(dtm_cast(&widen, buffer->stored, size, buffer->doubles, sizeof buffer->doubles,
                         count, NULL, error));
        for (size_t i = 0; i < (is_complex ? 2 * count : count); i++)
            *nonzero += buffer->doubles[i] << 1 != 0;
    }
    return DTM_OK;
}

/* Reads the tensor again, but only until it has seen `enough` values other than zero. After a
 * harmless cast that is at once, which is cheaper than counting zeros while casting. */
static dtm_status count_nonzero(const dtm_tensor *tensor, uint64_t enough, uint64_t *nonzero,
                                dtm_error *error)
{
    dtm_reader *reader;
    DTM_TRY(dtm_reader_open(tensor, &reader, error));
    piece *buffer = malloc(sizeof *buffer);
    const dtm_status status = buffer
                                  ? count_in_reader(tensor, reader, buffer, enough, nonzero, error)
                                  : dtm_out_of_memory(error);
    free(buffer);
    dtm_reader_close(reader);
    return status;
}

dtm_status dtm_warn_of_flushing(const dtm_write_task *task)
{
    size_t ruined = 0;
    for (size_t i = 0; i < task->count; i++) {
        const dtm_transfer *transfer = &task->transfers[i];
        const uint64_t flushed = transfer->counts.flushed;
        uint64_t nonzero = 0;
        if (!flushed)
            continue;
        DTM_TRY(dtm_report_progress(task));
        DTM_TRY(count_nonzero(transfer->tensor, 2 * flushed, &nonzero, task->error));
        if (nonzero < 2 * flushed && ruined++ < WARNINGS_MAX)
            dtm_warn(task->warnings, "flushed", transfer->tensor,
                     "the cast to %s turns %" PRIu64 " of the %" PRIu64
                     " nonzero values of %s into "
                     "zero; a cast does not scale values, and --keep spares a tensor",
                     dtm_type_name(transfer->cast), flushed, nonzero,
                     dtm_quote(dtm_name_of(transfer->tensor)).text);
    }
    if (ruined > WARNINGS_MAX)
        dtm_warn(task->warnings, "flushed", NULL,
                 "the casts turn most of the nonzero values into zero in %zu more of the tensors",
                 ruined - WARNINGS_MAX);
    return DTM_OK;
}
