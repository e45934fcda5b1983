gpu_deps = [play_dep, dependency('dl')]
kernel_source = custom_target(
  input: 'kernel.cl',
  output: 'kernel-source.c',
  command: [find_program('../../build-aux/embed-text'), 'cg_kernel_source', '@INPUT@'],
  capture: true,
)
gpu_lib = static_library(
  'cg-gpu',
  'backend.c',
  'check.c',
  'devices.c',
  'kernel.c',
  'layout.c',
  'opencl.c',
  'shared-device.c',
  kernel_source,
  dependencies: gpu_deps,
)
gpu_dep = declare_dependency(link_with: gpu_lib, dependencies: gpu_deps)
