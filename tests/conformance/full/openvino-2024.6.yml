# OpenVINO with its earlier numbers and layouts.
name: dtypemap-openvino-2024.6
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.12.15
  - pip=26.2.1
  - pytest=9.1.1
  - pip:
      - numpy==2.1.3
      - openvino==2024.6.0
