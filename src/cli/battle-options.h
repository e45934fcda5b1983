/* pMARS's command line, with its -@ files. It prints nothing and never exits. */
#pragma once

#include "redcode/rules.h"

#include <stdio.h>

#define CG_MAX_OPTION_FILES 100
#define CG_MAX_OPTION_FILE_SIZE 65536

typedef struct {
    gboolean help; /* if set, nothing else is */

    CgRules rules;
    guint32 rounds;
    guint32 position;               /* -F; 0 if there is none */
    char *seed_text;                /* what follows -F, unless it is a number */
    gint64 query;                   /* -Q; negative if there is none */
    gboolean load_file;             /* -A */
    gboolean fixed_series;          /* -f */
    gboolean permute;               /* -P */
    gboolean brief;                 /* -b */
    gboolean koth;                  /* -k */
    gboolean sort;                  /* -o */
    gint64 points[CG_MAX_WARRIORS]; /* from -=: for being one of index + 1 survivors */

    guint n_warriors;
    char *files[CG_MAX_WARRIORS]; /* NULL for a warrior on standard input */
} CgBattleOptions;

/* Reads @words, which end in NULL, and checks that they make a battle. "-@ -" reads @input. Clear
 * @options afterwards, even after a failure. */
gboolean cg_battle_options_parse(CgBattleOptions *options, const char *const *words, FILE *input,
                                 GError **error);
void cg_battle_options_clear(CgBattleOptions *options);

/* The caller frees it. */
char *cg_battle_options_help(const char *program);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(CgBattleOptions, cg_battle_options_clear)
