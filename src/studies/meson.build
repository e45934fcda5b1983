studies_dep = declare_dependency(dependencies: [measure_dep])
