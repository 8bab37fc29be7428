/* From the operands to a list of files. */
#include <dirent.h>
#include <errno.h>
#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "audit.h"

typedef struct walk {
    audit_files files;
    char **excluded; /* ends in NULL */
} walk;

static const char *without_dot(const char *path)
{
    return !strncmp(path, "./", 2) && path[2] && path[2] != '/' ? path + 2 : path;
}

/* A pattern matches a whole name, or several in a row, anywhere in the path. */
static bool is_excluded(const walk *w, const char *path)
{
    for (char **pattern = w->excluded; *pattern; pattern++)
        for (const char *at = path; at; at = strchr(at, '/') ? strchr(at, '/') + 1 : NULL)
            if (fnmatch(*pattern, at, FNM_LEADING_DIR) == 0)
                return true;
    return false;
}

static void add_file(audit_files *files, const char *path, bool is_named, int failure)
{
    if (files->count == files->capacity) {
        files->capacity = 2 * files->capacity + 64;
        files->list = cli_allocated(realloc(files->list, files->capacity * sizeof *files->list));
    }
    files->list[files->count++] = (audit_file){cli_allocated(strdup(path)), is_named, failure};
}

static int by_name(const struct dirent **a, const struct dirent **b)
{
    return strcmp((*a)->d_name, (*b)->d_name);
}

/* A link to a folder is not followed, so that no tree is endless. */
static void add_folder(walk *w, const char *folder)
{
    struct dirent **entries;
    const int count = scandir(folder, &entries, NULL, by_name);
    if (count < 0) {
        add_file(&w->files, folder, false, errno);
        return;
    }
    const char *prefix = strcmp(folder, ".") == 0 || strcmp(folder, "./") == 0 ? "" : folder;
    const char *slash = prefix[0] && prefix[strlen(prefix) - 1] != '/' ? "/" : "";
    for (int i = 0; i < count; i++) {
        const char *name = entries[i]->d_name;
        const size_t size = strlen(prefix) + strlen(name) + sizeof "/";
        char *path = cli_allocated(malloc(size));
        snprintf(path, size, "%s%s%s", prefix, slash, name);
        struct stat status;
        const bool is_folder = lstat(path, &status) == 0 && S_ISDIR(status.st_mode);
        const bool is_file = !is_folder && (stat(path, &status) != 0 || S_ISREG(status.st_mode));
        if (is_folder && name[0] != '.' && !is_excluded(w, path))
            add_folder(w, path);
        else if (is_file && !is_excluded(w, path))
            add_file(&w->files, path, false, 0);
        free(path);
        free(entries[i]);
    }
    free(entries);
}

audit_files audit_list_files(const cli_args *args)
{
    walk w = {.files.is_search = cli_count(args, NULL) > 1};
    w.excluded = cli_allocated(calloc(cli_count(args, "exclude") + 1, sizeof *w.excluded));
    const char *pattern;
    for (size_t i = 0; (pattern = cli_nth(args, "exclude", i)); i++) {
        size_t length = strlen(pattern = without_dot(pattern));
        while (length > 1 && pattern[length - 1] == '/')
            length--;
        w.excluded[i] = cli_allocated(strndup(pattern, length));
    }
    for (const cli_given *given = args->given; given < args->given + args->given_count; given++) {
        struct stat status = {.st_mode = 0};
        if (given->option)
            continue;
        if (strcmp(given->value, "-") != 0 && stat(given->value, &status) != 0 && errno != EACCES)
            cli_die("%s: %s", cli_shown(given->value).text, strerror(errno));
        const char *path = S_ISDIR(status.st_mode) ? without_dot(given->value) : given->value;
        w.files.is_search |= S_ISDIR(status.st_mode) || is_excluded(&w, path);
        if (is_excluded(&w, path) && strcmp(path, ".") != 0)
            continue;
        if (S_ISDIR(status.st_mode))
            add_folder(&w, path);
        else
            add_file(&w.files, path, true, 0);
    }
    for (char **excluded = w.excluded; *excluded; excluded++)
        free(*excluded);
    free(w.excluded);
    return w.files;
}

void audit_free_files(audit_files *files)
{
    for (size_t i = 0; i < files->count; i++)
        free(files->list[i].path);
    free(files->list);
}
