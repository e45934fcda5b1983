/* The labels of the Battle view, which show values so that numbers are grouped as in results. */
#pragma once

#include "result/value.h"

#include <gtk/gtk.h>

/* Takes @value, which may be NULL for no text. */
void cg_label_show_value(GtkLabel *label, CgValue *value);

/* Takes @value, and gives its text, which the caller frees. */
char *cg_value_take_text(CgValue *value);
