/* How a run ends, what a win adds, and the rules that reward aim and movement. */
#include "gfx/art.h"
#include "reef/scenario.h"

#include <string.h>

static void slay(void)
{
    struct events events = {.count = 0};
    KRAKEN->hp = 1;
    reef_kraken_hit(state, 100, KRAKEN->at, &events);
    game_hold(&run, IDLE, SECONDS(6));
    assert_int_equal(state->game.phase, PHASE_WON);
}

TEST(a_win_adds_5000_for_the_kraken_500_a_life_and_5_a_hit_of_the_best_combo)
{
    begin_fight(1);
    state->kraken.combo = 39;
    slay();
    assert_int_equal(state->game.score, 3010 + 5000 + 3 * 500 + 40 * 5);

    begin_fight(1);
    EMBER->hp = 2;
    state->kraken.best_combo = 12;
    state->game.score = 7000;
    game_hold(&run, IDLE, 1);
    assert_int_equal(state->game.score, 7000 + 2 * 500 + 12 * 5);
}

static void lose_last_life_at(int32_t score)
{
    begin_fight(1);
    EMBER->hp = 1;
    state->game.score = score;
    PLACE(urchins, 200, 330);
    PLACE(pearls, 200, 330);
    game_hold(&run, IDLE, SECONDS(3));
}

TEST(the_poorest_win_outranks_the_richest_loss)
{
    lose_last_life_at(6970);
    assert_true(state->game.phase == PHASE_LOST && state->game.score == 6990);
    lose_last_life_at(6980);
    assert_true(state->game.phase == PHASE_WON && state->game.score == 7000);
    begin_fight(1);
    EMBER->hp = 1;
    slay();
    assert_true(state->game.score > 7000);
}

TEST(the_ending_names_what_took_the_last_life)
{
    static const char *const causes[REEF_HARMS] = {"urchin", "mine", "whirlpool", "Kraken"};
    for (enum reef_harm harm = REEF_BY_URCHIN; harm < REEF_HARMS; harm++) {
        struct actor *const threats[REEF_HARMS] = {state->urchins, state->mines, state->whirlpools, KRAKEN};
        begin_fight(1);
        EMBER->hp = 1;
        state->mine_ticks = SECONDS(3);
        *threats[harm] = actor_born(
            &state->game, (struct actor){.at = EMBER->at, .size = EMBER->size, .hp = 9999, .age = 999});
        game_hold(&run, IDLE, SECONDS(3));
        assert_non_null(strstr(run_status(&run).ending, causes[harm]));
    }
}

static bool one_shot_kills(int32_t aside)
{
    begin(1, 1);
    pool_clear(POOL(state->mines));
    struct actor *urchin = PLACE(urchins, 800, 330 + aside);
    game_hold(&run, HOLD(ACTION_FIRE), 1);
    for (int32_t tick = 0; tick < 40 && urchin->id != 0; tick++) {
        urchin->at = VEC(800, 330 + aside);
        game_hold(&run, IDLE, 1);
        assert_true(magnitude(state->bullets[0].velocity.y) <= FIXED(3));
    }
    return urchin->id == 0;
}

/* A straight shot would miss from 46 units aside. */
TEST(a_shot_bends_a_little_towards_an_enemy_near_its_line)
{
    assert_true(one_shot_kills(80) && one_shot_kills(-80));
    assert_false(one_shot_kills(130) || one_shot_kills(-130));
}

TEST(an_armed_mine_comes_for_an_ember_who_lingers_and_gives_up_when_it_moves)
{
    begin(2, 1);
    state->mines[0].at = state->mines[1].at = VEC(1200, 100);
    EMBER->at = VEC(40, 690);
    assert_int_equal(game_hold(&run, IDLE, SECONDS(9)).of[EVENT_MINES_DRAWN], 0);
    assert_int_equal(game_hold(&run, IDLE, SECONDS(2)).of[EVENT_MINES_DRAWN], 1);
    assert_non_null(run_status(&run).notice);
    assert_true(game_hold(&run, IDLE, SECONDS(6)).of[EVENT_EMBER_HURT] > 0);
    game_hold(&run, HOLD(ACTION_UP), 15);
    assert_false(reef_mines_are_drawn(state));
}

static bool has_ink(enum sprite_id sprite, enum ink ink)
{
    for (enum tier tier = TIER_TINY; tier < TIER_COUNT; tier++) {
        const struct drawing *drawing = &art_sprites[sprite].pixels[tier];
        const size_t count = (size_t)drawing->width * (size_t)drawing->height * (size_t)drawing->frames;
        if (count > 0 && memchr(drawing->cells, (int)ink, count))
            return true;
    }
    return false;
}

TEST(ember_shares_no_colour_with_its_fire)
{
    static const enum sprite_id fire[] = {SPRITE_REEF_FLAME,        SPRITE_REEF_FLARE,
                                          SPRITE_REEF_SERPENT,      SPRITE_REEF_SERPENT_COIL,
                                          SPRITE_REEF_SERPENT_TAIL, SPRITE_REEF_SERPENT_TIP};
    for (size_t i = 0; i < COUNT_OF(fire); i++) {
        assert_int_not_equal(art_sprites[fire[i]].ink, art_sprites[SPRITE_REEF_EMBER].ink);
        for (enum ink ink = INK_NIGHT; ink < INK_DANGER; ink++)
            assert_false(ink != INK_WHITE && has_ink(SPRITE_REEF_EMBER, ink) && has_ink(fire[i], ink));
    }
}

TEST(all_that_swims_is_drawn_where_it_is_at_every_tick)
{
    static struct scene scene;
    run_start(&run, &reef_mode, (struct setup){.difficulty = DIFFICULTY_NORMAL, .level = 3});
    for (int32_t tick = 0; tick < SECONDS(10); tick++) {
        const struct actor *const actors[] = {
            state->urchins, state->pearls, state->mines, state->bullets, &state->skills[REEF_SERPENT],
            KRAKEN};
        game_autopilot(&run, 3, 1);
        run_draw(&run, &scene);
        for (size_t a = 0; a < COUNT_OF(actors); a++) {
            bool drawn = actors[a]->id == 0;
            for (size_t i = 0; i < scene.count; i++)
                drawn = drawn ||
                        (scene.items[i].at.x == actors[a]->at.x && scene.items[i].at.y == actors[a]->at.y);
            assert_true(drawn);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_win_adds_5000_for_the_kraken_500_a_life_and_5_a_hit_of_the_best_combo),
        cmocka_unit_test(the_poorest_win_outranks_the_richest_loss),
        cmocka_unit_test(the_ending_names_what_took_the_last_life),
        cmocka_unit_test(a_shot_bends_a_little_towards_an_enemy_near_its_line),
        cmocka_unit_test(an_armed_mine_comes_for_an_ember_who_lingers_and_gives_up_when_it_moves),
        cmocka_unit_test(ember_shares_no_colour_with_its_fire),
        cmocka_unit_test(all_that_swims_is_drawn_where_it_is_at_every_tick),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
