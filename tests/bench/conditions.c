/* How much ten conditional breakpoints slow a running round, in CPU time and against the same round
 * with none. It judges nothing: docs/performance.md has the target. */
#include "asm/assembler.h"
#include "replay/replay.h"
#include "support/support.h"

#include <time.h>

#define N_CONDITIONS 10
#define N_RUNS 21

/* As the window asks for them. */
#define STEPS_IN_SLICE 1024

static const struct {
    const char *title;
    const char *source;
} duels[] = {
    {"Papers", "spl 1\nspl 1\nspl 1\nloop spl @0, 2365\nmov }loop, >loop\nhop spl @0, 1777\n"
               "mov }hop, >hop\nmov {hop, <ptr\nptr jmp @0, 3191\n"},
    {"Bombers", "loop add #4, ptr\nhop mov ptr, @ptr\njmp loop\nptr dat #0, #0\n"},
};

/* None comes true in either duel. */
static const char *const conditions[N_CONDITIONS] = {
    "ptr.a == 1235",
    "cycle > 90000",
    "processes > 8000",
    "hop.a == 77 && cycle > 100",
    "(ptr + 1).a - loop.a == 1234",
    "@ptr.op == div",
    "processes2 == 0 || cycle == 99999",
    "pc.ptr.a == 1235",
    "pspace(3) != 0",
    "a == 1235 && b == 77",
};

/* Ten breakpoints of these kinds in turn. Those on cells cover the whole core. */
static const struct {
    const char *title;
    guint n_kinds;
    CgBreakKind kinds[5];
    const char *condition; /* for all ten, in place of those above */
} sets[] = {
    {"none"},
    {"on a line", 1, {CG_BREAK_LINE}},
    {"of five kinds",
     5,
     {CG_BREAK_LINE, CG_BREAK_EXECUTE, CG_BREAK_READ, CG_BREAK_WRITE, CG_BREAK_CONDITION}},
    {"on every instruction", 1, {CG_BREAK_CONDITION}},
    {"all on pc", 1, {CG_BREAK_CONDITION}, "pc.a == 1235"},
};

static GArray *new_breakpoints(gsize set, const CgScope *scope, const CgWarrior *warrior)
{
    GArray *breakpoints = cg_breakpoints_new();
    for (guint i = 0; i < N_CONDITIONS && sets[set].n_kinds > 0; i++) {
        CgBreakpoint breakpoint = {sets[set].kinds[i % sets[set].n_kinds], .skip = i % 2};
        breakpoint.at =
            breakpoint.kind == CG_BREAK_LINE ? warrior->lines[warrior->length - 2 - i % 3] : 0;
        breakpoint.beyond = cg_breakpoint_is_on_cell(&breakpoint) ? scope->core_size - 1 : 0;
        breakpoint.condition =
            cg_formula_new(sets[set].condition ? sets[set].condition : conditions[i], scope);
        g_assert_null(cg_formula_fault(breakpoint.condition));
        g_array_append_val(breakpoints, breakpoint);
    }
    return breakpoints;
}

static double cpu_milliseconds(void)
{
    struct timespec cpu;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &cpu);
    return cpu.tv_sec * 1e3 + cpu.tv_nsec / 1e6;
}

static double time_round(CgReplay *replay, const GArray *breakpoints)
{
    cg_replay_set_breakpoints(replay, breakpoints);
    cg_replay_restart(replay);
    double began = cpu_milliseconds();
    while (cg_replay_run(replay, STEPS_IN_SLICE))
        g_assert_null(cg_replay_hit(replay));
    g_assert_cmpuint(cg_replay_cycle(replay), ==, cg_replay_rules(replay)->max_cycles);
    return cpu_milliseconds() - began;
}

int main(int argc, char **argv)
{
    const CgRules *rules = cg_test_rules("94");
    g_print("CPU milliseconds for a round of 80,000 cycles, the best of %d\n", N_RUNS);
    for (gsize duel = 0; duel < G_N_ELEMENTS(duels); duel++) {
        g_autoptr(CgAssembly) twin = cg_assemble(duels[duel].source, rules);
        g_autoptr(CgReplay) replay = cg_replay_new(
            rules, (CgWarrior *[]){twin->warrior, twin->warrior}, 2, (const guint32[]){0, 4000}, 0);
        const CgScope scope = {rules->core_size, 2, 0, twin->symbols};
        double best[G_N_ELEMENTS(sets)];
        for (int run = 0; run < N_RUNS; run++) {
            for (gsize set = 0; set < G_N_ELEMENTS(sets); set++) {
                g_autoptr(GArray) breakpoints = new_breakpoints(set, &scope, twin->warrior);
                double taken = time_round(replay, breakpoints);
                best[set] = run == 0 ? taken : MIN(best[set], taken);
            }
        }
        for (gsize set = 0; set < G_N_ELEMENTS(sets); set++)
            g_print("%-8s conditions: %-22s %6.1f  %.2fx\n", duels[duel].title, sets[set].title,
                    best[set], best[set] / best[0]);
    }
    return 0;
}
