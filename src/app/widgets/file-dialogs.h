/* The desktop's file choosers, modal over the window that holds @parent.
 *
 * Each returns at once. @chosen is called for every file that the player accepts, all of which
 * have a local path. It is not called after a cancel, or once the window or the GObject @owner
 * is gone. */
#pragma once

#include <gtk/gtk.h>

typedef void (*CgFileChosen)(GFile *file, gpointer owner);

void cg_choose_warrior(GtkWidget *parent, const char *title, CgFileChosen chosen, gpointer owner);
void cg_choose_warriors(GtkWidget *parent, const char *title, CgFileChosen chosen, gpointer owner);
void cg_choose_folder(GtkWidget *parent, const char *title, CgFileChosen chosen, gpointer owner);

/* Suggests @name, in @folder unless that is NULL. */
void cg_choose_save_file(GtkWidget *parent, const char *title, GFile *folder, const char *name,
                         CgFileChosen chosen, gpointer owner);
