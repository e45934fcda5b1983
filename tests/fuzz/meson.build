foreach name, dependency : {'assembler': asm_dep, 'experiment': experiment_dep, 'options': cli_dep}
  program = executable(
    'fuzz-' + name,
    'fuzz-' + name + '.c',
    get_option('fuzz') ? [] : 'replay.c',
    include_directories: include_directories('..'),
    link_args: get_option('fuzz') ? '-fsanitize=fuzzer' : [],
    dependencies: dependency,
  )
  if not get_option('fuzz')
    seeds = meson.current_source_dir() / 'seeds' / name
    test('seeds-' + name, program, args: seeds, suite: 'fuzz', kwargs: test_defaults)
  endif
endforeach
