#include "inspect_scaled.h"

#include <stdlib.h>
#include <string.h>

#include <dtypemap/weights.h>

#include "json_stream.h"

const cli_option cli_encoding_option = {"encoding", "[GLOB=]ENCODING",
                                        "say which encoding scaled weights have, as in gptq/v2@128",
                                        0, true};

static int by_address(const void *a, const void *b)
{
    const uintptr_t left = (uintptr_t) * (const void *const *)a,
                    right = (uintptr_t) * (const void *const *)b;
    return (left > right) - (left < right);
}

cli_scaled cli_find_scaled(const cli_args *args, const cli_model *model)
{
    const dtm_scaled_weights *all;
    dtm_error error;
    cli_check(dtm_file_scaled(model->file, cli_strings(args, "encoding"), &all, &error), &error);
    cli_scaled scaled = {cli_model_memory(all->count, sizeof(dtm_scaled_weight *)), 0,
                         all->obstacle};
    const size_t count = all->count ? model->selection->tensor_count : 0,
                 size = sizeof(dtm_tensor *);
    const dtm_tensor **selected = cli_model_memory(count, size);
    for (size_t i = 0; i < count; i++)
        selected[i] = model->selection->tensors[i];
    qsort(selected, count, size, by_address);
    for (size_t i = 0; i < all->count; i++) {
        const dtm_scaled_weight *weight = all->items[i];
        uint32_t part = 0;
        while (part < weight->part_count &&
               !bsearch(&weight->parts[part], selected, count, size, by_address))
            part++;
        if (part < weight->part_count)
            scaled.weights[scaled.count++] = weight;
    }
    return scaled;
}

/* To show its name as a tensor's is shown. */
static dtm_tensor as_tensor(const dtm_scaled_weight *weight)
{
    return (dtm_tensor){.name = weight->name, .name_length = weight->name_length};
}

static dtm_shape shape_of(const dtm_scaled_weight *weight)
{
    dtm_shape shape = {.rank = weight->rank};
    for (uint32_t i = 0; i < weight->rank; i++)
        shape.dims[i] = weight->dims[i];
    return shape;
}

/* That of its first scale; "" without an encoding. */
static cli_text block_of(const dtm_scaled_weight *weight)
{
    const dtm_encoding_info *info = weight->encoding.info;
    cli_text block = {""};
    for (uint32_t i = 0; info && i < info->part_count && !block.text[0]; i++)
        if (info->parts[i]->role == DTM_PART_MULTIPLY)
            dtm_block_text(dtm_part_block(&weight->encoding, info->parts[i]), block.text,
                           sizeof block.text);
    return block;
}

static void stream_weight(const dtm_scaled_weight *weight)
{
    const dtm_tensor named = as_tensor(weight);
    const dtm_shape shape = shape_of(weight);
    const cli_text block = block_of(weight);
    cli_stream_open(NULL, '{');
    cli_stream_name(&named);
    cli_stream_text("encoding", weight->scheme[0] ? weight->scheme : NULL);
    cli_stream_text("block", block.text[0] ? block.text : NULL);
    if (weight->dims)
        cli_stream_shape("shape", &shape);
    else
        cli_stream_text("shape", NULL);
    cli_stream_open("parts", '[');
    for (uint32_t i = 0; i < weight->part_count; i++) {
        json_t *part = cli_tensor_json(weight->parts[i]);
        cli_stream_value(NULL, json_incref(json_object_get(part, "name")));
        json_decref(part);
    }
    cli_stream_close(']');
    if (weight->obstacle[0]) {
        cli_stream_text("obstacle", weight->obstacle);
        cli_stream_open("candidates", '[');
        for (uint32_t i = 0; i < weight->candidate_count; i++)
            cli_stream_text(NULL, weight->candidates[i]->name);
        cli_stream_close(']');
    }
    cli_stream_close('}');
}

void cli_stream_scaled(const cli_scaled *scaled)
{
    cli_stream_open("scaled", '[');
    for (size_t i = 0; i < scaled->count; i++)
        stream_weight(scaled->weights[i]);
    cli_stream_close(']');
    if (scaled->obstacle[0])
        cli_stream_text("scaled_obstacle", scaled->obstacle);
}

/* The weights of one encoding and block that can, or cannot, be dequantised. */
typedef struct weight_group {
    const dtm_scaled_weight *first;
    size_t count;
} weight_group;

enum { GROUPS_MAX = 64 };

static bool are_alike(const dtm_scaled_weight *a, const dtm_scaled_weight *b)
{
    return a->status == b->status && !strcmp(a->scheme, b->scheme) &&
           !memcmp(&a->encoding.block, &b->encoding.block, sizeof a->encoding.block);
}

static size_t group_weights(const cli_scaled *scaled, weight_group *groups)
{
    size_t count = 0;
    for (size_t i = 0; i < scaled->count; i++) {
        size_t group = 0;
        while (group < count && !are_alike(groups[group].first, scaled->weights[i]))
            group++;
        if (group == count && count < GROUPS_MAX)
            groups[count++] = (weight_group){scaled->weights[i], 0};
        if (group < count)
            groups[group].count++;
    }
    return count;
}

void cli_print_scaled(const cli_scaled *scaled)
{
    weight_group groups[GROUPS_MAX];
    const size_t count = group_weights(scaled, groups);
    if (scaled->count)
        cli_print(CLI_BOLD, "\n%s, whose stored elements are not their values:\n",
                  cli_show_count(scaled->count, "scaled weight").text);
    for (size_t i = 0; i < count; i++) {
        const dtm_scaled_weight *weight = groups[i].first;
        const dtm_tensor named = as_tensor(weight);
        const dtm_shape shape = shape_of(weight);
        const cli_text block = block_of(weight);
        cli_print(weight->scheme[0] ? CLI_CYAN : CLI_YELLOW, "  %s",
                  weight->scheme[0] ? weight->scheme : "in doubt");
        printf("%s%s: %s", block.text[0] ? ", block " : "", block.text, cli_tensor_name(&named));
        if (weight->dims)
            printf(" %s", cli_show_shape(&shape).text);
        if (groups[i].count > 1)
            printf(" and %zu more", groups[i].count - 1);
        if (weight->obstacle[0]) {
            fputs("\n    ", stdout);
            cli_print_wrapped(CLI_PLAIN, 4, weight->obstacle);
        }
        putchar('\n');
    }
    if (scaled->obstacle[0])
        cli_print(CLI_YELLOW, "\nscaled weights may be missed: %s\n", scaled->obstacle);
}
