/* The aliens of the Glacier, the Wild Garden and the Eclipse. */
#define RULES 2
#include "overdrive/scenario.h"

#define NATIVES (overdrive_routes_2.natives)

/* Without the sector's hazard. */
static struct alien *await(const char *wave, enum species species, enum alien_state doing)
{
    if (wave)
        start_named_wave(wave);
    state->sector = SECTOR_ORBIT;
    return await_alien(NULL, species, doing);
}

/* It fires no salvos, and nothing else comes. */
static struct alien *alone(struct alien *alien)
{
    EACH (struct alien, other, state->aliens)
        if (other != alien)
            actor_remove(&other->body);
    state->wave.clock = -SECONDS(3600);
    state->wave.squads[alien->squad].salvo_wait = INT32_MAX;
    alien->salvo.rounds = 0;
    overdrive_clear_fire(state);
    return alien;
}

static void run_while(const struct alien *alien, enum alien_state doing)
{
    for (; alien->state == doing; safely(IDLE))
        assert_true(alien->state_ticks < SECONDS(5));
}

TEST(a_prisms_light_takes_its_whole_row_through_shields_and_no_other_row)
{
    empty_sky();
    struct alien *prism = dummy(PRISM, 100, 450), *far = dummy(CRAB, 1340, 450),
                 *below = dummy(BEE, 500, 450 + ROW_HEIGHT);
    far->guarded = true;
    prism->body.kind = PRISM;
    overdrive_kill_alien(state, prism, 0, &scratch);
    idle(TUNING->gun.blast_ticks);
    assert_int_equal(far->body.id, 0);
    assert_int_not_equal(below->body.id, 0);
}

TEST(a_prism_fires_to_both_sides_of_a_ship_that_is_under_it)
{
    const struct alien *prism = alone(await("refraction", PRISM, ALIEN_WINDING_UP));
    run_while(prism, ALIEN_WINDING_UP);
    ship->body.at.x = prism->body.at.x;
    ship->body.grace = 0;
    assert_int_equal(LIVING(state->bombs), 2);
    state->wave.attack_wait = INT32_MAX;
    assert_int_equal(idle(SECONDS(4)).of[EVENT_SHIP_HIT], 0);
}

TEST(a_penguin_slides_high_above_the_ship_leaving_bombs_and_goes_back)
{
    const struct alien *penguin = alone(await("ski_school", PENGUIN, ALIEN_FORMED));
    await(NULL, PENGUIN, ALIEN_SLIDING);
    assert_true(alien_is_diving(penguin));
    for (; penguin->state == ALIEN_SLIDING; safely(IDLE))
        assert_true(alien_is_solid(penguin) && penguin->body.at.y < TUNING->aliens.thief_y);
    assert_in_range(LIVING(state->bombs), 3, 4);
    assert_int_equal(penguin->state, ALIEN_JOINING);
}

static int32_t worth_of(struct alien *alien)
{
    const int32_t before = state->game.score;
    overdrive_kill_alien(state, alien, 0, &scratch);
    return state->game.score - before;
}

TEST(a_bud_is_harmless_until_it_opens_and_then_fires_fans_and_pays_triple)
{
    const int32_t closed = worth_of(await("flower_bed", BUD, ALIEN_FORMED));
    struct alien *bud = alone(await("flower_bed", BUD, ALIEN_FORMED));
    while (safely(IDLE).of[EVENT_BLOOM] == 0)
        assert_int_equal(bud->state, ALIEN_FORMED);
    assert_true(game_draws(&run, SPRITE_OVERDRIVE_BUD_OPEN));
    run_while(await(NULL, BUD, ALIEN_WINDING_UP), ALIEN_WINDING_UP);
    assert_int_equal(LIVING(state->bombs), NATIVES.bloom_fan);
    assert_int_equal(worth_of(bud), 3 * closed);
}

TEST(a_frog_that_is_hit_leaps_aside_leaves_a_bomb_and_sits_still_for_a_moment)
{
    struct alien *frog = alone(await("lily_pond", FROG, ALIEN_FORMED));
    state->wave.attack_wait = INT32_MAX;
    idle(NATIVES.settle_ticks);
    const fixed sat = frog->body.at.x;
    overdrive_hurt_alien(state, frog, 1, 0, &scratch);
    assert_int_equal(state->bombs[0].body.at.x, sat);
    run_while(frog, ALIEN_LEAPING);
    assert_in_range(magnitude(frog->body.at.x - sat), frog->body.size.x, 2 * NATIVES.leap.x);
    idle(2);
    overdrive_hurt_alien(state, frog, 1, 0, &scratch);
    assert_int_equal(frog->state, ALIEN_FORMED);
}

TEST(a_geminis_twin_and_no_other_warns_and_then_dives)
{
    struct alien *first = await("double_stars", GEMINI, ALIEN_FORMED);
    const struct alien dead = *first, *twin = first;
    overdrive_kill_alien(state, first, 0, &scratch);
    EACH (const struct alien, alien, state->aliens) {
        assert_int_equal(alien->widowed, alien->squad == dead.squad && alien->member / 2 == dead.member / 2);
        twin = alien->widowed ? alien : twin;
    }
    assert_int_equal(twin->state, ALIEN_WINDING_UP);
    run_while(twin, ALIEN_WINDING_UP);
    assert_int_equal(twin->state, ALIEN_DIVING);
}

TEST(drakes_aim_fire_at_the_ship_but_never_crowd_the_floor_or_the_shade)
{
    await("hot_coals", DRAKE, ALIEN_FORMED);
    state->sector = SECTOR_ECLIPSE;
    int32_t most = 0, flares = 0;
    while (state->act == ACT_WAVE) {
        flares += safely(IDLE).of[EVENT_FLARE];
        const int32_t bonfires = overdrive_patch_count(state, PATCH_BONFIRE);
        most = max_of(most, bonfires);
        assert_true(bonfires == 0 || overdrive_patch_count(state, PATCH_FLARE) == 0);
        EACH (const struct patch, patch, state->patches)
            assert_true(patch->body.kind == PATCH_FLARE || patch->body.at.x == ship->body.at.x);
    }
    assert_in_range(most, 1, NATIVES.most_bonfires);
    assert_true(flares > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_prisms_light_takes_its_whole_row_through_shields_and_no_other_row),
        cmocka_unit_test(a_prism_fires_to_both_sides_of_a_ship_that_is_under_it),
        cmocka_unit_test(a_penguin_slides_high_above_the_ship_leaving_bombs_and_goes_back),
        cmocka_unit_test(a_bud_is_harmless_until_it_opens_and_then_fires_fans_and_pays_triple),
        cmocka_unit_test(a_frog_that_is_hit_leaps_aside_leaves_a_bomb_and_sits_still_for_a_moment),
        cmocka_unit_test(a_geminis_twin_and_no_other_warns_and_then_dives),
        cmocka_unit_test(drakes_aim_fire_at_the_ship_but_never_crowd_the_floor_or_the_shade),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
