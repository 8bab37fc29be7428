"""The systems beyond the core. Every expected value here is from the system's own source."""

import shlex

import pytest
from harness import SOURCE, ask, assert_error, run

INTEGERS = "int8 int16 int32 int64"
UNSIGNED = "uint8 uint16 uint32 uint64"
FLOATS = "float16 float32 float64"
FP8 = "float8_e4m3fn float8_e4m3fnuz float8_e5m2 float8_e5m2fnuz"

# The types in the order of their numbers. "-" is refused, and "N:" skips to N.
NUMBERS = {
    "onnxruntime": f"""- float32 uint8 int8 uint16 int16 int32 int64 - bool float16 float64 uint32
        uint64 complex64 complex128 bfloat16 {FP8} uint4 int4 float4_e2m1fn uint2 int2
        float8_e8m0fnu""",
    "xla": f"""- bool {INTEGERS} {UNSIGNED} {FLOATS} - - complex64 bfloat16 - complex128 float8_e5m2
        float8_e4m3fn int4 uint4 float8_e4m3b11fnuz float8_e5m2fnuz float8_e4m3fnuz int2 uint2
        float8_e4m3 float8_e3m4 int1 uint1 float4_e2m1fn float8_e8m0fnu - float6_e3m2fn
        float6_e2m3fn float8_e5m3fnu""",
    "pjrt": f"""- bool {INTEGERS} {UNSIGNED} {FLOATS} bfloat16 complex64 complex128 float8_e5m2
        float8_e4m3fn float8_e4m3b11fnuz float8_e5m2fnuz float8_e4m3fnuz int4 uint4 - int2 uint2
        float8_e4m3 float8_e3m4 float8_e8m0fnu float4_e2m1fn int1 uint1 float6_e2m3fn
        float6_e3m2fn""",
    "tensorflow": f"""- float32 float64 int32 uint8 int16 int8 - complex64 int64 bool - - - bfloat16
        - - uint16 complex128 float16 - - uint32 uint64 float8_e5m2 float8_e4m3fn float8_e4m3fnuz
        float8_e4m3b11fnuz float8_e5m2fnuz int4 uint4 int2 uint2 float4_e2m1fn 101: {"- " * 33}""",
    "tflite": """float32 float16 int32 uint8 int64 - bool int16 complex64 int8 float64 complex128
        uint64 - - uint32 uint16 int4 bfloat16 int2 uint4 float8_e4m3fn float8_e5m2""",
    "litert": """- float32 int32 uint8 int64 - bool int16 complex64 int8 float16 float64 complex128
        uint64 - - uint32 uint16 int4 bfloat16 int2 uint4 float8_e4m3fn float8_e5m2""",
    "tensorrt": """float32 float16 int8 int32 bool uint8 float8_e4m3fn bfloat16 int64 int4
        float4_e2m1fn float8_e8m0fnu""",
    "cuda": """float32 float64 float16 int8 complex64 complex128 complex32 - uint8 - int32 - uint32
        - bfloat16 bcomplex32 int4 - uint4 - int16 - uint16 - int64 - uint64 - float8_e4m3fn
        float8_e5m2 float8_e8m0fnu float6_e2m3fn float6_e3m2fn float4_e2m1fn float8_e5m3fnu""",
    "ggml": f"float32 float16 {'- ' * 22} {INTEGERS} float64 - bfloat16 {'- ' * 12}",
    "openvino": f"""- bool bfloat16 {FLOATS} int4 {INTEGERS} uint1 uint2 uint3 uint4 uint6
        {UNSIGNED} - float8_e4m3fn float8_e5m2 - float4_e2m1fn float8_e8m0fnu""",
    "triton": f"- bool {UNSIGNED} {INTEGERS} {FLOATS} - bfloat16",
    "mlx": f"bool {UNSIGNED} {INTEGERS} {FLOATS} bfloat16 complex64",
    "coreml": f"""- bool - 10: {FLOATS} bfloat16 21: {INTEGERS} int4 31: {UNSIGNED} uint4 uint2
        uint1 uint6 uint3 float8_e4m3fn float8_e5m2""",
}
NUMBERS["hip"] = NUMBERS["cuda"].replace("float8_e5m3fnu", "1000: float8_e4m3fnuz float8_e5m2fnuz")
NUMBERS["openvino@2025.0"] = "- " + NUMBERS["openvino"]

# Identifiers, as source code has them, by what they mean.
MEANINGS = {
    # "e4m3" with no suffix is two types.
    "float8_e4m3": """ml_dtypes:float8_e4m3 dlpack:kDLFloat8_e4m3,8 xla:F8E4M3 pjrt:F8E4M3
        mlir:f8E4M3 zarr:float8_e4m3 tvm:float8_e4m3 tvm:f8_e4m3 tvm:fp8_e4m3""",
    "float8_e4m3fn": """safetensors:F8_E4M3 cuda:CUDA_R_8F_E4M3 cuda:CUDA_R_8F_UE4M3
        cuda-cpp:__nv_fp8_e4m3 openvino:f8e4m3 openvino:F8E4M3 tensorrt:kFP8 tensorrt:trt.fp8""",
    "float8_e5m2": "openvino:F8E5M3 litert:kLiteRtElementTypeFloat8E5M2 coreml:FLOAT8E5M2",
    "float8_e5m3fnu": "cuda:CUDA_R_8F_UE5M3 cuda-cpp:__nv_fp8_ue5m3 mlir:f8E5M3FNU",
    # NumPy counts bytes, and the others bits.
    "int64": "numpy:i8 arrow:l",
    "int8": "mlir:i8 openvino:i8 tvm:i8 ggml:I8 rust:i8 xla:S8 numpy:b arrow:c numpy:byte",
    "uint8": "numpy:u1 torch:Byte torch:0 arrow:C",
    "uint16": "numpy:u2 arrow:S",
    "uint1": "openvino:u1 openvino:BIN tvm:u1 mlir:ui1",
    "uint2": "openvino:u2 onnxruntime:24",
    "int4": "openvino:i4 tvm:i4 mlir:i4",
    "float16": """openvino:f16 rust:f16 rust:half::f16 c:_Float16 c:std::float16_t cuda-cpp:half
        arrow:e arrow:halffloat arrow:pa.float16() coreml:types.fp16 triton:TYPE_FP16
        triton:TRITONSERVER_TYPE_FP16 tensorflow:tf.half tensorflow:TF_HALF
        tensorrt:nvinfer1::DataType::kHALF tensorrt:trt.DataType.HALF openvino:FP16""",
    "bfloat16": """onnxruntime:ONNX_TENSOR_ELEMENT_DATA_TYPE_BFLOAT16 onnxruntime:tensor(bfloat16)
        xla:xla::PrimitiveType::BF16 xla:XLA_FFI_DataType_BF16 pjrt:PJRT_Buffer_Type_BF16
        tensorflow:types_pb2.DT_BFLOAT16 tflite:tflite::TensorType_BFLOAT16
        litert:litert::ElementType::BFloat16 ggml:GGML_TYPE_BF16 ggml:gguf.GGMLQuantizationType.BF16
        openvino:ov::element::bf16 openvino:ov.Type.bf16 mlx:mx.bfloat16 mlx:MLX_BFLOAT16
        tvm:T.bfloat16 c:__bf16 cuda-cpp:nv_bfloat16 rust:half::bf16""",
    # A complex type's name counts the whole, or one part.
    "complex32": "torch:complex32 cuda:CUDA_C_16F mlir:complex<f16> zarr:complex_float16",
    "complex64": """cuda:CUDA_C_32F mlir:complex<f32> zarr:complex_float32 zarr:complex64
        rust:Complex32 rust:num_complex::Complex<f32> xla:C64 tensorflow:DT_COMPLEX64 mlx:complex64
        cuda-cpp:cuComplex c:std::complex<float>""",
    "complex128": "cuda:CUDA_C_64F rust:Complex64",
    # Bare names, and 0 as a real type.
    "float32": """torch:float tvm:float tensorflow:DT_FLOAT onnx:FLOAT arrow:float tflite:0
        tensorrt:0 cuda:0 ggml:0 openvino:4 openvino@2024.6:5""",
    "float64": "numpy:float numpy:d arrow:g openvino:5",
    "int32": "torch:int tvm:int numpy:i4",
    "bool": "mlx:0 arrow:b arrow:arrow.bool8 xla:PRED mlir:i1 openvino:OV_BOOLEAN c:_Bool",
}

# Arguments, verdict, target name and, given --shape, the target's shape and bytes.
PLANS = """
# One product, several enums.
relabel onnx:23 onnxruntime:23                       | exact   | FLOAT4E2M1
relabel onnx:24 onnxruntime:24                       | refused | UINT2
relabel onnx:25 onnxruntime:25                       | refused | INT2
map onnx:24 --to onnxruntime --spelling code         | exact   | 26
map onnx:24 --to onnxruntime@1.26                    | storage | UINT8
map onnx:INT4 --to onnxruntime@1.18                  | widen   | INT8
map xla:16 --to pjrt --spelling code                 | exact   | 13
relabel xla:16 pjrt:16                               | refused | F8E5M2
relabel xla:35 pjrt:32                               | refused | F6E2M3FN
map tflite:0 --to litert --spelling code             | exact   | 1
relabel tflite:1 litert:1                            | refused | kTfLiteFloat32
relabel openvino@2025.0:5 openvino@2025.1:5          | refused | f64
map bfloat16 --to tensorrt@8.6                       | widen   | kFLOAT
map float4_e2m1fn --to tensorrt@10.8                 | exact   | kFP4
map float8_e8m0fnu --to cuda@12.6                    | storage | CUDA_R_8U
# Types that only look alike.
relabel xla:F8E4M3 openvino:f8e4m3                   | refused | f8e4m3
relabel onnx:FLOAT8E4M3FNUZ tensorrt:kFP8            | refused | kFP8
map safetensors:F8_E4M3 --to mlir                    | exact   | f8E4M3FN
map safetensors:F8_E4M3 --to zarr                    | storage | uint8
map safetensors:F8_E4M3 --to mlx                     | storage | uint8
map onnx:INT4 --to cuda-cpp                          | widen   | int8_t
map cuda-cpp:int4 --to numpy --shape 5               | repack  | int32 | 5,4 | 80
map cuda-cpp:float4 --to tvm                         | exact   | float32x4
# The same values in other bytes.
map onnx:INT4 --to litert --shape 3                  | exact   | kTfLiteInt4 | 3 | 2
map onnx:INT4 --to tensorrt                          | exact   | kINT4
map onnx:INT4 --to openvino                          | exact   | i4
map onnx:INT4 --to coreml                            | exact   | INT4
map onnx:INT4 --to tvm                               | exact   | int4
map onnx:INT2 --to tflite --shape 5                  | exact   | INT2 | 5 | 2
map onnx:INT4 --to xla --shape 3                     | repack  | S4 | 3 | 3
map onnx:INT4 --to tensorflow --shape 3              | repack  | DT_INT4 | 3 | 3
map onnx:UINT4 --to mlir --shape 3                   | repack  | ui4 | 3 | 3
map onnx:INT4 --to zarr --shape 3                    | repack  | int4 | 3 | 3
map onnx:INT4 --to cuda                              | repack  | CUDA_R_4I
map ml_dtypes:int4 --to pjrt                         | exact   | S4
map zarr:int4 --to ml_dtypes                         | repack  | int4
map ml_dtypes:float4_e2m1fn --to cuda-cpp            | exact   | __nv_fp4_e2m1
map torch:float4_e2m1fn_x2 --to cuda-cpp             | exact   | __nv_fp4x2_e2m1
map torch:float4_e2m1fn_x2 --to tvm                  | exact   | float4_e2m1fnx2
map torch:float4_e2m1fn_x2 --to tensorrt --shape 2,4 | repack  | kFP4 | 2,8 | 8
map cuda-cpp:__nv_fp6x2_e2m3 --to onnx --shape 2     | repack  | FLOAT6E2M3 | 4 | 3
map numpy:bool --to arrow --shape 10                 | repack  | b | 10 | 2
map arrow:b --to numpy --shape 10                    | repack  | bool | 10 | 10
map arrow:arrow.bool8 --to numpy                     | exact   | bool
map openvino:u1 --to coreml                          | repack  | UINT1
map openvino@2025.2:u2 --to onnx                     | repack  | UINT2
map openvino@2025.3:u2 --to onnx                     | exact   | UINT2
map coreml:UINT3 --to openvino@2026.4 --shape 9      | repack  | u3 | 9 | 6
map coreml:UINT3 --to openvino@2026.5 --shape 9      | exact   | u3 | 9 | 4
map openvino@2026.4:u6 --to coreml                   | repack  | UINT6
map numpy:>f4 --to triton                            | repack  | FP32
map numpy:float32 --to zarr --platform lp64-be       | repack  | float32
# Versions.
map bcomplex32 --to torch@2.13                       | storage | bfloat16
map bcomplex32 --to torch@2.14 --spelling code       | exact   | 46
map float8_e5m3fnu --to torch@2.15                   | storage | uint8
map float8_e5m3fnu --to torch@2.16 --spelling code   | exact   | 47
map bfloat16 --to tensorrt@9.0                       | exact   | kBF16
map int64 --to tensorrt@9.0                          | exact   | kINT64
map float8_e5m2fnuz --to ml_dtypes@0.0.4             | storage | uint8
map float8_e5m2fnuz --to ml_dtypes@0.1               | exact   | float8_e5m2fnuz
map float8_e4m3fn --to tvm@0.19                      | exact   | e4m3_float8
map float8_e5m2 --to tvm@0.19                        | exact   | e5m2_float8
map tvm:e4m3_float8 --to tvm                         | exact   | float8_e4m3fn
map tvm@0.22:uint1 --to numpy                        | exact   | bool
map float8_e5m2 --to tensorflow@2.11                 | storage | DT_UINT8
map float8_e5m2 --to tensorflow@2.12                 | exact   | DT_FLOAT8_E5M2
map float8_e4m3 --to xla@0.4.34                      | storage | U8
map float8_e4m3 --to xla@0.4.35                      | exact   | F8E4M3
map float16 --to js@es2024                           | storage | Uint16Array
map float16 --to js                                  | exact   | Float16Array
map bfloat16 --to dotnet@10                          | storage | ushort
map float8_e8m0fnu --to hip@6.4                      | storage | HIP_R_8U
# Paddle's allow-lists have int4, though no tensor does.
map float16 --to paddle --among int4,float16         | exact   | float16
map onnx:INT4 --to paddle --among int4,float16       | widen   | float16
# A buffer format's mark sets the size of l, and the byte order.
map buffer:l --to numpy --platform lp64              | exact   | int64
map buffer:@l --to numpy --platform llp64            | exact   | int32
map buffer:=l --to numpy --platform lp64             | exact   | int32
map buffer:<L --to numpy --platform lp64-le          | exact   | uint32
map buffer:!l --to onnx                              | repack  | INT32
map buffer:>Zf --to numpy --platform lp64-be         | exact   | complex64
map buffer:^Zd --to numpy                            | exact   | complex128
map buffer:2x --holds bfloat16 --to torch            | exact   | bfloat16
map int64 --to buffer --spelling standard --platform lp64-be | exact | >q
# Languages.
relabel java:byte go:byte                            | refused | byte
map java:byte --to dotnet                            | exact   | sbyte
map java:[F --to dotnet                              | exact   | float
map dotnet:System.Byte --to go                       | exact   | uint8
map go:[]byte --to java                              | widen   | short
map numpy:uint16 --to java --allow storage           | storage | short
map numpy:complex64 --to julia                       | exact   | ComplexF32
map numpy:bool --to wgsl                             | widen   | u32
map cuda-cpp:float4 --to wgsl --spelling short       | exact   | vec4f
map triton-lang:tl.float8e4b8 --to hip --spelling code | exact | 1000
map triton-lang:tl.int1 --to triton                  | exact   | BOOL
relabel cann:1 tensorflow:1                          | refused | DT_FLOAT
# Not every system has a carrier.
map numpy:uint16 --to tensorrt --allow storage       | widen   | kINT32
map bfloat16 --to tensorrt@8.6 --allow storage       | widen   | kFLOAT
map numpy:complex128 --to tensorrt                   | refused | -
map numpy:uint8 --to ggml --allow storage            | storage | I8
map numpy:uint8 --to ggml                            | widen   | I16
map numpy:bool --to cuda                             | widen   | CUDA_R_8U
map numpy:complex64 --to coreml --shape 3            | storage | FLOAT32 | 3,2 | 24
map bfloat16 --to arrow                              | storage | S
map arrow:w:2 --holds bfloat16 --to torch            | exact   | bfloat16
map zarr:r16 --holds bfloat16 --to torch             | exact   | bfloat16
# Spellings.
map numpy:int8 --to mlir                             | exact   | i8
map numpy:int8 --to mlir --spelling signed           | exact   | si8
map float8_e5m2 --to openvino --spelling c           | exact   | F8E5M3
map numpy:complex64 --to c --spelling cpp            | exact   | std::complex<float>
map 'c:const unsigned long' --to rust --platform lp64  | exact | u64
map 'c:const unsigned long' --to rust --platform llp64 | exact | u32
map rust:usize --to c --platform ilp32               | exact   | uint32_t
"""

# Identifiers that are refused, by a phrase of the reason.
REFUSALS = {
    "quantised": """tensorflow:DT_QINT8 tensorflow:tf.quint16 openvino:nf4 ggml:q4_K ggml:Q2_0
        mlir:!quant.uniform<i8:f32,1.0>""",
    "32 values in 18 bytes": "ggml:Q4_0 ggml:GGML_TYPE_IQ4_NL",
    "32 values in 36 bytes": "ggml:Q8_1",
    "not adjacent": "ggml:Q4_0 ggml:MXFP4 ggml:NVFP4",
    "removed": "ggml:4 ggml:5 ggml:31 ggml:32 ggml:33 ggml:36 ggml:37 ggml:38",
    "never set": "onnxruntime:0 xla:0 pjrt:0 tensorflow:0 litert:0 triton:0 coreml:0",
    "no fixed width": "tflite:STRING litert:kLiteRtElementTypeTfString arrow:U arrow:vz zarr:bytes",
    "length": "triton:BYTES triton:TYPE_STRING",
    "reference": "tensorflow:DT_FLOAT_REF tensorflow:101 tensorflow:float32_ref",
    "last dimension of 2": "cuda:CUDA_C_8I mlir:complex<i8> zarr:complex_float8_e5m2",
    "raw bytes": "arrow:w:2 arrow:w:16 zarr:r16 zarr:r24",
    "decimal": "arrow:d:19,10",
    "with a unit": "arrow:tsu:UTC arrow:tdD arrow:tDs zarr:numpy.datetime64",
    "nested": "arrow:+w:4 arrow:+s",
    "width": "mlir:i24 mlir:index tvm:float7 tvm:i128 rust:u128",
    "platform": "c:char",
    "text": "buffer:12s buffer:>2w buffer:<c dotnet:char",
    "pointer": "buffer:<P buffer:&<i triton-lang:*fp32 triton-lang:pointer<fp16>",
    "structure": "buffer:T{<i:x:}",
    "padded to four": "wgsl:vec3f wgsl:vec3<f32>",
    "not packed": "c:_BitInt(4)",
    "registered": "tvm:custom[posit]16",
}


def each_word(groups):
    return [(word, key) for key, words in groups.items() for word in words.split()]


@pytest.mark.parametrize("system", NUMBERS)
def test_numbers(system):
    expected, code = {}, 0
    for word in NUMBERS[system].split():
        if word.endswith(":"):
            code = int(word[:-1])
        else:
            expected[code] = None if word == "-" else word
            code += 1
    rows = ask("list", system)["rows"]
    assert {row["code"]: row["type"] for row in rows if row["code"] is not None} == expected


@pytest.mark.parametrize(("identifier", "type_name"), each_word(MEANINGS))
def test_meaning(identifier, type_name):
    assert ask("show", identifier)["type"] == type_name


@pytest.mark.parametrize("line", [line for line in PLANS.strip().splitlines() if line[0] != "#"])
def test_plan(line):
    arguments, *expected = (cell.strip() for cell in line.split("|"))
    plan = ask(*shlex.split(arguments))
    found = [plan["verdict"], plan["to"]["name"] if plan["to"] else "-"]
    if "--shape" in arguments:
        found += [",".join(map(str, plan["shape"])), str(plan["bytes"])]
    assert found == expected


@pytest.mark.parametrize(("identifier", "phrase"), each_word(REFUSALS))
def test_refusal(identifier, phrase):
    plan = ask("map", identifier, "--to", "onnx", "--allow", "repack,storage,widen", exits=(1,))
    assert plan["verdict"] == "refused" and phrase in plan["reason"]


@pytest.mark.parametrize(
    ("identifier", "assumed"),
    each_word(
        {
            True: "mlir:i8 mlir:i1 xla:S4 pjrt:U2 cuda:CUDA_R_4F_E2M1",
            False: "mlir:si8 mlir:ui8 xla:S8 tensorflow:DT_INT4",
        }
    ),
)
def test_conventions_show(identifier, assumed):
    assert ask("map", identifier, "--to", "ml_dtypes")["assumed"] == assumed


@pytest.mark.parametrize(
    "identifier",
    [
        "arrow:B",  # not b, a one-bit bool
        "arrow:d",  # NumPy's float64
        "tvm:F8_E4M3",  # safetensors' name, and not f8_e4m3
        "tvm:complex64",
        "rust:complex64",  # not Complex64, which is complex128
        "coreml:ArrayFeatureType.FLOAT16",  # another enum, with other numbers
        "ggml:43",
        "ggml@0.9.7:NVFP4",
        "buffer:<n",  # only the platform's sizes have it
        "buffer:<=f",
        "buffer:4f",  # an array
        "java:b",  # not B
        "tensorrt@10.7:kFP4",
        "onnxruntime@1.26:26",
        "openvino@2022.3:14",  # numbered in yet another way
    ],
)
def test_look_alikes_are_not_guessed(identifier):
    assert_error(run("show", identifier))


def test_fn_against_fnuz_has_a_witness():
    reason = ask("relabel", "onnx:FLOAT8E4M3FNUZ", "tensorrt:kFP8")["reason"]
    assert "0x40 is 1.0 as float8_e4m3fnuz and 2.0 as float8_e4m3fn" in reason


def test_overflow_is_a_rule_and_not_the_type():
    cast = ("cast", "1000", "--to", "cuda-cpp:__nv_fp8_e4m3")
    assert run(*cast).returncode == 1
    assert ask(*cast, "--overflow", "saturate")["results"][0]["value"] == "448"
    assert ask(*cast, "--like", "ml_dtypes")["results"][0]["value"] == "nan"


def test_show_keeps_to_the_core_unless_asked():
    brief, full = (run("show", "bfloat16", *more).stdout for more in ((), ("--all",)))
    assert "torch" in brief and "tensorrt" not in brief and "--all" in brief
    assert full.index("torch") < full.index("arrow") < full.index("tensorrt")


@pytest.mark.parametrize(
    ("identifier", "other"),
    [("triton:fp8e4nv", "triton-lang"), ("triton-lang:TYPE_FP16", "triton")],
)
def test_the_two_tritons_point_to_each_other(identifier, other):
    assert_error(run("show", identifier), f"{other} has it")


def test_the_manual_counts_every_system():
    text, systems = (SOURCE / "docs/systems.md").read_text(), ask("list")["systems"]
    for system in systems:
        assert system["core"] or text.count(f"\n| `{system['name']}` | ") >= 2, system["name"]
    assert f"| All {len(systems)} |" in text
