/* "Find a Round": asks what is wanted, searches the duel's cases in the background, and opens the
 * first that fits. */
#include "app/battle/battle-view-private.h"

#include "app/battle/form.h"
#include "app/widgets/background.h"

#include <glib/gi18n.h>

#define PROGRESS_INTERVAL_MS 200

/* In the order of the drop-down list. */
typedef enum {
    WANT_LOSS,
    WANT_EARLY_DEATH,
    WANT_TIE,
    WANT_WIN,
    WANT_LINE,
    WANT_BREAKPOINT,
} Wish;

enum {
    WISH,
    CYCLE,
    LINE
};

typedef struct {
    CgCaseSearch *search;
    CgPlayControl control;
    CgCase first, found;
    CgGoal moment;
    gboolean fits;
} Job;

static void free_job(gpointer data)
{
    cg_case_search_free(((Job *)data)->search);
    g_free(data);
}

static void raise_stop(GCancellable *cancellable, CgPlayControl *control)
{
    control->stop = TRUE;
}

static void search(gpointer data)
{
    Job *job = data;
    GCancellable *cancellable = g_cancellable_get_current();
    gulong handler =
        g_cancellable_connect(cancellable, G_CALLBACK(raise_stop), &job->control, NULL);
    job->fits =
        cg_case_search_run(job->search, job->first, &job->control, &job->found, &job->moment);
    g_cancellable_disconnect(cancellable, handler);
}

static guint32 count_cases(CgBattleView *self)
{
    return cg_case_count(cg_replay_rules(self->replay));
}

static gboolean show_progress(gpointer data)
{
    CgBattleView *self = data;
    cg_debugger_tell(self->debugger,
                     cg_phrase("Searching: {done} of {cases} cases.", "done",
                               cg_integer((gint64)self->search.control->rounds_played), "cases",
                               cg_integer(count_cases(self))));
    return G_SOURCE_CONTINUE;
}

static void update_actions(CgBattleView *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    gboolean is_duel = self->replay && cg_replay_n_warriors(self->replay) == 2;
    gtk_widget_action_set_enabled(widget, "battle.find-round", is_duel);
    gtk_widget_action_set_enabled(widget, "battle.find-next", is_duel && self->search.next > 0);
    gtk_widget_action_set_enabled(widget, "battle.stop-search", self->search.control != NULL);
}

static void end_search(CgBattleView *self, guint32 next, CgValue *remark)
{
    g_cancellable_cancel(self->search.pending);
    g_clear_handle_id(&self->search.timer, g_source_remove);
    self->search.pending = NULL;
    self->search.control = NULL;
    self->search.next = next;
    update_actions(self);
    cg_debugger_tell(self->debugger, remark);
}

void cg_battle_view_stop_search(CgBattleView *self)
{
    end_search(self, 0, NULL);
    g_clear_pointer(&self->search.wanted.breakpoints, g_array_unref);
}

static void open_found(gpointer owner, gpointer data)
{
    CgBattleView *self = owner;
    const Job *job = data;
    const CgRules *rules = cg_replay_rules(self->replay);
    if (!job->fits) {
        end_search(self, 0,
                   cg_phrase("None of the {cases} cases is such a round.", "cases",
                             cg_integer(count_cases(self))));
        return;
    }
    const guint32 positions[] = {0, cg_case_position(rules, job->found)};
    guint starter = cg_case_starter(job->found);
    cg_placement_fix(self->placement, rules, job->found);
    cg_replay_place(self->replay, positions, starter);
    cg_core_view_select(self->core, -1);
    cg_playback_pause(self->playback);
    cg_playback_seek(self->playback, job->moment);
    end_search(self, job->found + 1,
               cg_phrase("Found: {name} at {cell}, and {starter} moves first.", "name",
                         cg_text(self->debugger->names[1]), "cell", cg_address_value(positions[1]),
                         "starter", cg_text(self->debugger->names[starter])));
}

void cg_battle_view_find_next(CgBattleView *self)
{
    Job *job = g_new0(Job, 1);
    job->search = cg_case_search_new(self->replay, &self->search.wanted);
    job->first = self->search.next;
    end_search(self, 0, NULL);
    self->search.control = &job->control;
    self->search.timer = g_timeout_add(PROGRESS_INTERVAL_MS, show_progress, self);
    cg_in_background_cancellable(self, &self->search.pending, search, open_found, job, free_job);
    update_actions(self);
    show_progress(self);
}

static gboolean read_wish(CgForm *form, CgDebugger *debugger, gboolean accepted)
{
    static const CgOutcome outcomes[WANT_BREAKPOINT + 1] = {CG_OUTCOME_LOSS, CG_OUTCOME_LOSS,
                                                            CG_OUTCOME_TIE, CG_OUTCOME_WIN};
    CgBattleView *self = cg_form_get_subject(form);
    Wish wish = cg_form_get_choice(form, WISH);
    CgWantedRound wanted = {outcomes[wish]};
    CgBreakpoint line = {CG_BREAK_LINE, debugger->inspected};
    gboolean has_cycle = cg_form_enable_field(form, CYCLE, wish == WANT_EARLY_DEATH);
    gboolean has_line = cg_form_enable_field(form, LINE, wish == WANT_LINE);
    guint32 max_cycles = cg_replay_rules(self->replay)->max_cycles;
    if ((has_cycle && !cg_form_read_number(form, CYCLE, 2, max_cycles, &wanted.before_cycle)) ||
        (has_line && !cg_form_read_line(form, LINE, line.warrior, &line.at)))
        return FALSE;
    if (wish == WANT_BREAKPOINT && debugger->breakpoints->len == 0)
        return cg_form_refuse(form, WISH, cg_phrase("No breakpoint is set."));
    cg_form_remark(form, cg_phrase("The {cases} cases are tried in order, and the first that fits "
                                   "takes the place of this round.",
                                   "cases", cg_integer(count_cases(self))));
    if (!accepted)
        return TRUE;
    cg_battle_view_stop_search(self);
    wanted.breakpoints =
        has_line ? cg_breakpoints_new() : cg_breakpoints_copy(debugger->breakpoints);
    if (has_line) {
        g_autofree char *own = g_strdup_printf("WARRIOR == %u", line.warrior + 1);
        line.condition = cg_matchup_read_formula(debugger->matchup, line.warrior, own);
        g_array_append_val(wanted.breakpoints, line);
    }
    self->search.wanted = wanted;
    cg_battle_view_find_next(self);
    return TRUE;
}

void cg_battle_view_ask_for_round(CgBattleView *self)
{
    const char *const wishes[] = {_("I lose"), _("I die before a cycle"), _("I tie"),
                                  _("I win"),  _("A line runs"),          _("A breakpoint is hit"),
                                  NULL};
    if (self->assembling || self->catching_up)
        return;
    CgForm *form = cg_form_new(self->debugger, _("Find a Round"), _("_Find"), read_wish);
    cg_form_add_choice(form, _("A round where"), wishes, WANT_LOSS);
    cg_form_add_number(form, _("Before cycle"),
                       MAX(cg_replay_rules(self->replay)->max_cycles / 80, 2));
    cg_form_add_number(form, _("Line"), cg_inspector_get_line(self->inspector));
    cg_form_present(form, WISH, self, NULL);
}
