/* The formats, how to tell them apart, and opening a file as the one it is. */
#include "formats.h"

#include "folder/folder.h"
#include "salvage.h"

#define MAGIC_AT(offset, bytes)                                                                    \
    {                                                                                              \
        bytes, sizeof(bytes) - 1, offset                                                           \
    }
#define MAGIC(bytes) MAGIC_AT(0, bytes)
#define COUNT(array) (sizeof(array) / sizeof((array)[0]))

/* Magics are tried in this order. safetensors is first because it starts with the length of its
 * header, which may look like any short magic. */
static const dtm_format_descriptor formats[] = {
    {.id = DTM_FORMAT_SAFETENSORS,
     .name = "safetensors",
     .extensions = {".safetensors"},
     .magics = {MAGIC_AT(4, "\0\0\0\0{")},
     .read = dtm_read_safetensors,
     .write = dtm_write_safetensors,
     .refuses_shape = dtm_safetensors_refuses_shape,
     .system = dtm_safetensors},
    {.id = DTM_FORMAT_SHARDS,
     .name = "safetensors-index",
     .extensions = {".json"},
     .usual_ending = ".safetensors.index.json",
     .weak_magic = MAGIC("{"),
     .read = dtm_read_shards,
     .write = dtm_write_shards,
     .refuses_shape = dtm_safetensors_refuses_shape,
     .system = dtm_safetensors},
    {.id = DTM_FORMAT_NPY,
     .name = "npy",
     .extensions = {".npy"},
     .magics = {MAGIC("\x93NUMPY")},
     .read = dtm_read_npy,
     .write = dtm_write_npy,
     .refuses_shape = dtm_numpy_refuses_shape,
     .system = dtm_numpy,
     .is_bare_array = true},
    {.id = DTM_FORMAT_NPZ,
     .name = "npz",
     .extensions = {".npz"},
     .magics = {MAGIC("PK\3\4"), MAGIC("PK\5\6")},
     .read = dtm_read_npz,
     .close = dtm_close_npz,
     .write = dtm_write_npz,
     .refuses_shape = dtm_numpy_refuses_shape,
     .system = dtm_numpy},
    {.id = DTM_FORMAT_ONNX,
     .name = "onnx",
     .extensions = {".onnx", ".pb"},
     .weak_magic = MAGIC("\x08"), /* the key of ir_version */
     .read = dtm_read_onnx,
     .system = dtm_onnx},
    {.id = DTM_FORMAT_PADDLE,
     .name = "pdiparams",
     .extensions = {".pdiparams"},
     .magics = {MAGIC("{\"base_code\"")}, /* a PIR program */
     .read = dtm_read_paddle,
     .system = dtm_paddle_vartype},
    {.id = DTM_FORMAT_GGUF,
     .name = "gguf",
     .extensions = {".gguf"},
     .magics = {MAGIC("GGUF")},
     .read = dtm_read_gguf,
     .system = dtm_ggml},
};

enum { HEAD_SIZE = 16 }; /* every magic lies within this many bytes */

const dtm_format_descriptor *dtm_format_describe(dtm_format format)
{
    for (size_t i = 0; i < COUNT(formats); i++)
        if (formats[i].id == format)
            return &formats[i];
    return NULL;
}

const char *dtm_format_name(dtm_format format)
{
    const dtm_format_descriptor *descriptor = dtm_format_describe(format);
    return descriptor ? descriptor->name : "";
}

dtm_format dtm_format_of_path(const char *path)
{
    const dtm_slice text = dtm_slice_of(path);
    for (size_t i = 0; i < COUNT(formats); i++)
        for (size_t j = 0; j < COUNT(formats[i].extensions) && formats[i].extensions[j]; j++)
            if (dtm_without_suffix(text, formats[i].extensions[j]).length < text.length)
                return formats[i].id;
    return 0;
}

typedef struct ending_list {
    char text[200];
} ending_list;

/* ".safetensors, .npy or .npz" */
static ending_list list_endings(bool only_written)
{
    const char *endings[COUNT(formats)];
    size_t count = 0;
    for (const dtm_format_descriptor *format = formats; format < formats + COUNT(formats); format++)
        if (format->write || !only_written)
            endings[count++] = format->usual_ending ? format->usual_ending : format->extensions[0];
    ending_list list;
    dtm_writer writer = dtm_writer_on(list.text, sizeof list.text);
    for (size_t i = 0; i < count; i++)
        dtm_write(&writer, "%s%s", !i ? "" : i + 1 < count ? ", " : " or ", endings[i]);
    return list;
}

dtm_status dtm_format_to_write(dtm_format format, const dtm_format_descriptor **descriptor,
                               dtm_error *error)
{
    *descriptor = dtm_format_describe(format);
    if (*descriptor && (*descriptor)->write)
        return DTM_OK;
    dtm_fail(error, DTM_INVALID, "the format to write must be %s", list_endings(true).text);
    return DTM_INVALID;
}

dtm_status dtm_format_of_output(const char *path, dtm_format *format, dtm_error *error)
{
    const dtm_format_descriptor *descriptor;
    *format = dtm_format_of_path(path);
    if (dtm_format_to_write(*format, &descriptor, NULL) == DTM_OK)
        return DTM_OK;
    return dtm_fail_at((dtm_error_site){.path = path, .error = error}, DTM_INVALID,
                       "cannot write: the name must end in %s", list_endings(true).text);
}

static bool has_magic(const char *head, dtm_magic magic)
{
    return magic.length && memcmp(head + magic.offset, magic.bytes, magic.length) == 0;
}

static const dtm_format_descriptor *format_by_magic(const char *head)
{
    for (size_t i = 0; i < COUNT(formats); i++)
        for (size_t j = 0; j < COUNT(formats[i].magics); j++)
            if (has_magic(head, formats[i].magics[j]))
                return &formats[i];
    return NULL;
}

/* For files without an extension, such as the blobs of a cache. */
static const dtm_format_descriptor *format_by_weak_magic(const char *head)
{
    for (size_t i = 0; i < COUNT(formats); i++)
        if (has_magic(head, formats[i].weak_magic))
            return &formats[i];
    return NULL;
}

static bool begins(const char *head, const char *text)
{
    return memcmp(head, text, strlen(text)) == 0;
}

/* A header that starts with a space or a byte-order mark, and so lacks the magic. */
static bool may_be_safetensors(const char *head)
{
    return memcmp(head + 4, "\0\0\0\0", 4) == 0 && (dtm_is_space(head[8]) || head[8] == '\xef');
}

static bool has_ending(const char *path, const char *ending)
{
    return dtm_without_suffix(dtm_slice_of(path), ending).length < strlen(path);
}

/* What people bring by mistake, or NULL. */
static const char *foreign_format(const char *head, const char *path)
{
    /* A pickle starts with its protocol, or in the first two protocols often with a dict. */
    const bool is_pickle = (head[0] == '\x80' && head[1] >= 2 && head[1] <= 5) ||
                           begins(head, "(dp") || begins(head, "}q");
    if (has_ending(path, ".pdparams") || has_ending(path, ".pdopt"))
        return "a Python pickle from paddle.save, which is never read; export the model with "
               "paddle.jit.save and give its .pdiparams, or save it as safetensors";
    if (may_be_safetensors(head))
        return NULL;
    if (is_pickle)
        return "a Python pickle, which is never read; save it as safetensors";
    if (begins(head, "\x1f\x8b"))
        return "compressed with gzip; unpack it first";
    if (begins(head, "<!DOCTYPE") || begins(head, "<!doctype") || begins(head, "<html"))
        return "a web page; download the file itself";
    return NULL;
}

static dtm_status read_input(dtm_file *file, const dtm_input *input, dtm_error *error)
{
    const dtm_source_file *source = input->source;
    const dtm_error_site where = dtm_in_source(source, error);
    if (!source->size)
        return dtm_damaged(where, "the file is empty");
    char head[HEAD_SIZE] = "";
    DTM_TRY(dtm_input_read(input, 0, head, (size_t)dtm_min(source->size, sizeof head), error));
    const dtm_format_descriptor *format = format_by_magic(head);
    const char *foreign = foreign_format(head, source->path);
    if (!format && foreign)
        return dtm_fail_at(where, DTM_UNKNOWN, "this is %s", foreign);
    if (!format)
        format = dtm_format_describe(dtm_format_of_path(source->path));
    if (!format)
        format = format_by_weak_magic(head);
    if (!format)
        return dtm_fail_at(where, DTM_UNKNOWN, "unknown format; expected %s",
                           list_endings(false).text);
    file->info.format = format->id;
    return format->read(file, input, error);
}

/* A folder stands for the model file in it. */
static dtm_status add_main_source(dtm_file *file, const char *path, dtm_source_file **source,
                                  dtm_error *error)
{
    char *model;
    DTM_TRY(dtm_find_model(path, &model, error));
    if (model)
        file->folder = dtm_arena_text(file, dtm_slice_of(path)).text;
    const dtm_status status = dtm_add_source(file, model ? model : path, source, error);
    free(model);
    return status;
}

/* Without a `buffer`, reads the file at `path`. */
static dtm_status read_model(dtm_file *file, const char *path, const dtm_slice *buffer,
                             dtm_error *error)
{
    dtm_source_file *source;
    dtm_input input;
    DTM_TRY(buffer ? dtm_add_buffer(file, path, buffer->text, buffer->length, &source, error)
                   : add_main_source(file, path, &source, error));
    DTM_TRY(dtm_input_open(source, &input, error));
    const dtm_status status = read_input(file, &input, error);
    dtm_input_close(&input);
    return status;
}

static dtm_status open_model(const char *path, const dtm_slice *buffer, bool may_salvage,
                             dtm_file **file, dtm_error *error)
{
    *file = NULL;
    dtm_file *opened = calloc(1, sizeof *opened);
    if (!opened)
        return dtm_out_of_memory(error);
    opened->info.version = "";
    dtm_status status = read_model(opened, path, buffer, error);
    for (size_t i = 0; status == DTM_OK && i < opened->sources.count; i++)
        status = dtm_check_unchanged(opened->sources.items[i], error);
    if (status == DTM_OK)
        status = dtm_judge_flaws(opened, may_salvage, error);
    if (opened->out_of_memory)
        status = dtm_out_of_memory(error);
    if (status != DTM_OK) {
        dtm_file_close(opened);
        return status;
    }
    opened->info.tensor_count = (uint32_t)opened->entries.count;
    opened->info.finding_count = (uint32_t)opened->findings.count;
    opened->info.metadata_count = (uint32_t)opened->metadata.count;
    *file = opened;
    return DTM_OK;
}

dtm_status dtm_file_open(const char *path, dtm_file **file, dtm_error *error)
{
    return open_model(path, NULL, false, file, error);
}

dtm_status dtm_file_salvage(const char *path, dtm_file **file, dtm_error *error)
{
    return open_model(path, NULL, true, file, error);
}

dtm_status dtm_file_open_buffer(const char *name, const void *data, size_t size, dtm_file **file,
                                dtm_error *error)
{
    const dtm_slice buffer = dtm_slice_at(data, size);
    return open_model(name, &buffer, false, file, error);
}

void dtm_file_close(dtm_file *file)
{
    if (!file)
        return;
    const dtm_format_descriptor *format = dtm_format_describe(file->info.format);
    if (format && format->close)
        format->close(file);
    dtm_clear_file(file);
    free(file);
}
