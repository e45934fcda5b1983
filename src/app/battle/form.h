/* A small dialog of the debugger: a few fields, and a remark on what they say. It pauses the round,
 * and closes if another match is loaded. Fields are numbered from 0 as they are added. */
#pragma once

#include "app/battle/debugger.h"

typedef struct CgForm CgForm;

/* Reads the fields after each change, and says whether they will do. If they are @accepted, it
 * acts on them as well. */
typedef gboolean (*CgFormReader)(CgForm *form, CgDebugger *debugger, gboolean accepted);

/* The dialog owns the form. Its texts are translated already. */
CgForm *cg_form_new(CgDebugger *debugger, const char *heading, const char *verb, CgFormReader read);
void cg_form_add_entry(CgForm *form, const char *label, const char *text);
void cg_form_add_number(CgForm *form, const char *label, gint64 number);
void cg_form_add_choice(CgForm *form, const char *label, const char *const *choices, guint chosen);

/* The form keeps @subject for its reader, and frees it. @focus is the field to begin in. */
void cg_form_present(CgForm *form, guint focus, gpointer subject, GDestroyNotify free_subject);
gpointer cg_form_get_subject(CgForm *form);

const char *cg_form_get_text(CgForm *form, guint field);
guint cg_form_get_choice(CgForm *form, guint field);

/* Returns @enabled. */
gboolean cg_form_enable_field(CgForm *form, guint field, gboolean enabled);

/* These take @remark. The first marks the field, and returns FALSE. */
gboolean cg_form_refuse(CgForm *form, guint field, CgValue *remark);
void cg_form_remark(CgForm *form, CgValue *remark);

/* These value a formula as the round stands, and refuse what is out of range. */
gboolean cg_form_read_number(CgForm *form, guint field, gint64 least, gint64 most, guint32 *number);
gboolean cg_form_read_address(CgForm *form, guint field, guint32 *address);

/* A line of the source of @warrior, or the next that has code. */
gboolean cg_form_read_line(CgForm *form, guint field, guint warrior, guint32 *line);

/* Presents @window over that of the debugger, in the same way as a form. */
void cg_debugger_present(CgDebugger *debugger, GtkWindow *window);
