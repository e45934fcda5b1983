# The program reads this copy when it runs from the build folder.
compiled_schemas = gnome.compile_schemas(
  build_by_default: true,
  depend_files: app_id + '.gschema.xml',
)
install_data(app_id + '.gschema.xml', install_dir: datadir / 'glib-2.0/schemas')

install_data('icons' / app_id + '.svg', install_dir: datadir / 'icons/hicolor/scalable/apps')
install_data(
  'icons' / app_id + '-symbolic.svg',
  install_dir: datadir / 'icons/hicolor/symbolic/apps',
)
install_subdir('syntax', install_dir: datadir / 'coregauge/data')

desktop_files = []
foreach file : [
  {'suffix': '.desktop', 'type': 'desktop', 'folder': 'applications'},
  {'suffix': '.metainfo.xml', 'type': 'xml', 'folder': 'metainfo'},
  {'suffix': '.xml', 'type': 'xml', 'folder': 'mime/packages'},
]
  desktop_files += i18n.merge_file(
    input: app_id + file['suffix'] + '.in',
    output: app_id + file['suffix'],
    type: file['type'],
    po_dir: '../po',
    install: true,
    install_dir: datadir / file['folder'],
  )
endforeach

# Not under doc/, which a system may leave out.
manual = custom_target(
  output: 'manual',
  depfile: 'manual.d',
  command: [
    find_program('../build-aux/make-manual'),
    find_program('cmark-gfm'),
    '@OUTPUT@',
    '@DEPFILE@',
  ],
  install: true,
  install_dir: datadir / 'coregauge/data',
)

gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: find_program('gtk4-update-icon-cache', required: false).found(),
  update_desktop_database: find_program('update-desktop-database', required: false).found(),
  update_mime_database: true,
)
