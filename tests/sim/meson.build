foreach name : ['batch-engine', 'placement', 'simulator', 'stepper']
  program = executable(
    'test-' + name,
    'test-' + name + '.c',
    c_args: machine_args,
    dependencies: [support_dep, sim_dep],
  )
  test(name, program, suite: 'sim', kwargs: test_defaults)
endforeach
