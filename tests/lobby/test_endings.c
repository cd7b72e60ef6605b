/*
 * A player is lost around the end of a game, and comes back. By default each kind of loss is tried at some of
 * the moments, and all moments are tried by some kind. With EVERY_MOMENT set, each is tried at all of them.
 */
#include "lobby/crowd.h"
#include "modes/reef/state.h"
#include "modes/registry.h"
#include "play/replay.h"
#include "store/file.h"
#include "support/check.h"
#include "support/games.h"

#include <stdlib.h>
#include <string.h>

/* In ticks from the end. A host plays on for a second after it last heard from the joiner. */
enum { FIRST_MOMENT = -75, LAST_MOMENT = 15, LEAD_IN = 100 };

/* For a player who uses --via, the first two happen to the link. For one who is logged in, to the terminal.
 */
enum mishap { CUT, FROZEN, SUSPENDED, MISHAPS };

struct trial {
    bool is_distant[MAX_PLAYERS];
    int32_t victim, moment, ticks;
    enum mishap mishap;
};

static const char *const names[] = {"Ada", "Bob"};
static struct play brink;      /* LEAD_IN ticks before its end, if nobody presses a key */
static struct standing ending; /* that end */
static struct person *players[MAX_PLAYERS];

static bool is_over(const struct person *person)
{
    return game_is_over(&person->play.run.state.game);
}

static void advance(struct play *play)
{
    assert_true(play_advance(play, &(struct events){.count = 0}));
}

static void start(const char *mode, int32_t level)
{
    const struct run_info info = {.mode = mode_find(mode),
                                  .setup = {.seed = 1,
                                            .players = 2,
                                            .level = level,
                                            .difficulty = level > 0 ? DIFFICULTY_EASY : DIFFICULTY_HARD},
                                  .practice = level > 0,
                                  .id = 7,
                                  .date = date_from_day(20310504),
                                  .names = {name_from_text(names[0]), name_from_text(names[1])}};
    play_start(&brink, &info, (struct terms){.counts = true, .logged = true});
}

static void idle_to_the_brink(void)
{
    static struct run ahead;
    ahead = brink.run;
    while (!game_is_over(&ahead.state.game))
        game_hold(&ahead, IDLE, 1);
    ending = standing_of(&ahead.state.game);
    for (int32_t seat = 0; seat < MAX_PLAYERS; seat++)
        play_command(&brink, seat, IDLE);
    while (brink.run.state.game.tick + LEAD_IN < ending.ticks)
        advance(&brink);
}

static struct person *arrive(int32_t seat, bool is_distant)
{
    return players[seat] =
               is_distant ? person_arrive_by_wire(names[seat], 150, 20) : person_arrive(names[seat]);
}

static void seek_seat(struct person *person)
{
    together_seek(&person->together, (struct search){.goal = SEARCH_SEAT});
}

static void meet(const struct trial *trial)
{
    struct person *host = arrive(0, trial->is_distant[0]);
    host->play = brink;
    host->play.log = log_copy(&brink.log, brink.log.ticks, brink.log.marker_count);
    together_host(&host->together, true, crowd.now);
    seek_seat(arrive(1, trial->is_distant[1]));
    CROWD_AWAIT(10, host->play.progress.at == ending.ticks + (uint32_t)min_of(trial->moment, 0));
    crowd_pass(trial->moment);
}

static void suffer(const struct trial *trial)
{
    struct person *victim = players[trial->victim];
    if (trial->mishap == SUSPENDED) {
        victim->frozen = true;
        crowd_pass(trial->ticks);
        victim->frozen = false;
    } else if (victim->wire) {
        person_lose_link(victim, trial->mishap == CUT, trial->ticks);
    } else if (trial->mishap == FROZEN) {
        victim->together.away = true;
        crowd_pass(trial->ticks);
        victim->together.away = false;
    } else {
        person_die(victim);
        crowd_pass(trial->ticks);
        if (!is_over(victim))
            seek_seat(arrive(trial->victim, false));
    }
}

/* They wait for each other, and end the pause that follows a return. */
static bool both_reach_the_end(void)
{
    for (int32_t tick = 0; tick < SECONDS(20); tick++, crowd_pass(1)) {
        if (is_over(players[0]) && is_over(players[1]))
            return true;
        for (int32_t seat = 0; seat < MAX_PLAYERS; seat++)
            if (together_hosts(&players[seat]->together, LISTING_PAUSED))
                together_resume(&players[seat]->together, crowd.now);
    }
    return false;
}

/* Most trials give the same text, which need not be played again. */
static bool verifies(struct bytes text)
{
    static struct play read;
    static uint64_t last_verified;
    if (bytes_hash(text) == last_verified)
        return true;
    const bool is_true =
        replay_read(&read, text.data, text.size, all_modes, REPLAY_WHOLE, &(struct problem){""}) &&
        play_standing(&read).score == ending.score && play_standing(&read).phase == ending.phase;
    last_verified = is_true ? bytes_hash(text) : 0;
    play_free(&read);
    return is_true;
}

static bool have_one_replay(void)
{
    char *texts[MAX_PLAYERS];
    size_t size = 0;
    for (int32_t seat = 0; seat < MAX_PLAYERS; seat++) {
        players[seat]->play.info.date = brink.info.date;
        texts[seat] = replay_print(&players[seat]->play, &size, &(struct problem){""});
        assert_non_null(texts[seat]);
    }
    const bool agree = strcmp(texts[0], texts[1]) == 0 && verifies((struct bytes){texts[0], size});
    free(texts[0]);
    free(texts[1]);
    return agree;
}

static void try_trial(const struct trial *trial)
{
    meet(trial);
    suffer(trial);
    const char *fault = !both_reach_the_end() ? "one has no ending"
                        : !have_one_replay()  ? "their replays differ"
                                              : NULL;
    if (fault)
        fail_msg("%s: distant %d and %d, mishap %d of seat %d, at %d for %d ticks", fault,
                 trial->is_distant[0], trial->is_distant[1], trial->mishap, trial->victim, trial->moment,
                 trial->ticks);
    crowd_reset();
}

static void try_all_kinds(void)
{
    /* Too short to be noticed, just long enough, and long. */
    static const int32_t lengths[] = {20, 65, SECONDS(2)};
    enum { PAIRS = 4, KINDS = PAIRS * MAX_PLAYERS * MISHAPS };
    const int32_t stride = getenv("EVERY_MOMENT") ? 1 : KINDS;
    size_t trials = 0;
    idle_to_the_brink();
    for (int32_t kind = 0; kind < KINDS; kind++)
        for (int32_t moment = LAST_MOMENT - kind % stride; moment >= FIRST_MOMENT; moment -= stride)
            try_trial(&(struct trial){.is_distant = {kind % 2, kind / 2 % 2},
                                      .victim = kind / PAIRS % MAX_PLAYERS,
                                      .mishap = (enum mishap)(kind / PAIRS / MAX_PLAYERS),
                                      .moment = moment,
                                      .ticks = lengths[trials++ % COUNT_OF(lengths)]});
}

/* Its bonuses are paid until the end, so a player who misses the last second has a lower score. */
TEST(a_win_in_reef)
{
    start("reef", REEF_LEVELS);
    const struct reef *reef = (const void *)&brink.run.state;
    while (reef->kraken.stance != REEF_SINKING) {
        for (int32_t seat = 0; seat < MAX_PLAYERS; seat++)
            play_command(&brink, seat, brink.run.mode->autopilot(reef, seat));
        advance(&brink);
    }
    try_all_kinds();
    assert_int_equal(ending.phase, PHASE_WON);
}

TEST(a_loss_in_overdrive)
{
    start("overdrive", 0);
    try_all_kinds();
}

static void freeze_joiners_link_at(int32_t moment)
{
    start("reef", 0);
    idle_to_the_brink();
    meet(&(struct trial){.is_distant = {false, true}, .moment = moment});
    players[1]->wire->frozen = true;
    crowd_pass(SECONDS(2));
}

TEST(the_host_knows_whether_the_joiner_has_the_end)
{
    freeze_joiners_link_at(-30);
    assert_true(together_owes_end(&players[0]->together) && !is_over(players[1]));
    players[1]->wire->frozen = false;
    CROWD_AWAIT(5, !together_owes_end(&players[0]->together));
    assert_true(is_over(players[1]));

    crowd_reset();
    freeze_joiners_link_at(30);
    assert_false(together_owes_end(&players[0]->together));
    assert_int_equal(together_seconds_held(&players[0]->together, crowd.now), 0);
}

/* The joiner's word that it has the end is lost on the way. */
TEST(a_joiner_who_plays_again_is_not_given_the_same_ending_and_frees_the_host)
{
    freeze_joiners_link_at(8);
    assert_true(together_owes_end(&players[0]->together) && is_over(players[1]));
    players[1]->wire->frozen = false;
    players[1]->news = 0;
    seek_seat(players[1]);
    CROWD_AWAIT(5, !together_owes_end(&players[0]->together));
    assert_false(players[1]->news & NEWS_STARTED);
}

TEST(a_host_who_does_not_wait_is_not_taken_back_to_before_the_end)
{
    freeze_joiners_link_at(-30);
    const uint64_t next_game = person_open_game(players[0], "reef", true)->play.info.id;
    players[1]->wire->frozen = false;
    CROWD_AWAIT(5, players[1]->news & NEWS_PARTNER_LEFT);
    crowd_pass(SECONDS(2));
    assert_int_equal(players[0]->play.info.id, next_game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CROWD_TEST(the_host_knows_whether_the_joiner_has_the_end),
        CROWD_TEST(a_joiner_who_plays_again_is_not_given_the_same_ending_and_frees_the_host),
        CROWD_TEST(a_host_who_does_not_wait_is_not_taken_back_to_before_the_end),
        CROWD_TEST(a_win_in_reef),
        CROWD_TEST(a_loss_in_overdrive),
    };
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    play_free(&brink);
    return failures;
}
