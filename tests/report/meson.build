foreach name : ['document', 'report']
  program = executable('test-' + name, 'test-@0@.c'.format(name), dependencies: [support_dep, report_dep])
  test(name, program, suite: 'report', kwargs: test_defaults)
endforeach
