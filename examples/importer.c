/* An importer: the NumPy array to make over a tensor's bytes, from its safetensors header entry.
 *
 *     cc importer.c $(pkg-config --cflags --libs dtypemap) -o importer
 *     ./importer F4 '[2,6]' */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include <dtypemap/dtypemap.h>

static int fail(const char *why)
{
    fprintf(stderr, "%s\n", why);
    return 1;
}

/* `label` needs no terminator, so it can point into a mapped header. */
static int import_tensor(const char *label, size_t length, const dtm_shape *shape)
{
    const dtm_view file = {.system = dtm_safetensors()}, numpy = {.system = dtm_numpy()};
    const dtm_request request = {.shape = shape, .allow = DTM_ALLOW_REPACK | DTM_ALLOW_STORAGE};
    char text[DTM_MESSAGE_MAX];
    dtm_dtype dtype;
    dtm_plan plan;

    if (dtm_parse(&file, label, length, &dtype) != DTM_OK) {
        dtm_explain_unknown(&file, label, length, text, sizeof text);
        return fail(text);
    }
    /* This also refuses a shape that the type cannot have, or whose size overflows. */
    if (dtm_map_tensor(&dtype, &numpy, &request, &plan) != DTM_OK) {
        dtm_explain(&plan, text, sizeof text);
        return fail(text);
    }
    dtm_shape_text(&plan.shape, text, sizeof text);
    printf("%s %s, %" PRIu64 " bytes", plan.to.name, text, plan.bytes);
    /* Keep the tag with the array: as dtm_request.holds, it turns the carrier back. */
    if (plan.tag[0])
        printf(", holding %s", plan.tag);
    puts(plan.steps & DTM_STEP_SWAP ? ", to be byte-swapped" : "");
    return 0;
}

int main(int argc, char **argv)
{
    dtm_shape shape;
    dtm_error error;

    if (argc != 3)
        return fail("usage: importer SAFETENSORS_DTYPE SHAPE");
    if (dtm_shape_parse(argv[2], strlen(argv[2]), &shape, &error) != DTM_OK)
        return fail(error.message);
    return import_tensor(argv[1], strlen(argv[1]), &shape);
}
