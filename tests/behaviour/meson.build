foreach name : ['autopsy', 'classify']
  program = executable('test-' + name, 'test-' + name + '.c', dependencies: support_dep)
  test(name, program, suite: 'behaviour', kwargs: test_defaults)
endforeach
