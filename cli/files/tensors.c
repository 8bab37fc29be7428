#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "tensors.h"

const cli_option cli_only_option = {"only", "GLOB", "take only the tensors with such a name", 0,
                                    true};
const cli_option cli_tensor_holds_option = {
    "holds", "[GLOB=]TAG", "what unrecorded carriers hold: bfloat16, 'q.*=int4/packed'", 0, true};

/* Static, so that all is still reachable when a verb dies. */
static dtm_file *files[2];
static dtm_selection *selections[2];
static void *blocks[16];
static size_t block_count;
static char *shown_name;

void *cli_model_memory(size_t count, size_t size)
{
    void *block = cli_allocated(block_count < CLI_COUNT(blocks) ? calloc(count + 1, size) : NULL);
    return blocks[block_count++] = block;
}

dtm_strings cli_strings(const cli_args *args, const char *option)
{
    const char **items = cli_model_memory(cli_count(args, option), sizeof(char *));
    size_t count = 0;
    for (const cli_given *given = args->given; given < args->given + args->given_count; given++)
        if (given->option && strcmp(given->option->name, option) == 0)
            items[count++] = given->value;
    return (dtm_strings){items, count};
}

dtm_select_options cli_select_options(const cli_args *args)
{
    return (dtm_select_options){.only = cli_strings(args, cli_only_option.name),
                                .holds = cli_strings(args, cli_tensor_holds_option.name)};
}

dtm_file *cli_open_file(const cli_args *args, size_t index)
{
    static char output_buffer[64 << 10]; /* a listing may take many megabytes */
    if (!index && !isatty(STDOUT_FILENO))
        setvbuf(stdout, output_buffer, _IOFBF, sizeof output_buffer);
    dtm_error error;
    const char *path = cli_nth(args, NULL, index);
    cli_check(cli_count(args, "salvage") ? dtm_file_salvage(path, &files[index], &error)
                                         : dtm_file_open(path, &files[index], &error),
              &error);
    return files[index];
}

const cli_model *cli_open_models(const cli_args *args, size_t count)
{
    static cli_model models[CLI_COUNT(files)];
    const dtm_select_options options = cli_select_options(args);
    dtm_error error;
    for (size_t i = 0; i < count; i++)
        cli_open_file(args, i);
    cli_check(dtm_select(files, count, &options, selections, &error), &error);
    for (size_t i = 0; i < count; i++)
        models[i] =
            (cli_model){cli_nth(args, NULL, i), files[i], dtm_file_get(files[i]), selections[i]};
    return models;
}

void cli_close_models(void)
{
    for (size_t i = 0; i < CLI_COUNT(files); i++) {
        dtm_selection_free(selections[i]);
        dtm_file_close(files[i]);
    }
    while (block_count)
        free(blocks[--block_count]);
    free(shown_name);
}

void cli_warn_of_findings(const char *path, const dtm_selection *selection)
{
    for (size_t i = 0; i < selection->finding_count; i++) {
        const dtm_file_finding *finding = selection->findings[i];
        if (strcmp(finding->kind, DTM_FINDING_SALVAGED) == 0) /* its message has the path */
            fprintf(stderr, "dtypemap: salvaged: %s\n", finding->message);
        else
            fprintf(stderr, "dtypemap: warning: %s: %s%s%s\n", cli_shown(path).text,
                    finding->tensor ? cli_tensor_name(finding->tensor) : "",
                    finding->tensor ? ": " : "", finding->message);
    }
}

bool cli_is_plain(const char *text, size_t length)
{
    for (size_t i = 0; i < length; i++)
        if (text[i] < ' ' || text[i] > '~' || text[i] == '"' || text[i] == '\\')
            return false;
    return true;
}

const char *cli_tensor_name(const dtm_tensor *tensor)
{
    if (tensor->name_length && cli_is_plain(tensor->name, (size_t)tensor->name_length))
        return tensor->name;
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

cli_digits cli_show_number(uint64_t number)
{
    cli_digits shown = {""};
    size_t length = 1;
    for (uint64_t rest = number; rest >= 10; rest /= 10)
        length++;
    for (; length--; number /= 10)
        shown.text[length] = (char)('0' + number % 10);
    return shown;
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
