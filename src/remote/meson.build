remote_deps = [measure_dep]
remote_lib = static_library(
  'cg-remote',
  'answer.c',
  'child.c',
  'crew.c',
  'envelope.c',
  'fleet.c',
  'hosts.c',
  'inbox.c',
  'job-folder.c',
  'job-script.c',
  'login.c',
  'parallel.c',
  'shard-codec.c',
  'shard.c',
  'wave.c',
  dependencies: remote_deps,
)
remote_dep = declare_dependency(link_with: remote_lib, dependencies: remote_deps)
