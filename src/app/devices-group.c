#include "app/devices-group.h"

#include "app/widgets/background.h"
#include "app/widgets/parts.h"
#include "app/widgets/widgets.h"
#include "gpu/backend.h"

#include <glib/gi18n.h>

typedef struct {
    GSettings *settings;
    GArray *entries;
} Search;

static void free_search(gpointer data)
{
    Search *search = data;
    g_object_unref(search->settings);
    g_clear_pointer(&search->entries, g_array_unref);
    g_free(search);
}

static void find_devices(gpointer search)
{
    ((Search *)search)->entries = cg_list_devices(CG_DEVICE_AUTO);
}

static const char *role_of(const CgDeviceEntry *entry, guint index)
{
    if (index == 0)
        return _("Always used");
    if (entry->used)
        return _("Joins in large measurements");
    return g_str_equal(entry->type, "gpu") ? _("Not used") : _("Not used, as it is no GPU");
}

static void show_devices(gpointer group, gpointer data)
{
    const Search *search = data;
    gboolean has_gpu = FALSE;
    for (guint i = 0; i < search->entries->len; i++) {
        const CgDeviceEntry *entry = &g_array_index(search->entries, CgDeviceEntry, i);
        g_autoptr(GtkBuilder) parts =
            cg_row_build(CG_RESOURCE_PATH "/device-row.ui", entry->name, role_of(entry, i));
        if (i > 0 && entry->used) {
            has_gpu = TRUE;
            cg_widget_set_spoken_name(cg_part(parts, "use"), _("Use the GPU"));
            gtk_widget_set_visible(cg_part(parts, "use"), TRUE);
            g_settings_bind(search->settings, "use-gpu", cg_part(parts, "use"), "active",
                            G_SETTINGS_BIND_DEFAULT);
        }
        adw_preferences_group_add(group, cg_part(parts, "row"));
    }
    adw_preferences_group_set_description(
        group, has_gpu ? _("The results are the same on each.")
                       : _("A GPU with an OpenCL driver would speed up large measurements."));
}

void cg_devices_group_fill(AdwPreferencesGroup *group, GSettings *settings)
{
    Search search = {g_object_ref(settings)};
    cg_in_background_cancellable(group, NULL, find_devices, show_devices,
                                 g_memdup2(&search, sizeof search), free_search);
}
