#include "replay/preview.h"

gboolean cg_cell_set_contains(const CgCellSet *set, guint32 address)
{
    for (guint i = 0; i < set->count; i++)
        if (set->cells[i] == address)
            return TRUE;
    return FALSE;
}

static void note_event(const CgEvent *event, gpointer data)
{
    CgPreview *preview = data;
    CgCellSet *set = event->kind == CG_EVENT_READ ? &preview->reads : &preview->writes;
    if (!cg_cell_set_contains(set, event->address))
        set->cells[set->count++] = event->address;
}

CgPreview cg_preview(const CgInstant *instant, guint warrior, guint32 address)
{
    CgPreview preview = {0};
    preview.kills = !cg_stepper_try(instant->stepper, warrior, address, note_event, &preview);
    return preview;
}
