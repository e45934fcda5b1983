app_resources = gnome.compile_resources(
  'resources',
  'coregauge.gresource.xml',
  source_dir: ['.', '../data'],
  c_name: 'cg',
)
