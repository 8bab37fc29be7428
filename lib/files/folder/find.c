/* Which file of a folder is the model. */
#include <limits.h>
#include <stdio.h>

#include "../sources.h"
#include "folder.h"

/* From the likeliest on. The first four are what transformers and diffusers look for. */
static const char *const kinds[] = {"model.safetensors",
                                    "model.safetensors.index.json",
                                    "diffusion_pytorch_model.safetensors",
                                    "diffusion_pytorch_model.safetensors.index.json",
                                    "*.safetensors.index.json",
                                    "*.safetensors",
                                    "*.gguf",
                                    "*.onnx",
                                    "*.pdiparams",
                                    "*.npz"};

enum { KIND_COUNT = sizeof kinds / sizeof kinds[0] };

typedef struct search {
    size_t kind, count;
    char names[2][NAME_MAX + 1]; /* of that kind, the first two in the alphabet */
    bool has_pickle;
} search;

static bool ends_in(const char *name, const char *ending)
{
    return dtm_without_suffix(dtm_slice_of(name), ending).length < strlen(name);
}

/* As in "m-00002-of-00003.gguf". The first of GGUF's splits stands for all. */
static bool is_later_split(const char *name)
{
    const size_t length = strlen(name), tail = strlen("-00001-of-00003.gguf");
    return ends_in(name, ".gguf") && length > tail &&
           strncmp(name + length - tail + strlen("-00001"), "-of-", 4) == 0 &&
           strncmp(name + length - tail, "-00001", 6) != 0;
}

static dtm_status consider(const char *folder, const char *name, void *context)
{
    search *self = context;
    size_t kind = 0;
    (void)folder;
    self->has_pickle |= ends_in(name, ".bin") || ends_in(name, ".pt") || ends_in(name, ".pth");
    while (kind < KIND_COUNT &&
           !(kinds[kind][0] == '*' ? ends_in(name, kinds[kind] + 1) : !strcmp(name, kinds[kind])))
        kind++;
    if (kind == KIND_COUNT || kind > self->kind || name[0] == '.' || is_later_split(name))
        return DTM_OK;
    self->count = kind < self->kind ? 1 : self->count + 1;
    self->kind = kind;
    const bool is_first = self->count == 1 || strcmp(name, self->names[0]) < 0;
    if (is_first)
        memcpy(self->names[1], self->names[0], sizeof self->names[0]);
    if (is_first || self->count == 2 || strcmp(name, self->names[1]) < 0)
        snprintf(self->names[!is_first], sizeof self->names[0], "%s", name);
    return DTM_OK;
}

dtm_status dtm_find_model(const char *path, char **model, dtm_error *error)
{
    const dtm_error_site where = {.path = path, .error = error};
    search self = {.kind = KIND_COUNT};
    struct stat seen;
    *model = NULL;
    if (stat(path, &seen) != 0 || !S_ISDIR(seen.st_mode))
        return DTM_OK;
    DTM_TRY(dtm_visit_folder(path, consider, &self, error));
    if (!self.count)
        return dtm_fail_at(where, DTM_UNKNOWN, "this is a folder without a model file%s",
                           self.has_pickle ? " but Python pickles, which are never read"
                                           : "; folders within it are not searched");
    if (self.count > 1)
        return dtm_fail_at(
            where, DTM_UNKNOWN,
            "this is a folder with %zu model files, such as %s and %s, and no index; "
            "name one of them",
            self.count, dtm_quote(dtm_slice_of(self.names[0])).text,
            dtm_quote(dtm_slice_of(self.names[1])).text);
    return (*model = dtm_join_path(path, self.names[0])) ? DTM_OK : dtm_out_of_memory(error);
}
