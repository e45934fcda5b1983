chart_samples_lib = static_library('cg-chart-samples', 'samples.c', dependencies: chart_dep)

foreach name : ['draw', 'export', 'scale']
  program = executable(
    'test-' + name,
    'test-' + name + '.c',
    link_with: chart_samples_lib,
    dependencies: [support_dep, chart_dep],
  )
  test(name, program, suite: 'chart', kwargs: test_defaults)
endforeach
