app_sources += files(
  'background.c',
  'command-box.c',
  'file-dialogs.c',
  'page-wheel.c',
  'parts.c',
  'sentences.c',
  'syntax.c',
  'table-view.c',
  'widgets.c',
)
