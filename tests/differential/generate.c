#include "differential/generate.h"

#include "redcode/instruction.h"

#define N_PROBED_CELLS 4

typedef struct {
    GRand *random;
    GString *out;
} Writer;

static int between(Writer *w, int low, int high)
{
    return g_rand_int_range(w->random, low, high + 1);
}

static gboolean one_in(Writer *w, int n)
{
    return between(w, 1, n) == 1;
}

/* Appends one of the blank-separated @words. */
static void put_one_of(Writer *w, const char *words)
{
    g_auto(GStrv) choices = g_strsplit(words, " ", -1);
    g_string_append(w->out, choices[between(w, 0, (int)g_strv_length(choices) - 1)]);
}

static void put_operation(Writer *w, CgOpcode opcode)
{
    g_string_append_printf(w->out, " %s", cg_opcode_name(opcode));
    if (!one_in(w, 8))
        g_string_append_printf(w->out, ".%s", cg_modifier_name(between(w, 0, CG_N_MODIFIERS - 1)));
    g_string_append_c(w->out, ' ');
}

static void put_mode(Writer *w)
{
    g_string_append_c(w->out, cg_mode_symbol(between(w, 0, CG_N_MODES - 1)));
}

/* Mostly near, so that instructions meet each other. */
static void put_number(Writer *w)
{
    int reach = one_in(w, 6) ? 9000 : 4;
    g_string_append_printf(w->out, "%d", between(w, -reach, reach));
}

/* A line whose operands come from @put_value. */
static void put_instruction(Writer *w, CgOpcode opcode, void (*put_value)(Writer *))
{
    put_operation(w, opcode);
    put_mode(w);
    put_value(w);
    g_string_append(w->out, ", ");
    put_mode(w);
    put_value(w);
    g_string_append_c(w->out, '\n');
}

static CgOpcode any_opcode(Writer *w)
{
    return between(w, 0, CG_N_OPCODES - 1);
}

/* Anything at all, at times in a loop that keeps it alive. It may even start outside itself. */
static void write_wild(Writer *w)
{
    int length = between(w, 1, 12);
    gboolean loops = !one_in(w, 3);
    if (one_in(w, 4))
        g_string_append_printf(w->out, " pin %d\n", between(w, 0, 1));
    if (loops)
        g_string_append(w->out, "top spl #1, 1\n");
    for (int i = 0; i < length; i++)
        put_instruction(w, any_opcode(w), put_number);
    if (loops)
        g_string_append(w->out, " jmp top\n");
    else
        g_string_append_printf(w->out, " end %d\n", between(w, 0, length));
}

static void put_probed_cell(Writer *w)
{
    g_string_append_printf(w->out, "cell%d", between(w, 0, N_PROBED_CELLS - 1));
}

/* Whichever way it goes, the checksum is reached. */
static void put_probing_jump(Writer *w, CgOpcode opcode)
{
    put_operation(w, opcode);
    g_string_append(w->out, "2, ");
    put_mode(w);
    put_probed_cell(w);
    g_string_append(w->out, "\n add #5, sum\n");
}

/* Outcomes hide most of what happens in a core. A probe works on a few cells, and then lives for as
 * many cycles as their checksum says, so that one wrong field can change the winner. */
static void write_probe(Writer *w)
{
    for (int i = 0; i < N_PROBED_CELLS; i++) {
        g_string_append_printf(w->out, "cell%d", i);
        put_instruction(w, any_opcode(w), put_number);
    }
    g_string_append(w->out, "sum dat 1, 2\nstart\n");
    for (int i = between(w, 2, 5); i > 0; i--) {
        CgOpcode op = any_opcode(w);
        if (op == CG_OP_JMP || op == CG_OP_JMZ || op == CG_OP_JMN || op == CG_OP_DJN ||
            op == CG_OP_SPL)
            put_probing_jump(w, op);
        else if (op != CG_OP_DAT)
            put_instruction(w, op, put_probed_cell);
    }
    g_string_append(w->out, " add #3, sum\n");
    for (int i = 0; i < N_PROBED_CELLS; i++)
        g_string_append_printf(w->out, " mul.f #3, sum\n add.%c cell%d, sum\n", "fx"[i % 2], i);
    g_string_append(w->out, " add.ab sum, sum\n mod #23, sum\n add #1, sum\n djn 0, sum\n"
                            " end start\n");
}

/* Values stay small, since pMARS folds them by repeated subtraction. */
static void put_terms(Writer *w, int n_terms)
{
    if (n_terms == 1) {
        if (one_in(w, 6))
            put_one_of(w, "- - + !");
        if (one_in(w, 2))
            g_string_append_printf(w->out, "%d", between(w, 1, 20));
        else
            put_one_of(w, "step later top last CURLINE MAXLENGTH WARRIORS r (r=3)");
        return;
    }
    gboolean bracketed = one_in(w, 3);
    int n_left = between(w, 1, n_terms - 1);
    g_string_append(w->out, bracketed ? "(" : "");
    put_terms(w, n_left);
    put_one_of(w, one_in(w, 6) ? "== != < > <= >= && ||" : "+ + + - - - * * * / %");
    put_terms(w, n_terms - n_left);
    g_string_append(w->out, bracketed ? ")" : "");
}

static void put_expression(Writer *w)
{
    put_terms(w, between(w, 1, 4));
}

static void put_counted_expression(Writer *w)
{
    put_one_of(w, "i+ i*2- row&i- row01+ -i*");
    put_terms(w, between(w, 1, 2));
}

static void write_macros(Writer *w)
{
    g_string_append_printf(w->out, "step equ %d-%d\npair equ", between(w, 9, 20), between(w, 1, 8));
    put_instruction(w, any_opcode(w), put_expression);
    g_string_append(w->out, " equ");
    put_instruction(w, any_opcode(w), put_number);
    g_string_append_printf(w->out, "top spl #CORESIZE/%d, PSPACESIZE\ni for %d\nrow&i",
                           between(w, 1, 9), between(w, 1, 3));
    put_instruction(w, any_opcode(w), put_counted_expression);
    g_string_append_printf(w->out, " for i%%%d\n", between(w, 1, 3));
    put_instruction(w, any_opcode(w), put_counted_expression);
    g_string_append(w->out, one_in(w, 2) ? " rof\n rof\n pair\nlast" : " rof\n rof\nlast:");
    put_instruction(w, any_opcode(w), put_expression);
    g_string_append_printf(w->out, "later equ last-top+%d\n", between(w, 1, 9));
    g_string_append(w->out, one_in(w, 2) ? " org top\n" : " end row01\n");
}

static void write_icws88(Writer *w)
{
    static const char *const forms[][3] = {
        {"mov mov add sub cmp slt", "# $ @ <", "$ @ <"},
        {"jmp jmz jmn djn spl spl", "$ @ <", "# $ @ <"},
        {"dat", "# <", "# <"},
    };
    g_string_append(w->out, "spl 0\n");
    for (int i = between(w, 1, 10); i > 0; i--) {
        const char *const *form = forms[one_in(w, 10) ? 2 : one_in(w, 3)];
        put_one_of(w, form[0]);
        for (guint operand = 1; operand <= 2; operand++) {
            g_string_append(w->out, operand == 1 ? " " : ", ");
            put_one_of(w, form[operand]);
            put_number(w);
        }
        g_string_append_c(w->out, '\n');
    }
}

char *cg_generate_program(GRand *random, gboolean icws88)
{
    Writer w = {random, g_string_new(";assert 1\n")};
    int kind = between(&w, 1, 10);
    (icws88 ? write_icws88 : kind <= 5 ? write_probe : kind <= 8 ? write_wild : write_macros)(&w);
    return g_string_free(w.out, FALSE);
}
