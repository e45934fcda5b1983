fixture_lib = static_library('cg-test-store', 'fixture.c', dependencies: [support_dep, store_dep])
foreach name : ['disks', 'faults', 'frozen', 'history', 'kills', 'recall', 'versions']
  program = executable(
    'test-' + name,
    'test-' + name + '.c',
    c_args: '-DSAMPLE_FOLDER="@0@"'.format(meson.current_source_dir()),
    link_with: fixture_lib,
    dependencies: [support_dep, store_dep, report_dep],
  )
  test(name, program, suite: 'store', depends: cli, kwargs: test_defaults)
endforeach
