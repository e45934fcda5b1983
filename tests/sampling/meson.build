foreach name : ['coverage']
  program = executable('test-' + name, 'test-' + name + '.c', dependencies: [support_dep])
  test(name, program, suite: 'sampling', kwargs: test_defaults)
endforeach
