/* Telling formats apart, and opening a file as the one it is. */
#include <jansson.h>
#include <zip.h>

#include "internal.h"

static const struct {
    const char *name, *extension;
    dtm_format_reader *read;
} formats[] = {
    [DTM_FORMAT_SAFETENSORS] = {"safetensors", ".safetensors", dtm_read_safetensors},
    [DTM_FORMAT_SHARDS] = {"safetensors-index", ".json", dtm_read_shards},
    [DTM_FORMAT_NPY] = {"npy", ".npy", dtm_read_npy},
    [DTM_FORMAT_NPZ] = {"npz", ".npz", dtm_read_npz},
    [DTM_FORMAT_ONNX] = {"onnx", ".onnx", dtm_read_onnx},
    [DTM_FORMAT_PADDLE] = {"pdiparams", ".pdiparams", dtm_read_paddle},
};

enum { FORMAT_LAST = sizeof formats / sizeof formats[0] - 1, HEAD_SIZE = 16 };

const char *dtm_format_name(dtm_format format)
{
    return format && format <= FORMAT_LAST ? formats[format].name : "";
}

dtm_format dtm_format_of_path(const char *path)
{
    const dtm_slice text = dtm_slice_of(path);
    for (dtm_format format = 1; format <= FORMAT_LAST; format++)
        if (dtm_without_suffix(text, formats[format].extension).length < text.length)
            return format;
    return 0;
}

static bool begins(const char *head, const char *magic)
{
    return memcmp(head, magic, strlen(magic)) == 0;
}

/* Formats that show in the first bytes, whatever the file is called. safetensors goes first: its
 * header length may look like any short magic. */
static dtm_format format_by_magic(const char *head)
{
    if (head[8] == '{' && memcmp(head + 4, "\0\0\0\0", 4) == 0)
        return DTM_FORMAT_SAFETENSORS;
    if (begins(head, "\x93NUMPY"))
        return DTM_FORMAT_NPY;
    return begins(head, "PK\3\4") || begins(head, "PK\5\6") ? DTM_FORMAT_NPZ : 0;
}

/* For files without an extension, such as the blobs of a cache. */
static dtm_format format_by_likeness(const char *head)
{
    if (head[0] == '{')
        return DTM_FORMAT_SHARDS;
    return head[0] == '\x08' ? DTM_FORMAT_ONNX : 0; /* the key of ir_version */
}

/* What people bring by mistake, or NULL. */
static const char *foreign_format(const char *head)
{
    if (head[4] == '\0' && head[5] == '\0' && head[6] == '\0' && head[7] == '\0')
        return NULL; /* it could be the length of a safetensors header */
    if (head[0] == '\x80' && head[1] >= 2 && head[1] <= 5)
        return "a Python pickle, which is never read; save it as safetensors";
    if (begins(head, "\x1f\x8b"))
        return "compressed with gzip; unpack it first";
    if (begins(head, "<!DOCTYPE") || begins(head, "<!doctype") || begins(head, "<html"))
        return "a web page; download the file itself";
    return begins(head, "GGUF") ? "GGUF, which is not read" : NULL;
}

static dtm_status read_input(dtm_file *file, const dtm_input *input, dtm_error *error)
{
    const dtm_source_file *source = input->source;
    const dtm_error_site where = dtm_in_source(source, error);
    if (!source->size)
        return dtm_damaged(where, "the file is empty");
    char head[HEAD_SIZE] = "";
    DTM_TRY(dtm_input_read(input, 0, head, (size_t)dtm_min(source->size, sizeof head), error));
    dtm_format format = format_by_magic(head);
    if (!format && foreign_format(head))
        return dtm_fail_at(where, DTM_UNKNOWN, "this is %s", foreign_format(head));
    if (!format && !(format = dtm_format_of_path(source->path)) &&
        !(format = format_by_likeness(head)))
        return dtm_fail_at(where, DTM_UNKNOWN,
                           "unknown format; expected .safetensors, its index.json, .npy, .npz, "
                           ".onnx or .pdiparams");
    file->info.format = format;
    return formats[format].read(file, input, error);
}

static dtm_status read_path(dtm_file *file, const char *path, dtm_error *error)
{
    dtm_source_file *source;
    dtm_input input;
    DTM_TRY(dtm_add_source(file, path, &source, error));
    DTM_TRY(dtm_input_open(source, &input, error));
    const dtm_status status = read_input(file, &input, error);
    dtm_input_close(&input);
    return status;
}

dtm_status dtm_file_open(const char *path, dtm_file **file, dtm_error *error)
{
    *file = NULL;
    dtm_file *opened = calloc(1, sizeof *opened);
    if (!opened)
        return dtm_out_of_memory(error);
    opened->info.version = "";
    dtm_status status = read_path(opened, path, error);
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

void dtm_file_close(dtm_file *file)
{
    if (!file)
        return;
    if (file->archive)
        zip_discard(file->archive);
    json_decref(file->index_metadata);
    dtm_names_clear(&file->source_names);
    dtm_names_clear(&file->entry_names);
    dtm_names_clear(&file->metadata_keys);
    dtm_arena_free(file);
    free(file);
}
