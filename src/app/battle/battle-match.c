/* The match on the Battle view's stage: gathering and assembling its warriors, dealing its rounds,
 * and catching up with a round that a measurement recalls. */
#include "app/battle/battle-view-private.h"

#include "app/battle/labels.h"

#include <glib/gi18n.h>

#define CATCH_UP_BUDGET_US 6000
#define CATCH_UP_STEPS 4096

gboolean cg_battle_view_is_mode(CgBattleView *self, const char *mode)
{
    return g_strcmp0(gtk_stack_get_visible_child_name(self->rivals), mode) == 0;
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

/* Until there is a core, the view's focus is on some button, which Space would press. */
static void focus_core(CgBattleView *self)
{
    GtkRoot *window = gtk_widget_get_root(GTK_WIDGET(self));
    GtkWidget *focus = window ? gtk_root_get_focus(window) : NULL;
    if (gtk_widget_get_mapped(GTK_WIDGET(self)) &&
        (!focus || (gtk_widget_is_ancestor(focus, GTK_WIDGET(self)) &&
                    !gtk_widget_get_ancestor(focus, GTK_TYPE_POPOVER))))
        gtk_widget_grab_focus(GTK_WIDGET(self->core));
}

void cg_battle_view_set_matchup(CgBattleView *self, CgMatchup *matchup)
{
    static const char *const actions[] = {"battle.next-round", "battle.break-line",
                                          "battle.next-page", "battle.watch-cell"};
    gboolean was_empty = !self->replay;
    g_clear_pointer(&self->replay, cg_replay_unref);
    g_clear_pointer(&self->placer, cg_placer_free);
    self->replay = matchup ? begin_match(self, matchup) : NULL;
    self->rival = 1;
    gtk_widget_set_visible(GTK_WIDGET(self->placement), !matchup || matchup->warriors->len == 2);
    cg_debugger_load(self->debugger, matchup, self->replay);
    cg_battle_view_stop_search(self);
    gtk_stack_set_visible_child_name(self->stage, matchup ? "battle" : "notice");
    if (matchup && was_empty)
        focus_core(self);
    for (gsize i = 0; i < G_N_ELEMENTS(actions); i++)
        gtk_widget_action_set_enabled(GTK_WIDGET(self), actions[i], matchup != NULL);
}

static void start_running(CgBattleView *self)
{
    if (self->pause_cycle > 0)
        cg_playback_seek(self->playback, CG_AT_CYCLE(self->pause_cycle));
    else
        cg_playback_run(self->playback);
    self->pause_cycle = 0;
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

void cg_battle_view_stop_catching_up(CgBattleView *self)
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
        cg_battle_view_stop_catching_up(self);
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
    cg_battle_view_set_matchup(self, NULL);
}

static void on_assembled(gpointer owner, CgMatchup *matchup, const GError *error)
{
    CgBattleView *self = owner;
    if (matchup)
        cg_battle_view_set_matchup(self, matchup);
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
    if ((!opponent && cg_battle_view_is_mode(self, "duel")) || (!document && !self->recalled))
        return NULL;
    g_autoptr(CgMatchup) matchup = NULL;
    if (self->recalled) {
        matchup = cg_matchup_new(&self->recalled->rules);
        cg_source_list_add_all(&matchup->sources, &self->recalled->sources);
    } else {
        g_autoptr(CgOpponent) warrior = cg_opponent_new_for_document(document);
        CgRules rules = cg_document_get_rules(document);
        matchup = cg_matchup_new(&rules);
        cg_opponent_enter(warrior, &matchup->sources);
    }
    if (cg_battle_view_is_mode(self, "duel"))
        cg_opponent_enter(opponent, &matchup->sources);
    else if (cg_battle_view_is_mode(self, "melee") &&
             cg_melee_picker_enter(self->melee, &matchup->sources) == 0)
        return NULL;
    return g_steal_pointer(&matchup);
}

void cg_battle_view_drop_request(CgBattleView *self)
{
    g_clear_handle_id(&self->catching_up, g_source_remove);
    g_cancellable_cancel(self->assembling);
    self->assembling = NULL;
    g_clear_pointer(&self->requested, cg_matchup_free);
}

/* The limits come first, since they change where an instruction reaches. @rules may be NULL. */
static void show_rules(CgBattleView *self, const CgRules *rules)
{
    const CgHill *hill = rules ? cg_hill_for_rules(rules) : NULL;
    CgValue *title = rules ? cg_text(hill ? _(hill->title) : _("Custom rules")) : NULL;
    if (rules && cg_rules_have_limits(rules))
        title = cg_phrase("Read limit {read}, write limit {write} · {hill}", "read",
                          cg_integer(cg_limit_cells(rules, rules->read_limit)), "write",
                          cg_integer(cg_limit_cells(rules, rules->write_limit)), "hill", title);
    g_autofree char *all =
        rules ? cg_value_take_text(cg_phrase("{title}, as in pMARS {version}", "title",
                                             cg_value_ref(title), "version",
                                             cg_text(cg_pmars_name(rules->pmars))))
              : NULL;
    cg_label_show_value(self->hill, title);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->hill), all);
}

void cg_battle_view_update_matchup(CgBattleView *self)
{
    g_autoptr(CgMatchup) matchup = gather_matchup(self);
    if (matchup && self->requested && cg_matchup_equal(matchup, self->requested))
        return;
    cg_battle_view_drop_request(self);
    show_rules(self, matchup ? &matchup->rules : NULL);
    if (!matchup) {
        self->run_when_ready = FALSE;
        show_notice(self, "view-grid-symbolic", _("No Battle Yet"),
                    _("Open or write a warrior, and choose an opponent for it."));
        return;
    }
    self->run_when_ready |= cg_playback_is_running(self->playback);
    cg_playback_pause(self->playback);
    self->requested = g_steal_pointer(&matchup);
    cg_matchup_assemble(self->requested, self, &self->assembling, on_assembled);
}

void cg_battle_view_forget_recalled(CgBattleView *self)
{
    if (self->catching_up)
        cg_battle_view_stop_catching_up(self);
    if (self->recalled)
        cg_placement_release(self->placement);
    g_clear_pointer(&self->recalled, cg_matchup_free);
    self->pause_cycle = 0;
}

void cg_battle_view_begin_next_round(CgBattleView *self)
{
    guint32 positions[CG_MAX_WARRIORS];
    guint starter = deal(self, cg_replay_rules(self->replay), cg_replay_n_warriors(self->replay),
                         cg_replay_round(self->replay) + 1, positions);
    cg_battle_view_stop_search(self);
    cg_replay_next_round(self->replay, positions, starter);
    cg_playback_run(self->playback);
}
