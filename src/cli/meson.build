cli_deps = [remote_dep, studies_dep, store_dep, report_dep]
cli_lib = static_library(
  'cg-cli',
  'battle-options.c',
  'battle-output.c',
  'battle-play.c',
  'battle.c',
  'check.c',
  'classify.c',
  'commands.c',
  'devices.c',
  'experiment-options.c',
  'hill-options.c',
  'hill.c',
  'history-lists.c',
  'history.c',
  'measure.c',
  'merge.c',
  'output.c',
  'paths.c',
  'progress.c',
  'remote-options.c',
  'rule-options.c',
  'run.c',
  'study.c',
  'watch.c',
  'worker.c',
  dependencies: cli_deps,
)
cli_dep = declare_dependency(link_with: cli_lib, dependencies: cli_deps)

cli = executable('coregauge-cli', 'main.c', dependencies: cli_dep, install: true)

# The linker leaves out the libraries that nothing in it calls.
mars = executable('coregauge-mars', 'mars.c', dependencies: cli_dep, install: true)
