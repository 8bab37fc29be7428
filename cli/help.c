/* --help. The man page and the bash completion are derived from this text. */
#include <string.h>

#include "cli.h"

void cli_print_overview(FILE *out)
{
    fputs("Usage: dtypemap VERB [ARGUMENT]...\n\n"
          "Translate dtype identifiers between ML systems, and refuse lossy relabels.\n\n"
          "Verbs:\n",
          out);
    const cli_verb *verb;
    for (size_t i = 0; (verb = cli_verb_at(i)); i++)
        fprintf(out, "  %-9s %s\n", verb->name, verb->summary);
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
