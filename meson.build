project(
  'coregauge',
  'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>= 0.64',
  default_options: ['c_std=gnu11', 'buildtype=release', 'warning_level=2'],
)

app_id = 'org.coregauge.Coregauge'
cc = meson.get_compiler('c')

add_project_arguments(
  '-DGETTEXT_PACKAGE="coregauge"',
  '-DG_LOG_DOMAIN="Coregauge"',
  '-DCG_VERSION="@0@"'.format(meson.project_version()),
  '-DCG_APP_ID="@0@"'.format(app_id),
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  cc.get_supported_arguments(
    # Callbacks must take every argument that GLib passes.
    '-Wno-unused-parameter',
    '-Wno-missing-field-initializers',
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wstrict-prototypes',
    '-Wshadow',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
    # A seed must give the same figures on processors with fused multiply-add.
    '-ffp-contract=off',
  ),
  language: 'c',
)

if get_option('fuzz')
  add_project_arguments('-fsanitize=fuzzer-no-link', '-fno-sanitize-recover=all', language: 'c')
endif

glib_dep = dependency('gio-2.0', version: '>= 2.74', include_type: 'system')
json_dep = dependency('jansson', version: '>= 2.14', include_type: 'system')
cairo_dep = dependency('pangocairo', include_type: 'system')
sqlite_dep = dependency('sqlite3', version: '>= 3.37', include_type: 'system')
math_dep = cc.find_library('m')

fs = import('fs')
i18n = import('i18n')
datadir = get_option('datadir')

install_subdir('warriors', install_dir: datadir / 'coregauge')
install_subdir('docs', install_dir: datadir / 'doc/coregauge')
install_data('LICENSE', 'README.md', install_dir: datadir / 'doc/coregauge')

subdir('po')
if get_option('app')
  gnome = import('gnome')
  subdir('data')
  subdir('ui')
endif
subdir('src')
subdir('data/shell')
if get_option('tests')
  subdir('tests')
endif
