#include "groups.h"

#include <search.h>
#include <stdlib.h>
#include <string.h>

static int order(uint64_t a, uint64_t b) { return (a > b) - (a < b); }

static int compare_groups(const void *left, const void *right)
{
    const cli_group *a = left, *b = right;
    const int labels = strcmp(a->first->label, b->first->label);
    return labels ? labels : 2 * order(a->first->type, b->first->type) + order(a->kind, b->kind);
}

static cli_group *add_group(cli_groups *groups, const cli_group *empty)
{
    if (groups->count == groups->capacity) {
        groups->capacity = 2 * groups->capacity + 16;
        groups->at = cli_allocated(realloc(groups->at, groups->capacity * sizeof(cli_group *)));
    }
    cli_group *added = groups->at[groups->count++] = cli_allocated(malloc(sizeof *added));
    *added = *empty;
    cli_allocated(tsearch(added, &groups->tree, compare_groups));
    return added;
}

cli_group *cli_add_to_group(cli_groups *groups, const dtm_tensor *tensor, size_t index,
                            uint64_t kind)
{
    const cli_group key = {.first = tensor, .first_index = index, .kind = kind};
    cli_group *const *found = tfind(&key, &groups->tree, compare_groups);
    cli_group *group = found ? *found : add_group(groups, &key);
    group->count++;
    group->elements += tensor->elements;
    return group;
}

static int compare_pointers(const void *a, const void *b)
{
    return compare_groups(*(cli_group *const *)a, *(cli_group *const *)b);
}

void cli_sort_groups(cli_groups *groups)
{
    if (groups->count)
        qsort(groups->at, groups->count, sizeof(cli_group *), compare_pointers);
}

void cli_free_groups(cli_groups *groups)
{
    for (size_t i = 0; i < groups->count; i++) {
        tdelete(groups->at[i], &groups->tree, compare_groups);
        free(groups->at[i]);
    }
    free(groups->at);
}
