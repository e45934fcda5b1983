result_deps = [redcode_dep]
result_lib = static_library(
  'cg-result',
  'chart.c',
  'decode.c',
  'duration.c',
  'encode.c',
  'evidence.c',
  'fields.c',
  'result.c',
  'sources.c',
  'table.c',
  'value-codec.c',
  'value-render.c',
  'value.c',
  dependencies: result_deps,
)
result_dep = declare_dependency(link_with: result_lib, dependencies: result_deps)
