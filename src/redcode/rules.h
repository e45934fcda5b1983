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

/* Whose Redcode it is. The versions differ in the assembler, and in one kind of instruction. */
typedef enum {
    CG_PMARS_0_9_2,
    CG_PMARS_0_9_5,
} CgPmars;

typedef struct {
    guint32 core_size;
    guint32 max_cycles;
    guint32 max_processes;
    guint32 max_length;
    guint32 min_distance;
    guint32 pspace_size;
    CgDialect dialect;
    guint32 read_limit; /* 0 for none, as with the next */
    guint32 write_limit;
    CgPmars pmars;
} CgRules;

typedef struct {
    const char *name;  /* as in --hill */
    const char *title; /* untranslated */
    CgRules rules;     /* under the current pMARS, but a hill leaves that choice to the player */
    const char *other_tags[3]; /* that name it too, ending in NULL */
} CgHill;

#define CG_N_HILLS 12

/* Hill 0 is the default, "94". */
const CgHill *cg_hill_at(guint index);

/* Both give NULL when there is no such preset. @name may be one of its other tags. */
const CgHill *cg_hill_find(const char *name);
const CgHill *cg_hill_for_rules(const CgRules *rules);

CgRules cg_hill_rules(const CgHill *hill, CgPmars pmars);

/* Such as "0.9.5". */
const char *cg_pmars_name(CgPmars pmars);

/* The value of VERSION. */
static inline guint cg_pmars_number(CgPmars pmars)
{
    return pmars == CG_PMARS_0_9_2 ? 92 : 95;
}

static inline CgPmars cg_pmars_other(CgPmars pmars)
{
    return pmars == CG_PMARS_0_9_2 ? CG_PMARS_0_9_5 : CG_PMARS_0_9_2;
}

/* The version that is @named, or else the one in COREGAUGE_PMARS, or else the current one. */
gboolean cg_pmars_choose(const char *named, CgPmars *pmars, GError **error);

/* A read or write limit as a number of cells: without one, that is the whole core. */
static inline guint32 cg_limit_cells(const CgRules *rules, guint32 limit)
{
    return limit > 0 ? limit : rules->core_size;
}

static inline gboolean cg_rules_have_limits(const CgRules *rules)
{
    return cg_limit_cells(rules, rules->read_limit) < rules->core_size ||
           cg_limit_cells(rules, rules->write_limit) < rules->core_size;
}

/* Brings @offset, from the executing cell, within half of @limit on either side. Both it and the
 * result are below the core size. */
static inline guint32 cg_limit_fold(const CgRules *rules, guint32 limit, guint32 offset)
{
    if (limit == 0)
        return offset;
    guint32 rest = offset % limit;
    return rest <= limit / 2 ? rest : rest + rules->core_size - limit;
}

/* pMARS's default: a sixteenth of the core, or the next larger share that divides it. */
guint32 cg_default_pspace_size(guint32 core_size);

gboolean cg_rules_equal(const CgRules *a, const CgRules *b);

/* Refuses rules that pass a limit, contradict each other, or cannot hold @n_warriors. */
gboolean cg_rules_validate(const CgRules *rules, guint n_warriors, GError **error);
