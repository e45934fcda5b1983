# A folder may include only the folders before it, and the build fails otherwise. Each folder at the
# top is a static library.
folders = [
  'base',
  'redcode',
  'asm',
  'sim',
  'sim/handlers',
  'replay',
  'behaviour',
  'stats',
  'result',
  'play',
  'gpu',
  'remote',
  'remote/ssh',
  'remote/slurm',
  'experiment',
  'sampling',
  'search',
  'search/code',
  'search/values',
  'studies',
  'studies/duel',
  'studies/score',
  'studies/noise',
  'studies/compare',
  'studies/hill',
  'studies/profile',
  'studies/rank',
  'studies/searching',
  'studies/tune',
  'studies/evolve',
  'studies/testing',
  'studies/facts', # one module, which reads the results of several studies
  'store',
  'chart',
  'report',
  'lib',
  'lib/python',
  'cli',
  'app/pch',
  'app/widgets',
  'app/document',
  'app/editor',
  'app/battle',
  'app/wizard',
  'app/results',
  'app/hills',
  'app',
]

check_includes = find_program('../build-aux/check-includes')
custom_target(
  output: 'includes-checked',
  depfile: 'includes-checked.d',
  command: [check_includes, meson.current_source_dir(), '@OUTPUT@', folders],
  build_by_default: true,
)

src_include = include_directories('.')
left_out = has_programs ? [] : ['chart', 'cli', 'app']
left_out += get_option('app') ? [] : ['app']
foreach folder : folders
  if not folder.contains('/') and folder not in left_out
    subdir(folder)
  endif
endforeach
