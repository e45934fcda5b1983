measure_deps = [asm_dep, sim_dep, stats_dep, result_dep, json_dep]
measure_lib = static_library(
  'cg-measure',
  'experiment.c',
  'roster.c',
  'runner.c',
  dependencies: measure_deps,
)
measure_dep = declare_dependency(link_with: measure_lib, dependencies: measure_deps)
