/* Seeking in a replay. */
#include "modes/registry.h"
#include "play/timeline.h"
#include "support/check.h"
#include "support/recorded.h"

#include <string.h>

static struct play play;
static struct timeline timeline;

static void open_take(struct take take)
{
    take_play(&play, take);
    assert_true(timeline_open(&timeline, &play));
    assert_int_equal(timeline_length(&timeline), play.progress.at);
}

static void assert_seeks_to_where_play_is(void)
{
    timeline_seek(&timeline, play.progress.at);
    assert_int_equal(timeline.play.progress.at, play.progress.at);
    assert_int_equal(timeline.play.progress.medals, play.progress.medals);
    assert_int_equal(timeline.play.progress.continues, play.progress.continues);
    assert_memory_equal(&timeline.play.progress.tally, &play.progress.tally, sizeof(struct tally));
    assert_same_state(&timeline.play.run, &play.run);
}

static bool is_near_a_note_or_a_half_minute(void)
{
    const size_t next = play.progress.markers;
    for (size_t i = next - (next > 0); i < next + 2 && i < play.log.marker_count; i++)
        if (play.log.markers[i].kind == MARKER_CONTINUE &&
            magnitude((int32_t)(play.log.markers[i].at - play.progress.at)) <= 1)
            return true;
    return (play.progress.at + 1) % SECONDS(30) <= 2;
}

static void assert_every_seek(struct take take)
{
    struct random random = {take.seed};
    struct events events;
    open_take(take);
    play_rewind(&play);
    do {
        if (is_near_a_note_or_a_half_minute() || random_between(&random, 0, 400) == 0) {
            timeline_seek(&timeline, random_between(&random, 0, (int32_t)play.log.ticks));
            assert_seeks_to_where_play_is();
        }
    } while (play_advance(&play, &events));
    assert_seeks_to_where_play_is();
}

TEST(seeking_anywhere_from_anywhere_gives_the_state_that_playing_there_gives)
{
    static const enum manner manners[] = {MANNER_KEYS, MANNER_MOUSE, MANNER_PAIR, MANNER_CONTINUED};
    for (size_t m = 0; m < all_modes.count; m++)
        for (size_t i = 0; i < COUNT_OF(manners); i++)
            if (manner_suits(manners[i], all_modes.list[m]))
                assert_every_seek(
                    (struct take){all_modes.list[m], manners[i], DIFFICULTY_EASY, 2, SECONDS(70)});
}

TEST(a_place_outside_the_log_stands_for_its_end)
{
    open_take((struct take){all_modes.list[0], MANNER_KEYS, DIFFICULTY_EASY, 2, 100});
    timeline_seek(&timeline, INT64_MAX);
    assert_int_equal(timeline.play.progress.at, 100);
    timeline_seek(&timeline, -1);
    assert_int_equal(timeline.play.progress.at, 0);
}

TEST(levels_are_jumped_to_either_way)
{
    const struct game *game = &timeline.play.run.state.game;
    open_take((struct take){mode_find("classic"), MANNER_EXPERT, DIFFICULTY_NORMAL, 1, SECONDS(120)});
    timeline_seek(&timeline, timeline_level_start(&timeline, 1));
    const uint32_t second = timeline.play.progress.at;
    assert_int_equal(game->level, 2);
    assert_int_equal(timeline_level_start(&timeline, -1), 0);
    timeline_seek(&timeline, second - 1);
    assert_int_equal(game->level, 1);
    timeline_seek(&timeline, second + SECONDS(3));
    assert_int_equal(timeline_level_start(&timeline, -1), second);
}

/* Lives as --headless reports them; a game without any has one death. */
TEST(every_lost_life_is_marked_once)
{
    for (size_t m = 0; m < all_modes.count; m++) {
        static struct report report;
        struct events events;
        play_start(&play, &(struct run_info){.mode = all_modes.list[m], .setup.difficulty = DIFFICULTY_HARD},
                   (struct terms){.logged = true});
        int32_t lost = 0;
        for (int32_t before = 0; play.progress.at < SECONDS(600) && play_advance(&play, &events);) {
            run_report(&play.run, &report);
            for (const struct fact *fact = report.facts.list; fact < report.facts.list + report.facts.count;
                 fact++) {
                if (strcmp(fact->name, "lives") == 0) {
                    lost += fact->number < before;
                    before = fact->number;
                }
            }
        }
        assert_true(timeline_open(&timeline, &play));
        int32_t deaths = 0;
        for (size_t i = 0; i < timeline.landmark_count; i++)
            deaths += timeline.landmarks[i].kind == LANDMARK_DEATH;
        assert_int_equal(deaths, max_of(lost, play.run.state.game.phase == PHASE_LOST));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(seeking_anywhere_from_anywhere_gives_the_state_that_playing_there_gives),
        cmocka_unit_test(a_place_outside_the_log_stands_for_its_end),
        cmocka_unit_test(levels_are_jumped_to_either_way),
        cmocka_unit_test(every_lost_life_is_marked_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
