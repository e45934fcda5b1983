cli_deps = [studies_dep, report_dep]
cli_lib = static_library(
  'cg-cli',
  'commands.c',
  'progress.c',
  'rule-options.c',
  dependencies: cli_deps,
)
cli_dep = declare_dependency(link_with: cli_lib, dependencies: cli_deps)

cli = executable('coregauge-cli', 'main.c', dependencies: cli_dep, install: true)
