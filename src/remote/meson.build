remote_deps = [play_dep, stats_dep]
remote_lib = static_library(
  'cg-remote',
  'answer.c',
  'envelope.c',
  'shard-codec.c',
  'shard.c',
  'slurm/answers.c',
  'slurm/backend.c',
  'slurm/job-folder.c',
  'slurm/job-script.c',
  'ssh/backend.c',
  'ssh/child.c',
  'ssh/connections.c',
  'ssh/hosts.c',
  'ssh/login.c',
  'ssh/parallel.c',
  'worker-path.c',
  dependencies: remote_deps,
)
remote_dep = declare_dependency(link_with: remote_lib, dependencies: remote_deps)
