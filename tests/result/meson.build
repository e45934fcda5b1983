program = executable('test-result', 'test-result.c', dependencies: [support_dep, result_dep])
test('result', program, suite: 'result', kwargs: test_defaults)

program = executable('test-codec', 'test-codec.c', dependencies: [support_dep, report_dep])
test('codec', program, suite: 'result', kwargs: test_defaults)
