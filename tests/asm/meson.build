foreach name : ['assembler', 'expression', 'source-file']
  program = executable('test-' + name, 'test-' + name + '.c', dependencies: [support_dep, asm_dep])
  test(name, program, suite: 'asm', kwargs: test_defaults)
endforeach
