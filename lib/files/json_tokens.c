#include "json_tokens.h"

#include <setjmp.h>
#include <yajl/yajl_parse.h>

#include "utf8.h"

enum {
    PIECE_SIZE = 16 << 10,
    DEPTH_MAX = 2048,
    BLOCKS_MAX = 16 /* yajl needs 8, and our buffers 3 */
};

typedef struct queued_token {
    dtm_json_kind kind;
    uint32_t start, length; /* in `strings` */
} queued_token;

typedef struct buffer {
    void *memory;
    size_t used, capacity; /* in bytes */
} buffer;

struct dtm_json_tokens {
    dtm_json_extent extent;
    uint64_t parsed; /* bytes before the current piece */
    bool is_finished;
    dtm_json_quirks quirks;
    uint32_t depth;
    bool is_document_closed;
    size_t escape_matched; /* see find_lone_surrogate */

    /* yajl pushes the tokens of a whole piece, which wait here until they are taken. */
    buffer piece, queue, strings;
    size_t next;

    /* The first fault in the text. It is reported once the tokens before it are taken. */
    char fault[128];
    uint64_t fault_at;

    /* yajl does not check its allocations, so a failure jumps out of it. What it had allocated
     * is in `blocks`, and is freed from there. */
    yajl_handle parser;
    jmp_buf out_of_memory;
    void *blocks[BLOCKS_MAX];
};

/* ---- Memory ---- */

static void *reallocate(void *context, void *old, size_t size)
{
    dtm_json_tokens *self = context;
    for (void **block = self->blocks; block < self->blocks + BLOCKS_MAX; block++) {
        if (*block != old)
            continue;
        void *grown = realloc(old, size);
        if (!grown)
            break;
        return *block = grown;
    }
    longjmp(self->out_of_memory, 1);
}

static void *allocate(void *context, size_t size) { return reallocate(context, NULL, size); }

/* Each block lives until dtm_json_tokens_close. */
static void release(void *context, void *block)
{
    (void)context;
    (void)block;
}

/* Returns the next `size` bytes of the buffer. */
static void *extend(dtm_json_tokens *self, buffer *grown, size_t size)
{
    if (grown->used + size >= grown->capacity) {
        grown->capacity = grown->used + grown->used / 2 + size + PIECE_SIZE;
        grown->memory = reallocate(self, grown->memory, grown->capacity);
    }
    grown->used += size;
    return (char *)grown->memory + grown->used - size;
}

/* ---- yajl's callbacks, which return 0 to stop it ---- */

static int note_fault(dtm_json_tokens *self, size_t at_in_piece, const char *fault)
{
    if (!self->fault[0]) {
        self->fault_at = self->parsed + at_in_piece;
        dtm_escape(fault, strcspn(fault, "\n"), self->fault, sizeof self->fault);
    }
    return 0;
}

static int enqueue(dtm_json_tokens *self, dtm_json_kind kind, const void *text, size_t length)
{
    queued_token *token = extend(self, &self->queue, sizeof *token);
    *token = (queued_token){kind, (uint32_t)self->strings.used, (uint32_t)length};
    if (length)
        memcpy(extend(self, &self->strings, length), text, length);
    return 1;
}

static int on_null(void *self) { return enqueue(self, DTM_JSON_NULL, NULL, 0); }

static int on_boolean(void *self, int value)
{
    return enqueue(self, value ? DTM_JSON_TRUE : DTM_JSON_FALSE, NULL, 0);
}

static int on_number(void *self, const char *text, size_t length)
{
    return enqueue(self, DTM_JSON_NUMBER, text, length);
}

/* yajl's own check of UTF-8 passes overlong forms and surrogates. */
static int on_string(void *context, const unsigned char *text, size_t length)
{
    dtm_json_tokens *self = context;
    if (!dtm_is_utf8(dtm_slice_at((const char *)text, length)))
        return note_fault(self, yajl_get_bytes_consumed(self->parser), "a string is not UTF-8");
    return enqueue(self, DTM_JSON_STRING, text, length);
}

static int on_open(dtm_json_tokens *self, dtm_json_kind kind)
{
    if (++self->depth > DEPTH_MAX)
        return note_fault(self, yajl_get_bytes_consumed(self->parser),
                          "it is nested more than 2048 deep");
    if (self->depth > self->quirks.greatest_depth)
        self->quirks.greatest_depth = self->depth;
    return enqueue(self, kind, NULL, 0);
}

static int on_object(void *self) { return on_open(self, DTM_JSON_OBJECT); }
static int on_array(void *self) { return on_open(self, DTM_JSON_ARRAY); }

static int on_close(void *context)
{
    dtm_json_tokens *self = context;
    self->is_document_closed = --self->depth == 0;
    return enqueue(self, DTM_JSON_CLOSE, NULL, 0);
}

static const yajl_callbacks callbacks = {.yajl_null = on_null,
                                         .yajl_boolean = on_boolean,
                                         .yajl_number = on_number,
                                         .yajl_string = on_string,
                                         .yajl_map_key = on_string,
                                         .yajl_start_map = on_object,
                                         .yajl_start_array = on_array,
                                         .yajl_end_map = on_close,
                                         .yajl_end_array = on_close};

/* ---- What JSON forbids and yajl accepts. Each gives its offset, or else the piece's length. ----
 */

/* The escape of a high surrogate without a low one, which yajl would turn into "?". An escape may
 * span two pieces, so `*matched` carries over how much of the pair has been seen. */
static size_t find_lone_surrogate(dtm_slice piece, size_t *matched)
{
    static const char hex[] = "0123456789abcdef";
    static const char *const pair[] = {"\\", "u", "d", "89ab", hex, hex, "\\", "u", "d", "cdef"};
    enum { HIGH_LENGTH = 6, PAIR_LENGTH = sizeof pair / sizeof pair[0] };
    for (const char *at = piece.text, *end = at + piece.length; at < end; at++) {
        if (!*matched && !(at = memchr(at, '\\', (size_t)(end - at))))
            break;
        const bool fits = *at && strchr(pair[*matched], dtm_lower(*at));
        if (!fits && *matched >= HIGH_LENGTH)
            return (size_t)(at - piece.text);
        *matched = fits ? (*matched + 1) % PAIR_LENGTH : 0;
    }
    return piece.length;
}

/* A vertical tab or a form feed, which yajl takes for a space. */
static size_t find_odd_space(dtm_slice piece)
{
    for (const char *odd = "\v\f"; *odd; odd++) {
        const char *found = memchr(piece.text, *odd, piece.length);
        if (found)
            piece.length = (size_t)(found - piece.text);
    }
    return piece.length;
}

/* ---- Parsing ---- */

static void note_parser_fault(dtm_json_tokens *self)
{
    const char *why = (const char *)yajl_get_error(self->parser, 0, NULL, 0),
               *colon = strchr(why, ':');
    note_fault(self, yajl_get_bytes_consumed(self->parser),
               self->is_document_closed ? "expected the end"
               : colon                  ? colon + 2
                                        : why);
}

/* Returns how many bytes to skip. */
static size_t read_byte_order_mark(dtm_json_tokens *self, dtm_slice piece)
{
    const dtm_slice mark = dtm_slice_of("\xef\xbb\xbf");
    if (dtm_starts_with(piece, dtm_slice_of("\xff\xfe")) ||
        dtm_starts_with(piece, dtm_slice_of("\xfe\xff")))
        note_fault(self, 0, "it is in UTF-16; save it as UTF-8");
    self->quirks.has_byte_order_mark = dtm_starts_with(piece, mark);
    return self->quirks.has_byte_order_mark ? mark.length : 0;
}

static void parse_piece(dtm_json_tokens *self, dtm_slice piece)
{
    if (!self->parsed) {
        self->parsed = read_byte_order_mark(self, piece);
        piece = dtm_slice_from(piece, (size_t)self->parsed);
    }
    const size_t surrogate = find_lone_surrogate(piece, &self->escape_matched),
                 good = (size_t)dtm_min(surrogate, find_odd_space(piece));
    if (yajl_parse(self->parser, (const unsigned char *)piece.text, good) != yajl_status_ok)
        note_parser_fault(self);
    else if (good < piece.length)
        note_fault(self, good,
                   good == surrogate ? "an escape is half of a surrogate pair"
                                     : "a control character is out of place");
    self->parsed += piece.length;
}

static void parse_end(dtm_json_tokens *self)
{
    if (yajl_complete_parse(self->parser) != yajl_status_ok)
        note_fault(self, 0,
                   self->is_document_closed ? "expected the end"
                                            : "it ends too early, and may be truncated");
    self->is_finished = true;
}

/* Parses until there are tokens, a fault or the end. Jumps if memory runs out. */
static dtm_status parse_more(dtm_json_tokens *self, dtm_error *error)
{
    const dtm_json_extent *extent = &self->extent;
    if (!self->parser) {
        yajl_alloc_funcs memory = {allocate, reallocate, release, self};
        self->parser = yajl_alloc(&callbacks, &memory, self);
        yajl_config(self->parser, yajl_dont_validate_strings, 1);
    }
    self->next = self->queue.used = self->strings.used = 0;
    /* yajl reads an unfinished token again with each piece. Doubling keeps that linear. */
    for (uint64_t wanted = PIECE_SIZE; !self->queue.used && !self->fault[0] && !self->is_finished;
         wanted *= 2) {
        const size_t size = (size_t)dtm_min(wanted, extent->size - self->parsed);
        if (!size) {
            parse_end(self);
        } else if (extent->input) {
            self->piece.used = 0;
            char *piece = extend(self, &self->piece, size);
            DTM_TRY(
                dtm_input_read(extent->input, extent->offset + self->parsed, piece, size, error));
            parse_piece(self, dtm_slice_at(piece, size));
        } else {
            parse_piece(self, dtm_slice_at(extent->memory + self->parsed, size));
        }
    }
    return DTM_OK;
}

static dtm_status refill(dtm_json_tokens *self, const dtm_error_site *where)
{
    if (setjmp(self->out_of_memory))
        return dtm_out_of_memory(where->error);
    DTM_TRY(parse_more(self, where->error));
    if (self->queue.used || !self->fault[0])
        return DTM_OK;
    return dtm_damaged(*where, "bad JSON at byte %" PRIu64 " of %" PRIu64 ": %s", self->fault_at,
                       self->extent.size, self->fault);
}

dtm_status dtm_json_tokens_next(dtm_json_tokens *self, dtm_json_token *token,
                                const dtm_error_site *where)
{
    *token = (dtm_json_token){DTM_JSON_END, {"", 0}};
    if (self->next * sizeof(queued_token) == self->queue.used)
        DTM_TRY(refill(self, where));
    if (!self->queue.used)
        return DTM_OK;
    const queued_token *queued = (const queued_token *)self->queue.memory + self->next++;
    token->kind = queued->kind;
    if (queued->length)
        token->text =
            (dtm_slice){(const char *)self->strings.memory + queued->start, queued->length};
    return DTM_OK;
}

dtm_status dtm_json_tokens_peek(dtm_json_tokens *self, dtm_json_kind *kind,
                                const dtm_error_site *where)
{
    dtm_json_token token;
    DTM_TRY(dtm_json_tokens_next(self, &token, where));
    *kind = token.kind;
    self->next -= token.kind != DTM_JSON_END;
    return DTM_OK;
}

dtm_json_tokens *dtm_json_tokens_open(dtm_json_extent extent)
{
    dtm_json_tokens *self = calloc(1, sizeof *self);
    if (self)
        self->extent = extent;
    return self;
}

dtm_json_quirks dtm_json_tokens_quirks(const dtm_json_tokens *self) { return self->quirks; }

void dtm_json_tokens_close(dtm_json_tokens *self)
{
    for (size_t i = 0; i < BLOCKS_MAX; i++)
        free(self->blocks[i]);
    free(self);
}
