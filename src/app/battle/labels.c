#include "app/battle/labels.h"

char *cg_value_take_text(CgValue *value)
{
    char *text = cg_value_render(value);
    cg_value_unref(value);
    return text;
}

void cg_label_show_value(GtkLabel *label, CgValue *value)
{
    g_autofree char *text = cg_value_take_text(value);
    if (!g_str_equal(text, gtk_label_get_text(label)))
        gtk_label_set_text(label, text);
}
