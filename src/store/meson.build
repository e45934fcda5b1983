store_deps = [studies_dep, sqlite_dep, dependency('threads')]
store_lib = static_library(
  'cg-store',
  'cache.c',
  'checkpoints.c',
  'classes.c',
  'database.c',
  'hill-changes.c',
  'hill-experiments.c',
  'hills.c',
  'history.c',
  'notebook.c',
  'store.c',
  'transaction.c',
  'versions.c',
  'winner-place.c',
  dependencies: store_deps,
)
store_dep = declare_dependency(link_with: store_lib, dependencies: store_deps)
