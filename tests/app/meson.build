with_display = find_program('with-display')

harness_deps = [app_dep, support_dep]
harness_lib = static_library('cg-test-harness', 'harness.c', 'measuring.c', dependencies: harness_deps)
harness_dep = declare_dependency(link_with: harness_lib, dependencies: harness_deps)

window_tests = ['battle', 'debugger', 'editor', 'hills', 'journey', 'measurements', 'profile', 'questions', 'versions', 'twin', 'window']

foreach name : window_tests
  program = executable('test-' + name, 'test-' + name + '.c', dependencies: harness_dep)
  test(name, with_display, args: program, suite: 'app', kwargs: test_defaults)
endforeach
