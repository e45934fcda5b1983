/* The library's warrior: a load image, with the source and the rules that it came from. */
#pragma once

#include "lib/messages.h"
#include "redcode/rules.h"
#include "redcode/warrior.h"

struct CoregaugeWarrior {
    CgWarrior *image;
    char *source;
    char *name;
    char *author;
    CgRules rules;
    GStrv settings;
};

/* Its image with the constants WARRIORS and ROUNDS as given, or NULL and an error that names it. */
CgWarrior *cg_warrior_for_match(const CoregaugeWarrior *warrior, guint n_warriors, guint rounds,
                                CgMessages *messages);

/* Checks that all in the argument @name are there, and can play under one set of rules. @rules
 * starts as all zeros and becomes that set, so a second list can be checked against the first. */
gboolean cg_warriors_agree(const CoregaugeWarrior *const *warriors, gsize count, const char *name,
                           CgRules *rules, GError **error);
