/* Files that appear whole or not at all: each is written beside its destination, and then renamed.
 */
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <unistd.h>

#include "write.h"

enum { LINKS_MAX = 40 }; /* in a row, as in Linux */

static dtm_error_site in_output(const dtm_write_task *task, const dtm_output *output)
{
    return (dtm_error_site){.path = output->path, .error = task->error};
}

static dtm_status cannot_write(const dtm_write_task *task, const dtm_output *output)
{
    return dtm_system_failed(in_output(task, output), "write");
}

static dtm_status exists(dtm_error_site where)
{
    return dtm_fail_at(where, DTM_NOT_ALLOWED, "the file exists");
}

static bool may_replace(const dtm_write_task *task)
{
    return task->options->flags & DTM_WRITE_REPLACE;
}

static int folder_length(const char *path) { return (int)(dtm_base_name(path) - path); }

/* ---- Before writing ---- */

static bool is_same_file(const struct stat *a, const struct stat *b)
{
    return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

/* realpath would not do: the last link may lead to a file that does not exist yet. */
static dtm_status follow_links(const dtm_write_task *task, dtm_output *output)
{
    for (int i = 0; i < LINKS_MAX; i++) {
        char target[PATH_MAX], *next;
        const ssize_t length = readlink(output->destination, target, sizeof target);
        if (length <= 0)
            break;
        if (asprintf(&next, "%.*s%.*s", target[0] == '/' ? 0 : folder_length(output->destination),
                     output->destination, (int)length, target) < 0)
            return dtm_out_of_memory(task->error);
        free(output->destination);
        output->destination = next;
    }
    return DTM_OK;
}

static bool is_link(const dtm_output *output)
{
    return strcmp(output->path, output->destination) != 0;
}

static dtm_status check_old_file(const dtm_write_task *task, const dtm_output *output)
{
    const dtm_error_site where = in_output(task, output);
    if (!S_ISREG(output->old.st_mode))
        return dtm_fail_at(where, DTM_IO, "cannot write: this is not a regular file");
    for (size_t i = 0; i < task->file->sources.count; i++)
        if (is_same_file(&((const dtm_source_file *)task->file->sources.items[i])->seen,
                         &output->old))
            return dtm_fail_at(where, DTM_INVALID, "this is the input; write to another name");
    for (const dtm_output *other = task->outputs; other != output; other = other->next)
        if (is_same_file(&other->old, &output->old) && (is_link(other) || is_link(output)))
            return dtm_fail_at(where, DTM_IO, "cannot write: it and %s lead to one file",
                               dtm_quote(dtm_slice_of(dtm_base_name(other->path))).text);
    return DTM_OK;
}

static dtm_status check_destination(const dtm_write_task *task, dtm_output *output)
{
    DTM_TRY(follow_links(task, output));
    /* By its path, so that the system's own rules for following links apply. */
    output->replaces = stat(output->path, &output->old) == 0;
    if (output->replaces)
        DTM_TRY(check_old_file(task, output));
    else if (errno != ENOENT && errno != ENOTDIR)
        return cannot_write(task, output);
    return (output->replaces || is_link(output)) && !may_replace(task)
               ? exists(in_output(task, output))
               : DTM_OK;
}

static dtm_status cannot_write_in_folder(const dtm_write_task *task, char *temporary)
{
    temporary[folder_length(temporary)] = '\0';
    return dtm_system_failed(
        (dtm_error_site){.path = temporary[0] ? temporary : "./", .error = task->error},
        "write in this folder");
}

/* mkstemp would not do: its files are private, and the umask cannot be read safely. The address
 * tells this process's outputs apart. A replacement is private until it gets the old file's mode.
 */
static dtm_status make_temporary(const dtm_write_task *task, dtm_output *output)
{
    for (unsigned attempt = 0;; attempt++) {
        char *name;
        if (asprintf(&name, "%.*s.dtypemap-%ld-%" PRIxPTR "-%u.tmp",
                     folder_length(output->destination), output->destination, (long)getpid(),
                     (uintptr_t)output, attempt) < 0)
            return dtm_out_of_memory(task->error);
        const int descriptor =
            open(name, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, output->replaces ? 0600 : 0666);
        if (descriptor >= 0) {
            output->temporary = name;
            return close(descriptor) == 0 ? DTM_OK : cannot_write(task, output);
        }
        const dtm_status status = errno == EEXIST ? DTM_OK : cannot_write_in_folder(task, name);
        free(name);
        DTM_TRY(status);
    }
}

dtm_status dtm_output_create(dtm_write_task *task, const char *path, dtm_output **output)
{
    dtm_output *created = *output = calloc(1, sizeof *created);
    if (!created)
        return dtm_out_of_memory(task->error);
    *(task->last_output ? &task->last_output->next : &task->outputs) = created;
    task->last_output = created;
    if (!(created->path = strdup(path)) || !(created->destination = strdup(path)))
        return dtm_out_of_memory(task->error);
    DTM_TRY(check_destination(task, created));
    return make_temporary(task, created);
}

/* A dry run's stream keeps only its position and size, by which writers measure what they put. */
typedef struct sink {
    off_t position, size;
} sink;

static ssize_t write_to_sink(void *context, const char *data, size_t size)
{
    sink *self = context;
    (void)data;
    self->position += (off_t)size;
    self->size = self->position > self->size ? self->position : self->size;
    return (ssize_t)size;
}

static int seek_in_sink(void *context, off_t *offset, int whence)
{
    sink *self = context;
    *offset += whence == SEEK_CUR ? self->position : whence == SEEK_END ? self->size : 0;
    self->position = *offset;
    return 0;
}

dtm_status dtm_output_fill(dtm_write_task *task, const dtm_output *output, dtm_stream_writer *write,
                           void *context)
{
    const cookie_io_functions_t discarding = {.write = write_to_sink, .seek = seek_in_sink};
    sink nowhere = {0};
    /* Not "w": ext4 takes a truncation as a sign to flush the file when it is closed. */
    FILE *stream = dtm_is_dry_run(task) ? fopencookie(&nowhere, "w", discarding)
                                        : fopen(output->temporary, "r+e");
    if (!stream)
        return cannot_write(task, output);
    char *buffer = malloc(DTM_STREAM_BUFFER_SIZE);
    if (buffer) /* else the stream's own will do */
        setvbuf(stream, buffer, _IOFBF, DTM_STREAM_BUFFER_SIZE);
    dtm_status status = write(task, stream, context);
    if (status == DTM_OK && ferror(stream))
        status = cannot_write(task, output);
    if (fclose(stream) != 0 && status == DTM_OK)
        status = cannot_write(task, output);
    free(buffer);
    return status;
}

/* ---- After writing ---- */

/* Only root can give a file away. Where not even the group can be kept, the group that the file
 * gets instead must not gain the old one's rights. Some disks have neither owners nor modes. */
static void copy_owner_and_mode(int descriptor, const struct stat *old)
{
    mode_t mode = old->st_mode & 0777;
    if (fchown(descriptor, old->st_uid, old->st_gid) != 0 &&
        fchown(descriptor, (uid_t)-1, old->st_gid) != 0)
        mode &= (mode_t)~S_IRWXG | (mode & S_IRWXO) << 3;
    fchmod(descriptor, mode);
}

/* An old file gives way only to one that is on the disk. A new one risks nothing. */
static dtm_status prepare_to_replace(const dtm_write_task *task, const dtm_output *output)
{
    const int descriptor = open(output->temporary, O_WRONLY | O_CLOEXEC);
    if (descriptor < 0)
        return cannot_write(task, output);
    copy_owner_and_mode(descriptor, &output->old);
    const dtm_status status = fsync(descriptor) == 0 ? DTM_OK : cannot_write(task, output);
    return close(descriptor) != 0 && status == DTM_OK ? cannot_write(task, output) : status;
}

static dtm_status set_aside(const dtm_write_task *task, dtm_output *output)
{
    char *backup;
    if (!output->replaces || output->backup)
        return DTM_OK;
    if (asprintf(&backup, "%s.old", output->temporary) < 0)
        return dtm_out_of_memory(task->error);
    if (rename(output->destination, backup) == 0) {
        output->backup = backup;
        return DTM_OK;
    }
    const dtm_status status = cannot_write(task, output);
    free(backup);
    return status;
}

static dtm_status rename_output(const dtm_write_task *task, dtm_output *output)
{
    /* Unlike rename, link spares a file that has appeared meanwhile. Not every disk has links. */
    if (!may_replace(task)) {
        output->is_renamed = link(output->temporary, output->destination) == 0;
        if (!output->is_renamed && errno == EEXIST)
            return exists(in_output(task, output));
    }
    if (!output->is_renamed && rename(output->temporary, output->destination) != 0)
        return cannot_write(task, output);
    output->is_renamed = true;
    return DTM_OK;
}

/* One file is replaced in one step. Several cannot be, so the old ones are set aside, from where a
 * failure brings them back. The index is the first to go and the last to come, so that even a
 * process that is killed leaves none over a mixture. */
static dtm_status commit(const dtm_write_task *task)
{
    const bool are_several = task->outputs != task->last_output;
    for (const dtm_output *output = task->outputs; output; output = output->next)
        if (output->replaces)
            DTM_TRY(prepare_to_replace(task, output));
    DTM_TRY(dtm_report_progress(task));
    if (are_several)
        DTM_TRY(set_aside(task, task->last_output));
    for (dtm_output *output = task->outputs; output; output = output->next) {
        if (are_several)
            DTM_TRY(set_aside(task, output));
        DTM_TRY(rename_output(task, output));
    }
    return DTM_OK;
}

/* Stops at the first old file that cannot be brought back, and so before the index. */
static void roll_back(const dtm_write_task *task, dtm_status status)
{
    for (const dtm_output *output = task->outputs; output; output = output->next) {
        if (output->backup && rename(output->backup, output->destination) != 0) {
            dtm_fail_at(in_output(task, output), status,
                        "cannot write, nor bring the old files back: %s; they are beside it, as "
                        ".dtypemap-*.old",
                        strerror(errno));
            return;
        }
        if (output->is_renamed && !output->backup)
            unlink(output->destination);
    }
}

dtm_status dtm_outputs_finish(dtm_write_task *task, dtm_status status)
{
    if (status == DTM_OK && !dtm_is_dry_run(task))
        status = commit(task);
    if (status != DTM_OK)
        roll_back(task, status);
    while (task->outputs) {
        dtm_output *output = task->outputs;
        task->outputs = output->next;
        if (output->temporary)
            unlink(output->temporary);
        if (output->backup && status == DTM_OK)
            unlink(output->backup);
        free(output->backup);
        free(output->temporary);
        free(output->destination);
        free(output->path);
        free(output);
    }
    return status;
}
