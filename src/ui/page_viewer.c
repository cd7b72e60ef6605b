/* A replay being watched. */
#include "input/layout.h"
#include "ui/arcade_runs.h"
#include "ui/deck.h"
#include "ui/page.h"
#include "ui/viewer.h"

#include "play/replay.h"

#include <ctype.h>

#include <stdlib.h>

enum { WHEEL_TICKS = SECONDS(1), CREDIT_TICKS = SECONDS(5), CARD_COLUMNS = 38 };

static void close_deck(struct arcade *arcade)
{
    deck_destroy(arcade->deck);
    arcade->deck = NULL;
}

static void leave(struct arcade *arcade)
{
    /* With no page below, it stays on show until the program has gone. */
    if (arcade->page_count == 1) {
        arcade->wants_exit = true;
        return;
    }
    arcade->cues.music = arcade->deck->music_before;
    close_deck(arcade);
    page_pop(arcade);
}

static void take_over(struct arcade *arcade)
{
    struct play *watched = &arcade->deck->timeline.play;
    struct play *play = &arcade->session.play;
    if (game_is_over(&watched->run.state.game)) {
        arcade_cue(arcade, SOUND_REFUSE, 0);
        return;
    }
    arcade_abandon(arcade);
    play_free(play);
    *play = *watched;
    watched->log = (struct log){.ticks = 0};
    play_take_over(play, (struct terms){.logged = true});
    play->ticket.practice = true;
    play->ticket.id = 0;
    play->ticket.names[0] = records_name(&arcade->records, 0);
    play->ticket.names[1] = (struct name){""};
    play->ticket.date = arcade->records.today;
    play->progress.medals = 0;
    arcade_adopt(arcade);
    arcade_resume(arcade);
    close_deck(arcade);
}

static void act(struct arcade *arcade, enum deck_action action)
{
    if (action == DECK_LEAVE) {
        arcade_cue(arcade, SOUND_MENU_BACK, 0);
        leave(arcade);
    } else if (action == DECK_TAKE_OVER) {
        take_over(arcade);
    } else {
        deck_do(arcade->deck, action, &arcade->cues);
    }
}

static bool viewer_key(struct arcade *arcade, const struct key_event *key)
{
    static const struct {
        keycode keys[3];
        bool repeats;
    } bindings[DECK_ACTION_COUNT] = {
        [DECK_PLAY] = {{K_SPACE, K_ENTER, 'p'}, false},
        [DECK_BACK] = {{K_LEFT}, true},
        [DECK_FORWARD] = {{K_RIGHT}, true},
        [DECK_LAST_LEVEL] = {{'[', K_PAGE_UP}, true},
        [DECK_NEXT_LEVEL] = {{']', K_PAGE_DOWN}, true},
        [DECK_STEP_BACK] = {{','}, true},
        [DECK_STEP] = {{'.'}, true},
        [DECK_SLOWER] = {{K_DOWN, '-'}, true},
        [DECK_FASTER] = {{K_UP, '+'}, true},
        [DECK_START] = {{K_HOME}, false},
        [DECK_END] = {{K_END}, false},
        [DECK_TAKE_OVER] = {{'t'}, false},
        [DECK_LEAVE] = {{K_ESC, 'q'}, false},
    };
    /* The buttons show signs, which on some layouts need Shift. */
    const keycode typed =
        key->text > ' ' && key->text < 0x7f && ispunct((int)key->text) ? key->text : layout_menu_key(key);
    if (key->stroke == STROKE_RELEASE || key->alt || typed == K_NONE)
        return false;
    arcade->deck->dragging = false;
    for (enum deck_action action = 0; action < DECK_ACTION_COUNT; action++) {
        for (size_t i = 0; i < COUNT_OF(bindings[action].keys); i++) {
            if (bindings[action].keys[i] != typed)
                continue;
            if (key->stroke == STROKE_PRESS || bindings[action].repeats)
                act(arcade, action);
            return true;
        }
    }
    return false;
}

static void click(struct arcade *arcade, const struct mouse_event *mouse)
{
    for (enum deck_action action = 0; action < DECK_ACTION_COUNT; action++) {
        if (rect_contains(arcade->deck->buttons[action], mouse->column, mouse->row)) {
            act(arcade, action);
            return;
        }
    }
    if (mouse->row < arcade->rows - 1)
        act(arcade, DECK_PLAY);
}

static bool viewer_mouse(struct arcade *arcade, const struct mouse_event *mouse)
{
    struct deck *deck = arcade->deck;
    const int32_t above = deck_rows(arcade->rows) - 2;
    const struct rect grip = {deck->bar.x - 1, deck->bar.y - above, deck->bar.width + 2, 1 + above};
    if (mouse->change == MOUSE_PRESS)
        deck->dragging = rect_contains(grip, mouse->column, mouse->row);
    else
        deck->dragging &= mouse->change == MOUSE_MOVE && mouse->left_down;

    if (deck->dragging)
        deck_seek(deck, deck_tick_at(deck, mouse->column), &arcade->cues);
    else if (mouse->change == MOUSE_PRESS)
        click(arcade, mouse);
    else if (mouse->change == MOUSE_WHEEL_UP || mouse->change == MOUSE_WHEEL_DOWN)
        deck_seek(deck,
                  (int64_t)deck->timeline.play.progress.at +
                      (mouse->change == MOUSE_WHEEL_UP ? -WHEEL_TICKS : WHEEL_TICKS),
                  &arcade->cues);
    return true;
}

static void tick_viewer(struct arcade *arcade)
{
    deck_tick(arcade->deck, &arcade->cues);
}

static bool viewer_is_still(const struct arcade *arcade)
{
    return deck_is_still(arcade->deck);
}

struct credit {
    char text[2 * NAME_SIZE + 32];
};

static struct credit credit_of(const struct play *play, const char *before)
{
    const struct name *names = play->ticket.names;
    struct credit credit;
    if (play->progress.autopilots != 0)
        snprintf(credit.text, sizeof credit.text, "%sAutopilot", before);
    else
        snprintf(credit.text, sizeof credit.text, "%s%s%s%s", before,
                 names[0].text[0] ? names[0].text : "Player", names[1].text[0] ? " & " : "", names[1].text);
    return credit;
}

/* How it came out, and whose it was. */
static void draw_card(const struct play *play, struct canvas *canvas, struct rect field)
{
    const struct game *game = &play->run.state.game;
    const bool won = game->phase == PHASE_WON;
    const struct rect box = {(canvas->columns - CARD_COLUMNS) / 2, field.y + (field.height - 7) / 2,
                             CARD_COLUMNS, 7};
    char line[96];
    panel_draw(canvas, box, won ? INK_YELLOW : INK_STEEL,
               won                  ? "VICTORY"
               : game_is_over(game) ? "GAME OVER"
                                    : "END OF THE REPLAY");
    snprintf(line, sizeof line, "%d points in %s", game->score, duration_format(game->tick).text);
    caption_draw(canvas, box.y + 2, INK_WHITE, line);
    caption_draw(canvas, box.y + 3, INK_CREAM, credit_of(play, "").text);
    snprintf(line, sizeof line, "%s · %s%s%s", play->run.mode->id,
             play->ticket.practice ? "practice" : difficulty_name(game->difficulty),
             play->ticket.date.text[0] ? " · " : "", play->ticket.date.text);
    caption_draw(canvas, box.y + 4, INK_SILVER, line);
    if (play->progress.aided)
        caption_draw(canvas, box.y + 5, INK_ASH, "The autopilot played: not ranked");
}

static void draw_viewer(struct arcade *arcade, struct canvas *canvas)
{
    struct deck *deck = arcade->deck;
    const struct play *play = &deck->timeline.play;
    const bool bare = arcade->launch.bare;
    const struct layout layout =
        hud_layout(play->run.mode, canvas->columns, canvas->rows - (bare ? 0 : deck_rows(canvas->rows)));
    const struct hud hud = {
        .run = &play->run,
        .keymap = &arcade->settings.keymaps[records_table(&arcade->records, &play->ticket).mode],
        .best = deck->timeline.best_score,
        .bannerless = deck_is_at_end(deck)};
    stage_draw(&deck->stage, canvas, &layout.viewport, &play->run);
    hud_draw(canvas, &layout, &hud);
    /* It covers a little of the field, so it does not stay. */
    if (!bare && page_top(arcade)->ticks < CREDIT_TICKS)
        caption_draw(canvas,
                     pixels_to_cells(layout.viewport.area).y + (run_status(&play->run).boss.label != NULL),
                     INK_MINT, credit_of(play, "REPLAY · ").text);
    if (deck_is_at_end(deck))
        draw_card(play, canvas, pixels_to_cells(layout.viewport.area));
    if (!bare)
        deck_draw(deck, canvas);
}

static const struct page viewer_page = {.draw = draw_viewer,
                                        .tick = tick_viewer,
                                        .is_still = viewer_is_still,
                                        .key = viewer_key,
                                        .mouse = viewer_mouse,
                                        .escape = leave};

bool viewer_open_play(struct arcade *arcade, const struct play *play)
{
    struct deck *deck = play->log.ticks > 0 || play->progress.at == 0 ? deck_create(play) : NULL;
    if (!deck) {
        arcade_tell(arcade, play->log.ticks > 0 ? "there is not enough memory for this replay"
                                                : "this run has no replay");
        return false;
    }
    close_deck(arcade);
    arcade->deck = deck;
    deck->music_before = arcade->cues.music;
    deck_seek(deck, 0, &arcade->cues);
    page_push(arcade, &viewer_page);
    return true;
}

bool viewer_open_file(struct arcade *arcade, const char *path)
{
    struct play *play = calloc(1, sizeof *play);
    struct problem why = {""};
    const bool read = play && replay_load(play, path, arcade->launch.modes, REPLAY_WHOLE, &why);
    const bool opened = read && viewer_open_play(arcade, play);
    if (!read)
        problems_add(&arcade->notices.incoming, path, 0, "%s",
                     play ? why.text : "there is not enough memory");
    if (play)
        play_free(play);
    free(play);
    return opened;
}
