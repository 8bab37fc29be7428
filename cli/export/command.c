/* The command that an export records, and reading it back. It is quoted so that a person can paste
 * it into bash, and so that it cannot end a comment in any format. No shell ever gets it from us.
 */
#include <ctype.h>
#include <getopt.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "export.h"

static const char program[] = "dtypemap export";

/* The others say where the export goes, or ask for none. */
static bool is_recorded(const cli_option *option)
{
    static const char *const others[] = {"output", "check", "help", "color"};
    for (size_t i = 0; i < CLI_COUNT(others); i++)
        if (strcmp(option->name, others[i]) == 0)
            return false;
    return true;
}

/* ---- Writing ---- */

#define BARE "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_@.,:/-"
#define QUOTABLE BARE " ()<>[]|"

/* Writes word, 'word' or $'w\x6frd', in at most 4 * strlen(word) + 4 bytes. Returns its end. */
static char *write_word(char *out, const char *word)
{
    if (word[0] && !word[strspn(word, BARE)])
        return stpcpy(out, word);
    out = stpcpy(out, word[strspn(word, QUOTABLE)] ? "$'" : "'");
    for (; *word; word++)
        out += sprintf(out, strchr(QUOTABLE, *word) ? "%c" : "\\x%02x", (unsigned char)*word);
    return stpcpy(out, "'");
}

/* Options are put in the order of --help, and the default platform is left out, so that the same
 * request gives the same file however it is typed. */
json_t *export_command(const cli_args *args)
{
    size_t size = sizeof program;
    for (size_t i = 0; i < args->given_count; i++)
        size += strlen(args->given[i].option->name) + 4 * strlen(args->given[i].value) + 8;
    char *text = cli_allocated(malloc(size)), *end = stpcpy(text, program);
    const cli_option *option;
    for (size_t i = 0; (option = cli_option_at(args->verb, i)); i++) {
        const bool is_default =
            strcmp(option->name, "platform") == 0 && export_platform(args) == EXPORT_PLATFORM;
        for (size_t j = 0; j < args->given_count; j++) {
            if (args->given[j].option != option || !is_recorded(option) || is_default)
                continue;
            end += sprintf(end, " --%s", option->name);
            if (option->value)
                end = write_word(stpcpy(end, " "), args->given[j].value);
        }
    }
    json_t *command = cli_allocated(json_string(text));
    free(text);
    return command;
}

/* ---- Reading ---- */

__attribute__((noreturn)) static void reject(const char *path, const char *text)
{
    cli_die("%s: the recorded command has \"%s\", which is not an option of export as it records "
            "them; write the export again",
            cli_shown(path).text, cli_shown(text).text);
}

/* The byte that an escape such as \x2a stands for, or 0. */
static char escaped_byte(const char *text)
{
    if (text[0] != '\\' || text[1] != 'x' || !isxdigit((unsigned char)text[2]) ||
        !isxdigit((unsigned char)text[3]))
        return 0;
    return (char)strtol((const char[]){text[2], text[3], '\0'}, NULL, 16);
}

/* Undoes write_word in place, and moves *rest past the word and its space. */
static char *read_word(const char *path, char **rest)
{
    char *word = *rest, *out = word, *in = word + (word[0] == '$' && word[1] == '\'');
    const cli_text original = cli_shown(word);
    const bool is_quoted = *in == '\'';
    in += is_quoted;
    while (*in && (strchr(is_quoted ? QUOTABLE : BARE, *in) || (is_quoted && escaped_byte(in)))) {
        const char byte = escaped_byte(in);
        *out++ = (char)(byte ? byte : *in);
        in += byte ? strlen("\\x00") : 1;
    }
    if (is_quoted && *in++ != '\'')
        reject(path, original.text);
    if (*in && *in != ' ')
        reject(path, original.text);
    *rest = in + (*in == ' ');
    *out = '\0';
    return word;
}

static const cli_option *recorded_option(const cli_verb *verb, const char *word)
{
    const cli_option *option;
    for (size_t i = 0; (option = cli_option_at(verb, i)); i++)
        if (strncmp(word, "--", 2) == 0 && strcmp(word + 2, option->name) == 0)
            return is_recorded(option) ? option : NULL;
    return NULL;
}

void export_read_command(const char *path, char *command, const cli_verb *verb, cli_args *args)
{
    if (strncmp(command, program, strlen(program)) != 0 || command[strlen(program)] != ' ')
        reject(path, command);
    static char **words; /* still reachable if a word is rejected */
    words = cli_allocated(calloc(strlen(command), sizeof *words));
    int count = 0;
    words[count++] = command; /* in the place of the program's name, which is skipped */
    for (char *rest = command + sizeof program; *rest;) {
        words[count] = read_word(path, &rest);
        const cli_option *option = recorded_option(verb, words[count++]);
        if (!option || (option->value && !*rest))
            reject(path, words[count - 1]);
        if (!option->value)
            continue;
        words[count++] = read_word(path, &rest);
        /* A pipe or a device could make the check wait for ever. */
        struct stat table;
        if (strcmp(option->name, "table") == 0 &&
            (stat(words[count - 1], &table) != 0 || !S_ISREG(table.st_mode)))
            cli_die("%s was made from the table %s, which is not a file here; run --check in the "
                    "folder where the export was made",
                    cli_shown(path).text, cli_shown(words[count - 1]).text);
    }
    optind = 1;
    cli_parse_args(verb, count, words, args);
    free(words);
}
