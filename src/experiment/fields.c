#include "experiment/fields.h"

#include "experiment/experiment.h"

#define MAX_POINTS 300

G_STATIC_ASSERT(sizeof(CgBudget) == sizeof(guint));
G_STATIC_ASSERT(sizeof(CgMethods) == sizeof(guint));

static const char *const budgets[] = {"default", "rounds", "exact", "decide", NULL};
static const char *const editions[] = {"1", "2", NULL};

static const CgJsonField source[] = {
    {"file", CG_AS_BYTES, offsetof(CgSource, file), TRUE},
    {"group", CG_AS_TEXT, offsetof(CgSource, group), TRUE},
    {"source", CG_AS_SOURCE, offsetof(CgSource, text)},
    {"problem", CG_AS_BYTES, offsetof(CgSource, problem)},
    {"found_in_folder", CG_AS_FLAG, offsetof(CgSource, found_in_folder)},
    {NULL},
};

static const CgJsonField sources[] = {
    {"paths", CG_AS_STRINGS, offsetof(CgSourceList, paths), TRUE},
    {"entrants", CG_AS_SOURCES, 0, TRUE, .fields = source},
    {NULL},
};

const CgJsonField cg_experiment_fields[] = {
    {"format", CG_AS_FORMAT, 0, TRUE},
    {"kind", CG_AS_TEXT, offsetof(CgExperiment, kind), TRUE},
    {"warriors", CG_AS_OBJECT, offsetof(CgExperiment, warriors), TRUE, .fields = sources},
    {"opponents", CG_AS_OBJECT, offsetof(CgExperiment, opponents), .fields = sources},
    {"rules", CG_AS_RULES, offsetof(CgExperiment, rules), TRUE},
    {"budget", CG_AS_CHOICE, offsetof(CgExperiment, budget), .names = budgets},
    {"rounds", CG_AS_NUMBER, offsetof(CgExperiment, rounds), .most = CG_MAX_ROUNDS},
    {"seed", CG_AS_NUMBER, offsetof(CgExperiment, seed), TRUE, G_MAXUINT32},
    {"hypothesis", CG_AS_TEXT, offsetof(CgExperiment, hypothesis)},
    {"gain", CG_AS_REAL, offsetof(CgExperiment, gain), .most = MAX_POINTS},
    {"margin", CG_AS_REAL, offsetof(CgExperiment, margin), .most = MAX_POINTS},
    {"more_hills", CG_AS_HILLS, offsetof(CgExperiment, more_hills)},
    {"round_robin", CG_AS_FLAG, offsetof(CgExperiment, round_robin)},
    {"variations", CG_AS_STRINGS, offsetof(CgExperiment, variations)},
    {"condition", CG_AS_BYTES, offsetof(CgExperiment, condition)},
    {"holdout", CG_AS_OBJECT, offsetof(CgExperiment, holdout), .fields = sources},
    {"methods", CG_AS_CHOICE, offsetof(CgExperiment, methods), .names = editions},
    {"warriors_chose", CG_AS_FLAG, offsetof(CgExperiment, warriors_chose)},
    {"derivations", CG_AS_STRINGS, offsetof(CgExperiment, derivations)},
    {"weights", CG_AS_STRINGS, offsetof(CgExperiment, weights)},
    {"seconds", CG_AS_NUMBER, offsetof(CgExperiment, seconds), .most = CG_MAX_SECONDS},
    {"generations", CG_AS_NUMBER, offsetof(CgExperiment, generations), .most = CG_MAX_GENERATIONS},
    {"islands", CG_AS_NUMBER, offsetof(CgExperiment, islands), .most = CG_MAX_ISLANDS},
    {NULL},
};

const CgJsonField *cg_rules_json_fields(CgJsonField fields[CG_N_RULES + 1])
{
    for (guint i = 0; i < CG_N_RULES; i++) {
        const CgRuleField *rule = cg_rule_at(i);
        fields[i] = (CgJsonField){rule->key,    rule->choices ? CG_AS_CHOICE : CG_AS_NUMBER,
                                  rule->offset, i < CG_N_FORMAT_1_RULES,
                                  rule->most,   rule->choices};
    }
    fields[CG_N_RULES] = (CgJsonField){NULL};
    return fields;
}
