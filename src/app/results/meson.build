app_sources += files('measurements-view.c')
