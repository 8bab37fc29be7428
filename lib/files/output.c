/* Files that appear whole or not at all: each is written beside its destination, and then renamed.
 */
#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

#include "write.h"

static dtm_error_site in_output(const dtm_write_task *task, const dtm_output *output)
{
    return (dtm_error_site){.path = output->path, .error = task->error};
}

static dtm_status exists(dtm_error_site where)
{
    return dtm_fail_at(where, DTM_NOT_ALLOWED, "the file exists");
}

/* `*mode` becomes that of the file to be replaced. */
static dtm_status check_destination(const dtm_write_task *task, dtm_output *output, mode_t *mode)
{
    const dtm_error_site where = in_output(task, output);
    struct stat old;
    if (lstat(output->path, &old) != 0)
        return errno == ENOENT ? DTM_OK : dtm_system_failed(where, "write");
    output->replaces = true;
    if (stat(output->path, &old) == 0) {
        if (!S_ISREG(old.st_mode))
            return dtm_fail_at(where, DTM_IO, "cannot write: this is no regular file");
        *mode = old.st_mode & 0777;
    }
    for (size_t i = 0; i < task->file->sources.count; i++) {
        const dtm_source_file *source = task->file->sources.items[i];
        if (source->seen.st_dev == old.st_dev && source->seen.st_ino == old.st_ino)
            return dtm_fail_at(where, DTM_INVALID, "this is the input; write to another name");
    }
    return task->options->flags & DTM_WRITE_REPLACE ? DTM_OK : exists(where);
}

/* mkstemp would not do: its files are private, and the umask cannot be read safely. The address
 * tells this process's outputs apart. */
static dtm_status make_temporary(const dtm_write_task *task, dtm_output *output, mode_t mode)
{
    const int folder_length = (int)(dtm_base_name(output->path) - output->path);
    for (unsigned attempt = 0;; attempt++) {
        char *name;
        if (asprintf(&name, "%.*s.dtypemap-%ld-%" PRIxPTR "-%u.tmp", folder_length, output->path,
                     (long)getpid(), (uintptr_t)output, attempt) < 0)
            return dtm_out_of_memory(task->error);
        const int descriptor = open(name, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode | S_IWUSR);
        if (descriptor >= 0) {
            close(descriptor);
            output->temporary = name;
            return DTM_OK;
        }
        const dtm_status status =
            errno == EEXIST ? DTM_OK : dtm_system_failed(in_output(task, output), "write");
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
    if (!(created->path = strdup(path)))
        return dtm_out_of_memory(task->error);
    mode_t mode = 0666;
    DTM_TRY(check_destination(task, created, &mode));
    return make_temporary(task, created, mode);
}

dtm_status dtm_output_fill(dtm_write_task *task, const dtm_output *output, dtm_stream_writer *write,
                           void *context)
{
    /* Not "w": ext4 takes a truncation as a sign to flush the file when it is closed. */
    FILE *stream = fopen(output->temporary, "r+e");
    if (!stream)
        return dtm_system_failed(in_output(task, output), "write");
    dtm_status status = write(task, stream, context);
    if (status == DTM_OK && ferror(stream))
        status = dtm_system_failed(in_output(task, output), "write");
    if (fclose(stream) != 0 && status == DTM_OK)
        status = dtm_system_failed(in_output(task, output), "write");
    return status;
}

/* An old file gives way only to one that is on the disk. A new one risks nothing. */
static dtm_status flush_to_disk(const dtm_write_task *task, const dtm_output *output)
{
    if (!output->replaces)
        return DTM_OK;
    const int descriptor = open(output->temporary, O_WRONLY | O_CLOEXEC);
    const dtm_status status = descriptor >= 0 && fsync(descriptor) == 0
                                  ? DTM_OK
                                  : dtm_system_failed(in_output(task, output), "write");
    if (descriptor >= 0)
        close(descriptor);
    return status;
}

static dtm_status rename_output(const dtm_write_task *task, dtm_output *output)
{
    /* Unlike rename, link spares a file that has appeared meanwhile. Not every disk has links. */
    if (!(task->options->flags & DTM_WRITE_REPLACE)) {
        output->is_renamed = link(output->temporary, output->path) == 0;
        if (!output->is_renamed && errno == EEXIST)
            return exists(in_output(task, output));
    }
    if (!output->is_renamed && rename(output->temporary, output->path) != 0)
        return dtm_system_failed(in_output(task, output), "write");
    output->is_renamed = true;
    return DTM_OK;
}

static dtm_status commit(const dtm_write_task *task)
{
    for (const dtm_output *output = task->outputs; output; output = output->next)
        DTM_TRY(flush_to_disk(task, output));
    DTM_TRY(dtm_report_progress(task));
    for (dtm_output *output = task->outputs; output; output = output->next)
        DTM_TRY(rename_output(task, output));
    return DTM_OK;
}

dtm_status dtm_outputs_finish(dtm_write_task *task, dtm_status status)
{
    if (status == DTM_OK)
        status = commit(task);
    while (task->outputs) {
        dtm_output *output = task->outputs;
        task->outputs = output->next;
        if (output->temporary)
            unlink(output->temporary);
        if (status != DTM_OK && output->is_renamed && !output->replaces)
            unlink(output->path);
        free(output->temporary);
        free(output->path);
        free(output);
    }
    return status;
}
