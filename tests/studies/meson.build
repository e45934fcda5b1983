foreach name : ['compare', 'duel', 'hill', 'noise', 'pspace', 'rank', 'rounding', 'score', 'statements', 'testing', 'tune']
  program = executable(
    'test-' + name,
    'test-' + name + '.c',
    dependencies: [support_dep, report_dep],
  )
  test(name, program, suite: 'studies', kwargs: test_defaults)
endforeach
