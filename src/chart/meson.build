chart_deps = [result_dep, cairo_dep, math_dep]
chart_lib = static_library(
  'cg-chart',
  'axes.c',
  'data.c',
  'draw.c',
  'export.c',
  'grid.c',
  'guides.c',
  'header.c',
  'hover.c',
  'lines.c',
  'marks.c',
  'palette.c',
  'plot.c',
  'rows.c',
  'scale.c',
  'scene-paint.c',
  'scene.c',
  dependencies: chart_deps,
)
chart_dep = declare_dependency(link_with: chart_lib, dependencies: chart_deps)
