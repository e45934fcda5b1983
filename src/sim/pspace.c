#include "sim/pspace.h"

struct CgPspace {
    guint32 core_size;
    guint32 size;
    guint n_warriors;
    guint8 owners[CG_MAX_WARRIORS]; /* the warrior whose cells each one uses */
    guint32 results[CG_MAX_WARRIORS];
    guint32 *cells[CG_MAX_WARRIORS]; /* NULL, meaning zeros, until the first store */
};

/* Division is slow, and seldom needed. */
static guint32 fold(guint32 value, guint32 size)
{
    return value < size ? value : value % size;
}

/* pMARS lets a warrior without a PIN share with an earlier one whose PIN is 0. */
static guint find_owner(CgWarrior *const *warriors, guint warrior)
{
    gint64 pin = warriors[warrior]->has_pin ? warriors[warrior]->pin : 0;
    for (guint i = 0; i < warrior; i++)
        if (warriors[i]->has_pin && warriors[i]->pin == pin)
            return i;
    return warrior;
}

guint cg_pspace_count(CgWarrior *const *warriors, guint n_warriors)
{
    guint count = 0;
    for (guint i = 0; i < n_warriors; i++)
        count += find_owner(warriors, i) == i;
    return count;
}

CgPspace *cg_pspace_new(const CgRules *rules, CgWarrior *const *warriors, guint n_warriors)
{
    CgPspace *pspace = g_new0(CgPspace, 1);
    pspace->core_size = rules->core_size;
    pspace->size = rules->pspace_size;
    pspace->n_warriors = n_warriors;
    for (guint i = 0; i < n_warriors; i++)
        pspace->owners[i] = find_owner(warriors, i);
    cg_pspace_reset(pspace);
    return pspace;
}

CgPspace *cg_pspace_copy(const CgPspace *pspace)
{
    CgPspace *copy = g_memdup2(pspace, sizeof *pspace);
    for (guint i = 0; i < pspace->n_warriors; i++)
        copy->cells[i] = g_memdup2(pspace->cells[i], pspace->size * sizeof(guint32));
    return copy;
}

void cg_pspace_free(CgPspace *pspace)
{
    cg_pspace_reset(pspace);
    g_free(pspace);
}

void cg_pspace_reset(CgPspace *pspace)
{
    for (guint i = 0; i < pspace->n_warriors; i++) {
        pspace->results[i] = pspace->core_size - 1;
        g_clear_pointer(&pspace->cells[i], g_free);
    }
}

guint32 cg_pspace_load(const CgPspace *pspace, guint warrior, guint32 index)
{
    const guint32 *cells = pspace->cells[pspace->owners[warrior]];
    index = fold(index, pspace->size);
    if (index == 0)
        return pspace->results[warrior];
    return cells ? cells[index] : 0;
}

void cg_pspace_store(CgPspace *pspace, guint warrior, guint32 index, guint32 value)
{
    guint32 **cells = &pspace->cells[pspace->owners[warrior]];
    index = fold(index, pspace->size);
    if (index == 0) {
        pspace->results[warrior] = value;
        return;
    }
    if (!*cells)
        *cells = g_new0(guint32, pspace->size);
    (*cells)[index] = value;
}

void cg_pspace_set_result(CgPspace *pspace, guint warrior, guint survivors)
{
    pspace->results[warrior] = fold(survivors, pspace->core_size);
}
