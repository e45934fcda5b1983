app_deps = [
  replay_dep,
  remote_dep,
  studies_dep,
  store_dep,
  report_dep,
  dependency('gtk4', version: '>= 4.8', include_type: 'system'),
  dependency('libadwaita-1', version: '>= 1.2', include_type: 'system'),
  dependency('gtksourceview-5', version: '>= 5.6', include_type: 'system'),
  declare_dependency(
    compile_args: [
      '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
      '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
      '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
      '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
      '-DGTK_SOURCE_VERSION_MIN_REQUIRED=GTK_SOURCE_VERSION_5_6',
      '-DGTK_SOURCE_VERSION_MAX_ALLOWED=GTK_SOURCE_VERSION_5_6',
    ],
  ),
]

app_sources = files(
  'application.c',
  'field-list.c',
  'devices-group.c',
  'hosts-page.c',
  'preferences.c',
  'sidebar.c',
  'window-actions.c',
  'window-focus.c',
  'window-saving.c',
  'window.c',
)
subdir('widgets')
subdir('document')
subdir('editor')
subdir('battle')
subdir('wizard')
subdir('results')
subdir('hills')

app_lib = static_library(
  'cg-app',
  app_sources,
  c_pch: 'pch/toolkit.h',
  # For clang-tidy, which cannot read gcc's precompiled form.
  include_directories: include_directories('pch'),
  dependencies: app_deps,
)

# Nothing refers to the resources by name, so the linker has to be told to keep them.
resources_lib = static_library(
  'cg-resources',
  app_resources,
  compiled_schemas,
  dependencies: glib_dep,
)
app_dep = declare_dependency(link_with: app_lib, link_whole: resources_lib, dependencies: app_deps)

app = executable('coregauge', 'main.c', dependencies: app_dep, install: true)
