app_sources += files(
  'change-view.c',
  'diagnostic-marks.c',
  'editor-page.c',
  'editor-view.c',
  'listing.c',
  'problem-list.c',
  'proposals.c',
  'syntax.c',
  'versions-dialog.c',
)
