#include "corrections.h"

#include <inttypes.h>
#include <string.h>

#include "json_stream.h"

const cli_option cli_correct_option = {
    "correct", "GLOB=TYPE", "their label is wrong: the bytes really are TYPE, of the same width", 0,
    true};

static dtm_label_correction read_correction(const cli_args *args, const char *text)
{
    const char *equals = strrchr(text, '='); /* a name may have one too */
    if (!equals)
        cli_die("--correct takes a glob and a type, as in 'w*=float8_e4m3fnuz', not \"%s\"",
                cli_shown(text).text);
    const dtm_type type = cli_identifier(args, equals + 1, NULL).type;
    if (!type)
        cli_die("cannot correct to %s: it is not a fixed-width number", cli_shown(equals + 1).text);
    const size_t length = (size_t)(equals - text);
    return (dtm_label_correction){.glob = memcpy(cli_model_memory(length + 1, 1), text, length),
                                  .type = type};
}

const dtm_label_correction *cli_read_corrections(const cli_args *args)
{
    const size_t count = cli_count(args, "correct");
    dtm_label_correction *corrections = cli_model_memory(count, sizeof *corrections);
    for (size_t i = 0; i < count; i++)
        corrections[i] = read_correction(args, cli_nth(args, "correct", i));
    return corrections;
}

void cli_stream_corrections(const dtm_convert_result *result)
{
    if (!result->correction_count)
        return;
    cli_stream_open("corrected", '[');
    for (size_t i = 0; i < result->correction_count; i++) {
        const dtm_correction *correction = &result->corrections[i];
        cli_stream_open(NULL, '{');
        cli_stream_name(correction->tensor);
        cli_stream_text("from", dtm_type_name(correction->tensor->type));
        cli_stream_text("to", dtm_type_name(correction->type));
        if (correction->before[0]) {
            cli_stream_count("index", correction->index);
            cli_stream_text("before", correction->before);
            cli_stream_text("after", correction->after);
        }
        cli_stream_close('}');
    }
    cli_stream_close(']');
    if (result->format == DTM_FORMAT_ONNX)
        cli_stream_count("declarations", result->changed_declaration_count);
}

void cli_print_corrections(const dtm_convert_result *result)
{
    if (!result->correction_count)
        return;
    cli_columns columns = {.column_count = 4};
    cli_add_heading(&columns, "corrected from to example");
    for (size_t i = 0; i < result->correction_count; i++) {
        const dtm_correction *correction = &result->corrections[i];
        cli_add_text(&columns, CLI_PLAIN, cli_tensor_name(correction->tensor));
        cli_add_text(&columns, CLI_CYAN, dtm_type_name(correction->tensor->type));
        cli_add_text(&columns, CLI_CYAN, dtm_type_name(correction->type));
        if (correction->before[0])
            cli_add_cell(&columns, CLI_PLAIN, "element %" PRIu64 " was read as %s, and is now %s",
                         correction->index, correction->before, correction->after);
        else
            cli_add_text(&columns, CLI_PLAIN, "");
    }
    cli_print_columns(&columns);
}
