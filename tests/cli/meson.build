foreach name : ['battle', 'check', 'history', 'limits', 'measure', 'names', 'traps']
  program = executable('test-' + name, 'test-' + name + '.c', dependencies: [support_dep, store_dep])
  test(name, program, suite: 'cli', depends: cli, kwargs: test_defaults)
endforeach
