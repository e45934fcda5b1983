measure_deps = [asm_dep, sim_dep, stats_dep, result_dep, json_dep]
measure_lib = static_library(
  'cg-measure',
  'arena.c',
  'bout.c',
  'experiment-fields.c',
  'experiment-from-json.c',
  'experiment-to-json.c',
  'experiment.c',
  'gauge.c',
  'json-syntax.c',
  'ledger.c',
  'lineup.c',
  'memory.c',
  'packing.c',
  'record.c',
  'roster.c',
  'runner.c',
  'schedule.c',
  'squad.c',
  dependencies: measure_deps,
)
measure_dep = declare_dependency(link_with: measure_lib, dependencies: measure_deps)
