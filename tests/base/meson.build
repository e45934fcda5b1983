foreach name : ['diff', 'files', 'text']
  program = executable('test-' + name, 'test-' + name + '.c', dependencies: support_dep)
  test(name, program, suite: 'base', kwargs: test_defaults)
endforeach
