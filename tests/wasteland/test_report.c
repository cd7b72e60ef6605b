/* What the headless protocol tells, and the HUD. */
#include "wasteland/scenario.h"

#include <string.h>

static struct report report;

static const struct fact *fact_named(const struct facts *facts, const char *name)
{
    for (size_t i = 0; i < facts->count; i++)
        if (strcmp(facts->list[i].name, name) == 0)
            return &facts->list[i];
    fail_msg("no field %s", name);
    return facts->list;
}

static const struct entity *entity_of_kind(const char *kind)
{
    for (size_t i = 0; i < report.entity_count; i++)
        if (strcmp(report.entities[i].kind, kind) == 0)
            return &report.entities[i];
    return NULL;
}

TEST(a_game_shows_every_kind)
{
    static const char *const kinds[] = {"player", "soldier", "boss", "bullet", "enemy_bullet", "grenade",
                                        "health", "ammo",    "lava", "spikes", "exit"};
    bool seen[COUNT_OF(kinds)] = {false};
    start_room(1, 0);
    while (!game_is_over(&state->game) && state->game.tick < SECONDS(600)) {
        game_autopilot(&run, 3, 10);
        run_report(&run, &report);
        for (size_t i = 0; i < COUNT_OF(kinds); i++)
            seen[i] = seen[i] || entity_of_kind(kinds[i]);
    }
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        assert_true(seen[i]);
}

TEST(the_whole_room_is_told_with_its_map)
{
    start_room(3, 0);
    run_report(&run, &report);
    assert_int_equal(fact_named(&report.facts, "hp")->number, 100);
    assert_int_equal(fact_named(&report.facts, "ammo")->number, 40);
    assert_int_equal(report.map.row_count, 15);
    assert_int_equal(report.map.tile_size, 48);
    for (size_t row = 0; row < report.map.row_count; row++) {
        for (const char *tile = report.map.rows[row]; *tile != '\0'; tile++) {
            size_t known = 0;
            for (size_t i = 0; i < report.map.legend_count; i++)
                known += report.map.legend[i].tile == *tile;
            assert_int_equal(known, 1);
        }
    }
    const struct entity *boss = entity_of_kind("boss");
    assert_true(boss->box.centre.x > FIXED(2560));
    assert_int_equal(fact_named(&boss->facts, "hp")->number, 150);
    assert_true(fact_named(&boss->facts, "shielded")->number);
    assert_string_equal(fact_named(&boss->facts, "action")->word, "waiting");
    assert_false(fact_named(&entity_of_kind("exit")->facts, "open")->number);
    assert_string_equal(fact_named(&entity_of_kind("player")->facts, "facing")->word, "right");
    assert_string_equal(wasteland_event_kinds[EVENT_SAVED].name, "saved");
}

TEST(life_and_ammunition_are_on_the_left)
{
    start_room(1, 0);
    const struct status status = run_status(&run);
    assert_true(status.score_side == SIDE_RIGHT && status.gauges[0].side == SIDE_LEFT &&
                status.gauges[1].side == SIDE_LEFT);
    assert_int_equal(status.gauges[0].value, 100);
    assert_int_equal(status.gauges[1].value, 40);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_shows_every_kind),
        cmocka_unit_test(the_whole_room_is_told_with_its_map),
        cmocka_unit_test(life_and_ammunition_are_on_the_left),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
