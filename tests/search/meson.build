foreach name : ['code', 'values']
  program = executable('test-' + name, 'test-' + name + '.c', dependencies: [support_dep, search_dep])
  test(name, program, suite: 'search', kwargs: test_defaults)
endforeach
