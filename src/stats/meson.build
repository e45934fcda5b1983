stats_deps = [redcode_dep]
stats_lib = static_library(
  'cg-stats',
  'bernstein.c',
  'betting.c',
  'correlation.c',
  'duel.c',
  'mixture.c',
  'moments.c',
  'random.c',
  'ranking.c',
  'selection.c',
  'sequence.c',
  'tally.c',
  'test-run.c',
  'verdict.c',
  dependencies: stats_deps,
)
stats_dep = declare_dependency(link_with: stats_lib, dependencies: stats_deps)
