#include "unit.h"

enum { TEST_PLATFORM = DTM_PLATFORM_LP64 | DTM_PLATFORM_LITTLE };

static dtm_view parse_view(const char *text, size_t length)
{
    dtm_view view;
    dtm_error error;
    REQUIRE(dtm_view_parse(text, length, NULL, 0, &view, &error) == DTM_OK, "%s", error.message);
    view.platform = TEST_PLATFORM;
    return view;
}

dtm_view view_of(const char *text) { return parse_view(TEXT(text)); }

dtm_dtype dtype_of(const char *text)
{
    const char *colon = strchr(text, ':');
    dtm_dtype dtype;
    if (colon) {
        const dtm_view view = parse_view(text, (size_t)(colon - text));
        REQUIRE(dtm_parse(&view, TEXT(colon + 1), &dtype) == DTM_OK, "%s is unknown", text);
    } else {
        REQUIRE(dtm_from_type(dtm_type_find(TEXT(text)), TEST_PLATFORM, &dtype) == DTM_OK,
                "%s is unknown", text);
    }
    return dtype;
}

dtm_shape shape_of(const char *text)
{
    dtm_shape shape;
    REQUIRE(dtm_shape_parse(TEXT(text), &shape, NULL) == DTM_OK, "%s is no shape", text);
    return shape;
}

uint64_t next_random(uint64_t *state)
{
    uint64_t value = *state += 0x9e3779b97f4a7c15u;
    value = (value ^ value >> 30) * 0xbf58476d1ce4e5b9u;
    value = (value ^ value >> 27) * 0x94d049bb133111ebu;
    return value ^ value >> 31;
}
