#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

#include "folder.h"

char *dtm_join_path(const char *folder, const char *name)
{
    char *path;
    const bool has_slash = folder[0] && folder[strlen(folder) - 1] == '/';
    return asprintf(&path, "%s%s%s", folder, has_slash ? "" : "/", name) < 0 ? NULL : path;
}

static bool is_dots(const char *name) { return !strcmp(name, ".") || !strcmp(name, ".."); }

dtm_status dtm_visit_folder(const char *folder, dtm_name_visitor *visit, void *context,
                            dtm_error *error)
{
    const dtm_error_site where = {.path = folder, .error = error};
    DIR *listing = opendir(folder);
    if (!listing)
        return errno == ENOMEM ? dtm_out_of_memory(error) : dtm_system_failed(where, "list");
    dtm_status status = DTM_OK;
    while (status == DTM_OK) {
        errno = 0;
        const struct dirent *item = readdir(listing);
        if (!item) {
            status = errno ? dtm_system_failed(where, "list") : DTM_OK;
            break;
        }
        status = is_dots(item->d_name) ? DTM_OK : visit(folder, item->d_name, context);
    }
    closedir(listing);
    return status;
}

static void remove_at(int parent, const char *name)
{
    if (unlinkat(parent, name, 0) == 0 || unlinkat(parent, name, AT_REMOVEDIR) == 0)
        return;
    const int descriptor = openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    DIR *listing = descriptor < 0 ? NULL : fdopendir(descriptor);
    for (const struct dirent *item; listing && (item = readdir(listing));)
        if (!is_dots(item->d_name))
            remove_at(descriptor, item->d_name);
    if (listing)
        closedir(listing);
    else if (descriptor >= 0)
        close(descriptor);
    unlinkat(parent, name, AT_REMOVEDIR);
}

/* A listing may skip names while others are removed, or fail for a moment, so it tries twice. */
bool dtm_remove_folder(const char *path)
{
    struct stat seen;
    for (int attempt = 0; attempt < 2 && lstat(path, &seen) == 0; attempt++)
        remove_at(AT_FDCWD, path);
    return lstat(path, &seen) != 0;
}
