#include "app/battle/debug-actions.h"

#include "app/battle/debug-dialogs.h"
#include "app/battle/transport.h"

#define DEBUGGER_KEY "cg-debugger"

/* One action. Unless it says when it applies, it does whenever there is a match. */
typedef struct {
    const char *name;
    const char *keys;
    void (*run)(CgDebugger *debugger, int argument);
    int argument;
    gboolean (*applies)(CgDebugger *debugger);
    gboolean (*is_on)(CgDebugger *debugger, int argument); /* for a switch */
    void (*ask)(CgDebugger *debugger);                     /* a dialog, in place of run() */
} Command;

static CgBreakpoint breakpoint_in_view(CgDebugger *debugger, CgBreakKind kind)
{
    CgBreakpoint breakpoint = {kind};
    if (cg_breakpoint_is_on_cell(&breakpoint))
        breakpoint.at = cg_debugger_cell(debugger);
    else
        breakpoint.warrior = debugger->inspected;
    return breakpoint;
}

static gboolean has_breakpoint(CgDebugger *debugger, int kind)
{
    return cg_debugger_has_breakpoint(debugger, breakpoint_in_view(debugger, kind));
}

static void toggle_breakpoint(CgDebugger *debugger, int kind)
{
    cg_debugger_toggle_breakpoint(debugger, breakpoint_in_view(debugger, kind));
}

static void new_breakpoint(CgDebugger *debugger, int kind)
{
    cg_debugger_new_breakpoint(debugger, kind);
}

static gboolean has_begun(CgDebugger *debugger)
{
    return !cg_playback_is_at_start(debugger->playback);
}

static void run_back(CgDebugger *debugger, int unused)
{
    cg_playback_run_back(debugger->playback);
}

static gboolean has_breakpoints(CgDebugger *debugger)
{
    return debugger->breakpoints->len > 0;
}

static void clear_breakpoints(CgDebugger *debugger, int unused)
{
    cg_debugger_clear_breakpoints(debugger);
}

static gboolean has_victim(CgDebugger *debugger)
{
    return cg_debugger_victim(debugger) >= 0;
}

static void explain(CgDebugger *debugger, int unused)
{
    cg_debugger_explain(debugger);
}

static void visit_death(CgDebugger *debugger, int unused)
{
    const CgDeath death = cg_replay_fate(debugger->replay, cg_debugger_victim(debugger))->death;
    cg_debugger_visit(debugger, death.step, death.address);
}

static gboolean hits_itself(CgDebugger *debugger)
{
    return cg_replay_fate(debugger->replay, debugger->inspected)->self_hit.step > 0;
}

static void visit_self_hit(CgDebugger *debugger, int unused)
{
    const CgLife *life = cg_replay_fate(debugger->replay, debugger->inspected);
    cg_debugger_visit(debugger, life->self_hit.step, life->self_hit_cell);
}

static const CgWrite *last_write(CgDebugger *debugger)
{
    return &cg_replay_instant(debugger->replay)->traces[cg_debugger_cell(debugger)].written;
}

static gboolean was_written(CgDebugger *debugger)
{
    return cg_write_happened(last_write(debugger));
}

static void visit_last_write(CgDebugger *debugger, int unused)
{
    cg_debugger_visit(debugger, last_write(debugger)->step, cg_debugger_cell(debugger));
}

static gboolean is_under_way(CgDebugger *debugger)
{
    return !cg_replay_is_over(debugger->replay);
}

static gboolean has_queue(CgDebugger *debugger)
{
    return is_under_way(debugger) &&
           cg_stepper_process_count(cg_replay_stepper(debugger->replay), debugger->inspected) > 0;
}

static gboolean has_company(CgDebugger *debugger)
{
    return cg_replay_n_warriors(debugger->replay) > 1;
}

static void inspect_next(CgDebugger *debugger, int unused)
{
    cg_debugger_inspect(debugger,
                        (debugger->inspected + 1) % cg_replay_n_warriors(debugger->replay));
}

static gboolean is_following(CgDebugger *debugger, int unused)
{
    return cg_playback_get_followed(debugger->playback) > 0;
}

static gboolean can_follow(CgDebugger *debugger)
{
    return is_following(debugger, 0) ||
           cg_stepper_process_count(cg_replay_stepper(debugger->replay), debugger->inspected) > 0;
}

/* A process that waits at the debugger's cell, or else the next to run. */
static guint32 process_in_view(CgDebugger *debugger)
{
    const CgInstant *now = cg_replay_instant(debugger->replay);
    guint warrior = debugger->inspected;
    guint32 cell = cg_debugger_cell(debugger), index = 0;
    guint32 count = cg_stepper_process_count(now->stepper, warrior);
    while (index < count && cg_stepper_process_at(now->stepper, warrior, index) != cell)
        index++;
    return cg_instant_process(now, warrior, index < count ? index : 0).id;
}

static void toggle_following(CgDebugger *debugger, int unused)
{
    guint32 id = is_following(debugger, 0) ? 0 : process_in_view(debugger);
    cg_core_view_select(debugger->core, -1);
    cg_playback_follow(debugger->playback, debugger->inspected, id);
}

static void zoom(CgDebugger *debugger, int direction)
{
    cg_core_view_zoom(debugger->core, direction);
}

static const Command commands[] = {
    {"why", "y", explain, 0, has_victim},
    {"go-to-death", "d", visit_death, 0, has_victim},
    {"go-to-self-hit", "h", visit_self_hit, 0, hits_itself},
    {"go-to-write", "l", visit_last_write, 0, was_written},
    {"go-to-cycle", "g", .ask = cg_debugger_ask_cycle},
    {"go-to-cell", "c", .ask = cg_debugger_ask_cell},
    {"find-instruction", "slash", .ask = cg_debugger_ask_pattern},
    {"edit-cell", "i", .applies = is_under_way, .ask = cg_debugger_edit_cell},
    {"edit-pspace", "<Shift>i", .applies = is_under_way, .ask = cg_debugger_edit_pspace},
    {"edit-queue", "q", .applies = has_queue, .ask = cg_debugger_edit_queue},
    {"counts", "t", .ask = cg_debugger_show_counts},
    {"run-back", "<Shift>b", run_back, 0, has_begun},
    {"next-warrior", "w", inspect_next, 0, has_company},
    {"follow", "f", toggle_following, 0, can_follow, is_following},
    {"zoom-in", "z", zoom, 1},
    {"zoom-out", "x", zoom, -1},
    {"zoom-to-fit", "0", zoom, 0},
    {"break-execute", "<Shift>x", toggle_breakpoint, CG_BREAK_EXECUTE, NULL, has_breakpoint},
    {"break-read", "<Shift>r", toggle_breakpoint, CG_BREAK_READ, NULL, has_breakpoint},
    {"break-write", "<Shift>w", toggle_breakpoint, CG_BREAK_WRITE, NULL, has_breakpoint},
    {"break-death", "<Shift>d", toggle_breakpoint, CG_BREAK_WARRIOR_DEATH, NULL, has_breakpoint},
    {"break-process-death", "<Shift>p", toggle_breakpoint, CG_BREAK_PROCESS_DEATH, NULL,
     has_breakpoint},
    {"break-cycle", "<Shift>c", new_breakpoint, CG_BREAK_CYCLE},
    {"new-breakpoint", "<Shift>n", new_breakpoint, CG_BREAK_CONDITION},
    {"clear-breakpoints", "<Shift>k", clear_breakpoints, 0, has_breakpoints},
};

static gboolean applies(const Command *command, CgDebugger *debugger)
{
    return debugger->replay && !cg_playback_is_empty(debugger->playback) &&
           (!command->applies || command->applies(debugger));
}

static void update_actions(CgDebugger *debugger, GActionMap *map)
{
    for (gsize i = 0; i < G_N_ELEMENTS(commands); i++) {
        const Command *command = &commands[i];
        GSimpleAction *action = G_SIMPLE_ACTION(g_action_map_lookup_action(map, command->name));
        g_simple_action_set_enabled(action, applies(command, debugger));
        if (command->is_on && debugger->replay)
            g_simple_action_set_state(
                action, g_variant_new_boolean(command->is_on(debugger, command->argument)));
    }
}

/* While the round runs, an action may have been enabled some frames ago. */
static void activate(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    const Command *command = data;
    CgDebugger *debugger = g_object_get_data(G_OBJECT(action), DEBUGGER_KEY);
    if (!applies(command, debugger))
        return;
    if (command->ask)
        command->ask(debugger);
    else
        command->run(debugger, command->argument);
}

void cg_debugger_add_actions(CgDebugger *debugger, GtkWidget *host)
{
    g_autoptr(GSimpleActionGroup) group = g_simple_action_group_new();
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    CgShortcut shortcuts[G_N_ELEMENTS(commands)];
    for (gsize i = 0; i < G_N_ELEMENTS(commands); i++) {
        const Command *command = &commands[i];
        g_autoptr(GSimpleAction) action =
            command->is_on
                ? g_simple_action_new_stateful(command->name, NULL, g_variant_new_boolean(FALSE))
                : g_simple_action_new(command->name, NULL);
        g_object_set_data_full(G_OBJECT(action), DEBUGGER_KEY, g_object_ref(debugger),
                               g_object_unref);
        g_signal_connect(action, "activate", G_CALLBACK(activate), (gpointer)command);
        g_action_map_add_action(G_ACTION_MAP(group), G_ACTION(action));
        g_ptr_array_add(names, g_strconcat("debug.", command->name, NULL));
        shortcuts[i] = (CgShortcut){command->keys, names->pdata[i]};
    }
    gtk_widget_insert_action_group(host, "debug", G_ACTION_GROUP(group));
    cg_add_shortcuts(host, shortcuts, G_N_ELEMENTS(shortcuts));
    g_signal_connect_object(debugger, "changed", G_CALLBACK(update_actions), group, 0);
}
