#include "result/evidence.h"

static void clear_participant(gpointer data)
{
    CgParticipant *participant = data;
    g_free(participant->name);
    g_free(participant->file);
    g_free(participant->source);
}

static GArray *participants_new(void)
{
    GArray *participants = g_array_new(FALSE, FALSE, sizeof(CgParticipant));
    g_array_set_clear_func(participants, clear_participant);
    return participants;
}

CgEvidence *cg_evidence_new(const CgRules *rules)
{
    CgEvidence *evidence = g_new(CgEvidence, 1);
    *evidence = (CgEvidence){*rules, participants_new(), participants_new(),
                             g_ptr_array_new_with_free_func(g_free)};
    return evidence;
}

void cg_evidence_free(CgEvidence *evidence)
{
    g_array_unref(evidence->versions);
    g_array_unref(evidence->opponents);
    g_ptr_array_unref(evidence->tables);
    g_free(evidence);
}

void cg_evidence_add(GArray *participants, const char *name, const char *file, const char *source)
{
    CgParticipant participant = {g_strdup(name), g_strdup(file), g_strdup(source)};
    g_array_append_val(participants, participant);
}

const CgOutcomes *cg_evidence_table(const CgEvidence *evidence, guint version, guint opponent)
{
    if (evidence->tables->len == 0)
        return NULL;
    return g_ptr_array_index(evidence->tables, version * evidence->opponents->len + opponent);
}
