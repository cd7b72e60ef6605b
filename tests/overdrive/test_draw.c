/* What overdrive's picture and music promise, beyond the contract of every mode. */
#include "gfx/art.h"
#include "modes/overdrive/views.h"
#include "sim/run.h"
#include "support/check.h"

#include <string.h>

static struct run run;
static struct scene scene;

static struct overdrive *start_in(enum act act, int32_t level)
{
    run_start(&run, &overdrive_mode, (struct setup){.difficulty = DIFFICULTY_NORMAL, .level = level});
    struct overdrive *state = (struct overdrive *)&run.state;
    state->act = act;
    return state;
}

static bool says(const char *text, enum shown_in view)
{
    for (const struct item *item = scene.items; item < scene.items + scene.count; item++)
        if (strcmp(item->text, text) == 0 && (item->shown == SHOWN_ALWAYS || item->shown == view))
            return true;
    return false;
}

static enum sprite_id actor_at(struct vec at)
{
    for (const struct item *item = scene.items; item < scene.items + scene.count; item++)
        if (item->layer == LAYER_ACTORS && item->at.x == at.x && item->at.y == at.y)
            return item->sprite;
    return SPRITE_NONE;
}

TEST(every_offer_has_its_own_picture_and_all_its_words_at_every_size)
{
    bool used[SPRITE_COUNT] = {[SPRITE_NONE] = true};
    for (enum upgrade upgrade = 0; upgrade < UPGRADE_COUNT; upgrade++) {
        struct overdrive *state = start_in(ACT_OFFER, 1);
        const struct vec at = {state->ships[0].body.at.x, FIXED(1250)};
        state->ships[0].chosen = state->ships[0].hovered = NO_OFFER;
        state->offers[1] = (struct offer){.body.at = at, .upgrade = upgrade};
        run_draw(&run, &scene);
        assert_false(used[actor_at(at)]);
        used[actor_at(at)] = true;
        const struct upgrade_kind *kind = &overdrive_upgrades[upgrade];
        for (enum shown_in view = SHOWN_ROOMY; view <= SHOWN_CRAMPED; view++)
            assert_true(says(kind->name, view) && says(kind->lines[0], view) && says(kind->lines[1], view));
    }
}

TEST(every_species_has_its_own_moving_picture)
{
    bool used[SPRITE_COUNT] = {[SPRITE_NONE] = true};
    for (int32_t species = 0; species < SPECIES_COUNT; species++) {
        struct overdrive *state = start_in(ACT_WAVE, 1);
        state->aliens[0] = (struct alien){.body = {.id = 1, .kind = species, .at = VEC(500, 500), .hp = 1}};
        run_draw(&run, &scene);
        const enum sprite_id sprite = actor_at(VEC(500, 500));
        assert_false(used[sprite]);
        used[sprite] = true;
        assert_true(art_sprites[sprite].pixels[TIER_SMALL].frames >= 2);
    }
}

TEST(each_sector_has_its_tune_which_overdrive_lifts_without_changing)
{
    bool used[SOUND_COUNT] = {[SOUND_NONE] = true};
    for (int32_t level = 1; level <= SECTOR_COUNT; level++) {
        struct overdrive *state = start_in(ACT_WAVE, level);
        const struct status plain = run_status(&run);
        assert_false(used[plain.music] || plain.music_lifted);
        used[plain.music] = true;
        state->overdrive = state->overdrive_length = SECONDS(6);
        assert_true(run_status(&run).music_lifted);
        assert_int_equal(run_status(&run).music, plain.music);
    }
}

TEST(the_scene_has_room_for_two_ships_with_every_upgrade)
{
    run_start(&run, &overdrive_mode,
              (struct setup){.difficulty = DIFFICULTY_HARD, .players = 2, .level = SECTOR_COUNT});
    struct overdrive *state = (struct overdrive *)&run.state;
    EACH_SHIP(struct ship, ship, state)
    for (size_t upgrade = 0; upgrade < UPGRADE_COUNT; upgrade++)
        ship->upgrades[upgrade] = overdrive_upgrades[upgrade].levels;
    bool met_boss = false;
    for (int32_t tick = 0; tick < SECONDS(300) && !game_is_over(&state->game); tick++) {
        struct command commands[MAX_PLAYERS];
        struct events events;
        run_autopilot(&run, commands);
        run_tick(&run, commands, &events);
        run_draw(&run, &scene);
        assert_true(scene.count < MAX_ITEMS);
        met_boss |= state->act == ACT_BOSS;
    }
    assert_true(met_boss);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_offer_has_its_own_picture_and_all_its_words_at_every_size),
        cmocka_unit_test(every_species_has_its_own_moving_picture),
        cmocka_unit_test(each_sector_has_its_tune_which_overdrive_lifts_without_changing),
        cmocka_unit_test(the_scene_has_room_for_two_ships_with_every_upgrade),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
