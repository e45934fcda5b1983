asm_deps = [redcode_dep]
asm_lib = static_library(
  'cg-asm',
  'assembler.c',
  'constants.c',
  'diagnostic.c',
  'dialect.c',
  'encoder.c',
  'expander.c',
  'expansion.c',
  'expression.c',
  'lexer.c',
  'lines.c',
  'operand.c',
  'source-file.c',
  'symbols.c',
  'unit.c',
  dependencies: asm_deps,
)
asm_dep = declare_dependency(link_with: asm_lib, dependencies: asm_deps)
