test_release = find_program('test-release.py')
first_release = meson.current_source_dir() / '0.1.0'

test('release-0.1.0', test_release, args: first_release, depends: cli, suite: 'release', kwargs: test_defaults)

if get_option('app')
  test(
    'release-0.1.0-window',
    with_display,
    args: [test_release.full_path(), first_release, executable('test-window', 'test-window.c', dependencies: harness_dep)],
    suite: 'release',
    kwargs: test_defaults,
  )
endif
