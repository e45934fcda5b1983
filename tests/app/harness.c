#include "app/harness.h"

#include "app/document/draft.h"
#include "base/paths.h"

#include <glib/gstdio.h>

#define PATIENCE (120 * G_TIME_SPAN_SECOND)

typedef gboolean (*Matcher)(GtkWidget *widget, gconstpointer wanted);

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>

/* GLib abandons the quark table that it makes at load time, once GTK outgrows it. A suppression
 * would need the slow unwinder, so what libraries allocate before main() is excused instead. */
static void (*const excuse_loading)(void)
    __attribute__((used, section(".preinit_array"))) = __lsan_disable;
#endif

void cg_test_app_init(int *argc, char ***argv)
{
#ifdef __SANITIZE_ADDRESS__
    __lsan_enable();
#endif
    /* GLib's own isolation of folders would hide the system's icons and schemas. */
    g_test_init(argc, argv, NULL);
    if (!g_getenv("COREGAUGE_TEST_DISPLAY"))
        g_error("Run this test under tests/app/with-display");
    cg_init_locale();
    g_autoptr(GError) error = NULL;
    g_application_register(G_APPLICATION(cg_application_new()), NULL, &error);
    g_assert_no_error(error);
    g_object_set(gtk_settings_get_default(), "gtk-enable-animations", FALSE, "gtk-cursor-blink",
                 FALSE, NULL);
}

gboolean cg_test_keep_waiting(gint64 began, const char *what)
{
    if (g_get_monotonic_time() - began > PATIENCE)
        g_error("Timed out waiting for %s", what);
    if (!g_main_context_iteration(NULL, FALSE))
        g_usleep(2000);
    return TRUE;
}

void cg_test_wait_for_frame(gpointer widget)
{
    GtkWidget *window = GTK_WIDGET(gtk_widget_get_root(widget));
    CG_WAIT_UNTIL(gtk_widget_get_mapped(window));
    GdkFrameClock *clock = gtk_widget_get_frame_clock(window);
    for (int i = 0; i < 2; i++) {
        gint64 frame = gdk_frame_clock_get_frame_counter(clock);
        gtk_widget_queue_draw(window);
        CG_WAIT_UNTIL(gdk_frame_clock_get_frame_counter(clock) > frame);
    }
}

static void reset_settings(GSettings *settings)
{
    g_autoptr(GSettingsSchema) schema = NULL;
    g_object_get(settings, "settings-schema", &schema, NULL);
    g_auto(GStrv) keys = g_settings_schema_list_keys(schema);
    for (char **key = keys; *key; key++)
        g_settings_reset(settings, *key);
}

static void remove_drafts(void)
{
    g_autofree char *folder = cg_drafts_folder();
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        g_remove(path);
    }
}

GSettings *cg_test_settings(void)
{
    return cg_application_get_settings(CG_APPLICATION(g_application_get_default()));
}

CgWindow *cg_test_open_window(void)
{
    reset_settings(cg_test_settings());
    g_settings_set_boolean(cg_test_settings(), "live-gauge", FALSE);
    remove_drafts();
    return cg_test_reopen_window();
}

CgWindow *cg_test_reopen_window(void)
{
    GApplication *application = g_application_get_default();
    g_application_activate(application);
    CgWindow *window = CG_WINDOW(gtk_application_get_active_window(GTK_APPLICATION(application)));
    CgWorkspace *workspace = cg_window_get_workspace(window);
    CG_WAIT_UNTIL(cg_workspace_get_current(workspace));
    CG_WAIT_UNTIL(cg_document_get_assembly(cg_workspace_get_current(workspace)));
    CG_WAIT_UNTIL(cg_workspace_get_field(workspace)->items->len > 0);
    cg_test_wait_for_frame(window);
    return window;
}

void cg_test_close_window(CgWindow *window)
{
    CgWorkspace *workspace = cg_window_get_workspace(window);
    /* Unlike a weak pointer, data is let go at finalization and not at disposal. */
    g_object_set_data_full(G_OBJECT(window), "test-alive", &window,
                           (GDestroyNotify)g_nullify_pointer);
    g_object_set_data_full(G_OBJECT(workspace), "test-alive", &workspace,
                           (GDestroyNotify)g_nullify_pointer);
    gtk_window_destroy(GTK_WINDOW(window));
    CG_WAIT_UNTIL(!window);
    CG_WAIT_UNTIL(!workspace);
}

static gboolean is_assembled_from(CgDocument *document, GFile *file)
{
    return document && cg_document_get_file(document) &&
           g_file_equal(cg_document_get_file(document), file) && cg_document_get_assembly(document);
}

CgDocument *cg_test_open_warrior(CgWindow *window, const char *path)
{
    CgWorkspace *workspace = cg_window_get_workspace(window);
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_application_open(g_application_get_default(), &file, 1, "");
    CG_WAIT_UNTIL(is_assembled_from(cg_workspace_get_current(workspace), file));
    return cg_workspace_get_current(workspace);
}

GtkWidget *cg_test_editor_page(CgWindow *window)
{
    return gtk_stack_get_visible_child(cg_test_find(cg_test_find(window, "CgEditorView"), "pages"));
}

static gpointer search(GtkWidget *root, Matcher matches, gconstpointer wanted)
{
    GtkWidget *found = NULL;
    if (!root) {
        GListModel *windows = gtk_window_get_toplevels();
        for (guint i = g_list_model_get_n_items(windows); i > 0 && !found; i--) {
            g_autoptr(GtkWidget) window = g_list_model_get_item(windows, i - 1);
            found = search(window, matches, wanted);
        }
        return found;
    }
    if (matches(root, wanted))
        return root;
    for (GtkWidget *child = gtk_widget_get_first_child(root); child && !found;
         child = gtk_widget_get_next_sibling(child))
        found = search(child, matches, wanted);
    return found;
}

static gboolean has_name(GtkWidget *widget, gconstpointer name)
{
    return g_str_equal(gtk_widget_get_name(widget), name) ||
           g_strcmp0(gtk_buildable_get_buildable_id(GTK_BUILDABLE(widget)), name) == 0;
}

static gboolean has_type(GtkWidget *widget, gconstpointer type)
{
    return G_TYPE_CHECK_INSTANCE_TYPE(widget, *(const GType *)type);
}

static gboolean shows_text(GtkWidget *widget, gconstpointer text)
{
    return GTK_IS_LABEL(widget) && gtk_widget_get_mapped(widget) &&
           strstr(gtk_label_get_text(GTK_LABEL(widget)), text);
}

gpointer cg_test_find(gpointer root, const char *name)
{
    return search(root, has_name, name);
}

gpointer cg_test_find_type(gpointer root, GType type)
{
    return search(root, has_type, &type);
}

GtkLabel *cg_test_find_label(gpointer root, const char *text)
{
    return search(root, shows_text, text);
}

/* What a click on @widget would activate, or NULL. */
static GtkWidget *click_target(GtkWidget *widget)
{
    while (widget && !GTK_IS_BUTTON(widget) && !GTK_IS_CHECK_BUTTON(widget) &&
           !GTK_IS_MENU_BUTTON(widget) && !GTK_IS_LIST_BOX_ROW(widget) &&
           gtk_accessible_get_accessible_role(GTK_ACCESSIBLE(widget)) !=
               GTK_ACCESSIBLE_ROLE_MENU_ITEM &&
           !GTK_IS_LIST_VIEW(gtk_widget_get_parent(widget)))
        widget = gtk_widget_get_parent(widget);
    return widget;
}

static gboolean is_clickable_as(GtkWidget *widget, gconstpointer text)
{
    gboolean fits =
        has_name(widget, text) || g_strcmp0(gtk_widget_get_tooltip_text(widget), text) == 0 ||
        (GTK_IS_LABEL(widget) && g_str_equal(gtk_label_get_text(GTK_LABEL(widget)), text));
    return fits && gtk_widget_get_mapped(widget) && gtk_widget_is_sensitive(widget) &&
           click_target(widget);
}

void cg_test_click(gpointer root, const char *text)
{
    g_test_message("Click on “%s”", text);
    CG_WAIT_UNTIL(search(root, is_clickable_as, text));
    g_autoptr(GtkWidget) target = g_object_ref(click_target(search(root, is_clickable_as, text)));
    if (GTK_IS_BUTTON(target))
        g_signal_emit_by_name(target, "clicked"); /* activation would click only after a delay */
    else
        g_assert_true(gtk_widget_activate(target));
}

void cg_test_resize(gpointer window, int width, int height)
{
    gtk_window_set_default_size(window, width, height);
    GdkSurface *surface = gtk_native_get_surface(window);
    CG_WAIT_UNTIL(gdk_surface_get_width(surface) == width &&
                  gdk_surface_get_height(surface) == height);
    cg_test_wait_for_frame(window);
}

void cg_test_set_dark(gboolean dark)
{
    g_action_group_activate_action(G_ACTION_GROUP(g_application_get_default()), "style",
                                   g_variant_new_string(dark ? "dark" : "light"));
}

static GskRenderNode *render(GdkPaintable *paintable)
{
    GtkSnapshot *snapshot = gtk_snapshot_new();
    gdk_paintable_snapshot(paintable, snapshot, gdk_paintable_get_intrinsic_width(paintable),
                           gdk_paintable_get_intrinsic_height(paintable));
    return gtk_snapshot_free_to_node(snapshot);
}

void cg_test_screenshot(gpointer widget, const char *name)
{
    const char *folder = g_getenv("COREGAUGE_SCREENSHOTS");
    if (!folder)
        return;
    GtkWidget *window = GTK_WIDGET(gtk_widget_get_root(widget));
    g_autoptr(GdkPaintable) paintable = gtk_widget_paintable_new(window);
    cg_test_wait_for_frame(window);
    GskRenderNode *node = NULL;
    CG_WAIT_UNTIL((node = render(paintable)));
    g_autoptr(GdkTexture) texture =
        gsk_renderer_render_texture(gtk_native_get_renderer(GTK_NATIVE(window)), node, NULL);
    gsk_render_node_unref(node);
    g_autofree char *path = g_strdup_printf("%s/%s.png", folder, name);
    g_assert_no_errno(g_mkdir_with_parents(folder, 0777));
    g_assert_true(gdk_texture_save_to_png(texture, path));
}

guint cg_test_count_files(const char *folder)
{
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    guint n = 0;
    while (g_dir_read_name(listing))
        n++;
    return n;
}
