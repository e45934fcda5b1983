report_dep = declare_dependency(dependencies: [chart_dep])
