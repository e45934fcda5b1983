/* Play goes in stages of some sweeps each. A stage visits each pairing once, and notes its points;
 * at the stage's end, each warrior's sequence reads them in the order of the sweeps. */
#include "sampling/round-robin.h"

#include "play/tallies.h"
#include "sampling/running-interval.h"
#include "stats/random.h"
#include "stats/sequence.h"

#include <math.h>

#define MOST_TABLE_BYTES (96 << 20)
#define BOOKKEEPING_PER_TABLE 400
#define MOST_STAGE_BYTES (32 << 20)

typedef struct {
    CgWarrior *image;
    guint64 name; /* from its digest */
    gboolean reads_pspace;
    guint seat;      /* the number of earlier ones that do not */
    guint n_matched; /* opponents that it meets in matches */
    CgSequence sequence;
    gint64 halves[2];   /* the sequence's sum, of the even and of the odd sweeps */
    CgMoments *matches; /* their scores, against each such opponent */
    guint n_met;
    CgOutcomeTally cases;   /* of whole stages */
    CgOutcomeTally staged;  /* of the stage in play */
    double match_shares[3]; /* sums of each pairing's wins, ties and losses */
    guint64 match_rounds;
} Player;

/* The rounds of one pairing in a batch, from the side of the warrior with the lower digest. */
typedef struct {
    guint players[2];
    CgPairing pairing; /* unless it is played in matches */
    guint32 n_rounds;
    CgCase *cases;
    guint8 *outcomes; /* only for matches */
} Meeting;

struct CgRoundRobin {
    CgRoundCache *cache;
    CgRoundRobinPlan plan;
    Player *players;
    guint n_players;
    guint n_seats;
    guint32 n_cases;
    guint32 goal; /* sweeps */
    guint64 n_tables;
    guint64 planned_match_rounds;
    guint64 counted_rounds;

    gint32 *sums; /* the sequences' memory: by seat, then by the opponent's */

    guint32 sweeps;
    guint32 stage_length; /* 0 between stages */
    gint8 *points;        /* the stage's: by seat, then by sweep, then by the opponent's seat */
    guint64 cursor;       /* the stage's next turn */
    guint64 n_cached;     /* tables that the cache holds, if it cannot hold all */
};

static guint64 most_tables(const CgRoundRobin *self)
{
    return 1 + MOST_TABLE_BYTES / (cg_outcomes_size(self->n_cases) + BOOKKEEPING_PER_TABLE);
}

static gboolean needs_matches(const CgRoundRobin *self, guint a, guint b)
{
    return self->players[a].reads_pspace || self->players[b].reads_pspace;
}

/* It is the same whether or not both sides are scored. */
static guint32 count_matches(const CgRoundRobin *self, guint a, guint b)
{
    const CgMatchPlan *plan = &self->plan.matches;
    guint fewest = MIN(self->players[a].n_matched, self->players[b].n_matched);
    return MAX(MAX(plan->least, plan->most), (plan->least_in_all + fewest - 1) / fewest);
}

static CgMoments *matches_of(const CgRoundRobin *self, guint warrior, guint opponent)
{
    const Player *player = &self->players[warrior];
    return &player->matches[player->reads_pspace ? opponent - (opponent > warrior)
                                                 : opponent - self->players[opponent].seat];
}

static void seat_players(CgRoundRobin *self)
{
    for (guint i = 0; i < self->n_players; i++) {
        const CgNamedWarrior *warrior = g_ptr_array_index(self->plan.warriors, i);
        self->players[i] =
            (Player){warrior->image, cg_seed_for_name(self->plan.seed, warrior->digest),
                     cg_warrior_reads_pspace(warrior->image), self->n_seats};
        self->n_seats += !self->players[i].reads_pspace;
    }
    for (guint i = 0; i < self->n_players; i++) {
        Player *player = &self->players[i];
        player->n_matched = self->n_players - (player->reads_pspace ? 1 : self->n_seats);
        player->matches = g_new0(CgMoments, player->n_matched);
        player->sequence = (CgSequence){self->n_cases, self->n_players - 1 - player->n_matched,
                                        .halves_risk = player->n_matched > 0};
    }
}

CgRoundRobin *cg_round_robin_new(CgRoundCache *cache, const CgRoundRobinPlan *plan)
{
    CgRoundRobin *self = g_new0(CgRoundRobin, 1);
    guint n = plan->warriors->len;
    *self =
        (CgRoundRobin){cache, *plan, g_new0(Player, n), n, .n_cases = cg_case_count(plan->rules)};
    seat_players(self);
    for (guint a = 0; a < plan->n_scored; a++) {
        for (guint b = a + 1; b < n; b++) {
            if (needs_matches(self, a, b))
                self->planned_match_rounds += (guint64)count_matches(self, a, b) * CG_MATCH_ROUNDS;
            else
                self->n_tables++;
        }
    }
    self->goal = self->n_tables > 0 ? MIN(plan->rounds, self->n_cases) : n > 1;
    self->sums = g_new0(gint32, (gsize)self->n_seats * self->n_seats);
    return self;
}

void cg_round_robin_free(CgRoundRobin *self)
{
    for (guint i = 0; i < self->n_players; i++)
        g_free(self->players[i].matches);
    g_free(self->players);
    g_free(self->sums);
    g_free(self->points);
    g_free(self);
}

/* Where tables must come back from the store for each stage, the stages are longer. */
static void begin_stage(CgRoundRobin *self)
{
    guint64 sweep_bytes = (guint64)self->n_seats * self->n_seats + 1;
    guint64 batch = cg_round_cache_batch_size(self->cache, self->plan.rules, 0);
    guint64 least =
        self->n_tables > most_tables(self) ? MAX(2, self->sweeps) : 1 + self->sweeps / 4;
    guint64 length = MAX(least, batch / MAX(self->n_tables, 1));
    length = MIN(length, 1 + MOST_STAGE_BYTES / sweep_bytes);
    self->stage_length = (guint32)MIN(length, self->goal - self->sweeps);
    self->points = g_renew(gint8, self->points, sweep_bytes * self->stage_length);
    self->cursor = 0;
}

static guint64 count_turns(const CgRoundRobin *self)
{
    return (guint64)self->n_players * (self->n_players / 2);
}

/* The players sit in a circle, and all meet the one at some distance before any meets another. So
 * they have always met about equally many. FALSE for a turn in which nothing is played. */
static gboolean find_pairing(const CgRoundRobin *self, guint64 turn, guint players[2])
{
    guint n = self->n_players;
    guint distance = 1 + cg_shuffle_at(self->plan.seed, n / 2, (guint32)(turn / n));
    guint a = (guint)(turn % n);
    guint b = (a + distance) % n;
    if ((2 * distance == n && a > b) || MIN(a, b) >= self->plan.n_scored ||
        (self->sweeps > 0 && needs_matches(self, a, b)))
        return FALSE;
    gboolean a_leads = strcmp(cg_warrior_digest(self->players[a].image),
                              cg_warrior_digest(self->players[b].image)) < 0;
    players[0] = a_leads ? a : b;
    players[1] = a_leads ? b : a;
    return TRUE;
}

static void request_matches(CgRoundRobin *self, Meeting *meeting, guint64 seed)
{
    meeting->n_rounds =
        count_matches(self, meeting->players[0], meeting->players[1]) * CG_MATCH_ROUNDS;
    meeting->outcomes = g_new0(guint8, meeting->n_rounds);
    CgCase cases[CG_MATCH_ROUNDS];
    for (guint32 first = 0; first < meeting->n_rounds; first += CG_MATCH_ROUNDS) {
        for (guint32 i = 0; i < CG_MATCH_ROUNDS; i++)
            cases[i] = cg_shuffle_match_case(&(CgShuffle){seed, self->n_cases}, CG_MATCH_ROUNDS,
                                             first + i);
        CgJob job = {
            CG_JOB_MATCH,
            self->plan.rules,
            {self->players[meeting->players[0]].image, self->players[meeting->players[1]].image},
            cases,
            CG_MATCH_ROUNDS,
            meeting->outcomes + first,
        };
        cg_round_cache_request_job(self->cache, &job);
    }
}

static void request(CgRoundRobin *self, Meeting *meeting)
{
    const Player *first = &self->players[meeting->players[0]];
    const Player *second = &self->players[meeting->players[1]];
    guint64 seed = cg_seed_for_index(first->name, second->name);
    if (first->reads_pspace || second->reads_pspace) {
        request_matches(self, meeting, seed);
        return;
    }
    meeting->pairing =
        cg_round_cache_pairing(self->cache, self->plan.rules, first->image, second->image);
    meeting->n_rounds = self->stage_length;
    meeting->cases = g_new(CgCase, meeting->n_rounds);
    for (guint32 i = 0; i < meeting->n_rounds; i++)
        meeting->cases[i] = cg_shuffle_at(seed, self->n_cases, self->sweeps + i);
    cg_round_cache_request(self->cache, meeting->pairing, meeting->cases, meeting->n_rounds);
    self->n_cached += self->n_tables > most_tables(self);
}

static void count_outcome(CgOutcomeTally *tally, CgOutcome outcome)
{
    tally->wins += outcome == CG_OUTCOME_WIN;
    tally->ties += outcome == CG_OUTCOME_TIE;
    tally->losses += outcome == CG_OUTCOME_LOSS;
}

/* A player's own seat is left out of its row. */
static guint column_of(const Player *player, const Player *opponent)
{
    return opponent->seat - (opponent->seat > player->seat);
}

static gint8 *points_of(const CgRoundRobin *self, const Player *player, guint32 sweep)
{
    return self->points + ((gsize)player->seat * self->stage_length + sweep) * self->n_seats;
}

static void note_cases(CgRoundRobin *self, const Meeting *meeting)
{
    Player *sides[] = {&self->players[meeting->players[0]], &self->players[meeting->players[1]]};
    for (guint32 i = 0; i < meeting->n_rounds; i++) {
        CgOutcome outcome = cg_pairing_outcome(meeting->pairing, meeting->cases[i]);
        for (guint side = 0; side < 2; side++, outcome = cg_outcome_mirror(outcome)) {
            points_of(self, sides[side], i)[column_of(sides[side], sides[1 - side])] =
                (gint8)cg_outcome_points(outcome);
            count_outcome(&sides[side]->staged, outcome);
        }
    }
}

static void note_matches(CgRoundRobin *self, const Meeting *meeting, guint side)
{
    Player *player = &self->players[meeting->players[side]];
    CgMoments *scores = matches_of(self, meeting->players[side], meeting->players[1 - side]);
    for (guint32 first = 0; first < meeting->n_rounds; first += CG_MATCH_ROUNDS) {
        CgOutcomeTally match = {0};
        for (guint32 i = first; i < first + CG_MATCH_ROUNDS; i++)
            count_outcome(&match,
                          side ? cg_outcome_mirror(meeting->outcomes[i]) : meeting->outcomes[i]);
        cg_moments_add(scores, 100.0 * (double)(3 * match.wins + match.ties) / CG_MATCH_ROUNDS);
        player->match_shares[0] += (double)match.wins / meeting->n_rounds;
        player->match_shares[1] += (double)match.ties / meeting->n_rounds;
        player->match_shares[2] += (double)match.losses / meeting->n_rounds;
    }
    player->match_rounds += meeting->n_rounds;
}

static void note(CgRoundRobin *self, const Meeting *meeting)
{
    if (!meeting->outcomes)
        note_cases(self, meeting);
    for (guint side = 0; side < 2 && self->sweeps == 0; side++) {
        self->players[meeting->players[side]].n_met++;
        if (meeting->outcomes)
            note_matches(self, meeting, side);
    }
    self->counted_rounds += self->sweeps == 0 ? meeting->n_rounds : 0;
}

/* An opponent that is not scored has no sequence, and meets only those that are. */
static void add_up_unscored(CgRoundRobin *self, const Player *player, guint32 sweep, gint32 *sums)
{
    const gint8 *points = points_of(self, player, sweep);
    for (guint i = 0; i < self->plan.n_scored; i++)
        if (!self->players[i].reads_pspace)
            sums[self->players[i].seat] += points[self->players[i].seat] - 1;
}

static void end_stage(CgRoundRobin *self)
{
    for (guint i = 0; i < self->n_players && self->n_tables > 0; i++) {
        Player *player = &self->players[i];
        CgSequence *sequence = &player->sequence;
        gint32 *sums = self->sums + (gsize)player->seat * self->n_seats;
        for (guint32 sweep = 0; sweep < self->stage_length && !player->reads_pspace; sweep++) {
            gint64 before = sequence->sum;
            if (i >= self->plan.n_scored) {
                add_up_unscored(self, player, sweep, sums);
                continue;
            }
            cg_sequence_add(sequence, points_of(self, player, sweep), sums);
            player->halves[(self->sweeps + sweep) % 2] += sequence->sum - before;
        }
        player->cases = player->staged;
    }
    self->sweeps += self->stage_length;
    self->stage_length = 0;
    self->counted_rounds = self->planned_match_rounds + self->n_tables * self->sweeps;
}

static void clear_meeting(gpointer data)
{
    g_free(((Meeting *)data)->cases);
    g_free(((Meeting *)data)->outcomes);
}

gboolean cg_round_robin_advance(CgRoundRobin *self)
{
    if (self->sweeps == self->goal)
        return FALSE;
    if (self->stage_length == 0)
        begin_stage(self);
    if (self->n_cached >= most_tables(self)) {
        cg_round_cache_forget(self->cache);
        self->n_cached = 0;
    }

    g_autoptr(GArray) meetings = g_array_new(FALSE, FALSE, sizeof(Meeting));
    g_array_set_clear_func(meetings, clear_meeting);
    gboolean has_matches = self->sweeps == 0 && self->planned_match_rounds > 0;
    guint64 batch =
        cg_round_cache_batch_size(self->cache, self->plan.rules, has_matches ? CG_MATCH_ROUNDS : 0);
    for (guint64 rounds = 0; rounds < batch && self->n_cached < most_tables(self) &&
                             self->cursor < count_turns(self);) {
        Meeting meeting = {0};
        if (!find_pairing(self, self->cursor++, meeting.players))
            continue;
        request(self, &meeting);
        g_array_append_val(meetings, meeting);
        rounds += meeting.n_rounds;
    }
    if (!cg_round_cache_play(self->cache))
        return FALSE;
    for (guint i = 0; i < meetings->len; i++)
        note(self, &g_array_index(meetings, Meeting, i));
    if (self->cursor == count_turns(self))
        end_stage(self);
    return self->sweeps < self->goal;
}

guint64 cg_round_robin_planned_rounds(const CgRoundRobin *self)
{
    return self->planned_match_rounds + self->n_tables * self->goal;
}

guint64 cg_round_robin_counted_rounds(const CgRoundRobin *self)
{
    return self->counted_rounds;
}

guint32 cg_round_robin_sweeps(const CgRoundRobin *self)
{
    return self->sweeps;
}

gboolean cg_round_robin_is_exact(const CgRoundRobin *self)
{
    return self->planned_match_rounds == 0 &&
           (self->n_tables == 0 || self->sweeps == self->n_cases);
}

static CgInterval interval_of(const Player *player)
{
    return cg_join_intervals(cg_sequence_interval(&player->sequence), player->sequence.n_opponents,
                             player->matches, player->n_matched, FALSE);
}

CgRoundRobinScore cg_round_robin_score(const CgRoundRobin *self, guint warrior)
{
    const Player *player = &self->players[warrior];
    const CgOutcomeTally *cases = self->sweeps > 0 ? &player->cases : &player->staged;
    double per_pairing = MAX(self->sweeps > 0 ? self->sweeps : self->stage_length, 1);
    double met = player->n_met > 0 ? player->n_met : NAN;
    CgRoundRobinScore score = {
        .wins = ((double)cases->wins / per_pairing + player->match_shares[0]) / met,
        .ties = ((double)cases->ties / per_pairing + player->match_shares[1]) / met,
        .losses = ((double)cases->losses / per_pairing + player->match_shares[2]) / met,
        .rounds = cases->wins + cases->ties + cases->losses + player->match_rounds,
    };
    score.score = self->sweeps > 0 ? interval_of(player)
                                   : (CgInterval){300 * score.wins + 100 * score.ties, 0, 300};
    return score;
}

/* No two pairings share a shuffle, so nearly all of a warrior's luck is its own. */
CgMeasuredScore cg_round_robin_measured(const CgRoundRobin *self, guint warrior)
{
    const Player *player = &self->players[warrior];
    const gint32 *sums = self->sums + (gsize)player->seat * self->n_seats;
    double n = self->sweeps;
    double squares = (double)(4 * player->cases.wins + player->cases.losses); /* about a tie */
    for (guint k = 0; k < player->sequence.n_opponents; k++)
        squares -= sums[k] * (double)sums[k] / n;
    double variance = 1e4 * fmax(squares, 1) / fmax(n - 1, 1) / n * (1 - n / self->n_cases);
    for (guint k = 0; k < player->n_matched; k++)
        variance += pow(cg_moments_standard_error(&player->matches[k]), 2);

    double n_opponents = self->n_players - 1;
    CgMeasuredScore measured = {interval_of(player).estimate,
                                .own_luck = sqrt(variance) / n_opponents};
    for (guint half = 0; half < 2; half++) {
        guint32 sweeps = (self->sweeps + 1 - half) / 2;
        double surplus = (double)player->halves[half] / sweeps - (double)player->sequence.sum / n;
        measured.halves[half] = measured.score + 100 * surplus / n_opponents;
    }
    return measured;
}

double cg_round_robin_pairing(const CgRoundRobin *self, guint warrior, guint opponent)
{
    if (warrior == opponent || self->sweeps == 0)
        return NAN;
    if (needs_matches(self, warrior, opponent))
        return matches_of(self, warrior, opponent)->mean;
    const Player *player = &self->players[warrior];
    gsize at = (gsize)player->seat * self->n_seats + column_of(player, &self->players[opponent]);
    return 100 + 100.0 * self->sums[at] / self->sweeps;
}
