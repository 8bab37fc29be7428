/* .npz: a zip archive of .npy files. A member's comment may record its tag, and the archive's the
 * metadata. */
#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

#include "../json.h"
#include "npy.h"

typedef struct member_reader {
    dtm_reader base;
    zip_file_t *member;
} member_reader;

/* When an allocation fails, libzip often gives no error or another one. errno still tells, so it is
 * cleared before libzip is used. */
static bool ran_out_of_memory(zip_error_t *problem)
{
    return errno == ENOMEM || zip_error_code_zip(problem) == ZIP_ER_MEMORY;
}

dtm_status dtm_zip_failed(dtm_error_site where, zip_error_t *problem)
{
    const int code = zip_error_code_zip(problem);
    if (ran_out_of_memory(problem))
        return dtm_out_of_memory(where.error);
    if (code == ZIP_ER_NOZIP)
        return dtm_damaged(where,
                           "truncated, or not a zip archive: the directory at its end is missing");
    if (code == ZIP_ER_INCONS)
        return dtm_damaged(where, "the zip archive is inconsistent, or has what libzip does not "
                                  "read: a name with a control character and one past ASCII");
    return dtm_fail_at(where, zip_error_system_type(problem) == ZIP_ET_SYS ? DTM_IO : DTM_DAMAGED,
                       "zip: %s", zip_error_strerror(problem));
}

static dtm_status read_exactly(void *member, void *out, size_t size, dtm_error_site where)
{
    errno = 0;
    const zip_int64_t length = zip_fread(member, out, size);
    if (length < 0)
        return dtm_zip_failed(where, zip_file_get_error(member));
    if ((uint64_t)length < size)
        return dtm_damaged(where, "truncated: its zip member is shorter than the directory says");
    return DTM_OK;
}

/* Reads `size` bytes, or to the end, where libzip checks the CRC. */
static dtm_status skip(zip_file_t *member, uint64_t size, dtm_error_site where)
{
    char skipped[4096];
    for (zip_int64_t length = 1; size && length; size -= (uint64_t)length)
        if ((length = zip_fread(member, skipped, dtm_min(size, sizeof skipped))) < 0)
            return dtm_zip_failed(where, zip_file_get_error(member));
    return DTM_OK;
}

static dtm_status read_member(dtm_reader *reader, uint8_t *out, size_t size, dtm_error *error)
{
    zip_file_t *member = ((member_reader *)reader)->member;
    const dtm_error_site where = dtm_in_entry(reader->entry, error);
    if (!reader->done)
        DTM_TRY(skip(member, reader->entry->offset, where));
    DTM_TRY(read_exactly(member, out, size, where));
    return reader->done + size < reader->entry->tensor.bytes ? DTM_OK
                                                             : skip(member, UINT64_MAX, where);
}

static void release_member(dtm_reader *reader) { zip_fclose(((member_reader *)reader)->member); }

static dtm_status open_zip_file(const dtm_entry *entry, zip_file_t **member, dtm_error *error)
{
    zip_t *archive = entry->file->archive;
    errno = 0;
    *member = zip_fopen_index(archive, entry->details->zip_member, 0);
    return *member ? DTM_OK : dtm_zip_failed(dtm_in_entry(entry, error), zip_get_error(archive));
}

static dtm_status open_member(const dtm_entry *entry, dtm_reader **reader, dtm_error *error)
{
    member_reader self = {.base = {entry, 0, read_member, release_member}};
    DTM_TRY(open_zip_file(entry, &self.member, error));
    return dtm_reader_to_heap(&self.base, sizeof self, reader, error);
}

static dtm_status add_array(dtm_file *file, const dtm_source_file *source, const zip_stat_t *about,
                            dtm_slice name, dtm_error *error)
{
    dtm_entry *entry = dtm_new_entry(file, source, dtm_arena_text(file, name));
    if (!entry)
        return dtm_out_of_memory(error);
    entry->details->open = open_member;
    entry->details->zip_member = about->index;
    if (about->comp_method != ZIP_CM_STORE)
        entry->tensor.flags |= DTM_TENSOR_COMPRESSED;
    else if (about->size > dtm_min(about->comp_size, source->size))
        return dtm_truncated(dtm_in_entry(entry, error), about->size,
                             dtm_min(about->comp_size, source->size));
    zip_file_t *member;
    unsigned major;
    DTM_TRY(open_zip_file(entry, &member, error));
    const dtm_status status =
        dtm_read_npy_header(entry, about->size, read_exactly, member, &major, error);
    zip_fclose(member);
    DTM_TRY(status);
    zip_uint32_t length = 0;
    const char *comment =
        zip_file_get_comment(file->archive, about->index, &length, ZIP_FL_ENC_RAW);
    dtm_apply_record(entry, dtm_slice_at(comment, length));
    dtm_note_opaque(entry);
    return dtm_add_tensor(entry, error);
}

/* libzip takes a name with a control character for code page 437, and would turn \x01 into a
 * smiling face. Python keeps such a name as it is. */
static dtm_slice member_name(zip_t *archive, const zip_stat_t *about)
{
    const char *raw = zip_get_name(archive, about->index, ZIP_FL_ENC_RAW);
    for (const char *c = raw; c && *c; c++)
        if ((unsigned char)*c < ' ' || *c == '\x7f')
            return dtm_slice_of(raw);
    return dtm_slice_of(about->name);
}

/* A member that libzip cannot read, such as an encrypted one, counts as having no magic. */
static bool has_npy_magic(dtm_file *file, uint64_t index)
{
    char head[sizeof DTM_NPY_MAGIC] = "";
    zip_file_t *member = zip_fopen_index(file->archive, index, 0);
    if ((!member || zip_fread(member, head, sizeof head - 1) < 0) &&
        ran_out_of_memory(member ? zip_file_get_error(member) : zip_get_error(file->archive)))
        file->out_of_memory = true;
    if (member)
        zip_fclose(member);
    return strcmp(head, DTM_NPY_MAGIC) == 0;
}

/* Whether the member NAME.npy exists, which would give a second tensor called NAME. */
static bool has_suffixed_twin(dtm_file *file, dtm_slice name)
{
    const size_t size = name.length + sizeof ".npy";
    char *twin = dtm_arena_alloc(file, size);
    if (!twin)
        return false;
    dtm_writer writer = dtm_writer_on(twin, size);
    dtm_write(&writer, "%s.npy", name.text);
    return zip_name_locate(file->archive, twin, 0) >= 0;
}

static dtm_status add_member(dtm_file *file, const dtm_source_file *source, uint64_t index,
                             dtm_error *error)
{
    const dtm_error_site where = dtm_in_source(source, error);
    zip_stat_t about;
    if (zip_stat_index(file->archive, index, 0, &about) != 0)
        return dtm_zip_failed(where, zip_get_error(file->archive));
    const dtm_slice member = member_name(file->archive, &about),
                    name = dtm_without_suffix(member, ".npy");
    if (!strcmp(dtm_base_name(member.text), "data.pkl"))
        return dtm_fail_at(where, DTM_UNKNOWN,
                           "this is a PyTorch checkpoint: a Python pickle, which is never read; "
                           "save it as safetensors");
    /* numpy.load goes by a member's magic, whatever its name. But a damaged NAME.npy must not pass
     * for some other file, unless it is what the archiver of macOS adds beside each member. */
    const bool has_suffix = name.length < member.length;
    const bool is_array = (has_suffix && !dtm_starts_with(member, dtm_slice_of("__MACOSX/"))) ||
                          has_npy_magic(file, index);
    if (is_array && (has_suffix || !has_suffixed_twin(file, name)))
        return add_array(file, source, &about, name, error);
    if (about.size)
        dtm_add_finding(file, NULL, DTM_WARNING, "member", "the member %s is left out: %s",
                        dtm_quote(member).text,
                        is_array ? "another has the same name with .npy" : "it is not an array");
    return DTM_OK;
}

static dtm_status read_metadata(dtm_file *file, dtm_error *error)
{
    const dtm_slice lead = dtm_slice_of(DTM_RECORD_METADATA);
    int length = 0;
    const char *text = zip_get_archive_comment(file->archive, &length, ZIP_FL_ENC_RAW);
    const dtm_slice comment = dtm_slice_at(text, (size_t)length);
    if (dtm_starts_with(comment, lead))
        return dtm_json_read_text(file, dtm_slice_from(comment, lead.length), dtm_visit_metadata,
                                  NULL, error);
    if (dtm_starts_with(comment, dtm_slice_of("dtypemap ")))
        dtm_add_finding(file, NULL, DTM_WARNING, "tag",
                        "its metadata is recorded in a version that this release does not read");
    return DTM_OK;
}

static dtm_status open_in_memory(dtm_file *file, const dtm_source_file *source,
                                 dtm_error_site where)
{
    zip_error_t problem;
    zip_error_init(&problem);
    zip_source_t *bytes = zip_source_buffer_create(source->memory, source->size, 0, &problem);
    if (bytes && !(file->archive = zip_open_from_source(bytes, ZIP_RDONLY, &problem)))
        zip_source_free(bytes);
    const dtm_status status = file->archive ? DTM_OK : dtm_zip_failed(where, &problem);
    zip_error_fini(&problem);
    return status;
}

static dtm_status open_archive(dtm_file *file, const dtm_input *input, dtm_error_site where)
{
    if (input->source->memory)
        return open_in_memory(file, input->source, where);
    const int descriptor = fcntl(input->descriptor, F_DUPFD_CLOEXEC, 0);
    int code;
    if (descriptor < 0)
        return dtm_system_failed(where, "open");
    if ((file->archive = zip_fdopen(descriptor, 0, &code)))
        return DTM_OK;
    zip_error_t problem;
    zip_error_init_with_code(&problem, code);
    close(descriptor);
    const dtm_status status = dtm_zip_failed(where, &problem);
    zip_error_fini(&problem);
    return status;
}

dtm_status dtm_read_npz(dtm_file *file, const dtm_input *input, dtm_error *error)
{
    errno = 0;
    DTM_TRY(open_archive(file, input, dtm_in_source(input->source, error)));
    const zip_int64_t count = zip_get_num_entries(file->archive, 0);
    if (count > DTM_FILE_TENSORS_MAX)
        return dtm_too_many_tensors(dtm_in_source(input->source, error));
    for (zip_int64_t i = 0; i < count; i++)
        DTM_TRY(add_member(file, input->source, (uint64_t)i, error));
    return read_metadata(file, error);
}

void dtm_close_npz(dtm_file *file)
{
    if (file->archive)
        zip_discard(file->archive);
}
