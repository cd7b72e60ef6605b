/* The real program, played with keys. */
#include "support/check.h"
#include "support/terminal.h"

static bool shows_sprite(const struct terminal *terminal, enum sprite_id sprite)
{
    return terminal_find_sprite(terminal, sprite).count > 0;
}

/* With key releases, so that autofire is off. */
static struct terminal *start_game(const char *const *command)
{
    struct terminal *terminal = terminal_open((struct terminal_options){.command = command, .kitty = true});
    terminal_await(terminal, "New game");
    terminal_tap(terminal, K_SPACE);
    terminal_await(terminal, "LIVES 3");
    return terminal;
}

TEST(space_starts_and_up_fires)
{
    struct terminal *terminal = start_game(WORDS(PROGRAM, "invaders", "--seed", "1", "--sound", "off"));
    terminal_await_gone(terminal, "Harvest Moon");
    TERMINAL_AWAIT(terminal, terminal_find_sprite(terminal, SPRITE_INVADERS_MARCHER).count == 5);
    TERMINAL_ASSERT(terminal, !shows_sprite(terminal, SPRITE_INVADERS_BULLET));
    terminal_press(terminal, K_UP);
    TERMINAL_AWAIT(terminal, shows_sprite(terminal, SPRITE_INVADERS_BULLET));
    terminal_close(terminal);
}

TEST(a_lost_game_restarts_cleanly_at_level_one)
{
    /* With this seed, a star and three missiles soon find a ship that stays where it starts. */
    struct terminal *terminal =
        start_game(WORDS(PROGRAM, "invaders", "--seed", "28756", "--difficulty", "hard", "--sound", "off"));
    terminal_await(terminal, "LIVES 2");
    terminal_await(terminal, "LIVES 1");
    terminal_await(terminal, "A marcher's missile hit you.");
    terminal_await(terminal, "SCORE 00005");
    terminal_await(terminal, "Your name");
    terminal_tap(terminal, K_ENTER);
    terminal_await(terminal, "Play again");
    terminal_tap(terminal, K_ENTER);
    terminal_await(terminal, "LIVES 3");
    TERMINAL_ASSERT(terminal, terminal_number(terminal, "LEVEL") == 1 && terminal_score(terminal) == 0);
    TERMINAL_AWAIT(terminal, terminal_find_sprite(terminal, SPRITE_INVADERS_MARCHER).count == 5);
    terminal_close(terminal);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(space_starts_and_up_fires),
        cmocka_unit_test(a_lost_game_restarts_cleanly_at_level_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
