base_deps = [glib_dep, json_dep, math_dep]
base_lib = static_library(
  'cg-base',
  'binary.c',
  'diff.c',
  'error.c',
  'files.c',
  'gzip.c',
  'json.c',
  'paths.c',
  'signals.c',
  'text.c',
  c_args: [
    '-DCG_BUILD_DIR="@0@"'.format(meson.project_build_root()),
    '-DCG_SOURCE_DIR="@0@"'.format(meson.project_source_root()),
    '-DCG_PREFIX="@0@"'.format(get_option('prefix')),
    '-DCG_BIN_DIR="@0@"'.format(get_option('bindir')),
    '-DCG_DATA_DIR="@0@"'.format(get_option('datadir')),
    '-DCG_LOCALE_DIR="@0@"'.format(get_option('localedir')),
  ],
  include_directories: src_include,
  dependencies: base_deps,
)
base_dep = declare_dependency(
  link_with: base_lib,
  include_directories: src_include,
  dependencies: base_deps,
)
