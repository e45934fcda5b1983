/* The rules of a hill, and the presets for the well-known ones. */
#pragma once

#include <glib.h>

#define CG_MAX_WARRIORS 36
#define CG_MAX_CORE_SIZE 1000000
#define CG_MAX_CYCLES 100000000
#define CG_MAX_PROCESSES 1000000
#define CG_MAX_LENGTH 1000

/* The rounds of a hill match: the value of ROUNDS in every measurement. */
#define CG_MATCH_ROUNDS 250

typedef enum {
    CG_DIALECT_94,
    CG_DIALECT_94_NO_PSPACE, /* LDP and STP are refused */
    CG_DIALECT_88,
} CgDialect;

typedef struct {
    guint32 core_size;
    guint32 max_cycles;
    guint32 max_processes;
    guint32 max_length;
    guint32 min_distance;
    guint32 pspace_size;
    CgDialect dialect;
} CgRules;

typedef struct {
    const char *name;  /* as in --hill */
    const char *title; /* untranslated */
    CgRules rules;
} CgHill;

#define CG_N_HILLS 7

/* Hill 0 is the default, "94". */
const CgHill *cg_hill_at(guint index);

/* Both give NULL when there is no such preset. */
const CgHill *cg_hill_find(const char *name);
const CgHill *cg_hill_for_rules(const CgRules *rules);

/* pMARS's default: a sixteenth of the core, or the next larger share that divides it. */
guint32 cg_default_pspace_size(guint32 core_size);

gboolean cg_rules_equal(const CgRules *a, const CgRules *b);

/* Refuses rules that pass a limit, contradict each other, or cannot hold @n_warriors. */
gboolean cg_rules_validate(const CgRules *rules, guint n_warriors, GError **error);
