/* Systems, and binding one to a version and a platform. */
#include "internal.h"

uint32_t dtm_system_count(void) { return dtm_builtin_system_count; }

const dtm_system *dtm_system_at(uint32_t index)
{
    return index < dtm_builtin_system_count ? dtm_builtin_systems[index] : NULL;
}

const dtm_system *dtm_system_find(const char *name, size_t length)
{
    for (uint32_t i = 0; i < dtm_builtin_system_count; i++)
        if (dtm_same(dtm_slice_at(name, length), dtm_slice_of(dtm_builtin_systems[i]->info.name)))
            return dtm_builtin_systems[i];
    return NULL;
}

const dtm_system_info *dtm_system_get(const dtm_system *system)
{
    static const dtm_system_info none = {"", "", "", 0, 0, 0, 0, 0, 0};
    return system ? &system->info : &none;
}

static bool is_hidden(const dtm_system *builtin, const dtm_system *const *loaded,
                      size_t loaded_count)
{
    for (size_t i = 0; i < loaded_count; i++)
        if (strcmp(dtm_system_get(loaded[i])->name, builtin->info.name) == 0)
            return true;
    return false;
}

const dtm_system *dtm_next_system(const dtm_system *const *loaded, size_t loaded_count,
                                  size_t *cursor)
{
    while (*cursor < dtm_builtin_system_count) {
        const dtm_system *builtin = dtm_builtin_systems[(*cursor)++];
        if (!is_hidden(builtin, loaded, loaded_count))
            return builtin;
    }
    const size_t index = (*cursor)++ - dtm_builtin_system_count;
    return index < loaded_count ? loaded[index] : NULL;
}

const char *dtm_view_fault(void)
{
    return "the view has no system, a version that dtm_view_pin did not set, or a reserved field "
           "that is not zero";
}

DTM_NOINLINE dtm_view dtm_view_of(const dtm_system *system)
{
    dtm_view view;
    memset(&view, 0, sizeof view);
    view.system = system;
    return view;
}

void dtm_write_availability(dtm_writer *writer, const dtm_view *view, const dtm_stored_row *row)
{
    const dtm_system *system = view->system;
    const dtm_span *span = &system->spans[row->span];
    const int scale = view->version ? dtm_pinned_scale(view) : 0;
    const bool later = view->version && dtm_pinned_number(view) < span->since[scale];
    if (!(row->platforms & dtm_data_model(view->platform))) {
        dtm_write(writer, " on other platforms");
        return;
    }
    dtm_write(writer, later ? " since " : " before ");
    dtm_write_version(writer, system->text + system->scale_prefixes[scale],
                      later ? span->since[scale] : span->until[scale]);
}

/* "onnx@19" is most likely a counter without its prefix. */
static void suggest_counter(dtm_writer *writer, const dtm_system *system, uint32_t number)
{
    int nearest = -1;
    for (int scale = 0; scale < system->scale_count; scale++)
        if (system->scale_prefixes[scale] && number <= system->newest[scale] &&
            (nearest < 0 || system->newest[scale] > system->newest[nearest]))
            nearest = scale;
    if (nearest >= 0)
        dtm_write(writer, "; did you mean %s@%s%u?", system->info.name,
                  system->text + system->scale_prefixes[nearest],
                  (unsigned)dtm_version_major(number));
}

dtm_status dtm_view_pin(dtm_view *view, const char *version, size_t length, dtm_error *error)
{
    const dtm_system *system = view->system;
    const dtm_slice text = dtm_trim(dtm_slice_at(version, length));
    if (!dtm_view_is_valid(view))
        return dtm_fail(error, DTM_INVALID, "%s", dtm_view_fault());
    if (!system->scale_count)
        return dtm_fail(error, DTM_INVALID, "%s has no versions: leave out %s", system->info.name,
                        dtm_quote(text).text);
    dtm_slice prefix;
    uint32_t number;
    bool fits;
    const bool tagged = text.length > 1 && text.text[0] == 'v' && dtm_is_digit(text.text[1]);
    const int scale = dtm_read_version(dtm_slice_from(text, tagged), &prefix, &number, &fits)
                          ? dtm_find_scale(system, prefix)
                          : -1;
    if (scale < 0 || (!fits && prefix.length))
        return dtm_fail(error, DTM_INVALID,
                        "%s is not a version of %s; write one like its newest: %s",
                        dtm_quote(text).text, system->info.name, system->info.newest);
    const uint32_t newest = system->newest[scale];
    if (!prefix.length && dtm_version_major(number) > dtm_version_major(newest)) {
        dtm_writer writer = dtm_begin_error(error, DTM_INVALID);
        dtm_write(&writer, "%s %s is a later major version than the newest known (%s)",
                  system->info.name, dtm_quote(text).text, system->info.newest);
        suggest_counter(&writer, system, number);
        return DTM_INVALID;
    }
    if (!scale && number < system->oldest) {
        dtm_writer writer = dtm_begin_error(error, DTM_INVALID);
        dtm_write(&writer, "%s %s is older than the oldest known, ", system->info.name,
                  dtm_quote(text).text);
        dtm_write_version(&writer, system->text + system->scale_prefixes[0], system->oldest);
        return DTM_INVALID;
    }
    view->version = (uint32_t)(scale + 1) << DTM_VERSION_BITS | (number < newest ? number : newest);
    return DTM_OK;
}

/* A name goes before any nickname, and a loaded system's nickname before a built-in one's. */
static const dtm_system *find_typed_system(dtm_slice name, const dtm_system *const *loaded,
                                           size_t loaded_count)
{
    const dtm_system *system, *nicknamed = NULL;
    for (size_t cursor = 0; (system = dtm_next_system(loaded, loaded_count, &cursor));) {
        if (dtm_is_word(name, system->info.name))
            return system;
        if (dtm_has_nickname(system, name))
            nicknamed = system;
    }
    return nicknamed;
}

dtm_status dtm_view_parse(const char *text, size_t length, const dtm_system *const *loaded,
                          size_t loaded_count, dtm_view *view, dtm_error *error)
{
    dtm_slice version = dtm_slice_at(text, length);
    const dtm_slice name = dtm_next_field(&version, "@");
    const dtm_system *system = find_typed_system(name, loaded, loaded_count);
    if (system) {
        *view = dtm_view_of(system);
        return version.text ? dtm_view_pin(view, version.text, version.length, error)
                            : (dtm_status)DTM_OK;
    }
    dtm_writer writer = dtm_begin_error(error, DTM_UNKNOWN);
    dtm_write(&writer, "unknown system %s", dtm_quote(name).text);
#ifndef DTM_NO_SUGGESTIONS
    dtm_suggestions suggestions = dtm_suggestions_for(name);
    for (size_t cursor = 0; (system = dtm_next_system(loaded, loaded_count, &cursor));)
        dtm_consider(&suggestions, system->info.name);
    if (error)
        error->has_advice = dtm_write_suggestions(&writer, &suggestions);
#endif
    return DTM_UNKNOWN;
}

size_t dtm_view_name(const dtm_view *view, char *out, size_t size)
{
    const dtm_system *system = view->system;
    dtm_writer writer = dtm_writer_on(out, size);
    dtm_write(&writer, "%s", dtm_system_get(system)->name);
    if (view->version && dtm_view_is_valid(view)) {
        dtm_write(&writer, "@");
        dtm_write_version(&writer, system->text + system->scale_prefixes[dtm_pinned_scale(view)],
                          dtm_pinned_number(view));
    }
    return writer.length;
}

dtm_status dtm_platform_parse(const char *text, size_t length, uint32_t *platform, dtm_error *error)
{
    dtm_slice order = dtm_trim(dtm_slice_at(text, length));
    const uint32_t model = dtm_find_data_model(dtm_next_field(&order, "-"));
    const uint32_t order_bit = dtm_is_word(order, "le")   ? DTM_PLATFORM_LITTLE
                               : dtm_is_word(order, "be") ? DTM_PLATFORM_BIG
                                                          : 0;
    if (!model || (order.text && !order_bit))
        return dtm_fail(
            error, DTM_INVALID,
            "%s is not a platform; use lp64, llp64 or ilp32, with -le or -be if need be",
            dtm_quote(dtm_slice_at(text, length)).text);
    *platform = model | order_bit;
    return DTM_OK;
}
