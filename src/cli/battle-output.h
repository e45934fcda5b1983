/* pMARS's standard output. Scripts parse it, so it is never translated. The caller frees each
 * string. */
#pragma once

#include "cli/battle-play.h"

/* A heading, and the code in a form that assembles again. */
char *cg_battle_listing(const CgWarrior *warrior, const CgRules *rules);

/* The form of -A. */
char *cg_battle_load_file(const CgWarrior *warrior, const CgRules *rules);

char *cg_battle_results(const CgBattleOptions *options, CgWarrior *const *warriors,
                        const CgBattleTally *tallies);

/* The exit status that -Q asks for. @warriors is NULL if one did not assemble. */
int cg_battle_answer(const CgBattleOptions *options, CgWarrior *const *warriors,
                     const CgBattleTally *tallies);
