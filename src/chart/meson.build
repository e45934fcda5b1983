chart_dep = declare_dependency(dependencies: [result_dep, cairo_dep])
