app_sources += files(
  'hill-jobs.c',
  'hills-view.c',
  'new-hill-dialog.c',
  'open-hill.c',
  'standings-view.c',
)
