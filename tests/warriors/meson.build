program = executable('test-warriors', 'test-warriors.c', dependencies: [support_dep])
test('warriors', program, suite: 'warriors', kwargs: test_defaults)
