# The library needs this part, and must do without Cairo.
report_json_lib = static_library('cg-report-json', 'json.c', dependencies: result_dep)
report_json_dep = declare_dependency(link_with: report_json_lib, dependencies: result_dep)
if not has_programs
  subdir_done()
endif

report_style = import('gnome').compile_resources(
  'style-resource',
  'style.gresource.xml',
  c_name: 'cg_report',
)
report_deps = [report_json_dep, chart_dep]
report_lib = static_library(
  'cg-report',
  'changes.c',
  'columns.c',
  'csv.c',
  'document.c',
  'html.c',
  'markdown.c',
  'terminal.c',
  'text.c',
  report_style,
  dependencies: report_deps,
)
report_dep = declare_dependency(link_with: report_lib, dependencies: report_deps)
