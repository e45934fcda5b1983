search_deps = [sampling_dep]
search_lib = static_library(
  'cg-search',
  'brood.c',
  'checkpoint.c',
  'islands.c',
  'race.c',
  'search.c',
  'stages.c',
  'variant.c',
  'code/code-breeder.c',
  'code/mutation.c',
  'code/sketch.c',
  'code/source.c',
  'code/vocabulary.c',
  'values/condition.c',
  'values/patches.c',
  'values/space.c',
  'values/value-breeder.c',
  'values/variable.c',
  dependencies: search_deps,
)
search_dep = declare_dependency(link_with: search_lib, dependencies: search_deps)
