"""With no option, the audit finds the tables of any language, and nothing else."""

import json

import pytest
from harness import NEEDS_AUDIT, assert_error, run

pytestmark = NEEDS_AUDIT

# Each has a table named T of five rows. The row on the line with "!!" is wrong.
TABLES = {
    "dict.py": '''"""Not {"f32": np.int8}."""
T: dict[str, "np.dtype"] = {
    "F32": np.dtype("float32"), "I8": np.int8,  # "I16": np.int8
    DType.U8: np.uint8, "I64": np.int64,
    "BF16": np.float16,!!
}
half = size(n // 2)
''',
    "later.py": """T = {My.F32: torch.float, My.I8: torch.int8}
OTHER = {My.F32: My.I8}
T.update({My.U8: torch.uint8})
try:
    T[My.I64] = torch.long
except AttributeError:
    pass
if hasattr(torch, "float8_e4m3fnuz"):
    T[My.F8_E4M3] = torch.float8_e4m3fnuz!!
""",
    "chain.py": """class A:
    def T(self, dtype,
          strict=False):
        if dtype is None:
            return np.int8
        if dtype == torch.float32:
            return "fp32"
        elif dtype in (torch.int8, np.int8): return "i8"
        if strict:
            if dtype is torch.int64:
                return "i64"
            if dtype == torch.uint32:!!
                return "i32"
        raise TypeError("not float16")
""",
    "match.py": """def T(case):
    match case:
        case "float32" | "single":
            return ir.DataType.FLOAT
        case "int8":
            return ir.DataType.INT8
        case "bool":
            return ir.DataType.BOOL
        case "float16":!!
            return ir.DataType.BFLOAT16
        case _:
            return ir.DataType.FLOAT
""",
    "keywords.py": "T = dict(float32=c_float, int8=c_byte, int64=c_int64, float64=c_double,\n"
    "         uint16=c_int16)!!\n",
    "numbers.py": """def from_onnx(code):
    T = {1: np.float32, 2: np.uint8, 3: np.int8, 5: np.int16, 6: np.int32, 7: np.int64,
         16: np.float16}!!
""",
    "continued.py": """parser.add(help='one line \\
    and (its second')
T = {F32: f32, I8: i8, U8: u8, I64: i64,
     BF16: f16}!!""",
    "misread.py": """print(f"{x["("]}")
def f():
    T = {F32: f32, I8: i8, U8: u8, I64: i64,
         BF16: f16}!!""",
    "signs.py": """T = {f32: K.FLOAT32, i8: K.SIGNED_INT8, u8: K.UNSIGNED_INT8,
     u16: "unsigned short int", u32: K.SIGNED_INT32}!!""",
    "switch.cc": """#if A
int Types::T(DType type) {
#endif
    switch (type) {
    case DType::kF32: return static_cast<int32_t>(ncclFloat32);
    case DType::kI8: { *out = ncclInt8; break; }
    case DType::kU8:
    case DType::kUInt8: return ncclUint8;
    case DType::kBF16: return ncclFloat16;!!
    default: throw std::runtime_error("no float32");
    }
}""",
    "dispatch.cu": """void T(Type type) { switch (type) {
    case FLOAT32: run<float><<<1, 2>>>(x, 0); break;
    case UINT8: run<unsigned char>(x); break;
    case COMPLEX64: run<std::complex<float>>(x); break;
    case INT64: run<long long>(x); break;
    case BFLOAT16: run<__half>(x); break;!!
}}""",
    "strings.c": """enum type T(const char *s) {
    if (!strcmp(s, "f32")) return TYPE_F32;
    if (strcmp(s, "i8") == 0)
        return TYPE_I8;
    else if (!strcmp(s, "f16") || !strcmp(s, "half")) { return TYPE_F16; }
    if (!strcmp(s, "u32")) return TYPE_I32;!!
}""",
    "ternary.cpp": """auto T(Type t) { return t == F32 ? kFloat32 : t == I8 ? kInt8
    : t == U8 ? kUInt8 : t == I64 ? kInt64
    : t == BF16 ? kFloat16 : kNone; }!!""",
    "macro.h": """#define OTHER(X) X(F32, int8_t)
#define T(X) X(F32, float) X(I8, int8_t) \\
    X(U8, uint8_t) X(F64, double) \\
    X(U16, int16_t)!!
""",
    "traits.hpp": """template <> struct T<float> { static constexpr auto value = DT::F32; };
template <> struct T<int8_t> { using type = int8_t; static const DT value = DT::I8; };
template <>
struct T<double> : Base { DT get() { return DT::F64; } };
template <> struct T<uint8_t> { static constexpr DT value = DT::U8; };
template <> struct T<at::Half> { static constexpr DT value = DT::BF16; };!!""",
    "overloads.cc": """Type T(float) { return F32; }
Type T(int8_t) { return I8; }
Type T(uint8_t) { return U8; }
Type T(double) { return F64; }
Type T(uint16_t) { return I16; }!!""",
    "inserts.cc": """void fill() { T.insert({F32, "float32"}); T.emplace(I8, "int8");
    T.insert(std::make_pair(U8, "uint8")); T[F64] = "float64";
    T.insert({F8_E5M2, "float8_e5m2fnuz"}); }!!""",
    "triples.cc": """DLDataType T(Type t) { switch (t) {
    case F32: return {kDLFloat, 32, 1};
    case U8: d.code = kDLUInt; d.lanes = 1; d.bits = 8; break;
    case BOOL: return DLDataType{kDLBool, 8, 1};
    case I64: code = kDLInt; break;
    case BF16: return {kDLFloat, 16, 1};!!
}}""",
    "codes.cc": """Type T(DLDataType t) {
    if (t.code == kDLInt) { if (t.bits == 8) return I8; else if (t.bits == 32) return I32; }
    if (t.code == kDLFloat && t.bits == 32) return F32;
    if (t.code == kDLUInt) switch (t.bits) { case 8: return U8;
        case 16: return I16; }!!
}""",
    "sizes.c": """size_t T(int t) { switch (t) {
    case FLOAT32: return 4; case INT8: case UINT8: return sizeof(char);
    case FLOAT16: return n * 2;
    case FLOAT64: return sizeof(float);!!
}}""",
    "match.rs": """impl<'a> X<'a> { pub fn T(t: &'a St) -> Result<DType, &'static str> { match t {
    St::F32 => Ok(DType::F32), St::I8 | St::Int8 => { Ok(DType::I8) }
    #[cfg(feature = "half")] St::F16 if on => Ok(DType::F16 as u32),
    St::U64 => Ok(DType::I64),!!
    other => Err("no"),
}}}""",
    "impl.rs": """impl T for f32 { const D: DType = DType::F32; }
impl T for i8 { const D: DType = DType::I8; }
impl T for u8 { const D: DType = DType::U8; }
impl T for Complex64 { const D: DType = DType::C128; }
impl T for half::bf16 { const D: DType = DType::F16; }!!""",
    "switch.go": """func (d Kind) T() (Type, error) {
\thelp := `case Int8: return "{`
\tswitch d {
\tcase Float32:
\t\treturn C.F32, nil
\tcase Int8, KindInt8:
\t\tt = C.S8
\tcase Bool:
\t\treturn C.PRED, nil
\tcase Uint16:!!
\t\treturn C.S16, nil
\t}
}""",
    "map.go": 'var T = map[Kind]string{\nFloat32: `other`, Float64: "f64", Int8: "i8",\n'
    'Bool: "bool", Int32: "i32",\nUint8: "i8",!!\n}',
    "constants.go": """func T() { const (
\tFloat32 Kind = C.F32
\tInt8 Kind = C.S8
\tBool Kind = C.PRED
\tUint8 Kind = C.U8
\tUint16 Kind = C.S16!!
) }""",
    "of.java": """class A { static final Map<Kind, String> T = Map.of(
    Kind.F32, "float32", Kind.I8, "int8", Kind.U8, "uint8", Kind.I64, "int64",
    Kind.BF16, "float16"); }!!""",
    "put.java": """class A { static { T.put(DataType.FLOAT32, float.class);
    T.put(DataType.INT8, byte.class); T.put(DataType.INT64, Long.class);
    T.put(DataType.BOOLEAN, boolean.class);
    T.put(DataType.BFLOAT16, TFloat16.class); } }!!""",
    "enum.java": """enum T { FLOAT32(Kind.FLOATING, 4), INT8(Kind.SIGNED, 1), INT64(Kind.SIGNED, 8),
    FLOAT16(Kind.FLOATING, 2),
    COMPLEX64(Kind.FLOATING, 4);!!
    private final int size;
    int size() { return size; } }""",
    "arrows.java": """Type T(DataType t) { return switch (t) {
    case FLOAT32 -> OnnxType.FLOAT; case INT8, KIND_INT8 -> OnnxType.INT8;
    case INT64 -> { yield OnnxType.INT64; }
    case FLOAT16 -> OnnxType.BFLOAT16;!!
    default -> throw new Error(); }; }""",
    "switch.cs": """public static Type T(this Kind kind) => kind switch {
    Kind.Float32 => typeof(float), Kind.UInt8 => typeof(byte), Kind.Int64 => typeof(long),
    Kind.UInt16 => typeof(ushort),
    Kind.Int8 => typeof(byte),!!
    _ => throw new Exception() };""",
    "object.ts": """export const T: Record<string, Ctor> = Object.freeze({
  float32: Float32Array, 'int8': Int8Array, int64: BigInt64Array, uint8: Uint8Array,
  uint16: Int16Array,!!
})""",
    "conditional.ts": """namespace T { type Of<D> = D extends Int8 ? Int8Array
  : D extends Uint8 ? Uint8Array
  : D extends Float32 ? Float32Array : D extends Int64 ? BigInt64Array
  : D extends Uint16 ? Int16Array : never; }!!""",
    "functions.jl": """function T(::Float32)
    F32
end
function T(::Int8)
    S8
end
T(::Bool) = PRED
T(::Type{UInt8}) = U8
T(::Type{UInt32}) = S32!!""",
    "pairs.jl": """#= Int8 => :uint8 =#
const T = Dict(Float32 => :f32, Int8 => :i8, Complex{Float32} => :c64, UInt8 => :u8,
    BFloat16 => :f16)!!""",
    "methods.jl": """T(::Type{Float32}) = F32
T(::Type{Int8}) = S8
T(::Type{Bool}) = PRED
T(::Type{ComplexF64}) = C128
T(::Type{UInt32}) = S32!!""",
    "chain.jl": """function T(t)
    t === Float32 && return F32
    t === Bool && return PRED
    if t == Int8
        S8
    elseif t == UInt8
        return U8
    elseif t == Float16!!
        BF16
    end
end""",
}


def audit(folder, name, text, *options):
    (folder / name).write_text(text)
    result = run("audit", name, "--json", *options, cwd=folder)
    answer = json.loads(result.stdout)
    assert result.returncode == (answer["errors"] > 0)
    return answer


def kinds(answer):
    return [(finding["line"], finding["kind"]) for finding in answer["findings"]]


@pytest.mark.parametrize("options", [(), ("--name", "T")], ids=["found", "named"])
@pytest.mark.parametrize("name", TABLES)
def test_table(name, options, tmp_path):
    text = TABLES[name]
    line = text[: text.index("!!")].count("\n") + 1
    answer = audit(tmp_path, name, text.replace("!!", ""), *options)
    assert kinds(answer) == [(line, "wrong")]
    (table,) = answer["tables"]
    rows = {"numbers.py": (7, 0), "map.go": (5, 1)}.get(name, (5, 0))
    assert (table["rows"], table["skipped"]) == rows
    assert table["name"] in ("T", "Types::T", "X")


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("list.py", "check(x, ['float16', 'uint16', 'float32', 'float64', 'int32'])"),
        ("lists.py", "".join(f"f{n}(['float16', 'uint16', 'float32'])\n" for n in "aaaaa")),
        ("enum.py", "class T(Enum):\n FLOAT32 = 1\n INT8 = 2\n INT16 = 4\n INT32 = 8\n BOOL = 9"),
        ("flags.h", "enum T { INT8 = 1, INT16 = 2, INT32 = 4, INT64 = 8, FLOAT32 = 16 };"),
        ("numbers.py", "T = {1: f32, 2: u8, 3: i8, 5: i16, 6: i32, 7: i64, 16: f16}"),
        ("three.py", "T = {F32: f32, I8: i8, BF16: f16}"),
        ("promote.py", "T = {f32: f32, f64: f64, i32: i32, i64: i64, u8: i32, u32: i32}"),
        ("signs.py", "T = {U8: i8, U16: i16, U32: i32, U64: i64, F32: f32}"),
        ("comment.c", "/* X(F32, float) X(I8, int8_t) X(U8, uint8_t) X(U16, int16_t) */"),
        ("letters.py", "T = {'B': 1, 'H': 2, 'I': 4, 'Q': 8, 'D': 2}"),
        (
            "cases.py",
            "@cases([(f32, F32), (i8, I8), (u8, U8), (i64, I64), (u32, I32)])\ndef f(): 0",
        ),
        ("modes.py", "T = {u8: 'U;8', i32: 'I;32', f32: 'F;32', f64: 'F;64', u16: 'I;16'}"),
        ("empty.py", ""),
    ],
)
def test_no_table(name, text, tmp_path):
    answer = audit(tmp_path, name, text)
    assert (answer["tables"], answer["findings"], answer["passed"]) == ([], [], True)


def test_an_enum_is_a_table_only_where_it_strays_from_its_system(tmp_path):
    names = ["FLOAT", "UINT8", "INT8", "UINT16", "INT16", "INT32", "INT64"]
    members = "".join(f"ONNX_TENSOR_ELEMENT_DATA_TYPE_{n} = {i},\n" for i, n in enumerate(names, 1))
    assert audit(tmp_path, "a.h", f"enum E {{ {members} }};")["tables"] == []
    strayed = f"enum E {{ {members} ONNX_TENSOR_ELEMENT_DATA_TYPE_BFLOAT16 = 10 }};"
    assert kinds(audit(tmp_path, "a.h", strayed)) == [(8, "wrong")]


RIGHT_ROWS = "".join(
    f"case TensorProto::{key}: return nvinfer1::DataType::{answer};\n"
    for key, answer in [
        ("FLOAT", "kFLOAT"),
        ("INT8", "kINT8"),
        ("BOOL", "kBOOL"),
        ("INT32", "kINT32"),
    ]
)


@pytest.mark.parametrize(
    ("key", "answer", "kind", "phrase"),
    [
        ("BFLOAT16", "kHALF", "wrong", "1.875 as float16; use tensorrt:kBF16"),
        ("INT64", "kINT32", "wrong", "use tensorrt:kINT64"),
        ("UINT8", "kINT8", "wrong", "use tensorrt:kUINT8"),
        ("FLOAT8E4M3FNUZ", "kFP8", "wrong", "0x40 is 1.0"),
        ("DOUBLE", "kFLOAT", "cast", "would lose"),
        ("INT16", "kINT32", "widen", "keeps every value"),
        ("UINT32", "kINT32", "storage", "must travel"),
        ("FLOAT8E5M2", "kUINT8", "storage", "must travel"),
    ],
)
def test_judgement(key, answer, kind, phrase, tmp_path):
    text = f"{RIGHT_ROWS}case TensorProto::{key}: return nvinfer1::DataType::{answer};"
    found = audit(tmp_path, "a.cc", text)
    assert kinds(found) == [(5, kind)] and phrase in found["findings"][0]["message"]
    assert (found["tables"][0]["from"], found["tables"][0]["to"]) == ("onnx", "tensorrt")
    mark = "ignore" if kind == "wrong" else kind
    assert kinds(audit(tmp_path, "a.cc", f"{text} // dtypemap: {mark}")) == []


@pytest.mark.parametrize("answers", ['"{}"', "DataType.{}", "ts.DType.{}"])
def test_names_that_any_project_may_have_get_no_system_and_no_advice(answers, tmp_path):
    pairs = ["int8 INT8", "int16 INT16", "int32 INT32", "bool BOOL", "half FP16", "uint8 INT8"]
    rows = [f"torch.{pair.split()[0]}: {answers.format(pair.split()[1])}" for pair in pairs]
    found = audit(tmp_path, "a.py", "T = {" + ", ".join(rows) + "}")
    assert (found["tables"][0]["from"], found["tables"][0]["to"]) == ("torch", None)
    assert kinds(found) == [(1, "wrong")] and "; use" not in found["findings"][0]["message"]


def test_a_word_without_a_width_may_mean_what_its_system_says(tmp_path):
    text = "T = {TF_FLOAT: f32, TF_INT8: i8, TF_UINT8: u8, TF_HALF: f16, TF_COMPLEX: complex64}"
    found = audit(tmp_path, "a.py", text)
    assert (found["rows"], kinds(found)) == (5, [])


def test_keys_that_share_an_integer_use_it_as_a_carrier(tmp_path):
    text = "case F32: f<float>(); break; case I8: f<int8_t>(); break; case U8: f<uint8_t>(); break;"
    text += "\ncase I32: case U32: f<int32_t>(); break;"
    assert kinds(audit(tmp_path, "a.cc", text)) == [(2, "storage")]


def test_what_was_skipped_is_said_and_on_request_fails(tmp_path):
    text = RIGHT_ROWS + "case TensorProto::UINT8: return wide ? kINT32 : kINT8;"
    answer = audit(tmp_path, "a.cc", text)
    assert (answer["rows"], answer["skipped"], kinds(answer)) == (4, 1, [])
    assert run("audit a.cc", cwd=tmp_path).stdout == (
        "a.cc:1: table from onnx to tensorrt: 4 rows read, 1 skipped (line 5)\n"
        "1 file, 1 table, 4 rows, 0 errors, 0 warnings; 1 row skipped\n"
    )
    assert kinds(audit(tmp_path, "a.cc", text, "--unknown")) == [(5, "unknown")]
    missing = [f["from"] for f in audit(tmp_path, "a.cc", text, "--missing")["findings"]]
    assert "BFLOAT16" in missing and "UINT8" not in missing


def test_a_name_takes_a_table_of_any_size_and_must_be_there(tmp_path):
    answer = audit(tmp_path, "a.py", "A = {I8: u8}\nB = {BF16: np.float16}", "--name", "B")
    assert kinds(answer) == [(2, "wrong")]
    assert_error(run("audit a.py --name C", cwd=tmp_path), '"C"')
    assert_error(run("audit . --name C", cwd=tmp_path), '"C"')


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.csv", "ours,theirs\nF32,float32\nI8,int8\nU8,uint8\nBF16,float16\n"),
        (
            "a.md",
            "|ours|theirs|\n|`F32`|float32|\n|I8|int8|\n|U8|uint8|\n|BF16|float16|\n\nMore.\n",
        ),
        ("a.json", '{"t": {\n"F32": "float32",\n"I8": "int8",\n"U8": "uint8",\n"BF16": "half"}}'),
        ("a.yaml", "t:\n  F32: float32\n  I8: int8\n  U8: uint8\n  BF16: float16\n"),
    ],
)
def test_data_files(name, text, tmp_path):
    answer = audit(tmp_path, name, text)
    assert (answer["rows"], answer["skipped"], kinds(answer)) == (4, 0, [(5, "wrong")])


def test_a_loaded_system_lends_its_spellings(tmp_path):
    (tmp_path / "pets.tsv").write_text(
        "# dtypemap-table 1\nname\ttype\nCAT\tfloat32\nDOG\tint8\nEEL\tuint8\nFOX\tbfloat16\n"
    )
    text = "T = {CAT: f32, DOG: i8, EEL: u8,\nFOX: f16}"
    assert audit(tmp_path, "a.py", text)["tables"] == []
    assert kinds(audit(tmp_path, "a.py", text, "--table", "pets.tsv")) == [(2, "wrong")]
