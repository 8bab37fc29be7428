#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cli.h"

void cli_die(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fputs("dtypemap: ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    exit(CLI_EXIT_ERROR);
}

void cli_check(dtm_status status, const dtm_error *error)
{
    if (status != DTM_OK)
        cli_die("%s", error->message);
}

int cli_exit_status(dtm_status status)
{
    return status == DTM_OK            ? CLI_EXIT_OK
           : status == DTM_REFUSED     ? CLI_EXIT_REFUSED
           : status == DTM_NOT_ALLOWED ? CLI_EXIT_NOT_ALLOWED
                                       : CLI_EXIT_ERROR;
}

int cli_finish(int status)
{
    if (fflush(stdout) || ferror(stdout))
        cli_die("cannot write the results: %s", strerror(errno));
    return status;
}

void *cli_allocated(void *memory)
{
    if (!memory)
        cli_die("out of memory");
    return memory;
}

cli_text cli_shown(const char *text)
{
    cli_text shown;
    const size_t room = sizeof shown.text - strlen("...");
    if (dtm_escape(text, strlen(text), shown.text, room) >= room)
        memcpy(shown.text + strlen(shown.text), "...", sizeof "...");
    return shown;
}

static bool wants_colour(void)
{
    static int wanted = -1;
    if (wanted < 0) {
        const char *no_color = getenv("NO_COLOR"), *terminal = getenv("TERM");
        wanted = isatty(STDOUT_FILENO) && !(no_color && no_color[0]) &&
                 !(terminal && !strcmp(terminal, "dumb"));
    }
    return wanted;
}

void cli_print(cli_style style, const char *format, ...)
{
    static const int codes[] = {[CLI_BOLD] = 1,   [CLI_FAINT] = 2,   [CLI_RED] = 31,
                                [CLI_GREEN] = 32, [CLI_YELLOW] = 33, [CLI_CYAN] = 36};
    const bool colour = style != CLI_PLAIN && wants_colour();
    va_list arguments;
    va_start(arguments, format);
    if (colour)
        printf("\033[%dm", codes[style]);
    vprintf(format, arguments);
    if (colour)
        fputs("\033[0m", stdout);
    va_end(arguments);
}

void cli_print_json(json_t *value)
{
    /* As ASCII, JSON is inert on a terminal too. */
    json_dumpf(cli_allocated(value), stdout, JSON_COMPACT | JSON_ENSURE_ASCII);
    putchar('\n');
    json_decref(value);
}

json_t *cli_json_text(const char *text)
{
    return text && text[0] ? json_string(text) : json_null();
}
