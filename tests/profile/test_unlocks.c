/* Ships, heats and records: choosing them, opening them, and keeping what is open. */
#include "profile/achievements.h"
#include "profile/rig.h"
#include "profile/unlocks.h"
#include "store/visitors.h"
#include "ui/runs.h"

#include <string.h>

#define CAREER ".local/share/megamania/career.ini"
#define OVERDRIVE mode_find("overdrive")

enum { COMET, LANCE, MOTH, SHEPHERD, TORTOISE, HARD_HEAT = 5 };

static const int32_t sizes[][2] = {{40, 16}, {60, 20}, {80, 24}, {120, 40}, {200, 50}};

static struct ui *open_menu(void)
{
    return rig_open((struct launch){.mode = OVERDRIVE, .has_seed = true, .setup.seed = 1}, RIG_TODAY);
}

static void write_career(const char *lines)
{
    char text[512];
    snprintf(text, sizeof text, "[megamania]\nformat = career\nversion = 2\n[career]\n%s[end]\n", lines);
    rig_new_home();
    sandbox_write(rig_home(), CAREER, text);
}

static void step(struct ui *ui, const char *row, int32_t times)
{
    rig_select(ui, row);
    while (times-- > 0)
        rig_press(ui, K_RIGHT);
}

/* Up to the results' menu. The autopilot wins nine runs in ten, so a few seeds are enough. */
static void win(struct ui *ui)
{
    for (int32_t tries = 0; ui->session.play.run.state.game.phase != PHASE_WON; tries++) {
        assert_in_range(tries, 0, 5);
        ui->session.options.seed++;
        ui_start_game(ui);
        rig_play(ui, SECONDS(1800));
    }
    rig_pass(ui, SECONDS(3));
    rig_accept_name(ui);
}

static void assert_difficulties(struct ui *ui, const char *const *labels)
{
    for (; *labels; labels++) {
        char row[48];
        step(ui, "Difficulty", 1);
        snprintf(row, sizeof row, "Difficulty    %s ", *labels);
        assert_shows(ui, row);
    }
}

TEST(a_newcomer_has_one_ship_and_normal_and_hard)
{
    rig_new_home();
    struct ui *ui = open_menu();
    const struct unlocks open = unlocks_of(&ui->profile, OVERDRIVE);
    assert_int_equal(open.ships, 1U << COMET);
    assert_int_equal(open.heats, 1U | 1U << HARD_HEAT);
    assert_difficulties(ui, WORDS("hard", "survival", "easy", "normal"));
    for (int32_t ship = LANCE; ship <= TORTOISE; ship++) {
        step(ui, "Ship", 1);
        assert_shows(ui, unlocks_feat(OVERDRIVE, ship)->goal);
    }
    rig_close(ui);
}

TEST(what_is_not_open_is_practice_and_costs_no_run)
{
    static const struct {
        const char *row;
        int32_t ship, heat;
    } cases[] = {{"Ship", LANCE, 0}, {"Difficulty", COMET, 1}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        rig_new_home();
        struct ui *ui = rig_start("overdrive");
        rig_play(ui, SECONDS(5));
        rig_close(ui);
        const struct file_text career = sandbox_read(rig_home(), CAREER);

        ui = open_menu();
        rig_choose(ui, "Ship");
        step(ui, cases[i].row, 1);
        assert_shows(ui, "To unlock");
        rig_choose(ui, "Launch, as practice");
        rig_play(ui, SECONDS(120));
        const struct game *game = &ui->session.play.run.state.game;
        assert_true(game->ships[0] == cases[i].ship && game->heat == cases[i].heat && game->score > 0);
        const struct table_id table = ui->session.table;
        rig_close(ui);

        ui = open_menu();
        assert_int_equal(rig_table(ui, table)->count, 0);
        assert_string_equal(sandbox_read(rig_home(), CAREER).text, career.text);
        rig_choose(ui, "Continue");
        assert_int_equal(ui->session.play.progress.at, SECONDS(5));
        rig_close(ui);
    }
}

TEST(a_win_opens_a_ship_and_a_heat_which_outlast_a_restart)
{
    rig_new_home();
    struct ui *ui = open_menu();
    win(ui);
    assert_shows(ui, "UNLOCKED");
    assert_shows(ui, "Tortoise");
    assert_shows(ui, "To unlock heat 2: win at heat 1");
    rig_close(ui);

    ui = rig_open((struct launch){.mode = NULL}, RIG_TODAY);
    assert_shows(ui, "Heat 0 won");
    rig_press(ui, K_ENTER);
    assert_ptr_equal(ui_mode(ui), OVERDRIVE);
    assert_difficulties(ui, WORDS("heat 1", "hard", "survival", "easy", "normal", "heat 1"));
    step(ui, "Ship", TORTOISE);
    rig_choose(ui, "New game");
    rig_play(ui, SECONDS(40));
    assert_true(play_counts(&ui->session.play));
    rig_close(ui);

    ui = open_menu();
    assert_true(ui_chosen_setup(ui).ships[0] == TORTOISE && ui_chosen_setup(ui).heat == 1);
    rig_choose(ui, "Records");
    assert_shows(ui, "BOSSES 4/8");
    assert_lacks(ui, "UPGRADES 0/");
    rig_press(ui, K_LEFT);
    assert_shows(ui, "HIVE QUEEN");
    assert_lacks(ui, "NEMESIS");
    rig_close(ui);
}

TEST(a_loss_points_to_the_next_ship)
{
    rig_new_home();
    struct ui *ui = rig_start("overdrive");
    rig_play(ui, SECONDS(20));
    rig_lose(ui);
    for (size_t size = 0; size < COUNT_OF(sizes); size++) {
        rig_resize(ui, sizes[size][0], sizes[size][1]);
        assert_shows(ui, "NEXT SHIP: ");
    }
    rig_close(ui);
}

TEST(a_win_on_easy_opens_no_heat_and_one_on_hard_opens_all_up_to_the_next)
{
    rig_new_home();
    struct ui *ui = open_menu();
    step(ui, "Difficulty", 3);
    win(ui);
    assert_int_equal(ui->session.table.difficulty, DIFFICULTY_EASY);
    assert_int_equal(unlocks_highest_win(&ui->profile, OVERDRIVE), -1);
    rig_close(ui);

    write_career("overdrive.won.moth.5 = 20310504\n");
    ui = open_menu();
    assert_difficulties(ui, WORDS("heat 1", "heat 2", "heat 3", "heat 4", "hard", "heat 6", "survival"));
    assert_true(unlocks_has_won(&ui->profile, OVERDRIVE, MOTH, 5));
    assert_false(unlocks_has_won(&ui->profile, OVERDRIVE, MOTH, 4));
    rig_close(ui);
}

TEST(heats_below_five_share_normals_table_and_rows_show_ship_and_heat)
{
    static const struct {
        int32_t heat;
        enum difficulty difficulty;
        const char *row;
    } cases[] = {{4, DIFFICULTY_NORMAL, "Moth      4"},
                 {5, DIFFICULTY_HARD, "Moth      5"},
                 {10, DIFFICULTY_HARD, "Moth     10"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        write_career("overdrive.won.comet.9 = 20310504\noverdrive.medal.close_shave = 20310504\n");
        struct ui *ui = open_menu();
        step(ui, "Difficulty", cases[i].heat);
        step(ui, "Ship", MOTH);
        rig_choose(ui, "New game");
        rig_play(ui, SECONDS(30));
        rig_close(ui);

        ui = rig_open((struct launch){.mode = NULL}, RIG_TODAY);
        const struct table_id id = {ui->mode, cases[i].difficulty, 1, 0, OVERDRIVE->rules_version};
        assert_int_equal(rig_table(ui, id)->entries[0].heat, cases[i].heat);
        rig_choose(ui, "Scores");
        for (size_t size = 0; size < COUNT_OF(sizes); size++) {
            rig_resize(ui, sizes[size][0], sizes[size][1]);
            assert_shows(ui, cases[i].row);
        }
        rig_close(ui);
    }
}

static bool is_nobody(uint64_t number)
{
    return number == 0;
}

/* With no key, a guest. */
static struct ui *visit(const char *key_text)
{
    static struct paths host;
    static struct public_key key;
    struct problems problems = {.count = 0};
    struct launch launch = {.mode = OVERDRIVE, .kiosk = true, .has_seed = true, .setup.seed = 1};
    assert_true(paths_find(&host, &problems));
    if (key_text) {
        snprintf(key.text, sizeof key.text, "ssh-rsa %s", key_text);
        assert_true(visitors_admit(&launch.visitor, &host, &key, RIG_TODAY, is_nobody, &problems));
    }
    return rig_open(launch, RIG_TODAY);
}

static bool has_tortoise(struct ui *ui)
{
    const bool open = unlocks_of(&ui->profile, OVERDRIVE).ships >> TORTOISE & 1;
    rig_close(ui);
    return open;
}

TEST(in_an_arcade_what_is_open_is_a_visitors_own)
{
    rig_new_home();
    struct ui *ui = visit("ann");
    win(ui);
    rig_close(ui);
    assert_true(has_tortoise(visit("ann")));
    assert_false(has_tortoise(visit("bo")));
    assert_false(has_tortoise(open_menu()));

    ui = visit(NULL);
    win(ui);
    assert_true(has_tortoise(ui));
    assert_false(has_tortoise(visit(NULL)));
}

TEST(two_at_one_keyboard_choose_a_ship_each)
{
    write_career("overdrive.medal.close_shave = 20310504\noverdrive.medal.homecoming = 20310504\n");
    struct ui *ui = open_menu();
    step(ui, "Players", 1);
    step(ui, "P1 ship", MOTH);
    step(ui, "P2 ship", LANCE);
    assert_true(session_would_be_practice(&ui->session, OVERDRIVE, &ui->choices[ui->mode]));
    step(ui, "P2 ship", TORTOISE - LANCE);
    rig_choose(ui, "New game");
    const int32_t *ships = ui->session.play.run.state.game.ships;
    assert_true(ships[0] == MOTH && ships[1] == TORTOISE && play_counts(&ui->session.play));
    rig_close(ui);
}

static struct ui *arrive(enum lobby_request request, int32_t ship, int32_t heat)
{
    return rig_open((struct launch){.mode = OVERDRIVE,
                                    .lobby_request = request,
                                    .setup = {.ships = {ship}, .heat = heat},
                                    .has_ship = true,
                                    .lobby = lobby_of_home(rig_home()->home)},
                    RIG_TODAY);
}

static void pass_together(struct ui *const *all, size_t count, int32_t ticks)
{
    for (; ticks > 0; ticks--) {
        for (size_t i = 0; i < count; i++) {
            ui_serve_lobby(all[i], true, all[(i + count - 1) % count]->now);
            rig_pass(all[i], 1);
        }
    }
}

TEST(a_joiner_brings_a_ship_and_all_see_the_same_run)
{
    write_career("overdrive.medal.close_shave = 20310504\noverdrive.medal.homecoming = 20310504\n"
                 "overdrive.won.comet.2 = 20310504\n");
    struct ui *all[] = {arrive(LOBBY_REQUEST_HOST, MOTH, 3), arrive(LOBBY_REQUEST_WATCH, COMET, 0), NULL};
    pass_together(all, 2, SECONDS(1));
    all[2] = arrive(LOBBY_REQUEST_JOIN, TORTOISE, 0);
    pass_together(all, COUNT_OF(all), SECONDS(8));
    for (size_t i = COUNT_OF(all); i-- > 0;) {
        const struct play *play = &all[i]->session.play;
        const struct game *game = &play->run.state.game;
        assert_true(game->ships[0] == MOTH && game->ships[1] == TORTOISE && game->heat == 3);
        assert_true(game->tick > SECONDS(2) && play->progress.fault == FAULT_NONE);
        rig_close(all[i]);
    }
}

TEST(the_daily_run_counts_with_its_own_ship_open_or_not)
{
    uint32_t flown = 0;
    rig_new_home();
    for (int32_t day = RIG_TODAY; day < RIG_TODAY + 20; day++) {
        struct ui *ui = rig_open((struct launch){.mode = OVERDRIVE, .setup.daily = day}, day);
        const int32_t ship = OVERDRIVE->daily->ship(OVERDRIVE->rules_version, day);
        assert_shows(ui, mode_variants(OVERDRIVE, 0).ships[ship].name);
        ui_start_daily(ui);
        assert_true(play_counts(&ui->session.play) && ui->session.play.run.state.game.ships[0] == ship);
        flown |= 1U << ship;
        rig_close(ui);
    }
    assert_int_equal(flown, (2U << TORTOISE) - 1);
}

TEST(the_results_tell_the_whole_run_at_every_size)
{
    for (int32_t players = 1; players <= MAX_PLAYERS; players++) {
        rig_new_home();
        struct ui *ui = open_menu();
        step(ui, "Players", players - 1);
        win(ui);
        rig_press(ui, players > 1 ? K_ENTER : K_NONE);
        const struct run *run = &ui->session.play.run;
        const struct summary summary = OVERDRIVE->records->summary(&run->state);
        const struct inventory build = OVERDRIVE->inventory(&run->state, players - 1);
        int32_t points = 0;
        for (size_t i = 0; i < MAX_SOURCES; i++)
            points += summary.sources[i].points;
        assert_int_equal(points, run->state.game.score);
        for (size_t size = 0; size < COUNT_OF(sizes); size++) {
            rig_resize(ui, sizes[size][0], sizes[size][1]);
            const bool on_own_page = !strstr(rig_screen(ui), "Best chain");
            if (on_own_page)
                rig_choose(ui, "Route and build");
            for (int32_t i = 0; i < summary.stop_count; i++)
                assert_shows(ui, summary.route[i].name);
            for (size_t i = 0; i < build.count; i++)
                assert_shows(ui, build.list[i].name);
            for (const char *const *words = WORDS("Ignition", "Best chain", "UNLOCKED", "To unlock heat 2");
                 *words; words++)
                assert_shows(ui, *words);
            rig_press(ui, on_own_page ? K_ESC : K_NONE);
        }
        rig_close(ui);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_newcomer_has_one_ship_and_normal_and_hard),
        cmocka_unit_test(what_is_not_open_is_practice_and_costs_no_run),
        cmocka_unit_test(a_win_opens_a_ship_and_a_heat_which_outlast_a_restart),
        cmocka_unit_test(a_loss_points_to_the_next_ship),
        cmocka_unit_test(a_win_on_easy_opens_no_heat_and_one_on_hard_opens_all_up_to_the_next),
        cmocka_unit_test(heats_below_five_share_normals_table_and_rows_show_ship_and_heat),
        cmocka_unit_test(in_an_arcade_what_is_open_is_a_visitors_own),
        cmocka_unit_test(two_at_one_keyboard_choose_a_ship_each),
        cmocka_unit_test(a_joiner_brings_a_ship_and_all_see_the_same_run),
        cmocka_unit_test(the_daily_run_counts_with_its_own_ship_open_or_not),
        cmocka_unit_test(the_results_tell_the_whole_run_at_every_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
