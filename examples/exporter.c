/* An exporter's dtype table: the ONNX type to write for each of a PyTorch model's tensors.
 *
 *     cc exporter.c $(pkg-config --cflags --libs dtypemap) -o exporter
 *     ./exporter opset19 bfloat16 float8_e4m3fnuz float8_e8m0fnu */
#include <stdio.h>
#include <string.h>

#include <dtypemap/dtypemap.h>

static int export_tensor(const char *torch_name, const dtm_view *onnx)
{
    const dtm_view torch = {.system = dtm_torch()};
    char why[DTM_MESSAGE_MAX];
    dtm_dtype dtype;
    dtm_plan plan;

    if (dtm_parse(&torch, torch_name, strlen(torch_name), &dtype) != DTM_OK) {
        dtm_explain_unknown(&torch, torch_name, strlen(torch_name), why, sizeof why);
        fprintf(stderr, "%s\n", why);
        return 1;
    }
    /* A graph computes on its tensors, so a wider type will do but a carrier will not. */
    if (dtm_map(&dtype, onnx, DTM_ALLOW_REPACK | DTM_ALLOW_WIDEN, &plan) != DTM_OK) {
        dtm_explain(&plan, why, sizeof why);
        fprintf(stderr, "%s\n", why);
        return 1;
    }
    /* Unless the verdict is exact, dtm_apply(&plan, ...) makes the bytes to write. */
    printf("%s: data_type %d (%s), %s\n", dtype.name, (int)plan.to.code, plan.to.name,
           dtm_verdict_name(plan.verdict));
    return 0;
}

int main(int argc, char **argv)
{
    dtm_view onnx = {.system = dtm_onnx()};
    dtm_error error;
    int failed = 0;

    if (argc < 3) {
        fputs("usage: exporter ONNX_VERSION TORCH_DTYPE...\n", stderr);
        return 2;
    }
    /* Pinned, the answers stay the same when dtypemap learns of a newer ONNX. */
    if (dtm_view_pin(&onnx, argv[1], strlen(argv[1]), &error) != DTM_OK) {
        fprintf(stderr, "%s\n", error.message);
        return 2;
    }
    for (int i = 2; i < argc; i++)
        failed |= export_tensor(argv[i], &onnx);
    return failed;
}
