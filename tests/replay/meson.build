foreach name : ['debugging', 'formula', 'replay']
  program = executable('test-' + name, 'test-' + name + '.c', dependencies: [support_dep, replay_dep])
  test(name, program, suite: 'replay', kwargs: test_defaults)
endforeach
