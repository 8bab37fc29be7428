/* Tensors that are alike, which a summary shows as one row. */
#ifndef CLI_GROUPS_H
#define CLI_GROUPS_H

#include "tensors.h"

/* Its tensors have one label, one type and one `kind`, which is the verb's to choose. */
typedef struct cli_group {
    const dtm_tensor *first;
    size_t first_index;
    uint64_t kind;
    size_t count;
    uint64_t elements, bytes;
    dtm_counts counts;
} cli_group;

/* Start from zero. */
typedef struct cli_groups {
    cli_group **at;
    size_t count, capacity;
    void *tree;
} cli_groups;

/* Counts the tensor and its elements in its group, and returns that for the caller's own sums. */
cli_group *cli_add_to_group(cli_groups *groups, const dtm_tensor *tensor, size_t index,
                            uint64_t kind);

/* By label, then type, then kind. */
void cli_sort_groups(cli_groups *groups);

void cli_free_groups(cli_groups *groups);

#endif
