foreach name : ['assembler', 'assist', 'causes', 'expression', 'rewriting', 'source-file']
  program = executable('test-' + name, 'test-' + name + '.c', dependencies: [support_dep])
  test(name, program, suite: 'asm', kwargs: test_defaults)
endforeach
