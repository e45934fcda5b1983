/* The application: its settings, its shortcuts, and the files named on the command line. */
#pragma once

#include "store/store.h"

#include <adwaita.h>

#define CG_TYPE_APPLICATION (cg_application_get_type())
G_DECLARE_FINAL_TYPE(CgApplication, cg_application, CG, APPLICATION, AdwApplication)

CgApplication *cg_application_new(void);

/* Owned by the application, from its start-up on. */
GSettings *cg_application_get_settings(CgApplication *self);
CgStore *cg_application_get_store(CgApplication *self);
