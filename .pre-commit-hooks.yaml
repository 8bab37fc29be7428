- id: dtypemap-audit
  name: dtypemap audit
  description: Finds hand-written dtype tables, and fails on a row that changes what the bits mean.
  entry: dtypemap audit
  language: python
  types_or: [python, pyi, c, c++, cuda, rust, go, java, c#, ts, tsx, javascript, julia]
