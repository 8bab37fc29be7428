/* The items of a verb that takes many, from its operands and standard input. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cli.h"

enum { INPUT_BYTES_MAX = 64 << 20, ITEMS_MAX = 1 << 20 };

static void add_item(cli_items *items, const char *text, size_t line)
{
    if (items->count == ITEMS_MAX)
        cli_die("more than %d items; give them in several runs", ITEMS_MAX);
    /* The room doubles at each power of two. */
    if (!(items->count & (items->count - 1)))
        items->at = cli_allocated(realloc(items->at, (2 * items->count + 1) * sizeof *items->at));
    items->at[items->count++] = (cli_item){text, line};
}

static char *read_input(void)
{
    char *text = NULL;
    size_t length = 0;
    for (size_t room = 4096; !text || (!feof(stdin) && !ferror(stdin)); room *= 2) {
        room = room > INPUT_BYTES_MAX ? INPUT_BYTES_MAX + 1 : room;
        text = cli_allocated(realloc(text, room + 1));
        length += fread(text + length, 1, room - length, stdin);
        if (length > INPUT_BYTES_MAX)
            cli_die("standard input has more than %d MiB", INPUT_BYTES_MAX >> 20);
    }
    if (ferror(stdin))
        cli_die("cannot read standard input: %s", strerror(errno));
    if (memchr(text, '\0', length))
        cli_die("standard input is binary or UTF-16; give UTF-8 text");
    text[length] = '\0';
    return text;
}

static void add_line(cli_items *items, char *line, size_t number, const char *separators)
{
    if (line[strspn(line, " \t")] == '#')
        return;
    for (char *item; (item = strsep(&line, separators));) {
        item += strspn(item, " \t");
        for (size_t end = strlen(item); end && strchr(" \t", item[end - 1]);)
            item[--end] = '\0';
        if (item[0])
            add_item(items, item, number);
    }
}

static void add_input(cli_items *items, const char *separators)
{
    if (items->input)
        cli_die("standard input can be read only once, but - is given twice");
    char *line = items->input = read_input();
    line += strncmp(line, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
    for (size_t number = 1; *line; number++) {
        char *end = line + strcspn(line, "\r\n");
        char *next = end + (*end != '\0') + (end[0] == '\r' && end[1] == '\n');
        *end = '\0';
        add_line(items, line, number, separators);
        line = next;
    }
}

cli_items cli_read_items(const cli_args *args, size_t operand_count, const char *separators)
{
    /* Static, so that what it owns is still reachable when a verb dies. */
    static cli_items items;
    items = (cli_items){0};
    if (!operand_count && !isatty(STDIN_FILENO))
        add_input(&items, separators);
    for (const cli_given *given = args->given; operand_count; given++) {
        if (given->option)
            continue;
        operand_count--;
        if (strcmp(given->value, "-") == 0)
            add_input(&items, separators);
        else
            add_item(&items, given->value, 0);
    }
    if (!items.count)
        cli_die("%susage: dtypemap %s %s", items.input ? "standard input has no items; " : "",
                args->verb->name, args->verb->usage);
    items.is_list = items.input || items.count > 1;
    return items;
}

void cli_free_items(cli_items *items)
{
    free(items->at);
    free(items->input);
}

void cli_report_item(const cli_item *item, const char *message)
{
    if (item->line)
        fprintf(stderr, "dtypemap: <stdin>:%zu: %s\n", item->line, message);
    else
        fprintf(stderr, "dtypemap: %s\n", message);
}

int cli_worse_status(int a, int b)
{
    static const int gravity[] = {[CLI_EXIT_OK] = 0,
                                  [CLI_EXIT_NOT_ALLOWED] = 1,
                                  [CLI_EXIT_REFUSED] = 2,
                                  [CLI_EXIT_ERROR] = 3};
    return gravity[a] >= gravity[b] ? a : b;
}
