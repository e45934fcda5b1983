#include "app/battle/playback.h"

#define DEFAULT_SPEED 9
#define FRAME_BUDGET_US 6000
#define LOOK_AHEAD_BUDGET_US 3000
#define CYCLES_BETWEEN_CLOCK_CHECKS 512
#define STEPS_BETWEEN_CLOCK_CHECKS 4096

/* After a stall the battle goes on from where it was, and does not leap. */
#define LONGEST_FRAME_US 100000

#define MIN_AFTERGLOW 8
#define MAX_AFTERGLOW 600

static const guint rates[CG_N_SPEEDS] = {2,   5,    10,   20,   50,    100,   200,
                                         500, 1000, 2000, 5000, 20000, 50000, 0};

struct _CgPlayback {
    GObject parent_instance;
    GtkWidget *clock; /* weak */
    GPtrArray *replays;
    guint speed;
    guint afterglow;
    gboolean running;
    gboolean finishing;
    gboolean seeking;
    gboolean running_back; /* the goal is the previous breakpoint */
    gboolean looking_ahead;
    CgGoal goal;
    guint followed_warrior;
    guint32 followed;
    gboolean retracing; /* the goal is the followed process's previous turn */
    guint tick;
    gint64 last_frame; /* 0 before the first frame of a run */
    double cycles_due;
};

G_DEFINE_FINAL_TYPE(CgPlayback, cg_playback, G_TYPE_OBJECT)

enum {
    PROP_SPEED = 1
};

static void set_running(CgPlayback *self, gboolean running);

/* Returns FALSE at a breakpoint. */
static gboolean run_cycles(CgPlayback *self, guint64 cycles)
{
    gint64 deadline = g_get_monotonic_time() + FRAME_BUDGET_US;
    while (cycles > 0 && !cg_playback_is_over(self) && g_get_monotonic_time() < deadline) {
        guint64 slice = MIN(cycles, CYCLES_BETWEEN_CLOCK_CHECKS);
        for (guint i = 0; i < self->replays->len; i++) {
            CgReplay *replay = g_ptr_array_index(self->replays, i);
            cg_replay_run(replay, slice * cg_stepper_survivors(cg_replay_stepper(replay)));
            if (cg_replay_hit(replay))
                return FALSE;
        }
        cycles -= slice;
    }
    return TRUE;
}

static void look_ahead(CgPlayback *self)
{
    gint64 deadline = g_get_monotonic_time() + LOOK_AHEAD_BUDGET_US;
    do {
        self->looking_ahead = FALSE;
        for (guint i = 0; i < self->replays->len; i++)
            self->looking_ahead |=
                cg_replay_look_ahead(self->replays->pdata[i], STEPS_BETWEEN_CLOCK_CHECKS);
    } while (self->looking_ahead && g_get_monotonic_time() < deadline);
}

static guint64 take_cycles_due(CgPlayback *self, guint rate, gint64 now)
{
    gint64 elapsed = self->last_frame ? MIN(now - self->last_frame, LONGEST_FRAME_US) : 0;
    self->last_frame = now;
    if (rate == 0)
        return G_MAXUINT64;
    self->cycles_due += (double)rate * elapsed / G_USEC_PER_SEC;
    guint64 cycles = (guint64)self->cycles_due;
    self->cycles_due -= cycles;
    return cycles;
}

static void update_tick(CgPlayback *self);

static void announce_move(CgPlayback *self)
{
    update_tick(self);
    g_signal_emit_by_name(self, "changed");
    if (!self->seeking && cg_playback_is_over(self))
        g_signal_emit_by_name(self, "finished");
}

static void seek(CgPlayback *self)
{
    gint64 deadline = g_get_monotonic_time() + FRAME_BUDGET_US;
    do {
        self->seeking = FALSE;
        for (guint i = 0; i < self->replays->len; i++)
            self->seeking |=
                self->running_back
                    ? !cg_replay_run_back(self->replays->pdata[i], STEPS_BETWEEN_CLOCK_CHECKS)
                    : !cg_replay_seek(self->replays->pdata[i], self->goal,
                                      STEPS_BETWEEN_CLOCK_CHECKS);
    } while (self->seeking && g_get_monotonic_time() < deadline);
    if (self->retracing && !self->seeking) {
        const CgInstant *now = cg_replay_instant(self->replays->pdata[0]);
        self->followed = cg_instant_process(now, self->followed_warrior, 0).id;
    }
    announce_move(self);
}

static void play(CgPlayback *self, guint rate, guint64 cycles)
{
    self->afterglow = rate ? CLAMP(rate / 3, MIN_AFTERGLOW, MAX_AFTERGLOW) : MAX_AFTERGLOW;
    if (!run_cycles(self, cycles)) {
        self->afterglow = MIN_AFTERGLOW;
        self->running = FALSE;
    }
    self->running = self->running && !cg_playback_is_over(self);
    self->finishing = self->finishing && self->running;
    announce_move(self);
}

static gboolean on_tick(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    CgPlayback *self = data;
    gboolean records = self->looking_ahead;
    if (records)
        look_ahead(self);
    guint rate = self->finishing ? 0 : rates[self->speed];
    guint64 cycles =
        self->running ? take_cycles_due(self, rate, gdk_frame_clock_get_frame_time(clock)) : 0;
    if (self->seeking) {
        seek(self);
    } else if (cycles > 0) {
        play(self, rate, cycles);
    } else if (records) {
        update_tick(self);
        g_signal_emit_by_name(self, "changed");
    }
    return G_SOURCE_CONTINUE;
}

static void update_tick(CgPlayback *self)
{
    if (!self->clock)
        return;
    gboolean wanted = (self->running || self->seeking || self->looking_ahead) &&
                      gtk_widget_get_mapped(self->clock);
    if (wanted && !self->tick) {
        self->last_frame = 0;
        self->tick = gtk_widget_add_tick_callback(self->clock, on_tick, self, NULL);
    } else if (!wanted && self->tick) {
        gtk_widget_remove_tick_callback(self->clock, self->tick);
        self->tick = 0;
    }
}

static void set_running(CgPlayback *self, gboolean running)
{
    if (!self->running)
        self->last_frame = 0;
    self->running = running && !cg_playback_is_over(self);
    self->seeking = FALSE;
    self->looking_ahead = !cg_playback_is_empty(self); /* a round may be new, or edited */
    self->finishing = self->finishing && self->running;
    update_tick(self);
    g_signal_emit_by_name(self, "changed");
}

CgPlayback *cg_playback_new(GtkWidget *clock)
{
    CgPlayback *self = g_object_new(CG_TYPE_PLAYBACK, NULL);
    const GConnectFlags flags = G_CONNECT_SWAPPED | G_CONNECT_AFTER;
    g_set_weak_pointer(&self->clock, clock);
    g_signal_connect_object(clock, "map", G_CALLBACK(update_tick), self, flags);
    g_signal_connect_object(clock, "unmap", G_CALLBACK(update_tick), self, flags);
    return self;
}

void cg_playback_set_replays(CgPlayback *self, CgReplay *const *replays, guint n_replays)
{
    g_ptr_array_set_size(self->replays, 0);
    for (guint i = 0; i < n_replays; i++)
        g_ptr_array_add(self->replays, cg_replay_ref(replays[i]));
    self->followed = 0;
    set_running(self, FALSE);
}

void cg_playback_run(CgPlayback *self)
{
    set_running(self, TRUE);
}

void cg_playback_pause(CgPlayback *self)
{
    set_running(self, FALSE);
}

/* Of replays that play in step, some may have ended earlier. */
static const CgInstant *furthest(CgPlayback *self)
{
    const CgInstant *found = cg_replay_instant(self->replays->pdata[0]);
    for (guint i = 1; i < self->replays->len; i++)
        if (cg_replay_instant(self->replays->pdata[i])->step > found->step)
            found = cg_replay_instant(self->replays->pdata[i]);
    return found;
}

/* Its place in the queue, or -1. */
static int find_followed(CgPlayback *self)
{
    if (self->followed == 0)
        return -1;
    return cg_instant_find_process(furthest(self), self->followed_warrior, self->followed);
}

static void begin_seeking(CgPlayback *self, CgGoal goal, gboolean retracing)
{
    self->running = self->finishing = self->running_back = FALSE;
    self->afterglow = MIN_AFTERGLOW;
    self->goal = goal;
    self->retracing = retracing;
    seek(self);
}

void cg_playback_step(CgPlayback *self)
{
    if (cg_playback_is_over(self))
        return;
    guint32 goal = furthest(self)->step + 1;
    if (find_followed(self) >= 0) {
        cg_replay_step_process(self->replays->pdata[0], self->followed_warrior, self->followed);
        goal = furthest(self)->step;
    }
    cg_playback_seek(self, CG_AT_STEP(goal));
}

void cg_playback_step_back(CgPlayback *self)
{
    if (cg_playback_is_at_start(self))
        return;
    const CgInstant *now = furthest(self);
    int index = find_followed(self);
    guint32 turn =
        index >= 0 ? cg_instant_process(now, self->followed_warrior, index).from_step : 0;
    begin_seeking(self, CG_AT_STEP((turn > 0 ? turn : now->step) - 1), turn > 0);
}

void cg_playback_run_back(CgPlayback *self)
{
    if (cg_playback_is_at_start(self))
        return;
    self->running = self->finishing = self->retracing = FALSE;
    self->seeking = self->running_back = TRUE;
    self->afterglow = MIN_AFTERGLOW;
    announce_move(self);
}

void cg_playback_look_ahead(CgPlayback *self)
{
    self->looking_ahead = !cg_playback_is_empty(self);
    update_tick(self);
}

void cg_playback_step_cycle(CgPlayback *self, int direction)
{
    if (cg_playback_is_empty(self))
        return;
    const CgInstant *now = furthest(self);
    guint32 cycle = direction > 0 ? cg_stepper_cycle(now->stepper) + 1 : MAX(now->cycle, 1) - 1;
    cg_playback_seek(self, CG_AT_CYCLE(cycle));
}

void cg_playback_follow(CgPlayback *self, guint warrior, guint32 id)
{
    self->followed_warrior = warrior;
    self->followed = id;
    self->retracing = FALSE;
    g_signal_emit_by_name(self, "changed");
}

guint32 cg_playback_get_followed(CgPlayback *self)
{
    return self->followed;
}

void cg_playback_finish(CgPlayback *self)
{
    self->finishing = TRUE;
    set_running(self, TRUE);
}

void cg_playback_seek(CgPlayback *self, CgGoal goal)
{
    begin_seeking(self, goal, FALSE);
}

void cg_playback_restart(CgPlayback *self)
{
    for (guint i = 0; i < self->replays->len; i++)
        cg_replay_restart(g_ptr_array_index(self->replays, i));
    self->finishing = FALSE;
    set_running(self, self->running);
}

gboolean cg_playback_is_empty(CgPlayback *self)
{
    return self->replays->len == 0;
}

gboolean cg_playback_is_running(CgPlayback *self)
{
    return self->running;
}

gboolean cg_playback_is_seeking(CgPlayback *self)
{
    return self->seeking;
}

gboolean cg_playback_is_at_start(CgPlayback *self)
{
    return cg_playback_is_empty(self) || furthest(self)->step == 0;
}

gboolean cg_playback_is_over(CgPlayback *self)
{
    for (guint i = 0; i < self->replays->len; i++)
        if (!cg_replay_is_over(g_ptr_array_index(self->replays, i)))
            return FALSE;
    return TRUE;
}

guint cg_playback_get_rate(CgPlayback *self)
{
    return rates[self->speed];
}

guint cg_playback_get_afterglow(CgPlayback *self)
{
    return self->afterglow;
}

static void cg_playback_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    g_value_set_uint(value, CG_PLAYBACK(object)->speed);
}

static void cg_playback_set_property(GObject *object, guint id, const GValue *value,
                                     GParamSpec *spec)
{
    CG_PLAYBACK(object)->speed = g_value_get_uint(value);
}

static void cg_playback_finalize(GObject *object)
{
    CgPlayback *self = CG_PLAYBACK(object);
    self->running = self->seeking = self->looking_ahead = FALSE;
    update_tick(self);
    g_clear_weak_pointer(&self->clock);
    g_ptr_array_unref(self->replays);
    G_OBJECT_CLASS(cg_playback_parent_class)->finalize(object);
}

static void cg_playback_class_init(CgPlaybackClass *class)
{
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    object_class->get_property = cg_playback_get_property;
    object_class->set_property = cg_playback_set_property;
    object_class->finalize = cg_playback_finalize;
    g_object_class_install_property(
        object_class, PROP_SPEED,
        g_param_spec_uint("speed", NULL, NULL, 0, CG_N_SPEEDS - 1, DEFAULT_SPEED,
                          G_PARAM_READWRITE | G_PARAM_CONSTRUCT | G_PARAM_STATIC_STRINGS));
    g_signal_new("changed", CG_TYPE_PLAYBACK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 0);
    g_signal_new("finished", CG_TYPE_PLAYBACK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 0);
}

static void cg_playback_init(CgPlayback *self)
{
    self->replays = g_ptr_array_new_with_free_func((GDestroyNotify)cg_replay_unref);
    self->afterglow = MIN_AFTERGLOW;
}
