test_env = environment({
  'COREGAUGE_SHARED': meson.project_source_root() / '..' / 'shared',
  'COREGAUGE_CLI': cli.full_path(),
  'COREGAUGE_MARS': mars.full_path(),
  # Only the gpu suite meets this machine's OpenCL drivers.
  'OCL_ICD_VENDORS': meson.current_build_dir() / 'no-drivers',
  'G_DEBUG': 'gc-friendly',
  'G_SLICE': 'always-malloc',
  'XDG_DATA_HOME': meson.current_build_dir() / 'data-home',
  'LC_ALL': 'C.UTF-8',
  'LANGUAGE': '',
  'PYTHONPATH': meson.current_source_dir() / 'support',
})
test_defaults = {'env': test_env, 'protocol': 'tap', 'timeout': 300}

subdir('support')
subdir('base')
subdir('redcode')
subdir('asm')
subdir('sim')
subdir('replay')
subdir('behaviour')
subdir('stats')
subdir('result')
subdir('play')
subdir('gpu')
subdir('experiment')
subdir('sampling')
subdir('search')
subdir('studies')
subdir('chart')
subdir('report')
subdir('store')
subdir('lib')
subdir('cli')
subdir('conformance')
subdir('remote')
subdir('warriors')
subdir('fuzz')
subdir('differential')
if get_option('app')
  subdir('app')
endif
subdir('release')
subdir('bench')
subdir('install')
