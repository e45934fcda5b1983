/* Plays generated programs in pMARS, on the batch engine and on the stepper, and compares the
 * listings and the results. Coregauge's side is the code of `battle`, called in this process
 * because starting one takes longer than a battle. COREGAUGE_PMARS says which version PMARS is. */
#include "asm/assembler.h"
#include "cli/battle-output.h"
#include "differential/generate.h"
#include "sim/placement.h"
#include "sim/stepper.h"

#include <glib/gstdio.h>
#include <sys/wait.h>
#include <unistd.h>

#define PMARS_BAD_WARRIOR 3
#define PMARS_SECONDS 20

typedef enum {
    VERDICT_SAME,
    VERDICT_SAME_MELEE,
    VERDICT_REFUSED,
    VERDICT_WARNED,
    VERDICT_OVERRUN,
    VERDICT_DIFFERENT,
    N_VERDICTS,
} Verdict;

static const char *const verdict_names[N_VERDICTS] = {
    "in pairs: the same in pMARS and on both engines",
    "in melees, which only the stepper plays: the same",
    "in battles that both refuse",
    "in battles that pMARS refuses, as Coregauge warns",
    "in melees that pMARS plays past their last step",
    "in battles that differ",
};

typedef struct {
    GStrv words; /* the command line, from pMARS's path on */
    GPtrArray *sources;
} Battle;

static void battle_clear(Battle *battle)
{
    g_strfreev(battle->words);
    g_ptr_array_unref(battle->sources);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Battle, battle_clear)

static void append_limit(GString *line, GRand *random, char letter, int core_size)
{
    int limit = g_rand_int_range(random, 1, core_size / 2 + 2);
    while (core_size % limit != 0)
        limit++;
    if (g_rand_int_range(random, 0, 3) == 0)
        g_string_append_printf(line, " -%c %d", letter, limit);
}

static void append_rules(GString *line, GRand *random, int n_warriors, CgPmars pmars)
{
    static const int core_sizes[] = {60, 80, 97, 128, 256, 257, 800, 800, 8000};
    static const int processes[] = {1, 2, 3, 8, 64, 80, 8000};
    int distance = CG_GENERATED_LENGTH;
    int core_size = core_sizes[g_rand_int_range(random, 0, G_N_ELEMENTS(core_sizes))];
    core_size = MAX(core_size, n_warriors * distance);
    g_string_append_printf(line, " -s %d -l %d", core_size, distance);
    g_string_append_printf(line, " -c %d", g_rand_int_range(random, 20, 1000));
    g_string_append_printf(line, " -p %d",
                           processes[g_rand_int_range(random, 0, G_N_ELEMENTS(processes))]);
    g_string_append_printf(line, " -r %d", g_rand_int_range(random, 2, 9));
    if (g_rand_boolean(random))
        g_string_append_printf(line, " -S %d", g_rand_int_range(random, 1, 9));
    if (pmars == CG_PMARS_0_9_5) {
        append_limit(line, random, 'R', core_size);
        append_limit(line, random, 'W', core_size);
    }
    if (g_rand_boolean(random))
        g_string_append(line, " -f");
    else if (pmars == CG_PMARS_0_9_5 && g_rand_boolean(random))
        g_string_append_printf(line, " -F seed-%x", g_rand_int(random));
    else
        g_string_append_printf(line, " -F %d", g_rand_int_range(random, distance, 1 << 20));
}

/* Writes the warriors into the current folder. */
static Battle generate_battle(const char *pmars, guint32 seed, guint32 number)
{
    g_autoptr(GRand) random = g_rand_new_with_seed_array((guint32[]){seed, number}, 2);
    int n_warriors = number % 50 == 49 ? g_rand_int_range(random, 3, 6) : 2;
    gboolean icws88 = number % 10 == 3;
    g_autofree char *program = g_shell_quote(pmars);
    g_autoptr(GString) line = g_string_new(program);
    g_string_append(line, icws88 ? " -8" : "");
    CgPmars version;
    g_assert_true(cg_pmars_choose(NULL, &version, NULL));
    append_rules(line, random, n_warriors, version);

    Battle battle = {.sources = g_ptr_array_new_with_free_func(g_free)};
    for (int i = 0; i < n_warriors; i++) {
        g_autofree char *file = g_strdup_printf("%d.red", i);
        char *source = cg_generate_program(random, icws88);
        g_ptr_array_add(battle.sources, source);
        (void)g_unlink(file);
        g_assert_true(
            g_file_set_contents_full(file, source, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
        g_string_append_printf(line, " %s", file);
    }
    g_assert_true(g_shell_parse_argv(line->str, NULL, &battle.words, NULL));
    return battle;
}

static void limit_time(gpointer unused)
{
    alarm(PMARS_SECONDS);
}

/* Its exit status, or -1 if it crashes or hangs. */
static int run_pmars(const Battle *battle, char **output)
{
    int status;
    g_autoptr(GError) error = NULL;
    g_spawn_sync(NULL, battle->words, NULL, G_SPAWN_STDERR_TO_DEV_NULL, limit_time, NULL, output,
                 NULL, &status, &error);
    g_assert_no_error(error);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

static gboolean warns_of_refusal(const CgAssembly *assembly)
{
    for (guint i = 0; i < assembly->diagnostics->len; i++)
        if (g_str_has_prefix(((CgDiagnostic *)assembly->diagnostics->pdata[i])->message,
                             "pMARS refuses"))
            return TRUE;
    return FALSE;
}

static char *play(const CgBattleOptions *options, const GPtrArray *loaded, const char *engine)
{
    CgWarrior *const *warriors = (CgWarrior *const *)loaded->pdata;
    GString *out = g_string_new(NULL);
    for (guint i = 0; i < loaded->len; i++) {
        g_autofree char *listing = cg_battle_listing(warriors[i], &options->rules);
        g_string_append(out, listing);
    }
    CgBattleTally tallies[CG_MAX_WARRIORS] = {0};
    g_setenv("COREGAUGE_ENGINE", engine, TRUE);
    g_assert_true(cg_battle_play(options, warriors, tallies, NULL));
    g_autofree char *results = cg_battle_results(options, warriors, tallies);
    return g_string_free(g_string_append(out, results), FALSE);
}

/* When a warrior dies in the last step of a melee, pMARS loses count and plays on. */
static gboolean has_death_in_last_step(const CgBattleOptions *options, const GPtrArray *loaded)
{
    CgWarrior *const *warriors = (CgWarrior *const *)loaded->pdata;
    const CgRules *rules = &options->rules;
    g_autoptr(CgPlacer) placer = cg_battle_placer(options, warriors);
    g_autoptr(CgStepper) stepper = cg_stepper_new(rules, warriors, loaded->len);
    for (guint32 round = 0; round < options->rounds; round++) {
        guint32 positions[CG_MAX_WARRIORS];
        guint starter = cg_placer_next(placer, positions);
        cg_stepper_start_round(stepper, positions, starter);
        guint before = loaded->len;
        while (cg_stepper_run(stepper, 1))
            before = cg_stepper_survivors(stepper);
        if (before > 2 && cg_stepper_survivors(stepper) < before)
            return TRUE;
    }
    return FALSE;
}

static Verdict judge(const Battle *battle)
{
    g_auto(CgBattleOptions) options;
    g_assert_true(
        cg_battle_options_parse(&options, (const char *const *)battle->words + 1, stdin, NULL));
    g_autoptr(GPtrArray) loaded = g_ptr_array_new_with_free_func((GDestroyNotify)cg_warrior_unref);
    gboolean warned = FALSE;
    for (guint i = 0; i < options.n_warriors; i++) {
        g_autoptr(CgAssembly) assembly = cg_assemble_for_match(
            battle->sources->pdata[i], &options.rules, options.n_warriors, options.rounds);
        warned |= warns_of_refusal(assembly);
        if (assembly->warrior)
            g_ptr_array_add(loaded, cg_warrior_ref(assembly->warrior));
    }

    g_autofree char *expected = NULL;
    int status = run_pmars(battle, &expected);
    if (loaded->len < options.n_warriors)
        return status == PMARS_BAD_WARRIOR ? VERDICT_REFUSED : VERDICT_DIFFERENT;
    if (warned)
        return status == PMARS_BAD_WARRIOR ? VERDICT_WARNED : VERDICT_DIFFERENT;
    g_autofree char *batch = play(&options, loaded, "");
    g_autofree char *stepped = play(&options, loaded, "stepper");
    if (status != 0 || !g_str_equal(batch, expected) || !g_str_equal(stepped, expected))
        return has_death_in_last_step(&options, loaded) ? VERDICT_OVERRUN : VERDICT_DIFFERENT;
    return options.n_warriors == 2 ? VERDICT_SAME : VERDICT_SAME_MELEE;
}

static void print_battle(const Battle *battle, guint32 number)
{
    g_autofree char *line = g_strjoinv(" ", battle->words + 1);
    printf("Battle %u differs: %s\n", number, line);
    for (guint i = 0; i < battle->sources->len; i++)
        printf("--- %u.red\n%s", i, (const char *)battle->sources->pdata[i]);
    (void)fflush(stdout);
}

static gboolean run(const char *pmars, guint64 n_programs, guint32 seed)
{
    guint64 counts[N_VERDICTS] = {0};
    for (guint32 number = 0; counts[VERDICT_SAME] < n_programs && counts[VERDICT_DIFFERENT] < 20;
         number++) {
        g_auto(Battle) battle = generate_battle(pmars, seed, number);
        Verdict verdict = judge(&battle);
        counts[verdict] += battle.sources->len;
        if (verdict == VERDICT_DIFFERENT)
            print_battle(&battle, number);
    }
    for (Verdict verdict = 0; verdict < N_VERDICTS; verdict++)
        printf("%7" G_GUINT64_FORMAT " programs %s\n", counts[verdict], verdict_names[verdict]);
    return counts[VERDICT_DIFFERENT] == 0;
}

static void remove_folder(const char *path)
{
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
    for (const char *name; (name = g_dir_read_name(folder));) {
        g_autofree char *file = g_build_filename(path, name, NULL);
        g_assert_no_errno(g_unlink(file));
    }
    g_assert_no_errno(g_rmdir(path));
}

int main(int argc, char **argv)
{
    guint64 n_programs;
    guint64 seed;
    g_autofree char *found = argc == 4 ? g_find_program_in_path(argv[1]) : NULL;
    if (!found || !g_ascii_string_to_unsigned(argv[2], 10, 1, G_MAXINT32, &n_programs, NULL) ||
        !g_ascii_string_to_unsigned(argv[3], 10, 0, G_MAXUINT32, &seed, NULL)) {
        fprintf(stderr, "Usage: %s PMARS PROGRAMS SEED\n", argv[0]);
        return 2;
    }
    g_autofree char *pmars = g_canonicalize_filename(found, NULL);
    g_autofree char *folder = g_dir_make_tmp("coregauge-differential-XXXXXX", NULL);
    g_assert_no_errno(g_chdir(folder));
    gboolean same = run(pmars, n_programs, (guint32)seed);
    remove_folder(folder);
    return same ? 0 : 1;
}
