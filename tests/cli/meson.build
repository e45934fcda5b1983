foreach name : ['classes', 'battle', 'check', 'choice', 'evolve', 'hills', 'history', 'limits', 'measure', 'names', 'notebook', 'outputs', 'traps']
  program = executable('test-' + name, 'test-' + name + '.c', dependencies: [support_dep, store_dep])
  test(name, program, suite: 'cli', depends: [cli, mars], kwargs: test_defaults)
endforeach

program = executable('test-rules', 'test-rules.c', dependencies: [support_dep, cli_dep])
test('rules', program, suite: 'cli', kwargs: test_defaults)
