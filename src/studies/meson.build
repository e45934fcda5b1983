studies_deps = [measure_dep]
studies_lib = static_library(
  'cg-studies',
  'command.c',
  'describe.c',
  'gain.c',
  'measurement.c',
  'noise-curve.c',
  'noise.c',
  'plan.c',
  'score.c',
  'study.c',
  'trial.c',
  dependencies: studies_deps,
)
studies_dep = declare_dependency(link_with: studies_lib, dependencies: studies_deps)
