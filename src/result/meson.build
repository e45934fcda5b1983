result_dep = declare_dependency(dependencies: [redcode_dep, json_dep])
