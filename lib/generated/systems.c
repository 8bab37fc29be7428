/* Generated from tables/ by `make tables`. Do not edit. */
#include "../registry/store.h"

#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_SAFETENSORS) || \
    defined(DTM_WITH_ONNX) || defined(DTM_WITH_DLPACK) || \
    defined(DTM_WITH_PADDLE_VARTYPE) || defined(DTM_WITH_PADDLE_PIR) || \
    defined(DTM_WITH_PADDLE) || defined(DTM_WITH_NUMPY) || \
    defined(DTM_WITH_ML_DTYPES) || defined(DTM_WITH_TORCH) || defined(DTM_WITH_CORE)
static const struct {
    char at0[1], at1[204], at205[142], at347[105], at452[96], at548[92], at640[78],
        at718[72], at790[69], at859[66], at925[63], at988[61], at1049[60], at1109[60],
        at1169[59], at1228[59], at1287[59], at1346[59], at1405[58], at1463[56], at1519[55],
        at1574[54], at1628[53], at1681[52], at1733[51], at1784[50], at1834[50], at1884[50],
        at1934[50], at1984[47], at2031[46], at2077[46], at2123[44], at2167[43], at2210[43],
        at2253[42], at2295[41], at2336[40], at2376[39], at2415[38], at2453[37], at2490[37],
        at2527[37], at2564[36], at2600[35], at2635[35], at2670[33], at2703[30], at2733[29],
        at2762[28], at2790[28], at2818[28], at2846[26], at2872[26], at2898[26], at2924[25],
        at2949[24], at2973[23], at2996[23], at3019[23], at3042[23], at3065[23], at3088[23],
        at3111[22], at3133[21], at3154[21], at3175[21], at3196[21], at3217[21], at3238[21],
        at3259[19], at3278[19], at3297[19], at3316[19], at3335[19], at3354[19], at3373[19],
        at3392[19], at3411[19], at3430[19], at3449[19], at3468[19], at3487[18], at3505[18],
        at3523[18], at3541[18], at3559[18], at3577[18], at3595[18], at3613[18], at3631[17],
        at3648[17], at3665[17], at3682[17], at3699[17], at3716[17], at3733[17], at3750[17],
        at3767[17], at3784[16], at3800[16], at3816[16], at3832[16], at3848[16], at3864[16],
        at3880[16], at3896[16], at3912[16], at3928[16], at3944[16], at3960[15], at3975[15],
        at3990[15], at4005[15], at4020[15], at4035[15], at4050[15], at4065[15], at4080[15],
        at4095[15], at4110[15], at4125[15], at4140[15], at4155[15], at4170[15], at4185[15],
        at4200[15], at4215[15], at4230[15], at4245[15], at4260[15], at4275[15], at4290[15],
        at4305[14], at4319[14], at4333[14], at4347[14], at4361[14], at4375[14], at4389[14],
        at4403[14], at4417[14], at4431[14], at4445[14], at4459[14], at4473[14], at4487[14],
        at4501[14], at4515[14], at4529[14], at4543[14], at4557[14], at4571[14], at4585[14],
        at4599[14], at4613[14], at4627[14], at4641[14], at4655[13], at4668[13], at4681[13],
        at4694[13], at4707[13], at4720[13], at4733[13], at4746[13], at4759[13], at4772[13],
        at4785[13], at4798[13], at4811[13], at4824[13], at4837[13], at4850[13], at4863[13],
        at4876[13], at4889[12], at4901[12], at4913[12], at4925[12], at4937[12], at4949[12],
        at4961[12], at4973[12], at4985[12], at4997[12], at5009[12], at5021[12], at5033[12],
        at5045[12], at5057[12], at5069[12], at5081[12], at5093[12], at5105[12], at5117[12],
        at5129[12], at5141[12], at5153[12], at5165[12], at5177[12], at5189[12], at5201[12],
        at5213[12], at5225[12], at5237[12], at5249[12], at5261[12], at5273[11], at5284[11],
        at5295[11], at5306[11], at5317[11], at5328[11], at5339[11], at5350[11], at5361[11],
        at5372[11], at5383[11], at5394[11], at5405[11], at5416[11], at5427[11], at5438[11],
        at5449[11], at5460[11], at5471[11], at5482[11], at5493[11], at5504[11], at5515[11],
        at5526[11], at5537[11], at5548[11], at5559[11], at5570[11], at5581[11], at5592[10],
        at5602[10], at5612[10], at5622[10], at5632[10], at5642[10], at5652[10], at5662[10],
        at5672[9], at5681[9], at5690[9], at5699[9], at5708[9], at5717[9], at5726[9],
        at5735[9], at5744[9], at5753[9], at5762[9], at5771[9], at5780[9], at5789[9],
        at5798[9], at5807[9], at5816[8], at5824[8], at5832[8], at5840[8], at5848[8],
        at5856[8], at5864[8], at5872[8], at5880[8], at5888[8], at5896[8], at5904[8],
        at5912[8], at5920[8], at5928[8], at5936[8], at5944[8], at5952[8], at5960[8],
        at5968[8], at5976[8], at5984[8], at5992[8], at6000[8], at6008[8], at6016[8],
        at6024[8], at6032[8], at6040[8], at6048[8], at6056[8], at6064[8], at6072[8],
        at6080[8], at6088[8], at6096[8], at6104[7], at6111[7], at6118[7], at6125[7],
        at6132[7], at6139[7], at6146[7], at6153[7], at6160[7], at6167[7], at6174[7],
        at6181[7], at6188[7], at6195[7], at6202[7], at6209[7], at6216[7], at6223[7],
        at6230[7], at6237[7], at6244[7], at6251[7], at6258[7], at6265[7], at6272[6],
        at6278[6], at6284[6], at6290[6], at6296[6], at6302[6], at6308[6], at6314[6],
        at6320[6], at6326[6], at6332[6], at6338[6], at6344[6], at6350[6], at6356[6],
        at6362[6], at6368[6], at6374[6], at6380[6], at6386[6], at6392[6], at6398[6],
        at6404[6], at6410[6], at6416[6], at6422[6], at6428[6], at6434[6], at6440[6],
        at6446[6], at6452[6], at6458[6], at6464[6], at6470[6], at6476[6], at6482[6],
        at6488[6], at6494[6], at6500[6], at6506[6], at6512[6], at6518[6], at6524[5],
        at6529[5], at6534[5], at6539[5], at6544[5], at6549[5], at6554[5], at6559[5],
        at6564[5], at6569[5], at6574[5], at6579[5], at6584[5], at6589[5], at6594[5],
        at6599[5], at6604[5], at6609[5], at6614[5], at6619[5], at6624[5], at6629[5],
        at6634[5], at6639[5], at6644[5], at6649[5], at6654[5], at6659[5], at6664[5],
        at6669[5], at6674[4], at6678[4], at6682[4], at6686[4], at6690[4], at6694[4],
        at6698[4], at6702[4], at6706[4], at6710[4], at6714[4], at6718[4], at6722[4],
        at6726[4], at6730[4], at6734[4], at6738[4], at6742[4], at6746[4], at6750[4],
        at6754[4], at6758[4], at6762[4], at6766[4], at6770[4], at6774[4], at6778[4],
        at6782[4], at6786[4], at6790[4], at6794[4], at6798[4], at6802[4], at6806[4],
        at6810[3], at6813[3], at6816[3], at6819[3], at6822[3], at6825[3], at6828[3],
        at6831[3], at6834[3], at6837[3], at6840[3], at6843[3], at6846[3], at6849[3],
        at6852[3], at6855[3], at6858[3], at6861[3], at6864[3], at6867[3], at6870[3],
        at6873[3], at6876[3], at6879[3], at6882[3], at6885[2], at6887[2], at6889[2],
        at6891[2], at6893[2], at6895[2], at6897[2], at6899[2], at6901[2], at6903[2],
        at6905[2], at6907[2], slack[DTM_NAME_MAX];
} safetensors_text = {
    "",
    "onnx. onnx_pb. onnx_proto. TensorProto. DataType. ir. _C_onnx. torch._C._onnx. TensorProtoDataType. :: onnx:: ONNX_NAMESPACE:: TensorProto:: DataType:: TensorProto_DataType:: TensorProto_DataType_ int(*)",
    "paddle. base. fluid. framework. core. libpaddle. framework_pb2. VarDesc. VarType. paddle:: framework:: proto:: VarType:: Type:: VarType_Type_",
    "np. numpy. dtype(*) dtype[*] <class*> np.dtypes. numpy.dtypes. dtypes. *DType ml_dtypes. jnp. jax.numpy.",
    "torch. torch:: at:: c10:: headeronly:: ScalarType:: Dtype:: k cuda. quantized. *Tensor *Storage",
    "in Paddle this string means bfloat16; real uint16 is only the enum member paddle-pir:UINT16",
    "np. numpy. dtype(*) dtype[*] <class*> np.dtypes. numpy.dtypes. dtypes. *DType",
    "paddle. base. pir. core. libpaddle. DataType. paddle:: phi:: DataType::",
    "DLDataType DLDataTypeCode:: DLDataTypeCode. (DLDataType) {*} (*) [*]",
    "only a word for weight-only quantisation: no tensor has this type",
    "it is quantised: the integers mean nothing without their scale",
    "Paddle takes this type only as an enum member, in paddle-pir",
    "before kDLBool, TVM meant a bool of one byte by this triple",
    "producers mean either binary128 or a padded x87 long double",
    "PaddlePaddle/Paddle paddle/fluid/framework/framework.proto",
    "before 3.3 it is only a label: no tensor of it can be read",
    "PaddlePaddle/Paddle paddle/pir/include/core/builtin_type.h",
    "it is C's long double, whose format depends on the machine",
    "NumPy cannot load it; ml_dtypes writes it for float8_e5m2",
    "NumPy cannot load it; ml_dtypes writes it for complex32",
    "Paddle VarType, in legacy programs and parameter files",
    "PaddlePaddle/Paddle python/paddle/base/data_feeder.py",
    "PaddlePaddle/Paddle python/paddle/framework/dtype.py",
    "the format gives no bit order; low first is assumed",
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
    "a tensor can have it, but a program cannot",
    "jax-ml/ml_dtypes ml_dtypes/_src/dtypes.cc",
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
    "strings have no fixed width",
    "numpy/numpy numpy/dtypes.py",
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
    "kDLBcomplex,32,1",
    "LOD_TENSOR_ARRAY",
    "paddle.complex64",
    "TimeDelta64DType",
    "float4_e2m1fn_x2",
    "Float4_e2m1fn_x2",
    "tensor(float16)",
    "1.4 ir4 opset13",
    "kDLOpaqueHandle",
    "kDLComplex,32,1",
    "kDLComplex,64,1",
    "paddle.bfloat16",
    "DateTime64DType",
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
    "short-constant",
    "Float8_e8m0fnu",
    "Float8_e5m3fnu",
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
    "paddle.double",
    "paddle.cfloat",
    "FLOAT8_E4M3FN",
    "0.t_undefined",
    "singlecomplex",
    "jax ml-dtypes",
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
    "paddle.short",
    "paddle.float",
    "0.t_f8e4m3fn",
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
    "paddle.long",
    "paddle.half",
    "FLOAT8_E5M2",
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
    "paddle.raw",
    "SPARSE_COO",
    "SPARSE_CSR",
    "FP8_E4M3FN",
    "paddle.int",
    "0.t_f8e5m2",
    "complex256",
    "complex192",
    "clongfloat",
    "it is text",
    "bcomplex32",
    "BComplex32",
    "UNDEFINED",
    "COMPLEX64",
    "FEED_LIST",
    "ALL_DTYPE",
    "0.t_index",
    "ulonglong",
    "UIntDType",
    "ml_dtypes",
    "BFLOAT16",
    "FP8_E5M2",
    "0.t_bool",
    "0.t_c128",
    "0.t_bf16",
    "complex_",
    "float128",
    "unicode_",
    "kFloat16",
    "kFloat32",
    "kFloat64",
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
    "pytorch",
    "bits1x8",
    "Bits1x8",
    "bits2x4",
    "Bits2x4",
    "bits4x2",
    "Bits4x2",
    "kUInt16",
    "kUInt32",
    "kUInt64",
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
    "kUInt8",
    "kInt16",
    "kInt32",
    "kInt64",
    "quint8",
    "QUInt8",
    "qint32",
    "QInt32",
    "bits16",
    "Bits16",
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
    "kInt8",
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
    "int_",
    "char",
    "uint",
    "str_",
    "str0",
    "void",
    "2.16",
    "Byte",
    "Char",
    "kI16",
    "kI32",
    "Long",
    "kI64",
    "kF16",
    "kF32",
    "kF64",
    "Bool",
    "1.11",
    "kU16",
    "kU32",
    "kU64",
    "2.14",
    "1.12",
    "C64",
    "1.4",
    "0.8",
    "0.4",
    "0.3",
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
    "jax",
    "0.7",
    "0.1",
    "0.2",
    "0.5",
    "0.6",
    "kU8",
    "kI8",
    "Int",
    "1.8",
    "2.1",
    "2.2",
    "2.3",
    "2.6",
    "2.7",
    "2.8",
    "1.6",
    "bit",
    "F4",
    "u8",
    "np",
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
    "W4",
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
static const dtm_stored_row safetensors_rows[] DTM_TIGHT = {
    {DTM_NO_CODE, 6529, 0, 1784, 1, DTM_TYPE_BOOL, 8, 1, 0, 32, 7, 0, 0, 7, 4}, // "BOOL"
    {DTM_NO_CODE, 6763, 0, 1784, 1, DTM_TYPE_UINT8, 8, 1, 0, 32, 7, 0, 0, 7, 2}, // "U8"
    {DTM_NO_CODE, 6767, 0, 1784, 1, DTM_TYPE_INT8, 8, 1, 0, 32, 7, 0, 0, 7, 2}, // "I8"
    {DTM_NO_CODE, 6650, 0, 1784, 1, DTM_TYPE_UINT16, 16, 1, 0, 32, 7, 0, 0, 7, 3}, // "U16"
    {DTM_NO_CODE, 6605, 0, 1784, 1, DTM_TYPE_INT16, 16, 1, 0, 32, 7, 0, 0, 7, 3}, // "I16"
    {DTM_NO_CODE, 6655, 0, 1784, 1, DTM_TYPE_UINT32, 32, 1, 0, 32, 7, 0, 0, 7, 3}, // "U32"
    {DTM_NO_CODE, 6610, 0, 1784, 1, DTM_TYPE_INT32, 32, 1, 0, 32, 7, 0, 0, 7, 3}, // "I32"
    {DTM_NO_CODE, 6660, 0, 1784, 1, DTM_TYPE_UINT64, 64, 1, 0, 32, 7, 0, 0, 7, 3}, // "U64"
    {DTM_NO_CODE, 6620, 0, 1784, 1, DTM_TYPE_INT64, 64, 1, 0, 32, 7, 0, 0, 7, 3}, // "I64"
    {DTM_NO_CODE, 6535, 0, 1784, 1, DTM_TYPE_FLOAT16, 16, 1, 0, 32, 7, 0, 0, 7, 3}, // "F16"
    {DTM_NO_CODE, 6534, 0, 1784, 1, DTM_TYPE_BFLOAT16, 16, 1, 0, 32, 7, 0, 0, 7, 4}, // "BF16"
    {DTM_NO_CODE, 6630, 0, 1784, 1, DTM_TYPE_FLOAT32, 32, 1, 0, 32, 7, 0, 0, 7, 3}, // "F32"
    {DTM_NO_CODE, 6635, 0, 1784, 1, DTM_TYPE_FLOAT64, 64, 1, 0, 32, 7, 0, 0, 7, 3}, // "F64"
    {DTM_NO_CODE, 5816, 0, 1784, 1, DTM_TYPE_FLOAT8_E5M2, 8, 1, 0, 32, 7, 0, 1, 7, 7}, // "F8_E5M2"
    {DTM_NO_CODE, 5824, 2453, 1784, 1, DTM_TYPE_FLOAT8_E4M3FN, 8, 1, 0, 32, 7, 0, 1, 7, 7}, // "F8_E4M3"
    {DTM_NO_CODE, 5832, 0, 1784, 1, DTM_TYPE_FLOAT8_E8M0FNU, 8, 1, 0, 32, 7, 0, 2, 7, 7}, // "F8_E8M0"
    {DTM_NO_CODE, 6810, 0, 1784, 1, DTM_TYPE_FLOAT4_E2M1FN, 4, 1, 1, 48, 7, 0, 2, 7, 2}, // "F4"
    {DTM_NO_CODE, 5840, 1681, 1784, 1, DTM_TYPE_FLOAT6_E2M3FN, 6, 1, 1, 56, 7, 0, 2, 7, 7}, // "F6_E2M3"
    {DTM_NO_CODE, 5848, 1681, 1784, 1, DTM_TYPE_FLOAT6_E3M2FN, 6, 1, 1, 56, 7, 0, 2, 7, 7}, // "F6_E3M2"
    {DTM_NO_CODE, 6674, 0, 1784, 1, DTM_TYPE_COMPLEX64, 64, 1, 0, 32, 7, 0, 3, 7, 3}, // "C64"
    {DTM_NO_CODE, 4901, 0, 1784, 1, DTM_TYPE_FLOAT8_E4M3FNUZ, 8, 1, 0, 32, 7, 0, 4, 7, 11}, // "F8_E4M3FNUZ"
    {DTM_NO_CODE, 4913, 0, 1784, 1, DTM_TYPE_FLOAT8_E5M2FNUZ, 8, 1, 0, 32, 7, 0, 4, 7, 11}, // "F8_E5M2FNUZ"
};
static const dtm_span safetensors_spans[] DTM_TIGHT = {
    {{0, 0, 0}, {0, 0, 0}, 0, 0},
    {{2049, 0, 0}, {0, 0, 0}, 6278, 0},
    {{3072, 0, 0}, {0, 0, 0}, 6284, 0},
    {{3584, 0, 0}, {0, 0, 0}, 6290, 0},
    {{4096, 0, 0}, {0, 0, 0}, 6272, 0},
};
static const uint8_t safetensors_weights[] DTM_TIGHT = {
    24, 24, 24, 24, 24, 24, 24, 24, 24, 24, 24, 24, 24, 24, 24, 24, 24, 24, 24, 24,
    24, 24, 24, 24, 24, 24, 24, 24, 24, 24, 24, 24, 24, 24, 24, 24, 24, 24, 24, 24,
    24, 24, 24, 24, 24, 24, 24, 24, 24, 7, 5, 2, 2, 0, 6, 24, 1, 24, 24, 24,
    24, 24, 24, 24, 24, 24, 24, 3, 24, 24, 0, 24, 24, 10, 24, 24, 0, 24, 18, 0,
    24, 24, 24, 24, 24, 7, 24, 24, 24, 24, 24, 24, 24, 24, 24, 24, 24, 24, 24, 24,
    24, 24, 24, 24, 24, 24, 24, 24, 24, 24, 24, 24, 24, 24, 24, 24, 24, 24, 24, 24,
    24, 24, 24, 24, 24, 24, 24, 24,
};
static const uint8_t safetensors_slots[] DTM_TIGHT = {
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
static const int16_t safetensors_key_codes[] DTM_TIGHT = {
    -2, -1,
};
static const dtm_system safetensors_system = {
    {(const char *)&safetensors_text + 4889,
     (const char *)&safetensors_text + 2846,
     (const char *)&safetensors_text + 6272,
     22, 2, 1, 0, 1, 0},
    0, 2, NULL, NULL, safetensors_key_codes,
    (const char *)&safetensors_text, safetensors_rows, NULL, safetensors_spans, NULL, 22,
    safetensors_find, 0, {4096, 0, 0}, {0, 0, 0}, {6524, 5995}, 2167, 0, 0, 1, 1, 0
};
const dtm_system *dtm_safetensors(void) { return &safetensors_system; }
#endif

/* ---- onnx ---- */

#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_ONNX) || defined(DTM_WITH_CORE)
static const dtm_stored_row onnx_rows[] DTM_TIGHT = {
    {0, 5592, 2600, 2733, 1, DTM_TYPE_NONE, 0, 1, 0, 32, 7, 0, 0, 7, 9}, // "UNDEFINED"
    {1, 6302, 0, 2733, 1, DTM_TYPE_FLOAT32, 32, 1, 0, 32, 7, 0, 0, 7, 5}, // "FLOAT"
    {2, 6308, 0, 2733, 1, DTM_TYPE_UINT8, 8, 1, 0, 32, 7, 0, 0, 7, 5}, // "UINT8"
    {3, 6309, 0, 2733, 1, DTM_TYPE_INT8, 8, 1, 0, 32, 7, 0, 0, 7, 4}, // "INT8"
    {4, 633, 0, 2733, 1, DTM_TYPE_UINT16, 16, 1, 0, 32, 7, 0, 0, 7, 6}, // "UINT16"
    {5, 634, 0, 2733, 1, DTM_TYPE_INT16, 16, 1, 0, 32, 7, 0, 0, 7, 5}, // "INT16"
    {6, 6112, 0, 2733, 1, DTM_TYPE_INT32, 32, 1, 0, 32, 7, 0, 0, 7, 5}, // "INT32"
    {7, 6119, 0, 2733, 1, DTM_TYPE_INT64, 64, 1, 0, 32, 7, 0, 0, 7, 5}, // "INT64"
    {8, 5865, 2762, 2733, 1, DTM_TYPE_NONE, 0, 1, 0, 32, 7, 1, 0, 7, 6}, // "STRING"
    {9, 6529, 0, 2733, 1, DTM_TYPE_BOOL, 8, 1, 0, 32, 7, 0, 0, 7, 4}, // "BOOL"
    {10, 5673, 0, 2733, 1, DTM_TYPE_FLOAT16, 16, 1, 0, 32, 7, 0, 0, 7, 7}, // "FLOAT16"
    {11, 6104, 0, 2733, 1, DTM_TYPE_FLOAT64, 64, 1, 0, 32, 7, 0, 0, 7, 6}, // "DOUBLE"
    {12, 6111, 0, 2733, 1, DTM_TYPE_UINT32, 32, 1, 0, 32, 7, 0, 0, 7, 6}, // "UINT32"
    {13, 6118, 0, 2733, 1, DTM_TYPE_UINT64, 64, 1, 0, 32, 7, 0, 0, 7, 6}, // "UINT64"
    {14, 5602, 0, 2733, 1, DTM_TYPE_COMPLEX64, 64, 1, 0, 32, 7, 0, 0, 7, 9}, // "COMPLEX64"
    {15, 5273, 0, 2733, 1, DTM_TYPE_COMPLEX128, 128, 1, 0, 32, 7, 0, 0, 7, 10}, // "COMPLEX128"
    {16, 5672, 0, 2733, 1, DTM_TYPE_BFLOAT16, 16, 1, 0, 32, 7, 0, 1, 7, 8}, // "BFLOAT16"
    {17, 4681, 0, 2733, 1, DTM_TYPE_FLOAT8_E4M3FN, 8, 1, 0, 32, 7, 0, 2, 7, 12}, // "FLOAT8E4M3FN"
    {18, 4035, 0, 2733, 1, DTM_TYPE_FLOAT8_E4M3FNUZ, 8, 1, 0, 32, 7, 0, 2, 7, 14}, // "FLOAT8E4M3FNUZ"
    {19, 5284, 0, 2733, 1, DTM_TYPE_FLOAT8_E5M2, 8, 1, 0, 32, 7, 0, 2, 7, 10}, // "FLOAT8E5M2"
    {20, 4050, 0, 2733, 1, DTM_TYPE_FLOAT8_E5M2FNUZ, 8, 1, 0, 32, 7, 0, 2, 7, 14}, // "FLOAT8E5M2FNUZ"
    {21, 6314, 0, 2733, 1, DTM_TYPE_UINT4, 4, 1, 1, 32, 7, 0, 3, 7, 5}, // "UINT4"
    {22, 6315, 0, 2733, 1, DTM_TYPE_INT4, 4, 1, 1, 32, 7, 0, 3, 7, 4}, // "INT4"
    {23, 5295, 0, 2733, 1, DTM_TYPE_FLOAT4_E2M1FN, 4, 1, 1, 32, 7, 0, 4, 7, 10}, // "FLOAT4E2M1"
    {24, 5306, 0, 2733, 1, DTM_TYPE_FLOAT8_E8M0FNU, 8, 1, 0, 32, 7, 0, 5, 7, 10}, // "FLOAT8E8M0"
    {25, 6320, 0, 2733, 1, DTM_TYPE_UINT2, 2, 1, 1, 32, 7, 0, 6, 7, 5}, // "UINT2"
    {26, 6321, 0, 2733, 1, DTM_TYPE_INT2, 2, 1, 1, 32, 7, 0, 6, 7, 4}, // "INT2"
    {27, 5317, 0, 2733, 1, DTM_TYPE_FLOAT6_E2M3FN, 6, 1, 1, 32, 7, 0, 7, 7, 10}, // "FLOAT6E2M3"
    {28, 5328, 0, 2733, 1, DTM_TYPE_FLOAT6_E3M2FN, 6, 1, 1, 32, 7, 0, 7, 7, 10}, // "FLOAT6E3M2"
};
static const dtm_span onnx_spans[] DTM_TIGHT = {
    {{0, 0, 0}, {0, 0, 0}, 0, 0},
    {{264192, 1048576, 3407872}, {0, 0, 0}, 3800, 0},
    {{269312, 2359296, 4980736}, {0, 0, 0}, 3648, 0},
    {{270336, 2621440, 5505024}, {0, 0, 0}, 3523, 0},
    {{271360, 2883584, 6029312}, {0, 0, 0}, 3541, 0},
    {{271872, 3145728, 6291456}, {0, 0, 0}, 3559, 0},
    {{272384, 3407872, 6553600}, {0, 0, 0}, 3577, 0},
    {{273920, 3670016, 7340032}, {0, 0, 0}, 3595, 0},
};
static const dtm_spelling onnx_spellings[] DTM_TIGHT = {
    {4305, 1, 13, 2}, {4319, 2, 13, 2}, {4655, 3, 12, 2}, {3960, 4, 14, 2}, {4333, 5, 13, 2},
    {4347, 6, 13, 2}, {4361, 7, 13, 2}, {3975, 8, 14, 2}, {4668, 9, 12, 2}, {3784, 10, 15, 2},
    {3990, 11, 14, 2}, {4005, 12, 14, 2}, {4020, 13, 14, 2}, {3505, 14, 17, 2}, {3259, 15, 18, 2},
    {3631, 16, 16, 2}, {3133, 17, 20, 2}, {2973, 18, 22, 2}, {3278, 19, 18, 2}, {2996, 20, 22, 2},
    {4375, 21, 13, 2}, {4694, 22, 12, 2}, {3297, 23, 18, 2}, {3316, 24, 18, 2}, {4389, 25, 13, 2},
    {4707, 26, 12, 2}, {3335, 27, 18, 2}, {3354, 28, 18, 2},
};
static const uint8_t onnx_weights[] DTM_TIGHT = {
    83, 83, 83, 83, 16, 2, 1, 34, 33, 26, 2, 83, 4, 2, 0, 30, 17, 37, 0, 83,
    13, 83, 10, 83, 83, 83, 83, 83, 83, 83, 83, 83, 83, 83, 83, 83, 83, 83, 83, 83,
    83, 2, 83, 83, 83, 83, 83, 83, 36, 24, 0, 1, 8, 0, 14, 4, 9, 9, 83, 83,
    83, 83, 83, 83, 83, 83, 10, 83, 0, 32, 28, 28, 83, 1, 83, 83, 10, 5, 2, 7,
    10, 83, 83, 83, 7, 5, 14, 83, 83, 83, 13, 83, 83, 83, 83, 83, 83, 17, 18, 83,
    83, 0, 10, 83, 19, 19, 83, 83, 9, 17, 1, 12, 83, 83, 19, 83, 83, 26, 83, 83,
    2, 83, 83, 9, 83, 83, 83, 83, 83,
};
static const uint8_t onnx_slots[] DTM_TIGHT = {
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
static const uint16_t onnx_code_rows[] DTM_TIGHT = {
    1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20,
    21, 22, 23, 24, 25, 26, 27, 28, 29,
};
static const uint16_t onnx_code_keys[] DTM_TIGHT = {
    1, 33, 18, 6, 21, 9, 12, 15, 1, 3, 30, 36, 24, 27, 45, 48, 39, 54, 57, 60,
    63, 118, 97, 85, 75, 112, 91, 79, 82,
};
static const int16_t onnx_key_codes[] DTM_TIGHT = {
    -2, -1, -1, 9, -1, -1, 3, -1, -1, 5, -1, -1, 6, -1, -1, 7, -1, -1, 2, -1,
    -1, 4, -1, -1, 12, -1, -1, 13, -1, -1, 10, -1, -1, 1, -1, -1, 11, -1, -1, 16,
    -1, -1, -1, -1, -1, 14, -1, -1, 15, -1, -1, -1, -1, -1, 17, -1, -1, 18, -1, -1,
    19, -1, -1, 20, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 24, -1, -1, -1, 27,
    -1, -1, 28, -1, -1, 23, -1, -1, -1, -1, -1, 26, -1, -1, -1, -1, -1, 22, -1, -1,
    -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 25, -1, -1, -1, -1, -1, 21,
};
static const dtm_system onnx_system = {
    {(const char *)&safetensors_text + 6539,
     (const char *)&safetensors_text + 2872,
     (const char *)&safetensors_text + 3487,
     29, 3, 1, 1, 1, 0},
    29, 119, onnx_code_rows, onnx_code_keys, onnx_key_codes,
    (const char *)&safetensors_text, onnx_rows, NULL, onnx_spans, onnx_spellings, 57,
    onnx_find, 0, {274432, 3670016, 7602176}, {0, 1046, 6296}, {6524, 5995, 4925}, 1, 0, 0, 1, 3, 0
};
const dtm_system *dtm_onnx(void) { return &onnx_system; }
#endif

/* ---- dlpack ---- */

#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_DLPACK) || defined(DTM_WITH_CORE)
static const dtm_stored_row dlpack_rows[] DTM_TIGHT = {
    {0, 5339, 0, 2564, 1, DTM_TYPE_INT1, 1, 0, 1, 0, 7, 0, 0, 7, 10}, // "kDLInt,1,1"
    {0, 5350, 0, 2564, 1, DTM_TYPE_INT2, 2, 0, 1, 0, 7, 0, 0, 7, 10}, // "kDLInt,2,1"
    {0, 5361, 0, 2564, 1, DTM_TYPE_INT3, 3, 0, 1, 0, 7, 0, 0, 7, 10}, // "kDLInt,3,1"
    {0, 5372, 0, 2564, 1, DTM_TYPE_INT4, 4, 0, 1, 0, 7, 0, 0, 7, 10}, // "kDLInt,4,1"
    {0, 5383, 0, 2564, 1, DTM_TYPE_INT5, 5, 0, 1, 0, 7, 0, 0, 7, 10}, // "kDLInt,5,1"
    {0, 5394, 0, 2564, 1, DTM_TYPE_INT6, 6, 0, 1, 0, 7, 0, 0, 7, 10}, // "kDLInt,6,1"
    {0, 5405, 0, 2564, 1, DTM_TYPE_INT7, 7, 0, 1, 0, 7, 0, 0, 7, 10}, // "kDLInt,7,1"
    {0, 5416, 0, 2564, 1, DTM_TYPE_INT8, 8, 0, 0, 32, 7, 0, 0, 7, 10}, // "kDLInt,8,1"
    {0, 4937, 0, 2564, 1, DTM_TYPE_INT16, 16, 0, 0, 32, 7, 0, 0, 7, 11}, // "kDLInt,16,1"
    {0, 4949, 0, 2564, 1, DTM_TYPE_INT32, 32, 0, 0, 32, 7, 0, 0, 7, 11}, // "kDLInt,32,1"
    {0, 4961, 0, 2564, 1, DTM_TYPE_INT64, 64, 0, 0, 32, 7, 0, 0, 7, 11}, // "kDLInt,64,1"
    {1, 4973, 1049, 2564, 1, DTM_TYPE_UINT1, 1, 0, 1, 8, 7, 0, 1, 0, 11}, // "kDLUInt,1,1"
    {1, 4973, 0, 2564, 1, DTM_TYPE_UINT1, 1, 0, 1, 0, 7, 0, 2, 7, 11}, // "kDLUInt,1,1"
    {1, 4985, 0, 2564, 1, DTM_TYPE_UINT2, 2, 0, 1, 0, 7, 0, 0, 7, 11}, // "kDLUInt,2,1"
    {1, 4997, 0, 2564, 1, DTM_TYPE_UINT3, 3, 0, 1, 0, 7, 0, 0, 7, 11}, // "kDLUInt,3,1"
    {1, 5009, 0, 2564, 1, DTM_TYPE_UINT4, 4, 0, 1, 0, 7, 0, 0, 7, 11}, // "kDLUInt,4,1"
    {1, 5021, 0, 2564, 1, DTM_TYPE_UINT5, 5, 0, 1, 0, 7, 0, 0, 7, 11}, // "kDLUInt,5,1"
    {1, 5033, 0, 2564, 1, DTM_TYPE_UINT6, 6, 0, 1, 0, 7, 0, 0, 7, 11}, // "kDLUInt,6,1"
    {1, 5045, 0, 2564, 1, DTM_TYPE_UINT7, 7, 0, 1, 0, 7, 0, 0, 7, 11}, // "kDLUInt,7,1"
    {1, 5057, 0, 2564, 1, DTM_TYPE_UINT8, 8, 0, 0, 32, 7, 0, 0, 7, 11}, // "kDLUInt,8,1"
    {1, 4720, 0, 2564, 1, DTM_TYPE_UINT16, 16, 0, 0, 32, 7, 0, 0, 7, 12}, // "kDLUInt,16,1"
    {1, 4733, 0, 2564, 1, DTM_TYPE_UINT32, 32, 0, 0, 32, 7, 0, 0, 7, 12}, // "kDLUInt,32,1"
    {1, 4746, 0, 2564, 1, DTM_TYPE_UINT64, 64, 0, 0, 32, 7, 0, 0, 7, 12}, // "kDLUInt,64,1"
    {2, 4403, 0, 2564, 1, DTM_TYPE_FLOAT16, 16, 0, 0, 32, 7, 0, 0, 7, 13}, // "kDLFloat,16,1"
    {2, 4417, 0, 2564, 1, DTM_TYPE_FLOAT32, 32, 0, 0, 32, 7, 0, 0, 7, 13}, // "kDLFloat,32,1"
    {2, 4431, 0, 2564, 1, DTM_TYPE_FLOAT64, 64, 0, 0, 32, 7, 0, 0, 7, 13}, // "kDLFloat,64,1"
    {2, 4065, 1109, 2564, 1, DTM_TYPE_NONE, 128, 0, 0, 0, 7, 0, 0, 7, 14}, // "kDLFloat,128,1"
    {3, 3816, 1834, 2564, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 3, 7, 15}, // "kDLOpaqueHandle"
    {4, 4080, 0, 2564, 1, DTM_TYPE_BFLOAT16, 16, 0, 0, 32, 7, 0, 4, 7, 14}, // "kDLBfloat,16,1"
    {5, 3832, 0, 2564, 1, DTM_TYPE_COMPLEX32, 32, 0, 0, 32, 7, 0, 3, 7, 15}, // "kDLComplex,32,1"
    {5, 3848, 0, 2564, 1, DTM_TYPE_COMPLEX64, 64, 0, 0, 32, 7, 0, 3, 7, 15}, // "kDLComplex,64,1"
    {5, 3665, 0, 2564, 1, DTM_TYPE_COMPLEX128, 128, 0, 0, 32, 7, 0, 3, 7, 16}, // "kDLComplex,128,1"
    {6, 5069, 0, 2564, 1, DTM_TYPE_BOOL, 8, 0, 0, 32, 7, 0, 2, 7, 11}, // "kDLBool,8,1"
    {7, 3373, 0, 2564, 1, DTM_TYPE_FLOAT8_E3M4, 8, 0, 0, 32, 7, 0, 5, 7, 18}, // "kDLFloat8_e3m4,8,1"
    {8, 3392, 0, 2564, 1, DTM_TYPE_FLOAT8_E4M3, 8, 0, 0, 32, 7, 0, 5, 7, 18}, // "kDLFloat8_e4m3,8,1"
    {9, 2898, 0, 2564, 1, DTM_TYPE_FLOAT8_E4M3B11FNUZ, 8, 0, 0, 32, 7, 0, 5, 7, 25}, // "kDLFloat8_e4m3b11fnuz,8,1"
    {10, 3154, 0, 2564, 1, DTM_TYPE_FLOAT8_E4M3FN, 8, 0, 0, 32, 7, 0, 5, 7, 20}, // "kDLFloat8_e4m3fn,8,1"
    {11, 3019, 0, 2564, 1, DTM_TYPE_FLOAT8_E4M3FNUZ, 8, 0, 0, 32, 7, 0, 5, 7, 22}, // "kDLFloat8_e4m3fnuz,8,1"
    {12, 3411, 0, 2564, 1, DTM_TYPE_FLOAT8_E5M2, 8, 0, 0, 32, 7, 0, 5, 7, 18}, // "kDLFloat8_e5m2,8,1"
    {13, 3042, 0, 2564, 1, DTM_TYPE_FLOAT8_E5M2FNUZ, 8, 0, 0, 32, 7, 0, 5, 7, 22}, // "kDLFloat8_e5m2fnuz,8,1"
    {14, 3111, 0, 2564, 1, DTM_TYPE_FLOAT8_E8M0FNU, 8, 0, 0, 32, 7, 0, 5, 7, 21}, // "kDLFloat8_e8m0fnu,8,1"
    {15, 3175, 0, 2564, 1, DTM_TYPE_FLOAT6_E2M3FN, 6, 0, 1, 32, 7, 0, 5, 7, 20}, // "kDLFloat6_e2m3fn,6,1"
    {16, 3196, 0, 2564, 1, DTM_TYPE_FLOAT6_E3M2FN, 6, 0, 1, 32, 7, 0, 5, 7, 20}, // "kDLFloat6_e3m2fn,6,1"
    {17, 3217, 0, 2564, 1, DTM_TYPE_FLOAT4_E2M1FN, 4, 0, 1, 32, 7, 0, 5, 7, 20}, // "kDLFloat4_e2m1fn,4,1"
    {18, 3682, 0, 2564, 1, DTM_TYPE_BCOMPLEX32, 32, 0, 0, 32, 7, 0, 6, 7, 16}, // "kDLBcomplex,32,1"
};
static const dtm_span dlpack_spans[] DTM_TIGHT = {
    {{0, 0, 0}, {0, 0, 0}, 0, 0},
    {{0, 0, 0}, {4096, 0, 0}, 0, 6682},
    {{4096, 0, 0}, {0, 0, 0}, 6682, 0},
    {{2048, 0, 0}, {0, 0, 0}, 6686, 0},
    {{1536, 0, 0}, {0, 0, 0}, 6690, 0},
    {{262656, 0, 0}, {0, 0, 0}, 6694, 0},
    {{264192, 0, 0}, {0, 0, 0}, 6678, 0},
};
static const uint8_t dlpack_weights[] DTM_TIGHT = {
    57, 57, 57, 57, 57, 57, 57, 57, 57, 57, 57, 57, 57, 57, 57, 57, 57, 57, 57, 57,
    57, 57, 57, 57, 57, 57, 57, 57, 57, 57, 57, 57, 57, 57, 57, 57, 57, 57, 57, 57,
    57, 57, 57, 57, 7, 57, 57, 57, 57, 2, 10, 12, 1, 23, 0, 18, 3, 57, 57, 57,
    57, 57, 57, 57, 57, 57, 57, 57, 0, 57, 57, 57, 57, 57, 57, 57, 8, 57, 57, 57,
    57, 57, 57, 57, 57, 32, 57, 57, 57, 57, 57, 57, 57, 57, 57, 22, 57, 0, 57, 57,
    0, 57, 57, 57, 57, 57, 57, 57, 4, 0, 18, 0, 14, 0, 57, 57, 3, 0, 57, 57,
    57, 57, 26, 57, 57, 57, 57, 57,
};
static const uint8_t dlpack_slots[] DTM_TIGHT = {
    28, 0, 0, 6, 0, 4, 41, 1, 27, 8, 0, 29, 0, 32, 24, 26, 11, 9, 18, 16,
    13, 20, 33, 2, 25, 37, 31, 3, 14, 34, 15, 42, 44, 43, 36, 30, 19, 10, 39, 7,
    35, 17, 40, 0, 38, 45, 21, 23, 0, 5, 0, 0, 0, 0, 0, 0, 22,
};
static uint32_t dlpack_find(const dtm_system *system, const char *text, size_t length)
{
    size_t slot = 0;
    (void)system, (void)text, (void)length, (void)dlpack_weights;
    slot += dlpack_weights[dtm_from_end(text, length, 8) + 0];
    slot += dlpack_weights[dtm_from_end(text, length, 4) + 0];
    slot += dlpack_weights[dtm_from_end(text, length, 2) + 0];
    slot += dlpack_weights[dtm_from_start(text, length, 7) + 0];
    return slot < DTM_COUNT(dlpack_slots) ? dlpack_slots[slot] : 0;
}
static const int16_t dlpack_key_codes[] DTM_TIGHT = {
    -2, -1,
};
static const dtm_system dlpack_system = {
    {(const char *)&safetensors_text + 6125,
     (const char *)&safetensors_text + 2490,
     (const char *)&safetensors_text + 6678,
     45, 2, 1, 1, 0, 2},
    0, 2, NULL, NULL, dlpack_key_codes,
    (const char *)&safetensors_text, dlpack_rows, NULL, dlpack_spans, NULL, 45,
    dlpack_find, 0, {264192, 0, 0}, {0, 0, 0}, {6524, 5995}, 790, 0, 0, 1, 1, 0
};
const dtm_system *dtm_dlpack(void) { return &dlpack_system; }
#endif

/* ---- paddle-vartype ---- */

#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_PADDLE_VARTYPE) || defined(DTM_WITH_CORE)
static const dtm_stored_row paddle_vartype_rows[] DTM_TIGHT = {
    {0, 6529, 0, 1169, 1, DTM_TYPE_BOOL, 8, 0, 0, 32, 7, 0, 0, 7, 4}, // "BOOL"
    {1, 634, 0, 1169, 1, DTM_TYPE_INT16, 16, 0, 0, 32, 7, 0, 0, 7, 5}, // "INT16"
    {2, 6112, 0, 1169, 1, DTM_TYPE_INT32, 32, 0, 0, 32, 7, 0, 0, 7, 5}, // "INT32"
    {3, 6119, 0, 1169, 1, DTM_TYPE_INT64, 64, 0, 0, 32, 7, 0, 0, 7, 5}, // "INT64"
    {4, 6544, 0, 1169, 1, DTM_TYPE_FLOAT16, 16, 0, 0, 32, 7, 0, 0, 7, 4}, // "FP16"
    {5, 6549, 0, 1169, 1, DTM_TYPE_FLOAT32, 32, 0, 0, 32, 7, 0, 0, 7, 4}, // "FP32"
    {6, 6554, 0, 1169, 1, DTM_TYPE_FLOAT64, 64, 0, 0, 32, 7, 0, 0, 7, 4}, // "FP64"
    {7, 4798, 2031, 1169, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 1, 7, 12}, // "DENSE_TENSOR"
    {7, 5427, 2031, 1169, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 2, 0, 10}, // "LOD_TENSOR"
    {8, 4445, 2031, 1169, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 13}, // "SELECTED_ROWS"
    {9, 4155, 2031, 1169, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 14}, // "FEED_MINIBATCH"
    {10, 5438, 2031, 1169, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 10}, // "FETCH_LIST"
    {11, 5093, 2031, 1169, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 11}, // "STEP_SCOPES"
    {12, 4170, 2031, 1169, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 14}, // "LOD_RANK_TABLE"
    {13, 3430, 2031, 1169, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 1, 7, 18}, // "DENSE_TENSOR_ARRAY"
    {13, 3699, 2031, 1169, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 2, 0, 16}, // "LOD_TENSOR_ARRAY"
    {14, 5449, 2031, 1169, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 10}, // "PLACE_LIST"
    {15, 6139, 2031, 1169, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 6}, // "READER"
    {17, 6706, 2031, 1169, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 3}, // "RAW"
    {18, 6326, 2031, 1169, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 5}, // "TUPLE"
    {19, 6146, 1984, 1169, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 6}, // "SIZE_T"
    {20, 6308, 0, 1169, 1, DTM_TYPE_UINT8, 8, 0, 0, 32, 7, 0, 0, 7, 5}, // "UINT8"
    {21, 6309, 0, 1169, 1, DTM_TYPE_INT8, 8, 0, 0, 32, 7, 0, 0, 7, 4}, // "INT8"
    {22, 6534, 0, 1169, 1, DTM_TYPE_BFLOAT16, 16, 0, 0, 32, 7, 0, 0, 7, 4}, // "BF16"
    {23, 5602, 0, 1169, 1, DTM_TYPE_COMPLEX64, 64, 0, 0, 32, 7, 0, 0, 7, 9}, // "COMPLEX64"
    {24, 5273, 0, 1169, 1, DTM_TYPE_COMPLEX128, 128, 0, 0, 32, 7, 0, 0, 7, 10}, // "COMPLEX128"
    {25, 5865, 2762, 1169, 1, DTM_TYPE_NONE, 0, 0, 0, 33, 7, 1, 0, 7, 6}, // "STRING"
    {26, 5856, 2031, 1169, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 7}, // "STRINGS"
    {27, 6332, 2031, 1169, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 5}, // "VOCAB"
    {28, 5612, 2031, 1169, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 9}, // "FEED_LIST"
    {29, 5864, 2762, 1169, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 1, 0, 7, 7}, // "PSTRING"
    {30, 5471, 2031, 1169, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 10}, // "SPARSE_COO"
    {31, 5482, 2031, 1169, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 10}, // "SPARSE_CSR"
    {32, 5493, 0, 1169, 1, DTM_TYPE_FLOAT8_E4M3FN, 8, 0, 0, 32, 7, 0, 1, 7, 10}, // "FP8_E4M3FN"
    {33, 5681, 0, 1169, 1, DTM_TYPE_FLOAT8_E5M2, 8, 0, 0, 32, 7, 0, 1, 7, 8}, // "FP8_E5M2"
    {36, 633, 0, 1169, 1, DTM_TYPE_UINT16, 16, 0, 0, 32, 7, 0, 3, 7, 6}, // "UINT16"
    {37, 6111, 0, 1169, 1, DTM_TYPE_UINT32, 32, 0, 0, 32, 7, 0, 3, 7, 6}, // "UINT32"
    {38, 6118, 0, 1169, 1, DTM_TYPE_UINT64, 64, 0, 0, 32, 7, 0, 3, 7, 6}, // "UINT64"
    {1, 634, 0, 1628, 1, DTM_TYPE_INT16, 16, 0, 0, 33, 7, 0, 3, 7, 5}, // "INT16"
    {2, 6112, 0, 1628, 1, DTM_TYPE_INT32, 32, 0, 0, 33, 7, 0, 3, 7, 5}, // "INT32"
    {3, 6119, 0, 1628, 1, DTM_TYPE_INT64, 64, 0, 0, 33, 7, 0, 3, 7, 5}, // "INT64"
    {4, 6544, 0, 1628, 1, DTM_TYPE_FLOAT16, 16, 0, 0, 33, 7, 0, 3, 7, 4}, // "FP16"
    {5, 6549, 0, 1628, 1, DTM_TYPE_FLOAT32, 32, 0, 0, 33, 7, 0, 3, 7, 4}, // "FP32"
    {6, 6554, 0, 1628, 1, DTM_TYPE_FLOAT64, 64, 0, 0, 33, 7, 0, 3, 7, 4}, // "FP64"
    {23, 5602, 0, 1628, 1, DTM_TYPE_COMPLEX64, 64, 0, 0, 33, 7, 0, 3, 7, 9}, // "COMPLEX64"
    {24, 5273, 0, 1628, 1, DTM_TYPE_COMPLEX128, 128, 0, 0, 33, 7, 0, 3, 7, 10}, // "COMPLEX128"
};
static const dtm_span paddle_vartype_spans[] DTM_TIGHT = {
    {{0, 0, 0}, {0, 0, 0}, 0, 0},
    {{786432, 0, 0}, {0, 0, 0}, 6702, 0},
    {{0, 0, 0}, {786432, 0, 0}, 0, 6702},
    {{787968, 0, 0}, {0, 0, 0}, 6698, 0},
};
static const dtm_spelling paddle_vartype_spellings[] DTM_TIGHT = {
    {5081, 0, 11, 2}, {4759, 1, 12, 2}, {4772, 2, 12, 2}, {4785, 3, 12, 2}, {4110, 4, 14, 2},
    {4125, 5, 14, 2}, {4140, 6, 14, 2}, {5460, 18, 10, 2}, {4811, 21, 12, 2}, {5105, 22, 11, 2},
    {3864, 23, 15, 2}, {3716, 24, 16, 2}, {3613, 25, 17, 2}, {4185, 26, 14, 2}, {3238, 33, 20, 2},
    {3449, 34, 18, 2}, {4459, 35, 13, 2}, {4473, 36, 13, 2}, {4487, 37, 13, 2}, {4824, 38, 12, 2},
    {5504, 39, 10, 2}, {5117, 40, 11, 2}, {5129, 41, 11, 2}, {4837, 42, 12, 2}, {4501, 43, 13, 2},
    {4515, 44, 13, 2}, {4200, 45, 14, 2},
};
static const uint8_t paddle_vartype_weights[] DTM_TIGHT = {
    71, 71, 71, 71, 71, 71, 71, 71, 71, 71, 71, 71, 71, 71, 71, 71, 71, 71, 71, 71,
    71, 71, 71, 71, 71, 71, 71, 71, 71, 71, 71, 71, 71, 71, 71, 71, 71, 71, 71, 71,
    71, 71, 71, 71, 71, 71, 71, 71, 71, 8, 2, 5, 17, 71, 0, 71, 37, 71, 71, 71,
    71, 71, 71, 71, 71, 15, 37, 18, 7, 22, 4, 25, 71, 7, 71, 21, 21, 56, 0, 12,
    34, 71, 12, 6, 5, 12, 9, 30, 71, 71, 71, 71, 71, 71, 71, 49, 71, 32, 44, 23,
    46, 71, 2, 71, 44, 1, 71, 71, 12, 1, 26, 9, 0, 71, 18, 33, 32, 0, 71, 71,
    71, 71, 71, 71, 71, 71, 71, 71,
};
static const uint8_t paddle_vartype_slots[] DTM_TIGHT = {
    65, 50, 53, 62, 61, 64, 49, 52, 63, 48, 51, 6, 5, 34, 3, 2, 30, 12, 25, 37,
    36, 7, 11, 58, 4, 59, 60, 67, 26, 38, 33, 27, 55, 56, 70, 73, 32, 28, 68, 9,
    13, 8, 16, 10, 15, 24, 18, 17, 20, 23, 54, 66, 57, 47, 22, 72, 69, 19, 71, 31,
    21, 29, 35, 14, 0, 0, 0, 0, 0, 0, 1,
};
static uint32_t paddle_vartype_find(const dtm_system *system, const char *text, size_t length)
{
    size_t slot = 0;
    (void)system, (void)text, (void)length, (void)paddle_vartype_weights;
    slot += paddle_vartype_weights[dtm_from_end(text, length, 1) + 0];
    slot += paddle_vartype_weights[dtm_from_start(text, length, 7) + 0];
    slot += paddle_vartype_weights[dtm_from_start(text, length, 0) + 0];
    return slot < DTM_COUNT(paddle_vartype_slots) ? paddle_vartype_slots[slot] : 0;
}
static const uint16_t paddle_vartype_code_rows[] DTM_TIGHT = {
    1, 2, 3, 4, 5, 6, 7, 8, 10, 11, 12, 13, 14, 15, 17, 18, 0, 19, 20, 21,
    22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 0, 0, 36, 37, 38,
};
static const uint16_t paddle_vartype_code_keys[] DTM_TIGHT = {
    3, 9, 12, 15, 30, 33, 36, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0, 1, 1, 1,
    18, 6, 39, 45, 48, 1, 1, 1, 1, 1, 1, 1, 54, 60, 0, 0, 21, 24, 27,
};
static const int16_t paddle_vartype_key_codes[] DTM_TIGHT = {
    -2, -1, -1, 0, -1, -1, 21, -1, -1, 1, -1, -1, 2, -1, -1, 3, -1, -1, 20, -1,
    -1, 36, -1, -1, 37, -1, -1, 38, -1, -1, 4, -1, -1, 5, -1, -1, 6, -1, -1, 22,
    -1, -1, -1, -1, -1, 23, -1, -1, 24, -1, -1, -1, -1, -1, 32, -1, -1, -1, -1, -1,
    33,
};
static const dtm_system paddle_vartype_system = {
    {(const char *)&safetensors_text + 4095,
     (const char *)&safetensors_text + 1519,
     (const char *)&safetensors_text + 6698,
     46, 3, 1, 1, 0, 0},
    39, 61, paddle_vartype_code_rows, paddle_vartype_code_keys, paddle_vartype_key_codes,
    (const char *)&safetensors_text, paddle_vartype_rows, NULL, paddle_vartype_spans, paddle_vartype_spellings, 73,
    paddle_vartype_find, 0, {787968, 0, 0}, {0, 0, 0}, {6524, 5995, 6132}, 205, 0, 0, 1, 1, 0
};
const dtm_system *dtm_paddle_vartype(void) { return &paddle_vartype_system; }
#endif

/* ---- paddle-pir ---- */

#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_PADDLE_PIR) || defined(DTM_WITH_CORE)
static const dtm_stored_row paddle_pir_rows[] DTM_TIGHT = {
    {0, 5592, 2600, 1884, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 9}, // "UNDEFINED"
    {0, 5622, 2415, 1884, 1, DTM_TYPE_NONE, 0, 0, 0, 33, 7, 0, 0, 7, 9}, // "ALL_DTYPE"
    {1, 6529, 0, 1884, 1, DTM_TYPE_BOOL, 8, 0, 0, 32, 7, 0, 0, 7, 4}, // "BOOL"
    {2, 6308, 0, 1884, 1, DTM_TYPE_UINT8, 8, 0, 0, 32, 7, 0, 0, 7, 5}, // "UINT8"
    {3, 6309, 0, 1884, 1, DTM_TYPE_INT8, 8, 0, 0, 32, 7, 0, 0, 7, 4}, // "INT8"
    {4, 633, 1228, 1884, 1, DTM_TYPE_UINT16, 16, 0, 0, 34, 7, 0, 1, 0, 6}, // "UINT16"
    {4, 633, 2210, 1884, 1, DTM_TYPE_UINT16, 16, 0, 0, 32, 7, 0, 2, 7, 6}, // "UINT16"
    {5, 634, 0, 1884, 1, DTM_TYPE_INT16, 16, 0, 0, 32, 7, 0, 0, 7, 5}, // "INT16"
    {6, 6111, 1228, 1884, 1, DTM_TYPE_UINT32, 32, 0, 0, 34, 7, 0, 1, 0, 6}, // "UINT32"
    {6, 6111, 2210, 1884, 1, DTM_TYPE_UINT32, 32, 0, 0, 32, 7, 0, 2, 7, 6}, // "UINT32"
    {7, 6112, 0, 1884, 1, DTM_TYPE_INT32, 32, 0, 0, 32, 7, 0, 0, 7, 5}, // "INT32"
    {8, 6118, 1228, 1884, 1, DTM_TYPE_UINT64, 64, 0, 0, 34, 7, 0, 1, 0, 6}, // "UINT64"
    {8, 6118, 2210, 1884, 1, DTM_TYPE_UINT64, 64, 0, 0, 32, 7, 0, 2, 7, 6}, // "UINT64"
    {9, 6119, 0, 1884, 1, DTM_TYPE_INT64, 64, 0, 0, 32, 7, 0, 0, 7, 5}, // "INT64"
    {10, 5912, 0, 1884, 1, DTM_TYPE_FLOAT32, 32, 0, 0, 32, 7, 0, 0, 7, 7}, // "FLOAT32"
    {11, 5928, 0, 1884, 1, DTM_TYPE_FLOAT64, 64, 0, 0, 32, 7, 0, 0, 7, 7}, // "FLOAT64"
    {12, 5602, 0, 1884, 1, DTM_TYPE_COMPLEX64, 64, 0, 0, 32, 7, 0, 0, 7, 9}, // "COMPLEX64"
    {13, 5273, 0, 1884, 1, DTM_TYPE_COMPLEX128, 128, 0, 0, 32, 7, 0, 0, 7, 10}, // "COMPLEX128"
    {14, 5864, 2762, 1884, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 1, 0, 7, 7}, // "PSTRING"
    {15, 5673, 0, 1884, 1, DTM_TYPE_FLOAT16, 16, 0, 0, 32, 7, 0, 0, 7, 7}, // "FLOAT16"
    {16, 5672, 0, 1884, 1, DTM_TYPE_BFLOAT16, 16, 0, 0, 32, 7, 0, 0, 7, 8}, // "BFLOAT16"
    {17, 4529, 0, 1884, 1, DTM_TYPE_FLOAT8_E4M3FN, 8, 0, 0, 32, 7, 0, 3, 7, 13}, // "FLOAT8_E4M3FN"
    {18, 5141, 0, 1884, 1, DTM_TYPE_FLOAT8_E5M2, 8, 0, 0, 32, 7, 0, 3, 7, 11}, // "FLOAT8_E5M2"
    {5, 634, 0, 1628, 1, DTM_TYPE_INT16, 16, 0, 0, 33, 7, 0, 2, 7, 5}, // "INT16"
    {7, 6112, 0, 1628, 1, DTM_TYPE_INT32, 32, 0, 0, 33, 7, 0, 2, 7, 5}, // "INT32"
    {9, 6119, 0, 1628, 1, DTM_TYPE_INT64, 64, 0, 0, 33, 7, 0, 2, 7, 5}, // "INT64"
    {10, 5912, 0, 1628, 1, DTM_TYPE_FLOAT32, 32, 0, 0, 33, 7, 0, 2, 7, 7}, // "FLOAT32"
    {11, 5928, 0, 1628, 1, DTM_TYPE_FLOAT64, 64, 0, 0, 33, 7, 0, 2, 7, 7}, // "FLOAT64"
    {12, 5602, 0, 1628, 1, DTM_TYPE_COMPLEX64, 64, 0, 0, 33, 7, 0, 2, 7, 9}, // "COMPLEX64"
    {13, 5273, 0, 1628, 1, DTM_TYPE_COMPLEX128, 128, 0, 0, 33, 7, 0, 2, 7, 10}, // "COMPLEX128"
    {15, 5673, 0, 1628, 1, DTM_TYPE_FLOAT16, 16, 0, 0, 33, 7, 0, 2, 7, 7}, // "FLOAT16"
    {DTM_NO_CODE, 5153, 2031, 1287, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 3, 7, 11}, // "0.t_dtensor"
    {DTM_NO_CODE, 5960, 2031, 1287, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 3, 7, 7}, // "0.t_vec"
    {DTM_NO_CODE, 4543, 2600, 1287, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 3, 7, 13}, // "0.t_undefined"
    {DTM_NO_CODE, 5632, 2670, 1287, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 3, 7, 9}, // "0.t_index"
};
static const dtm_span paddle_pir_spans[] DTM_TIGHT = {
    {{0, 0, 0}, {0, 0, 0}, 0, 0},
    {{0, 0, 0}, {787968, 0, 0}, 0, 6698},
    {{787968, 0, 0}, {0, 0, 0}, 6698, 0},
    {{786432, 0, 0}, {0, 0, 0}, 6702, 0},
};
static const dtm_spelling paddle_pir_spellings[] DTM_TIGHT = {
    {5460, 1, 10, 4}, {5690, 2, 8, 2}, {6885, 2, 1, 3}, {5081, 2, 11, 4}, {5880, 3, 7, 2},
    {6813, 3, 2, 3}, {4811, 3, 12, 4}, {6153, 4, 6, 2}, {5885, 4, 2, 3}, {5105, 4, 11, 4},
    {4459, 6, 13, 4}, {5888, 7, 7, 2}, {5892, 7, 3, 3}, {4759, 7, 12, 4}, {4473, 9, 13, 4},
    {5896, 10, 7, 2}, {5900, 10, 3, 3}, {4772, 10, 12, 4}, {4487, 12, 13, 4}, {5904, 13, 7, 2},
    {5908, 13, 3, 3}, {4785, 13, 12, 4}, {5920, 14, 7, 2}, {5924, 14, 3, 3}, {4125, 14, 14, 4},
    {5936, 15, 7, 2}, {5940, 15, 3, 3}, {4140, 15, 14, 4}, {5944, 16, 7, 2}, {5948, 16, 3, 3},
    {3716, 16, 16, 4}, {5699, 17, 8, 2}, {5703, 17, 4, 3}, {3613, 17, 17, 4}, {4185, 18, 14, 4},
    {5952, 19, 7, 2}, {5713, 19, 3, 3}, {4110, 19, 14, 4}, {5708, 20, 8, 2}, {5712, 20, 4, 3},
    {3864, 20, 15, 4}, {4850, 21, 12, 2}, {4854, 21, 8, 3}, {3238, 21, 20, 4}, {5515, 22, 10, 2},
    {5519, 22, 6, 3}, {3449, 22, 18, 4}, {4824, 23, 12, 4}, {5504, 24, 10, 4}, {5117, 25, 11, 4},
    {4837, 26, 12, 4}, {4501, 27, 13, 4}, {4515, 28, 13, 4}, {4200, 29, 14, 4}, {5129, 30, 11, 4},
};
static const uint8_t paddle_pir_weights[] DTM_TIGHT = {
    163, 29, 58, 3, 32, 29, 21, 0, 19, 17, 22, 18, 9, 15, 12, 68, 37, 49, 39, 163,
    66, 163, 163, 163, 163, 163, 163, 163, 163, 163, 163, 163, 163, 163, 163, 163, 163, 163, 163, 163,
    163, 163, 163, 163, 163, 163, 163, 163, 163, 1, 24, 0, 163, 17, 2, 163, 163, 163, 163, 163,
    163, 163, 163, 163, 163, 163, 163, 163, 163, 44, 55, 163, 163, 58, 163, 163, 163, 32, 10, 17,
    24, 163, 163, 163, 12, 163, 163, 163, 45, 24, 163, 163, 163, 163, 163, 41, 163, 16, 24, 44,
    17, 29, 6, 163, 163, 0, 163, 163, 14, 17, 15, 5, 163, 163, 31, 38, 7, 52, 31, 163,
    36, 163, 163, 163, 163, 163, 163, 163,
};
static const uint8_t paddle_pir_slots[] DTM_TIGHT = {
    51, 47, 55, 52, 48, 56, 58, 71, 61, 59, 72, 62, 15, 20, 16, 77, 53, 49, 57, 60,
    73, 63, 50, 46, 54, 78, 74, 70, 39, 37, 86, 42, 21, 10, 7, 13, 88, 84, 85, 75,
    45, 11, 8, 14, 67, 83, 64, 18, 90, 65, 89, 4, 40, 87, 5, 81, 80, 68, 44, 34,
    33, 32, 43, 35, 17, 2, 3, 23, 19, 36, 22, 1, 79, 82, 69, 66, 76, 38, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 41,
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
static const uint16_t paddle_pir_code_rows[] DTM_TIGHT = {
    1, 3, 4, 5, 7, 8, 10, 11, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23,
};
static const uint16_t paddle_pir_code_keys[] DTM_TIGHT = {
    1, 3, 18, 6, 21, 9, 24, 12, 27, 15, 33, 36, 45, 48, 1, 30, 39, 54, 60,
};
static const int16_t paddle_pir_key_codes[] DTM_TIGHT = {
    -2, -1, -1, 1, -1, -1, 3, -1, -1, 5, -1, -1, 7, -1, -1, 9, -1, -1, 2, -1,
    -1, 4, -1, -1, 6, -1, -1, 8, -1, -1, 15, -1, -1, 10, -1, -1, 11, -1, -1, 16,
    -1, -1, -1, -1, -1, 12, -1, -1, 13, -1, -1, -1, -1, -1, 17, -1, -1, -1, -1, -1,
    18,
};
static const dtm_system paddle_pir_system = {
    {(const char *)&safetensors_text + 1038,
     (const char *)&safetensors_text + 2123,
     (const char *)&safetensors_text + 6698,
     35, 5, 1, 1, 0, 0},
    19, 61, paddle_pir_code_rows, paddle_pir_code_keys, paddle_pir_key_codes,
    (const char *)&safetensors_text, paddle_pir_rows, NULL, paddle_pir_spans, paddle_pir_spellings, 90,
    paddle_pir_find, 0, {787968, 0, 0}, {0, 0, 0}, {6524, 5995, 5872, 5565, 6132}, 718, 0, 0, 1, 1, 0
};
const dtm_system *dtm_paddle_pir(void) { return &paddle_pir_system; }
#endif

/* ---- paddle ---- */

#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_PADDLE) || defined(DTM_WITH_CORE)
static const dtm_stored_row paddle_rows[] DTM_TIGHT = {
    {DTM_NO_CODE, 5088, 0, 2077, 1, DTM_TYPE_BOOL, 8, 0, 0, 32, 7, 0, 0, 7, 4}, // "bool"
    {DTM_NO_CODE, 4818, 0, 2077, 1, DTM_TYPE_UINT8, 8, 0, 0, 32, 7, 0, 0, 7, 5}, // "uint8"
    {DTM_NO_CODE, 4819, 0, 2077, 1, DTM_TYPE_INT8, 8, 0, 0, 32, 7, 0, 0, 7, 4}, // "int8"
    {DTM_NO_CODE, 4467, 0, 2077, 1, DTM_TYPE_INT16, 16, 0, 0, 32, 7, 0, 0, 7, 5}, // "int16"
    {DTM_NO_CODE, 4481, 0, 2077, 1, DTM_TYPE_INT32, 32, 0, 0, 32, 7, 0, 0, 7, 5}, // "int32"
    {DTM_NO_CODE, 4495, 0, 2077, 1, DTM_TYPE_INT64, 64, 0, 0, 32, 7, 0, 0, 7, 5}, // "int64"
    {DTM_NO_CODE, 4132, 0, 2077, 1, DTM_TYPE_FLOAT32, 32, 0, 0, 32, 7, 0, 0, 7, 7}, // "float32"
    {DTM_NO_CODE, 4147, 0, 2077, 1, DTM_TYPE_FLOAT64, 64, 0, 0, 32, 7, 0, 0, 7, 7}, // "float64"
    {DTM_NO_CODE, 3723, 0, 2077, 1, DTM_TYPE_COMPLEX64, 64, 0, 0, 32, 7, 0, 0, 7, 9}, // "complex64"
    {DTM_NO_CODE, 3620, 0, 2077, 1, DTM_TYPE_COMPLEX128, 128, 0, 0, 32, 7, 0, 0, 7, 10}, // "complex128"
    {DTM_NO_CODE, 3872, 0, 2077, 1, DTM_TYPE_FLOAT16, 16, 0, 0, 32, 7, 0, 0, 7, 7}, // "float16"
    {DTM_NO_CODE, 3871, 0, 2077, 1, DTM_TYPE_BFLOAT16, 16, 0, 0, 32, 7, 0, 0, 7, 8}, // "bfloat16"
    {DTM_NO_CODE, 3245, 0, 2077, 1, DTM_TYPE_FLOAT8_E4M3FN, 8, 0, 0, 32, 7, 0, 1, 7, 13}, // "float8_e4m3fn"
    {DTM_NO_CODE, 1451, 0, 2077, 1, DTM_TYPE_FLOAT8_E5M2, 8, 0, 0, 32, 7, 0, 1, 7, 11}, // "float8_e5m2"
    {DTM_NO_CODE, 4466, 548, 2077, 1, DTM_TYPE_BFLOAT16, 16, 0, 0, 33, 7, 0, 0, 7, 6}, // "uint16"
    {DTM_NO_CODE, 6167, 548, 2077, 1, DTM_TYPE_BFLOAT16, 16, 0, 0, 33, 7, 0, 0, 7, 6}, // "ushort"
    {DTM_NO_CODE, 6399, 859, 1574, 1, DTM_TYPE_INT4, 4, 0, 6, 34, 7, 0, 1, 7, 4}, // "int4"
    {DTM_NO_CODE, 4480, 988, 2077, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 6}, // "uint32"
    {DTM_NO_CODE, 4494, 988, 2077, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 6}, // "uint64"
    {DTM_NO_CODE, 6338, 0, 2077, 1, DTM_TYPE_BOOL, 8, 0, 0, 33, 7, 0, 0, 7, 5}, // "bool_"
    {DTM_NO_CODE, 6345, 0, 2077, 1, DTM_TYPE_INT8, 8, 0, 0, 33, 7, 0, 0, 7, 4}, // "byte"
    {DTM_NO_CODE, 6344, 0, 2077, 1, DTM_TYPE_UINT8, 8, 0, 0, 33, 7, 0, 0, 7, 5}, // "ubyte"
    {DTM_NO_CODE, 4831, 0, 2077, 1, DTM_TYPE_INT16, 16, 0, 0, 33, 7, 0, 0, 7, 5}, // "short"
    {DTM_NO_CODE, 6357, 0, 2077, 1, DTM_TYPE_INT32, 32, 0, 0, 33, 7, 0, 0, 7, 4}, // "intc"
    {DTM_NO_CODE, 5643, 0, 2077, 1, DTM_TYPE_INT64, 64, 0, 0, 33, 7, 0, 0, 7, 8}, // "longlong"
    {DTM_NO_CODE, 5136, 0, 2077, 1, DTM_TYPE_FLOAT16, 16, 0, 0, 33, 7, 0, 0, 7, 4}, // "half"
    {DTM_NO_CODE, 5969, 0, 2077, 1, DTM_TYPE_FLOAT32, 32, 0, 0, 33, 7, 0, 0, 7, 6}, // "single"
    {DTM_NO_CODE, 4523, 0, 2077, 1, DTM_TYPE_FLOAT64, 64, 0, 0, 33, 7, 0, 0, 7, 5}, // "float"
    {DTM_NO_CODE, 1162, 0, 2077, 1, DTM_TYPE_FLOAT64, 64, 0, 0, 33, 7, 0, 0, 7, 6}, // "double"
    {DTM_NO_CODE, 5968, 0, 2077, 1, DTM_TYPE_COMPLEX64, 64, 0, 0, 33, 7, 0, 0, 7, 7}, // "csingle"
    {DTM_NO_CODE, 4563, 0, 2077, 1, DTM_TYPE_COMPLEX128, 128, 0, 0, 33, 7, 0, 0, 7, 7}, // "complex"
    {DTM_NO_CODE, 4207, 0, 2077, 1, DTM_TYPE_COMPLEX128, 128, 0, 0, 33, 7, 0, 0, 7, 7}, // "cdouble"
    {DTM_NO_CODE, 5511, 0, 2077, 1, DTM_TYPE_INT64, 64, 0, 0, 33, 1, 0, 0, 1, 3}, // "int"
    {DTM_NO_CODE, 5124, 0, 2077, 1, DTM_TYPE_INT64, 64, 0, 0, 33, 1, 0, 0, 1, 4}, // "long"
    {DTM_NO_CODE, 5124, 0, 2077, 1, DTM_TYPE_INT32, 32, 0, 0, 1, 2, 0, 0, 2, 4}, // "long"
    {DTM_NO_CODE, 6559, 0, 2077, 1, DTM_TYPE_INT64, 64, 0, 0, 33, 1, 0, 0, 1, 4}, // "int_"
    {DTM_NO_CODE, 6375, 0, 2077, 1, DTM_TYPE_INT64, 64, 0, 0, 33, 3, 0, 0, 3, 4}, // "intp"
};
static const dtm_span paddle_spans[] DTM_TIGHT = {
    {{0, 0, 0}, {0, 0, 0}, 0, 0},
    {{786432, 0, 0}, {0, 0, 0}, 6702, 0},
};
static const uint8_t paddle_weights[] DTM_TIGHT = {
    38, 38, 38, 21, 0, 0, 4, 3, 11, 18, 0, 27, 38, 26, 38, 38, 38, 38, 38, 38,
    38, 38, 38, 38, 38, 38, 38, 38, 38, 38, 38, 38, 38, 38, 38, 38, 38, 38, 38, 38,
    38, 38, 38, 38, 38, 38, 38, 38, 38, 26, 9, 20, 6, 38, 5, 38, 1, 38, 38, 38,
    38, 38, 38, 38, 38, 38, 38, 38, 38, 38, 38, 38, 38, 38, 38, 38, 38, 38, 38, 38,
    38, 38, 38, 38, 38, 38, 38, 38, 38, 38, 38, 38, 38, 38, 38, 3, 38, 6, 23, 15,
    38, 0, 14, 5, 38, 38, 38, 38, 2, 38, 23, 8, 11, 38, 18, 38, 7, 0, 38, 38,
    9, 38, 38, 38, 38, 38, 38, 38,
};
static const uint8_t paddle_slots[] DTM_TIGHT = {
    21, 0, 3, 32, 1, 20, 36, 22, 2, 27, 34, 6, 17, 28, 11, 8, 15, 19, 7, 16,
    18, 25, 37, 31, 12, 23, 30, 29, 26, 5, 24, 4, 13, 14, 9, 33, 0, 10,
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
static const int16_t paddle_key_codes[] DTM_TIGHT = {
    -2, -1,
};
static const dtm_system paddle_system = {
    {(const char *)&safetensors_text + 6160,
     (const char *)&safetensors_text + 2703,
     (const char *)&safetensors_text + 6698,
     37, 2, 1, 0, 0, 0},
    0, 2, NULL, NULL, paddle_key_codes,
    (const char *)&safetensors_text, paddle_rows, NULL, paddle_spans, NULL, 37,
    paddle_find, 0, {787968, 0, 0}, {0, 0, 0}, {6524, 5995}, 0, 0, 0, 1, 1, 0
};
const dtm_system *dtm_paddle(void) { return &paddle_system; }
#endif

/* ---- numpy ---- */

#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_NUMPY) || defined(DTM_WITH_CORE)
static const dtm_stored_row numpy_rows[] DTM_TIGHT = {
    {DTM_NO_CODE, 5088, 0, 2295, 1, DTM_TYPE_BOOL, 8, 0, 0, 32, 7, 0, 0, 7, 4}, // "bool"
    {DTM_NO_CODE, 4819, 0, 2295, 1, DTM_TYPE_INT8, 8, 0, 0, 32, 7, 0, 0, 7, 4}, // "int8"
    {DTM_NO_CODE, 4818, 0, 2295, 1, DTM_TYPE_UINT8, 8, 0, 0, 32, 7, 0, 0, 7, 5}, // "uint8"
    {DTM_NO_CODE, 4467, 0, 2295, 1, DTM_TYPE_INT16, 16, 0, 0, 32, 7, 0, 0, 7, 5}, // "int16"
    {DTM_NO_CODE, 4466, 0, 2295, 1, DTM_TYPE_UINT16, 16, 0, 0, 32, 7, 0, 0, 7, 6}, // "uint16"
    {DTM_NO_CODE, 4481, 0, 2295, 1, DTM_TYPE_INT32, 32, 0, 0, 32, 7, 0, 0, 7, 5}, // "int32"
    {DTM_NO_CODE, 4480, 0, 2295, 1, DTM_TYPE_UINT32, 32, 0, 0, 32, 7, 0, 0, 7, 6}, // "uint32"
    {DTM_NO_CODE, 4495, 0, 2295, 1, DTM_TYPE_INT64, 64, 0, 0, 32, 7, 0, 0, 7, 5}, // "int64"
    {DTM_NO_CODE, 4494, 0, 2295, 1, DTM_TYPE_UINT64, 64, 0, 0, 32, 7, 0, 0, 7, 6}, // "uint64"
    {DTM_NO_CODE, 3872, 0, 2295, 1, DTM_TYPE_FLOAT16, 16, 0, 0, 32, 7, 0, 0, 7, 7}, // "float16"
    {DTM_NO_CODE, 4132, 0, 2295, 1, DTM_TYPE_FLOAT32, 32, 0, 0, 32, 7, 0, 0, 7, 7}, // "float32"
    {DTM_NO_CODE, 4147, 0, 2295, 1, DTM_TYPE_FLOAT64, 64, 0, 0, 32, 7, 0, 0, 7, 7}, // "float64"
    {DTM_NO_CODE, 3723, 0, 2295, 1, DTM_TYPE_COMPLEX64, 64, 0, 0, 32, 7, 0, 0, 7, 9}, // "complex64"
    {DTM_NO_CODE, 3620, 0, 2295, 1, DTM_TYPE_COMPLEX128, 128, 0, 0, 32, 7, 0, 0, 7, 10}, // "complex128"
    {DTM_NO_CODE, 6338, 0, 2295, 1, DTM_TYPE_BOOL, 8, 0, 0, 33, 7, 0, 0, 7, 5}, // "bool_"
    {DTM_NO_CODE, 6345, 0, 2295, 1, DTM_TYPE_INT8, 8, 0, 0, 33, 7, 0, 0, 7, 4}, // "byte"
    {DTM_NO_CODE, 6344, 0, 2295, 1, DTM_TYPE_UINT8, 8, 0, 0, 33, 7, 0, 0, 7, 5}, // "ubyte"
    {DTM_NO_CODE, 4831, 0, 2295, 1, DTM_TYPE_INT16, 16, 0, 0, 33, 7, 0, 0, 7, 5}, // "short"
    {DTM_NO_CODE, 6167, 0, 2295, 1, DTM_TYPE_UINT16, 16, 0, 0, 33, 7, 0, 0, 7, 6}, // "ushort"
    {DTM_NO_CODE, 6357, 0, 2295, 1, DTM_TYPE_INT32, 32, 0, 0, 33, 7, 0, 0, 7, 4}, // "intc"
    {DTM_NO_CODE, 6356, 0, 2295, 1, DTM_TYPE_UINT32, 32, 0, 0, 33, 7, 0, 0, 7, 5}, // "uintc"
    {DTM_NO_CODE, 5643, 0, 2295, 1, DTM_TYPE_INT64, 64, 0, 0, 33, 7, 0, 0, 7, 8}, // "longlong"
    {DTM_NO_CODE, 5642, 0, 2295, 1, DTM_TYPE_UINT64, 64, 0, 0, 33, 7, 0, 0, 7, 9}, // "ulonglong"
    {DTM_NO_CODE, 5136, 0, 2295, 1, DTM_TYPE_FLOAT16, 16, 0, 0, 33, 7, 0, 0, 7, 4}, // "half"
    {DTM_NO_CODE, 5969, 0, 2295, 1, DTM_TYPE_FLOAT32, 32, 0, 0, 33, 7, 0, 0, 7, 6}, // "single"
    {DTM_NO_CODE, 1162, 0, 2295, 1, DTM_TYPE_FLOAT64, 64, 0, 0, 33, 7, 0, 0, 7, 6}, // "double"
    {DTM_NO_CODE, 4523, 0, 2295, 1, DTM_TYPE_FLOAT64, 64, 0, 0, 33, 7, 0, 0, 7, 5}, // "float"
    {DTM_NO_CODE, 5968, 0, 2295, 1, DTM_TYPE_COMPLEX64, 64, 0, 0, 33, 7, 0, 0, 7, 7}, // "csingle"
    {DTM_NO_CODE, 4207, 0, 2295, 1, DTM_TYPE_COMPLEX128, 128, 0, 0, 33, 7, 0, 0, 7, 7}, // "cdouble"
    {DTM_NO_CODE, 4563, 0, 2295, 1, DTM_TYPE_COMPLEX128, 128, 0, 0, 33, 7, 0, 0, 7, 7}, // "complex"
    {DTM_NO_CODE, 5653, 0, 2790, 1, DTM_TYPE_INT32, 32, 0, 0, 33, 7, 0, 0, 7, 8}, // "IntDType"
    {DTM_NO_CODE, 5652, 0, 2790, 1, DTM_TYPE_UINT32, 32, 0, 0, 33, 7, 0, 0, 7, 9}, // "UIntDType"
    {DTM_NO_CODE, 6362, 0, 2295, 1, DTM_TYPE_BOOL, 8, 0, 0, 33, 7, 0, 1, 0, 5}, // "bool8"
    {DTM_NO_CODE, 6174, 0, 2295, 1, DTM_TYPE_FLOAT64, 64, 0, 0, 33, 7, 0, 1, 0, 6}, // "float_"
    {DTM_NO_CODE, 4557, 0, 2295, 1, DTM_TYPE_COMPLEX64, 64, 0, 0, 33, 7, 0, 1, 0, 13}, // "singlecomplex"
    {DTM_NO_CODE, 4522, 0, 2295, 1, DTM_TYPE_COMPLEX128, 128, 0, 0, 33, 7, 0, 1, 0, 6}, // "cfloat"
    {DTM_NO_CODE, 5717, 0, 2295, 1, DTM_TYPE_COMPLEX128, 128, 0, 0, 33, 7, 0, 1, 0, 8}, // "complex_"
    {DTM_NO_CODE, 5124, 0, 2295, 1, DTM_TYPE_INT64, 64, 0, 0, 33, 1, 0, 0, 1, 4}, // "long"
    {DTM_NO_CODE, 5124, 0, 2295, 1, DTM_TYPE_INT32, 32, 0, 0, 1, 6, 0, 0, 6, 4}, // "long"
    {DTM_NO_CODE, 6368, 0, 2295, 1, DTM_TYPE_UINT64, 64, 0, 0, 33, 1, 0, 0, 1, 5}, // "ulong"
    {DTM_NO_CODE, 6368, 0, 2295, 1, DTM_TYPE_UINT32, 32, 0, 0, 1, 6, 0, 0, 6, 5}, // "ulong"
    {DTM_NO_CODE, 6375, 0, 2295, 1, DTM_TYPE_INT64, 64, 0, 0, 33, 3, 0, 0, 3, 4}, // "intp"
    {DTM_NO_CODE, 6375, 0, 2295, 1, DTM_TYPE_INT32, 32, 0, 0, 1, 4, 0, 0, 4, 4}, // "intp"
    {DTM_NO_CODE, 6374, 0, 2295, 1, DTM_TYPE_UINT64, 64, 0, 0, 33, 3, 0, 0, 3, 5}, // "uintp"
    {DTM_NO_CODE, 6374, 0, 2295, 1, DTM_TYPE_UINT32, 32, 0, 0, 1, 4, 0, 0, 4, 5}, // "uintp"
    {DTM_NO_CODE, 6375, 0, 2295, 1, DTM_TYPE_INT64, 64, 0, 0, 33, 3, 0, 2, 3, 4}, // "intp"
    {DTM_NO_CODE, 6375, 0, 2295, 1, DTM_TYPE_INT32, 32, 0, 0, 1, 4, 0, 2, 4, 4}, // "intp"
    {DTM_NO_CODE, 6374, 0, 2295, 1, DTM_TYPE_UINT64, 64, 0, 0, 33, 3, 0, 2, 3, 5}, // "uintp"
    {DTM_NO_CODE, 6374, 0, 2295, 1, DTM_TYPE_UINT32, 32, 0, 0, 1, 4, 0, 2, 4, 5}, // "uintp"
    {DTM_NO_CODE, 6381, 0, 2295, 1, DTM_TYPE_INT64, 64, 0, 0, 33, 3, 0, 1, 0, 4}, // "int0"
    {DTM_NO_CODE, 6381, 0, 2295, 1, DTM_TYPE_INT32, 32, 0, 0, 1, 4, 0, 1, 0, 4}, // "int0"
    {DTM_NO_CODE, 6380, 0, 2295, 1, DTM_TYPE_UINT64, 64, 0, 0, 33, 3, 0, 1, 0, 5}, // "uint0"
    {DTM_NO_CODE, 6380, 0, 2295, 1, DTM_TYPE_UINT32, 32, 0, 0, 1, 4, 0, 1, 0, 5}, // "uint0"
    {DTM_NO_CODE, 5511, 0, 2295, 1, DTM_TYPE_INT64, 64, 0, 0, 33, 1, 0, 1, 0, 3}, // "int"
    {DTM_NO_CODE, 5511, 0, 2295, 1, DTM_TYPE_INT32, 32, 0, 0, 1, 6, 0, 1, 0, 3}, // "int"
    {DTM_NO_CODE, 5511, 0, 2295, 1, DTM_TYPE_INT64, 64, 0, 0, 33, 3, 0, 2, 3, 3}, // "int"
    {DTM_NO_CODE, 5511, 0, 2295, 1, DTM_TYPE_INT32, 32, 0, 0, 1, 4, 0, 2, 4, 3}, // "int"
    {DTM_NO_CODE, 6559, 0, 2295, 1, DTM_TYPE_INT64, 64, 0, 0, 33, 1, 0, 1, 0, 4}, // "int_"
    {DTM_NO_CODE, 6559, 0, 2295, 1, DTM_TYPE_INT32, 32, 0, 0, 1, 6, 0, 1, 0, 4}, // "int_"
    {DTM_NO_CODE, 6559, 0, 2295, 1, DTM_TYPE_INT64, 64, 0, 0, 33, 3, 0, 2, 3, 4}, // "int_"
    {DTM_NO_CODE, 6559, 0, 2295, 1, DTM_TYPE_INT32, 32, 0, 0, 1, 4, 0, 2, 4, 4}, // "int_"
    {DTM_NO_CODE, 6569, 0, 2295, 1, DTM_TYPE_UINT64, 64, 0, 0, 33, 1, 0, 1, 0, 4}, // "uint"
    {DTM_NO_CODE, 6569, 0, 2295, 1, DTM_TYPE_UINT32, 32, 0, 0, 1, 6, 0, 1, 0, 4}, // "uint"
    {DTM_NO_CODE, 6569, 0, 2295, 1, DTM_TYPE_UINT64, 64, 0, 0, 33, 3, 0, 2, 3, 4}, // "uint"
    {DTM_NO_CODE, 6569, 0, 2295, 1, DTM_TYPE_UINT32, 32, 0, 0, 1, 4, 0, 2, 4, 4}, // "uint"
    {DTM_NO_CODE, 6852, 3065, 2295, 1, DTM_TYPE_NONE, 8, 0, 0, 36, 7, 0, 0, 7, 2}, // "V1"
    {DTM_NO_CODE, 6855, 3065, 2295, 1, DTM_TYPE_NONE, 16, 0, 0, 36, 7, 0, 0, 7, 2}, // "V2"
    {DTM_NO_CODE, 6858, 3065, 2295, 1, DTM_TYPE_NONE, 32, 0, 0, 36, 7, 0, 0, 7, 2}, // "V4"
    {DTM_NO_CODE, 6861, 1405, 2253, 1, DTM_TYPE_NONE, 8, 0, 0, 36, 7, 0, 0, 7, 2}, // "f1"
    {DTM_NO_CODE, 6864, 1463, 2253, 1, DTM_TYPE_NONE, 32, 0, 0, 36, 7, 0, 0, 7, 2}, // "c4"
    {DTM_NO_CODE, 6867, 1463, 2253, 1, DTM_TYPE_NONE, 32, 0, 0, 4, 7, 0, 0, 7, 2}, // "W4"
    {DTM_NO_CODE, 5178, 1346, 2295, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 10}, // "longdouble"
    {DTM_NO_CODE, 5177, 1346, 2295, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 11}, // "clongdouble"
    {DTM_NO_CODE, 5726, 1346, 2295, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 8}, // "float128"
    {DTM_NO_CODE, 5526, 1346, 2295, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 10}, // "complex256"
    {DTM_NO_CODE, 5984, 1346, 2295, 1, DTM_TYPE_NONE, 0, 0, 0, 0, 7, 0, 0, 7, 7}, // "float96"
    {DTM_NO_CODE, 5537, 1346, 2295, 1, DTM_TYPE_NONE, 0, 0, 0, 0, 7, 0, 0, 7, 10}, // "complex192"
    {DTM_NO_CODE, 5549, 1346, 2295, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 1, 0, 9}, // "longfloat"
    {DTM_NO_CODE, 5548, 1346, 2295, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 1, 0, 10}, // "clongfloat"
    {DTM_NO_CODE, 5189, 1346, 2295, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 1, 0, 11}, // "longcomplex"
    {DTM_NO_CODE, 6386, 5559, 2295, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 2, 0, 7, 5}, // "bytes"
    {DTM_NO_CODE, 6181, 5559, 2295, 1, DTM_TYPE_NONE, 0, 0, 0, 33, 7, 2, 0, 7, 6}, // "bytes_"
    {DTM_NO_CODE, 5980, 5559, 2295, 1, DTM_TYPE_NONE, 0, 0, 0, 33, 7, 1, 0, 7, 3}, // "str"
    {DTM_NO_CODE, 6574, 5559, 2295, 1, DTM_TYPE_NONE, 0, 0, 0, 33, 7, 1, 0, 7, 4}, // "str_"
    {DTM_NO_CODE, 5992, 5559, 2295, 1, DTM_TYPE_NONE, 0, 0, 0, 33, 7, 1, 0, 7, 7}, // "unicode"
    {DTM_NO_CODE, 5201, 5559, 2790, 1, DTM_TYPE_NONE, 0, 0, 0, 33, 7, 1, 2, 7, 11}, // "StringDType"
    {DTM_NO_CODE, 6903, 5559, 2295, 1, DTM_TYPE_NONE, 0, 0, 0, 33, 7, 2, 3, 0, 1}, // "a"
    {DTM_NO_CODE, 6000, 5559, 2295, 1, DTM_TYPE_NONE, 0, 0, 0, 33, 7, 2, 1, 0, 7}, // "string_"
    {DTM_NO_CODE, 6188, 5559, 2295, 1, DTM_TYPE_NONE, 0, 0, 0, 33, 7, 2, 1, 0, 6}, // "bytes0"
    {DTM_NO_CODE, 6579, 5559, 2295, 1, DTM_TYPE_NONE, 0, 0, 0, 33, 7, 1, 1, 0, 4}, // "str0"
    {DTM_NO_CODE, 5735, 5559, 2295, 1, DTM_TYPE_NONE, 0, 0, 0, 33, 7, 1, 1, 0, 8}, // "unicode_"
    {DTM_NO_CODE, 6584, 3065, 2295, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 4}, // "void"
    {DTM_NO_CODE, 6392, 3065, 2295, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 1, 0, 5}, // "void0"
    {DTM_NO_CODE, 6195, 2949, 2295, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 1, 0, 7, 6}, // "object"
    {DTM_NO_CODE, 6008, 2949, 2295, 1, DTM_TYPE_NONE, 0, 0, 0, 33, 7, 1, 0, 7, 7}, // "object_"
    {DTM_NO_CODE, 6016, 2949, 2295, 1, DTM_TYPE_NONE, 0, 0, 0, 33, 7, 1, 1, 0, 7}, // "object0"
    {DTM_NO_CODE, 5213, 2527, 2295, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 11}, // "datetime64*"
    {DTM_NO_CODE, 4863, 2527, 2295, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 12}, // "timedelta64*"
    {DTM_NO_CODE, 3880, 2527, 2790, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 15}, // "DateTime64DType"
    {DTM_NO_CODE, 3733, 2527, 2790, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 16}, // "TimeDelta64DType"
};
static const dtm_span numpy_spans[] DTM_TIGHT = {
    {{0, 0, 0}, {0, 0, 0}, 0, 0},
    {{0, 0, 0}, {524288, 0, 0}, 0, 1461},
    {{524288, 0, 0}, {0, 0, 0}, 1461, 0},
    {{0, 0, 0}, {526848, 0, 0}, 0, 6710},
};
static const dtm_spelling numpy_spellings[] DTM_TIGHT = {
    {6887, 0, 1, 2}, {6819, 0, 2, 3}, {6885, 1, 1, 2}, {6822, 1, 2, 3}, {6336, 2, 1, 2},
    {6825, 2, 2, 3}, {1344, 3, 1, 2}, {6828, 3, 2, 3}, {4168, 4, 1, 2}, {6831, 4, 2, 3},
    {6889, 5, 1, 2}, {6834, 5, 2, 3}, {6891, 6, 1, 2}, {6837, 6, 2, 3}, {6893, 7, 1, 2},
    {5885, 7, 2, 3}, {6895, 8, 1, 2}, {6813, 8, 2, 3}, {546, 9, 1, 2}, {6840, 9, 2, 3},
    {5139, 10, 1, 2}, {6843, 10, 2, 3}, {1285, 11, 1, 2}, {6846, 11, 2, 3}, {6897, 12, 1, 2},
    {6849, 12, 2, 3}, {5600, 13, 1, 2}, {6714, 13, 3, 3}, {5091, 37, 1, 2}, {5091, 38, 1, 2},
    {6532, 39, 1, 2}, {6532, 40, 1, 2}, {2374, 41, 1, 2}, {2374, 42, 1, 2}, {6899, 43, 1, 2},
    {6899, 44, 1, 2}, {3257, 45, 1, 2}, {3257, 46, 1, 2}, {4541, 47, 1, 2}, {4541, 48, 1, 2},
    {6852, 65, 2, 3}, {6855, 66, 2, 3}, {6858, 67, 2, 3}, {6861, 68, 2, 3}, {6864, 69, 2, 3},
    {6867, 70, 2, 3}, {4198, 71, 1, 2}, {5870, 72, 1, 2}, {5713, 73, 3, 3}, {6718, 74, 3, 3},
    {6722, 75, 3, 3}, {6726, 76, 3, 3}, {4457, 80, 1, 2}, {6870, 80, 2, 3}, {2293, 81, 1, 2},
    {6901, 82, 1, 2}, {6873, 82, 2, 3}, {5447, 85, 1, 2}, {6903, 86, 1, 2}, {6876, 86, 2, 3},
    {6905, 91, 1, 2}, {6879, 91, 2, 3}, {5480, 93, 1, 2}, {5480, 93, 1, 3}, {6882, 94, 2, 3},
    {6907, 96, 1, 2}, {6730, 96, 3, 3}, {5878, 97, 1, 2}, {6734, 97, 3, 3},
};
static const uint8_t numpy_weights[] DTM_TIGHT = {
    171, 14, 5, 18, 26, 0, 24, 50, 44, 70, 69, 52, 49, 0, 171, 0, 37, 171, 171, 171,
    171, 171, 171, 171, 171, 171, 171, 171, 171, 171, 171, 171, 171, 171, 171, 38, 171, 171, 171, 171,
    171, 171, 32, 171, 171, 171, 171, 171, 21, 7, 1, 10, 0, 6, 23, 171, 2, 27, 171, 171,
    171, 171, 171, 52, 171, 171, 51, 171, 22, 171, 50, 49, 48, 47, 171, 171, 45, 39, 44, 37,
    43, 42, 171, 33, 32, 26, 16, 8, 171, 171, 171, 171, 171, 171, 171, 9, 171, 35, 18, 6,
    13, 15, 9, 24, 46, 1, 25, 171, 10, 17, 41, 2, 30, 40, 6, 10, 12, 0, 9, 171,
    21, 25, 171, 171, 171, 171, 171, 171,
};
static const uint8_t numpy_slots[] DTM_TIGHT = {
    0, 8, 0, 6, 3, 114, 112, 110, 108, 118, 116, 145, 21, 146, 122, 126, 120, 111, 124, 106,
    104, 143, 33, 142, 152, 9, 150, 7, 144, 151, 17, 2, 155, 27, 18, 141, 15, 102, 81, 20,
    83, 121, 52, 56, 129, 60, 99, 4, 40, 35, 64, 93, 34, 123, 84, 25, 26, 36, 19, 119,
    44, 92, 161, 11, 1, 168, 94, 82, 103, 50, 128, 5, 91, 149, 16, 12, 28, 29, 90, 85,
    127, 80, 10, 72, 38, 73, 147, 42, 74, 88, 24, 89, 156, 97, 22, 13, 95, 162, 37, 169,
    14, 78, 76, 30, 133, 75, 31, 157, 96, 100, 158, 98, 0, 153, 154, 0, 160, 0, 165, 159,
    0, 167, 79, 86, 0, 164, 77, 0, 23, 0, 0, 166, 0, 0, 115, 0, 0, 137, 0, 32,
    117, 0, 0, 135, 0, 0, 139, 0, 0, 131, 0, 0, 107, 0, 0, 113, 0, 0, 109, 0,
    0, 148, 0, 0, 125, 0, 0, 105, 0, 0, 101,
};
static uint32_t numpy_find(const dtm_system *system, const char *text, size_t length)
{
    size_t slot = 0;
    (void)system, (void)text, (void)length, (void)numpy_weights;
    slot += numpy_weights[dtm_from_end(text, length, 4) + 0];
    slot += numpy_weights[dtm_from_start(text, length, 8) + 0];
    slot += numpy_weights[dtm_from_start(text, length, 5) + 0];
    slot += numpy_weights[length + 0];
    return slot < DTM_COUNT(numpy_slots) ? numpy_slots[slot] : 0;
}
static const int16_t numpy_key_codes[] DTM_TIGHT = {
    -2, -1,
};
static const dtm_system numpy_system = {
    {(const char *)&safetensors_text + 6350,
     (const char *)&safetensors_text + 5165,
     (const char *)&safetensors_text + 6710,
     100, 4, 1, 0, 0, 1},
    0, 2, NULL, NULL, numpy_key_codes,
    (const char *)&safetensors_text, numpy_rows, NULL, numpy_spans, numpy_spellings, 169,
    numpy_find, 0, {526848, 0, 0}, {0, 0, 0}, {6524, 5995, 6564, 5976}, 640, 6816, 0, 1, 1, 12
};
const dtm_system *dtm_numpy(void) { return &numpy_system; }
#endif

/* ---- ml_dtypes ---- */

#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_ML_DTYPES) || defined(DTM_WITH_CORE)
static const dtm_stored_row ml_dtypes_rows[] DTM_TIGHT = {
    {DTM_NO_CODE, 5088, 0, 2295, 1, DTM_TYPE_BOOL, 8, 0, 0, 32, 7, 0, 0, 7, 4}, // "bool"
    {DTM_NO_CODE, 4819, 0, 2295, 1, DTM_TYPE_INT8, 8, 0, 0, 32, 7, 0, 0, 7, 4}, // "int8"
    {DTM_NO_CODE, 4818, 0, 2295, 1, DTM_TYPE_UINT8, 8, 0, 0, 32, 7, 0, 0, 7, 5}, // "uint8"
    {DTM_NO_CODE, 4467, 0, 2295, 1, DTM_TYPE_INT16, 16, 0, 0, 32, 7, 0, 0, 7, 5}, // "int16"
    {DTM_NO_CODE, 4466, 0, 2295, 1, DTM_TYPE_UINT16, 16, 0, 0, 32, 7, 0, 0, 7, 6}, // "uint16"
    {DTM_NO_CODE, 4481, 0, 2295, 1, DTM_TYPE_INT32, 32, 0, 0, 32, 7, 0, 0, 7, 5}, // "int32"
    {DTM_NO_CODE, 4480, 0, 2295, 1, DTM_TYPE_UINT32, 32, 0, 0, 32, 7, 0, 0, 7, 6}, // "uint32"
    {DTM_NO_CODE, 4495, 0, 2295, 1, DTM_TYPE_INT64, 64, 0, 0, 32, 7, 0, 0, 7, 5}, // "int64"
    {DTM_NO_CODE, 4494, 0, 2295, 1, DTM_TYPE_UINT64, 64, 0, 0, 32, 7, 0, 0, 7, 6}, // "uint64"
    {DTM_NO_CODE, 3872, 0, 2295, 1, DTM_TYPE_FLOAT16, 16, 0, 0, 32, 7, 0, 0, 7, 7}, // "float16"
    {DTM_NO_CODE, 4132, 0, 2295, 1, DTM_TYPE_FLOAT32, 32, 0, 0, 32, 7, 0, 0, 7, 7}, // "float32"
    {DTM_NO_CODE, 4147, 0, 2295, 1, DTM_TYPE_FLOAT64, 64, 0, 0, 32, 7, 0, 0, 7, 7}, // "float64"
    {DTM_NO_CODE, 3723, 0, 2295, 1, DTM_TYPE_COMPLEX64, 64, 0, 0, 32, 7, 0, 0, 7, 9}, // "complex64"
    {DTM_NO_CODE, 3620, 0, 2295, 1, DTM_TYPE_COMPLEX128, 128, 0, 0, 32, 7, 0, 0, 7, 10}, // "complex128"
    {DTM_NO_CODE, 6338, 0, 2295, 1, DTM_TYPE_BOOL, 8, 0, 0, 33, 7, 0, 0, 7, 5}, // "bool_"
    {DTM_NO_CODE, 6345, 0, 2295, 1, DTM_TYPE_INT8, 8, 0, 0, 33, 7, 0, 0, 7, 4}, // "byte"
    {DTM_NO_CODE, 6344, 0, 2295, 1, DTM_TYPE_UINT8, 8, 0, 0, 33, 7, 0, 0, 7, 5}, // "ubyte"
    {DTM_NO_CODE, 4831, 0, 2295, 1, DTM_TYPE_INT16, 16, 0, 0, 33, 7, 0, 0, 7, 5}, // "short"
    {DTM_NO_CODE, 6167, 0, 2295, 1, DTM_TYPE_UINT16, 16, 0, 0, 33, 7, 0, 0, 7, 6}, // "ushort"
    {DTM_NO_CODE, 6357, 0, 2295, 1, DTM_TYPE_INT32, 32, 0, 0, 33, 7, 0, 0, 7, 4}, // "intc"
    {DTM_NO_CODE, 6356, 0, 2295, 1, DTM_TYPE_UINT32, 32, 0, 0, 33, 7, 0, 0, 7, 5}, // "uintc"
    {DTM_NO_CODE, 5643, 0, 2295, 1, DTM_TYPE_INT64, 64, 0, 0, 33, 7, 0, 0, 7, 8}, // "longlong"
    {DTM_NO_CODE, 5642, 0, 2295, 1, DTM_TYPE_UINT64, 64, 0, 0, 33, 7, 0, 0, 7, 9}, // "ulonglong"
    {DTM_NO_CODE, 5136, 0, 2295, 1, DTM_TYPE_FLOAT16, 16, 0, 0, 33, 7, 0, 0, 7, 4}, // "half"
    {DTM_NO_CODE, 5969, 0, 2295, 1, DTM_TYPE_FLOAT32, 32, 0, 0, 33, 7, 0, 0, 7, 6}, // "single"
    {DTM_NO_CODE, 1162, 0, 2295, 1, DTM_TYPE_FLOAT64, 64, 0, 0, 33, 7, 0, 0, 7, 6}, // "double"
    {DTM_NO_CODE, 4523, 0, 2295, 1, DTM_TYPE_FLOAT64, 64, 0, 0, 33, 7, 0, 0, 7, 5}, // "float"
    {DTM_NO_CODE, 5968, 0, 2295, 1, DTM_TYPE_COMPLEX64, 64, 0, 0, 33, 7, 0, 0, 7, 7}, // "csingle"
    {DTM_NO_CODE, 4207, 0, 2295, 1, DTM_TYPE_COMPLEX128, 128, 0, 0, 33, 7, 0, 0, 7, 7}, // "cdouble"
    {DTM_NO_CODE, 4563, 0, 2295, 1, DTM_TYPE_COMPLEX128, 128, 0, 0, 33, 7, 0, 0, 7, 7}, // "complex"
    {DTM_NO_CODE, 5653, 0, 2790, 1, DTM_TYPE_INT32, 32, 0, 0, 33, 7, 0, 0, 7, 8}, // "IntDType"
    {DTM_NO_CODE, 5652, 0, 2790, 1, DTM_TYPE_UINT32, 32, 0, 0, 33, 7, 0, 0, 7, 9}, // "UIntDType"
    {DTM_NO_CODE, 5124, 0, 2295, 1, DTM_TYPE_INT64, 64, 0, 0, 33, 1, 0, 0, 1, 4}, // "long"
    {DTM_NO_CODE, 5124, 0, 2295, 1, DTM_TYPE_INT32, 32, 0, 0, 1, 6, 0, 0, 6, 4}, // "long"
    {DTM_NO_CODE, 6368, 0, 2295, 1, DTM_TYPE_UINT64, 64, 0, 0, 33, 1, 0, 0, 1, 5}, // "ulong"
    {DTM_NO_CODE, 6368, 0, 2295, 1, DTM_TYPE_UINT32, 32, 0, 0, 1, 6, 0, 0, 6, 5}, // "ulong"
    {DTM_NO_CODE, 6375, 0, 2295, 1, DTM_TYPE_INT64, 64, 0, 0, 33, 3, 0, 0, 3, 4}, // "intp"
    {DTM_NO_CODE, 6375, 0, 2295, 1, DTM_TYPE_INT32, 32, 0, 0, 1, 4, 0, 0, 4, 4}, // "intp"
    {DTM_NO_CODE, 6374, 0, 2295, 1, DTM_TYPE_UINT64, 64, 0, 0, 33, 3, 0, 0, 3, 5}, // "uintp"
    {DTM_NO_CODE, 6374, 0, 2295, 1, DTM_TYPE_UINT32, 32, 0, 0, 1, 4, 0, 0, 4, 5}, // "uintp"
    {DTM_NO_CODE, 6375, 0, 2295, 1, DTM_TYPE_INT64, 64, 0, 0, 33, 3, 0, 0, 3, 4}, // "intp"
    {DTM_NO_CODE, 6375, 0, 2295, 1, DTM_TYPE_INT32, 32, 0, 0, 1, 4, 0, 0, 4, 4}, // "intp"
    {DTM_NO_CODE, 6374, 0, 2295, 1, DTM_TYPE_UINT64, 64, 0, 0, 33, 3, 0, 0, 3, 5}, // "uintp"
    {DTM_NO_CODE, 6374, 0, 2295, 1, DTM_TYPE_UINT32, 32, 0, 0, 1, 4, 0, 0, 4, 5}, // "uintp"
    {DTM_NO_CODE, 5511, 0, 2295, 1, DTM_TYPE_INT64, 64, 0, 0, 33, 3, 0, 0, 3, 3}, // "int"
    {DTM_NO_CODE, 5511, 0, 2295, 1, DTM_TYPE_INT32, 32, 0, 0, 1, 4, 0, 0, 4, 3}, // "int"
    {DTM_NO_CODE, 6559, 0, 2295, 1, DTM_TYPE_INT64, 64, 0, 0, 33, 3, 0, 0, 3, 4}, // "int_"
    {DTM_NO_CODE, 6559, 0, 2295, 1, DTM_TYPE_INT32, 32, 0, 0, 1, 4, 0, 0, 4, 4}, // "int_"
    {DTM_NO_CODE, 6569, 0, 2295, 1, DTM_TYPE_UINT64, 64, 0, 0, 33, 3, 0, 0, 3, 4}, // "uint"
    {DTM_NO_CODE, 6569, 0, 2295, 1, DTM_TYPE_UINT32, 32, 0, 0, 1, 4, 0, 0, 4, 4}, // "uint"
    {DTM_NO_CODE, 6852, 3065, 2295, 1, DTM_TYPE_NONE, 8, 0, 0, 36, 7, 0, 0, 7, 2}, // "V1"
    {DTM_NO_CODE, 6855, 3065, 2295, 1, DTM_TYPE_NONE, 16, 0, 0, 36, 7, 0, 0, 7, 2}, // "V2"
    {DTM_NO_CODE, 6858, 3065, 2295, 1, DTM_TYPE_NONE, 32, 0, 0, 36, 7, 0, 0, 7, 2}, // "V4"
    {DTM_NO_CODE, 6861, 1405, 2253, 1, DTM_TYPE_NONE, 8, 0, 0, 36, 7, 0, 0, 7, 2}, // "f1"
    {DTM_NO_CODE, 6864, 1463, 2253, 1, DTM_TYPE_NONE, 32, 0, 0, 36, 7, 0, 0, 7, 2}, // "c4"
    {DTM_NO_CODE, 6867, 1463, 2253, 1, DTM_TYPE_NONE, 32, 0, 0, 4, 7, 0, 0, 7, 2}, // "W4"
    {DTM_NO_CODE, 5178, 1346, 2295, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 10}, // "longdouble"
    {DTM_NO_CODE, 5177, 1346, 2295, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 11}, // "clongdouble"
    {DTM_NO_CODE, 5726, 1346, 2295, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 8}, // "float128"
    {DTM_NO_CODE, 5526, 1346, 2295, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 10}, // "complex256"
    {DTM_NO_CODE, 5984, 1346, 2295, 1, DTM_TYPE_NONE, 0, 0, 0, 0, 7, 0, 0, 7, 7}, // "float96"
    {DTM_NO_CODE, 5537, 1346, 2295, 1, DTM_TYPE_NONE, 0, 0, 0, 0, 7, 0, 0, 7, 10}, // "complex192"
    {DTM_NO_CODE, 6386, 5559, 2295, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 2, 0, 7, 5}, // "bytes"
    {DTM_NO_CODE, 6181, 5559, 2295, 1, DTM_TYPE_NONE, 0, 0, 0, 33, 7, 2, 0, 7, 6}, // "bytes_"
    {DTM_NO_CODE, 5980, 5559, 2295, 1, DTM_TYPE_NONE, 0, 0, 0, 33, 7, 1, 0, 7, 3}, // "str"
    {DTM_NO_CODE, 6574, 5559, 2295, 1, DTM_TYPE_NONE, 0, 0, 0, 33, 7, 1, 0, 7, 4}, // "str_"
    {DTM_NO_CODE, 5992, 5559, 2295, 1, DTM_TYPE_NONE, 0, 0, 0, 33, 7, 1, 0, 7, 7}, // "unicode"
    {DTM_NO_CODE, 5201, 5559, 2790, 1, DTM_TYPE_NONE, 0, 0, 0, 33, 7, 1, 0, 7, 11}, // "StringDType"
    {DTM_NO_CODE, 6584, 3065, 2295, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 4}, // "void"
    {DTM_NO_CODE, 6195, 2949, 2295, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 1, 0, 7, 6}, // "object"
    {DTM_NO_CODE, 6008, 2949, 2295, 1, DTM_TYPE_NONE, 0, 0, 0, 33, 7, 1, 0, 7, 7}, // "object_"
    {DTM_NO_CODE, 5213, 2527, 2295, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 11}, // "datetime64*"
    {DTM_NO_CODE, 4863, 2527, 2295, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 12}, // "timedelta64*"
    {DTM_NO_CODE, 3880, 2527, 2790, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 15}, // "DateTime64DType"
    {DTM_NO_CODE, 3733, 2527, 2790, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 16}, // "TimeDelta64DType"
    {DTM_NO_CODE, 3871, 0, 2376, 1, DTM_TYPE_BFLOAT16, 16, 0, 0, 32, 7, 0, 0, 7, 8}, // "bfloat16"
    {DTM_NO_CODE, 3245, 0, 2376, 1, DTM_TYPE_FLOAT8_E4M3FN, 8, 0, 0, 32, 7, 0, 0, 7, 13}, // "float8_e4m3fn"
    {DTM_NO_CODE, 3896, 0, 2376, 1, DTM_TYPE_FLOAT8_E4M3FNUZ, 8, 0, 0, 32, 7, 0, 1, 7, 15}, // "float8_e4m3fnuz"
    {DTM_NO_CODE, 1451, 0, 2376, 1, DTM_TYPE_FLOAT8_E5M2, 8, 0, 0, 32, 7, 0, 0, 7, 11}, // "float8_e5m2"
    {DTM_NO_CODE, 3912, 0, 2376, 1, DTM_TYPE_FLOAT8_E5M2FNUZ, 8, 0, 0, 32, 7, 0, 1, 7, 15}, // "float8_e5m2fnuz"
    {DTM_NO_CODE, 3468, 0, 2376, 1, DTM_TYPE_FLOAT8_E4M3B11FNUZ, 8, 0, 0, 32, 7, 0, 2, 7, 18}, // "float8_e4m3b11fnuz"
    {DTM_NO_CODE, 6399, 0, 2376, 1, DTM_TYPE_INT4, 4, 0, 4, 32, 7, 0, 2, 7, 4}, // "int4"
    {DTM_NO_CODE, 6398, 0, 2376, 1, DTM_TYPE_UINT4, 4, 0, 4, 32, 7, 0, 2, 7, 5}, // "uint4"
    {DTM_NO_CODE, 5225, 0, 2376, 1, DTM_TYPE_FLOAT8_E3M4, 8, 0, 0, 32, 7, 0, 3, 7, 11}, // "float8_e3m4"
    {DTM_NO_CODE, 2478, 0, 2376, 1, DTM_TYPE_FLOAT8_E4M3, 8, 0, 0, 32, 7, 0, 3, 7, 11}, // "float8_e4m3"
    {DTM_NO_CODE, 4215, 0, 2376, 1, DTM_TYPE_FLOAT8_E8M0FNU, 8, 0, 0, 32, 7, 0, 3, 7, 14}, // "float8_e8m0fnu"
    {DTM_NO_CODE, 4585, 0, 2376, 1, DTM_TYPE_FLOAT6_E2M3FN, 6, 0, 4, 32, 7, 0, 3, 7, 13}, // "float6_e2m3fn"
    {DTM_NO_CODE, 4599, 0, 2376, 1, DTM_TYPE_FLOAT6_E3M2FN, 6, 0, 4, 32, 7, 0, 3, 7, 13}, // "float6_e3m2fn"
    {DTM_NO_CODE, 4613, 0, 2376, 1, DTM_TYPE_FLOAT4_E2M1FN, 4, 0, 4, 32, 7, 0, 3, 7, 13}, // "float4_e2m1fn"
    {DTM_NO_CODE, 6405, 0, 2376, 1, DTM_TYPE_INT2, 2, 0, 4, 32, 7, 0, 3, 7, 4}, // "int2"
    {DTM_NO_CODE, 6404, 0, 2376, 1, DTM_TYPE_UINT2, 2, 0, 4, 32, 7, 0, 3, 7, 5}, // "uint2"
    {DTM_NO_CODE, 6411, 0, 2376, 1, DTM_TYPE_INT1, 1, 0, 4, 32, 7, 0, 4, 7, 4}, // "int1"
    {DTM_NO_CODE, 6410, 0, 2376, 1, DTM_TYPE_UINT1, 1, 0, 4, 32, 7, 0, 4, 7, 5}, // "uint1"
    {DTM_NO_CODE, 1509, 0, 2376, 1, DTM_TYPE_COMPLEX32, 32, 0, 0, 32, 7, 0, 4, 7, 9}, // "complex32"
    {DTM_NO_CODE, 5570, 0, 2376, 1, DTM_TYPE_BCOMPLEX32, 32, 0, 0, 32, 7, 0, 4, 7, 10}, // "bcomplex32"
    {DTM_NO_CODE, 4230, 0, 2376, 1, DTM_TYPE_FLOAT8_E5M3FNU, 8, 0, 0, 32, 7, 0, 5, 7, 14}, // "float8_e5m3fnu"
    {DTM_NO_CODE, 4245, 0, 2376, 1, DTM_TYPE_FLOAT8_E4M3B11FNUZ, 8, 0, 0, 32, 7, 0, 6, 0, 14}, // "float8_e4m3b11"
    {DTM_NO_CODE, 4245, 0, 2376, 1, DTM_TYPE_FLOAT8_E4M3B11FNUZ, 8, 0, 0, 33, 7, 0, 7, 0, 14}, // "float8_e4m3b11"
};
static const dtm_span ml_dtypes_spans[] DTM_TIGHT = {
    {{0, 0, 0}, {0, 0, 0}, 0, 0},
    {{512, 0, 0}, {0, 0, 0}, 6746, 0},
    {{1024, 0, 0}, {0, 0, 0}, 6750, 0},
    {{2560, 0, 0}, {0, 0, 0}, 6754, 0},
    {{3072, 0, 0}, {0, 0, 0}, 6758, 0},
    {{3584, 0, 0}, {0, 0, 0}, 6742, 0},
    {{0, 0, 0}, {1024, 0, 0}, 0, 6750},
    {{1024, 0, 0}, {1536, 0, 0}, 6750, 6690},
};
static const dtm_spelling ml_dtypes_spellings[] DTM_TIGHT = {
    {6887, 0, 1, 2}, {6819, 0, 2, 3}, {6885, 1, 1, 2}, {6822, 1, 2, 3}, {6336, 2, 1, 2},
    {6825, 2, 2, 3}, {1344, 3, 1, 2}, {6828, 3, 2, 3}, {4168, 4, 1, 2}, {6831, 4, 2, 3},
    {6889, 5, 1, 2}, {6834, 5, 2, 3}, {6891, 6, 1, 2}, {6837, 6, 2, 3}, {6893, 7, 1, 2},
    {5885, 7, 2, 3}, {6895, 8, 1, 2}, {6813, 8, 2, 3}, {546, 9, 1, 2}, {6840, 9, 2, 3},
    {5139, 10, 1, 2}, {6843, 10, 2, 3}, {1285, 11, 1, 2}, {6846, 11, 2, 3}, {6897, 12, 1, 2},
    {6849, 12, 2, 3}, {5600, 13, 1, 2}, {6714, 13, 3, 3}, {5091, 32, 1, 2}, {5091, 33, 1, 2},
    {6532, 34, 1, 2}, {6532, 35, 1, 2}, {2374, 36, 1, 2}, {2374, 37, 1, 2}, {6899, 38, 1, 2},
    {6899, 39, 1, 2}, {3257, 40, 1, 2}, {3257, 41, 1, 2}, {4541, 42, 1, 2}, {4541, 43, 1, 2},
    {6852, 50, 2, 3}, {6855, 51, 2, 3}, {6858, 52, 2, 3}, {6861, 53, 2, 3}, {6864, 54, 2, 3},
    {6867, 55, 2, 3}, {4198, 56, 1, 2}, {5870, 57, 1, 2}, {5713, 58, 3, 3}, {6718, 59, 3, 3},
    {6722, 60, 3, 3}, {6726, 61, 3, 3}, {4457, 62, 1, 2}, {6870, 62, 2, 3}, {2293, 63, 1, 2},
    {6901, 64, 1, 2}, {6873, 64, 2, 3}, {5447, 67, 1, 2}, {6905, 68, 1, 2}, {6879, 68, 2, 3},
    {5480, 69, 1, 2}, {5480, 69, 1, 3}, {6882, 70, 2, 3}, {6907, 71, 1, 2}, {6730, 71, 3, 3},
    {5878, 72, 1, 2}, {6734, 72, 3, 3},
};
static const uint8_t ml_dtypes_weights[] DTM_TIGHT = {
    185, 13, 4, 19, 8, 0, 31, 28, 68, 52, 46, 43, 54, 37, 68, 69, 39, 185, 104, 185,
    185, 185, 185, 185, 185, 185, 185, 185, 185, 185, 185, 185, 185, 185, 185, 41, 185, 185, 185, 185,
    185, 185, 38, 185, 185, 185, 185, 185, 185, 5, 1, 14, 0, 2, 12, 185, 4, 59, 185, 185,
    185, 185, 185, 50, 185, 185, 49, 185, 28, 185, 48, 47, 46, 45, 185, 185, 44, 31, 43, 34,
    42, 39, 185, 32, 29, 30, 16, 23, 185, 185, 185, 185, 185, 185, 185, 31, 185, 34, 10, 14,
    27, 18, 17, 33, 57, 1, 33, 185, 15, 19, 37, 2, 22, 36, 11, 18, 16, 0, 43, 185,
    39, 3, 185, 185, 185, 185, 185, 185,
};
static const uint8_t ml_dtypes_slots[] DTM_TIGHT = {
    83, 8, 91, 6, 112, 110, 108, 106, 3, 82, 93, 90, 116, 114, 104, 102, 109, 2, 143, 92,
    141, 120, 140, 118, 100, 4, 124, 144, 21, 122, 139, 142, 9, 150, 7, 148, 17, 20, 149, 89,
    49, 77, 12, 101, 39, 11, 63, 10, 1, 27, 18, 87, 45, 37, 16, 153, 5, 126, 127, 65,
    147, 157, 28, 29, 119, 57, 35, 117, 25, 26, 164, 47, 15, 70, 67, 72, 80, 88, 85, 131,
    79, 19, 58, 14, 60, 13, 94, 78, 66, 33, 95, 97, 84, 96, 121, 86, 64, 125, 76, 24,
    156, 61, 158, 154, 30, 69, 162, 68, 71, 151, 74, 59, 145, 81, 165, 160, 155, 31, 152, 75,
    161, 113, 73, 0, 135, 0, 163, 32, 0, 0, 115, 0, 0, 23, 0, 0, 22, 0, 0, 133,
    0, 62, 137, 0, 0, 129, 0, 0, 111, 0, 0, 107, 0, 0, 146, 0, 0, 123, 0, 0,
    103, 0, 0, 99, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 105,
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
static const int16_t ml_dtypes_key_codes[] DTM_TIGHT = {
    -2, -1,
};
static const dtm_system ml_dtypes_system = {
    {(const char *)&safetensors_text + 5662,
     (const char *)&safetensors_text + 2818,
     (const char *)&safetensors_text + 6742,
     98, 4, 1, 0, 0, 1},
    0, 2, NULL, NULL, ml_dtypes_key_codes,
    (const char *)&safetensors_text, ml_dtypes_rows, NULL, ml_dtypes_spans, ml_dtypes_spellings, 165,
    ml_dtypes_find, 0, {3584, 0, 0}, {0, 0, 0}, {6524, 5995, 6564, 5976}, 347, 4571, 0, 1, 1, 12
};
const dtm_system *dtm_ml_dtypes(void) { return &ml_dtypes_system; }
#endif

/* ---- torch ---- */

#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_TORCH) || defined(DTM_WITH_CORE)
static const dtm_stored_row torch_rows[] DTM_TIGHT = {
    {0, 4818, 0, 1733, 1, DTM_TYPE_UINT8, 8, 0, 0, 32, 7, 0, 0, 7, 5}, // "uint8"
    {1, 4819, 0, 1733, 1, DTM_TYPE_INT8, 8, 0, 0, 32, 7, 0, 0, 7, 4}, // "int8"
    {2, 4467, 0, 1733, 1, DTM_TYPE_INT16, 16, 0, 0, 32, 7, 0, 0, 7, 5}, // "int16"
    {3, 4481, 0, 1733, 1, DTM_TYPE_INT32, 32, 0, 0, 32, 7, 0, 0, 7, 5}, // "int32"
    {4, 4495, 0, 1733, 1, DTM_TYPE_INT64, 64, 0, 0, 32, 7, 0, 0, 7, 5}, // "int64"
    {5, 3872, 0, 1733, 1, DTM_TYPE_FLOAT16, 16, 0, 0, 32, 7, 0, 0, 7, 7}, // "float16"
    {6, 4132, 0, 1733, 1, DTM_TYPE_FLOAT32, 32, 0, 0, 32, 7, 0, 0, 7, 7}, // "float32"
    {7, 4147, 0, 1733, 1, DTM_TYPE_FLOAT64, 64, 0, 0, 32, 7, 0, 0, 7, 7}, // "float64"
    {8, 1509, 0, 1733, 1, DTM_TYPE_COMPLEX32, 32, 0, 0, 32, 7, 0, 0, 7, 9}, // "complex32"
    {9, 3723, 0, 1733, 1, DTM_TYPE_COMPLEX64, 64, 0, 0, 32, 7, 0, 0, 7, 9}, // "complex64"
    {10, 3620, 0, 1733, 1, DTM_TYPE_COMPLEX128, 128, 0, 0, 32, 7, 0, 0, 7, 10}, // "complex128"
    {11, 5088, 0, 1733, 1, DTM_TYPE_BOOL, 8, 0, 0, 32, 7, 0, 0, 7, 4}, // "bool"
    {12, 6428, 925, 1733, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 4, 0, 7, 5}, // "qint8"
    {13, 6230, 925, 1733, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 5, 0, 7, 6}, // "quint8"
    {14, 6244, 925, 1733, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 8, 0, 7, 6}, // "qint32"
    {15, 3871, 0, 1733, 1, DTM_TYPE_BFLOAT16, 16, 0, 0, 32, 7, 0, 0, 7, 8}, // "bfloat16"
    {16, 5780, 925, 1733, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 9, 1, 7, 8}, // "quint4x2"
    {17, 5798, 925, 1733, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 10, 2, 7, 8}, // "quint2x4"
    {18, 6032, 2924, 1733, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 3, 7, 7}, // "bits1x8"
    {19, 6048, 2924, 1733, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 3, 7, 7}, // "bits2x4"
    {20, 6064, 2924, 1733, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 3, 7, 7}, // "bits4x2"
    {21, 6440, 2924, 1733, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 3, 7, 5}, // "bits8"
    {22, 6258, 2924, 1733, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 3, 7, 6}, // "bits16"
    {23, 1451, 0, 1733, 1, DTM_TYPE_FLOAT8_E5M2, 8, 0, 0, 32, 7, 0, 3, 7, 11}, // "float8_e5m2"
    {24, 3245, 0, 1733, 1, DTM_TYPE_FLOAT8_E4M3FN, 8, 0, 0, 32, 7, 0, 3, 7, 13}, // "float8_e4m3fn"
    {25, 3912, 0, 1733, 1, DTM_TYPE_FLOAT8_E5M2FNUZ, 8, 0, 0, 32, 7, 0, 4, 7, 15}, // "float8_e5m2fnuz"
    {26, 3896, 0, 1733, 1, DTM_TYPE_FLOAT8_E4M3FNUZ, 8, 0, 0, 32, 7, 0, 4, 7, 15}, // "float8_e4m3fnuz"
    {27, 4466, 0, 1733, 1, DTM_TYPE_UINT16, 16, 0, 0, 32, 7, 0, 5, 7, 6}, // "uint16"
    {28, 4480, 0, 1733, 1, DTM_TYPE_UINT32, 32, 0, 0, 32, 7, 0, 5, 7, 6}, // "uint32"
    {29, 4494, 0, 1733, 1, DTM_TYPE_UINT64, 64, 0, 0, 32, 7, 0, 5, 7, 6}, // "uint64"
    {30, 6410, 1934, 1733, 1, DTM_TYPE_UINT1, 1, 0, 5, 34, 7, 0, 5, 7, 5}, // "uint1"
    {31, 6404, 1934, 1733, 1, DTM_TYPE_UINT2, 2, 0, 5, 34, 7, 0, 5, 7, 5}, // "uint2"
    {32, 6464, 1934, 1733, 1, DTM_TYPE_UINT3, 3, 0, 5, 34, 7, 0, 5, 7, 5}, // "uint3"
    {33, 6398, 1934, 1733, 1, DTM_TYPE_UINT4, 4, 0, 5, 34, 7, 0, 5, 7, 5}, // "uint4"
    {34, 6482, 1934, 1733, 1, DTM_TYPE_UINT5, 5, 0, 5, 34, 7, 0, 5, 7, 5}, // "uint5"
    {35, 6494, 1934, 1733, 1, DTM_TYPE_UINT6, 6, 0, 5, 34, 7, 0, 5, 7, 5}, // "uint6"
    {36, 6506, 1934, 1733, 1, DTM_TYPE_UINT7, 7, 0, 5, 34, 7, 0, 5, 7, 5}, // "uint7"
    {37, 6411, 1934, 1733, 1, DTM_TYPE_INT1, 1, 0, 5, 34, 7, 0, 6, 7, 4}, // "int1"
    {38, 6405, 1934, 1733, 1, DTM_TYPE_INT2, 2, 0, 5, 34, 7, 0, 6, 7, 4}, // "int2"
    {39, 6465, 1934, 1733, 1, DTM_TYPE_INT3, 3, 0, 5, 34, 7, 0, 6, 7, 4}, // "int3"
    {40, 6399, 1934, 1733, 1, DTM_TYPE_INT4, 4, 0, 5, 34, 7, 0, 6, 7, 4}, // "int4"
    {41, 6483, 1934, 1733, 1, DTM_TYPE_INT5, 5, 0, 5, 34, 7, 0, 6, 7, 4}, // "int5"
    {42, 6495, 1934, 1733, 1, DTM_TYPE_INT6, 6, 0, 5, 34, 7, 0, 6, 7, 4}, // "int6"
    {43, 6507, 1934, 1733, 1, DTM_TYPE_INT7, 7, 0, 5, 34, 7, 0, 6, 7, 4}, // "int7"
    {44, 4215, 0, 1733, 1, DTM_TYPE_FLOAT8_E8M0FNU, 8, 0, 0, 32, 7, 0, 7, 7, 14}, // "float8_e8m0fnu"
    {45, 3750, 3088, 1733, 2, DTM_TYPE_FLOAT4_E2M1FN, 4, 0, 1, 32, 7, 0, 8, 7, 16}, // "float4_e2m1fn_x2"
    {46, 5570, 0, 1733, 1, DTM_TYPE_BCOMPLEX32, 32, 0, 0, 0, 7, 0, 9, 7, 10}, // "bcomplex32"
    {47, 4230, 0, 1733, 1, DTM_TYPE_FLOAT8_E5M3FNU, 8, 0, 0, 0, 7, 0, 10, 7, 14}, // "float8_e5m3fnu"
    {2, 4831, 0, 2336, 1, DTM_TYPE_INT16, 16, 0, 0, 33, 7, 0, 0, 7, 5}, // "short"
    {3, 5511, 0, 2336, 1, DTM_TYPE_INT32, 32, 0, 0, 33, 7, 0, 0, 7, 3}, // "int"
    {4, 5124, 0, 2336, 1, DTM_TYPE_INT64, 64, 0, 0, 33, 7, 0, 0, 7, 4}, // "long"
    {5, 5136, 0, 2336, 1, DTM_TYPE_FLOAT16, 16, 0, 0, 33, 7, 0, 0, 7, 4}, // "half"
    {6, 4523, 0, 2336, 1, DTM_TYPE_FLOAT32, 32, 0, 0, 33, 7, 0, 0, 7, 5}, // "float"
    {7, 1162, 0, 2336, 1, DTM_TYPE_FLOAT64, 64, 0, 0, 33, 7, 0, 0, 7, 6}, // "double"
    {8, 6518, 0, 2336, 1, DTM_TYPE_COMPLEX32, 32, 0, 0, 33, 7, 0, 11, 7, 5}, // "chalf"
    {9, 4522, 0, 2336, 1, DTM_TYPE_COMPLEX64, 64, 0, 0, 33, 7, 0, 12, 7, 6}, // "cfloat"
    {10, 4207, 0, 2336, 1, DTM_TYPE_COMPLEX128, 128, 0, 0, 33, 7, 0, 12, 7, 7}, // "cdouble"
    {30, 6806, 1934, 2336, 1, DTM_TYPE_UINT1, 1, 0, 5, 34, 7, 0, 5, 7, 3}, // "bit"
};
static const dtm_span torch_spans[] DTM_TIGHT = {
    {{0, 0, 0}, {0, 0, 0}, 0, 0},
    {{266240, 0, 0}, {0, 0, 0}, 6774, 0},
    {{267776, 0, 0}, {0, 0, 0}, 6644, 0},
    {{524800, 0, 0}, {0, 0, 0}, 6778, 0},
    {{525312, 0, 0}, {0, 0, 0}, 6782, 0},
    {{525824, 0, 0}, {0, 0, 0}, 6786, 0},
    {{527360, 0, 0}, {0, 0, 0}, 6790, 0},
    {{527872, 0, 0}, {0, 0, 0}, 6794, 0},
    {{528384, 0, 0}, {0, 0, 0}, 6798, 0},
    {{531456, 0, 0}, {0, 0, 0}, 6664, 0},
    {{532480, 0, 0}, {0, 0, 0}, 6589, 0},
    {{268288, 0, 0}, {0, 0, 0}, 6669, 0},
    {{265216, 0, 0}, {0, 0, 0}, 6802, 0},
};
static const dtm_spelling torch_spellings[] DTM_TIGHT = {
    {6594, 0, 4, 2}, {6202, 0, 6, 3}, {6762, 0, 3, 4}, {6599, 1, 4, 2}, {6416, 1, 5, 3},
    {6766, 1, 3, 4}, {6422, 2, 5, 2}, {6209, 2, 6, 3}, {6604, 2, 4, 4}, {6770, 3, 3, 2},
    {6216, 3, 6, 3}, {6609, 3, 4, 4}, {6614, 4, 4, 2}, {6223, 4, 6, 3}, {6619, 4, 4, 4},
    {5256, 5, 4, 2}, {5744, 5, 8, 3}, {6624, 5, 4, 4}, {4883, 6, 5, 2}, {5753, 6, 8, 3},
    {6629, 6, 4, 4}, {4634, 7, 6, 2}, {5762, 7, 8, 3}, {6634, 7, 4, 4}, {5249, 8, 11, 2},
    {4876, 9, 12, 2}, {4627, 10, 13, 2}, {6639, 11, 4, 2}, {6434, 12, 5, 2}, {6237, 13, 6, 2},
    {6251, 14, 6, 2}, {5771, 15, 8, 2}, {5789, 16, 8, 2}, {5807, 17, 8, 2}, {6040, 18, 7, 2},
    {6056, 19, 7, 2}, {6072, 20, 7, 2}, {6446, 21, 5, 2}, {6265, 22, 6, 2}, {5261, 23, 11, 2},
    {4641, 24, 13, 2}, {3928, 25, 15, 2}, {3944, 26, 15, 2}, {6081, 27, 6, 2}, {6080, 27, 7, 3},
    {6649, 27, 4, 4}, {6089, 28, 6, 2}, {6088, 28, 7, 3}, {6654, 28, 4, 4}, {6097, 29, 6, 2},
    {6096, 29, 7, 3}, {6659, 29, 4, 4}, {6452, 30, 5, 2}, {6458, 31, 5, 2}, {6470, 32, 5, 2},
    {6476, 33, 5, 2}, {6488, 34, 5, 2}, {6500, 35, 5, 2}, {6512, 36, 5, 2}, {6453, 37, 4, 2},
    {6459, 38, 4, 2}, {6471, 39, 4, 2}, {6477, 40, 4, 2}, {6489, 41, 4, 2}, {6501, 42, 4, 2},
    {6513, 43, 4, 2}, {4275, 44, 14, 2}, {3767, 45, 16, 2}, {5581, 46, 10, 2}, {4290, 47, 14, 2},
};
static const uint8_t torch_weights[] DTM_TIGHT = {
    145, 145, 145, 41, 9, 3, 0, 0, 53, 67, 6, 13, 84, 56, 35, 53, 115, 145, 145, 145,
    145, 145, 145, 145, 145, 145, 145, 145, 145, 145, 145, 145, 145, 145, 145, 145, 145, 145, 145, 145,
    145, 145, 145, 145, 145, 145, 145, 145, 145, 81, 1, 77, 0, 69, 2, 70, 30, 145, 145, 145,
    145, 145, 145, 145, 145, 145, 21, 16, 72, 145, 0, 145, 16, 15, 145, 145, 13, 145, 145, 145,
    145, 36, 145, 43, 145, 3, 145, 145, 145, 145, 145, 145, 145, 145, 145, 145, 145, 81, 25, 36,
    22, 22, 1, 60, 27, 24, 145, 0, 5, 145, 3, 21, 145, 32, 31, 17, 26, 15, 145, 145,
    145, 16, 145, 145, 145, 145, 145, 145,
};
static const uint8_t torch_slots[] DTM_TIGHT = {
    0, 0, 0, 109, 106, 103, 8, 7, 6, 82, 79, 76, 110, 107, 104, 72, 69, 66, 108, 105,
    102, 114, 112, 116, 73, 70, 67, 121, 119, 123, 5, 4, 3, 60, 77, 53, 41, 39, 43, 30,
    29, 28, 34, 32, 36, 94, 95, 97, 63, 20, 21, 23, 89, 81, 78, 75, 86, 15, 101, 27,
    12, 99, 25, 56, 11, 54, 2, 55, 59, 88, 125, 45, 1, 49, 61, 93, 90, 14, 96, 19,
    57, 16, 22, 62, 87, 68, 64, 98, 24, 13, 115, 117, 92, 91, 50, 51, 122, 124, 113, 65,
    18, 17, 111, 71, 120, 42, 44, 74, 118, 128, 48, 35, 37, 40, 85, 80, 58, 38, 52, 33,
    127, 126, 46, 31, 10, 9, 84, 100, 26, 0, 0, 83, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 47,
};
static uint32_t torch_find(const dtm_system *system, const char *text, size_t length)
{
    size_t slot = 0;
    (void)system, (void)text, (void)length, (void)torch_weights;
    slot += torch_weights[dtm_from_start(text, length, 8) + 0];
    slot += torch_weights[dtm_from_start(text, length, 1) + 0];
    slot += torch_weights[dtm_from_start(text, length, 0) + 0];
    slot += torch_weights[length + 0];
    return slot < DTM_COUNT(torch_slots) ? torch_slots[slot] : 0;
}
static const uint16_t torch_code_rows[] DTM_TIGHT = {
    1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20,
    21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40,
    41, 42, 43, 44, 45, 46, 47, 48,
};
static const uint16_t torch_code_keys[] DTM_TIGHT = {
    18, 6, 9, 12, 15, 30, 33, 36, 42, 45, 48, 3, 1, 1, 1, 39, 1, 1, 1, 1,
    1, 1, 1, 60, 54, 63, 57, 21, 24, 27, 110, 113, 116, 119, 122, 125, 128, 89, 92, 95,
    98, 101, 104, 107, 75, 86, 51, 129,
};
static const int16_t torch_key_codes[] DTM_TIGHT = {
    -2, -1, -1, 11, -1, -1, 1, -1, -1, 2, -1, -1, 3, -1, -1, 4, -1, -1, 0, -1,
    -1, 27, -1, -1, 28, -1, -1, 29, -1, -1, 5, -1, -1, 6, -1, -1, 7, -1, -1, 15,
    -1, -1, 8, -1, -1, 9, -1, -1, 10, -1, -1, 46, -1, -1, 24, -1, -1, 26, -1, -1,
    23, -1, -1, 25, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 44, -1, -1, -1, -1,
    -1, -1, -1, -1, -1, -1, -2, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
    -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
    -1, -1, -1, -1, -1, -1, -1, -1, -1, 47,
};
static const dtm_system torch_system = {
    {(const char *)&safetensors_text + 6026,
     (const char *)&safetensors_text + 2635,
     (const char *)&safetensors_text + 6589,
     58, 5, 1, 1, 0, 0},
    48, 130, torch_code_rows, torch_code_keys, torch_key_codes,
    (const char *)&safetensors_text, torch_rows, NULL, torch_spans, torch_spellings, 128,
    torch_find, 0, {532480, 0, 0}, {0, 0, 0}, {6524, 5995, 5237, 4266, 4260}, 452, 6024, 0, 1, 1, 0
};
const dtm_system *dtm_torch(void) { return &torch_system; }
#endif

#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_ARROW)
static const struct {
    char at0[1], at1[79], at80[76], at156[63], at219[56], at275[51], at326[43],
        at369[38], at407[37], at444[33], at477[25], at502[23], at525[23], at548[17],
        at565[13], at578[13], at591[12], at603[12], at615[12], at627[11], at638[10],
        at648[10], at658[9], at667[8], at675[8], at683[8], at691[8], at699[7],
        at706[7], at713[7], at720[7], at727[7], at734[6], at740[6], at746[6],
        at752[6], at758[5], at763[5], at768[5], at773[5], at778[4], at782[4],
        at786[4], at790[4], at794[4], at798[4], at802[4], at806[4], at810[4],
        at814[4], at818[3], at821[3], at824[3], at827[2], at829[2], at831[2],
        at833[2], at835[2], at837[2], at839[2], at841[2], at843[2], slack[DTM_NAME_MAX];
} arrow_text = {
    "",
    "an extension name, which travels in the metadata of an array with the format c",
    "it is nested; give the format of its child, which holds a tensor's elements",
    "it is a decimal: the integers mean nothing without their scale",
    "apache/arrow docs/source/format/CanonicalExtensions.rst",
    "apache/arrow docs/source/format/CDataInterface.rst",
    "it is a date, time or duration with a unit",
    "Arrow C data interface format strings",
    "pa. pyarrow. arrow:: *() DataType(*)",
    "byte strings have no fixed width",
    "one bit for each element",
    "extension<arrow.bool8>",
    "raw bytes name no type",
    "it has no values",
    "large_string",
    "large_binary",
    "arrow.bool8",
    "string_view",
    "binary_view",
    "timestamp*",
    "halffloat",
    "duration*",
    "decimal*",
    "pyarrow",
    "float16",
    "float32",
    "float64",
    "python",
    "uint16",
    "uint32",
    "uint64",
    "double",
    "bool_",
    "uint8",
    "date*",
    "time*",
    "name",
    "code",
    "bool",
    "null",
    "w:1",
    "w:2",
    "w:4",
    "w:#",
    "d:*",
    "td*",
    "tt*",
    "ts*",
    "tD*",
    "ti*",
    "vu",
    "vz",
    "+*",
    "b",
    "i",
    "C",
    "S",
    "I",
    "L",
    "f",
    "U",
    "Z",
    ""
};
#endif

/* ---- arrow ---- */

#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_ARROW)
static const dtm_stored_row arrow_rows[] DTM_TIGHT = {
    {DTM_NO_CODE, 827, 477, 275, 1, DTM_TYPE_BOOL, 8, 0, 1, 32, 7, 0, 0, 7, 1}, // "b"
    {DTM_NO_CODE, 78, 0, 275, 1, DTM_TYPE_INT8, 8, 0, 0, 32, 7, 0, 0, 7, 1}, // "c"
    {DTM_NO_CODE, 154, 0, 275, 1, DTM_TYPE_INT16, 16, 0, 0, 32, 7, 0, 0, 7, 1}, // "s"
    {DTM_NO_CODE, 829, 0, 275, 1, DTM_TYPE_INT32, 32, 0, 0, 32, 7, 0, 0, 7, 1}, // "i"
    {DTM_NO_CODE, 771, 0, 275, 1, DTM_TYPE_INT64, 64, 0, 0, 32, 7, 0, 0, 7, 1}, // "l"
    {DTM_NO_CODE, 831, 0, 275, 1, DTM_TYPE_UINT8, 8, 0, 0, 32, 7, 0, 0, 7, 1}, // "C"
    {DTM_NO_CODE, 833, 0, 275, 1, DTM_TYPE_UINT16, 16, 0, 0, 32, 7, 0, 0, 7, 1}, // "S"
    {DTM_NO_CODE, 835, 0, 275, 1, DTM_TYPE_UINT32, 32, 0, 0, 32, 7, 0, 0, 7, 1}, // "I"
    {DTM_NO_CODE, 837, 0, 275, 1, DTM_TYPE_UINT64, 64, 0, 0, 32, 7, 0, 0, 7, 1}, // "L"
    {DTM_NO_CODE, 217, 0, 275, 1, DTM_TYPE_FLOAT16, 16, 0, 0, 32, 7, 0, 0, 7, 1}, // "e"
    {DTM_NO_CODE, 839, 0, 275, 1, DTM_TYPE_FLOAT32, 32, 0, 0, 32, 7, 0, 0, 7, 1}, // "f"
    {DTM_NO_CODE, 576, 0, 275, 1, DTM_TYPE_FLOAT64, 64, 0, 0, 32, 7, 0, 0, 7, 1}, // "g"
    {DTM_NO_CODE, 591, 1, 219, 1, DTM_TYPE_BOOL, 8, 0, 0, 33, 7, 0, 0, 7, 11}, // "arrow.bool8"
    {DTM_NO_CODE, 778, 525, 275, 1, DTM_TYPE_NONE, 8, 0, 0, 36, 7, 0, 0, 7, 3}, // "w:1"
    {DTM_NO_CODE, 782, 525, 275, 1, DTM_TYPE_NONE, 16, 0, 0, 36, 7, 0, 0, 7, 3}, // "w:2"
    {DTM_NO_CODE, 786, 525, 275, 1, DTM_TYPE_NONE, 32, 0, 0, 36, 7, 0, 0, 7, 3}, // "w:4"
    {DTM_NO_CODE, 790, 525, 275, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 3}, // "w:#"
    {DTM_NO_CODE, 704, 548, 275, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 1}, // "n"
    {DTM_NO_CODE, 819, 449, 275, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 1, 0, 7, 1}, // "u"
    {DTM_NO_CODE, 841, 449, 275, 1, DTM_TYPE_NONE, 0, 0, 0, 33, 7, 1, 0, 7, 1}, // "U"
    {DTM_NO_CODE, 818, 449, 275, 1, DTM_TYPE_NONE, 0, 0, 0, 33, 7, 1, 0, 7, 2}, // "vu"
    {DTM_NO_CODE, 822, 444, 275, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 2, 0, 7, 1}, // "z"
    {DTM_NO_CODE, 843, 444, 275, 1, DTM_TYPE_NONE, 0, 0, 0, 33, 7, 2, 0, 7, 1}, // "Z"
    {DTM_NO_CODE, 821, 444, 275, 1, DTM_TYPE_NONE, 0, 0, 0, 33, 7, 2, 0, 7, 2}, // "vz"
    {DTM_NO_CODE, 794, 156, 275, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 3}, // "d:*"
    {DTM_NO_CODE, 798, 326, 275, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 3}, // "td*"
    {DTM_NO_CODE, 802, 326, 275, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 3}, // "tt*"
    {DTM_NO_CODE, 806, 326, 275, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 3}, // "ts*"
    {DTM_NO_CODE, 810, 326, 275, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 3}, // "tD*"
    {DTM_NO_CODE, 814, 326, 275, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 3}, // "ti*"
    {DTM_NO_CODE, 824, 80, 275, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 2}, // "+*"
};
static const dtm_span arrow_spans[] DTM_TIGHT = {
    {{0, 0, 0}, {0, 0, 0}, 0, 0},
};
static const dtm_spelling arrow_spellings[] DTM_TIGHT = {
    {734, 0, 5, 2}, {768, 0, 4, 3}, {741, 1, 4, 2}, {741, 1, 4, 3}, {707, 2, 5, 2},
    {707, 2, 5, 3}, {714, 3, 5, 2}, {714, 3, 5, 3}, {721, 4, 5, 2}, {721, 4, 5, 3},
    {740, 5, 5, 2}, {740, 5, 5, 3}, {706, 6, 6, 2}, {706, 6, 6, 3}, {713, 7, 6, 2},
    {713, 7, 6, 3}, {720, 8, 6, 2}, {720, 8, 6, 3}, {675, 9, 7, 2}, {638, 9, 9, 3},
    {683, 10, 7, 2}, {642, 10, 5, 3}, {691, 11, 7, 2}, {727, 11, 6, 3}, {597, 12, 5, 2},
    {502, 12, 22, 3}, {773, 17, 4, 2}, {773, 17, 4, 3}, {571, 18, 6, 2}, {571, 18, 6, 3},
    {565, 19, 12, 2}, {565, 19, 12, 3}, {603, 20, 11, 2}, {603, 20, 11, 3}, {584, 21, 6, 2},
    {584, 21, 6, 3}, {578, 22, 12, 2}, {578, 22, 12, 3}, {615, 23, 11, 2}, {615, 23, 11, 3},
    {658, 24, 8, 3}, {746, 25, 5, 3}, {752, 26, 5, 3}, {627, 27, 10, 3}, {648, 28, 9, 3},
};
static const uint8_t arrow_weights[] DTM_TIGHT = {
    81, 12, 24, 1, 18, 0, 7, 6, 40, 26, 25, 16, 2, 81, 81, 81, 81, 81, 81, 81,
    81, 81, 22, 81, 81, 81, 81, 81, 81, 81, 81, 81, 81, 81, 81, 47, 81, 81, 81, 81,
    81, 81, 2, 81, 81, 81, 81, 81, 81, 45, 1, 81, 0, 81, 9, 81, 18, 81, 1, 81,
    81, 81, 81, 81, 81, 81, 81, 25, 42, 81, 81, 81, 81, 24, 81, 81, 23, 81, 81, 81,
    81, 81, 81, 22, 81, 21, 81, 81, 81, 81, 20, 81, 81, 81, 81, 36, 81, 27, 19, 18,
    36, 13, 17, 4, 81, 3, 81, 81, 1, 25, 0, 7, 81, 81, 14, 14, 12, 5, 16, 81,
    22, 23, 9, 81, 81, 81, 81, 81,
};
static const uint8_t arrow_slots[] DTM_TIGHT = {
    41, 39, 16, 15, 25, 74, 30, 54, 52, 37, 49, 47, 18, 53, 5, 27, 50, 28, 4, 45,
    12, 43, 19, 61, 59, 56, 33, 55, 31, 73, 22, 76, 69, 67, 21, 71, 35, 13, 10, 26,
    3, 63, 24, 32, 65, 29, 11, 14, 2, 17, 1, 57, 23, 75, 20, 72, 7, 0, 9, 0,
    8, 0, 6, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    51,
};
static uint32_t arrow_find(const dtm_system *system, const char *text, size_t length)
{
    size_t slot = 0;
    (void)system, (void)text, (void)length, (void)arrow_weights;
    slot += arrow_weights[dtm_from_start(text, length, 7) + 0];
    slot += arrow_weights[dtm_from_start(text, length, 1) + 0];
    slot += arrow_weights[length + 0];
    return slot < DTM_COUNT(arrow_slots) ? arrow_slots[slot] : 0;
}
static const int16_t arrow_key_codes[] DTM_TIGHT = {
    -2, -1,
};
static const dtm_system arrow_system = {
    {(const char *)&arrow_text + 669,
     (const char *)&arrow_text + 369,
     (const char *)&arrow_text + 0,
     31, 4, 0, 0, 0, 0},
    0, 2, NULL, NULL, arrow_key_codes,
    (const char *)&arrow_text, arrow_rows, NULL, arrow_spans, arrow_spellings, 76,
    arrow_find, 0, {0, 0, 0}, {0, 0, 0}, {758, 763, 699, 571}, 407, 667, 0, 1, 0, 1
};
const dtm_system *dtm_arrow(void) { return &arrow_system; }
#endif

#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_BUFFER)
static const struct {
    char at0[1], at1[59], at60[57], at117[57], at174[48], at222[48], at270[44],
        at314[40], at354[38], at392[38], at430[38], at468[24], at492[23], at515[16],
        at531[11], at542[9], at551[7], at558[5], at563[5], at568[4], at572[4],
        at576[4], at580[4], at584[3], at587[3], at590[3], at593[3], at596[3],
        at599[3], at602[3], at605[3], at608[3], at611[3], at614[3], at617[3],
        at620[3], at623[3], at626[3], at629[3], at632[3], at635[3], at638[3],
        at641[3], at644[3], at647[2], at649[2], at651[2], at653[2], at655[2],
        at657[2], at659[2], at661[2], at663[2], at665[2], slack[DTM_NAME_MAX];
} buffer_text = {
    "",
    "it is C's long double, whose format depends on the machine",
    "after a byte-order mark, l has 4 bytes on every platform",
    "after a byte-order mark, L has 4 bytes on every platform",
    "numpy/numpy numpy/_core/src/multiarray/buffer.c",
    "it is a structure; give the format of one field",
    "Python's struct and buffer-protocol formats",
    "python/cpython Modules/_ctypes/cfield.c",
    "python/cpython Doc/library/struct.rst",
    "from Python 3.14; NumPy reads only Zf",
    "from Python 3.14; NumPy reads only Zd",
    "it holds Python objects",
    "raw bytes name no type",
    "it is a pointer",
    "it is text",
    "standard",
    "buffer",
    "name",
    "code",
    "=Zf",
    "=Zd",
    "T{*",
    "X{*",
    "=?",
    "=b",
    "=B",
    "=h",
    "=H",
    "=i",
    "=I",
    "=q",
    "=Q",
    "=e",
    "=f",
    "=d",
    "=F",
    "=D",
    "=l",
    "=L",
    "1x",
    "2x",
    "4x",
    "Zg",
    "&*",
    "n",
    "N",
    "p",
    "P",
    "w",
    "O",
    "u",
    "z",
    "Z",
    "G",
    ""
};
#endif

/* ---- buffer ---- */

#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_BUFFER)
static const dtm_stored_row buffer_rows[] DTM_TIGHT = {
    {DTM_NO_CODE, 585, 0, 354, 1, DTM_TYPE_BOOL, 8, 0, 0, 32, 7, 0, 0, 7, 1}, // "?"
    {DTM_NO_CODE, 588, 0, 354, 1, DTM_TYPE_INT8, 8, 0, 0, 32, 7, 0, 0, 7, 1}, // "b"
    {DTM_NO_CODE, 591, 0, 354, 1, DTM_TYPE_UINT8, 8, 0, 0, 32, 7, 0, 0, 7, 1}, // "B"
    {DTM_NO_CODE, 594, 0, 354, 1, DTM_TYPE_INT16, 16, 0, 0, 32, 7, 0, 0, 7, 1}, // "h"
    {DTM_NO_CODE, 597, 0, 354, 1, DTM_TYPE_UINT16, 16, 0, 0, 32, 7, 0, 0, 7, 1}, // "H"
    {DTM_NO_CODE, 600, 0, 354, 1, DTM_TYPE_INT32, 32, 0, 0, 32, 7, 0, 0, 7, 1}, // "i"
    {DTM_NO_CODE, 603, 0, 354, 1, DTM_TYPE_UINT32, 32, 0, 0, 32, 7, 0, 0, 7, 1}, // "I"
    {DTM_NO_CODE, 606, 0, 354, 1, DTM_TYPE_INT64, 64, 0, 0, 32, 7, 0, 0, 7, 1}, // "q"
    {DTM_NO_CODE, 609, 0, 354, 1, DTM_TYPE_UINT64, 64, 0, 0, 32, 7, 0, 0, 7, 1}, // "Q"
    {DTM_NO_CODE, 58, 0, 354, 1, DTM_TYPE_FLOAT16, 16, 0, 0, 32, 7, 0, 0, 7, 1}, // "e"
    {DTM_NO_CODE, 428, 0, 354, 1, DTM_TYPE_FLOAT32, 32, 0, 0, 32, 7, 0, 0, 7, 1}, // "f"
    {DTM_NO_CODE, 268, 0, 354, 1, DTM_TYPE_FLOAT64, 64, 0, 0, 32, 7, 0, 0, 7, 1}, // "d"
    {DTM_NO_CODE, 427, 0, 174, 1, DTM_TYPE_COMPLEX64, 64, 0, 0, 32, 7, 0, 0, 7, 2}, // "Zf"
    {DTM_NO_CODE, 465, 0, 174, 1, DTM_TYPE_COMPLEX128, 128, 0, 0, 32, 7, 0, 0, 7, 2}, // "Zd"
    {DTM_NO_CODE, 621, 392, 354, 1, DTM_TYPE_COMPLEX64, 64, 0, 0, 1, 7, 0, 0, 7, 1}, // "F"
    {DTM_NO_CODE, 624, 430, 354, 1, DTM_TYPE_COMPLEX128, 128, 0, 0, 1, 7, 0, 0, 7, 1}, // "D"
    {DTM_NO_CODE, 626, 60, 354, 1, DTM_TYPE_INT32, 32, 0, 0, 33, 7, 0, 0, 7, 2}, // "=l"
    {DTM_NO_CODE, 629, 117, 354, 1, DTM_TYPE_UINT32, 32, 0, 0, 33, 7, 0, 0, 7, 2}, // "=L"
    {DTM_NO_CODE, 627, 0, 354, 1, DTM_TYPE_INT64, 64, 0, 0, 33, 1, 0, 0, 1, 1}, // "l"
    {DTM_NO_CODE, 630, 0, 354, 1, DTM_TYPE_UINT64, 64, 0, 0, 33, 1, 0, 0, 1, 1}, // "L"
    {DTM_NO_CODE, 647, 0, 354, 1, DTM_TYPE_INT64, 64, 0, 0, 33, 3, 0, 0, 3, 1}, // "n"
    {DTM_NO_CODE, 649, 0, 354, 1, DTM_TYPE_UINT64, 64, 0, 0, 33, 3, 0, 0, 3, 1}, // "N"
    {DTM_NO_CODE, 627, 0, 354, 1, DTM_TYPE_INT32, 32, 0, 0, 1, 6, 0, 0, 6, 1}, // "l"
    {DTM_NO_CODE, 630, 0, 354, 1, DTM_TYPE_UINT32, 32, 0, 0, 1, 6, 0, 0, 6, 1}, // "L"
    {DTM_NO_CODE, 647, 0, 354, 1, DTM_TYPE_INT32, 32, 0, 0, 1, 4, 0, 0, 4, 1}, // "n"
    {DTM_NO_CODE, 649, 0, 354, 1, DTM_TYPE_UINT32, 32, 0, 0, 1, 4, 0, 0, 4, 1}, // "N"
    {DTM_NO_CODE, 632, 492, 174, 1, DTM_TYPE_NONE, 8, 0, 0, 36, 7, 0, 0, 7, 2}, // "1x"
    {DTM_NO_CODE, 635, 492, 174, 1, DTM_TYPE_NONE, 16, 0, 0, 36, 7, 0, 0, 7, 2}, // "2x"
    {DTM_NO_CODE, 638, 492, 174, 1, DTM_TYPE_NONE, 32, 0, 0, 36, 7, 0, 0, 7, 2}, // "4x"
    {DTM_NO_CODE, 633, 492, 354, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 1}, // "x"
    {DTM_NO_CODE, 220, 531, 354, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 1}, // "c"
    {DTM_NO_CODE, 312, 531, 354, 1, DTM_TYPE_NONE, 0, 0, 0, 33, 7, 2, 0, 7, 1}, // "s"
    {DTM_NO_CODE, 651, 531, 354, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 1}, // "p"
    {DTM_NO_CODE, 653, 515, 354, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 1}, // "P"
    {DTM_NO_CODE, 655, 531, 174, 1, DTM_TYPE_NONE, 0, 0, 0, 33, 7, 1, 0, 7, 1}, // "w"
    {DTM_NO_CODE, 642, 1, 174, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 1}, // "g"
    {DTM_NO_CODE, 641, 1, 174, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 2}, // "Zg"
    {DTM_NO_CODE, 657, 468, 174, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 1}, // "O"
    {DTM_NO_CODE, 576, 222, 174, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 3}, // "T{*"
    {DTM_NO_CODE, 659, 531, 314, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 1}, // "u"
    {DTM_NO_CODE, 661, 515, 314, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 1}, // "z"
    {DTM_NO_CODE, 663, 515, 314, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 1}, // "Z"
    {DTM_NO_CODE, 644, 515, 314, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 2}, // "&*"
    {DTM_NO_CODE, 580, 515, 314, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 3}, // "X{*"
    {DTM_NO_CODE, 665, 1, 314, 1, DTM_TYPE_NONE, 0, 0, 0, 0, 7, 0, 0, 7, 1}, // "G"
};
static const dtm_span buffer_spans[] DTM_TIGHT = {
    {{0, 0, 0}, {0, 0, 0}, 0, 0},
};
static const dtm_spelling buffer_spellings[] DTM_TIGHT = {
    {584, 0, 2, 2}, {587, 1, 2, 2}, {590, 2, 2, 2}, {593, 3, 2, 2}, {596, 4, 2, 2},
    {599, 5, 2, 2}, {602, 6, 2, 2}, {605, 7, 2, 2}, {608, 8, 2, 2}, {611, 9, 2, 2},
    {614, 10, 2, 2}, {617, 11, 2, 2}, {568, 12, 3, 2}, {572, 13, 3, 2}, {620, 14, 2, 2},
    {623, 15, 2, 2}, {626, 16, 2, 2}, {629, 17, 2, 2},
};
static const uint8_t buffer_weights[] DTM_TIGHT = {
    100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100,
    100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 6, 100,
    100, 100, 1, 100, 100, 100, 100, 100, 100, 6, 4, 100, 0, 100, 100, 100, 100, 100, 100, 100,
    100, 5, 100, 23, 100, 100, 22, 100, 21, 100, 19, 33, 18, 16, 100, 100, 15, 100, 32, 31,
    30, 14, 100, 100, 1, 100, 100, 100, 0, 100, 4, 100, 100, 100, 100, 100, 100, 100, 13, 29,
    1, 12, 0, 5, 10, 9, 100, 100, 7, 100, 28, 100, 27, 6, 100, 26, 100, 25, 100, 24,
    20, 100, 8, 0, 100, 100, 100, 100,
};
static const uint8_t buffer_slots[] DTM_TIGHT = {
    11, 44, 39, 12, 13, 56, 14, 57, 43, 58, 59, 0, 42, 0, 37, 36, 0, 53, 8, 62,
    0, 19, 0, 51, 41, 49, 0, 6, 0, 55, 4, 47, 0, 54, 0, 63, 10, 52, 0, 2,
    29, 50, 9, 60, 28, 20, 27, 61, 7, 48, 0, 46, 0, 0, 5, 0, 0, 15, 0, 0,
    30, 0, 0, 16, 0, 0, 3, 0, 0, 1, 0, 0, 35, 0, 0, 40, 0, 0, 32, 0,
    0, 33, 0, 0, 21, 0, 0, 31, 0, 0, 34, 0, 0, 38, 0, 0, 22, 0, 0, 45,
};
static uint32_t buffer_find(const dtm_system *system, const char *text, size_t length)
{
    size_t slot = 0;
    (void)system, (void)text, (void)length, (void)buffer_weights;
    slot += buffer_weights[dtm_from_start(text, length, 2) + 0];
    slot += buffer_weights[dtm_from_start(text, length, 1) + 0];
    slot += buffer_weights[dtm_from_start(text, length, 0) + 0];
    return slot < DTM_COUNT(buffer_slots) ? buffer_slots[slot] : 0;
}
static const int16_t buffer_key_codes[] DTM_TIGHT = {
    -2, -1,
};
static const dtm_system buffer_system = {
    {(const char *)&buffer_text + 551,
     (const char *)&buffer_text + 270,
     (const char *)&buffer_text + 0,
     45, 3, 0, 0, 0, 4},
    0, 2, NULL, NULL, buffer_key_codes,
    (const char *)&buffer_text, buffer_rows, NULL, buffer_spans, buffer_spellings, 63,
    buffer_find, 0, {0, 0, 0}, {0, 0, 0}, {558, 563, 542}, 0, 0, 0, 0, 0, 5
};
const dtm_system *dtm_buffer(void) { return &buffer_system; }
#endif

#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_C)
static const struct {
    char at0[1], at1[72], at73[61], at134[59], at193[57], at250[56], at306[56],
        at362[46], at408[35], at443[22], at465[21], at486[20], at506[19], at525[19],
        at544[17], at561[16], at577[16], at593[16], at609[16], at625[16], at641[15],
        at656[15], at671[15], at686[15], at701[15], at716[15], at731[15], at746[14],
        at760[14], at774[14], at788[14], at802[14], at816[14], at830[13], at843[13],
        at856[13], at869[13], at882[13], at895[13], at908[12], at920[12], at932[10],
        at942[10], at952[10], at962[9], at971[9], at980[9], at989[9], at998[9],
        at1007[8], at1015[7], at1022[7], at1029[6], at1035[5], at1040[5], at1045[5],
        at1050[5], at1055[4], at1059[2], slack[DTM_NAME_MAX];
} c_text = {
    "",
    "its size and padding depend on the ABI, and arrays of it are not packed",
    "an extension: test __BFLT16_MAX__, and fall back to uint16_t",
    "integers are known at widths of 1 to 8, 16, 32 and 64 bits",
    "it is IEEE binary128, and floats are known up to 64 bits",
    "optional: test __FLT16_MAX__, and fall back to uint16_t",
    "its sign depends on the platform; use int8_t or uint8_t",
    "C types, and with --spelling cpp those of C++",
    "its format depends on the platform",
    "std:: const sizeof(*)",
    "std::complex<double>",
    "std::complex<float>",
    "unsigned long long",
    "unsigned _BitInt(*",
    "it has no values",
    "ISO C23 annex H",
    "std::bfloat16_t",
    "double _Complex",
    "_Complex double",
    "std::float128_t",
    "std::float16_t",
    "float _Complex",
    "std::float32_t",
    "std::float64_t",
    "_Complex float",
    "double complex",
    "unsigned short",
    "std::uint16_t",
    "std::uint32_t",
    "std::uint64_t",
    "float complex",
    "unsigned char",
    "unsigned long",
    "std::int16_t",
    "std::int32_t",
    "std::int64_t",
    "std::uint8_t",
    "x86-64 psABI",
    "unsigned int",
    "std::int8_t",
    "long double",
    "ptrdiff_t",
    "uintptr_t",
    "_Float128",
    "_Float16",
    "_Float32",
    "_Float64",
    "unsigned",
    "__int128",
    "ISO C23",
    "__bf16",
    "size_t",
    "_Bool",
    "name",
    "code",
    "bool",
    "void",
    "cpp",
    "c",
    ""
};
#endif

/* ---- c ---- */

#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_C)
static const dtm_stored_row c_rows[] DTM_TIGHT = {
    {DTM_NO_CODE, 1045, 0, 1007, 1, DTM_TYPE_BOOL, 8, 0, 0, 32, 7, 0, 0, 7, 4}, // "bool"
    {DTM_NO_CODE, 355, 0, 1007, 1, DTM_TYPE_INT8, 8, 0, 0, 32, 7, 0, 0, 7, 6}, // "int8_t"
    {DTM_NO_CODE, 126, 0, 1007, 1, DTM_TYPE_INT16, 16, 0, 0, 32, 7, 0, 0, 7, 7}, // "int16_t"
    {DTM_NO_CODE, 766, 0, 1007, 1, DTM_TYPE_INT32, 32, 0, 0, 32, 7, 0, 0, 7, 7}, // "int32_t"
    {DTM_NO_CODE, 780, 0, 1007, 1, DTM_TYPE_INT64, 64, 0, 0, 32, 7, 0, 0, 7, 7}, // "int64_t"
    {DTM_NO_CODE, 354, 0, 1007, 1, DTM_TYPE_UINT8, 8, 0, 0, 32, 7, 0, 0, 7, 7}, // "uint8_t"
    {DTM_NO_CODE, 125, 0, 1007, 1, DTM_TYPE_UINT16, 16, 0, 0, 32, 7, 0, 0, 7, 8}, // "uint16_t"
    {DTM_NO_CODE, 765, 0, 1007, 1, DTM_TYPE_UINT32, 32, 0, 0, 32, 7, 0, 0, 7, 8}, // "uint32_t"
    {DTM_NO_CODE, 779, 0, 1007, 1, DTM_TYPE_UINT64, 64, 0, 0, 32, 7, 0, 0, 7, 8}, // "uint64_t"
    {DTM_NO_CODE, 962, 250, 561, 1, DTM_TYPE_FLOAT16, 16, 0, 0, 32, 7, 0, 0, 7, 8}, // "_Float16"
    {DTM_NO_CODE, 1015, 73, 882, 1, DTM_TYPE_BFLOAT16, 16, 0, 0, 32, 7, 0, 0, 7, 6}, // "__bf16"
    {DTM_NO_CODE, 710, 0, 1007, 1, DTM_TYPE_FLOAT32, 32, 0, 0, 32, 7, 0, 0, 7, 5}, // "float"
    {DTM_NO_CODE, 618, 0, 1007, 1, DTM_TYPE_FLOAT64, 64, 0, 0, 32, 7, 0, 0, 7, 6}, // "double"
    {DTM_NO_CODE, 656, 0, 1007, 1, DTM_TYPE_COMPLEX64, 64, 0, 0, 32, 7, 0, 0, 7, 14}, // "float _Complex"
    {DTM_NO_CODE, 593, 0, 1007, 1, DTM_TYPE_COMPLEX128, 128, 0, 0, 32, 7, 0, 0, 7, 15}, // "double _Complex"
    {DTM_NO_CODE, 1029, 0, 1007, 1, DTM_TYPE_BOOL, 8, 0, 0, 33, 7, 0, 0, 7, 5}, // "_Bool"
    {DTM_NO_CODE, 971, 0, 561, 1, DTM_TYPE_FLOAT32, 32, 0, 0, 33, 7, 0, 0, 7, 8}, // "_Float32"
    {DTM_NO_CODE, 980, 0, 561, 1, DTM_TYPE_FLOAT64, 64, 0, 0, 33, 7, 0, 0, 7, 8}, // "_Float64"
    {DTM_NO_CODE, 788, 0, 1007, 1, DTM_TYPE_COMPLEX64, 64, 0, 0, 33, 7, 0, 0, 7, 13}, // "float complex"
    {DTM_NO_CODE, 701, 0, 1007, 1, DTM_TYPE_COMPLEX64, 64, 0, 0, 33, 7, 0, 0, 7, 14}, // "_Complex float"
    {DTM_NO_CODE, 716, 0, 1007, 1, DTM_TYPE_COMPLEX128, 128, 0, 0, 33, 7, 0, 0, 7, 14}, // "double complex"
    {DTM_NO_CODE, 609, 0, 1007, 1, DTM_TYPE_COMPLEX128, 128, 0, 0, 33, 7, 0, 0, 7, 15}, // "_Complex double"
    {DTM_NO_CODE, 804, 0, 1007, 1, DTM_TYPE_INT8, 8, 0, 0, 33, 7, 0, 0, 7, 11}, // "signed char"
    {DTM_NO_CODE, 802, 0, 1007, 1, DTM_TYPE_UINT8, 8, 0, 0, 33, 7, 0, 0, 7, 13}, // "unsigned char"
    {DTM_NO_CODE, 740, 0, 1007, 1, DTM_TYPE_INT16, 16, 0, 0, 33, 7, 0, 0, 7, 5}, // "short"
    {DTM_NO_CODE, 731, 0, 1007, 1, DTM_TYPE_UINT16, 16, 0, 0, 33, 7, 0, 0, 7, 14}, // "unsigned short"
    {DTM_NO_CODE, 904, 0, 1007, 1, DTM_TYPE_INT32, 32, 0, 0, 33, 7, 0, 0, 7, 3}, // "int"
    {DTM_NO_CODE, 989, 0, 1007, 1, DTM_TYPE_UINT32, 32, 0, 0, 33, 7, 0, 0, 7, 8}, // "unsigned"
    {DTM_NO_CODE, 895, 0, 1007, 1, DTM_TYPE_UINT32, 32, 0, 0, 33, 7, 0, 0, 7, 12}, // "unsigned int"
    {DTM_NO_CODE, 515, 0, 1007, 1, DTM_TYPE_INT64, 64, 0, 0, 33, 7, 0, 0, 7, 9}, // "long long"
    {DTM_NO_CODE, 506, 0, 1007, 1, DTM_TYPE_UINT64, 64, 0, 0, 33, 7, 0, 0, 7, 18}, // "unsigned long long"
    {DTM_NO_CODE, 520, 0, 1007, 1, DTM_TYPE_INT64, 64, 0, 0, 33, 1, 0, 0, 1, 4}, // "long"
    {DTM_NO_CODE, 520, 0, 1007, 1, DTM_TYPE_INT32, 32, 0, 0, 33, 6, 0, 0, 6, 4}, // "long"
    {DTM_NO_CODE, 816, 0, 1007, 1, DTM_TYPE_UINT64, 64, 0, 0, 33, 1, 0, 0, 1, 13}, // "unsigned long"
    {DTM_NO_CODE, 816, 0, 1007, 1, DTM_TYPE_UINT32, 32, 0, 0, 33, 6, 0, 0, 6, 13}, // "unsigned long"
    {DTM_NO_CODE, 1022, 0, 1007, 1, DTM_TYPE_UINT64, 64, 0, 0, 33, 3, 0, 0, 3, 6}, // "size_t"
    {DTM_NO_CODE, 1022, 0, 1007, 1, DTM_TYPE_UINT32, 32, 0, 0, 33, 4, 0, 0, 4, 6}, // "size_t"
    {DTM_NO_CODE, 932, 0, 1007, 1, DTM_TYPE_INT64, 64, 0, 0, 33, 3, 0, 0, 3, 9}, // "ptrdiff_t"
    {DTM_NO_CODE, 932, 0, 1007, 1, DTM_TYPE_INT32, 32, 0, 0, 33, 4, 0, 0, 4, 9}, // "ptrdiff_t"
    {DTM_NO_CODE, 943, 0, 1007, 1, DTM_TYPE_INT64, 64, 0, 0, 33, 3, 0, 0, 3, 8}, // "intptr_t"
    {DTM_NO_CODE, 943, 0, 1007, 1, DTM_TYPE_INT32, 32, 0, 0, 33, 4, 0, 0, 4, 8}, // "intptr_t"
    {DTM_NO_CODE, 942, 0, 1007, 1, DTM_TYPE_UINT64, 64, 0, 0, 33, 3, 0, 0, 3, 9}, // "uintptr_t"
    {DTM_NO_CODE, 942, 0, 1007, 1, DTM_TYPE_UINT32, 32, 0, 0, 33, 4, 0, 0, 4, 9}, // "uintptr_t"
    {DTM_NO_CODE, 811, 306, 1007, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 4}, // "char"
    {DTM_NO_CODE, 920, 408, 1007, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 11}, // "long double"
    {DTM_NO_CODE, 1050, 544, 1007, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 4}, // "void"
    {DTM_NO_CODE, 952, 193, 561, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 9}, // "_Float128"
    {DTM_NO_CODE, 998, 134, 882, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 8}, // "__int128"
    {DTM_NO_CODE, 534, 1, 1007, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 9}, // "_BitInt(*"
    {DTM_NO_CODE, 525, 1, 1007, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 18}, // "unsigned _BitInt(*"
};
static const dtm_span c_spans[] DTM_TIGHT = {
    {{0, 0, 0}, {0, 0, 0}, 0, 0},
};
static const dtm_spelling c_spellings[] DTM_TIGHT = {
    {1045, 0, 4, 2}, {908, 1, 11, 2}, {830, 2, 12, 2}, {843, 3, 12, 2}, {856, 4, 12, 2},
    {869, 5, 12, 2}, {746, 6, 13, 2}, {760, 7, 13, 2}, {774, 8, 13, 2}, {641, 9, 14, 2},
    {577, 10, 15, 2}, {710, 11, 5, 2}, {618, 12, 6, 2}, {486, 13, 19, 2}, {465, 14, 20, 2},
    {671, 16, 14, 2}, {686, 17, 14, 2}, {625, 46, 15, 2},
};
static const uint8_t c_weights[] DTM_TIGHT = {
    73, 73, 73, 52, 32, 40, 29, 1, 0, 21, 73, 33, 11, 15, 4, 24, 73, 73, 32, 44,
    36, 73, 73, 73, 73, 73, 73, 73, 73, 73, 73, 73, 1, 73, 73, 73, 73, 73, 73, 73,
    73, 73, 73, 73, 73, 73, 73, 73, 73, 2, 41, 1, 73, 73, 0, 73, 73, 73, 73, 73,
    73, 73, 73, 73, 73, 73, 8, 73, 73, 73, 73, 73, 73, 73, 73, 73, 73, 73, 73, 73,
    73, 73, 73, 73, 73, 73, 73, 73, 73, 73, 73, 73, 73, 73, 73, 0, 73, 18, 12, 0,
    10, 13, 3, 27, 29, 0, 73, 73, 4, 73, 0, 5, 18, 73, 7, 73, 3, 0, 9, 73,
    73, 73, 18, 73, 73, 73, 73, 73,
};
static const uint8_t c_slots[] DTM_TIGHT = {
    9, 8, 7, 40, 5, 4, 3, 6, 67, 66, 60, 55, 54, 53, 56, 59, 58, 57, 18, 17,
    10, 20, 14, 21, 49, 29, 47, 38, 24, 61, 30, 42, 34, 19, 23, 2, 52, 22, 45, 44,
    28, 11, 63, 15, 48, 50, 26, 62, 51, 31, 36, 46, 16, 65, 64, 27, 0, 0, 0, 0,
    0, 0, 0, 32, 0, 0, 0, 0, 0, 68, 0, 0, 25,
};
static uint32_t c_find(const dtm_system *system, const char *text, size_t length)
{
    size_t slot = 0;
    (void)system, (void)text, (void)length, (void)c_weights;
    slot += c_weights[dtm_from_end(text, length, 3) + 0];
    slot += c_weights[dtm_from_start(text, length, 6) + 0];
    slot += c_weights[length + 0];
    return slot < DTM_COUNT(c_slots) ? c_slots[slot] : 0;
}
static const int16_t c_key_codes[] DTM_TIGHT = {
    -2, -1,
};
static const dtm_system c_system = {
    {(const char *)&c_text + 1059,
     (const char *)&c_text + 362,
     (const char *)&c_text + 0,
     50, 3, 0, 0, 0, 0},
    0, 2, NULL, NULL, c_key_codes,
    (const char *)&c_text, c_rows, NULL, c_spans, c_spellings, 68,
    c_find, 0, {0, 0, 0}, {0, 0, 0}, {1035, 1040, 1055}, 443, 0, 0, 1, 0, 0
};
const dtm_system *dtm_c(void) { return &c_system; }
#endif

#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_CANN)
static const struct {
    char at0[1], at1[63], at64[63], at127[61], at188[61], at249[53], at302[47],
        at349[43], at392[39], at431[35], at466[35], at501[32], at533[31], at564[30],
        at594[29], at623[28], at651[21], at672[18], at690[18], at708[17], at725[17],
        at742[17], at759[16], at775[16], at791[16], at807[16], at823[16], at839[16],
        at855[15], at870[15], at885[15], at900[15], at915[15], at930[15], at945[15],
        at960[14], at974[14], at988[14], at1002[14], at1016[13], at1029[13], at1042[13],
        at1055[12], at1067[12], at1079[12], at1091[11], at1102[11], at1113[11], at1124[11],
        at1135[11], at1146[11], at1157[11], at1168[11], at1179[10], at1189[10], at1199[10],
        at1209[10], at1219[10], at1229[10], at1239[10], at1249[10], at1259[10], at1269[10],
        at1279[10], at1289[10], at1299[10], at1309[10], at1319[9], at1328[9], at1337[9],
        at1346[9], at1355[9], at1364[9], at1373[9], at1382[9], at1391[9], at1400[9],
        at1409[9], at1418[9], at1427[8], at1435[8], at1443[8], at1451[8], at1459[8],
        at1467[8], at1475[5], at1480[5], at1485[5], at1490[3], slack[DTM_NAME_MAX];
} cann_text = {
    "",
    "it is a 4-bit float with one exponent bit, which only CANN has",
    "it is quantised: the integers mean nothing without their scale",
    "Huawei CANN aclDataType, and with --spelling ge ge::DataType",
    "aclDataType:: aclDataType. ge:: DataType:: DataType. op:: C_",
    "the header gives its width, but not how it is packed",
    "its exponent and mantissa have no fixed widths",
    "it is a dual output: a float32 and an int8",
    "CANN Toolkit include/acl/acl_base_rt.h",
    "it marks a type that was never set",
    "CANN Toolkit include/graph/types.h",
    "it is one half of a dual output",
    "it holds arbitrary C++ objects",
    "it is a reference to a string",
    "it is a handle to a resource",
    "strings have no fixed width",
    "aclDataType lacks it",
    "ACL_FLOAT8_E4M3FN",
    "DT_DUAL_SUB_UINT8",
    "ACL_DT_UNDEFINED",
    "DT_FLOAT8_E4M3FN",
    "DT_DUAL_SUB_INT8",
    "ACL_FLOAT8_E5M2",
    "ACL_FLOAT8_E8M0",
    "ACL_FLOAT6_E3M2",
    "ACL_FLOAT6_E2M3",
    "ACL_FLOAT4_E2M1",
    "ACL_FLOAT4_E1M2",
    "ACL_COMPLEX128",
    "DT_FLOAT8_E5M2",
    "DT_FLOAT8_E8M0",
    "DT_FLOAT6_E3M2",
    "DT_FLOAT6_E2M3",
    "DT_FLOAT4_E2M1",
    "DT_FLOAT4_E1M2",
    "ACL_COMPLEX64",
    "DT_COMPLEX128",
    "ACL_COMPLEX32",
    "DT_STRING_REF",
    "DT_COMPLEX64",
    "DT_COMPLEX32",
    "ACL_HIFLOAT8",
    "ACL_FLOAT16",
    "DT_HIFLOAT8",
    "DT_RESOURCE",
    "DT_FLOAT16",
    "ACL_UINT16",
    "ACL_UINT32",
    "ACL_UINT64",
    "ACL_DOUBLE",
    "ACL_STRING",
    "DT_QUINT16",
    "DT_VARIANT",
    "ACL_FLOAT",
    "ACL_INT32",
    "ACL_UINT8",
    "ACL_INT16",
    "DT_UINT16",
    "DT_UINT32",
    "ACL_INT64",
    "DT_UINT64",
    "DT_DOUBLE",
    "DT_STRING",
    "ACL_UINT1",
    "DT_QINT16",
    "DT_QINT32",
    "DT_QUINT8",
    "DT_FLOAT",
    "ACL_INT8",
    "DT_INT32",
    "DT_UINT8",
    "DT_INT16",
    "DT_INT64",
    "ACL_BOOL",
    "ACL_BF16",
    "ACL_INT4",
    "DT_UINT1",
    "DT_UINT2",
    "DT_QINT8",
    "DT_INT8",
    "DT_BOOL",
    "DT_BF16",
    "DT_INT4",
    "DT_INT2",
    "DT_DUAL",
    "name",
    "code",
    "cann",
    "ge",
    ""
};
#endif

/* ---- cann ---- */

#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_CANN)
static const dtm_stored_row cann_rows[] DTM_TIGHT = {
    {-1, 708, 431, 392, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 16}, // "ACL_DT_UNDEFINED"
    {0, 1179, 0, 392, 1, DTM_TYPE_FLOAT32, 32, 0, 0, 32, 7, 0, 0, 7, 9}, // "ACL_FLOAT"
    {1, 1055, 0, 392, 1, DTM_TYPE_FLOAT16, 16, 0, 0, 32, 7, 0, 0, 7, 11}, // "ACL_FLOAT16"
    {2, 1328, 0, 392, 1, DTM_TYPE_INT8, 8, 0, 0, 32, 7, 0, 0, 7, 8}, // "ACL_INT8"
    {3, 1189, 0, 392, 1, DTM_TYPE_INT32, 32, 0, 0, 32, 7, 0, 0, 7, 9}, // "ACL_INT32"
    {4, 1199, 0, 392, 1, DTM_TYPE_UINT8, 8, 0, 0, 32, 7, 0, 0, 7, 9}, // "ACL_UINT8"
    {6, 1209, 0, 392, 1, DTM_TYPE_INT16, 16, 0, 0, 32, 7, 0, 0, 7, 9}, // "ACL_INT16"
    {7, 1102, 0, 392, 1, DTM_TYPE_UINT16, 16, 0, 0, 32, 7, 0, 0, 7, 10}, // "ACL_UINT16"
    {8, 1113, 0, 392, 1, DTM_TYPE_UINT32, 32, 0, 0, 32, 7, 0, 0, 7, 10}, // "ACL_UINT32"
    {9, 1239, 0, 392, 1, DTM_TYPE_INT64, 64, 0, 0, 32, 7, 0, 0, 7, 9}, // "ACL_INT64"
    {10, 1124, 0, 392, 1, DTM_TYPE_UINT64, 64, 0, 0, 32, 7, 0, 0, 7, 10}, // "ACL_UINT64"
    {11, 1135, 0, 392, 1, DTM_TYPE_FLOAT64, 64, 0, 0, 32, 7, 0, 0, 7, 10}, // "ACL_DOUBLE"
    {12, 1373, 0, 392, 1, DTM_TYPE_BOOL, 8, 0, 0, 32, 7, 0, 0, 7, 8}, // "ACL_BOOL"
    {13, 1146, 623, 392, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 1, 0, 7, 10}, // "ACL_STRING"
    {16, 960, 0, 392, 1, DTM_TYPE_COMPLEX64, 64, 0, 0, 32, 7, 0, 0, 7, 13}, // "ACL_COMPLEX64"
    {17, 855, 0, 392, 1, DTM_TYPE_COMPLEX128, 128, 0, 0, 32, 7, 0, 0, 7, 14}, // "ACL_COMPLEX128"
    {27, 1382, 0, 392, 1, DTM_TYPE_BFLOAT16, 16, 0, 0, 32, 7, 0, 0, 7, 8}, // "ACL_BF16"
    {29, 1391, 249, 392, 1, DTM_TYPE_INT4, 4, 0, 6, 32, 7, 0, 0, 7, 8}, // "ACL_INT4"
    {30, 1279, 249, 392, 1, DTM_TYPE_UINT1, 1, 0, 6, 32, 7, 0, 0, 7, 9}, // "ACL_UINT1"
    {33, 988, 0, 392, 1, DTM_TYPE_COMPLEX32, 32, 0, 0, 32, 7, 0, 0, 7, 13}, // "ACL_COMPLEX32"
    {34, 1042, 302, 392, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 12}, // "ACL_HIFLOAT8"
    {35, 759, 0, 392, 1, DTM_TYPE_FLOAT8_E5M2, 8, 0, 0, 32, 7, 0, 0, 7, 15}, // "ACL_FLOAT8_E5M2"
    {36, 672, 0, 392, 1, DTM_TYPE_FLOAT8_E4M3FN, 8, 0, 0, 32, 7, 0, 0, 7, 17}, // "ACL_FLOAT8_E4M3FN"
    {37, 775, 0, 392, 1, DTM_TYPE_FLOAT8_E8M0FNU, 8, 0, 0, 32, 7, 0, 0, 7, 15}, // "ACL_FLOAT8_E8M0"
    {38, 791, 249, 392, 1, DTM_TYPE_FLOAT6_E3M2FN, 6, 0, 6, 32, 7, 0, 0, 7, 15}, // "ACL_FLOAT6_E3M2"
    {39, 807, 249, 392, 1, DTM_TYPE_FLOAT6_E2M3FN, 6, 0, 6, 32, 7, 0, 0, 7, 15}, // "ACL_FLOAT6_E2M3"
    {40, 823, 249, 392, 1, DTM_TYPE_FLOAT4_E2M1FN, 4, 0, 6, 32, 7, 0, 0, 7, 15}, // "ACL_FLOAT4_E2M1"
    {41, 839, 1, 392, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 15}, // "ACL_FLOAT4_E1M2"
    {31, 1459, 651, 466, 1, DTM_TYPE_INT2, 2, 0, 6, 34, 7, 0, 0, 7, 7}, // "DT_INT2"
    {32, 1409, 651, 466, 1, DTM_TYPE_UINT2, 2, 0, 6, 34, 7, 0, 0, 7, 8}, // "DT_UINT2"
    {14, 742, 501, 466, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 16}, // "DT_DUAL_SUB_INT8"
    {15, 690, 501, 466, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 17}, // "DT_DUAL_SUB_UINT8"
    {18, 1418, 64, 466, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 4, 0, 7, 8}, // "DT_QINT8"
    {19, 1289, 64, 466, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 6, 0, 7, 9}, // "DT_QINT16"
    {20, 1299, 64, 466, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 8, 0, 7, 9}, // "DT_QINT32"
    {21, 1309, 64, 466, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 5, 0, 7, 9}, // "DT_QUINT8"
    {22, 1157, 64, 466, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 7, 0, 7, 10}, // "DT_QUINT16"
    {23, 1079, 594, 466, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 11}, // "DT_RESOURCE"
    {24, 1002, 564, 466, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 13}, // "DT_STRING_REF"
    {25, 1467, 349, 466, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 7}, // "DT_DUAL"
    {26, 1168, 533, 466, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 10}, // "DT_VARIANT"
    {28, 712, 431, 466, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 12}, // "DT_UNDEFINED"
};
static const dtm_span cann_spans[] DTM_TIGHT = {
    {{0, 0, 0}, {0, 0, 0}, 0, 0},
};
static const dtm_spelling cann_spellings[] DTM_TIGHT = {
    {1319, 1, 8, 2}, {1091, 2, 10, 2}, {1427, 3, 7, 2}, {1337, 4, 8, 2}, {1346, 5, 8, 2},
    {1355, 6, 8, 2}, {1219, 7, 9, 2}, {1229, 8, 9, 2}, {1364, 9, 8, 2}, {1249, 10, 9, 2},
    {1259, 11, 9, 2}, {1435, 12, 7, 2}, {1269, 13, 9, 2}, {1016, 14, 12, 2}, {974, 15, 13, 2},
    {1443, 16, 7, 2}, {1451, 17, 7, 2}, {1400, 18, 8, 2}, {1029, 19, 12, 2}, {1067, 20, 11, 2},
    {870, 21, 14, 2}, {725, 22, 16, 2}, {885, 23, 14, 2}, {900, 24, 14, 2}, {915, 25, 14, 2},
    {930, 26, 14, 2}, {945, 27, 14, 2}, {1459, 28, 7, 2}, {1409, 29, 8, 2}, {742, 30, 16, 2},
    {690, 31, 17, 2}, {1418, 32, 8, 2}, {1289, 33, 9, 2}, {1299, 34, 9, 2}, {1309, 35, 9, 2},
    {1157, 36, 10, 2}, {1079, 37, 11, 2}, {1002, 38, 13, 2}, {1467, 39, 7, 2}, {1168, 40, 10, 2},
    {712, 41, 12, 2},
};
static const uint8_t cann_weights[] DTM_TIGHT = {
    117, 117, 117, 117, 117, 117, 117, 117, 117, 117, 117, 117, 117, 117, 117, 117, 117, 117, 117, 117,
    117, 117, 117, 117, 117, 117, 117, 117, 117, 117, 117, 117, 117, 117, 117, 117, 117, 117, 117, 117,
    117, 117, 117, 117, 117, 117, 117, 117, 27, 27, 0, 34, 15, 117, 4, 117, 12, 117, 117, 117,
    117, 117, 117, 117, 117, 22, 34, 2, 32, 18, 4, 38, 10, 25, 117, 117, 9, 6, 2, 19,
    39, 4, 7, 2, 0, 1, 6, 117, 117, 117, 117, 117, 117, 117, 117, 0, 117, 117, 117, 117,
    117, 117, 117, 117, 117, 117, 117, 117, 117, 117, 117, 117, 117, 117, 117, 117, 117, 117, 117, 117,
    117, 117, 117, 117, 117, 117, 117, 117,
};
static const uint8_t cann_slots[] DTM_TIGHT = {
    5, 71, 50, 9, 7, 0, 49, 8, 76, 0, 0, 78, 75, 47, 6, 10, 74, 52, 11, 2,
    21, 4, 77, 25, 18, 70, 43, 16, 60, 19, 66, 22, 3, 80, 28, 62, 1, 13, 63, 44,
    17, 69, 58, 73, 51, 20, 79, 14, 64, 45, 81, 12, 54, 82, 0, 59, 48, 26, 24, 46,
    15, 27, 57, 0, 67, 65, 0, 55, 68, 83, 0, 23, 0, 0, 0, 72, 0, 0, 0, 0,
    61, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 56, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 53,
};
static uint32_t cann_find(const dtm_system *system, const char *text, size_t length)
{
    size_t slot = 0;
    (void)system, (void)text, (void)length, (void)cann_weights;
    slot += cann_weights[dtm_from_end(text, length, 5) + 0];
    slot += cann_weights[dtm_from_start(text, length, 14) + 0];
    slot += cann_weights[dtm_from_start(text, length, 6) + 0];
    slot += cann_weights[dtm_from_start(text, length, 3) + 0];
    return slot < DTM_COUNT(cann_slots) ? cann_slots[slot] : 0;
}
static const uint16_t cann_code_rows[] DTM_TIGHT = {
    2, 3, 4, 5, 6, 0, 7, 8, 9, 10, 11, 12, 13, 14, 31, 32, 15, 16, 33, 34,
    35, 36, 37, 38, 39, 40, 41, 17, 42, 18, 19, 29, 30, 20, 21, 22, 23, 24, 25, 26,
    27, 28,
};
static const uint16_t cann_code_keys[] DTM_TIGHT = {
    33, 30, 6, 12, 18, 0, 9, 21, 24, 15, 27, 36, 3, 1, 1, 1, 45, 48, 1, 1,
    1, 1, 1, 1, 1, 1, 1, 39, 1, 98, 110, 92, 113, 42, 1, 60, 54, 75, 83, 80,
    86, 1,
};
static const int16_t cann_key_codes[] DTM_TIGHT = {
    -2, -1, -1, 12, -1, -1, 2, -1, -1, 6, -1, -1, 3, -1, -1, 9, -1, -1, 4, -1,
    -1, 7, -1, -1, 8, -1, -1, 10, -1, -1, 1, -1, -1, 0, -1, -1, 11, -1, -1, 27,
    -1, -1, 33, -1, -1, 16, -1, -1, 17, -1, -1, -1, -1, -1, 36, -1, -1, -1, -1, -1,
    35, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 37, -1, -1, -1, -1,
    -2, -1, -1, -2, -1, -1, -2, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -2, -1,
    -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -2,
};
static const dtm_system cann_system = {
    {(const char *)&cann_text + 1485,
     (const char *)&cann_text + 127,
     (const char *)&cann_text + 0,
     42, 3, 0, 1, 0, 0},
    42, 111, cann_code_rows, cann_code_keys, cann_key_codes,
    (const char *)&cann_text, cann_rows, NULL, cann_spans, cann_spellings, 83,
    cann_find, 0, {0, 0, 0}, {0, 0, 0}, {1475, 1480, 1490}, 188, 0, 0, 0, 0, 0
};
const dtm_system *dtm_cann(void) { return &cann_system; }
#endif

#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_COREML)
static const struct {
    char at0[1], at1[117], at118[71], at189[48], at237[43], at280[35], at315[31],
        at346[28], at374[13], at387[12], at399[11], at410[11], at421[10], at431[9],
        at440[8], at448[8], at456[7], at463[7], at470[7], at477[7], at484[7],
        at491[7], at498[7], at505[7], at512[7], at519[7], at526[6], at532[6],
        at538[6], at544[6], at550[6], at556[6], at562[6], at568[6], at574[6],
        at580[6], at586[6], at592[6], at598[5], at603[5], at608[5], at613[5],
        at618[5], at623[5], at628[5], slack[DTM_NAME_MAX];
} coreml_text = {
    "",
    "ct. coremltools. proto. MIL_pb2. pm. DataType. converters. mil. types. CoreML:: Specification:: MILSpec:: DataType::",
    "apple/coremltools coremltools/converters/mil/mil/types/type_mapping.py",
    "only the converter has it, and no saved program",
    "apple/coremltools mlmodel/format/MIL.proto",
    "it marks a type that was never set",
    "Core ML programs: MIL DataType",
    "strings have no fixed width",
    "FLOAT8E4M3FN",
    "UNUSED_TYPE",
    "FLOAT8E5M2",
    "complex128",
    "complex64",
    "BFLOAT16",
    "FLOAT32",
    "FLOAT64",
    "python",
    "coreml",
    "STRING",
    "string",
    "UINT16",
    "uint16",
    "UINT32",
    "uint32",
    "UINT64",
    "uint64",
    "UINT8",
    "uint8",
    "UINT4",
    "uint4",
    "UINT2",
    "uint2",
    "UINT1",
    "uint1",
    "UINT6",
    "uint6",
    "UINT3",
    "uint3",
    "name",
    "code",
    "BOOL",
    "bool",
    "fp16",
    "fp32",
    "fp64",
    ""
};
#endif

/* ---- coreml ---- */

#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_COREML)
static const dtm_stored_row coreml_rows[] DTM_TIGHT = {
    {0, 387, 280, 237, 1, DTM_TYPE_NONE, 0, 1, 0, 32, 7, 0, 0, 7, 11}, // "UNUSED_TYPE"
    {1, 608, 0, 237, 1, DTM_TYPE_BOOL, 8, 1, 0, 32, 7, 0, 0, 7, 4}, // "BOOL"
    {2, 470, 346, 237, 1, DTM_TYPE_NONE, 0, 1, 0, 32, 7, 1, 0, 7, 6}, // "STRING"
    {10, 432, 0, 237, 1, DTM_TYPE_FLOAT16, 16, 1, 0, 32, 7, 0, 0, 7, 7}, // "FLOAT16"
    {11, 440, 0, 237, 1, DTM_TYPE_FLOAT32, 32, 1, 0, 32, 7, 0, 0, 7, 7}, // "FLOAT32"
    {12, 448, 0, 237, 1, DTM_TYPE_FLOAT64, 64, 1, 0, 32, 7, 0, 0, 7, 7}, // "FLOAT64"
    {13, 431, 0, 237, 1, DTM_TYPE_BFLOAT16, 16, 1, 0, 32, 7, 0, 0, 7, 8}, // "BFLOAT16"
    {21, 527, 0, 237, 1, DTM_TYPE_INT8, 8, 1, 0, 32, 7, 0, 0, 7, 4}, // "INT8"
    {22, 485, 0, 237, 1, DTM_TYPE_INT16, 16, 1, 0, 32, 7, 0, 0, 7, 5}, // "INT16"
    {23, 499, 0, 237, 1, DTM_TYPE_INT32, 32, 1, 0, 32, 7, 0, 0, 7, 5}, // "INT32"
    {24, 513, 0, 237, 1, DTM_TYPE_INT64, 64, 1, 0, 32, 7, 0, 0, 7, 5}, // "INT64"
    {25, 539, 0, 237, 1, DTM_TYPE_INT4, 4, 1, 1, 32, 7, 0, 0, 7, 4}, // "INT4"
    {31, 526, 0, 237, 1, DTM_TYPE_UINT8, 8, 1, 0, 32, 7, 0, 0, 7, 5}, // "UINT8"
    {32, 484, 0, 237, 1, DTM_TYPE_UINT16, 16, 1, 0, 32, 7, 0, 0, 7, 6}, // "UINT16"
    {33, 498, 0, 237, 1, DTM_TYPE_UINT32, 32, 1, 0, 32, 7, 0, 0, 7, 6}, // "UINT32"
    {34, 512, 0, 237, 1, DTM_TYPE_UINT64, 64, 1, 0, 32, 7, 0, 0, 7, 6}, // "UINT64"
    {35, 538, 0, 237, 1, DTM_TYPE_UINT4, 4, 1, 1, 32, 7, 0, 0, 7, 5}, // "UINT4"
    {36, 550, 0, 237, 1, DTM_TYPE_UINT2, 2, 1, 1, 32, 7, 0, 0, 7, 5}, // "UINT2"
    {37, 562, 0, 237, 1, DTM_TYPE_UINT1, 1, 1, 1, 32, 7, 0, 0, 7, 5}, // "UINT1"
    {38, 574, 0, 237, 1, DTM_TYPE_UINT6, 6, 1, 1, 32, 7, 0, 0, 7, 5}, // "UINT6"
    {39, 586, 0, 237, 1, DTM_TYPE_UINT3, 3, 1, 1, 32, 7, 0, 0, 7, 5}, // "UINT3"
    {40, 374, 0, 237, 1, DTM_TYPE_FLOAT8_E4M3FN, 8, 1, 0, 32, 7, 0, 0, 7, 12}, // "FLOAT8E4M3FN"
    {41, 399, 0, 237, 1, DTM_TYPE_FLOAT8_E5M2, 8, 1, 0, 32, 7, 0, 0, 7, 10}, // "FLOAT8E5M2"
    {DTM_NO_CODE, 421, 189, 118, 1, DTM_TYPE_COMPLEX64, 64, 1, 0, 34, 7, 0, 0, 7, 9}, // "complex64"
    {DTM_NO_CODE, 410, 189, 118, 1, DTM_TYPE_COMPLEX128, 128, 1, 0, 34, 7, 0, 0, 7, 10}, // "complex128"
};
static const dtm_span coreml_spans[] DTM_TIGHT = {
    {{0, 0, 0}, {0, 0, 0}, 0, 0},
};
static const dtm_spelling coreml_spellings[] DTM_TIGHT = {
    {613, 1, 4, 2}, {477, 2, 6, 2}, {618, 3, 4, 2}, {623, 4, 4, 2}, {628, 5, 4, 2},
    {533, 7, 4, 2}, {492, 8, 5, 2}, {506, 9, 5, 2}, {520, 10, 5, 2}, {545, 11, 4, 2},
    {532, 12, 5, 2}, {491, 13, 6, 2}, {505, 14, 6, 2}, {519, 15, 6, 2}, {544, 16, 5, 2},
    {556, 17, 5, 2}, {568, 18, 5, 2}, {580, 19, 5, 2}, {592, 20, 5, 2}, {421, 23, 9, 2},
    {410, 24, 10, 2},
};
static const uint8_t coreml_weights[] DTM_TIGHT = {
    76, 76, 76, 76, 76, 76, 76, 76, 76, 76, 76, 76, 76, 76, 76, 76, 76, 76, 76, 76,
    76, 76, 76, 76, 76, 76, 76, 76, 76, 76, 76, 76, 76, 76, 76, 76, 76, 76, 76, 76,
    76, 76, 76, 76, 76, 76, 76, 76, 76, 28, 16, 13, 3, 4, 4, 76, 11, 76, 76, 76,
    76, 76, 76, 76, 76, 31, 76, 76, 76, 76, 76, 13, 76, 12, 76, 76, 7, 76, 9, 6,
    76, 76, 76, 1, 1, 76, 76, 76, 76, 0, 76, 76, 76, 76, 76, 76, 76, 76, 76, 76,
    76, 76, 76, 1, 76, 0, 76, 76, 0, 76, 6, 0, 19, 76, 76, 76, 0, 76, 76, 76,
    1, 76, 76, 76, 76, 76, 76, 76,
};
static const uint8_t coreml_slots[] DTM_TIGHT = {
    26, 27, 1, 39, 37, 16, 14, 34, 11, 40, 43, 7, 35, 17, 20, 12, 38, 36, 15, 44,
    2, 13, 41, 21, 45, 30, 18, 28, 31, 33, 10, 8, 32, 9, 42, 6, 4, 3, 19, 23,
    0, 0, 0, 0, 0, 0, 0, 22, 5, 0, 0, 29, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 46,
};
static uint32_t coreml_find(const dtm_system *system, const char *text, size_t length)
{
    size_t slot = 0;
    (void)system, (void)text, (void)length, (void)coreml_weights;
    slot += coreml_weights[dtm_from_end(text, length, 2) + 0];
    slot += coreml_weights[dtm_from_start(text, length, 7) + 0];
    slot += coreml_weights[dtm_from_start(text, length, 3) + 0];
    return slot < DTM_COUNT(coreml_slots) ? coreml_slots[slot] : 0;
}
static const uint16_t coreml_code_rows[] DTM_TIGHT = {
    1, 2, 3, 0, 0, 0, 0, 0, 0, 0, 4, 5, 6, 7, 0, 0, 0, 0, 0, 0,
    0, 8, 9, 10, 11, 12, 0, 0, 0, 0, 0, 13, 14, 15, 16, 17, 18, 19, 20, 21,
    22, 23,
};
static const uint16_t coreml_code_keys[] DTM_TIGHT = {
    1, 3, 1, 0, 0, 0, 0, 0, 0, 0, 30, 33, 36, 39, 0, 0, 0, 0, 0, 0,
    0, 6, 9, 12, 15, 97, 0, 0, 0, 0, 0, 18, 21, 24, 27, 118, 112, 109, 124, 115,
    54, 60,
};
static const int16_t coreml_key_codes[] DTM_TIGHT = {
    -2, -1, -1, 1, -1, -1, 21, -1, -1, 22, -1, -1, 23, -1, -1, 24, -1, -1, 31, -1,
    -1, 32, -1, -1, 33, -1, -1, 34, -1, -1, 10, -1, -1, 11, -1, -1, 12, -1, -1, 13,
    -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 40, -1, -1, -1, -1, -1,
    41, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
    -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 25, -1, -1,
    -1, -1, -1, -1, -1, -1, -1, -1, -1, 37, -1, -1, 36, -1, -1, 39, -1, -1, 35, -1,
    -1, -1, -1, -1, 38,
};
static const dtm_system coreml_system = {
    {(const char *)&coreml_text + 463,
     (const char *)&coreml_text + 315,
     (const char *)&coreml_text + 0,
     25, 3, 0, 1, 1, 0},
    42, 125, coreml_code_rows, coreml_code_keys, coreml_key_codes,
    (const char *)&coreml_text, coreml_rows, NULL, coreml_spans, coreml_spellings, 46,
    coreml_find, 0, {0, 0, 0}, {0, 0, 0}, {598, 603, 456}, 1, 0, 0, 1, 0, 0
};
const dtm_system *dtm_coreml(void) { return &coreml_system; }
#endif

#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_CUDA)
static const struct {
    char at0[1], at1[77], at78[77], at155[70], at225[59], at284[47], at331[37],
        at368[37], at405[20], at425[16], at441[16], at457[16], at473[15], at488[15],
        at503[15], at518[15], at533[15], at548[12], at560[12], at572[11], at583[11],
        at594[11], at605[11], at616[11], at627[11], at638[11], at649[11], at660[11],
        at671[11], at682[11], at693[11], at704[11], at715[11], at726[11], at737[11],
        at748[11], at759[11], at770[10], at780[10], at790[10], at800[10], at810[10],
        at820[10], at830[10], at840[10], at850[5], at855[5], at860[5], at865[5],
        at870[5], at875[5], at880[5], slack[DTM_NAME_MAX];
} cuda_text = {
    "",
    "cudaDataType_t:: cudaDataType:: cudaDataType_t. cudaDataType. sys:: runtime.",
    "it is a complex integer; take it as real integers with a last dimension of 2",
    "the same number as CUDA_R_8F_E4M3, for scales that are never negative",
    "the fn type, with no infinities and a largest value of 448",
    "each library that takes it chooses the packing",
    "CUDA Toolkit include/library_types.h",
    "the name counts the bits of one part",
    "CUDA cudaDataType_t",
    "CUDA_R_8F_UE4M3",
    "CUDA_R_8F_UE8M0",
    "CUDA_R_8F_UE5M3",
    "CUDA_R_8F_E4M3",
    "CUDA_R_8F_E5M2",
    "CUDA_R_6F_E2M3",
    "CUDA_R_6F_E3M2",
    "CUDA_R_4F_E2M1",
    "CUDA_R_16BF",
    "CUDA_C_16BF",
    "CUDA_R_32F",
    "CUDA_R_64F",
    "CUDA_R_16F",
    "CUDA_C_32F",
    "CUDA_C_64F",
    "CUDA_C_16F",
    "CUDA_R_32I",
    "CUDA_C_32I",
    "CUDA_R_32U",
    "CUDA_C_32U",
    "CUDA_R_16I",
    "CUDA_C_16I",
    "CUDA_R_16U",
    "CUDA_C_16U",
    "CUDA_R_64I",
    "CUDA_C_64I",
    "CUDA_R_64U",
    "CUDA_C_64U",
    "CUDA_R_8I",
    "CUDA_C_8I",
    "CUDA_R_8U",
    "CUDA_C_8U",
    "CUDA_R_4I",
    "CUDA_C_4I",
    "CUDA_R_4U",
    "CUDA_C_4U",
    "name",
    "code",
    "13.5",
    "cuda",
    "11.8",
    "12.8",
    "13.4",
    ""
};
#endif

/* ---- cuda ---- */

#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_CUDA)
static const dtm_stored_row cuda_rows[] DTM_TIGHT = {
    {0, 572, 0, 331, 1, DTM_TYPE_FLOAT32, 32, 0, 0, 32, 7, 0, 0, 7, 10}, // "CUDA_R_32F"
    {1, 583, 0, 331, 1, DTM_TYPE_FLOAT64, 64, 0, 0, 32, 7, 0, 0, 7, 10}, // "CUDA_R_64F"
    {2, 594, 0, 331, 1, DTM_TYPE_FLOAT16, 16, 0, 0, 32, 7, 0, 0, 7, 10}, // "CUDA_R_16F"
    {3, 770, 0, 331, 1, DTM_TYPE_INT8, 8, 0, 0, 32, 7, 0, 0, 7, 9}, // "CUDA_R_8I"
    {4, 605, 368, 331, 1, DTM_TYPE_COMPLEX64, 64, 0, 0, 32, 7, 0, 0, 7, 10}, // "CUDA_C_32F"
    {5, 616, 368, 331, 1, DTM_TYPE_COMPLEX128, 128, 0, 0, 32, 7, 0, 0, 7, 10}, // "CUDA_C_64F"
    {6, 627, 368, 331, 1, DTM_TYPE_COMPLEX32, 32, 0, 0, 32, 7, 0, 0, 7, 10}, // "CUDA_C_16F"
    {7, 780, 78, 331, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 9}, // "CUDA_C_8I"
    {8, 790, 0, 331, 1, DTM_TYPE_UINT8, 8, 0, 0, 32, 7, 0, 0, 7, 9}, // "CUDA_R_8U"
    {9, 800, 78, 331, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 9}, // "CUDA_C_8U"
    {10, 638, 0, 331, 1, DTM_TYPE_INT32, 32, 0, 0, 32, 7, 0, 0, 7, 10}, // "CUDA_R_32I"
    {11, 649, 78, 331, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 10}, // "CUDA_C_32I"
    {12, 660, 0, 331, 1, DTM_TYPE_UINT32, 32, 0, 0, 32, 7, 0, 0, 7, 10}, // "CUDA_R_32U"
    {13, 671, 78, 331, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 10}, // "CUDA_C_32U"
    {14, 548, 0, 331, 1, DTM_TYPE_BFLOAT16, 16, 0, 0, 32, 7, 0, 0, 7, 11}, // "CUDA_R_16BF"
    {15, 560, 368, 331, 1, DTM_TYPE_BCOMPLEX32, 32, 0, 0, 32, 7, 0, 0, 7, 11}, // "CUDA_C_16BF"
    {16, 810, 284, 331, 1, DTM_TYPE_INT4, 4, 0, 6, 32, 7, 0, 0, 7, 9}, // "CUDA_R_4I"
    {17, 820, 78, 331, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 9}, // "CUDA_C_4I"
    {18, 830, 284, 331, 1, DTM_TYPE_UINT4, 4, 0, 6, 32, 7, 0, 0, 7, 9}, // "CUDA_R_4U"
    {19, 840, 78, 331, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 9}, // "CUDA_C_4U"
    {20, 682, 0, 331, 1, DTM_TYPE_INT16, 16, 0, 0, 32, 7, 0, 0, 7, 10}, // "CUDA_R_16I"
    {21, 693, 78, 331, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 10}, // "CUDA_C_16I"
    {22, 704, 0, 331, 1, DTM_TYPE_UINT16, 16, 0, 0, 32, 7, 0, 0, 7, 10}, // "CUDA_R_16U"
    {23, 715, 78, 331, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 10}, // "CUDA_C_16U"
    {24, 726, 0, 331, 1, DTM_TYPE_INT64, 64, 0, 0, 32, 7, 0, 0, 7, 10}, // "CUDA_R_64I"
    {25, 737, 78, 331, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 10}, // "CUDA_C_64I"
    {26, 748, 0, 331, 1, DTM_TYPE_UINT64, 64, 0, 0, 32, 7, 0, 0, 7, 10}, // "CUDA_R_64U"
    {27, 759, 78, 331, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 10}, // "CUDA_C_64U"
    {28, 473, 225, 331, 1, DTM_TYPE_FLOAT8_E4M3FN, 8, 0, 0, 32, 7, 0, 1, 7, 14}, // "CUDA_R_8F_E4M3"
    {28, 425, 155, 331, 1, DTM_TYPE_FLOAT8_E4M3FN, 8, 0, 0, 33, 7, 0, 2, 7, 15}, // "CUDA_R_8F_UE4M3"
    {29, 488, 0, 331, 1, DTM_TYPE_FLOAT8_E5M2, 8, 0, 0, 32, 7, 0, 1, 7, 14}, // "CUDA_R_8F_E5M2"
    {30, 441, 0, 331, 1, DTM_TYPE_FLOAT8_E8M0FNU, 8, 0, 0, 32, 7, 0, 2, 7, 15}, // "CUDA_R_8F_UE8M0"
    {31, 503, 284, 331, 1, DTM_TYPE_FLOAT6_E2M3FN, 6, 0, 6, 32, 7, 0, 2, 7, 14}, // "CUDA_R_6F_E2M3"
    {32, 518, 284, 331, 1, DTM_TYPE_FLOAT6_E3M2FN, 6, 0, 6, 32, 7, 0, 2, 7, 14}, // "CUDA_R_6F_E3M2"
    {33, 533, 284, 331, 1, DTM_TYPE_FLOAT4_E2M1FN, 4, 0, 6, 32, 7, 0, 2, 7, 14}, // "CUDA_R_4F_E2M1"
    {34, 457, 0, 331, 1, DTM_TYPE_FLOAT8_E5M3FNU, 8, 0, 0, 32, 7, 0, 3, 7, 15}, // "CUDA_R_8F_UE5M3"
};
static const dtm_span cuda_spans[] DTM_TIGHT = {
    {{0, 0, 0}, {0, 0, 0}, 0, 0},
    {{2887680, 0, 0}, {0, 0, 0}, 870, 0},
    {{3149824, 0, 0}, {0, 0, 0}, 875, 0},
    {{3409920, 0, 0}, {0, 0, 0}, 880, 0},
};
static const uint8_t cuda_weights[] DTM_TIGHT = {
    66, 66, 66, 66, 66, 66, 66, 66, 66, 66, 66, 66, 66, 66, 66, 66, 66, 66, 66, 66,
    66, 66, 66, 66, 66, 66, 66, 66, 66, 66, 66, 66, 66, 66, 66, 66, 66, 66, 66, 66,
    66, 66, 66, 66, 66, 66, 66, 66, 66, 0, 7, 11, 0, 7, 4, 66, 32, 66, 66, 66,
    66, 66, 66, 66, 66, 66, 66, 1, 66, 1, 12, 66, 66, 2, 66, 66, 66, 66, 66, 66,
    66, 66, 0, 66, 66, 0, 66, 66, 66, 66, 66, 66, 66, 66, 66, 4, 66, 66, 66, 66,
    66, 66, 66, 66, 66, 66, 66, 66, 66, 66, 66, 66, 66, 66, 66, 66, 66, 66, 66, 66,
    66, 66, 66, 66, 66, 66, 66, 66,
};
static const uint8_t cuda_slots[] DTM_TIGHT = {
    23, 24, 21, 22, 19, 20, 17, 18, 27, 28, 25, 26, 3, 7, 35, 0, 15, 16, 33, 0,
    2, 6, 13, 14, 11, 12, 34, 0, 0, 0, 0, 0, 29, 30, 1, 5, 9, 10, 4, 8,
    36, 0, 0, 0, 0, 0, 31, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 32,
};
static uint32_t cuda_find(const dtm_system *system, const char *text, size_t length)
{
    size_t slot = 0;
    (void)system, (void)text, (void)length, (void)cuda_weights;
    slot += cuda_weights[dtm_from_end(text, length, 2) + 0];
    slot += cuda_weights[dtm_from_start(text, length, 11) + 0];
    slot += cuda_weights[dtm_from_start(text, length, 7) + 0];
    slot += cuda_weights[dtm_from_start(text, length, 5) + 0];
    return slot < DTM_COUNT(cuda_slots) ? cuda_slots[slot] : 0;
}
static const uint16_t cuda_code_rows[] DTM_TIGHT = {
    1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20,
    21, 22, 23, 24, 25, 26, 27, 28, 29, 31, 32, 33, 34, 35, 36,
};
static const uint16_t cuda_code_keys[] DTM_TIGHT = {
    33, 36, 30, 6, 45, 48, 42, 1, 18, 1, 12, 1, 24, 1, 39, 51, 98, 1, 119, 1,
    9, 1, 21, 1, 15, 1, 27, 1, 54, 60, 75, 80, 83, 86, 129,
};
static const int16_t cuda_key_codes[] DTM_TIGHT = {
    -2, -1, -1, -1, -1, -1, 3, -1, -1, 20, -1, -1, 10, -1, -1, 24, -1, -1, 8, -1,
    -1, 22, -1, -1, 12, -1, -1, 26, -1, -1, 2, -1, -1, 0, -1, -1, 1, -1, -1, 14,
    -1, -1, 6, -1, -1, 4, -1, -1, 5, -1, -1, 15, -1, -1, 28, -1, -1, -1, -1, -1,
    29, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 30, -1, -1, -1, -1,
    -2, -1, -1, -2, -1, -1, -2, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -2, -1,
    -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -2,
    -1, -1, -1, -1, -1, -1, -1, -1, -1, 34,
};
static const dtm_system cuda_system = {
    {(const char *)&cuda_text + 865,
     (const char *)&cuda_text + 405,
     (const char *)&cuda_text + 860,
     36, 2, 0, 1, 0, 0},
    35, 130, cuda_code_rows, cuda_code_keys, cuda_key_codes,
    (const char *)&cuda_text, cuda_rows, NULL, cuda_spans, NULL, 36,
    cuda_find, 2887168, {3410432, 0, 0}, {0, 0, 0}, {850, 855}, 1, 0, 0, 1, 1, 0
};
const dtm_system *dtm_cuda(void) { return &cuda_system; }
#endif

#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_CUDA_CPP)
static const struct {
    char at0[1], at1[59], at60[56], at116[47], at163[47], at210[47], at257[36],
        at293[35], at328[35], at363[35], at398[34], at432[34], at466[34], at500[33],
        at533[32], at565[19], at584[17], at601[17], at618[17], at635[16], at651[16],
        at667[16], at683[16], at699[16], at715[16], at731[16], at747[16], at763[16],
        at779[16], at795[16], at811[16], at827[16], at843[15], at858[15], at873[15],
        at888[15], at903[15], at918[14], at932[14], at946[14], at960[14], at974[14],
        at988[14], at1002[14], at1016[14], at1030[14], at1044[13], at1057[12], at1069[11],
        at1080[11], at1091[11], at1102[11], at1113[10], at1123[10], at1133[10], at1143[10],
        at1153[9], at1162[9], at1171[9], at1180[9], at1189[9], at1198[8], at1206[8],
        at1214[8], at1222[8], at1230[8], at1238[8], at1246[8], at1254[8], at1262[7],
        at1269[7], at1276[7], at1283[7], at1290[7], at1297[7], at1304[7], at1311[7],
        at1318[6], at1324[6], at1330[6], at1336[6], at1342[5], at1347[5], at1352[5],
        at1357[5], at1362[5], at1367[5], at1372[5], at1377[5], slack[DTM_NAME_MAX];
} cuda_cpp_text = {
    "",
    "the fn type, with no infinities and a largest value of 448",
    "its sign depends on the platform; use int8_t or uint8_t",
    "a vector of 2 32-bit values, and no 2-bit type",
    "a vector of 3 32-bit values, and no 3-bit type",
    "a vector of 4 32-bit values, and no 4-bit type",
    "CUDA Toolkit include/vector_types.h",
    "CUDA Toolkit include/cuda_fp16.hpp",
    "CUDA Toolkit include/cuda_bf16.hpp",
    "its format depends on the platform",
    "CUDA Toolkit include/cuda_fp8.hpp",
    "CUDA Toolkit include/cuda_fp6.hpp",
    "CUDA Toolkit include/cuda_fp4.hpp",
    "CUDA Toolkit include/cuComplex.h",
    "std:: cuda:: :: const sizeof(*)",
    "unsigned long long",
    "__nv_fp8x2_ue5m3",
    "__nv_fp8x4_ue5m3",
    "it has no values",
    "cuDoubleComplex",
    "__nv_fp8x2_e4m3",
    "__nv_fp8x4_e4m3",
    "__nv_fp8x2_e5m2",
    "__nv_fp8x4_e5m2",
    "__nv_fp8x2_e8m0",
    "__nv_fp8x4_e8m0",
    "__nv_fp6x2_e2m3",
    "__nv_fp6x4_e2m3",
    "__nv_fp6x2_e3m2",
    "__nv_fp6x4_e3m2",
    "__nv_fp4x2_e2m1",
    "__nv_fp4x4_e2m1",
    "CUDA C++ types",
    "cuFloatComplex",
    "__nv_bfloat162",
    "__nv_fp8_ue5m3",
    "unsigned short",
    "__nv_bfloat16",
    "__nv_fp8_e4m3",
    "__nv_fp8_e5m2",
    "__nv_fp8_e8m0",
    "__nv_fp6_e2m3",
    "__nv_fp6_e3m2",
    "__nv_fp4_e2m1",
    "unsigned char",
    "unsigned long",
    "unsigned int",
    "long double",
    "__nv_half2",
    "ulonglong2",
    "ulonglong3",
    "ulonglong4",
    "cuComplex",
    "__nv_half",
    "ptrdiff_t",
    "uintptr_t",
    "cuda-cpp",
    "uint16_t",
    "uint32_t",
    "uint64_t",
    "unsigned",
    "ISO C23",
    "__half2",
    "ushort2",
    "ushort3",
    "ushort4",
    "double2",
    "double3",
    "double4",
    "__half",
    "uchar2",
    "uchar3",
    "uchar4",
    "float2",
    "float3",
    "float4",
    "size_t",
    "float",
    "uint2",
    "uint3",
    "uint4",
    "name",
    "code",
    "13.5",
    "bool",
    "11.8",
    "12.8",
    "13.4",
    "void",
    ""
};
#endif

/* ---- cuda-cpp ---- */

#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_CUDA_CPP)
static const dtm_stored_row cuda_cpp_rows[] DTM_TIGHT = {
    {DTM_NO_CODE, 1357, 0, 1198, 1, DTM_TYPE_BOOL, 8, 0, 0, 32, 7, 0, 0, 7, 4}, // "bool"
    {DTM_NO_CODE, 109, 0, 1198, 1, DTM_TYPE_INT8, 8, 0, 0, 32, 7, 0, 0, 7, 6}, // "int8_t"
    {DTM_NO_CODE, 1163, 0, 1198, 1, DTM_TYPE_INT16, 16, 0, 0, 32, 7, 0, 0, 7, 7}, // "int16_t"
    {DTM_NO_CODE, 1172, 0, 1198, 1, DTM_TYPE_INT32, 32, 0, 0, 32, 7, 0, 0, 7, 7}, // "int32_t"
    {DTM_NO_CODE, 1181, 0, 1198, 1, DTM_TYPE_INT64, 64, 0, 0, 32, 7, 0, 0, 7, 7}, // "int64_t"
    {DTM_NO_CODE, 108, 0, 1198, 1, DTM_TYPE_UINT8, 8, 0, 0, 32, 7, 0, 0, 7, 7}, // "uint8_t"
    {DTM_NO_CODE, 1162, 0, 1198, 1, DTM_TYPE_UINT16, 16, 0, 0, 32, 7, 0, 0, 7, 8}, // "uint16_t"
    {DTM_NO_CODE, 1171, 0, 1198, 1, DTM_TYPE_UINT32, 32, 0, 0, 32, 7, 0, 0, 7, 8}, // "uint32_t"
    {DTM_NO_CODE, 1180, 0, 1198, 1, DTM_TYPE_UINT64, 64, 0, 0, 32, 7, 0, 0, 7, 8}, // "uint64_t"
    {DTM_NO_CODE, 1318, 0, 1198, 1, DTM_TYPE_FLOAT32, 32, 0, 0, 32, 7, 0, 0, 7, 5}, // "float"
    {DTM_NO_CODE, 1062, 0, 1198, 1, DTM_TYPE_FLOAT64, 64, 0, 0, 32, 7, 0, 0, 7, 6}, // "double"
    {DTM_NO_CODE, 858, 0, 500, 1, DTM_TYPE_COMPLEX64, 64, 0, 0, 32, 7, 0, 0, 7, 14}, // "cuFloatComplex"
    {DTM_NO_CODE, 635, 0, 500, 1, DTM_TYPE_COMPLEX128, 128, 0, 0, 32, 7, 0, 0, 7, 15}, // "cuDoubleComplex"
    {DTM_NO_CODE, 1113, 0, 500, 1, DTM_TYPE_COMPLEX64, 64, 0, 0, 33, 7, 0, 0, 7, 9}, // "cuComplex"
    {DTM_NO_CODE, 1262, 0, 293, 1, DTM_TYPE_FLOAT16, 16, 0, 0, 32, 7, 0, 0, 7, 6}, // "__half"
    {DTM_NO_CODE, 1128, 0, 293, 1, DTM_TYPE_FLOAT16, 16, 0, 0, 33, 7, 0, 0, 7, 4}, // "half"
    {DTM_NO_CODE, 1123, 0, 293, 1, DTM_TYPE_FLOAT16, 16, 0, 0, 33, 7, 0, 0, 7, 9}, // "__nv_half"
    {DTM_NO_CODE, 1125, 0, 293, 1, DTM_TYPE_FLOAT16, 16, 0, 0, 33, 7, 0, 0, 7, 7}, // "nv_half"
    {DTM_NO_CODE, 1206, 0, 293, 2, DTM_TYPE_FLOAT16, 16, 0, 0, 32, 7, 0, 0, 7, 7}, // "__half2"
    {DTM_NO_CODE, 1074, 0, 293, 2, DTM_TYPE_FLOAT16, 16, 0, 0, 33, 7, 0, 0, 7, 5}, // "half2"
    {DTM_NO_CODE, 1069, 0, 293, 2, DTM_TYPE_FLOAT16, 16, 0, 0, 33, 7, 0, 0, 7, 10}, // "__nv_half2"
    {DTM_NO_CODE, 1071, 0, 293, 2, DTM_TYPE_FLOAT16, 16, 0, 0, 33, 7, 0, 0, 7, 8}, // "nv_half2"
    {DTM_NO_CODE, 918, 0, 328, 1, DTM_TYPE_BFLOAT16, 16, 0, 0, 32, 7, 0, 0, 7, 13}, // "__nv_bfloat16"
    {DTM_NO_CODE, 920, 0, 328, 1, DTM_TYPE_BFLOAT16, 16, 0, 0, 33, 7, 0, 0, 7, 11}, // "nv_bfloat16"
    {DTM_NO_CODE, 873, 0, 328, 2, DTM_TYPE_BFLOAT16, 16, 0, 0, 32, 7, 0, 0, 7, 14}, // "__nv_bfloat162"
    {DTM_NO_CODE, 875, 0, 328, 2, DTM_TYPE_BFLOAT16, 16, 0, 0, 33, 7, 0, 0, 7, 12}, // "nv_bfloat162"
    {DTM_NO_CODE, 932, 1, 398, 1, DTM_TYPE_FLOAT8_E4M3FN, 8, 0, 0, 32, 7, 0, 1, 7, 13}, // "__nv_fp8_e4m3"
    {DTM_NO_CODE, 651, 1, 398, 2, DTM_TYPE_FLOAT8_E4M3FN, 8, 0, 0, 32, 7, 0, 1, 7, 15}, // "__nv_fp8x2_e4m3"
    {DTM_NO_CODE, 667, 1, 398, 4, DTM_TYPE_FLOAT8_E4M3FN, 8, 0, 0, 32, 7, 0, 1, 7, 15}, // "__nv_fp8x4_e4m3"
    {DTM_NO_CODE, 946, 0, 398, 1, DTM_TYPE_FLOAT8_E5M2, 8, 0, 0, 32, 7, 0, 1, 7, 13}, // "__nv_fp8_e5m2"
    {DTM_NO_CODE, 683, 0, 398, 2, DTM_TYPE_FLOAT8_E5M2, 8, 0, 0, 32, 7, 0, 1, 7, 15}, // "__nv_fp8x2_e5m2"
    {DTM_NO_CODE, 699, 0, 398, 4, DTM_TYPE_FLOAT8_E5M2, 8, 0, 0, 32, 7, 0, 1, 7, 15}, // "__nv_fp8x4_e5m2"
    {DTM_NO_CODE, 960, 0, 398, 1, DTM_TYPE_FLOAT8_E8M0FNU, 8, 0, 0, 32, 7, 0, 2, 7, 13}, // "__nv_fp8_e8m0"
    {DTM_NO_CODE, 715, 0, 398, 2, DTM_TYPE_FLOAT8_E8M0FNU, 8, 0, 0, 32, 7, 0, 2, 7, 15}, // "__nv_fp8x2_e8m0"
    {DTM_NO_CODE, 731, 0, 398, 4, DTM_TYPE_FLOAT8_E8M0FNU, 8, 0, 0, 32, 7, 0, 2, 7, 15}, // "__nv_fp8x4_e8m0"
    {DTM_NO_CODE, 888, 0, 398, 1, DTM_TYPE_FLOAT8_E5M3FNU, 8, 0, 0, 32, 7, 0, 3, 7, 14}, // "__nv_fp8_ue5m3"
    {DTM_NO_CODE, 584, 0, 398, 2, DTM_TYPE_FLOAT8_E5M3FNU, 8, 0, 0, 32, 7, 0, 3, 7, 16}, // "__nv_fp8x2_ue5m3"
    {DTM_NO_CODE, 601, 0, 398, 4, DTM_TYPE_FLOAT8_E5M3FNU, 8, 0, 0, 32, 7, 0, 3, 7, 16}, // "__nv_fp8x4_ue5m3"
    {DTM_NO_CODE, 974, 0, 432, 1, DTM_TYPE_FLOAT6_E2M3FN, 6, 0, 4, 32, 7, 0, 2, 7, 13}, // "__nv_fp6_e2m3"
    {DTM_NO_CODE, 747, 0, 432, 2, DTM_TYPE_FLOAT6_E2M3FN, 6, 0, 4, 32, 7, 0, 2, 7, 15}, // "__nv_fp6x2_e2m3"
    {DTM_NO_CODE, 763, 0, 432, 4, DTM_TYPE_FLOAT6_E2M3FN, 6, 0, 4, 32, 7, 0, 2, 7, 15}, // "__nv_fp6x4_e2m3"
    {DTM_NO_CODE, 988, 0, 432, 1, DTM_TYPE_FLOAT6_E3M2FN, 6, 0, 4, 32, 7, 0, 2, 7, 13}, // "__nv_fp6_e3m2"
    {DTM_NO_CODE, 779, 0, 432, 2, DTM_TYPE_FLOAT6_E3M2FN, 6, 0, 4, 32, 7, 0, 2, 7, 15}, // "__nv_fp6x2_e3m2"
    {DTM_NO_CODE, 795, 0, 432, 4, DTM_TYPE_FLOAT6_E3M2FN, 6, 0, 4, 32, 7, 0, 2, 7, 15}, // "__nv_fp6x4_e3m2"
    {DTM_NO_CODE, 1002, 0, 466, 1, DTM_TYPE_FLOAT4_E2M1FN, 4, 0, 4, 32, 7, 0, 2, 7, 13}, // "__nv_fp4_e2m1"
    {DTM_NO_CODE, 811, 0, 466, 2, DTM_TYPE_FLOAT4_E2M1FN, 4, 0, 1, 32, 7, 0, 2, 7, 15}, // "__nv_fp4x2_e2m1"
    {DTM_NO_CODE, 827, 0, 466, 4, DTM_TYPE_FLOAT4_E2M1FN, 4, 0, 1, 32, 7, 0, 2, 7, 15}, // "__nv_fp4x4_e2m1"
    {DTM_NO_CODE, 1270, 0, 257, 2, DTM_TYPE_INT8, 8, 0, 0, 32, 7, 0, 0, 7, 5}, // "char2"
    {DTM_NO_CODE, 1277, 0, 257, 3, DTM_TYPE_INT8, 8, 0, 0, 32, 7, 0, 0, 7, 5}, // "char3"
    {DTM_NO_CODE, 1284, 0, 257, 4, DTM_TYPE_INT8, 8, 0, 0, 32, 7, 0, 0, 7, 5}, // "char4"
    {DTM_NO_CODE, 1269, 0, 257, 2, DTM_TYPE_UINT8, 8, 0, 0, 32, 7, 0, 0, 7, 6}, // "uchar2"
    {DTM_NO_CODE, 1276, 0, 257, 3, DTM_TYPE_UINT8, 8, 0, 0, 32, 7, 0, 0, 7, 6}, // "uchar3"
    {DTM_NO_CODE, 1283, 0, 257, 4, DTM_TYPE_UINT8, 8, 0, 0, 32, 7, 0, 0, 7, 6}, // "uchar4"
    {DTM_NO_CODE, 1215, 0, 257, 2, DTM_TYPE_INT16, 16, 0, 0, 32, 7, 0, 0, 7, 6}, // "short2"
    {DTM_NO_CODE, 1223, 0, 257, 3, DTM_TYPE_INT16, 16, 0, 0, 32, 7, 0, 0, 7, 6}, // "short3"
    {DTM_NO_CODE, 1231, 0, 257, 4, DTM_TYPE_INT16, 16, 0, 0, 32, 7, 0, 0, 7, 6}, // "short4"
    {DTM_NO_CODE, 1214, 0, 257, 2, DTM_TYPE_UINT16, 16, 0, 0, 32, 7, 0, 0, 7, 7}, // "ushort2"
    {DTM_NO_CODE, 1222, 0, 257, 3, DTM_TYPE_UINT16, 16, 0, 0, 32, 7, 0, 0, 7, 7}, // "ushort3"
    {DTM_NO_CODE, 1230, 0, 257, 4, DTM_TYPE_UINT16, 16, 0, 0, 32, 7, 0, 0, 7, 7}, // "ushort4"
    {DTM_NO_CODE, 1325, 116, 257, 2, DTM_TYPE_INT32, 32, 0, 0, 32, 7, 0, 0, 7, 4}, // "int2"
    {DTM_NO_CODE, 1331, 163, 257, 3, DTM_TYPE_INT32, 32, 0, 0, 32, 7, 0, 0, 7, 4}, // "int3"
    {DTM_NO_CODE, 1337, 210, 257, 4, DTM_TYPE_INT32, 32, 0, 0, 32, 7, 0, 0, 7, 4}, // "int4"
    {DTM_NO_CODE, 1324, 116, 257, 2, DTM_TYPE_UINT32, 32, 0, 0, 32, 7, 0, 0, 7, 5}, // "uint2"
    {DTM_NO_CODE, 1330, 163, 257, 3, DTM_TYPE_UINT32, 32, 0, 0, 32, 7, 0, 0, 7, 5}, // "uint3"
    {DTM_NO_CODE, 1336, 210, 257, 4, DTM_TYPE_UINT32, 32, 0, 0, 32, 7, 0, 0, 7, 5}, // "uint4"
    {DTM_NO_CODE, 1081, 0, 257, 2, DTM_TYPE_INT64, 64, 0, 0, 32, 7, 0, 0, 7, 9}, // "longlong2"
    {DTM_NO_CODE, 1092, 0, 257, 3, DTM_TYPE_INT64, 64, 0, 0, 32, 7, 0, 0, 7, 9}, // "longlong3"
    {DTM_NO_CODE, 1103, 0, 257, 4, DTM_TYPE_INT64, 64, 0, 0, 32, 7, 0, 0, 7, 9}, // "longlong4"
    {DTM_NO_CODE, 1080, 0, 257, 2, DTM_TYPE_UINT64, 64, 0, 0, 32, 7, 0, 0, 7, 10}, // "ulonglong2"
    {DTM_NO_CODE, 1091, 0, 257, 3, DTM_TYPE_UINT64, 64, 0, 0, 32, 7, 0, 0, 7, 10}, // "ulonglong3"
    {DTM_NO_CODE, 1102, 0, 257, 4, DTM_TYPE_UINT64, 64, 0, 0, 32, 7, 0, 0, 7, 10}, // "ulonglong4"
    {DTM_NO_CODE, 1290, 116, 257, 2, DTM_TYPE_FLOAT32, 32, 0, 0, 32, 7, 0, 0, 7, 6}, // "float2"
    {DTM_NO_CODE, 1297, 163, 257, 3, DTM_TYPE_FLOAT32, 32, 0, 0, 32, 7, 0, 0, 7, 6}, // "float3"
    {DTM_NO_CODE, 1304, 210, 257, 4, DTM_TYPE_FLOAT32, 32, 0, 0, 32, 7, 0, 0, 7, 6}, // "float4"
    {DTM_NO_CODE, 1238, 0, 257, 2, DTM_TYPE_FLOAT64, 64, 0, 0, 32, 7, 0, 0, 7, 7}, // "double2"
    {DTM_NO_CODE, 1246, 0, 257, 3, DTM_TYPE_FLOAT64, 64, 0, 0, 32, 7, 0, 0, 7, 7}, // "double3"
    {DTM_NO_CODE, 1254, 0, 257, 4, DTM_TYPE_FLOAT64, 64, 0, 0, 32, 7, 0, 0, 7, 7}, // "double4"
    {DTM_NO_CODE, 1018, 0, 1198, 1, DTM_TYPE_INT8, 8, 0, 0, 33, 7, 0, 0, 7, 11}, // "signed char"
    {DTM_NO_CODE, 1016, 0, 1198, 1, DTM_TYPE_UINT8, 8, 0, 0, 33, 7, 0, 0, 7, 13}, // "unsigned char"
    {DTM_NO_CODE, 912, 0, 1198, 1, DTM_TYPE_INT16, 16, 0, 0, 33, 7, 0, 0, 7, 5}, // "short"
    {DTM_NO_CODE, 903, 0, 1198, 1, DTM_TYPE_UINT16, 16, 0, 0, 33, 7, 0, 0, 7, 14}, // "unsigned short"
    {DTM_NO_CODE, 1053, 0, 1198, 1, DTM_TYPE_INT32, 32, 0, 0, 33, 7, 0, 0, 7, 3}, // "int"
    {DTM_NO_CODE, 1189, 0, 1198, 1, DTM_TYPE_UINT32, 32, 0, 0, 33, 7, 0, 0, 7, 8}, // "unsigned"
    {DTM_NO_CODE, 1044, 0, 1198, 1, DTM_TYPE_UINT32, 32, 0, 0, 33, 7, 0, 0, 7, 12}, // "unsigned int"
    {DTM_NO_CODE, 574, 0, 1198, 1, DTM_TYPE_INT64, 64, 0, 0, 33, 7, 0, 0, 7, 9}, // "long long"
    {DTM_NO_CODE, 565, 0, 1198, 1, DTM_TYPE_UINT64, 64, 0, 0, 33, 7, 0, 0, 7, 18}, // "unsigned long long"
    {DTM_NO_CODE, 579, 0, 1198, 1, DTM_TYPE_INT64, 64, 0, 0, 33, 1, 0, 0, 1, 4}, // "long"
    {DTM_NO_CODE, 579, 0, 1198, 1, DTM_TYPE_INT32, 32, 0, 0, 33, 6, 0, 0, 6, 4}, // "long"
    {DTM_NO_CODE, 1030, 0, 1198, 1, DTM_TYPE_UINT64, 64, 0, 0, 33, 1, 0, 0, 1, 13}, // "unsigned long"
    {DTM_NO_CODE, 1030, 0, 1198, 1, DTM_TYPE_UINT32, 32, 0, 0, 33, 6, 0, 0, 6, 13}, // "unsigned long"
    {DTM_NO_CODE, 1311, 0, 1198, 1, DTM_TYPE_UINT64, 64, 0, 0, 33, 3, 0, 0, 3, 6}, // "size_t"
    {DTM_NO_CODE, 1311, 0, 1198, 1, DTM_TYPE_UINT32, 32, 0, 0, 33, 4, 0, 0, 4, 6}, // "size_t"
    {DTM_NO_CODE, 1133, 0, 1198, 1, DTM_TYPE_INT64, 64, 0, 0, 33, 3, 0, 0, 3, 9}, // "ptrdiff_t"
    {DTM_NO_CODE, 1133, 0, 1198, 1, DTM_TYPE_INT32, 32, 0, 0, 33, 4, 0, 0, 4, 9}, // "ptrdiff_t"
    {DTM_NO_CODE, 1144, 0, 1198, 1, DTM_TYPE_INT64, 64, 0, 0, 33, 3, 0, 0, 3, 8}, // "intptr_t"
    {DTM_NO_CODE, 1144, 0, 1198, 1, DTM_TYPE_INT32, 32, 0, 0, 33, 4, 0, 0, 4, 8}, // "intptr_t"
    {DTM_NO_CODE, 1143, 0, 1198, 1, DTM_TYPE_UINT64, 64, 0, 0, 33, 3, 0, 0, 3, 9}, // "uintptr_t"
    {DTM_NO_CODE, 1143, 0, 1198, 1, DTM_TYPE_UINT32, 32, 0, 0, 33, 4, 0, 0, 4, 9}, // "uintptr_t"
    {DTM_NO_CODE, 1025, 60, 1198, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 4}, // "char"
    {DTM_NO_CODE, 1057, 363, 1198, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 11}, // "long double"
    {DTM_NO_CODE, 1377, 618, 1198, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 4}, // "void"
};
static const dtm_span cuda_cpp_spans[] DTM_TIGHT = {
    {{0, 0, 0}, {0, 0, 0}, 0, 0},
    {{2887680, 0, 0}, {0, 0, 0}, 1362, 0},
    {{3149824, 0, 0}, {0, 0, 0}, 1367, 0},
    {{3409920, 0, 0}, {0, 0, 0}, 1372, 0},
};
static const uint8_t cuda_cpp_weights[] DTM_TIGHT = {
    209, 209, 209, 209, 209, 209, 209, 209, 209, 209, 209, 209, 209, 209, 209, 209, 209, 209, 209, 209,
    209, 209, 209, 209, 209, 209, 209, 209, 209, 209, 209, 209, 4, 209, 209, 209, 209, 209, 209, 209,
    209, 209, 209, 209, 209, 209, 209, 209, 0, 41, 1, 2, 0, 14, 3, 209, 21, 209, 209, 209,
    209, 209, 209, 209, 209, 209, 209, 209, 209, 209, 209, 209, 209, 209, 209, 209, 209, 209, 209, 209,
    209, 209, 209, 209, 209, 209, 209, 209, 209, 209, 209, 209, 209, 209, 209, 0, 209, 32, 45, 38,
    41, 33, 19, 3, 13, 8, 209, 209, 0, 10, 15, 5, 72, 209, 44, 28, 5, 12, 16, 209,
    58, 209, 209, 209, 209, 209, 209, 209,
};
static const uint8_t cuda_cpp_slots[] DTM_TIGHT = {
    0, 47, 19, 46, 41, 44, 40, 43, 68, 87, 66, 71, 67, 69, 86, 70, 62, 21, 85, 60,
    0, 29, 61, 28, 65, 0, 2, 63, 95, 20, 64, 82, 0, 5, 4, 32, 3, 31, 15, 8,
    9, 0, 35, 74, 34, 72, 77, 73, 75, 22, 76, 6, 84, 10, 17, 13, 42, 39, 12, 25,
    0, 56, 89, 54, 93, 55, 91, 0, 53, 0, 51, 80, 52, 33, 30, 27, 50, 0, 7, 48,
    23, 100, 49, 16, 59, 26, 57, 0, 58, 0, 1, 38, 37, 45, 36, 97, 0, 0, 0, 0,
    0, 18, 0, 0, 0, 0, 0, 0, 24, 0, 0, 0, 81, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 83, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 79, 0, 14, 0, 0, 0, 0, 11, 0, 0, 0, 0, 0, 0, 101, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 78, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 99,
};
static uint32_t cuda_cpp_find(const dtm_system *system, const char *text, size_t length)
{
    size_t slot = 0;
    (void)system, (void)text, (void)length, (void)cuda_cpp_weights;
    slot += cuda_cpp_weights[dtm_from_end(text, length, 7) + 0];
    slot += cuda_cpp_weights[dtm_from_end(text, length, 5) + 0];
    slot += cuda_cpp_weights[dtm_from_start(text, length, 12) + 0];
    slot += cuda_cpp_weights[dtm_from_start(text, length, 9) + 0];
    slot += cuda_cpp_weights[dtm_from_start(text, length, 4) + 0];
    return slot < DTM_COUNT(cuda_cpp_slots) ? cuda_cpp_slots[slot] : 0;
}
static const int16_t cuda_cpp_key_codes[] DTM_TIGHT = {
    -2, -1,
};
static const dtm_system cuda_cpp_system = {
    {(const char *)&cuda_cpp_text + 1153,
     (const char *)&cuda_cpp_text + 843,
     (const char *)&cuda_cpp_text + 1352,
     101, 2, 0, 0, 0, 0},
    0, 2, NULL, NULL, cuda_cpp_key_codes,
    (const char *)&cuda_cpp_text, cuda_cpp_rows, NULL, cuda_cpp_spans, NULL, 101,
    cuda_cpp_find, 2887168, {3410432, 0, 0}, {0, 0, 0}, {1342, 1347}, 533, 0, 0, 1, 1, 0
};
const dtm_system *dtm_cuda_cpp(void) { return &cuda_cpp_system; }
#endif

#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_DOTNET)
static const struct {
    char at0[1], at1[100], at101[84], at185[73], at258[63], at321[59], at380[55],
        at435[54], at489[47], at536[33], at569[28], at597[24], at621[22], at643[11],
        at654[9], at663[8], at671[8], at679[8], at687[8], at695[8], at703[8],
        at711[7], at718[7], at725[7], at732[7], at739[7], at746[7], at753[7],
        at760[7], at767[7], at774[7], at781[6], at787[6], at793[6], at799[6],
        at805[6], at811[5], at816[5], at821[5], at826[5], at831[5], at836[5],
        at841[5], at846[4], at850[3], at853[2], slack[DTM_NAME_MAX];
} dotnet_text = {
    "",
    "global:: System. Numerics. typeof(*) *[] Span<*> ReadOnlySpan<*> Memory<*> Tensor<*> DenseTensor<*>",
    "dotnet/runtime src/libraries/System.Private.CoreLib/src/System/Numerics/BFloat16.cs",
    "dotnet/runtime src/libraries/System.Runtime.Numerics/src/System/Numerics",
    "dotnet/runtime src/libraries/System.Private.CoreLib/src/System",
    "integers are known at widths of 1 to 8, 16, 32 and 64 bits",
    "its width depends on the platform; use float or double",
    "it is a decimal float, and only binary ones are known",
    "it is text, in UTF-16; for its bits use ushort",
    ".NET types, by their names in C#",
    "strings have no fixed width",
    "unsigned, unlike Java's",
    "it has no fixed width",
    "BigInteger",
    "BFloat16",
    "Boolean",
    "UIntPtr",
    "Complex",
    "decimal",
    "Decimal",
    "UInt128",
    "csharp",
    "dotnet",
    "UInt16",
    "UInt32",
    "UInt64",
    "Single",
    "Double",
    "string",
    "String",
    "NFloat",
    "sbyte",
    "SByte",
    "ulong",
    "float",
    "nuint",
    "name",
    "code",
    "bool",
    "Half",
    "nint",
    "char",
    "Char",
    "clr",
    "11",
    "7",
    ""
};
#endif

/* ---- dotnet ---- */

#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_DOTNET)
static const dtm_stored_row dotnet_rows[] DTM_TIGHT = {
    {DTM_NO_CODE, 821, 0, 258, 1, DTM_TYPE_BOOL, 8, 0, 0, 32, 7, 0, 0, 7, 4}, // "bool"
    {DTM_NO_CODE, 781, 0, 258, 1, DTM_TYPE_INT8, 8, 0, 0, 32, 7, 0, 0, 7, 5}, // "sbyte"
    {DTM_NO_CODE, 782, 597, 258, 1, DTM_TYPE_UINT8, 8, 0, 0, 32, 7, 0, 0, 7, 4}, // "byte"
    {DTM_NO_CODE, 530, 0, 258, 1, DTM_TYPE_INT16, 16, 0, 0, 32, 7, 0, 0, 7, 5}, // "short"
    {DTM_NO_CODE, 529, 0, 258, 1, DTM_TYPE_UINT16, 16, 0, 0, 32, 7, 0, 0, 7, 6}, // "ushort"
    {DTM_NO_CODE, 807, 0, 258, 1, DTM_TYPE_INT32, 32, 0, 0, 32, 7, 0, 0, 7, 3}, // "int"
    {DTM_NO_CODE, 806, 0, 258, 1, DTM_TYPE_UINT32, 32, 0, 0, 32, 7, 0, 0, 7, 4}, // "uint"
    {DTM_NO_CODE, 794, 0, 258, 1, DTM_TYPE_INT64, 64, 0, 0, 32, 7, 0, 0, 7, 4}, // "long"
    {DTM_NO_CODE, 793, 0, 258, 1, DTM_TYPE_UINT64, 64, 0, 0, 32, 7, 0, 0, 7, 5}, // "ulong"
    {DTM_NO_CODE, 826, 0, 258, 1, DTM_TYPE_FLOAT16, 16, 0, 0, 32, 7, 0, 0, 7, 4}, // "Half"
    {DTM_NO_CODE, 799, 0, 258, 1, DTM_TYPE_FLOAT32, 32, 0, 0, 32, 7, 0, 0, 7, 5}, // "float"
    {DTM_NO_CODE, 428, 0, 258, 1, DTM_TYPE_FLOAT64, 64, 0, 0, 32, 7, 0, 0, 7, 6}, // "double"
    {DTM_NO_CODE, 831, 0, 258, 1, DTM_TYPE_INT64, 64, 0, 0, 33, 3, 0, 0, 3, 4}, // "nint"
    {DTM_NO_CODE, 805, 0, 258, 1, DTM_TYPE_UINT64, 64, 0, 0, 33, 3, 0, 0, 3, 5}, // "nuint"
    {DTM_NO_CODE, 831, 0, 258, 1, DTM_TYPE_INT32, 32, 0, 0, 1, 4, 0, 0, 4, 4}, // "nint"
    {DTM_NO_CODE, 805, 0, 258, 1, DTM_TYPE_UINT32, 32, 0, 0, 1, 4, 0, 0, 4, 5}, // "nuint"
    {DTM_NO_CODE, 654, 0, 101, 1, DTM_TYPE_BFLOAT16, 16, 0, 0, 0, 7, 0, 1, 7, 8}, // "BFloat16"
    {DTM_NO_CODE, 679, 0, 185, 1, DTM_TYPE_COMPLEX128, 128, 0, 0, 32, 7, 0, 0, 7, 7}, // "Complex"
    {DTM_NO_CODE, 643, 621, 185, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 10}, // "BigInteger"
    {DTM_NO_CODE, 836, 489, 258, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 4}, // "char"
    {DTM_NO_CODE, 760, 569, 258, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 1, 0, 7, 6}, // "string"
    {DTM_NO_CODE, 687, 435, 258, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 7}, // "decimal"
    {DTM_NO_CODE, 704, 321, 258, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 2, 7, 6}, // "Int128"
    {DTM_NO_CODE, 703, 321, 258, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 2, 7, 7}, // "UInt128"
    {DTM_NO_CODE, 774, 380, 258, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 3, 7, 6}, // "NFloat"
};
static const dtm_span dotnet_spans[] DTM_TIGHT = {
    {{0, 0, 0}, {0, 0, 0}, 0, 0},
    {{2883584, 0, 0}, {0, 0, 0}, 850, 0},
    {{1835008, 0, 0}, {0, 0, 0}, 853, 0},
    {{1572864, 0, 0}, {0, 0, 0}, 661, 0},
};
static const dtm_spelling dotnet_spellings[] DTM_TIGHT = {
    {663, 0, 7, 2}, {787, 1, 5, 2}, {788, 2, 4, 2}, {726, 3, 5, 2}, {725, 4, 6, 2},
    {733, 5, 5, 2}, {732, 6, 6, 2}, {740, 7, 5, 2}, {739, 8, 6, 2}, {826, 9, 4, 2},
    {746, 10, 6, 2}, {753, 11, 6, 2}, {672, 12, 6, 2}, {671, 13, 7, 2}, {672, 14, 6, 2},
    {671, 15, 7, 2}, {654, 16, 8, 2}, {679, 17, 7, 2}, {643, 18, 10, 2}, {841, 19, 4, 2},
    {767, 20, 6, 2}, {695, 21, 7, 2}, {704, 22, 6, 2}, {703, 23, 7, 2}, {774, 24, 6, 2},
};
static const uint8_t dotnet_weights[] DTM_TIGHT = {
    39, 39, 39, 19, 6, 1, 0, 1, 4, 39, 19, 39, 39, 39, 39, 39, 39, 39, 39, 39,
    39, 39, 39, 39, 39, 39, 39, 39, 39, 39, 39, 39, 39, 39, 39, 39, 39, 39, 39, 39,
    39, 39, 39, 39, 39, 39, 39, 39, 39, 5, 2, 14, 14, 39, 4, 39, 39, 39, 39, 39,
    39, 39, 39, 39, 39, 39, 17, 10, 7, 39, 39, 39, 1, 19, 39, 39, 39, 39, 16, 39,
    9, 39, 39, 0, 39, 21, 39, 39, 39, 39, 39, 39, 39, 39, 39, 39, 39, 16, 4, 9,
    5, 0, 26, 7, 39, 18, 39, 39, 6, 6, 0, 39, 39, 39, 14, 3, 1, 1, 39, 39,
    39, 39, 39, 39, 39, 39, 39, 39,
};
static const uint8_t dotnet_slots[] DTM_TIGHT = {
    46, 27, 14, 21, 2, 4, 36, 13, 7, 9, 3, 12, 22, 37, 47, 5, 1, 43, 26, 8,
    38, 48, 31, 28, 29, 34, 30, 49, 11, 20, 45, 39, 50, 35, 33, 32, 44, 42, 6,
};
static uint32_t dotnet_find(const dtm_system *system, const char *text, size_t length)
{
    size_t slot = 0;
    (void)system, (void)text, (void)length, (void)dotnet_weights;
    slot += dotnet_weights[dtm_from_start(text, length, 4) + 0];
    slot += dotnet_weights[dtm_from_start(text, length, 0) + 0];
    slot += dotnet_weights[length + 0];
    return slot < DTM_COUNT(dotnet_slots) ? dotnet_slots[slot] : 0;
}
static const int16_t dotnet_key_codes[] DTM_TIGHT = {
    -2, -1,
};
static const dtm_system dotnet_system = {
    {(const char *)&dotnet_text + 718,
     (const char *)&dotnet_text + 536,
     (const char *)&dotnet_text + 850,
     25, 3, 0, 0, 0, 0},
    0, 2, NULL, NULL, dotnet_key_codes,
    (const char *)&dotnet_text, dotnet_rows, NULL, dotnet_spans, dotnet_spellings, 50,
    dotnet_find, 1310720, {2883584, 0, 0}, {0, 0, 0}, {811, 816, 846}, 1, 711, 0, 0, 1, 0
};
const dtm_system *dtm_dotnet(void) { return &dotnet_system; }
#endif

#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_GGML)
static const struct {
    char at0[1], at1[183], at184[176], at360[176], at536[121], at657[121], at778[121],
        at899[119], at1018[119], at1137[119], at1256[119], at1375[91], at1466[91], at1557[91],
        at1648[90], at1738[90], at1828[90], at1918[90], at2008[90], at2098[90], at2188[90],
        at2278[90], at2368[90], at2458[89], at2547[89], at2636[89], at2725[74], at2799[51],
        at2850[42], at2892[29], at2921[21], at2942[21], at2963[21], at2984[19], at3003[19],
        at3022[19], at3041[18], at3059[18], at3077[17], at3094[17], at3111[17], at3128[16],
        at3144[16], at3160[16], at3176[16], at3192[16], at3208[16], at3224[16], at3240[16],
        at3256[15], at3271[15], at3286[15], at3301[15], at3316[15], at3331[15], at3346[15],
        at3361[15], at3376[15], at3391[15], at3406[15], at3421[15], at3436[15], at3451[15],
        at3466[15], at3481[15], at3496[15], at3511[14], at3525[14], at3539[14], at3553[14],
        at3567[14], at3581[14], at3595[13], at3608[8], at3616[8], at3624[7], at3631[7],
        at3638[7], at3645[7], at3652[6], at3658[6], at3664[6], at3670[6], at3676[6],
        at3682[6], at3688[6], at3694[6], at3700[6], at3706[5], at3711[5], at3716[5],
        at3721[5], at3726[5], at3731[5], at3736[5], at3741[5], at3746[5], at3751[5],
        at3756[5], at3761[5], at3766[5], at3771[5], at3776[5], at3781[5], at3786[5],
        at3791[5], at3796[5], at3801[5], at3806[4], at3810[4], at3814[4], at3818[4],
        at3822[4], at3826[3], at3829[2], slack[DTM_NAME_MAX];
} ggml_text = {
    "",
    "it is quantised in blocks of 32 values in 18 bytes, scales included; its nibbles are offset by 8 and not adjacent, so it is no int4; dequantise it first, as convert --dequantize does",
    "it is quantised in blocks of 32 values in 17 bytes, scales included; its nibbles are not adjacent, so it is no float4_e2m1fn; dequantise it first, as convert --dequantize does",
    "it is quantised in blocks of 64 values in 36 bytes, scales included; its nibbles are not adjacent, so it is no float4_e2m1fn; dequantise it first, as convert --dequantize does",
    "it is quantised in blocks of 256 values in 144 bytes, scales included; dequantise it first, as convert --dequantize does",
    "it is quantised in blocks of 256 values in 176 bytes, scales included; dequantise it first, as convert --dequantize does",
    "it is quantised in blocks of 256 values in 210 bytes, scales included; dequantise it first, as convert --dequantize does",
    "it is quantised in blocks of 32 values in 20 bytes, scales included; dequantise it first, as convert --dequantize does",
    "it is quantised in blocks of 32 values in 22 bytes, scales included; dequantise it first, as convert --dequantize does",
    "it is quantised in blocks of 32 values in 24 bytes, scales included; dequantise it first, as convert --dequantize does",
    "it is quantised in blocks of 32 values in 34 bytes, scales included; dequantise it first, as convert --dequantize does",
    "it is quantised in blocks of 256 values in 110 bytes, scales included; dequantise it first",
    "it is quantised in blocks of 256 values in 292 bytes, scales included; dequantise it first",
    "it is quantised in blocks of 256 values in 136 bytes, scales included; dequantise it first",
    "it is quantised in blocks of 256 values in 84 bytes, scales included; dequantise it first",
    "it is quantised in blocks of 256 values in 66 bytes, scales included; dequantise it first",
    "it is quantised in blocks of 256 values in 74 bytes, scales included; dequantise it first",
    "it is quantised in blocks of 256 values in 98 bytes, scales included; dequantise it first",
    "it is quantised in blocks of 256 values in 50 bytes, scales included; dequantise it first",
    "it is quantised in blocks of 256 values in 82 bytes, scales included; dequantise it first",
    "it is quantised in blocks of 256 values in 56 bytes, scales included; dequantise it first",
    "it is quantised in blocks of 256 values in 54 bytes, scales included; dequantise it first",
    "it is quantised in blocks of 128 values in 18 bytes, scales included; dequantise it first",
    "it is quantised in blocks of 32 values in 36 bytes, scales included; dequantise it first",
    "it is quantised in blocks of 32 values in 18 bytes, scales included; dequantise it first",
    "it is quantised in blocks of 64 values in 18 bytes, scales included; dequantise it first",
    "ggml_type:: ggml_type. gguf. constants. GGMLQuantizationType. GgmlDType::",
    "it is a quantised block type that ggml has removed",
    "ggml_type, the tensor types of GGUF files",
    "ggml-org/ggml include/ggml.h",
    "GGML_TYPE_IQ4_NL_4_4",
    "GGML_TYPE_IQ4_NL_4_8",
    "GGML_TYPE_IQ4_NL_8_8",
    "GGML_TYPE_Q4_0_4_4",
    "GGML_TYPE_Q4_0_4_8",
    "GGML_TYPE_Q4_0_8_8",
    "GGML_TYPE_IQ2_XXS",
    "GGML_TYPE_IQ3_XXS",
    "GGML_TYPE_IQ2_XS",
    "GGML_TYPE_IQ4_NL",
    "GGML_TYPE_IQ4_XS",
    "GGML_TYPE_IQ1_S",
    "GGML_TYPE_IQ3_S",
    "GGML_TYPE_IQ2_S",
    "GGML_TYPE_IQ1_M",
    "GGML_TYPE_TQ1_0",
    "GGML_TYPE_TQ2_0",
    "GGML_TYPE_MXFP4",
    "GGML_TYPE_NVFP4",
    "GGML_TYPE_BF16",
    "GGML_TYPE_Q4_0",
    "GGML_TYPE_Q4_1",
    "GGML_TYPE_Q5_0",
    "GGML_TYPE_Q5_1",
    "GGML_TYPE_Q8_0",
    "GGML_TYPE_Q8_1",
    "GGML_TYPE_Q2_K",
    "GGML_TYPE_Q3_K",
    "GGML_TYPE_Q4_K",
    "GGML_TYPE_Q5_K",
    "GGML_TYPE_Q6_K",
    "GGML_TYPE_Q8_K",
    "GGML_TYPE_Q1_0",
    "GGML_TYPE_Q2_0",
    "GGML_TYPE_Q4_2",
    "GGML_TYPE_Q4_3",
    "GGML_TYPE_F32",
    "GGML_TYPE_F16",
    "GGML_TYPE_I16",
    "GGML_TYPE_I32",
    "GGML_TYPE_I64",
    "GGML_TYPE_F64",
    "GGML_TYPE_I8",
    "iq2_xxs",
    "iq3_xxs",
    "string",
    "iq2_xs",
    "iq4_nl",
    "iq4_xs",
    "iq1_s",
    "iq3_s",
    "iq2_s",
    "iq1_m",
    "tq1_0",
    "tq2_0",
    "mxfp4",
    "0.9.8",
    "nvfp4",
    "name",
    "code",
    "gguf",
    "0.21",
    "ggml",
    "bf16",
    "q4_0",
    "q4_1",
    "q5_0",
    "q5_1",
    "q8_0",
    "q8_1",
    "q2_K",
    "q3_K",
    "q4_K",
    "q5_K",
    "q6_K",
    "q8_K",
    "0.10",
    "0.16",
    "f32",
    "i16",
    "i32",
    "i64",
    "f64",
    "i8",
    "c",
    ""
};
#endif

/* ---- ggml ---- */

#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_GGML)
static const dtm_stored_row ggml_rows[] DTM_TIGHT = {
    {0, 3521, 0, 2892, 1, DTM_TYPE_FLOAT32, 32, 0, 0, 32, 7, 0, 0, 7, 3}, // "F32"
    {1, 3267, 0, 2892, 1, DTM_TYPE_FLOAT16, 16, 0, 0, 32, 7, 0, 0, 7, 3}, // "F16"
    {24, 3605, 0, 2892, 1, DTM_TYPE_INT8, 8, 0, 0, 32, 7, 0, 0, 7, 2}, // "I8"
    {25, 3549, 0, 2892, 1, DTM_TYPE_INT16, 16, 0, 0, 32, 7, 0, 0, 7, 3}, // "I16"
    {26, 3563, 0, 2892, 1, DTM_TYPE_INT32, 32, 0, 0, 32, 7, 0, 0, 7, 3}, // "I32"
    {27, 3577, 0, 2892, 1, DTM_TYPE_INT64, 64, 0, 0, 32, 7, 0, 0, 7, 3}, // "I64"
    {28, 3591, 0, 2892, 1, DTM_TYPE_FLOAT64, 64, 0, 0, 32, 7, 0, 0, 7, 3}, // "F64"
    {30, 3266, 0, 2892, 1, DTM_TYPE_BFLOAT16, 16, 0, 0, 32, 7, 0, 0, 7, 4}, // "BF16"
    {2, 3281, 1, 2892, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 4}, // "Q4_0"
    {3, 3296, 899, 2892, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 4}, // "Q4_1"
    {6, 3311, 1018, 2892, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 4}, // "Q5_0"
    {7, 3326, 1137, 2892, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 4}, // "Q5_1"
    {8, 3341, 1256, 2892, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 4}, // "Q8_0"
    {9, 3356, 2458, 2892, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 4}, // "Q8_1"
    {10, 3371, 1648, 2892, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 4}, // "Q2_K"
    {11, 3386, 1375, 2892, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 4}, // "Q3_K"
    {12, 3401, 536, 2892, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 4}, // "Q4_K"
    {13, 3416, 657, 2892, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 4}, // "Q5_K"
    {14, 3431, 778, 2892, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 4}, // "Q6_K"
    {15, 3446, 1466, 2892, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 4}, // "Q8_K"
    {16, 3051, 1738, 2892, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 7}, // "IQ2_XXS"
    {17, 3087, 1828, 2892, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 6}, // "IQ2_XS"
    {18, 3069, 1918, 2892, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 7}, // "IQ3_XXS"
    {19, 3138, 2008, 2892, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 5}, // "IQ1_S"
    {20, 3104, 2547, 2892, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 6}, // "IQ4_NL"
    {21, 3154, 1375, 2892, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 5}, // "IQ3_S"
    {22, 3170, 2098, 2892, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 5}, // "IQ2_S"
    {23, 3121, 1557, 2892, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 6}, // "IQ4_XS"
    {29, 3186, 2188, 2892, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 5}, // "IQ1_M"
    {34, 3202, 2278, 2892, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 5}, // "TQ1_0"
    {35, 3218, 1738, 2892, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 5}, // "TQ2_0"
    {39, 3234, 184, 2892, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 5}, // "MXFP4"
    {40, 3250, 360, 2892, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 1, 7, 5}, // "NVFP4"
    {41, 3203, 2368, 2892, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 2, 7, 4}, // "Q1_0"
    {42, 3219, 2636, 2892, 1, DTM_TYPE_NONE, 0, 0, 0, 0, 7, 0, 3, 7, 4}, // "Q2_0"
    {4, 3491, 2799, 2892, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 4}, // "Q4_2"
    {5, 3506, 2799, 2892, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 4}, // "Q4_3"
    {31, 2994, 2799, 2892, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 8}, // "Q4_0_4_4"
    {32, 3013, 2799, 2892, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 8}, // "Q4_0_4_8"
    {33, 3032, 2799, 2892, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 8}, // "Q4_0_8_8"
    {36, 2931, 2799, 2892, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 10}, // "IQ4_NL_4_4"
    {37, 2952, 2799, 2892, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 10}, // "IQ4_NL_4_8"
    {38, 2973, 2799, 2892, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 10}, // "IQ4_NL_8_8"
};
static const dtm_span ggml_spans[] DTM_TIGHT = {
    {{0, 0, 0}, {0, 0, 0}, 0, 0},
    {{4616, 0, 0}, {0, 0, 0}, 3694, 0},
    {{5120, 0, 0}, {0, 0, 0}, 3796, 0},
    {{8192, 0, 0}, {0, 0, 0}, 3801, 0},
};
static const dtm_row_block ggml_blocks[] DTM_TIGHT = {
    {0, 0}, {0, 0}, {0, 0}, {0, 0}, {0, 0}, {0, 0}, {0, 0}, {0, 0},
    {32, 18}, {32, 20}, {32, 22}, {32, 24}, {32, 34}, {32, 36}, {256, 84}, {256, 110},
    {256, 144}, {256, 176}, {256, 210}, {256, 292}, {256, 66}, {256, 74}, {256, 98}, {256, 50},
    {32, 18}, {256, 110}, {256, 82}, {256, 136}, {256, 56}, {256, 54}, {256, 66}, {32, 17},
    {64, 36}, {128, 18}, {64, 18}, {0, 0}, {0, 0}, {0, 0}, {0, 0}, {0, 0},
    {0, 0}, {0, 0}, {0, 0},
};
static const dtm_spelling ggml_spellings[] DTM_TIGHT = {
    {3511, 0, 13, 2}, {3806, 0, 3, 3}, {3525, 1, 13, 2}, {3732, 1, 3, 3}, {3595, 2, 12, 2},
    {3826, 2, 2, 3}, {3539, 3, 13, 2}, {3810, 3, 3, 3}, {3553, 4, 13, 2}, {3814, 4, 3, 3},
    {3567, 5, 13, 2}, {3818, 5, 3, 3}, {3581, 6, 13, 2}, {3822, 6, 3, 3}, {3256, 7, 14, 2},
    {3731, 7, 4, 3}, {3271, 8, 14, 2}, {3736, 8, 4, 3}, {3286, 9, 14, 2}, {3741, 9, 4, 3},
    {3301, 10, 14, 2}, {3746, 10, 4, 3}, {3316, 11, 14, 2}, {3751, 11, 4, 3}, {3331, 12, 14, 2},
    {3756, 12, 4, 3}, {3346, 13, 14, 2}, {3761, 13, 4, 3}, {3361, 14, 14, 2}, {3766, 14, 4, 3},
    {3376, 15, 14, 2}, {3771, 15, 4, 3}, {3391, 16, 14, 2}, {3776, 16, 4, 3}, {3406, 17, 14, 2},
    {3781, 17, 4, 3}, {3421, 18, 14, 2}, {3786, 18, 4, 3}, {3436, 19, 14, 2}, {3791, 19, 4, 3},
    {3041, 20, 17, 2}, {3608, 20, 7, 3}, {3077, 21, 16, 2}, {3631, 21, 6, 3}, {3059, 22, 17, 2},
    {3616, 22, 7, 3}, {3128, 23, 15, 2}, {3652, 23, 5, 3}, {3094, 24, 16, 2}, {3638, 24, 6, 3},
    {3144, 25, 15, 2}, {3658, 25, 5, 3}, {3160, 26, 15, 2}, {3664, 26, 5, 3}, {3111, 27, 16, 2},
    {3645, 27, 6, 3}, {3176, 28, 15, 2}, {3670, 28, 5, 3}, {3192, 29, 15, 2}, {3676, 29, 5, 3},
    {3208, 30, 15, 2}, {3682, 30, 5, 3}, {3224, 31, 15, 2}, {3688, 31, 5, 3}, {3240, 32, 15, 2},
    {3700, 32, 5, 3}, {3451, 33, 14, 2}, {3677, 33, 4, 3}, {3466, 34, 14, 2}, {3683, 34, 4, 3},
    {3481, 35, 14, 2}, {3496, 36, 14, 2}, {2984, 37, 18, 2}, {3003, 38, 18, 2}, {3022, 39, 18, 2},
    {2921, 40, 20, 2}, {2942, 41, 20, 2}, {2963, 42, 20, 2},
};
static const uint8_t ggml_weights[] DTM_TIGHT = {
    219, 219, 219, 219, 219, 219, 219, 219, 219, 219, 219, 219, 219, 219, 219, 219, 219, 219, 219, 219,
    219, 219, 219, 219, 219, 219, 219, 219, 219, 219, 219, 219, 219, 219, 219, 219, 219, 219, 219, 219,
    219, 219, 219, 219, 219, 219, 219, 219, 20, 7, 4, 41, 2, 0, 43, 19, 45, 9, 219, 219,
    219, 219, 219, 219, 219, 219, 22, 219, 219, 114, 0, 5, 219, 1, 219, 21, 41, 0, 1, 219,
    6, 1, 219, 69, 44, 219, 219, 219, 6, 219, 219, 219, 219, 219, 219, 30, 16, 219, 6, 219,
    219, 219, 7, 219, 219, 38, 219, 219, 4, 68, 1, 219, 219, 0, 219, 83, 15, 219, 219, 219,
    8, 219, 219, 219, 219, 219, 219, 219, 219,
};
static const uint8_t ggml_slots[] DTM_TIGHT = {
    0, 0, 32, 33, 7, 0, 6, 106, 108, 0, 0, 0, 100, 0, 0, 0, 29, 109, 57, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    116, 67, 12, 63, 10, 119, 0, 41, 0, 1, 105, 5, 114, 66, 38, 62, 103, 65, 11, 61,
    9, 113, 35, 45, 111, 34, 64, 78, 60, 76, 112, 72, 92, 110, 25, 102, 37, 58, 36, 31,
    55, 90, 59, 117, 107, 30, 71, 14, 120, 115, 48, 8, 79, 18, 77, 17, 73, 15, 70, 42,
    98, 3, 69, 13, 93, 2, 39, 4, 74, 104, 80, 68, 82, 94, 85, 96, 56, 54, 88, 47,
    84, 101, 27, 0, 0, 53, 118, 21, 24, 0, 99, 121, 87, 75, 16, 81, 19, 83, 20, 0,
    0, 86, 43, 0, 97, 0, 28, 0, 22, 40, 91, 0, 0, 0, 0, 0, 0, 0, 0, 44,
    52, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 49, 46, 50, 0, 0,
    0, 51, 0, 0, 0, 0, 0, 0, 89, 0, 0, 0, 0, 0, 0, 0, 26, 0, 0, 0,
    0, 23, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 95,
};
static uint32_t ggml_find(const dtm_system *system, const char *text, size_t length)
{
    size_t slot = 0;
    (void)system, (void)text, (void)length, (void)ggml_weights;
    slot += ggml_weights[dtm_from_end(text, length, 4) + 0];
    slot += ggml_weights[dtm_from_end(text, length, 2) + 0];
    slot += ggml_weights[dtm_from_start(text, length, 19) + 0];
    slot += ggml_weights[dtm_from_start(text, length, 12) + 1];
    slot += ggml_weights[dtm_from_start(text, length, 2) + 0];
    return slot < DTM_COUNT(ggml_slots) ? ggml_slots[slot] : 0;
}
static const uint16_t ggml_code_rows[] DTM_TIGHT = {
    1, 2, 9, 10, 36, 37, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
    25, 26, 27, 28, 3, 4, 5, 6, 7, 29, 8, 38, 39, 40, 30, 31, 41, 42, 43, 32,
    33, 34, 35,
};
static const uint16_t ggml_code_keys[] DTM_TIGHT = {
    33, 30, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1,
    1, 1, 1, 1, 6, 9, 12, 15, 36, 1, 39, 1, 1, 1, 1, 1, 1, 1, 1, 1,
    1, 1, 1,
};
static const int16_t ggml_key_codes[] DTM_TIGHT = {
    -2, -1, -1, -1, -1, -1, 24, -1, -1, 25, -1, -1, 26, -1, -1, 27, -1, -1, -1, -1,
    -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 1, -1, -1, 0, -1, -1, 28, -1, -1, 30,
};
static const dtm_system ggml_system = {
    {(const char *)&ggml_text + 3726,
     (const char *)&ggml_text + 2850,
     (const char *)&ggml_text + 3721,
     43, 4, 0, 1, 0, 0},
    43, 40, ggml_code_rows, ggml_code_keys, ggml_key_codes,
    (const char *)&ggml_text, ggml_rows, ggml_blocks, ggml_spans, ggml_spellings, 121,
    ggml_find, 4608, {10752, 0, 0}, {0, 0, 0}, {3706, 3711, 3829, 3624}, 2725, 3716, 0, 1, 1, 0
};
const dtm_system *dtm_ggml(void) { return &ggml_system; }
#endif

#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_GO)
static const struct {
    char at0[1], at1[33], at34[28], at62[24], at86[23], at109[13], at122[11],
        at133[10], at143[8], at151[8], at159[8], at167[7], at174[7], at181[7],
        at188[7], at195[7], at202[6], at208[5], at213[5], at218[5], at223[5],
        at228[5], at233[5], slack[DTM_NAME_MAX];
} go_text = {
    "",
    "golang/go src/builtin/builtin.go",
    "strings have no fixed width",
    "unsigned, unlike Java's",
    "Go's predeclared types",
    "reflect. []*",
    "complex128",
    "complex64",
    "float32",
    "float64",
    "uintptr",
    "golang",
    "uint16",
    "uint32",
    "uint64",
    "string",
    "uint8",
    "name",
    "code",
    "bool",
    "byte",
    "rune",
    "uint",
    ""
};
#endif

/* ---- go ---- */

#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_GO)
static const dtm_stored_row go_rows[] DTM_TIGHT = {
    {DTM_NO_CODE, 218, 0, 1, 1, DTM_TYPE_BOOL, 8, 0, 0, 32, 7, 0, 0, 7, 4}, // "bool"
    {DTM_NO_CODE, 203, 0, 1, 1, DTM_TYPE_INT8, 8, 0, 0, 32, 7, 0, 0, 7, 4}, // "int8"
    {DTM_NO_CODE, 175, 0, 1, 1, DTM_TYPE_INT16, 16, 0, 0, 32, 7, 0, 0, 7, 5}, // "int16"
    {DTM_NO_CODE, 182, 0, 1, 1, DTM_TYPE_INT32, 32, 0, 0, 32, 7, 0, 0, 7, 5}, // "int32"
    {DTM_NO_CODE, 189, 0, 1, 1, DTM_TYPE_INT64, 64, 0, 0, 32, 7, 0, 0, 7, 5}, // "int64"
    {DTM_NO_CODE, 202, 0, 1, 1, DTM_TYPE_UINT8, 8, 0, 0, 32, 7, 0, 0, 7, 5}, // "uint8"
    {DTM_NO_CODE, 174, 0, 1, 1, DTM_TYPE_UINT16, 16, 0, 0, 32, 7, 0, 0, 7, 6}, // "uint16"
    {DTM_NO_CODE, 181, 0, 1, 1, DTM_TYPE_UINT32, 32, 0, 0, 32, 7, 0, 0, 7, 6}, // "uint32"
    {DTM_NO_CODE, 188, 0, 1, 1, DTM_TYPE_UINT64, 64, 0, 0, 32, 7, 0, 0, 7, 6}, // "uint64"
    {DTM_NO_CODE, 143, 0, 1, 1, DTM_TYPE_FLOAT32, 32, 0, 0, 32, 7, 0, 0, 7, 7}, // "float32"
    {DTM_NO_CODE, 151, 0, 1, 1, DTM_TYPE_FLOAT64, 64, 0, 0, 32, 7, 0, 0, 7, 7}, // "float64"
    {DTM_NO_CODE, 133, 0, 1, 1, DTM_TYPE_COMPLEX64, 64, 0, 0, 32, 7, 0, 0, 7, 9}, // "complex64"
    {DTM_NO_CODE, 122, 0, 1, 1, DTM_TYPE_COMPLEX128, 128, 0, 0, 32, 7, 0, 0, 7, 10}, // "complex128"
    {DTM_NO_CODE, 223, 62, 1, 1, DTM_TYPE_UINT8, 8, 0, 0, 33, 7, 0, 0, 7, 4}, // "byte"
    {DTM_NO_CODE, 228, 0, 1, 1, DTM_TYPE_INT32, 32, 0, 0, 33, 7, 0, 0, 7, 4}, // "rune"
    {DTM_NO_CODE, 234, 0, 1, 1, DTM_TYPE_INT64, 64, 0, 0, 33, 3, 0, 0, 3, 3}, // "int"
    {DTM_NO_CODE, 233, 0, 1, 1, DTM_TYPE_UINT64, 64, 0, 0, 33, 3, 0, 0, 3, 4}, // "uint"
    {DTM_NO_CODE, 159, 0, 1, 1, DTM_TYPE_UINT64, 64, 0, 0, 33, 3, 0, 0, 3, 7}, // "uintptr"
    {DTM_NO_CODE, 234, 0, 1, 1, DTM_TYPE_INT32, 32, 0, 0, 1, 4, 0, 0, 4, 3}, // "int"
    {DTM_NO_CODE, 233, 0, 1, 1, DTM_TYPE_UINT32, 32, 0, 0, 1, 4, 0, 0, 4, 4}, // "uint"
    {DTM_NO_CODE, 159, 0, 1, 1, DTM_TYPE_UINT32, 32, 0, 0, 1, 4, 0, 0, 4, 7}, // "uintptr"
    {DTM_NO_CODE, 195, 34, 1, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 3, 0, 7, 6}, // "string"
};
static const dtm_span go_spans[] DTM_TIGHT = {
    {{0, 0, 0}, {0, 0, 0}, 0, 0},
};
static const uint8_t go_weights[] DTM_TIGHT = {
    19, 19, 19, 19, 19, 19, 19, 19, 19, 19, 19, 19, 19, 19, 19, 19, 19, 19, 19, 19,
    19, 19, 19, 19, 19, 19, 19, 19, 19, 19, 19, 19, 19, 19, 19, 19, 19, 19, 19, 19,
    19, 19, 19, 19, 19, 19, 19, 19, 19, 19, 2, 19, 0, 19, 14, 19, 11, 19, 19, 19,
    19, 19, 19, 19, 19, 19, 19, 19, 19, 19, 19, 19, 19, 19, 19, 19, 19, 19, 19, 19,
    19, 19, 19, 19, 19, 19, 19, 19, 19, 19, 19, 19, 19, 19, 19, 19, 19, 19, 7, 19,
    19, 3, 19, 9, 19, 1, 19, 19, 6, 19, 19, 19, 7, 19, 6, 9, 4, 0, 19, 19,
    10, 19, 19, 19, 19, 19, 19, 19,
};
static const uint8_t go_slots[] DTM_TIGHT = {
    9, 5, 8, 4, 17, 16, 11, 18, 10, 15, 14, 6, 2, 1, 7, 3, 13, 12, 22,
};
static uint32_t go_find(const dtm_system *system, const char *text, size_t length)
{
    size_t slot = 0;
    (void)system, (void)text, (void)length, (void)go_weights;
    slot += go_weights[dtm_from_end(text, length, 5) + 0];
    slot += go_weights[dtm_from_start(text, length, 6) + 0];
    return slot < DTM_COUNT(go_slots) ? go_slots[slot] : 0;
}
static const int16_t go_key_codes[] DTM_TIGHT = {
    -2, -1,
};
static const dtm_system go_system = {
    {(const char *)&go_text + 31,
     (const char *)&go_text + 86,
     (const char *)&go_text + 0,
     22, 2, 0, 0, 0, 0},
    0, 2, NULL, NULL, go_key_codes,
    (const char *)&go_text, go_rows, NULL, go_spans, NULL, 22,
    go_find, 0, {0, 0, 0}, {0, 0, 0}, {208, 213}, 109, 167, 0, 0, 0, 0
};
const dtm_system *dtm_go(void) { return &go_system; }
#endif

#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_HIP)
static const struct {
    char at0[1], at1[77], at78[59], at137[47], at184[37], at221[37], at258[32],
        at290[19], at309[19], at328[16], at344[15], at359[14], at373[14], at387[14],
        at401[14], at415[14], at429[11], at440[11], at451[10], at461[10], at471[10],
        at481[10], at491[10], at501[10], at511[10], at521[10], at531[10], at541[10],
        at551[10], at561[10], at571[10], at581[10], at591[10], at601[10], at611[10],
        at621[10], at631[9], at640[9], at649[9], at658[9], at667[9], at676[9],
        at685[9], at694[9], at703[5], at708[5], at713[5], at718[4], at722[4], slack[DTM_NAME_MAX];
} hip_text = {
    "",
    "it is a complex integer; take it as real integers with a last dimension of 2",
    "the fn type, with no infinities and a largest value of 448",
    "each library that takes it chooses the packing",
    "ROCm/hip include/hip/library_types.h",
    "the name counts the bits of one part",
    "hipDataType:: hipDataType. hip.",
    "HIP_R_8F_E4M3_FNUZ",
    "HIP_R_8F_E5M2_FNUZ",
    "HIP hipDataType",
    "HIP_R_8F_UE8M0",
    "HIP_R_8F_E4M3",
    "HIP_R_8F_E5M2",
    "HIP_R_6F_E2M3",
    "HIP_R_6F_E3M2",
    "HIP_R_4F_E2M1",
    "HIP_R_16BF",
    "HIP_C_16BF",
    "HIP_R_32F",
    "HIP_R_64F",
    "HIP_R_16F",
    "HIP_C_32F",
    "HIP_C_64F",
    "HIP_C_16F",
    "HIP_R_32I",
    "HIP_C_32I",
    "HIP_R_32U",
    "HIP_C_32U",
    "HIP_R_16I",
    "HIP_C_16I",
    "HIP_R_16U",
    "HIP_C_16U",
    "HIP_R_64I",
    "HIP_C_64I",
    "HIP_R_64U",
    "HIP_C_64U",
    "HIP_R_8I",
    "HIP_C_8I",
    "HIP_R_8U",
    "HIP_C_8U",
    "HIP_R_4I",
    "HIP_C_4I",
    "HIP_R_4U",
    "HIP_C_4U",
    "name",
    "code",
    "10.0",
    "hip",
    "7.0",
    ""
};
#endif

/* ---- hip ---- */

#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_HIP)
static const dtm_stored_row hip_rows[] DTM_TIGHT = {
    {0, 451, 0, 184, 1, DTM_TYPE_FLOAT32, 32, 0, 0, 32, 7, 0, 0, 7, 9}, // "HIP_R_32F"
    {1, 461, 0, 184, 1, DTM_TYPE_FLOAT64, 64, 0, 0, 32, 7, 0, 0, 7, 9}, // "HIP_R_64F"
    {2, 471, 0, 184, 1, DTM_TYPE_FLOAT16, 16, 0, 0, 32, 7, 0, 0, 7, 9}, // "HIP_R_16F"
    {3, 631, 0, 184, 1, DTM_TYPE_INT8, 8, 0, 0, 32, 7, 0, 0, 7, 8}, // "HIP_R_8I"
    {4, 481, 221, 184, 1, DTM_TYPE_COMPLEX64, 64, 0, 0, 32, 7, 0, 0, 7, 9}, // "HIP_C_32F"
    {5, 491, 221, 184, 1, DTM_TYPE_COMPLEX128, 128, 0, 0, 32, 7, 0, 0, 7, 9}, // "HIP_C_64F"
    {6, 501, 221, 184, 1, DTM_TYPE_COMPLEX32, 32, 0, 0, 32, 7, 0, 0, 7, 9}, // "HIP_C_16F"
    {7, 640, 1, 184, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 8}, // "HIP_C_8I"
    {8, 649, 0, 184, 1, DTM_TYPE_UINT8, 8, 0, 0, 32, 7, 0, 0, 7, 8}, // "HIP_R_8U"
    {9, 658, 1, 184, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 8}, // "HIP_C_8U"
    {10, 511, 0, 184, 1, DTM_TYPE_INT32, 32, 0, 0, 32, 7, 0, 0, 7, 9}, // "HIP_R_32I"
    {11, 521, 1, 184, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 9}, // "HIP_C_32I"
    {12, 531, 0, 184, 1, DTM_TYPE_UINT32, 32, 0, 0, 32, 7, 0, 0, 7, 9}, // "HIP_R_32U"
    {13, 541, 1, 184, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 9}, // "HIP_C_32U"
    {14, 429, 0, 184, 1, DTM_TYPE_BFLOAT16, 16, 0, 0, 32, 7, 0, 0, 7, 10}, // "HIP_R_16BF"
    {15, 440, 221, 184, 1, DTM_TYPE_BCOMPLEX32, 32, 0, 0, 32, 7, 0, 0, 7, 10}, // "HIP_C_16BF"
    {16, 667, 137, 184, 1, DTM_TYPE_INT4, 4, 0, 6, 32, 7, 0, 0, 7, 8}, // "HIP_R_4I"
    {17, 676, 1, 184, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 8}, // "HIP_C_4I"
    {18, 685, 137, 184, 1, DTM_TYPE_UINT4, 4, 0, 6, 32, 7, 0, 0, 7, 8}, // "HIP_R_4U"
    {19, 694, 1, 184, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 8}, // "HIP_C_4U"
    {20, 551, 0, 184, 1, DTM_TYPE_INT16, 16, 0, 0, 32, 7, 0, 0, 7, 9}, // "HIP_R_16I"
    {21, 561, 1, 184, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 9}, // "HIP_C_16I"
    {22, 571, 0, 184, 1, DTM_TYPE_UINT16, 16, 0, 0, 32, 7, 0, 0, 7, 9}, // "HIP_R_16U"
    {23, 581, 1, 184, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 9}, // "HIP_C_16U"
    {24, 591, 0, 184, 1, DTM_TYPE_INT64, 64, 0, 0, 32, 7, 0, 0, 7, 9}, // "HIP_R_64I"
    {25, 601, 1, 184, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 9}, // "HIP_C_64I"
    {26, 611, 0, 184, 1, DTM_TYPE_UINT64, 64, 0, 0, 32, 7, 0, 0, 7, 9}, // "HIP_R_64U"
    {27, 621, 1, 184, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 9}, // "HIP_C_64U"
    {28, 359, 78, 184, 1, DTM_TYPE_FLOAT8_E4M3FN, 8, 0, 0, 32, 7, 0, 0, 7, 13}, // "HIP_R_8F_E4M3"
    {29, 373, 0, 184, 1, DTM_TYPE_FLOAT8_E5M2, 8, 0, 0, 32, 7, 0, 0, 7, 13}, // "HIP_R_8F_E5M2"
    {30, 344, 0, 184, 1, DTM_TYPE_FLOAT8_E8M0FNU, 8, 0, 0, 32, 7, 0, 1, 7, 14}, // "HIP_R_8F_UE8M0"
    {31, 387, 137, 184, 1, DTM_TYPE_FLOAT6_E2M3FN, 6, 0, 6, 32, 7, 0, 1, 7, 13}, // "HIP_R_6F_E2M3"
    {32, 401, 137, 184, 1, DTM_TYPE_FLOAT6_E3M2FN, 6, 0, 6, 32, 7, 0, 1, 7, 13}, // "HIP_R_6F_E3M2"
    {33, 415, 137, 184, 1, DTM_TYPE_FLOAT4_E2M1FN, 4, 0, 6, 32, 7, 0, 1, 7, 13}, // "HIP_R_4F_E2M1"
    {1000, 290, 0, 184, 1, DTM_TYPE_FLOAT8_E4M3FNUZ, 8, 0, 0, 32, 7, 0, 0, 7, 18}, // "HIP_R_8F_E4M3_FNUZ"
    {1001, 309, 0, 184, 1, DTM_TYPE_FLOAT8_E5M2FNUZ, 8, 0, 0, 32, 7, 0, 0, 7, 18}, // "HIP_R_8F_E5M2_FNUZ"
};
static const dtm_span hip_spans[] DTM_TIGHT = {
    {{0, 0, 0}, {0, 0, 0}, 0, 0},
    {{1835008, 0, 0}, {0, 0, 0}, 722, 0},
};
static const uint8_t hip_weights[] DTM_TIGHT = {
    49, 49, 49, 49, 49, 49, 49, 49, 49, 49, 49, 49, 49, 49, 49, 49, 49, 49, 49, 49,
    49, 49, 49, 49, 49, 49, 49, 49, 49, 49, 49, 49, 49, 49, 49, 49, 49, 49, 49, 49,
    49, 49, 49, 49, 49, 49, 49, 49, 49, 2, 2, 1, 5, 19, 0, 0, 17, 2, 49, 49,
    49, 49, 49, 49, 49, 49, 49, 1, 49, 49, 9, 49, 49, 25, 49, 49, 49, 1, 49, 15,
    49, 49, 0, 49, 49, 17, 49, 49, 49, 49, 49, 49, 49, 49, 49, 49, 5, 49, 49, 49,
    49, 49, 49, 49, 49, 49, 49, 49, 49, 49, 49, 49, 49, 49, 49, 49, 49, 49, 49, 49,
    49, 49, 49, 49, 49, 49, 49, 49, 49,
};
static const uint8_t hip_slots[] DTM_TIGHT = {
    0, 0, 32, 0, 0, 0, 0, 33, 34, 2, 6, 15, 16, 3, 7, 1, 5, 27, 28, 30,
    31, 23, 24, 13, 14, 25, 26, 19, 20, 21, 22, 11, 12, 35, 36, 17, 18, 29, 0, 9,
    10, 0, 0, 0, 0, 0, 0, 4, 8,
};
static uint32_t hip_find(const dtm_system *system, const char *text, size_t length)
{
    size_t slot = 0;
    (void)system, (void)text, (void)length, (void)hip_weights;
    slot += hip_weights[dtm_from_end(text, length, 2) + 1];
    slot += hip_weights[dtm_from_start(text, length, 12) + 0];
    slot += hip_weights[dtm_from_start(text, length, 6) + 0];
    slot += hip_weights[dtm_from_start(text, length, 4) + 0];
    return slot < DTM_COUNT(hip_slots) ? hip_slots[slot] : 0;
}
static const uint16_t hip_code_rows[] DTM_TIGHT = {
    1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20,
    21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    35, 36,
};
static const uint16_t hip_code_keys[] DTM_TIGHT = {
    33, 36, 30, 6, 45, 48, 42, 1, 18, 1, 12, 1, 24, 1, 39, 51, 98, 1, 119, 1,
    9, 1, 21, 1, 15, 1, 27, 1, 54, 60, 75, 80, 83, 86, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    57, 63,
};
static const int16_t hip_key_codes[] DTM_TIGHT = {
    -2, -1, -1, -1, -1, -1, 3, -1, -1, 20, -1, -1, 10, -1, -1, 24, -1, -1, 8, -1,
    -1, 22, -1, -1, 12, -1, -1, 26, -1, -1, 2, -1, -1, 0, -1, -1, 1, -1, -1, 14,
    -1, -1, 6, -1, -1, 4, -1, -1, 5, -1, -1, 15, -1, -1, 28, -1, -1, 1000, -1, -1,
    29, -1, -1, 1001, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 30, -1, -1, -1, -1,
    -2, -1, -1, -2, -1, -1, -2, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -2, -1,
    -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -2,
};
static const dtm_system hip_system = {
    {(const char *)&hip_text + 718,
     (const char *)&hip_text + 328,
     (const char *)&hip_text + 713,
     36, 2, 0, 1, 0, 0},
    1002, 120, hip_code_rows, hip_code_keys, hip_key_codes,
    (const char *)&hip_text, hip_rows, NULL, hip_spans, NULL, 36,
    hip_find, 1574400, {2621440, 0, 0}, {0, 0, 0}, {703, 708}, 258, 0, 0, 0, 1, 0
};
const dtm_system *dtm_hip(void) { return &hip_system; }
#endif

#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_JAVA)
static const struct {
    char at0[1], at1[36], at37[34], at71[33], at104[31], at135[28], at163[21],
        at184[17], at201[11], at212[10], at222[9], at231[8], at239[8], at247[8],
        at255[7], at262[7], at269[7], at276[7], at283[6], at289[6], at295[6],
        at301[6], at307[6], at313[6], at319[5], at324[5], at329[5], at334[5],
        at339[5], at344[5], at349[5], at354[5], at359[4], at363[2], at365[2],
        at367[2], at369[2], at371[2], at373[2], at375[2], at377[2], at379[2], slack[DTM_NAME_MAX];
} java_text = {
    "",
    "The Java Language Specification 4.2",
    "meant for text, so never a target",
    "java. lang. *.class *.TYPE *[] [",
    "signed, unlike Go's and .NET's",
    "strings have no fixed width",
    "Java primitive types",
    "it has no values",
    "descriptor",
    "Character",
    "jboolean",
    "Boolean",
    "Integer",
    "jdouble",
    "jshort",
    "jfloat",
    "Double",
    "String",
    "boxed",
    "jbyte",
    "Short",
    "jlong",
    "Float",
    "jchar",
    "name",
    "code",
    "java",
    "Byte",
    "jint",
    "Long",
    "void",
    "Void",
    "jni",
    "Z",
    "B",
    "S",
    "I",
    "J",
    "F",
    "D",
    "C",
    "V",
    ""
};
#endif

/* ---- java ---- */

#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_JAVA)
static const dtm_stored_row java_rows[] DTM_TIGHT = {
    {DTM_NO_CODE, 223, 0, 1, 1, DTM_TYPE_BOOL, 8, 0, 0, 32, 7, 0, 0, 7, 7}, // "boolean"
    {DTM_NO_CODE, 290, 104, 1, 1, DTM_TYPE_INT8, 8, 0, 0, 32, 7, 0, 0, 7, 4}, // "byte"
    {DTM_NO_CODE, 256, 0, 1, 1, DTM_TYPE_INT16, 16, 0, 0, 32, 7, 0, 0, 7, 5}, // "short"
    {DTM_NO_CODE, 340, 0, 1, 1, DTM_TYPE_INT32, 32, 0, 0, 32, 7, 0, 0, 7, 3}, // "int"
    {DTM_NO_CODE, 302, 0, 1, 1, DTM_TYPE_INT64, 64, 0, 0, 32, 7, 0, 0, 7, 4}, // "long"
    {DTM_NO_CODE, 263, 0, 1, 1, DTM_TYPE_FLOAT32, 32, 0, 0, 32, 7, 0, 0, 7, 5}, // "float"
    {DTM_NO_CODE, 248, 0, 1, 1, DTM_TYPE_FLOAT64, 64, 0, 0, 32, 7, 0, 0, 7, 6}, // "double"
    {DTM_NO_CODE, 314, 37, 1, 1, DTM_TYPE_UINT16, 16, 0, 0, 33, 7, 0, 0, 7, 4}, // "char"
    {DTM_NO_CODE, 349, 184, 1, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 4}, // "void"
    {DTM_NO_CODE, 276, 135, 1, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 1, 0, 7, 6}, // "String"
};
static const dtm_span java_spans[] DTM_TIGHT = {
    {{0, 0, 0}, {0, 0, 0}, 0, 0},
};
static const dtm_spelling java_spellings[] DTM_TIGHT = {
    {231, 0, 7, 2}, {222, 0, 8, 3}, {363, 0, 1, 4}, {334, 1, 4, 2}, {289, 1, 5, 3},
    {365, 1, 1, 4}, {295, 2, 5, 2}, {255, 2, 6, 3}, {367, 2, 1, 4}, {239, 3, 7, 2},
    {339, 3, 4, 3}, {369, 3, 1, 4}, {344, 4, 4, 2}, {301, 4, 5, 3}, {371, 4, 1, 4},
    {307, 5, 5, 2}, {262, 5, 6, 3}, {373, 5, 1, 4}, {269, 6, 6, 2}, {247, 6, 7, 3},
    {375, 6, 1, 4}, {212, 7, 9, 2}, {313, 7, 5, 3}, {377, 7, 1, 4}, {354, 8, 4, 2},
    {379, 8, 1, 4},
};
static const uint8_t java_weights[] DTM_TIGHT = {
    37, 37, 37, 37, 37, 37, 37, 37, 37, 37, 37, 37, 37, 37, 37, 37, 37, 37, 37, 37,
    37, 37, 37, 37, 37, 37, 37, 37, 37, 37, 37, 37, 37, 37, 37, 37, 37, 37, 37, 37,
    37, 37, 37, 37, 37, 37, 37, 37, 37, 37, 37, 37, 37, 37, 37, 37, 37, 37, 37, 37,
    37, 37, 37, 37, 37, 37, 1, 18, 6, 37, 7, 37, 37, 9, 17, 37, 30, 37, 37, 37,
    37, 37, 37, 3, 37, 37, 5, 37, 37, 37, 16, 37, 37, 37, 37, 37, 37, 20, 0, 21,
    22, 37, 20, 37, 10, 19, 1, 37, 4, 37, 10, 3, 37, 37, 37, 16, 25, 37, 24, 37,
    37, 15, 37, 37, 37, 37, 37, 37,
};
static const uint8_t java_slots[] DTM_TIGHT = {
    12, 15, 16, 1, 11, 24, 19, 5, 35, 29, 36, 26, 31, 17, 28, 2, 14, 18, 22, 20,
    21, 27, 33, 30, 6, 7, 3, 9, 10, 4, 32, 8, 13, 23, 25, 0, 34,
};
static uint32_t java_find(const dtm_system *system, const char *text, size_t length)
{
    size_t slot = 0;
    (void)system, (void)text, (void)length, (void)java_weights;
    slot += java_weights[dtm_from_end(text, length, 6) + 0];
    slot += java_weights[dtm_from_start(text, length, 1) + 0];
    return slot < DTM_COUNT(java_slots) ? java_slots[slot] : 0;
}
static const int16_t java_key_codes[] DTM_TIGHT = {
    -2, -1,
};
static const dtm_system java_system = {
    {(const char *)&java_text + 329,
     (const char *)&java_text + 163,
     (const char *)&java_text + 0,
     10, 5, 0, 0, 0, 0},
    0, 2, NULL, NULL, java_key_codes,
    (const char *)&java_text, java_rows, NULL, java_spans, java_spellings, 36,
    java_find, 0, {0, 0, 0}, {0, 0, 0}, {319, 324, 283, 359, 201}, 71, 0, 0, 0, 0, 16
};
const dtm_system *dtm_java(void) { return &java_system; }
#endif

#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_JS)
static const struct {
    char at0[1], at1[58], at59[30], at89[30], at119[24], at143[23], at166[23],
        at189[23], at212[18], at230[18], at248[15], at263[14], at277[13], at290[13],
        at303[13], at316[12], at328[12], at340[11], at351[11], at362[11], at373[11],
        at384[10], at394[9], at403[7], at410[7], at417[7], at424[5], at429[5],
        at434[3], at437[3], slack[DTM_NAME_MAX];
} js_text = {
    "",
    "it holds the same values, but clamps what is stored in it",
    "globalThis. new *() [object*]",
    "nodejs/node doc/api/buffer.md",
    "JavaScript typed arrays",
    "tc39/ecma262 spec.html",
    "Node.js has it from 24",
    "raw bytes name no type",
    "Uint8ClampedArray",
    "SharedArrayBuffer",
    "BigUint64Array",
    "BigInt64Array",
    "Float16Array",
    "Float32Array",
    "Float64Array",
    "Uint16Array",
    "Uint32Array",
    "javascript",
    "Uint8Array",
    "Int16Array",
    "Int32Array",
    "Int8Array",
    "DataView",
    "es2025",
    "es2020",
    "es2017",
    "name",
    "code",
    "es",
    "js",
    ""
};
#endif

/* ---- js ---- */

#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_JS)
static const dtm_stored_row js_rows[] DTM_TIGHT = {
    {DTM_NO_CODE, 384, 0, 143, 1, DTM_TYPE_INT8, 8, 0, 0, 32, 7, 0, 0, 7, 9}, // "Int8Array"
    {DTM_NO_CODE, 351, 0, 143, 1, DTM_TYPE_UINT8, 8, 0, 0, 32, 7, 0, 0, 7, 10}, // "Uint8Array"
    {DTM_NO_CODE, 362, 0, 143, 1, DTM_TYPE_INT16, 16, 0, 0, 32, 7, 0, 0, 7, 10}, // "Int16Array"
    {DTM_NO_CODE, 316, 0, 143, 1, DTM_TYPE_UINT16, 16, 0, 0, 32, 7, 0, 0, 7, 11}, // "Uint16Array"
    {DTM_NO_CODE, 373, 0, 143, 1, DTM_TYPE_INT32, 32, 0, 0, 32, 7, 0, 0, 7, 10}, // "Int32Array"
    {DTM_NO_CODE, 328, 0, 143, 1, DTM_TYPE_UINT32, 32, 0, 0, 32, 7, 0, 0, 7, 11}, // "Uint32Array"
    {DTM_NO_CODE, 263, 0, 143, 1, DTM_TYPE_INT64, 64, 0, 0, 32, 7, 0, 1, 7, 13}, // "BigInt64Array"
    {DTM_NO_CODE, 248, 0, 143, 1, DTM_TYPE_UINT64, 64, 0, 0, 32, 7, 0, 1, 7, 14}, // "BigUint64Array"
    {DTM_NO_CODE, 277, 166, 143, 1, DTM_TYPE_FLOAT16, 16, 0, 0, 32, 7, 0, 2, 7, 12}, // "Float16Array"
    {DTM_NO_CODE, 290, 0, 143, 1, DTM_TYPE_FLOAT32, 32, 0, 0, 32, 7, 0, 0, 7, 12}, // "Float32Array"
    {DTM_NO_CODE, 303, 0, 143, 1, DTM_TYPE_FLOAT64, 64, 0, 0, 32, 7, 0, 0, 7, 12}, // "Float64Array"
    {DTM_NO_CODE, 212, 1, 143, 1, DTM_TYPE_UINT8, 8, 0, 0, 33, 7, 0, 0, 7, 17}, // "Uint8ClampedArray"
    {DTM_NO_CODE, 236, 189, 143, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 11}, // "ArrayBuffer"
    {DTM_NO_CODE, 230, 189, 143, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 3, 7, 17}, // "SharedArrayBuffer"
    {DTM_NO_CODE, 394, 189, 143, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 8}, // "DataView"
    {DTM_NO_CODE, 241, 0, 89, 1, DTM_TYPE_UINT8, 8, 0, 0, 33, 7, 0, 0, 7, 6}, // "Buffer"
};
static const dtm_span js_spans[] DTM_TIGHT = {
    {{0, 0, 0}, {0, 0, 0}, 0, 0},
    {{529530880, 0, 0}, {0, 0, 0}, 410, 0},
    {{530841600, 0, 0}, {0, 0, 0}, 403, 0},
    {{528744448, 0, 0}, {0, 0, 0}, 417, 0},
};
static const uint8_t js_weights[] DTM_TIGHT = {
    16, 16, 16, 16, 16, 16, 16, 16, 16, 16, 16, 16, 16, 16, 16, 16, 16, 16, 16, 16,
    16, 16, 16, 16, 16, 16, 16, 16, 16, 16, 16, 16, 16, 16, 16, 16, 16, 16, 16, 16,
    16, 16, 16, 16, 16, 16, 16, 16, 16, 5, 3, 0, 16, 16, 1, 16, 12, 16, 16, 16,
    16, 16, 16, 16, 16, 1, 8, 2, 16, 16, 16, 16, 16, 16, 16, 16, 16, 16, 16, 16,
    16, 16, 16, 16, 16, 16, 11, 16, 16, 16, 16, 16, 16, 16, 16, 16, 16, 16, 16, 16,
    7, 4, 16, 16, 16, 1, 16, 16, 16, 16, 8, 16, 16, 16, 6, 16, 0, 16, 16, 16,
    16, 7, 16, 16, 16, 16, 16, 16,
};
static const uint8_t js_slots[] DTM_TIGHT = {
    10, 11, 3, 6, 5, 9, 4, 1, 7, 8, 16, 14, 15, 2, 12, 13,
};
static uint32_t js_find(const dtm_system *system, const char *text, size_t length)
{
    size_t slot = 0;
    (void)system, (void)text, (void)length, (void)js_weights;
    slot += js_weights[dtm_from_start(text, length, 5) + 0];
    slot += js_weights[dtm_from_start(text, length, 4) + 0];
    return slot < DTM_COUNT(js_slots) ? js_slots[slot] : 0;
}
static const int16_t js_key_codes[] DTM_TIGHT = {
    -2, -1,
};
static const dtm_system js_system = {
    {(const char *)&js_text + 437,
     (const char *)&js_text + 119,
     (const char *)&js_text + 403,
     16, 2, 0, 0, 0, 0},
    0, 2, NULL, NULL, js_key_codes,
    (const char *)&js_text, js_rows, NULL, js_spans, NULL, 16,
    js_find, 528220160, {530841600, 0, 0}, {434, 0, 0}, {424, 429}, 59, 340, 0, 0, 1, 0
};
const dtm_system *dtm_js(void) { return &js_system; }
#endif

#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_JULIA)
static const struct {
    char at0[1], at1[66], at67[59], at126[52], at178[42], at220[37], at257[32],
        at289[29], at318[29], at347[28], at375[28], at403[22], at425[21], at446[17],
        at463[17], at480[17], at497[11], at508[11], at519[11], at530[11], at541[9],
        at550[9], at559[8], at567[8], at575[8], at583[7], at590[7], at597[7],
        at604[7], at611[7], at618[6], at624[6], at630[5], at635[5], at640[5],
        at645[5], at650[5], slack[DTM_NAME_MAX];
} julia_text = {
    "",
    "Core has it from 1.11; its arithmetic is in the package BFloat16s",
    "integers are known at widths of 1 to 8, 16, 32 and 64 bits",
    "Base. Core. BFloat16s. Vector{*} Matrix{*} Array{*}",
    "it is text, in UTF-8 padded to four bytes",
    "the name counts the bits of one part",
    "JuliaLang/julia base/complex.jl",
    "JuliaLang/julia base/boot.jl",
    "JuliaLang/julia base/mpfr.jl",
    "strings have no fixed width",
    "JuliaLang/julia base/gmp.jl",
    "it has no fixed width",
    "Julia's number types",
    "Complex{Float16}",
    "Complex{Float32}",
    "Complex{Float64}",
    "parametric",
    "ComplexF16",
    "ComplexF32",
    "ComplexF64",
    "BFloat16",
    "BigFloat",
    "Float32",
    "Float64",
    "UInt128",
    "UInt16",
    "UInt32",
    "UInt64",
    "String",
    "BigInt",
    "julia",
    "UInt8",
    "name",
    "code",
    "Bool",
    "UInt",
    "Char",
    ""
};
#endif

/* ---- julia ---- */

#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_JULIA)
static const dtm_stored_row julia_rows[] DTM_TIGHT = {
    {DTM_NO_CODE, 640, 0, 289, 1, DTM_TYPE_BOOL, 8, 0, 0, 32, 7, 0, 0, 7, 4}, // "Bool"
    {DTM_NO_CODE, 625, 0, 289, 1, DTM_TYPE_INT8, 8, 0, 0, 32, 7, 0, 0, 7, 4}, // "Int8"
    {DTM_NO_CODE, 584, 0, 289, 1, DTM_TYPE_INT16, 16, 0, 0, 32, 7, 0, 0, 7, 5}, // "Int16"
    {DTM_NO_CODE, 591, 0, 289, 1, DTM_TYPE_INT32, 32, 0, 0, 32, 7, 0, 0, 7, 5}, // "Int32"
    {DTM_NO_CODE, 598, 0, 289, 1, DTM_TYPE_INT64, 64, 0, 0, 32, 7, 0, 0, 7, 5}, // "Int64"
    {DTM_NO_CODE, 624, 0, 289, 1, DTM_TYPE_UINT8, 8, 0, 0, 32, 7, 0, 0, 7, 5}, // "UInt8"
    {DTM_NO_CODE, 583, 0, 289, 1, DTM_TYPE_UINT16, 16, 0, 0, 32, 7, 0, 0, 7, 6}, // "UInt16"
    {DTM_NO_CODE, 590, 0, 289, 1, DTM_TYPE_UINT32, 32, 0, 0, 32, 7, 0, 0, 7, 6}, // "UInt32"
    {DTM_NO_CODE, 597, 0, 289, 1, DTM_TYPE_UINT64, 64, 0, 0, 32, 7, 0, 0, 7, 6}, // "UInt64"
    {DTM_NO_CODE, 542, 0, 289, 1, DTM_TYPE_FLOAT16, 16, 0, 0, 32, 7, 0, 0, 7, 7}, // "Float16"
    {DTM_NO_CODE, 559, 0, 289, 1, DTM_TYPE_FLOAT32, 32, 0, 0, 32, 7, 0, 0, 7, 7}, // "Float32"
    {DTM_NO_CODE, 567, 0, 289, 1, DTM_TYPE_FLOAT64, 64, 0, 0, 32, 7, 0, 0, 7, 7}, // "Float64"
    {DTM_NO_CODE, 541, 1, 289, 1, DTM_TYPE_BFLOAT16, 16, 0, 0, 32, 7, 0, 0, 7, 8}, // "BFloat16"
    {DTM_NO_CODE, 614, 0, 289, 1, DTM_TYPE_INT64, 64, 0, 0, 33, 3, 0, 0, 3, 3}, // "Int"
    {DTM_NO_CODE, 645, 0, 289, 1, DTM_TYPE_UINT64, 64, 0, 0, 33, 3, 0, 0, 3, 4}, // "UInt"
    {DTM_NO_CODE, 614, 0, 289, 1, DTM_TYPE_INT32, 32, 0, 0, 1, 4, 0, 0, 4, 3}, // "Int"
    {DTM_NO_CODE, 645, 0, 289, 1, DTM_TYPE_UINT32, 32, 0, 0, 1, 4, 0, 0, 4, 4}, // "UInt"
    {DTM_NO_CODE, 508, 220, 257, 1, DTM_TYPE_COMPLEX32, 32, 0, 0, 32, 7, 0, 0, 7, 10}, // "ComplexF16"
    {DTM_NO_CODE, 519, 220, 257, 1, DTM_TYPE_COMPLEX64, 64, 0, 0, 32, 7, 0, 0, 7, 10}, // "ComplexF32"
    {DTM_NO_CODE, 530, 220, 257, 1, DTM_TYPE_COMPLEX128, 128, 0, 0, 32, 7, 0, 0, 7, 10}, // "ComplexF64"
    {DTM_NO_CODE, 576, 67, 289, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 6}, // "Int128"
    {DTM_NO_CODE, 575, 67, 289, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 7}, // "UInt128"
    {DTM_NO_CODE, 650, 178, 289, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 4}, // "Char"
    {DTM_NO_CODE, 604, 347, 289, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 1, 0, 7, 6}, // "String"
    {DTM_NO_CODE, 611, 403, 375, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 6}, // "BigInt"
    {DTM_NO_CODE, 550, 403, 318, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 8}, // "BigFloat"
};
static const dtm_span julia_spans[] DTM_TIGHT = {
    {{0, 0, 0}, {0, 0, 0}, 0, 0},
};
static const dtm_spelling julia_spellings[] DTM_TIGHT = {
    {446, 17, 16, 2}, {463, 18, 16, 2}, {480, 19, 16, 2},
};
static const uint8_t julia_weights[] DTM_TIGHT = {
    33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33,
    33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33,
    33, 33, 33, 33, 33, 33, 33, 33, 33, 4, 17, 2, 10, 33, 0, 33, 33, 33, 33, 33,
    33, 33, 33, 33, 33, 33, 10, 13, 33, 33, 7, 33, 33, 1, 33, 33, 33, 33, 33, 33,
    33, 33, 33, 11, 33, 0, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 11, 33, 33,
    33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 12, 6, 33, 33, 33, 33, 19, 33, 33, 33,
    33, 33, 33, 15, 33, 33, 33, 33,
};
static const uint8_t julia_slots[] DTM_TIGHT = {
    9, 5, 8, 4, 7, 3, 20, 12, 19, 11, 18, 10, 15, 14, 13, 27, 1, 22, 21, 6,
    2, 26, 25, 24, 23, 29, 0, 0, 0, 0, 0, 0, 28,
};
static uint32_t julia_find(const dtm_system *system, const char *text, size_t length)
{
    size_t slot = 0;
    (void)system, (void)text, (void)length, (void)julia_weights;
    slot += julia_weights[dtm_from_end(text, length, 8) + 0];
    slot += julia_weights[dtm_from_end(text, length, 1) + 0];
    return slot < DTM_COUNT(julia_slots) ? julia_slots[slot] : 0;
}
static const int16_t julia_key_codes[] DTM_TIGHT = {
    -2, -1,
};
static const dtm_system julia_system = {
    {(const char *)&julia_text + 618,
     (const char *)&julia_text + 425,
     (const char *)&julia_text + 0,
     26, 3, 0, 0, 0, 0},
    0, 2, NULL, NULL, julia_key_codes,
    (const char *)&julia_text, julia_rows, NULL, julia_spans, julia_spellings, 29,
    julia_find, 0, {0, 0, 0}, {0, 0, 0}, {630, 635, 497}, 126, 0, 0, 0, 0, 0
};
const dtm_system *dtm_julia(void) { return &julia_system; }
#endif

#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_LITERT)
static const struct {
    char at0[1], at1[84], at85[68], at153[61], at214[51], at265[51], at316[35],
        at351[31], at382[31], at413[29], at442[29], at471[29], at500[28], at528[28],
        at556[28], at584[27], at611[27], at638[26], at664[26], at690[26], at716[25],
        at741[25], at766[25], at791[24], at815[24], at839[24], at863[24], at887[24],
        at911[23], at934[23], at957[23], at980[23], at1003[23], at1026[20], at1046[18],
        at1064[18], at1082[17], at1099[16], at1115[16], at1131[15], at1146[15], at1161[15],
        at1176[15], at1191[14], at1205[14], at1219[14], at1233[14], at1247[14], at1261[13],
        at1274[13], at1287[13], at1300[13], at1313[13], at1326[13], at1339[12], at1351[12],
        at1363[12], at1375[12], at1387[7], at1394[5], at1399[5], at1404[4], slack[DTM_NAME_MAX];
} litert_text = {
    "",
    "a tensor that has a scale and zero point is quantised, which its type does not show",
    "TfLiteType:: TfLiteType. LiteRtElementType:: litert:: ElementType::",
    "google-ai-edge/LiteRT tflite/converter/core/c/tflite_types.h",
    "LiteRT's C enums, TfLiteType and LiteRtElementType",
    "it is a handle to a variable, table or other state",
    "it marks a type that was never set",
    "it holds arbitrary C++ objects",
    "kLiteRtElementTypeFloat8E4M3FN",
    "kLiteRtElementTypeComplex128",
    "kLiteRtElementTypeTfResource",
    "kLiteRtElementTypeFloat8E5M2",
    "strings have no fixed width",
    "kLiteRtElementTypeComplex64",
    "kLiteRtElementTypeTfVariant",
    "kLiteRtElementTypeTfString",
    "kLiteRtElementTypeBFloat16",
    "kLiteRtElementTypeFloat32",
    "kLiteRtElementTypeFloat16",
    "kLiteRtElementTypeFloat64",
    "kLiteRtElementTypeUInt64",
    "kLiteRtElementTypeUInt32",
    "kLiteRtElementTypeUInt16",
    "kLiteRtElementTypeInt32",
    "kLiteRtElementTypeUInt8",
    "kLiteRtElementTypeInt64",
    "kLiteRtElementTypeInt16",
    "kLiteRtElementTypeUInt4",
    "kLiteRtElementTypeNone",
    "kLiteRtElementTypeBool",
    "kLiteRtElementTypeInt8",
    "kLiteRtElementTypeInt4",
    "kLiteRtElementTypeInt2",
    "kTfLiteFloat8E4M3FN",
    "kTfLiteComplex128",
    "kTfLiteFloat8E5M2",
    "kTfLiteComplex64",
    "kTfLiteResource",
    "kTfLiteBFloat16",
    "kTfLiteFloat32",
    "kTfLiteFloat16",
    "kTfLiteFloat64",
    "kTfLiteVariant",
    "kTfLiteNoType",
    "kTfLiteString",
    "kTfLiteUInt64",
    "kTfLiteUInt32",
    "kTfLiteUInt16",
    "element-type",
    "kTfLiteInt32",
    "kTfLiteUInt8",
    "kTfLiteInt64",
    "kTfLiteInt16",
    "kTfLiteUInt4",
    "kTfLiteBool",
    "kTfLiteInt8",
    "kTfLiteInt4",
    "kTfLiteInt2",
    "litert",
    "name",
    "code",
    "cpp",
    ""
};
#endif

/* ---- litert ---- */

#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_LITERT)
static const dtm_stored_row litert_rows[] DTM_TIGHT = {
    {0, 1191, 316, 153, 1, DTM_TYPE_NONE, 0, 0, 0, 0, 7, 0, 0, 7, 13}, // "kTfLiteNoType"
    {1, 1131, 0, 153, 1, DTM_TYPE_FLOAT32, 32, 0, 0, 32, 7, 0, 0, 7, 14}, // "kTfLiteFloat32"
    {2, 1274, 0, 153, 1, DTM_TYPE_INT32, 32, 0, 0, 32, 7, 0, 0, 7, 12}, // "kTfLiteInt32"
    {3, 1287, 1, 153, 1, DTM_TYPE_UINT8, 8, 0, 0, 32, 7, 0, 0, 7, 12}, // "kTfLiteUInt8"
    {4, 1300, 0, 153, 1, DTM_TYPE_INT64, 64, 0, 0, 32, 7, 0, 0, 7, 12}, // "kTfLiteInt64"
    {5, 1205, 500, 153, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 3, 0, 7, 13}, // "kTfLiteString"
    {6, 1339, 0, 153, 1, DTM_TYPE_BOOL, 8, 0, 0, 32, 7, 0, 0, 7, 11}, // "kTfLiteBool"
    {7, 1313, 0, 153, 1, DTM_TYPE_INT16, 16, 0, 0, 32, 7, 0, 0, 7, 12}, // "kTfLiteInt16"
    {8, 1082, 0, 153, 1, DTM_TYPE_COMPLEX64, 64, 0, 0, 32, 7, 0, 0, 7, 16}, // "kTfLiteComplex64"
    {9, 1351, 1, 153, 1, DTM_TYPE_INT8, 8, 0, 0, 32, 7, 0, 0, 7, 11}, // "kTfLiteInt8"
    {10, 1146, 0, 153, 1, DTM_TYPE_FLOAT16, 16, 0, 0, 32, 7, 0, 0, 7, 14}, // "kTfLiteFloat16"
    {11, 1161, 0, 153, 1, DTM_TYPE_FLOAT64, 64, 0, 0, 32, 7, 0, 0, 7, 14}, // "kTfLiteFloat64"
    {12, 1046, 0, 153, 1, DTM_TYPE_COMPLEX128, 128, 0, 0, 32, 7, 0, 0, 7, 17}, // "kTfLiteComplex128"
    {13, 1219, 0, 153, 1, DTM_TYPE_UINT64, 64, 0, 0, 32, 7, 0, 0, 7, 13}, // "kTfLiteUInt64"
    {14, 1099, 265, 153, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 15}, // "kTfLiteResource"
    {15, 1176, 351, 153, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 14}, // "kTfLiteVariant"
    {16, 1233, 0, 153, 1, DTM_TYPE_UINT32, 32, 0, 0, 32, 7, 0, 0, 7, 13}, // "kTfLiteUInt32"
    {17, 1247, 0, 153, 1, DTM_TYPE_UINT16, 16, 0, 0, 32, 7, 0, 0, 7, 13}, // "kTfLiteUInt16"
    {18, 1363, 0, 153, 1, DTM_TYPE_INT4, 4, 0, 1, 32, 7, 0, 0, 7, 11}, // "kTfLiteInt4"
    {19, 1115, 0, 153, 1, DTM_TYPE_BFLOAT16, 16, 0, 0, 32, 7, 0, 0, 7, 15}, // "kTfLiteBFloat16"
    {20, 1375, 0, 153, 1, DTM_TYPE_INT2, 2, 0, 1, 32, 7, 0, 0, 7, 11}, // "kTfLiteInt2"
    {21, 1326, 0, 153, 1, DTM_TYPE_UINT4, 4, 0, 1, 32, 7, 0, 0, 7, 12}, // "kTfLiteUInt4"
    {22, 1026, 0, 153, 1, DTM_TYPE_FLOAT8_E4M3FN, 8, 0, 0, 32, 7, 0, 0, 7, 19}, // "kTfLiteFloat8E4M3FN"
    {23, 1064, 0, 153, 1, DTM_TYPE_FLOAT8_E5M2, 8, 0, 0, 32, 7, 0, 0, 7, 17}, // "kTfLiteFloat8E5M2"
};
static const dtm_span litert_spans[] DTM_TIGHT = {
    {{0, 0, 0}, {0, 0, 0}, 0, 0},
};
static const dtm_spelling litert_spellings[] DTM_TIGHT = {
    {911, 0, 22, 2}, {929, 0, 4, 3}, {638, 1, 25, 2}, {656, 1, 7, 3}, {791, 2, 23, 2},
    {760, 2, 5, 3}, {815, 3, 23, 2}, {833, 3, 5, 3}, {839, 4, 23, 2}, {735, 4, 5, 3},
    {584, 5, 26, 2}, {602, 5, 8, 3}, {934, 6, 22, 2}, {952, 6, 4, 3}, {863, 7, 23, 2},
    {785, 7, 5, 3}, {528, 8, 27, 2}, {546, 8, 9, 3}, {957, 9, 22, 2}, {834, 9, 4, 3},
    {664, 10, 25, 2}, {630, 10, 7, 3}, {690, 11, 25, 2}, {708, 11, 7, 3}, {413, 12, 28, 2},
    {431, 12, 10, 3}, {716, 13, 24, 2}, {734, 13, 6, 3}, {442, 14, 28, 2}, {460, 14, 10, 3},
    {556, 15, 27, 2}, {574, 15, 9, 3}, {741, 16, 24, 2}, {759, 16, 6, 3}, {766, 17, 24, 2},
    {784, 17, 6, 3}, {980, 18, 22, 2}, {906, 18, 4, 3}, {611, 19, 26, 2}, {629, 19, 8, 3},
    {1003, 20, 22, 2}, {1021, 20, 4, 3}, {887, 21, 23, 2}, {905, 21, 5, 3}, {382, 22, 30, 2},
    {400, 22, 12, 3}, {471, 23, 28, 2}, {489, 23, 10, 3},
};
static const uint8_t litert_weights[] DTM_TIGHT = {
    88, 88, 88, 88, 16, 8, 49, 45, 58, 58, 30, 20, 4, 41, 37, 54, 67, 43, 88, 6,
    88, 88, 12, 0, 33, 25, 50, 32, 14, 88, 24, 88, 88, 88, 88, 88, 88, 88, 88, 88,
    88, 88, 88, 88, 88, 88, 88, 88, 88, 3, 1, 1, 0, 88, 0, 88, 11, 88, 88, 88,
    88, 88, 88, 88, 88, 88, 88, 88, 88, 88, 30, 88, 88, 88, 88, 88, 88, 25, 30, 88,
    88, 88, 88, 88, 88, 88, 88, 88, 88, 88, 88, 88, 88, 88, 88, 88, 88, 88, 88, 19,
    88, 14, 88, 19, 88, 21, 88, 88, 2, 88, 0, 1, 7, 88, 88, 88, 1, 88, 88, 88,
    88, 88, 88, 88, 88, 88, 88, 88,
};
static const uint8_t litert_slots[] DTM_TIGHT = {
    33, 67, 29, 39, 5, 22, 3, 8, 34, 68, 30, 40, 31, 61, 65, 37, 4, 62, 66, 38,
    32, 19, 21, 7, 43, 47, 25, 27, 44, 49, 26, 45, 10, 51, 53, 57, 59, 12, 16, 2,
    11, 14, 50, 17, 18, 48, 41, 28, 46, 52, 71, 58, 60, 55, 63, 13, 72, 20, 42, 56,
    6, 64, 1, 54, 70, 69, 23, 9, 0, 24, 0, 35, 0, 0, 0, 0, 0, 36, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 15,
};
static uint32_t litert_find(const dtm_system *system, const char *text, size_t length)
{
    size_t slot = 0;
    (void)system, (void)text, (void)length, (void)litert_weights;
    slot += litert_weights[dtm_from_end(text, length, 1) + 0];
    slot += litert_weights[dtm_from_start(text, length, 23) + 0];
    slot += litert_weights[length + 0];
    return slot < DTM_COUNT(litert_slots) ? litert_slots[slot] : 0;
}
static const uint16_t litert_code_rows[] DTM_TIGHT = {
    1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20,
    21, 22, 23, 24,
};
static const uint16_t litert_code_keys[] DTM_TIGHT = {
    1, 33, 12, 18, 15, 1, 3, 9, 45, 6, 30, 36, 48, 27, 1, 1, 24, 21, 97, 39,
    91, 118, 54, 60,
};
static const int16_t litert_key_codes[] DTM_TIGHT = {
    -2, -1, -1, 6, -1, -1, 9, -1, -1, 7, -1, -1, 2, -1, -1, 4, -1, -1, 3, -1,
    -1, 17, -1, -1, 16, -1, -1, 13, -1, -1, 10, -1, -1, 1, -1, -1, 11, -1, -1, 19,
    -1, -1, -1, -1, -1, 8, -1, -1, 12, -1, -1, -1, -1, -1, 22, -1, -1, -1, -1, -1,
    23, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
    -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 20, -1, -1, -1, -1, -1, 18, -1, -1,
    -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 21,
};
static const dtm_system litert_system = {
    {(const char *)&litert_text + 1387,
     (const char *)&litert_text + 214,
     (const char *)&litert_text + 0,
     24, 4, 0, 1, 0, 0},
    24, 119, litert_code_rows, litert_code_keys, litert_key_codes,
    (const char *)&litert_text, litert_rows, NULL, litert_spans, litert_spellings, 72,
    litert_find, 0, {0, 0, 0}, {0, 0, 0}, {1394, 1399, 1261, 1404}, 85, 0, 0, 1, 0, 0
};
const dtm_system *dtm_litert(void) { return &litert_system; }
#endif

#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_MLIR)
static const struct {
    char at0[1], at1[108], at109[91], at200[76], at276[69], at345[66], at411[63],
        at474[59], at533[57], at590[55], at645[53], at698[42], at740[41], at781[32],
        at813[19], at832[17], at849[14], at863[14], at877[13], at890[13], at903[13],
        at916[11], at927[11], at938[10], at948[10], at958[10], at968[9], at977[9],
        at986[9], at995[9], at1004[9], at1013[9], at1022[9], at1031[8], at1039[7],
        at1046[7], at1053[7], at1060[7], at1067[6], at1073[5], at1078[5], at1083[5],
        at1088[5], at1093[5], at1098[5], at1103[5], at1108[5], at1113[5], at1118[5],
        at1123[5], at1128[5], at1133[5], at1138[4], at1142[4], at1146[4], at1150[4],
        at1154[4], at1158[4], at1162[4], at1166[4], at1170[4], at1174[4], at1178[4],
        at1182[4], at1186[4], at1190[4], at1194[4], at1198[4], at1202[4], at1206[4],
        at1210[4], at1214[4], slack[DTM_NAME_MAX];
} mlir_text = {
    "",
    "the parts of a complex type must be floats of 16 to 64 bits; take them as reals, with a last dimension of 2",
    "the IEEE-like type, with infinities and a largest value of 240; the common one is f8E4M3FN",
    "i1 is bool by convention; older releases pack its raw data, eight to a byte",
    "it has 19 bits, and hardware keeps it in a float32; use f32 for data",
    "llvm/llvm-project mlir/include/mlir/Dialect/Quant/IR/QuantTypes.h",
    "it is quantised: the integers mean nothing without their scale",
    "integers are known at widths of 1 to 8, 16, 32 and 64 bits",
    "it is IEEE binary128, and floats are known up to 64 bits",
    "llvm/llvm-project mlir/include/mlir/IR/BuiltinTypes.td",
    "it is signless; reading it as signed is a convention",
    "it is the x87 extended format, of 80 bits",
    "it is a container; give its element type",
    "its width depends on the target",
    "MLIR builtin types",
    "it has no values",
    "f8E4M3B11FNUZ",
    "complex<bf16>",
    "complex<f16>",
    "complex<f32>",
    "complex<f64>",
    "f8E4M3FNUZ",
    "f8E5M2FNUZ",
    "f8E8M0FNU",
    "f8E5M3FNU",
    "complex<*",
    "f6E2M3FN",
    "f6E3M2FN",
    "f4E2M1FN",
    "tensor<*",
    "memref<*",
    "vector<*",
    "!quant.*",
    "tuple<*",
    "signed",
    "f8E4M3",
    "f8E5M2",
    "f8E3M4",
    "index",
    "name",
    "code",
    "mlir",
    "bf16",
    "ui16",
    "ui32",
    "ui64",
    "si16",
    "si32",
    "si64",
    "tf32",
    "f128",
    "none",
    "f64",
    "ui1",
    "ui2",
    "ui3",
    "ui4",
    "ui5",
    "ui6",
    "ui7",
    "ui8",
    "si1",
    "si2",
    "si3",
    "si4",
    "si5",
    "si6",
    "si7",
    "si8",
    "f80",
    "si#",
    "ui#",
    ""
};
#endif

/* ---- mlir ---- */

#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_MLIR)
static const dtm_stored_row mlir_rows[] DTM_TIGHT = {
    {DTM_NO_CODE, 1089, 0, 590, 1, DTM_TYPE_FLOAT16, 16, 0, 0, 32, 7, 0, 0, 7, 3}, // "f16"
    {DTM_NO_CODE, 1088, 0, 590, 1, DTM_TYPE_BFLOAT16, 16, 0, 0, 32, 7, 0, 0, 7, 4}, // "bf16"
    {DTM_NO_CODE, 1124, 0, 590, 1, DTM_TYPE_FLOAT32, 32, 0, 0, 32, 7, 0, 0, 7, 3}, // "f32"
    {DTM_NO_CODE, 1138, 0, 590, 1, DTM_TYPE_FLOAT64, 64, 0, 0, 32, 7, 0, 0, 7, 3}, // "f64"
    {DTM_NO_CODE, 191, 0, 590, 1, DTM_TYPE_FLOAT8_E4M3FN, 8, 0, 0, 32, 7, 0, 0, 7, 8}, // "f8E4M3FN"
    {DTM_NO_CODE, 916, 0, 590, 1, DTM_TYPE_FLOAT8_E4M3FNUZ, 8, 0, 0, 32, 7, 0, 0, 7, 10}, // "f8E4M3FNUZ"
    {DTM_NO_CODE, 849, 0, 590, 1, DTM_TYPE_FLOAT8_E4M3B11FNUZ, 8, 0, 0, 32, 7, 0, 0, 7, 13}, // "f8E4M3B11FNUZ"
    {DTM_NO_CODE, 1046, 109, 590, 1, DTM_TYPE_FLOAT8_E4M3, 8, 0, 0, 32, 7, 0, 0, 7, 6}, // "f8E4M3"
    {DTM_NO_CODE, 1053, 0, 590, 1, DTM_TYPE_FLOAT8_E5M2, 8, 0, 0, 32, 7, 0, 0, 7, 6}, // "f8E5M2"
    {DTM_NO_CODE, 927, 0, 590, 1, DTM_TYPE_FLOAT8_E5M2FNUZ, 8, 0, 0, 32, 7, 0, 0, 7, 10}, // "f8E5M2FNUZ"
    {DTM_NO_CODE, 1060, 0, 590, 1, DTM_TYPE_FLOAT8_E3M4, 8, 0, 0, 32, 7, 0, 0, 7, 6}, // "f8E3M4"
    {DTM_NO_CODE, 938, 0, 590, 1, DTM_TYPE_FLOAT8_E8M0FNU, 8, 0, 0, 32, 7, 0, 0, 7, 9}, // "f8E8M0FNU"
    {DTM_NO_CODE, 948, 0, 590, 1, DTM_TYPE_FLOAT8_E5M3FNU, 8, 0, 0, 32, 7, 0, 0, 7, 9}, // "f8E5M3FNU"
    {DTM_NO_CODE, 968, 0, 590, 1, DTM_TYPE_FLOAT6_E2M3FN, 6, 0, 4, 32, 7, 0, 0, 7, 8}, // "f6E2M3FN"
    {DTM_NO_CODE, 977, 0, 590, 1, DTM_TYPE_FLOAT6_E3M2FN, 6, 0, 4, 32, 7, 0, 0, 7, 8}, // "f6E3M2FN"
    {DTM_NO_CODE, 986, 0, 590, 1, DTM_TYPE_FLOAT4_E2M1FN, 4, 0, 4, 32, 7, 0, 0, 7, 8}, // "f4E2M1FN"
    {DTM_NO_CODE, 877, 0, 590, 1, DTM_TYPE_COMPLEX32, 32, 0, 0, 32, 7, 0, 0, 7, 12}, // "complex<f16>"
    {DTM_NO_CODE, 863, 0, 590, 1, DTM_TYPE_BCOMPLEX32, 32, 0, 0, 32, 7, 0, 0, 7, 13}, // "complex<bf16>"
    {DTM_NO_CODE, 890, 0, 590, 1, DTM_TYPE_COMPLEX64, 64, 0, 0, 32, 7, 0, 0, 7, 12}, // "complex<f32>"
    {DTM_NO_CODE, 903, 0, 590, 1, DTM_TYPE_COMPLEX128, 128, 0, 0, 32, 7, 0, 0, 7, 12}, // "complex<f64>"
    {DTM_NO_CODE, 1142, 0, 590, 1, DTM_TYPE_UINT1, 1, 0, 4, 32, 7, 0, 0, 7, 3}, // "ui1"
    {DTM_NO_CODE, 1146, 0, 590, 1, DTM_TYPE_UINT2, 2, 0, 4, 32, 7, 0, 0, 7, 3}, // "ui2"
    {DTM_NO_CODE, 1150, 0, 590, 1, DTM_TYPE_UINT3, 3, 0, 4, 32, 7, 0, 0, 7, 3}, // "ui3"
    {DTM_NO_CODE, 1154, 0, 590, 1, DTM_TYPE_UINT4, 4, 0, 4, 32, 7, 0, 0, 7, 3}, // "ui4"
    {DTM_NO_CODE, 1158, 0, 590, 1, DTM_TYPE_UINT5, 5, 0, 4, 32, 7, 0, 0, 7, 3}, // "ui5"
    {DTM_NO_CODE, 1162, 0, 590, 1, DTM_TYPE_UINT6, 6, 0, 4, 32, 7, 0, 0, 7, 3}, // "ui6"
    {DTM_NO_CODE, 1166, 0, 590, 1, DTM_TYPE_UINT7, 7, 0, 4, 32, 7, 0, 0, 7, 3}, // "ui7"
    {DTM_NO_CODE, 1170, 0, 590, 1, DTM_TYPE_UINT8, 8, 0, 0, 32, 7, 0, 0, 7, 3}, // "ui8"
    {DTM_NO_CODE, 1093, 0, 590, 1, DTM_TYPE_UINT16, 16, 0, 0, 32, 7, 0, 0, 7, 4}, // "ui16"
    {DTM_NO_CODE, 1098, 0, 590, 1, DTM_TYPE_UINT32, 32, 0, 0, 32, 7, 0, 0, 7, 4}, // "ui32"
    {DTM_NO_CODE, 1103, 0, 590, 1, DTM_TYPE_UINT64, 64, 0, 0, 32, 7, 0, 0, 7, 4}, // "ui64"
    {DTM_NO_CODE, 1174, 0, 590, 1, DTM_TYPE_INT1, 1, 0, 4, 32, 7, 0, 0, 7, 3}, // "si1"
    {DTM_NO_CODE, 1178, 0, 590, 1, DTM_TYPE_INT2, 2, 0, 4, 33, 7, 0, 0, 7, 3}, // "si2"
    {DTM_NO_CODE, 1182, 0, 590, 1, DTM_TYPE_INT3, 3, 0, 4, 33, 7, 0, 0, 7, 3}, // "si3"
    {DTM_NO_CODE, 1186, 0, 590, 1, DTM_TYPE_INT4, 4, 0, 4, 33, 7, 0, 0, 7, 3}, // "si4"
    {DTM_NO_CODE, 1190, 0, 590, 1, DTM_TYPE_INT5, 5, 0, 4, 33, 7, 0, 0, 7, 3}, // "si5"
    {DTM_NO_CODE, 1194, 0, 590, 1, DTM_TYPE_INT6, 6, 0, 4, 33, 7, 0, 0, 7, 3}, // "si6"
    {DTM_NO_CODE, 1198, 0, 590, 1, DTM_TYPE_INT7, 7, 0, 4, 33, 7, 0, 0, 7, 3}, // "si7"
    {DTM_NO_CODE, 1202, 0, 590, 1, DTM_TYPE_INT8, 8, 0, 0, 33, 7, 0, 0, 7, 3}, // "si8"
    {DTM_NO_CODE, 1108, 0, 590, 1, DTM_TYPE_INT16, 16, 0, 0, 33, 7, 0, 0, 7, 4}, // "si16"
    {DTM_NO_CODE, 1113, 0, 590, 1, DTM_TYPE_INT32, 32, 0, 0, 33, 7, 0, 0, 7, 4}, // "si32"
    {DTM_NO_CODE, 1118, 0, 590, 1, DTM_TYPE_INT64, 64, 0, 0, 33, 7, 0, 0, 7, 4}, // "si64"
    {DTM_NO_CODE, 1143, 200, 590, 1, DTM_TYPE_BOOL, 8, 0, 0, 40, 7, 0, 0, 7, 2}, // "i1"
    {DTM_NO_CODE, 1147, 645, 590, 1, DTM_TYPE_INT2, 2, 0, 4, 40, 7, 0, 0, 7, 2}, // "i2"
    {DTM_NO_CODE, 1151, 645, 590, 1, DTM_TYPE_INT3, 3, 0, 4, 40, 7, 0, 0, 7, 2}, // "i3"
    {DTM_NO_CODE, 1155, 645, 590, 1, DTM_TYPE_INT4, 4, 0, 4, 40, 7, 0, 0, 7, 2}, // "i4"
    {DTM_NO_CODE, 1159, 645, 590, 1, DTM_TYPE_INT5, 5, 0, 4, 40, 7, 0, 0, 7, 2}, // "i5"
    {DTM_NO_CODE, 1163, 645, 590, 1, DTM_TYPE_INT6, 6, 0, 4, 40, 7, 0, 0, 7, 2}, // "i6"
    {DTM_NO_CODE, 1167, 645, 590, 1, DTM_TYPE_INT7, 7, 0, 4, 40, 7, 0, 0, 7, 2}, // "i7"
    {DTM_NO_CODE, 1171, 645, 590, 1, DTM_TYPE_INT8, 8, 0, 0, 40, 7, 0, 0, 7, 2}, // "i8"
    {DTM_NO_CODE, 1094, 645, 590, 1, DTM_TYPE_INT16, 16, 0, 0, 40, 7, 0, 0, 7, 3}, // "i16"
    {DTM_NO_CODE, 1099, 645, 590, 1, DTM_TYPE_INT32, 32, 0, 0, 40, 7, 0, 0, 7, 3}, // "i32"
    {DTM_NO_CODE, 1104, 645, 590, 1, DTM_TYPE_INT64, 64, 0, 0, 40, 7, 0, 0, 7, 3}, // "i64"
    {DTM_NO_CODE, 1123, 276, 590, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 4}, // "tf32"
    {DTM_NO_CODE, 1206, 698, 590, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 3}, // "f80"
    {DTM_NO_CODE, 1128, 533, 590, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 4}, // "f128"
    {DTM_NO_CODE, 1067, 781, 590, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 5}, // "index"
    {DTM_NO_CODE, 1133, 832, 590, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 4}, // "none"
    {DTM_NO_CODE, 1211, 474, 590, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 2}, // "i#"
    {DTM_NO_CODE, 1210, 474, 590, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 3}, // "si#"
    {DTM_NO_CODE, 1214, 474, 590, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 3}, // "ui#"
    {DTM_NO_CODE, 958, 1, 590, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 9}, // "complex<*"
    {DTM_NO_CODE, 995, 740, 590, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 8}, // "tensor<*"
    {DTM_NO_CODE, 1004, 740, 590, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 8}, // "memref<*"
    {DTM_NO_CODE, 1013, 740, 590, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 8}, // "vector<*"
    {DTM_NO_CODE, 1031, 740, 590, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 7}, // "tuple<*"
    {DTM_NO_CODE, 1022, 411, 345, 1, DTM_TYPE_NONE, 0, 0, 0, 0, 7, 0, 0, 7, 8}, // "!quant.*"
};
static const dtm_span mlir_spans[] DTM_TIGHT = {
    {{0, 0, 0}, {0, 0, 0}, 0, 0},
};
static const dtm_spelling mlir_spellings[] DTM_TIGHT = {
    {1089, 0, 3, 2}, {1088, 1, 4, 2}, {1124, 2, 3, 2}, {1138, 3, 3, 2}, {191, 4, 8, 2},
    {916, 5, 10, 2}, {849, 6, 13, 2}, {1046, 7, 6, 2}, {1053, 8, 6, 2}, {927, 9, 10, 2},
    {1060, 10, 6, 2}, {938, 11, 9, 2}, {948, 12, 9, 2}, {968, 13, 8, 2}, {977, 14, 8, 2},
    {986, 15, 8, 2}, {877, 16, 12, 2}, {863, 17, 13, 2}, {890, 18, 12, 2}, {903, 19, 12, 2},
    {1142, 20, 3, 2}, {1146, 21, 3, 2}, {1150, 22, 3, 2}, {1154, 23, 3, 2}, {1158, 24, 3, 2},
    {1162, 25, 3, 2}, {1166, 26, 3, 2}, {1170, 27, 3, 2}, {1093, 28, 4, 2}, {1098, 29, 4, 2},
    {1103, 30, 4, 2}, {1174, 31, 3, 2}, {1178, 32, 3, 2}, {1182, 33, 3, 2}, {1186, 34, 3, 2},
    {1190, 35, 3, 2}, {1194, 36, 3, 2}, {1198, 37, 3, 2}, {1202, 38, 3, 2}, {1108, 39, 4, 2},
    {1113, 40, 4, 2}, {1118, 41, 4, 2}, {1143, 42, 2, 2}, {1178, 43, 3, 2}, {1182, 44, 3, 2},
    {1186, 45, 3, 2}, {1190, 46, 3, 2}, {1194, 47, 3, 2}, {1198, 48, 3, 2}, {1202, 49, 3, 2},
    {1108, 50, 4, 2}, {1113, 51, 4, 2}, {1118, 52, 4, 2},
};
static const uint8_t mlir_weights[] DTM_TIGHT = {
    72, 72, 72, 72, 72, 72, 72, 72, 72, 72, 72, 72, 72, 72, 72, 72, 72, 72, 72, 72,
    72, 72, 72, 72, 72, 72, 72, 72, 72, 72, 72, 72, 72, 72, 72, 72, 61, 72, 72, 72,
    72, 72, 72, 72, 72, 72, 0, 72, 72, 5, 11, 8, 0, 5, 17, 23, 37, 32, 72, 72,
    30, 19, 72, 72, 72, 72, 72, 72, 72, 72, 33, 72, 72, 72, 72, 72, 72, 9, 57, 72,
    72, 72, 72, 72, 72, 42, 72, 72, 72, 72, 72, 72, 72, 72, 72, 72, 72, 0, 20, 72,
    72, 2, 15, 6, 72, 2, 72, 72, 15, 72, 22, 72, 18, 72, 6, 1, 22, 0, 72, 72,
    72, 1, 72, 72, 72, 72, 72, 72, 72,
};
static const uint8_t mlir_slots[] DTM_TIGHT = {
    67, 0, 90, 101, 45, 57, 0, 91, 102, 46, 89, 100, 44, 88, 99, 110, 97, 108, 52, 92,
    103, 47, 98, 109, 53, 93, 104, 48, 96, 107, 51, 70, 63, 72, 95, 106, 50, 71, 54, 94,
    105, 49, 64, 68, 81, 87, 75, 74, 69, 82, 73, 78, 85, 65, 76, 83, 86, 55, 56, 58,
    62, 77, 84, 61, 60, 59, 80, 66, 0, 0, 0, 79,
};
static uint32_t mlir_find(const dtm_system *system, const char *text, size_t length)
{
    size_t slot = 0;
    (void)system, (void)text, (void)length, (void)mlir_weights;
    slot += mlir_weights[dtm_from_end(text, length, 4) + 0];
    slot += mlir_weights[dtm_from_end(text, length, 1) + 0];
    slot += mlir_weights[dtm_from_start(text, length, 5) + 1];
    return slot < DTM_COUNT(mlir_slots) ? mlir_slots[slot] : 0;
}
static const int16_t mlir_key_codes[] DTM_TIGHT = {
    -2, -1,
};
static const dtm_system mlir_system = {
    {(const char *)&mlir_text + 1083,
     (const char *)&mlir_text + 813,
     (const char *)&mlir_text + 0,
     67, 3, 0, 0, 0, 0},
    0, 2, NULL, NULL, mlir_key_codes,
    (const char *)&mlir_text, mlir_rows, NULL, mlir_spans, mlir_spellings, 120,
    mlir_find, 0, {0, 0, 0}, {0, 0, 0}, {1073, 1078, 1039}, 0, 0, 0, 1, 0, 0
};
const dtm_system *dtm_mlir(void) { return &mlir_system; }
#endif

#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_MLX)
static const struct {
    char at0[1], at1[59], at60[29], at89[27], at116[14], at130[13], at143[12],
        at155[12], at167[12], at179[11], at190[11], at201[11], at212[11], at223[10],
        at233[10], at243[10], at253[10], at263[10], at273[9], at282[9], at291[9],
        at300[8], at308[8], at316[7], at323[7], at330[7], at337[6], at343[6],
        at349[5], at354[5], at359[5], at364[4], at368[2], slack[DTM_NAME_MAX];
} mlx_text = {
    "",
    "mx. mlx. core. mlx:: core:: mx:: Dtype:: Val:: mlx_dtype::",
    "ml-explore/mlx mlx/utils.cpp",
    "ml-explore/mlx mlx/dtype.h",
    "MLX_COMPLEX64",
    "MLX_BFLOAT16",
    "MLX_FLOAT16",
    "MLX_FLOAT32",
    "MLX_FLOAT64",
    "MLX dtypes",
    "MLX_UINT16",
    "MLX_UINT32",
    "MLX_UINT64",
    "MLX_UINT8",
    "MLX_INT16",
    "MLX_INT32",
    "MLX_INT64",
    "complex64",
    "MLX_BOOL",
    "MLX_INT8",
    "bfloat16",
    "float32",
    "float64",
    "uint16",
    "uint32",
    "uint64",
    "bool_",
    "uint8",
    "name",
    "code",
    "bool",
    "mlx",
    "c",
    ""
};
#endif

/* ---- mlx ---- */

#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_MLX)
static const dtm_stored_row mlx_rows[] DTM_TIGHT = {
    {0, 337, 0, 89, 1, DTM_TYPE_BOOL, 8, 0, 0, 32, 7, 0, 0, 7, 5}, // "bool_"
    {1, 343, 0, 89, 1, DTM_TYPE_UINT8, 8, 0, 0, 32, 7, 0, 0, 7, 5}, // "uint8"
    {2, 316, 0, 89, 1, DTM_TYPE_UINT16, 16, 0, 0, 32, 7, 0, 0, 7, 6}, // "uint16"
    {3, 323, 0, 89, 1, DTM_TYPE_UINT32, 32, 0, 0, 32, 7, 0, 0, 7, 6}, // "uint32"
    {4, 330, 0, 89, 1, DTM_TYPE_UINT64, 64, 0, 0, 32, 7, 0, 0, 7, 6}, // "uint64"
    {5, 344, 0, 89, 1, DTM_TYPE_INT8, 8, 0, 0, 32, 7, 0, 0, 7, 4}, // "int8"
    {6, 317, 0, 89, 1, DTM_TYPE_INT16, 16, 0, 0, 32, 7, 0, 0, 7, 5}, // "int16"
    {7, 324, 0, 89, 1, DTM_TYPE_INT32, 32, 0, 0, 32, 7, 0, 0, 7, 5}, // "int32"
    {8, 331, 0, 89, 1, DTM_TYPE_INT64, 64, 0, 0, 32, 7, 0, 0, 7, 5}, // "int64"
    {9, 292, 0, 89, 1, DTM_TYPE_FLOAT16, 16, 0, 0, 32, 7, 0, 0, 7, 7}, // "float16"
    {10, 300, 0, 89, 1, DTM_TYPE_FLOAT32, 32, 0, 0, 32, 7, 0, 0, 7, 7}, // "float32"
    {11, 308, 0, 89, 1, DTM_TYPE_FLOAT64, 64, 0, 0, 32, 7, 0, 0, 7, 7}, // "float64"
    {12, 291, 0, 89, 1, DTM_TYPE_BFLOAT16, 16, 0, 0, 32, 7, 0, 0, 7, 8}, // "bfloat16"
    {13, 263, 0, 89, 1, DTM_TYPE_COMPLEX64, 64, 0, 0, 32, 7, 0, 0, 7, 9}, // "complex64"
    {0, 359, 0, 60, 1, DTM_TYPE_BOOL, 8, 0, 0, 33, 7, 0, 0, 7, 4}, // "bool"
};
static const dtm_span mlx_spans[] DTM_TIGHT = {
    {{0, 0, 0}, {0, 0, 0}, 0, 0},
};
static const dtm_spelling mlx_spellings[] DTM_TIGHT = {
    {273, 0, 8, 2}, {223, 1, 9, 2}, {190, 2, 10, 2}, {201, 3, 10, 2}, {212, 4, 10, 2},
    {282, 5, 8, 2}, {233, 6, 9, 2}, {243, 7, 9, 2}, {253, 8, 9, 2}, {143, 9, 11, 2},
    {155, 10, 11, 2}, {167, 11, 11, 2}, {130, 12, 12, 2}, {116, 13, 13, 2},
};
static const uint8_t mlx_weights[] DTM_TIGHT = {
    29, 29, 29, 29, 29, 29, 29, 29, 29, 29, 29, 29, 29, 29, 29, 29, 29, 29, 29, 29,
    29, 29, 29, 29, 29, 29, 29, 29, 29, 29, 29, 29, 29, 29, 29, 29, 29, 29, 29, 29,
    29, 29, 29, 29, 29, 29, 29, 29, 29, 15, 2, 14, 1, 29, 0, 29, 9, 29, 29, 29,
    29, 29, 29, 29, 29, 29, 13, 29, 29, 13, 29, 29, 29, 29, 29, 29, 6, 5, 29, 12,
    29, 29, 29, 29, 13, 29, 29, 29, 19, 29, 29, 29, 29, 29, 29, 13, 29, 29, 10, 29,
    29, 29, 16, 29, 29, 3, 29, 29, 14, 29, 29, 21, 29, 29, 29, 29, 29, 0, 29, 29,
    29, 29, 29, 29, 29, 29, 29, 29,
};
static const uint8_t mlx_slots[] DTM_TIGHT = {
    3, 5, 4, 7, 9, 8, 22, 24, 23, 2, 13, 16, 6, 27, 21, 17, 10, 12, 11, 18,
    20, 19, 14, 1, 15, 29, 28, 26, 25,
};
static uint32_t mlx_find(const dtm_system *system, const char *text, size_t length)
{
    size_t slot = 0;
    (void)system, (void)text, (void)length, (void)mlx_weights;
    slot += mlx_weights[dtm_from_end(text, length, 7) + 0];
    slot += mlx_weights[dtm_from_start(text, length, 9) + 0];
    return slot < DTM_COUNT(mlx_slots) ? mlx_slots[slot] : 0;
}
static const uint16_t mlx_code_rows[] DTM_TIGHT = {
    1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14,
};
static const uint16_t mlx_code_keys[] DTM_TIGHT = {
    3, 18, 21, 24, 27, 6, 9, 12, 15, 30, 33, 36, 39, 45,
};
static const int16_t mlx_key_codes[] DTM_TIGHT = {
    -2, -1, -1, 0, -1, -1, 5, -1, -1, 6, -1, -1, 7, -1, -1, 8, -1, -1, 1, -1,
    -1, 2, -1, -1, 3, -1, -1, 4, -1, -1, 9, -1, -1, 10, -1, -1, 11, -1, -1, 12,
    -1, -1, -1, -1, -1, 13,
};
static const dtm_system mlx_system = {
    {(const char *)&mlx_text + 364,
     (const char *)&mlx_text + 179,
     (const char *)&mlx_text + 0,
     15, 3, 0, 1, 0, 0},
    14, 46, mlx_code_rows, mlx_code_keys, mlx_key_codes,
    (const char *)&mlx_text, mlx_rows, NULL, mlx_spans, mlx_spellings, 29,
    mlx_find, 0, {0, 0, 0}, {0, 0, 0}, {349, 354, 368}, 1, 0, 0, 1, 0, 0
};
const dtm_system *dtm_mlx(void) { return &mlx_system; }
#endif

#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_ONNXRUNTIME)
static const struct {
    char at0[1], at1[101], at102[80], at182[80], at262[80], at342[75], at417[49],
        at466[49], at515[45], at560[45], at605[43], at648[41], at689[41], at730[41],
        at771[41], at812[40], at852[40], at892[39], at931[38], at969[37], at1006[37],
        at1043[37], at1080[37], at1117[37], at1154[36], at1190[36], at1226[36], at1262[36],
        at1298[36], at1334[36], at1370[36], at1406[35], at1441[35], at1476[35], at1511[35],
        at1546[35], at1581[28], at1609[23], at1632[23], at1655[21], at1676[19], at1695[19],
        at1714[19], at1733[19], at1752[18], at1770[17], at1787[16], at1803[15], at1818[15],
        at1833[15], at1848[15], at1863[15], at1878[14], at1892[14], at1906[14], at1920[14],
        at1934[14], at1948[14], at1962[14], at1976[13], at1989[13], at2002[13], at2015[13],
        at2028[12], at2040[12], at2052[5], at2057[5], at2062[5], at2067[5], at2072[5],
        at2077[5], at2082[5], at2087[4], at2091[2], slack[DTM_NAME_MAX];
} onnxruntime_text = {
    "",
    "ONNXTensorElementDataType:: ONNXTensorElementDataType. ONNXTensorElementDataType_ sys:: ort_sys:: C.",
    "ONNX's number for it is 25, which is also what CreateTensor expects before 1.31",
    "ONNX's number for it is 26, which is also what CreateTensor expects before 1.31",
    "ONNX's number for it is 24, which is also what CreateTensor expects before 1.31",
    "microsoft/onnxruntime include/onnxruntime/core/session/onnxruntime_c_api.h",
    "ONNX Runtime's C enum, ONNXTensorElementDataType",
    "declared, but the runtime makes no tensors of it",
    "ONNX_TENSOR_ELEMENT_DATA_TYPE_FLOAT8E4M3FNUZ",
    "ONNX_TENSOR_ELEMENT_DATA_TYPE_FLOAT8E5M2FNUZ",
    "ONNX_TENSOR_ELEMENT_DATA_TYPE_FLOAT8E4M3FN",
    "ONNX_TENSOR_ELEMENT_DATA_TYPE_COMPLEX128",
    "ONNX_TENSOR_ELEMENT_DATA_TYPE_FLOAT8E5M2",
    "ONNX_TENSOR_ELEMENT_DATA_TYPE_FLOAT4E2M1",
    "ONNX_TENSOR_ELEMENT_DATA_TYPE_FLOAT8E8M0",
    "ONNX_TENSOR_ELEMENT_DATA_TYPE_UNDEFINED",
    "ONNX_TENSOR_ELEMENT_DATA_TYPE_COMPLEX64",
    "ONNX_TENSOR_ELEMENT_DATA_TYPE_BFLOAT16",
    "ONNX_TENSOR_ELEMENT_DATA_TYPE_FLOAT16",
    "ONNX_TENSOR_ELEMENT_DATA_TYPE_UINT16",
    "ONNX_TENSOR_ELEMENT_DATA_TYPE_STRING",
    "ONNX_TENSOR_ELEMENT_DATA_TYPE_DOUBLE",
    "ONNX_TENSOR_ELEMENT_DATA_TYPE_UINT32",
    "ONNX_TENSOR_ELEMENT_DATA_TYPE_UINT64",
    "ONNX_TENSOR_ELEMENT_DATA_TYPE_FLOAT",
    "ONNX_TENSOR_ELEMENT_DATA_TYPE_UINT8",
    "ONNX_TENSOR_ELEMENT_DATA_TYPE_INT16",
    "ONNX_TENSOR_ELEMENT_DATA_TYPE_INT32",
    "ONNX_TENSOR_ELEMENT_DATA_TYPE_INT64",
    "ONNX_TENSOR_ELEMENT_DATA_TYPE_UINT4",
    "ONNX_TENSOR_ELEMENT_DATA_TYPE_UINT2",
    "it marks a type that was never set",
    "ONNX_TENSOR_ELEMENT_DATA_TYPE_INT8",
    "ONNX_TENSOR_ELEMENT_DATA_TYPE_BOOL",
    "ONNX_TENSOR_ELEMENT_DATA_TYPE_INT4",
    "ONNX_TENSOR_ELEMENT_DATA_TYPE_INT2",
    "strings have no fixed width",
    "tensor(float8e4m3fnuz)",
    "tensor(float8e5m2fnuz)",
    "tensor(float8e4m3fn)",
    "tensor(complex128)",
    "tensor(float8e5m2)",
    "tensor(float4e2m1)",
    "tensor(float8e8m0)",
    "tensor(complex64)",
    "tensor(bfloat16)",
    "tensor(float16)",
    "tensor(uint16)",
    "tensor(string)",
    "tensor(double)",
    "tensor(uint32)",
    "tensor(uint64)",
    "tensor(float)",
    "tensor(uint8)",
    "tensor(int16)",
    "tensor(int32)",
    "tensor(int64)",
    "tensor(uint4)",
    "tensor(uint2)",
    "tensor(int8)",
    "tensor(bool)",
    "tensor(int4)",
    "tensor(int2)",
    "type-string",
    "onnxruntime",
    "name",
    "code",
    "1.32",
    "1.16",
    "1.19",
    "1.24",
    "1.27",
    "ort",
    "c",
    ""
};
#endif

/* ---- onnxruntime ---- */

#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_ONNXRUNTIME)
static const dtm_stored_row onnxruntime_rows[] DTM_TIGHT = {
    {0, 842, 1406, 342, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 9}, // "UNDEFINED"
    {1, 1184, 0, 342, 1, DTM_TYPE_FLOAT32, 32, 0, 0, 32, 7, 0, 0, 7, 5}, // "FLOAT"
    {2, 1220, 0, 342, 1, DTM_TYPE_UINT8, 8, 0, 0, 32, 7, 0, 0, 7, 5}, // "UINT8"
    {3, 1221, 0, 342, 1, DTM_TYPE_INT8, 8, 0, 0, 32, 7, 0, 0, 7, 4}, // "INT8"
    {4, 999, 0, 342, 1, DTM_TYPE_UINT16, 16, 0, 0, 32, 7, 0, 0, 7, 6}, // "UINT16"
    {5, 1000, 0, 342, 1, DTM_TYPE_INT16, 16, 0, 0, 32, 7, 0, 0, 7, 5}, // "INT16"
    {6, 1111, 0, 342, 1, DTM_TYPE_INT32, 32, 0, 0, 32, 7, 0, 0, 7, 5}, // "INT32"
    {7, 1148, 0, 342, 1, DTM_TYPE_INT64, 64, 0, 0, 32, 7, 0, 0, 7, 5}, // "INT64"
    {8, 1036, 1581, 342, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 1, 0, 7, 6}, // "STRING"
    {9, 1506, 0, 342, 1, DTM_TYPE_BOOL, 8, 0, 0, 32, 7, 0, 0, 7, 4}, // "BOOL"
    {10, 923, 0, 342, 1, DTM_TYPE_FLOAT16, 16, 0, 0, 32, 7, 0, 0, 7, 7}, // "FLOAT16"
    {11, 1073, 0, 342, 1, DTM_TYPE_FLOAT64, 64, 0, 0, 32, 7, 0, 0, 7, 6}, // "DOUBLE"
    {12, 1110, 0, 342, 1, DTM_TYPE_UINT32, 32, 0, 0, 32, 7, 0, 0, 7, 6}, // "UINT32"
    {13, 1147, 0, 342, 1, DTM_TYPE_UINT64, 64, 0, 0, 32, 7, 0, 0, 7, 6}, // "UINT64"
    {14, 882, 466, 342, 1, DTM_TYPE_COMPLEX64, 64, 0, 0, 32, 7, 0, 0, 7, 9}, // "COMPLEX64"
    {15, 678, 466, 342, 1, DTM_TYPE_COMPLEX128, 128, 0, 0, 32, 7, 0, 0, 7, 10}, // "COMPLEX128"
    {16, 922, 0, 342, 1, DTM_TYPE_BFLOAT16, 16, 0, 0, 32, 7, 0, 0, 7, 8}, // "BFLOAT16"
    {17, 635, 0, 342, 1, DTM_TYPE_FLOAT8_E4M3FN, 8, 0, 0, 32, 7, 0, 1, 7, 12}, // "FLOAT8E4M3FN"
    {18, 545, 0, 342, 1, DTM_TYPE_FLOAT8_E4M3FNUZ, 8, 0, 0, 32, 7, 0, 1, 7, 14}, // "FLOAT8E4M3FNUZ"
    {19, 719, 0, 342, 1, DTM_TYPE_FLOAT8_E5M2, 8, 0, 0, 32, 7, 0, 1, 7, 10}, // "FLOAT8E5M2"
    {20, 590, 0, 342, 1, DTM_TYPE_FLOAT8_E5M2FNUZ, 8, 0, 0, 32, 7, 0, 1, 7, 14}, // "FLOAT8E5M2FNUZ"
    {21, 1364, 0, 342, 1, DTM_TYPE_UINT4, 4, 0, 1, 32, 7, 0, 2, 7, 5}, // "UINT4"
    {22, 1365, 0, 342, 1, DTM_TYPE_INT4, 4, 0, 1, 32, 7, 0, 2, 7, 4}, // "INT4"
    {23, 760, 0, 342, 1, DTM_TYPE_FLOAT4_E2M1FN, 4, 0, 1, 32, 7, 0, 3, 7, 10}, // "FLOAT4E2M1"
    {24, 1400, 102, 342, 1, DTM_TYPE_UINT2, 2, 0, 1, 32, 7, 0, 3, 7, 5}, // "UINT2"
    {25, 1401, 182, 342, 1, DTM_TYPE_INT2, 2, 0, 1, 32, 7, 0, 3, 7, 4}, // "INT2"
    {26, 801, 262, 342, 1, DTM_TYPE_FLOAT8_E8M0FNU, 8, 0, 0, 32, 7, 0, 4, 7, 10}, // "FLOAT8E8M0"
};
static const dtm_span onnxruntime_spans[] DTM_TIGHT = {
    {{0, 0, 0}, {0, 0, 0}, 0, 0},
    {{270336, 0, 0}, {0, 0, 0}, 2067, 0},
    {{271872, 0, 0}, {0, 0, 0}, 2072, 0},
    {{274432, 0, 0}, {0, 0, 0}, 2077, 0},
    {{275968, 0, 0}, {0, 0, 0}, 2082, 0},
};
static const dtm_spelling onnxruntime_spellings[] DTM_TIGHT = {
    {812, 0, 39, 2}, {1154, 1, 35, 2}, {1878, 1, 13, 3}, {1190, 2, 35, 2}, {1892, 2, 13, 3},
    {1441, 3, 34, 2}, {1976, 3, 12, 3}, {969, 4, 36, 2}, {1803, 4, 14, 3}, {1226, 5, 35, 2},
    {1906, 5, 13, 3}, {1262, 6, 35, 2}, {1920, 6, 13, 3}, {1298, 7, 35, 2}, {1934, 7, 13, 3},
    {1006, 8, 36, 2}, {1818, 8, 14, 3}, {1476, 9, 34, 2}, {1989, 9, 12, 3}, {931, 10, 37, 2},
    {1787, 10, 15, 3}, {1043, 11, 36, 2}, {1833, 11, 14, 3}, {1080, 12, 36, 2}, {1848, 12, 14, 3},
    {1117, 13, 36, 2}, {1863, 13, 14, 3}, {852, 14, 39, 2}, {1752, 14, 17, 3}, {648, 15, 40, 2},
    {1676, 15, 18, 3}, {892, 16, 38, 2}, {1770, 16, 16, 3}, {605, 17, 42, 2}, {1655, 17, 20, 3},
    {515, 18, 44, 2}, {1609, 18, 22, 3}, {689, 19, 40, 2}, {1695, 19, 18, 3}, {560, 20, 44, 2},
    {1632, 20, 22, 3}, {1334, 21, 35, 2}, {1948, 21, 13, 3}, {1511, 22, 34, 2}, {2002, 22, 12, 3},
    {730, 23, 40, 2}, {1714, 23, 18, 3}, {1370, 24, 35, 2}, {1962, 24, 13, 3}, {1546, 25, 34, 2},
    {2015, 25, 12, 3}, {771, 26, 40, 2}, {1733, 26, 18, 3},
};
static const uint8_t onnxruntime_weights[] DTM_TIGHT = {
    97, 97, 97, 97, 97, 97, 97, 97, 97, 97, 97, 97, 97, 97, 97, 97, 97, 97, 97, 97,
    97, 97, 97, 97, 97, 97, 97, 97, 97, 97, 97, 97, 97, 97, 97, 97, 97, 97, 97, 97,
    25, 97, 18, 97, 97, 97, 97, 97, 20, 23, 4, 1, 2, 0, 3, 1, 5, 22, 97, 97,
    97, 97, 97, 97, 97, 48, 5, 97, 0, 0, 24, 4, 0, 16, 97, 97, 57, 6, 1, 0,
    8, 97, 97, 4, 10, 12, 97, 97, 97, 33, 97, 53, 97, 97, 97, 49, 97, 36, 49, 10,
    15, 15, 1, 15, 97, 9, 97, 97, 0, 40, 14, 29, 9, 97, 17, 14, 1, 17, 97, 97,
    97, 97, 31, 97, 97, 97, 97, 97, 97,
};
static const uint8_t onnxruntime_slots[] DTM_TIGHT = {
    0, 1, 43, 51, 53, 55, 15, 20, 73, 9, 65, 39, 41, 63, 24, 57, 67, 14, 13, 69,
    75, 8, 7, 48, 22, 35, 28, 25, 23, 79, 59, 26, 17, 37, 27, 61, 18, 30, 62, 5,
    45, 31, 58, 6, 71, 77, 42, 38, 40, 3, 68, 11, 64, 4, 70, 16, 76, 32, 72, 66,
    78, 34, 54, 36, 52, 21, 33, 19, 10, 29, 56, 60, 44, 50, 47, 80, 0, 0, 74, 0,
    0, 12, 49, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 46,
};
static uint32_t onnxruntime_find(const dtm_system *system, const char *text, size_t length)
{
    size_t slot = 0;
    (void)system, (void)text, (void)length, (void)onnxruntime_weights;
    slot += onnxruntime_weights[dtm_from_end(text, length, 7) + 0];
    slot += onnxruntime_weights[dtm_from_end(text, length, 1) + 0];
    slot += onnxruntime_weights[dtm_from_start(text, length, 37) + 1];
    slot += onnxruntime_weights[dtm_from_start(text, length, 7) + 0];
    return slot < DTM_COUNT(onnxruntime_slots) ? onnxruntime_slots[slot] : 0;
}
static const uint16_t onnxruntime_code_rows[] DTM_TIGHT = {
    1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20,
    21, 22, 23, 24, 25, 26, 27,
};
static const uint16_t onnxruntime_code_keys[] DTM_TIGHT = {
    1, 33, 18, 6, 21, 9, 12, 15, 1, 3, 30, 36, 24, 27, 45, 48, 39, 54, 57, 60,
    63, 118, 97, 85, 112, 91, 75,
};
static const int16_t onnxruntime_key_codes[] DTM_TIGHT = {
    -2, -1, -1, 9, -1, -1, 3, -1, -1, 5, -1, -1, 6, -1, -1, 7, -1, -1, 2, -1,
    -1, 4, -1, -1, 12, -1, -1, 13, -1, -1, 10, -1, -1, 1, -1, -1, 11, -1, -1, 16,
    -1, -1, -1, -1, -1, 14, -1, -1, 15, -1, -1, -1, -1, -1, 17, -1, -1, 18, -1, -1,
    19, -1, -1, 20, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 26, -1, -1, -1, -1,
    -1, -1, -1, -1, -1, 23, -1, -1, -1, -1, -1, 25, -1, -1, -1, -1, -1, 22, -1, -1,
    -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 24, -1, -1, -1, -1, -1, 21,
};
static const dtm_system onnxruntime_system = {
    {(const char *)&onnxruntime_text + 2040,
     (const char *)&onnxruntime_text + 417,
     (const char *)&onnxruntime_text + 2062,
     27, 4, 0, 1, 0, 0},
    27, 119, onnxruntime_code_rows, onnxruntime_code_keys, onnxruntime_key_codes,
    (const char *)&onnxruntime_text, onnxruntime_rows, NULL, onnxruntime_spans, onnxruntime_spellings, 80,
    onnxruntime_find, 269824, {278528, 0, 0}, {0, 0, 0}, {2052, 2057, 2091, 2028}, 1, 2087, 0, 1, 1, 0
};
const dtm_system *dtm_onnxruntime(void) { return &onnxruntime_system; }
#endif

#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_OPENVINO)
static const struct {
    char at0[1], at1[96], at97[78], at175[70], at245[64], at309[59], at368[38],
        at406[35], at441[33], at474[28], at502[23], at525[12], at537[11], at548[10],
        at558[10], at568[10], at578[9], at587[8], at595[8], at603[8], at611[7],
        at618[7], at625[7], at632[7], at639[7], at646[7], at653[7], at660[7],
        at667[7], at674[7], at681[7], at688[7], at695[7], at702[7], at709[7],
        at716[7], at723[5], at728[5], at733[5], at738[5], at743[5], at748[5],
        at753[5], at758[5], at763[4], at767[4], at771[4], at775[4], at779[4],
        at783[4], at787[4], at791[4], at795[4], at799[4], at803[4], at807[4],
        at811[4], at815[4], at819[4], at823[4], at827[4], at831[4], at835[4],
        at839[3], at842[3], at845[3], at848[3], at851[3], at854[3], at857[3],
        at860[3], at863[3], at866[3], at869[3], at872[3], at875[3], at878[3],
        at881[3], at884[3], at887[3], slack[DTM_NAME_MAX];
} openvino_text = {
    "",
    "ov:: element:: Type_t:: Type:: Type(*) ov_element_type_e:: ov. openvino. runtime. Type. OVType.",
    "openvinotoolkit/openvino src/core/include/openvino/core/type/element_type.hpp",
    "openvinotoolkit/openvino src/bindings/c/include/openvino/c/openvino.h",
    "it is quantised, and each 4 bits index a code book of 16 floats",
    "the fn type, with no infinities and a largest value of 448",
    "it marks a type that is not known yet",
    "it marks a type that was never set",
    "the C header misspells it F8E5M3",
    "strings have no fixed width",
    "OpenVINO element types",
    "UNSPECIFIED",
    "OV_BOOLEAN",
    "precision",
    "undefined",
    "UNDEFINED",
    "openvino",
    "dynamic",
    "DYNAMIC",
    "boolean",
    "2026.5",
    "2025.1",
    "2025.3",
    "f8e4m3",
    "F8E4M3",
    "f8e5m2",
    "F8E5M2",
    "string",
    "STRING",
    "f4e2m1",
    "F4E2M1",
    "f8e8m0",
    "F8E8M0",
    "2026.0",
    "2024.6",
    "2024.3",
    "name",
    "code",
    "BOOL",
    "bf16",
    "BF16",
    "FP16",
    "FP32",
    "FP64",
    "f32",
    "F32",
    "f64",
    "F64",
    "i16",
    "I16",
    "i32",
    "I32",
    "i64",
    "I64",
    "BIN",
    "u16",
    "U16",
    "u32",
    "U32",
    "u64",
    "U64",
    "nf4",
    "NF4",
    "ov",
    "i4",
    "I4",
    "i8",
    "I8",
    "u1",
    "U1",
    "u2",
    "U2",
    "u3",
    "U3",
    "u4",
    "U4",
    "u6",
    "U6",
    "u8",
    "U8",
    ""
};
#endif

/* ---- openvino ---- */

#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_OPENVINO)
static const dtm_stored_row openvino_rows[] DTM_TIGHT = {
    {0, 587, 368, 97, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 1, 7, 7}, // "dynamic"
    {1, 603, 0, 97, 1, DTM_TYPE_BOOL, 8, 0, 0, 32, 7, 0, 1, 7, 7}, // "boolean"
    {2, 738, 0, 97, 1, DTM_TYPE_BFLOAT16, 16, 0, 0, 32, 7, 0, 1, 7, 4}, // "bf16"
    {3, 739, 0, 97, 1, DTM_TYPE_FLOAT16, 16, 0, 0, 32, 7, 0, 1, 7, 3}, // "f16"
    {4, 763, 0, 97, 1, DTM_TYPE_FLOAT32, 32, 0, 0, 32, 7, 0, 1, 7, 3}, // "f32"
    {5, 771, 0, 97, 1, DTM_TYPE_FLOAT64, 64, 0, 0, 32, 7, 0, 1, 7, 3}, // "f64"
    {6, 842, 0, 97, 1, DTM_TYPE_INT4, 4, 0, 1, 32, 7, 0, 1, 7, 2}, // "i4"
    {7, 848, 0, 97, 1, DTM_TYPE_INT8, 8, 0, 0, 32, 7, 0, 1, 7, 2}, // "i8"
    {8, 779, 0, 97, 1, DTM_TYPE_INT16, 16, 0, 0, 32, 7, 0, 1, 7, 3}, // "i16"
    {9, 787, 0, 97, 1, DTM_TYPE_INT32, 32, 0, 0, 32, 7, 0, 1, 7, 3}, // "i32"
    {10, 795, 0, 97, 1, DTM_TYPE_INT64, 64, 0, 0, 32, 7, 0, 1, 7, 3}, // "i64"
    {11, 854, 0, 97, 1, DTM_TYPE_UINT1, 1, 0, 2, 32, 7, 0, 1, 7, 2}, // "u1"
    {12, 860, 0, 97, 1, DTM_TYPE_UINT2, 2, 0, 1, 32, 7, 0, 2, 7, 2}, // "u2"
    {13, 866, 0, 97, 1, DTM_TYPE_UINT3, 3, 0, 1, 32, 7, 0, 3, 7, 2}, // "u3"
    {14, 872, 0, 97, 1, DTM_TYPE_UINT4, 4, 0, 1, 32, 7, 0, 1, 7, 2}, // "u4"
    {15, 878, 0, 97, 1, DTM_TYPE_UINT6, 6, 0, 1, 32, 7, 0, 3, 7, 2}, // "u6"
    {16, 884, 0, 97, 1, DTM_TYPE_UINT8, 8, 0, 0, 32, 7, 0, 1, 7, 2}, // "u8"
    {17, 807, 0, 97, 1, DTM_TYPE_UINT16, 16, 0, 0, 32, 7, 0, 1, 7, 3}, // "u16"
    {18, 815, 0, 97, 1, DTM_TYPE_UINT32, 32, 0, 0, 32, 7, 0, 1, 7, 3}, // "u32"
    {19, 823, 0, 97, 1, DTM_TYPE_UINT64, 64, 0, 0, 32, 7, 0, 1, 7, 3}, // "u64"
    {20, 831, 245, 97, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 1, 7, 3}, // "nf4"
    {21, 632, 309, 97, 1, DTM_TYPE_FLOAT8_E4M3FN, 8, 0, 0, 32, 7, 0, 1, 7, 6}, // "f8e4m3"
    {22, 646, 441, 97, 1, DTM_TYPE_FLOAT8_E5M2, 8, 0, 0, 32, 7, 0, 1, 7, 6}, // "f8e5m2"
    {23, 660, 474, 97, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 1, 1, 7, 6}, // "string"
    {24, 674, 0, 97, 1, DTM_TYPE_FLOAT4_E2M1FN, 4, 0, 1, 32, 7, 0, 1, 7, 6}, // "f4e2m1"
    {25, 688, 0, 97, 1, DTM_TYPE_FLOAT8_E8M0FNU, 8, 0, 0, 32, 7, 0, 1, 7, 6}, // "f8e8m0"
    {1, 537, 0, 175, 1, DTM_TYPE_BOOL, 8, 0, 0, 33, 7, 0, 1, 7, 10}, // "OV_BOOLEAN"
    {0, 558, 368, 97, 1, DTM_TYPE_NONE, 0, 0, 0, 33, 7, 0, 4, 0, 9}, // "undefined"
    {12, 860, 0, 97, 1, DTM_TYPE_UINT2, 2, 0, 2, 32, 7, 0, 5, 0, 2}, // "u2"
    {13, 866, 0, 97, 1, DTM_TYPE_UINT3, 3, 0, 3, 32, 7, 0, 6, 0, 2}, // "u3"
    {15, 878, 0, 97, 1, DTM_TYPE_UINT6, 6, 0, 3, 32, 7, 0, 6, 0, 2}, // "u6"
    {0, 558, 406, 97, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 7, 0, 9}, // "undefined"
    {1, 587, 368, 97, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 7, 0, 7}, // "dynamic"
    {2, 603, 0, 97, 1, DTM_TYPE_BOOL, 8, 0, 0, 32, 7, 0, 7, 0, 7}, // "boolean"
    {3, 738, 0, 97, 1, DTM_TYPE_BFLOAT16, 16, 0, 0, 32, 7, 0, 7, 0, 4}, // "bf16"
    {4, 739, 0, 97, 1, DTM_TYPE_FLOAT16, 16, 0, 0, 32, 7, 0, 7, 0, 3}, // "f16"
    {5, 763, 0, 97, 1, DTM_TYPE_FLOAT32, 32, 0, 0, 32, 7, 0, 7, 0, 3}, // "f32"
    {6, 771, 0, 97, 1, DTM_TYPE_FLOAT64, 64, 0, 0, 32, 7, 0, 7, 0, 3}, // "f64"
    {7, 842, 0, 97, 1, DTM_TYPE_INT4, 4, 0, 1, 32, 7, 0, 7, 0, 2}, // "i4"
    {8, 848, 0, 97, 1, DTM_TYPE_INT8, 8, 0, 0, 32, 7, 0, 7, 0, 2}, // "i8"
    {9, 779, 0, 97, 1, DTM_TYPE_INT16, 16, 0, 0, 32, 7, 0, 7, 0, 3}, // "i16"
    {10, 787, 0, 97, 1, DTM_TYPE_INT32, 32, 0, 0, 32, 7, 0, 7, 0, 3}, // "i32"
    {11, 795, 0, 97, 1, DTM_TYPE_INT64, 64, 0, 0, 32, 7, 0, 7, 0, 3}, // "i64"
    {12, 854, 0, 97, 1, DTM_TYPE_UINT1, 1, 0, 2, 32, 7, 0, 7, 0, 2}, // "u1"
    {13, 860, 0, 97, 1, DTM_TYPE_UINT2, 2, 0, 2, 32, 7, 0, 8, 0, 2}, // "u2"
    {14, 866, 0, 97, 1, DTM_TYPE_UINT3, 3, 0, 3, 32, 7, 0, 8, 0, 2}, // "u3"
    {15, 872, 0, 97, 1, DTM_TYPE_UINT4, 4, 0, 1, 32, 7, 0, 7, 0, 2}, // "u4"
    {16, 878, 0, 97, 1, DTM_TYPE_UINT6, 6, 0, 3, 32, 7, 0, 8, 0, 2}, // "u6"
    {17, 884, 0, 97, 1, DTM_TYPE_UINT8, 8, 0, 0, 32, 7, 0, 7, 0, 2}, // "u8"
    {18, 807, 0, 97, 1, DTM_TYPE_UINT16, 16, 0, 0, 32, 7, 0, 7, 0, 3}, // "u16"
    {19, 815, 0, 97, 1, DTM_TYPE_UINT32, 32, 0, 0, 32, 7, 0, 7, 0, 3}, // "u32"
    {20, 823, 0, 97, 1, DTM_TYPE_UINT64, 64, 0, 0, 32, 7, 0, 7, 0, 3}, // "u64"
    {21, 831, 245, 97, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 7, 0, 3}, // "nf4"
    {22, 632, 309, 97, 1, DTM_TYPE_FLOAT8_E4M3FN, 8, 0, 0, 32, 7, 0, 7, 0, 6}, // "f8e4m3"
    {23, 646, 441, 97, 1, DTM_TYPE_FLOAT8_E5M2, 8, 0, 0, 32, 7, 0, 7, 0, 6}, // "f8e5m2"
    {24, 660, 474, 97, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 1, 7, 0, 6}, // "string"
    {25, 674, 0, 97, 1, DTM_TYPE_FLOAT4_E2M1FN, 4, 0, 1, 32, 7, 0, 9, 0, 6}, // "f4e2m1"
    {26, 688, 0, 97, 1, DTM_TYPE_FLOAT8_E8M0FNU, 8, 0, 0, 32, 7, 0, 9, 0, 6}, // "f8e8m0"
};
static const dtm_span openvino_spans[] DTM_TIGHT = {
    {{0, 0, 0}, {0, 0, 0}, 0, 0},
    {{530842112, 0, 0}, {0, 0, 0}, 618, 0},
    {{530843136, 0, 0}, {0, 0, 0}, 625, 0},
    {{531106304, 0, 0}, {0, 0, 0}, 611, 0},
    {{530842112, 0, 0}, {531103744, 0, 0}, 618, 702},
    {{530842112, 0, 0}, {530843136, 0, 0}, 618, 625},
    {{530842112, 0, 0}, {531106304, 0, 0}, 618, 611},
    {{0, 0, 0}, {530842112, 0, 0}, 0, 618},
    {{530582528, 0, 0}, {530842112, 0, 0}, 709, 618},
    {{530580992, 0, 0}, {530842112, 0, 0}, 716, 618},
};
static const dtm_spelling openvino_spellings[] DTM_TIGHT = {
    {595, 0, 7, 2}, {525, 0, 11, 3}, {540, 1, 7, 2}, {733, 1, 4, 3}, {743, 2, 4, 2},
    {743, 2, 4, 3}, {744, 3, 3, 2}, {748, 3, 4, 3}, {767, 4, 3, 2}, {753, 4, 4, 3},
    {775, 5, 3, 2}, {758, 5, 4, 3}, {845, 6, 2, 2}, {845, 6, 2, 3}, {851, 7, 2, 2},
    {851, 7, 2, 3}, {783, 8, 3, 2}, {783, 8, 3, 3}, {791, 9, 3, 2}, {791, 9, 3, 3},
    {799, 10, 3, 2}, {799, 10, 3, 3}, {857, 11, 2, 2}, {803, 11, 3, 3}, {863, 12, 2, 2},
    {863, 12, 2, 3}, {869, 13, 2, 2}, {869, 13, 2, 3}, {875, 14, 2, 2}, {875, 14, 2, 3},
    {881, 15, 2, 2}, {881, 15, 2, 3}, {887, 16, 2, 2}, {887, 16, 2, 3}, {811, 17, 3, 2},
    {811, 17, 3, 3}, {819, 18, 3, 2}, {819, 18, 3, 3}, {827, 19, 3, 2}, {827, 19, 3, 3},
    {835, 20, 3, 2}, {835, 20, 3, 3}, {639, 21, 6, 2}, {639, 21, 6, 3}, {467, 22, 6, 2},
    {653, 22, 6, 3}, {667, 23, 6, 2}, {667, 23, 6, 3}, {681, 24, 6, 2}, {681, 24, 6, 3},
    {695, 25, 6, 2}, {695, 25, 6, 3}, {568, 27, 9, 2}, {863, 28, 2, 2}, {869, 29, 2, 2},
    {881, 30, 2, 2}, {568, 31, 9, 2}, {595, 32, 7, 2}, {525, 32, 11, 3}, {540, 33, 7, 2},
    {733, 33, 4, 3}, {743, 34, 4, 2}, {743, 34, 4, 3}, {744, 35, 3, 2}, {748, 35, 4, 3},
    {767, 36, 3, 2}, {753, 36, 4, 3}, {775, 37, 3, 2}, {758, 37, 4, 3}, {845, 38, 2, 2},
    {845, 38, 2, 3}, {851, 39, 2, 2}, {851, 39, 2, 3}, {783, 40, 3, 2}, {783, 40, 3, 3},
    {791, 41, 3, 2}, {791, 41, 3, 3}, {799, 42, 3, 2}, {799, 42, 3, 3}, {857, 43, 2, 2},
    {803, 43, 3, 3}, {863, 44, 2, 2}, {869, 45, 2, 2}, {875, 46, 2, 2}, {875, 46, 2, 3},
    {881, 47, 2, 2}, {887, 48, 2, 2}, {887, 48, 2, 3}, {811, 49, 3, 2}, {811, 49, 3, 3},
    {819, 50, 3, 2}, {819, 50, 3, 3}, {827, 51, 3, 2}, {827, 51, 3, 3}, {835, 52, 3, 2},
    {835, 52, 3, 3}, {639, 53, 6, 2}, {639, 53, 6, 3}, {467, 54, 6, 2}, {653, 54, 6, 3},
    {667, 55, 6, 2}, {667, 55, 6, 3}, {681, 56, 6, 2}, {681, 56, 6, 3}, {695, 57, 6, 2},
    {695, 57, 6, 3},
};
static const uint8_t openvino_weights[] DTM_TIGHT = {
    71, 71, 71, 71, 71, 71, 71, 71, 71, 71, 71, 71, 71, 71, 71, 71, 71, 71, 71, 71,
    71, 71, 71, 71, 71, 71, 71, 71, 71, 71, 71, 71, 71, 71, 71, 71, 71, 71, 71, 71,
    71, 71, 71, 71, 71, 71, 71, 71, 3, 6, 1, 0, 2, 15, 3, 71, 14, 71, 71, 71,
    71, 71, 71, 71, 71, 18, 1, 5, 0, 28, 29, 9, 71, 28, 71, 71, 33, 3, 18, 7,
    22, 71, 9, 5, 9, 8, 7, 71, 71, 3, 71, 71, 71, 71, 71, 6, 71, 0, 71, 71,
    18, 16, 17, 6, 71, 21, 71, 71, 71, 1, 0, 0, 71, 71, 6, 71, 5, 0, 71, 71,
    71, 0, 71, 71, 71, 71, 71, 71,
};
static const uint8_t openvino_slots[] DTM_TIGHT = {
    14, 0, 19, 13, 0, 0, 15, 20, 86, 16, 96, 84, 18, 0, 88, 98, 2, 90, 12, 5,
    94, 21, 1, 10, 6, 25, 81, 7, 11, 4, 78, 67, 22, 9, 72, 80, 69, 108, 24, 28,
    76, 65, 17, 3, 102, 68, 23, 26, 27, 70, 92, 100, 59, 66, 62, 106, 60, 103, 104, 110,
    61, 0, 0, 8, 111, 82, 0, 64, 0, 0, 74,
};
static uint32_t openvino_find(const dtm_system *system, const char *text, size_t length)
{
    size_t slot = 0;
    (void)system, (void)text, (void)length, (void)openvino_weights;
    slot += openvino_weights[dtm_from_end(text, length, 2) + 0];
    slot += openvino_weights[dtm_from_start(text, length, 5) + 0];
    slot += openvino_weights[dtm_from_start(text, length, 2) + 0];
    slot += openvino_weights[dtm_from_start(text, length, 1) + 0];
    return slot < DTM_COUNT(openvino_slots) ? openvino_slots[slot] : 0;
}
static const uint16_t openvino_code_rows[] DTM_TIGHT = {
    1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20,
    21, 22, 23, 24, 25, 26,
};
static const uint16_t openvino_code_keys[] DTM_TIGHT = {
    1, 3, 39, 30, 33, 36, 97, 6, 9, 12, 15, 110, 112, 115, 118, 124, 18, 21, 24, 27,
    1, 54, 60, 1, 85, 75,
};
static const int16_t openvino_key_codes[] DTM_TIGHT = {
    -2, -1, -1, 1, -1, -1, 7, -1, -1, 8, -1, -1, 9, -1, -1, 10, -1, -1, 16, -1,
    -1, 17, -1, -1, 18, -1, -1, 19, -1, -1, 3, -1, -1, 4, -1, -1, 5, -1, -1, 2,
    -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 21, -1, -1, -1, -1, -1,
    22, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 25, -1, -1, -1, -1,
    -1, -1, -1, -1, -1, 24, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 6, -1, -1,
    -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -2, -1, 12, -1, -1, 13, -1, -1, 14, -1,
    -1, -1, -1, -1, 15,
};
static const dtm_system openvino_system = {
    {(const char *)&openvino_text + 578,
     (const char *)&openvino_text + 502,
     (const char *)&openvino_text + 611,
     58, 4, 0, 1, 0, 0},
    26, 125, openvino_code_rows, openvino_code_keys, openvino_key_codes,
    (const char *)&openvino_text, openvino_rows, NULL, openvino_spans, openvino_spellings, 164,
    openvino_find, 530579968, {531106304, 0, 0}, {0, 0, 0}, {723, 728, 593, 548}, 1, 839, 0, 1, 1, 0
};
const dtm_system *dtm_openvino(void) { return &openvino_system; }
#endif

#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_PJRT)
static const struct {
    char at0[1], at1[91], at92[74], at166[41], at207[40], at247[36], at283[35],
        at318[32], at350[31], at381[28], at409[28], at437[27], at464[26], at490[26],
        at516[26], at542[26], at568[25], at593[24], at617[24], at641[24], at665[23],
        at688[22], at710[22], at732[22], at754[21], at775[21], at796[21], at817[21],
        at838[21], at859[21], at880[21], at901[21], at922[21], at943[21], at964[20],
        at984[20], at1004[20], at1024[20], at1044[20], at1064[20], at1084[20], at1104[20],
        at1124[5], at1129[5], at1134[5], at1139[2], slack[DTM_NAME_MAX];
} pjrt_text = {
    "",
    "the IEEE-like type, with infinities and a largest value of 240; the common one is F8E4M3FN",
    "one per byte, as on the host; a layout with element_size_in_bits packs it",
    "it orders side effects and holds no data",
    "PJRT_Buffer_Type:: PJRT_Buffer_Type. C.",
    "openxla/xla xla/pjrt/c/pjrt_c_api.h",
    "it marks a type that was never set",
    "PJRT's C enum, PJRT_Buffer_Type",
    "PJRT_Buffer_Type_F8E4M3B11FNUZ",
    "PJRT_Buffer_Type_F8E5M2FNUZ",
    "PJRT_Buffer_Type_F8E4M3FNUZ",
    "PJRT_Buffer_Type_F8E8M0FNU",
    "PJRT_Buffer_Type_F8E4M3FN",
    "PJRT_Buffer_Type_F4E2M1FN",
    "PJRT_Buffer_Type_F6E2M3FN",
    "PJRT_Buffer_Type_F6E3M2FN",
    "PJRT_Buffer_Type_INVALID",
    "PJRT_Buffer_Type_F8E5M2",
    "PJRT_Buffer_Type_F8E4M3",
    "PJRT_Buffer_Type_F8E3M4",
    "PJRT_Buffer_Type_TOKEN",
    "PJRT_Buffer_Type_PRED",
    "PJRT_Buffer_Type_BF16",
    "PJRT_Buffer_Type_C128",
    "PJRT_Buffer_Type_S16",
    "PJRT_Buffer_Type_S32",
    "PJRT_Buffer_Type_S64",
    "PJRT_Buffer_Type_U16",
    "PJRT_Buffer_Type_U32",
    "PJRT_Buffer_Type_U64",
    "PJRT_Buffer_Type_F16",
    "PJRT_Buffer_Type_F32",
    "PJRT_Buffer_Type_F64",
    "PJRT_Buffer_Type_C64",
    "PJRT_Buffer_Type_S8",
    "PJRT_Buffer_Type_U8",
    "PJRT_Buffer_Type_S4",
    "PJRT_Buffer_Type_U4",
    "PJRT_Buffer_Type_S2",
    "PJRT_Buffer_Type_U2",
    "PJRT_Buffer_Type_S1",
    "PJRT_Buffer_Type_U1",
    "name",
    "code",
    "pjrt",
    "c",
    ""
};
#endif

/* ---- pjrt ---- */

#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_PJRT)
static const dtm_stored_row pjrt_rows[] DTM_TIGHT = {
    {0, 585, 283, 247, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 7}, // "INVALID"
    {1, 705, 0, 247, 1, DTM_TYPE_BOOL, 8, 0, 0, 32, 7, 0, 0, 7, 4}, // "PRED"
    {2, 981, 0, 247, 1, DTM_TYPE_INT8, 8, 0, 0, 32, 7, 0, 0, 7, 2}, // "S8"
    {3, 771, 0, 247, 1, DTM_TYPE_INT16, 16, 0, 0, 32, 7, 0, 0, 7, 3}, // "S16"
    {4, 792, 0, 247, 1, DTM_TYPE_INT32, 32, 0, 0, 32, 7, 0, 0, 7, 3}, // "S32"
    {5, 813, 0, 247, 1, DTM_TYPE_INT64, 64, 0, 0, 32, 7, 0, 0, 7, 3}, // "S64"
    {6, 1001, 0, 247, 1, DTM_TYPE_UINT8, 8, 0, 0, 32, 7, 0, 0, 7, 2}, // "U8"
    {7, 834, 0, 247, 1, DTM_TYPE_UINT16, 16, 0, 0, 32, 7, 0, 0, 7, 3}, // "U16"
    {8, 855, 0, 247, 1, DTM_TYPE_UINT32, 32, 0, 0, 32, 7, 0, 0, 7, 3}, // "U32"
    {9, 876, 0, 247, 1, DTM_TYPE_UINT64, 64, 0, 0, 32, 7, 0, 0, 7, 3}, // "U64"
    {10, 728, 0, 247, 1, DTM_TYPE_FLOAT16, 16, 0, 0, 32, 7, 0, 0, 7, 3}, // "F16"
    {11, 918, 0, 247, 1, DTM_TYPE_FLOAT32, 32, 0, 0, 32, 7, 0, 0, 7, 3}, // "F32"
    {12, 939, 0, 247, 1, DTM_TYPE_FLOAT64, 64, 0, 0, 32, 7, 0, 0, 7, 3}, // "F64"
    {13, 727, 0, 247, 1, DTM_TYPE_BFLOAT16, 16, 0, 0, 32, 7, 0, 0, 7, 4}, // "BF16"
    {14, 960, 0, 247, 1, DTM_TYPE_COMPLEX64, 64, 0, 0, 32, 7, 0, 0, 7, 3}, // "C64"
    {15, 749, 0, 247, 1, DTM_TYPE_COMPLEX128, 128, 0, 0, 32, 7, 0, 0, 7, 4}, // "C128"
    {16, 610, 0, 247, 1, DTM_TYPE_FLOAT8_E5M2, 8, 0, 0, 32, 7, 0, 0, 7, 6}, // "F8E5M2"
    {17, 83, 0, 247, 1, DTM_TYPE_FLOAT8_E4M3FN, 8, 0, 0, 32, 7, 0, 0, 7, 8}, // "F8E4M3FN"
    {18, 367, 0, 247, 1, DTM_TYPE_FLOAT8_E4M3B11FNUZ, 8, 0, 0, 32, 7, 0, 0, 7, 13}, // "F8E4M3B11FNUZ"
    {19, 398, 0, 247, 1, DTM_TYPE_FLOAT8_E5M2FNUZ, 8, 0, 0, 32, 7, 0, 0, 7, 10}, // "F8E5M2FNUZ"
    {20, 426, 0, 247, 1, DTM_TYPE_FLOAT8_E4M3FNUZ, 8, 0, 0, 32, 7, 0, 0, 7, 10}, // "F8E4M3FNUZ"
    {21, 1021, 92, 247, 1, DTM_TYPE_INT4, 4, 0, 4, 40, 7, 0, 0, 7, 2}, // "S4"
    {22, 1041, 92, 247, 1, DTM_TYPE_UINT4, 4, 0, 4, 40, 7, 0, 0, 7, 2}, // "U4"
    {23, 682, 166, 247, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 5}, // "TOKEN"
    {24, 1061, 92, 247, 1, DTM_TYPE_INT2, 2, 0, 4, 40, 7, 0, 0, 7, 2}, // "S2"
    {25, 1081, 92, 247, 1, DTM_TYPE_UINT2, 2, 0, 4, 40, 7, 0, 0, 7, 2}, // "U2"
    {26, 634, 1, 247, 1, DTM_TYPE_FLOAT8_E4M3, 8, 0, 0, 32, 7, 0, 0, 7, 6}, // "F8E4M3"
    {27, 658, 0, 247, 1, DTM_TYPE_FLOAT8_E3M4, 8, 0, 0, 32, 7, 0, 0, 7, 6}, // "F8E3M4"
    {28, 454, 0, 247, 1, DTM_TYPE_FLOAT8_E8M0FNU, 8, 0, 0, 32, 7, 0, 0, 7, 9}, // "F8E8M0FNU"
    {29, 507, 92, 247, 1, DTM_TYPE_FLOAT4_E2M1FN, 4, 0, 4, 40, 7, 0, 0, 7, 8}, // "F4E2M1FN"
    {30, 1101, 92, 247, 1, DTM_TYPE_INT1, 1, 0, 4, 40, 7, 0, 0, 7, 2}, // "S1"
    {31, 1121, 92, 247, 1, DTM_TYPE_UINT1, 1, 0, 4, 40, 7, 0, 0, 7, 2}, // "U1"
    {32, 533, 92, 247, 1, DTM_TYPE_FLOAT6_E2M3FN, 6, 0, 4, 40, 7, 0, 0, 7, 8}, // "F6E2M3FN"
    {33, 559, 92, 247, 1, DTM_TYPE_FLOAT6_E3M2FN, 6, 0, 4, 40, 7, 0, 0, 7, 8}, // "F6E3M2FN"
};
static const dtm_span pjrt_spans[] DTM_TIGHT = {
    {{0, 0, 0}, {0, 0, 0}, 0, 0},
};
static const dtm_spelling pjrt_spellings[] DTM_TIGHT = {
    {568, 0, 24, 2}, {688, 1, 21, 2}, {964, 2, 19, 2}, {754, 3, 20, 2}, {775, 4, 20, 2},
    {796, 5, 20, 2}, {984, 6, 19, 2}, {817, 7, 20, 2}, {838, 8, 20, 2}, {859, 9, 20, 2},
    {880, 10, 20, 2}, {901, 11, 20, 2}, {922, 12, 20, 2}, {710, 13, 21, 2}, {943, 14, 20, 2},
    {732, 15, 21, 2}, {593, 16, 23, 2}, {464, 17, 25, 2}, {350, 18, 30, 2}, {381, 19, 27, 2},
    {409, 20, 27, 2}, {1004, 21, 19, 2}, {1024, 22, 19, 2}, {665, 23, 22, 2}, {1044, 24, 19, 2},
    {1064, 25, 19, 2}, {617, 26, 23, 2}, {641, 27, 23, 2}, {437, 28, 26, 2}, {490, 29, 25, 2},
    {1084, 30, 19, 2}, {1104, 31, 19, 2}, {516, 32, 25, 2}, {542, 33, 25, 2},
};
static const uint8_t pjrt_weights[] DTM_TIGHT = {
    111, 111, 17, 4, 28, 30, 34, 13, 16, 35, 12, 111, 111, 17, 111, 111, 111, 111, 111, 7,
    0, 33, 3, 2, 2, 29, 19, 21, 111, 111, 25, 111, 111, 111, 111, 111, 111, 111, 111, 111,
    111, 111, 111, 111, 111, 111, 111, 111, 111, 8, 1, 3, 0, 13, 2, 111, 7, 111, 111, 111,
    111, 111, 111, 111, 111, 1, 2, 15, 24, 2, 13, 20, 111, 1, 111, 111, 2, 1, 15, 20,
    2, 111, 111, 10, 1, 0, 0, 111, 111, 111, 12, 111, 111, 111, 111, 111, 7, 111, 111, 111,
    111, 111, 111, 111, 111, 111, 111, 111, 111, 111, 111, 111, 111, 111, 111, 111, 111, 111, 111, 111,
    111, 111, 111, 111, 111, 111, 111, 111, 111,
};
static const uint8_t pjrt_slots[] DTM_TIGHT = {
    0, 44, 43, 42, 10, 6, 35, 9, 5, 58, 8, 4, 40, 39, 38, 57, 60, 23, 22, 62,
    26, 25, 41, 66, 13, 56, 59, 12, 15, 61, 11, 51, 37, 65, 47, 46, 45, 28, 7, 3,
    49, 32, 31, 52, 67, 64, 18, 33, 30, 68, 16, 17, 34, 27, 14, 55, 21, 50, 48, 53,
    63, 19, 29, 1, 24, 0, 0, 0, 54, 20, 36, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2,
};
static uint32_t pjrt_find(const dtm_system *system, const char *text, size_t length)
{
    size_t slot = 0;
    (void)system, (void)text, (void)length, (void)pjrt_weights;
    slot += pjrt_weights[dtm_from_end(text, length, 2) + 1];
    slot += pjrt_weights[dtm_from_start(text, length, 20) + 0];
    slot += pjrt_weights[dtm_from_start(text, length, 17) + 0];
    slot += pjrt_weights[dtm_from_start(text, length, 3) + 0];
    slot += pjrt_weights[length + 0];
    return slot < DTM_COUNT(pjrt_slots) ? pjrt_slots[slot] : 0;
}
static const uint16_t pjrt_code_rows[] DTM_TIGHT = {
    1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20,
    21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34,
};
static const uint16_t pjrt_code_keys[] DTM_TIGHT = {
    1, 3, 6, 9, 12, 15, 18, 21, 24, 27, 30, 33, 36, 39, 45, 48, 60, 54, 72, 63,
    57, 96, 117, 1, 90, 111, 66, 69, 75, 84, 87, 108, 78, 81,
};
static const int16_t pjrt_key_codes[] DTM_TIGHT = {
    -2, -1, -1, 1, -1, -1, 2, -1, -1, 3, -1, -1, 4, -1, -1, 5, -1, -1, 6, -1,
    -1, 7, -1, -1, 8, -1, -1, 9, -1, -1, 10, -1, -1, 11, -1, -1, 12, -1, -1, 13,
    -1, -1, -1, -1, -1, 14, -1, -1, 15, -1, -1, -1, -1, -1, 17, -1, -1, 20, -1, -1,
    16, -1, -1, 19, -1, -1, 26, -1, -1, 27, -1, -1, 18, -1, -1, 28, -1, -1, 32, -1,
    -1, 33, -1, -1, 29, -1, -1, 30, -1, -1, 24, -1, -1, -1, -1, -1, 21, -1, -1, -1,
    -1, -1, -1, -1, -1, -1, -1, -1, 31, -1, -1, 25, -1, -1, -1, -1, -1, 22,
};
static const dtm_system pjrt_system = {
    {(const char *)&pjrt_text + 1134,
     (const char *)&pjrt_text + 318,
     (const char *)&pjrt_text + 0,
     34, 3, 0, 1, 0, 0},
    34, 118, pjrt_code_rows, pjrt_code_keys, pjrt_key_codes,
    (const char *)&pjrt_text, pjrt_rows, NULL, pjrt_spans, pjrt_spellings, 68,
    pjrt_find, 0, {0, 0, 0}, {0, 0, 0}, {1124, 1129, 1139}, 207, 0, 0, 1, 0, 0
};
const dtm_system *dtm_pjrt(void) { return &pjrt_system; }
#endif

#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_RUST)
static const struct {
    char at0[1], at1[59], at60[53], at113[49], at162[44], at206[41], at247[37],
        at284[32], at316[31], at347[26], at373[26], at399[23], at422[23], at445[11],
        at456[10], at466[9], at475[6], at481[6], at487[5], at492[5], at497[5],
        at502[5], at507[5], at512[5], at517[5], at522[4], at526[4], at530[4],
        at534[4], at538[4], at542[4], at546[4], at550[4], at554[3], at557[3], slack[DTM_NAME_MAX];
} rust_text = {
    "",
    "integers are known at widths of 1 to 8, 16, 32 and 64 bits",
    "it is a Unicode scalar value, which not every u32 is",
    "Rust types, with the half and num-complex crates",
    ":: std:: core:: primitive:: num:: complex::",
    "rust-lang/reference src/types/numeric.md",
    "the name counts the bits of one part",
    "rust-num/num-complex src/lib.rs",
    "VoidStarKat/half-rs src/lib.rs",
    "num_complex::Complex<f32>",
    "num_complex::Complex<f64>",
    "num_complex::Complex32",
    "num_complex::Complex64",
    "half::bf16",
    "half::f16",
    "imported",
    "isize",
    "usize",
    "name",
    "code",
    "rust",
    "bool",
    "i128",
    "u128",
    "char",
    "i16",
    "i32",
    "i64",
    "u16",
    "u32",
    "u64",
    "f32",
    "f64",
    "i8",
    "u8",
    ""
};
#endif

/* ---- rust ---- */

#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_RUST)
static const dtm_stored_row rust_rows[] DTM_TIGHT = {
    {DTM_NO_CODE, 502, 0, 206, 1, DTM_TYPE_BOOL, 8, 0, 0, 32, 7, 0, 0, 7, 4}, // "bool"
    {DTM_NO_CODE, 554, 0, 206, 1, DTM_TYPE_INT8, 8, 0, 0, 32, 7, 0, 0, 7, 2}, // "i8"
    {DTM_NO_CODE, 522, 0, 206, 1, DTM_TYPE_INT16, 16, 0, 0, 32, 7, 0, 0, 7, 3}, // "i16"
    {DTM_NO_CODE, 526, 0, 206, 1, DTM_TYPE_INT32, 32, 0, 0, 32, 7, 0, 0, 7, 3}, // "i32"
    {DTM_NO_CODE, 530, 0, 206, 1, DTM_TYPE_INT64, 64, 0, 0, 32, 7, 0, 0, 7, 3}, // "i64"
    {DTM_NO_CODE, 557, 0, 206, 1, DTM_TYPE_UINT8, 8, 0, 0, 32, 7, 0, 0, 7, 2}, // "u8"
    {DTM_NO_CODE, 534, 0, 206, 1, DTM_TYPE_UINT16, 16, 0, 0, 32, 7, 0, 0, 7, 3}, // "u16"
    {DTM_NO_CODE, 538, 0, 206, 1, DTM_TYPE_UINT32, 32, 0, 0, 32, 7, 0, 0, 7, 3}, // "u32"
    {DTM_NO_CODE, 542, 0, 206, 1, DTM_TYPE_UINT64, 64, 0, 0, 32, 7, 0, 0, 7, 3}, // "u64"
    {DTM_NO_CODE, 546, 0, 206, 1, DTM_TYPE_FLOAT32, 32, 0, 0, 32, 7, 0, 0, 7, 3}, // "f32"
    {DTM_NO_CODE, 550, 0, 206, 1, DTM_TYPE_FLOAT64, 64, 0, 0, 32, 7, 0, 0, 7, 3}, // "f64"
    {DTM_NO_CODE, 456, 0, 316, 1, DTM_TYPE_FLOAT16, 16, 0, 0, 32, 7, 0, 0, 7, 9}, // "half::f16"
    {DTM_NO_CODE, 445, 0, 316, 1, DTM_TYPE_BFLOAT16, 16, 0, 0, 32, 7, 0, 0, 7, 10}, // "half::bf16"
    {DTM_NO_CODE, 347, 0, 284, 1, DTM_TYPE_COMPLEX64, 64, 0, 0, 32, 7, 0, 0, 7, 25}, // "num_complex::Complex<f32>"
    {DTM_NO_CODE, 373, 0, 284, 1, DTM_TYPE_COMPLEX128, 128, 0, 0, 32, 7, 0, 0, 7, 25}, // "num_complex::Complex<f64>"
    {DTM_NO_CODE, 399, 247, 284, 1, DTM_TYPE_COMPLEX64, 64, 0, 0, 33, 7, 0, 0, 7, 22}, // "num_complex::Complex32"
    {DTM_NO_CODE, 422, 247, 284, 1, DTM_TYPE_COMPLEX128, 128, 0, 0, 33, 7, 0, 0, 7, 22}, // "num_complex::Complex64"
    {DTM_NO_CODE, 475, 0, 206, 1, DTM_TYPE_INT64, 64, 0, 0, 33, 3, 0, 0, 3, 5}, // "isize"
    {DTM_NO_CODE, 475, 0, 206, 1, DTM_TYPE_INT32, 32, 0, 0, 1, 4, 0, 0, 4, 5}, // "isize"
    {DTM_NO_CODE, 481, 0, 206, 1, DTM_TYPE_UINT64, 64, 0, 0, 33, 3, 0, 0, 3, 5}, // "usize"
    {DTM_NO_CODE, 481, 0, 206, 1, DTM_TYPE_UINT32, 32, 0, 0, 1, 4, 0, 0, 4, 5}, // "usize"
    {DTM_NO_CODE, 507, 1, 206, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 4}, // "i128"
    {DTM_NO_CODE, 512, 1, 206, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 4}, // "u128"
    {DTM_NO_CODE, 517, 60, 206, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 4}, // "char"
};
static const dtm_span rust_spans[] DTM_TIGHT = {
    {{0, 0, 0}, {0, 0, 0}, 0, 0},
};
static const dtm_spelling rust_spellings[] DTM_TIGHT = {
    {502, 0, 4, 2}, {554, 1, 2, 2}, {522, 2, 3, 2}, {526, 3, 3, 2}, {530, 4, 3, 2},
    {557, 5, 2, 2}, {534, 6, 3, 2}, {538, 7, 3, 2}, {542, 8, 3, 2}, {546, 9, 3, 2},
    {550, 10, 3, 2}, {452, 11, 3, 2}, {451, 12, 4, 2}, {360, 13, 12, 2}, {386, 14, 12, 2},
    {412, 15, 9, 2}, {435, 16, 9, 2},
};
static const uint8_t rust_weights[] DTM_TIGHT = {
    30, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30,
    30, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30,
    30, 30, 30, 30, 30, 30, 30, 30, 30, 3, 4, 10, 1, 30, 0, 30, 20, 30, 30, 30,
    11, 30, 10, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30,
    30, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30, 19, 9, 2,
    30, 8, 6, 30, 2, 1, 30, 30, 8, 30, 30, 4, 30, 30, 1, 30, 30, 0, 30, 30,
    3, 30, 30, 30, 30, 30, 30, 30,
};
static const uint8_t rust_slots[] DTM_TIGHT = {
    31, 33, 27, 29, 32, 24, 28, 17, 41, 20, 18, 40, 36, 35, 13, 37, 34, 16, 39, 15,
    30, 25, 26, 23, 22, 12, 0, 0, 38, 14,
};
static uint32_t rust_find(const dtm_system *system, const char *text, size_t length)
{
    size_t slot = 0;
    (void)system, (void)text, (void)length, (void)rust_weights;
    slot += rust_weights[dtm_from_end(text, length, 7) + 0];
    slot += rust_weights[dtm_from_end(text, length, 2) + 0];
    slot += rust_weights[dtm_from_start(text, length, 20) + 0];
    return slot < DTM_COUNT(rust_slots) ? rust_slots[slot] : 0;
}
static const int16_t rust_key_codes[] DTM_TIGHT = {
    -2, -1,
};
static const dtm_system rust_system = {
    {(const char *)&rust_text + 497,
     (const char *)&rust_text + 113,
     (const char *)&rust_text + 0,
     24, 3, 0, 0, 0, 0},
    0, 2, NULL, NULL, rust_key_codes,
    (const char *)&rust_text, rust_rows, NULL, rust_spans, rust_spellings, 41,
    rust_find, 0, {0, 0, 0}, {0, 0, 0}, {487, 492, 466}, 162, 0, 0, 1, 0, 5
};
const dtm_system *dtm_rust(void) { return &rust_system; }
#endif

#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_TENSORFLOW)
static const struct {
    char at0[1], at1[158], at159[79], at238[63], at301[60], at361[60], at421[51],
        at472[49], at521[35], at556[31], at587[28], at615[26], at641[23], at664[23],
        at687[23], at710[22], at732[22], at754[21], at775[21], at796[20], at816[20],
        at836[20], at856[19], at875[19], at894[19], at913[19], at932[19], at951[19],
        at970[18], at988[18], at1006[18], at1024[17], at1041[17], at1058[17], at1075[17],
        at1092[17], at1109[16], at1125[16], at1141[16], at1157[16], at1173[16], at1189[15],
        at1204[15], at1219[15], at1234[15], at1249[15], at1264[14], at1278[14], at1292[14],
        at1306[14], at1320[14], at1334[14], at1348[14], at1362[14], at1376[14], at1390[14],
        at1404[14], at1418[14], at1432[14], at1446[13], at1459[13], at1472[13], at1485[13],
        at1498[13], at1511[13], at1524[13], at1537[13], at1550[13], at1563[13], at1576[13],
        at1589[13], at1602[12], at1614[12], at1626[12], at1638[12], at1650[12], at1662[12],
        at1674[12], at1686[12], at1698[12], at1710[12], at1722[12], at1734[12], at1746[12],
        at1758[12], at1770[11], at1781[11], at1792[11], at1803[11], at1814[11], at1825[11],
        at1836[11], at1847[11], at1858[11], at1869[11], at1880[11], at1891[11], at1902[11],
        at1913[11], at1924[11], at1935[10], at1945[10], at1955[10], at1965[10], at1975[10],
        at1985[10], at1995[10], at2005[10], at2015[10], at2025[10], at2035[10], at2045[10],
        at2055[10], at2065[10], at2075[10], at2085[10], at2095[10], at2105[10], at2115[10],
        at2125[10], at2135[10], at2145[9], at2154[9], at2163[9], at2172[9], at2181[9],
        at2190[9], at2199[9], at2208[9], at2217[9], at2226[9], at2235[9], at2244[9],
        at2253[9], at2262[9], at2271[9], at2280[9], at2289[9], at2298[9], at2307[9],
        at2316[9], at2325[8], at2333[8], at2341[8], at2349[8], at2357[8], at2365[8],
        at2373[8], at2381[8], at2389[8], at2397[8], at2405[8], at2413[8], at2421[8],
        at2429[8], at2437[7], at2444[7], at2451[7], at2458[7], at2465[7], at2472[7],
        at2479[7], at2486[7], at2493[6], at2499[6], at2505[6], at2511[6], at2517[5],
        at2522[5], at2527[5], at2532[5], at2537[5], at2542[5], at2547[5], at2552[5],
        at2557[5], at2562[5], at2567[3], at2570[2], slack[DTM_NAME_MAX];
} tensorflow_text = {
    "",
    "tf. tensorflow. compat. v1. dtypes. experimental. types_pb2. DataType. as_dtype(*) DType(*) <dtype:*> tensorflow:: tf:: DataType:: TF_DataType:: TF_DataType.",
    "it is a reference to a variable; for its data, drop the suffix or subtract 100",
    "it is quantised: the integers mean nothing without their scale",
    "tensorflow/tensorflow tensorflow/core/framework/types.proto",
    "tensorflow/tensorflow tensorflow/python/framework/dtypes.py",
    "it is a handle to a variable, table or other state",
    "tensorflow/tensorflow tensorflow/c/tf_datatype.h",
    "it marks a type that was never set",
    "it holds arbitrary C++ objects",
    "strings have no fixed width",
    "DT_FLOAT8_E4M3B11FNUZ_REF",
    "DT_FLOAT8_E4M3FNUZ_REF",
    "float8_e4m3b11fnuz_ref",
    "DT_FLOAT8_E5M2FNUZ_REF",
    "DT_FLOAT8_E4M3B11FNUZ",
    "TF_FLOAT8_E4M3B11FNUZ",
    "DT_FLOAT8_E4M3FN_REF",
    "DT_FLOAT4_E2M1FN_REF",
    "TensorFlow DataType",
    "float8_e4m3fnuz_ref",
    "float8_e5m2fnuz_ref",
    "DT_FLOAT8_E4M3FNUZ",
    "TF_FLOAT8_E4M3FNUZ",
    "float8_e4m3b11fnuz",
    "DT_FLOAT8_E5M2FNUZ",
    "TF_FLOAT8_E5M2FNUZ",
    "DT_FLOAT8_E5M2_REF",
    "DT_COMPLEX128_REF",
    "float8_e4m3fn_ref",
    "float4_e2m1fn_ref",
    "DT_FLOAT8_E4M3FN",
    "TF_FLOAT8_E4M3FN",
    "DT_FLOAT4_E2M1FN",
    "TF_FLOAT4_E2M1FN",
    "DT_COMPLEX64_REF",
    "float8_e4m3fnuz",
    "float8_e5m2fnuz",
    "DT_BFLOAT16_REF",
    "DT_RESOURCE_REF",
    "float8_e5m2_ref",
    "DT_FLOAT8_E5M2",
    "TF_FLOAT8_E5M2",
    "DT_QUINT16_REF",
    "complex128_ref",
    "DT_VARIANT_REF",
    "DT_COMPLEX128",
    "TF_COMPLEX128",
    "float8_e4m3fn",
    "float4_e2m1fn",
    "DT_DOUBLE_REF",
    "DT_STRING_REF",
    "complex64_ref",
    "DT_QUINT8_REF",
    "DT_QINT32_REF",
    "DT_QINT16_REF",
    "DT_UINT16_REF",
    "DT_UINT32_REF",
    "DT_UINT64_REF",
    "DT_COMPLEX64",
    "TF_COMPLEX64",
    "DT_FLOAT_REF",
    "DT_INT32_REF",
    "DT_UINT8_REF",
    "DT_INT16_REF",
    "DT_INT64_REF",
    "DT_QINT8_REF",
    "bfloat16_ref",
    "resource_ref",
    "DT_UINT4_REF",
    "DT_UINT2_REF",
    "DT_BFLOAT16",
    "TF_BFLOAT16",
    "DT_RESOURCE",
    "TF_RESOURCE",
    "float8_e5m2",
    "float32_ref",
    "float64_ref",
    "DT_INT8_REF",
    "DT_BOOL_REF",
    "quint16_ref",
    "DT_HALF_REF",
    "variant_ref",
    "DT_INT4_REF",
    "DT_INT2_REF",
    "tensorflow",
    "DT_INVALID",
    "DT_QUINT16",
    "TF_QUINT16",
    "complex128",
    "DT_VARIANT",
    "TF_VARIANT",
    "TF_COMPLEX",
    "string_ref",
    "quint8_ref",
    "qint32_ref",
    "qint16_ref",
    "uint32_ref",
    "uint64_ref",
    "double_ref",
    "DT_DOUBLE",
    "TF_DOUBLE",
    "DT_STRING",
    "TF_STRING",
    "complex64",
    "DT_QUINT8",
    "TF_QUINT8",
    "DT_QINT32",
    "TF_QINT32",
    "DT_QINT16",
    "TF_QINT16",
    "DT_UINT16",
    "TF_UINT16",
    "DT_UINT32",
    "TF_UINT32",
    "DT_UINT64",
    "TF_UINT64",
    "qint8_ref",
    "uint4_ref",
    "uint2_ref",
    "float_ref",
    "DT_FLOAT",
    "TF_FLOAT",
    "DT_INT32",
    "TF_INT32",
    "DT_UINT8",
    "TF_UINT8",
    "DT_INT16",
    "TF_INT16",
    "DT_INT64",
    "TF_INT64",
    "DT_QINT8",
    "TF_QINT8",
    "bfloat16",
    "resource",
    "DT_UINT4",
    "TF_UINT4",
    "DT_UINT2",
    "TF_UINT2",
    "bool_ref",
    "half_ref",
    "float32",
    "float64",
    "DT_INT8",
    "TF_INT8",
    "DT_BOOL",
    "TF_BOOL",
    "quint16",
    "DT_HALF",
    "TF_HALF",
    "variant",
    "DT_INT4",
    "TF_INT4",
    "DT_INT2",
    "TF_INT2",
    "python",
    "string",
    "quint8",
    "qint32",
    "qint16",
    "uint32",
    "uint64",
    "double",
    "qint8",
    "uint4",
    "uint2",
    "float",
    "name",
    "code",
    "2.22",
    "bool",
    "2.12",
    "2.19",
    "2.15",
    "2.20",
    "2.21",
    "half",
    "tf",
    "c",
    ""
};
#endif

/* ---- tensorflow ---- */

#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_TENSORFLOW)
static const dtm_stored_row tensorflow_rows[] DTM_TIGHT = {
    {0, 1781, 521, 301, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 10}, // "DT_INVALID"
    {1, 2145, 0, 301, 1, DTM_TYPE_FLOAT32, 32, 0, 0, 32, 7, 0, 0, 7, 8}, // "DT_FLOAT"
    {2, 1935, 0, 301, 1, DTM_TYPE_FLOAT64, 64, 0, 0, 32, 7, 0, 0, 7, 9}, // "DT_DOUBLE"
    {3, 2163, 0, 301, 1, DTM_TYPE_INT32, 32, 0, 0, 32, 7, 0, 0, 7, 8}, // "DT_INT32"
    {4, 2181, 0, 301, 1, DTM_TYPE_UINT8, 8, 0, 0, 32, 7, 0, 0, 7, 8}, // "DT_UINT8"
    {5, 2199, 0, 301, 1, DTM_TYPE_INT16, 16, 0, 0, 32, 7, 0, 0, 7, 8}, // "DT_INT16"
    {6, 2341, 0, 301, 1, DTM_TYPE_INT8, 8, 0, 0, 32, 7, 0, 0, 7, 7}, // "DT_INT8"
    {7, 1955, 587, 301, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 3, 0, 7, 9}, // "DT_STRING"
    {8, 1446, 0, 301, 1, DTM_TYPE_COMPLEX64, 64, 0, 0, 32, 7, 0, 0, 7, 12}, // "DT_COMPLEX64"
    {9, 2217, 0, 301, 1, DTM_TYPE_INT64, 64, 0, 0, 32, 7, 0, 0, 7, 8}, // "DT_INT64"
    {10, 2357, 0, 301, 1, DTM_TYPE_BOOL, 8, 0, 0, 32, 7, 0, 0, 7, 7}, // "DT_BOOL"
    {11, 2235, 238, 301, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 4, 0, 7, 8}, // "DT_QINT8"
    {12, 1985, 238, 301, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 5, 0, 7, 9}, // "DT_QUINT8"
    {13, 2005, 238, 301, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 8, 0, 7, 9}, // "DT_QINT32"
    {14, 1602, 0, 301, 1, DTM_TYPE_BFLOAT16, 16, 0, 0, 32, 7, 0, 0, 7, 11}, // "DT_BFLOAT16"
    {15, 2025, 238, 301, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 6, 0, 7, 9}, // "DT_QINT16"
    {16, 1792, 238, 301, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 7, 0, 7, 10}, // "DT_QUINT16"
    {17, 2045, 0, 301, 1, DTM_TYPE_UINT16, 16, 0, 0, 32, 7, 0, 0, 7, 9}, // "DT_UINT16"
    {18, 1264, 0, 301, 1, DTM_TYPE_COMPLEX128, 128, 0, 0, 32, 7, 0, 0, 7, 13}, // "DT_COMPLEX128"
    {19, 2381, 0, 301, 1, DTM_TYPE_FLOAT16, 16, 0, 0, 32, 7, 0, 0, 7, 7}, // "DT_HALF"
    {20, 1626, 421, 301, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 11}, // "DT_RESOURCE"
    {21, 1825, 556, 301, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 10}, // "DT_VARIANT"
    {22, 2065, 0, 301, 1, DTM_TYPE_UINT32, 32, 0, 0, 32, 7, 0, 0, 7, 9}, // "DT_UINT32"
    {23, 2085, 0, 301, 1, DTM_TYPE_UINT64, 64, 0, 0, 32, 7, 0, 0, 7, 9}, // "DT_UINT64"
    {24, 1189, 0, 301, 1, DTM_TYPE_FLOAT8_E5M2, 8, 0, 0, 32, 7, 0, 1, 7, 14}, // "DT_FLOAT8_E5M2"
    {25, 1024, 0, 301, 1, DTM_TYPE_FLOAT8_E4M3FN, 8, 0, 0, 32, 7, 0, 1, 7, 16}, // "DT_FLOAT8_E4M3FN"
    {26, 856, 0, 301, 1, DTM_TYPE_FLOAT8_E4M3FNUZ, 8, 0, 0, 32, 7, 0, 2, 7, 18}, // "DT_FLOAT8_E4M3FNUZ"
    {27, 710, 0, 301, 1, DTM_TYPE_FLOAT8_E4M3B11FNUZ, 8, 0, 0, 32, 7, 0, 2, 7, 21}, // "DT_FLOAT8_E4M3B11FNUZ"
    {28, 913, 0, 301, 1, DTM_TYPE_FLOAT8_E5M2FNUZ, 8, 0, 0, 32, 7, 0, 2, 7, 18}, // "DT_FLOAT8_E5M2FNUZ"
    {29, 2405, 0, 301, 1, DTM_TYPE_INT4, 4, 0, 4, 32, 7, 0, 3, 7, 7}, // "DT_INT4"
    {30, 2271, 0, 301, 1, DTM_TYPE_UINT4, 4, 0, 4, 32, 7, 0, 3, 7, 8}, // "DT_UINT4"
    {31, 2421, 0, 301, 1, DTM_TYPE_INT2, 2, 0, 4, 32, 7, 0, 4, 7, 7}, // "DT_INT2"
    {32, 2289, 0, 301, 1, DTM_TYPE_UINT2, 2, 0, 4, 32, 7, 0, 4, 7, 8}, // "DT_UINT2"
    {33, 1058, 0, 301, 1, DTM_TYPE_FLOAT4_E2M1FN, 4, 0, 4, 32, 7, 0, 5, 7, 16}, // "DT_FLOAT4_E2M1FN"
    {19, 2562, 0, 361, 1, DTM_TYPE_FLOAT16, 16, 0, 0, 33, 7, 0, 0, 7, 4}, // "half"
    {1, 2511, 0, 361, 1, DTM_TYPE_FLOAT32, 32, 0, 0, 33, 7, 0, 0, 7, 5}, // "float"
    {2, 2486, 0, 361, 1, DTM_TYPE_FLOAT64, 64, 0, 0, 33, 7, 0, 0, 7, 6}, // "double"
    {8, 1847, 0, 472, 1, DTM_TYPE_COMPLEX64, 64, 0, 0, 33, 7, 0, 0, 7, 10}, // "TF_COMPLEX"
    {101, 1472, 159, 301, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 12}, // "DT_FLOAT_REF"
    {102, 1320, 159, 301, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 13}, // "DT_DOUBLE_REF"
    {103, 1485, 159, 301, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 12}, // "DT_INT32_REF"
    {104, 1498, 159, 301, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 12}, // "DT_UINT8_REF"
    {105, 1511, 159, 301, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 12}, // "DT_INT16_REF"
    {106, 1686, 159, 301, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 11}, // "DT_INT8_REF"
    {107, 1334, 159, 301, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 13}, // "DT_STRING_REF"
    {108, 1092, 159, 301, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 16}, // "DT_COMPLEX64_REF"
    {109, 1524, 159, 301, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 12}, // "DT_INT64_REF"
    {110, 1698, 159, 301, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 11}, // "DT_BOOL_REF"
    {111, 1537, 159, 301, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 12}, // "DT_QINT8_REF"
    {112, 1362, 159, 301, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 13}, // "DT_QUINT8_REF"
    {113, 1376, 159, 301, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 13}, // "DT_QINT32_REF"
    {114, 1141, 159, 301, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 15}, // "DT_BFLOAT16_REF"
    {115, 1390, 159, 301, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 13}, // "DT_QINT16_REF"
    {116, 1219, 159, 301, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 14}, // "DT_QUINT16_REF"
    {117, 1404, 159, 301, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 13}, // "DT_UINT16_REF"
    {118, 970, 159, 301, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 17}, // "DT_COMPLEX128_REF"
    {119, 1722, 159, 301, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 11}, // "DT_HALF_REF"
    {120, 1157, 159, 301, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 15}, // "DT_RESOURCE_REF"
    {121, 1249, 159, 301, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 14}, // "DT_VARIANT_REF"
    {122, 1418, 159, 301, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 13}, // "DT_UINT32_REF"
    {123, 1432, 159, 301, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 13}, // "DT_UINT64_REF"
    {124, 951, 159, 301, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 1, 7, 18}, // "DT_FLOAT8_E5M2_REF"
    {125, 754, 159, 301, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 1, 7, 20}, // "DT_FLOAT8_E4M3FN_REF"
    {126, 641, 159, 301, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 2, 7, 22}, // "DT_FLOAT8_E4M3FNUZ_REF"
    {127, 615, 159, 301, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 2, 7, 25}, // "DT_FLOAT8_E4M3B11FNUZ_REF"
    {128, 687, 159, 301, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 2, 7, 22}, // "DT_FLOAT8_E5M2FNUZ_REF"
    {129, 1746, 159, 301, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 3, 7, 11}, // "DT_INT4_REF"
    {130, 1576, 159, 301, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 3, 7, 12}, // "DT_UINT4_REF"
    {131, 1758, 159, 301, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 4, 7, 11}, // "DT_INT2_REF"
    {132, 1589, 159, 301, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 4, 7, 12}, // "DT_UINT2_REF"
    {133, 775, 159, 301, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 5, 7, 20}, // "DT_FLOAT4_E2M1FN_REF"
    {119, 2316, 159, 361, 1, DTM_TYPE_NONE, 0, 0, 0, 33, 7, 0, 0, 7, 8}, // "half_ref"
    {101, 2135, 159, 361, 1, DTM_TYPE_NONE, 0, 0, 0, 33, 7, 0, 0, 7, 9}, // "float_ref"
    {102, 1924, 159, 361, 1, DTM_TYPE_NONE, 0, 0, 0, 33, 7, 0, 0, 7, 10}, // "double_ref"
};
static const dtm_span tensorflow_spans[] DTM_TIGHT = {
    {{0, 0, 0}, {0, 0, 0}, 0, 0},
    {{530432, 0, 0}, {0, 0, 0}, 2537, 0},
    {{534016, 0, 0}, {0, 0, 0}, 2542, 0},
    {{531968, 0, 0}, {0, 0, 0}, 2547, 0},
    {{534528, 0, 0}, {0, 0, 0}, 2552, 0},
    {{535040, 0, 0}, {0, 0, 0}, 2557, 0},
};
static const dtm_spelling tensorflow_spellings[] DTM_TIGHT = {
    {2325, 1, 7, 2}, {2154, 1, 8, 3}, {2333, 2, 7, 2}, {1945, 2, 9, 3}, {2459, 3, 5, 2},
    {2172, 3, 8, 3}, {2452, 4, 5, 2}, {2190, 4, 8, 3}, {2375, 5, 5, 2}, {2208, 5, 8, 3},
    {2453, 6, 4, 2}, {2349, 6, 7, 3}, {2444, 7, 6, 2}, {1965, 7, 9, 3}, {1975, 8, 9, 2},
    {1459, 8, 12, 3}, {2480, 9, 5, 2}, {2226, 9, 8, 3}, {2532, 10, 4, 2}, {2365, 10, 7, 3},
    {2493, 11, 5, 2}, {2244, 11, 8, 3}, {2451, 12, 6, 2}, {1995, 12, 9, 3}, {2458, 13, 6, 2},
    {2015, 13, 9, 3}, {2253, 14, 8, 2}, {1614, 14, 11, 3}, {2465, 15, 6, 2}, {2035, 15, 9, 3},
    {2373, 16, 7, 2}, {1803, 16, 10, 3}, {2374, 17, 6, 2}, {2055, 17, 9, 3}, {1814, 18, 10, 2},
    {1278, 18, 13, 3}, {2254, 19, 7, 2}, {2389, 19, 7, 3}, {2262, 20, 8, 2}, {1638, 20, 11, 3},
    {2397, 21, 7, 2}, {1836, 21, 10, 3}, {2472, 22, 6, 2}, {2075, 22, 9, 3}, {2479, 23, 6, 2},
    {2095, 23, 9, 3}, {1650, 24, 11, 2}, {1204, 24, 14, 3}, {1292, 25, 13, 2}, {1041, 25, 16, 3},
    {1109, 26, 15, 2}, {875, 26, 18, 3}, {894, 27, 18, 2}, {732, 27, 21, 3}, {1125, 28, 15, 2},
    {932, 28, 18, 3}, {2500, 29, 4, 2}, {2413, 29, 7, 3}, {2499, 30, 5, 2}, {2280, 30, 8, 3},
    {2506, 31, 4, 2}, {2429, 31, 7, 3}, {2505, 32, 5, 2}, {2298, 32, 8, 3}, {1306, 33, 13, 2},
    {1075, 33, 16, 3}, {1662, 38, 11, 2}, {1674, 39, 11, 2}, {1881, 40, 9, 2}, {1870, 41, 9, 2},
    {1712, 42, 9, 2}, {1871, 43, 8, 2}, {1858, 44, 10, 2}, {1348, 45, 13, 2}, {1914, 46, 9, 2},
    {2307, 47, 8, 2}, {2105, 48, 9, 2}, {1869, 49, 10, 2}, {1880, 50, 10, 2}, {1550, 51, 12, 2},
    {1891, 52, 10, 2}, {1710, 53, 11, 2}, {1711, 54, 10, 2}, {1234, 55, 14, 2}, {1551, 56, 11, 2},
    {1563, 57, 12, 2}, {1734, 58, 11, 2}, {1902, 59, 10, 2}, {1913, 60, 10, 2}, {1173, 61, 15, 2},
    {988, 62, 17, 2}, {816, 63, 19, 2}, {664, 64, 22, 2}, {836, 65, 19, 2}, {2116, 66, 8, 2},
    {2115, 67, 9, 2}, {2126, 68, 8, 2}, {2125, 69, 9, 2}, {1006, 70, 17, 2},
};
static const uint16_t tensorflow_weights[] DTM_TIGHT = {
    261, 261, 261, 261, 261, 261, 261, 261, 261, 261, 261, 261, 261, 261, 261, 261, 261, 261, 261, 261,
    261, 261, 261, 261, 261, 261, 261, 261, 261, 261, 261, 261, 261, 261, 261, 261, 261, 261, 261, 261,
    261, 261, 261, 261, 261, 261, 261, 261, 261, 105, 1, 16, 0, 2, 2, 30, 9, 28, 261, 261,
    261, 261, 261, 261, 261, 261, 109, 84, 1, 39, 13, 38, 6, 8, 5, 261, 12, 38, 137, 6,
    4, 13, 28, 34, 0, 0, 0, 4, 0, 261, 261, 99, 261, 261, 261, 21, 21, 53, 26, 74,
    94, 1, 14, 1, 77, 36, 35, 261, 6, 82, 52, 63, 63, 12, 15, 0, 43, 0, 73, 261,
    261, 261, 30, 40, 261, 261, 261, 261, 261,
};
static const uint8_t tensorflow_slots[] DTM_TIGHT = {
    134, 31, 0, 138, 33, 120, 24, 0, 118, 23, 0, 108, 18, 92, 10, 0, 80, 4, 0, 84,
    6, 100, 14, 1, 104, 16, 0, 82, 5, 132, 30, 0, 136, 32, 71, 126, 27, 124, 26, 87,
    98, 13, 63, 140, 34, 0, 122, 25, 0, 0, 68, 76, 2, 130, 29, 61, 86, 7, 47, 0,
    0, 39, 62, 0, 70, 67, 112, 20, 96, 12, 60, 131, 41, 91, 163, 135, 42, 0, 119, 69,
    169, 117, 149, 51, 107, 55, 43, 170, 162, 49, 79, 44, 121, 99, 0, 171, 103, 95, 53, 57,
    153, 172, 157, 50, 58, 105, 40, 85, 127, 73, 143, 125, 142, 144, 155, 146, 133, 102, 15, 137,
    164, 152, 78, 3, 93, 151, 141, 106, 17, 129, 77, 45, 28, 75, 72, 123, 111, 156, 114, 21,
    159, 160, 147, 81, 113, 128, 110, 19, 88, 8, 139, 166, 161, 168, 148, 64, 150, 66, 101, 165,
    173, 90, 9, 74, 97, 46, 94, 11, 154, 35, 109, 116, 22, 0, 52, 0, 0, 0, 0, 59,
    0, 56, 83, 0, 0, 0, 37, 0, 0, 0, 54, 0, 0, 0, 0, 158, 167, 36, 0, 0,
    0, 0, 48, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 145, 0, 0, 0, 0, 0, 89,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 65, 0, 115, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    38,
};
static uint32_t tensorflow_find(const dtm_system *system, const char *text, size_t length)
{
    size_t slot = 0;
    (void)system, (void)text, (void)length, (void)tensorflow_weights;
    slot += tensorflow_weights[dtm_from_end(text, length, 19) + 0];
    slot += tensorflow_weights[dtm_from_end(text, length, 4) + 1];
    slot += tensorflow_weights[dtm_from_start(text, length, 14) + 0];
    slot += tensorflow_weights[dtm_from_start(text, length, 11) + 0];
    slot += tensorflow_weights[dtm_from_start(text, length, 8) + 0];
    slot += tensorflow_weights[dtm_from_start(text, length, 3) + 0];
    return slot < DTM_COUNT(tensorflow_slots) ? tensorflow_slots[slot] : 0;
}
static const uint16_t tensorflow_code_rows[] DTM_TIGHT = {
    1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20,
    21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57,
    58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71,
};
static const uint16_t tensorflow_code_keys[] DTM_TIGHT = {
    1, 33, 36, 12, 18, 9, 6, 1, 45, 15, 3, 1, 1, 1, 39, 1, 1, 21, 48, 30,
    1, 1, 24, 27, 60, 54, 57, 72, 63, 96, 117, 90, 111, 84, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1,
    1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1,
};
static const int16_t tensorflow_key_codes[] DTM_TIGHT = {
    -2, -1, -1, 10, -1, -1, 6, -1, -1, 5, -1, -1, 3, -1, -1, 9, -1, -1, 4, -1,
    -1, 17, -1, -1, 22, -1, -1, 23, -1, -1, 19, -1, -1, 1, -1, -1, 2, -1, -1, 14,
    -1, -1, -1, -1, -1, 8, -1, -1, 18, -1, -1, -1, -1, -1, 25, -1, -1, 26, -1, -1,
    24, -1, -1, 28, -1, -1, -1, -1, -1, -1, -1, -1, 27, -1, -1, -1, -1, -1, -1, -1,
    -1, -1, -1, -1, 33, -1, -1, -1, -1, -1, 31, -1, -1, -1, -1, -1, 29, -1, -1, -1,
    -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 32, -1, -1, -1, -1, -1, 30,
};
static const dtm_system tensorflow_system = {
    {(const char *)&tensorflow_text + 1770,
     (const char *)&tensorflow_text + 796,
     (const char *)&tensorflow_text + 2527,
     74, 4, 0, 1, 0, 0},
    134, 118, tensorflow_code_rows, tensorflow_code_keys, tensorflow_key_codes,
    (const char *)&tensorflow_text, tensorflow_rows, NULL, tensorflow_spans, tensorflow_spellings, 173,
    tensorflow_find, 529920, {535552, 0, 0}, {0, 0, 0}, {2517, 2522, 2437, 2570}, 1, 2567, 0, 1, 1, 0
};
const dtm_system *dtm_tensorflow(void) { return &tensorflow_system; }
#endif

#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_TENSORRT)
static const struct {
    char at0[1], at1[69], at70[59], at129[47], at176[45], at221[28], at249[9],
        at258[9], at267[8], at275[7], at282[7], at289[7], at296[7], at303[7],
        at310[6], at316[6], at322[6], at328[6], at334[6], at340[6], at346[6],
        at352[6], at358[6], at364[6], at370[5], at375[5], at380[5], at385[5],
        at390[5], at395[5], at400[5], at405[5], at410[5], at415[5], at420[5],
        at425[4], at429[4], at433[4], at437[4], at441[4], at445[4], slack[DTM_NAME_MAX];
} tensorrt_text = {
    "",
    "TensorRT documents it as a quantised value, whose scale is elsewhere",
    "the fn type, with no infinities and a largest value of 448",
    "nvinfer1:: DataType:: tensorrt. trt. DataType.",
    "NVIDIA/TensorRT include/NvInferRuntimeBase.h",
    "TensorRT nvinfer1::DataType",
    "tensorrt",
    "bfloat16",
    "float32",
    "python",
    "kFLOAT",
    "kINT32",
    "kUINT8",
    "kINT64",
    "kHALF",
    "kINT8",
    "int32",
    "kBOOL",
    "uint8",
    "kBF16",
    "int64",
    "kINT4",
    "10.12",
    "kE8M0",
    "name",
    "code",
    "enum",
    "11.4",
    "bool",
    "kFP8",
    "10.0",
    "int4",
    "10.8",
    "kFP4",
    "e8m0",
    "trt",
    "8.5",
    "8.6",
    "fp8",
    "9.0",
    "fp4",
    ""
};
#endif

/* ---- tensorrt ---- */

#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_TENSORRT)
static const dtm_stored_row tensorrt_rows[] DTM_TIGHT = {
    {0, 282, 0, 176, 1, DTM_TYPE_FLOAT32, 32, 0, 0, 32, 7, 0, 0, 7, 6}, // "kFLOAT"
    {1, 310, 0, 176, 1, DTM_TYPE_FLOAT16, 16, 0, 0, 32, 7, 0, 0, 7, 5}, // "kHALF"
    {2, 316, 1, 176, 1, DTM_TYPE_INT8, 8, 0, 0, 32, 7, 0, 0, 7, 5}, // "kINT8"
    {3, 289, 0, 176, 1, DTM_TYPE_INT32, 32, 0, 0, 32, 7, 0, 0, 7, 6}, // "kINT32"
    {4, 328, 0, 176, 1, DTM_TYPE_BOOL, 8, 0, 0, 32, 7, 0, 0, 7, 5}, // "kBOOL"
    {5, 296, 0, 176, 1, DTM_TYPE_UINT8, 8, 0, 0, 32, 7, 0, 1, 7, 6}, // "kUINT8"
    {6, 395, 70, 176, 1, DTM_TYPE_FLOAT8_E4M3FN, 8, 0, 0, 32, 7, 0, 2, 7, 4}, // "kFP8"
    {7, 340, 0, 176, 1, DTM_TYPE_BFLOAT16, 16, 0, 0, 32, 7, 0, 3, 7, 5}, // "kBF16"
    {8, 303, 0, 176, 1, DTM_TYPE_INT64, 64, 0, 0, 32, 7, 0, 3, 7, 6}, // "kINT64"
    {9, 352, 0, 176, 1, DTM_TYPE_INT4, 4, 0, 1, 32, 7, 0, 4, 7, 5}, // "kINT4"
    {10, 415, 0, 176, 1, DTM_TYPE_FLOAT4_E2M1FN, 4, 0, 1, 32, 7, 0, 5, 7, 4}, // "kFP4"
    {11, 364, 0, 176, 1, DTM_TYPE_FLOAT8_E8M0FNU, 8, 0, 0, 32, 7, 0, 6, 7, 5}, // "kE8M0"
};
static const dtm_span tensorrt_spans[] DTM_TIGHT = {
    {{0, 0, 0}, {0, 0, 0}, 0, 0},
    {{2099712, 0, 0}, {0, 0, 0}, 429, 0},
    {{2100224, 0, 0}, {0, 0, 0}, 433, 0},
    {{2359296, 0, 0}, {0, 0, 0}, 441, 0},
    {{2621440, 0, 0}, {0, 0, 0}, 400, 0},
    {{2625536, 0, 0}, {0, 0, 0}, 410, 0},
    {{2627584, 0, 0}, {0, 0, 0}, 358, 0},
};
static const dtm_spelling tensorrt_spellings[] DTM_TIGHT = {
    {267, 0, 7, 2}, {283, 0, 5, 3}, {259, 1, 7, 2}, {311, 1, 4, 3}, {335, 2, 4, 2},
    {298, 2, 4, 3}, {322, 3, 5, 2}, {290, 3, 5, 3}, {390, 4, 4, 2}, {329, 4, 4, 3},
    {334, 5, 5, 2}, {297, 5, 5, 3}, {437, 6, 3, 2}, {396, 6, 3, 3}, {258, 7, 8, 2},
    {341, 7, 4, 3}, {346, 8, 5, 2}, {304, 8, 5, 3}, {405, 9, 4, 2}, {353, 9, 4, 3},
    {445, 10, 3, 2}, {416, 10, 3, 3}, {420, 11, 4, 2}, {365, 11, 4, 3},
};
static const uint8_t tensorrt_weights[] DTM_TIGHT = {
    36, 36, 36, 36, 36, 36, 36, 36, 36, 36, 36, 36, 36, 36, 36, 36, 36, 36, 36, 36,
    36, 36, 36, 36, 36, 36, 36, 36, 36, 36, 36, 36, 36, 36, 36, 36, 36, 36, 36, 36,
    36, 36, 36, 36, 36, 36, 36, 36, 11, 14, 13, 7, 1, 36, 4, 36, 0, 36, 36, 36,
    36, 36, 36, 36, 36, 5, 5, 36, 36, 4, 0, 36, 15, 6, 36, 36, 19, 20, 36, 1,
    0, 36, 36, 36, 2, 29, 36, 36, 36, 36, 36, 36, 36, 36, 36, 36, 36, 6, 10, 36,
    36, 11, 4, 36, 36, 8, 36, 2, 10, 10, 36, 9, 14, 36, 36, 36, 6, 21, 36, 36,
    36, 36, 36, 36, 36, 36, 36, 36,
};
static const uint8_t tensorrt_slots[] DTM_TIGHT = {
    26, 34, 7, 11, 3, 10, 6, 14, 18, 32, 9, 30, 1, 29, 17, 31, 4, 13, 25, 33,
    8, 2, 5, 28, 15, 22, 20, 23, 19, 21, 27, 24, 35, 12, 16, 36,
};
static uint32_t tensorrt_find(const dtm_system *system, const char *text, size_t length)
{
    size_t slot = 0;
    (void)system, (void)text, (void)length, (void)tensorrt_weights;
    slot += tensorrt_weights[dtm_from_end(text, length, 1) + 0];
    slot += tensorrt_weights[dtm_from_start(text, length, 4) + 0];
    slot += tensorrt_weights[dtm_from_start(text, length, 0) + 0];
    return slot < DTM_COUNT(tensorrt_slots) ? tensorrt_slots[slot] : 0;
}
static const uint16_t tensorrt_code_rows[] DTM_TIGHT = {
    1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12,
};
static const uint16_t tensorrt_code_keys[] DTM_TIGHT = {
    33, 30, 6, 12, 3, 18, 54, 39, 15, 97, 85, 75,
};
static const int16_t tensorrt_key_codes[] DTM_TIGHT = {
    -2, -1, -1, 4, -1, -1, 2, -1, -1, -1, -1, -1, 3, -1, -1, 8, -1, -1, 5, -1,
    -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 1, -1, -1, 0, -1, -1, -1, -1, -1, 7,
    -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 6, -1, -1, -1, -1, -1,
    -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 11, -1, -1, -1, -1,
    -1, -1, -1, -1, -1, 10, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 9,
};
static const dtm_system tensorrt_system = {
    {(const char *)&tensorrt_text + 249,
     (const char *)&tensorrt_text + 221,
     (const char *)&tensorrt_text + 385,
     12, 4, 0, 1, 0, 0},
    12, 98, tensorrt_code_rows, tensorrt_code_keys, tensorrt_key_codes,
    (const char *)&tensorrt_text, tensorrt_rows, NULL, tensorrt_spans, tensorrt_spellings, 36,
    tensorrt_find, 1835008, {2885632, 0, 0}, {0, 0, 0}, {370, 375, 275, 380}, 129, 425, 0, 1, 1, 0
};
const dtm_system *dtm_tensorrt(void) { return &tensorrt_system; }
#endif

#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_TFLITE)
static const struct {
    char at0[1], at1[84], at85[82], at167[57], at224[51], at275[31], at306[28],
        at334[28], at362[25], at387[23], at410[22], at432[21], at453[20], at473[20],
        at493[19], at512[19], at531[19], at550[19], at569[18], at587[18], at605[18],
        at623[18], at641[17], at658[17], at675[17], at692[17], at709[17], at726[16],
        at742[16], at758[16], at774[16], at790[7], at797[5], at802[5], at807[4], slack[DTM_NAME_MAX];
} tflite_text = {
    "",
    "a tensor that has a scale and zero point is quantised, which its type does not show",
    "tflite:: TensorType:: tflite. schema. schema_fb. schema_py_generated. TensorType.",
    "google-ai-edge/LiteRT tflite/converter/schema/schema.fbs",
    "it is a handle to a variable, table or other state",
    "it holds arbitrary C++ objects",
    "TensorType in .tflite files",
    "strings have no fixed width",
    "TensorType_FLOAT8_E4M3FN",
    "TensorType_FLOAT8_E5M2",
    "TensorType_COMPLEX128",
    "TensorType_COMPLEX64",
    "TensorType_RESOURCE",
    "TensorType_BFLOAT16",
    "TensorType_FLOAT32",
    "TensorType_FLOAT16",
    "TensorType_FLOAT64",
    "TensorType_VARIANT",
    "TensorType_STRING",
    "TensorType_UINT64",
    "TensorType_UINT32",
    "TensorType_UINT16",
    "TensorType_INT32",
    "TensorType_UINT8",
    "TensorType_INT64",
    "TensorType_INT16",
    "TensorType_UINT4",
    "TensorType_BOOL",
    "TensorType_INT8",
    "TensorType_INT4",
    "TensorType_INT2",
    "tflite",
    "name",
    "code",
    "cpp",
    ""
};
#endif

/* ---- tflite ---- */

#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_TFLITE)
static const dtm_stored_row tflite_rows[] DTM_TIGHT = {
    {0, 504, 0, 167, 1, DTM_TYPE_FLOAT32, 32, 1, 0, 32, 7, 0, 0, 7, 7}, // "FLOAT32"
    {1, 485, 0, 167, 1, DTM_TYPE_FLOAT16, 16, 1, 0, 32, 7, 0, 0, 7, 7}, // "FLOAT16"
    {2, 617, 0, 167, 1, DTM_TYPE_INT32, 32, 1, 0, 32, 7, 0, 0, 7, 5}, // "INT32"
    {3, 669, 1, 167, 1, DTM_TYPE_UINT8, 8, 1, 0, 32, 7, 0, 0, 7, 5}, // "UINT8"
    {4, 599, 0, 167, 1, DTM_TYPE_INT64, 64, 1, 0, 32, 7, 0, 0, 7, 5}, // "INT64"
    {5, 580, 334, 167, 1, DTM_TYPE_NONE, 0, 1, 0, 32, 7, 3, 0, 7, 6}, // "STRING"
    {6, 737, 0, 167, 1, DTM_TYPE_BOOL, 8, 1, 0, 32, 7, 0, 0, 7, 4}, // "BOOL"
    {7, 635, 0, 167, 1, DTM_TYPE_INT16, 16, 1, 0, 32, 7, 0, 0, 7, 5}, // "INT16"
    {8, 443, 0, 167, 1, DTM_TYPE_COMPLEX64, 64, 1, 0, 32, 7, 0, 0, 7, 9}, // "COMPLEX64"
    {9, 670, 1, 167, 1, DTM_TYPE_INT8, 8, 1, 0, 32, 7, 0, 0, 7, 4}, // "INT8"
    {10, 542, 0, 167, 1, DTM_TYPE_FLOAT64, 64, 1, 0, 32, 7, 0, 0, 7, 7}, // "FLOAT64"
    {11, 421, 0, 167, 1, DTM_TYPE_COMPLEX128, 128, 1, 0, 32, 7, 0, 0, 7, 10}, // "COMPLEX128"
    {12, 598, 0, 167, 1, DTM_TYPE_UINT64, 64, 1, 0, 32, 7, 0, 0, 7, 6}, // "UINT64"
    {13, 464, 224, 167, 1, DTM_TYPE_NONE, 0, 1, 0, 32, 7, 0, 0, 7, 8}, // "RESOURCE"
    {14, 561, 275, 167, 1, DTM_TYPE_NONE, 0, 1, 0, 32, 7, 0, 0, 7, 7}, // "VARIANT"
    {15, 616, 0, 167, 1, DTM_TYPE_UINT32, 32, 1, 0, 32, 7, 0, 0, 7, 6}, // "UINT32"
    {16, 634, 0, 167, 1, DTM_TYPE_UINT16, 16, 1, 0, 32, 7, 0, 0, 7, 6}, // "UINT16"
    {17, 721, 0, 167, 1, DTM_TYPE_INT4, 4, 1, 1, 32, 7, 0, 0, 7, 4}, // "INT4"
    {18, 484, 0, 167, 1, DTM_TYPE_BFLOAT16, 16, 1, 0, 32, 7, 0, 0, 7, 8}, // "BFLOAT16"
    {19, 785, 0, 167, 1, DTM_TYPE_INT2, 2, 1, 1, 32, 7, 0, 0, 7, 4}, // "INT2"
    {20, 720, 0, 167, 1, DTM_TYPE_UINT4, 4, 1, 1, 32, 7, 0, 0, 7, 5}, // "UINT4"
    {21, 373, 0, 167, 1, DTM_TYPE_FLOAT8_E4M3FN, 8, 1, 0, 32, 7, 0, 0, 7, 13}, // "FLOAT8_E4M3FN"
    {22, 398, 0, 167, 1, DTM_TYPE_FLOAT8_E5M2, 8, 1, 0, 32, 7, 0, 0, 7, 11}, // "FLOAT8_E5M2"
};
static const dtm_span tflite_spans[] DTM_TIGHT = {
    {{0, 0, 0}, {0, 0, 0}, 0, 0},
};
static const dtm_spelling tflite_spellings[] DTM_TIGHT = {
    {493, 0, 18, 2}, {512, 1, 18, 2}, {641, 2, 16, 2}, {658, 3, 16, 2}, {675, 4, 16, 2},
    {569, 5, 17, 2}, {726, 6, 15, 2}, {692, 7, 16, 2}, {432, 8, 20, 2}, {742, 9, 15, 2},
    {531, 10, 18, 2}, {410, 11, 21, 2}, {587, 12, 17, 2}, {453, 13, 19, 2}, {550, 14, 18, 2},
    {605, 15, 17, 2}, {623, 16, 17, 2}, {758, 17, 15, 2}, {473, 18, 19, 2}, {774, 19, 15, 2},
    {709, 20, 16, 2}, {362, 21, 24, 2}, {387, 22, 22, 2},
};
static const uint8_t tflite_weights[] DTM_TIGHT = {
    46, 46, 46, 46, 17, 4, 12, 28, 32, 45, 35, 27, 46, 24, 46, 15, 0, 8, 21, 21,
    41, 39, 15, 46, 15, 46, 46, 46, 46, 46, 46, 46, 46, 46, 46, 46, 46, 46, 46, 46,
    46, 46, 46, 46, 46, 46, 46, 46, 46, 3, 1, 1, 0, 46, 0, 46, 8, 46, 46, 46,
    46, 46, 46, 46, 46, 46, 46, 7, 46, 0, 14, 20, 46, 46, 46, 46, 3, 15, 4, 2,
    46, 46, 6, 46, 1, 46, 46, 46, 46, 46, 46, 46, 46, 46, 46, 46, 46, 46, 46, 46,
    46, 46, 46, 46, 46, 46, 46, 46, 46, 46, 46, 46, 46, 46, 46, 46, 46, 46, 46, 46,
    46, 46, 46, 46, 46, 46, 46, 46,
};
static const uint8_t tflite_slots[] DTM_TIGHT = {
    28, 44, 26, 31, 5, 21, 3, 8, 36, 27, 39, 40, 13, 4, 16, 17, 41, 43, 18, 20,
    30, 34, 7, 24, 33, 42, 10, 25, 11, 38, 1, 2, 29, 15, 37, 19, 6, 45, 46, 14,
    35, 32, 22, 23, 12, 9,
};
static uint32_t tflite_find(const dtm_system *system, const char *text, size_t length)
{
    size_t slot = 0;
    (void)system, (void)text, (void)length, (void)tflite_weights;
    slot += tflite_weights[dtm_from_end(text, length, 1) + 0];
    slot += tflite_weights[dtm_from_start(text, length, 16) + 0];
    slot += tflite_weights[length + 0];
    return slot < DTM_COUNT(tflite_slots) ? tflite_slots[slot] : 0;
}
static const uint16_t tflite_code_rows[] DTM_TIGHT = {
    1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20,
    21, 22, 23,
};
static const uint16_t tflite_code_keys[] DTM_TIGHT = {
    33, 30, 12, 18, 15, 1, 3, 9, 45, 6, 36, 48, 27, 1, 1, 24, 21, 97, 39, 91,
    118, 54, 60,
};
static const int16_t tflite_key_codes[] DTM_TIGHT = {
    -2, -1, -1, 6, -1, -1, 9, -1, -1, 7, -1, -1, 2, -1, -1, 4, -1, -1, 3, -1,
    -1, 16, -1, -1, 15, -1, -1, 12, -1, -1, 1, -1, -1, 0, -1, -1, 10, -1, -1, 18,
    -1, -1, -1, -1, -1, 8, -1, -1, 11, -1, -1, -1, -1, -1, 21, -1, -1, -1, -1, -1,
    22, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
    -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 19, -1, -1, -1, -1, -1, 17, -1, -1,
    -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 20,
};
static const dtm_system tflite_system = {
    {(const char *)&tflite_text + 790,
     (const char *)&tflite_text + 306,
     (const char *)&tflite_text + 0,
     23, 3, 0, 1, 1, 0},
    23, 119, tflite_code_rows, tflite_code_keys, tflite_key_codes,
    (const char *)&tflite_text, tflite_rows, NULL, tflite_spans, tflite_spellings, 46,
    tflite_find, 0, {0, 0, 0}, {0, 0, 0}, {797, 802, 807}, 85, 0, 0, 1, 0, 0
};
const dtm_system *dtm_tflite(void) { return &tflite_system; }
#endif

#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_TRITON)
static const struct {
    char at0[1], at1[93], at94[78], at172[76], at248[59], at307[50], at357[35],
        at392[26], at418[25], at443[25], at468[25], at493[24], at517[24], at541[24],
        at565[24], at589[24], at613[23], at636[23], at659[23], at682[23], at705[23],
        at728[23], at751[12], at763[7], at770[7], at777[7], at784[5], at789[5],
        at794[2], slack[DTM_NAME_MAX];
} triton_text = {
    "",
    "inference:: DataType:: TRITONSERVER_DataType:: model_config_pb2. model_config. mc. DataType.",
    "Triton Inference Server and KServe v2 datatypes (the compiler is triton-lang)",
    "binary data only: Triton refuses it in JSON, and KServe v2 does not list it",
    "triton-inference-server/common protobuf/model_config.proto",
    "each element is a length and then that many bytes",
    "it marks a type that was never set",
    "TRITONSERVER_TYPE_INVALID",
    "TRITONSERVER_TYPE_UINT16",
    "TRITONSERVER_TYPE_UINT32",
    "TRITONSERVER_TYPE_UINT64",
    "TRITONSERVER_TYPE_UINT8",
    "TRITONSERVER_TYPE_INT16",
    "TRITONSERVER_TYPE_INT32",
    "TRITONSERVER_TYPE_INT64",
    "TRITONSERVER_TYPE_BYTES",
    "TRITONSERVER_TYPE_BOOL",
    "TRITONSERVER_TYPE_INT8",
    "TRITONSERVER_TYPE_FP16",
    "TRITONSERVER_TYPE_FP32",
    "TRITONSERVER_TYPE_FP64",
    "TRITONSERVER_TYPE_BF16",
    "TYPE_STRING",
    "config",
    "kserve",
    "triton",
    "name",
    "code",
    "c",
    ""
};
#endif

/* ---- triton ---- */

#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_TRITON)
static const dtm_stored_row triton_rows[] DTM_TIGHT = {
    {0, 410, 357, 248, 1, DTM_TYPE_NONE, 0, 1, 0, 32, 7, 0, 0, 7, 7}, // "INVALID"
    {1, 631, 0, 248, 1, DTM_TYPE_BOOL, 8, 1, 0, 32, 7, 0, 0, 7, 4}, // "BOOL"
    {2, 511, 0, 248, 1, DTM_TYPE_UINT8, 8, 1, 0, 32, 7, 0, 0, 7, 5}, // "UINT8"
    {3, 436, 0, 248, 1, DTM_TYPE_UINT16, 16, 1, 0, 32, 7, 0, 0, 7, 6}, // "UINT16"
    {4, 461, 0, 248, 1, DTM_TYPE_UINT32, 32, 1, 0, 32, 7, 0, 0, 7, 6}, // "UINT32"
    {5, 486, 0, 248, 1, DTM_TYPE_UINT64, 64, 1, 0, 32, 7, 0, 0, 7, 6}, // "UINT64"
    {6, 512, 0, 248, 1, DTM_TYPE_INT8, 8, 1, 0, 32, 7, 0, 0, 7, 4}, // "INT8"
    {7, 437, 0, 248, 1, DTM_TYPE_INT16, 16, 1, 0, 32, 7, 0, 0, 7, 5}, // "INT16"
    {8, 462, 0, 248, 1, DTM_TYPE_INT32, 32, 1, 0, 32, 7, 0, 0, 7, 5}, // "INT32"
    {9, 487, 0, 248, 1, DTM_TYPE_INT64, 64, 1, 0, 32, 7, 0, 0, 7, 5}, // "INT64"
    {10, 677, 0, 248, 1, DTM_TYPE_FLOAT16, 16, 1, 0, 32, 7, 0, 0, 7, 4}, // "FP16"
    {11, 700, 0, 248, 1, DTM_TYPE_FLOAT32, 32, 1, 0, 32, 7, 0, 0, 7, 4}, // "FP32"
    {12, 723, 0, 248, 1, DTM_TYPE_FLOAT64, 64, 1, 0, 32, 7, 0, 0, 7, 4}, // "FP64"
    {13, 607, 307, 248, 1, DTM_TYPE_NONE, 0, 1, 0, 32, 7, 3, 0, 7, 5}, // "BYTES"
    {14, 746, 172, 248, 1, DTM_TYPE_BFLOAT16, 16, 1, 0, 32, 7, 0, 0, 7, 4}, // "BF16"
};
static const dtm_span triton_spans[] DTM_TIGHT = {
    {{0, 0, 0}, {0, 0, 0}, 0, 0},
};
static const dtm_spelling triton_spellings[] DTM_TIGHT = {
    {405, 0, 12, 2}, {392, 0, 25, 3}, {626, 1, 9, 2}, {613, 1, 22, 3}, {506, 2, 10, 2},
    {493, 2, 23, 3}, {431, 3, 11, 2}, {418, 3, 24, 3}, {456, 4, 11, 2}, {443, 4, 24, 3},
    {481, 5, 11, 2}, {468, 5, 24, 3}, {649, 6, 9, 2}, {636, 6, 22, 3}, {530, 7, 10, 2},
    {517, 7, 23, 3}, {554, 8, 10, 2}, {541, 8, 23, 3}, {578, 9, 10, 2}, {565, 9, 23, 3},
    {672, 10, 9, 2}, {659, 10, 22, 3}, {695, 11, 9, 2}, {682, 11, 22, 3}, {718, 12, 9, 2},
    {705, 12, 22, 3}, {751, 13, 11, 2}, {589, 13, 23, 3}, {741, 14, 9, 2}, {728, 14, 22, 3},
};
static const uint8_t triton_weights[] DTM_TIGHT = {
    46, 46, 46, 46, 6, 4, 24, 15, 46, 3, 13, 8, 14, 46, 46, 46, 46, 46, 46, 46,
    46, 46, 0, 1, 11, 11, 46, 46, 46, 46, 46, 46, 46, 46, 46, 46, 46, 46, 46, 46,
    46, 46, 46, 46, 46, 46, 46, 46, 46, 16, 2, 1, 1, 46, 0, 46, 5, 46, 46, 46,
    46, 46, 46, 46, 46, 46, 46, 46, 14, 46, 32, 2, 46, 1, 46, 46, 16, 46, 4, 15,
    0, 46, 46, 17, 15, 46, 46, 46, 46, 46, 46, 46, 46, 46, 46, 46, 46, 46, 46, 46,
    46, 46, 46, 46, 46, 46, 46, 46, 46, 46, 46, 46, 46, 46, 46, 46, 46, 46, 46, 46,
    46, 46, 46, 46, 46, 46, 46, 46,
};
static const uint8_t triton_slots[] DTM_TIGHT = {
    37, 41, 39, 36, 40, 38, 11, 13, 12, 29, 21, 42, 28, 3, 0, 7, 31, 35, 33, 8,
    10, 9, 20, 22, 26, 24, 27, 25, 30, 34, 32, 19, 45, 43, 18, 44, 14, 2, 15, 4,
    6, 5, 23, 17, 16, 1,
};
static uint32_t triton_find(const dtm_system *system, const char *text, size_t length)
{
    size_t slot = 0;
    (void)system, (void)text, (void)length, (void)triton_weights;
    slot += triton_weights[dtm_from_end(text, length, 2) + 0];
    slot += triton_weights[dtm_from_start(text, length, 22) + 0];
    slot += triton_weights[length + 0];
    return slot < DTM_COUNT(triton_slots) ? triton_slots[slot] : 0;
}
static const uint16_t triton_code_rows[] DTM_TIGHT = {
    1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15,
};
static const uint16_t triton_code_keys[] DTM_TIGHT = {
    1, 3, 18, 21, 24, 27, 6, 9, 12, 15, 30, 33, 36, 1, 39,
};
static const int16_t triton_key_codes[] DTM_TIGHT = {
    -2, -1, -1, 1, -1, -1, 6, -1, -1, 7, -1, -1, 8, -1, -1, 9, -1, -1, 2, -1,
    -1, 3, -1, -1, 4, -1, -1, 5, -1, -1, 10, -1, -1, 11, -1, -1, 12, -1, -1, 14,
};
static const dtm_system triton_system = {
    {(const char *)&triton_text + 777,
     (const char *)&triton_text + 94,
     (const char *)&triton_text + 0,
     15, 4, 0, 1, 1, 0},
    15, 40, triton_code_rows, triton_code_keys, triton_key_codes,
    (const char *)&triton_text, triton_rows, NULL, triton_spans, triton_spellings, 45,
    triton_find, 0, {0, 0, 0}, {0, 0, 0}, {784, 789, 763, 794}, 1, 770, 0, 1, 0, 0
};
const dtm_system *dtm_triton(void) { return &triton_system; }
#endif

#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_TRITON_LANG)
static const struct {
    char at0[1], at1[62], at63[55], at118[50], at168[49], at217[47], at264[37],
        at301[17], at318[12], at330[12], at342[12], at354[11], at365[11], at376[10],
        at386[10], at396[9], at405[9], at414[9], at423[9], at432[8], at440[8],
        at448[8], at456[8], at464[8], at472[7], at479[7], at486[7], at493[6],
        at499[6], at505[5], at510[5], at515[5], at520[5], at525[5], at530[5],
        at535[5], at540[5], at545[4], at549[4], at553[4], at557[4], at561[4],
        at565[4], at569[3], at572[3], at575[3], at578[3], at581[3], slack[DTM_NAME_MAX];
} triton_lang_text = {
    "",
    "The Triton compiler's dtypes (the inference server is triton)",
    "it is an e4m3 with a bias of 15, which only Triton has",
    "triton-lang/triton python/triton/language/core.py",
    "it is a pointer; give the type that it points to",
    "tl. triton. language. core. gl. ttgl. dtype(*)",
    "a bool, which takes a byte in memory",
    "it has no values",
    "triton-lang",
    "float8e5b16",
    "float8e4b15",
    "float8e4nv",
    "float8e4b8",
    "signature",
    "pointer<*",
    "bfloat16",
    "float8e5",
    "fp8e5b16",
    "fp8e4b15",
    "printed",
    "float32",
    "float64",
    "fp8e4nv",
    "fp8e4b8",
    "uint16",
    "uint32",
    "uint64",
    "uint8",
    "fp8e5",
    "name",
    "code",
    "int1",
    "fp16",
    "bf16",
    "fp32",
    "fp64",
    "void",
    "i16",
    "i32",
    "i64",
    "u16",
    "u32",
    "u64",
    "u1",
    "i8",
    "u8",
    "i1",
    "**",
    ""
};
#endif

/* ---- triton-lang ---- */

#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_TRITON_LANG)
static const dtm_stored_row triton_lang_rows[] DTM_TIGHT = {
    {DTM_NO_CODE, 515, 264, 118, 1, DTM_TYPE_BOOL, 8, 0, 0, 32, 7, 0, 0, 7, 4}, // "int1"
    {DTM_NO_CODE, 494, 0, 118, 1, DTM_TYPE_INT8, 8, 0, 0, 32, 7, 0, 0, 7, 4}, // "int8"
    {DTM_NO_CODE, 473, 0, 118, 1, DTM_TYPE_INT16, 16, 0, 0, 32, 7, 0, 0, 7, 5}, // "int16"
    {DTM_NO_CODE, 480, 0, 118, 1, DTM_TYPE_INT32, 32, 0, 0, 32, 7, 0, 0, 7, 5}, // "int32"
    {DTM_NO_CODE, 487, 0, 118, 1, DTM_TYPE_INT64, 64, 0, 0, 32, 7, 0, 0, 7, 5}, // "int64"
    {DTM_NO_CODE, 493, 0, 118, 1, DTM_TYPE_UINT8, 8, 0, 0, 32, 7, 0, 0, 7, 5}, // "uint8"
    {DTM_NO_CODE, 472, 0, 118, 1, DTM_TYPE_UINT16, 16, 0, 0, 32, 7, 0, 0, 7, 6}, // "uint16"
    {DTM_NO_CODE, 479, 0, 118, 1, DTM_TYPE_UINT32, 32, 0, 0, 32, 7, 0, 0, 7, 6}, // "uint32"
    {DTM_NO_CODE, 486, 0, 118, 1, DTM_TYPE_UINT64, 64, 0, 0, 32, 7, 0, 0, 7, 6}, // "uint64"
    {DTM_NO_CODE, 397, 0, 118, 1, DTM_TYPE_FLOAT16, 16, 0, 0, 32, 7, 0, 0, 7, 7}, // "float16"
    {DTM_NO_CODE, 396, 0, 118, 1, DTM_TYPE_BFLOAT16, 16, 0, 0, 32, 7, 0, 0, 7, 8}, // "bfloat16"
    {DTM_NO_CODE, 440, 0, 118, 1, DTM_TYPE_FLOAT32, 32, 0, 0, 32, 7, 0, 0, 7, 7}, // "float32"
    {DTM_NO_CODE, 448, 0, 118, 1, DTM_TYPE_FLOAT64, 64, 0, 0, 32, 7, 0, 0, 7, 7}, // "float64"
    {DTM_NO_CODE, 354, 0, 118, 1, DTM_TYPE_FLOAT8_E4M3FN, 8, 0, 0, 32, 7, 0, 0, 7, 10}, // "float8e4nv"
    {DTM_NO_CODE, 365, 0, 118, 1, DTM_TYPE_FLOAT8_E4M3FNUZ, 8, 0, 0, 32, 7, 0, 0, 7, 10}, // "float8e4b8"
    {DTM_NO_CODE, 405, 0, 118, 1, DTM_TYPE_FLOAT8_E5M2, 8, 0, 0, 32, 7, 0, 0, 7, 8}, // "float8e5"
    {DTM_NO_CODE, 330, 0, 118, 1, DTM_TYPE_FLOAT8_E5M2FNUZ, 8, 0, 0, 32, 7, 0, 0, 7, 11}, // "float8e5b16"
    {DTM_NO_CODE, 578, 0, 118, 1, DTM_TYPE_BOOL, 8, 0, 0, 33, 7, 0, 0, 7, 2}, // "i1"
    {DTM_NO_CODE, 342, 63, 118, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 11}, // "float8e4b15"
    {DTM_NO_CODE, 540, 301, 118, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 4}, // "void"
    {DTM_NO_CODE, 386, 168, 118, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 9}, // "pointer<*"
};
static const dtm_span triton_lang_spans[] DTM_TIGHT = {
    {{0, 0, 0}, {0, 0, 0}, 0, 0},
};
static const dtm_spelling triton_lang_spellings[] DTM_TIGHT = {
    {515, 0, 4, 2}, {569, 0, 2, 3}, {494, 1, 4, 2}, {572, 1, 2, 3}, {473, 2, 5, 2},
    {545, 2, 3, 3}, {480, 3, 5, 2}, {549, 3, 3, 3}, {487, 4, 5, 2}, {553, 4, 3, 3},
    {493, 5, 5, 2}, {575, 5, 2, 3}, {472, 6, 6, 2}, {557, 6, 3, 3}, {479, 7, 6, 2},
    {561, 7, 3, 3}, {486, 8, 6, 2}, {565, 8, 3, 3}, {520, 9, 4, 2}, {520, 9, 4, 3},
    {525, 10, 4, 2}, {525, 10, 4, 3}, {530, 11, 4, 2}, {530, 11, 4, 3}, {535, 12, 4, 2},
    {535, 12, 4, 3}, {456, 13, 7, 2}, {456, 13, 7, 3}, {464, 14, 7, 2}, {464, 14, 7, 3},
    {499, 15, 5, 2}, {499, 15, 5, 3}, {414, 16, 8, 2}, {414, 16, 8, 3}, {578, 17, 2, 3},
    {423, 18, 8, 2}, {423, 18, 8, 3}, {540, 19, 4, 2}, {386, 20, 9, 2}, {581, 20, 2, 3},
};
static const uint8_t triton_lang_weights[] DTM_TIGHT = {
    54, 54, 54, 54, 54, 54, 54, 54, 54, 54, 54, 54, 54, 54, 54, 54, 54, 54, 54, 54,
    54, 54, 54, 54, 54, 54, 54, 54, 54, 54, 54, 54, 54, 54, 54, 54, 54, 54, 54, 54,
    54, 54, 0, 54, 54, 54, 54, 54, 54, 15, 2, 29, 1, 7, 0, 54, 6, 54, 54, 54,
    54, 54, 54, 54, 54, 54, 54, 54, 54, 54, 54, 54, 54, 54, 54, 54, 54, 54, 54, 54,
    54, 54, 54, 54, 54, 54, 54, 54, 54, 54, 54, 54, 54, 54, 54, 54, 54, 11, 12, 54,
    18, 9, 1, 54, 54, 8, 54, 54, 54, 54, 23, 0, 25, 54, 3, 54, 2, 7, 22, 54,
    54, 54, 54, 54, 54, 54, 54, 54,
};
static const uint8_t triton_lang_slots[] DTM_TIGHT = {
    61, 43, 11, 30, 34, 38, 36, 35, 27, 39, 31, 37, 29, 10, 13, 12, 51, 26, 15, 33,
    25, 55, 53, 17, 16, 41, 60, 47, 58, 45, 19, 32, 49, 28, 14, 24, 59, 23, 56, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 22,
};
static uint32_t triton_lang_find(const dtm_system *system, const char *text, size_t length)
{
    size_t slot = 0;
    (void)system, (void)text, (void)length, (void)triton_lang_weights;
    slot += triton_lang_weights[dtm_from_end(text, length, 2) + 0];
    slot += triton_lang_weights[dtm_from_start(text, length, 10) + 0];
    slot += triton_lang_weights[dtm_from_start(text, length, 3) + 0];
    return slot < DTM_COUNT(triton_lang_slots) ? triton_lang_slots[slot] : 0;
}
static const int16_t triton_lang_key_codes[] DTM_TIGHT = {
    -2, -1,
};
static const dtm_system triton_lang_system = {
    {(const char *)&triton_lang_text + 318,
     (const char *)&triton_lang_text + 1,
     (const char *)&triton_lang_text + 0,
     21, 4, 0, 0, 0, 0},
    0, 2, NULL, NULL, triton_lang_key_codes,
    (const char *)&triton_lang_text, triton_lang_rows, NULL, triton_lang_spans, triton_lang_spellings, 61,
    triton_lang_find, 0, {0, 0, 0}, {0, 0, 0}, {505, 510, 432, 376}, 217, 0, 0, 0, 0, 0
};
const dtm_system *dtm_triton_lang(void) { return &triton_lang_system; }
#endif

#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_TVM)
static const struct {
    char at0[1], at1[96], at97[61], at158[59], at217[56], at273[52], at325[47],
        at372[43], at415[35], at450[32], at482[30], at512[19], at531[17], at548[17],
        at565[16], at581[16], at597[16], at613[16], at629[15], at644[15], at659[14],
        at673[14], at687[14], at701[13], at714[13], at727[12], at739[12], at751[12],
        at763[12], at775[12], at787[12], at799[12], at811[11], at822[11], at833[11],
        at844[11], at855[11], at866[11], at877[10], at887[10], at897[10], at907[10],
        at917[10], at927[9], at936[9], at945[9], at954[9], at963[9], at972[9],
        at981[8], at989[8], at997[8], at1005[8], at1013[8], at1021[8], at1029[7],
        at1036[7], at1043[7], at1050[7], at1057[7], at1064[6], at1070[6], at1076[6],
        at1082[6], at1088[6], at1094[6], at1100[6], at1106[6], at1112[6], at1118[6],
        at1124[6], at1130[5], at1135[5], at1140[5], at1145[5], at1150[5], at1155[5],
        at1160[5], at1165[5], at1170[5], at1175[5], at1180[5], at1185[4], at1189[4],
        at1193[4], at1197[4], at1201[4], at1205[4], at1209[4], at1213[4], at1217[4],
        at1221[4], at1225[3], at1228[3], at1231[3], at1234[3], at1237[3], at1240[3],
        at1243[3], at1246[3], at1249[3], at1252[3], at1255[3], at1258[3], at1261[3],
        at1264[3], at1267[3], at1270[3], at1273[3], at1276[3], at1279[3], slack[DTM_NAME_MAX];
} tvm_text = {
    "",
    "the IEEE-like type, with infinities and a largest value of 240; the common one is float8_e4m3fn",
    "the name before 0.20; later releases take only float8_e4m3fn",
    "the name before 0.20; later releases take only float8_e5m2",
    "before 0.23 this is how TVM stores bool, in a byte each",
    "tvm. tvm_ffi. ffi. runtime. T. dtype(*) DataType(*)",
    "its meaning is whatever the program registered",
    "apache/tvm include/tvm/runtime/data_type.h",
    "TVM parses any width, known or not",
    "apache/tvm-ffi src/ffi/dtype.cc",
    "TVM and tvm-ffi dtype strings",
    "float8_e4m3b11fnuz",
    "float4_e2m1fn_x2",
    "it has no values",
    "fp8_e4m3b11fnuz",
    "float8_e4m3fnuz",
    "float8_e5m2fnuz",
    "it is a pointer",
    "f8_e4m3b11fnuz",
    "float8_e8m0fnu",
    "float6_e2m3fn",
    "float6_e3m2fn",
    "float4_e2m1fn",
    "fp8_e4m3fnuz",
    "fp8_e5m2fnuz",
    "float8_e3m4",
    "float8_e4m3",
    "f8_e4m3fnuz",
    "f8_e5m2fnuz",
    "fp8_e8m0fnu",
    "e4m3_float8",
    "e5m2_float8",
    "fp8_e4m3fn",
    "f8_e8m0fnu",
    "fp6_e2m3fn",
    "fp6_e3m2fn",
    "fp4_e2m1fn",
    "bcomplex32",
    "f8_e4m3fn",
    "f6_e2m3fn",
    "f6_e3m2fn",
    "f4_e2m1fn",
    "bcomplex#",
    "bfloat16",
    "fp8_e3m4",
    "fp8_e4m3",
    "fp8_e5m2",
    "bcomplex",
    "custom[*",
    "float32",
    "float64",
    "f8_e3m4",
    "f8_e4m3",
    "f8_e5m2",
    "bfloat#",
    "uint16",
    "uint32",
    "uint64",
    "bfloat",
    "handle",
    "short",
    "uint1",
    "uint2",
    "uint3",
    "uint4",
    "uint5",
    "uint6",
    "uint7",
    "uint8",
    "uint#",
    "bool#",
    "name",
    "code",
    "0.27",
    "bool",
    "0.23",
    "bf16",
    "0.21",
    "0.20",
    "uint",
    "0.26",
    "void",
    "tvm",
    "i16",
    "i32",
    "i64",
    "u16",
    "u32",
    "u64",
    "f32",
    "f64",
    "bf#",
    "fp",
    "i1",
    "i2",
    "i3",
    "i4",
    "i5",
    "i6",
    "i7",
    "i8",
    "u1",
    "u2",
    "u3",
    "u4",
    "u5",
    "u6",
    "u7",
    "u8",
    "i#",
    "u#",
    ""
};
#endif

/* ---- tvm ---- */

#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_TVM)
static const dtm_stored_row tvm_rows[] DTM_TIGHT = {
    {DTM_NO_CODE, 1145, 0, 450, 1, DTM_TYPE_BOOL, 8, 0, 0, 32, 7, 0, 0, 7, 4}, // "bool"
    {DTM_NO_CODE, 1071, 0, 450, 1, DTM_TYPE_INT1, 1, 0, 1, 32, 7, 0, 0, 7, 4}, // "int1"
    {DTM_NO_CODE, 1077, 0, 450, 1, DTM_TYPE_INT2, 2, 0, 1, 32, 7, 0, 0, 7, 4}, // "int2"
    {DTM_NO_CODE, 1083, 0, 450, 1, DTM_TYPE_INT3, 3, 0, 1, 32, 7, 0, 0, 7, 4}, // "int3"
    {DTM_NO_CODE, 1089, 0, 450, 1, DTM_TYPE_INT4, 4, 0, 1, 32, 7, 0, 0, 7, 4}, // "int4"
    {DTM_NO_CODE, 1095, 0, 450, 1, DTM_TYPE_INT5, 5, 0, 1, 32, 7, 0, 0, 7, 4}, // "int5"
    {DTM_NO_CODE, 1101, 0, 450, 1, DTM_TYPE_INT6, 6, 0, 1, 32, 7, 0, 0, 7, 4}, // "int6"
    {DTM_NO_CODE, 1107, 0, 450, 1, DTM_TYPE_INT7, 7, 0, 1, 32, 7, 0, 0, 7, 4}, // "int7"
    {DTM_NO_CODE, 1113, 0, 450, 1, DTM_TYPE_INT8, 8, 0, 0, 32, 7, 0, 0, 7, 4}, // "int8"
    {DTM_NO_CODE, 1030, 0, 450, 1, DTM_TYPE_INT16, 16, 0, 0, 32, 7, 0, 0, 7, 5}, // "int16"
    {DTM_NO_CODE, 1037, 0, 450, 1, DTM_TYPE_INT32, 32, 0, 0, 32, 7, 0, 0, 7, 5}, // "int32"
    {DTM_NO_CODE, 1044, 0, 450, 1, DTM_TYPE_INT64, 64, 0, 0, 32, 7, 0, 0, 7, 5}, // "int64"
    {DTM_NO_CODE, 1070, 0, 450, 1, DTM_TYPE_UINT1, 1, 0, 1, 32, 7, 0, 1, 7, 5}, // "uint1"
    {DTM_NO_CODE, 1076, 0, 450, 1, DTM_TYPE_UINT2, 2, 0, 1, 32, 7, 0, 0, 7, 5}, // "uint2"
    {DTM_NO_CODE, 1082, 0, 450, 1, DTM_TYPE_UINT3, 3, 0, 1, 32, 7, 0, 0, 7, 5}, // "uint3"
    {DTM_NO_CODE, 1088, 0, 450, 1, DTM_TYPE_UINT4, 4, 0, 1, 32, 7, 0, 0, 7, 5}, // "uint4"
    {DTM_NO_CODE, 1094, 0, 450, 1, DTM_TYPE_UINT5, 5, 0, 1, 32, 7, 0, 0, 7, 5}, // "uint5"
    {DTM_NO_CODE, 1100, 0, 450, 1, DTM_TYPE_UINT6, 6, 0, 1, 32, 7, 0, 0, 7, 5}, // "uint6"
    {DTM_NO_CODE, 1106, 0, 450, 1, DTM_TYPE_UINT7, 7, 0, 1, 32, 7, 0, 0, 7, 5}, // "uint7"
    {DTM_NO_CODE, 1112, 0, 450, 1, DTM_TYPE_UINT8, 8, 0, 0, 32, 7, 0, 0, 7, 5}, // "uint8"
    {DTM_NO_CODE, 1029, 0, 450, 1, DTM_TYPE_UINT16, 16, 0, 0, 32, 7, 0, 0, 7, 6}, // "uint16"
    {DTM_NO_CODE, 1036, 0, 450, 1, DTM_TYPE_UINT32, 32, 0, 0, 32, 7, 0, 0, 7, 6}, // "uint32"
    {DTM_NO_CODE, 1043, 0, 450, 1, DTM_TYPE_UINT64, 64, 0, 0, 32, 7, 0, 0, 7, 6}, // "uint64"
    {DTM_NO_CODE, 928, 0, 450, 1, DTM_TYPE_FLOAT16, 16, 0, 0, 32, 7, 0, 0, 7, 7}, // "float16"
    {DTM_NO_CODE, 981, 0, 450, 1, DTM_TYPE_FLOAT32, 32, 0, 0, 32, 7, 0, 0, 7, 7}, // "float32"
    {DTM_NO_CODE, 989, 0, 450, 1, DTM_TYPE_FLOAT64, 64, 0, 0, 32, 7, 0, 0, 7, 7}, // "float64"
    {DTM_NO_CODE, 927, 0, 450, 1, DTM_TYPE_BFLOAT16, 16, 0, 0, 32, 7, 0, 0, 7, 8}, // "bfloat16"
    {DTM_NO_CODE, 727, 0, 450, 1, DTM_TYPE_FLOAT8_E3M4, 8, 0, 0, 32, 7, 0, 2, 7, 11}, // "float8_e3m4"
    {DTM_NO_CODE, 739, 1, 450, 1, DTM_TYPE_FLOAT8_E4M3, 8, 0, 0, 32, 7, 0, 2, 7, 11}, // "float8_e4m3"
    {DTM_NO_CODE, 512, 0, 450, 1, DTM_TYPE_FLOAT8_E4M3B11FNUZ, 8, 0, 0, 32, 7, 0, 2, 7, 18}, // "float8_e4m3b11fnuz"
    {DTM_NO_CODE, 83, 0, 450, 1, DTM_TYPE_FLOAT8_E4M3FN, 8, 0, 0, 32, 7, 0, 3, 7, 13}, // "float8_e4m3fn"
    {DTM_NO_CODE, 581, 0, 450, 1, DTM_TYPE_FLOAT8_E4M3FNUZ, 8, 0, 0, 32, 7, 0, 2, 7, 15}, // "float8_e4m3fnuz"
    {DTM_NO_CODE, 205, 0, 450, 1, DTM_TYPE_FLOAT8_E5M2, 8, 0, 0, 32, 7, 0, 3, 7, 11}, // "float8_e5m2"
    {DTM_NO_CODE, 597, 0, 450, 1, DTM_TYPE_FLOAT8_E5M2FNUZ, 8, 0, 0, 32, 7, 0, 2, 7, 15}, // "float8_e5m2fnuz"
    {DTM_NO_CODE, 644, 0, 450, 1, DTM_TYPE_FLOAT8_E8M0FNU, 8, 0, 0, 32, 7, 0, 2, 7, 14}, // "float8_e8m0fnu"
    {DTM_NO_CODE, 659, 0, 450, 1, DTM_TYPE_FLOAT6_E2M3FN, 6, 0, 1, 32, 7, 0, 2, 7, 13}, // "float6_e2m3fn"
    {DTM_NO_CODE, 673, 0, 450, 1, DTM_TYPE_FLOAT6_E3M2FN, 6, 0, 1, 32, 7, 0, 2, 7, 13}, // "float6_e3m2fn"
    {DTM_NO_CODE, 687, 0, 450, 1, DTM_TYPE_FLOAT4_E2M1FN, 4, 0, 1, 32, 7, 0, 3, 7, 13}, // "float4_e2m1fn"
    {DTM_NO_CODE, 866, 0, 450, 1, DTM_TYPE_BCOMPLEX32, 32, 0, 0, 32, 7, 0, 4, 7, 10}, // "bcomplex32"
    {DTM_NO_CODE, 1171, 0, 450, 1, DTM_TYPE_INT32, 32, 0, 0, 33, 7, 0, 0, 7, 3}, // "int"
    {DTM_NO_CODE, 1170, 0, 450, 1, DTM_TYPE_UINT32, 32, 0, 0, 33, 7, 0, 0, 7, 4}, // "uint"
    {DTM_NO_CODE, 1051, 0, 450, 1, DTM_TYPE_FLOAT32, 32, 0, 0, 33, 7, 0, 0, 7, 5}, // "float"
    {DTM_NO_CODE, 1050, 0, 450, 1, DTM_TYPE_BFLOAT16, 16, 0, 0, 33, 7, 0, 0, 7, 6}, // "bfloat"
    {DTM_NO_CODE, 963, 0, 450, 1, DTM_TYPE_BCOMPLEX32, 32, 0, 0, 33, 7, 0, 4, 7, 8}, // "bcomplex"
    {DTM_NO_CODE, 531, 0, 450, 2, DTM_TYPE_FLOAT4_E2M1FN, 4, 0, 1, 33, 7, 0, 5, 7, 16}, // "float4_e2m1fn_x2"
    {DTM_NO_CODE, 1070, 217, 372, 1, DTM_TYPE_BOOL, 8, 0, 0, 1, 7, 0, 6, 0, 5}, // "uint1"
    {DTM_NO_CODE, 787, 0, 372, 1, DTM_TYPE_FLOAT8_E4M3FN, 8, 0, 0, 0, 7, 0, 7, 0, 11}, // "e4m3_float8"
    {DTM_NO_CODE, 787, 97, 372, 1, DTM_TYPE_FLOAT8_E4M3FN, 8, 0, 0, 1, 7, 0, 3, 7, 11}, // "e4m3_float8"
    {DTM_NO_CODE, 799, 0, 372, 1, DTM_TYPE_FLOAT8_E5M2, 8, 0, 0, 0, 7, 0, 7, 0, 11}, // "e5m2_float8"
    {DTM_NO_CODE, 799, 158, 372, 1, DTM_TYPE_FLOAT8_E5M2, 8, 0, 0, 1, 7, 0, 3, 7, 11}, // "e5m2_float8"
    {DTM_NO_CODE, 1119, 415, 450, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 4}, // "int#"
    {DTM_NO_CODE, 1118, 415, 450, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 5}, // "uint#"
    {DTM_NO_CODE, 1022, 415, 450, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 6}, // "float#"
    {DTM_NO_CODE, 1021, 415, 450, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 7}, // "bfloat#"
    {DTM_NO_CODE, 1124, 415, 450, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 1, 7, 5}, // "bool#"
    {DTM_NO_CODE, 917, 415, 450, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 4, 7, 9}, // "bcomplex#"
    {DTM_NO_CODE, 1057, 613, 450, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 6}, // "handle"
    {DTM_NO_CODE, 1180, 548, 450, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 4}, // "void"
    {DTM_NO_CODE, 972, 325, 450, 1, DTM_TYPE_NONE, 0, 0, 0, 0, 7, 0, 0, 7, 8}, // "custom[*"
};
static const dtm_span tvm_spans[] DTM_TIGHT = {
    {{0, 0, 0}, {0, 0, 0}, 0, 0},
    {{11776, 0, 0}, {0, 0, 0}, 1150, 0},
    {{10752, 0, 0}, {0, 0, 0}, 1160, 0},
    {{10240, 0, 0}, {0, 0, 0}, 1165, 0},
    {{13824, 0, 0}, {0, 0, 0}, 1140, 0},
    {{13312, 0, 0}, {0, 0, 0}, 1175, 0},
    {{0, 0, 0}, {11776, 0, 0}, 0, 1150},
    {{0, 0, 0}, {10240, 0, 0}, 0, 1165},
};
static const dtm_spelling tvm_spellings[] DTM_TIGHT = {
    {1228, 1, 2, 2}, {1231, 2, 2, 2}, {1234, 3, 2, 2}, {1237, 4, 2, 2}, {1240, 5, 2, 2},
    {1243, 6, 2, 2}, {1246, 7, 2, 2}, {1249, 8, 2, 2}, {1189, 9, 3, 2}, {1193, 10, 3, 2},
    {1197, 11, 3, 2}, {1252, 12, 2, 2}, {1255, 13, 2, 2}, {1258, 14, 2, 2}, {1261, 15, 2, 2},
    {1264, 16, 2, 2}, {1267, 17, 2, 2}, {1270, 18, 2, 2}, {1273, 19, 2, 2}, {1201, 20, 3, 2},
    {1205, 21, 3, 2}, {1209, 22, 3, 2}, {1156, 23, 3, 2}, {1213, 24, 3, 2}, {1217, 25, 3, 2},
    {1155, 26, 4, 2}, {997, 27, 7, 2}, {936, 27, 8, 3}, {1005, 28, 7, 2}, {945, 28, 8, 3},
    {629, 29, 14, 2}, {565, 29, 15, 3}, {877, 30, 9, 2}, {811, 30, 10, 3}, {751, 31, 11, 2},
    {701, 31, 12, 3}, {1013, 32, 7, 2}, {954, 32, 8, 3}, {763, 33, 11, 2}, {714, 33, 12, 3},
    {822, 34, 10, 2}, {775, 34, 11, 3}, {887, 35, 9, 2}, {833, 35, 10, 3}, {897, 36, 9, 2},
    {844, 36, 10, 3}, {907, 37, 9, 2}, {855, 37, 10, 3}, {1276, 50, 2, 2}, {1279, 51, 2, 2},
    {1222, 52, 2, 2}, {1221, 53, 3, 2},
};
static const uint8_t tvm_weights[] DTM_TIGHT = {
    147, 147, 6, 12, 16, 0, 75, 17, 25, 31, 23, 38, 49, 22, 0, 27, 49, 147, 1, 147,
    147, 147, 147, 147, 147, 147, 147, 147, 147, 147, 147, 147, 147, 147, 147, 30, 147, 147, 147, 147,
    147, 147, 30, 147, 147, 147, 147, 147, 27, 34, 1, 18, 0, 23, 2, 48, 22, 147, 147, 147,
    147, 147, 147, 147, 147, 147, 147, 147, 147, 147, 147, 147, 147, 147, 147, 147, 147, 147, 147, 147,
    147, 147, 147, 147, 147, 147, 147, 147, 147, 147, 147, 147, 147, 147, 147, 46, 28, 15, 12, 42,
    5, 43, 16, 16, 0, 2, 1, 147, 24, 5, 22, 4, 17, 0, 147, 147, 43, 0, 0, 5,
    34, 147, 5, 147, 147, 147, 147, 147, 147,
};
static const uint8_t tvm_slots[] DTM_TIGHT = {
    16, 14, 18, 12, 11, 10, 74, 72, 76, 63, 61, 65, 81, 80, 79, 70, 69, 68, 15, 5,
    3, 7, 20, 17, 73, 37, 58, 62, 78, 75, 52, 67, 64, 39, 13, 90, 109, 4, 30, 108,
    71, 9, 6, 60, 84, 83, 82, 105, 19, 51, 26, 25, 24, 2, 77, 104, 27, 66, 40, 41,
    36, 86, 96, 107, 54, 103, 50, 8, 110, 87, 97, 106, 85, 102, 38, 42, 23, 22, 21, 88,
    91, 28, 33, 48, 55, 31, 94, 89, 32, 34, 93, 100, 95, 44, 1, 35, 111, 59, 92, 29,
    45, 0, 0, 56, 98, 0, 101, 0, 0, 0, 99, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 53, 0, 0, 0, 57, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 43,
};
static uint32_t tvm_find(const dtm_system *system, const char *text, size_t length)
{
    size_t slot = 0;
    (void)system, (void)text, (void)length, (void)tvm_weights;
    slot += tvm_weights[dtm_from_end(text, length, 7) + 0];
    slot += tvm_weights[dtm_from_end(text, length, 4) + 1];
    slot += tvm_weights[dtm_from_start(text, length, 10) + 0];
    slot += tvm_weights[length + 0];
    return slot < DTM_COUNT(tvm_slots) ? tvm_slots[slot] : 0;
}
static const int16_t tvm_key_codes[] DTM_TIGHT = {
    -2, -1,
};
static const dtm_system tvm_system = {
    {(const char *)&tvm_text + 1185,
     (const char *)&tvm_text + 482,
     (const char *)&tvm_text + 1140,
     59, 4, 0, 0, 0, 3},
    0, 2, NULL, NULL, tvm_key_codes,
    (const char *)&tvm_text, tvm_rows, NULL, tvm_spans, tvm_spellings, 111,
    tvm_find, 6656, {13824, 0, 0}, {0, 0, 0}, {1130, 1135, 1064, 1225}, 273, 0, 0, 1, 1, 12
};
const dtm_system *dtm_tvm(void) { return &tvm_system; }
#endif

#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_WEBNN)
static const struct {
    char at0[1], at1[56], at57[39], at96[34], at130[24], at154[15], at169[8],
        at177[8], at185[7], at192[7], at199[6], at205[6], at211[5], at216[5], slack[DTM_NAME_MAX];
} webnn_text = {
    "",
    "some implementations take it, but the standard lacks it",
    "MLOperandDataType. MLOperandDataType::",
    "webmachinelearning/webnn index.bs",
    "WebNN MLOperandDataType",
    "rustnn/pywebnn",
    "float32",
    "float16",
    "uint32",
    "uint64",
    "uint8",
    "uint4",
    "name",
    "code",
    ""
};
#endif

/* ---- webnn ---- */

#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_WEBNN)
static const dtm_stored_row webnn_rows[] DTM_TIGHT = {
    {DTM_NO_CODE, 169, 0, 96, 1, DTM_TYPE_FLOAT32, 32, 0, 0, 32, 7, 0, 0, 7, 7}, // "float32"
    {DTM_NO_CODE, 177, 0, 96, 1, DTM_TYPE_FLOAT16, 16, 0, 0, 32, 7, 0, 0, 7, 7}, // "float16"
    {DTM_NO_CODE, 186, 0, 96, 1, DTM_TYPE_INT32, 32, 0, 0, 32, 7, 0, 0, 7, 5}, // "int32"
    {DTM_NO_CODE, 185, 0, 96, 1, DTM_TYPE_UINT32, 32, 0, 0, 32, 7, 0, 0, 7, 6}, // "uint32"
    {DTM_NO_CODE, 193, 0, 96, 1, DTM_TYPE_INT64, 64, 0, 0, 32, 7, 0, 0, 7, 5}, // "int64"
    {DTM_NO_CODE, 192, 0, 96, 1, DTM_TYPE_UINT64, 64, 0, 0, 32, 7, 0, 0, 7, 6}, // "uint64"
    {DTM_NO_CODE, 200, 0, 96, 1, DTM_TYPE_INT8, 8, 0, 0, 32, 7, 0, 0, 7, 4}, // "int8"
    {DTM_NO_CODE, 199, 0, 96, 1, DTM_TYPE_UINT8, 8, 0, 0, 32, 7, 0, 0, 7, 5}, // "uint8"
    {DTM_NO_CODE, 206, 1, 154, 1, DTM_TYPE_INT4, 4, 0, 6, 34, 7, 0, 0, 7, 4}, // "int4"
    {DTM_NO_CODE, 205, 1, 154, 1, DTM_TYPE_UINT4, 4, 0, 6, 34, 7, 0, 0, 7, 5}, // "uint4"
};
static const dtm_span webnn_spans[] DTM_TIGHT = {
    {{0, 0, 0}, {0, 0, 0}, 0, 0},
};
static const uint8_t webnn_weights[] DTM_TIGHT = {
    12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12,
    12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12,
    12, 12, 12, 12, 12, 12, 12, 12, 12, 2, 1, 8, 1, 12, 6, 12, 2, 12, 12, 12,
    12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12,
    12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 3, 12, 12,
    12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 0, 12, 12, 12,
    12, 12, 12, 12, 12, 12, 12, 12,
};
static const uint8_t webnn_slots[] DTM_TIGHT = {
    0, 0, 10, 9, 8, 2, 7, 6, 5, 4, 3, 1,
};
static uint32_t webnn_find(const dtm_system *system, const char *text, size_t length)
{
    size_t slot = 0;
    (void)system, (void)text, (void)length, (void)webnn_weights;
    slot += webnn_weights[dtm_from_start(text, length, 5) + 0];
    slot += webnn_weights[dtm_from_start(text, length, 4) + 0];
    slot += webnn_weights[dtm_from_start(text, length, 3) + 0];
    return slot < DTM_COUNT(webnn_slots) ? webnn_slots[slot] : 0;
}
static const int16_t webnn_key_codes[] DTM_TIGHT = {
    -2, -1,
};
static const dtm_system webnn_system = {
    {(const char *)&webnn_text + 163,
     (const char *)&webnn_text + 130,
     (const char *)&webnn_text + 0,
     10, 2, 0, 0, 0, 0},
    0, 2, NULL, NULL, webnn_key_codes,
    (const char *)&webnn_text, webnn_rows, NULL, webnn_spans, NULL, 10,
    webnn_find, 0, {0, 0, 0}, {0, 0, 0}, {211, 216}, 57, 0, 0, 0, 0, 0
};
const dtm_system *dtm_webnn(void) { return &webnn_system; }
#endif

#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_WGSL)
static const struct {
    char at0[1], at1[57], at58[45], at103[43], at146[32], at178[31], at209[28],
        at237[12], at249[12], at261[10], at271[10], at281[10], at291[10], at301[10],
        at311[10], at321[10], at331[10], at341[9], at350[6], at356[6], at362[6],
        at368[6], at374[6], at380[6], at386[6], at392[6], at398[6], at404[6],
        at410[5], at415[5], at420[5], at425[5], at430[5], at435[4], at439[4], slack[DTM_NAME_MAX];
} wgsl_text = {
    "",
    "in an array it is padded to four values; take it as vec4",
    "it is a matrix; give the type of its columns",
    "WGSL types, as elements of a WebGPU buffer",
    "it needs the feature shader-f16",
    "no buffer can hold it; use u32",
    "gpuweb/gpuweb wgsl/index.bs",
    "atomic<i32>",
    "atomic<u32>",
    "vec2<i32>",
    "vec2<u32>",
    "vec2<f32>",
    "vec2<f16>",
    "vec4<i32>",
    "vec4<u32>",
    "vec4<f32>",
    "vec4<f16>",
    "array<*>",
    "short",
    "vec2i",
    "vec2u",
    "vec2f",
    "vec2h",
    "vec4i",
    "vec4u",
    "vec4f",
    "vec4h",
    "vec3*",
    "name",
    "code",
    "wgsl",
    "bool",
    "mat*",
    "i32",
    "f32",
    ""
};
#endif

/* ---- wgsl ---- */

#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_WGSL)
static const dtm_stored_row wgsl_rows[] DTM_TIGHT = {
    {DTM_NO_CODE, 435, 0, 209, 1, DTM_TYPE_INT32, 32, 1, 0, 32, 7, 0, 0, 7, 3}, // "i32"
    {DTM_NO_CODE, 205, 0, 209, 1, DTM_TYPE_UINT32, 32, 1, 0, 32, 7, 0, 0, 7, 3}, // "u32"
    {DTM_NO_CODE, 439, 0, 209, 1, DTM_TYPE_FLOAT32, 32, 1, 0, 32, 7, 0, 0, 7, 3}, // "f32"
    {DTM_NO_CODE, 174, 146, 209, 1, DTM_TYPE_FLOAT16, 16, 1, 0, 32, 7, 0, 0, 7, 3}, // "f16"
    {DTM_NO_CODE, 425, 178, 209, 1, DTM_TYPE_BOOL, 8, 1, 0, 34, 7, 0, 0, 7, 4}, // "bool"
    {DTM_NO_CODE, 237, 0, 209, 1, DTM_TYPE_INT32, 32, 1, 0, 33, 7, 0, 0, 7, 11}, // "atomic<i32>"
    {DTM_NO_CODE, 249, 0, 209, 1, DTM_TYPE_UINT32, 32, 1, 0, 33, 7, 0, 0, 7, 11}, // "atomic<u32>"
    {DTM_NO_CODE, 261, 0, 209, 2, DTM_TYPE_INT32, 32, 1, 0, 32, 7, 0, 0, 7, 9}, // "vec2<i32>"
    {DTM_NO_CODE, 271, 0, 209, 2, DTM_TYPE_UINT32, 32, 1, 0, 32, 7, 0, 0, 7, 9}, // "vec2<u32>"
    {DTM_NO_CODE, 281, 0, 209, 2, DTM_TYPE_FLOAT32, 32, 1, 0, 32, 7, 0, 0, 7, 9}, // "vec2<f32>"
    {DTM_NO_CODE, 291, 0, 209, 2, DTM_TYPE_FLOAT16, 16, 1, 0, 32, 7, 0, 0, 7, 9}, // "vec2<f16>"
    {DTM_NO_CODE, 301, 0, 209, 4, DTM_TYPE_INT32, 32, 1, 0, 32, 7, 0, 0, 7, 9}, // "vec4<i32>"
    {DTM_NO_CODE, 311, 0, 209, 4, DTM_TYPE_UINT32, 32, 1, 0, 32, 7, 0, 0, 7, 9}, // "vec4<u32>"
    {DTM_NO_CODE, 321, 0, 209, 4, DTM_TYPE_FLOAT32, 32, 1, 0, 32, 7, 0, 0, 7, 9}, // "vec4<f32>"
    {DTM_NO_CODE, 331, 0, 209, 4, DTM_TYPE_FLOAT16, 16, 1, 0, 32, 7, 0, 0, 7, 9}, // "vec4<f16>"
    {DTM_NO_CODE, 404, 1, 209, 1, DTM_TYPE_NONE, 0, 1, 0, 32, 7, 0, 0, 7, 5}, // "vec3*"
    {DTM_NO_CODE, 430, 58, 209, 1, DTM_TYPE_NONE, 0, 1, 0, 32, 7, 0, 0, 7, 4}, // "mat*"
};
static const dtm_span wgsl_spans[] DTM_TIGHT = {
    {{0, 0, 0}, {0, 0, 0}, 0, 0},
};
static const dtm_spelling wgsl_spellings[] DTM_TIGHT = {
    {356, 7, 5, 2}, {362, 8, 5, 2}, {368, 9, 5, 2}, {374, 10, 5, 2}, {380, 11, 5, 2},
    {386, 12, 5, 2}, {392, 13, 5, 2}, {398, 14, 5, 2},
};
static const uint8_t wgsl_weights[] DTM_TIGHT = {
    29, 29, 29, 29, 29, 29, 29, 29, 29, 29, 29, 29, 29, 29, 29, 29, 29, 29, 29, 29,
    29, 29, 29, 29, 29, 29, 29, 29, 29, 29, 29, 29, 29, 29, 29, 29, 29, 29, 29, 29,
    29, 29, 14, 29, 29, 29, 29, 29, 29, 9, 1, 3, 0, 29, 6, 29, 29, 29, 29, 29,
    18, 29, 29, 29, 29, 29, 29, 29, 29, 29, 29, 29, 29, 29, 29, 29, 29, 29, 29, 29,
    29, 29, 29, 29, 29, 29, 29, 29, 29, 29, 29, 29, 29, 29, 29, 29, 29, 29, 7, 29,
    29, 0, 10, 29, 15, 5, 29, 29, 7, 0, 29, 29, 29, 29, 29, 29, 29, 0, 29, 29,
    29, 29, 29, 29, 29, 29, 29, 29,
};
static const uint8_t wgsl_slots[] DTM_TIGHT = {
    23, 19, 2, 13, 9, 22, 18, 1, 12, 8, 24, 20, 3, 14, 10, 25, 21, 16, 7, 15,
    11, 5, 4, 6, 0, 0, 0, 0, 17,
};
static uint32_t wgsl_find(const dtm_system *system, const char *text, size_t length)
{
    size_t slot = 0;
    (void)system, (void)text, (void)length, (void)wgsl_weights;
    slot += wgsl_weights[dtm_from_end(text, length, 3) + 0];
    slot += wgsl_weights[dtm_from_start(text, length, 6) + 0];
    slot += wgsl_weights[dtm_from_start(text, length, 3) + 0];
    return slot < DTM_COUNT(wgsl_slots) ? wgsl_slots[slot] : 0;
}
static const int16_t wgsl_key_codes[] DTM_TIGHT = {
    -2, -1,
};
static const dtm_system wgsl_system = {
    {(const char *)&wgsl_text + 420,
     (const char *)&wgsl_text + 103,
     (const char *)&wgsl_text + 0,
     17, 3, 0, 0, 1, 0},
    0, 2, NULL, NULL, wgsl_key_codes,
    (const char *)&wgsl_text, wgsl_rows, NULL, wgsl_spans, wgsl_spellings, 25,
    wgsl_find, 0, {0, 0, 0}, {0, 0, 0}, {410, 415, 350}, 341, 0, 0, 0, 0, 0
};
const dtm_system *dtm_wgsl(void) { return &wgsl_system; }
#endif

#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_XLA)
static const struct {
    char at0[1], at1[105], at106[91], at197[74], at271[65], at336[53], at389[51],
        at440[41], at481[35], at516[31], at547[31], at578[28], at606[28], at634[27],
        at661[27], at688[26], at714[26], at740[25], at765[24], at789[24], at813[24],
        at837[23], at860[23], at883[22], at905[22], at927[22], at949[21], at970[21],
        at991[21], at1012[21], at1033[21], at1054[21], at1075[21], at1096[21], at1117[21],
        at1138[21], at1159[20], at1179[20], at1199[20], at1219[20], at1239[20], at1259[20],
        at1279[20], at1299[20], at1319[18], at1337[14], at1351[12], at1363[11], at1374[11],
        at1385[10], at1395[10], at1405[9], at1414[9], at1423[9], at1432[9], at1441[9],
        at1450[9], at1459[7], at1466[7], at1473[7], at1480[7], at1487[7], at1494[7],
        at1501[7], at1508[7], at1515[7], at1522[6], at1528[6], at1534[6], at1540[5],
        at1545[5], at1550[5], at1555[5], at1560[5], at1565[4], at1569[4], at1573[4],
        at1577[4], at1581[4], at1585[4], at1589[4], at1593[4], at1597[4], at1601[4],
        at1605[4], at1609[4], at1613[4], at1617[3], at1620[3], at1623[3], at1626[3],
        at1629[3], at1632[3], at1635[3], at1638[3], slack[DTM_NAME_MAX];
} xla_text = {
    "",
    "xla:: ffi:: PrimitiveType:: DataType:: PrimitiveType_ xla_client. xc. _xla. xla_data_pb2. PrimitiveType.",
    "the IEEE-like type, with infinities and a largest value of 240; the common one is F8E4M3FN",
    "one per byte, as on the host; a layout with element_size_in_bits packs it",
    "it is a mutable buffer, whose element type is in its inner shape",
    "it is a group of arrays, each with a type of its own",
    "it is a handle to data that XLA does not interpret",
    "it orders side effects and holds no data",
    "it marks a type that was never set",
    "openxla/xla xla/xla_data.proto",
    "XLA_FFI_DataType_F8E4M3B11FNUZ",
    "XLA_FFI_DataType_F8E5M2FNUZ",
    "XLA_FFI_DataType_F8E4M3FNUZ",
    "XLA_FFI_DataType_F8E8M0FNU",
    "XLA_FFI_DataType_F8E5M3FNU",
    "XLA_FFI_DataType_F8E4M3FN",
    "XLA_FFI_DataType_F4E2M1FN",
    "XLA_FFI_DataType_INVALID",
    "XLA_FFI_DataType_F8E5M2",
    "XLA_FFI_DataType_F8E4M3",
    "XLA_FFI_DataType_F8E3M4",
    "PRIMITIVE_TYPE_INVALID",
    "XLA_FFI_DataType_TOKEN",
    "XLA_FFI_DataType_PRED",
    "XLA_FFI_DataType_BF16",
    "XLA_FFI_DataType_C128",
    "XLA_FFI_DataType_S16",
    "XLA_FFI_DataType_S32",
    "XLA_FFI_DataType_S64",
    "XLA_FFI_DataType_U16",
    "XLA_FFI_DataType_U32",
    "XLA_FFI_DataType_U64",
    "XLA_FFI_DataType_F16",
    "XLA_FFI_DataType_F32",
    "XLA_FFI_DataType_F64",
    "XLA_FFI_DataType_C64",
    "XLA_FFI_DataType_S8",
    "XLA_FFI_DataType_U8",
    "XLA_FFI_DataType_S4",
    "XLA_FFI_DataType_U4",
    "XLA_FFI_DataType_S2",
    "XLA_FFI_DataType_U2",
    "XLA_FFI_DataType_S1",
    "XLA_FFI_DataType_U1",
    "XLA PrimitiveType",
    "f8e4m3b11fnuz",
    "OPAQUE_TYPE",
    "f8e5m2fnuz",
    "f8e4m3fnuz",
    "f8e8m0fnu",
    "f8e5m3fnu",
    "f8e4m3fn",
    "f4e2m1fn",
    "F6E3M2FN",
    "f6e3m2fn",
    "F6E2M3FN",
    "f6e2m3fn",
    "0.12.2",
    "opaque",
    "f8e5m2",
    "0.4.35",
    "f8e4m3",
    "f8e3m4",
    "0.4.38",
    "BUFFER",
    "0.10.2",
    "TUPLE",
    "token",
    "0.6.1",
    "name",
    "code",
    "pred",
    "bf16",
    "c128",
    "ffi",
    "hlo",
    "xla",
    "s16",
    "s32",
    "s64",
    "u16",
    "u32",
    "u64",
    "f32",
    "f64",
    "c64",
    "0.5",
    "s8",
    "u8",
    "s4",
    "u4",
    "s2",
    "u2",
    "s1",
    "u1",
    ""
};
#endif

/* ---- xla ---- */

#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_XLA)
static const dtm_stored_row xla_rows[] DTM_TIGHT = {
    {0, 837, 481, 516, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 22}, // "PRIMITIVE_TYPE_INVALID"
    {1, 900, 0, 516, 1, DTM_TYPE_BOOL, 8, 0, 0, 32, 7, 0, 0, 7, 4}, // "PRED"
    {2, 1176, 0, 516, 1, DTM_TYPE_INT8, 8, 0, 0, 32, 7, 0, 0, 7, 2}, // "S8"
    {3, 966, 0, 516, 1, DTM_TYPE_INT16, 16, 0, 0, 32, 7, 0, 0, 7, 3}, // "S16"
    {4, 987, 0, 516, 1, DTM_TYPE_INT32, 32, 0, 0, 32, 7, 0, 0, 7, 3}, // "S32"
    {5, 1008, 0, 516, 1, DTM_TYPE_INT64, 64, 0, 0, 32, 7, 0, 0, 7, 3}, // "S64"
    {6, 1196, 0, 516, 1, DTM_TYPE_UINT8, 8, 0, 0, 32, 7, 0, 0, 7, 2}, // "U8"
    {7, 1029, 0, 516, 1, DTM_TYPE_UINT16, 16, 0, 0, 32, 7, 0, 0, 7, 3}, // "U16"
    {8, 1050, 0, 516, 1, DTM_TYPE_UINT32, 32, 0, 0, 32, 7, 0, 0, 7, 3}, // "U32"
    {9, 1071, 0, 516, 1, DTM_TYPE_UINT64, 64, 0, 0, 32, 7, 0, 0, 7, 3}, // "U64"
    {10, 923, 0, 516, 1, DTM_TYPE_FLOAT16, 16, 0, 0, 32, 7, 0, 0, 7, 3}, // "F16"
    {11, 1113, 0, 516, 1, DTM_TYPE_FLOAT32, 32, 0, 0, 32, 7, 0, 0, 7, 3}, // "F32"
    {12, 1134, 0, 516, 1, DTM_TYPE_FLOAT64, 64, 0, 0, 32, 7, 0, 0, 7, 3}, // "F64"
    {13, 1522, 336, 516, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 5}, // "TUPLE"
    {14, 1351, 389, 516, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 11}, // "OPAQUE_TYPE"
    {15, 1155, 0, 516, 1, DTM_TYPE_COMPLEX64, 64, 0, 0, 32, 7, 0, 0, 7, 3}, // "C64"
    {16, 922, 0, 516, 1, DTM_TYPE_BFLOAT16, 16, 0, 0, 32, 7, 0, 0, 7, 4}, // "BF16"
    {17, 877, 440, 516, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 0, 7, 5}, // "TOKEN"
    {18, 944, 0, 516, 1, DTM_TYPE_COMPLEX128, 128, 0, 0, 32, 7, 0, 0, 7, 4}, // "C128"
    {19, 782, 0, 516, 1, DTM_TYPE_FLOAT8_E5M2, 8, 0, 0, 32, 7, 0, 0, 7, 6}, // "F8E5M2"
    {20, 188, 0, 516, 1, DTM_TYPE_FLOAT8_E4M3FN, 8, 0, 0, 32, 7, 0, 0, 7, 8}, // "F8E4M3FN"
    {21, 1216, 197, 516, 1, DTM_TYPE_INT4, 4, 0, 4, 40, 7, 0, 0, 7, 2}, // "S4"
    {22, 1236, 197, 516, 1, DTM_TYPE_UINT4, 4, 0, 4, 40, 7, 0, 0, 7, 2}, // "U4"
    {23, 564, 0, 516, 1, DTM_TYPE_FLOAT8_E4M3B11FNUZ, 8, 0, 0, 32, 7, 0, 0, 7, 13}, // "F8E4M3B11FNUZ"
    {24, 595, 0, 516, 1, DTM_TYPE_FLOAT8_E5M2FNUZ, 8, 0, 0, 32, 7, 0, 0, 7, 10}, // "F8E5M2FNUZ"
    {25, 623, 0, 516, 1, DTM_TYPE_FLOAT8_E4M3FNUZ, 8, 0, 0, 32, 7, 0, 0, 7, 10}, // "F8E4M3FNUZ"
    {26, 1256, 197, 516, 1, DTM_TYPE_INT2, 2, 0, 4, 40, 7, 0, 0, 7, 2}, // "S2"
    {27, 1276, 197, 516, 1, DTM_TYPE_UINT2, 2, 0, 4, 40, 7, 0, 0, 7, 2}, // "U2"
    {28, 806, 106, 516, 1, DTM_TYPE_FLOAT8_E4M3, 8, 0, 0, 32, 7, 0, 1, 7, 6}, // "F8E4M3"
    {29, 830, 0, 516, 1, DTM_TYPE_FLOAT8_E3M4, 8, 0, 0, 32, 7, 0, 1, 7, 6}, // "F8E3M4"
    {30, 1296, 197, 516, 1, DTM_TYPE_INT1, 1, 0, 4, 40, 7, 0, 2, 7, 2}, // "S1"
    {31, 1316, 197, 516, 1, DTM_TYPE_UINT1, 1, 0, 4, 40, 7, 0, 2, 7, 2}, // "U1"
    {32, 731, 197, 516, 1, DTM_TYPE_FLOAT4_E2M1FN, 4, 0, 4, 40, 7, 0, 3, 7, 8}, // "F4E2M1FN"
    {33, 651, 0, 516, 1, DTM_TYPE_FLOAT8_E8M0FNU, 8, 0, 0, 32, 7, 0, 3, 7, 9}, // "F8E8M0FNU"
    {34, 1508, 271, 516, 1, DTM_TYPE_NONE, 0, 0, 0, 32, 7, 0, 4, 7, 6}, // "BUFFER"
    {35, 1423, 197, 516, 1, DTM_TYPE_FLOAT6_E3M2FN, 6, 0, 4, 40, 7, 0, 5, 7, 8}, // "F6E3M2FN"
    {36, 1441, 197, 516, 1, DTM_TYPE_FLOAT6_E2M3FN, 6, 0, 4, 40, 7, 0, 5, 7, 8}, // "F6E2M3FN"
    {37, 678, 0, 516, 1, DTM_TYPE_FLOAT8_E5M3FNU, 8, 0, 0, 0, 7, 0, 6, 7, 9}, // "F8E5M3FNU"
};
static const dtm_span xla_spans[] DTM_TIGHT = {
    {{0, 0, 0}, {0, 0, 0}, 0, 0},
    {{2083, 0, 0}, {0, 0, 0}, 1480, 0},
    {{2086, 0, 0}, {0, 0, 0}, 1501, 0},
    {{2560, 0, 0}, {0, 0, 0}, 1613, 0},
    {{3073, 0, 0}, {0, 0, 0}, 1534, 0},
    {{5122, 0, 0}, {0, 0, 0}, 1515, 0},
    {{6146, 0, 0}, {0, 0, 0}, 1459, 0},
};
static const dtm_spelling xla_spellings[] DTM_TIGHT = {
    {740, 0, 24, 2}, {883, 1, 21, 2}, {1550, 1, 4, 3}, {1159, 2, 19, 2}, {1617, 2, 2, 3},
    {949, 3, 20, 2}, {1577, 3, 3, 3}, {970, 4, 20, 2}, {1581, 4, 3, 3}, {991, 5, 20, 2},
    {1585, 5, 3, 3}, {1179, 6, 19, 2}, {1620, 6, 2, 3}, {1012, 7, 20, 2}, {1589, 7, 3, 3},
    {1033, 8, 20, 2}, {1593, 8, 3, 3}, {1054, 9, 20, 2}, {1597, 9, 3, 3}, {1075, 10, 20, 2},
    {1556, 10, 3, 3}, {1096, 11, 20, 2}, {1601, 11, 3, 3}, {1117, 12, 20, 2}, {1605, 12, 3, 3},
    {1466, 14, 6, 3}, {1138, 15, 20, 2}, {1609, 15, 3, 3}, {905, 16, 21, 2}, {1555, 16, 4, 3},
    {860, 17, 22, 2}, {1528, 17, 5, 3}, {927, 18, 21, 2}, {1560, 18, 4, 3}, {765, 19, 23, 2},
    {1473, 19, 6, 3}, {688, 20, 25, 2}, {1405, 20, 8, 3}, {1199, 21, 19, 2}, {1623, 21, 2, 3},
    {1219, 22, 19, 2}, {1626, 22, 2, 3}, {547, 23, 30, 2}, {1337, 23, 13, 3}, {578, 24, 27, 2},
    {1363, 24, 10, 3}, {606, 25, 27, 2}, {1374, 25, 10, 3}, {1239, 26, 19, 2}, {1629, 26, 2, 3},
    {1259, 27, 19, 2}, {1632, 27, 2, 3}, {789, 28, 23, 2}, {1487, 28, 6, 3}, {813, 29, 23, 2},
    {1494, 29, 6, 3}, {1279, 30, 19, 2}, {1635, 30, 2, 3}, {1299, 31, 19, 2}, {1638, 31, 2, 3},
    {714, 32, 25, 2}, {1414, 32, 8, 3}, {634, 33, 26, 2}, {1385, 33, 9, 3}, {1432, 35, 8, 3},
    {1450, 36, 8, 3}, {661, 37, 26, 2}, {1395, 37, 9, 3},
};
static const uint8_t xla_weights[] DTM_TIGHT = {
    152, 152, 152, 152, 152, 152, 152, 152, 152, 152, 152, 152, 152, 152, 152, 152, 152, 152, 152, 152,
    152, 152, 152, 152, 152, 152, 152, 152, 152, 152, 152, 152, 152, 152, 152, 152, 152, 152, 152, 152,
    152, 152, 152, 152, 152, 152, 152, 152, 152, 4, 1, 6, 0, 32, 11, 37, 22, 21, 152, 152,
    152, 152, 152, 152, 152, 84, 9, 44, 22, 2, 3, 12, 152, 0, 152, 152, 6, 8, 16, 25,
    1, 152, 0, 1, 0, 0, 0, 152, 152, 152, 0, 152, 152, 152, 152, 4, 152, 152, 29, 32,
    7, 3, 25, 152, 152, 152, 152, 152, 152, 39, 32, 6, 40, 152, 152, 43, 5, 36, 152, 152,
    152, 152, 21, 152, 152, 152, 152, 152, 152,
};
static const uint8_t xla_slots[] DTM_TIGHT = {
    1, 0, 0, 35, 24, 0, 26, 25, 28, 32, 27, 31, 15, 14, 9, 5, 69, 12, 75, 81,
    99, 85, 54, 46, 38, 60, 56, 48, 34, 62, 52, 44, 23, 58, 22, 21, 37, 33, 20, 61,
    67, 40, 29, 10, 6, 91, 13, 36, 83, 2, 55, 93, 79, 89, 77, 87, 97, 47, 95, 18,
    41, 101, 30, 8, 4, 7, 11, 3, 63, 74, 65, 105, 17, 92, 50, 66, 42, 73, 70, 57,
    90, 98, 82, 71, 86, 84, 49, 16, 59, 76, 104, 100, 68, 94, 88, 96, 39, 0, 72, 53,
    0, 103, 0, 0, 80, 0, 45, 64, 0, 0, 19, 0, 0, 0, 0, 0, 0, 0, 78, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 51, 0, 0,
    0, 0, 0, 106, 0, 0, 0, 102, 0, 0, 0, 43,
};
static uint32_t xla_find(const dtm_system *system, const char *text, size_t length)
{
    size_t slot = 0;
    (void)system, (void)text, (void)length, (void)xla_weights;
    slot += xla_weights[dtm_from_end(text, length, 4) + 0];
    slot += xla_weights[dtm_from_end(text, length, 1) + 0];
    slot += xla_weights[dtm_from_start(text, length, 20) + 0];
    slot += xla_weights[dtm_from_start(text, length, 17) + 0];
    slot += xla_weights[dtm_from_start(text, length, 5) + 1];
    return slot < DTM_COUNT(xla_slots) ? xla_slots[slot] : 0;
}
static const uint16_t xla_code_rows[] DTM_TIGHT = {
    1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20,
    21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38,
};
static const uint16_t xla_code_keys[] DTM_TIGHT = {
    1, 3, 6, 9, 12, 15, 18, 21, 24, 27, 30, 33, 36, 1, 1, 45, 39, 1, 48, 60,
    54, 96, 117, 72, 63, 57, 90, 111, 66, 69, 87, 108, 84, 75, 1, 81, 78, 129,
};
static const int16_t xla_key_codes[] DTM_TIGHT = {
    -2, -1, -1, 1, -1, -1, 2, -1, -1, 3, -1, -1, 4, -1, -1, 5, -1, -1, 6, -1,
    -1, 7, -1, -1, 8, -1, -1, 9, -1, -1, 10, -1, -1, 11, -1, -1, 12, -1, -1, 16,
    -1, -1, -1, -1, -1, 15, -1, -1, 18, -1, -1, -1, -1, -1, 20, -1, -1, 25, -1, -1,
    19, -1, -1, 24, -1, -1, 28, -1, -1, 29, -1, -1, 23, -1, -1, 33, -1, -1, 36, -1,
    -1, 35, -1, -1, 32, -1, -1, 30, -1, -1, 26, -1, -1, -1, -1, -1, 21, -1, -1, -1,
    -1, -1, -1, -1, -1, -1, -1, -1, 31, -1, -1, 27, -1, -1, -1, -1, -1, 22, -1, -1,
    -1, -1, -1, -1, -1, -1, -1, -1, -1, 37,
};
static const dtm_system xla_system = {
    {(const char *)&xla_text + 1573,
     (const char *)&xla_text + 1319,
     (const char *)&xla_text + 1459,
     38, 4, 0, 1, 0, 0},
    38, 130, xla_code_rows, xla_code_keys, xla_key_codes,
    (const char *)&xla_text, xla_rows, NULL, xla_spans, xla_spellings, 106,
    xla_find, 2078, {6146, 0, 0}, {0, 0, 0}, {1540, 1545, 1565, 1569}, 1, 1569, 0, 1, 1, 0
};
const dtm_system *dtm_xla(void) { return &xla_system; }
#endif

#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_ZARR)
static const struct {
    char at0[1], at1[108], at109[100], at209[80], at289[77], at366[77], at443[76],
        at519[75], at594[75], at669[75], at744[73], at817[73], at890[73], at963[72],
        at1035[72], at1107[71], at1178[70], at1248[70], at1318[69], at1387[69], at1456[69],
        at1525[69], at1594[69], at1663[68], at1731[67], at1798[67], at1865[67], at1932[65],
        at1997[65], at2062[65], at2127[64], at2191[62], at2253[61], at2314[60], at2374[60],
        at2434[59], at2493[59], at2552[59], at2611[58], at2669[58], at2727[56], at2783[55],
        at2838[53], at2891[43], at2934[37], at2971[37], at3008[33], at3041[27], at3068[24],
        at3092[24], at3116[23], at3139[23], at3162[22], at3184[22], at3206[22], at3228[22],
        at3250[22], at3272[20], at3292[20], at3312[20], at3332[19], at3351[19], at3370[18],
        at3388[17], at3405[17], at3422[16], at3438[16], at3454[16], at3470[11], at3481[11],
        at3492[11], at3503[10], at3513[10], at3523[7], at3530[7], at3537[7], at3544[7],
        at3551[7], at3558[6], at3564[6], at3570[6], at3576[5], at3581[5], at3586[5],
        at3591[5], at3596[4], at3600[4], at3604[3], at3607[3], slack[DTM_NAME_MAX];
} zarr_text = {
    "",
    "the parts of a complex type must be floats of 16 to 64 bits; take them as reals, with a last dimension of 2",
    "the IEEE-like type, with infinities and a largest value of 240, and no substitute for float8_e4m3fn",
    "zarr-developers/zarr-extensions data-types/complex_float8_e4m3b11fnuz/README.md",
    "zarr-developers/zarr-extensions data-types/complex_float8_e4m3fnuz/README.md",
    "zarr-developers/zarr-extensions data-types/complex_float8_e5m2fnuz/README.md",
    "zarr-developers/zarr-extensions data-types/complex_float8_e8m0fnu/README.md",
    "zarr-developers/zarr-extensions data-types/complex_float4_e2m1fn/README.md",
    "zarr-developers/zarr-extensions data-types/complex_float6_e2m3fn/README.md",
    "zarr-developers/zarr-extensions data-types/complex_float6_e3m2fn/README.md",
    "zarr-developers/zarr-extensions data-types/complex_float8_e3m4/README.md",
    "zarr-developers/zarr-extensions data-types/complex_float8_e4m3/README.md",
    "zarr-developers/zarr-extensions data-types/complex_float8_e5m2/README.md",
    "zarr-developers/zarr-extensions data-types/float8_e4m3b11fnuz/README.md",
    "zarr-developers/zarr-extensions data-types/fixed_length_utf32/README.md",
    "zarr-developers/zarr-extensions data-types/numpy.timedelta64/README.md",
    "zarr-developers/zarr-extensions data-types/complex_bfloat16/README.md",
    "zarr-developers/zarr-extensions data-types/numpy.datetime64/README.md",
    "zarr-developers/zarr-extensions data-types/float8_e4m3fnuz/README.md",
    "zarr-developers/zarr-extensions data-types/float8_e5m2fnuz/README.md",
    "zarr-developers/zarr-extensions data-types/complex_float16/README.md",
    "zarr-developers/zarr-extensions data-types/complex_float32/README.md",
    "zarr-developers/zarr-extensions data-types/complex_float64/README.md",
    "zarr-developers/zarr-extensions data-types/float8_e8m0fnu/README.md",
    "zarr-developers/zarr-extensions data-types/float4_e2m1fn/README.md",
    "zarr-developers/zarr-extensions data-types/float6_e2m3fn/README.md",
    "zarr-developers/zarr-extensions data-types/float6_e3m2fn/README.md",
    "zarr-developers/zarr-extensions data-types/float8_e3m4/README.md",
    "zarr-developers/zarr-extensions data-types/float8_e4m3/README.md",
    "zarr-developers/zarr-extensions data-types/float8_e5m2/README.md",
    "zarr-developers/zarr-extensions data-types/structured/README.md",
    "zarr-developers/zarr-extensions data-types/bfloat16/README.md",
    "zarr-developers/zarr-python src/zarr/core/dtype/npy/bytes.py",
    "zarr-developers/zarr-extensions data-types/string/README.md",
    "zarr-developers/zarr-extensions data-types/struct/README.md",
    "zarr-developers/zarr-extensions data-types/uint2/README.md",
    "zarr-developers/zarr-extensions data-types/uint4/README.md",
    "zarr-developers/zarr-extensions data-types/bytes/README.md",
    "zarr-developers/zarr-extensions data-types/int2/README.md",
    "zarr-developers/zarr-extensions data-types/int4/README.md",
    "zarr-developers/zarr-specs docs/v3/data-types/index.rst",
    "TensorStore writes this name, but it is not registered",
    "it is a record, whose fields have types of their own",
    "google/tensorstore tensorstore/data_type.h",
    "the name counts the bits of one part",
    "it is a date or duration with a unit",
    "byte strings have no fixed width",
    "complex_float8_e4m3b11fnuz",
    "complex_float8_e4m3fnuz",
    "complex_float8_e5m2fnuz",
    "raw bytes name no type",
    "complex_float8_e8m0fnu",
    "complex_float4_e2m1fn",
    "complex_float6_e2m3fn",
    "complex_float6_e3m2fn",
    "variable_length_bytes",
    "null_terminated_bytes",
    "complex_float8_e3m4",
    "complex_float8_e4m3",
    "complex_float8_e5m2",
    "Zarr v3 data types",
    "fixed_length_utf32",
    "numpy.timedelta64",
    "complex_bfloat16",
    "numpy.datetime64",
    "complex_float16",
    "complex_float32",
    "complex_float64",
    "complex128",
    "it is text",
    "structured",
    "complex64",
    "raw_bytes",
    "uint16",
    "uint32",
    "uint64",
    "string",
    "struct",
    "uint8",
    "uint2",
    "uint4",
    "name",
    "code",
    "zarr",
    "bool",
    "r16",
    "r32",
    "r8",
    "r#",
    ""
};
#endif

/* ---- zarr ---- */

#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_ZARR)
static const dtm_stored_row zarr_rows[] DTM_TIGHT = {
    {DTM_NO_CODE, 3591, 0, 2727, 1, DTM_TYPE_BOOL, 8, 1, 0, 32, 7, 0, 0, 7, 4}, // "bool"
    {DTM_NO_CODE, 3559, 0, 2727, 1, DTM_TYPE_INT8, 8, 1, 0, 32, 7, 0, 0, 7, 4}, // "int8"
    {DTM_NO_CODE, 3524, 0, 2727, 1, DTM_TYPE_INT16, 16, 1, 0, 32, 7, 0, 0, 7, 5}, // "int16"
    {DTM_NO_CODE, 3531, 0, 2727, 1, DTM_TYPE_INT32, 32, 1, 0, 32, 7, 0, 0, 7, 5}, // "int32"
    {DTM_NO_CODE, 3538, 0, 2727, 1, DTM_TYPE_INT64, 64, 1, 0, 32, 7, 0, 0, 7, 5}, // "int64"
    {DTM_NO_CODE, 3558, 0, 2727, 1, DTM_TYPE_UINT8, 8, 1, 0, 32, 7, 0, 0, 7, 5}, // "uint8"
    {DTM_NO_CODE, 3523, 0, 2727, 1, DTM_TYPE_UINT16, 16, 1, 0, 32, 7, 0, 0, 7, 6}, // "uint16"
    {DTM_NO_CODE, 3530, 0, 2727, 1, DTM_TYPE_UINT32, 32, 1, 0, 32, 7, 0, 0, 7, 6}, // "uint32"
    {DTM_NO_CODE, 3537, 0, 2727, 1, DTM_TYPE_UINT64, 64, 1, 0, 32, 7, 0, 0, 7, 6}, // "uint64"
    {DTM_NO_CODE, 3397, 0, 2727, 1, DTM_TYPE_FLOAT16, 16, 1, 0, 32, 7, 0, 0, 7, 7}, // "float16"
    {DTM_NO_CODE, 3446, 0, 2727, 1, DTM_TYPE_FLOAT32, 32, 1, 0, 32, 7, 0, 0, 7, 7}, // "float32"
    {DTM_NO_CODE, 3462, 0, 2727, 1, DTM_TYPE_FLOAT64, 64, 1, 0, 32, 7, 0, 0, 7, 7}, // "float64"
    {DTM_NO_CODE, 3503, 0, 2727, 1, DTM_TYPE_COMPLEX64, 64, 1, 0, 32, 7, 0, 0, 7, 9}, // "complex64"
    {DTM_NO_CODE, 3470, 0, 2727, 1, DTM_TYPE_COMPLEX128, 128, 1, 0, 32, 7, 0, 0, 7, 10}, // "complex128"
    {DTM_NO_CODE, 3604, 3116, 2727, 1, DTM_TYPE_NONE, 8, 1, 0, 4, 7, 0, 0, 7, 2}, // "r8"
    {DTM_NO_CODE, 3596, 3116, 2727, 1, DTM_TYPE_NONE, 16, 1, 0, 4, 7, 0, 0, 7, 3}, // "r16"
    {DTM_NO_CODE, 3600, 3116, 2727, 1, DTM_TYPE_NONE, 32, 1, 0, 4, 7, 0, 0, 7, 3}, // "r32"
    {DTM_NO_CODE, 3607, 3116, 2727, 1, DTM_TYPE_NONE, 0, 1, 0, 0, 7, 0, 0, 7, 2}, // "r#"
    {DTM_NO_CODE, 3396, 0, 2191, 1, DTM_TYPE_BFLOAT16, 16, 1, 0, 32, 7, 0, 0, 7, 8}, // "bfloat16"
    {DTM_NO_CODE, 3565, 0, 2611, 1, DTM_TYPE_INT2, 2, 1, 5, 32, 7, 0, 0, 7, 4}, // "int2"
    {DTM_NO_CODE, 3571, 0, 2669, 1, DTM_TYPE_INT4, 4, 1, 5, 32, 7, 0, 0, 7, 4}, // "int4"
    {DTM_NO_CODE, 3564, 0, 2434, 1, DTM_TYPE_UINT2, 2, 1, 5, 0, 7, 0, 0, 7, 5}, // "uint2"
    {DTM_NO_CODE, 3570, 0, 2493, 1, DTM_TYPE_UINT4, 4, 1, 5, 0, 7, 0, 0, 7, 5}, // "uint4"
    {DTM_NO_CODE, 3170, 0, 1731, 1, DTM_TYPE_FLOAT4_E2M1FN, 4, 1, 5, 32, 7, 0, 0, 7, 13}, // "float4_e2m1fn"
    {DTM_NO_CODE, 3192, 0, 1798, 1, DTM_TYPE_FLOAT6_E2M3FN, 6, 1, 5, 0, 7, 0, 0, 7, 13}, // "float6_e2m3fn"
    {DTM_NO_CODE, 3214, 0, 1865, 1, DTM_TYPE_FLOAT6_E3M2FN, 6, 1, 5, 0, 7, 0, 0, 7, 13}, // "float6_e3m2fn"
    {DTM_NO_CODE, 3280, 0, 1932, 1, DTM_TYPE_FLOAT8_E3M4, 8, 1, 0, 32, 7, 0, 0, 7, 11}, // "float8_e3m4"
    {DTM_NO_CODE, 3300, 109, 1997, 1, DTM_TYPE_FLOAT8_E4M3, 8, 1, 0, 0, 7, 0, 0, 7, 11}, // "float8_e4m3"
    {DTM_NO_CODE, 3049, 0, 963, 1, DTM_TYPE_FLOAT8_E4M3B11FNUZ, 8, 1, 0, 32, 7, 0, 0, 7, 18}, // "float8_e4m3b11fnuz"
    {DTM_NO_CODE, 3076, 0, 1318, 1, DTM_TYPE_FLOAT8_E4M3FNUZ, 8, 1, 0, 32, 7, 0, 0, 7, 15}, // "float8_e4m3fnuz"
    {DTM_NO_CODE, 3320, 0, 2062, 1, DTM_TYPE_FLOAT8_E5M2, 8, 1, 0, 32, 7, 0, 0, 7, 11}, // "float8_e5m2"
    {DTM_NO_CODE, 3100, 0, 1387, 1, DTM_TYPE_FLOAT8_E5M2FNUZ, 8, 1, 0, 32, 7, 0, 0, 7, 15}, // "float8_e5m2fnuz"
    {DTM_NO_CODE, 3147, 0, 1663, 1, DTM_TYPE_FLOAT8_E8M0FNU, 8, 1, 0, 32, 7, 0, 0, 7, 14}, // "float8_e8m0fnu"
    {DTM_NO_CODE, 195, 2783, 2891, 1, DTM_TYPE_FLOAT8_E4M3FN, 8, 1, 0, 34, 7, 0, 0, 7, 13}, // "float8_e4m3fn"
    {DTM_NO_CODE, 3422, 2934, 1456, 1, DTM_TYPE_COMPLEX32, 32, 1, 0, 0, 7, 0, 0, 7, 15}, // "complex_float16"
    {DTM_NO_CODE, 3388, 2934, 1178, 1, DTM_TYPE_BCOMPLEX32, 32, 1, 0, 0, 7, 0, 0, 7, 16}, // "complex_bfloat16"
    {DTM_NO_CODE, 3438, 2934, 1525, 1, DTM_TYPE_COMPLEX64, 64, 1, 0, 1, 7, 0, 0, 7, 15}, // "complex_float32"
    {DTM_NO_CODE, 3454, 2934, 1594, 1, DTM_TYPE_COMPLEX128, 128, 1, 0, 1, 7, 0, 0, 7, 15}, // "complex_float64"
    {DTM_NO_CODE, 3162, 1, 519, 1, DTM_TYPE_NONE, 0, 1, 0, 0, 7, 0, 0, 7, 21}, // "complex_float4_e2m1fn"
    {DTM_NO_CODE, 3184, 1, 594, 1, DTM_TYPE_NONE, 0, 1, 0, 0, 7, 0, 0, 7, 21}, // "complex_float6_e2m3fn"
    {DTM_NO_CODE, 3206, 1, 669, 1, DTM_TYPE_NONE, 0, 1, 0, 0, 7, 0, 0, 7, 21}, // "complex_float6_e3m2fn"
    {DTM_NO_CODE, 3272, 1, 744, 1, DTM_TYPE_NONE, 0, 1, 0, 0, 7, 0, 0, 7, 19}, // "complex_float8_e3m4"
    {DTM_NO_CODE, 3292, 1, 817, 1, DTM_TYPE_NONE, 0, 1, 0, 0, 7, 0, 0, 7, 19}, // "complex_float8_e4m3"
    {DTM_NO_CODE, 3041, 1, 209, 1, DTM_TYPE_NONE, 0, 1, 0, 0, 7, 0, 0, 7, 26}, // "complex_float8_e4m3b11fnuz"
    {DTM_NO_CODE, 3068, 1, 289, 1, DTM_TYPE_NONE, 0, 1, 0, 0, 7, 0, 0, 7, 23}, // "complex_float8_e4m3fnuz"
    {DTM_NO_CODE, 3312, 1, 890, 1, DTM_TYPE_NONE, 0, 1, 0, 0, 7, 0, 0, 7, 19}, // "complex_float8_e5m2"
    {DTM_NO_CODE, 3092, 1, 366, 1, DTM_TYPE_NONE, 0, 1, 0, 0, 7, 0, 0, 7, 23}, // "complex_float8_e5m2fnuz"
    {DTM_NO_CODE, 3139, 1, 443, 1, DTM_TYPE_NONE, 0, 1, 0, 0, 7, 0, 0, 7, 22}, // "complex_float8_e8m0fnu"
    {DTM_NO_CODE, 3544, 3013, 2314, 1, DTM_TYPE_NONE, 0, 1, 0, 32, 7, 1, 0, 7, 6}, // "string"
    {DTM_NO_CODE, 3351, 3481, 1035, 1, DTM_TYPE_NONE, 0, 1, 0, 33, 7, 1, 0, 7, 18}, // "fixed_length_utf32"
    {DTM_NO_CODE, 3244, 3008, 2552, 1, DTM_TYPE_NONE, 0, 1, 0, 0, 7, 2, 0, 7, 5}, // "bytes"
    {DTM_NO_CODE, 3551, 2838, 2374, 1, DTM_TYPE_NONE, 0, 1, 0, 32, 7, 0, 0, 7, 6}, // "struct"
    {DTM_NO_CODE, 3492, 2838, 2127, 1, DTM_TYPE_NONE, 0, 1, 0, 0, 7, 0, 0, 7, 10}, // "structured"
    {DTM_NO_CODE, 3405, 2971, 1248, 1, DTM_TYPE_NONE, 0, 1, 0, 32, 7, 0, 0, 7, 16}, // "numpy.datetime64"
    {DTM_NO_CODE, 3370, 2971, 1107, 1, DTM_TYPE_NONE, 0, 1, 0, 32, 7, 0, 0, 7, 17}, // "numpy.timedelta64"
    {DTM_NO_CODE, 3228, 3008, 2253, 1, DTM_TYPE_NONE, 0, 1, 0, 33, 7, 2, 0, 7, 21}, // "variable_length_bytes"
    {DTM_NO_CODE, 3250, 3481, 2253, 1, DTM_TYPE_NONE, 0, 1, 0, 33, 7, 2, 0, 7, 21}, // "null_terminated_bytes"
    {DTM_NO_CODE, 3513, 3116, 2253, 1, DTM_TYPE_NONE, 0, 1, 0, 32, 7, 0, 0, 7, 9}, // "raw_bytes"
};
static const dtm_span zarr_spans[] DTM_TIGHT = {
    {{0, 0, 0}, {0, 0, 0}, 0, 0},
};
static const uint8_t zarr_weights[] DTM_TIGHT = {
    58, 58, 29, 18, 18, 5, 15, 27, 51, 12, 2, 14, 58, 3, 37, 0, 47, 52, 13, 2,
    58, 24, 26, 24, 58, 58, 49, 58, 58, 58, 58, 58, 58, 58, 58, 3, 58, 58, 58, 58,
    58, 58, 58, 58, 58, 58, 0, 58, 26, 7, 1, 3, 0, 41, 2, 58, 2, 58, 58, 58,
    58, 58, 58, 58, 58, 58, 58, 58, 58, 58, 58, 58, 58, 58, 58, 58, 58, 58, 58, 58,
    58, 58, 58, 58, 58, 58, 58, 58, 58, 58, 58, 58, 58, 58, 58, 26, 1, 58, 16, 1,
    23, 0, 1, 6, 58, 58, 4, 58, 12, 3, 2, 58, 0, 58, 58, 17, 4, 15, 7, 58,
    58, 11, 30, 58, 58, 58, 58, 58, 58,
};
static const uint8_t zarr_slots[] DTM_TIGHT = {
    38, 37, 35, 42, 46, 14, 43, 26, 24, 5, 25, 4, 23, 3, 22, 13, 6, 27, 31, 9,
    28, 8, 21, 7, 20, 41, 2, 45, 47, 12, 40, 11, 30, 57, 39, 32, 10, 17, 52, 16,
    51, 58, 49, 1, 53, 56, 29, 50, 34, 36, 15, 54, 18, 44, 48, 55, 33, 19,
};
static uint32_t zarr_find(const dtm_system *system, const char *text, size_t length)
{
    size_t slot = 0;
    (void)system, (void)text, (void)length, (void)zarr_weights;
    slot += zarr_weights[dtm_from_end(text, length, 4) + 1];
    slot += zarr_weights[dtm_from_start(text, length, 18) + 0];
    slot += zarr_weights[dtm_from_start(text, length, 5) + 0];
    slot += zarr_weights[length + 0];
    return slot < DTM_COUNT(zarr_slots) ? zarr_slots[slot] : 0;
}
static const int16_t zarr_key_codes[] DTM_TIGHT = {
    -2, -1,
};
static const dtm_system zarr_system = {
    {(const char *)&zarr_text + 3586,
     (const char *)&zarr_text + 3332,
     (const char *)&zarr_text + 0,
     58, 2, 0, 0, 1, 0},
    0, 2, NULL, NULL, zarr_key_codes,
    (const char *)&zarr_text, zarr_rows, NULL, zarr_spans, NULL, 58,
    zarr_find, 0, {0, 0, 0}, {0, 0, 0}, {3576, 3581}, 0, 0, 0, 1, 0, 0
};
const dtm_system *dtm_zarr(void) { return &zarr_system; }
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
#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_ARROW)
    &arrow_system,
#endif
#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_BUFFER)
    &buffer_system,
#endif
#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_C)
    &c_system,
#endif
#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_CANN)
    &cann_system,
#endif
#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_COREML)
    &coreml_system,
#endif
#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_CUDA)
    &cuda_system,
#endif
#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_CUDA_CPP)
    &cuda_cpp_system,
#endif
#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_DOTNET)
    &dotnet_system,
#endif
#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_GGML)
    &ggml_system,
#endif
#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_GO)
    &go_system,
#endif
#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_HIP)
    &hip_system,
#endif
#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_JAVA)
    &java_system,
#endif
#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_JS)
    &js_system,
#endif
#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_JULIA)
    &julia_system,
#endif
#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_LITERT)
    &litert_system,
#endif
#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_MLIR)
    &mlir_system,
#endif
#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_MLX)
    &mlx_system,
#endif
#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_ONNXRUNTIME)
    &onnxruntime_system,
#endif
#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_OPENVINO)
    &openvino_system,
#endif
#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_PJRT)
    &pjrt_system,
#endif
#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_RUST)
    &rust_system,
#endif
#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_TENSORFLOW)
    &tensorflow_system,
#endif
#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_TENSORRT)
    &tensorrt_system,
#endif
#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_TFLITE)
    &tflite_system,
#endif
#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_TRITON)
    &triton_system,
#endif
#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_TRITON_LANG)
    &triton_lang_system,
#endif
#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_TVM)
    &tvm_system,
#endif
#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_WEBNN)
    &webnn_system,
#endif
#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_WGSL)
    &wgsl_system,
#endif
#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_XLA)
    &xla_system,
#endif
#if !defined(DTM_CHOOSE_SYSTEMS) || defined(DTM_WITH_ZARR)
    &zarr_system,
#endif
};
const uint32_t dtm_builtin_system_count = DTM_COUNT(dtm_builtin_systems);
