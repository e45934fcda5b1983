report_deps = [result_dep, json_dep]
report_lib = static_library(
  'cg-report',
  'csv.c',
  'json.c',
  'terminal.c',
  'text.c',
  dependencies: report_deps,
)
report_dep = declare_dependency(link_with: report_lib, dependencies: [report_deps, chart_dep])
