#include "encodings.h"

static int run_relabel(const cli_args *args)
{
    int status;
    if (cli_relabel_encodings(args, &status))
        return status;
    dtm_view view;
    const dtm_dtype from = cli_identifier(args, cli_nth(args, NULL, 0), NULL);
    const dtm_dtype to = cli_identifier(args, cli_nth(args, NULL, 1), &view);
    dtm_shape shape;
    const dtm_request request = cli_request(args, &shape);
    dtm_plan plan;
    plan.status = dtm_relabel(&from, &view, &to, &request, &plan);
    return cli_report_plan(args, &plan, NULL, 0, NULL);
}

const cli_verb cli_relabel_verb = {
    .name = "relabel",
    .usage = "ID ID [OPTION]...",
    .summary = "Say whether bytes with the first label may take the second",
    .details = "A refusal shows a bit pattern whose value would change, and the right label.\n"
               "Between two encodings of scaled weights, it says what differs.\n",
    .examples = "relabel torch:bfloat16 onnx:16\n"
                "relabel safetensors:BF16 numpy:uint16 --allow storage\n"
                "relabel numpy:int8 safetensors:F8_E4M3 --holds float8_e4m3fn\n"
                "relabel encoding:awq/gemm encoding:gptq/v2 --allow repack\n",
    .options =
        (const cli_option *const[]){&cli_allow_option, &cli_holds_option, &cli_shape_option, NULL},
    .least_operands = 2,
    .most_operands = 2,
    .run = run_relabel,
};
