# PoCL keeps the kernels that it has compiled, which spares every later test a few seconds.
gpu_env = test_env
gpu_env.set('OCL_ICD_VENDORS', '/etc/OpenCL/vendors/')
gpu_env.set('POCL_CACHE_DIR', meson.current_build_dir() / 'pocl-cache')

foreach name : ['kernel', 'backend']
  program = executable('test-' + name, 'test-' + name + '.c', dependencies: [support_dep])
  test('gpu-' + name, program, suite: 'gpu', depends: cli, kwargs: test_defaults + {'env': gpu_env})
endforeach
