foreach name : ['backends', 'dispatcher']
  program = executable('test-' + name, 'test-' + name + '.c', dependencies: [support_dep])
  test(name, program, suite: 'play', kwargs: test_defaults)
endforeach
