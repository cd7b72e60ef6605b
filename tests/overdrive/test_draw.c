/* What overdrive's picture and music promise, beyond the contract of every mode. */
#include "gfx/art.h"
#include "modes/overdrive/content/versions.h"
#include "modes/overdrive/draw/draw.h"
#include "modes/overdrive/rules/rules.h"
#include "sim/run.h"
#include "support/check.h"
#include "ui/hud/hud.h"

#include <stdio.h>
#include <string.h>

static struct run run;
static struct scene scene;

static struct overdrive *start_in(enum act act, int32_t level)
{
    run_start(&run, &overdrive_mode,
              (struct setup){.rules = 1, .difficulty = DIFFICULTY_NORMAL, .level = level});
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
    for (enum upgrade upgrade = 0; upgrade < overdrive_version_1.upgrade_count; upgrade++) {
        struct overdrive *state = start_in(ACT_OFFER, 1);
        const struct vec at = {state->ships[0].body.at.x, FIXED(850)};
        state->ships[0].chosen = state->ships[0].hovered = NO_OFFER;
        state->offers[1] =
            (struct offer){{.id = 1, .at = {at.x, overdrive_tuning(state)->offers.y}}, .upgrade = upgrade};
        run_draw(&run, &scene);
        assert_false(used[actor_at(at)]);
        used[actor_at(at)] = true;
        const struct upgrade_kind *kind = &overdrive_tuning(state)->upgrades[upgrade];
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

TEST(sparks_have_an_ink_that_no_alien_has)
{
    struct overdrive *state = start_in(ACT_WAVE, 1);
    const struct actor body = {.id = 1, .at = VEC(500, 500), .hp = 1};
    state->sparks[0].body = body;
    run_draw(&run, &scene);
    assert_int_equal(art_sprites[actor_at(body.at)].ink, INK_SPRING);
    state->sparks[0].body.id = 0;
    for (int32_t species = 0; species < SPECIES_COUNT; species++) {
        state->aliens[0].body = body;
        state->aliens[0].body.kind = species;
        run_draw(&run, &scene);
        assert_int_not_equal(art_sprites[actor_at(body.at)].ink, INK_SPRING);
    }
}

static struct box white_floor(void)
{
    run_draw(&run, &scene);
    for (const struct item *item = scene.items; item < scene.items + scene.count; item++)
        if (item->shape == SHAPE_RECT && item->ink == INK_WHITE && item->at.y > FIXED(SHIP_Y))
            return (struct box){item->at, item->size};
    return (struct box){0};
}

TEST(a_curtain_marks_floor_that_none_of_its_bombs_reaches)
{
    enum { APART = 120, COLUMNS = FIELD_WIDTH / APART, MISSING = 4 };
    for (int32_t first = 0; first + MISSING <= COLUMNS; first++) {
        struct overdrive *state = start_in(ACT_BOSS, 2);
        assert_int_equal(white_floor().size.x, 0);
        for (int32_t i = 0; i < COLUMNS; i++)
            state->bombs[i].body = (struct actor){.id = i < first || i >= first + MISSING,
                                                  .at = VEC(APART / 2 + APART * i, 900)};
        const struct box safe = white_floor();
        assert_true(safe.size.x >= FIXED(3 * APART));
        const fixed harm =
            (overdrive_tuning(state)->bombs.sizes[BOMB_BALL].x + state->ships[0].body.size.x) / 2;
        EACH (const struct bomb, bomb, state->bombs)
            assert_true(magnitude(bomb->body.at.x - safe.centre.x) > safe.size.x / 2 + harm);
    }
}

static bool says_sentence(const char *words, enum shown_in view)
{
    run_draw(&run, &scene);
    for (const struct item *item = scene.items; item < scene.items + scene.count; item++)
        if (item->words && strcmp(item->words, words) == 0 &&
            (item->shown == SHOWN_ALWAYS || item->shown == view))
            return true;
    return false;
}

TEST(an_offer_tells_a_still_ship_to_move_and_gives_both_twists_at_every_size)
{
    for (enum shown_in view = SHOWN_ROOMY; view <= SHOWN_CRAMPED; view++) {
        struct overdrive *state = start_in(ACT_OFFER, 1);
        state->game.daily = 20260101;
        state->twists[1] = TWIST_LEAK;
        state->offers[0].body.id = 1;
        state->ships[0].chosen = NO_OFFER;
        assert_false(says_sentence("Move left or right to choose", view));
        bool told[TWISTS_PER_DAY] = {false};
        for (state->act_ticks = SECONDS(1); state->act_ticks < SECONDS(4); state->act_ticks += SECONDS(1))
            for (size_t i = 0; i < TWISTS_PER_DAY; i++)
                told[i] |= says_sentence(overdrive_tuning(state)->twists.list[state->twists[i]].line, view);
        assert_true(told[0] && told[1] && says_sentence("Move left or right to choose", view));
        state->ships[0].stirred = true;
        assert_false(says_sentence("Move left or right to choose", view));
    }
}

static bool is_captioned(const char *words)
{
    const struct status status = run_status(&run);
    for (size_t i = 0; i < MAX_CAPTIONS; i++)
        if (status.captions[i].words && strcmp(status.captions[i].words, words) == 0)
            return true;
    return false;
}

static int32_t prize_shown(void)
{
    const struct status status = run_status(&run);
    for (size_t i = 0; i < MAX_GAUGES && status.gauges[i].label; i++)
        if (strcmp(status.gauges[i].label, "PRIZE") == 0)
            return status.gauges[i].value;
    return 0;
}

static bool says_now(const char *text)
{
    run_draw(&run, &scene);
    return says(text, SHOWN_ROOMY) && says(text, SHOWN_CRAMPED);
}

/* Ships that stop firing part of the way through let some get away. */
TEST(a_bonus_stage_shows_the_prize_that_its_tally_pays)
{
    bool halved = false;
    for (int32_t firing = SECONDS(12); firing <= SECONDS(24); firing += SECONDS(4)) {
        struct overdrive *state = start_in(ACT_TALLY, 1);
        state->stage = BONUS_STAGE - 1;
        while (state->stage != BONUS_STAGE || state->act != ACT_TALLY) {
            struct command commands[MAX_PLAYERS] = {0};
            struct events events;
            if (state->act_ticks < firing)
                run_autopilot(&run, commands);
            run_tick(&run, commands, &events);
            if (overdrive_in_bonus(state) && state->act_ticks == SECONDS(1))
                assert_true(prize_shown() == 120000 &&
                            is_captioned("Each alien that escapes halves the prize"));
        }
        const int32_t paid =
            state->tally.points - state->wave.kills * overdrive_tuning(state)->points.bonus_each;
        char prize[32];
        snprintf(prize, sizeof prize, "PRIZE %d", (int)paid);
        assert_true(says_now(prize));
        halved |= paid > 0 && state->tally.kind == TALLY_BONUS;
    }
    assert_true(halved);
}

TEST(a_wreck_names_its_cause)
{
    static const char *const causes[HARM_COUNT] = {"HIT BY A BOMB", "HIT BY A RAY",  "HIT BY AN ALIEN",
                                                   "CRUSHED",       "OUT OF ENERGY", "CAUGHT IN THORNS",
                                                   "BURNT"};
    for (enum harm harm = 0; harm < HARM_COUNT; harm++) {
        struct overdrive *state = start_in(ACT_WAVE, 1);
        state->last_harm = harm;
        assert_false(is_captioned(causes[harm]));
        state->game.phase = PHASE_DYING;
        assert_true(is_captioned(causes[harm]));
    }
}

TEST(survival_names_each_sectors_heat_and_its_newest_rule)
{
    run_start(&run, &overdrive_mode, (struct setup){.difficulty = DIFFICULTY_SURVIVAL, .players = 1});
    struct overdrive *state = (struct overdrive *)&run.state;
    state->act = ACT_WAVE;
    assert_null(run_status(&run).figures[0].words);
    state->game.level = 2;
    assert_int_equal(run_status(&run).figures[0].number, 2);
    assert_true(is_captioned(overdrive_tuning(state)->variants.heats[2].line));
}

TEST(a_crab_is_explained_only_in_the_sector_that_brings_it_in)
{
    for (int32_t level = 1; level <= SECTORS_PER_RUN; level++) {
        struct overdrive *state = start_in(ACT_WAVE, level);
        state->act_ticks = state->wave.squads[0].age = SECONDS(3);
        state->aliens[0] = (struct alien){.body = {.id = 1, .kind = CRAB, .hp = 1}};
        assert_int_equal(is_captioned("Shoot a crab when it fires"), level == 1);
    }
}

TEST(a_second_level_says_what_it_adds_in_words_that_fit)
{
    for (enum upgrade upgrade = 0; upgrade < overdrive_version_1.upgrade_count; upgrade++) {
        struct overdrive *state = start_in(ACT_OFFER, 1);
        if (overdrive_tuning(state)->upgrades[upgrade].levels < 2 || upgrade == UPGRADE_SPARE)
            continue;
        state->offers[1] = (struct offer){{.id = 1}, .upgrade = upgrade};
        state->ships[0].upgrades[upgrade] = 1;
        const char *const *lines = overdrive_tuning(state)->upgrades[upgrade].second_lines;
        const char *const *first = overdrive_tuning(state)->upgrades[upgrade].lines;
        assert_true(strcmp(lines[0], first[0]) != 0 || strcmp(lines[1], first[1]) != 0);
        for (size_t i = 0; i < 2; i++)
            assert_true(strlen(lines[i]) <= 15 && says_now(lines[i]));
    }
}

TEST(a_pair_is_told_who_has_yet_to_choose_and_who_cannot_take_a_card)
{
    run_start(&run, &overdrive_mode,
              (struct setup){.rules = 1, .difficulty = DIFFICULTY_NORMAL, .players = 2, .level = 1});
    struct overdrive *state = (struct overdrive *)&run.state;
    state->act = ACT_OFFER;
    state->act_ticks = SECONDS(1);
    state->offers[0] = (struct offer){{.id = 1, .at = state->ships[0].body.at}, .upgrade = UPGRADE_FLAK};
    state->ships[1].chosen = 1;
    assert_true(says_now("[P1]") && says_now("[P2 ready]"));
    state->ships[0].upgrades[UPGRADE_FLAK] = 1;
    assert_true(says_now("[P1 has it]"));
}

TEST(a_fusion_names_a_player_only_if_it_is_theirs_alone)
{
    run_start(&run, &overdrive_mode, (struct setup){.difficulty = DIFFICULTY_NORMAL, .players = 2});
    struct overdrive *state = (struct overdrive *)&run.state;
    state->act = ACT_OFFER;
    state->offers[0] = (struct offer){.body = {.id = 1}, .upgrade = UPGRADE_SPREAD};
    overdrive_begin_choosing(state);
    for (int32_t level = 0; level < 2; level++)
        overdrive_give(state, &state->ships[1], UPGRADE_BEAM);
    assert_true(says_now("P2 FUSION!"));
    state->ships[0] = state->ships[1];
    assert_true(says_now("FUSION!"));
}

TEST(every_sector_has_a_backdrop_which_goes_dark_for_the_freeze)
{
    for (enum sector sector = 0; sector < SECTOR_COUNT; sector++) {
        for (int32_t frozen = 0; frozen <= 1; frozen++) {
            struct overdrive *state = start_in(ACT_WAVE, 1);
            state->sector = sector;
            state->game.phase = frozen ? PHASE_DYING : PHASE_PLAYING;
            run_draw(&run, &scene);
            bool painted = false;
            for (const struct item *item = scene.items; item < scene.items + scene.count; item++)
                painted |= item->layer == LAYER_BACKDROP && item->sprite != SPRITE_NONE;
            assert_int_equal(painted, !frozen);
        }
    }
}

TEST(each_sector_has_its_tune_which_overdrive_lifts_without_changing)
{
    bool used[SOUND_COUNT] = {[SOUND_NONE] = true};
    for (int32_t level = 1; level <= SECTORS_PER_RUN; level++) {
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
    run_start(
        &run, &overdrive_mode,
        (struct setup){.rules = 1, .difficulty = DIFFICULTY_HARD, .players = 2, .level = SECTORS_PER_RUN});
    struct overdrive *state = (struct overdrive *)&run.state;
    EACH_SHIP (struct ship, ship, state)
        for (size_t upgrade = 0; upgrade < overdrive_version_1.upgrade_count; upgrade++)
            ship->upgrades[upgrade] = overdrive_tuning(state)->upgrades[upgrade].levels;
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

TEST(the_narrowest_screen_shows_every_gauge_of_a_pair_with_all_their_ships_and_shields)
{
    run_start(&run, &overdrive_mode,
              (struct setup){.rules = 1, .difficulty = DIFFICULTY_NORMAL, .players = 2});
    struct overdrive *state = (struct overdrive *)&run.state;
    state->game.score = 1234567;
    EACH (struct ship, ship, state->ships) {
        ship->lives = overdrive_tuning(state)->ship.most_lives;
        ship->upgrades[UPGRADE_SHIELD] = 1;
    }
    struct canvas canvas = {.look = {.ascii = true}};
    const struct keymap keymap = keymap_defaults(&overdrive_mode);
    const struct layout layout = hud_layout(&overdrive_mode, 40, 16);
    assert_true(canvas_resize(&canvas, 40, 16));
    hud_draw(&canvas, &layout, &(struct hud){.run = &run, .keymap = &keymap});
    char row[41] = "";
    for (int32_t column = 0; column < canvas.columns; column++)
        row[column] = (char)max_of(' ', (int32_t)canvas.cells[column].glyph);
    assert_string_equal(row, "AAAAAA AAAAAA E#.    S.. S.. C.. 1234567");
    canvas_free(&canvas);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_offer_has_its_own_picture_and_all_its_words_at_every_size),
        cmocka_unit_test(every_species_has_its_own_moving_picture),
        cmocka_unit_test(sparks_have_an_ink_that_no_alien_has),
        cmocka_unit_test(a_curtain_marks_floor_that_none_of_its_bombs_reaches),
        cmocka_unit_test(an_offer_tells_a_still_ship_to_move_and_gives_both_twists_at_every_size),
        cmocka_unit_test(a_bonus_stage_shows_the_prize_that_its_tally_pays),
        cmocka_unit_test(a_wreck_names_its_cause),
        cmocka_unit_test(survival_names_each_sectors_heat_and_its_newest_rule),
        cmocka_unit_test(a_crab_is_explained_only_in_the_sector_that_brings_it_in),
        cmocka_unit_test(a_second_level_says_what_it_adds_in_words_that_fit),
        cmocka_unit_test(a_pair_is_told_who_has_yet_to_choose_and_who_cannot_take_a_card),
        cmocka_unit_test(a_fusion_names_a_player_only_if_it_is_theirs_alone),
        cmocka_unit_test(every_sector_has_a_backdrop_which_goes_dark_for_the_freeze),
        cmocka_unit_test(each_sector_has_its_tune_which_overdrive_lifts_without_changing),
        cmocka_unit_test(the_scene_has_room_for_two_ships_with_every_upgrade),
        cmocka_unit_test(the_narrowest_screen_shows_every_gauge_of_a_pair_with_all_their_ships_and_shields),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
