/* Cards: choosing and rerolling them, the limit of six, families and fusions. */
#define RULES 2
#include "gfx/art.h"
#include "overdrive/scenario.h"
#include "support/novice_eyes.h"

#define KINDS overdrive_upgrades_2

static void at_the_cards(struct setup setup)
{
    start(setup);
    while (state->act != ACT_OFFER)
        idle(1);
}

static void deal_again(void)
{
    memset(state->offers, 0, sizeof state->offers);
    assert_true(overdrive_deal_offers(state));
}

TEST(there_are_forty_upgrades_and_ten_fusions_with_their_own_pictures_and_words_that_fit)
{
    bool used[SPRITE_COUNT] = {[SPRITE_NONE] = true};
    int32_t members[FAMILIES] = {0}, parts[UPGRADE_COUNT] = {0};
    for (enum upgrade upgrade = 0; upgrade < UPGRADE_COUNT; upgrade++) {
        const struct upgrade_kind *kind = &KINDS[upgrade];
        if (kind->levels == 0)
            continue;
        assert_false(used[kind->icon]);
        used[kind->icon] = true;
        assert_in_range(strlen(kind->name), 1, 10);
        for (size_t i = 0; i < COUNT_OF(kind->lines); i++) {
            assert_in_range(strlen(kind->lines[i]), 1, 15);
            assert_true(kind->levels == 1 || strlen(kind->second_lines[i]) <= 15);
            assert_true(upgrade < FIRST_FUSION || ++parts[kind->of[i]] == 1);
        }
        assert_int_equal(overdrive_is_fusion(kind), upgrade >= FIRST_FUSION);
        members[kind->family] += upgrade < FIRST_FUSION;
    }
    for (size_t family = 0; family < FAMILIES; family++)
        assert_true(members[family] >= 10);
    assert_true(UPGRADE_COUNT - FIRST_FUSION >= 10);
}

TEST(the_button_takes_the_card_above_but_not_with_a_press_meant_for_the_wave)
{
    at_the_cards((struct setup){.seed = 1});
    const enum upgrade above = state->offers[1].upgrade;
    idle(TUNING->offers.fall_ticks + 1);
    assert_int_equal(game_hold(&run, HOLD(ACTION_SKILL1), SECONDS(2)).of[EVENT_UPGRADE], 0);
    idle(1);
    game_hold(&run, HOLD(ACTION_SKILL1), 1);
    assert_int_equal(ship->upgrades[above], 1);
}

TEST(standing_under_a_card_takes_it_but_not_in_the_first_four_seconds)
{
    at_the_cards((struct setup){.seed = 1});
    idle(TUNING->offers.fall_ticks);
    game_hold(&run, HOLD(ACTION_LEFT), 5);
    while (ship->chosen == NO_OFFER)
        idle(1);
    assert_in_range(state->act_ticks, SECONDS(4), SECONDS(4) + 5);
}

TEST(each_sector_has_one_reroll_which_brings_other_cards)
{
    at_the_cards((struct setup){.seed = 1});
    struct offer before[OFFER_COUNT];
    memcpy(before, state->offers, sizeof before);
    for (int32_t asked = 0; asked < 2; asked++) {
        idle(SECONDS(1));
        assert_int_equal(game_hold(&run, HOLD(ACTION_SKILL2), 1).of[EVENT_REROLL], asked == 0);
    }
    assert_int_equal(LIVING(state->offers), OFFER_COUNT);
    EACH (const struct offer, offer, state->offers)
        EACH (const struct offer, old, before)
            assert_int_not_equal(offer->upgrade, old->upgrade);
    overdrive_enter_sector(state, SECTOR_RINGS);
    assert_int_equal(state->rerolls, 1);
}

TEST(the_first_cards_all_attack_and_are_of_three_families)
{
    for (uint64_t seed = 0; seed < 20; seed++) {
        bool seen[FAMILIES] = {false};
        at_the_cards((struct setup){.seed = seed});
        EACH (const struct offer, offer, state->offers) {
            assert_true((KINDS[offer->upgrade].traits & CARD_ATTACKS) && !seen[KINDS[offer->upgrade].family]);
            seen[KINDS[offer->upgrade].family] = true;
        }
    }
}

TEST(every_upgrade_comes_up_and_rare_ones_less_than_half_as_often)
{
    int32_t times[UPGRADE_COUNT] = {0};
    start((struct setup){.seed = 1});
    state->stage = 1;
    for (int32_t deal = 0; deal < 3000; deal++) {
        deal_again();
        EACH (const struct offer, offer, state->offers)
            times[offer->upgrade]++;
    }
    for (enum upgrade upgrade = 0; upgrade < UPGRADE_COUNT; upgrade++) {
        assert_int_equal(times[upgrade] > 0, upgrade < FIRST_FUSION && KINDS[upgrade].levels > 0);
        assert_true(!(KINDS[upgrade].traits & CARD_RARE) || 2 * times[upgrade] < times[UPGRADE_RAPID]);
    }
}

static void fill_the_slots(void)
{
    static const enum upgrade held[] = {UPGRADE_RAPID,    UPGRADE_RAPID,  UPGRADE_PIERCE, UPGRADE_HAWK,
                                        UPGRADE_WHISKERS, UPGRADE_SHIELD, UPGRADE_ALCHEMY};
    state->stage = 1;
    for (size_t i = 0; i < COUNT_OF(held); i++)
        overdrive_give(state, ship, held[i]);
}

TEST(a_full_ship_is_offered_one_trade_and_otherwise_only_second_levels_and_what_would_fuse)
{
    start((struct setup){.seed = 1});
    fill_the_slots();
    for (int32_t deal = 0; deal < 100; deal++) {
        int32_t trades = 0;
        deal_again();
        EACH (const struct offer, offer, state->offers) {
            trades += overdrive_trades(state, ship, offer);
            if (offer->trade)
                assert_true(ship->build[offer->replaces] == 1 && ship->build[offer->upgrade] == 0);
            else
                assert_true(ship->build[offer->upgrade] == 1 || offer->upgrade == UPGRADE_GREED ||
                            offer->upgrade == UPGRADE_SLOW_FIELD || offer->upgrade == UPGRADE_SPARE);
        }
        assert_int_equal(trades, 1);
    }
    assert_true(overdrive_can_take(state, ship, UPGRADE_GREED));
    overdrive_give(state, ship, UPGRADE_SPARE);
    assert_int_equal(overdrive_slots_used(ship), 6);
}

TEST(a_trade_gives_two_levels_for_one_and_takes_all_that_the_old_card_did)
{
    static const enum upgrade olds[] = {UPGRADE_HAWK, UPGRADE_WHISKERS};
    static struct report report;
    for (size_t i = 0; i < COUNT_OF(olds); i++) {
        at_the_cards((struct setup){.seed = 1});
        fill_the_slots();
        state->offers[1] = (struct offer){state->offers[1].body, UPGRADE_NOVA, true, olds[i]};
        run_report(&run, &report);
        assert_true(fact_is(&report.entities[report.entity_count - 2].facts, "replaces", KINDS[olds[i]].id));
        idle(SECONDS(2));
        game_hold(&run, HOLD(ACTION_SKILL1), 1);
        assert_true(ship->build[UPGRADE_NOVA] == 2 && ship->upgrades[olds[i]] == 0);
        assert_int_equal(overdrive_slots_used(ship), 6);
        assert_int_equal(ship->family_levels[KINDS[olds[i]].family], olds[i] == UPGRADE_WHISKERS);
        assert_int_equal(ship->weapon_count, olds[i] == UPGRADE_HAWK ? 1 : 2);
        assert_int_equal(ship->body.size.x == TUNING->ship.size.x, olds[i] == UPGRADE_WHISKERS);
    }
}

TEST(each_pair_fuses_at_the_card_that_said_so_and_frees_a_slot)
{
    for (enum upgrade fusion = FIRST_FUSION; fusion < UPGRADE_COUNT; fusion++) {
        for (int32_t first = 0; first < 2; first++) {
            const enum upgrade *parts = KINDS[fusion].of;
            start((struct setup){.seed = 1});
            int32_t cards = 0;
            for (; ship->build[fusion] == 0; cards++) {
                const enum upgrade card = parts[(first + cards) % 2];
                const bool promised = overdrive_completes(state, ship, card) == fusion;
                assert_true(overdrive_can_take(state, ship, card));
                overdrive_give(state, ship, card);
                assert_int_equal(ship->build[fusion], promised);
            }
            assert_int_equal(cards, 1 + min_of(KINDS[parts[0]].levels, KINDS[parts[1]].levels));
            assert_int_equal(overdrive_slots_used(ship), 1);
            assert_false(overdrive_can_take(state, ship, parts[0]) ||
                         overdrive_can_take(state, ship, parts[1]));
            assert_true(overdrive_can_take(state, ship, fusion));
        }
    }
}

TEST(a_bot_is_told_of_families_and_fusions)
{
    static struct report report;
    at_the_cards((struct setup){.seed = 1});
    overdrive_give(state, ship, UPGRADE_FLAK);
    overdrive_give(state, ship, UPGRADE_FLAK);
    state->offers[0].upgrade = UPGRADE_SPARKLER;
    state->offers[1].upgrade = UPGRADE_TWIN;
    run_report(&run, &report);
    const struct entity *cards = &report.entities[report.entity_count - OFFER_COUNT];
    assert_string_equal(fact_find(&cards[0].facts, "family")->word, "spark");
    assert_string_equal(fact_find(&cards[0].facts, "fusion")->word, "fireworks");
    assert_null(fact_find(&cards[1].facts, "fusion"));
    overdrive_give(state, ship, UPGRADE_SPARKLER);
    run_report(&run, &report);
    const struct counts fusions = fact_find(&report.facts, "fusions")->counts;
    assert_int_equal(fusions.values[FUSION_FIREWORKS - FIRST_FUSION], 1);
    assert_string_equal(fusions.name(fusions.list, FUSION_FIREWORKS - FIRST_FUSION), "fireworks");
    assert_int_equal(fact_find(&report.facts, "upgrades")->counts.values[UPGRADE_FLAK], 0);
}

TEST(a_level_strengthens_its_own_family_and_the_gun_and_a_fusion_raises_both_multipliers)
{
    empty_sky();
    overdrive_give(state, ship, UPGRADE_ALCHEMY);
    for (enum family family = 0; family < FAMILIES; family++)
        assert_int_equal(overdrive_damage(state, ship, family, 100) > 100,
                         family == FAMILY_GRAZE || family == FAMILY_GUN);
    state->chain.kills = 1000;
    assert_int_equal(overdrive_multiplier(state), 8);
    overdrive_give(state, ship, UPGRADE_GREED);
    assert_int_equal(overdrive_multiplier(state), 9);
    overdrive_break_chain(state, ship->body.at, &scratch);
    assert_int_equal(overdrive_multiplier(state), 2);
    assert_int_equal(overdrive_worth(state, 100, true),
                     percent_of(100 * 2 * 3, TUNING->points.greed_percent));
}

TEST(each_of_two_players_with_full_and_different_builds_has_a_card_to_take)
{
    for (uint64_t seed = 0; seed < 20; seed++) {
        start((struct setup){.seed = seed, .players = 2});
        for (enum upgrade upgrade = 0; upgrade < 6; upgrade++) {
            overdrive_give(state, &state->ships[0], upgrade);
            overdrive_give(state, &state->ships[1], UPGRADE_WHISKERS + upgrade);
        }
        deal_again();
        EACH_SHIP (const struct ship, each, state) {
            int32_t cards = 0;
            EACH (const struct offer, offer, state->offers)
                cards += overdrive_can_take_offer(state, each, offer);
            assert_true(cards > 0);
        }
    }
}

/* Only the gun family may use the gun. */
TEST(each_family_kills_the_first_boss_by_itself)
{
    static const enum upgrade builds[FAMILIES][4] = {
        [FAMILY_GUN] = {UPGRADE_TWIN, UPGRADE_RAPID, UPGRADE_PIERCE, UPGRADE_BEAM},
        [FAMILY_HELPER] = {UPGRADE_MISSILES, UPGRADE_HAWK, UPGRADE_TURRET, UPGRADE_MINES},
        [FAMILY_GRAZE] = {UPGRADE_DAREDEVIL, UPGRADE_STATIC, UPGRADE_WHISKERS, UPGRADE_REBOUND},
        [FAMILY_SPARK] = {UPGRADE_CORONA, UPGRADE_SPARKLER, UPGRADE_GEYSER, UPGRADE_NOVA}};
    for (enum family family = 0; family < FAMILIES; family++) {
        start_boss(SECTOR_ORBIT);
        for (size_t i = 0; i < COUNT_OF(builds[0]); i++) {
            assert_int_equal(KINDS[builds[family][i]].family, family);
            overdrive_give(state, ship, builds[family][i]);
        }
        while (state->act == ACT_BOSS && !overdrive_boss_is_weary(state) && !game_is_over(&state->game)) {
            struct command command = overdrive_autopilot(state, 0);
            command.held[ACTION_FIRE] = family == FAMILY_GUN;
            game_hold(&run, command, 1);
        }
        assert_int_equal(state->act, ACT_BOSS_DEATH);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(there_are_forty_upgrades_and_ten_fusions_with_their_own_pictures_and_words_that_fit),
        cmocka_unit_test(the_button_takes_the_card_above_but_not_with_a_press_meant_for_the_wave),
        cmocka_unit_test(standing_under_a_card_takes_it_but_not_in_the_first_four_seconds),
        cmocka_unit_test(each_sector_has_one_reroll_which_brings_other_cards),
        cmocka_unit_test(the_first_cards_all_attack_and_are_of_three_families),
        cmocka_unit_test(every_upgrade_comes_up_and_rare_ones_less_than_half_as_often),
        cmocka_unit_test(
            a_full_ship_is_offered_one_trade_and_otherwise_only_second_levels_and_what_would_fuse),
        cmocka_unit_test(a_trade_gives_two_levels_for_one_and_takes_all_that_the_old_card_did),
        cmocka_unit_test(each_pair_fuses_at_the_card_that_said_so_and_frees_a_slot),
        cmocka_unit_test(a_bot_is_told_of_families_and_fusions),
        cmocka_unit_test(a_level_strengthens_its_own_family_and_the_gun_and_a_fusion_raises_both_multipliers),
        cmocka_unit_test(each_of_two_players_with_full_and_different_builds_has_a_card_to_take),
        cmocka_unit_test(each_family_kills_the_first_boss_by_itself),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
