#include "flaws.h"

#include <stdio.h>

enum { PIECE_SIZE = 4096, SHOWN_MAX = 16 };

static bool is_blank(char c) { return c == ' ' || c == '\n' || c == '\r' || c == '\t'; }

dtm_status dtm_trim_header(dtm_file *file, const dtm_input *input, uint64_t start, uint64_t *length,
                           dtm_error *error)
{
    if (*length > DTM_FILE_JSON_MAX || start + *length > input->source->size)
        return DTM_OK; /* the JSON reader says why not */
    char piece[PIECE_SIZE];
    uint64_t end = *length, nul_count = 0;
    size_t left = 0;
    while (end && !left) {
        left = (size_t)dtm_min(end, sizeof piece);
        DTM_TRY(dtm_input_read(input, start + end - left, piece, left, error));
        for (; left && (!piece[left - 1] || is_blank(piece[left - 1])); left--, end--)
            nul_count += !piece[left - 1];
    }
    if (!nul_count)
        return DTM_OK;
    *length = end;
    dtm_note_flaw(file, dtm_in_source(input->source, error), "the padding is left out",
                  "the header is padded with %" PRIu64 " NUL%s in place of spaces", nul_count,
                  nul_count == 1 ? "" : "s");
    return DTM_OK;
}

/* Whether the header's length may leave out its padding, so that the data starts `extra` bytes
 * later. Data often starts with zeros, so NULs count only if they would align it. */
static dtm_status starts_with_padding(const dtm_input *input, uint64_t data_start, uint64_t extra,
                                      bool *is_padding, dtm_error *error)
{
    char piece[PIECE_SIZE];
    const size_t size = (size_t)dtm_min(extra, sizeof piece);
    DTM_TRY(dtm_input_read(input, data_start, piece, size, error));
    const bool would_align = data_start % 8 != 0 && (data_start + extra) % 8 == 0;
    *is_padding = true;
    for (size_t i = 0; i < size; i++)
        *is_padding &= is_blank(piece[i]) || (!piece[i] && would_align);
    return DTM_OK;
}

/* A copy in text mode puts a CR before every LF. In sound data, the first LF ends the search. */
static dtm_status has_added_returns(const dtm_input *input, uint64_t data_start, uint64_t extra,
                                    bool *are_added, dtm_error *error)
{
    char piece[PIECE_SIZE], previous = 0;
    uint64_t pairs = 0;
    *are_added = false;
    for (uint64_t at = data_start; at < input->source->size; at += sizeof piece) {
        const size_t size = (size_t)dtm_min(input->source->size - at, sizeof piece);
        DTM_TRY(dtm_input_read(input, at, piece, size, error));
        for (size_t i = 0; i < size; previous = piece[i++]) {
            if (piece[i] == '\n' && previous != '\r')
                return DTM_OK;
            pairs += piece[i] == '\n';
        }
    }
    *are_added = pairs >= extra;
    return DTM_OK;
}

dtm_status dtm_check_trailing(dtm_file *file, const dtm_input *input, uint64_t data_start,
                              uint64_t data_end, dtm_error *error)
{
    const dtm_error_site where = dtm_in_source(input->source, error);
    const uint64_t extra = input->source->size - data_end;
    char flaw[128], remedy[192], first[SHOWN_MAX];
    snprintf(flaw, sizeof flaw,
             "%" PRIu64 " trailing bytes: expected %" PRIu64 " bytes, found %" PRIu64, extra,
             data_end, input->source->size);
    bool is_padding = false, has_returns = false;
    if (data_end > data_start) {
        DTM_TRY(starts_with_padding(input, data_start, extra, &is_padding, error));
        DTM_TRY(has_added_returns(input, data_start, extra, &has_returns, error));
    }
    if (is_padding || has_returns)
        return dtm_damaged(where, "%s; the tensors may have moved, since %s", flaw,
                           is_padding ? "the data starts with what looks like the header's padding"
                                      : "every LF in the data follows a CR, as after a copy in "
                                        "text mode");
    const size_t shown = (size_t)dtm_min(extra, sizeof first);
    DTM_TRY(dtm_input_read(input, data_end, first, shown, error));
    snprintf(remedy, sizeof remedy, "they are left out, and %s %s", shown < extra ? "start" : "are",
             dtm_quote(dtm_slice_at(first, shown)).text);
    dtm_note_flaw(file, where, remedy, "%s", flaw);
    return DTM_OK;
}
