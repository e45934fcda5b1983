studies_deps = [measure_dep]
studies_lib = static_library(
  'cg-studies',
  'command.c',
  'compare.c',
  'describe.c',
  'duel.c',
  'gain.c',
  'measurement.c',
  'noise-curve.c',
  'noise.c',
  'plan.c',
  'score.c',
  'step.c',
  'study.c',
  'trial.c',
  'versions-evidence.c',
  'versions-tests.c',
  'versions.c',
  dependencies: studies_deps,
)
studies_dep = declare_dependency(link_with: studies_lib, dependencies: studies_deps)
