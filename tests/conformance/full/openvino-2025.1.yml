# OpenVINO with today's numbers and its earlier layouts.
name: dtypemap-openvino-2025.1
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.12.15
  - pip=26.2.1
  - pytest=9.1.1
  - pip:
      - numpy==2.1.3
      - openvino==2025.1.0
