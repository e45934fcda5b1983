#include "app/battle/debugger.h"

#include "app/battle/carry-over.h"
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

void cg_debugger_load(CgDebugger *self, CgMatchup *matchup, CgReplay *replay)
{
    G_GNUC_UNUSED g_autoptr(CgReplay) old = self->replay;
    self->replay = replay ? cg_replay_ref(replay) : NULL;
    self->inspected = 0;
    self->has_preview = FALSE;
    self->preview = (CgPreview){0};
    self->explaining = FALSE;
    if (matchup) {
        g_autoptr(CgMatchup) earlier = self->matchup;
        self->matchup = matchup;
        self->names = (CgNames)matchup->names->pdata;
        cg_carry_breakpoints(self->breakpoints, earlier, matchup);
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
    return ((const CgSource *)self->matchup->sources.items->pdata[warrior])->text;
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

void cg_debugger_tell(CgDebugger *self, CgValue *remark)
{
    g_autoptr(CgValue) old = self->remark;
    self->remark = remark;
    if (old || remark)
        announce(self);
}

gboolean cg_debugger_has_breakpoint(CgDebugger *self, CgBreakpoint place)
{
    return cg_breakpoints_find_place(self->breakpoints, place) >= 0;
}

static void announce_breakpoints(CgDebugger *self)
{
    cg_replay_set_breakpoints(self->replay, self->breakpoints);
    cg_playback_look_ahead(self->playback);
    gtk_widget_queue_draw(GTK_WIDGET(self->core));
    g_signal_emit_by_name(self, "breakpoints-changed");
    announce(self);
}

void cg_debugger_toggle_breakpoint(CgDebugger *self, CgBreakpoint place)
{
    int index = cg_breakpoints_find_place(self->breakpoints, place);
    if (index >= 0)
        cg_debugger_remove_breakpoint(self, index);
    else
        cg_debugger_replace_breakpoint(self, -1, place);
}

void cg_debugger_replace_breakpoint(CgDebugger *self, int index, CgBreakpoint breakpoint)
{
    if (index >= 0)
        g_array_remove_index(self->breakpoints, index);
    if (cg_breakpoints_find(self->breakpoints, breakpoint) < 0)
        cg_breakpoints_insert(self->breakpoints, index >= 0 ? (guint)index : self->breakpoints->len,
                              breakpoint);
    announce_breakpoints(self);
}

void cg_debugger_remove_breakpoint(CgDebugger *self, guint index)
{
    g_array_remove_index(self->breakpoints, index);
    announce_breakpoints(self);
}

void cg_debugger_clear_breakpoints(CgDebugger *self)
{
    g_array_set_size(self->breakpoints, 0);
    announce_breakpoints(self);
}

/* Turns to the warrior and the cell that the stop is about. */
static void show_hit(CgDebugger *self, CgStop hit)
{
    const CgInstant *now = cg_replay_instant(self->replay);
    CgBreakKind kind = hit.breakpoint->kind;
    guint actor =
        cg_breakpoint_stops_before(hit.breakpoint) ? now->next_warrior : now->events[0].warrior;
    if (kind == CG_BREAK_CYCLE || (kind == CG_BREAK_CONDITION && now->step == 0))
        return;
    cg_debugger_inspect(self, actor);
    cg_core_view_select(self->core, kind == CG_BREAK_LINE ? -1 : (int)hit.cell);
    if (kind != CG_BREAK_LINE)
        return;
    cg_core_view_reveal(self->core, hit.cell);
    if (cg_debugger_find_followed(self) > 0)
        cg_playback_follow(self->playback, actor, 0);
}

/* The dry run copies the core, so it is left out while nobody could read its result. */
static void update_preview(CgDebugger *self, gboolean readable)
{
    const CgInstant *now = cg_replay_instant(self->replay);
    self->has_preview = readable && !cg_replay_is_over(self->replay) &&
                        cg_stepper_process_count(now->stepper, self->inspected) > 0;
    self->preview = self->has_preview
                        ? cg_preview(now, self->inspected, cg_debugger_next_address(self))
                        : (CgPreview){0};
    cg_core_view_set_preview(self->core, &self->preview);
}

static void on_playback_changed(CgDebugger *self)
{
    gboolean running = cg_playback_is_running(self->playback);
    gboolean moving = running || cg_playback_is_seeking(self->playback);
    guint rate = cg_playback_get_rate(self->playback);
    gboolean slow = rate > 0 && rate <= FASTEST_READABLE_RATE;
    gboolean has_stopped = self->was_moving && !moving;
    self->was_moving = moving;
    if (running)
        g_clear_pointer(&self->remark, cg_value_unref);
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
        update_preview(self, !moving || (running && slow));
    }
    if (!running || slow || g_get_monotonic_time() - self->last_change >= SHORTEST_PAUSE_US)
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

void cg_debugger_detach(CgDebugger **debugger, gpointer pane)
{
    if (*debugger)
        g_signal_handlers_disconnect_by_data(*debugger, pane);
    g_clear_object(debugger);
}

static void cg_debugger_finalize(GObject *object)
{
    CgDebugger *self = CG_DEBUGGER(object);
    g_object_unref(self->playback);
    g_object_unref(self->core);
    g_clear_pointer(&self->replay, cg_replay_unref);
    g_clear_pointer(&self->matchup, cg_matchup_free);
    cg_value_unref(self->remark);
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
    self->breakpoints = cg_breakpoints_new();
}
