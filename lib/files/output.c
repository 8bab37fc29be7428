/* Files that appear whole or not at all: each is written beside its place, and then renamed. */
#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

#include "write.h"

static dtm_place in_output(const dtm_job *job, const dtm_output *output)
{
    return (dtm_place){.path = output->path, .error = job->error};
}

static dtm_status exists(dtm_place place)
{
    return dtm_fail_at(place, DTM_NOT_ALLOWED, "the file exists");
}

/* `*mode` becomes that of the file to be replaced. */
static dtm_status check_place(const dtm_job *job, dtm_output *output, mode_t *mode)
{
    const dtm_place place = in_output(job, output);
    struct stat old;
    if (lstat(output->path, &old) != 0)
        return errno == ENOENT ? DTM_OK : dtm_system_failed(place, "write");
    output->replaces = true;
    if (stat(output->path, &old) == 0) {
        if (!S_ISREG(old.st_mode))
            return dtm_fail_at(place, DTM_IO, "cannot write: this is no regular file");
        *mode = old.st_mode & 0777;
    }
    for (size_t i = 0; i < job->source->parts.count; i++) {
        const dtm_part *part = job->source->parts.items[i];
        if (part->seen.st_dev == old.st_dev && part->seen.st_ino == old.st_ino)
            return dtm_fail_at(place, DTM_INVALID, "this is the input; write to another name");
    }
    return job->options->flags & DTM_WRITE_REPLACE ? DTM_OK : exists(place);
}

/* mkstemp would not do: its files are private, and the umask cannot be read safely. The address
 * tells this process's outputs apart. */
static dtm_status make_temporary(const dtm_job *job, dtm_output *output, mode_t mode)
{
    const int folder_length = (int)(dtm_base_name(output->path) - output->path);
    for (unsigned attempt = 0;; attempt++) {
        char *name;
        if (asprintf(&name, "%.*s.dtypemap-%ld-%" PRIxPTR "-%u.tmp", folder_length, output->path,
                     (long)getpid(), (uintptr_t)output, attempt) < 0)
            return dtm_out_of_memory(job->error);
        const int descriptor = open(name, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode | S_IWUSR);
        if (descriptor >= 0) {
            close(descriptor);
            output->temporary = name;
            return DTM_OK;
        }
        const dtm_status status =
            errno == EEXIST ? DTM_OK : dtm_system_failed(in_output(job, output), "write");
        free(name);
        DTM_TRY(status);
    }
}

dtm_status dtm_output_claim(dtm_job *job, const char *path, dtm_output **output)
{
    dtm_output *claimed = *output = calloc(1, sizeof *claimed);
    if (!claimed)
        return dtm_out_of_memory(job->error);
    *(job->last_output ? &job->last_output->next : &job->outputs) = claimed;
    job->last_output = claimed;
    if (!(claimed->path = strdup(path)))
        return dtm_out_of_memory(job->error);
    mode_t mode = 0666;
    DTM_TRY(check_place(job, claimed, &mode));
    return make_temporary(job, claimed, mode);
}

dtm_status dtm_output_fill(dtm_job *job, const dtm_output *output, dtm_stream_writer *write,
                           void *context)
{
    /* Not "w": ext4 takes a truncation as a sign to flush the file when it is closed. */
    FILE *stream = fopen(output->temporary, "r+e");
    if (!stream)
        return dtm_system_failed(in_output(job, output), "write");
    dtm_status status = write(job, stream, context);
    if (status == DTM_OK && ferror(stream))
        status = dtm_system_failed(in_output(job, output), "write");
    if (fclose(stream) != 0 && status == DTM_OK)
        status = dtm_system_failed(in_output(job, output), "write");
    return status;
}

/* An old file gives way only to one that is on the disk. A new one risks nothing. */
static dtm_status secure(const dtm_job *job, const dtm_output *output)
{
    if (!output->replaces)
        return DTM_OK;
    const int descriptor = open(output->temporary, O_WRONLY | O_CLOEXEC);
    const dtm_status status = descriptor >= 0 && fsync(descriptor) == 0
                                  ? DTM_OK
                                  : dtm_system_failed(in_output(job, output), "write");
    if (descriptor >= 0)
        close(descriptor);
    return status;
}

static dtm_status put_in_place(const dtm_job *job, dtm_output *output)
{
    /* Unlike rename, link spares a file that has appeared meanwhile. Not every disk has links. */
    if (!(job->options->flags & DTM_WRITE_REPLACE)) {
        output->is_in_place = link(output->temporary, output->path) == 0;
        if (!output->is_in_place && errno == EEXIST)
            return exists(in_output(job, output));
    }
    if (!output->is_in_place && rename(output->temporary, output->path) != 0)
        return dtm_system_failed(in_output(job, output), "write");
    output->is_in_place = true;
    return DTM_OK;
}

static dtm_status commit(const dtm_job *job)
{
    for (const dtm_output *output = job->outputs; output; output = output->next)
        DTM_TRY(secure(job, output));
    DTM_TRY(dtm_report_progress(job));
    for (dtm_output *output = job->outputs; output; output = output->next)
        DTM_TRY(put_in_place(job, output));
    return DTM_OK;
}

dtm_status dtm_outputs_finish(dtm_job *job, dtm_status status)
{
    if (status == DTM_OK)
        status = commit(job);
    while (job->outputs) {
        dtm_output *output = job->outputs;
        job->outputs = output->next;
        if (output->temporary)
            unlink(output->temporary);
        if (status != DTM_OK && output->is_in_place && !output->replaces)
            unlink(output->path);
        free(output->temporary);
        free(output->path);
        free(output);
    }
    return status;
}
