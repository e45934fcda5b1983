#include "asm/lines.h"

#include "asm/bounds.h"
#include "asm/line-parts.h"
#include "redcode/instruction.h"

#include <glib/gi18n.h>

typedef enum {
    TRAP_SWALLOWED_LINE,
    TRAP_LONG_LINE, /* placed on what spills over, or with no length if no code does */
    TRAP_SPACED_ASSERT,
    TRAP_SPACED_REDCODE,
    TRAP_FOREIGN_BLANK,
} TrapKind;

typedef struct {
    TrapKind kind;
    CgPlace place;
} Trap;

/* One line at a time, with those that backslashes join to it. */
typedef struct {
    const char *next;
    gboolean joins_comments; /* as pMARS 0.9.2 does */
    guint n_read;            /* physical lines */
    GString *text;
    GArray *joints; /* gsize: where in the text each further physical line begins */

    /* How far places have been counted in the text. */
    gsize offset;
    guint joint;
    CgPlace place;
} Scanner;

static void scanner_clear(Scanner *scanner)
{
    g_string_free(scanner->text, TRUE);
    g_array_unref(scanner->joints);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Scanner, scanner_clear)

static Scanner scanner_for(const char *source, CgPmars pmars)
{
    return (Scanner){source, pmars == CG_PMARS_0_9_2, 0, g_string_new(NULL),
                     g_array_new(FALSE, FALSE, sizeof(gsize))};
}

static gboolean scan_line(Scanner *scanner)
{
    GString *text = scanner->text;
    if (*scanner->next == '\0')
        return FALSE;
    g_string_truncate(text, 0);
    g_array_set_size(scanner->joints, 0);
    scanner->offset = scanner->joint = 0;
    scanner->place = (CgPlace){.line = scanner->n_read + 1, .column = 1};

    while (*scanner->next != '\0') {
        gsize length = strcspn(scanner->next, "\n");
        gboolean has_comment = memchr(scanner->next, ';', length) != NULL;
        g_string_append_len(text, scanner->next, (gssize)length);
        scanner->next += length + (scanner->next[length] == '\n');
        scanner->n_read++;
        if (text->len == 0 || text->str[text->len - 1] != '\\' ||
            (has_comment && !scanner->joins_comments))
            break;
        g_string_truncate(text, text->len - 1);
        g_array_append_val(scanner->joints, text->len);
    }
    return TRUE;
}

/* Within one line, @at must never move backwards. */
static CgPlace place_of(Scanner *scanner, const char *at, guint length)
{
    for (gsize offset = (gsize)(at - scanner->text->str);; scanner->offset++) {
        while (scanner->joint < scanner->joints->len &&
               g_array_index(scanner->joints, gsize, scanner->joint) <= scanner->offset) {
            scanner->joint++;
            scanner->place.line++;
            scanner->place.column = 1;
        }
        if (scanner->offset >= offset)
            break;
        scanner->place.column += (scanner->text->str[scanner->offset] & 0xC0) != 0x80;
    }
    scanner->place.length = length;
    return scanner->place;
}

/* What follows @word, if @text begins with that word in any case; else NULL. */
static const char *after_word(const char *text, const char *word)
{
    gsize length = strlen(word);
    if (g_ascii_strncasecmp(text, word, length) != 0)
        return NULL;
    return g_ascii_isalnum(text[length]) || text[length] == '_' ? NULL : text + length;
}

const char *cg_find_redcode_line(const char *source, const char **rest)
{
    g_auto(Scanner) scanner = scanner_for(source, CG_PMARS_0_9_5);
    for (const char *start = source; scan_line(&scanner); start = scanner.next) {
        if (after_word(cg_skip_blanks(scanner.text->str), ";redcode")) {
            if (rest)
                *rest = strchr(start, ';') + strlen(";redcode");
            return start;
        }
    }
    return NULL;
}

gboolean cg_holds_instruction(const char *source)
{
    g_auto(Scanner) scanner = scanner_for(source, CG_PMARS_0_9_5);
    while (scan_line(&scanner)) {
        CgLineParts parts = cg_line_parts(scanner.text->str);
        if (parts.keyword < CG_N_OPCODES && parts.n_labels <= 1)
            return TRUE;
    }
    return FALSE;
}

static void add_trap(CgProgram *program, TrapKind kind, CgPlace place)
{
    Trap trap = {kind, place};
    g_array_append_val(program->traps, trap);
}

/* This and the next take the scanner by value, since they count places on their own. */
static void find_foreign_blank(CgProgram *program, Scanner scanner)
{
    const char *p = scanner.text->str;
    while (*p != '\0' && *p != ';' && !cg_is_foreign_blank(p))
        p++;
    if (cg_is_foreign_blank(p))
        add_trap(program, TRAP_FOREIGN_BLANK, place_of(&scanner, p, 1));
}

static gboolean begins_with_code(const char *line)
{
    return !strchr(";\n", line[strspn(line, " \t")]);
}

static void find_line_traps(CgProgram *program, Scanner scanner)
{
    const char *text = scanner.text->str;
    if (scanner.text->len > CG_PMARS_MAX_LINE) {
        Scanner counter = scanner;
        const char *spill = text + CG_PMARS_MAX_LINE;
        guint length = *cg_skip_blanks(spill) ? (guint)g_utf8_strlen(spill, -1) : 0;
        add_trap(program, TRAP_LONG_LINE, place_of(&counter, spill, length));
    }

    const char *comment = strchr(text, ';');
    if (comment && g_str_has_suffix(comment, "\\") && begins_with_code(scanner.next)) {
        add_trap(program, TRAP_SWALLOWED_LINE, place_of(&scanner, text + scanner.text->len - 1, 1));
        return;
    }
    for (guint i = 0; comment && i < scanner.joints->len; i++) {
        const char *joint = text + g_array_index(scanner.joints, gsize, i);
        if (joint <= comment)
            continue;
        const char *swallowed = cg_skip_blanks(joint);
        if (*swallowed != '\0' && *swallowed != ';') {
            CgPlace backslash = place_of(&scanner, joint - 1, 1);
            backslash.column += (joint[-1] & 0xC0) != 0x80;
            add_trap(program, TRAP_SWALLOWED_LINE, backslash);
        }
        break;
    }
}

/* Adds the line's tokens from @at up to its comment. */
static void add_line(CgProgram *program, CgUnit *unit, Scanner *scanner, const char *at,
                     CgLine line)
{
    const char *end = at + strcspn(at, ";");
    line.text = g_string_chunk_insert_len(unit->strings, at, end - at);
    for (const char *p = cg_skip_blanks(at); p < end; line.tokens.count++) {
        CgTokenKind kind;
        gsize length = cg_scan_token(p, &kind);
        const char *next = cg_skip_blanks(p + length);
        CgToken token = {
            .text = g_string_chunk_insert_len(unit->strings, p, (gssize)length),
            .place = place_of(scanner, p, (guint)g_utf8_strlen(p, (gssize)length)),
            .offset = (guint)(p - at),
            .kind = kind,
            .blank_after = next != p + length,
        };
        g_array_append_val(program->tokens, token);
        program->has_code_since_name |= cg_token_keyword(&token) < CG_N_OPCODES;
        p = next;
    }
    g_array_append_val(program->lines, line);
}

static const char *keep_unless_blank(CgUnit *unit, const char *text)
{
    text = cg_skip_blanks(text);
    /* pMARS reads no more either, and every table would be as wide as the name. */
    g_autofree char *start =
        g_utf8_substring(text, 0, MIN(g_utf8_strlen(text, -1), CG_PMARS_MAX_LINE));
    return *start ? cg_unit_keep(unit, start) : NULL;
}

/* Notes that another warrior begins at @place, unless no code follows. */
static void note_second_warrior(CgProgram *program, const Scanner *scanner, CgPlace place)
{
    if (!program->sought_second_warrior && cg_holds_instruction(scanner->next))
        program->second_warrior = place;
    program->sought_second_warrior = TRUE;
}

static void read_comment(CgProgram *program, CgUnit *unit, Scanner *scanner, const char *semicolon)
{
    const char *word = cg_skip_blanks(semicolon + 1);
    const char *rest;
    if ((rest = after_word(word, "name"))) {
        if (program->name && program->has_code_since_name)
            note_second_warrior(program, scanner,
                                place_of(scanner, semicolon, (guint)(rest - semicolon)));
        program->name = keep_unless_blank(unit, rest);
        program->has_code_since_name = FALSE;
    } else if ((rest = after_word(word, "author"))) {
        program->author = keep_unless_blank(unit, rest);
    } else if ((rest = after_word(word, "assert"))) {
        CgPlace place = place_of(scanner, semicolon, (guint)(rest - semicolon));
        if (word != semicolon + 1)
            add_trap(program, TRAP_SPACED_ASSERT, place);
        add_line(program, unit, scanner, rest, (CgLine){.place = place, .is_assertion = TRUE});
    } else if ((rest = after_word(word, "redcode")) && (*rest == '-' || !*cg_skip_blanks(rest))) {
        add_trap(program, TRAP_SPACED_REDCODE,
                 place_of(scanner, semicolon, (guint)(rest - semicolon)));
    }
}

/* Of what stands above the ";redcode" line, only long lines still do harm. */
static void forget_preamble(CgProgram *program)
{
    g_array_set_size(program->lines, 0);
    g_array_set_size(program->tokens, 0);
    guint n_kept = 0;
    for (guint i = 0; i < program->traps->len; i++) {
        Trap trap = g_array_index(program->traps, Trap, i);
        trap.place.length = 0;
        if (trap.kind == TRAP_LONG_LINE)
            g_array_index(program->traps, Trap, n_kept++) = trap;
    }
    g_array_set_size(program->traps, n_kept);
}

void cg_program_read(CgProgram *program, CgUnit *unit, const char *source)
{
    *program = (CgProgram){
        .lines = g_array_new(FALSE, FALSE, sizeof(CgLine)),
        .tokens = g_array_new(FALSE, FALSE, sizeof(CgToken)),
        .traps = g_array_new(FALSE, FALSE, sizeof(Trap)),
    };
    g_auto(Scanner) scanner = scanner_for(source, unit->rules->pmars);
    gboolean has_header = FALSE;
    while (scan_line(&scanner)) {
        const char *start = cg_skip_blanks(scanner.text->str);
        if (after_word(start, ";redcode")) {
            if (has_header) {
                note_second_warrior(program, &scanner,
                                    place_of(&scanner, start, strlen(";redcode")));
                break;
            }
            has_header = TRUE;
            forget_preamble(program);
            continue;
        }
        find_foreign_blank(program, scanner);
        find_line_traps(program, scanner);
        if (*start == ';')
            read_comment(program, unit, &scanner, start);
        else if (*start != '\0')
            add_line(program, unit, &scanner, start,
                     (CgLine){.place = place_of(&scanner, start, 1)});
    }

    /* The tokens have stopped moving. */
    CgTokens rest = cg_tokens_of(program->tokens);
    for (guint i = 0; i < program->lines->len; i++) {
        CgTokens *tokens = &g_array_index(program->lines, CgLine, i).tokens;
        tokens->at = rest.at;
        rest = cg_tokens_from(rest, tokens->count);
    }
}

void cg_program_clear(CgProgram *program)
{
    g_array_unref(program->lines);
    g_array_unref(program->tokens);
    g_array_unref(program->traps);
}

static void warn_of_backslash(CgUnit *unit, CgPlace place)
{
    const char *message = _("This comment ends in a backslash: pMARS 0.9.2 lets it swallow the "
                            "next line, and 0.9.5 reads that line");
    if (unit->rules->pmars == CG_PMARS_0_9_2)
        cg_unit_warn_dropped(unit, place, "%s", message);
    else
        cg_unit_warn(unit, place, "%s", message);
}

static void warn_of_long_line(CgUnit *unit, CgPlace place, gboolean is_read)
{
    if (is_read && place.length > 0)
        cg_unit_warn(unit, place,
                     _("pMARS breaks a line after %d bytes: 0.9.2 reads the rest as new code, and "
                       "0.9.5 hangs"),
                     CG_PMARS_MAX_LINE);
    else
        cg_unit_warn(unit, (CgPlace){place.line, 1},
                     _("pMARS 0.9.5 hangs on a line of more than %d bytes, even outside the code"),
                     CG_PMARS_MAX_LINE);
}

void cg_program_warn(const CgProgram *program, CgUnit *unit, guint last_line)
{
    if (program->second_warrior.line != 0)
        cg_unit_warn(unit, program->second_warrior,
                     _("A second warrior seems to begin here, but a file is read as one: give each "
                       "warrior a file of its own"));
    guint n_foreign_blanks = 0;
    for (guint i = 0; i < program->traps->len; i++) {
        const Trap *trap = &g_array_index(program->traps, Trap, i);
        if (trap->place.line > last_line && trap->kind != TRAP_LONG_LINE)
            continue;
        switch (trap->kind) {
        case TRAP_SWALLOWED_LINE:
            warn_of_backslash(unit, trap->place);
            break;
        case TRAP_LONG_LINE:
            warn_of_long_line(unit, trap->place, trap->place.line <= last_line);
            break;
        case TRAP_SPACED_ASSERT:
            cg_unit_warn(unit, trap->place,
                         _("This is an assertion, despite the blank after the semicolon"));
            break;
        case TRAP_SPACED_REDCODE:
            cg_unit_warn(unit, trap->place,
                         _("With a blank after the semicolon this is a plain comment, not a "
                           "“;redcode” line"));
            break;
        case TRAP_FOREIGN_BLANK:
            if (n_foreign_blanks++ == 0)
                cg_unit_warn(unit, trap->place,
                             _("pMARS refuses non-breaking and other special spaces in code: "
                               "this is the first one"));
            break;
        }
    }
}
