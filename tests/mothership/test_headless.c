/* What the real binary tells a bot. */
#include "support/check.h"
#include "support/piped.h"

#include <string.h>

/* Each fragment must be said in one of the games with seeds 1 to `seeds`. */
static void assert_says(const char *difficulty, int32_t seeds, const char *input,
                        const char *const *fragments)
{
    bool said[16] = {false};
    for (char seed[] = "1"; seed[0] - '0' <= seeds; seed[0]++) {
        struct piped_result result = piped_run((struct piped_options){
            .command = WORDS(PROGRAM, "mothership", "--headless", "--seed", seed, "--difficulty", difficulty),
            .input = input});
        assert_int_equal(result.status, 0);
        for (size_t i = 0; fragments[i]; i++)
            said[i] |= strstr(result.out, fragments[i]) != NULL;
        piped_free(&result);
    }
    for (size_t i = 0; fragments[i]; i++)
        if (!said[i])
            fail_msg("never said: %s", fragments[i]);
}

TEST(the_first_line_has_the_fields_and_the_ship_which_aim_moves)
{
    assert_says("normal", 1, "60 aim=900,100\n",
                WORDS("\"level\":1,", "\"hp\":100,", "\"escaped\":0,", "\"kills\":0,", "\"kills_needed\":50,",
                      "\"power\":0,", "\"field\":[1280,720]", "\"kind\":\"ship\",\"x\":130,\"y\":360,",
                      "\"kind\":\"ship\",\"x\":130,\"y\":100,"));
}

TEST(a_lost_game_names_its_defeat)
{
    assert_says("normal", 1, "36000\n",
                WORDS("\"status\":\"lost\"", "\"hp\":0,", "\"defeat\":\"destroyed\""));
}

TEST(long_games_show_every_kind)
{
    static const char line[] = "25 auto\n";
    static char input[600 * sizeof line];
    for (size_t i = 0; i < 600; i++)
        memcpy(input + i * strlen(line), line, sizeof line);
    assert_says("survival", 6, input,
                WORDS("\"kind\":\"bullet\"", "\"kind\":\"kamikaze\"", "\"type\":\"scout\"",
                      "\"type\":\"dart\"", "\"type\":\"brute\"", "\"kind\":\"mothership\"", "\"max_hp\":120",
                      "\"charging\":true", "\"kind\":\"enemy_bullet\"", "\"kind\":\"health\"",
                      "\"kind\":\"power\"", "\"kind\":\"megakill\"", "\"incoming_x\":", "\"level\":2,"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_line_has_the_fields_and_the_ship_which_aim_moves),
        cmocka_unit_test(a_lost_game_names_its_defeat),
        cmocka_unit_test(long_games_show_every_kind),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
