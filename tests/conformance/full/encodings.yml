# The packages that own the encodings of tables/encodings.tsv.
name: dtypemap-encodings
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.12.15
  - pip=26.2.1
  - numpy=2.5.4
  - pytorch=2.13.0=cpu_mkl* # PyPI's Linux wheel brings all of CUDA
  - pytest=9.1.1
  - llama.cpp=9222=cpu* # llama-quantize and libggml-base
  - pip:
      - auto-round==0.16.1 # GPTQ
      - autoawq==0.2.7.post3
      - comfy-kitchen==0.2.44
      - compressed-tensors==0.21.0
      - gguf==0.19.0
      - ml_dtypes==0.7.0
      - mlx[cpu]==0.32.5
      - nvidia-modelopt==0.49.0
      - onnx==1.24.0
      - onnxruntime==1.32.0
      - safetensors==0.8.0
      - torchao==0.18.0
      - transformers==5.27.1
