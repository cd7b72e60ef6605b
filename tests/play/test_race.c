/* A run against a rival's replay. */
#include "modes/registry.h"
#include "play/race.h"
#include "support/check.h"
#include "support/recorded.h"
#include "support/sandbox.h"

#include <stdlib.h>
#include <string.h>

static struct play player, other, again;
static struct rival rival;
static struct sandbox sandbox;

static struct path_text saved(const char *text)
{
    sandbox_write(&sandbox, "rival", text);
    return sandbox_path(&sandbox, "rival");
}

static void load_rival(const struct play *play)
{
    char *text = replay_text(play);
    assert_true(rival_load(&rival, saved(text).text, all_modes, &(struct problem){""}));
    free(text);
}

/* Reads the run's replay back, and plays it until that stage is over. NULL if it never is. */
static const struct game *game_after(const struct play *play, int32_t stage)
{
    const struct mode *mode = play->info.mode;
    struct log log = log_copy(&play->log, play->log.ticks, play->log.marker_count);
    play_follow(&again, &play->info, &log);
    for (struct events events; play_advance(&again, &events);)
        if ((mode->stages ? mode->stages(&again.run.state).done : again.run.state.game.level - 1) == stage)
            return &again.run.state.game;
    return NULL;
}

/* Returns whether the rival got that far too. */
static bool assert_lead_is_the_difference(int32_t stage)
{
    const bool by_time = strcmp(player.info.mode->id, "invaders") == 0;
    const struct game own = *game_after(&player, stage);
    const struct game *theirs = game_after(&other, stage);
    const struct lead lead = race_lead(&player, &rival, stage);
    assert_int_equal(lead.kind, !by_time ? LEAD_POINTS : theirs ? LEAD_TICKS : LEAD_DISTANCE);
    if (!by_time)
        assert_int_equal(lead.amount, own.score - (theirs ? theirs : &other.run.state.game)->score);
    else
        assert_int_equal(lead.amount, theirs ? (int32_t)theirs->tick - (int32_t)own.tick : 1);
    return theirs != NULL;
}

TEST(the_lead_at_each_split_is_the_difference_between_the_two_replays_there)
{
    for (size_t i = 0; i < all_modes.count; i++) {
        struct take take = {all_modes.list[i], MANNER_EXPERT, DIFFICULTY_EASY, 3, SECONDS(200)};
        int32_t compared = 0;
        take_play(&player, take);
        take.manner = MANNER_KEYS;
        take.ticks = SECONDS(150);
        take_play(&other, take);
        load_rival(&other);
        assert_true(rival_finish(&rival, &(struct problem){""}));
        for (int32_t stage = 1; stage <= player.progress.stages; stage++)
            compared += assert_lead_is_the_difference(stage);
        if (compared == 0)
            fail_msg("%s: no split was compared", take.mode->id);
        assert_int_equal(race_lead(&player, &rival, player.progress.stages + 1).kind, LEAD_UNKNOWN);
    }
}

TEST(a_rival_is_worked_out_a_little_at_a_time)
{
    take_play(&player,
              (struct take){mode_find("classic"), MANNER_EXPERT, DIFFICULTY_NORMAL, 1, SECONDS(120)});
    char *text = replay_text(&player);
    const struct challenge result = challenge_of_play(&player);
    rival_set(&rival, &result);
    assert_true(rival_attach(&rival, saved(text).text, all_modes));
    free(text);
    int32_t slices = 0;
    for (; rival_has_work(&rival); slices++) {
        const uint32_t before = rival.play->progress.at;
        const struct lead lead = race_lead(&player, &rival, 2);
        assert_true(lead.kind == LEAD_UNKNOWN || lead.amount == 0);
        assert_true(rival_work(&rival, 100, &(struct problem){""}));
        assert_true(rival.play->progress.at - before <= 100);
    }
    /* The parsing takes slices too. */
    assert_true(slices > SECONDS(120) / 100 + 10);
    assert_int_equal(race_lead(&player, &rival, 2).kind, LEAD_POINTS);
    assert_int_equal(race_result(&player, &rival).amount, 0);
}

TEST(a_changed_or_cut_replay_is_refused_at_once)
{
    take_play(&other, (struct take){mode_find("classic"), MANNER_EXPERT, DIFFICULTY_NORMAL, 1, SECONDS(30)});
    char *text = replay_text(&other);
    struct problem why = {""};
    strstr(text, "\nscore ")[strlen("\nscore ")] ^= 1;
    assert_false(rival_load(&rival, saved(text).text, all_modes, &why));
    assert_non_null(strstr(why.text, "the header says score"));
    text[strlen(text) / 2] = '\0';
    assert_false(rival_load(&rival, saved(text).text, all_modes, &why));
    assert_non_null(strstr(why.text, "cut short"));
    assert_false(rival.exists);
    free(text);
}

/* A run of this game with these scores at its splits, the last being its final one. */
static void invent(struct play *play, const char *mode, const int32_t *scores, int32_t count)
{
    play_start(play, &(struct run_info){.mode = mode_find(mode)}, (struct terms){.logged = false});
    for (int32_t i = 0; i + 1 < count; i++)
        play->splits[play->progress.stages++] = (struct split){scores[i], 1, i + 1, NULL};
    play->run.state.game.score = scores[count - 1];
}

TEST(a_race_is_decided_where_the_winner_took_the_lead_for_good)
{
    static const struct {
        int32_t scores[4], count, margin, stage;
    } cases[] = {{{11, 21, 31, 41}, 4, 1, 1}, {{11, 19, 35, 50}, 4, 10, 3}, {{9, 19, 29, 45}, 4, 5, 0},
                 {{11, 19, 25}, 3, -15, 2},   {{11, 15}, 2, -25, 0},        {{11, 21, 31, 40}, 4, 0, 0}};
    invent(&other, "classic", (const int32_t[]){10, 20, 30, 40}, 4);
    const struct rival invented = {.exists = true, .challenge = challenge_of_play(&other), .play = &other};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        invent(&player, "classic", cases[i].scores, cases[i].count);
        assert_int_equal(race_result(&player, &invented).amount, cases[i].margin);
        assert_int_equal(race_deciding_stage(&player, &invented), cases[i].stage);
    }
}

TEST(where_medals_go_by_time_a_win_beats_any_score_and_the_quicker_win_the_other)
{
    struct rival timed = {.exists = true, .challenge = {.score = 100, .winning_ticks = 600}};
    struct game *game = &player.run.state.game;
    invent(&player, "invaders", (const int32_t[]){150}, 1);
    game->tick = 500;
    assert_int_equal(race_result(&player, &timed).amount, -1);
    game->phase = PHASE_WON;
    assert_int_equal(race_result(&player, &timed).kind, LEAD_TICKS);
    assert_int_equal(race_result(&player, &timed).amount, 100);
    timed.challenge = (struct challenge){.score = 200};
    assert_int_equal(race_result(&player, &timed).amount, 1);
    game->phase = PHASE_LOST;
    assert_int_equal(race_result(&player, &timed).amount, -50);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_lead_at_each_split_is_the_difference_between_the_two_replays_there),
        cmocka_unit_test(a_rival_is_worked_out_a_little_at_a_time),
        cmocka_unit_test(a_changed_or_cut_replay_is_refused_at_once),
        cmocka_unit_test(a_race_is_decided_where_the_winner_took_the_lead_for_good),
        cmocka_unit_test(where_medals_go_by_time_a_win_beats_any_score_and_the_quicker_win_the_other),
    };
    sandbox = sandbox_create();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
