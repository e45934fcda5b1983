# Each folder is a static library, and may include only the folders listed above it.
src_include = include_directories('.')

subdir('base')
subdir('redcode')
subdir('asm')
subdir('sim')
subdir('stats')
subdir('result')
subdir('measure')
subdir('remote')
subdir('studies')
subdir('store')
subdir('chart')
subdir('report')
subdir('cli')
if get_option('app')
  subdir('app')
endif
