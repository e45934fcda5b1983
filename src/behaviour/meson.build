behaviour_deps = [sim_dep]
behaviour_lib = static_library(
  'cg-behaviour',
  'autopsy.c',
  'class.c',
  'classify.c',
  'loss.c',
  'traits.c',
  dependencies: behaviour_deps,
)
behaviour_dep = declare_dependency(link_with: behaviour_lib, dependencies: behaviour_deps)
