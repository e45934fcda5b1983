app_sources += files(
  'chart-view.c',
  'export-button.c',
  'export.c',
  'gain-entry.c',
  'measurements-view.c',
  'result-page.c',
  'result-view.c',
  'rounds-popover.c',
  'run-list.c',
  'run.c',
  'table-view.c',
  'watch-popover.c',
)
