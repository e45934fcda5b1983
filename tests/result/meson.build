program = executable('test-result', 'test-result.c', dependencies: [support_dep, result_dep])
test('result', program, suite: 'result', kwargs: test_defaults)
