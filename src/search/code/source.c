#include "search/code/source.h"

#include "base/text.h"

#define REMARK_WIDTH 66

/* pMARS cannot read very long lines, and joins one that ends in a backslash to the next. */
static void append_remark(GString *out, const char *remark)
{
    g_autofree char *printable = cg_text_printable(remark);
    for (const char *rest = printable; *rest; rest += strspn(rest, " \n")) {
        const char *end = rest;
        const char *blank = NULL;
        for (; *end && *end != '\n' && end - rest < REMARK_WIDTH; end = g_utf8_next_char(end))
            blank = *end == ' ' ? end : blank;
        if (*end && *end != '\n' && *end != ' ' && blank)
            end = blank;
        g_string_append_printf(out, ";strategy %.*s%s\n", (int)(end - rest), rest,
                               end > rest && end[-1] == '\\' ? " ;" : "");
        rest = end;
    }
}

/* The instruction that an operand names, or -1 if it is only a number. */
static gint64 target_of(const CgWarrior *image, const CgRules *rules, guint32 place, CgMode mode,
                        guint32 field)
{
    gint64 target = (gint64)place + cg_field_signed(field, rules->core_size);
    return mode != CG_MODE_IMMEDIATE && field != 0 && target >= 0 && target < image->length ? target
                                                                                            : -1;
}

static gboolean jumps(CgOpcode opcode)
{
    return opcode == CG_OP_JMP || opcode == CG_OP_JMZ || opcode == CG_OP_JMN ||
           opcode == CG_OP_DJN || opcode == CG_OP_SPL;
}

/* In the order in which they win, where an instruction has several. */
typedef enum {
    UNUSED,
    CELL,
    POINTER,
    BRANCH,
    LOOP,
    START,
    N_USES
} Use;

static Use use_of(const CgInstruction *cell, gboolean by_a, gboolean backwards)
{
    if ((by_a ? cell->a_mode : cell->b_mode) != CG_MODE_DIRECT)
        return POINTER;
    if (!by_a || !jumps(cell->opcode))
        return CELL;
    return backwards ? LOOP : BRANCH;
}

/* A label, or NULL, for each instruction. It says what the others use it for. */
static GPtrArray *name_instructions(const CgWarrior *image, const CgRules *rules)
{
    static const char *const stems[N_USES] = {NULL, "cell", "ptr", "next", "loop", "start"};
    g_autofree Use *uses = g_new0(Use, image->length);
    uses[image->start] = START;
    for (guint32 i = 0; i < 2 * image->length; i++) {
        const CgInstruction *cell = &image->code[i / 2];
        gboolean by_a = i % 2 == 0;
        gint64 target = target_of(image, rules, i / 2, by_a ? cell->a_mode : cell->b_mode,
                                  by_a ? cell->a : cell->b);
        if (target >= 0)
            uses[target] = MAX(uses[target], use_of(cell, by_a, target < i / 2));
    }
    GPtrArray *labels = g_ptr_array_new_with_free_func(g_free);
    guint counts[N_USES] = {0};
    for (guint32 i = 0; i < image->length; i++) {
        guint count = ++counts[uses[i]];
        g_ptr_array_add(labels, uses[i] == UNUSED || count == 1
                                    ? g_strdup(stems[uses[i]])
                                    : g_strdup_printf("%s%u", stems[uses[i]], count));
    }
    return labels;
}

static char *write_operand(const CgWarrior *image, const CgRules *rules, const GPtrArray *labels,
                           guint32 place, CgMode mode, guint32 field)
{
    const char sign[] = {(char)(mode == CG_MODE_DIRECT ? '\0' : cg_mode_symbol(mode)), '\0'};
    gint64 target = target_of(image, rules, place, mode, field);
    return target >= 0 ? g_strconcat(sign, labels->pdata[target], NULL)
                       : g_strdup_printf("%s%d", sign, cg_field_signed(field, rules->core_size));
}

static void append_instruction(GString *out, const CgWarrior *image, const CgRules *rules,
                               const GPtrArray *labels, guint32 place)
{
    const CgInstruction *cell = &image->code[place];
    g_autofree char *capitals =
        g_strconcat(cg_opcode_name(cell->opcode), rules->dialect == CG_DIALECT_88 ? NULL : ".",
                    cg_modifier_name(cell->modifier), NULL);
    g_autofree char *operation = g_ascii_strdown(capitals, -1);
    g_autofree char *a = write_operand(image, rules, labels, place, cell->a_mode, cell->a);
    g_autofree char *b = write_operand(image, rules, labels, place, cell->b_mode, cell->b);
    g_autofree char *first = g_strconcat(a, ",", NULL);
    const char *label = labels->pdata[place];
    g_string_append_printf(out, "%-7s %-7s %-8s %s\n", label ? label : "", operation, first, b);
}

char *cg_write_source(const CgWarrior *image, const CgRules *rules, const char *name,
                      const char *remark)
{
    const CgHill *hill = cg_hill_for_rules(rules);
    GString *out = g_string_new(NULL);
    g_string_append_printf(out, ";redcode%s%s\n;name %s\n;author Coregauge\n", hill ? "-" : "",
                           hill ? hill->name : "", name);
    append_remark(out, remark);
    g_string_append_printf(out, ";assert (CORESIZE == %u) && (MAXPROCESSES == %u)\n\n",
                           rules->core_size, rules->max_processes);
    g_autoptr(GPtrArray) labels = name_instructions(image, rules);
    for (guint32 i = 0; i < image->length; i++)
        append_instruction(out, image, rules, labels, i);
    g_string_append(out, "        end     start\n");
    return g_string_free(out, FALSE);
}
