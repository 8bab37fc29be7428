/* The options that all verbs share, and --help. The man page and the bash completion are derived
 * from this text. */
#include <string.h>

#include "cli.h"

static const cli_option common_options[] = {
    {"json", NULL, "print one JSON object", 0, false},
    {"platform", "P", "lp64, llp64 or ilp32, with -le or -be (default: this machine)", 0, false},
    {"table", "FILE", "load your own system from a table file", 0, true},
    {"color", "WHEN", "auto (default), always or never; alone, always", 0, false},
    {"help", NULL, "print this help", 'h', false},
};

const cli_option *cli_option_at(const cli_verb *verb, size_t index)
{
    for (const cli_option *const *own = verb->options; *own; own++)
        if (!index--)
            return *own;
    index += verb->no_json;
    return index < CLI_COUNT(common_options) ? &common_options[index] : NULL;
}

void cli_print_overview(FILE *out, const cli_verb *const *verbs, size_t count)
{
    fputs("Usage: dtypemap VERB [ARGUMENT]...\n\n"
          "Translate dtype identifiers between ML systems, and refuse lossy relabels.\n\n"
          "Verbs:\n",
          out);
    for (size_t i = 0; i < count; i++)
        fprintf(out, "  %-9s %s\n", verbs[i]->name, verbs[i]->summary);
    fputs(
        "\nIdentifiers:\n"
        "  SYSTEM[@VERSION]:SPELLING  such as safetensors:BF16, onnx@opset21:16 or dlpack:4,16,1\n"
        "  TYPE                       a canonical name alone, such as float8_e4m3fn\n"
        "  SPELLING                   any other with one meaning, such as bf16, F32 or "
        "torch.half\n\n"
        "Verdicts:\n"
        "  exact    same type, bytes and shape: change only the label\n"
        "  repack   same type; bytes or shape must be rearranged\n"
        "  storage  the target lacks the type; its bits travel in a carrier, with a tag\n"
        "  widen    the target lacks the type; a cast to a wider one keeps every value\n"
        "  refused  information would be lost, or this is no numeric type\n\n"
        "Exit status:\n"
        "  0  exact, allowed, clean or equal\n"
        "  1  refused, faults found or different\n"
        "  2  bad usage, an unknown identifier, a size that overflows, or a bad file\n"
        "  3  a fallback exists and is shown, but was not allowed\n\n"
        "Environment:\n"
        "  NO_COLOR  if set and not empty, no colour on a terminal\n"
        "  COLUMNS   the width to which explanations wrap on a terminal (default: its own)\n\n"
        "dtypemap VERB --help gives options and examples, and dtypemap --version the release.\n",
        out);
}

void cli_print_help(const cli_verb *verb)
{
    printf("Usage: dtypemap %s %s\n\n%s.\n%s\nOptions:\n", verb->name, verb->usage, verb->summary,
           verb->details ? verb->details : "");
    const cli_option *option;
    for (size_t i = 0; (option = cli_option_at(verb, i)); i++) {
        char letter[8] = "", name[64];
        if (option->letter)
            snprintf(letter, sizeof letter, "-%c, ", option->letter);
        snprintf(name, sizeof name, "%s--%s %s", letter, option->name,
                 option->value ? option->value : "");
        printf("  %-18s  %s%s\n", name, option->help, option->repeats ? " (repeatable)" : "");
    }
    printf("\nExamples:\n");
    for (const char *line = verb->examples; *line; line += *line == '\n') {
        const int length = (int)strcspn(line, "\n");
        printf("  dtypemap %.*s\n", length, line);
        line += length;
    }
}
