/* Generated from tables/ by `make tables`. Do not edit. */
#ifndef DTYPEMAP_SYSTEMS_H
#define DTYPEMAP_SYSTEMS_H

#include "status.h"

#ifdef __cplusplus
extern "C" {
#endif

/* One namespace of identifiers, built in or loaded. */
typedef struct dtm_system dtm_system;

/* The built-in systems. Each is never NULL and lives as long as the program. */
DTM_API const dtm_system *dtm_safetensors(void);
DTM_API const dtm_system *dtm_onnx(void);
DTM_API const dtm_system *dtm_dlpack(void);
DTM_API const dtm_system *dtm_paddle_vartype(void);
DTM_API const dtm_system *dtm_paddle_pir(void);
DTM_API const dtm_system *dtm_paddle(void);
DTM_API const dtm_system *dtm_numpy(void);
DTM_API const dtm_system *dtm_ml_dtypes(void);
DTM_API const dtm_system *dtm_torch(void);
DTM_API const dtm_system *dtm_arrow(void);
DTM_API const dtm_system *dtm_buffer(void);
DTM_API const dtm_system *dtm_c(void);
DTM_API const dtm_system *dtm_cann(void);
DTM_API const dtm_system *dtm_coreml(void);
DTM_API const dtm_system *dtm_cuda(void);
DTM_API const dtm_system *dtm_cuda_cpp(void);
DTM_API const dtm_system *dtm_dotnet(void);
DTM_API const dtm_system *dtm_ggml(void);
DTM_API const dtm_system *dtm_go(void);
DTM_API const dtm_system *dtm_hip(void);
DTM_API const dtm_system *dtm_java(void);
DTM_API const dtm_system *dtm_js(void);
DTM_API const dtm_system *dtm_julia(void);
DTM_API const dtm_system *dtm_litert(void);
DTM_API const dtm_system *dtm_mlir(void);
DTM_API const dtm_system *dtm_mlx(void);
DTM_API const dtm_system *dtm_onnxruntime(void);
DTM_API const dtm_system *dtm_openvino(void);
DTM_API const dtm_system *dtm_pjrt(void);
DTM_API const dtm_system *dtm_rust(void);
DTM_API const dtm_system *dtm_tensorflow(void);
DTM_API const dtm_system *dtm_tensorrt(void);
DTM_API const dtm_system *dtm_tflite(void);
DTM_API const dtm_system *dtm_triton(void);
DTM_API const dtm_system *dtm_triton_lang(void);
DTM_API const dtm_system *dtm_tvm(void);
DTM_API const dtm_system *dtm_webnn(void);
DTM_API const dtm_system *dtm_wgsl(void);
DTM_API const dtm_system *dtm_xla(void);
DTM_API const dtm_system *dtm_zarr(void);

#ifdef __cplusplus
}
#endif
#endif
