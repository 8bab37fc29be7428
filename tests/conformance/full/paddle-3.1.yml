# A Paddle that still truncates into float16.
name: dtypemap-paddle-3.1
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.12.15
  - pip=26.2.1
  - pytest=9.1.1
  - setuptools=80.9.0
  - pip:
      - ml_dtypes==0.5.4
      - numpy==1.26.4
      - paddlepaddle==3.1.1
