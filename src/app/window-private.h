/* What the files that make up the window share. */
#pragma once

#include "app/battle/battle-view.h"
#include "app/document/session.h"
#include "app/editor/editor-view.h"
#include "app/hills/hills-view.h"
#include "app/results/measurements-view.h"
#include "app/window.h"

/* What follows once a document is saved, or its changes are given up. */
typedef enum {
    CG_THEN_STAY,
    CG_THEN_CLOSE_DOCUMENT,
    CG_THEN_CLOSE_WINDOW,
} CgThen;

struct _CgWindow {
    AdwApplicationWindow parent;
    GSettings *settings;
    CgWorkspace *workspace;
    CgSession *session;
    GSignalGroup *current_signals;
    gboolean narrow;
    guint focus_check;
    gboolean view_is_new;

    GtkMenuButton *new_button;
    GtkMenuButton *open_button;
    GMenu *recent_files;
    AdwViewSwitcher *switcher;
    AdwButtonContent *battle_label;
    AdwToastOverlay *toasts;
    GtkRevealer *sidebar;
    AdwViewStack *views;
    CgEditorView *editor;
    CgBattleView *battle;
    CgMeasurementsView *measurements;
    CgHillsView *hills;

    /* What the modal dialog on screen is about. */
    CgDocument *asked_about;
    CgThen then;
    GtkWidget *question;
};

/* window-actions.c */
void cg_window_add_actions(CgWindow *self);
void cg_window_remove_actions(CgWindow *self);
void cg_window_update_actions(CgWindow *self);

/* window-focus.c */
void cg_window_keep_focus(CgWindow *self);

/* window-saving.c */
void cg_window_save(CgWindow *self, CgDocument *document, CgThen then);
void cg_window_save_as(CgWindow *self, CgDocument *document, CgThen then);

/* Refuses a file that another open warrior has unsaved text for. */
void cg_window_save_to(CgWindow *self, CgDocument *document, GFile *file, CgThen then);

/* Asks first if @document has unsaved text. */
void cg_window_close_document(CgWindow *self, CgDocument *document, CgThen then);
