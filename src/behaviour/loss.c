#include "behaviour/loss.h"

#include <glib/gi18n.h>

static const struct {
    const char *id;
    const char *title;
} causes[CG_N_CAUSES] = {
    [CG_CAUSE_BOMB] = {"bomb", N_("hit by a bomb")},
    [CG_CAUSE_OPENING] = {"opening", N_("hit in its opening")},
    [CG_CAUSE_CLEAR] = {"clear", N_("wiped by a clear")},
    [CG_CAUSE_STUN] = {"stun", N_("stunned and then cleared")},
    [CG_CAUSE_PIT] = {"pit", N_("lured into a pit")},
    [CG_CAUSE_IMP] = {"imp", N_("overrun by an imp")},
    [CG_CAUSE_COPY] = {"copy", N_("overwritten by a copy")},
    [CG_CAUSE_FIELD] = {"field", N_("derailed by a changed field")},
    [CG_CAUSE_SELF] = {"self", N_("killed by itself")},
};

const char *cg_cause_id(CgCause cause)
{
    return causes[cause].id;
}

const char *cg_cause_title(CgCause cause)
{
    return causes[cause].title;
}
