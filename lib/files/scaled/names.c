#include "names.h"

enum { PATTERN_MAX = 64 };

static int compare_names(dtm_slice a, dtm_slice b)
{
    const int order = memcmp(a.text, b.text, (size_t)dtm_min(a.length, b.length));
    return order ? order : (a.length > b.length) - (a.length < b.length);
}

static int by_name(const void *a, const void *b)
{
    return compare_names(dtm_name_of(*(const dtm_tensor *const *)a),
                         dtm_name_of(*(const dtm_tensor *const *)b));
}

dtm_status dtm_open_name_finder(dtm_name_finder *self, dtm_error *error)
{
    const dtm_list *entries = &self->file->entries;
    size_t longest = 0;
    if (!(self->sorted = calloc(entries->count + 1, sizeof(dtm_tensor *))))
        return dtm_out_of_memory(error);
    for (size_t i = 0; i < entries->count; i++) {
        self->sorted[i] = entries->items[i];
        if (self->sorted[i]->name_length > longest)
            longest = (size_t)self->sorted[i]->name_length;
    }
    qsort(self->sorted, entries->count, sizeof(dtm_tensor *), by_name);
    return (self->scratch = malloc(longest + 2 * PATTERN_MAX)) ? DTM_OK : dtm_out_of_memory(error);
}

void dtm_close_name_finder(dtm_name_finder *self)
{
    free(self->scratch);
    free(self->sorted);
}

bool dtm_match_pattern(dtm_slice name, dtm_slice pattern, dtm_weight_site *site)
{
    dtm_slice after = pattern;
    const dtm_slice before = dtm_next_field(&after, "*");
    if (name.length < after.length ||
        (after.length && !dtm_same(dtm_slice_from(name, name.length - after.length), after)))
        return false;
    name.length -= after.length;
    size_t start = name.length;
    while (start && name.text[start - 1] != '.')
        start--;
    const dtm_slice last = dtm_slice_from(name, start);
    if (after.text ? last.length <= before.length || !dtm_starts_with(last, before)
                   : !dtm_same(last, before))
        return false;
    site->prefix = dtm_slice_at(name.text, start);
    site->parameter = after.text ? dtm_slice_from(last, before.length) : dtm_slice_of("weight");
    return true;
}

static size_t put_text(char *out, size_t at, dtm_slice text)
{
    if (text.length)
        memcpy(out + at, text.text, text.length);
    return at + text.length;
}

dtm_slice dtm_name_at(dtm_name_finder *self, dtm_weight_site site, dtm_slice pattern)
{
    size_t length = put_text(self->scratch, 0, site.prefix);
    pattern.length = (size_t)dtm_min(pattern.length, PATTERN_MAX);
    length = put_text(self->scratch, length, dtm_next_field(&pattern, "*"));
    if (pattern.text)
        length = put_text(self->scratch, put_text(self->scratch, length, site.parameter), pattern);
    self->scratch[length] = '\0';
    return dtm_slice_at(self->scratch, length);
}

const dtm_tensor *dtm_tensor_at(dtm_name_finder *self, dtm_weight_site site, const char *patterns)
{
    const dtm_tensor *found = NULL;
    for (dtm_slice rest = dtm_slice_of(patterns); rest.text && !found;) {
        const dtm_slice pattern = dtm_next_field(&rest, "|");
        if (!memchr(pattern.text, '*', pattern.length) && !dtm_is_module_weight(site))
            continue;
        const dtm_slice name = dtm_name_at(self, site, pattern);
        found = dtm_file_find(self->file, name.text, name.length);
    }
    return found;
}

/* The first tensor whose name, cut to the length of `lead`, is past it, or with 0 not before it. */
static size_t find_bound(const dtm_name_finder *self, dtm_slice lead, int least_order)
{
    size_t low = 0, high = self->file->entries.count;
    while (low < high) {
        const size_t middle = low + (high - low) / 2;
        dtm_slice name = dtm_name_of(self->sorted[middle]);
        name.length = (size_t)dtm_min(name.length, lead.length);
        if (compare_names(name, lead) >= least_order)
            high = middle;
        else
            low = middle + 1;
    }
    return low;
}

dtm_siblings dtm_siblings_at(dtm_name_finder *self, dtm_weight_site site)
{
    const dtm_slice lead =
        dtm_name_at(self, site, dtm_slice_of(dtm_is_module_weight(site) ? "" : "*_"));
    const size_t first = find_bound(self, lead, 0);
    return (dtm_siblings){self->sorted + first, find_bound(self, lead, 1) - first, lead.length};
}
