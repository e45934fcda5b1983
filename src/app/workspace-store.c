#include "app/workspace.h"

#define STORE_KEY "cg-store"

CgStore *cg_workspace_get_store(CgWorkspace *self)
{
    GObject *application = G_OBJECT(g_application_get_default());
    if (!g_object_get_data(application, STORE_KEY))
        g_object_set_data_full(application, STORE_KEY, cg_store_new(NULL),
                               (GDestroyNotify)cg_store_unref);
    return g_object_get_data(application, STORE_KEY);
}

CgResources cg_workspace_get_resources(CgWorkspace *self)
{
    return (CgResources){g_settings_get_uint(cg_workspace_get_settings(self), "threads"),
                         cg_store_archive(cg_workspace_get_store(self))};
}
