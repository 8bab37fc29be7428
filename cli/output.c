#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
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
    if (memory)
        return memory;
    fputs("dtypemap: out of memory\n", stderr);
    _exit(CLI_EXIT_ERROR); /* unlike exit, this drops the unfinished results that are still buffered
                            */
}

static bool library_is_writing;

/* jansson leaves out what it cannot allocate, which would give shortened JSON and exit status 0. */
static void *allocate_json(size_t size)
{
    void *memory = malloc(size ? size : 1);
    return library_is_writing ? memory : cli_allocated(memory);
}

void cli_guard_json_memory(void) { json_set_alloc_funcs(allocate_json, free); }

void cli_library_is_writing(bool is_writing) { library_is_writing = is_writing; }

cli_text cli_shown(const char *text)
{
    cli_text shown;
    const size_t room = sizeof shown.text - strlen("...");
    if (dtm_escape(text, strlen(text), shown.text, room) >= room)
        memcpy(shown.text + strlen(shown.text), "...", sizeof "...");
    return shown;
}

static bool in_colour;

void cli_set_colour(cli_colour when)
{
    const char *no_color = getenv("NO_COLOR"), *terminal = getenv("TERM");
    const bool is_suitable = isatty(STDOUT_FILENO) && !(no_color && no_color[0]) &&
                             !(terminal && !strcmp(terminal, "dumb"));
    in_colour = when == CLI_COLOUR_ALWAYS || (when == CLI_COLOUR_AUTO && is_suitable);
}

void cli_put(cli_style style, const char *text)
{
    if (in_colour)
        cli_print(style, "%s", text);
    else
        fputs(text, stdout);
}

void cli_print(cli_style style, const char *format, ...)
{
    static const int codes[] = {[CLI_BOLD] = 1,   [CLI_FAINT] = 2,   [CLI_RED] = 31,
                                [CLI_GREEN] = 32, [CLI_YELLOW] = 33, [CLI_CYAN] = 36};
    const bool colour = style != CLI_PLAIN && in_colour;
    va_list arguments;
    va_start(arguments, format);
    if (colour)
        printf("\033[%dm", codes[style]);
    vprintf(format, arguments);
    if (colour)
        fputs("\033[0m", stdout);
    va_end(arguments);
}

/* 0 unless standard output is a terminal. */
static size_t terminal_width(void)
{
    static long width = -1;
    if (width < 0) {
        const char *columns = getenv("COLUMNS");
        struct winsize window;
        width = columns ? strtol(columns, NULL, 10) : 0;
        if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) != 0)
            width = 0;
        else if (width <= 0)
            width = window.ws_col;
    }
    return (size_t)width;
}

size_t cli_text_width(const char *text, size_t length)
{
    size_t characters = 0;
    for (size_t i = 0; i < length; i++)
        characters += (text[i] & 0xc0) != 0x80;
    return characters;
}

/* The bytes of the words that fit in `room` columns, or of the first word if none does. */
static size_t fitting_length(const char *text, size_t room)
{
    size_t length = strcspn(text, " "), width = cli_text_width(text, length);
    while (text[length]) {
        const size_t next = 1 + strcspn(text + length + 1, " ");
        if ((width += cli_text_width(text + length, next)) > room)
            break;
        length += next;
    }
    return length;
}

void cli_print_wrapped(cli_style style, size_t column, const char *text)
{
    /* In a narrower column, text is harder to read than when it runs on. */
    enum { ROOM_MIN = 16 };
    const size_t width = terminal_width();
    const size_t room = width >= column + ROOM_MIN ? width - column : SIZE_MAX;
    while (*text) {
        const size_t length = fitting_length(text, room);
        cli_print(style, "%.*s", (int)length, text);
        text += length + strspn(text + length, " ");
        if (*text)
            printf("\n%*s", (int)column, "");
    }
}

bool cli_fits_on_line(size_t width) { return !terminal_width() || width <= terminal_width(); }

void cli_put_json(json_t *value)
{
    /* As ASCII, JSON is inert on a terminal too. */
    char *text = cli_allocated(
        json_dumps(cli_allocated(value), JSON_COMPACT | JSON_ENSURE_ASCII | JSON_ENCODE_ANY));
    fputs(text, stdout);
    free(text);
    json_decref(value);
}

void cli_print_json(json_t *value)
{
    cli_put_json(value);
    putchar('\n');
}

json_t *cli_json_text(const char *text)
{
    return text && text[0] ? json_string(text) : json_null();
}
