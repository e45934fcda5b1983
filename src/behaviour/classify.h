/* Finds a warrior's class from what it does when it runs. Its name and comments play no part. */
#pragma once

#include "behaviour/class.h"
#include "redcode/rules.h"
#include "redcode/warrior.h"

/* Deterministic, and safe on any thread. It runs a few thousand instructions. */
CgClass cg_classify(CgWarrior *warrior, const CgRules *rules);

/* The classes that the player has given: from cg_warrior_digest() to a CgClass in a pointer. */
typedef GHashTable CgCorrections;

CgCorrections *cg_corrections_new(void);
void cg_corrections_add(CgCorrections *corrections, const char *digest, CgClass behaviour);

/* Sets @behaviour if the player has given @warrior a class. @corrections may be NULL. */
gboolean cg_corrections_find(CgCorrections *corrections, const CgWarrior *warrior,
                             CgClass *behaviour);

/* The player's class for @warrior, or else cg_classify()'s. @corrections may be NULL. */
CgClass cg_class_of(CgWarrior *warrior, const CgRules *rules, CgCorrections *corrections);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CgCorrections, g_hash_table_unref)
