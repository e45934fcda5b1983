/* What the files that make up the Battle view share. */
#pragma once

#include "app/battle/battle-view.h"
#include "app/battle/inspector.h"
#include "app/battle/melee-picker.h"
#include "app/battle/opponent-picker.h"
#include "app/battle/placement.h"
#include "app/battle/round-status.h"
#include "app/battle/timeline.h"
#include "app/battle/transport.h"
#include "app/battle/warrior-card.h"
#include "replay/case-search.h"
#include "sim/placement.h"

struct _CgBattleView {
    AdwBin parent_instance;
    CgWorkspace *workspace;
    GSignalGroup *document_signals;
    CgPlayback *playback;
    CgDebugger *debugger;

    CgMatchup *recalled;    /* the rules and warrior of a measurement, in the document's place */
    GArray *recalled_cases; /* CgCase: its match, up to the round that is wanted */
    guint32 pause_cycle;    /* of that round, until it has opened; or 0 */
    guint catching_up;
    CgMatchup *requested; /* what was last sent to be assembled */
    GCancellable *assembling;
    gboolean run_when_ready;
    CgReplay *replay;
    CgPlacer *placer; /* of a melee */
    gboolean next_round_due;
    guint rival; /* the warrior on the second card */

    struct {
        CgWantedRound wanted; /* it owns the breakpoints */
        CgCase next;          /* the case after the one that was found; else 0 */
        GCancellable *pending;
        const CgPlayControl *control; /* of the search in progress, or NULL */
        guint timer;
    } search;

    GtkStack *stage;
    AdwStatusPage *notice;
    GtkLabel *catch_up_status;
    GtkWidget *warrior_button;
    GtkWidget *opponent_button;
    CgWarriorCard *warrior_card;
    CgWarriorCard *opponent_card;
    CgRoundStatus *status;
    CgCoreView *core;
    CgTimeline *timeline;
    GtkMenuButton *setup;
    GtkStack *rivals; /* its page is the mode */
    CgOpponentPicker *picker;
    CgMeleePicker *melee;
    CgPlacement *placement;
    CgInspector *inspector;
    GtkMenuButton *menu;
    GMenuModel *breakpoint_menu;
    CgTransport *transport;
    GtkLabel *hill;
};

/* battle-match.c */
gboolean cg_battle_view_is_mode(CgBattleView *self, const char *mode);

/* Takes @matchup, and begins a match. NULL clears the stage. */
void cg_battle_view_set_matchup(CgBattleView *self, CgMatchup *matchup);

void cg_battle_view_stop_catching_up(CgBattleView *self);
void cg_battle_view_drop_request(CgBattleView *self);

/* Begins a new match, unless the one on the stage has the same sources and rules. */
void cg_battle_view_update_matchup(CgBattleView *self);

void cg_battle_view_forget_recalled(CgBattleView *self);
void cg_battle_view_begin_next_round(CgBattleView *self);

/* battle-search.c */
void cg_battle_view_ask_for_round(CgBattleView *self);
void cg_battle_view_find_next(CgBattleView *self);

/* It also forgets what was wanted, and what was found. */
void cg_battle_view_stop_search(CgBattleView *self);
