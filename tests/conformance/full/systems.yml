# The real packages and headers behind the tables of the further systems.
name: dtypemap-systems
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.12.15
  - pip=26.2.1
  - pytest=9.1.1
  - gxx=16.2.0 # <stdfloat> and __bf16
  - llama.cpp=9222=cpu* # ggml.h and libggml-base
  - onnxruntime-cpp=1.24.2=*cpu # onnxruntime_c_api.h
  - pip:
      - ai-edge-litert==2.4.1
      - apache-tvm-ffi==0.1.16
      - coremltools==9.0
      - gguf==0.19.0
      - jax==0.12.1
      - jaxlib==0.12.1 # XLA and MLIR
      - ml_dtypes==0.5.4
      - mlx[cpu]==0.32.5
      - numpy==2.5.5
      - nvidia-cuda-cccl==13.3.5.0.6
      - nvidia-cuda-crt==13.5.79
      - nvidia-cuda-runtime==13.5.76
      - openvino==2026.5.1
      - pyarrow==27.0.0
      - tensorflow-cpu==2.22.0 # also the headers of XLA, PJRT and MLIR
      - tensorrt-dispatch-cu13-bindings==11.4.0.106 # the smallest runtime; it loads without a GPU
      - tensorrt-dispatch-cu13-libs==11.4.0.106
      - tensorstore==0.1.87
      - tritonclient==2.75.0
      - zarr==3.4.2
