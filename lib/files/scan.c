#include "scan.h"

enum {
    WINDOW_SIZE = 128 << 10,
    SMALL_READ_MAX = 16 << 10 /* up to here, a copy from the window costs less than a system call */
};

typedef struct dtm_scan {
    unsigned depth;
    dtm_input input;   /* has no source before the first read */
    uint64_t last_end; /* of the previous read */
    uint64_t run;      /* the bytes that were read in order up to there */
    uint64_t window_offset;
    size_t window_size;
    uint8_t window[WINDOW_SIZE];
} dtm_scan;

/* A scan changes nothing that the file's user sees, and an open file serves one thread. */
static dtm_scan **scan_of(const dtm_file *file) { return &((dtm_file *)file)->scan; }

dtm_status dtm_scan_begin(const dtm_file *file, dtm_error *error)
{
    dtm_scan **scan = scan_of(file);
    if (!*scan) {
        if (!(*scan = malloc(sizeof **scan)))
            return dtm_out_of_memory(error);
        memset(*scan, 0, offsetof(dtm_scan, window));
    }
    (*scan)->depth++;
    return DTM_OK;
}

static dtm_status leave_source(dtm_scan *self, dtm_error *error)
{
    const dtm_source_file *source = self->input.source;
    if (!source)
        return DTM_OK;
    dtm_input_close(&self->input);
    self->input.source = NULL;
    self->window_size = 0;
    return dtm_check_unchanged(source, error);
}

dtm_status dtm_scan_end(const dtm_file *file, dtm_status status, dtm_error *error)
{
    dtm_scan *self = file->scan;
    if (--self->depth)
        return status;
    /* A change is also the better explanation of a failure. */
    const dtm_status checked = leave_source(self, error);
    free(self);
    *scan_of(file) = NULL;
    return checked == DTM_OK ? status : checked;
}

static dtm_status enter_source(dtm_scan *self, const dtm_source_file *source, dtm_error *error)
{
    dtm_input input;
    DTM_TRY(leave_source(self, error));
    DTM_TRY(dtm_input_open(source, &input, error));
    self->input = input;
    return DTM_OK;
}

static bool is_in_window(const dtm_scan *self, uint64_t offset, size_t size)
{
    return offset >= self->window_offset &&
           offset + size <= self->window_offset + self->window_size;
}

dtm_status dtm_scan_read(const dtm_entry *entry, uint64_t offset, uint8_t *out, size_t size,
                         dtm_error *error)
{
    dtm_scan *self = entry->file->scan;
    const dtm_source_file *source = entry->source;
    if (source != self->input.source)
        DTM_TRY(enter_source(self, source, error));
    /* The window grows with the run, so tensors that are read out of order waste nothing. */
    self->run = offset == self->last_end ? self->run + size : size;
    self->last_end = offset + size;
    if (!is_in_window(self, offset, size)) {
        if (size > SMALL_READ_MAX || self->run == size || offset + size > source->size)
            return dtm_input_read(&self->input, offset, out, size, error);
        const size_t ahead =
            (size_t)dtm_min(dtm_min(self->run, WINDOW_SIZE), source->size - offset);
        self->window_size = 0;
        DTM_TRY(dtm_input_read(&self->input, offset, self->window, ahead, error));
        self->window_offset = offset;
        self->window_size = ahead;
    }
    memcpy(out, self->window + (offset - self->window_offset), size);
    return DTM_OK;
}
