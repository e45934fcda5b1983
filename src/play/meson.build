play_deps = [sim_dep]
play_lib = static_library(
  'cg-play',
  'backend.c',
  'batch-policy.c',
  'battle.c',
  'dispatcher.c',
  'packing.c',
  'partial-table.c',
  'round-cache.c',
  'stored-rounds.c',
  'tallies.c',
  'threads.c',
  dependencies: play_deps,
)
play_dep = declare_dependency(link_with: play_lib, dependencies: play_deps)
