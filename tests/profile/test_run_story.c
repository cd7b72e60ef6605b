/* How a run's build and route are shown: in the margins, at a pause, and in the records. */
#include "profile/achievements.h"
#include "profile/rig.h"

#include <string.h>

#define OVERDRIVE mode_find("overdrive")

enum { HARD_HEAT = 5 };

static const int32_t sizes[][2] = {{40, 16}, {60, 20}, {80, 24}, {120, 40}, {200, 50}};

TEST(wide_margins_show_the_build_the_route_and_the_wave)
{
    rig_new_home();
    struct ui *ui = rig_start("overdrive");
    const struct run *run = &ui->session.play.run;
    rig_pass(ui, OPENING_TICKS);
    while (run->state.game.level < 2 || OVERDRIVE->records->summary(&run->state).done < 3)
        rig_play(ui, 1);
    const struct summary summary = OVERDRIVE->records->summary(&run->state);
    const struct inventory build = OVERDRIVE->inventory(&run->state, 0);
    assert_int_equal(summary.route[0].graded, summary.route[0].stages);
    ui->view.medals_to_show = 0;
    for (size_t size = 2; size < COUNT_OF(sizes); size++) {
        rig_resize(ui, sizes[size][0], sizes[size][1]);
        assert_shows(ui, "WAVE 1/4");
        assert_shows(ui, "CHAIN x");
        for (size_t i = 0; i < build.count; i++)
            assert_shows(ui, build.list[i].name);
    }
    assert_shows(ui, summary.route[0].name);
    assert_shows(ui, summary.route[1].name);
    rig_close(ui);
}

TEST(the_route_has_a_stop_for_each_sector_still_to_come_and_a_grade_for_each_stage_played)
{
    static const struct {
        int32_t level, heat, stops;
    } cases[] = {{1, 0, 4}, {3, 0, 2}, {1, HARD_HEAT, 5}, {4, HARD_HEAT, 2}};
    static struct run run;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        run_start(
            &run, OVERDRIVE,
            (struct setup){.difficulty = DIFFICULTY_NORMAL, .level = cases[i].level, .heat = cases[i].heat});
        while (!game_is_over(&run.state.game)) {
            struct command commands[MAX_PLAYERS];
            struct events events;
            run_autopilot(&run, commands);
            run_tick(&run, commands, &events);
            const struct summary summary = OVERDRIVE->records->summary(&run.state);
            int32_t graded = 0;
            for (int32_t stop = 0; stop < summary.stop_count; stop++)
                graded += summary.route[stop].graded;
            assert_int_equal(summary.stop_count, cases[i].stops);
            assert_int_equal(graded, OVERDRIVE->daily->grades(&run.state).count);
            assert_in_range(summary.done, 0, summary.total);
        }
    }
}

TEST(the_records_reach_every_find_at_every_size)
{
    static struct catalogue catalogue;
    rig_new_home();
    struct ui *ui = rig_open_menu("overdrive", RIG_TODAY);
    OVERDRIVE->records->catalogue(&catalogue);
    for (size_t i = 0; i < catalogue.count; i++)
        assert_true(
            achievements_mark(&ui->profile, OVERDRIVE, catalogue.list[i].group, catalogue.list[i].id));
    rig_choose(ui, "Records");
    for (size_t size = 0; size < COUNT_OF(sizes); size++) {
        rig_resize(ui, sizes[size][0], sizes[size][1]);
        assert_shows(ui, "HEATS WON");
        for (size_t i = 0; i < catalogue.count; i++) {
            assert_shows(ui, catalogue.list[i].name);
            assert_shows(ui, catalogue.list[i].lines[1]);
            rig_press(ui, K_RIGHT);
        }
    }
    rig_close(ui);
}

TEST(a_pause_leaves_the_cards_readable)
{
    static struct scene scene;
    for (size_t size = 0; size < COUNT_OF(sizes); size++) {
        rig_new_home();
        struct ui *ui = rig_start("overdrive");
        rig_resize(ui, sizes[size][0], sizes[size][1]);
        while (!run_status(&ui->session.play.run).shows_cards)
            rig_pass(ui, 1);
        rig_pass(ui, SECONDS(2));
        char before[201 * 50 + 1];
        snprintf(before, sizeof before, "%s", rig_screen(ui));
        rig_press(ui, K_ESC);
        assert_shows(ui, "PAUSED");
        run_draw(&ui->session.play.run, &scene);
        int32_t read = 0;
        for (const struct item *item = scene.items; item < scene.items + scene.count; item++) {
            if (item->shape != SHAPE_TEXT || item->text[0] == '\0' || !strstr(before, item->text))
                continue;
            assert_shows(ui, item->text);
            read++;
        }
        assert_true(read >= 5);
        rig_close(ui);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(wide_margins_show_the_build_the_route_and_the_wave),
        cmocka_unit_test(
            the_route_has_a_stop_for_each_sector_still_to_come_and_a_grade_for_each_stage_played),
        cmocka_unit_test(the_records_reach_every_find_at_every_size),
        cmocka_unit_test(a_pause_leaves_the_cards_readable),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
