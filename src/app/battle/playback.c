#include "app/battle/playback.h"

#define DEFAULT_SPEED 9
#define FRAME_BUDGET_US 6000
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
    guint32 goal;
    guint tick;
    gint64 last_frame; /* 0 before the first frame of a run */
    double cycles_due;
};

G_DEFINE_FINAL_TYPE(CgPlayback, cg_playback, G_TYPE_OBJECT)

enum {
    PROP_SPEED = 1
};

static void set_running(CgPlayback *self, gboolean running);

static void run_cycles(CgPlayback *self, guint64 cycles)
{
    gint64 deadline = g_get_monotonic_time() + FRAME_BUDGET_US;
    while (cycles > 0 && !cg_playback_is_over(self) && g_get_monotonic_time() < deadline) {
        guint64 slice = MIN(cycles, CYCLES_BETWEEN_CLOCK_CHECKS);
        for (guint i = 0; i < self->replays->len; i++) {
            CgReplay *replay = g_ptr_array_index(self->replays, i);
            cg_replay_run(replay, slice * cg_stepper_survivors(cg_replay_stepper(replay)));
        }
        cycles -= slice;
    }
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

static void seek(CgPlayback *self)
{
    gint64 deadline = g_get_monotonic_time() + FRAME_BUDGET_US;
    do {
        self->seeking = FALSE;
        for (guint i = 0; i < self->replays->len; i++)
            self->seeking |= !cg_replay_seek_cycle(self->replays->pdata[i], self->goal,
                                                   STEPS_BETWEEN_CLOCK_CHECKS);
    } while (self->seeking && g_get_monotonic_time() < deadline);
    update_tick(self);
    g_signal_emit_by_name(self, "changed");
}

static gboolean on_tick(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    CgPlayback *self = data;
    if (self->seeking) {
        seek(self);
        return G_SOURCE_CONTINUE;
    }
    guint rate = self->finishing ? 0 : rates[self->speed];
    guint64 cycles = take_cycles_due(self, rate, gdk_frame_clock_get_frame_time(clock));
    if (cycles == 0)
        return G_SOURCE_CONTINUE;
    self->afterglow = rate ? CLAMP(rate / 3, MIN_AFTERGLOW, MAX_AFTERGLOW) : MAX_AFTERGLOW;
    run_cycles(self, cycles);
    set_running(self, TRUE);
    if (cg_playback_is_over(self))
        g_signal_emit_by_name(self, "finished");
    return G_SOURCE_CONTINUE;
}

static void update_tick(CgPlayback *self)
{
    if (!self->clock)
        return;
    gboolean wanted = (self->running || self->seeking) && gtk_widget_get_mapped(self->clock);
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
    self->running = running && !cg_playback_is_over(self);
    self->seeking = FALSE;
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

void cg_playback_step(CgPlayback *self)
{
    if (cg_playback_is_over(self))
        return;
    for (guint i = 0; i < self->replays->len; i++)
        cg_replay_run(g_ptr_array_index(self->replays, i), 1);
    self->afterglow = MIN_AFTERGLOW;
    set_running(self, FALSE);
    if (cg_playback_is_over(self))
        g_signal_emit_by_name(self, "finished");
}

void cg_playback_finish(CgPlayback *self)
{
    self->finishing = TRUE;
    set_running(self, TRUE);
}

void cg_playback_seek_cycle(CgPlayback *self, guint32 cycle)
{
    self->running = self->finishing = FALSE;
    self->goal = cycle;
    seek(self);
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

gboolean cg_playback_is_finishing(CgPlayback *self)
{
    return self->finishing;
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
    self->running = self->seeking = FALSE;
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
