test(
  'library',
  executable('test-library', 'test-library.c', dependencies: [coregauge_dep, support_dep]),
  suite: 'lib',
  kwargs: test_defaults,
)

sanitizers = get_option('b_sanitize')
test(
  'interface',
  find_program('test-interface.py'),
  args: [
    libcoregauge,
    meson.project_build_root() / 'meson-uninstalled',
    cc.cmd_array(),
    sanitizers == 'none' ? [] : ['-fsanitize=' + sanitizers],
  ],
  suite: 'lib',
  kwargs: test_defaults,
)

# An interpreter that was built without a sanitizer cannot load a module that was built with one.
if has_python and sanitizers == 'none'
  python_env = test_env
  python_env.prepend('PYTHONPATH', meson.project_build_root() / 'src/lib/python')
  foreach name : ['arguments', 'figures', 'processes']
    test(
      'python-' + name,
      python,
      args: ['-X', 'dev', files('test-@0@.py'.format(name))],
      depends: [python_package, cli],
      suite: 'lib',
      kwargs: test_defaults + {'env': python_env},
    )
  endforeach
endif
