/* Icicles, brambles and flares, and the thorns and fire that are thrown. */
#define RULES 2
#include "overdrive/scenario.h"

#define ROUTES (&overdrive_routes_2)

/* Without the drain. */
static struct tally hold_on(struct command command, int32_t ticks)
{
    struct tally total = {.of = {0}};
    for (; ticks > 0; ticks--) {
        state->energy = FULL_ENERGY / 2;
        const struct tally tally = game_hold(&run, command, 1);
        for (size_t i = 0; i < COUNT_OF(total.of); i++)
            total.of[i] += tally.of[i];
    }
    return total;
}

static void await_hazard(enum sector sector, int32_t event, int32_t x)
{
    empty_sky();
    state->sector = sector;
    ship->body.at.x = FIXED(x);
    while (hold_on(IDLE, 1).of[event] == 0)
        assert_true(state->act_ticks < SECONDS(15));
}

TEST(each_new_sector_has_its_own_hazard_and_none_comes_in_a_bonus_stage)
{
    for (enum sector sector = 0; sector < SECTOR_RIFT; sector++) {
        for (int32_t bonus = 0; bonus <= 1; bonus++) {
            empty_sky();
            state->sector = sector;
            state->stage = bonus * BONUS_STAGE;
            ship->body.grace = SECONDS(20);
            const struct tally tally = hold_on(IDLE, SECONDS(20));
            assert_int_equal(tally.of[EVENT_ICICLES] > 1, !bonus && sector == SECTOR_GLACIER);
            assert_int_equal(tally.of[EVENT_THORNS] > 1, !bonus && sector == SECTOR_GARDEN);
            assert_int_equal(tally.of[EVENT_FLARE_WARNING] > 0, !bonus && sector == SECTOR_ECLIPSE);
        }
    }
}

TEST(icicles_hang_over_the_ship_for_a_second_and_one_nudge_avoids_them)
{
    for (int32_t nudged = 0; nudged <= 1; nudged++) {
        await_hazard(SECTOR_GLACIER, EVENT_ICICLES, 720);
        hold_on(IDLE, SECONDS(1));
        assert_int_equal(LIVING(state->bombs), ROUTES->icicles.count);
        EACH (const struct bomb, bomb, state->bombs)
            assert_int_equal(bomb->body.at.y, ROUTES->icicles.y);
        hold_on(command_towards(nudged, 0), SECONDS(1) / 8);
        assert_int_equal(hold_on(IDLE, SECONDS(4)).of[EVENT_SHIP_HIT], !nudged);
    }
}

TEST(an_icicle_smashes_small_aliens_for_the_player_and_breaks_on_a_large_one)
{
    await_hazard(SECTOR_GLACIER, EVENT_ICICLES, 720);
    const struct alien *bee = dummy(BEE, 720, 500), *carrier = dummy(CARRIER, 720, 800);
    const struct tally tally = hold_on(IDLE, SECONDS(4));
    assert_int_equal(bee->body.id, 0);
    assert_true(state->game.score > 0);
    assert_int_equal(carrier->body.hp, carrier->full_hp - ROUTES->icicles.damage);
    assert_int_equal(tally.of[EVENT_SHATTER], 1);
    assert_int_equal(tally.of[EVENT_SHIP_HIT], 0);
}

static struct patch *lay_under_ship(enum patch_kind kind)
{
    empty_sky();
    overdrive_lob(state, kind, VEC(700, 300), ship->body.at.x);
    return &state->patches[0];
}

TEST(every_patch_is_harmless_and_marked_for_over_a_second_and_a_half_and_then_takes_a_ship_that_stays)
{
    static struct scene scene;
    for (enum patch_kind kind = 0; kind <= PATCH_FLARE; kind++) {
        const struct patch *patch = lay_under_ship(kind);
        assert_true(patch->warning > SECONDS(3) / 2);
        run_draw(&run, &scene);
        bool marked = false;
        for (const struct item *item = scene.items; item < scene.items + scene.count; item++)
            marked |= item->ink == INK_DANGER && item->at.x == patch->body.at.x &&
                      item->size.x == patch->body.size.x;
        assert_true(marked);
        assert_int_equal(hold_on(IDLE, patch->warning).of[EVENT_SINGE], 0);
        const struct tally singed = hold_on(IDLE, ROUTES->contact_ticks);
        assert_true(singed.of[EVENT_SINGE] > 0 && singed.of[EVENT_SHIP_HIT] == 0);
        assert_int_equal(hold_on(IDLE, 1).of[EVENT_SHIP_HIT], 1);
        assert_int_equal(state->last_harm, kind < PATCH_BONFIRE ? HARM_THORNS : HARM_FIRE);
    }
}

TEST(a_ship_can_dash_through_a_thistle_once)
{
    const struct patch *patch = lay_under_ship(PATCH_THISTLE);
    ship->body.at.x -= FIXED(120);
    hold_on(IDLE, patch->warning);
    assert_int_equal(hold_on(command_towards(1, 0), 20).of[EVENT_SHIP_HIT], 0);
    assert_int_equal(hold_on(command_towards(-1, 0), 20).of[EVENT_SHIP_HIT], 1);
}

TEST(a_bramble_takes_under_a_third_of_the_floor_and_is_grazed_again_and_again_until_it_withers)
{
    await_hazard(SECTOR_GARDEN, EVENT_THORNS, 720);
    const struct patch *bramble = &state->patches[0];
    assert_true(3 * bramble->body.size.x < FIELD.size.x);
    ship->body.at.x = approach(bramble->body.at.x, FIELD.centre.x, bramble->body.size.x / 2 + FIXED(70));
    const struct tally tally = hold_on(IDLE, bramble->warning + bramble->lasting + 1);
    assert_in_range(tally.of[EVENT_GRAZE], 3, 6);
    assert_int_equal(tally.of[EVENT_SINGE] + LIVING(state->patches), 0);
}

TEST(from_anywhere_each_of_a_pair_can_reach_the_shade_at_half_speed_after_half_a_second)
{
    for (int32_t x = 50; x < FIELD_WIDTH; x += 134) {
        for (int32_t other = 50; other < FIELD_WIDTH; other += 134) {
            empty_sky_with((struct setup){.seed = (uint64_t)(x + other), .players = 2});
            ship->body.at.x = FIXED(x);
            state->ships[1].body.at.x = FIXED(other);
            overdrive_warn_of_flare(state, &scratch);
            const struct patch *flare = &state->patches[0];
            const fixed half = (ROUTES->patches[PATCH_FLARE].width - ship->body.size.x) / 2;
            assert_int_equal(LIVING(state->patches), 2);
            EACH_SHIP (const struct ship, each, state)
                assert_true(magnitude(each->body.at.x - flare->from.x) - half <
                            (flare->warning - SECONDS(1) / 2) * TUNING->ship.speed / 2);
        }
    }
}

TEST(a_flare_puts_out_bonfires_burns_the_bombs_and_spares_only_the_shade)
{
    for (int32_t shaded = 0; shaded <= 1; shaded++) {
        lay_under_ship(PATCH_BONFIRE);
        overdrive_warn_of_flare(state, &scratch);
        assert_int_equal(overdrive_patch_count(state, PATCH_BONFIRE), 0);
        const struct command command = {.aiming = shaded, .aim = state->patches[0].from};
        hold_on(command, state->patches[0].warning - 1);
        bomb_beside(0);
        assert_int_equal(hold_on(command, 1).of[EVENT_FLARE], 1);
        assert_int_equal(LIVING(state->bombs), 0);
        assert_int_equal(hold_on(command, SECONDS(1)).of[EVENT_SHIP_HIT], !shaded);
    }
}

TEST(igniting_clears_the_floor)
{
    lay_under_ship(PATCH_BRAMBLE);
    state->energy = FULL_ENERGY;
    assert_int_equal(game_hold(&run, HOLD(ACTION_SKILL1), SECONDS(1)).of[EVENT_OVERDRIVE], 1);
    assert_int_equal(LIVING(state->patches), 0);
}

/* A hazard can be grazed, but only for as long as the wave lasts, and that ends whatever the player does. */
TEST(each_new_sector_has_ten_waves_and_all_end_by_themselves_and_leave_no_hazard)
{
    int32_t fighting[SECTOR_COUNT] = {0};
    for (int32_t plan = 0; plan < WAVES->wave_count; plan++) {
        const struct wave_plan *wave = &WAVES->waves[plan];
        if (overdrive_version_2.sectors[wave->sector].hazard == HAZARD_NONE)
            continue;
        fighting[wave->sector] += wave->stage != STAGE_BONUS;
        for (int32_t players = 1; players <= MAX_PLAYERS; players++) {
            start_wave(plan, players);
            assert_int_equal(state->act, ACT_WAVE);
            for (; state->act == ACT_WAVE; safely(IDLE)) {
                if (state->act_ticks > SECONDS(75))
                    fail_msg("%s goes on, at line %d", wave->name, state->wave.launched);
                assert_true(LIVING(state->aliens) < MAX_ALIENS && LIVING(state->patches) < MAX_PATCHES);
            }
            assert_int_equal(LIVING(state->patches) + LIVING(state->bombs), 0);
        }
    }
    for (enum sector sector = SECTOR_GLACIER; sector < SECTOR_RIFT; sector++)
        assert_true(fighting[sector] >= 10);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_new_sector_has_its_own_hazard_and_none_comes_in_a_bonus_stage),
        cmocka_unit_test(icicles_hang_over_the_ship_for_a_second_and_one_nudge_avoids_them),
        cmocka_unit_test(an_icicle_smashes_small_aliens_for_the_player_and_breaks_on_a_large_one),
        cmocka_unit_test(
            every_patch_is_harmless_and_marked_for_over_a_second_and_a_half_and_then_takes_a_ship_that_stays),
        cmocka_unit_test(a_ship_can_dash_through_a_thistle_once),
        cmocka_unit_test(
            a_bramble_takes_under_a_third_of_the_floor_and_is_grazed_again_and_again_until_it_withers),
        cmocka_unit_test(from_anywhere_each_of_a_pair_can_reach_the_shade_at_half_speed_after_half_a_second),
        cmocka_unit_test(a_flare_puts_out_bonfires_burns_the_bombs_and_spares_only_the_shade),
        cmocka_unit_test(igniting_clears_the_floor),
        cmocka_unit_test(each_new_sector_has_ten_waves_and_all_end_by_themselves_and_leave_no_hazard),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
