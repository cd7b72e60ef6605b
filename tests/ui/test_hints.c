/* The hints for the keys: what they name, and that each is shown whole or not at all. */
#include "base/text.h"
#include "profile/rig.h"
#include "ui/hud/hints.h"
#include "ui/hud/opening.h"
#include "ui/runs.h"

#include <string.h>

enum { LETTERS_SIZE = 4096, MOST_SHEETS = 30 };

/* What a canvas says in the inks of hints, in reading order and without the spaces and slashes at which
 * rows break. */
struct letters {
    char keys[LETTERS_SIZE], uses[LETTERS_SIZE];
};

struct situation {
    const struct mode *mode;
    int32_t players;
    bool releases, long_keys;
};

static struct canvas canvas;

static void add_letter(char *letters, uint32_t letter)
{
    const size_t used = strlen(letters);
    if (letter > ' ' && letter <= '~' && letter != '/' && used + 1 < LETTERS_SIZE)
        letters[used] = (char)letter;
}

static void add_text(char *letters, const char *text)
{
    while (*text != '\0')
        add_letter(letters, utf8_next(&text));
}

static void read_canvas(struct letters *letters, enum ink keys, enum ink uses)
{
    for (int32_t row = 0; row < canvas.rows; row++) {
        for (int32_t column = 0; column < canvas.columns; column++) {
            const struct cell *cell = canvas_cell(&canvas, column, row);
            if (cell->ink == keys || cell->ink == uses)
                add_letter(cell->ink == keys ? letters->keys : letters->uses, cell->glyph);
        }
    }
}

/* How many of the first hints the letters are, or -1 if they hold a part of one. */
static int32_t whole_hints(const struct letters *seen, const struct hints *hints)
{
    struct letters wanted = {"", ""};
    for (size_t count = 0;; count++) {
        if (strcmp(seen->keys, wanted.keys) == 0 && strcmp(seen->uses, wanted.uses) == 0)
            return (int32_t)count;
        if (count == hints->count)
            return -1;
        add_text(wanted.keys, hints->list[count].keys);
        add_text(wanted.uses, hints->list[count].use);
    }
}

/* Every control gets four keys with the longest names. No file could say that, as they share keys. */
static void bind_long_keys(struct keymap *keymap)
{
    static const keycode keys[KEYS_PER_CONTROL] = {K_RIGHT_SHIFT, K_BACKSPACE, K_RIGHT_CTRL, K_PAGE_DOWN};
    for (size_t i = 0; i < keymap->count; i++)
        memcpy(keymap->controls[i].keys, keys, sizeof keys);
}

static struct ui *start(struct situation situation)
{
    struct ui *ui =
        rig_open((struct launch){.mode = situation.mode, .setup.players = situation.players}, RIG_TODAY);
    ui->has_mouse = true;
    controller_set_releases(&ui->controller, situation.releases);
    if (situation.long_keys)
        bind_long_keys(&ui->settings.keymaps[ui->mode]);
    ui_start_game(ui);
    return ui;
}

typedef void size_check(struct ui *ui, struct situation situation);

static void check_sizes(struct situation situation, size_check *check)
{
    static const int32_t heights[] = {16, 17, 20, 24, 30, 40, 50};
    struct ui *ui = start(situation);
    for (size_t i = 0; i < COUNT_OF(heights); i++) {
        for (int32_t columns = MIN_COLUMNS; columns <= 200; columns += columns < 84 ? 1 : 4) {
            rig_resize(ui, columns, heights[i]);
            assert_true(canvas_resize(&canvas, columns, heights[i]));
            canvas_clear(&canvas);
            check(ui, situation);
        }
    }
    rig_close(ui);
}

static void check_everywhere(size_check *check)
{
    rig_new_home();
    for (size_t i = 0; i < all_modes.count; i++)
        for (int32_t players = 1; players <= all_modes.list[i]->max_players; players++)
            for (int32_t variant = 0; variant < 4; variant++)
                check_sizes((struct situation){all_modes.list[i], players, variant & 1, variant & 2}, check);
}

static void require(bool good, struct situation situation, const struct letters *seen)
{
    if (!good)
        fail_msg("%s for %d at %dx%d, releases %d, long keys %d, shows: %s | %s", situation.mode->id,
                 situation.players, canvas.columns, canvas.rows, situation.releases, situation.long_keys,
                 seen->keys, seen->uses);
}

static void check_card(struct ui *ui, struct situation situation)
{
    struct hints hints;
    struct letters seen = {"", ""};
    const struct layout layout = hud_layout(situation.mode, canvas.columns, canvas.rows);
    const struct hint_source keys = ui_hint_source(ui, situation.players);
    hints_gather(&keys, HINTS_BRIEF, &hints);
    opening_draw(
        &(struct opening){.run = &ui->session.play.run, .keys = &keys, .speed = FULL_SPEED, .ticks_left = 1},
        &canvas, &layout);
    read_canvas(&seen, INK_LEMON, INK_SILVER);
    const bool all_must_fit = !situation.long_keys || canvas.rows >= 24;
    require(whole_hints(&seen, &hints) >= (all_must_fit ? (int32_t)hints.count : 1), situation, &seen);

    struct letters prompt = {"", ""};
    read_canvas(&prompt, INK_MINT, INK_MINT);
    require(strstr(prompt.keys, "Moveorfiretostart") != NULL, situation, &prompt);
}

TEST(the_opening_card_cuts_no_hint)
{
    check_everywhere(check_card);
}

static void check_beside_field(struct ui *ui, struct situation situation)
{
    struct hints hints;
    struct letters dim = {"", ""}, bright = {"", ""};
    const struct layout layout = hud_layout(situation.mode, canvas.columns, canvas.rows);
    const struct hint_source keys = ui_hint_source(ui, situation.players);
    hints_gather(&keys, layout.in_margins ? HINTS_FEWEST : HINTS_BRIEF, &hints);
    const struct rect free = hud_draw(&canvas, &layout,
                                      &(struct hud){.run = &ui->session.play.run,
                                                    .keymap = &ui->settings.keymaps[ui->mode],
                                                    .bannerless = true})
                                 .free;
    canvas_clear(&canvas);
    opening_draw_hints(&keys, true, &canvas, &layout, free);
    read_canvas(&dim, INK_TAN, INK_ASH);
    read_canvas(&bright, INK_LEMON, INK_SILVER);
    require(whole_hints(&dim, &hints) >= (layout.in_margins ? 1 : 0), situation, &dim);
    require(whole_hints(&bright, &hints) >= 0, situation, &bright);
}

TEST(no_hint_beside_the_field_is_cut)
{
    check_everywhere(check_beside_field);
}

/* As under a game's menu. */
static void check_in_few_rows(struct ui *ui, struct situation situation)
{
    struct hints hints;
    const struct hint_source keys = ui_hint_source(ui, situation.players);
    hints_gather(&keys, HINTS_OF_PLAY, &hints);
    for (int32_t rows = 1; rows <= 3 && canvas.rows == MIN_ROWS; rows++) {
        struct letters seen = {"", ""};
        canvas_clear(&canvas);
        hints_draw_flowed(&hints, &canvas, (struct rect){0, canvas.rows - rows, canvas.columns, rows});
        read_canvas(&seen, INK_LEMON, INK_SILVER);
        require(whole_hints(&seen, &hints) >= (rows == 3 ? 1 : 0), situation, &seen);
    }
}

TEST(hints_in_a_few_rows_are_whole)
{
    check_everywhere(check_in_few_rows);
}

static void check_guide(struct ui *ui, struct situation situation)
{
    struct hints hints;
    struct letters seen = {"", ""}, wanted = {"", ""};
    if (canvas.columns % 20 != 0)
        return;
    const struct hint_source keys = ui_hint_source(ui, situation.players);
    hints_gather(&keys, HINTS_FULL, &hints);
    ui_show_guide(ui, NULL);
    const struct page *guide = page_top(ui)->page;
    /* Hints may fill two columns, so each sheet only adds to how many letters have been shown. */
    for (int32_t sheet = 0; page_top(ui)->page == guide; sheet++) {
        assert_true(sheet < MOST_SHEETS);
        canvas_clear(&canvas);
        ui_draw(ui, &canvas);
        read_canvas(&seen, INK_LEMON, INK_SILVER);
        rig_press(ui, K_ENTER);
    }
    for (size_t i = 0; i < hints.count; i++) {
        add_text(wanted.keys, hints.list[i].keys);
        add_text(wanted.uses, hints.list[i].use);
    }
    require(strlen(seen.keys) == strlen(wanted.keys) && strlen(seen.uses) == strlen(wanted.uses), situation,
            &seen);
}

TEST(how_to_play_shows_every_hint_whole)
{
    check_everywhere(check_guide);
}

static struct hint hint_for(const struct ui *ui, enum hint_detail detail, const char *use)
{
    struct hints hints;
    const struct hint_source keys = ui_hint_source(ui, 1);
    hints_gather(&keys, detail, &hints);
    for (size_t i = 0; i < hints.count; i++)
        if (strcmp(hints.list[i].use, use) == 0)
            return hints.list[i];
    fail_msg("there is no hint for %s", use);
    return hints.list[0];
}

TEST(the_hint_for_firing_names_only_space)
{
    rig_new_home();
    for (size_t i = 0; i < all_modes.count; i++) {
        struct ui *ui = start((struct situation){all_modes.list[i], 1, true, false});
        const char *use = keymap_control(&ui->settings.keymaps[i], 0, ACTION_FIRE)->label;
        assert_string_equal(hint_for(ui, HINTS_BRIEF, use).keys, "Space");
        assert_null(strstr(hint_for(ui, HINTS_FULL, use).keys, "Ctrl"));
        rig_close(ui);
    }
}

TEST(a_player_who_fires_only_by_left_ctrl_is_told_so)
{
    rig_new_home();
    struct ui *ui = start((struct situation){mode_find("classic"), 1, true, false});
    struct keymap *keymap = &ui->settings.keymaps[ui->mode];
    keycode *keys = keymap->controls[keymap_control(keymap, 0, ACTION_FIRE) - keymap->controls].keys;
    keys[0] = K_LEFT_CTRL;
    keys[1] = K_NONE;
    assert_string_equal(hint_for(ui, HINTS_BRIEF, "Fire").keys, "Left Ctrl");
    assert_string_equal(hint_for(ui, HINTS_FULL, "Fire").keys, "Left Ctrl");
    rig_close(ui);
}

TEST(the_longest_list_of_keys_is_gathered_whole)
{
    rig_new_home();
    struct ui *ui = start((struct situation){mode_find("reef"), 1, true, true});
    assert_string_equal(hint_for(ui, HINTS_FULL, "Move").keys,
                        "Right Shift/Right Shift/Right Shift/Right Shift, "
                        "Backspace/Backspace/Backspace/Backspace, "
                        "Right Shift/Right Shift/Right Shift/Right Shift");
    rig_close(ui);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_opening_card_cuts_no_hint),
        cmocka_unit_test(no_hint_beside_the_field_is_cut),
        cmocka_unit_test(hints_in_a_few_rows_are_whole),
        cmocka_unit_test(how_to_play_shows_every_hint_whole),
        cmocka_unit_test(the_hint_for_firing_names_only_space),
        cmocka_unit_test(a_player_who_fires_only_by_left_ctrl_is_told_so),
        cmocka_unit_test(the_longest_list_of_keys_is_gathered_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
