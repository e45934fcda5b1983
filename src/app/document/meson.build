app_sources += files(
  'document-file.c',
  'document.c',
  'draft.c',
  'keep-version.c',
  'recent.c',
  'session.c',
  'source-name.c',
  'templates.c',
  'workspace.c',
)
