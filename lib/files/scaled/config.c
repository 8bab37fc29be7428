#include "config.h"

#include <errno.h>

#include "../../generated/declarations.h"

#define DTYPE_KEYS "dtype torch_dtype"

bool dtm_is_listed(dtm_slice word, const char *words)
{
    for (dtm_slice rest = dtm_slice_of(words), next; (next = dtm_next_word(&rest, " ")).length;)
        if (dtm_same(word, next))
            return true;
    return false;
}

/* ---- Reading ---- */

/* From an opening quote to just past the closing one. */
static size_t string_end(dtm_slice text, size_t at)
{
    for (at++; at < text.length && text.text[at] != '"'; at++)
        at += text.text[at] == '\\';
    return (size_t)dtm_min(at + 1, text.length);
}

/* Python writes these words, as in Mamba's time_step_limit, and they are not JSON. */
static void blank_nonfinite(char *text, size_t length)
{
    static const char *const words[] = {"NaN", "Infinity"};
    const dtm_slice all = dtm_slice_at(text, length);
    for (size_t at = 0; at < length; at = text[at] == '"' ? string_end(all, at) : at + 1)
        for (size_t i = 0; i < sizeof words / sizeof words[0]; i++)
            if (dtm_starts_with(dtm_slice_from(all, at), dtm_slice_of(words[i])))
                *(char *)memset(text + at, ' ', strlen(words[i])) = '0';
}

static dtm_status keep_member(dtm_json *json, dtm_slice key, void *object)
{
    json_t *value;
    DTM_TRY(dtm_json_value(json, &value));
    return json_object_setn_new_nocheck(object, key.text, key.length, value) == 0
               ? DTM_OK
               : dtm_out_of_memory(json->where.error);
}

static dtm_status parse_source(dtm_file *file, const dtm_source_file *source, json_t **root,
                               dtm_error *error)
{
    const dtm_input input = {source, -1};
    if (!(*root = json_object()))
        return dtm_out_of_memory(error);
    const dtm_status status =
        dtm_json_read(file, &input, 0, source->size, keep_member, *root, error);
    if (status != DTM_OK) {
        json_decref(*root);
        *root = NULL;
    }
    return status;
}

dtm_status dtm_parse_object(dtm_file *file, dtm_slice text, json_t **root, dtm_error *error)
{
    const dtm_source_file source = {.path = ((dtm_source_file *)file->sources.items[0])->path,
                                    .size = text.length,
                                    .memory = text.text};
    *root = NULL;
    if (text.length > DTM_FILE_CONFIG_MAX)
        return dtm_fail_at(dtm_in_source(&source, error), DTM_OVERFLOW,
                           "a declaration has more than %d bytes", DTM_FILE_CONFIG_MAX);
    return parse_source(file, &source, root, error);
}

static dtm_status load_text(dtm_file *file, dtm_source_file *source, dtm_slice *text,
                            dtm_error *error)
{
    dtm_input input;
    source->size = (uint64_t)source->seen.st_size;
    if (!S_ISREG(source->seen.st_mode) || source->size > DTM_FILE_CONFIG_MAX)
        return dtm_fail_at(dtm_in_source(source, error), DTM_OVERFLOW,
                           "this is no regular file of at most %d bytes", DTM_FILE_CONFIG_MAX);
    char *bytes = dtm_arena_alloc(file, (size_t)source->size + 1);
    if (!bytes)
        return dtm_out_of_memory(error);
    DTM_TRY(dtm_input_open(source, &input, error));
    const dtm_status status = dtm_input_read(&input, 0, bytes, (size_t)source->size, error);
    dtm_input_close(&input);
    *text = dtm_slice_at(bytes, (size_t)source->size);
    return status;
}

static void note_facts(dtm_file *file, const json_t *root, dtm_config *config)
{
    const json_t *newer = json_object_get(root, "dtype");
    const dtm_slice dtype =
        dtm_json_text(json_is_string(newer) ? newer : json_object_get(root, "torch_dtype"));
    config->dtype = dtype.length ? dtm_type_find(dtype.text, dtype.length) : DTM_TYPE_NONE;
    config->model_type =
        dtm_arena_escaped(file, dtm_json_text(json_object_get(root, "model_type")));
}

dtm_status dtm_read_config(dtm_file *file, const char *name, dtm_config *config, json_t **root,
                           dtm_error *error)
{
    const char *model = ((const dtm_source_file *)file->sources.items[0])->path;
    const size_t folder_length = (size_t)(dtm_base_name(model) - model);
    char *path = dtm_arena_alloc(file, folder_length + strlen(name) + 1);
    dtm_source_file source = {.path = path};
    dtm_slice text = {0};
    *root = NULL;
    if (!path)
        return dtm_out_of_memory(error);
    memcpy(path, model, folder_length);
    memcpy(path + folder_length, name, strlen(name) + 1);
    if (stat(path, &source.seen) != 0)
        return errno == ENOENT ? DTM_OK : dtm_system_failed(dtm_in_source(&source, error), "open");
    DTM_TRY(load_text(file, &source, &text, error));
    const dtm_slice plain = dtm_arena_text(file, text);
    if (file->out_of_memory)
        return dtm_out_of_memory(error);
    blank_nonfinite((char *)plain.text, plain.length);
    source.memory = plain.text;
    DTM_TRY(parse_source(file, &source, root, error));
    if (config) {
        config->text = text;
        config->plain = plain;
        note_facts(file, *root, config);
    }
    return DTM_OK;
}

/* ---- Writing. The text is known to be JSON, so finding its members needs no checks. ---- */

typedef struct config_writer {
    FILE *stream;
    const dtm_config *config;
    dtm_type dtype;
    bool is_dequantized;
} config_writer;

static void copy_text(const config_writer *self, size_t start, size_t end)
{
    fwrite(self->config->text.text + start, 1, end - start, self->stream);
}

static size_t skip_spaces(dtm_slice text, size_t at)
{
    while (at < text.length && dtm_is_space(text.text[at]))
        at++;
    return at;
}

static size_t value_end(dtm_slice text, size_t at)
{
    size_t end = at;
    for (size_t depth = 0; at < text.length;) {
        const char c = text.text[at];
        if (!depth && (c == ',' || c == '}'))
            break;
        depth += c == '{' || c == '[';
        depth -= c == '}' || c == ']';
        at = c == '"' ? string_end(text, at) : at + 1;
        end = dtm_is_space(c) ? end : at;
    }
    return end;
}

/* Writes the object that opens at `at`, and returns where it ends. Models that have several parts
 * give each a config of its own within the first. */
static size_t write_object(const config_writer *self, size_t at, unsigned depth)
{
    const dtm_slice text = self->config->plain;
    const size_t first = at + 1;
    bool has_member = false, has_dtype = false;
    fputc('{', self->stream);
    for (size_t key; text.text[key = skip_spaces(text, ++at)] == '"';) {
        const size_t key_end = string_end(text, key), start = at;
        const size_t value = skip_spaces(text, skip_spaces(text, key_end) + 1);
        const size_t end = value_end(text, value);
        const dtm_slice name = dtm_slice_at(text.text + key + 1, key_end - key - 2);
        const bool is_quantization = dtm_is_listed(name, DTM_DECLARED_CONFIG_KEYS);
        const bool is_dtype =
            self->dtype && dtm_is_listed(name, DTYPE_KEYS) && (!depth || text.text[value] == '"');
        if (!self->is_dequantized || !is_quantization) {
            fputs(has_member ? "," : "", self->stream);
            has_member = true;
            has_dtype |= is_dtype;
            copy_text(self, start, value);
            if (is_dtype)
                fprintf(self->stream, "\"%s\"", dtm_type_name(self->dtype));
            else if (text.text[value] == '{' && depth < 3 && !is_quantization &&
                     dtm_without_suffix(name, "_config").length < name.length)
                write_object(self, value, depth + 1);
            else
                copy_text(self, value, end);
        }
        at = skip_spaces(text, end);
        if (text.text[at] != ',') {
            at = end;
            break;
        }
    }
    if (!depth && self->dtype && !has_dtype) { /* every release of transformers reads the old key */
        fputs(has_member ? "," : "", self->stream);
        copy_text(self, first, skip_spaces(text, first));
        fprintf(self->stream, "\"torch_dtype\": \"%s\"", dtm_type_name(self->dtype));
    }
    const size_t end = skip_spaces(text, at) + 1;
    copy_text(self, at, end);
    return end;
}

void dtm_write_config(FILE *stream, const dtm_config *config, dtm_type dtype, bool is_dequantized)
{
    const config_writer self = {stream, config, dtype, is_dequantized};
    const size_t start = strcspn(config->plain.text, "{");
    copy_text(&self, 0, start);
    copy_text(&self, write_object(&self, start, 0), config->text.length);
}
