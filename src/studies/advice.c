#include "studies/advice.h"

#define FEW_OPPONENTS 5

/* Real development steps are worth one or two points. */
#define TOO_COARSE 5

void cg_advise_on_field(CgResult *result, guint n_opponents)
{
    if (n_opponents < FEW_OPPONENTS)
        cg_result_warn(result, "few_opponents",
                       cg_plural("{n} opponent says little about others: a warrior can gain here "
                                 "and lose in general. Use at least five, of different classes.",
                                 "{n} opponents say little about others: a warrior can gain here "
                                 "and lose in general. Use at least five, of different classes.",
                                 n_opponents));
}

void cg_advise_on_budget(CgResult *result, const CgStudyContext *context,
                         const CgRunningInterval *running)
{
    if (context->budget != CG_BUDGET_ROUNDS || context->pspace_readers || running->sweeps == 0)
        return;
    double margin = cg_sequence_margin_at(&running->sequence, cg_study_sweeps(context));
    if (margin > TOO_COARSE)
        cg_result_warn(
            result, "small_budget",
            cg_phrase(
                "This budget resolves only about ±{margin} points, and real development steps are "
                "mostly worth one or two. Play more rounds to see a small difference.",
                "margin", cg_real(MIN(margin, 300), 0)));
}
