/* A new zip archive on a stream of ours. Given a path, libzip would write a second temporary file,
 * change the process's umask for it, and start OpenSSL to name it. */
#include <errno.h>

#include "npy.h"

static zip_int64_t serve_stream(void *stream, void *data, zip_uint64_t length,
                                zip_source_cmd_t command)
{
    const zip_source_args_seek_t *seek = data;
    switch (command) {
    case ZIP_SOURCE_SUPPORTS:
        return ZIP_SOURCE_SUPPORTS_WRITABLE;
    case ZIP_SOURCE_STAT: /* of the old content: there is none */
        zip_stat_init(data);
        ((zip_stat_t *)data)->size = 0;
        ((zip_stat_t *)data)->valid |= ZIP_STAT_SIZE;
        return sizeof(zip_stat_t);
    case ZIP_SOURCE_WRITE:
        return fwrite(data, 1, (size_t)length, stream) == length && !ferror(stream)
                   ? (zip_int64_t)length
                   : -1;
    case ZIP_SOURCE_SEEK_WRITE:
        return fseeko(stream, (off_t)seek->offset, seek->whence);
    case ZIP_SOURCE_TELL_WRITE:
        return ftello(stream);
    case ZIP_SOURCE_ERROR:
        return zip_error_to_data(&(zip_error_t){.zip_err = ZIP_ER_WRITE, .sys_err = errno}, data,
                                 length);
    default:
        return 0;
    }
}

zip_t *dtm_zip_on_stream(FILE *stream)
{
    zip_error_t problem;
    zip_error_init(&problem);
    zip_source_t *source = zip_source_function_create(serve_stream, stream, &problem);
    zip_t *archive = source ? zip_open_from_source(source, ZIP_TRUNCATE, &problem) : NULL;
    if (!archive)
        zip_source_free(source);
    zip_error_fini(&problem);
    return archive;
}
