#include "app/battle/twin-window.h"

#include "app/battle/labels.h"
#include "app/battle/legend.h"
#include "app/battle/narration.h"
#include "app/battle/transport.h"
#include "app/battle/twin-side.h"
#include "app/widgets/background.h"
#include "app/widgets/widgets.h"
#include "replay/divergence.h"

#include <glib/gi18n.h>

#define N_SIDES 2

/* What the search for the first difference needs, and what it finds. */
typedef struct {
    CgRules rules;
    CgWarrior *versions[N_SIDES];
    CgWarrior *opponent;
    CgCase round;
    CgDivergence divergence;
} Search;

struct _CgTwinWindow {
    AdwWindow parent_instance;
    CgPlayback *playback;
    CgCase round;
    CgMatchup *sources[N_SIDES];
    CgMatchup *assembled[N_SIDES]; /* until the sides take them */
    CgDivergence divergence;

    AdwWindowTitle *heading;
    GtkStack *stage;
    AdwStatusPage *notice;
    CgTwinSide *old_side;
    CgTwinSide *new_side;
    GtkLabel *difference;
    CgTransport *transport;
};

G_DEFINE_FINAL_TYPE(CgTwinWindow, cg_twin_window, ADW_TYPE_WINDOW)

static void free_search(gpointer data)
{
    Search *search = data;
    for (guint i = 0; i < N_SIDES; i++)
        cg_warrior_unref(search->versions[i]);
    cg_warrior_unref(search->opponent);
    g_free(search);
}

static void run_search(gpointer data)
{
    Search *search = data;
    search->divergence = cg_divergence_find(&search->rules, search->versions, search->opponent,
                                            search->round, g_cancellable_get_current());
}

static CgValue *describe_divergence(CgDivergence divergence)
{
    if (divergence.cycle == 0)
        return cg_phrase("Beyond the edit itself, the two cores never differ.");
    if (divergence.address < 0)
        return cg_phrase("The cores are alike until one round ends, in cycle {cycle}.", "cycle",
                         cg_integer(divergence.cycle));
    return cg_phrase("Beyond the edit itself, the cores first differ in cycle {cycle}, at cell "
                     "{cell}.",
                     "cycle", cg_integer(divergence.cycle), "cell",
                     cg_address_value(divergence.address));
}

static void on_searched(gpointer owner, gpointer search)
{
    CgTwinWindow *self = owner;
    self->divergence = ((Search *)search)->divergence;
    cg_label_show_value(self->difference, describe_divergence(self->divergence));
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "twin.first-difference",
                                  self->divergence.cycle > 0);
}

static void start_search(CgTwinWindow *self)
{
    Search *search = g_new0(Search, 1);
    search->rules = self->assembled[0]->rules;
    for (guint i = 0; i < N_SIDES; i++)
        search->versions[i] = cg_warrior_ref(self->assembled[i]->warriors->pdata[0]);
    search->opponent = cg_warrior_ref(self->assembled[0]->warriors->pdata[1]);
    search->round = self->round;
    cg_in_background_cancellable(self, NULL, run_search, on_searched, search, free_search);
}

static void show_sides(CgTwinWindow *self)
{
    CgTwinSide *sides[N_SIDES] = {self->old_side, self->new_side};
    CgReplay *replays[N_SIDES];
    for (guint i = 0; i < N_SIDES; i++)
        replays[i] = cg_twin_side_load(sides[i], g_steal_pointer(&self->assembled[i]), self->round,
                                       self->playback);
    cg_twin_side_link(self->old_side, self->new_side);
    cg_playback_set_replays(self->playback, replays, N_SIDES);
    gtk_stack_set_visible_child_name(self->stage, "sides");
    gtk_widget_grab_focus(GTK_WIDGET(cg_twin_side_get_core(self->old_side)));
}

/* The old version is assembled first, and then the new one. */
static void on_assembled(gpointer owner, CgMatchup *matchup, const GError *error)
{
    CgTwinWindow *self = owner;
    if (!matchup) {
        g_autofree char *markup = g_markup_escape_text(error->message, -1);
        adw_status_page_set_description(self->notice, markup);
        gtk_stack_set_visible_child_name(self->stage, "notice");
    } else if (!self->assembled[0]) {
        self->assembled[0] = matchup;
        cg_matchup_assemble(self->sources[1], self, NULL, on_assembled);
    } else {
        self->assembled[1] = matchup;
        start_search(self);
        show_sides(self);
    }
}

static void go_to_first_difference(GtkWidget *widget, const char *action, GVariant *parameter)
{
    CgTwinWindow *self = CG_TWIN_WINDOW(widget);
    cg_playback_seek(self->playback, CG_AT_CYCLE(self->divergence.cycle));
    cg_core_view_select(cg_twin_side_get_core(self->old_side), self->divergence.address);
}

static CgMatchup *new_matchup(const CgRules *rules, const CgNamedSource *version,
                              const CgNamedSource *opponent)
{
    CgMatchup *matchup = cg_matchup_new(rules);
    cg_source_list_add_text(&matchup->sources, version->file, version->source);
    cg_source_list_add_text(&matchup->sources, opponent->file, opponent->source);
    return matchup;
}

static void set_text(gpointer object, const char *property, CgValue *value)
{
    g_autofree char *text = cg_value_take_text(value);
    g_object_set(object, property, text, NULL);
}

static CgValue *describe_case(const CgRules *rules, const CgNamedSource *opponent, CgCase round)
{
    CgValue *name = cg_text(opponent->name);
    CgValue *position = cg_address_value(cg_case_position(rules, round));
    if (cg_case_starter(round) == 0)
        return cg_phrase("{name} is loaded at {position}, and moves second", "name", name,
                         "position", position);
    return cg_phrase("{name} is loaded at {position}, and moves first", "name", name, "position",
                     position);
}

CgTwinWindow *cg_twin_window_open(GtkWidget *parent, const CgRules *rules,
                                  const CgNamedSource *old_version,
                                  const CgNamedSource *new_version, const CgNamedSource *opponent,
                                  CgCase round)
{
    GtkWidget *root = GTK_WIDGET(gtk_widget_get_root(parent));
    CgTwinWindow *self = g_object_new(CG_TYPE_TWIN_WINDOW, "transient-for", root, "default-width",
                                      MIN(gtk_widget_get_width(root), 1120), "default-height",
                                      MIN(gtk_widget_get_height(root), 720), NULL);
    self->round = round;
    self->sources[0] = new_matchup(rules, old_version, opponent);
    self->sources[1] = new_matchup(rules, new_version, opponent);
    set_text(self->heading, "subtitle", describe_case(rules, opponent, round));
    set_text(self->old_side, "title", cg_phrase("Old: {name}", "name", cg_text(old_version->name)));
    set_text(self->new_side, "title", cg_phrase("New: {name}", "name", cg_text(new_version->name)));
    cg_matchup_assemble(self->sources[0], self, NULL, on_assembled);
    gtk_window_present(GTK_WINDOW(self));
    return self;
}

static void cg_twin_window_dispose(GObject *object)
{
    CgTwinWindow *self = CG_TWIN_WINDOW(object);
    g_clear_object(&self->playback);
    for (guint i = 0; i < N_SIDES; i++) {
        g_clear_pointer(&self->sources[i], cg_matchup_free);
        g_clear_pointer(&self->assembled[i], cg_matchup_free);
    }
    gtk_widget_dispose_template(GTK_WIDGET(self), CG_TYPE_TWIN_WINDOW);
    G_OBJECT_CLASS(cg_twin_window_parent_class)->dispose(object);
}

static void cg_twin_window_class_init(CgTwinWindowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = cg_twin_window_dispose;
    g_type_ensure(CG_TYPE_LEGEND);
    g_type_ensure(CG_TYPE_TRANSPORT);
    g_type_ensure(CG_TYPE_TWIN_SIDE);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                CG_RESOURCE_PATH "/battle-twin-window.ui");
    gtk_widget_class_bind_template_child(widget_class, CgTwinWindow, heading);
    gtk_widget_class_bind_template_child(widget_class, CgTwinWindow, stage);
    gtk_widget_class_bind_template_child(widget_class, CgTwinWindow, notice);
    gtk_widget_class_bind_template_child(widget_class, CgTwinWindow, old_side);
    gtk_widget_class_bind_template_child(widget_class, CgTwinWindow, new_side);
    gtk_widget_class_bind_template_child(widget_class, CgTwinWindow, difference);
    gtk_widget_class_bind_template_child(widget_class, CgTwinWindow, transport);
    gtk_widget_class_install_action(widget_class, "twin.first-difference", NULL,
                                    go_to_first_difference);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_d, 0, "twin.first-difference", NULL);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_w, GDK_CONTROL_MASK, "window.close",
                                        NULL);
}

static void cg_twin_window_init(CgTwinWindow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->playback = cg_playback_new(GTK_WIDGET(self));
    cg_transport_attach(self->transport, self->playback, GTK_WIDGET(self));
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "twin.first-difference", FALSE);
}
