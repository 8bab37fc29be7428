# The toolchains behind the tables of languages.
name: dtypemap-languages
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.12.15
  - pip=26.2.1
  - pytest=9.1.1
  - dotnet-sdk=10.0.401
  - go-nocgo=1.26.3
  - julia=1.12.5
  - libvulkan-loader=1.4.357.0
  - mesa-lavapipe=26.2.3 # runs shaders without a GPU
  - nodejs=26.10.0 # Float16Array
  - pip:
      - numpy==2.5.5
      - pywebnn==0.5.12
      - triton==3.9.0 # also the headers of HIP 7.1
      - wgpu==0.32.0 # naga, a WGSL compiler
