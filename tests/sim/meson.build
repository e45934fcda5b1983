test(
  'replay',
  executable('test-replay', 'test-replay.c', dependencies: [support_dep, asm_dep, sim_dep]),
  suite: 'sim',
  kwargs: test_defaults,
)

foreach name : ['batch', 'placement', 'player', 'stepper']
  program = executable(
    'test-' + name,
    'test-' + name + '.c',
    c_args: machine_args,
    dependencies: [support_dep, sim_dep],
  )
  test(name, program, suite: 'sim', kwargs: test_defaults)
endforeach
