#include "app/battle/battle-view.h"

#include "app/application.h"
#include "app/battle/debug-actions.h"
#include "app/battle/inspector.h"
#include "app/battle/labels.h"
#include "app/battle/legend.h"
#include "app/battle/melee-picker.h"
#include "app/battle/opponent-picker.h"
#include "app/battle/placement.h"
#include "app/battle/round-status.h"
#include "app/battle/timeline.h"
#include "app/battle/transport.h"
#include "app/battle/warrior-card.h"
#include "sim/placement.h"

#include <glib/gi18n.h>

#define CATCH_UP_BUDGET_US 6000
#define CATCH_UP_STEPS 4096

struct _CgBattleView {
    AdwBin parent_instance;
    CgWorkspace *workspace;
    GSignalGroup *document_signals;
    CgPlayback *playback;
    CgDebugger *debugger;

    CgMatchup *recalled;    /* the rules and warrior of a measurement, in the document's place */
    GArray *recalled_cases; /* CgCase: its match, up to the round that is wanted */
    guint catching_up;
    CgMatchup *requested; /* what was last sent to be assembled */
    GCancellable *assembling;
    gboolean run_when_ready;
    CgReplay *replay;
    CgPlacer *placer; /* of a melee */
    gboolean next_round_due;
    guint rival; /* the warrior on the second card */

    GtkStack *stage;
    AdwStatusPage *notice;
    GtkLabel *catch_up_status;
    GtkWidget *warrior_button;
    GtkWidget *opponent_button;
    CgWarriorCard *warrior_card;
    CgWarriorCard *opponent_card;
    CgRoundStatus *status;
    CgCoreView *core;
    CgTimeline *timeline;
    GtkMenuButton *setup;
    GtkStack *rivals; /* its page is the mode */
    CgOpponentPicker *picker;
    CgMeleePicker *melee;
    CgPlacement *placement;
    CgInspector *inspector;
    GtkMenuButton *menu;
    GMenuModel *breakpoint_menu;
    CgTransport *transport;
    GtkLabel *hill;
};

G_DEFINE_FINAL_TYPE(CgBattleView, cg_battle_view, ADW_TYPE_BIN)

enum {
    PROP_MODE = 1
};

static gboolean is_mode(CgBattleView *self, const char *mode)
{
    return g_strcmp0(gtk_stack_get_visible_child_name(self->rivals), mode) == 0;
}

static void show_card(CgBattleView *self, GtkWidget *button, CgWarriorCard *card, guint warrior)
{
    guint n_warriors = cg_replay_n_warriors(self->replay);
    gtk_widget_set_visible(button, warrior < n_warriors);
    if (warrior >= n_warriors)
        return;
    cg_warrior_card_show(card, self->replay, warrior, self->debugger->names[warrior]);
    if (warrior == self->debugger->inspected && n_warriors > 1)
        gtk_widget_add_css_class(button, "inspected");
    else
        gtk_widget_remove_css_class(button, "inspected");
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

/* Fills in the positions of a new round, numbered from 1, and returns who starts it. */
static guint deal(CgBattleView *self, const CgRules *rules, guint n_warriors, guint round,
                  guint32 *positions)
{
    positions[0] = 0;
    if (n_warriors != 2)
        return n_warriors > 2 ? cg_placer_next(self->placer, positions) : 0;
    cg_placement_deal(self->placement, rules, round);
    positions[1] = cg_placement_get_position(self->placement);
    return cg_placement_get_starter(self->placement);
}

static CgReplay *begin_match(CgBattleView *self, const CgMatchup *matchup)
{
    guint n = matchup->warriors->len;
    guint32 positions[CG_MAX_WARRIORS];
    if (n > 2)
        self->placer = cg_placer_new(&matchup->rules, n, cg_placement_seed_fresh(), FALSE);
    guint starter = deal(self, &matchup->rules, n, 1, positions);
    return cg_replay_new(&matchup->rules, (CgWarrior **)matchup->warriors->pdata, n, positions,
                         starter);
}

/* Takes @matchup, and begins a match. NULL clears the stage. */
static void set_matchup(CgBattleView *self, CgMatchup *matchup)
{
    static const char *const actions[] = {"battle.next-round", "battle.break-line",
                                          "battle.next-page"};
    g_clear_pointer(&self->replay, cg_replay_unref);
    g_clear_pointer(&self->placer, cg_placer_free);
    self->replay = matchup ? begin_match(self, matchup) : NULL;
    self->rival = 1;
    gtk_widget_set_visible(GTK_WIDGET(self->placement), !matchup || matchup->warriors->len == 2);
    cg_debugger_load(self->debugger, matchup, self->replay);
    gtk_stack_set_visible_child_name(self->stage, matchup ? "battle" : "notice");
    for (gsize i = 0; i < G_N_ELEMENTS(actions); i++)
        gtk_widget_action_set_enabled(GTK_WIDGET(self), actions[i], matchup != NULL);
}

static void start_running(CgBattleView *self)
{
    cg_playback_run(self->playback);
    gtk_widget_grab_focus(GTK_WIDGET(self->core));
}

/* Loads the round of the recalled match that has this index, from 0. */
static void load_recalled_round(CgBattleView *self, guint index)
{
    CgCase round = g_array_index(self->recalled_cases, CgCase, index);
    const guint32 positions[] = {0, cg_case_position(cg_replay_rules(self->replay), round)};
    cg_placement_fix(self->placement, cg_replay_rules(self->replay), round);
    if (index == 0)
        cg_replay_place(self->replay, positions, cg_case_starter(round));
    else
        cg_replay_next_round(self->replay, positions, cg_case_starter(round));
}

static void stop_catching_up(CgBattleView *self)
{
    g_clear_handle_id(&self->catching_up, g_source_remove);
    cg_playback_set_replays(self->playback, &self->replay, 1);
    gtk_stack_set_visible_child_name(self->stage, "battle");
    gtk_widget_set_visible(GTK_WIDGET(self->inspector), TRUE);
}

static gboolean catch_up(gpointer data)
{
    CgBattleView *self = data;
    guint wanted = self->recalled_cases->len;
    gint64 deadline = g_get_monotonic_time() + CATCH_UP_BUDGET_US;
    while (cg_replay_round(self->replay) < wanted && g_get_monotonic_time() < deadline)
        if (cg_replay_seek(self->replay, CG_AT_END, CATCH_UP_STEPS))
            load_recalled_round(self, cg_replay_round(self->replay));
    cg_label_show_value(self->catch_up_status, cg_phrase("Round {round} of {rounds}", "round",
                                                         cg_integer(cg_replay_round(self->replay)),
                                                         "rounds", cg_integer(wanted)));
    if (cg_replay_round(self->replay) == wanted) {
        stop_catching_up(self);
        start_running(self);
    }
    return G_SOURCE_CONTINUE;
}

/* A round with P-space plays as it did only after those before it. */
static void start_catching_up(CgBattleView *self)
{
    cg_playback_set_replays(self->playback, NULL, 0);
    load_recalled_round(self, 0);
    gtk_stack_set_visible_child_name(self->stage, "catching-up");
    gtk_widget_set_visible(GTK_WIDGET(self->inspector), FALSE);
    self->catching_up = g_idle_add(catch_up, self);
}

static void show_notice(CgBattleView *self, const char *icon, const char *title, const char *text)
{
    g_autofree char *markup = g_markup_escape_text(text, -1);
    adw_status_page_set_icon_name(self->notice, icon);
    adw_status_page_set_title(self->notice, title);
    adw_status_page_set_description(self->notice, markup);
    set_matchup(self, NULL);
}

static void on_assembled(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(GError) error = NULL;
    CgMatchup *matchup = cg_matchup_assemble_finish(result, &error);
    if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        return;

    CgBattleView *self = data;
    g_clear_object(&self->assembling);
    if (matchup)
        set_matchup(self, matchup);
    else
        show_notice(self, "dialog-warning-symbolic", _("Cannot Start the Battle"), error->message);
    if (matchup && self->recalled && self->recalled_cases->len > 1)
        start_catching_up(self);
    else if (matchup && self->run_when_ready)
        start_running(self);
    self->run_when_ready = FALSE;
}

/* NULL while a warrior is missing. */
static CgMatchup *gather_matchup(CgBattleView *self)
{
    CgDocument *document = cg_workspace_get_current(self->workspace);
    CgOpponent *opponent = cg_opponent_picker_get_chosen(self->picker);
    if ((!opponent && is_mode(self, "duel")) || (!document && !self->recalled))
        return NULL;
    g_autoptr(CgMatchup) matchup = NULL;
    if (self->recalled) {
        matchup = cg_matchup_new(&self->recalled->rules);
        cg_roster_add_all(&matchup->roster, &self->recalled->roster);
    } else {
        g_autoptr(CgOpponent) warrior = cg_opponent_new_for_document(document);
        matchup = cg_matchup_new(&cg_document_get_hill(document)->rules);
        cg_opponent_enter(warrior, &matchup->roster);
    }
    if (is_mode(self, "duel"))
        cg_opponent_enter(opponent, &matchup->roster);
    else if (is_mode(self, "melee") && cg_melee_picker_enter(self->melee, &matchup->roster) == 0)
        return NULL;
    return g_steal_pointer(&matchup);
}

static void drop_request(CgBattleView *self)
{
    g_clear_handle_id(&self->catching_up, g_source_remove);
    g_cancellable_cancel(self->assembling);
    g_clear_object(&self->assembling);
    g_clear_pointer(&self->requested, cg_matchup_free);
}

static const char *hill_title(const CgRules *rules)
{
    const CgHill *hill = cg_hill_for_rules(rules);
    return hill ? _(hill->title) : _("Custom rules");
}

/* Begins a new match, unless the one on the stage has the same sources and rules. */
static void update_matchup(CgBattleView *self)
{
    g_autoptr(CgMatchup) matchup = gather_matchup(self);
    if (matchup && self->requested && cg_matchup_equal(matchup, self->requested))
        return;
    drop_request(self);
    gtk_label_set_text(self->hill, matchup ? hill_title(&matchup->rules) : "");
    if (!matchup) {
        self->run_when_ready = FALSE;
        show_notice(self, "view-grid-symbolic", _("No Battle Yet"),
                    _("Open or write a warrior, and choose an opponent for it."));
        return;
    }
    self->run_when_ready |= cg_playback_is_running(self->playback);
    cg_playback_pause(self->playback);
    self->requested = g_steal_pointer(&matchup);
    self->assembling = g_cancellable_new();
    cg_matchup_assemble_async(self->requested, self->assembling, on_assembled, self);
}

static void on_sources_changed(CgBattleView *self)
{
    if (self->workspace && gtk_widget_get_mapped(GTK_WIDGET(self)))
        update_matchup(self);
}

static void forget_recalled(CgBattleView *self)
{
    if (self->catching_up)
        stop_catching_up(self);
    if (self->recalled)
        cg_placement_release(self->placement);
    g_clear_pointer(&self->recalled, cg_matchup_free);
}

static void on_document_changed(CgBattleView *self)
{
    forget_recalled(self);
    on_sources_changed(self);
}

static void on_melee_changed(CgBattleView *self)
{
    if (self->workspace && is_mode(self, "melee"))
        on_sources_changed(self);
}

static void set_mode(CgBattleView *self, const char *mode)
{
    if (is_mode(self, mode) || !gtk_stack_get_child_by_name(self->rivals, mode))
        return;
    if (g_str_equal(mode, "melee"))
        cg_melee_picker_suggest(self->melee);
    gtk_stack_set_visible_child_name(self->rivals, mode);
    gtk_menu_button_set_label(self->setup, is_mode(self, "duel")    ? _("Duel")
                                           : is_mode(self, "melee") ? _("Melee")
                                                                    : _("Alone"));
    g_object_notify(G_OBJECT(self), "mode");
    on_document_changed(self);
}

static void on_placement_changed(CgBattleView *self)
{
    if (!self->replay || self->catching_up || cg_replay_n_warriors(self->replay) != 2)
        return;
    const guint32 positions[] = {0, cg_placement_get_position(self->placement)};
    cg_replay_place(self->replay, positions, cg_placement_get_starter(self->placement));
    cg_playback_pause(self->playback);
}

static void begin_next_round(CgBattleView *self)
{
    cg_placement_deal(self->placement, cg_replay_rules(self->replay),
                      cg_replay_round(self->replay) + 1);
    const guint32 positions[] = {0, cg_placement_get_position(self->placement)};
    cg_replay_next_round(self->replay, positions, cg_placement_get_starter(self->placement));
    cg_playback_run(self->playback);
}

static void on_playback_finished(CgBattleView *self)
{
    if (self->next_round_due)
        begin_next_round(self);
}

/* The round in hand is played out first, since the tally and P-space need its result. */
static void next_round(GtkWidget *widget, const char *action, GVariant *parameter)
{
    CgBattleView *self = CG_BATTLE_VIEW(widget);
    if (self->assembling || self->catching_up)
        return;
    if (cg_replay_is_over(self->replay)) {
        begin_next_round(self);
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
    drop_request(self);
    self->run_when_ready = TRUE;
    update_matchup(self);
}

void cg_battle_view_start(CgBattleView *self)
{
    forget_recalled(self);
    start_afresh(self);
}

void cg_battle_view_set_opponent(CgBattleView *self, const CgEntrant *opponent)
{
    cg_opponent_picker_choose(self->picker, opponent);
    set_mode(self, "duel");
}

void cg_battle_view_show_round(CgBattleView *self, const CgRules *rules, const CgEntrant *warrior,
                               const CgEntrant *opponent, CgCase round, const CgCase *earlier,
                               guint n_earlier)
{
    set_mode(self, "duel");
    forget_recalled(self);
    g_array_set_size(self->recalled_cases, 0);
    g_array_append_vals(self->recalled_cases, earlier, n_earlier);
    g_array_append_val(self->recalled_cases, round);
    self->recalled = cg_matchup_new(rules);
    cg_roster_add_entrant(&self->recalled->roster, warrior);
    cg_opponent_picker_choose(self->picker, opponent);
    cg_placement_fix(self->placement, rules, round);
    start_afresh(self);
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

static void cg_battle_view_dispose(GObject *object)
{
    CgBattleView *self = CG_BATTLE_VIEW(object);
    drop_request(self);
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
    gtk_widget_class_bind_template_callback(widget_class, stop_catching_up);
    gtk_widget_class_bind_template_callback(widget_class, inspect_card);
    gtk_widget_class_bind_template_callback(widget_class, on_melee_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_sources_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_placement_changed);
}

static void cg_battle_view_class_init(CgBattleViewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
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
    gtk_widget_class_install_action(widget_class, "battle.next-page", NULL, turn_page);
    gtk_widget_class_install_action(widget_class, "battle.set-up", NULL, open_setup);
    gtk_widget_class_install_action(widget_class, "battle.menu", NULL, open_menu);
    gtk_widget_class_install_property_action(widget_class, "battle.mode", "mode");
}

static const CgShortcut shortcuts[] = {
    {"n", "battle.next-round"},    {"o", "battle.open-opponent"}, {"k", "battle.break-line"},
    {"v", "battle.next-page"},     {"u", "battle.set-up"},        {"m", "battle.menu"},
    {"1", "battle.mode", "alone"}, {"2", "battle.mode", "duel"},  {"3", "battle.mode", "melee"},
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
    set_matchup(self, NULL);
}
