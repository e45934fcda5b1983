foreach name : ['intervals', 'sampling', 'verdicts']
  program = executable(
    'test-' + name,
    'test-' + name + '.c',
    dependencies: [support_dep, stats_dep],
  )
  test(name, program, suite: 'stats', kwargs: test_defaults)
endforeach
