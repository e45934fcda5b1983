#include "app/preferences.h"

#include "app/devices-group.h"
#include "app/hosts-page.h"
#include "app/widgets/page-wheel.h"
#include "app/widgets/widgets.h"
#include "redcode/rules.h"

/* In the order of the row's choices. */
static const char *const styles[] = {"system", "light", "dark"};

/* Each setting is the id of its widget in preferences.ui. */
static const struct {
    const char *key;
    const char *property;
} bindings[] = {
    {"text-size", "value"},      {"author", "text"},       {"complete-while-typing", "active"},
    {"restore-files", "active"}, {"live-gauge", "active"}, {"threads", "value"},
};

static gboolean style_to_position(GValue *value, GVariant *setting, gpointer unused)
{
    for (guint i = 0; i < G_N_ELEMENTS(styles); i++)
        if (g_str_equal(styles[i], g_variant_get_string(setting, NULL)))
            g_value_set_uint(value, i);
    return TRUE;
}

static GVariant *position_to_style(const GValue *value, const GVariantType *type, gpointer unused)
{
    guint position = g_value_get_uint(value);
    return position < G_N_ELEMENTS(styles) ? g_variant_new_string(styles[position]) : NULL;
}

static gboolean pmars_to_position(GValue *value, GVariant *setting, gpointer unused)
{
    const char *name = g_variant_get_string(setting, NULL);
    CgPmars pmars;
    cg_pmars_choose(*name ? name : NULL, &pmars, NULL);
    g_value_set_uint(value, pmars);
    return TRUE;
}

static GVariant *position_to_pmars(const GValue *value, const GVariantType *type, gpointer unused)
{
    guint position = g_value_get_uint(value);
    return position <= CG_PMARS_0_9_5 ? g_variant_new_string(cg_pmars_name(position)) : NULL;
}

void cg_preferences_show(GtkWindow *parent, GSettings *settings)
{
    g_autoptr(GtkBuilder) builder =
        gtk_builder_new_from_resource(CG_RESOURCE_PATH "/preferences.ui");
    for (guint i = 0; i < G_N_ELEMENTS(bindings); i++)
        g_settings_bind(settings, bindings[i].key, gtk_builder_get_object(builder, bindings[i].key),
                        bindings[i].property, G_SETTINGS_BIND_DEFAULT);
    g_settings_bind_with_mapping(settings, "style", gtk_builder_get_object(builder, "style"),
                                 "selected", G_SETTINGS_BIND_DEFAULT, style_to_position,
                                 position_to_style, NULL, NULL);
    g_settings_bind_with_mapping(settings, "pmars", gtk_builder_get_object(builder, "pmars"),
                                 "selected", G_SETTINGS_BIND_DEFAULT, pmars_to_position,
                                 position_to_pmars, NULL, NULL);
    cg_devices_group_fill(ADW_PREFERENCES_GROUP(gtk_builder_get_object(builder, "devices")),
                          settings);
    GtkWindow *window = GTK_WINDOW(gtk_builder_get_object(builder, "preferences"));
    cg_hosts_page_add(ADW_PREFERENCES_WINDOW(window), settings);
    gtk_window_set_transient_for(window, parent);
    cg_window_keep_wheel_on_pages(window);
    gtk_window_present(window);
}
