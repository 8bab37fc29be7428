/* Generated from tables/ by `make tables`. Do not edit. */
#include "../registry/store.h"

#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_SAFETENSORS) || \
    defined(DTM_WITH_ONNX) || defined(DTM_WITH_DLPACK) || \
    defined(DTM_WITH_PADDLE_VARTYPE) || defined(DTM_WITH_PADDLE_PIR) || \
    defined(DTM_WITH_PADDLE) || defined(DTM_WITH_NUMPY) || \
    defined(DTM_WITH_ML_DTYPES) || defined(DTM_WITH_TORCH) || defined(DTM_WITH_CORE)
static const struct {
    char at0[1], at1[201], at202[142], at344[92], at436[73], at509[72], at581[69],
        at650[63], at713[61], at774[60], at834[59], at893[59], at952[58], at1010[56],
        at1066[56], at1122[55], at1177[54], at1231[53], at1284[52], at1336[52], at1388[51],
        at1439[50], at1489[50], at1539[50], at1589[50], at1639[47], at1686[46], at1732[46],
        at1778[44], at1822[43], at1865[41], at1906[40], at1946[39], at1985[38], at2023[37],
        at2060[37], at2097[37], at2134[36], at2170[35], at2205[35], at2240[33], at2273[30],
        at2303[29], at2332[29], at2361[28], at2389[28], at2417[26], at2443[26], at2469[26],
        at2495[25], at2520[24], at2544[23], at2567[23], at2590[23], at2613[23], at2636[23],
        at2659[23], at2682[22], at2704[21], at2725[21], at2746[21], at2767[21], at2788[21],
        at2809[21], at2830[19], at2849[19], at2868[19], at2887[19], at2906[19], at2925[19],
        at2944[19], at2963[19], at2982[19], at3001[19], at3020[19], at3039[19], at3058[18],
        at3076[18], at3094[18], at3112[18], at3130[18], at3148[18], at3166[18], at3184[18],
        at3202[17], at3219[17], at3236[17], at3253[17], at3270[17], at3287[17], at3304[17],
        at3321[16], at3337[16], at3353[16], at3369[16], at3385[16], at3401[16], at3417[16],
        at3433[16], at3449[16], at3465[16], at3481[15], at3496[15], at3511[15], at3526[15],
        at3541[15], at3556[15], at3571[15], at3586[15], at3601[15], at3616[15], at3631[15],
        at3646[15], at3661[15], at3676[15], at3691[15], at3706[15], at3721[15], at3736[15],
        at3751[15], at3766[15], at3781[15], at3796[14], at3810[14], at3824[14], at3838[14],
        at3852[14], at3866[14], at3880[14], at3894[14], at3908[14], at3922[14], at3936[14],
        at3950[14], at3964[14], at3978[14], at3992[14], at4006[14], at4020[14], at4034[14],
        at4048[14], at4062[14], at4076[14], at4090[14], at4104[14], at4118[14], at4132[13],
        at4145[13], at4158[13], at4171[13], at4184[13], at4197[13], at4210[13], at4223[13],
        at4236[13], at4249[13], at4262[13], at4275[13], at4288[13], at4301[13], at4314[13],
        at4327[13], at4340[13], at4353[13], at4366[12], at4378[12], at4390[12], at4402[12],
        at4414[12], at4426[12], at4438[12], at4450[12], at4462[12], at4474[12], at4486[12],
        at4498[12], at4510[12], at4522[12], at4534[12], at4546[12], at4558[12], at4570[12],
        at4582[12], at4594[12], at4606[12], at4618[12], at4630[12], at4642[12], at4654[12],
        at4666[12], at4678[12], at4690[12], at4702[12], at4714[12], at4726[12], at4738[12],
        at4750[11], at4761[11], at4772[11], at4783[11], at4794[11], at4805[11], at4816[11],
        at4827[11], at4838[11], at4849[11], at4860[11], at4871[11], at4882[11], at4893[11],
        at4904[11], at4915[11], at4926[11], at4937[11], at4948[11], at4959[11], at4970[11],
        at4981[11], at4992[11], at5003[11], at5014[11], at5025[11], at5036[11], at5047[10],
        at5057[10], at5067[10], at5077[10], at5087[10], at5097[10], at5107[10], at5117[9],
        at5126[9], at5135[9], at5144[9], at5153[9], at5162[9], at5171[9], at5180[9],
        at5189[9], at5198[9], at5207[9], at5216[9], at5225[9], at5234[8], at5242[8],
        at5250[8], at5258[8], at5266[8], at5274[8], at5282[8], at5290[8], at5298[8],
        at5306[8], at5314[8], at5322[8], at5330[8], at5338[8], at5346[8], at5354[8],
        at5362[8], at5370[8], at5378[8], at5386[8], at5394[8], at5402[8], at5410[8],
        at5418[8], at5426[8], at5434[8], at5442[8], at5450[8], at5458[8], at5466[8],
        at5474[8], at5482[8], at5490[7], at5497[7], at5504[7], at5511[7], at5518[7],
        at5525[7], at5532[7], at5539[7], at5546[7], at5553[7], at5560[7], at5567[7],
        at5574[7], at5581[7], at5588[7], at5595[7], at5602[7], at5609[7], at5616[7],
        at5623[7], at5630[7], at5637[7], at5644[7], at5651[6], at5657[6], at5663[6],
        at5669[6], at5675[6], at5681[6], at5687[6], at5693[6], at5699[6], at5705[6],
        at5711[6], at5717[6], at5723[6], at5729[6], at5735[6], at5741[6], at5747[6],
        at5753[6], at5759[6], at5765[6], at5771[6], at5777[6], at5783[6], at5789[6],
        at5795[6], at5801[6], at5807[6], at5813[6], at5819[6], at5825[6], at5831[6],
        at5837[6], at5843[6], at5849[6], at5855[6], at5861[6], at5867[6], at5873[6],
        at5879[6], at5885[6], at5891[6], at5897[6], at5903[5], at5908[5], at5913[5],
        at5918[5], at5923[5], at5928[5], at5933[5], at5938[5], at5943[5], at5948[5],
        at5953[5], at5958[5], at5963[5], at5968[5], at5973[5], at5978[5], at5983[5],
        at5988[5], at5993[5], at5998[4], at6002[4], at6006[4], at6010[4], at6014[4],
        at6018[4], at6022[4], at6026[4], at6030[4], at6034[4], at6038[4], at6042[4],
        at6046[4], at6050[4], at6054[4], at6058[4], at6062[4], at6066[4], at6070[4],
        at6074[4], at6078[4], at6082[4], at6086[4], at6090[4], at6094[4], at6098[4],
        at6102[4], at6106[4], at6110[4], at6114[4], at6118[4], at6122[4], at6126[4],
        at6130[4], at6134[4], at6138[4], at6142[4], at6146[3], at6149[3], at6152[3],
        at6155[3], at6158[3], at6161[3], at6164[3], at6167[3], at6170[3], at6173[3],
        at6176[3], at6179[3], at6182[3], at6185[3], at6188[3], at6191[3], at6194[3],
        at6197[3], at6200[3], at6203[3], at6206[3], at6209[3], at6212[3], at6215[3],
        at6218[3], at6221[2], at6223[2], at6225[2], at6227[2], at6229[2], at6231[2],
        at6233[2], at6235[2], at6237[2], at6239[2], at6241[2], at6243[2], slack[DTM_NAME_MAX];
} safetensors_text = {
    "",
    "onnx. onnx_pb. onnx_proto. TensorProto. DataType. ir. _C_onnx. torch._C._onnx. TensorProtoDataType. onnx:: ONNX_NAMESPACE:: TensorProto:: DataType:: TensorProto_DataType:: TensorProto_DataType_ int(*)",
    "paddle. base. fluid. framework. core. libpaddle. framework_pb2. VarDesc. VarType. paddle:: framework:: proto:: VarType:: Type:: VarType_Type_",
    "in Paddle this string means bfloat16; real uint16 is only the enum member paddle-pir:UINT16",
    "PaddlePaddle/Paddle paddle/fluid/pir/serialize_deserialize/src/schema.cc",
    "paddle. base. pir. core. libpaddle. DataType. paddle:: phi:: DataType::",
    "DLDataType DLDataTypeCode:: DLDataTypeCode. (DLDataType) {*} (*) [*]",
    "it is quantised: the integers mean nothing without their scale",
    "Paddle takes this type only as an enum member, in paddle-pir",
    "producers mean either binary128 or a padded x87 long double",
    "before 3.3 it is only a label: no tensor of it can be read",
    "it is C's long double, whose format depends on the machine",
    "NumPy cannot load it; ml_dtypes writes it for float8_e5m2",
    "NumPy cannot load it; ml_dtypes writes it for complex32",
    "np. numpy. dtype(*) <class*> ml_dtypes. jnp. jax.numpy.",
    "Paddle VarType, in legacy programs and parameter files",
    "torch. torch:: at:: c10:: headeronly:: ScalarType:: k",
    "PaddlePaddle/Paddle python/paddle/framework/dtype.py",
    "the format gives no bit order; low first is assumed",
    "PaddlePaddle/Paddle paddle/phi/core/framework.proto",
    "pytorch/pytorch torch/headeronly/core/ScalarType.h",
    "huggingface/safetensors safetensors/src/tensor.rs",
    "it is a handle that only its producer understands",
    "PaddlePaddle/Paddle paddle/phi/common/data_type.h",
    "torch names this type but has no operators for it",
    "its width is that of the machine that wrote it",
    "it is a kind of variable, not an element type",
    "PaddlePaddle/Paddle python/paddle/pir/core.py",
    "Paddle PIR: phi::DataType and program files",
    "safetensors:: tensor:: st:: Dtype:: Dtype.",
    "numpy/numpy numpy/_core/_type_aliases.py",
    "pytorch/pytorch c10/core/ScalarType.cpp",
    "jax-ml/ml_dtypes ml_dtypes/__init__.py",
    "it marks a kernel that takes any type",
    "this is the fn type, not float8_e4m3",
    "DLPack DLDataType: code, bits, lanes",
    "it is a date or duration with a unit",
    "dmlc/dlpack include/dlpack/dlpack.h",
    "it marks a type that was never set",
    "PyTorch dtypes and c10::ScalarType",
    "its width is that of the machine",
    "Paddle's Python dtype strings",
    "onnx/onnx onnx/onnx.in.proto",
    "np. numpy. dtype(*) <class*>",
    "strings have no fixed width",
    "NumPy with ml_dtypes loaded",
    "safetensors header dtypes",
    "ONNX TensorProto.DataType",
    "kDLFloat8_e4m3b11fnuz,8,1",
    "it is uninterpreted bits",
    "it holds Python objects",
    "tensor(float8e4m3fnuz)",
    "tensor(float8e5m2fnuz)",
    "kDLFloat8_e4m3fnuz,8,1",
    "kDLFloat8_e5m2fnuz,8,1",
    "raw bytes name no type",
    "its shape counts pairs",
    "kDLFloat8_e8m0fnu,8,1",
    "tensor(float8e4m3fn)",
    "kDLFloat8_e4m3fn,8,1",
    "kDLFloat6_e2m3fn,6,1",
    "kDLFloat6_e3m2fn,6,1",
    "kDLFloat4_e2m1fn,4,1",
    "paddle.float8_e4m3fn",
    "tensor(complex128)",
    "tensor(float8e5m2)",
    "tensor(float4e2m1)",
    "tensor(float8e8m0)",
    "tensor(float6e2m3)",
    "tensor(float6e3m2)",
    "kDLFloat8_e3m4,8,1",
    "kDLFloat8_e4m3,8,1",
    "kDLFloat8_e5m2,8,1",
    "DENSE_TENSOR_ARRAY",
    "paddle.float8_e5m2",
    "float8_e4m3b11fnuz",
    "1.24 ir14 opset29",
    "tensor(complex64)",
    "1.16 ir10 opset21",
    "1.18 ir11 opset23",
    "1.19 ir12 opset24",
    "1.20 ir13 opset25",
    "1.23 ir14 opset28",
    "paddle.complex128",
    "tensor(bfloat16)",
    "1.14 ir9 opset19",
    "kDLComplex,128,1",
    "LOD_TENSOR_ARRAY",
    "paddle.complex64",
    "float4_e2m1fn_x2",
    "Float4_e2m1fn_x2",
    "tensor(float16)",
    "1.4 ir4 opset13",
    "kDLOpaqueHandle",
    "kDLComplex,32,1",
    "kDLComplex,64,1",
    "paddle.bfloat16",
    "float8_e4m3fnuz",
    "float8_e5m2fnuz",
    "Float8_e5m2fnuz",
    "Float8_e4m3fnuz",
    "tensor(uint16)",
    "tensor(string)",
    "tensor(double)",
    "tensor(uint32)",
    "tensor(uint64)",
    "FLOAT8E4M3FNUZ",
    "FLOAT8E5M2FNUZ",
    "kDLFloat,128,1",
    "kDLBfloat,16,1",
    "paddle-vartype",
    "paddle.float16",
    "paddle.float32",
    "paddle.float64",
    "FEED_MINIBATCH",
    "LOD_RANK_TABLE",
    "paddle.pstring",
    "paddle.cdouble",
    "float8_e8m0fnu",
    "float8_e5m3fnu",
    "float8_e4m3b11",
    "Float8_e8m0fnu",
    "tensor(float)",
    "tensor(uint8)",
    "tensor(int16)",
    "tensor(int32)",
    "tensor(int64)",
    "tensor(uint4)",
    "tensor(uint2)",
    "kDLFloat,16,1",
    "kDLFloat,32,1",
    "kDLFloat,64,1",
    "SELECTED_ROWS",
    "paddle.uint16",
    "paddle.uint32",
    "paddle.uint64",
    "FLOAT8_E4M3FN",
    "paddle.double",
    "paddle.cfloat",
    "0.t_undefined",
    "singlecomplex",
    "float6_e2m3fn",
    "float6_e3m2fn",
    "float4_e2m1fn",
    "ComplexDouble",
    "Float8_e4m3fn",
    "tensor(int8)",
    "tensor(bool)",
    "FLOAT8E4M3FN",
    "tensor(int4)",
    "tensor(int2)",
    "kDLUInt,16,1",
    "kDLUInt,32,1",
    "kDLUInt,64,1",
    "paddle.int16",
    "paddle.int32",
    "paddle.int64",
    "DENSE_TENSOR",
    "paddle.uint8",
    "0.t_f8e4m3fn",
    "paddle.short",
    "paddle.float",
    "timedelta64*",
    "ComplexFloat",
    "safetensors",
    "F8_E4M3FNUZ",
    "F8_E5M2FNUZ",
    "type-string",
    "kDLInt,16,1",
    "kDLInt,32,1",
    "kDLInt,64,1",
    "kDLUInt,1,1",
    "kDLUInt,2,1",
    "kDLUInt,3,1",
    "kDLUInt,4,1",
    "kDLUInt,5,1",
    "kDLUInt,6,1",
    "kDLUInt,7,1",
    "kDLUInt,8,1",
    "kDLBool,8,1",
    "paddle.bool",
    "STEP_SCOPES",
    "paddle.int8",
    "FLOAT8_E5M2",
    "paddle.long",
    "paddle.half",
    "0.t_dtensor",
    "NumPy alone",
    "clongdouble",
    "longcomplex",
    "StringDType",
    "datetime64*",
    "float8_e3m4",
    "scalar-type",
    "ComplexHalf",
    "Float8_e5m2",
    "COMPLEX128",
    "FLOAT8E5M2",
    "FLOAT4E2M1",
    "FLOAT8E8M0",
    "FLOAT6E2M3",
    "FLOAT6E3M2",
    "kDLInt,1,1",
    "kDLInt,2,1",
    "kDLInt,3,1",
    "kDLInt,4,1",
    "kDLInt,5,1",
    "kDLInt,6,1",
    "kDLInt,7,1",
    "kDLInt,8,1",
    "LOD_TENSOR",
    "FETCH_LIST",
    "PLACE_LIST",
    "SPARSE_COO",
    "SPARSE_CSR",
    "FP8_E4M3FN",
    "0.t_f8e5m2",
    "paddle.int",
    "complex256",
    "complex192",
    "clongfloat",
    "it is text",
    "bcomplex32",
    "UNDEFINED",
    "COMPLEX64",
    "FEED_LIST",
    "ALL_DTYPE",
    "0.t_index",
    "ulonglong",
    "ml_dtypes",
    "BFLOAT16",
    "FP8_E5M2",
    "0.t_bool",
    "0.t_c128",
    "0.t_bf16",
    "complex_",
    "float128",
    "unicode_",
    "BFloat16",
    "quint4x2",
    "QUInt4x2",
    "quint2x4",
    "QUInt2x4",
    "F8_E5M2",
    "F8_E4M3",
    "F8_E8M0",
    "F6_E2M3",
    "F6_E3M2",
    "STRINGS",
    "PSTRING",
    "program",
    "0.t_ui8",
    "0.t_i16",
    "0.t_i32",
    "0.t_i64",
    "FLOAT32",
    "0.t_f32",
    "FLOAT64",
    "0.t_f64",
    "0.t_c64",
    "0.t_f16",
    "0.t_vec",
    "csingle",
    "typestr",
    "float96",
    "unicode",
    "string_",
    "object_",
    "object0",
    "bits1x8",
    "Bits1x8",
    "bits2x4",
    "Bits2x4",
    "bits4x2",
    "Bits4x2",
    "DOUBLE",
    "UINT32",
    "UINT64",
    "dlpack",
    "python",
    "READER",
    "SIZE_T",
    "0.t_i8",
    "paddle",
    "ushort",
    "float_",
    "bytes_",
    "bytes0",
    "object",
    "quint8",
    "QUInt8",
    "qint32",
    "QInt32",
    "bits16",
    "Bits16",
    "UInt16",
    "UInt32",
    "UInt64",
    "0.8.0",
    "0.4.1",
    "0.6.0",
    "0.7.0",
    "opset",
    "FLOAT",
    "UINT8",
    "UINT4",
    "UINT2",
    "TUPLE",
    "VOCAB",
    "bool_",
    "ubyte",
    "numpy",
    "uintc",
    "bool8",
    "ulong",
    "uintp",
    "uint0",
    "bytes",
    "void0",
    "uint4",
    "uint2",
    "uint1",
    "torch",
    "Short",
    "qint8",
    "QInt8",
    "bits8",
    "Bits8",
    "UInt1",
    "UInt2",
    "uint3",
    "UInt3",
    "UInt4",
    "uint5",
    "UInt5",
    "uint6",
    "UInt6",
    "uint7",
    "UInt7",
    "chalf",
    "name",
    "BOOL",
    "BF16",
    "onnx",
    "FP16",
    "FP32",
    "FP64",
    "char",
    "int_",
    "uint",
    "str_",
    "str0",
    "void",
    "2.13",
    "Byte",
    "Char",
    "Long",
    "Bool",
    "1.11",
    "U16",
    "I16",
    "U32",
    "I32",
    "U64",
    "I64",
    "F32",
    "F64",
    "C64",
    "1.3",
    "0.4",
    "0.3",
    "0.8",
    "1.1",
    "3.3",
    "3.0",
    "RAW",
    "2.5",
    "c16",
    "c32",
    "f12",
    "c24",
    "M8*",
    "m8*",
    "0.7",
    "0.2",
    "0.5",
    "0.6",
    "Int",
    "1.8",
    "2.1",
    "2.2",
    "2.3",
    "2.6",
    "2.7",
    "2.8",
    "bit",
    "U8",
    "I8",
    "F4",
    "u8",
    "b1",
    "i1",
    "u1",
    "i2",
    "u2",
    "i4",
    "u4",
    "f2",
    "f4",
    "f8",
    "c8",
    "V1",
    "V2",
    "V4",
    "f1",
    "c4",
    "S#",
    "U#",
    "a#",
    "V#",
    "O#",
    "b",
    "?",
    "i",
    "I",
    "q",
    "Q",
    "F",
    "P",
    "U",
    "a",
    "V",
    "M",
    ""
};
#endif

/* ---- safetensors ---- */

#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_SAFETENSORS) || defined(DTM_WITH_CORE)
static const dtm_stored_row safetensors_rows[] = {
    {DTM_NO_CODE, 5908, 0, 1439, 1, DTM_TYPE_BOOL, 8, 1, 0, 32, 7, 0, 7, 4}, // "BOOL"
    {DTM_NO_CODE, 6146, 0, 1439, 1, DTM_TYPE_UINT8, 8, 1, 0, 32, 7, 0, 7, 2}, // "U8"
    {DTM_NO_CODE, 6149, 0, 1439, 1, DTM_TYPE_INT8, 8, 1, 0, 32, 7, 0, 7, 2}, // "I8"
    {DTM_NO_CODE, 5998, 0, 1439, 1, DTM_TYPE_UINT16, 16, 1, 0, 32, 7, 0, 7, 3}, // "U16"
    {DTM_NO_CODE, 6002, 0, 1439, 1, DTM_TYPE_INT16, 16, 1, 0, 32, 7, 0, 7, 3}, // "I16"
    {DTM_NO_CODE, 6006, 0, 1439, 1, DTM_TYPE_UINT32, 32, 1, 0, 32, 7, 0, 7, 3}, // "U32"
    {DTM_NO_CODE, 6010, 0, 1439, 1, DTM_TYPE_INT32, 32, 1, 0, 32, 7, 0, 7, 3}, // "I32"
    {DTM_NO_CODE, 6014, 0, 1439, 1, DTM_TYPE_UINT64, 64, 1, 0, 32, 7, 0, 7, 3}, // "U64"
    {DTM_NO_CODE, 6018, 0, 1439, 1, DTM_TYPE_INT64, 64, 1, 0, 32, 7, 0, 7, 3}, // "I64"
    {DTM_NO_CODE, 5914, 0, 1439, 1, DTM_TYPE_FLOAT16, 16, 1, 0, 32, 7, 0, 7, 3}, // "F16"
    {DTM_NO_CODE, 5913, 0, 1439, 1, DTM_TYPE_BFLOAT16, 16, 1, 0, 32, 7, 0, 7, 4}, // "BF16"
    {DTM_NO_CODE, 6022, 0, 1439, 1, DTM_TYPE_FLOAT32, 32, 1, 0, 32, 7, 0, 7, 3}, // "F32"
    {DTM_NO_CODE, 6026, 0, 1439, 1, DTM_TYPE_FLOAT64, 64, 1, 0, 32, 7, 0, 7, 3}, // "F64"
    {DTM_NO_CODE, 5234, 0, 1439, 1, DTM_TYPE_FLOAT8_E5M2, 8, 1, 0, 32, 7, 1, 7, 7}, // "F8_E5M2"
    {DTM_NO_CODE, 5242, 2023, 1439, 1, DTM_TYPE_FLOAT8_E4M3FN, 8, 1, 0, 32, 7, 1, 7, 7}, // "F8_E4M3"
    {DTM_NO_CODE, 5250, 0, 1439, 1, DTM_TYPE_FLOAT8_E8M0FNU, 8, 1, 0, 32, 7, 2, 7, 7}, // "F8_E8M0"
    {DTM_NO_CODE, 6152, 0, 1439, 1, DTM_TYPE_FLOAT4_E2M1FN, 4, 1, 1, 48, 7, 2, 7, 2}, // "F4"
    {DTM_NO_CODE, 5258, 1284, 1439, 1, DTM_TYPE_FLOAT6_E2M3FN, 6, 1, 1, 56, 7, 2, 7, 7}, // "F6_E2M3"
    {DTM_NO_CODE, 5266, 1284, 1439, 1, DTM_TYPE_FLOAT6_E3M2FN, 6, 1, 1, 56, 7, 2, 7, 7}, // "F6_E3M2"
    {DTM_NO_CODE, 6030, 0, 1439, 1, DTM_TYPE_COMPLEX64, 64, 1, 0, 32, 7, 3, 7, 3}, // "C64"
    {DTM_NO_CODE, 4378, 0, 1439, 1, DTM_TYPE_FLOAT8_E4M3FNUZ, 8, 1, 0, 32, 7, 4, 7, 11}, // "F8_E4M3FNUZ"
    {DTM_NO_CODE, 4390, 0, 1439, 1, DTM_TYPE_FLOAT8_E5M2FNUZ, 8, 1, 0, 32, 7, 4, 7, 11}, // "F8_E5M2FNUZ"
};
static const dtm_span safetensors_spans[] = {
    {{0, 0, 0}, {0, 0, 0}, 0, 0},
    {{2049, 0, 0}, {0, 0, 0}, 5657, 0},
    {{3072, 0, 0}, {0, 0, 0}, 5663, 0},
    {{3584, 0, 0}, {0, 0, 0}, 5669, 0},
    {{4096, 0, 0}, {0, 0, 0}, 5651, 0},
};
static const uint8_t safetensors_weights[] = {
    24, 24, 24, 24, 24, 24, 24, 24, 24, 24, 24, 24, 24, 24, 24, 24, 24, 24, 24, 24,
    24, 24, 24, 24, 24, 24, 24, 24, 24, 24, 24, 24, 24, 24, 24, 24, 24, 24, 24, 24,
    24, 24, 24, 24, 24, 24, 24, 24, 24, 7, 5, 2, 2, 0, 6, 24, 1, 24, 24, 24,
    24, 24, 24, 24, 24, 24, 24, 3, 24, 24, 0, 24, 24, 10, 24, 24, 0, 24, 18, 0,
    24, 24, 24, 24, 24, 7, 24, 24, 24, 24, 24, 24, 24, 24, 24, 24, 24, 24, 24, 24,
    24, 24, 24, 24, 24, 24, 24, 24, 24, 24, 24, 24, 24, 24, 24, 24, 24, 24, 24, 24,
    24, 24, 24, 24, 24, 24, 24, 24,
};
static const uint8_t safetensors_slots[] = {
    1, 14, 0, 16, 17, 15, 11, 12, 13, 2, 19, 20, 3, 10, 6, 8, 18, 7, 9, 22,
    4, 21, 0, 5,
};
static uint32_t safetensors_find(const dtm_system *system, const char *text, size_t length)
{
    size_t slot = 0;
    (void)system, (void)text, (void)length, (void)safetensors_weights;
    slot += safetensors_weights[dtm_from_end(text, length, 2) + 0];
    slot += safetensors_weights[dtm_from_start(text, length, 4) + 0];
    slot += safetensors_weights[dtm_from_start(text, length, 1) + 0];
    return slot < DTM_COUNT(safetensors_slots) ? safetensors_slots[slot] : 0;
}
static const int16_t safetensors_key_codes[] = {
    -2, -1,
};
static const dtm_system safetensors_system = {
    {(const char *)&safetensors_text + 4366,
     (const char *)&safetensors_text + 2417,
     (const char *)&safetensors_text + 5651,
     22, 2, 1, 0, 1, 0},
    0, 2, NULL, NULL, safetensors_key_codes,
    (const char *)&safetensors_text, safetensors_rows, safetensors_spans, NULL, 22,
    safetensors_find, {4096, 0, 0}, {0, 0, 0}, {5903, 5413}, 1822, 0, 1, 0
};
const dtm_system *dtm_safetensors(void) { return &safetensors_system; }
#endif

/* ---- onnx ---- */

#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_ONNX) || defined(DTM_WITH_CORE)
static const dtm_stored_row onnx_rows[] = {
    {0, 5047, 2170, 2303, 1, DTM_TYPE_NONE, 0, 1, 0, 32, 7, 0, 7, 9}, // "UNDEFINED"
    {1, 5681, 0, 2303, 1, DTM_TYPE_FLOAT32, 32, 1, 0, 32, 7, 0, 7, 5}, // "FLOAT"
    {2, 5687, 0, 2303, 1, DTM_TYPE_UINT8, 8, 1, 0, 32, 7, 0, 7, 5}, // "UINT8"
    {3, 5688, 0, 2303, 1, DTM_TYPE_INT8, 8, 1, 0, 32, 7, 0, 7, 4}, // "INT8"
    {4, 429, 0, 2303, 1, DTM_TYPE_UINT16, 16, 1, 0, 32, 7, 0, 7, 6}, // "UINT16"
    {5, 430, 0, 2303, 1, DTM_TYPE_INT16, 16, 1, 0, 32, 7, 0, 7, 5}, // "INT16"
    {6, 5498, 0, 2303, 1, DTM_TYPE_INT32, 32, 1, 0, 32, 7, 0, 7, 5}, // "INT32"
    {7, 5505, 0, 2303, 1, DTM_TYPE_INT64, 64, 1, 0, 32, 7, 0, 7, 5}, // "INT64"
    {8, 5283, 2361, 2303, 1, DTM_TYPE_NONE, 0, 1, 0, 32, 7, 0, 7, 6}, // "STRING"
    {9, 5908, 0, 2303, 1, DTM_TYPE_BOOL, 8, 1, 0, 32, 7, 0, 7, 4}, // "BOOL"
    {10, 5118, 0, 2303, 1, DTM_TYPE_FLOAT16, 16, 1, 0, 32, 7, 0, 7, 7}, // "FLOAT16"
    {11, 5490, 0, 2303, 1, DTM_TYPE_FLOAT64, 64, 1, 0, 32, 7, 0, 7, 6}, // "DOUBLE"
    {12, 5497, 0, 2303, 1, DTM_TYPE_UINT32, 32, 1, 0, 32, 7, 0, 7, 6}, // "UINT32"
    {13, 5504, 0, 2303, 1, DTM_TYPE_UINT64, 64, 1, 0, 32, 7, 0, 7, 6}, // "UINT64"
    {14, 5057, 0, 2303, 1, DTM_TYPE_COMPLEX64, 64, 1, 0, 32, 7, 0, 7, 9}, // "COMPLEX64"
    {15, 4750, 0, 2303, 1, DTM_TYPE_COMPLEX128, 128, 1, 0, 32, 7, 0, 7, 10}, // "COMPLEX128"
    {16, 5117, 0, 2303, 1, DTM_TYPE_BFLOAT16, 16, 1, 0, 32, 7, 1, 7, 8}, // "BFLOAT16"
    {17, 4158, 0, 2303, 1, DTM_TYPE_FLOAT8_E4M3FN, 8, 1, 0, 32, 7, 2, 7, 12}, // "FLOAT8E4M3FN"
    {18, 3556, 0, 2303, 1, DTM_TYPE_FLOAT8_E4M3FNUZ, 8, 1, 0, 32, 7, 2, 7, 14}, // "FLOAT8E4M3FNUZ"
    {19, 4761, 0, 2303, 1, DTM_TYPE_FLOAT8_E5M2, 8, 1, 0, 32, 7, 2, 7, 10}, // "FLOAT8E5M2"
    {20, 3571, 0, 2303, 1, DTM_TYPE_FLOAT8_E5M2FNUZ, 8, 1, 0, 32, 7, 2, 7, 14}, // "FLOAT8E5M2FNUZ"
    {21, 5693, 0, 2303, 1, DTM_TYPE_UINT4, 4, 1, 1, 32, 7, 3, 7, 5}, // "UINT4"
    {22, 5694, 0, 2303, 1, DTM_TYPE_INT4, 4, 1, 1, 32, 7, 3, 7, 4}, // "INT4"
    {23, 4772, 0, 2303, 1, DTM_TYPE_FLOAT4_E2M1FN, 4, 1, 1, 32, 7, 4, 7, 10}, // "FLOAT4E2M1"
    {24, 4783, 0, 2303, 1, DTM_TYPE_FLOAT8_E8M0FNU, 8, 1, 0, 32, 7, 5, 7, 10}, // "FLOAT8E8M0"
    {25, 5699, 0, 2303, 1, DTM_TYPE_UINT2, 2, 1, 1, 32, 7, 6, 7, 5}, // "UINT2"
    {26, 5700, 0, 2303, 1, DTM_TYPE_INT2, 2, 1, 1, 32, 7, 6, 7, 4}, // "INT2"
    {27, 4794, 0, 2303, 1, DTM_TYPE_FLOAT6_E2M3FN, 6, 1, 1, 32, 7, 7, 7, 10}, // "FLOAT6E2M3"
    {28, 4805, 0, 2303, 1, DTM_TYPE_FLOAT6_E3M2FN, 6, 1, 1, 32, 7, 7, 7, 10}, // "FLOAT6E3M2"
};
static const dtm_span onnx_spans[] = {
    {{0, 0, 0}, {0, 0, 0}, 0, 0},
    {{264192, 1048576, 3407872}, {0, 0, 0}, 3337, 0},
    {{269312, 2359296, 4980736}, {0, 0, 0}, 3219, 0},
    {{270336, 2621440, 5505024}, {0, 0, 0}, 3094, 0},
    {{271360, 2883584, 6029312}, {0, 0, 0}, 3112, 0},
    {{271872, 3145728, 6291456}, {0, 0, 0}, 3130, 0},
    {{272384, 3407872, 6553600}, {0, 0, 0}, 3148, 0},
    {{273920, 3670016, 7340032}, {0, 0, 0}, 3166, 0},
};
static const dtm_spelling onnx_spellings[] = {
    {3796, 1, 13, 2}, {3810, 2, 13, 2}, {4132, 3, 12, 2}, {3481, 4, 14, 2}, {3824, 5, 13, 2},
    {3838, 6, 13, 2}, {3852, 7, 13, 2}, {3496, 8, 14, 2}, {4145, 9, 12, 2}, {3321, 10, 15, 2},
    {3511, 11, 14, 2}, {3526, 12, 14, 2}, {3541, 13, 14, 2}, {3076, 14, 17, 2}, {2830, 15, 18, 2},
    {3202, 16, 16, 2}, {2704, 17, 20, 2}, {2544, 18, 22, 2}, {2849, 19, 18, 2}, {2567, 20, 22, 2},
    {3866, 21, 13, 2}, {4171, 22, 12, 2}, {2868, 23, 18, 2}, {2887, 24, 18, 2}, {3880, 25, 13, 2},
    {4184, 26, 12, 2}, {2906, 27, 18, 2}, {2925, 28, 18, 2},
};
static const uint8_t onnx_weights[] = {
    83, 83, 83, 83, 16, 2, 1, 34, 33, 26, 2, 83, 4, 2, 0, 30, 17, 37, 0, 83,
    13, 83, 10, 83, 83, 83, 83, 83, 83, 83, 83, 83, 83, 83, 83, 83, 83, 83, 83, 83,
    83, 2, 83, 83, 83, 83, 83, 83, 36, 24, 0, 1, 8, 0, 14, 4, 9, 9, 83, 83,
    83, 83, 83, 83, 83, 83, 10, 83, 0, 32, 28, 28, 83, 1, 83, 83, 10, 5, 2, 7,
    10, 83, 83, 83, 7, 5, 14, 83, 83, 83, 13, 83, 83, 83, 83, 83, 83, 17, 18, 83,
    83, 0, 10, 83, 19, 19, 83, 83, 9, 17, 1, 12, 83, 83, 19, 83, 83, 26, 83, 83,
    2, 83, 83, 9, 83, 83, 83, 83, 83,
};
static const uint8_t onnx_slots[] = {
    52, 48, 57, 42, 41, 36, 35, 33, 56, 34, 13, 7, 26, 20, 14, 8, 5, 6, 29, 28,
    22, 3, 27, 50, 54, 51, 55, 21, 19, 49, 23, 4, 31, 53, 32, 44, 24, 47, 40, 30,
    37, 38, 18, 9, 16, 12, 10, 2, 15, 25, 46, 43, 45, 39, 17, 11, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 1,
};
static uint32_t onnx_find(const dtm_system *system, const char *text, size_t length)
{
    size_t slot = 0;
    (void)system, (void)text, (void)length, (void)onnx_weights;
    slot += onnx_weights[dtm_from_end(text, length, 4) + 0];
    slot += onnx_weights[dtm_from_end(text, length, 1) + 1];
    slot += onnx_weights[dtm_from_start(text, length, 14) + 0];
    slot += onnx_weights[length + 0];
    return slot < DTM_COUNT(onnx_slots) ? onnx_slots[slot] : 0;
}
static const uint16_t onnx_code_rows[] = {
    1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20,
    21, 22, 23, 24, 25, 26, 27, 28, 29,
};
static const uint16_t onnx_code_keys[] = {
    1, 33, 18, 6, 21, 9, 12, 15, 1, 3, 30, 36, 24, 27, 45, 48, 39, 54, 57, 60,
    63, 118, 97, 85, 75, 112, 91, 79, 82,
};
static const int16_t onnx_key_codes[] = {
    -2, -1, -1, 9, -1, -1, 3, -1, -1, 5, -1, -1, 6, -1, -1, 7, -1, -1, 2, -1,
    -1, 4, -1, -1, 12, -1, -1, 13, -1, -1, 10, -1, -1, 1, -1, -1, 11, -1, -1, 16,
    -1, -1, -1, -1, -1, 14, -1, -1, 15, -1, -1, -1, -1, -1, 17, -1, -1, 18, -1, -1,
    19, -1, -1, 20, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 24, -1, -1, -1, 27,
    -1, -1, 28, -1, -1, 23, -1, -1, -1, -1, -1, 26, -1, -1, -1, -1, -1, 22, -1, -1,
    -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 25, -1, -1, -1, -1, -1, 21,
};
static const dtm_system onnx_system = {
    {(const char *)&safetensors_text + 5918,
     (const char *)&safetensors_text + 2443,
     (const char *)&safetensors_text + 3058,
     29, 3, 1, 1, 1, 0},
    29, 119, onnx_code_rows, onnx_code_keys, onnx_key_codes,
    (const char *)&safetensors_text, onnx_rows, onnx_spans, onnx_spellings, 57,
    onnx_find, {274432, 3670016, 7602176}, {0, 771, 5675}, {5903, 5413, 4402}, 1, 0, 3, 0
};
const dtm_system *dtm_onnx(void) { return &onnx_system; }
#endif

/* ---- dlpack ---- */

#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_DLPACK) || defined(DTM_WITH_CORE)
static const dtm_stored_row dlpack_rows[] = {
    {0, 4816, 0, 2134, 1, DTM_TYPE_INT1, 1, 0, 1, 0, 7, 0, 7, 10}, // "kDLInt,1,1"
    {0, 4827, 0, 2134, 1, DTM_TYPE_INT2, 2, 0, 1, 0, 7, 0, 7, 10}, // "kDLInt,2,1"
    {0, 4838, 0, 2134, 1, DTM_TYPE_INT3, 3, 0, 1, 0, 7, 0, 7, 10}, // "kDLInt,3,1"
    {0, 4849, 0, 2134, 1, DTM_TYPE_INT4, 4, 0, 1, 0, 7, 0, 7, 10}, // "kDLInt,4,1"
    {0, 4860, 0, 2134, 1, DTM_TYPE_INT5, 5, 0, 1, 0, 7, 0, 7, 10}, // "kDLInt,5,1"
    {0, 4871, 0, 2134, 1, DTM_TYPE_INT6, 6, 0, 1, 0, 7, 0, 7, 10}, // "kDLInt,6,1"
    {0, 4882, 0, 2134, 1, DTM_TYPE_INT7, 7, 0, 1, 0, 7, 0, 7, 10}, // "kDLInt,7,1"
    {0, 4893, 0, 2134, 1, DTM_TYPE_INT8, 8, 0, 0, 32, 7, 0, 7, 10}, // "kDLInt,8,1"
    {0, 4414, 0, 2134, 1, DTM_TYPE_INT16, 16, 0, 0, 32, 7, 0, 7, 11}, // "kDLInt,16,1"
    {0, 4426, 0, 2134, 1, DTM_TYPE_INT32, 32, 0, 0, 32, 7, 0, 7, 11}, // "kDLInt,32,1"
    {0, 4438, 0, 2134, 1, DTM_TYPE_INT64, 64, 0, 0, 32, 7, 0, 7, 11}, // "kDLInt,64,1"
    {1, 4450, 0, 2134, 1, DTM_TYPE_UINT1, 1, 0, 1, 0, 7, 0, 7, 11}, // "kDLUInt,1,1"
    {1, 4462, 0, 2134, 1, DTM_TYPE_UINT2, 2, 0, 1, 0, 7, 0, 7, 11}, // "kDLUInt,2,1"
    {1, 4474, 0, 2134, 1, DTM_TYPE_UINT3, 3, 0, 1, 0, 7, 0, 7, 11}, // "kDLUInt,3,1"
    {1, 4486, 0, 2134, 1, DTM_TYPE_UINT4, 4, 0, 1, 0, 7, 0, 7, 11}, // "kDLUInt,4,1"
    {1, 4498, 0, 2134, 1, DTM_TYPE_UINT5, 5, 0, 1, 0, 7, 0, 7, 11}, // "kDLUInt,5,1"
    {1, 4510, 0, 2134, 1, DTM_TYPE_UINT6, 6, 0, 1, 0, 7, 0, 7, 11}, // "kDLUInt,6,1"
    {1, 4522, 0, 2134, 1, DTM_TYPE_UINT7, 7, 0, 1, 0, 7, 0, 7, 11}, // "kDLUInt,7,1"
    {1, 4534, 0, 2134, 1, DTM_TYPE_UINT8, 8, 0, 0, 32, 7, 0, 7, 11}, // "kDLUInt,8,1"
    {1, 4197, 0, 2134, 1, DTM_TYPE_UINT16, 16, 0, 0, 32, 7, 0, 7, 12}, // "kDLUInt,16,1"
    {1, 4210, 0, 2134, 1, DTM_TYPE_UINT32, 32, 0, 0, 32, 7, 0, 7, 12}, // "kDLUInt,32,1"
    {1, 4223, 0, 2134, 1, DTM_TYPE_UINT64, 64, 0, 0, 32, 7, 0, 7, 12}, // "kDLUInt,64,1"
    {2, 3894, 0, 2134, 1, DTM_TYPE_FLOAT16, 16, 0, 0, 32, 7, 0, 7, 13}, // "kDLFloat,16,1"
    {2, 3908, 0, 2134, 1, DTM_TYPE_FLOAT32, 32, 0, 0, 32, 7, 0, 7, 13}, // "kDLFloat,32,1"
    {2, 3922, 0, 2134, 1, DTM_TYPE_FLOAT64, 64, 0, 0, 32, 7, 0, 7, 13}, // "kDLFloat,64,1"
    {2, 3586, 774, 2134, 1, DTM_TYPE_NONE, 128, 0, 0, 0, 7, 0, 7, 14}, // "kDLFloat,128,1"
    {3, 3353, 1489, 2134, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 1, 7, 15}, // "kDLOpaqueHandle"
    {4, 3601, 0, 2134, 1, DTM_TYPE_BFLOAT16, 16, 0, 0, 32, 7, 2, 7, 14}, // "kDLBfloat,16,1"
    {5, 3369, 0, 2134, 1, DTM_TYPE_COMPLEX32, 32, 0, 0, 32, 7, 1, 7, 15}, // "kDLComplex,32,1"
    {5, 3385, 0, 2134, 1, DTM_TYPE_COMPLEX64, 64, 0, 0, 32, 7, 1, 7, 15}, // "kDLComplex,64,1"
    {5, 3236, 0, 2134, 1, DTM_TYPE_COMPLEX128, 128, 0, 0, 32, 7, 1, 7, 16}, // "kDLComplex,128,1"
    {6, 4546, 0, 2134, 1, DTM_TYPE_BOOL, 8, 0, 0, 32, 7, 3, 7, 11}, // "kDLBool,8,1"
    {7, 2944, 0, 2134, 1, DTM_TYPE_FLOAT8_E3M4, 8, 0, 0, 32, 7, 4, 7, 18}, // "kDLFloat8_e3m4,8,1"
    {8, 2963, 0, 2134, 1, DTM_TYPE_FLOAT8_E4M3, 8, 0, 0, 32, 7, 4, 7, 18}, // "kDLFloat8_e4m3,8,1"
    {9, 2469, 0, 2134, 1, DTM_TYPE_FLOAT8_E4M3B11FNUZ, 8, 0, 0, 32, 7, 4, 7, 25}, // "kDLFloat8_e4m3b11fnuz,8,1"
    {10, 2725, 0, 2134, 1, DTM_TYPE_FLOAT8_E4M3FN, 8, 0, 0, 32, 7, 4, 7, 20}, // "kDLFloat8_e4m3fn,8,1"
    {11, 2590, 0, 2134, 1, DTM_TYPE_FLOAT8_E4M3FNUZ, 8, 0, 0, 32, 7, 4, 7, 22}, // "kDLFloat8_e4m3fnuz,8,1"
    {12, 2982, 0, 2134, 1, DTM_TYPE_FLOAT8_E5M2, 8, 0, 0, 32, 7, 4, 7, 18}, // "kDLFloat8_e5m2,8,1"
    {13, 2613, 0, 2134, 1, DTM_TYPE_FLOAT8_E5M2FNUZ, 8, 0, 0, 32, 7, 4, 7, 22}, // "kDLFloat8_e5m2fnuz,8,1"
    {14, 2682, 0, 2134, 1, DTM_TYPE_FLOAT8_E8M0FNU, 8, 0, 0, 32, 7, 4, 7, 21}, // "kDLFloat8_e8m0fnu,8,1"
    {15, 2746, 0, 2134, 1, DTM_TYPE_FLOAT6_E2M3FN, 6, 0, 1, 32, 7, 4, 7, 20}, // "kDLFloat6_e2m3fn,6,1"
    {16, 2767, 0, 2134, 1, DTM_TYPE_FLOAT6_E3M2FN, 6, 0, 1, 32, 7, 4, 7, 20}, // "kDLFloat6_e3m2fn,6,1"
    {17, 2788, 0, 2134, 1, DTM_TYPE_FLOAT4_E2M1FN, 4, 0, 1, 32, 7, 4, 7, 20}, // "kDLFloat4_e2m1fn,4,1"
};
static const dtm_span dlpack_spans[] = {
    {{0, 0, 0}, {0, 0, 0}, 0, 0},
    {{2048, 0, 0}, {0, 0, 0}, 6038, 0},
    {{1536, 0, 0}, {0, 0, 0}, 6042, 0},
    {{4096, 0, 0}, {0, 0, 0}, 6046, 0},
    {{262656, 0, 0}, {0, 0, 0}, 6050, 0},
};
static const uint8_t dlpack_weights[] = {
    51, 51, 51, 51, 51, 51, 51, 51, 51, 51, 51, 51, 51, 51, 51, 51, 51, 51, 51, 51,
    51, 51, 51, 51, 51, 51, 51, 51, 51, 51, 51, 51, 51, 51, 51, 51, 51, 51, 51, 51,
    51, 51, 51, 51, 0, 51, 51, 51, 5, 6, 4, 15, 2, 9, 0, 30, 17, 51, 51, 51,
    51, 51, 51, 51, 51, 51, 20, 51, 2, 51, 4, 51, 51, 21, 51, 51, 1, 51, 51, 51,
    51, 51, 51, 51, 51, 0, 51, 51, 51, 51, 51, 51, 51, 51, 51, 0, 51, 3, 5, 51,
    0, 3, 15, 51, 51, 51, 51, 1, 16, 0, 0, 0, 0, 51, 51, 51, 5, 0, 51, 51,
    51, 51, 51, 51, 51, 51, 51, 51,
};
static const uint8_t dlpack_slots[] = {
    27, 23, 0, 25, 41, 24, 43, 17, 6, 15, 4, 13, 2, 12, 1, 42, 16, 5, 30, 36,
    28, 0, 14, 3, 19, 8, 31, 34, 9, 20, 11, 22, 10, 21, 38, 29, 37, 18, 7, 35,
    33, 26, 40, 0, 32, 0, 0, 0, 0, 0, 39,
};
static uint32_t dlpack_find(const dtm_system *system, const char *text, size_t length)
{
    size_t slot = 0;
    (void)system, (void)text, (void)length, (void)dlpack_weights;
    slot += dlpack_weights[dtm_from_end(text, length, 10) + 0];
    slot += dlpack_weights[dtm_from_end(text, length, 7) + 0];
    slot += dlpack_weights[dtm_from_end(text, length, 2) + 0];
    slot += dlpack_weights[dtm_from_start(text, length, 11) + 0];
    return slot < DTM_COUNT(dlpack_slots) ? dlpack_slots[slot] : 0;
}
static const int16_t dlpack_key_codes[] = {
    -2, -1,
};
static const dtm_system dlpack_system = {
    {(const char *)&safetensors_text + 5511,
     (const char *)&safetensors_text + 2060,
     (const char *)&safetensors_text + 6034,
     43, 2, 1, 1, 0, 2},
    0, 2, NULL, NULL, dlpack_key_codes,
    (const char *)&safetensors_text, dlpack_rows, dlpack_spans, NULL, 43,
    dlpack_find, {263680, 0, 0}, {0, 0, 0}, {5903, 5413}, 581, 0, 1, 0
};
const dtm_system *dtm_dlpack(void) { return &dlpack_system; }
#endif

/* ---- paddle-vartype ---- */

#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_PADDLE_VARTYPE) || defined(DTM_WITH_CORE)
static const dtm_stored_row paddle_vartype_rows[] = {
    {0, 5908, 0, 1336, 1, DTM_TYPE_BOOL, 8, 0, 0, 32, 7, 0, 7, 4}, // "BOOL"
    {1, 430, 0, 1336, 1, DTM_TYPE_INT16, 16, 0, 0, 32, 7, 0, 7, 5}, // "INT16"
    {2, 5498, 0, 1336, 1, DTM_TYPE_INT32, 32, 0, 0, 32, 7, 0, 7, 5}, // "INT32"
    {3, 5505, 0, 1336, 1, DTM_TYPE_INT64, 64, 0, 0, 32, 7, 0, 7, 5}, // "INT64"
    {4, 5923, 0, 1336, 1, DTM_TYPE_FLOAT16, 16, 0, 0, 32, 7, 0, 7, 4}, // "FP16"
    {5, 5928, 0, 1336, 1, DTM_TYPE_FLOAT32, 32, 0, 0, 32, 7, 0, 7, 4}, // "FP32"
    {6, 5933, 0, 1336, 1, DTM_TYPE_FLOAT64, 64, 0, 0, 32, 7, 0, 7, 4}, // "FP64"
    {7, 4275, 1686, 1336, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 1, 7, 12}, // "DENSE_TENSOR"
    {7, 4904, 1686, 1336, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 2, 0, 10}, // "LOD_TENSOR"
    {8, 3936, 1686, 1336, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 7, 13}, // "SELECTED_ROWS"
    {9, 3676, 1686, 1336, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 7, 14}, // "FEED_MINIBATCH"
    {10, 4915, 1686, 1336, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 7, 10}, // "FETCH_LIST"
    {11, 4570, 1686, 1336, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 7, 11}, // "STEP_SCOPES"
    {12, 3691, 1686, 1336, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 7, 14}, // "LOD_RANK_TABLE"
    {13, 3001, 1686, 1336, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 1, 7, 18}, // "DENSE_TENSOR_ARRAY"
    {13, 3253, 1686, 1336, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 2, 0, 16}, // "LOD_TENSOR_ARRAY"
    {14, 4926, 1686, 1336, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 7, 10}, // "PLACE_LIST"
    {15, 5525, 1686, 1336, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 7, 6}, // "READER"
    {17, 6062, 1686, 1336, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 7, 3}, // "RAW"
    {18, 5705, 1686, 1336, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 7, 5}, // "TUPLE"
    {19, 5532, 1639, 1336, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 7, 6}, // "SIZE_T"
    {20, 5687, 0, 1336, 1, DTM_TYPE_UINT8, 8, 0, 0, 32, 7, 0, 7, 5}, // "UINT8"
    {21, 5688, 0, 1336, 1, DTM_TYPE_INT8, 8, 0, 0, 32, 7, 0, 7, 4}, // "INT8"
    {22, 5913, 0, 1336, 1, DTM_TYPE_BFLOAT16, 16, 0, 0, 32, 7, 0, 7, 4}, // "BF16"
    {23, 5057, 0, 1336, 1, DTM_TYPE_COMPLEX64, 64, 0, 0, 32, 7, 0, 7, 9}, // "COMPLEX64"
    {24, 4750, 0, 1336, 1, DTM_TYPE_COMPLEX128, 128, 0, 0, 32, 7, 0, 7, 10}, // "COMPLEX128"
    {25, 5283, 2361, 1336, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 7, 6}, // "STRING"
    {26, 5274, 1686, 1336, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 7, 7}, // "STRINGS"
    {27, 5711, 1686, 1336, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 7, 5}, // "VOCAB"
    {28, 5067, 1686, 1336, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 7, 9}, // "FEED_LIST"
    {29, 5282, 2361, 1336, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 7, 7}, // "PSTRING"
    {30, 4937, 1686, 1336, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 7, 10}, // "SPARSE_COO"
    {31, 4948, 1686, 1336, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 7, 10}, // "SPARSE_CSR"
    {32, 4959, 0, 1336, 1, DTM_TYPE_FLOAT8_E4M3FN, 8, 0, 0, 32, 7, 1, 7, 10}, // "FP8_E4M3FN"
    {33, 5126, 0, 1336, 1, DTM_TYPE_FLOAT8_E5M2, 8, 0, 0, 32, 7, 1, 7, 8}, // "FP8_E5M2"
    {36, 429, 0, 1336, 1, DTM_TYPE_UINT16, 16, 0, 0, 32, 7, 3, 7, 6}, // "UINT16"
    {37, 5497, 0, 1336, 1, DTM_TYPE_UINT32, 32, 0, 0, 32, 7, 3, 7, 6}, // "UINT32"
    {38, 5504, 0, 1336, 1, DTM_TYPE_UINT64, 64, 0, 0, 32, 7, 3, 7, 6}, // "UINT64"
};
static const dtm_span paddle_vartype_spans[] = {
    {{0, 0, 0}, {0, 0, 0}, 0, 0},
    {{786432, 0, 0}, {0, 0, 0}, 6058, 0},
    {{0, 0, 0}, {786432, 0, 0}, 0, 6058},
    {{787968, 0, 0}, {0, 0, 0}, 6054, 0},
};
static const dtm_spelling paddle_vartype_spellings[] = {
    {4558, 0, 11, 2}, {4236, 1, 12, 2}, {4249, 2, 12, 2}, {4262, 3, 12, 2}, {3631, 4, 14, 2},
    {3646, 5, 14, 2}, {3661, 6, 14, 2}, {4288, 21, 12, 2}, {4582, 22, 11, 2}, {3401, 23, 15, 2},
    {3270, 24, 16, 2}, {3184, 25, 17, 2}, {2809, 33, 20, 2}, {3020, 34, 18, 2},
};
static const uint8_t paddle_vartype_weights[] = {
    53, 53, 53, 53, 53, 53, 53, 53, 53, 53, 53, 53, 53, 53, 53, 53, 53, 53, 53, 53,
    53, 53, 53, 53, 53, 53, 53, 53, 53, 53, 53, 53, 53, 53, 53, 53, 53, 53, 53, 53,
    53, 53, 53, 53, 53, 53, 53, 53, 53, 14, 6, 13, 3, 53, 2, 53, 12, 53, 53, 53,
    53, 53, 53, 53, 53, 53, 27, 0, 1, 42, 3, 2, 53, 7, 7, 53, 11, 53, 28, 32,
    29, 16, 10, 1, 0, 6, 6, 16, 53, 53, 53, 53, 53, 53, 53, 44, 21, 53, 53, 53,
    53, 19, 4, 34, 53, 53, 53, 53, 13, 29, 21, 53, 3, 19, 53, 53, 3, 22, 53, 53,
    53, 53, 53, 53, 53, 53, 53, 53, 53,
};
static const uint8_t paddle_vartype_slots[] = {
    0, 21, 28, 27, 12, 10, 30, 5, 7, 40, 42, 6, 33, 41, 36, 38, 2, 4, 37, 46,
    3, 18, 16, 13, 22, 35, 23, 19, 26, 24, 17, 25, 8, 14, 32, 11, 51, 52, 1, 45,
    48, 50, 9, 49, 47, 39, 15, 31, 20, 29, 44, 43, 34,
};
static uint32_t paddle_vartype_find(const dtm_system *system, const char *text, size_t length)
{
    size_t slot = 0;
    (void)system, (void)text, (void)length, (void)paddle_vartype_weights;
    slot += paddle_vartype_weights[dtm_from_end(text, length, 6) + 1];
    slot += paddle_vartype_weights[dtm_from_start(text, length, 12) + 0];
    slot += paddle_vartype_weights[dtm_from_start(text, length, 0) + 0];
    return slot < DTM_COUNT(paddle_vartype_slots) ? paddle_vartype_slots[slot] : 0;
}
static const uint16_t paddle_vartype_code_rows[] = {
    1, 2, 3, 4, 5, 6, 7, 8, 10, 11, 12, 13, 14, 15, 17, 18, 0, 19, 20, 21,
    22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 0, 0, 36, 37, 38,
};
static const uint16_t paddle_vartype_code_keys[] = {
    3, 9, 12, 15, 30, 33, 36, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0, 1, 1, 1,
    18, 6, 39, 45, 48, 1, 1, 1, 1, 1, 1, 1, 54, 60, 0, 0, 21, 24, 27,
};
static const int16_t paddle_vartype_key_codes[] = {
    -2, -1, -1, 0, -1, -1, 21, -1, -1, 1, -1, -1, 2, -1, -1, 3, -1, -1, 20, -1,
    -1, 36, -1, -1, 37, -1, -1, 38, -1, -1, 4, -1, -1, 5, -1, -1, 6, -1, -1, 22,
    -1, -1, -1, -1, -1, 23, -1, -1, 24, -1, -1, -1, -1, -1, 32, -1, -1, -1, -1, -1,
    33,
};
static const dtm_system paddle_vartype_system = {
    {(const char *)&safetensors_text + 3616,
     (const char *)&safetensors_text + 1122,
     (const char *)&safetensors_text + 6054,
     38, 3, 1, 1, 0, 0},
    39, 61, paddle_vartype_code_rows, paddle_vartype_code_keys, paddle_vartype_key_codes,
    (const char *)&safetensors_text, paddle_vartype_rows, paddle_vartype_spans, paddle_vartype_spellings, 52,
    paddle_vartype_find, {787968, 0, 0}, {0, 0, 0}, {5903, 5413, 5518}, 202, 0, 1, 0
};
const dtm_system *dtm_paddle_vartype(void) { return &paddle_vartype_system; }
#endif

/* ---- paddle-pir ---- */

#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_PADDLE_PIR) || defined(DTM_WITH_CORE)
static const dtm_stored_row paddle_pir_rows[] = {
    {0, 5047, 2170, 1539, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 7, 9}, // "UNDEFINED"
    {0, 5077, 1985, 1539, 1, DTM_TYPE_NONE, 0, 0, 0, 33, 7, 0, 7, 9}, // "ALL_DTYPE"
    {1, 5908, 0, 1539, 1, DTM_TYPE_BOOL, 8, 0, 0, 32, 7, 0, 7, 4}, // "BOOL"
    {2, 5687, 0, 1539, 1, DTM_TYPE_UINT8, 8, 0, 0, 32, 7, 0, 7, 5}, // "UINT8"
    {3, 5688, 0, 1539, 1, DTM_TYPE_INT8, 8, 0, 0, 32, 7, 0, 7, 4}, // "INT8"
    {4, 429, 834, 1539, 1, DTM_TYPE_UINT16, 16, 0, 0, 34, 7, 1, 0, 6}, // "UINT16"
    {4, 429, 0, 1539, 1, DTM_TYPE_UINT16, 16, 0, 0, 32, 7, 2, 7, 6}, // "UINT16"
    {5, 430, 0, 1539, 1, DTM_TYPE_INT16, 16, 0, 0, 32, 7, 0, 7, 5}, // "INT16"
    {6, 5497, 834, 1539, 1, DTM_TYPE_UINT32, 32, 0, 0, 34, 7, 1, 0, 6}, // "UINT32"
    {6, 5497, 0, 1539, 1, DTM_TYPE_UINT32, 32, 0, 0, 32, 7, 2, 7, 6}, // "UINT32"
    {7, 5498, 0, 1539, 1, DTM_TYPE_INT32, 32, 0, 0, 32, 7, 0, 7, 5}, // "INT32"
    {8, 5504, 834, 1539, 1, DTM_TYPE_UINT64, 64, 0, 0, 34, 7, 1, 0, 6}, // "UINT64"
    {8, 5504, 0, 1539, 1, DTM_TYPE_UINT64, 64, 0, 0, 32, 7, 2, 7, 6}, // "UINT64"
    {9, 5505, 0, 1539, 1, DTM_TYPE_INT64, 64, 0, 0, 32, 7, 0, 7, 5}, // "INT64"
    {10, 5330, 0, 1539, 1, DTM_TYPE_FLOAT32, 32, 0, 0, 32, 7, 0, 7, 7}, // "FLOAT32"
    {11, 5346, 0, 1539, 1, DTM_TYPE_FLOAT64, 64, 0, 0, 32, 7, 0, 7, 7}, // "FLOAT64"
    {12, 5057, 0, 1539, 1, DTM_TYPE_COMPLEX64, 64, 0, 0, 32, 7, 0, 7, 9}, // "COMPLEX64"
    {13, 4750, 0, 1539, 1, DTM_TYPE_COMPLEX128, 128, 0, 0, 32, 7, 0, 7, 10}, // "COMPLEX128"
    {14, 5282, 2361, 1539, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 7, 7}, // "PSTRING"
    {15, 5118, 0, 1539, 1, DTM_TYPE_FLOAT16, 16, 0, 0, 32, 7, 0, 7, 7}, // "FLOAT16"
    {16, 5117, 0, 1539, 1, DTM_TYPE_BFLOAT16, 16, 0, 0, 32, 7, 0, 7, 8}, // "BFLOAT16"
    {17, 3992, 0, 1539, 1, DTM_TYPE_FLOAT8_E4M3FN, 8, 0, 0, 32, 7, 3, 7, 13}, // "FLOAT8_E4M3FN"
    {18, 4594, 0, 1539, 1, DTM_TYPE_FLOAT8_E5M2, 8, 0, 0, 32, 7, 3, 7, 11}, // "FLOAT8_E5M2"
    {5, 430, 0, 1231, 1, DTM_TYPE_INT16, 16, 0, 0, 33, 7, 2, 7, 5}, // "INT16"
    {7, 5498, 0, 1231, 1, DTM_TYPE_INT32, 32, 0, 0, 33, 7, 2, 7, 5}, // "INT32"
    {9, 5505, 0, 1231, 1, DTM_TYPE_INT64, 64, 0, 0, 33, 7, 2, 7, 5}, // "INT64"
    {10, 5330, 0, 1231, 1, DTM_TYPE_FLOAT32, 32, 0, 0, 33, 7, 2, 7, 7}, // "FLOAT32"
    {11, 5346, 0, 1231, 1, DTM_TYPE_FLOAT64, 64, 0, 0, 33, 7, 2, 7, 7}, // "FLOAT64"
    {12, 5057, 0, 1231, 1, DTM_TYPE_COMPLEX64, 64, 0, 0, 33, 7, 2, 7, 9}, // "COMPLEX64"
    {13, 4750, 0, 1231, 1, DTM_TYPE_COMPLEX128, 128, 0, 0, 33, 7, 2, 7, 10}, // "COMPLEX128"
    {15, 5118, 0, 1231, 1, DTM_TYPE_FLOAT16, 16, 0, 0, 33, 7, 2, 7, 7}, // "FLOAT16"
    {DTM_NO_CODE, 4630, 1686, 436, 1, DTM_TYPE_NONE, 0, 0, 0, 0, 7, 0, 7, 11}, // "0.t_dtensor"
    {DTM_NO_CODE, 5378, 1686, 436, 1, DTM_TYPE_NONE, 0, 0, 0, 0, 7, 0, 7, 7}, // "0.t_vec"
    {DTM_NO_CODE, 4034, 2170, 436, 1, DTM_TYPE_NONE, 0, 0, 0, 0, 7, 0, 7, 13}, // "0.t_undefined"
    {DTM_NO_CODE, 5087, 2240, 436, 1, DTM_TYPE_NONE, 0, 0, 0, 0, 7, 0, 7, 9}, // "0.t_index"
};
static const dtm_span paddle_pir_spans[] = {
    {{0, 0, 0}, {0, 0, 0}, 0, 0},
    {{0, 0, 0}, {787968, 0, 0}, 0, 6054},
    {{787968, 0, 0}, {0, 0, 0}, 6054, 0},
    {{786432, 0, 0}, {0, 0, 0}, 6058, 0},
};
static const dtm_spelling paddle_pir_spellings[] = {
    {5135, 2, 8, 2}, {6221, 2, 1, 3}, {4558, 2, 11, 4}, {5298, 3, 7, 2}, {6155, 3, 2, 3},
    {4288, 3, 12, 4}, {5539, 4, 6, 2}, {5303, 4, 2, 3}, {4582, 4, 11, 4}, {3950, 6, 13, 4},
    {5306, 7, 7, 2}, {5310, 7, 3, 3}, {4236, 7, 12, 4}, {3964, 9, 13, 4}, {5314, 10, 7, 2},
    {5318, 10, 3, 3}, {4249, 10, 12, 4}, {3978, 12, 13, 4}, {5322, 13, 7, 2}, {5326, 13, 3, 3},
    {4262, 13, 12, 4}, {5338, 14, 7, 2}, {5342, 14, 3, 3}, {3646, 14, 14, 4}, {5354, 15, 7, 2},
    {5358, 15, 3, 3}, {3661, 15, 14, 4}, {5362, 16, 7, 2}, {5366, 16, 3, 3}, {3270, 16, 16, 4},
    {5144, 17, 8, 2}, {5148, 17, 4, 3}, {3184, 17, 17, 4}, {3706, 18, 14, 4}, {5370, 19, 7, 2},
    {5158, 19, 3, 3}, {3631, 19, 14, 4}, {5153, 20, 8, 2}, {5157, 20, 4, 3}, {3401, 20, 15, 4},
    {4301, 21, 12, 2}, {4305, 21, 8, 3}, {2809, 21, 20, 4}, {4970, 22, 10, 2}, {4974, 22, 6, 3},
    {3020, 22, 18, 4}, {4314, 23, 12, 4}, {4981, 24, 10, 4}, {4606, 25, 11, 4}, {4327, 26, 12, 4},
    {4006, 27, 13, 4}, {4020, 28, 13, 4}, {3721, 29, 14, 4}, {4618, 30, 11, 4},
};
static const uint8_t paddle_pir_weights[] = {
    130, 0, 55, 3, 38, 29, 21, 0, 19, 18, 33, 18, 9, 15, 12, 67, 36, 62, 40, 130,
    65, 130, 130, 130, 130, 130, 130, 130, 130, 130, 130, 130, 130, 130, 130, 130, 130, 130, 130, 130,
    130, 130, 130, 130, 130, 130, 130, 130, 130, 1, 10, 0, 130, 16, 2, 130, 130, 130, 130, 130,
    130, 130, 130, 130, 130, 130, 130, 130, 130, 46, 54, 130, 130, 62, 130, 130, 130, 33, 6, 14,
    23, 130, 130, 130, 12, 130, 130, 130, 43, 23, 130, 130, 130, 130, 130, 40, 130, 32, 39, 34,
    17, 27, 6, 130, 130, 0, 130, 130, 0, 16, 15, 5, 130, 130, 46, 36, 7, 37, 31, 130,
    36, 130, 130, 130, 130, 130, 130, 130,
};
static const uint8_t paddle_pir_slots[] = {
    50, 46, 54, 51, 47, 55, 57, 70, 60, 58, 71, 61, 15, 20, 16, 76, 52, 48, 56, 59,
    72, 62, 49, 45, 53, 77, 73, 69, 38, 36, 66, 41, 21, 10, 7, 13, 63, 39, 84, 64,
    44, 11, 8, 14, 18, 74, 85, 4, 83, 67, 89, 88, 87, 80, 86, 43, 5, 34, 33, 32,
    82, 42, 35, 17, 2, 79, 3, 23, 19, 22, 1, 78, 81, 68, 65, 75, 0, 0, 37, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 40,
};
static uint32_t paddle_pir_find(const dtm_system *system, const char *text, size_t length)
{
    size_t slot = 0;
    (void)system, (void)text, (void)length, (void)paddle_pir_weights;
    slot += paddle_pir_weights[dtm_from_end(text, length, 2) + 0];
    slot += paddle_pir_weights[dtm_from_end(text, length, 1) + 0];
    slot += paddle_pir_weights[length + 0];
    return slot < DTM_COUNT(paddle_pir_slots) ? paddle_pir_slots[slot] : 0;
}
static const uint16_t paddle_pir_code_rows[] = {
    1, 3, 4, 5, 7, 8, 10, 11, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23,
};
static const uint16_t paddle_pir_code_keys[] = {
    1, 3, 18, 6, 21, 9, 24, 12, 27, 15, 33, 36, 45, 48, 1, 30, 39, 54, 60,
};
static const int16_t paddle_pir_key_codes[] = {
    -2, -1, -1, 1, -1, -1, 3, -1, -1, 5, -1, -1, 7, -1, -1, 9, -1, -1, 2, -1,
    -1, 4, -1, -1, 6, -1, -1, 8, -1, -1, 15, -1, -1, 10, -1, -1, 11, -1, -1, 16,
    -1, -1, -1, -1, -1, 12, -1, -1, 13, -1, -1, -1, -1, -1, 17, -1, -1, -1, -1, -1,
    18,
};
static const dtm_system paddle_pir_system = {
    {(const char *)&safetensors_text + 763,
     (const char *)&safetensors_text + 1778,
     (const char *)&safetensors_text + 6054,
     35, 5, 1, 1, 0, 0},
    19, 61, paddle_pir_code_rows, paddle_pir_code_keys, paddle_pir_key_codes,
    (const char *)&safetensors_text, paddle_pir_rows, paddle_pir_spans, paddle_pir_spellings, 89,
    paddle_pir_find, {787968, 0, 0}, {0, 0, 0}, {5903, 5413, 5290, 5031, 5518}, 509, 0, 1, 0
};
const dtm_system *dtm_paddle_pir(void) { return &paddle_pir_system; }
#endif

/* ---- paddle ---- */

#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_PADDLE) || defined(DTM_WITH_CORE)
static const dtm_stored_row paddle_rows[] = {
    {DTM_NO_CODE, 4565, 0, 1732, 1, DTM_TYPE_BOOL, 8, 0, 0, 32, 7, 0, 7, 4}, // "bool"
    {DTM_NO_CODE, 4295, 0, 1732, 1, DTM_TYPE_UINT8, 8, 0, 0, 32, 7, 0, 7, 5}, // "uint8"
    {DTM_NO_CODE, 4296, 0, 1732, 1, DTM_TYPE_INT8, 8, 0, 0, 32, 7, 0, 7, 4}, // "int8"
    {DTM_NO_CODE, 3958, 0, 1732, 1, DTM_TYPE_INT16, 16, 0, 0, 32, 7, 0, 7, 5}, // "int16"
    {DTM_NO_CODE, 3972, 0, 1732, 1, DTM_TYPE_INT32, 32, 0, 0, 32, 7, 0, 7, 5}, // "int32"
    {DTM_NO_CODE, 3986, 0, 1732, 1, DTM_TYPE_INT64, 64, 0, 0, 32, 7, 0, 7, 5}, // "int64"
    {DTM_NO_CODE, 3653, 0, 1732, 1, DTM_TYPE_FLOAT32, 32, 0, 0, 32, 7, 0, 7, 7}, // "float32"
    {DTM_NO_CODE, 3668, 0, 1732, 1, DTM_TYPE_FLOAT64, 64, 0, 0, 32, 7, 0, 7, 7}, // "float64"
    {DTM_NO_CODE, 3277, 0, 1732, 1, DTM_TYPE_COMPLEX64, 64, 0, 0, 32, 7, 0, 7, 9}, // "complex64"
    {DTM_NO_CODE, 3191, 0, 1732, 1, DTM_TYPE_COMPLEX128, 128, 0, 0, 32, 7, 0, 7, 10}, // "complex128"
    {DTM_NO_CODE, 3409, 0, 1732, 1, DTM_TYPE_FLOAT16, 16, 0, 0, 32, 7, 0, 7, 7}, // "float16"
    {DTM_NO_CODE, 3408, 0, 1732, 1, DTM_TYPE_BFLOAT16, 16, 0, 0, 32, 7, 0, 7, 8}, // "bfloat16"
    {DTM_NO_CODE, 2816, 0, 1732, 1, DTM_TYPE_FLOAT8_E4M3FN, 8, 0, 0, 32, 7, 1, 7, 13}, // "float8_e4m3fn"
    {DTM_NO_CODE, 998, 0, 1732, 1, DTM_TYPE_FLOAT8_E5M2, 8, 0, 0, 32, 7, 1, 7, 11}, // "float8_e5m2"
    {DTM_NO_CODE, 3957, 344, 1732, 1, DTM_TYPE_BFLOAT16, 16, 0, 0, 33, 7, 0, 7, 6}, // "uint16"
    {DTM_NO_CODE, 5553, 344, 1732, 1, DTM_TYPE_BFLOAT16, 16, 0, 0, 33, 7, 0, 7, 6}, // "ushort"
    {DTM_NO_CODE, 3971, 713, 1732, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 7, 6}, // "uint32"
    {DTM_NO_CODE, 3985, 713, 1732, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 7, 6}, // "uint64"
    {DTM_NO_CODE, 5717, 0, 1732, 1, DTM_TYPE_BOOL, 8, 0, 0, 33, 7, 0, 7, 5}, // "bool_"
    {DTM_NO_CODE, 5724, 0, 1732, 1, DTM_TYPE_INT8, 8, 0, 0, 33, 7, 0, 7, 4}, // "byte"
    {DTM_NO_CODE, 5723, 0, 1732, 1, DTM_TYPE_UINT8, 8, 0, 0, 33, 7, 0, 7, 5}, // "ubyte"
    {DTM_NO_CODE, 4321, 0, 1732, 1, DTM_TYPE_INT16, 16, 0, 0, 33, 7, 0, 7, 5}, // "short"
    {DTM_NO_CODE, 5736, 0, 1732, 1, DTM_TYPE_INT32, 32, 0, 0, 33, 7, 0, 7, 4}, // "intc"
    {DTM_NO_CODE, 5098, 0, 1732, 1, DTM_TYPE_INT64, 64, 0, 0, 33, 7, 0, 7, 8}, // "longlong"
    {DTM_NO_CODE, 4625, 0, 1732, 1, DTM_TYPE_FLOAT16, 16, 0, 0, 33, 7, 0, 7, 4}, // "half"
    {DTM_NO_CODE, 5387, 0, 1732, 1, DTM_TYPE_FLOAT32, 32, 0, 0, 33, 7, 0, 7, 6}, // "single"
    {DTM_NO_CODE, 4028, 0, 1732, 1, DTM_TYPE_FLOAT64, 64, 0, 0, 33, 7, 0, 7, 5}, // "float"
    {DTM_NO_CODE, 827, 0, 1732, 1, DTM_TYPE_FLOAT64, 64, 0, 0, 33, 7, 0, 7, 6}, // "double"
    {DTM_NO_CODE, 5386, 0, 1732, 1, DTM_TYPE_COMPLEX64, 64, 0, 0, 33, 7, 0, 7, 7}, // "csingle"
    {DTM_NO_CODE, 4054, 0, 1732, 1, DTM_TYPE_COMPLEX128, 128, 0, 0, 33, 7, 0, 7, 7}, // "complex"
    {DTM_NO_CODE, 3728, 0, 1732, 1, DTM_TYPE_COMPLEX128, 128, 0, 0, 33, 7, 0, 7, 7}, // "cdouble"
    {DTM_NO_CODE, 4988, 0, 1732, 1, DTM_TYPE_INT64, 64, 0, 0, 33, 1, 0, 1, 3}, // "int"
    {DTM_NO_CODE, 4613, 0, 1732, 1, DTM_TYPE_INT64, 64, 0, 0, 33, 1, 0, 1, 4}, // "long"
};
static const dtm_span paddle_spans[] = {
    {{0, 0, 0}, {0, 0, 0}, 0, 0},
    {{786432, 0, 0}, {0, 0, 0}, 6058, 0},
};
static const uint8_t paddle_weights[] = {
    33, 33, 33, 31, 2, 0, 1, 0, 9, 17, 0, 21, 33, 20, 33, 33, 33, 33, 33, 33,
    33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33,
    33, 33, 33, 33, 33, 33, 33, 33, 33, 23, 8, 18, 6, 33, 4, 33, 1, 33, 33, 33,
    33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33,
    33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 16, 33, 8, 20, 11,
    33, 0, 10, 2, 33, 33, 33, 33, 9, 33, 19, 10, 9, 33, 17, 33, 0, 15, 33, 33,
    9, 33, 33, 33, 33, 33, 33, 33,
};
static const uint8_t paddle_slots[] = {
    21, 2, 20, 26, 3, 15, 33, 18, 27, 17, 6, 16, 11, 24, 8, 31, 7, 22, 30, 29,
    1, 28, 25, 12, 23, 19, 5, 4, 13, 14, 9, 32, 10,
};
static uint32_t paddle_find(const dtm_system *system, const char *text, size_t length)
{
    size_t slot = 0;
    (void)system, (void)text, (void)length, (void)paddle_weights;
    slot += paddle_weights[dtm_from_start(text, length, 7) + 0];
    slot += paddle_weights[dtm_from_start(text, length, 3) + 0];
    slot += paddle_weights[length + 0];
    return slot < DTM_COUNT(paddle_slots) ? paddle_slots[slot] : 0;
}
static const int16_t paddle_key_codes[] = {
    -2, -1,
};
static const dtm_system paddle_system = {
    {(const char *)&safetensors_text + 5546,
     (const char *)&safetensors_text + 2273,
     (const char *)&safetensors_text + 6054,
     33, 2, 1, 0, 0, 0},
    0, 2, NULL, NULL, paddle_key_codes,
    (const char *)&safetensors_text, paddle_rows, paddle_spans, NULL, 33,
    paddle_find, {787968, 0, 0}, {0, 0, 0}, {5903, 5413}, 0, 0, 1, 0
};
const dtm_system *dtm_paddle(void) { return &paddle_system; }
#endif

/* ---- numpy ---- */

#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_NUMPY) || defined(DTM_WITH_CORE)
static const dtm_stored_row numpy_rows[] = {
    {DTM_NO_CODE, 4565, 0, 1865, 1, DTM_TYPE_BOOL, 8, 0, 0, 32, 7, 0, 7, 4}, // "bool"
    {DTM_NO_CODE, 4296, 0, 1865, 1, DTM_TYPE_INT8, 8, 0, 0, 32, 7, 0, 7, 4}, // "int8"
    {DTM_NO_CODE, 4295, 0, 1865, 1, DTM_TYPE_UINT8, 8, 0, 0, 32, 7, 0, 7, 5}, // "uint8"
    {DTM_NO_CODE, 3958, 0, 1865, 1, DTM_TYPE_INT16, 16, 0, 0, 32, 7, 0, 7, 5}, // "int16"
    {DTM_NO_CODE, 3957, 0, 1865, 1, DTM_TYPE_UINT16, 16, 0, 0, 32, 7, 0, 7, 6}, // "uint16"
    {DTM_NO_CODE, 3972, 0, 1865, 1, DTM_TYPE_INT32, 32, 0, 0, 32, 7, 0, 7, 5}, // "int32"
    {DTM_NO_CODE, 3971, 0, 1865, 1, DTM_TYPE_UINT32, 32, 0, 0, 32, 7, 0, 7, 6}, // "uint32"
    {DTM_NO_CODE, 3986, 0, 1865, 1, DTM_TYPE_INT64, 64, 0, 0, 32, 7, 0, 7, 5}, // "int64"
    {DTM_NO_CODE, 3985, 0, 1865, 1, DTM_TYPE_UINT64, 64, 0, 0, 32, 7, 0, 7, 6}, // "uint64"
    {DTM_NO_CODE, 3409, 0, 1865, 1, DTM_TYPE_FLOAT16, 16, 0, 0, 32, 7, 0, 7, 7}, // "float16"
    {DTM_NO_CODE, 3653, 0, 1865, 1, DTM_TYPE_FLOAT32, 32, 0, 0, 32, 7, 0, 7, 7}, // "float32"
    {DTM_NO_CODE, 3668, 0, 1865, 1, DTM_TYPE_FLOAT64, 64, 0, 0, 32, 7, 0, 7, 7}, // "float64"
    {DTM_NO_CODE, 3277, 0, 1865, 1, DTM_TYPE_COMPLEX64, 64, 0, 0, 32, 7, 0, 7, 9}, // "complex64"
    {DTM_NO_CODE, 3191, 0, 1865, 1, DTM_TYPE_COMPLEX128, 128, 0, 0, 32, 7, 0, 7, 10}, // "complex128"
    {DTM_NO_CODE, 5717, 0, 1865, 1, DTM_TYPE_BOOL, 8, 0, 0, 33, 7, 0, 7, 5}, // "bool_"
    {DTM_NO_CODE, 5724, 0, 1865, 1, DTM_TYPE_INT8, 8, 0, 0, 33, 7, 0, 7, 4}, // "byte"
    {DTM_NO_CODE, 5723, 0, 1865, 1, DTM_TYPE_UINT8, 8, 0, 0, 33, 7, 0, 7, 5}, // "ubyte"
    {DTM_NO_CODE, 4321, 0, 1865, 1, DTM_TYPE_INT16, 16, 0, 0, 33, 7, 0, 7, 5}, // "short"
    {DTM_NO_CODE, 5553, 0, 1865, 1, DTM_TYPE_UINT16, 16, 0, 0, 33, 7, 0, 7, 6}, // "ushort"
    {DTM_NO_CODE, 5736, 0, 1865, 1, DTM_TYPE_INT32, 32, 0, 0, 33, 7, 0, 7, 4}, // "intc"
    {DTM_NO_CODE, 5735, 0, 1865, 1, DTM_TYPE_UINT32, 32, 0, 0, 33, 7, 0, 7, 5}, // "uintc"
    {DTM_NO_CODE, 5098, 0, 1865, 1, DTM_TYPE_INT64, 64, 0, 0, 33, 7, 0, 7, 8}, // "longlong"
    {DTM_NO_CODE, 5097, 0, 1865, 1, DTM_TYPE_UINT64, 64, 0, 0, 33, 7, 0, 7, 9}, // "ulonglong"
    {DTM_NO_CODE, 4625, 0, 1865, 1, DTM_TYPE_FLOAT16, 16, 0, 0, 33, 7, 0, 7, 4}, // "half"
    {DTM_NO_CODE, 5387, 0, 1865, 1, DTM_TYPE_FLOAT32, 32, 0, 0, 33, 7, 0, 7, 6}, // "single"
    {DTM_NO_CODE, 827, 0, 1865, 1, DTM_TYPE_FLOAT64, 64, 0, 0, 33, 7, 0, 7, 6}, // "double"
    {DTM_NO_CODE, 4028, 0, 1865, 1, DTM_TYPE_FLOAT64, 64, 0, 0, 33, 7, 0, 7, 5}, // "float"
    {DTM_NO_CODE, 5386, 0, 1865, 1, DTM_TYPE_COMPLEX64, 64, 0, 0, 33, 7, 0, 7, 7}, // "csingle"
    {DTM_NO_CODE, 3728, 0, 1865, 1, DTM_TYPE_COMPLEX128, 128, 0, 0, 33, 7, 0, 7, 7}, // "cdouble"
    {DTM_NO_CODE, 4054, 0, 1865, 1, DTM_TYPE_COMPLEX128, 128, 0, 0, 33, 7, 0, 7, 7}, // "complex"
    {DTM_NO_CODE, 5741, 0, 1865, 1, DTM_TYPE_BOOL, 8, 0, 0, 33, 7, 1, 0, 5}, // "bool8"
    {DTM_NO_CODE, 5560, 0, 1865, 1, DTM_TYPE_FLOAT64, 64, 0, 0, 33, 7, 1, 0, 6}, // "float_"
    {DTM_NO_CODE, 4048, 0, 1865, 1, DTM_TYPE_COMPLEX64, 64, 0, 0, 33, 7, 1, 0, 13}, // "singlecomplex"
    {DTM_NO_CODE, 4027, 0, 1865, 1, DTM_TYPE_COMPLEX128, 128, 0, 0, 33, 7, 1, 0, 6}, // "cfloat"
    {DTM_NO_CODE, 5162, 0, 1865, 1, DTM_TYPE_COMPLEX128, 128, 0, 0, 33, 7, 1, 0, 8}, // "complex_"
    {DTM_NO_CODE, 4613, 0, 1865, 1, DTM_TYPE_INT64, 64, 0, 0, 33, 1, 0, 1, 4}, // "long"
    {DTM_NO_CODE, 4613, 0, 1865, 1, DTM_TYPE_INT32, 32, 0, 0, 1, 6, 0, 6, 4}, // "long"
    {DTM_NO_CODE, 5747, 0, 1865, 1, DTM_TYPE_UINT64, 64, 0, 0, 33, 1, 0, 1, 5}, // "ulong"
    {DTM_NO_CODE, 5747, 0, 1865, 1, DTM_TYPE_UINT32, 32, 0, 0, 1, 6, 0, 6, 5}, // "ulong"
    {DTM_NO_CODE, 5754, 0, 1865, 1, DTM_TYPE_INT64, 64, 0, 0, 33, 3, 0, 3, 4}, // "intp"
    {DTM_NO_CODE, 5754, 0, 1865, 1, DTM_TYPE_INT32, 32, 0, 0, 1, 4, 0, 4, 4}, // "intp"
    {DTM_NO_CODE, 5753, 0, 1865, 1, DTM_TYPE_UINT64, 64, 0, 0, 33, 3, 0, 3, 5}, // "uintp"
    {DTM_NO_CODE, 5753, 0, 1865, 1, DTM_TYPE_UINT32, 32, 0, 0, 1, 4, 0, 4, 5}, // "uintp"
    {DTM_NO_CODE, 5754, 0, 1865, 1, DTM_TYPE_INT64, 64, 0, 0, 33, 3, 2, 3, 4}, // "intp"
    {DTM_NO_CODE, 5754, 0, 1865, 1, DTM_TYPE_INT32, 32, 0, 0, 1, 4, 2, 4, 4}, // "intp"
    {DTM_NO_CODE, 5753, 0, 1865, 1, DTM_TYPE_UINT64, 64, 0, 0, 33, 3, 2, 3, 5}, // "uintp"
    {DTM_NO_CODE, 5753, 0, 1865, 1, DTM_TYPE_UINT32, 32, 0, 0, 1, 4, 2, 4, 5}, // "uintp"
    {DTM_NO_CODE, 5760, 0, 1865, 1, DTM_TYPE_INT64, 64, 0, 0, 33, 3, 1, 0, 4}, // "int0"
    {DTM_NO_CODE, 5760, 0, 1865, 1, DTM_TYPE_INT32, 32, 0, 0, 1, 4, 1, 0, 4}, // "int0"
    {DTM_NO_CODE, 5759, 0, 1865, 1, DTM_TYPE_UINT64, 64, 0, 0, 33, 3, 1, 0, 5}, // "uint0"
    {DTM_NO_CODE, 5759, 0, 1865, 1, DTM_TYPE_UINT32, 32, 0, 0, 1, 4, 1, 0, 5}, // "uint0"
    {DTM_NO_CODE, 4988, 0, 1865, 1, DTM_TYPE_INT64, 64, 0, 0, 33, 1, 1, 0, 3}, // "int"
    {DTM_NO_CODE, 4988, 0, 1865, 1, DTM_TYPE_INT32, 32, 0, 0, 1, 6, 1, 0, 3}, // "int"
    {DTM_NO_CODE, 4988, 0, 1865, 1, DTM_TYPE_INT64, 64, 0, 0, 33, 3, 2, 3, 3}, // "int"
    {DTM_NO_CODE, 4988, 0, 1865, 1, DTM_TYPE_INT32, 32, 0, 0, 1, 4, 2, 4, 3}, // "int"
    {DTM_NO_CODE, 5943, 0, 1865, 1, DTM_TYPE_INT64, 64, 0, 0, 33, 1, 1, 0, 4}, // "int_"
    {DTM_NO_CODE, 5943, 0, 1865, 1, DTM_TYPE_INT32, 32, 0, 0, 1, 6, 1, 0, 4}, // "int_"
    {DTM_NO_CODE, 5943, 0, 1865, 1, DTM_TYPE_INT64, 64, 0, 0, 33, 3, 2, 3, 4}, // "int_"
    {DTM_NO_CODE, 5943, 0, 1865, 1, DTM_TYPE_INT32, 32, 0, 0, 1, 4, 2, 4, 4}, // "int_"
    {DTM_NO_CODE, 5948, 0, 1865, 1, DTM_TYPE_UINT64, 64, 0, 0, 33, 1, 1, 0, 4}, // "uint"
    {DTM_NO_CODE, 5948, 0, 1865, 1, DTM_TYPE_UINT32, 32, 0, 0, 1, 6, 1, 0, 4}, // "uint"
    {DTM_NO_CODE, 5948, 0, 1865, 1, DTM_TYPE_UINT64, 64, 0, 0, 33, 3, 2, 3, 4}, // "uint"
    {DTM_NO_CODE, 5948, 0, 1865, 1, DTM_TYPE_UINT32, 32, 0, 0, 1, 4, 2, 4, 4}, // "uint"
    {DTM_NO_CODE, 6191, 2636, 1865, 1, DTM_TYPE_NONE, 8, 0, 0, 36, 7, 0, 7, 2}, // "V1"
    {DTM_NO_CODE, 6194, 2636, 1865, 1, DTM_TYPE_NONE, 16, 0, 0, 36, 7, 0, 7, 2}, // "V2"
    {DTM_NO_CODE, 6197, 2636, 1865, 1, DTM_TYPE_NONE, 32, 0, 0, 36, 7, 0, 7, 2}, // "V4"
    {DTM_NO_CODE, 6200, 952, 1865, 1, DTM_TYPE_NONE, 8, 0, 0, 36, 7, 0, 7, 2}, // "f1"
    {DTM_NO_CODE, 6203, 1010, 1865, 1, DTM_TYPE_NONE, 32, 0, 0, 36, 7, 0, 7, 2}, // "c4"
    {DTM_NO_CODE, 4655, 893, 1865, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 7, 10}, // "longdouble"
    {DTM_NO_CODE, 4654, 893, 1865, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 7, 11}, // "clongdouble"
    {DTM_NO_CODE, 5171, 893, 1865, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 7, 8}, // "float128"
    {DTM_NO_CODE, 4992, 893, 1865, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 7, 10}, // "complex256"
    {DTM_NO_CODE, 5402, 893, 1865, 1, DTM_TYPE_NONE, 0, 0, 0, 0, 7, 0, 7, 7}, // "float96"
    {DTM_NO_CODE, 5003, 893, 1865, 1, DTM_TYPE_NONE, 0, 0, 0, 0, 7, 0, 7, 10}, // "complex192"
    {DTM_NO_CODE, 5015, 893, 1865, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 1, 0, 9}, // "longfloat"
    {DTM_NO_CODE, 5014, 893, 1865, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 1, 0, 10}, // "clongfloat"
    {DTM_NO_CODE, 4666, 893, 1865, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 1, 0, 11}, // "longcomplex"
    {DTM_NO_CODE, 5765, 5025, 1865, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 7, 5}, // "bytes"
    {DTM_NO_CODE, 5567, 5025, 1865, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 7, 6}, // "bytes_"
    {DTM_NO_CODE, 5398, 5025, 1865, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 7, 3}, // "str"
    {DTM_NO_CODE, 5953, 5025, 1865, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 7, 4}, // "str_"
    {DTM_NO_CODE, 5410, 5025, 1865, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 7, 7}, // "unicode"
    {DTM_NO_CODE, 4678, 5025, 1865, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 2, 7, 11}, // "StringDType"
    {DTM_NO_CODE, 5418, 5025, 1865, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 1, 0, 7}, // "string_"
    {DTM_NO_CODE, 5574, 5025, 1865, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 1, 0, 6}, // "bytes0"
    {DTM_NO_CODE, 5958, 5025, 1865, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 1, 0, 4}, // "str0"
    {DTM_NO_CODE, 5180, 5025, 1865, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 1, 0, 8}, // "unicode_"
    {DTM_NO_CODE, 5963, 2636, 1865, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 7, 4}, // "void"
    {DTM_NO_CODE, 5771, 2636, 1865, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 1, 0, 5}, // "void0"
    {DTM_NO_CODE, 5581, 2520, 1865, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 7, 6}, // "object"
    {DTM_NO_CODE, 5426, 2520, 1865, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 7, 7}, // "object_"
    {DTM_NO_CODE, 5434, 2520, 1865, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 1, 0, 7}, // "object0"
    {DTM_NO_CODE, 4690, 2097, 1865, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 7, 11}, // "datetime64*"
    {DTM_NO_CODE, 4340, 2097, 1865, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 7, 12}, // "timedelta64*"
};
static const dtm_span numpy_spans[] = {
    {{0, 0, 0}, {0, 0, 0}, 0, 0},
    {{0, 0, 0}, {524288, 0, 0}, 0, 1008},
    {{524288, 0, 0}, {0, 0, 0}, 1008, 0},
};
static const dtm_spelling numpy_spellings[] = {
    {6223, 0, 1, 2}, {6158, 0, 2, 3}, {6221, 1, 1, 2}, {6161, 1, 2, 3}, {5715, 2, 1, 2},
    {6164, 2, 2, 3}, {1437, 3, 1, 2}, {6167, 3, 2, 3}, {3689, 4, 1, 2}, {6170, 4, 2, 3},
    {6225, 5, 1, 2}, {6173, 5, 2, 3}, {6227, 6, 1, 2}, {6176, 6, 2, 3}, {6229, 7, 1, 2},
    {5303, 7, 2, 3}, {6231, 8, 1, 2}, {6155, 8, 2, 3}, {711, 9, 1, 2}, {6179, 9, 2, 3},
    {4628, 10, 1, 2}, {6182, 10, 2, 3}, {891, 11, 1, 2}, {6185, 11, 2, 3}, {6233, 12, 1, 2},
    {6188, 12, 2, 3}, {5055, 13, 1, 2}, {6070, 13, 3, 3}, {4568, 35, 1, 2}, {4568, 36, 1, 2},
    {5911, 37, 1, 2}, {5911, 38, 1, 2}, {1944, 39, 1, 2}, {1944, 40, 1, 2}, {6235, 41, 1, 2},
    {6235, 42, 1, 2}, {2828, 43, 1, 2}, {2828, 44, 1, 2}, {4004, 45, 1, 2}, {4004, 46, 1, 2},
    {6191, 63, 2, 3}, {6194, 64, 2, 3}, {6197, 65, 2, 3}, {6200, 66, 2, 3}, {6203, 67, 2, 3},
    {3719, 68, 1, 2}, {5288, 69, 1, 2}, {5158, 70, 3, 3}, {6074, 71, 3, 3}, {6078, 72, 3, 3},
    {6082, 73, 3, 3}, {3948, 77, 1, 2}, {6206, 77, 2, 3}, {507, 78, 1, 2}, {6237, 79, 1, 2},
    {6209, 79, 2, 3}, {4924, 82, 1, 2}, {6239, 83, 1, 2}, {6212, 83, 2, 3}, {6241, 87, 1, 2},
    {6215, 87, 2, 3}, {4946, 89, 1, 2}, {6218, 89, 2, 3}, {6243, 92, 1, 2}, {6086, 92, 3, 3},
    {5296, 93, 1, 2}, {6090, 93, 3, 3},
};
static const uint16_t numpy_weights[] = {
    297, 297, 297, 297, 297, 297, 297, 297, 297, 297, 297, 297, 297, 297, 297, 297, 297, 297, 297, 297,
    297, 297, 297, 297, 297, 297, 297, 297, 297, 297, 297, 297, 297, 297, 297, 3, 297, 297, 297, 297,
    297, 297, 34, 297, 297, 297, 297, 297, 41, 12, 1, 0, 0, 45, 19, 297, 5, 64, 297, 297,
    297, 297, 297, 45, 297, 297, 44, 297, 26, 297, 43, 42, 41, 40, 297, 297, 39, 28, 38, 70,
    35, 33, 297, 52, 31, 36, 74, 297, 297, 297, 297, 297, 297, 297, 297, 38, 297, 56, 17, 9,
    32, 11, 20, 29, 25, 2, 18, 297, 0, 8, 10, 20, 21, 30, 14, 28, 26, 13, 9, 297,
    7, 36, 297, 297, 297, 297, 297, 297,
};
static const uint8_t numpy_slots[] = {
    123, 0, 106, 0, 9, 102, 7, 0, 105, 139, 145, 143, 8, 108, 6, 0, 104, 110, 0, 0,
    116, 11, 2, 114, 120, 3, 25, 0, 112, 33, 20, 13, 160, 21, 144, 118, 148, 1, 98, 12,
    131, 28, 5, 14, 113, 150, 30, 31, 77, 100, 4, 10, 17, 96, 40, 82, 138, 42, 23, 122,
    69, 147, 26, 29, 54, 153, 75, 62, 97, 70, 142, 38, 27, 71, 137, 16, 32, 136, 36, 157,
    115, 161, 80, 155, 127, 93, 90, 72, 58, 87, 35, 0, 34, 88, 48, 94, 76, 50, 22, 91,
    101, 159, 92, 73, 121, 18, 74, 84, 19, 78, 135, 89, 158, 15, 0, 0, 140, 83, 0, 0,
    109, 24, 0, 0, 151, 0, 0, 0, 117, 0, 81, 0, 111, 0, 0, 0, 86, 0, 0, 0,
    129, 0, 0, 0, 149, 0, 0, 0, 79, 0, 0, 0, 133, 0, 85, 0, 125, 0, 0, 0,
    107, 0, 0, 0, 103, 0, 0, 0, 141, 0, 0, 0, 119, 0, 0, 0, 99, 0, 0, 0,
    95, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 146, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 152, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    156, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 154,
};
static uint32_t numpy_find(const dtm_system *system, const char *text, size_t length)
{
    size_t slot = 0;
    (void)system, (void)text, (void)length, (void)numpy_weights;
    slot += numpy_weights[dtm_from_end(text, length, 4) + 0];
    slot += numpy_weights[dtm_from_start(text, length, 8) + 0];
    slot += numpy_weights[dtm_from_start(text, length, 5) + 0];
    slot += numpy_weights[dtm_from_start(text, length, 1) + 0];
    return slot < DTM_COUNT(numpy_slots) ? numpy_slots[slot] : 0;
}
static const int16_t numpy_key_codes[] = {
    -2, -1,
};
static const dtm_system numpy_system = {
    {(const char *)&safetensors_text + 5729,
     (const char *)&safetensors_text + 4642,
     (const char *)&safetensors_text + 6066,
     94, 4, 1, 0, 0, 1},
    0, 2, NULL, NULL, numpy_key_codes,
    (const char *)&safetensors_text, numpy_rows, numpy_spans, numpy_spellings, 161,
    numpy_find, {526848, 0, 0}, {0, 0, 0}, {5903, 5413, 5938, 5394}, 2332, 0, 1, 12
};
const dtm_system *dtm_numpy(void) { return &numpy_system; }
#endif

/* ---- ml_dtypes ---- */

#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_ML_DTYPES) || defined(DTM_WITH_CORE)
static const dtm_stored_row ml_dtypes_rows[] = {
    {DTM_NO_CODE, 4565, 0, 1865, 1, DTM_TYPE_BOOL, 8, 0, 0, 32, 7, 0, 7, 4}, // "bool"
    {DTM_NO_CODE, 4296, 0, 1865, 1, DTM_TYPE_INT8, 8, 0, 0, 32, 7, 0, 7, 4}, // "int8"
    {DTM_NO_CODE, 4295, 0, 1865, 1, DTM_TYPE_UINT8, 8, 0, 0, 32, 7, 0, 7, 5}, // "uint8"
    {DTM_NO_CODE, 3958, 0, 1865, 1, DTM_TYPE_INT16, 16, 0, 0, 32, 7, 0, 7, 5}, // "int16"
    {DTM_NO_CODE, 3957, 0, 1865, 1, DTM_TYPE_UINT16, 16, 0, 0, 32, 7, 0, 7, 6}, // "uint16"
    {DTM_NO_CODE, 3972, 0, 1865, 1, DTM_TYPE_INT32, 32, 0, 0, 32, 7, 0, 7, 5}, // "int32"
    {DTM_NO_CODE, 3971, 0, 1865, 1, DTM_TYPE_UINT32, 32, 0, 0, 32, 7, 0, 7, 6}, // "uint32"
    {DTM_NO_CODE, 3986, 0, 1865, 1, DTM_TYPE_INT64, 64, 0, 0, 32, 7, 0, 7, 5}, // "int64"
    {DTM_NO_CODE, 3985, 0, 1865, 1, DTM_TYPE_UINT64, 64, 0, 0, 32, 7, 0, 7, 6}, // "uint64"
    {DTM_NO_CODE, 3409, 0, 1865, 1, DTM_TYPE_FLOAT16, 16, 0, 0, 32, 7, 0, 7, 7}, // "float16"
    {DTM_NO_CODE, 3653, 0, 1865, 1, DTM_TYPE_FLOAT32, 32, 0, 0, 32, 7, 0, 7, 7}, // "float32"
    {DTM_NO_CODE, 3668, 0, 1865, 1, DTM_TYPE_FLOAT64, 64, 0, 0, 32, 7, 0, 7, 7}, // "float64"
    {DTM_NO_CODE, 3277, 0, 1865, 1, DTM_TYPE_COMPLEX64, 64, 0, 0, 32, 7, 0, 7, 9}, // "complex64"
    {DTM_NO_CODE, 3191, 0, 1865, 1, DTM_TYPE_COMPLEX128, 128, 0, 0, 32, 7, 0, 7, 10}, // "complex128"
    {DTM_NO_CODE, 5717, 0, 1865, 1, DTM_TYPE_BOOL, 8, 0, 0, 33, 7, 0, 7, 5}, // "bool_"
    {DTM_NO_CODE, 5724, 0, 1865, 1, DTM_TYPE_INT8, 8, 0, 0, 33, 7, 0, 7, 4}, // "byte"
    {DTM_NO_CODE, 5723, 0, 1865, 1, DTM_TYPE_UINT8, 8, 0, 0, 33, 7, 0, 7, 5}, // "ubyte"
    {DTM_NO_CODE, 4321, 0, 1865, 1, DTM_TYPE_INT16, 16, 0, 0, 33, 7, 0, 7, 5}, // "short"
    {DTM_NO_CODE, 5553, 0, 1865, 1, DTM_TYPE_UINT16, 16, 0, 0, 33, 7, 0, 7, 6}, // "ushort"
    {DTM_NO_CODE, 5736, 0, 1865, 1, DTM_TYPE_INT32, 32, 0, 0, 33, 7, 0, 7, 4}, // "intc"
    {DTM_NO_CODE, 5735, 0, 1865, 1, DTM_TYPE_UINT32, 32, 0, 0, 33, 7, 0, 7, 5}, // "uintc"
    {DTM_NO_CODE, 5098, 0, 1865, 1, DTM_TYPE_INT64, 64, 0, 0, 33, 7, 0, 7, 8}, // "longlong"
    {DTM_NO_CODE, 5097, 0, 1865, 1, DTM_TYPE_UINT64, 64, 0, 0, 33, 7, 0, 7, 9}, // "ulonglong"
    {DTM_NO_CODE, 4625, 0, 1865, 1, DTM_TYPE_FLOAT16, 16, 0, 0, 33, 7, 0, 7, 4}, // "half"
    {DTM_NO_CODE, 5387, 0, 1865, 1, DTM_TYPE_FLOAT32, 32, 0, 0, 33, 7, 0, 7, 6}, // "single"
    {DTM_NO_CODE, 827, 0, 1865, 1, DTM_TYPE_FLOAT64, 64, 0, 0, 33, 7, 0, 7, 6}, // "double"
    {DTM_NO_CODE, 4028, 0, 1865, 1, DTM_TYPE_FLOAT64, 64, 0, 0, 33, 7, 0, 7, 5}, // "float"
    {DTM_NO_CODE, 5386, 0, 1865, 1, DTM_TYPE_COMPLEX64, 64, 0, 0, 33, 7, 0, 7, 7}, // "csingle"
    {DTM_NO_CODE, 3728, 0, 1865, 1, DTM_TYPE_COMPLEX128, 128, 0, 0, 33, 7, 0, 7, 7}, // "cdouble"
    {DTM_NO_CODE, 4054, 0, 1865, 1, DTM_TYPE_COMPLEX128, 128, 0, 0, 33, 7, 0, 7, 7}, // "complex"
    {DTM_NO_CODE, 4613, 0, 1865, 1, DTM_TYPE_INT64, 64, 0, 0, 33, 1, 0, 1, 4}, // "long"
    {DTM_NO_CODE, 4613, 0, 1865, 1, DTM_TYPE_INT32, 32, 0, 0, 1, 6, 0, 6, 4}, // "long"
    {DTM_NO_CODE, 5747, 0, 1865, 1, DTM_TYPE_UINT64, 64, 0, 0, 33, 1, 0, 1, 5}, // "ulong"
    {DTM_NO_CODE, 5747, 0, 1865, 1, DTM_TYPE_UINT32, 32, 0, 0, 1, 6, 0, 6, 5}, // "ulong"
    {DTM_NO_CODE, 5754, 0, 1865, 1, DTM_TYPE_INT64, 64, 0, 0, 33, 3, 0, 3, 4}, // "intp"
    {DTM_NO_CODE, 5754, 0, 1865, 1, DTM_TYPE_INT32, 32, 0, 0, 1, 4, 0, 4, 4}, // "intp"
    {DTM_NO_CODE, 5753, 0, 1865, 1, DTM_TYPE_UINT64, 64, 0, 0, 33, 3, 0, 3, 5}, // "uintp"
    {DTM_NO_CODE, 5753, 0, 1865, 1, DTM_TYPE_UINT32, 32, 0, 0, 1, 4, 0, 4, 5}, // "uintp"
    {DTM_NO_CODE, 5754, 0, 1865, 1, DTM_TYPE_INT64, 64, 0, 0, 33, 3, 0, 3, 4}, // "intp"
    {DTM_NO_CODE, 5754, 0, 1865, 1, DTM_TYPE_INT32, 32, 0, 0, 1, 4, 0, 4, 4}, // "intp"
    {DTM_NO_CODE, 5753, 0, 1865, 1, DTM_TYPE_UINT64, 64, 0, 0, 33, 3, 0, 3, 5}, // "uintp"
    {DTM_NO_CODE, 5753, 0, 1865, 1, DTM_TYPE_UINT32, 32, 0, 0, 1, 4, 0, 4, 5}, // "uintp"
    {DTM_NO_CODE, 4988, 0, 1865, 1, DTM_TYPE_INT64, 64, 0, 0, 33, 3, 0, 3, 3}, // "int"
    {DTM_NO_CODE, 4988, 0, 1865, 1, DTM_TYPE_INT32, 32, 0, 0, 1, 4, 0, 4, 3}, // "int"
    {DTM_NO_CODE, 5943, 0, 1865, 1, DTM_TYPE_INT64, 64, 0, 0, 33, 3, 0, 3, 4}, // "int_"
    {DTM_NO_CODE, 5943, 0, 1865, 1, DTM_TYPE_INT32, 32, 0, 0, 1, 4, 0, 4, 4}, // "int_"
    {DTM_NO_CODE, 5948, 0, 1865, 1, DTM_TYPE_UINT64, 64, 0, 0, 33, 3, 0, 3, 4}, // "uint"
    {DTM_NO_CODE, 5948, 0, 1865, 1, DTM_TYPE_UINT32, 32, 0, 0, 1, 4, 0, 4, 4}, // "uint"
    {DTM_NO_CODE, 6191, 2636, 1865, 1, DTM_TYPE_NONE, 8, 0, 0, 36, 7, 0, 7, 2}, // "V1"
    {DTM_NO_CODE, 6194, 2636, 1865, 1, DTM_TYPE_NONE, 16, 0, 0, 36, 7, 0, 7, 2}, // "V2"
    {DTM_NO_CODE, 6197, 2636, 1865, 1, DTM_TYPE_NONE, 32, 0, 0, 36, 7, 0, 7, 2}, // "V4"
    {DTM_NO_CODE, 6200, 952, 1865, 1, DTM_TYPE_NONE, 8, 0, 0, 36, 7, 0, 7, 2}, // "f1"
    {DTM_NO_CODE, 6203, 1010, 1865, 1, DTM_TYPE_NONE, 32, 0, 0, 36, 7, 0, 7, 2}, // "c4"
    {DTM_NO_CODE, 4655, 893, 1865, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 7, 10}, // "longdouble"
    {DTM_NO_CODE, 4654, 893, 1865, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 7, 11}, // "clongdouble"
    {DTM_NO_CODE, 5171, 893, 1865, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 7, 8}, // "float128"
    {DTM_NO_CODE, 4992, 893, 1865, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 7, 10}, // "complex256"
    {DTM_NO_CODE, 5402, 893, 1865, 1, DTM_TYPE_NONE, 0, 0, 0, 0, 7, 0, 7, 7}, // "float96"
    {DTM_NO_CODE, 5003, 893, 1865, 1, DTM_TYPE_NONE, 0, 0, 0, 0, 7, 0, 7, 10}, // "complex192"
    {DTM_NO_CODE, 5765, 5025, 1865, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 7, 5}, // "bytes"
    {DTM_NO_CODE, 5567, 5025, 1865, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 7, 6}, // "bytes_"
    {DTM_NO_CODE, 5398, 5025, 1865, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 7, 3}, // "str"
    {DTM_NO_CODE, 5953, 5025, 1865, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 7, 4}, // "str_"
    {DTM_NO_CODE, 5410, 5025, 1865, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 7, 7}, // "unicode"
    {DTM_NO_CODE, 4678, 5025, 1865, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 7, 11}, // "StringDType"
    {DTM_NO_CODE, 5963, 2636, 1865, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 7, 4}, // "void"
    {DTM_NO_CODE, 5581, 2520, 1865, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 7, 6}, // "object"
    {DTM_NO_CODE, 5426, 2520, 1865, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 7, 7}, // "object_"
    {DTM_NO_CODE, 4690, 2097, 1865, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 7, 11}, // "datetime64*"
    {DTM_NO_CODE, 4340, 2097, 1865, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 7, 12}, // "timedelta64*"
    {DTM_NO_CODE, 3408, 0, 1946, 1, DTM_TYPE_BFLOAT16, 16, 0, 0, 32, 7, 0, 7, 8}, // "bfloat16"
    {DTM_NO_CODE, 2816, 0, 1946, 1, DTM_TYPE_FLOAT8_E4M3FN, 8, 0, 0, 32, 7, 0, 7, 13}, // "float8_e4m3fn"
    {DTM_NO_CODE, 3417, 0, 1946, 1, DTM_TYPE_FLOAT8_E4M3FNUZ, 8, 0, 0, 32, 7, 0, 7, 15}, // "float8_e4m3fnuz"
    {DTM_NO_CODE, 998, 0, 1946, 1, DTM_TYPE_FLOAT8_E5M2, 8, 0, 0, 32, 7, 0, 7, 11}, // "float8_e5m2"
    {DTM_NO_CODE, 3433, 0, 1946, 1, DTM_TYPE_FLOAT8_E5M2FNUZ, 8, 0, 0, 32, 7, 0, 7, 15}, // "float8_e5m2fnuz"
    {DTM_NO_CODE, 3039, 0, 1946, 1, DTM_TYPE_FLOAT8_E4M3B11FNUZ, 8, 0, 0, 32, 7, 1, 7, 18}, // "float8_e4m3b11fnuz"
    {DTM_NO_CODE, 5778, 0, 1946, 1, DTM_TYPE_INT4, 4, 0, 4, 32, 7, 1, 7, 4}, // "int4"
    {DTM_NO_CODE, 5777, 0, 1946, 1, DTM_TYPE_UINT4, 4, 0, 4, 32, 7, 1, 7, 5}, // "uint4"
    {DTM_NO_CODE, 4702, 0, 1946, 1, DTM_TYPE_FLOAT8_E3M4, 8, 0, 0, 32, 7, 2, 7, 11}, // "float8_e3m4"
    {DTM_NO_CODE, 2048, 0, 1946, 1, DTM_TYPE_FLOAT8_E4M3, 8, 0, 0, 32, 7, 2, 7, 11}, // "float8_e4m3"
    {DTM_NO_CODE, 3736, 0, 1946, 1, DTM_TYPE_FLOAT8_E8M0FNU, 8, 0, 0, 32, 7, 2, 7, 14}, // "float8_e8m0fnu"
    {DTM_NO_CODE, 4062, 0, 1946, 1, DTM_TYPE_FLOAT6_E2M3FN, 6, 0, 4, 32, 7, 2, 7, 13}, // "float6_e2m3fn"
    {DTM_NO_CODE, 4076, 0, 1946, 1, DTM_TYPE_FLOAT6_E3M2FN, 6, 0, 4, 32, 7, 2, 7, 13}, // "float6_e3m2fn"
    {DTM_NO_CODE, 4090, 0, 1946, 1, DTM_TYPE_FLOAT4_E2M1FN, 4, 0, 4, 32, 7, 2, 7, 13}, // "float4_e2m1fn"
    {DTM_NO_CODE, 5784, 0, 1946, 1, DTM_TYPE_INT2, 2, 0, 4, 32, 7, 2, 7, 4}, // "int2"
    {DTM_NO_CODE, 5783, 0, 1946, 1, DTM_TYPE_UINT2, 2, 0, 4, 32, 7, 2, 7, 5}, // "uint2"
    {DTM_NO_CODE, 5790, 0, 1946, 1, DTM_TYPE_INT1, 1, 0, 4, 32, 7, 3, 7, 4}, // "int1"
    {DTM_NO_CODE, 5789, 0, 1946, 1, DTM_TYPE_UINT1, 1, 0, 4, 32, 7, 3, 7, 5}, // "uint1"
    {DTM_NO_CODE, 1056, 0, 1946, 1, DTM_TYPE_COMPLEX32, 32, 0, 0, 32, 7, 3, 7, 9}, // "complex32"
    {DTM_NO_CODE, 5036, 0, 1946, 1, DTM_TYPE_BCOMPLEX32, 32, 0, 0, 32, 7, 3, 7, 10}, // "bcomplex32"
    {DTM_NO_CODE, 3751, 0, 1946, 1, DTM_TYPE_FLOAT8_E5M3FNU, 8, 0, 0, 32, 7, 4, 7, 14}, // "float8_e5m3fnu"
    {DTM_NO_CODE, 3766, 0, 1946, 1, DTM_TYPE_FLOAT8_E4M3B11FNUZ, 8, 0, 0, 32, 7, 5, 0, 14}, // "float8_e4m3b11"
};
static const dtm_span ml_dtypes_spans[] = {
    {{0, 0, 0}, {0, 0, 0}, 0, 0},
    {{1024, 0, 0}, {0, 0, 0}, 6098, 0},
    {{2560, 0, 0}, {0, 0, 0}, 6102, 0},
    {{3072, 0, 0}, {0, 0, 0}, 6106, 0},
    {{3584, 0, 0}, {0, 0, 0}, 6094, 0},
    {{0, 0, 0}, {1024, 0, 0}, 0, 6098},
};
static const dtm_spelling ml_dtypes_spellings[] = {
    {6223, 0, 1, 2}, {6158, 0, 2, 3}, {6221, 1, 1, 2}, {6161, 1, 2, 3}, {5715, 2, 1, 2},
    {6164, 2, 2, 3}, {1437, 3, 1, 2}, {6167, 3, 2, 3}, {3689, 4, 1, 2}, {6170, 4, 2, 3},
    {6225, 5, 1, 2}, {6173, 5, 2, 3}, {6227, 6, 1, 2}, {6176, 6, 2, 3}, {6229, 7, 1, 2},
    {5303, 7, 2, 3}, {6231, 8, 1, 2}, {6155, 8, 2, 3}, {711, 9, 1, 2}, {6179, 9, 2, 3},
    {4628, 10, 1, 2}, {6182, 10, 2, 3}, {891, 11, 1, 2}, {6185, 11, 2, 3}, {6233, 12, 1, 2},
    {6188, 12, 2, 3}, {5055, 13, 1, 2}, {6070, 13, 3, 3}, {4568, 30, 1, 2}, {4568, 31, 1, 2},
    {5911, 32, 1, 2}, {5911, 33, 1, 2}, {1944, 34, 1, 2}, {1944, 35, 1, 2}, {6235, 36, 1, 2},
    {6235, 37, 1, 2}, {2828, 38, 1, 2}, {2828, 39, 1, 2}, {4004, 40, 1, 2}, {4004, 41, 1, 2},
    {6191, 48, 2, 3}, {6194, 49, 2, 3}, {6197, 50, 2, 3}, {6200, 51, 2, 3}, {6203, 52, 2, 3},
    {3719, 53, 1, 2}, {5288, 54, 1, 2}, {5158, 55, 3, 3}, {6074, 56, 3, 3}, {6078, 57, 3, 3},
    {6082, 58, 3, 3}, {3948, 59, 1, 2}, {6206, 59, 2, 3}, {507, 60, 1, 2}, {6237, 61, 1, 2},
    {6209, 61, 2, 3}, {4924, 64, 1, 2}, {6241, 65, 1, 2}, {6215, 65, 2, 3}, {4946, 66, 1, 2},
    {6218, 66, 2, 3}, {6243, 68, 1, 2}, {6086, 68, 3, 3}, {5296, 69, 1, 2}, {6090, 69, 3, 3},
};
static const uint8_t ml_dtypes_weights[] = {
    167, 13, 4, 19, 8, 0, 31, 28, 71, 52, 46, 43, 52, 37, 68, 98, 167, 167, 18, 167,
    167, 167, 167, 167, 167, 167, 167, 167, 167, 167, 167, 167, 167, 167, 167, 38, 167, 167, 167, 167,
    167, 167, 30, 167, 167, 167, 167, 167, 167, 5, 1, 14, 0, 2, 12, 167, 4, 45, 167, 167,
    167, 167, 167, 51, 167, 167, 50, 167, 31, 167, 49, 48, 47, 46, 167, 167, 45, 35, 44, 30,
    43, 41, 167, 29, 39, 28, 16, 167, 167, 167, 167, 167, 167, 167, 167, 31, 167, 31, 10, 14,
    27, 18, 17, 33, 34, 1, 32, 167, 15, 19, 37, 2, 22, 36, 11, 18, 16, 0, 42, 167,
    37, 6, 167, 167, 167, 167, 167, 167,
};
static const uint8_t ml_dtypes_slots[] = {
    78, 8, 86, 6, 106, 104, 102, 100, 3, 77, 88, 85, 110, 108, 98, 96, 103, 2, 137, 87,
    135, 114, 134, 112, 94, 4, 118, 76, 21, 116, 133, 136, 9, 143, 7, 141, 17, 20, 142, 84,
    47, 72, 12, 95, 37, 11, 60, 10, 1, 27, 18, 82, 43, 35, 16, 146, 5, 120, 121, 62,
    140, 150, 28, 29, 113, 54, 33, 111, 25, 26, 156, 45, 15, 67, 64, 69, 24, 83, 80, 125,
    74, 19, 55, 14, 57, 13, 89, 58, 63, 31, 90, 92, 79, 91, 115, 81, 151, 147, 157, 61,
    144, 71, 30, 152, 66, 75, 119, 68, 148, 145, 153, 56, 138, 65, 155, 99, 73, 70, 154, 0,
    0, 107, 0, 0, 129, 0, 0, 59, 0, 0, 149, 0, 0, 23, 0, 0, 109, 0, 0, 22,
    0, 0, 127, 0, 0, 131, 0, 0, 123, 0, 0, 105, 0, 0, 101, 0, 0, 139, 0, 0,
    117, 0, 0, 97, 0, 0, 93,
};
static uint32_t ml_dtypes_find(const dtm_system *system, const char *text, size_t length)
{
    size_t slot = 0;
    (void)system, (void)text, (void)length, (void)ml_dtypes_weights;
    slot += ml_dtypes_weights[dtm_from_end(text, length, 4) + 0];
    slot += ml_dtypes_weights[dtm_from_start(text, length, 8) + 0];
    slot += ml_dtypes_weights[dtm_from_start(text, length, 5) + 0];
    slot += ml_dtypes_weights[length + 0];
    return slot < DTM_COUNT(ml_dtypes_slots) ? ml_dtypes_slots[slot] : 0;
}
static const int16_t ml_dtypes_key_codes[] = {
    -2, -1,
};
static const dtm_system ml_dtypes_system = {
    {(const char *)&safetensors_text + 5107,
     (const char *)&safetensors_text + 2389,
     (const char *)&safetensors_text + 6094,
     92, 4, 1, 0, 0, 1},
    0, 2, NULL, NULL, ml_dtypes_key_codes,
    (const char *)&safetensors_text, ml_dtypes_rows, ml_dtypes_spans, ml_dtypes_spellings, 157,
    ml_dtypes_find, {3584, 0, 0}, {0, 0, 0}, {5903, 5413, 5938, 5394}, 1066, 0, 1, 12
};
const dtm_system *dtm_ml_dtypes(void) { return &ml_dtypes_system; }
#endif

/* ---- torch ---- */

#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_TORCH) || defined(DTM_WITH_CORE)
static const dtm_stored_row torch_rows[] = {
    {0, 4295, 0, 1388, 1, DTM_TYPE_UINT8, 8, 0, 0, 32, 7, 0, 7, 5}, // "uint8"
    {1, 4296, 0, 1388, 1, DTM_TYPE_INT8, 8, 0, 0, 32, 7, 0, 7, 4}, // "int8"
    {2, 3958, 0, 1388, 1, DTM_TYPE_INT16, 16, 0, 0, 32, 7, 0, 7, 5}, // "int16"
    {3, 3972, 0, 1388, 1, DTM_TYPE_INT32, 32, 0, 0, 32, 7, 0, 7, 5}, // "int32"
    {4, 3986, 0, 1388, 1, DTM_TYPE_INT64, 64, 0, 0, 32, 7, 0, 7, 5}, // "int64"
    {5, 3409, 0, 1388, 1, DTM_TYPE_FLOAT16, 16, 0, 0, 32, 7, 0, 7, 7}, // "float16"
    {6, 3653, 0, 1388, 1, DTM_TYPE_FLOAT32, 32, 0, 0, 32, 7, 0, 7, 7}, // "float32"
    {7, 3668, 0, 1388, 1, DTM_TYPE_FLOAT64, 64, 0, 0, 32, 7, 0, 7, 7}, // "float64"
    {8, 1056, 0, 1388, 1, DTM_TYPE_COMPLEX32, 32, 0, 0, 32, 7, 0, 7, 9}, // "complex32"
    {9, 3277, 0, 1388, 1, DTM_TYPE_COMPLEX64, 64, 0, 0, 32, 7, 0, 7, 9}, // "complex64"
    {10, 3191, 0, 1388, 1, DTM_TYPE_COMPLEX128, 128, 0, 0, 32, 7, 0, 7, 10}, // "complex128"
    {11, 4565, 0, 1388, 1, DTM_TYPE_BOOL, 8, 0, 0, 32, 7, 0, 7, 4}, // "bool"
    {12, 5807, 650, 1388, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 7, 5}, // "qint8"
    {13, 5588, 650, 1388, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 7, 6}, // "quint8"
    {14, 5602, 650, 1388, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 7, 6}, // "qint32"
    {15, 3408, 0, 1388, 1, DTM_TYPE_BFLOAT16, 16, 0, 0, 32, 7, 0, 7, 8}, // "bfloat16"
    {16, 5198, 650, 1388, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 1, 7, 8}, // "quint4x2"
    {17, 5216, 650, 1388, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 2, 7, 8}, // "quint2x4"
    {18, 5442, 2495, 1388, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 3, 7, 7}, // "bits1x8"
    {19, 5458, 2495, 1388, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 3, 7, 7}, // "bits2x4"
    {20, 5474, 2495, 1388, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 3, 7, 7}, // "bits4x2"
    {21, 5819, 2495, 1388, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 3, 7, 5}, // "bits8"
    {22, 5616, 2495, 1388, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 3, 7, 6}, // "bits16"
    {23, 998, 0, 1388, 1, DTM_TYPE_FLOAT8_E5M2, 8, 0, 0, 32, 7, 3, 7, 11}, // "float8_e5m2"
    {24, 2816, 0, 1388, 1, DTM_TYPE_FLOAT8_E4M3FN, 8, 0, 0, 32, 7, 3, 7, 13}, // "float8_e4m3fn"
    {25, 3433, 0, 1388, 1, DTM_TYPE_FLOAT8_E5M2FNUZ, 8, 0, 0, 32, 7, 4, 7, 15}, // "float8_e5m2fnuz"
    {26, 3417, 0, 1388, 1, DTM_TYPE_FLOAT8_E4M3FNUZ, 8, 0, 0, 32, 7, 4, 7, 15}, // "float8_e4m3fnuz"
    {27, 3957, 0, 1388, 1, DTM_TYPE_UINT16, 16, 0, 0, 32, 7, 5, 7, 6}, // "uint16"
    {28, 3971, 0, 1388, 1, DTM_TYPE_UINT32, 32, 0, 0, 32, 7, 5, 7, 6}, // "uint32"
    {29, 3985, 0, 1388, 1, DTM_TYPE_UINT64, 64, 0, 0, 32, 7, 5, 7, 6}, // "uint64"
    {30, 5789, 1589, 1388, 1, DTM_TYPE_UINT1, 1, 0, 5, 34, 7, 5, 7, 5}, // "uint1"
    {31, 5783, 1589, 1388, 1, DTM_TYPE_UINT2, 2, 0, 5, 34, 7, 5, 7, 5}, // "uint2"
    {32, 5843, 1589, 1388, 1, DTM_TYPE_UINT3, 3, 0, 5, 34, 7, 5, 7, 5}, // "uint3"
    {33, 5777, 1589, 1388, 1, DTM_TYPE_UINT4, 4, 0, 5, 34, 7, 5, 7, 5}, // "uint4"
    {34, 5861, 1589, 1388, 1, DTM_TYPE_UINT5, 5, 0, 5, 34, 7, 5, 7, 5}, // "uint5"
    {35, 5873, 1589, 1388, 1, DTM_TYPE_UINT6, 6, 0, 5, 34, 7, 5, 7, 5}, // "uint6"
    {36, 5885, 1589, 1388, 1, DTM_TYPE_UINT7, 7, 0, 5, 34, 7, 5, 7, 5}, // "uint7"
    {37, 5790, 1589, 1388, 1, DTM_TYPE_INT1, 1, 0, 5, 34, 7, 6, 7, 4}, // "int1"
    {38, 5784, 1589, 1388, 1, DTM_TYPE_INT2, 2, 0, 5, 34, 7, 6, 7, 4}, // "int2"
    {39, 5844, 1589, 1388, 1, DTM_TYPE_INT3, 3, 0, 5, 34, 7, 6, 7, 4}, // "int3"
    {40, 5778, 1589, 1388, 1, DTM_TYPE_INT4, 4, 0, 5, 34, 7, 6, 7, 4}, // "int4"
    {41, 5862, 1589, 1388, 1, DTM_TYPE_INT5, 5, 0, 5, 34, 7, 6, 7, 4}, // "int5"
    {42, 5874, 1589, 1388, 1, DTM_TYPE_INT6, 6, 0, 5, 34, 7, 6, 7, 4}, // "int6"
    {43, 5886, 1589, 1388, 1, DTM_TYPE_INT7, 7, 0, 5, 34, 7, 6, 7, 4}, // "int7"
    {44, 3736, 0, 1388, 1, DTM_TYPE_FLOAT8_E8M0FNU, 8, 0, 0, 32, 7, 7, 7, 14}, // "float8_e8m0fnu"
    {45, 3287, 2659, 1388, 2, DTM_TYPE_FLOAT4_E2M1FN, 4, 0, 1, 32, 7, 8, 7, 16}, // "float4_e2m1fn_x2"
    {2, 4321, 0, 1906, 1, DTM_TYPE_INT16, 16, 0, 0, 33, 7, 0, 7, 5}, // "short"
    {3, 4988, 0, 1906, 1, DTM_TYPE_INT32, 32, 0, 0, 33, 7, 0, 7, 3}, // "int"
    {4, 4613, 0, 1906, 1, DTM_TYPE_INT64, 64, 0, 0, 33, 7, 0, 7, 4}, // "long"
    {5, 4625, 0, 1906, 1, DTM_TYPE_FLOAT16, 16, 0, 0, 33, 7, 0, 7, 4}, // "half"
    {6, 4028, 0, 1906, 1, DTM_TYPE_FLOAT32, 32, 0, 0, 33, 7, 0, 7, 5}, // "float"
    {7, 827, 0, 1906, 1, DTM_TYPE_FLOAT64, 64, 0, 0, 33, 7, 0, 7, 6}, // "double"
    {8, 5897, 0, 1906, 1, DTM_TYPE_COMPLEX32, 32, 0, 0, 33, 7, 0, 7, 5}, // "chalf"
    {9, 4027, 0, 1906, 1, DTM_TYPE_COMPLEX64, 64, 0, 0, 33, 7, 0, 7, 6}, // "cfloat"
    {10, 3728, 0, 1906, 1, DTM_TYPE_COMPLEX128, 128, 0, 0, 33, 7, 0, 7, 7}, // "cdouble"
    {30, 6142, 1589, 1906, 1, DTM_TYPE_UINT1, 1, 0, 5, 34, 7, 5, 7, 3}, // "bit"
};
static const dtm_span torch_spans[] = {
    {{0, 0, 0}, {0, 0, 0}, 0, 0},
    {{266240, 0, 0}, {0, 0, 0}, 6114, 0},
    {{267776, 0, 0}, {0, 0, 0}, 5993, 0},
    {{524800, 0, 0}, {0, 0, 0}, 6118, 0},
    {{525312, 0, 0}, {0, 0, 0}, 6122, 0},
    {{525824, 0, 0}, {0, 0, 0}, 6126, 0},
    {{527360, 0, 0}, {0, 0, 0}, 6130, 0},
    {{527872, 0, 0}, {0, 0, 0}, 6134, 0},
    {{528384, 0, 0}, {0, 0, 0}, 6138, 0},
};
static const dtm_spelling torch_spellings[] = {
    {5973, 0, 4, 2}, {5978, 1, 4, 2}, {5801, 2, 5, 2}, {6110, 3, 3, 2}, {5983, 4, 4, 2},
    {4733, 5, 4, 2}, {4360, 6, 5, 2}, {4111, 7, 6, 2}, {4726, 8, 11, 2}, {4353, 9, 12, 2},
    {4104, 10, 13, 2}, {5988, 11, 4, 2}, {5813, 12, 5, 2}, {5595, 13, 6, 2}, {5609, 14, 6, 2},
    {5189, 15, 8, 2}, {5207, 16, 8, 2}, {5225, 17, 8, 2}, {5450, 18, 7, 2}, {5466, 19, 7, 2},
    {5482, 20, 7, 2}, {5825, 21, 5, 2}, {5623, 22, 6, 2}, {4738, 23, 11, 2}, {4118, 24, 13, 2},
    {3449, 25, 15, 2}, {3465, 26, 15, 2}, {5630, 27, 6, 2}, {5637, 28, 6, 2}, {5644, 29, 6, 2},
    {5831, 30, 5, 2}, {5837, 31, 5, 2}, {5849, 32, 5, 2}, {5855, 33, 5, 2}, {5867, 34, 5, 2},
    {5879, 35, 5, 2}, {5891, 36, 5, 2}, {5832, 37, 4, 2}, {5838, 38, 4, 2}, {5850, 39, 4, 2},
    {5856, 40, 4, 2}, {5868, 41, 4, 2}, {5880, 42, 4, 2}, {5892, 43, 4, 2}, {3781, 44, 14, 2},
    {3304, 45, 16, 2},
};
static const uint8_t torch_weights[] = {
    102, 102, 102, 33, 10, 6, 0, 3, 16, 74, 94, 15, 21, 30, 22, 1, 22, 102, 102, 102,
    102, 102, 102, 102, 102, 102, 102, 102, 102, 102, 102, 102, 102, 102, 102, 102, 102, 102, 102, 102,
    102, 102, 102, 102, 102, 102, 102, 102, 102, 47, 1, 46, 0, 16, 2, 22, 6, 102, 102, 102,
    102, 102, 102, 102, 102, 102, 15, 34, 41, 102, 46, 102, 32, 39, 102, 102, 51, 102, 102, 102,
    102, 29, 102, 78, 102, 3, 102, 102, 102, 102, 102, 102, 102, 102, 102, 102, 102, 44, 11, 6,
    34, 58, 56, 36, 24, 32, 102, 102, 45, 102, 102, 21, 102, 20, 34, 18, 10, 0, 102, 102,
    102, 102, 102, 102, 102, 102, 102, 102,
};
static const uint8_t torch_slots[] = {
    30, 29, 28, 86, 85, 84, 34, 32, 36, 90, 88, 92, 1, 23, 20, 21, 54, 79, 76, 77,
    19, 15, 35, 22, 75, 91, 14, 78, 37, 16, 71, 93, 13, 72, 47, 70, 18, 17, 5, 4,
    3, 69, 41, 39, 43, 74, 73, 83, 2, 97, 95, 99, 33, 31, 56, 89, 87, 27, 42, 8,
    7, 6, 63, 82, 44, 98, 12, 55, 53, 102, 68, 100, 51, 26, 101, 48, 81, 80, 58, 46,
    10, 9, 60, 57, 45, 67, 25, 24, 40, 38, 50, 49, 52, 65, 59, 96, 94, 61, 62, 64,
    66, 11,
};
static uint32_t torch_find(const dtm_system *system, const char *text, size_t length)
{
    size_t slot = 0;
    (void)system, (void)text, (void)length, (void)torch_weights;
    slot += torch_weights[dtm_from_start(text, length, 8) + 0];
    slot += torch_weights[dtm_from_start(text, length, 0) + 0];
    slot += torch_weights[length + 0];
    return slot < DTM_COUNT(torch_slots) ? torch_slots[slot] : 0;
}
static const uint16_t torch_code_rows[] = {
    1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20,
    21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40,
    41, 42, 43, 44, 45, 46,
};
static const uint16_t torch_code_keys[] = {
    18, 6, 9, 12, 15, 30, 33, 36, 42, 45, 48, 3, 1, 1, 1, 39, 1, 1, 1, 1,
    1, 1, 1, 60, 54, 63, 57, 21, 24, 27, 110, 113, 116, 119, 122, 125, 128, 89, 92, 95,
    98, 101, 104, 107, 75, 86,
};
static const int16_t torch_key_codes[] = {
    -2, -1, -1, 11, -1, -1, 1, -1, -1, 2, -1, -1, 3, -1, -1, 4, -1, -1, 0, -1,
    -1, 27, -1, -1, 28, -1, -1, 29, -1, -1, 5, -1, -1, 6, -1, -1, 7, -1, -1, 15,
    -1, -1, 8, -1, -1, 9, -1, -1, 10, -1, -1, -1, -1, -1, 24, -1, -1, 26, -1, -1,
    23, -1, -1, 25, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 44, -1, -1, -1, -1,
    -1, -1, -1, -1, -1, -1, -2,
};
static const dtm_system torch_system = {
    {(const char *)&safetensors_text + 5795,
     (const char *)&safetensors_text + 2205,
     (const char *)&safetensors_text + 5968,
     56, 3, 1, 1, 0, 0},
    46, 87, torch_code_rows, torch_code_keys, torch_key_codes,
    (const char *)&safetensors_text, torch_rows, torch_spans, torch_spellings, 102,
    torch_find, {530944, 0, 0}, {0, 0, 0}, {5903, 5413, 4714}, 1177, 0, 1, 0
};
const dtm_system *dtm_torch(void) { return &torch_system; }
#endif

const dtm_system *const dtm_builtin_systems[] = {
#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_SAFETENSORS) || defined(DTM_WITH_CORE)
    &safetensors_system,
#endif
#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_ONNX) || defined(DTM_WITH_CORE)
    &onnx_system,
#endif
#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_DLPACK) || defined(DTM_WITH_CORE)
    &dlpack_system,
#endif
#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_PADDLE_VARTYPE) || defined(DTM_WITH_CORE)
    &paddle_vartype_system,
#endif
#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_PADDLE_PIR) || defined(DTM_WITH_CORE)
    &paddle_pir_system,
#endif
#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_PADDLE) || defined(DTM_WITH_CORE)
    &paddle_system,
#endif
#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_NUMPY) || defined(DTM_WITH_CORE)
    &numpy_system,
#endif
#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_ML_DTYPES) || defined(DTM_WITH_CORE)
    &ml_dtypes_system,
#endif
#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_TORCH) || defined(DTM_WITH_CORE)
    &torch_system,
#endif
};
const uint32_t dtm_builtin_system_count = DTM_COUNT(dtm_builtin_systems);
