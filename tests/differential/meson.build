# It needs a pMARS, so it is run by hand: see docs/development.md.
executable(
  'differential',
  'differential.c',
  'generate.c',
  include_directories: include_directories('..'),
  dependencies: cli_dep,
)
