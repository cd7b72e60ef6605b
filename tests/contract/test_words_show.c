/* Words on the field give way to sprites, so a game puts them only where sprites seldom come. */
#include "contract/each_mode.h"
#include "gfx/painter_text.h"
#include "gfx/scene_view.h"
#include "ui/hud/hud.h"

#include <string.h>

enum { MOST_PHRASES = 256, LOOK_TICKS = 5, LONGEST_TICKS = SECONDS(200), MOST_HIDDEN_PERCENT = 15 };

static struct phrase {
    char text[64];
    int32_t wanted, hidden;
} phrases[MOST_PHRASES];

/* Phrases that differ only in their numbers are one. */
static struct phrase *phrase_of(const struct item *item)
{
    char text[sizeof phrases->text] = "#";
    for (const char *at = item->words ? item->words : item->text; *at != '\0'; at++)
        if ((*at < '0' || *at > '9') && strlen(text) < sizeof text - 1)
            text[strlen(text)] = *at;
    struct phrase *phrase = phrases;
    while (phrase->wanted > 0 && strcmp(phrase->text, text) != 0)
        assert_true(++phrase < phrases + MOST_PHRASES);
    memcpy(phrase->text, text, sizeof text);
    return phrase;
}

static void look(const struct run *run, struct canvas *canvas)
{
    static struct scene scene;
    const struct layout layout = hud_layout(run->mode, canvas->columns, canvas->rows);
    bool painted = false;
    run_draw(run, &scene);
    const struct painter painter = {.canvas = canvas, .viewport = &layout.viewport, .camera = scene.camera};
    for (const struct item *item = scene.items; item < scene.items + scene.count; item++) {
        if (item->shape < SHAPE_TEXT || item->layer == LAYER_BACKDROP || !painter_shows(&painter, item))
            continue;
        if (!painted) {
            canvas_clear(canvas);
            canvas_clip(canvas, layout.viewport.area);
            for (enum layer layer = LAYER_ACTORS; layer < LAYER_COUNT; layer++)
                painter_layer(&painter, &scene, layer, 0);
            painted = true;
        }
        struct phrase *phrase = phrase_of(item);
        phrase->wanted++;
        phrase->hidden += !painter_has_room(&painter, item, 0);
    }
}

static void play(struct canvas *canvas, int32_t players, uint64_t seed)
{
    static struct run run;
    run_start(&run, mode_under_test,
              (struct setup){.seed = seed, .difficulty = DIFFICULTY_NORMAL, .players = players});
    for (int32_t tick = 0; tick < LONGEST_TICKS && !game_is_over(&run.state.game); tick++) {
        struct command commands[MAX_PLAYERS] = {0};
        struct events events;
        /* The first game is lost by a player who does nothing, for the words of a defeat. */
        if (seed > 0)
            run_autopilot(&run, commands);
        run_tick(&run, commands, &events);
        if (tick % LOOK_TICKS == 0)
            look(&run, canvas);
    }
}

TEST(no_words_on_the_field_are_often_hidden)
{
    static const struct extent sizes[] = {{40, 16}, {80, 24}, {102, 29}, {200, 50}};
    int32_t faults = 0;
    for (const struct extent *size = sizes; size < sizes + COUNT_OF(sizes); size++) {
        struct canvas canvas = {.cells = NULL};
        assert_true(canvas_resize(&canvas, size->width, size->height));
        memset(phrases, 0, sizeof phrases);
        for (int32_t seed = 0; seed < 4; seed++)
            play(&canvas, 1 + seed % mode_under_test->max_players, (uint64_t)seed);
        for (const struct phrase *phrase = phrases; phrase->wanted > 0; phrase++) {
            if (100 * phrase->hidden <= MOST_HIDDEN_PERCENT * phrase->wanted)
                continue;
            print_error("%dx%d: '%s' is hidden in %d looks of %d\n", size->width, size->height,
                        phrase->text + 1, phrase->hidden, phrase->wanted);
            faults++;
        }
        canvas_free(&canvas);
    }
    assert_int_equal(faults, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(no_words_on_the_field_are_often_hidden)};
    return run_for_each_mode(tests, COUNT_OF(tests));
}
