/* The files on disk that a model is made of. They are read with pread and never mapped, so one
 * that shrinks meanwhile is an error and not a signal. None stays open: there may be thousands. */
#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

#include "entries.h"

const char *dtm_base_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

dtm_slice dtm_without_suffix(dtm_slice text, const char *suffix)
{
    const size_t length = strlen(suffix);
    if (text.length >= length && dtm_is_word(dtm_slice_from(text, text.length - length), suffix))
        text.length -= length;
    return text;
}

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

static bool is_as_seen(const dtm_source_file *source, const struct stat *now)
{
    const struct stat *seen = &source->seen;
    return now->st_ino == seen->st_ino && now->st_size == seen->st_size &&
           now->st_mtim.tv_sec == seen->st_mtim.tv_sec &&
           now->st_mtim.tv_nsec == seen->st_mtim.tv_nsec;
}

static dtm_status changed(const dtm_source_file *source, dtm_error *error)
{
    return dtm_fail_at(dtm_in_source(source, error), DTM_IO, "it changed while it was being read");
}

dtm_status dtm_check_unchanged(const dtm_source_file *source, dtm_error *error)
{
    struct stat now;
    if (source->memory || (stat(source->path, &now) == 0 && is_as_seen(source, &now)))
        return DTM_OK;
    return changed(source, error);
}

dtm_status dtm_input_open(const dtm_source_file *source, dtm_input *input, dtm_error *error)
{
    *input = (dtm_input){source, -1};
    if (source->memory)
        return DTM_OK;
    input->descriptor = open(source->path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (input->descriptor < 0)
        return dtm_system_failed(dtm_in_source(source, error), "open");
    struct stat now;
    if (fstat(input->descriptor, &now) == 0 && is_as_seen(source, &now))
        return DTM_OK;
    dtm_input_close(input);
    return changed(source, error);
}

void dtm_input_close(const dtm_input *input)
{
    if (input->descriptor >= 0)
        close(input->descriptor);
}

dtm_status dtm_input_read(const dtm_input *input, uint64_t offset, void *out, size_t size,
                          dtm_error *error)
{
    const dtm_error_site where = dtm_in_source(input->source, error);
    if (offset > input->source->size || size > input->source->size - offset)
        return dtm_truncated(where, offset + size, input->source->size);
    if (input->source->memory) {
        if (size)
            memcpy(out, (const char *)input->source->memory + offset, size);
        return DTM_OK;
    }
    for (size_t done = 0; done < size;) {
        const ssize_t length = pread(input->descriptor, (char *)out + done,
                                     (size_t)dtm_min(size - done, 1 << 30), (off_t)(offset + done));
        if (length > 0)
            done += (size_t)length;
        else if (length == 0)
            return dtm_fail_at(where, DTM_IO, "it shrank while it was being read");
        else if (errno != EINTR)
            return dtm_system_failed(where, "read");
    }
    return DTM_OK;
}

static dtm_status refuse_lfs_pointer(const dtm_source_file *source, dtm_error *error)
{
    static const char lead[] = "version https://git-lfs.";
    char text[1024] = ""; /* a pointer is shorter than this */
    if (source->size >= sizeof text)
        return DTM_OK;
    dtm_input input;
    DTM_TRY(dtm_input_open(source, &input, error));
    const dtm_status status = dtm_input_read(&input, 0, text, (size_t)source->size, error);
    dtm_input_close(&input);
    if (status != DTM_OK || memcmp(text, lead, strlen(lead)) != 0)
        return status;
    const char *size = strstr(text, "\nsize ");
    return dtm_damaged(dtm_in_source(source, error),
                       "this is a Git LFS pointer of %" PRIu64 " bytes, not the %llu bytes that it "
                       "stands for; fetch them with git lfs pull",
                       source->size, size ? strtoull(size + strlen("\nsize "), NULL, 10) : 0);
}

bool dtm_is_in_memory(const dtm_file *file)
{
    return file->sources.count && ((const dtm_source_file *)file->sources.items[0])->memory;
}

/* NULL if memory runs out. */
static dtm_source_file *new_source(dtm_file *file, const char *path)
{
    dtm_source_file *added = dtm_arena_alloc(file, sizeof *added);
    if (!added)
        return NULL;
    added->path = dtm_arena_text(file, dtm_slice_of(path)).text;
    added->index = (uint32_t)file->sources.count;
    dtm_list_add(file, &file->sources, added);
    return file->out_of_memory ? NULL : added;
}

dtm_status dtm_add_buffer(dtm_file *file, const char *path, const void *data, size_t size,
                          dtm_source_file **source, dtm_error *error)
{
    dtm_source_file *added = *source = new_source(file, path);
    if (!added)
        return dtm_out_of_memory(error);
    added->memory = size ? data : "";
    added->size = size;
    return refuse_lfs_pointer(added, error);
}

dtm_status dtm_add_source(dtm_file *file, const char *path, dtm_source_file **source,
                          dtm_error *error)
{
    if (dtm_is_in_memory(file))
        return dtm_fail_at((dtm_error_site){.path = path, .error = error}, DTM_IO,
                           "a model in a buffer cannot reach other files; open it by its path");
    dtm_source_file *added = *source = new_source(file, path);
    if (!added)
        return dtm_out_of_memory(error);
    const dtm_error_site where = dtm_in_source(added, error);
    if (stat(path, &added->seen) != 0)
        return dtm_system_failed(where, "open");
    if (!S_ISREG(added->seen.st_mode))
        return dtm_fail_at(where, DTM_IO, "this is %s",
                           S_ISDIR(added->seen.st_mode)
                               ? "a folder, where a file should be"
                               : "a pipe or a device; save its content to a file first");
    added->size = (uint64_t)added->seen.st_size;
    return refuse_lfs_pointer(added, error);
}

/* Judged by the name alone: the owner of the folder may link its files to anywhere. */
static bool stays_inside(dtm_slice name)
{
    if (!name.length || name.text[0] == '/' || name.text[0] == '\\' ||
        memchr(name.text, '\0', name.length))
        return false;
    while (name.text)
        if (dtm_is_word(dtm_next_field(&name, "/\\"), ".."))
            return false;
    return true;
}

dtm_status dtm_find_source(dtm_file *file, dtm_slice name, dtm_error_site referrer,
                           dtm_source_file **source)
{
    if ((*source = dtm_names_find(file->source_names, name)))
        return DTM_OK;
    if (!stays_inside(name))
        return dtm_damaged(referrer, "%s is no path inside the model's folder",
                           dtm_quote(name).text);
    const char *model = ((const dtm_source_file *)file->sources.items[0])->path;
    const size_t folder_length = (size_t)(dtm_base_name(model) - model);
    char *path = dtm_arena_alloc(file, folder_length + name.length + 1);
    if (!path)
        return dtm_out_of_memory(referrer.error);
    memcpy(path, model, folder_length);
    memcpy(path + folder_length, name.text, name.length);
    dtm_error cause;
    const dtm_status status = dtm_add_source(file, path, source, &cause);
    if (status != DTM_OK)
        return dtm_fail_at(referrer, status, "%s", cause.message);
    dtm_names_add(file, &file->source_names, dtm_slice_at(path + folder_length, name.length),
                  *source);
    return DTM_OK;
}
