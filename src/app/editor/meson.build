app_sources += files(
  'diagnostic-marks.c',
  'editor-page.c',
  'editor-view.c',
  'listing.c',
  'problem-list.c',
  'syntax.c',
)
