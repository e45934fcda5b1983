stats_dep = declare_dependency(dependencies: [redcode_dep])
