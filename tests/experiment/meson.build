foreach name : ['json']
  program = executable('test-' + name, 'test-' + name + '.c', dependencies: [support_dep])
  test(name, program, suite: 'experiment', kwargs: test_defaults)
endforeach
