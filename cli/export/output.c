/* Where an export goes: to standard output, into memory, or into a file that appears whole. */
#include <errno.h>
#include <limits.h>
#include <signal.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "export.h"

static FILE *stream;            /* NULL for standard output */
static const char *destination; /* for messages */
static char temporary[PATH_MAX + sizeof ".XXXXXX"];

static void check_written(bool is_written)
{
    if (!is_written)
        cli_die("cannot write %s: %s", stream ? cli_shown(destination).text : "the results",
                strerror(errno));
}

/* Each write is checked, because a stream in memory does not remember that it failed to grow. */
void export_print(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const int length = vfprintf(stream ? stream : stdout, format, arguments);
    va_end(arguments);
    check_written(length >= 0);
}

void export_print_value(const json_t *value, size_t flags)
{
    check_written(json_dumpf(value, stream ? stream : stdout, flags | JSON_ENSURE_ASCII) == 0);
}

char *export_to_text(export_printer *print, const cli_args *args)
{
    char *text = NULL;
    size_t length;
    destination = "the export into memory";
    stream = cli_allocated(open_memstream(&text, &length));
    print(args);
    check_written(fclose(stream) == 0);
    stream = NULL;
    return cli_allocated(text);
}

static void remove_temporary(void)
{
    if (temporary[0])
        unlink(temporary);
}

static void check_replaceable(const cli_args *args, const struct stat *old)
{
    if (!S_ISREG(old->st_mode))
        cli_die("cannot write %s: it is not a regular file", cli_shown(destination).text);
    struct stat table;
    const char *path;
    for (size_t i = 0; (path = cli_nth(args, "table", i)); i++)
        if (stat(path, &table) == 0 && table.st_dev == old->st_dev && table.st_ino == old->st_ino)
            cli_die("cannot write %s: it is the table that --table reads",
                    cli_shown(destination).text);
}

/* Opens a file beside `target`, with the permissions of the one that it will replace, if any. */
static void open_temporary(const char *target, const struct stat *old)
{
    const mode_t mask = umask(0);
    umask(mask);
    snprintf(temporary, sizeof temporary, "%s.XXXXXX", target);
    const int descriptor = mkstemp(temporary);
    if (descriptor < 0)
        cli_die("cannot write %s: %s", cli_shown(destination).text,
                errno == ENOENT ? "its folder does not exist" : strerror(errno));
    atexit(remove_temporary);
    stream = cli_allocated(fdopen(descriptor, "w"));
    /* Only root may give a file away; anyone else becomes its owner. */
    check_written(!old || fchown(descriptor, old->st_uid, old->st_gid) == 0 || errno == EPERM);
    check_written(fchmod(descriptor, old ? old->st_mode & 0777 : 0666 & ~mask) == 0);
}

void export_to_file(export_printer *print, const cli_args *args, const char *path)
{
    char resolved[PATH_MAX];
    const char *target = realpath(path, resolved) ? resolved : path; /* a link's, not the link */
    struct stat old;
    const bool exists = lstat(target, &old) == 0;
    destination = path;
    if (exists)
        check_replaceable(args, &old);

    /* An export is quick, so signals can wait until no temporary file is left. */
    sigset_t all, before;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &before);
    open_temporary(target, exists ? &old : NULL);
    print(args);
    check_written(fflush(stream) == 0 && fsync(fileno(stream)) == 0 && fclose(stream) == 0 &&
                  rename(temporary, target) == 0);
    temporary[0] = '\0';
    stream = NULL;
    sigprocmask(SIG_SETMASK, &before, NULL);
}
