measure_dep = declare_dependency(dependencies: [asm_dep, sim_dep, stats_dep, result_dep])
