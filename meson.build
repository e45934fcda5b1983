project(
  'coregauge',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>= 0.64',
  default_options: ['c_std=gnu11', 'buildtype=release', 'warning_level=2'],
)

app_id = 'org.coregauge.Coregauge'
wheel = get_option('wheel')
has_programs = get_option('cli') and not wheel

if not add_languages('c', native: false, required: false)
  error('Coregauge needs a C compiler. On Debian and Ubuntu: sudo apt install gcc libc6-dev')
endif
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

# Whoever comes through pip hears of all that the library lacks at once.
needed = {'include_type': 'system', 'required': false}
glib_dep = dependency('gio-2.0', version: '>= 2.74', kwargs: needed)
json_dep = dependency('jansson', version: '>= 2.14', kwargs: needed)
sqlite_dep = dependency('sqlite3', version: '>= 3.37', kwargs: needed)
python = import('python').find_installation()
python_dep = python.dependency(required: false, include_type: 'system')
missing = []
foreach package, found : {
  'pkgconf': glib_dep.found() or find_program('pkg-config', required: false).found(),
  'libglib2.0-dev': glib_dep.found(),
  'libjansson-dev': json_dep.found(),
  'libsqlite3-dev': sqlite_dep.found(),
  'python3-dev': python_dep.found() or not (wheel or get_option('python').enabled()),
}
  if not found
    missing += package
  endif
endforeach
if missing.length() > 0
  error(
    'System packages are missing, or older than those of Debian 12.',
    'On Debian and Ubuntu: sudo apt install', ' '.join(missing),
  )
endif
has_python = python_dep.found() and not get_option('python').disabled()
math_dep = cc.find_library('m')

fs = import('fs')
if not has_programs
  subdir('src')
  subdir_done()
endif

cairo_dep = dependency('pangocairo', include_type: 'system')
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
