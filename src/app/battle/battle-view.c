#include "app/battle/battle-view-private.h"

#include "app/battle/debug-actions.h"
#include "app/battle/legend.h"
#include "app/widgets/widgets.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE(CgBattleView, cg_battle_view, ADW_TYPE_BIN)

enum {
    PROP_MODE = 1
};

static void show_card(CgBattleView *self, GtkWidget *button, CgWarriorCard *card, guint warrior)
{
    guint n_warriors = cg_replay_n_warriors(self->replay);
    gtk_widget_set_visible(button, warrior < n_warriors);
    if (warrior >= n_warriors)
        return;
    cg_warrior_card_show(card, self->replay, warrior, self->debugger->names[warrior]);
    cg_widget_set_class(button, "inspected",
                        warrior == self->debugger->inspected && n_warriors > 1);
}

static void inspect_card(CgBattleView *self, GtkWidget *button)
{
    cg_debugger_inspect(self->debugger, button == self->warrior_button ? 0 : self->rival);
}

static void on_playback_changed(CgBattleView *self)
{
    if (!cg_playback_is_seeking(self->playback) && !cg_playback_is_over(self->playback))
        self->next_round_due = FALSE;
    if (!self->replay)
        return;
    if (self->debugger->inspected > 0)
        self->rival = self->debugger->inspected;
    show_card(self, self->warrior_button, self->warrior_card, 0);
    show_card(self, self->opponent_button, self->opponent_card, self->rival);
    cg_round_status_show(self->status, self->replay, self->debugger->names);
    cg_core_view_set_afterglow(self->core, cg_playback_get_afterglow(self->playback));
}

static void on_sources_changed(CgBattleView *self)
{
    if (self->workspace && gtk_widget_get_mapped(GTK_WIDGET(self)))
        cg_battle_view_update_matchup(self);
}

static void on_document_changed(CgBattleView *self)
{
    cg_battle_view_forget_recalled(self);
    on_sources_changed(self);
}

static void on_melee_changed(CgBattleView *self)
{
    if (self->workspace && cg_battle_view_is_mode(self, "melee"))
        on_sources_changed(self);
}

static void set_mode(CgBattleView *self, const char *mode)
{
    if (cg_battle_view_is_mode(self, mode) || !gtk_stack_get_child_by_name(self->rivals, mode))
        return;
    if (g_str_equal(mode, "melee"))
        cg_melee_picker_suggest(self->melee);
    gtk_stack_set_visible_child_name(self->rivals, mode);
    gtk_menu_button_set_label(self->setup, cg_battle_view_is_mode(self, "duel")    ? _("Duel")
                                           : cg_battle_view_is_mode(self, "melee") ? _("Melee")
                                                                                   : _("Alone"));
    g_object_notify(G_OBJECT(self), "mode");
    on_document_changed(self);
}

static void on_placement_changed(CgBattleView *self)
{
    if (!self->replay || self->catching_up || cg_replay_n_warriors(self->replay) != 2)
        return;
    cg_battle_view_stop_search(self);
    const guint32 positions[] = {0, cg_placement_get_position(self->placement)};
    cg_replay_place(self->replay, positions, cg_placement_get_starter(self->placement));
    cg_playback_pause(self->playback);
}

static void on_playback_finished(CgBattleView *self)
{
    if (self->next_round_due)
        cg_battle_view_begin_next_round(self);
}

/* The round in hand is played out first, since the tally and P-space need its result. */
static void next_round(GtkWidget *widget, const char *action, GVariant *parameter)
{
    CgBattleView *self = CG_BATTLE_VIEW(widget);
    if (self->assembling || self->catching_up)
        return;
    if (cg_replay_is_over(self->replay)) {
        cg_battle_view_begin_next_round(self);
        return;
    }
    self->next_round_due = TRUE;
    cg_playback_seek(self->playback, CG_AT_END);
}

static void open_opponent(GtkWidget *widget, const char *action, GVariant *parameter)
{
    set_mode(CG_BATTLE_VIEW(widget), "duel");
    cg_opponent_picker_browse(CG_BATTLE_VIEW(widget)->picker);
}

static void break_at_line(GtkWidget *widget, const char *action, GVariant *parameter)
{
    cg_inspector_toggle_line(CG_BATTLE_VIEW(widget)->inspector);
}

static void watch_cell(GtkWidget *widget, const char *action, GVariant *parameter)
{
    cg_inspector_watch_cell(CG_BATTLE_VIEW(widget)->inspector);
}

static void find_round(GtkWidget *widget, const char *action, GVariant *parameter)
{
    cg_battle_view_ask_for_round(CG_BATTLE_VIEW(widget));
}

static void find_next(GtkWidget *widget, const char *action, GVariant *parameter)
{
    cg_battle_view_find_next(CG_BATTLE_VIEW(widget));
}

static void stop_search(GtkWidget *widget, const char *action, GVariant *parameter)
{
    cg_battle_view_stop_search(CG_BATTLE_VIEW(widget));
}

static void turn_page(GtkWidget *widget, const char *action, GVariant *parameter)
{
    cg_inspector_turn_page(CG_BATTLE_VIEW(widget)->inspector);
}

static void open_setup(GtkWidget *widget, const char *action, GVariant *parameter)
{
    gtk_menu_button_popup(CG_BATTLE_VIEW(widget)->setup);
}

static void open_menu(GtkWidget *widget, const char *action, GVariant *parameter)
{
    gtk_menu_button_popup(CG_BATTLE_VIEW(widget)->menu);
}

static void start_afresh(CgBattleView *self)
{
    cg_battle_view_drop_request(self);
    self->run_when_ready = TRUE;
    cg_battle_view_update_matchup(self);
}

void cg_battle_view_start(CgBattleView *self)
{
    cg_battle_view_forget_recalled(self);
    start_afresh(self);
}

void cg_battle_view_set_opponent(CgBattleView *self, const CgSource *opponent)
{
    cg_opponent_picker_choose(self->picker, opponent);
    set_mode(self, "duel");
}

void cg_battle_view_show_round(CgBattleView *self, const CgRules *rules, const CgSource *warrior,
                               const CgSource *opponent, CgCase round, const CgCase *earlier,
                               guint n_earlier)
{
    set_mode(self, "duel");
    cg_battle_view_forget_recalled(self);
    g_array_set_size(self->recalled_cases, 0);
    g_array_append_vals(self->recalled_cases, earlier, n_earlier);
    g_array_append_val(self->recalled_cases, round);
    self->recalled = cg_matchup_new(rules);
    cg_source_list_add(&self->recalled->sources, warrior);
    cg_opponent_picker_choose(self->picker, opponent);
    cg_placement_fix(self->placement, rules, round);
    start_afresh(self);
}

void cg_battle_view_pause_at(CgBattleView *self, guint32 cycle)
{
    self->pause_cycle = cycle;
}

GtkWidget *cg_battle_view_new(CgWorkspace *workspace)
{
    CgBattleView *self = g_object_new(CG_TYPE_BATTLE_VIEW, NULL);
    self->workspace = g_object_ref(workspace);
    cg_opponent_picker_attach(self->picker, workspace);
    cg_melee_picker_attach(self->melee, cg_opponent_picker_get_choices(self->picker));
    g_object_bind_property(workspace, "current", self->document_signals, "target",
                           G_BINDING_SYNC_CREATE);
    g_signal_connect_object(workspace, "notify::current", G_CALLBACK(on_document_changed), self,
                            G_CONNECT_SWAPPED);
    return GTK_WIDGET(self);
}

static void cg_battle_view_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    GtkStack *rivals = CG_BATTLE_VIEW(object)->rivals;
    g_value_set_string(value, rivals ? gtk_stack_get_visible_child_name(rivals) : "duel");
}

static void cg_battle_view_set_property(GObject *object, guint id, const GValue *value,
                                        GParamSpec *spec)
{
    set_mode(CG_BATTLE_VIEW(object), g_value_get_string(value));
}

static gboolean grab_focus(GtkWidget *widget)
{
    CgBattleView *self = CG_BATTLE_VIEW(widget);
    return self->replay && gtk_widget_grab_focus(GTK_WIDGET(self->core));
}

static void cg_battle_view_dispose(GObject *object)
{
    CgBattleView *self = CG_BATTLE_VIEW(object);
    cg_battle_view_drop_request(self);
    if (self->debugger)
        cg_battle_view_stop_search(self);
    if (self->playback)
        g_signal_handlers_disconnect_by_data(self->playback, self);
    g_clear_object(&self->playback);
    g_clear_object(&self->document_signals);
    g_clear_pointer(&self->recalled_cases, g_array_unref);
    g_clear_object(&self->workspace);
    g_clear_pointer(&self->recalled, cg_matchup_free);
    g_clear_pointer(&self->placer, cg_placer_free);
    g_clear_object(&self->debugger);
    g_clear_pointer(&self->replay, cg_replay_unref);
    gtk_widget_dispose_template(GTK_WIDGET(self), CG_TYPE_BATTLE_VIEW);
    G_OBJECT_CLASS(cg_battle_view_parent_class)->dispose(object);
}

static void bind_template(GtkWidgetClass *widget_class)
{
    gtk_widget_class_set_template_from_resource(widget_class, CG_RESOURCE_PATH "/battle-view.ui");
    gtk_widget_class_bind_template_child(widget_class, CgBattleView, stage);
    gtk_widget_class_bind_template_child(widget_class, CgBattleView, notice);
    gtk_widget_class_bind_template_child(widget_class, CgBattleView, warrior_card);
    gtk_widget_class_bind_template_child(widget_class, CgBattleView, opponent_card);
    gtk_widget_class_bind_template_child(widget_class, CgBattleView, status);
    gtk_widget_class_bind_template_child(widget_class, CgBattleView, core);
    gtk_widget_class_bind_template_child(widget_class, CgBattleView, picker);
    gtk_widget_class_bind_template_child(widget_class, CgBattleView, placement);
    gtk_widget_class_bind_template_child(widget_class, CgBattleView, warrior_button);
    gtk_widget_class_bind_template_child(widget_class, CgBattleView, opponent_button);
    gtk_widget_class_bind_template_child(widget_class, CgBattleView, timeline);
    gtk_widget_class_bind_template_child(widget_class, CgBattleView, setup);
    gtk_widget_class_bind_template_child(widget_class, CgBattleView, rivals);
    gtk_widget_class_bind_template_child(widget_class, CgBattleView, melee);
    gtk_widget_class_bind_template_child(widget_class, CgBattleView, inspector);
    gtk_widget_class_bind_template_child(widget_class, CgBattleView, menu);
    gtk_widget_class_bind_template_child(widget_class, CgBattleView, breakpoint_menu);
    gtk_widget_class_bind_template_child(widget_class, CgBattleView, transport);
    gtk_widget_class_bind_template_child(widget_class, CgBattleView, hill);
    gtk_widget_class_bind_template_child(widget_class, CgBattleView, catch_up_status);
    gtk_widget_class_bind_template_callback(widget_class, cg_battle_view_stop_catching_up);
    gtk_widget_class_bind_template_callback(widget_class, inspect_card);
    gtk_widget_class_bind_template_callback(widget_class, on_melee_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_sources_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_placement_changed);
}

static void cg_battle_view_class_init(CgBattleViewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    widget_class->grab_focus = grab_focus;
    G_OBJECT_CLASS(class)->dispose = cg_battle_view_dispose;
    G_OBJECT_CLASS(class)->get_property = cg_battle_view_get_property;
    G_OBJECT_CLASS(class)->set_property = cg_battle_view_set_property;
    g_object_class_install_property(
        G_OBJECT_CLASS(class), PROP_MODE,
        g_param_spec_string("mode", NULL, NULL, "duel",
                            G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS));
    g_type_ensure(CG_TYPE_CORE_VIEW);
    g_type_ensure(CG_TYPE_INSPECTOR);
    g_type_ensure(CG_TYPE_MELEE_PICKER);
    g_type_ensure(CG_TYPE_TIMELINE);
    g_type_ensure(CG_TYPE_LEGEND);
    g_type_ensure(CG_TYPE_OPPONENT_PICKER);
    g_type_ensure(CG_TYPE_PLACEMENT);
    g_type_ensure(CG_TYPE_ROUND_STATUS);
    g_type_ensure(CG_TYPE_TRANSPORT);
    g_type_ensure(CG_TYPE_WARRIOR_CARD);
    bind_template(widget_class);
    gtk_widget_class_install_action(widget_class, "battle.next-round", NULL, next_round);
    gtk_widget_class_install_action(widget_class, "battle.open-opponent", NULL, open_opponent);
    gtk_widget_class_install_action(widget_class, "battle.break-line", NULL, break_at_line);
    gtk_widget_class_install_action(widget_class, "battle.watch-cell", NULL, watch_cell);
    gtk_widget_class_install_action(widget_class, "battle.find-round", NULL, find_round);
    gtk_widget_class_install_action(widget_class, "battle.find-next", NULL, find_next);
    gtk_widget_class_install_action(widget_class, "battle.stop-search", NULL, stop_search);
    gtk_widget_class_install_action(widget_class, "battle.next-page", NULL, turn_page);
    gtk_widget_class_install_action(widget_class, "battle.set-up", NULL, open_setup);
    gtk_widget_class_install_action(widget_class, "battle.menu", NULL, open_menu);
    gtk_widget_class_install_property_action(widget_class, "battle.mode", "mode");
}

static const CgShortcut shortcuts[] = {
    {"n", "battle.next-round"},       {"o", "battle.open-opponent"},
    {"k", "battle.break-line"},       {"v", "battle.next-page"},
    {"u", "battle.set-up"},           {"m", "battle.menu"},
    {"1", "battle.mode", "alone"},    {"2", "battle.mode", "duel"},
    {"3", "battle.mode", "melee"},    {"a", "battle.watch-cell"},
    {"j", "battle.find-round"},       {"<Shift>j", "battle.find-next"},
    {"Escape", "battle.stop-search"},
};

static void cg_battle_view_init(CgBattleView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->recalled_cases = g_array_new(FALSE, FALSE, sizeof(CgCase));
    self->playback = cg_playback_new(GTK_WIDGET(self));
    g_signal_connect_swapped(self->playback, "changed", G_CALLBACK(on_playback_changed), self);
    g_signal_connect_swapped(self->playback, "finished", G_CALLBACK(on_playback_finished), self);
    cg_transport_attach(self->transport, self->playback, GTK_WIDGET(self));
    self->debugger = cg_debugger_new(self->playback, self->core);
    cg_debugger_add_actions(self->debugger, GTK_WIDGET(self));
    cg_timeline_attach(self->timeline, self->debugger);
    cg_inspector_attach(self->inspector, self->debugger, self->breakpoint_menu);
    cg_add_shortcuts(GTK_WIDGET(self), shortcuts, G_N_ELEMENTS(shortcuts));
    gtk_menu_button_set_label(self->setup, _("Duel"));

    self->document_signals = g_signal_group_new(CG_TYPE_DOCUMENT);
    g_signal_group_connect_object(self->document_signals, "assembled",
                                  G_CALLBACK(on_document_changed), self, G_CONNECT_SWAPPED);
    cg_battle_view_set_matchup(self, NULL);
}
