replay_deps = [sim_dep]
replay_lib = static_library(
  'cg-replay',
  'breakpoint.c',
  'divergence.c',
  'instant.c',
  'recording.c',
  'replay.c',
  dependencies: replay_deps,
)
replay_dep = declare_dependency(link_with: replay_lib, dependencies: replay_deps)
