replay_deps = [asm_dep, sim_dep]
replay_lib = static_library(
  'cg-replay',
  'breakpoint.c',
  'case-search.c',
  'divergence.c',
  'edit.c',
  'formula-parser.c',
  'formula.c',
  'instant.c',
  'preview.c',
  'recording.c',
  'replay.c',
  'sieve.c',
  'stops.c',
  dependencies: replay_deps,
)
replay_dep = declare_dependency(link_with: replay_lib, dependencies: replay_deps)
