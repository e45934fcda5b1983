foreach name : ['coverage', 'experiment-json', 'runner']
  program = executable(
    'test-' + name,
    'test-' + name + '.c',
    dependencies: [support_dep, measure_dep],
  )
  test(name, program, suite: 'measure', kwargs: test_defaults)
endforeach
