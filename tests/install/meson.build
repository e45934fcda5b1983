test(
  'placeholders',
  find_program('../../build-aux/translations'),
  args: ['check', 'placeholders'],
  suite: 'install',
)

test(
  'installed',
  find_program('test-installed.py'),
  args: [
    meson.project_build_root(),
    get_option('prefix') / get_option('bindir'),
    get_option('prefix') / datadir,
    get_option('prefix') / get_option('mandir'),
  ],
  depends: [
    cli,
    libcoregauge,
    python_package,
    catalogues,
    man_pages,
    get_option('app') ? [app, desktop_files, manual] : [],
  ],
  suite: 'install',
  kwargs: test_defaults,
)

test(
  'locale',
  find_program('test-locale.py'),
  depends: [cli, catalogues],
  suite: 'install',
  kwargs: test_defaults,
)

test('includes', find_program('test-includes.py'), suite: 'install', kwargs: test_defaults)
