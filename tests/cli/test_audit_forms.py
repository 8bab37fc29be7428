"""Every way of writing a table gives the findings of the plain one."""

import json

import pytest
from harness import NEEDS_AUDIT, assert_error, run

pytestmark = NEEDS_AUDIT

# Each is torch to onnx: three right rows, and bfloat16 taken for FLOAT16 on the line with "!!".
FORMS = {
    "tabs": "float32\tFLOAT\nint8\tINT8\nint64\tINT64\nbfloat16\tFLOAT16!!\n",
    "commas, header": "torch,onnx\nfloat32,1\nint8,3\nint64,7\nbfloat16,10!!",
    "columns named": ",ONNX,size,torch\n0,1.0,4,float\n1,3.0,1,int8\n"
    "2,7.0,8,long\n3,10.0,2,bfloat16!!",
    "columns swapped": "onnx torch\n1 6\n3 1\n7 4\n10 15!!",
    "title with the systems": "ONNX types of torch\n6 1\n1 3\n4 7\n15 10!!",
    "semicolons": "float32; FLOAT\nint8; INT8\nint64; INT64\nbfloat16; FLOAT16!!\n",
    "aligned": "from      to\nfloat     FLOAT\nint8      INT8\nlong  7\nbfloat16  FLOAT16!!\n",
    "aligned tabs": "float\t\tFLOAT\nint8\t\tINT8\nlong\t\tINT64\nbfloat16\tFLOAT16!!\n",
    "numbers": "6 1\n1 3\n4 7\n15 10!!\n",
    "markdown": """| torch | ONNX |
        |---|:--|
        | `torch.float` | `FLOAT` |
        | int8 | INT8 |
        | int64 | INT64 |
        | bfloat16 | FLOAT16 |!!""",
    "spreadsheet": '\ufeff"Types (v2): it\'s torch to ONNX",,\r\n,,\r\n"Torch","ONNX","Note"\r\n'
    '"FLOAT32","float","the usual, really"\r\n"","",""\r\n\r\n"# int4, later",,\r\n'
    'int8,INT8,\r\n,int64\u00a0,INT64\r\n"bfloat16","FLOAT16",!!\r\n',
    "old line ends": "float32 FLOAT\rint8 INT8\rint64 INT64\rbfloat16 FLOAT16!!\r",
    "comments": """# float64 FLOAT
        float32 FLOAT # not DOUBLE
        // bool INT8
        int8 INT8 // fine
        int64,INT64 /* a, b */
        bfloat16\tFLOAT16\t# hm!!""",
    "json on a line": '{"float32":1,"int8":3,"int64":7,"bfloat16":10}!!',
    "json in a document": """{"title": "x", "about": {"by": "us", "year": 2024}, "table": {
        "float32": "FLOAT", "int8": "tensor(int8)", "int64": "INT64",
        "bfloat16": "FLOAT16"}}!!""",
    "json pairs": '[["float32", 1], ["int8", 3], ["int64", 7],\n["bfloat16", 10]]!!',
    "json records": """{"from": "torch", "to": "onnx", "plans": [
        {"from": "float32", "to": 1, "type": "float32"}, {"to": 3, "from": "int8"},
        {"from": "int64", "to": 7, "verdict": "exact"},
        {"from": "bfloat16", "to": 10}]}!!""",
    "yaml": "Title: our table\nfloat32: FLOAT\nint8: INT8\nlong: 7\nbfloat16: FLOAT16!!\n",
    "arrows": "float32 -> FLOAT\nint8 -> INT8\nint64 -> INT64\nbfloat16 -> FLOAT16!!\n",
    "toml": '[types]\nfloat32 = "FLOAT"\nint8 = 3\nlong = "INT64"\nbfloat16 = 10!!\n',
    "python": '''"""Types, such as torch.float64: FLOAT."""
        import torch
        TABLE: dict[int, "DataType"] = {  # torch.bool: 1,
            torch.float: onnx.TensorProto.FLOAT, torch.int8: int(TensorProto.INT8),
            torch.long:
                Info(
                    ir.DataType.INT64, 8
                ),
            getattr(torch, "bfloat16"): 10,!!
        }
        def convert(dtype: torch.dtype, bits: int = 3) -> int:
            count: int = 1
            return TABLE[dtype]''',
    "python lines alone": """torch.float: FLOAT,
        torch.int8: INT8,
        torch.long: INT64,
        torch.bfloat16: FLOAT16,!!
        }""",
    "python without its end": """T = {
        torch.float: FLOAT, torch.int8: INT8, torch.long: INT64,
        torch.bfloat16: FLOAT16!!""",
    "python repr": "{torch.float32: <DataType.FLOAT: 1>, torch.int8: <DataType.INT8: 3>, "
    "torch.int64: <DataType.INT64: 7>, torch.bfloat16: <DataType.FLOAT16: 10>}!!",
    "python tuples": """PAIRS = [
        (torch.float, 1), (torch.int8, 3), (torch.long, 7),
        (torch.bfloat16, 10)]!!""",
    "python subscripts": """t[torch.float] = 1
        t[torch.int8] = 3
        t[torch.long] = 7
        t[torch.bfloat16] = 10!!""",
    "python if": """def to_onnx(dtype):
        if dtype == torch.float:
            return TensorProto.FLOAT
        elif dtype is torch.int8: return 3
        if dtype == torch.long:
            return TensorProto.INT64
        elif dtype == torch.bfloat16:!!
            return TensorProto.FLOAT16
        else:
            raise ValueError(dtype)""",
    "python match": """match dtype:
        case torch.float:
            return 1
        case torch.int8:
            return 3
        case torch.long:
            return 7
        case torch.bfloat16:!!
            return 10
        case _:
            return 1""",
    "c++ pairs": """#include <map>
        static const std::map<at::ScalarType, int> table = { /* {at::kBool, 1},
            {at::kDouble, 1}, */
            {at::kFloat, onnx::TensorProto_DataType_FLOAT}, {at::kChar, (int)3u},
            std::make_pair(c10::ScalarType::Long,
                           static_cast<int>(onnx::TensorProto::INT64)),
            {at::kBFloat16, FLOAT16, "a note"},!!
        };""",
    "c designators": """static const int table[15] = {
        [kFloat] = FLOAT, [kChar] = INT8, [4] = 7,
        [kBFloat16] = FLOAT16!!
        };""",
    "c fields": """struct row rows[] = {{.torch = kFloat, .onnx = 1}, {.torch = kChar, .onnx = 3},
        {.torch = kLong, .onnx = 7},
        {.torch = kBFloat16, .onnx = 10}};!!""",
    "x macro": """#define TYPES(X) X(Float, FLOAT) \\
        X(Char, INT8) X(4, 7) \\
        X(BFloat16, FLOAT16)!!""",
    "switch": """int to_onnx(at::ScalarType type, int fallback) {
        switch (type) {
        case at::kFloat: return onnx::TensorProto::FLOAT; case at::kChar: *out = 3; return true;
        case at::kLong: {
            static_assert(sizeof(long) >= 8, "no INT32");
            return 7;
        }
        case at::kBFloat16:!!
            out->type =
                FLOAT16;
            break;
        default:
            return FLOAT;
        }
        }""",
    "later assignments": """T = {torch.float: 1, torch.int8: 3}
        T.update({torch.long: 7})
        if hasattr(torch, "bfloat16"):
            T[torch.bfloat16] = 10!!""",
    "c++ if": """if (t == at::kFloat) return 1;
        else if (t == at::kChar) { out = 3; }
        if (t == at::kLong)
            return INT64;
        if (t == at::kBFloat16) *out = FLOAT16;!!""",
    "deep brackets": "{torch.float: 1, torch.int8: 3, torch.long: 7,\ntorch.bfloat16: 10}!!\n"
    + "(" * 500,
    "beside other tables": """SIZES = {torch.float: 4, torch.int8: 1, torch.long: 8}
        SHAPES = [(1, 2), (3, 4)]
        FLOATS = [torch.float, torch.half]
        BACK = {FLOAT: torch.float, INT8: torch.int8}
        T = {torch.float: 1, torch.int8: 3, torch.long: 7, torch.bfloat16: 10}!!""",
    "rust": """#[inline]
        fn to_onnx<'a>(kind: &'a Kind) -> Result<Option<i32>, &'static str> {
        match kind {
            ScalarType::Float => Ok(Some(DataType::FLOAT as i32)),
            ScalarType::Char => { onnx.get(intern!(py, "INT8"))?.into() }
            "int64" =>
                Ok(Some(7)),
            ScalarType::BFloat16 => Ok(Some(10)),!!
            other => Err(other),
        }}""",
}


def audit(text, options="--from torch --to onnx"):
    """The number of rows, and each finding but the missing rows as (line, kind, from, to)."""
    result = run(f"audit - {options} --json", input=text.encode(), text=False)
    assert result.returncode in (0, 1), result.stderr
    answer = json.loads(result.stdout)
    found = [(f["line"], f["kind"], f["from"], f["to"]) for f in answer["findings"]]
    return answer["rows"], [finding for finding in found if finding[1] != "missing"]


@pytest.mark.parametrize("form", FORMS)
def test_form(form):
    text = FORMS[form]
    line = len(text[: text.index("!!")].splitlines())
    assert audit(text.replace("!!", "")) == (4, [(line, "wrong", "bfloat16", "FLOAT16")])


@pytest.mark.parametrize(
    "text",
    [
        "case kChar:\ncase kByte: [[fallthrough]];\ncase kShort: return 1;\ncase kInt: return 4;",
        "case kChar, kByte,\n\nkShort -> 1;\ncase kInt -> sizeof(int32_t);",
        "kChar\n| kByte\n| kShort => 1,\nkInt => 4,",
    ],
)
def test_keys_that_share_an_answer(text):
    assert audit(text, "--from torch --to bytes") == (4, [(3, "wrong", "int16", None)])


@pytest.mark.parametrize(
    "text",
    [
        "F32\tkDLFloat,32,1\nBF16\t2,16",
        "F32,2,32,1\nBF16,kDLFloat,16,1,a note",
        'F32,"kDLFloat,32,1"\nBF16,{kDLFloat, 16, 1}',
        "F32 kDLFloat, 32, 1\nBF16 (2, 16, 1)",
        '{{"F32", {kDLFloat, 32, 1}},\n{"BF16", DLDataType{kDLFloat, 16U, 1}}}',
        '{{"F32", kDLFloat, 32, 1},\n{"BF16", 2, 16, 1}}',
        '{"F32": [2, 32, 1],\n"BF16": {"code": 2, "bits": 16, "lanes": 1}}',
        "[F32] = {2, 32, 1},\n[BF16] = (DLDataType){.code = kDLFloat, .bits = 16, .lanes = 1},",
        "case F32: return {kDLFloat, 32, 1};\ncase BF16: t.code = kDLFloat; t.bits = 16; break;",
        "case F32: t.code = kDLFloat; t.lanes = 1; t.bits = 32;\ncase BF16: t.code = kDLFloat;",
    ],
)
def test_triples_as_answers(text):
    found = audit(text, "--from safetensors --to dlpack")
    assert found == (2, [(2, "wrong", "BF16", "kDLFloat,16,1")])


@pytest.mark.parametrize(
    "text",
    [
        "2,32,1,1\n4,16,10",
        "{{{kDLFloat, 32, 1}, 1},\n{{kDLBfloat, 16}, 10}}",
        "(kDLFloat, 32) => 1,\n(4, 16, 1) => 10,",
        "switch (t.code) { case kDLFloat: switch (t.bits) { case 32: return 1; } break;\n"
        "case kDLBfloat: switch (t.bits) { case 16: return 10; default: abort(); } }",
        "case kDLFloat: switch (t.bits) { case 32: switch (t.lanes) { case 1: return 1; } }\n"
        "case kDLBfloat: switch (t.bits) { case 16: return 10; }",
    ],
)
def test_triples_as_keys(text):
    found = audit(text, "--from dlpack --to onnx")
    assert found == (2, [(2, "wrong", "kDLBfloat,16,1", "FLOAT16")])


@pytest.mark.parametrize(
    "text",
    [
        "<class 'numpy.float16'> F16\ndtype('bool') BOOL\n<u2 I16",
        "'=f2\tF16\t'=x\n|b1\tBOOL\n'=u2\tI16",
        "e\tF16\n|b1\tBOOL\nH\tI16",
        "{<class 'numpy.half'>: 'F16',\n<class 'bool'>: 'BOOL',\ndtype('<u2'): 'I16'}",
        "f = {np.dtype('f2'): 'F16',\nbool: 'BOOL',\nnp.uint16: 'I16'}",
    ],
)
def test_numpy_spellings(text):
    found = audit(text, "--from numpy --to safetensors --platform lp64-le")
    assert found == (3, [(3, "wrong", "uint16", "I16")])


@pytest.mark.parametrize(
    "text",
    [
        "float32 FLOAT\nint8\nint64 INT64",
        "float32,FLOAT\nint8,\nint64,INT64",
        "float32,FLOAT\nint8,INT8,int16,FLOAT\nint64,INT64",
        "float32,FLOAT\nnothing,known\nint64,INT64",
        "Header,line\nfloat33,FLOAT33\nint64,INT64",
        "{torch.float: 1,\ntorch.int8 3,\ntorch.long: 7}",
        "{\ntorch.int8 3,\ntorch.long: 7}",
        "{torch.float: 1,\nnothing: known,\ntorch.long: 7}",
        "torch.float: 1,\nnothing: known,\ntorch.long: 7",
        "{torch.float: 1,\ntorch.int8: INT8 if signed else UINT8,\ntorch.long: 7}",
        "{torch.float: 1,\ntorch.int8: pick(INT8, UINT8),\ntorch.long: 7}",
        "{torch.float: 1,\ntorch.int8: ,\ntorch.long: 7}",
        "{{kFloat, 1},\n{kNothing, KNOWN}, {kLong, 7}}",
        "{{kFloat, 1},\n{kChar}, {kLong, 7}}",
        "X(Float, 1)\nX(Nothing, KNOWN)",
        "case kFloat: return 1;\ncase kChar: return wide ? INT16 : INT8;",
        "case kFloat: return 1;\ncase kNothing: return KNOWN;",
        "case kFloat: return 1;\ncase kChar:",
        "kFloat => 1,\nkChar => 1 + 2,",
        "kFloat => 1,\nchr => 3,",
        "{torch.float: 1,\n**others,\n}",
        "case kFloat: return 1;\ncase kChr: { return make(name, DOUBLE); }",
    ],
)
def test_nothing_like_a_row_passes_unread(text):
    assert {finding[:2] for finding in audit(text)[1]} == {(2, "unknown")}


@pytest.mark.parametrize(
    "text",
    [
        "float32 FLOAT\nint8 -",
        "float32\tFLOAT\nint8\t\trefused",
        '{"float32": 1, "int8": null}',
        'kFloat => Some(1), kChar => return Err(format!("INT8 {}", x)),',
        'case kFloat: return 1; case kChar: throw std::runtime_error("INT8");',
        'case kFloat: return 1; case kChar: TORCH_CHECK(false, "INT8"); break;',
        "case kFloat: out = 1; break; case kChar: break;",
    ],
)
def test_a_row_may_decline_to_answer(text):
    assert audit(text) == (2, [])
    assert "int8 -> INT8" not in run("audit - --from torch --to onnx", input=text).stdout


def test_an_empty_cell_is_no_part_of_a_triple():
    assert audit("2,32,1\t1\n2,16,1\t\trefused", "--from dlpack --to onnx") == (2, [])


TWO_TABLES = """SIZES = {torch.int8: 1}
        print(TYPES)
    match to_onnx(t) { kChar => 1 }
    TYPES = {
        torch.float: 1}
    if new:
        self.TYPES.update({torch.bfloat16: 10})
    int to_onnx(ScalarType t);
    int Types::to_onnx(ScalarType t)
    { switch (t) { case kHalf: return 16; } }"""


def test_a_name_picks_its_tables():
    def named(name):
        return audit(TWO_TABLES, f"--from torch --to onnx --name {name}")

    assert named("TYPES") == (2, [(7, "wrong", "bfloat16", "FLOAT16")])
    assert named("to_onnx") == (1, [(10, "wrong", "float16", "BFLOAT16")])
    result = run("audit - --from torch --to onnx --name print", input=TWO_TABLES)
    assert_error(result, 'no table in brackets follows the name "print"')


def test_reading_switches_off_and_on():
    text = "# dtypemap: off\nA = {torch.int8: 1}\n/* dtypemap: on */\nB = {torch.float16: 16}"
    assert audit(text) == (1, [(4, "wrong", "float16", "BFLOAT16")])


def test_own_qualifiers():
    text = "My::F32 => torch.float32, My::BF16 => _half,"
    said = run("audit - --from safetensors --to torch", input=text).stdout
    assert 'if "My::" is your prefix' in said
    found = audit(text, "--from safetensors --to torch --qualifier My:: --qualifier _")
    assert found == (2, [(1, "wrong", "BF16", "half")])
