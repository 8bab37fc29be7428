#include <string.h>
#include <unistd.h>

#include <dtypemap/graphs.h>
#include <dtypemap/statistics.h>
#include <dtypemap/weights.h>

#include "model.h"

#define SEPARATOR "\n--next--\n"

/* A sparse or compressed tensor may honestly be huge. */
enum { TENSORS_MAX = 32, BYTES_MAX = 1 << 14 };

typedef struct path {
    char text[4096];
} path;

static path folder;

static void remove_folder(void) { rmdir(folder.text); }

static path path_of(const char *name)
{
    if (!folder.text[0]) {
        const char *temporary = getenv("TMPDIR");
        snprintf(folder.text, sizeof folder.text, "%s/fuzz-XXXXXX", temporary ? temporary : "/tmp");
        FUZZ_REQUIRE(mkdtemp(folder.text) && atexit(remove_folder) == 0);
    }
    path made;
    snprintf(made.text, sizeof made.text, "%.4000s/%s", folder.text, name);
    return made;
}

static void save_files(const uint8_t *data, size_t size, const char *const *names)
{
    for (const uint8_t *end = data + size; *names && data; names++) {
        const uint8_t *separator = memmem(data, (size_t)(end - data), SEPARATOR, strlen(SEPARATOR));
        const size_t length = (size_t)((separator ? separator : end) - data);
        /* An empty companion is no companion, so that a later one can stand alone. */
        FILE *file = length || !separator ? fopen(path_of(*names).text, "wb") : NULL;
        FUZZ_REQUIRE(!file || (fwrite(data, 1, length, file) == length && fclose(file) == 0));
        data = separator ? separator + strlen(SEPARATOR) : NULL;
    }
}

static void require_inert(const char *text)
{
    for (; *text; text++)
        FUZZ_REQUIRE((unsigned char)*text >= ' ' && *text != 0x7f);
}

static void require_explained(dtm_status status, const dtm_error *error)
{
    FUZZ_REQUIRE(error->status == status && error->message[0] && status != DTM_NO_MEMORY);
    require_inert(error->message);
}

/* Reads in the smallest pieces, and says whether all of it came. */
static int read_all(const dtm_tensor *tensor)
{
    dtm_reader *reader;
    dtm_error error = {0};
    uint8_t piece[DTM_READ_MIN];
    uint64_t total = 0;
    dtm_status status = dtm_reader_open(tensor, &reader, &error);
    for (size_t length = 1; status == DTM_OK && length; total += length)
        status = dtm_reader_read(reader, piece, sizeof piece, &length, &error);
    dtm_reader_close(reader);
    if (status != DTM_OK)
        require_explained(status, &error);
    FUZZ_REQUIRE(status != DTM_INVALID && (status != DTM_OK || total == tensor->bytes));
    return status == DTM_OK;
}

/* Whatever is written reads back as the same tensors. */
static void convert(const dtm_file *file, dtm_transfer *transfers, size_t count, const char *name)
{
    const path output = path_of(name);
    const dtm_write_options options = {.format = dtm_format_of_path(name),
                                       .allow = DTM_ALLOW_REPACK | DTM_ALLOW_STORAGE};
    dtm_error error = {0};
    const dtm_status status = dtm_file_write(output.text, file, transfers, count, &options, &error);
    if (status != DTM_OK) {
        require_explained(status, &error);
        FUZZ_REQUIRE(status == DTM_REFUSED || status == DTM_NOT_ALLOWED || status == DTM_OVERFLOW);
        FUZZ_REQUIRE(access(output.text, F_OK) != 0);
        return;
    }
    dtm_file *copy;
    FUZZ_REQUIRE(dtm_file_open(output.text, &copy, &error) == DTM_OK);
    FUZZ_REQUIRE(dtm_file_get(copy)->tensor_count == count && !dtm_file_get(copy)->finding_count);
    /* A tag alone in safetensors' metadata brings "format" with it. */
    const uint32_t metadata_count = dtm_file_get(file)->metadata_count;
    FUZZ_REQUIRE(dtm_file_get(copy)->metadata_count == metadata_count ||
                 (!metadata_count && dtm_file_get(copy)->metadata_count == 1 &&
                  strcmp(dtm_file_metadata(copy, 0)->key, "format") == 0));
    for (size_t i = 0; i < count; i++) {
        const dtm_tensor *tensor = transfers[i].tensor;
        const dtm_tensor *written = dtm_file_find(copy, tensor->name, (size_t)tensor->name_length);
        dtm_comparison found;
        FUZZ_REQUIRE(written && dtm_tensor_compare(tensor, written, &found, &error) == DTM_OK);
        FUZZ_REQUIRE(!found.differs);
    }
    dtm_file_close(copy);
    unlink(output.text);
}

static void use_graph(const dtm_graph *graph)
{
    const dtm_view target = {.system = dtm_safetensors()};
    char unchecked[DTM_MESSAGE_MAX];
    FUZZ_REQUIRE(dtm_graph_unchecked(graph, &target, unchecked, sizeof unchecked) <
                 sizeof unchecked);
    require_inert(unchecked);
    for (size_t i = 0; i < graph->type_count; i++) {
        uint64_t count = 0;
        for (const dtm_graph_value *value = graph->types[i]->first; value; value = value->next) {
            require_inert(value->location);
            count++;
        }
        FUZZ_REQUIRE(count == graph->types[i]->value_count && count <= graph->value_count);
    }
}

static size_t count_faults(const dtm_file *file)
{
    size_t count = 0;
    for (uint32_t i = 0; i < dtm_file_get(file)->finding_count; i++)
        count += dtm_file_finding_at(file, i)->is_fault;
    return count;
}

/* One of the types as wide as this one, by a number that the input controls. */
static dtm_type type_as_wide(dtm_type type, size_t choice)
{
    const unsigned bits = dtm_type_get(type)->bits;
    for (choice %= 32; choice; choice -= dtm_type_get(type)->bits == bits)
        type = dtm_type_get(type + 1) ? type + 1 : 1;
    return type;
}

/* A corrected model has the new label on the old bytes, and a fault only after a warning. */
static void correct_onnx(dtm_file *file, const dtm_tensor *tensor, size_t choice)
{
    const path output = path_of("out.onnx");
    const dtm_label_correction correction = {tensor->name, type_as_wide(tensor->type, choice)};
    const dtm_convert_options options = {.corrections = &correction, .correction_count = 1};
    dtm_convert_result *result;
    dtm_error error = {0};
    const dtm_status status = dtm_convert(file, output.text, &options, &result, &error);
    if (status != DTM_OK) {
        require_explained(status, &error);
        FUZZ_REQUIRE(!result && access(output.text, F_OK) != 0);
        return;
    }
    dtm_file *copy;
    FUZZ_REQUIRE(dtm_file_open(output.text, &copy, &error) == DTM_OK);
    FUZZ_REQUIRE(result->warning_count || !count_faults(copy));
    tensor = result->corrections[0].tensor;
    const dtm_tensor *written = dtm_file_find(copy, tensor->name, (size_t)tensor->name_length);
    if (!written) /* a lone tensor without a name is called after its file */
        written = dtm_file_find(copy, "out.onnx", strlen("out.onnx"));
    FUZZ_REQUIRE(written && written->type == correction.type && written->bytes == tensor->bytes);
    dtm_comparison found;
    FUZZ_REQUIRE(tensor->bytes > BYTES_MAX ||
                 (dtm_tensor_compare(tensor, written, &found, NULL) == DTM_OK && found.same_bytes));
    dtm_convert_result_free(result);
    dtm_file_close(copy);
    unlink(output.text);
}

/* Each weight that is said to be ready gives all of its values, or a reason. */
static void use_weights(dtm_file *file, size_t choice)
{
    const dtm_scaled_weights *weights;
    dtm_error error = {0};
    FUZZ_REQUIRE(dtm_file_scaled(file, (dtm_strings){0}, &weights, &error) == DTM_OK);
    require_inert(weights->obstacle);
    for (size_t i = 0; i < weights->count; i++) {
        const dtm_scaled_weight *weight = weights->items[i];
        require_inert(weight->scheme);
        require_inert(weight->obstacle);
        FUZZ_REQUIRE(weight->part_count && !weight->status == !weight->obstacle[0]);
    }
    const dtm_convert_options options = {.dequantize =
                                             choice % 2 ? DTM_TYPE_BFLOAT16 : DTM_TYPE_FLOAT32};
    dtm_selection *plain;
    const dtm_status status = dtm_select_dequantized(file, &options, &plain, &error);
    if (status != DTM_OK)
        require_explained(status, &error);
    for (size_t i = 0; plain && weights->count && i < plain->tensor_count && i < TENSORS_MAX; i++)
        if (plain->tensors[i]->bytes <= 8 * BYTES_MAX)
            read_all(plain->tensors[i]);
    dtm_selection_free(plain);
}

static void use(dtm_file *file, size_t size)
{
    if (dtm_file_graph(file))
        use_graph(dtm_file_graph(file));
    const dtm_file_finding *finding;
    for (uint32_t i = 0; (finding = dtm_file_finding_at(file, i)); i++)
        require_inert(finding->message);
    dtm_transfer transfers[TENSORS_MAX] = {0};
    size_t count = 0;
    const dtm_tensor *tensor;
    for (uint32_t i = 0; i < TENSORS_MAX && (tensor = dtm_file_tensor(file, i)); i++) {
        require_inert(tensor->label);
        require_inert(tensor->location);
        require_inert(tensor->tag);
        if (tensor->bytes > BYTES_MAX || !read_all(tensor))
            continue;
        dtm_statistics values;
        FUZZ_REQUIRE(dtm_read_statistics(&tensor, 1, &values, NULL) == DTM_OK);
        FUZZ_REQUIRE(!values.type || dtm_statistics_fit(&values, tensor->type));
        dtm_comparison found;
        FUZZ_REQUIRE(dtm_tensor_compare(tensor, count ? transfers[count - 1].tensor : tensor,
                                        &found, NULL) == DTM_OK);
        if (tensor->type)
            transfers[count++].tensor = tensor;
    }
    convert(file, transfers, count, "out.safetensors");
    convert(file, transfers, count, "out.npz");
    use_weights(file, size);
    if (count && dtm_file_get(file)->format == DTM_FORMAT_ONNX)
        correct_onnx(file, transfers[size % count].tensor, size / count);
}

/* Whatever the old config looks like, the new one is JSON. */
static void convert_folder(dtm_file *file, const char *const *names)
{
    char output[sizeof folder.text + 8];
    snprintf(output, sizeof output, "%s.out", folder.text);
    const dtm_convert_options options = {.dequantize = DTM_TYPE_FLOAT16};
    dtm_error error = {0};
    const dtm_status status = dtm_convert(file, output, &options, NULL, &error);
    if (status != DTM_OK) {
        require_explained(status, &error);
        FUZZ_REQUIRE(access(output, F_OK) != 0);
        return;
    }
    dtm_file *copy;
    const dtm_scaled_weights *weights;
    FUZZ_REQUIRE(dtm_file_open(output, &copy, &error) == DTM_OK);
    FUZZ_REQUIRE(dtm_file_scaled(copy, (dtm_strings){0}, &weights, &error) == DTM_OK);
    FUZZ_REQUIRE(!strstr(weights->obstacle, "config.json: "));
    dtm_file_close(copy);
    for (char written[sizeof output + 64]; *names; unlink(written))
        snprintf(written, sizeof written, "%s/%s", output, *names++);
    FUZZ_REQUIRE(rmdir(output) == 0);
}

int fuzz_folder(const uint8_t *data, size_t size, const char *const *names)
{
    save_files(data, size, names);
    dtm_file *file;
    if (dtm_file_open(folder.text, &file, NULL) == DTM_OK) {
        use_weights(file, size);
        if (dtm_file_get(file)->format == DTM_FORMAT_SAFETENSORS)
            convert_folder(file, names);
    }
    dtm_file_close(file);
    for (; *names; names++)
        unlink(path_of(*names).text);
    return 0;
}

int fuzz_model(const uint8_t *data, size_t size, const char *const *names)
{
    save_files(data, size, names);
    dtm_file *file;
    dtm_error error = {0};
    const dtm_status status = dtm_file_salvage(path_of(names[0]).text, &file, &error);
    if (status == DTM_OK)
        use(file, size);
    else
        require_explained(status, &error);
    dtm_file_close(file);
    for (; *names; names++)
        unlink(path_of(*names).text);
    return 0;
}
