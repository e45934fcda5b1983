#include "replay/case-search.h"

#include "sim/simulator.h"

#define STEPS_BETWEEN_STOP_CHECKS 65536

struct CgCaseSearch {
    CgRules rules; /* whose cycles end where the search stops caring */
    CgWarrior *warriors[2];
    CgStepper *before;
    CgOutcome outcome;
    CgStops *stops;         /* NULL in a search for an outcome */
    CgSimulator *simulator; /* NULL where P-space or breakpoints need the stepper */
};

CgCaseSearch *cg_case_search_new(const CgReplay *replay, const CgWantedRound *wanted)
{
    g_assert(cg_replay_n_warriors(replay) == 2);
    CgCaseSearch *search = g_new0(CgCaseSearch, 1);
    search->rules = *cg_replay_rules(replay);
    if (wanted->before_cycle > 0)
        search->rules.max_cycles = MIN(search->rules.max_cycles, wanted->before_cycle - 1);
    for (guint i = 0; i < 2; i++)
        search->warriors[i] = cg_warrior_ref(cg_replay_instant(replay)->lives[i].warrior);
    search->before = cg_stepper_copy(cg_replay_before_round(replay));
    search->outcome = wanted->outcome;
    if (wanted->outcome == CG_OUTCOME_UNPLAYED)
        search->stops = cg_stops_new(wanted->breakpoints);
    else if (!cg_warrior_reads_pspace(search->warriors[0]) &&
             !cg_warrior_reads_pspace(search->warriors[1]))
        search->simulator = cg_simulator_new(CG_ENGINE_FASTEST);
    return search;
}

void cg_case_search_free(CgCaseSearch *search)
{
    cg_warrior_unref(search->warriors[0]);
    cg_warrior_unref(search->warriors[1]);
    cg_stepper_free(search->before);
    g_clear_pointer(&search->stops, cg_stops_free);
    g_clear_pointer(&search->simulator, cg_simulator_free);
    g_free(search);
}

static CgOutcome simulate(CgCaseSearch *search, CgCase round, CgPlayControl *control)
{
    guint8 outcome = CG_OUTCOME_UNPLAYED;
    const CgJob job = {
        CG_JOB_CASES, &search->rules, {search->warriors[0], search->warriors[1]}, &round, 1,
        &outcome};
    cg_simulator_play(search->simulator, &job, control);
    return outcome;
}

static CgOutcome step_to_outcome(CgCaseSearch *search, const guint32 *positions, guint starter,
                                 const CgPlayControl *control)
{
    g_autoptr(CgStepper) stepper = cg_stepper_copy(search->before);
    cg_stepper_start_round(stepper, positions, starter);
    guint64 left = 2 * (guint64)search->rules.max_cycles;
    for (guint64 slice; left > 0 && !cg_stepper_is_over(stepper); left -= slice) {
        if (control->stop)
            return CG_OUTCOME_UNPLAYED;
        slice = MIN(left, STEPS_BETWEEN_STOP_CHECKS);
        cg_stepper_run(stepper, slice);
    }
    if (cg_stepper_survivors(stepper) == 2)
        return CG_OUTCOME_TIE;
    return cg_stepper_process_count(stepper, 0) > 0 ? CG_OUTCOME_WIN : CG_OUTCOME_LOSS;
}

static CgStop step_to_stop(CgCaseSearch *search, const guint32 *positions, guint starter,
                           const CgPlayControl *control)
{
    g_autoptr(CgInstant) instant = cg_instant_new(cg_stepper_copy(search->before), &search->rules,
                                                  search->warriors, 2, positions, starter);
    cg_stops_forget(search->stops);
    CgStop stop = cg_stops_begin(search->stops, instant);
    while (!stop.breakpoint && !cg_stepper_is_over(instant->stepper) && !control->stop) {
        cg_instant_advance(instant);
        stop = cg_stops_check(search->stops, instant);
    }
    return stop;
}

static gboolean fits(CgCaseSearch *search, CgCase round, CgPlayControl *control, CgGoal *moment)
{
    const guint32 positions[] = {0, cg_case_position(&search->rules, round)};
    *moment = CG_AT_END;
    if (search->simulator)
        return simulate(search, round, control) == search->outcome;
    control->rounds_played++;
    if (!search->stops)
        return step_to_outcome(search, positions, cg_case_starter(round), control) ==
               search->outcome;
    CgStop stop = step_to_stop(search, positions, cg_case_starter(round), control);
    *moment = CG_AT_STEP(stop.step);
    return stop.breakpoint != NULL;
}

gboolean cg_case_search_run(CgCaseSearch *search, CgCase first, CgPlayControl *control,
                            CgCase *found, CgGoal *moment)
{
    guint32 n_cases = cg_case_count(&search->rules);
    for (guint32 i = 0; i < n_cases && !control->stop; i++) {
        *found = (first + i) % n_cases;
        if (fits(search, *found, control, moment))
            return TRUE;
    }
    return FALSE;
}
