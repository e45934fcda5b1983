search_deps = [sampling_dep]
search_lib = static_library(
  'cg-search',
  'race.c',
  'space.c',
  dependencies: search_deps,
)
search_dep = declare_dependency(link_with: search_lib, dependencies: search_deps)
