/* export --check: makes the export again in memory, and compares the two line by line. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "export.h"

enum { FILE_MIB_MAX = 512, SHOWN_ROWS_MAX = 200 };

/* The file without what a checkout or an editor on Windows adds: CRs and a byte-order mark. */
static char *read_text(const char *path)
{
    FILE *file = fopen(path, "rb");
    size_t length = 0, capacity = 1 << 16;
    static char *volatile text; /* still reachable, for a leak checker, if the program ends here */
    text = cli_allocated(malloc(capacity));
    for (int byte; file && (byte = getc(file)) != EOF;) {
        if (!byte || length >> 20 == FILE_MIB_MAX)
            cli_die("%s is not an export: it is %s", cli_shown(path).text,
                    byte ? "larger than 512 MiB" : "not UTF-8 text");
        length -= byte == '\n' && length && text[length - 1] == '\r';
        text[length++] = (char)byte;
        if (length == 3 && memcmp(text, "\xef\xbb\xbf", 3) == 0)
            length = 0;
        if (length == capacity)
            text = cli_allocated(realloc(text, capacity *= 2));
    }
    if (!file || ferror(file) || fclose(file))
        cli_die("cannot read %s: %s", cli_shown(path).text, strerror(errno));
    text[length] = '\0';
    return text;
}

/* A copy of the recorded command: a string in JSON, and in the other formats a comment. */
static char *find_command(const char *path, const char *text)
{
    static const char in_json[] = "\"command\": \"";
    const char *start = strstr(text, text[0] == '{' ? in_json : EXPORT_COMMAND_LABEL);
    if (!start)
        cli_die("%s records no command, so it is not an export or is from a release that recorded "
                "none; write it with dtypemap export first",
                cli_shown(path).text);
    if (text[0] == '{') {
        json_error_t error;
        json_t *value = json_loads(start + strlen(in_json) - 1,
                                   JSON_DECODE_ANY | JSON_DISABLE_EOF_CHECK, &error);
        if (!value)
            cli_die("%s: cannot read the recorded command: %s", cli_shown(path).text,
                    cli_shown(error.text).text);
        char *command = cli_allocated(strdup(json_string_value(value)));
        json_decref(value);
        return command;
    }
    start += strlen(EXPORT_COMMAND_LABEL);
    size_t length = strcspn(start, "\n");
    if (length >= strlen(" */") && strncmp(start + length - strlen(" */"), " */", 3) == 0)
        length -= strlen(" */");
    return cli_allocated(strndup(start, length));
}

/* Ends the first line of *rest in place, and moves on to the next. NULL at the end. */
static char *take_line(char **rest) { return *rest && **rest ? strsep(rest, "\n") : NULL; }

static json_t *split_lines(char *text)
{
    json_t *lines = cli_allocated(json_array());
    for (const char *line; (line = take_line(&text));)
        if (json_array_append_new(lines, json_string_nocheck(line)))
            cli_allocated(NULL);
    return lines;
}

static const char *line_at(const json_t *lines, size_t index)
{
    return json_string_value(json_array_get(lines, index));
}

/* Whether the lines are equal, or differ only in the constants `release` and `table_version`. An
 * upgrade changes those even where it changes no row. */
static bool is_same_line(const char *made, const char *found)
{
    const char *const versions[] = {dtm_table_version(),
                                    strcasestr(made, "release") ? dtm_version() : NULL};
    while (*made) {
        size_t skipped = 0;
        for (size_t i = 0; i < CLI_COUNT(versions); i++)
            if (versions[i] && strncmp(made, versions[i], strlen(versions[i])) == 0)
                skipped = strlen(versions[i]);
        if (!skipped && *made != *found)
            return false;
        made += skipped ? skipped : 1;
        found += skipped ? strspn(found, "0123456789abcdef.") : 1;
    }
    return !*found;
}

/* The index of the first line that differs, or SIZE_MAX. Other versions are overwritten. */
static size_t first_difference(const json_t *made, json_t *found)
{
    size_t i = 0;
    for (; line_at(made, i) && line_at(found, i); i++) {
        if (strcmp(line_at(made, i), line_at(found, i)) == 0)
            continue;
        if (!is_same_line(line_at(made, i), line_at(found, i)))
            return i;
        json_array_set(found, i, json_array_get(made, i));
    }
    return line_at(made, i) || line_at(found, i) ? i : SIZE_MAX;
}

/* The row on a line, less its indentation and the separator that a table's last row lacks. */
static const char *row_of(const char *line, size_t *length)
{
    line += strspn(line, " ");
    for (*length = strlen(line); *length && strchr(" ,\\", line[*length - 1]);)
        --*length;
    return line;
}

/* Prints the rows of `lines` that `others` lacks, and returns their number. */
static size_t print_unmatched(const json_t *lines, const json_t *others, cli_style style, char mark)
{
    json_t *known = cli_allocated(json_object());
    size_t count = 0, length;
    for (size_t i = 0; line_at(others, i); i++) {
        const char *row = row_of(line_at(others, i), &length);
        if (json_object_setn_new_nocheck(known, row, length, json_true()))
            cli_allocated(NULL);
    }
    for (size_t i = 0; line_at(lines, i); i++) {
        const char *row = row_of(line_at(lines, i), &length);
        if (!length || json_object_getn(known, row, length) || ++count > SHOWN_ROWS_MAX)
            continue;
        cli_print(style, "%c ", mark);
        for (const char *end = row + length; row < end; row++)
            printf(*row == '\t' || (*row >= ' ' && *row <= '~') ? "%c" : "\\x%02x",
                   (unsigned char)*row);
        putchar('\n');
    }
    if (count > SHOWN_ROWS_MAX)
        printf("%c and %zu more\n", mark, count - SHOWN_ROWS_MAX);
    json_decref(known);
    return count;
}

static int compare(const char *path, const json_t *made, json_t *found, const cli_args *recorded)
{
    const size_t first = first_difference(made, found);
    if (first == SIZE_MAX) {
        printf("%s is up to date\n", cli_shown(path).text);
        return CLI_EXIT_OK;
    }
    const size_t stale = print_unmatched(found, made, CLI_RED, '-'),
                 missing = print_unmatched(made, found, CLI_GREEN, '+');
    printf("%s:%zu: differs from its recorded command's output", cli_shown(path).text, first + 1);
    if (stale || missing)
        printf(": %zu only in the file (-), %zu only in the output (+)\n", stale, missing);
    else
        puts(" in the order, repetition or spacing of its rows");
    json_t *command = export_command(recorded);
    printf("To replace it, add -o and its path to: %s\n", json_string_value(command));
    json_decref(command);
    return CLI_EXIT_REFUSED;
}

int export_check(export_printer *print, const cli_args *args, const char *path)
{
    /* Static, so that they are still reachable if the recorded options end the program. */
    static char *text, *command;
    static cli_args recorded;
    text = read_text(path);
    command = find_command(path, text);
    export_read_command(path, command, args->verb, &recorded);
    char *output = export_to_text(print, &recorded);
    json_t *made = split_lines(output), *found = split_lines(text);
    const int status = compare(path, made, found, &recorded);
    json_decref(made);
    json_decref(found);
    free(output);
    cli_free_args(&recorded);
    free(command);
    free(text);
    return status;
}
