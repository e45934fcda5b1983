/* Two-warrior rounds without P-space. Each work-item, or lane, plays one round after another, and
 * takes the next from a shared counter. A launch ends after a fixed number of steps, so that it is
 * short however long a round is, and the next launch goes on from there.
 *
 * Lanes run in lockstep, so a step selects values wherever it can, and branches only around what is
 * rare. With SMALL, a lane's core and queues lie in local memory for the launch, interleaved with
 * those of its group. layout.h has the host's side of these types. */

#if SMALL
typedef uint Cell;
typedef uchar Address;
#define FIELD_BITS 8
#define SPACE local
#define STRIDE GROUP
#else
typedef ulong Cell;
typedef ushort Address;
#define FIELD_BITS 16
#define SPACE global
#define STRIDE 1
#endif

/* The orders of redcode/instruction.h and redcode/case.h. */
enum {
    MOV,
    ADD,
    SUB,
    MUL,
    DIV,
    MOD,
    JMZ,
    JMN,
    DJN,
    CMP,
    SLT,
    SPL,
    DAT,
    JMP,
    SEQ,
    SNE
};
enum {
    MOD_A,
    MOD_B,
    MOD_AB,
    MOD_BA,
    MOD_F,
    MOD_X,
    MOD_I
};
enum {
    IMMEDIATE,
    DIRECT,
    B_INDIRECT,
    B_DECREMENT,
    B_INCREMENT,
    A_INDIRECT,
    A_DECREMENT,
    A_INCREMENT
};
enum {
    LOSS = 1,
    TIE,
    WIN
};

#define IS(value, set) ((((set) >> (value)) & 1U) != 0)
#define FIELD_MASK ((1U << FIELD_BITS) - 1)
#define EMPTY_CELL ((Cell)(DAT | MOD_F << 5 | DIRECT << 8 | DIRECT << 11) << 2 * FIELD_BITS)
#define NO_ROUND UINT_MAX

/* Clearing this many cells takes about as long as a step. */
#define CELLS_PER_STEP 8

typedef struct {
    uint core_size;
    uint max_cycles;
    uint max_processes;
    uint queue_size; /* a power of two */
    uint read_limit; /* 0 for none */
    uint write_limit;
    uint immediate_as_fetched;
    uint n_rounds;
    uint steps;   /* for this launch */
    uint resumes; /* 0 in the first launch */
} Settings;

typedef struct {
    uint first_cell;
    ushort length;
    ushort start;
} Warrior;

typedef struct {
    uint pairing;   /* its warriors are at twice this, and next */
    uint placement; /* twice the second one's position, plus the starter */
} Round;

typedef struct {
    uint head;
    uint processes;
} Side;

typedef struct {
    uint round;
    uint steps_left;
    uint mover;
    Side moving;
    Side waiting;
} Lane;

typedef struct {
    uint address;
    uint target; /* where it writes */
    Cell cell;
} Operand;

static uint a_of(Cell cell)
{
    return (uint)cell & FIELD_MASK;
}

static uint b_of(Cell cell)
{
    return (uint)cell >> FIELD_BITS & FIELD_MASK;
}

static Cell with_fields(Cell cell, uint a, uint b)
{
    return cell >> 2 * FIELD_BITS << 2 * FIELD_BITS | (a | b << FIELD_BITS);
}

static Cell with_field(Cell cell, bool is_a, uint value)
{
    return with_fields(cell, is_a ? value : a_of(cell), is_a ? b_of(cell) : value);
}

/* A sum below the size wraps, when the size is taken off, to more than itself. */
static uint add(uint size, uint x, uint y)
{
    return min(x + y, x + y - size);
}

static uint fold(uint size, uint limit, uint offset)
{
    if (limit == 0)
        return offset;
    uint rest = offset % limit;
    return rest <= limit / 2 ? rest : rest + size - limit;
}

/* An immediate operand is a direct one with an offset of 0. */
static Operand evaluate(const Settings *rules, SPACE Cell *core, uint pc, uint mode, uint field)
{
    uint size = rules->core_size;
    bool lowers = IS(mode, 1U << A_DECREMENT | 1U << B_DECREMENT);
    bool raises = IS(mode, 1U << A_INCREMENT | 1U << B_INCREMENT);
    bool is_a = mode >= A_INDIRECT;
    uint offset = mode == IMMEDIATE ? 0 : field;
    uint base = fold(size, lowers | raises ? rules->write_limit : rules->read_limit, offset);
    uint pointer = add(size, pc, base) * STRIDE;
    Cell pointing = core[pointer];

    uint value = mode <= DIRECT ? 0 : is_a ? a_of(pointing) : b_of(pointing);
    value = add(size, value, lowers ? size - 1 : 0);
    if (lowers)
        core[pointer] = with_field(pointing, is_a, value);
    Operand operand;
    operand.address = add(size, pc, fold(size, rules->read_limit, add(size, base, value)));
    operand.target = add(size, pc, fold(size, rules->write_limit, add(size, offset, value)));
    operand.cell = mode <= DIRECT ? pointing : core[operand.address * STRIDE];
    if (raises)
        core[pointer] = with_field(pointing, is_a, add(size, value, 1));
    return operand;
}

/* What becomes of one field of the target, which now holds @old. */
static uint calculate(uint size, uint opcode, uint old, uint b, uint a)
{
    if (IS(opcode, 1U << MUL | 1U << DIV | 1U << MOD))
        return opcode == MUL ? b * a % size : a == 0 ? old : opcode == DIV ? b / a : b % a;
    uint left = opcode == MOV ? 0 : opcode == DJN ? old : b;
    uint right = opcode == SUB ? size - a : opcode == DJN ? size - 1 : a;
    return add(size, left, right);
}

static void push(const Settings *rules, SPACE Address *queue, Side *side, uint address)
{
    queue[((side->head + side->processes++) & (rules->queue_size - 1)) * STRIDE] = (Address)address;
}

static void execute(const Settings *rules, SPACE Cell *core, SPACE Address *queue, Side *side)
{
    uint size = rules->core_size;
    uint pc = queue[(side->head++ & (rules->queue_size - 1)) * STRIDE];
    side->processes--;
    Cell fetched = core[pc * STRIDE];
    uint kind = (uint)(fetched >> 2 * FIELD_BITS);
    uint opcode = kind & 31;
    uint modifier = kind >> 5 & 7;
    uint b_mode = kind >> 11;
    Operand a = evaluate(rules, core, pc, kind >> 8 & 7, a_of(fetched));
    Operand b = evaluate(rules, core, pc, b_mode, b_of(fetched));
    b.cell = b_mode == IMMEDIATE && rules->immediate_as_fetched ? fetched : b.cell;

    /* The fields of the B operand that take part, and the A operand's value for each. */
    bool uses_a = !IS(modifier, 1U << MOD_B | 1U << MOD_AB);
    bool uses_b = !IS(modifier, 1U << MOD_A | 1U << MOD_BA);
    bool crossed = IS(modifier, 1U << MOD_AB | 1U << MOD_BA | 1U << MOD_X);
    uint for_a = crossed ? b_of(a.cell) : a_of(a.cell);
    uint for_b = crossed ? a_of(a.cell) : b_of(a.cell);

    if (opcode <= MOD || opcode == DJN) {
        bool copies = opcode == MOV && modifier == MOD_I;
        Cell old = copies ? a.cell : core[b.target * STRIDE];
        uint new_a = calculate(size, opcode, a_of(old), a_of(b.cell), for_a);
        uint new_b = calculate(size, opcode, b_of(old), b_of(b.cell), for_b);
        core[b.target * STRIDE] =
            with_fields(old, uses_a ? new_a : a_of(old), uses_b ? new_b : b_of(old));
    }

#define BOTH(test_a, test_b) ((!uses_a | (test_a)) & (!uses_b | (test_b)))
    uint tested = opcode == DJN;
    bool is_zero = BOTH(a_of(b.cell) == tested, b_of(b.cell) == tested);
    bool is_less = BOTH(for_a < a_of(b.cell), for_b < b_of(b.cell));
    bool is_equal =
        modifier == MOD_I ? a.cell == b.cell : BOTH(for_a == a_of(b.cell), for_b == b_of(b.cell));
    uint jumping = 1U << JMP | (is_zero ? 1U << JMZ : 1U << JMN | 1U << DJN);
    uint skipping = (is_equal ? 1U << CMP | 1U << SEQ : 1U << SNE) | (is_less ? 1U << SLT : 0);
    uint dying = 1U << DAT | (BOTH(for_a != 0, for_b != 0) ? 0 : 1U << DIV | 1U << MOD);

    if (!IS(opcode, dying))
        push(rules, queue, side,
             IS(opcode, jumping) ? a.address : add(size, pc, IS(opcode, skipping) ? 2 : 1));
    if (opcode == SPL && side->processes < rules->max_processes)
        push(rules, queue, side, a.address);
}

static void start_round(const Settings *rules, SPACE Cell *core, SPACE Address *queues, Lane *lane,
                        Round round, global const Warrior *warriors, global const Cell *code)
{
    for (uint i = 0; i < rules->core_size; i++)
        core[i * STRIDE] = EMPTY_CELL;
    for (uint w = 0; w < 2; w++) {
        Warrior warrior = warriors[2 * round.pairing + w];
        uint position = w * (round.placement / 2);
        for (uint i = 0; i < warrior.length; i++)
            core[(position + i) * STRIDE] = code[warrior.first_cell + i];
        queues[w * rules->queue_size * STRIDE] =
            (Address)add(rules->core_size, position, warrior.start);
    }
    lane->steps_left = 2 * rules->max_cycles;
    lane->mover = round.placement % 2;
    lane->moving.head = lane->waiting.head = 0;
    lane->moving.processes = lane->waiting.processes = 1;
}

/* The outcome, or 0 while the round goes on. A warrior loses at most one process a cycle, so a tie
 * is certain once both have more than there are cycles left. */
static uint take_turn(const Settings *rules, SPACE Cell *core, SPACE Address *queues, Lane *lane)
{
    Side side = lane->moving;
    execute(rules, core, queues + lane->mover * rules->queue_size * STRIDE, &side);
    lane->moving = lane->waiting;
    lane->waiting = side;
    lane->mover ^= 1;
    lane->steps_left--;
    if (side.processes == 0)
        return lane->mover == 0 ? WIN : LOSS;
    return min(side.processes, lane->moving.processes) > (lane->steps_left + 1) / 2 ? TIE : 0;
}

/* counts[0] is the next round to take, and counts[1] the number that have ended. */
kernel void play(Settings rules, volatile global uint *counts, global const Round *rounds,
                 global const Warrior *warriors, global const Cell *code, global uchar *outcomes,
                 global Lane *lanes, global Cell *cores, global Address *all_queues,
                 local Cell *local_cores, local Address *local_queues)
{
    size_t id = get_global_id(0);
    global Cell *kept_core = cores + id * rules.core_size;
    global Address *kept_queues = all_queues + id * 2 * rules.queue_size;
    Lane lane = lanes[id];
    if (!rules.resumes)
        lane.round = NO_ROUND;
#if SMALL
    local Cell *core = local_cores + get_local_id(0);
    local Address *queues = local_queues + get_local_id(0);
    for (uint i = 0; lane.round != NO_ROUND && i < rules.core_size; i++)
        core[i * STRIDE] = kept_core[i];
    for (uint i = 0; lane.round != NO_ROUND && i < 2 * rules.queue_size; i++)
        queues[i * STRIDE] = kept_queues[i];
#else
    global Cell *core = kept_core;
    global Address *queues = kept_queues;
#endif

    uint ended = 0;
    for (uint step = 0; step < rules.steps; step++) {
        if (lane.round == NO_ROUND) {
            uint next = atomic_inc(&counts[0]);
            if (next >= rules.n_rounds)
                break;
            lane.round = next;
            start_round(&rules, core, queues, &lane, rounds[next], warriors, code);
            step += rules.core_size / CELLS_PER_STEP;
        }
        uint outcome = take_turn(&rules, core, queues, &lane);
        if (outcome != 0) {
            outcomes[lane.round] = (uchar)outcome;
            lane.round = NO_ROUND;
            ended++;
        }
    }

#if SMALL
    for (uint i = 0; lane.round != NO_ROUND && i < rules.core_size; i++)
        kept_core[i] = core[i * STRIDE];
    for (uint i = 0; lane.round != NO_ROUND && i < 2 * rules.queue_size; i++)
        kept_queues[i] = queues[i * STRIDE];
#endif
    lanes[id] = lane;
    atomic_add(&counts[1], ended);
}
