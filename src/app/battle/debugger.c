#include "app/battle/debugger.h"

#include "app/battle/source-lines.h"
#include "app/widgets/widgets.h"

/* Nobody reads text that changes faster, and laying it out costs more than drawing the core. */
#define SHORTEST_PAUSE_US 125000
#define FASTEST_READABLE_RATE 10

G_DEFINE_FINAL_TYPE(CgDebugger, cg_debugger, G_TYPE_OBJECT)

static void announce(CgDebugger *self)
{
    self->last_change = g_get_monotonic_time();
    g_signal_emit_by_name(self, "changed");
}

static const CgSource *source_at(const CgMatchup *matchup, guint warrior)
{
    return matchup->sources.items->pdata[warrior];
}

static void add_breakpoint(GArray *breakpoints, CgBreakpoint breakpoint)
{
    if (cg_breakpoints_find(breakpoints, breakpoint) < 0)
        g_array_append_val(breakpoints, breakpoint);
}

/* Adds or removes the breakpoints that the sources ask for. */
static void apply_directives(GArray *breakpoints, const CgMatchup *matchup, gboolean set)
{
    for (guint warrior = 0; warrior < matchup->warriors->len; warrior++) {
        g_autoptr(GArray) lines = cg_source_break_lines(source_at(matchup, warrior)->text,
                                                        matchup->warriors->pdata[warrior]);
        for (guint i = 0; i < lines->len; i++) {
            const CgBreakpoint wanted = {CG_BREAK_LINE, warrior, g_array_index(lines, guint32, i)};
            int index = cg_breakpoints_find(breakpoints, wanted);
            if (set)
                add_breakpoint(breakpoints, wanted);
            else if (index >= 0)
                g_array_remove_index(breakpoints, index);
        }
    }
}

/* Returns FALSE if @breakpoint means nothing in the new match. */
static gboolean carry_over(CgBreakpoint *breakpoint, const CgMatchup *from, const CgMatchup *to)
{
    guint warrior = breakpoint->warrior;
    if (warrior >= to->warriors->len)
        return FALSE;
    if (cg_breakpoint_is_on_cell(breakpoint))
        return breakpoint->at < to->rules.core_size;
    if (breakpoint->kind != CG_BREAK_LINE)
        return breakpoint->at <= to->rules.max_cycles;
    const CgSource *old = source_at(from, warrior), *new = source_at(to, warrior);
    if (!g_str_equal(old->file, new->file) && !g_str_equal(old->text, new->text))
        return FALSE;
    breakpoint->at = cg_source_follow_line(old->text, new->text, breakpoint->at);
    return breakpoint->at > 0 &&
           cg_code_line_from(to->warriors->pdata[warrior], breakpoint->at) == breakpoint->at;
}

static void change_matchup(CgDebugger *self, CgMatchup *matchup)
{
    g_autoptr(CgMatchup) old = self->matchup;
    self->matchup = matchup;
    self->names = (CgNames)matchup->names->pdata;
    if (old)
        apply_directives(self->breakpoints, old, FALSE);
    for (guint i = self->breakpoints->len; old && i-- > 0;)
        if (!carry_over(&g_array_index(self->breakpoints, CgBreakpoint, i), old, matchup))
            g_array_remove_index(self->breakpoints, i);
    apply_directives(self->breakpoints, matchup, TRUE);
}

void cg_debugger_load(CgDebugger *self, CgMatchup *matchup, CgReplay *replay)
{
    G_GNUC_UNUSED g_autoptr(CgReplay) old = self->replay;
    self->replay = replay ? cg_replay_ref(replay) : NULL;
    self->inspected = 0;
    self->explaining = FALSE;
    if (matchup) {
        change_matchup(self, matchup);
        cg_replay_set_breakpoints(replay, self->breakpoints);
    }

    /* The panes hear of the match only when all its parts are in place. */
    g_signal_handlers_block_matched(self->core, G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL, self);
    cg_core_view_set_replay(self->core, replay);
    g_signal_handlers_unblock_matched(self->core, G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL, self);
    g_signal_emit_by_name(self, "loaded");
    cg_playback_set_replays(self->playback, &self->replay, replay ? 1 : 0);
    g_signal_emit_by_name(self, "breakpoints-changed");
}

const char *cg_debugger_source(CgDebugger *self, guint warrior)
{
    return source_at(self->matchup, warrior)->text;
}

void cg_debugger_inspect(CgDebugger *self, guint warrior)
{
    if (warrior == self->inspected)
        return;
    self->inspected = warrior;
    self->explaining = FALSE;
    cg_playback_follow(self->playback, warrior, 0);
}

int cg_debugger_find_followed(CgDebugger *self)
{
    guint32 id = cg_playback_get_followed(self->playback);
    return id ? cg_instant_find_process(cg_replay_instant(self->replay), self->inspected, id) : -1;
}

guint32 cg_debugger_next_address(CgDebugger *self)
{
    int index = cg_debugger_find_followed(self);
    if (index < 0)
        return cg_replay_head(self->replay, self->inspected);
    return cg_stepper_process_at(cg_replay_stepper(self->replay), self->inspected, index);
}

guint32 cg_debugger_cell(CgDebugger *self)
{
    int cell = cg_core_view_get_cell(self->core);
    return cell >= 0 ? (guint32)cell : cg_debugger_next_address(self);
}

int cg_debugger_victim(CgDebugger *self)
{
    int victim = -1;
    guint32 earliest = G_MAXUINT32;
    for (guint i = 0; i < cg_replay_n_warriors(self->replay); i++) {
        const CgDeath *death = &cg_replay_fate(self->replay, i)->death;
        if (death->kind != CG_DEATH_NONE && (i == self->inspected || death->step < earliest)) {
            victim = (int)i;
            earliest = i == self->inspected ? 0 : death->step;
        }
    }
    return victim;
}

void cg_debugger_visit(CgDebugger *self, guint32 step, guint32 address)
{
    cg_core_view_select(self->core, (int)address);
    cg_playback_seek(self->playback, CG_AT_STEP(step));
}

void cg_debugger_explain(CgDebugger *self)
{
    int victim = cg_debugger_victim(self);
    g_return_if_fail(victim >= 0);
    const CgDeath death = cg_replay_fate(self->replay, victim)->death;
    cg_debugger_inspect(self, victim);
    cg_playback_pause(self->playback);
    self->explaining = TRUE;
    if (death.kind == CG_DEATH_UNAIDED)
        cg_debugger_visit(self, MAX(death.process.from_step, 1) - 1, death.address);
    else
        cg_debugger_visit(self, death.write.step, death.cell);
}

gboolean cg_debugger_has_breakpoint(CgDebugger *self, CgBreakpoint breakpoint)
{
    return cg_breakpoints_find(self->breakpoints, breakpoint) >= 0;
}

static void announce_breakpoints(CgDebugger *self)
{
    gtk_widget_queue_draw(GTK_WIDGET(self->core));
    g_signal_emit_by_name(self, "breakpoints-changed");
    announce(self);
}

void cg_debugger_set_breakpoint(CgDebugger *self, CgBreakpoint breakpoint, gboolean set)
{
    int index = cg_breakpoints_find(self->breakpoints, breakpoint);
    if (set)
        add_breakpoint(self->breakpoints, breakpoint);
    else if (index >= 0)
        g_array_remove_index(self->breakpoints, index);
    announce_breakpoints(self);
}

void cg_debugger_clear_breakpoints(CgDebugger *self)
{
    g_array_set_size(self->breakpoints, 0);
    announce_breakpoints(self);
}

/* Turns to the warrior and the cell that the stop is about. */
static void show_hit(CgDebugger *self, CgBreakpoint hit)
{
    const CgInstant *now = cg_replay_instant(self->replay);
    guint turn = cg_stepper_turn(now->stepper);
    if (hit.kind == CG_BREAK_CYCLE)
        return;
    if (cg_breakpoint_is_on_cell(&hit)) {
        cg_debugger_inspect(self, hit.kind == CG_BREAK_EXECUTE ? turn : now->events[0].warrior);
        cg_core_view_select(self->core, (int)hit.at);
    } else if (hit.kind == CG_BREAK_LINE) {
        cg_debugger_inspect(self, turn);
        cg_core_view_select(self->core, -1);
        cg_core_view_reveal(self->core, cg_replay_head(self->replay, turn));
        if (cg_debugger_find_followed(self) > 0)
            cg_playback_follow(self->playback, turn, 0);
    } else {
        cg_debugger_inspect(self, hit.warrior);
        cg_core_view_select(self->core, (int)now->events[0].address);
    }
}

static void on_playback_changed(CgDebugger *self)
{
    gboolean running = cg_playback_is_running(self->playback);
    gboolean has_stopped = self->was_running && !running;
    self->was_running = running;
    if (self->replay) {
        if (has_stopped && cg_replay_hit(self->replay))
            show_hit(self, *cg_replay_hit(self->replay));
        gboolean follows = cg_debugger_find_followed(self) >= 0;
        guint32 next = cg_debugger_next_address(self);
        cg_core_view_set_followed(self->core, follows ? (int)next : -1);
        if (follows)
            cg_core_view_reveal(self->core, next);
        if (running || cg_debugger_victim(self) != (int)self->inspected)
            self->explaining = FALSE;
    }
    guint rate = cg_playback_get_rate(self->playback);
    if (!running || (rate > 0 && rate <= FASTEST_READABLE_RATE) ||
        g_get_monotonic_time() - self->last_change >= SHORTEST_PAUSE_US)
        announce(self);
}

CgDebugger *cg_debugger_new(CgPlayback *playback, CgCoreView *core)
{
    CgDebugger *self = g_object_new(CG_TYPE_DEBUGGER, NULL);
    self->playback = g_object_ref(playback);
    self->core = g_object_ref(core);
    cg_core_view_set_breakpoints(core, self->breakpoints);
    cg_connect(playback, "changed", on_playback_changed, self);
    cg_connect(core, "cell-changed", announce, self);
    return self;
}

static void cg_debugger_finalize(GObject *object)
{
    CgDebugger *self = CG_DEBUGGER(object);
    g_object_unref(self->playback);
    g_object_unref(self->core);
    g_clear_pointer(&self->replay, cg_replay_unref);
    g_clear_pointer(&self->matchup, cg_matchup_free);
    g_array_unref(self->breakpoints);
    G_OBJECT_CLASS(cg_debugger_parent_class)->finalize(object);
}

static void cg_debugger_class_init(CgDebuggerClass *class)
{
    static const char *const signals[] = {"loaded", "changed", "breakpoints-changed"};
    G_OBJECT_CLASS(class)->finalize = cg_debugger_finalize;
    for (gsize i = 0; i < G_N_ELEMENTS(signals); i++)
        g_signal_new(signals[i], CG_TYPE_DEBUGGER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                     G_TYPE_NONE, 0);
}

static void cg_debugger_init(CgDebugger *self)
{
    self->breakpoints = g_array_new(FALSE, FALSE, sizeof(CgBreakpoint));
}
