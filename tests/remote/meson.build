foreach name : ['hosts', 'job-array', 'shards']
  program = executable(
    'test-' + name,
    'test-' + name + '.c',
    c_args: '-DTEST_FOLDER="@0@"'.format(meson.current_source_dir()),
    dependencies: [support_dep, remote_dep],
  )
  test(name, program, suite: 'remote', depends: cli, kwargs: test_defaults)
endforeach
