lib_deps = [remote_dep, studies_dep, store_dep, report_json_dep]
lib_parts = static_library(
  'cg-lib',
  'call.c',
  'context.c',
  'experiment.c',
  'measure.c',
  'melee.c',
  'messages.c',
  'pairings.c',
  'settings.c',
  'warrior.c',
  # A report of progress may never return: C++ can throw, and Python ends its daemon threads there
  # when it exits. The cleanups must then run, to stop the threads that use the caller's stack.
  c_args: '-fexceptions',
  dependencies: lib_deps,
)

if wheel
  # A wheel has the library inside its extension module.
  coregauge_dep = declare_dependency(
    link_with: lib_parts,
    link_args: '-Wl,--exclude-libs,ALL',
    include_directories: include_directories('.'),
    dependencies: lib_deps,
  )
else
  libcoregauge = shared_library(
    'coregauge',
    link_whole: lib_parts,
    link_args: [
      '-Wl,--version-script=' + meson.current_source_dir() / 'coregauge.map',
      # GLib keeps pointers into it.
      '-Wl,-z,nodelete',
    ],
    link_depends: 'coregauge.map',
    dependencies: lib_deps,
    version: meson.project_version(),
    soversion: 0,
    install: true,
  )
  install_headers('coregauge.h')
  import('pkgconfig').generate(
    libcoregauge,
    description: 'Assembles, plays and measures Core War warriors',
  )
  coregauge_dep = declare_dependency(
    link_with: libcoregauge,
    include_directories: include_directories('.'),
  )
endif

subdir('python/coregauge')
