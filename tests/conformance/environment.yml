# The real frameworks that the conformance tests check dtypemap against.
# scripts/python-env makes this environment, and makes it anew after any edit.
name: dtypemap-conformance
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.12.15
  - pip=26.2.1
  - numpy=2.5.4
  - pytorch=2.13.0=cpu_generic* # PyPI's Linux wheel brings all of CUDA
  - dlpack=1.3 # include/dlpack/dlpack.h
  - pytest=9.1.1
  - cffi=2.1.1
  - jsonschema=4.26.0
  - matplotlib-base=3.11.2
  - pip:
      - ml_dtypes==0.7.0
      - onnx==1.24.0
      - safetensors==0.8.0
      - paddlepaddle==3.3.1
      - gfloat==0.5.2
      - onnx-graphsurgeon==0.6.1
      - onnxruntime==1.32.0
      - onnxscript==0.7.2 # torch.onnx's dtype tables import this and onnx-ir
      - onnx-ir==1.2.0
      - huggingface_hub==2.8.0
      - numkong==7.8.7
