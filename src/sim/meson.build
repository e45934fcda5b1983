sim_deps = [redcode_dep]
sim_lib = static_library(
  'cg-sim',
  'execute.c',
  'metrics.c',
  'placement.c',
  'player.c',
  'pspace.c',
  'replay.c',
  'stepper.c',
  dependencies: sim_deps,
)
sim_dep = declare_dependency(link_with: sim_lib, dependencies: sim_deps)
