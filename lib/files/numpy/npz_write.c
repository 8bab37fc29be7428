/* Writes .npz, uncompressed as numpy.savez does. libzip pulls each member's bytes when the archive
 * is closed. */
#include <errno.h>
#include <time.h>

#include "../write.h"
#include "npy.h"

#define SUFFIX ".npy"

enum { ZIP_TEXT_MAX = UINT16_MAX }; /* of a name or a comment */

/* A fixed date, so that equal tensors give equal files. A zip archive has local times. */
static time_t member_time(void)
{
    struct tm date = {.tm_year = 80, .tm_mon = 0, .tm_mday = 2, .tm_isdst = -1};
    return mktime(&date);
}

/* The one member that is being read. */
typedef struct archive_writer {
    dtm_write_task *task;
    time_t time;
    dtm_status status;
    dtm_pipeline pipeline;
    char header[DTM_NPY_HEADER_MAX];
    const uint8_t *piece;
    size_t piece_size;
} archive_writer;

typedef struct member {
    archive_writer *writer;
    dtm_transfer *transfer;
    uint64_t size;
} member;

static dtm_status open_member(archive_writer *writer, dtm_transfer *transfer)
{
    dtm_plan plan;
    DTM_TRY(dtm_task_plan(writer->task, transfer, &plan));
    writer->piece = (const uint8_t *)writer->header;
    writer->piece_size = dtm_make_npy_header(&plan, writer->header);
    return dtm_pipeline_open(writer->task, transfer, &plan, &writer->pipeline);
}

static zip_int64_t read_member(archive_writer *writer, void *out, uint64_t room)
{
    if (!writer->piece_size && (writer->status = dtm_pipeline_next(
                                    &writer->pipeline, &writer->piece, &writer->piece_size)))
        return -1;
    const size_t size = (size_t)dtm_min(room, writer->piece_size);
    memcpy(out, writer->piece, size);
    writer->piece += size;
    writer->piece_size -= size;
    return (zip_int64_t)size;
}

static zip_int64_t describe_member(const member *self, zip_stat_t *about)
{
    zip_stat_init(about);
    about->size = self->size;
    about->mtime = self->writer->time;
    about->valid |= ZIP_STAT_SIZE | ZIP_STAT_MTIME;
    return sizeof *about;
}

static zip_int64_t serve_member(void *context, void *data, zip_uint64_t length,
                                zip_source_cmd_t command)
{
    const member *self = context;
    archive_writer *writer = self->writer;
    switch (command) {
    case ZIP_SOURCE_OPEN:
        return (writer->status = open_member(writer, self->transfer)) == DTM_OK ? 0 : -1;
    case ZIP_SOURCE_READ:
        return read_member(writer, data, length);
    case ZIP_SOURCE_CLOSE:
        dtm_pipeline_close(&writer->pipeline);
        return 0;
    case ZIP_SOURCE_STAT:
        return describe_member(self, data);
    case ZIP_SOURCE_ERROR: /* the real cause is in the task's error */
        return zip_error_to_data(&(zip_error_t){.zip_err = ZIP_ER_INTERNAL}, data, length);
    case ZIP_SOURCE_SUPPORTS:
        return ZIP_SOURCE_SUPPORTS_READABLE;
    default:
        return 0;
    }
}

/* Whether it has ".." as a folder. */
static bool leads_upward(const char *name)
{
    for (const char *dots = name; (dots = strstr(dots, "..")); dots++)
        if ((dots == name || dots[-1] == '/' || dots[-1] == '\\') &&
            (dots[2] == '/' || dots[2] == '\\'))
            return true;
    return false;
}

static dtm_status check_name(const dtm_write_task *task, const dtm_tensor *tensor)
{
    const dtm_slice name = dtm_name_of(tensor), stem = dtm_without_suffix(name, SUFFIX);
    if (memchr(name.text, '\0', name.length))
        return DTM_REFUSE(task, tensor, "NumPy would cut the name at its NUL");
    if (leads_upward(name.text))
        return DTM_REFUSE(task, tensor,
                          "as the name of a zip member, it would lead out of the folder that the "
                          "archive is unpacked in");
    if (dtm_starts_with(name, DTM_LITERAL("__MACOSX/")))
        return DTM_REFUSE(
            task, tensor,
            "zip tools take a member under __MACOSX for an attribute file, and drop it");
    if (name.length + strlen(SUFFIX) > ZIP_TEXT_MAX)
        return DTM_REFUSE(task, tensor, "the name has %zu bytes, and .npz keeps at most %zu",
                          name.length, ZIP_TEXT_MAX - strlen(SUFFIX));
    if (!strcmp(name.text + stem.length, SUFFIX) && dtm_task_has(task, stem))
        return DTM_REFUSE(task, tensor, "under this name, numpy.load would give the tensor %s",
                          dtm_quote(stem).text);
    return DTM_OK;
}

/* Adds the member to the archive's list; false if libzip fails. */
static bool add_to_archive(zip_t *archive, member *added, const char *name, const char *tag)
{
    char record[sizeof DTM_RECORD_LEAD + DTM_TAG_MAX];
    const int length = snprintf(record, sizeof record, DTM_RECORD_LEAD "%s", tag);
    zip_source_t *source = zip_source_function(archive, serve_member, added);
    const zip_int64_t index = source ? zip_file_add(archive, name, source, ZIP_FL_ENC_UTF_8) : -1;
    if (index < 0) {
        zip_source_free(source);
        return false;
    }
    return zip_set_file_compression(archive, (zip_uint64_t)index, ZIP_CM_STORE, 0) == 0 &&
           (!tag[0] || zip_file_set_comment(archive, (zip_uint64_t)index, record,
                                            (zip_uint16_t)length, 0) == 0);
}

static dtm_status add_member(zip_t *archive, member *added)
{
    dtm_write_task *task = added->writer->task;
    const dtm_tensor *tensor = added->transfer->tensor;
    dtm_plan plan;
    DTM_TRY(check_name(task, tensor));
    DTM_TRY(dtm_task_plan(task, added->transfer, &plan));
    added->size = dtm_make_npy_header(&plan, added->writer->header) + plan.bytes;
    char *name;
    if (asprintf(&name, "%s" SUFFIX, tensor->name) < 0)
        return dtm_out_of_memory(task->error);
    const bool listed = add_to_archive(archive, added, name, plan.tag);
    free(name);
    if (!listed && zip_error_code_zip(zip_get_error(archive)) == ZIP_ER_INVAL)
        return DTM_REFUSE(task, tensor,
                          "a zip archive cannot keep the control characters in this name");
    return listed ? DTM_OK : dtm_zip_failed(dtm_in_task(task, tensor), zip_get_error(archive));
}

static dtm_status write_archive(archive_writer *writer, zip_t *archive, member *members,
                                dtm_slice comment)
{
    dtm_write_task *task = writer->task;
    for (size_t i = 0; i < task->count; i++) {
        members[i] = (member){writer, &task->transfers[i], 0};
        DTM_TRY(add_member(archive, &members[i]));
    }
    if (zip_set_archive_comment(archive, comment.text, (zip_uint16_t)comment.length) == 0 &&
        zip_close(archive) == 0)
        return DTM_OK;
    DTM_TRY(writer->status);
    return dtm_zip_failed(dtm_in_task(task, NULL), zip_get_error(archive));
}

/* libzip will not write an archive without members. It is the end record alone. */
static void write_empty(FILE *stream, dtm_slice comment)
{
    const uint8_t end[22] = {
        'P', 'K', 5, 6, [20] = (uint8_t)comment.length, (uint8_t)(comment.length >> 8)};
    fwrite(end, sizeof end, 1, stream);
    fwrite(comment.text, comment.length, 1, stream);
}

static dtm_status write_stream(dtm_write_task *task, FILE *stream, void *context)
{
    const dtm_slice *comment = context;
    if (!task->count) {
        write_empty(stream, *comment);
        return DTM_OK;
    }
    archive_writer writer = {.task = task, .time = member_time()};
    errno = 0; /* for dtm_zip_failed */
    zip_t *archive = dtm_zip_on_stream(stream);
    if (!archive)
        return dtm_out_of_memory(task->error);
    member *members = calloc(task->count, sizeof *members);
    const dtm_status status = members ? write_archive(&writer, archive, members, *comment)
                                      : dtm_out_of_memory(task->error);
    if (status != DTM_OK)
        zip_discard(archive);
    dtm_pipeline_close(&writer.pipeline);
    free(members);
    return status;
}

static dtm_status write_with_comment(dtm_write_task *task, dtm_slice comment)
{
    if (comment.length > ZIP_TEXT_MAX)
        return DTM_REFUSE(task, NULL,
                          "the metadata takes %zu bytes, and .npz keeps at most %d; drop the "
                          "metadata to go on",
                          comment.length, ZIP_TEXT_MAX);
    dtm_output *output;
    DTM_TRY(dtm_output_create(task, task->path, &output));
    return dtm_output_fill(task, output, write_stream, &comment);
}

dtm_status dtm_write_npz(dtm_write_task *task)
{
    dtm_list metadata;
    DTM_TRY(dtm_task_metadata(task, NULL, &metadata));
    char *comment = NULL;
    size_t length = 0;
    FILE *stream = open_memstream(&comment, &length);
    if (!stream)
        return dtm_out_of_memory(task->error);
    errno = 0; /* glibc sets no error on a memory stream that fails to grow */
    if (metadata.count) {
        fputs(DTM_RECORD_METADATA "{", stream);
        dtm_put_metadata(stream, &metadata);
        fputc('}', stream);
    }
    const dtm_status status = (ferror(stream) | fclose(stream)) || !comment || errno == ENOMEM
                                  ? dtm_out_of_memory(task->error)
                                  : write_with_comment(task, dtm_slice_at(comment, length));
    free(comment);
    return status;
}
