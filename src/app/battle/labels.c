#include "app/battle/labels.h"

void cg_label_show_value(GtkLabel *label, CgValue *value)
{
    g_autofree char *text = cg_value_render(value);
    if (!g_str_equal(text, gtk_label_get_text(label)))
        gtk_label_set_text(label, text);
    cg_value_unref(value);
}

CgValue *cg_address_value(guint32 address)
{
    g_autofree char *digits = g_strdup_printf("%u", address);
    return cg_text(digits);
}
