# The program reads this copy when it runs from the build folder.
compiled_schemas = gnome.compile_schemas(
  build_by_default: true,
  depend_files: app_id + '.gschema.xml',
)

install_data(app_id + '.gschema.xml', install_dir: get_option('datadir') / 'glib-2.0/schemas')
install_data(
  'icons' / app_id + '.svg',
  install_dir: get_option('datadir') / 'icons/hicolor/scalable/apps',
)
install_subdir('syntax', install_dir: get_option('datadir') / 'coregauge/data')
gnome.post_install(glib_compile_schemas: true)
