test(
  'replay',
  executable('test-replay', 'test-replay.c', dependencies: [support_dep, asm_dep, sim_dep]),
  suite: 'sim',
  kwargs: test_defaults,
)
