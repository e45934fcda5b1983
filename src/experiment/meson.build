experiment_deps = [asm_dep, behaviour_dep, stats_dep, result_dep]
experiment_lib = static_library(
  'cg-experiment',
  'bundled-field.c',
  'experiment.c',
  'fields.c',
  'from-json.c',
  'hill-choice.c',
  'source-list.c',
  'to-json.c',
  'warrior-list.c',
  dependencies: experiment_deps,
)
experiment_dep = declare_dependency(link_with: experiment_lib, dependencies: experiment_deps)
