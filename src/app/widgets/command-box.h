/* A command line, under a heading and with a button that copies it. */
#pragma once

#include <adwaita.h>

#define CG_TYPE_COMMAND_BOX (cg_command_box_get_type())
G_DECLARE_FINAL_TYPE(CgCommandBox, cg_command_box, CG, COMMAND_BOX, GtkBox)

/* NULL hides the box. */
void cg_command_box_set(CgCommandBox *self, const char *command);
