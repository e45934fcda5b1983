sampling_deps = [play_dep, experiment_dep]
sampling_lib = static_library(
  'cg-sampling',
  'candidates.c',
  'measured-score.c',
  'observed-rounds.c',
  'round-robin.c',
  'running-interval.c',
  'sample.c',
  'schedule.c',
  'shuffle.c',
  dependencies: sampling_deps,
)
sampling_dep = declare_dependency(link_with: sampling_lib, dependencies: sampling_deps)
