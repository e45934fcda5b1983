redcode_deps = [base_dep]
redcode_lib = static_library(
  'cg-redcode',
  'instruction.c',
  'rule-fields.c',
  'rules-binary.c',
  'rules.c',
  'warrior.c',
  dependencies: redcode_deps,
)
redcode_dep = declare_dependency(link_with: redcode_lib, dependencies: redcode_deps)
