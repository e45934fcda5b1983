play_deps = [sim_dep, stats_dep, result_dep, json_dep]
play_lib = static_library(
  'cg-play',
  'packing.c',
  'partial-table.c',
  'round-cache.c',
  'round-saver.c',
  'threads.c',
  dependencies: play_deps,
)
play_dep = declare_dependency(link_with: play_lib, dependencies: play_deps)
