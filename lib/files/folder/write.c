/* From a folder to a folder. The new one is made whole beside its place, and then renamed. */
#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <limits.h>
#include <unistd.h>

#include "../../generated/declarations.h"
#include "../scaled/steps.h"
#include "folder.h"

enum { DEPTH_MAX = 16, COPY_PIECE = 256 << 10 };

/* What a checkout or a download keeps of its own, which would describe the old files. */
#define LEFT_OUT ".git .cache"

struct dtm_folder {
    const char *path; /* as it was given */
    char *source, *destination, *temporary, *main_file;
    char other_weights[sizeof(dtm_quoted)]; /* the name of one such file in the source, or "" */
    bool is_made;
    bool replaces, has_model; /* of what is at the destination now */
};

static dtm_error_site at_path(const dtm_converter *converter, const char *path)
{
    return (dtm_error_site){.path = path, .error = converter->task.error};
}

static dtm_status cannot(const dtm_converter *converter, const char *verb, const char *path)
{
    return errno == ENOMEM ? dtm_out_of_memory(converter->task.error)
                           : dtm_system_failed(at_path(converter, path), verb);
}

/* ---- Before the weights are written ---- */

static bool is_within(const char *path, const char *folder)
{
    const size_t length = strlen(folder);
    return strncmp(path, folder, length) == 0 &&
           (length == 1 || !path[length] || path[length] == '/');
}

/* realpath, for a path whose last part need not exist. */
static char *resolve(const char *path)
{
    char *resolved = realpath(path, NULL), *copy;
    if (resolved || errno != ENOENT || !path[0] || !(copy = strdup(path)))
        return resolved;
    for (size_t length = strlen(copy); length > 1 && copy[length - 1] == '/';)
        copy[--length] = '\0';
    char *slash = strrchr(copy, '/');
    if (slash)
        *slash = '\0';
    char *parent = realpath(!slash ? "." : copy[0] ? copy : "/", NULL);
    resolved = parent ? dtm_join_path(parent, slash ? slash + 1 : copy) : NULL;
    free(parent);
    free(copy);
    return resolved;
}

static dtm_status note_item(const char *folder, const char *name, void *has_items)
{
    (void)folder;
    (void)name;
    *(bool *)has_items = true;
    return DTM_OK;
}

static bool is_mount_point(const char *folder, const struct stat *seen)
{
    char parent[PATH_MAX];
    struct stat above;
    snprintf(parent, sizeof parent, "%.*s", (int)(dtm_base_name(folder) - folder), folder);
    return stat(parent, &above) == 0 && above.st_dev != seen->st_dev;
}

static dtm_status check_destination(const dtm_converter *converter, struct dtm_folder *self)
{
    const dtm_error_site where = at_path(converter, self->path);
    struct stat old;
    if (is_within(self->destination, self->source) || is_within(self->source, self->destination))
        return dtm_fail_at(
            where, DTM_INVALID,
            "this is the input, or one lies within the other; write to another folder");
    if (lstat(self->destination, &old) != 0)
        return errno == ENOENT ? DTM_OK : cannot(converter, "write", self->path);
    if (!S_ISDIR(old.st_mode))
        return dtm_fail_at(where, DTM_IO, "cannot write: this exists, and is not a folder");
    if (is_mount_point(self->destination, &old))
        return dtm_fail_at(
            where, DTM_IO,
            "cannot write: a mount point cannot be replaced; name a folder within it");
    DTM_TRY(dtm_visit_folder(self->destination, note_item, &self->replaces, where.error));
    return self->replaces && !(converter->options.write.flags & DTM_WRITE_REPLACE)
               ? dtm_fail_at(where, DTM_NOT_ALLOWED, "the folder exists, and is not empty")
               : DTM_OK;
}

static dtm_status make_temporary(const dtm_converter *converter, struct dtm_folder *self)
{
    const int parent_length = (int)(dtm_base_name(self->destination) - self->destination);
    for (unsigned attempt = 0; !self->is_made; attempt++) {
        free(self->temporary);
        if (asprintf(&self->temporary, "%.*s.dtypemap-%ld-%" PRIxPTR "-%u.tmp", parent_length,
                     self->destination, (long)getpid(), (uintptr_t)self, attempt) < 0) {
            self->temporary = NULL;
            return dtm_out_of_memory(converter->task.error);
        }
        if (!(self->is_made = mkdir(self->temporary, 0777) == 0) && errno != EEXIST)
            return cannot(converter, "write", self->path);
    }
    return DTM_OK;
}

/* A folder's name may well have dots, but whoever writes one of these means a file. */
static bool names_folder(const char *path)
{
    const char *ending = strrchr(path, '.');
    struct stat seen;
    return (stat(path, &seen) == 0 && S_ISDIR(seen.st_mode)) ||
           !(dtm_format_of_path(path) ||
             (ending &&
              dtm_is_listed(dtm_slice_of(ending), ".bin .pt .pth .ckpt .h5 .safetensor")));
}

dtm_status dtm_begin_folder(dtm_converter *converter)
{
    dtm_write_task *task = &converter->task;
    const dtm_format format = task->file->info.format;
    if (!task->file->folder || converter->options.write.format || !names_folder(task->path))
        return DTM_OK;
    if (format != DTM_FORMAT_SAFETENSORS && format != DTM_FORMAT_SHARDS)
        return dtm_fail_at(at_path(converter, task->path), DTM_INVALID,
                           "only a folder of safetensors becomes a folder; name a file to write");
    struct dtm_folder *self = converter->folder = calloc(1, sizeof *self);
    if (!self)
        return dtm_out_of_memory(task->error);
    self->path = task->path;
    if (!(self->source = realpath(task->file->folder, NULL)))
        return cannot(converter, "open", task->file->folder);
    if (!(self->destination = resolve(self->path)))
        return cannot(converter, "write", self->path);
    DTM_TRY(check_destination(converter, self));
    DTM_TRY(make_temporary(converter, self));
    const dtm_source_file *main_source = task->file->sources.items[0];
    if (!(self->main_file = dtm_join_path(self->temporary, dtm_base_name(main_source->path))))
        return dtm_out_of_memory(task->error);
    task->path = self->main_file;
    converter->options.write.format = format;
    return DTM_OK;
}

/* ---- The other files ---- */

/* One folder of the input or of the old output, and its counterpart in the new one. */
typedef struct folder_pair {
    dtm_converter *converter;
    const char *other;
    unsigned depth;
    dtm_status (*visit)(const struct folder_pair *pair, const char *name, const char *path,
                        const char *counterpart);
} folder_pair;

static dtm_status visit_pair(const char *folder, const char *name, void *context)
{
    const folder_pair *pair = context;
    char *path = dtm_join_path(folder, name), *counterpart = dtm_join_path(pair->other, name);
    const dtm_status status = path && counterpart ? pair->visit(pair, name, path, counterpart)
                                                  : dtm_out_of_memory(pair->converter->task.error);
    free(path);
    free(counterpart);
    return status;
}

static dtm_status descend(const folder_pair *outer, const char *path, const char *counterpart)
{
    folder_pair pair = {outer->converter, counterpart, outer->depth + 1, outer->visit};
    if (pair.depth > DEPTH_MAX)
        return dtm_fail_at(at_path(pair.converter, path), DTM_OVERFLOW,
                           "folders are nested more than %d deep, or a link leads in a circle",
                           DEPTH_MAX);
    return dtm_visit_folder(path, visit_pair, &pair, pair.converter->task.error);
}

static dtm_status copy_bytes(dtm_write_task *task, FILE *stream, void *source_file)
{
    const dtm_source_file *source = source_file;
    dtm_input input;
    DTM_TRY(dtm_input_open(source, &input, task->error));
    uint8_t *piece = malloc(COPY_PIECE);
    dtm_status status = piece ? DTM_OK : dtm_out_of_memory(task->error);
    for (uint64_t done = 0; status == DTM_OK && done < source->size && !ferror(stream);
         done += COPY_PIECE) {
        const size_t size = (size_t)dtm_min(COPY_PIECE, source->size - done);
        if ((status = dtm_report_progress(task)) == DTM_OK &&
            (status = dtm_input_read(&input, done, piece, size, task->error)) == DTM_OK)
            fwrite(piece, 1, size, stream);
    }
    free(piece);
    dtm_input_close(&input);
    return status == DTM_OK ? dtm_check_unchanged(source, task->error) : status;
}

static dtm_status put_config(dtm_write_task *task, FILE *stream, void *context)
{
    const dtm_converter *converter = context;
    (void)task;
    dtm_write_config(stream, &converter->scaled->model->config, dtm_new_config_dtype(converter),
                     dtm_is_all_dequantized(converter->scaled));
    return DTM_OK;
}

/* Nobody sees the folder yet, so the file needs no temporary name of its own. */
static dtm_status write_file(dtm_converter *converter, const char *path, mode_t mode,
                             dtm_stream_writer *write, void *context)
{
    const dtm_output output = {.path = (char *)path, .temporary = (char *)path};
    const int descriptor =
        open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, (mode & 0777) | 0600);
    if (descriptor < 0 || close(descriptor) != 0)
        return cannot(converter, "write", path);
    return dtm_output_fill(&converter->task, &output, write, context);
}

static bool is_model_source(const dtm_file *file, const struct stat *seen)
{
    for (size_t i = 0; i < file->sources.count; i++) {
        const dtm_source_file *source = file->sources.items[i];
        if (source->seen.st_dev == seen->st_dev && source->seen.st_ino == seen->st_ino)
            return true;
    }
    return false;
}

static bool is_stale_declaration(const folder_pair *pair, const char *name)
{
    return pair->depth == 1 && dtm_is_all_dequantized(pair->converter->scaled) &&
           dtm_is_listed(dtm_slice_of(name), DTM_DECLARED_CONFIG_FILES);
}

/* Links are followed, since a Hugging Face cache is made of them. */
static dtm_status copy_item(const folder_pair *pair, const char *name, const char *path,
                            const char *copy)
{
    dtm_converter *converter = pair->converter;
    dtm_source_file source = {.path = path};
    if (dtm_is_listed(dtm_slice_of(name), LEFT_OUT) || is_stale_declaration(pair, name))
        return DTM_OK;
    if (stat(path, &source.seen) != 0)
        return cannot(converter, "copy", path);
    if (S_ISDIR(source.seen.st_mode))
        return mkdir(copy, 0777) == 0 ? descend(pair, path, copy)
                                      : cannot(converter, "write", copy);
    if (!S_ISREG(source.seen.st_mode))
        return dtm_fail_at(at_path(converter, path), DTM_IO,
                           "cannot copy: this is not a regular file");
    if (is_model_source(converter->task.file, &source.seen))
        return DTM_OK;
    source.size = (uint64_t)source.seen.st_size;
    if (pair->depth > 1 || strcmp(name, "config.json") != 0)
        return write_file(converter, copy, source.seen.st_mode, copy_bytes, &source);
    if (!converter->scaled->model->config.text.text)
        return dtm_fail_at(at_path(converter, converter->folder->path), DTM_DAMAGED,
                           "cannot update the config: %s",
                           converter->scaled->model->shown.obstacle);
    return write_file(converter, copy, source.seen.st_mode, put_config, converter);
}

static dtm_status note_other_weights(const folder_pair *pair, const char *name, const char *path,
                                     const char *copy)
{
    struct stat seen;
    (void)copy;
    if ((dtm_format_of_path(name) == DTM_FORMAT_SAFETENSORS ||
         !fnmatch("pytorch_model*.bin", name, 0)) &&
        name[0] != '.' && stat(path, &seen) == 0 &&
        !is_model_source(pair->converter->task.file, &seen) &&
        !pair->converter->folder->other_weights[0])
        snprintf(pair->converter->folder->other_weights, sizeof(dtm_quoted), "%s",
                 dtm_quote(dtm_slice_of(name)).text);
    return DTM_OK;
}

dtm_status dtm_warn_of_other_weights(dtm_converter *converter)
{
    const folder_pair looking = {.converter = converter, .visit = note_other_weights};
    const struct dtm_folder *self = converter->folder;
    if (!self || !converter->scaled->model->config.text.text ||
        !(dtm_new_config_dtype(converter) || dtm_is_all_dequantized(converter->scaled)))
        return DTM_OK;
    DTM_TRY(descend(&looking, self->source, self->destination));
    if (self->other_weights[0])
        dtm_warn(&converter->warnings, "config", NULL,
                 "the folder has other weights, such as %s, which are copied as they are; the new "
                 "config.json may not describe them",
                 self->other_weights);
    return DTM_OK;
}

/* ---- Giving the folder its name ---- */

/* Replacing a folder removes it, so nothing may be in it but a model that the new one supersedes.
 */
static dtm_status check_superseded(const folder_pair *pair, const char *name, const char *old,
                                   const char *successor)
{
    const dtm_format format = pair->depth == 1 ? dtm_format_of_path(name) : 0;
    const bool is_model_file =
        format == DTM_FORMAT_SAFETENSORS ||
        (format == DTM_FORMAT_SHARDS && strstr(name, ".safetensors.index.")) ||
        is_stale_declaration(pair, name);
    struct stat seen, next;
    if (lstat(old, &seen) != 0)
        return cannot(pair->converter, "replace", old);
    const bool has_successor = stat(successor, &next) == 0;
    if (S_ISDIR(seen.st_mode)
            ? has_successor && S_ISDIR(next.st_mode)
            : has_successor || (is_model_file && pair->converter->folder->has_model))
        return S_ISDIR(seen.st_mode) ? descend(pair, old, successor) : DTM_OK;
    return dtm_fail_at(
        at_path(pair->converter, old), DTM_IO,
        "replacing the folder would lose this; move it away, or write to another folder");
}

static dtm_status flush_item(const folder_pair *pair, const char *name, const char *path,
                             const char *same)
{
    struct stat seen;
    const int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    (void)name;
    if (descriptor < 0)
        return cannot(pair->converter, "write", path);
    const bool is_flushed = fstat(descriptor, &seen) == 0 && fsync(descriptor) == 0;
    if (close(descriptor) != 0 || !is_flushed)
        return cannot(pair->converter, "write", path);
    return S_ISDIR(seen.st_mode) ? descend(pair, path, same) : DTM_OK;
}

/* An old folder gives way only to one that is on the disk, and comes back after a failure. */
static dtm_status replace_folder(dtm_converter *converter, struct dtm_folder *self)
{
    const folder_pair checking = {.converter = converter, .visit = check_superseded};
    const folder_pair flushing = {.converter = converter, .visit = flush_item};
    char *model, *backup;
    const dtm_status found = dtm_find_model(self->destination, &model, converter->task.error);
    self->has_model = model != NULL;
    free(model);
    DTM_TRY(found == DTM_UNKNOWN ? DTM_OK : found);
    DTM_TRY(descend(&checking, self->destination, self->temporary));
    if (dtm_is_dry_run(&converter->task))
        return DTM_OK;
    DTM_TRY(descend(&flushing, self->temporary, self->temporary));
    if (asprintf(&backup, "%s.old", self->temporary) < 0)
        return dtm_out_of_memory(converter->task.error);
    dtm_status status = DTM_OK;
    if (rename(self->destination, backup) != 0) {
        status = cannot(converter, "replace", self->path);
    } else if (rename(self->temporary, self->destination) == 0) {
        if (!dtm_remove_folder(backup))
            status = dtm_fail_at(at_path(converter, self->path), DTM_IO,
                                 "it is written, but the old folder cannot be removed; that is "
                                 "beside it, as .dtypemap-*.old");
    } else {
        status = cannot(converter, "replace", self->path);
        if (rename(backup, self->destination) != 0)
            dtm_fail_at(at_path(converter, self->path), status,
                        "cannot write, nor bring the old folder back; it is beside it, as "
                        ".dtypemap-*.old");
    }
    free(backup);
    return status;
}

static dtm_status complete_folder(dtm_converter *converter, struct dtm_folder *self)
{
    const folder_pair copying = {.converter = converter, .visit = copy_item};
    DTM_TRY(descend(&copying, converter->task.file->folder, self->temporary));
    DTM_TRY(dtm_report_progress(&converter->task));
    if (self->replaces)
        return replace_folder(converter, self);
    return dtm_is_dry_run(&converter->task) || rename(self->temporary, self->destination) == 0
               ? DTM_OK
               : cannot(converter, "write", self->path);
}

/* A failure names the folder that was asked for, and not the temporary one. */
static void rename_in_message(const struct dtm_folder *self, dtm_error *error)
{
    char temporary[DTM_MESSAGE_MAX], rest[DTM_MESSAGE_MAX], path[DTM_MESSAGE_MAX];
    dtm_escape(self->temporary, strlen(self->temporary), temporary, sizeof temporary);
    if (strncmp(error->message, temporary, strlen(temporary)) != 0)
        return;
    snprintf(rest, sizeof rest, "%s", error->message + strlen(temporary));
    dtm_escape(self->path, strlen(self->path), path, sizeof path);
    dtm_fail(error, error->status, "%s%s", path, rest);
}

dtm_status dtm_finish_folder(dtm_converter *converter, dtm_status status)
{
    struct dtm_folder *self = converter->folder;
    if (!self)
        return status;
    if (status == DTM_OK)
        status = complete_folder(converter, self);
    if (self->is_made && (status != DTM_OK || dtm_is_dry_run(&converter->task)))
        dtm_remove_folder(self->temporary);
    if (self->is_made && status != DTM_OK)
        rename_in_message(self, converter->task.error);
    converter->task.path = self->path;
    converter->folder = NULL;
    free(self->source);
    free(self->destination);
    free(self->temporary);
    free(self->main_file);
    free(self);
    return status;
}
