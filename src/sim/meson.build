sim_deps = [redcode_dep]

# Thousands of specialised handlers pay only in an optimised build. Debug and sanitizer builds run
# the same code through the general handlers, and compile it in a moment.
specialise = get_option('optimization') in ['2', '3'] and get_option('b_sanitize') == 'none'
machine_args = ['-DCG_SPECIALISE=@0@'.format(specialise.to_int())]

handler_args = []
handler_options = []
if specialise and cc.get_id() == 'gcc'
  # A handler is a few lines without loops: more passes make it no faster, only slower to build.
  # Link-time optimisation cannot keep registers reserved.
  handler_options = ['optimization=1', 'debug=false', 'b_lto=false']
  handler_args = ['-foptimize-sibling-calls', '-falign-functions=16']
endif
handlers_lib = static_library(
  'cg-sim-handlers',
  'handlers/jumps.c',
  'handlers/limited.c',
  'handlers/machine.c',
  'handlers/moves.c',
  'handlers/skips.c',
  'handlers/sums.c',
  c_args: machine_args + handler_args,
  override_options: handler_options,
  dependencies: sim_deps,
)

sim_lib = static_library(
  'cg-sim',
  'activity.c',
  'batch-engine.c',
  'execute.c',
  'metrics.c',
  'placement.c',
  'pspace.c',
  'simulator.c',
  'stepper.c',
  'text-series.c',
  c_args: machine_args,
  link_whole: handlers_lib,
  dependencies: sim_deps,
)
sim_dep = declare_dependency(link_with: sim_lib, dependencies: sim_deps)
