# This folder of the build is the package too, so that it can be imported without installing.
python_package = []
if has_python
  python_package += [
    python.extension_module(
      '_native',
      '../native.c',
      dependencies: [coregauge_dep, python_dep],
      install: true,
      subdir: 'coregauge',
    ),
  ]
  python_files = [
    '__init__.py',
    '_arguments.py',
    '_errors.py',
    '_loading.py',
    '_native.pyi',
    '_playing.py',
    '_warrior.py',
    'py.typed',
  ]
  python.install_sources(python_files, pure: false, subdir: 'coregauge')
  foreach file : python_files
    python_package += fs.copyfile(file)
  endforeach
endif
