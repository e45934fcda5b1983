app_sources += files('battle-view.c')
