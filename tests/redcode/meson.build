foreach name : ['redcode']
  program = executable('test-' + name, 'test-' + name + '.c', dependencies: support_dep)
  test(name, program, suite: 'redcode', kwargs: test_defaults)
endforeach
