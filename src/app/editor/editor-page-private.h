/* What editor-page.c, which shows a warrior, shares with editor-commands.c, which acts on it. */
#pragma once

#include "app/editor/class-button.h"
#include "app/editor/editor-page.h"
#include "app/editor/gauge-bar.h"
#include "app/editor/listing.h"
#include "app/editor/problem-list.h"
#include "app/editor/search-bar.h"

struct _CgEditorPage {
    AdwBin parent;
    CgWorkspace *workspace;
    CgDocument *document;
    gboolean showing_hill; /* so a change in the drop-down is not the player's */
    guint followed_line;   /* by the listing */

    GtkLabel *title;
    GtkLabel *place;
    GtkDropDown *hill;
    GtkWidget *disk_notice;
    GtkLabel *disk_message;
    GtkWidget *reload;
    GtkWidget *keep;
    GtkWidget *hit_notice;
    GtkWidget *hide_hits;
    CgSearchBar *search;
    GtkTextView *source;
    GMenu *context_menu;
    GMenu *tune_section;
    CgListing *listing;
    CgProblemList *problems;
    CgGaugeBar *gauge;
    GtkImage *status_icon;
    GtkLabel *status;
    CgClassButton *behaviour;
    GtkLabel *cursor;
    GtkLabel *length;
    GtkLevelBar *length_bar;
};

/* editor-page.c. Both count from 1, and give the source the focus. */
void cg_editor_page_edit_at(CgEditorPage *self, guint line, guint column);

/* editor-commands.c: the context menu, and Ctrl+click. */
void cg_editor_page_watch_clicks(CgEditorPage *self);
