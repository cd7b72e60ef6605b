/* Two people at one keyboard, in the real binary. */
#include "support/check.h"
#include "support/terminal.h"

static struct terminal *start_game(const char *players, bool kitty)
{
    struct terminal *terminal = terminal_open(
        (struct terminal_options){.command = WORDS(PROGRAM, "reef", "--players", players, "--seed", "1",
                                                   "--difficulty", "easy", "--sound", "off"),
                                  .columns = 120,
                                  .rows = 40,
                                  .kitty = kitty});
    terminal_await(terminal, "New game");
    terminal_tap(terminal, K_ENTER);
    terminal_await(terminal, "Urchins are taking over");
    terminal_tap(terminal, K_ENTER);
    terminal_await(terminal, "SERPENT");
    terminal_await(terminal, "Coral Shelf");
    terminal_await_gone(terminal, "Coral Shelf");
    return terminal;
}

static bool shows(const struct terminal *terminal, enum sprite_id sprite)
{
    return terminal_find_sprite(terminal, sprite).count > 0;
}

static bool is_between(const struct terminal *terminal, enum sprite_id sprite, int32_t left, int32_t right)
{
    const struct sighting sighting = terminal_find_sprite(terminal, sprite);
    return sighting.count > 0 && sighting.column >= left && sighting.column <= right;
}

/* Both start at column 19. One frame must show both under way, and both flames. */
static void move_and_fire_together(bool kitty)
{
    struct terminal *terminal = start_game("2", kitty);
    /* Autofire starts on without key releases, and would hide a fire key that did nothing. */
    if (!kitty)
        terminal_tap(terminal, 'f');
    terminals_run(1.5);
    TERMINAL_AWAIT(terminal, !shows(terminal, SPRITE_REEF_FLAME) && !shows(terminal, SPRITE_REEF_BLUE_FLAME));
    terminal_press(terminal, K_RIGHT);
    terminal_press(terminal, 'd');
    terminal_press(terminal, K_SPACE);
    terminal_press(terminal, 'q');
    TERMINAL_AWAIT(terminal, is_between(terminal, SPRITE_REEF_EMBER, 28, 105) &&
                                 is_between(terminal, SPRITE_REEF_FROST, 28, 105) &&
                                 shows(terminal, SPRITE_REEF_FLAME) &&
                                 shows(terminal, SPRITE_REEF_BLUE_FLAME));
    terminal_close(terminal);
}

TEST(both_move_and_fire_at_once_with_the_kitty_protocol)
{
    move_and_fire_together(true);
}

TEST(both_move_and_fire_at_once_without_it)
{
    move_and_fire_together(false);
}

TEST(q_never_opens_the_menu_while_player_2_is_in)
{
    for (int32_t kitty = 0; kitty <= 1; kitty++) {
        struct terminal *terminal = start_game("2", kitty);
        terminal_tap(terminal, 'q');
        /* Keys are read in order, so Frost's moving shows that Q has been read and the game goes on. */
        terminal_press(terminal, 'd');
        TERMINAL_AWAIT(terminal, is_between(terminal, SPRITE_REEF_FROST, 28, 119));
        TERMINAL_ASSERT(terminal, !terminal_shows(terminal, "Continue"));
        terminal_tap(terminal, 'p');
        terminal_await(terminal, "Continue");
        terminal_close(terminal);
    }
}

TEST(q_opens_it_for_a_lone_player)
{
    struct terminal *terminal = start_game("1", false);
    terminal_tap(terminal, 'q');
    terminal_await(terminal, "Continue");
    terminal_close(terminal);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_move_and_fire_at_once_with_the_kitty_protocol),
        cmocka_unit_test(both_move_and_fire_at_once_without_it),
        cmocka_unit_test(q_never_opens_the_menu_while_player_2_is_in),
        cmocka_unit_test(q_opens_it_for_a_lone_player),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
