store_dep = declare_dependency(dependencies: [measure_dep, sqlite_dep])
