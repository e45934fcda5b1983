#include "app/application.h"

#include "app/widgets/syntax.h"
#include "app/widgets/widgets.h"
#include "app/window.h"
#include "base/paths.h"

#include <glib/gi18n.h>

struct _CgApplication {
    AdwApplication parent;
    GSettings *settings;
    CgStore *store;
    GtkCssProvider *text_size;
};

G_DEFINE_FINAL_TYPE(CgApplication, cg_application, ADW_TYPE_APPLICATION)

static const struct {
    const char *action;
    const char *keys[3];
} shortcuts[] = {
    {"win.new", {"<Control>n"}},
    {"win.choose-template", {"<Control><Shift>n"}},
    {"win.open", {"<Control>o"}},
    {"win.choose-recent", {"<Control>k"}},
    {"win.save", {"<Control>s"}},
    {"win.save-as", {"<Control><Shift>s"}},
    {"win.revert", {"<Control>r"}},
    {"win.export", {"<Control>e"}},
    {"win.versions", {"<Control><Shift>h"}},
    {"win.close-warrior", {"<Control>w"}},
    {"win.next-warrior", {"<Control>Page_Down"}},
    {"win.previous-warrior", {"<Control>Page_Up"}},
    {"win.choose-field", {"<Control><Shift>o"}},
    {"win.bundled-field", {"<Control><Shift>b"}},
    {"win.starter-field", {"<Control><Alt>b"}},
    {"win.battle", {"F5"}},
    {"win.new-measurement", {"<Control>m"}},
    {"win.tune", {"<Control>t"}},
    {"win.strengthen", {"<Control><Shift>t"}},
    {"win.challenge", {"F4"}},
    {"win.confirm-draft", {"<Control><Shift>m"}},
    {"win.profile", {"<Control><Shift>p"}},
    {"win.live-gauge", {"F7"}},
    {"win.find", {"<Control>f"}},
    {"win.replace", {"<Control>h"}},
    {"win.find-next", {"<Control>g"}},
    {"win.find-previous", {"<Control><Shift>g"}},
    {"win.go-to-label", {"<Control>j"}},
    {"win.go-to-definition", {"F12"}},
    {"win.complete", {"<Control>space"}},
    {"win.explain", {"<Control>i"}},
    {"win.toggle-comment", {"<Control>slash"}},
    {"win.align", {"<Control><Shift>f"}},
    {"win.switch-pane", {"F6"}},
    {"win.next-problem", {"F8"}},
    {"win.show-sidebar", {"F9"}},
    {"win.show-listing", {"<Control>l"}},
    {"win.view::editor", {"<Alt>1"}},
    {"win.view::battle", {"<Alt>2"}},
    {"win.view::measurements", {"<Alt>3"}},
    {"win.view::hills", {"<Alt>4"}},
    {"win.preferences", {"<Control>comma"}},
    {"win.help", {"F1"}},
    {"app.quit", {"<Control>q"}},
};

/* GLib looks for schemas only under the desktop's usual prefixes. */
static GSettings *open_settings(void)
{
    g_autofree char *folder = cg_schema_folder();
    GSettingsSchemaSource *source =
        g_settings_schema_source_new_from_directory(folder, NULL, TRUE, NULL);
    if (!source)
        return g_settings_new(CG_APP_ID);
    g_autoptr(GSettingsSchema) schema = g_settings_schema_source_lookup(source, CG_APP_ID, FALSE);
    g_settings_schema_source_unref(source);
    return schema ? g_settings_new_full(schema, NULL, NULL) : g_settings_new(CG_APP_ID);
}

static gboolean style_to_color_scheme(GValue *value, GVariant *setting, gpointer unused)
{
    const char *style = g_variant_get_string(setting, NULL);
    g_value_set_enum(value, g_str_equal(style, "light")  ? ADW_COLOR_SCHEME_FORCE_LIGHT
                            : g_str_equal(style, "dark") ? ADW_COLOR_SCHEME_FORCE_DARK
                                                         : ADW_COLOR_SCHEME_DEFAULT);
    return TRUE;
}

static void show_about(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    adw_show_about_window(
        gtk_application_get_active_window(self), "application-name", "Coregauge",
        "application-icon", CG_APP_ID, "version", CG_VERSION, "comments",
        _("Write Core War warriors, watch them fight, and measure them with error bars."),
        "copyright", _("© The Coregauge authors"), "license-type", GTK_LICENSE_MIT_X11,
        "translator-credits", _("translator-credits"), NULL);
}

/* Closing, unlike g_application_quit(), lets a window ask about unsaved text. */
static void quit(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    g_autoptr(GList) windows = g_list_copy(gtk_application_get_windows(self));
    for (GList *link = windows; link; link = link->next)
        gtk_window_close(link->data);
}

static void add_actions(CgApplication *self)
{
    static const GActionEntry actions[] = {{"about", show_about}, {"quit", quit}};
    g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
    g_autoptr(GAction) style = g_settings_create_action(self->settings, "style");
    g_action_map_add_action(G_ACTION_MAP(self), style);
    for (guint i = 0; i < G_N_ELEMENTS(shortcuts); i++)
        gtk_application_set_accels_for_action(GTK_APPLICATION(self), shortcuts[i].action,
                                              shortcuts[i].keys);
}

static void apply_text_size(CgApplication *self)
{
    g_autofree char *css = g_strdup_printf("textview.redcode { font-size: %u%%; }",
                                           g_settings_get_uint(self->settings, "text-size"));
    gtk_css_provider_load_from_data(self->text_size, css, -1);
}

static void follow_text_size(CgApplication *self)
{
    self->text_size = gtk_css_provider_new();
    gtk_style_context_add_provider_for_display(gdk_display_get_default(),
                                               GTK_STYLE_PROVIDER(self->text_size),
                                               GTK_STYLE_PROVIDER_PRIORITY_APPLICATION + 1);
    cg_connect(self->settings, "changed::text-size", apply_text_size, self);
    apply_text_size(self);
}

static void startup(GApplication *application)
{
    CgApplication *self = CG_APPLICATION(application);
    G_APPLICATION_CLASS(cg_application_parent_class)->startup(application);
    gtk_source_init();
    cg_syntax_init();
    gtk_window_set_default_icon_name(CG_APP_ID);

    self->settings = open_settings();
    self->store = cg_store_new(NULL);
    g_settings_bind_with_mapping(self->settings, "style", adw_style_manager_get_default(),
                                 "color-scheme", G_SETTINGS_BIND_GET, style_to_color_scheme, NULL,
                                 NULL, NULL);
    follow_text_size(self);
    add_actions(self);
}

static CgWindow *find_window(GApplication *application)
{
    for (GList *link = gtk_application_get_windows(GTK_APPLICATION(application)); link;
         link = link->next)
        if (CG_IS_WINDOW(link->data))
            return link->data;
    return NULL;
}

static void open_files(GApplication *application, GFile **files, int n_files, const char *hint)
{
    CgWindow *window = find_window(application);
    g_autofree char *path = cg_bundled_path("warriors/examples/dwarf.red");
    g_autoptr(GFile) example = n_files == 0 ? g_file_new_for_path(path) : NULL;
    if (!window)
        window = cg_window_new(CG_APPLICATION(application), example);
    for (int i = 0; i < n_files; i++)
        cg_workspace_open(cg_window_get_workspace(window), files[i]);
    gtk_window_present(GTK_WINDOW(window));
}

static void activate(GApplication *application)
{
    open_files(application, NULL, 0, "");
}

static int handle_local_options(GApplication *application, GVariantDict *options)
{
    if (!g_variant_dict_contains(options, "version"))
        return -1;
    g_print("coregauge %s\n", CG_VERSION);
    return 0;
}

static void finalize(GObject *object)
{
    CgApplication *self = CG_APPLICATION(object);
    g_clear_object(&self->settings);
    g_clear_object(&self->text_size);
    g_clear_pointer(&self->store, cg_store_unref);
    G_OBJECT_CLASS(cg_application_parent_class)->finalize(object);
}

static void cg_application_class_init(CgApplicationClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    G_APPLICATION_CLASS(class)->startup = startup;
    G_APPLICATION_CLASS(class)->activate = activate;
    G_APPLICATION_CLASS(class)->open = open_files;
    G_APPLICATION_CLASS(class)->handle_local_options = handle_local_options;
}

static void cg_application_init(CgApplication *self)
{
    g_application_set_option_context_parameter_string(G_APPLICATION(self), _("[FILE…]"));
    g_application_add_main_option(G_APPLICATION(self), "version", 0, G_OPTION_FLAG_NONE,
                                  G_OPTION_ARG_NONE, _("Print the version"), NULL);
}

CgApplication *cg_application_new(void)
{
    g_set_application_name("Coregauge");
    return g_object_new(CG_TYPE_APPLICATION, "application-id", CG_APP_ID, "flags",
                        G_APPLICATION_HANDLES_OPEN, NULL);
}

GSettings *cg_application_get_settings(CgApplication *self)
{
    return self->settings;
}

CgStore *cg_application_get_store(CgApplication *self)
{
    return self->store;
}
