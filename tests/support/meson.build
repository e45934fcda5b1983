support_deps = [studies_dep]
support_lib = static_library(
  'cg-test-support',
  'command.c',
  'measuring.c',
  'support.c',
  'tables.c',
  include_directories: include_directories('..'),
  dependencies: support_deps,
)
support_dep = declare_dependency(
  link_with: support_lib,
  include_directories: include_directories('..'),
  dependencies: support_deps,
)
