#include <ctype.h>
#include <getopt.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "cli.h"

enum { OPTIONS_MAX = 48, FIRST_LONG_ONLY = 256 };

static bool is_for(const cli_given *given, const char *name)
{
    return name ? given->option && strcmp(given->option->name, name) == 0 : !given->option;
}

size_t cli_count(const cli_args *args, const char *name)
{
    size_t count = 0;
    for (size_t i = 0; i < args->given_count; i++)
        count += is_for(&args->given[i], name);
    return count;
}

const char *cli_nth(const cli_args *args, const char *name, size_t index)
{
    for (size_t i = 0; i < args->given_count; i++)
        if (is_for(&args->given[i], name) && !index--)
            return args->given[i].value;
    return NULL;
}

const char *cli_value(const cli_args *args, const char *name) { return cli_nth(args, name, 0); }

const char *cli_required(const cli_args *args, const char *name)
{
    const char *value = cli_value(args, name);
    if (!value)
        cli_die("%s needs --%s; see dtypemap %s --help", args->verb->name, name, args->verb->name);
    return value;
}

/* Negative values are operands too. */
static bool is_operand(const char *word)
{
    return word[0] != '-' || !word[1] || isdigit((unsigned char)word[1]) || word[1] == '.' ||
           !strncasecmp(word, "-inf", 4) || !strncasecmp(word, "-nan", 4) ||
           !strncasecmp(word, "-snan", 5);
}

/* The word's place in cli_colour, or -1. */
static int find_colour(const char *word)
{
    static const char *const words[] = {"auto", "always", "never"};
    int when = (int)CLI_COUNT(words) - 1;
    while (when >= 0 && strcasecmp(word, words[when]) != 0)
        when--;
    return when;
}

static bool is_colour(const cli_option *option) { return strcmp(option->name, "color") == 0; }

/* `word` is --NAME or --NAME=VALUE. Suggests the options that start with NAME, or are near it. */
__attribute__((noreturn)) static void reject_option(const cli_verb *verb, const char *word)
{
    const char *typed = word + strspn(word, "-"), *names[OPTIONS_MAX];
    const size_t length = strcspn(typed, "=");
    char dashed[OPTIONS_MAX][32], advice[256] = "";
    const cli_option *option;
    size_t count = 0, used = 0;
    for (; count < OPTIONS_MAX && (option = cli_option_at(verb, count)); count++) {
        if (strlen(option->name) == length && !strncmp(typed, option->name, length) &&
            !option->value && typed[length])
            cli_die("--%s takes no value", option->name);
        snprintf(dashed[count], sizeof dashed[count], "--%s", option->name);
        names[count] = dashed[count];
        if (length && !strncmp(typed, option->name, length) && used < sizeof advice / 2)
            used += (size_t)snprintf(advice + used, sizeof advice - used, "%s%s",
                                     used ? " or " : "; did you mean ", names[count]);
    }
    if (used) {
        snprintf(advice + used, sizeof advice - used, "?");
    } else {
        char wanted[64];
        snprintf(wanted, sizeof wanted, "--%.*s", (int)length, typed);
        dtm_suggest(wanted, strlen(wanted), names, count, advice, sizeof advice);
    }
    if (advice[0])
        cli_die("unknown option \"%s\"%s", cli_shown(word).text, advice);
    cli_die("unknown option \"%s\"; see dtypemap %s --help", cli_shown(word).text, verb->name);
}

static const cli_option *take_option(const cli_verb *verb, int argc, char **argv)
{
    struct option longs[OPTIONS_MAX + 1] = {{0}};
    char letters[2 * OPTIONS_MAX + 3] = "+:";
    const cli_option *option;
    for (size_t i = 0, end = 2; i < OPTIONS_MAX && (option = cli_option_at(verb, i)); i++) {
        const int takes = !option->value      ? no_argument
                          : is_colour(option) ? optional_argument
                                              : required_argument;
        longs[i] = (struct option){option->name, takes, NULL, FIRST_LONG_ONLY + (int)i};
        if (option->letter)
            letters[end++] = option->letter;
        if (option->letter && option->value)
            letters[end++] = ':';
    }
    const char *word = argv[optind];
    const int found = getopt_long(argc, argv, letters, longs, NULL);
    for (size_t i = 0; (option = cli_option_at(verb, i)); i++)
        if (found == option->letter || found == FIRST_LONG_ONLY + (int)i)
            return option;
    if (found != ':')
        reject_option(verb, word);
    cli_die("a value must follow \"%s\"; see dtypemap %s --help", cli_shown(word).text, verb->name);
}

/* The value of the option that was just taken. --color needs none. */
static const char *take_value(const cli_option *option, int argc, char **argv)
{
    if (!option->value)
        return "";
    if (optarg)
        return optarg;
    return optind < argc && find_colour(argv[optind]) >= 0 ? argv[optind++] : "always";
}

static void read_words(int argc, char **argv, cli_args *args)
{
    bool options_ended = false;
    size_t capacity = 0;
    for (opterr = 0; optind < argc;) {
        cli_given given = {NULL, argv[optind]};
        if (!options_ended && strcmp(given.value, "--") == 0) {
            options_ended = true;
            optind++;
            continue;
        }
        if (options_ended || is_operand(given.value)) {
            optind++;
        } else {
            given.option = take_option(args->verb, argc, argv);
            given.value = take_value(given.option, argc, argv);
            if (given.option->value && !given.option->repeats &&
                cli_count(args, given.option->name))
                cli_die("--%s is given twice", given.option->name);
        }
        if (args->given_count == capacity)
            args->given =
                cli_allocated(realloc(args->given, (capacity = 2 * capacity + 16) * sizeof given));
        args->given[args->given_count++] = given;
    }
}

static void load_tables(cli_args *args)
{
    args->tables = cli_allocated(calloc(cli_count(args, "table") + 1, sizeof(dtm_system *)));
    for (const char *path; (path = cli_nth(args, "table", args->table_count));
         args->table_count++) {
        dtm_error error;
        cli_check(dtm_system_load(path, &args->tables[args->table_count], &error), &error);
        const char *name = dtm_system_get(args->tables[args->table_count])->name;
        for (size_t i = 0; i < args->table_count; i++)
            if (strcmp(name, dtm_system_get(args->tables[i])->name) == 0)
                cli_die("%s: the system %s is already loaded", cli_shown(path).text, name);
    }
}

void cli_parse_args(const cli_verb *verb, int argc, char **argv, cli_args *args)
{
    *args = (cli_args){.verb = verb};
    read_words(argc, argv, args);
    if (cli_count(args, "help")) {
        cli_print_help(verb);
        exit(cli_finish(CLI_EXIT_OK));
    }
    const size_t operands = cli_count(args, NULL);
    if (operands > verb->most_operands)
        cli_die("unexpected \"%s\"; usage: dtypemap %s %s",
                cli_shown(cli_nth(args, NULL, verb->most_operands)).text, verb->name, verb->usage);
    if (operands < verb->least_operands)
        cli_die("usage: dtypemap %s %s", verb->name, verb->usage);
    args->json = cli_count(args, "json");
    const char *colour = cli_value(args, "color");
    if (colour && find_colour(colour) < 0)
        cli_die("--color takes auto, always or never, not \"%s\"", cli_shown(colour).text);
    cli_set_colour(colour ? (cli_colour)find_colour(colour) : CLI_COLOUR_AUTO);
    const char *platform = cli_value(args, "platform");
    dtm_error error;
    if (platform)
        cli_check(dtm_platform_parse(platform, strlen(platform), &args->platform, &error), &error);
    load_tables(args);
}

void cli_free_args(cli_args *args)
{
    for (size_t i = 0; i < args->table_count; i++)
        dtm_system_free(args->tables[i]);
    free(args->tables);
    free(args->given);
}
