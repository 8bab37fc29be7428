/* A program of release 1.0. It is compiled against that release's headers, calls each of their
 * functions, and must pass on every later library. Never edit it to make it pass. */
#include <stdio.h>
#include <string.h>

#include <dtypemap/dtypemap.h>
#ifdef WITH_FILES
#include <dtypemap/files.h>
#endif

#define TEXT(string) (string), strlen(string)
#define CHECK(condition) check((condition), __LINE__, #condition)

static int failures;
static dtm_error error;
static char text[DTM_MESSAGE_MAX];

static void check(int holds, int line, const char *condition)
{
    if (!holds)
        printf("line %d: %s\n", line, condition);
    failures += !holds;
}

static int same(const char *a, const char *b) { return strcmp(a, b) == 0; }

static dtm_dtype identifier(const dtm_system *system, const char *spelling)
{
    const dtm_view view = {.system = system, .platform = DTM_PLATFORM_LITTLE};
    dtm_dtype dtype;
    CHECK(dtm_parse(&view, TEXT(spelling), &dtype) == DTM_OK);
    return dtype;
}

static void use_types(void)
{
    const dtm_layout packed = {.packing = DTM_PACKING_LOW_FIRST};
    dtm_number number;
    dtm_limits limits;
    uint64_t bytes;
    CHECK(dtm_status_text(DTM_REFUSED)[0] && dtm_version()[0] == '1');
    CHECK(strlen(dtm_table_version()) == 16);
    CHECK(dtm_escape(TEXT("a\n"), text, sizeof text) == 5 && same(text, "a\\x0a"));
    CHECK(dtm_type_count() >= DTM_TYPE_UINT7);
    CHECK(dtm_type_get(DTM_TYPE_FLOAT8_E4M3FNUZ)->bias == 8);
    CHECK(dtm_type_get(DTM_TYPE_FLOAT8_E4M3FNUZ)->zero == DTM_ZERO_SINGLE);
    CHECK(same(dtm_type_name(DTM_TYPE_BFLOAT16), "bfloat16"));
    CHECK(dtm_type_find(TEXT("int4")) == DTM_TYPE_INT4);
    CHECK(dtm_type_holds(DTM_TYPE_FLOAT32, DTM_TYPE_BFLOAT16));
    CHECK(dtm_decode(DTM_TYPE_FLOAT16, 0xfc00, &number) == DTM_OK);
    CHECK(number.category == DTM_INFINITE && number.negative);
    CHECK(dtm_type_limits(DTM_TYPE_FLOAT8_E4M3FN, &limits) == DTM_OK && limits.highest == 448);
    CHECK(same(dtm_packing_name(DTM_PACKING_PADDED), "padded"));
    CHECK(dtm_cell_bits(DTM_TYPE_INT4, &packed) == 4);
    CHECK(dtm_byte_size(DTM_TYPE_INT4, &packed, 9, &bytes) == DTM_OK && bytes == 5);
}

static void use_registry(void)
{
    dtm_view view;
    dtm_dtype dtype;
    dtm_row row;
    uint32_t platform;
    CHECK(dtm_system_count() >= 29 && dtm_system_at(0) && !dtm_system_at(dtm_system_count()));
    CHECK(dtm_system_find(TEXT("paddle-pir")) == dtm_paddle_pir());
    CHECK(dtm_system_get(dtm_dlpack())->syntax == DTM_SYNTAX_TRIPLE);
    CHECK(dtm_platform_parse(TEXT("ilp32-be"), &platform, &error) == DTM_OK);
    CHECK(platform == (DTM_PLATFORM_ILP32 | DTM_PLATFORM_BIG));

    CHECK(dtm_view_parse(TEXT("onnx"), NULL, 0, &view, &error) == DTM_OK);
    CHECK(dtm_from_code(&view, 18, &dtype) == DTM_OK && same(dtype.name, "FLOAT8E4M3FNUZ"));
    CHECK(dtm_spell(&dtype, TEXT("type-string"), text, &error) == DTM_OK);
    CHECK(same(text, "tensor(float8e4m3fnuz)") && same(dtm_form_name(view.system, 1), "code"));
    CHECK(dtm_row_at(&view, 1, &row) == DTM_OK && row.in_view && row.source[0]);
    CHECK(dtm_view_pin(&view, TEXT("opset18"), &error) == DTM_OK);
    CHECK(dtm_view_name(&view, text, sizeof text) && same(text, "onnx@opset18"));
    CHECK(dtm_from_code(&view, 18, &dtype) == DTM_UNKNOWN && dtype.code == DTM_NO_CODE);
    CHECK(dtm_explain_unknown(&view, TEXT("INT4"), text, sizeof text));

    view = (dtm_view){.system = dtm_torch()};
    CHECK(dtm_parse_typed(&view, TEXT(" torch.half"), &dtype, &error) == DTM_OK && dtype.code == 5);
    CHECK(dtm_parse_typed(&view, TEXT("nothing"), &dtype, &error) == DTM_UNKNOWN);
    CHECK(error.status == DTM_UNKNOWN && error.message[0]);
    view = (dtm_view){.system = dtm_dlpack()};
    CHECK(dtm_from_triple(&view, 17, 4, 2, 0, &dtype) == DTM_OK && dtype.layout.lanes == 2);
    CHECK(dtm_from_type(DTM_TYPE_INT8, 0, &dtype) == DTM_OK && !dtype.system && dtype.bits == 8);
}

static void use_plans(void)
{
    const dtm_dtype int4 = identifier(dtm_onnx(), "INT4"), fn = identifier(dtm_onnx(), "17"),
                    fnuz = identifier(dtm_torch(), "float8_e4m3fnuz");
    const dtm_view route[] = {{.system = dtm_numpy()}, {.system = dtm_onnx()}};
    dtm_shape shape;
    dtm_plan plan, hops[2];
    uint64_t elements, bytes;
    int32_t code;
    CHECK(dtm_shape_parse(TEXT("3x3"), &shape, &error) == DTM_OK);
    CHECK(dtm_shape_text(&shape, text, sizeof text) && same(text, "[3,3]"));
    CHECK(dtm_size(&int4, &shape, &elements, &bytes, &error) == DTM_OK && bytes == 5);

    const dtm_request request = {.shape = &shape, .allow = DTM_ALLOW_STORAGE};
    CHECK(dtm_map(&fnuz, route, DTM_ALLOW_EXACT, &plan) == DTM_NOT_ALLOWED);
    CHECK(same(dtm_verdict_name(plan.verdict), "storage") && plan.needs == DTM_ALLOW_STORAGE);
    CHECK(dtm_map_tensor(&int4, route, &request, &plan) == DTM_OK);
    CHECK(same(plan.tag, "int4/packed[3,3]") && plan.shape.dims[0] == 5 && plan.elements == 9);
    CHECK(dtm_route(&fnuz, route, 2, &request, hops, &plan) == DTM_OK);
    CHECK(plan.to.code == 18 && same(hops[0].to.name, "uint8"));
    CHECK(dtm_relabel(&fnuz, NULL, &fn, &request, &plan) == DTM_REFUSED);
    CHECK(plan.instead.code == 18 && dtm_explain(&plan, text, sizeof text));
    CHECK(dtm_witness(fnuz.type, fn.type, text, sizeof text));
    CHECK(dtm_map_code(dtm_onnx(), 16, dtm_torch(), &code) == DTM_OK && code == 15);
}

static void use_values(void)
{
    const dtm_rule rule = {.overflow = DTM_OVERFLOW_SATURATE};
    const dtm_layout big = {.byte_order = DTM_ORDER_BIG};
    dtm_rule resolved;
    dtm_scalar one, half;
    dtm_outcome outcome;
    uint8_t out[4] = {0};
    CHECK(dtm_rule_resolve(&rule, DTM_TYPE_INT8, &resolved, &error) == DTM_OK);
    CHECK(same(dtm_round_name(resolved.round), "nearest-even"));
    CHECK(same(dtm_overflow_name(resolved.overflow), "saturate"));
    CHECK(dtm_scalar_parse(DTM_TYPE_FLOAT32, TEXT("1"), NULL, &one, NULL, &error) == DTM_OK);
    CHECK(dtm_scalar_cast(&one, DTM_TYPE_FLOAT16, NULL, &half, &outcome, &error) == DTM_OK);
    CHECK(half.bits[0] == 0x3c00 && same(dtm_outcome_name(outcome), "exact"));
    CHECK(dtm_scalar_store(&half, &big, out, sizeof out, 1) == DTM_OK && out[2] == 0x3c);
    CHECK(dtm_scalar_load(DTM_TYPE_FLOAT16, &big, out, sizeof out, 1, &half) == DTM_OK);
    CHECK(dtm_scalar_text(&half, text, sizeof text) && same(text, "1"));
    CHECK(dtm_kernel_available(dtm_kernel_best()) && same(dtm_kernel_name(2), "portable"));

    const float in[] = {1, 0.3f, 1000};
    const dtm_conversion conversion = {
        .from = DTM_TYPE_FLOAT32, .to = DTM_TYPE_FLOAT8_E4M3FN, .rule = rule};
    dtm_counts counts;
    CHECK(dtm_cast(&conversion, in, sizeof in, out, 3, 3, &counts, &error) == DTM_OK);
    CHECK(!memcmp(out, "\x38\x2a\x7e", 3) && counts.rounded == 1 && counts.clamped == 1);

    const dtm_dtype int4 = identifier(dtm_onnx(), "INT4");
    const dtm_view numpy = {.system = dtm_numpy()};
    dtm_plan plan;
    CHECK(dtm_map(&int4, &numpy, DTM_ALLOW_WIDEN, &plan) == DTM_OK);
    CHECK(dtm_apply(&plan, "\xf1", 1, out, 2, 2, &error) == DTM_OK && !memcmp(out, "\x01\xff", 2));
}

static void use_tables(void)
{
    dtm_system *system;
    dtm_view view;
    CHECK(dtm_system_load("files/acme.tsv", &system, &error) == DTM_OK);
    CHECK(identifier(system, "9").layout.packing == DTM_PACKING_HIGH_FIRST);
    dtm_system_free(system);

    /* This name was free then, and is a built-in system's now. */
    CHECK(dtm_system_read("hip.tsv", TEXT("# dtypemap-table 1\nname\ttype\nH\tfloat16\n"), &system,
                          &error) == DTM_OK);
    const dtm_system *const loaded[] = {system};
    CHECK(dtm_view_parse(TEXT("hip"), loaded, 1, &view, &error) == DTM_OK && view.system == system);
    dtm_system_free(system);
}

#ifdef WITH_AUDIT
static int32_t keep_error(const dtm_finding *finding, void *kept)
{
    if (finding->is_error)
        *(dtm_finding *)kept = *finding;
    return 0;
}

static void use_audit(void)
{
    const char *table = "T = {\n'F32': torch.float32,\n'BF16': torch.float16,\n}\n";
    const dtm_audit_request request = {.from = {.system = dtm_safetensors()},
                                       .to = {.system = dtm_torch()},
                                       .table = {.text = table, .length = strlen(table)}};
    dtm_audit_totals totals;
    dtm_finding finding = {0};
    CHECK(dtm_audit(&request, keep_error, &finding, &totals, &error) == DTM_REFUSED);
    CHECK(totals.rows == 2 && totals.errors == 1 && finding.line == 3);
    CHECK(same(dtm_finding_name(finding.kind), "wrong") && same(finding.right.name, "bfloat16"));
}
#endif

#ifdef WITH_FILES
static int32_t count_call(void *calls, uint64_t done, uint64_t total)
{
    ++*(int *)calls;
    return done > total;
}

static void read_tensor(dtm_file *file, const dtm_tensor *tensor)
{
    const dtm_view torch = {.system = dtm_torch()};
    dtm_shape shape;
    dtm_plan plan;
    dtm_reader *reader;
    uint8_t data[DTM_READ_MIN];
    size_t length = 0;
    dtm_tensor_shape(tensor, &shape, NULL);
    CHECK(shape.rank == 1 && shape.dims[0] == 2 && same(tensor->label, "U16"));
    CHECK(dtm_file_hold(file, tensor, TEXT("bfloat16"), &error) == DTM_OK);
    CHECK(tensor->type == DTM_TYPE_BFLOAT16 && tensor->bytes == 4);
    CHECK(dtm_tensor_map(tensor, &torch, DTM_ALLOW_ALL, &plan) == DTM_OK && plan.to.code == 15);
    CHECK(dtm_reader_open(tensor, &reader, &error) == DTM_OK);
    CHECK(reader && dtm_reader_read(reader, data, sizeof data, &length, &error) == DTM_OK);
    CHECK(length == 4 && !memcmp(data, "\x80\x3f\x00\x40", 4));
    dtm_reader_close(reader);
}

static void write_tensor(const dtm_file *file, const dtm_tensor *tensor)
{
    int calls = 0;
    const dtm_write_options options = {
        .format = dtm_format_of_path("out.npz"), .progress = count_call, .context = &calls};
    dtm_transfer transfer = {.tensor = tensor, .cast = DTM_TYPE_FLOAT32};
    dtm_plan plan;
    dtm_file *written;
    dtm_comparison comparison = {0};
    CHECK(dtm_transfer_plan(&transfer, &options, &plan, &error) == DTM_OK && plan.bytes == 8);
    CHECK(dtm_file_write("out.npz", file, &transfer, 1, &options, &error) == DTM_OK);
    CHECK(calls && transfer.counts.done == 2);
    CHECK(dtm_file_open("out.npz", &written, &error) == DTM_OK);
    CHECK(written &&
          dtm_tensor_compare(tensor, dtm_file_tensor(written, 0), &comparison, &error) == DTM_OK);
    CHECK(comparison.differs == DTM_DIFFERS_LABEL && comparison.has_values && !comparison.count);
    dtm_file_close(written);
}

static void use_files(void)
{
    dtm_file *file;
    CHECK(dtm_file_open("files/model.safetensors", &file, &error) == DTM_OK);
    if (!file)
        return;
    CHECK(same(dtm_format_name(dtm_file_get(file)->format), "safetensors"));
    CHECK(dtm_file_get(file)->tensor_count == 3 && !dtm_file_finding_at(file, 0));
    CHECK(same(dtm_file_metadata(file, 0)->value, "pt"));
    read_tensor(file, dtm_file_find(file, TEXT("bits")));
    write_tensor(file, dtm_file_find(file, TEXT("bits")));
    dtm_file_close(file);
}
#endif

int main(void)
{
    use_types();
    use_registry();
    use_plans();
    use_values();
    use_tables();
#ifdef WITH_AUDIT
    use_audit();
#endif
#ifdef WITH_FILES
    use_files();
#endif
    return failures != 0;
}
