#include <fnmatch.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "tensors.h"

const cli_option cli_only_option = {"only", "GLOB", "take only the tensors with such a name", 0,
                                    true};
const cli_option cli_tensor_holds_option = {
    "holds", "[GLOB=]TAG", "what unrecorded carriers hold: bfloat16, 'q.*=int4/packed'", 0, true};

/* Static, so that all is still reachable when a verb dies. */
static cli_model models[2];
static void *blocks[8];
static size_t block_count;
static char *shown_name;

void *cli_model_memory(size_t count, size_t size)
{
    void *block = cli_allocated(block_count < CLI_COUNT(blocks) ? calloc(count + 1, size) : NULL);
    return blocks[block_count++] = block;
}

static bool matches(const char *pattern, const dtm_tensor *tensor)
{
    return !strcmp(pattern, tensor->name) || fnmatch(pattern, tensor->name, 0) == 0;
}

bool cli_names_tensor(const cli_args *args, const char *option, const dtm_tensor *tensor)
{
    const char *pattern;
    for (size_t i = 0; (pattern = cli_nth(args, option, i)); i++)
        if (matches(pattern, tensor))
            return true;
    return false;
}

static bool is_chosen(const cli_args *args, const dtm_tensor *tensor)
{
    return !cli_value(args, "only") || cli_names_tensor(args, "only", tensor);
}

static void open_model(const cli_args *args, const char *path, cli_model *model)
{
    dtm_error error;
    cli_check(dtm_file_open(path, &model->file, &error), &error);
    model->path = path;
    model->info = dtm_file_get(model->file);
    model->tensors = cli_model_memory(model->info->tensor_count, sizeof(dtm_tensor *));
    const dtm_tensor *tensor;
    for (uint32_t i = 0; (tensor = dtm_file_tensor(model->file, i)); i++)
        if (is_chosen(args, tensor))
            model->tensors[model->count++] = tensor;
}

static void check_pattern(const char *pattern, size_t model_count)
{
    for (const cli_model *model = models; model < models + model_count; model++)
        for (size_t i = 0; i < model->count; i++)
            if (matches(pattern, model->tensors[i]))
                return;
    cli_die("no tensor is named like \"%s\"; dtypemap inspect lists them", cli_shown(pattern).text);
}

/* Gives the tag to the tensors that the pattern names, which it must fit; without one, to those
 * that it does fit. Returns how many have its type now. */
static size_t hold(size_t model_count, const char *pattern, const char *tag, bool only_raw,
                   dtm_error *error)
{
    const dtm_type type = dtm_type_find(tag, strcspn(tag, "/"));
    size_t count = 0;
    for (const cli_model *model = models; model < models + model_count; model++) {
        for (size_t i = 0; i < model->count; i++) {
            const dtm_tensor *tensor = model->tensors[i];
            if ((pattern && !matches(pattern, tensor)) ||
                (only_raw && !(tensor->dtype.flags & DTM_DTYPE_OPAQUE)))
                continue;
            const dtm_status status =
                type && tensor->dtype.type == type
                    ? DTM_OK
                    : dtm_file_hold(model->file, tensor, tag, strlen(tag), error);
            if (pattern || status != DTM_REFUSED)
                cli_check(status, error);
            count += status == DTM_OK;
        }
    }
    return count;
}

static void apply_holds(const char *text, size_t model_count)
{
    const char *equals = strrchr(text, '='), *tag = equals ? equals + 1 : text;
    char *pattern = equals ? cli_allocated(strndup(text, (size_t)(equals - text))) : NULL;
    dtm_error error = {.message = "there is no such tensor"};
    /* Where raw bytes can hold it, integers of that width are taken to be integers. */
    const bool is_held = (!pattern && hold(model_count, NULL, tag, true, &error)) ||
                         hold(model_count, pattern, tag, false, &error);
    free(pattern);
    if (!is_held)
        cli_die("--holds %s fits no tensor: %s", cli_shown(text).text, error.message);
}

cli_model *cli_open_models(const cli_args *args, size_t count)
{
    const char *text;
    for (size_t i = 0; i < count; i++)
        open_model(args, cli_nth(args, NULL, i), &models[i]);
    for (size_t i = 0; (text = cli_nth(args, "only", i)); i++)
        check_pattern(text, count);
    for (size_t i = 0; (text = cli_nth(args, "holds", i)); i++)
        apply_holds(text, count);
    return models;
}

void cli_close_models(void)
{
    for (size_t i = 0; i < CLI_COUNT(models); i++)
        dtm_file_close(models[i].file);
    while (block_count)
        free(blocks[--block_count]);
    free(shown_name);
}

const dtm_file_finding *cli_next_finding(const cli_args *args, const cli_model *model,
                                         uint32_t *index)
{
    const dtm_file_finding *finding;
    while ((finding = dtm_file_finding_at(model->file, (*index)++)) && finding->tensor) {
        const bool is_answered = finding->tensor->type && !strcmp(finding->kind, "opaque");
        if (is_chosen(args, finding->tensor) && !is_answered)
            break;
    }
    return finding;
}

void cli_warn_of_findings(const cli_args *args, const cli_model *model)
{
    const dtm_file_finding *finding;
    for (uint32_t i = 0; (finding = cli_next_finding(args, model, &i));)
        fprintf(stderr, "dtypemap: warning: %s: %s%s%s\n", cli_shown(model->path).text,
                finding->tensor ? cli_tensor_name(finding->tensor) : "",
                finding->tensor ? ": " : "", finding->message);
}

const char *cli_tensor_name(const dtm_tensor *tensor)
{
    const size_t length = (size_t)tensor->name_length, size = length * strlen("\\x00") + 1;
    shown_name = cli_allocated(realloc(shown_name, size));
    dtm_escape(tensor->name, length, shown_name, size);
    return length ? shown_name : "\"\"";
}

json_t *cli_tensor_json(const dtm_tensor *tensor)
{
    json_t *name = json_stringn(tensor->name, (size_t)tensor->name_length);
    return cli_allocated(
        name ? json_pack("{so}", "name", name)
             : json_pack("{ss sb}", "name", cli_tensor_name(tensor), "name_is_escaped", true));
}

cli_shape_text cli_show_shape(const dtm_shape *shape)
{
    cli_shape_text shown;
    dtm_shape_text(shape, shown.text, sizeof shown.text);
    return shown;
}

cli_text cli_show_bytes(uint64_t bytes)
{
    if (bytes < 1024)
        return cli_show_count(bytes, "byte");
    const char *prefix = "KMGTPE";
    double size = (double)bytes / 1024;
    for (; size >= 1024; prefix++)
        size /= 1024;
    cli_text shown;
    snprintf(shown.text, sizeof shown.text, "%.1f %ciB", size, *prefix);
    return shown;
}

cli_text cli_show_count(uint64_t count, const char *noun)
{
    cli_text shown;
    snprintf(shown.text, sizeof shown.text, "%" PRIu64 " %s%s", count, noun, count == 1 ? "" : "s");
    return shown;
}

static int order(uint64_t a, uint64_t b) { return (a > b) - (a < b); }

static int by_likeness(const cli_member *a, const cli_member *b)
{
    const int labels = strcmp(a->tensor->label, b->tensor->label);
    return labels ? labels : 2 * order(a->tensor->type, b->tensor->type) + order(a->kind, b->kind);
}

static int by_group(const void *a, const void *b)
{
    const cli_member *left = a, *right = b;
    const int likeness = by_likeness(left, right);
    return likeness ? likeness : order(left->index, right->index);
}

void cli_sort_members(cli_member *members, size_t count)
{
    qsort(members, count, sizeof *members, by_group);
}

size_t cli_group_end(const cli_member *members, size_t count, size_t start)
{
    size_t end = start + 1;
    while (end < count && by_likeness(&members[start], &members[end]) == 0)
        end++;
    return end;
}

int cli_worse_status(int a, int b)
{
    static const int weights[] = {
        [CLI_EXIT_NOT_ALLOWED] = 1, [CLI_EXIT_REFUSED] = 2, [CLI_EXIT_ERROR] = 3};
    return weights[a] > weights[b] ? a : b;
}
