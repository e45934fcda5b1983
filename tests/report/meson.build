program = executable('test-report', 'test-report.c', dependencies: [support_dep, report_dep])
test('report', program, suite: 'report', kwargs: test_defaults)
