/* Saves a DLPack tensor as safetensors, whatever its type, packing and strides.
 *
 *     cc -c save_dlpack.c $(pkg-config --cflags dtypemap-files) */
#include <dlpack/dlpack.h>

#include <dtypemap/dlpack.h>
#include <dtypemap/files.h>

dtm_status save_dlpack(const char *path, const char *name, const DLManagedTensorVersioned *tensor,
                       dtm_error *error);

/* A type that safetensors lacks goes in a carrier, and its tag is recorded in the file. */
dtm_status save_dlpack(const char *path, const char *name, const DLManagedTensorVersioned *tensor,
                       dtm_error *error)
{
    const dtm_convert_options options = {.write.allow = DTM_ALLOW_REPACK | DTM_ALLOW_STORAGE};
    dtm_array array;
    dtm_file *file = NULL;
    dtm_status status = dtm_from_dltensor(&tensor->dl_tensor, tensor->flags, &array, error);
    status = status ? status : dtm_file_new(&file, error);
    status = status ? status : dtm_file_add(file, name, strlen(name), &array, error);
    status = status ? status : dtm_convert(file, path, &options, NULL, error);
    dtm_file_close(file);
    return status;
}
