/* The Hills view, and a hill in the gauge and in the wizard. */
#include "app/hills/hills-view.h"
#include "app/hills/new-hill-dialog.h"
#include "app/hills/standings-view.h"
#include "app/measuring.h"
#include "app/wizard/hill-picker.h"
#include "app/wizard/pick-list.h"
#include "experiment/bundled-field.h"
#include "store/hill-changes.h"

#define NANO ";redcode-nano\n"
#define BOMBER "go add #12, bomb\nmov bomb, @bomb\njmp go\nbomb dat 0, 0\n"
#define CLEAR ";name Clear\ngo mov bomb, >ptr\njmp go\nbomb dat 0, 0\nptr dat 0, 2\n"

static char *write_field(void)
{
    g_free(cg_test_write_file("field/imp.red", NANO ";name Imp\nmov 0, 1\n"));
    g_free(cg_test_write_file("field/duck.red", NANO ";name <b>Duck</b> & Co\njmp 0\n"));
    g_free(cg_test_write_file("field/stone.red", NANO BOMBER));
    g_autofree char *last =
        cg_test_write_file("field/suicide.red", NANO ";name Suicide\ndat 0, 0\n");
    return g_path_get_dirname(last);
}

static CgStore *store_of(CgWindow *window)
{
    return cg_workspace_get_store(cg_window_get_workspace(window));
}

static void store_hill(CgWindow *window, const char *name, const char *folder, const char *rules)
{
    g_auto(CgSourceList) sources;
    cg_source_list_init(&sources);
    g_assert_true(cg_source_list_add_path(&sources, folder, NULL));
    g_autoptr(CgStoredHill) hill = cg_store_new_hill(store_of(window), name, NULL);
    g_autoptr(GPtrArray) remarks = g_ptr_array_new_with_free_func(g_free);
    hill->rules = *cg_test_rules(rules);
    hill->rounds = 10;
    g_assert_true(cg_stored_hill_add(hill, &sources, remarks, NULL, NULL));
    g_assert_true(cg_store_save_hill(store_of(window), hill, NULL));
}

static gboolean is_on_hill(CgWindow *window, const char *name, const char *warrior)
{
    g_autoptr(CgStoredHill) hill = cg_store_load_hill(store_of(window), name, NULL);
    return hill && cg_stored_hill_find(hill, warrior, NULL);
}

static GtkWidget *show_hills(CgWindow *window)
{
    gtk_widget_activate_action(GTK_WIDGET(window), "win.view", "s", "hills");
    return cg_test_find_type(window, CG_TYPE_HILLS_VIEW);
}

static GtkWidget *fill_in_dialog(const char *name, const char *folder, guint size)
{
    CG_WAIT_UNTIL(cg_test_find_type(NULL, CG_TYPE_NEW_HILL_DIALOG));
    GtkWidget *dialog = cg_test_find_type(NULL, CG_TYPE_NEW_HILL_DIALOG);
    gtk_editable_set_text(cg_test_find(dialog, "name"), name);
    gtk_spin_button_set_value(cg_test_find(dialog, "size"), size);
    cg_pick_list_add_path(cg_test_find_type(dialog, CG_TYPE_PICK_LIST), folder);
    return dialog;
}

static CgDocument *open_clear(CgWindow *window)
{
    g_autofree char *path = cg_test_write_file("clear.red", NANO CLEAR);
    return cg_test_open_warrior(window, path);
}

static void close_window(CgWindow *window, const char *hill)
{
    g_assert_true(cg_store_delete_hill(store_of(window), hill, NULL));
    cg_test_close_window(window);
}

static void test_create_challenge_submit_undo(void)
{
    CgWindow *window = cg_test_open_window();
    g_autofree char *field = write_field();
    open_clear(window);
    GtkWidget *view = show_hills(window);
    cg_test_expect(view, "Keep a Hill");
    cg_test_look(window, "hills-none");
    cg_test_click(view, "New Hill…");
    GtkWidget *dialog = fill_in_dialog("mine", field, 4);
    cg_test_expect(dialog, "4 files");
    cg_test_screenshot(dialog, "hills-new");
    cg_test_click(dialog, "Create");
    cg_test_expect(view, "4 of 4 places taken · rules: nano · exact");
    cg_test_expect(view, "<b>Duck</b> & Co");
    cg_test_expect(window, "Hill: mine");

    cg_test_click(view, "Challenge");
    cg_test_expect(view, "Clear would take place");
    cg_test_expect(view, "Clear (challenger)");
    cg_test_click(view, "Submit");
    cg_test_expect(window, "Clear is on the hill. Suicide is pushed off the hill.");
    g_assert_true(is_on_hill(window, "mine", "Clear") && !is_on_hill(window, "mine", "Suicide"));
    cg_test_expect(window, "clear.red");
    cg_test_expect(view, "leads a hill of 4");
    cg_test_screenshot(window, "hills-submitted");
    cg_test_click(window, "Undo");
    cg_test_expect(view, "Suicide");
    g_assert_true(!is_on_hill(window, "mine", "Clear") && is_on_hill(window, "mine", "Suicide"));

    gtk_widget_activate_action(view, "hills.new", NULL);
    dialog = fill_in_dialog("mine", field, 2);
    cg_test_click(dialog, "Create");
    cg_test_expect(dialog, "There is already a hill called “mine”");
    gtk_editable_set_text(cg_test_find(dialog, "name"), "best two");
    cg_test_click(dialog, "Create");
    cg_test_expect(view, "2 of 2 places taken");
    g_assert_false(is_on_hill(window, "best two", "Suicide"));
    cg_test_expect(window, "Hill: best two");
    cg_test_click(view, "Challenge");
    cg_test_click(view, "Withdraw");
    gtk_widget_activate_action(view, "hills.delete", NULL);
    cg_test_click(NULL, "Delete");
    cg_test_expect(view, "4 of 4 places taken");
    cg_test_expect(window, "Bundled Field");
    close_window(window, "mine");
}

static void test_play_more_and_remove(void)
{
    CgWindow *window = cg_test_open_window();
    g_autofree char *field = write_field();
    store_hill(window, "h", field, "nano");
    GtkWidget *view = show_hills(window);
    cg_test_expect(view, "10 rounds a pairing");
    cg_test_expect(view, "too close to call");
    cg_test_click(view, "Play More");
    cg_test_expect(view, "40 rounds a pairing");

    gtk_single_selection_set_selected(GTK_SINGLE_SELECTION(gtk_column_view_get_model(
                                          cg_test_find_type(view, GTK_TYPE_COLUMN_VIEW))),
                                      3);
    cg_test_click(view, "Remove the Selected Warrior");
    cg_test_expect(window, "Suicide has left the hill.");
    cg_test_expect(view, "3 warriors");

    /* In the Results view it has charts, and no warrior of its own to watch. */
    gtk_widget_activate_action(view, "hills.full-result", NULL);
    cg_test_expect(window, "Standings of the hill h");
    cg_test_expect(window, "coregauge-cli hill show h");
    g_assert_false(gtk_widget_get_visible(cg_test_find(window, "watch")));
    close_window(window, "h");
}

static void test_gauge_shows_the_place(void)
{
    CgWindow *window = cg_test_open_window();
    g_autofree char *field = write_field();
    store_hill(window, "h", field, "nano");
    CgDocument *document = open_clear(window);
    g_settings_set_boolean(cg_test_settings(), "live-gauge", TRUE);
    cg_workspace_choose_hill(cg_window_get_workspace(window), "h");
    cg_test_expect(window, " of 5");
    cg_document_replace_source(document, NANO "dat 1, 1\n");
    cg_test_expect(window, "Place 5 of 5");
    cg_test_expect(window, "Worse than the saved version");
    cg_test_look(window, "hills-gauge");
    cg_document_replace_source(document, NANO "for 9\ndat 1, 1\nrof\n");
    cg_test_expect(window, "No place");
    gtk_widget_activate_action(GTK_WIDGET(window), "win.challenge", NULL);
    cg_test_expect(window, "This cannot be played.");
    cg_document_revert(document);
    cg_test_close_window(window);

    window = cg_test_reopen_window();
    cg_test_expect(window, "Hill: h");
    close_window(window, "h");
}

static void test_wizard_takes_the_best_of_a_hill(void)
{
    CgWindow *window = cg_test_open_window();
    g_autofree char *field = write_field();
    store_hill(window, "h", field, "tiny");
    open_clear(window);
    g_autofree char *duck = g_build_filename(field, "duck.red", NULL);
    cg_test_ask(window, "How good is my warrior?", duck);
    gtk_widget_activate_action(cg_test_find(window, "wizard-opponents"), "picks.remove", "u", 0);
    gtk_widget_activate_action(cg_test_find(window, "wizard-opponents"), "picks.add-hill", NULL);
    GtkWidget *picker = cg_test_find_type(NULL, CG_TYPE_HILL_PICKER);
    adw_combo_row_set_selected(cg_test_find(picker, "part"), 1);
    gtk_spin_button_set_value(cg_test_find(picker, "count"), 2);
    cg_test_screenshot(picker, "hills-picker");
    cg_test_click(picker, "Add");
    cg_test_expect(window, "2 files");
    const CgExperiment *experiment = cg_run_get_experiment(cg_test_measure(window));
    g_assert_cmpuint(experiment->opponents.items->len, ==, 2);
    cg_test_expect(window, "--vs hill:h:2 --hill tiny");

    gtk_widget_activate_action(cg_test_find(window, "finding"), "measurements.run-again", NULL);
    cg_test_expect(cg_test_find_type(window, g_type_from_name("CgWizard")),
                   "--vs hill:h:2 --hill tiny");
    close_window(window, "h");
}

static void test_challenge_in_full(void)
{
    CgWindow *window = cg_test_open_window();
    g_autofree char *folder = cg_starter_field_path();
    store_hill(window, "home", folder, "94");
    GtkWidget *view = show_hills(window);
    cg_test_expect(view, "rules: 94 · 10 rounds a pairing");
    cg_test_look(window, "hills-standings");
    cg_test_click(view, "Challenge");
    cg_test_expect(view, "Dwarf (challenger)");
    cg_test_expect(view, "10 rounds a pairing");
    cg_test_look(window, "hills-challenge");
    cg_test_click(view, "Charts and Details");
    cg_test_expect(window, "Around the challenger");
    cg_test_expect(window, "Finished after");
    gtk_widget_activate_action(cg_test_find(window, "watch"), "result.watch", NULL);
    cg_test_wait_for_frame(window);
    close_window(window, "home");
}

int main(int argc, char **argv)
{
    cg_test_app_init(&argc, &argv);
    g_test_add_func("/hills/create-challenge-submit-undo", test_create_challenge_submit_undo);
    g_test_add_func("/hills/play-more-and-remove", test_play_more_and_remove);
    g_test_add_func("/hills/gauge-shows-the-place", test_gauge_shows_the_place);
    g_test_add_func("/hills/wizard", test_wizard_takes_the_best_of_a_hill);
    g_test_add_func("/hills/challenge-in-full", test_challenge_in_full);
    return g_test_run();
}
