/* Which IR version and opsets a view of ONNX, or of a runtime for it, can read. */
#include <string.h>

#include "schemas.h"

/* A view's version, on one of ONNX's scales. */
typedef struct pin {
    enum { PIN_NEWEST, PIN_RELEASE, PIN_IR, PIN_OPSET } scale;
    uint64_t number, minor;
} pin;

static pin pin_of(const dtm_view *view)
{
    pin found = {PIN_NEWEST, 0, 0};
    char name[2 * DTM_NAME_MAX];
    if (!view->version)
        return found;
    dtm_view_name(view, name, sizeof name);
    dtm_slice version = dtm_slice_of(strrchr(name, '@') + 1);
    found.scale = dtm_starts_with(version, dtm_slice_of("ir"))      ? PIN_IR
                  : dtm_starts_with(version, dtm_slice_of("opset")) ? PIN_OPSET
                                                                    : PIN_RELEASE;
    version = dtm_slice_from(version, strcspn(version.text, "0123456789"));
    dtm_read_digits(dtm_next_word(&version, "."), &found.number);
    dtm_read_digits(dtm_next_word(&version, "."), &found.minor);
    return found;
}

static bool is_within(const dtm_release_limits *release, pin version)
{
    switch (version.scale) {
    case PIN_RELEASE:
        return release->major != version.number ? release->major < version.number
                                                : release->minor <= version.minor;
    case PIN_IR:
        return release->ir <= version.number;
    case PIN_OPSET:
        return release->opset <= version.number;
    default:
        return true;
    }
}

/* Those of the last release that the version reaches, or of the first if it reaches none. */
static dtm_onnx_limits limits_of_release(const dtm_system *system, pin version)
{
    dtm_onnx_limits limits = {0, 0, 0};
    const char *name = dtm_system_get(system)->name;
    for (const dtm_release_limits *release = dtm_releases;
         release < dtm_releases + dtm_release_count; release++)
        if (strcmp(dtm_schema_names[release->system], name) == 0 &&
            (!limits.ir || is_within(release, version)))
            limits = (dtm_onnx_limits){release->ir, release->opset, release->ml_opset};
    return limits;
}

dtm_onnx_limits dtm_onnx_limits_of(const dtm_view *view)
{
    const pin version = pin_of(view);
    const dtm_onnx_limits release = limits_of_release(view->system, version);
    if (release.ir && version.scale == PIN_IR)
        return (dtm_onnx_limits){.ir = (uint32_t)version.number};
    if (release.ir && version.scale == PIN_OPSET)
        return (dtm_onnx_limits){.opset = (uint32_t)version.number};
    return release;
}

uint32_t dtm_opset_of(const dtm_view *view, const char *domain)
{
    const pin version = pin_of(view);
    const dtm_onnx_limits release = limits_of_release(view->system, version);
    if (!domain[0])
        return version.scale == PIN_OPSET ? (uint32_t)version.number : release.opset;
    /* The preview domains never leave version 1. */
    return strcmp(domain, "ai.onnx.ml") == 0 ? release.ml_opset : 1;
}
