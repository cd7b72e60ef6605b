/* The man pages and --help, held against the program's own tables. */
#include "app/options.h"
#include "modes/registry.h"
#include "play/replay_parts.h"
#include "support/check.h"
#include "support/games.h"

#include <ctype.h>
#include <glob.h>
#include <stdlib.h>
#include <string.h>

struct passage {
    const char *name, *start, *end;
};

/* Every page, one after another, with the player's first. */
static char manual[1 << 18];

static int read_manual(void **state)
{
    (void)state;
    static const char *const pages[] = {"man/megamania.6", "man/megamania-protocol.7",
                                        "man/megamania-hosting.7", "man/megamania-online.7"};
    size_t length = 0;
    for (size_t i = 0; i < COUNT_OF(pages); i++) {
        FILE *file = fopen(pages[i], "r");
        if (!file)
            return -1;
        length += fread(manual + length, 1, sizeof manual - 1 - length, file);
        fclose(file);
    }
    return length < sizeof manual - 1 ? 0 : -1;
}

/* A section, or one of its subsections. */
static struct passage passage_of(const char *section, const char *subsection)
{
    char heading[64];
    snprintf(heading, sizeof heading, "\n.Sh %s\n", section);
    const char *start = strstr(manual, heading);
    assert_non_null(start);
    const char *end = strstr(start + 1, "\n.Sh ");
    if (!subsection)
        return (struct passage){section, start, end};
    snprintf(heading, sizeof heading, "\n.Ss %s", subsection);
    start = strstr(start, heading);
    assert_true(start && start < end);
    const char *next = strstr(start + 1, "\n.Ss ");
    return (struct passage){subsection, start, next && next < end ? next : end};
}

static bool is_word_character(char character)
{
    return isalnum((unsigned char)character) || character == '_';
}

static bool has_word(struct passage passage, const char *word)
{
    for (const char *at = passage.start; (at = strstr(at + 1, word)) != NULL && at < passage.end;)
        if (!is_word_character(at[-1]) && !is_word_character(at[strlen(word)]))
            return true;
    return false;
}

static void assert_word(struct passage passage, const char *word)
{
    if (!has_word(passage, word))
        fail_msg("the manual's %s lacks '%s'", passage.name, word);
}

TEST(the_manual_has_every_flag_and_no_other)
{
    const struct passage options = passage_of("OPTIONS", NULL);
    for (size_t i = 0; i < FLAG_COUNT; i++) {
        char markup[32];
        snprintf(markup, sizeof markup, "Fl -%s", all_flags[i].name);
        assert_word(options, markup);
    }
    for (const char *at = manual; (at = strstr(at + 1, "Fl -")) != NULL;) {
        const char *name = at + strlen("Fl -");
        const size_t length = strcspn(name, " \n");
        size_t i = 0;
        while (i < FLAG_COUNT &&
               (strlen(all_flags[i].name) != length || strncmp(all_flags[i].name, name, length) != 0))
            i++;
        if (i == FLAG_COUNT)
            fail_msg("there is no flag --%.*s", (int)length, name);
    }
}

TEST(help_has_every_flag_and_mode)
{
    char text[4096] = "";
    FILE *out = fmemopen(text, sizeof text, "w");
    options_print_help(out);
    fclose(out);
    const struct passage help = {"--help", text, text + strlen(text)};
    for (size_t i = 0; i < FLAG_COUNT; i++)
        assert_word(help, all_flags[i].name);
    for (size_t i = 0; i < all_modes.count; i++)
        assert_word(help, all_modes.list[i]->id);
}

/* Whether the key stands in the tag of an item, and not merely in a sentence. */
static bool lists_key(struct passage passage, keycode key)
{
    for (const char *at = passage.start; (at = strstr(at + 1, "\n.It ")) != NULL && at < passage.end;)
        if (has_word((struct passage){"", at, strchr(at + 1, '\n')}, key_label(key).text))
            return true;
    return false;
}

TEST(the_manual_lists_every_key_of_every_game)
{
    for (size_t m = 0; m < all_modes.count; m++) {
        const struct keymap keymap = keymap_defaults(all_modes.list[m]);
        for (const struct control *control = keymap.controls; control < keymap.controls + keymap.count;
             control++) {
            const struct passage passage = control->action >= ACTION_AUTOFIRE
                                               ? passage_of("KEYS", NULL)
                                               : passage_of("THE GAMES", all_modes.list[m]->id);
            for (size_t k = 0; k < KEYS_PER_CONTROL && control->keys[k] != K_NONE; k++)
                if (!lists_key(passage, control->keys[k]))
                    fail_msg("the manual's %s does not list the key %s", passage.name,
                             key_label(control->keys[k]).text);
        }
    }
}

TEST(the_manual_has_every_medal_and_the_figures_of_its_goal)
{
    for (size_t m = 0; m < all_modes.count; m++) {
        const struct medal_list *medals = all_modes.list[m]->medals;
        const struct passage game = passage_of("THE GAMES", all_modes.list[m]->id);
        for (const struct medal *medal = medals->list; medal < medals->list + medals->count; medal++) {
            char text[64];
            snprintf(text, sizeof text, "\n.It %s\n", medal->name);
            const char *start = strstr(game.start, text);
            assert_true(start && start < game.end);
            const struct passage item = {medal->name, start, strstr(start + 1, "\n.")};
            for (const char *at = medal->goal; (at = strpbrk(at, "0123456789")) != NULL; at += strlen(text)) {
                snprintf(text, sizeof text, "%.*s", (int)strspn(at, "0123456789,:"), at);
                if (at == medal->goal || !is_word_character(at[-1]))
                    assert_word(item, text);
            }
        }
    }
}

static void assert_facts(struct passage passage, const struct facts *facts)
{
    for (const struct fact *fact = facts->list; fact < facts->list + facts->count; fact++) {
        if (strcmp(fact->name, "hp") != 0)
            assert_word(passage, fact->name);
        if (fact->type == FACT_WORD)
            assert_word(passage, fact->word);
    }
}

TEST(the_manual_has_every_headless_kind_field_and_event)
{
    static struct run run;
    static struct report report;
    for (size_t m = 0; m < all_modes.count; m++) {
        const struct mode *mode = all_modes.list[m];
        const struct passage passage = passage_of("HEADLESS PROTOCOL", mode->id);
        for (size_t kind = 0; kind < mode->event_kind_count; kind++)
            if (mode->event_kinds[kind].name)
                assert_word(passage, mode->event_kinds[kind].name);
        run_start(&run, mode, (struct setup){.difficulty = DIFFICULTY_NORMAL, .players = mode->max_players});
        for (int32_t second = 0; second < 300 && !game_is_over(&run.state.game); second++) {
            game_autopilot(&run, INT32_MAX, SECONDS(1));
            run_report(&run, &report);
            assert_facts(passage, &report.facts);
            for (size_t i = 0; i < report.entity_count; i++) {
                assert_word(passage, report.entities[i].kind);
                assert_facts(passage, &report.entities[i].facts);
            }
        }
    }
}

TEST(the_manual_has_every_line_of_a_replays_header)
{
    const struct passage passage = passage_of("REPLAY FORMAT", "The header");
    for (size_t key = 0; key < HEADER_COUNT; key++)
        assert_word(passage, header_names[key]);
    for (size_t claim = 0; claim < CLAIM_COUNT; claim++)
        assert_word(passage, claim_names[claim]);
}

TEST(the_manual_names_every_sound_that_can_be_replaced)
{
    glob_t files;
    assert_int_equal(glob("sounds/*/*.[et]*", 0, NULL, &files), 0);
    assert_int_equal(files.gl_pathc, SOUND_COUNT - 1);
    for (size_t i = 0; i < files.gl_pathc; i++) {
        *strrchr(files.gl_pathv[i], '.') = '\0';
        assert_word(passage_of("FILES", NULL), strrchr(files.gl_pathv[i], '/') + 1);
    }
    globfree(&files);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_manual_has_every_flag_and_no_other),
        cmocka_unit_test(help_has_every_flag_and_mode),
        cmocka_unit_test(the_manual_lists_every_key_of_every_game),
        cmocka_unit_test(the_manual_has_every_medal_and_the_figures_of_its_goal),
        cmocka_unit_test(the_manual_has_every_headless_kind_field_and_event),
        cmocka_unit_test(the_manual_has_every_line_of_a_replays_header),
        cmocka_unit_test(the_manual_names_every_sound_that_can_be_replaced),
    };
    return cmocka_run_group_tests(tests, read_manual, NULL);
}
