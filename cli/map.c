#include "cli.h"

static int run_map(const cli_args *args)
{
    const dtm_dtype from = cli_identifier(args, cli_value(args, NULL), NULL);
    const size_t via_count = cli_count(args, "via");
    if (via_count >= DTM_HOPS_MAX)
        cli_die("--via takes at most %d systems", DTM_HOPS_MAX - 1);
    dtm_view views[DTM_HOPS_MAX];
    for (size_t i = 0; i < via_count; i++)
        views[i] = cli_view(args, cli_nth(args, "via", i));
    views[via_count] = cli_target_view(args, cli_required(args, "to"));

    dtm_shape shape;
    const dtm_request request = cli_request(args, &shape);
    dtm_plan hops[DTM_HOPS_MAX], plan;
    plan.status = dtm_route(&from, views, via_count + 1, &request, hops, &plan);
    return cli_report_plan(args, &plan, hops, via_count + 1);
}

static const cli_option to = {"to", "SYSTEM", "the target, as SYSTEM[@VERSION]", 0, false};
static const cli_option via = {"via", "SYSTEM", "a system on the way; every hop must be allowed", 0,
                               true};
static const cli_option quiet = {
    "quiet", NULL, "print the bare identifier, and only when it is allowed", 'q', false};

const cli_verb cli_map_verb = {
    .name = "map",
    .usage = "ID --to SYSTEM [OPTION]...",
    .summary = "Plan how an identifier gets into another system",
    .details =
        "Only an exact plan is allowed unasked. Another is still shown, with exit status 3.\n",
    .examples = "map safetensors:BF16 --to onnx@opset21\n"
                "map safetensors:F4 --to numpy --allow storage --shape 2,8\n"
                "map numpy:uint16 --holds bfloat16 --to onnx -q --spelling code\n"
                "map safetensors:F8_E5M2 --via numpy --to paddle@3.0 --allow storage\n"
                "map torch:bfloat16 --to onnx --among FLOAT16,FLOAT --allow widen\n",
    .options = (const cli_option *const[]){&to, &via, &cli_allow_option, &cli_holds_option,
                                           &cli_among_option, &cli_label_only_option,
                                           &cli_shape_option, &cli_spelling_option, &quiet, NULL},
    .least_operands = 1,
    .most_operands = 1,
    .run = run_map,
};
