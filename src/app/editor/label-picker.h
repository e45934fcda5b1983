/* A popover that finds a label or an EQU by part of its name, or takes a line number. */
#pragma once

#include "asm/assembler.h"

#include <gtk/gtk.h>

/* Signal "go-to" (guint line, guint column). */
#define CG_TYPE_LABEL_PICKER (cg_label_picker_get_type())
G_DECLARE_FINAL_TYPE(CgLabelPicker, cg_label_picker, CG, LABEL_PICKER, GtkPopover)

GtkPopover *cg_label_picker_new(CgAssembly *assembly);
