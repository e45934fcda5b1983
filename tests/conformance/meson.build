program = executable('test-conformance', 'test-conformance.c', dependencies: support_dep)

# Each file of answers, and the options that make `battle` give them.
foreach answers, options : {
  'pmars-0.9.2': ['--pmars', '0.9.2'],
  'pmars-0.9.5': [],
  'faults': ['--pmars', '0.9.2'],
}
  test(
    answers,
    program,
    args: [meson.current_source_dir() / answers + '.jsonl', options],
    suite: 'conformance',
    depends: cli,
    kwargs: test_defaults,
  )
endforeach
