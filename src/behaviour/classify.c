#include "behaviour/classify.h"

#include "behaviour/traits.h"

/* A trait counts from so many in a hundred steps. */
#define COPIERS_OF_A_PAPER 0.5
#define BOMBS_OF_A_STONE 5
#define BOMBS_BESIDE_A_PAPER 8
#define SCANS_OF_A_SCANNER 5
#define SCANS_ON_RESUMING 2
#define WIPES_OF_A_CLEAR 10
#define WIPES_BESIDE_A_SCAN 3
#define STEPS_OF_ADDED_IMPS 2
#define STEPS_OF_IMPS_IN_A_PAPER 4 /* its anti-imp bombs make a few by chance */
#define STEPS_OF_PURE_IMPS 50

/* In the short run of a small core, fewer than these come about by chance. */
#define MIN_COPIERS 2
#define MIN_IMP_STEPS 16

static gboolean reaches(const CgTraits *traits, guint count, double percent)
{
    return count > 0 && count * 100.0 >= traits->steps * percent;
}

static gboolean has_imps(const CgTraits *traits, double percent)
{
    guint steps = traits->a_imp_steps + traits->b_imp_steps;
    return steps >= MIN_IMP_STEPS && reaches(traits, steps, percent);
}

static CgClass class_of_paper(const CgTraits *traits)
{
    if (reaches(traits, traits->bombed, BOMBS_BESIDE_A_PAPER))
        return CG_CLASS_PAPER_STONE;
    return has_imps(traits, STEPS_OF_IMPS_IN_A_PAPER) ? CG_CLASS_PAPER_IMP : CG_CLASS_PLAIN_PAPER;
}

static CgClass class_of_stone(const CgTraits *traits)
{
    if (!has_imps(traits, STEPS_OF_ADDED_IMPS))
        return CG_CLASS_PLAIN_STONE;
    return traits->a_imp_steps > traits->b_imp_steps ? CG_CLASS_STONE_A_IMP : CG_CLASS_STONE_B_IMP;
}

/* A one-shot gives up scanning for a clear as soon as it has found something. */
static CgClass class_of_scanner(const CgTraits *alone, CgWarrior *warrior, const CgRules *rules)
{
    CgTraits baited = cg_traits_observe(warrior, rules, CG_WITH_BAIT);
    gboolean attacks = baited.bombed + baited.wiped > 0;
    if (attacks && !reaches(&baited, baited.scanned_after_attack, SCANS_ON_RESUMING))
        return CG_CLASS_CLEAR;
    return reaches(alone, alone->wiped_while_scanning, WIPES_BESIDE_A_SCAN) ? CG_CLASS_SCANNER_CLEAR
                                                                            : CG_CLASS_SCANNER;
}

/* A stone may glance at a cell for each bomb that it throws, but a scanner looks at more. And it
 * may end in a clear, but a clear that strays now and then is no stone. */
static gboolean bombs_blindly(const CgTraits *traits)
{
    return reaches(traits, traits->bombed, BOMBS_OF_A_STONE) &&
           traits->bombed * 10 >= traits->scanned * 9 && traits->bombed * 6 >= traits->wiped;
}

CgClass cg_classify(CgWarrior *warrior, const CgRules *rules)
{
    CgTraits traits = cg_traits_observe(warrior, rules, CG_ALONE);
    if (traits.copiers >= MIN_COPIERS && reaches(&traits, traits.copiers, COPIERS_OF_A_PAPER))
        return class_of_paper(&traits);
    if (bombs_blindly(&traits))
        return class_of_stone(&traits);
    if (reaches(&traits, traits.scanned, SCANS_OF_A_SCANNER))
        return class_of_scanner(&traits, warrior, rules);
    if (reaches(&traits, traits.wiped, WIPES_OF_A_CLEAR) && !has_imps(&traits, STEPS_OF_PURE_IMPS))
        return CG_CLASS_CLEAR;
    return has_imps(&traits, STEPS_OF_ADDED_IMPS) ? CG_CLASS_IMP : CG_CLASS_UNKNOWN;
}

CgCorrections *cg_corrections_new(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

void cg_corrections_add(CgCorrections *corrections, const char *digest, CgClass behaviour)
{
    g_hash_table_insert(corrections, g_strdup(digest), GUINT_TO_POINTER(behaviour));
}

gboolean cg_corrections_find(CgCorrections *corrections, const CgWarrior *warrior,
                             CgClass *behaviour)
{
    gpointer given = NULL;
    if (!corrections ||
        !g_hash_table_lookup_extended(corrections, cg_warrior_digest(warrior), NULL, &given))
        return FALSE;
    *behaviour = GPOINTER_TO_UINT(given);
    return TRUE;
}

CgClass cg_class_of(CgWarrior *warrior, const CgRules *rules, CgCorrections *corrections)
{
    CgClass given = CG_CLASS_UNKNOWN;
    return cg_corrections_find(corrections, warrior, &given) ? given : cg_classify(warrior, rules);
}
