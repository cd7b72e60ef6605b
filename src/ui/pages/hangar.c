/* The choice of ship and heat: every ship in its bay, the feat that opens it, and the rules that the heat
 * adds. */
#include "profile/unlocks.h"
#include "ui/choices.h"
#include "ui/pages/pages.h"

enum { ROW_SHIP, ROW_SECOND_SHIP, ROW_DIFFICULTY, ROW_LAUNCH };
/* In cells. */
enum { CHOICES_WIDTH = 30, LADDER_WIDTH = 50, NAMED_LADDER_WIDTH = 76, LADDER_ROWS = MAX_HEAT + 2 };
enum {
    WIDEST_BAY = 34,
    NAMED_BAY = 12,
    WALLED_BAY = 19,
    LOW_BAY_ROWS = 5,
    TALLEST_BAY = 18,
    WORDS_ROWS = 2,
    HEADING_ROWS = 7
};

struct hangar {
    const struct session *session;
    const struct mode *mode;
    struct setup *choice;
    struct variants variants;
    struct rect bays; /* as last drawn, for the mouse */
};

/* Whose ship is being looked at. */
static int32_t player_on_view(struct ui *ui)
{
    return page_top(ui)->cursor.selected == ROW_SECOND_SHIP;
}

static void fill_hangar(const struct ui *ui, struct menu *menu)
{
    const struct hangar *hangar = page_state(ui);
    const bool practice = session_would_be_practice(hangar->session, hangar->mode, hangar->choice);
    choice_add_ships(hangar->choice, hangar->mode, menu, ROW_SHIP);
    menu_row_set_value(menu_add(menu, ROW_DIFFICULTY, "Difficulty", NULL),
                       difficulty_label(hangar->mode, hangar->choice).text, true);
    menu_add(menu, ROW_LAUNCH, practice ? "Launch, as practice" : "Launch", NULL)->apart = true;
    menu_add(menu, ROW_BACK, "Back", NULL);
}

static void choose_in_hangar(struct ui *ui, int32_t id, int32_t direction)
{
    const struct hangar *hangar = page_state(ui);
    if (id == ROW_LAUNCH)
        page_start_new_game(ui);
    else if (id == ROW_DIFFICULTY)
        choice_step_difficulty(hangar->choice, hangar->mode, direction, ~0U);
    else
        choice_step_ship(hangar->choice, hangar->mode, id - ROW_SHIP, direction);
}

/* Enter accepts a choice, and goes on to the next. */
static bool activate_in_hangar(struct ui *ui, int32_t id)
{
    const struct hangar *hangar = page_state(ui);
    if (id != ROW_LAUNCH)
        page_top(ui)->cursor.selected =
            id == ROW_SHIP && hangar->choice->players == 1 ? ROW_DIFFICULTY : id + 1;
    return id != ROW_LAUNCH;
}

static bool hangar_mouse(struct ui *ui, const struct mouse_event *mouse)
{
    const struct hangar *hangar = page_state(ui);
    if (mouse->change != MOUSE_PRESS || !rect_contains(hangar->bays, mouse->column, mouse->row))
        return false;
    hangar->choice->ships[player_on_view(ui)] =
        scale(mouse->column - hangar->bays.x, hangar->variants.ship_count, hangar->bays.width);
    ui_cue(ui, SOUND_MENU_MOVE);
    return true;
}

static struct choice_text best_win_of(const struct hangar *hangar, int32_t ship)
{
    struct choice_text out = {"no win yet"};
    for (int32_t heat = 0; heat <= hangar->variants.most_heat; heat++)
        if (unlocks_has_won(hangar->session->profile, hangar->mode, ship, heat))
            snprintf(out.text, sizeof out.text, "won heat %d", heat);
    return out;
}

static void draw_bay(const struct hangar *hangar, struct canvas *canvas, struct rect box, int32_t ship)
{
    const struct setup *choice = hangar->choice;
    const struct ship_choice *kind = &hangar->variants.ships[ship];
    const bool open = unlocks_of(hangar->session->profile, hangar->mode).ships >> ship & 1,
               named = box.width >= NAMED_BAY;
    const bool first = choice->ships[0] == ship, second = choice->players > 1 && choice->ships[1] == ship;
    const int32_t middle = box.x + box.width / 2, foot = box.y + box.height - 1,
                  rows = box.height - 2 - named;
    struct stamp stamp = {.sprite = kind->picture, .zoom = {TIER_LARGE, canvas->look.ascii ? 1 : 2}};
    /* A locked ship is a shadow, but for the one on view. */
    stamp.ink = open || first || second ? INK_NONE : INK_STONE;
    stamp_shrink_to(canvas, &stamp, box.width, 2 * rows);
    panel_draw(canvas, box, first ? INK_YELLOW : second ? INK_LIME : INK_SLATE, named ? kind->name : NULL);
    /* In a narrow bay the wings take the place of the walls. */
    if (box.width < WALLED_BAY)
        canvas_erase(canvas, (struct rect){box.x, box.y + 1, box.width, box.height - 2}, INK_BLACK);
    stamp_centre(canvas, &stamp, middle, 2 * (box.y + 1) + rows);
    if (named)
        text_centre(canvas, middle, foot - 1, open ? INK_ASH : INK_SALMON, INK_BLACK,
                    open ? best_win_of(hangar, ship).text : "locked");
    if (choice->players == 1 && first)
        canvas_glyph(canvas, middle, foot, U'▲', INK_YELLOW, INK_BLACK);
    else if (first || second)
        text_centre(canvas, middle, foot, INK_WHITE, INK_BLACK,
                    first && second ? "P1 P2"
                    : first         ? "P1"
                                    : "P2");
}

static void draw_bays(struct hangar *hangar, struct canvas *canvas, int32_t row, int32_t rows)
{
    const int32_t count = hangar->variants.ship_count, width = min_of(WIDEST_BAY, canvas->columns / count);
    hangar->bays = (struct rect){(canvas->columns - count * width) / 2, row, count * width, rows};
    for (int32_t ship = 0; ship < count; ship++)
        draw_bay(hangar, canvas, (struct rect){hangar->bays.x + ship * width, row, width, rows}, ship);
}

static void draw_ship_words(struct ui *ui, struct canvas *canvas, int32_t row)
{
    const struct hangar *hangar = page_state(ui);
    const int32_t ship = hangar->choice->ships[player_on_view(ui)];
    row += lines_centre(canvas, row, INK_WHITE, hangar->variants.ships[ship].line);
    lines_centre(canvas, row, INK_SALMON, ship_feat_text(hangar->session->profile, hangar->mode, ship).text);
}

/* What the heat pays, or how to open it. */
static struct choice_text heat_terms(const struct hangar *hangar)
{
    const struct setup *choice = hangar->choice;
    const int32_t percent = hangar->variants.heats[choice->heat].points_percent;
    struct choice_text out = {""};
    if (!(unlocks_of(hangar->session->profile, hangar->mode).heats >> choice->heat & 1))
        snprintf(out.text, sizeof out.text, "To unlock: win at heat %d", choice->heat - 1);
    else if (difficulty_has_heat(choice->difficulty))
        snprintf(out.text, sizeof out.text, "Heat %d: points x%d.%02d", choice->heat, percent / 100,
                 percent % 100);
    return out;
}

/* Each step's rule, bright if it is in force. */
static void draw_ladder(const struct hangar *hangar, struct canvas *canvas, struct rect box)
{
    const struct variants variants = hangar->variants;
    const uint32_t open = unlocks_of(hangar->session->profile, hangar->mode).heats;
    const int32_t chosen = hangar->choice->heat;
    char text[96];
    snprintf(text, sizeof text, "HEAT %d · %s", chosen, variants.heats[chosen].name);
    panel_draw(canvas, box, chosen > 0 ? INK_EMBER : INK_STEEL,
               chosen > 0 ? text : "Each win unlocks a heat, with one more rule");
    for (int32_t heat = 1; heat <= variants.most_heat; heat++) {
        const struct heat_step *step = &variants.heats[heat];
        const enum ink ink = heat == chosen ? INK_LEMON : heat < chosen ? INK_ORANGE : INK_ASH;
        if (box.width >= NAMED_LADDER_WIDTH)
            snprintf(text, sizeof text, " %2d  %-15s%-46s%+4d%%", heat, step->name, step->line,
                     step->points_percent - 100);
        else
            snprintf(text, sizeof text, "%2d %s", heat, step->line);
        text_draw(canvas, box.x + 1, box.y + heat, ink, INK_BLACK, text);
    }
    snprintf(text, sizeof text, " %.60s ", heat_terms(hangar).text);
    if (difficulty_has_heat(hangar->choice->difficulty))
        text_centre(canvas, box.x + box.width / 2, box.y + box.height - 1,
                    open >> chosen & 1 ? INK_CREAM : INK_SALMON, INK_BLACK, text);
}

static void draw_roomy(struct ui *ui, struct canvas *canvas)
{
    struct hangar *hangar = page_state(ui);
    const int32_t room = canvas->rows - 1 - LADDER_ROWS - WORDS_ROWS, bays = min_of(room, TALLEST_BAY);
    const int32_t heading = min_of(room - bays, HEADING_ROWS), gap = room - bays - heading >= 2;
    const int32_t ladder =
        canvas->columns >= CHOICES_WIDTH + NAMED_LADDER_WIDTH ? NAMED_LADDER_WIDTH : LADDER_WIDTH;
    const int32_t left = (canvas->columns - CHOICES_WIDTH - ladder) / 2;
    int32_t row = (room - bays - heading - 2 * gap) / 2;
    if (heading > 0)
        heading_draw(canvas, row, heading, hangar->mode->ink, "Hangar");
    row += heading;
    draw_bays(hangar, canvas, row, bays);
    row += bays + gap;
    draw_ship_words(ui, canvas, row);
    row += WORDS_ROWS + gap;
    page_draw_menu_in(ui, canvas, (struct rect){left, row, CHOICES_WIDTH, LADDER_ROWS}, "HANGAR");
    draw_ladder(hangar, canvas, (struct rect){left + CHOICES_WIDTH, row, ladder, LADDER_ROWS});
}

/* With room for only one thing's words: the heat's or the ship's, whichever is being chosen. */
static void draw_cramped(struct ui *ui, struct canvas *canvas)
{
    struct hangar *hangar = page_state(ui);
    const struct setup *choice = hangar->choice;
    const int32_t choices = 3 + choice->players, room = canvas->rows - 1 - 2 * WORDS_ROWS - choices;
    const int32_t bays = clamp(room - 2, LOW_BAY_ROWS, canvas->columns / 8 + 1);
    int32_t row = bays;
    draw_bays(hangar, canvas, 0, bays);
    if (page_top(ui)->cursor.selected != ROW_DIFFICULTY) {
        draw_ship_words(ui, canvas, row);
    } else if (difficulty_has_heat(choice->difficulty)) {
        row += lines_centre(canvas, row, INK_WHITE, hangar->variants.heats[choice->heat].line);
        caption_draw(canvas, row, INK_CREAM, heat_terms(hangar).text);
    }
    page_draw_menu_in(ui, canvas,
                      (struct rect){(canvas->columns - CHOICES_WIDTH) / 2, bays + 2 * WORDS_ROWS,
                                    CHOICES_WIDTH, choices + min_of(room - bays, 2)},
                      NULL);
}

static void draw_hangar(struct ui *ui, struct canvas *canvas)
{
    page_draw_sky(ui, canvas);
    if (canvas->columns >= CHOICES_WIDTH + LADDER_WIDTH &&
        canvas->rows > LADDER_ROWS + WORDS_ROWS + LOW_BAY_ROWS + 1)
        draw_roomy(ui, canvas);
    else
        draw_cramped(ui, canvas);
    footer_draw(canvas, "Left and Right choose · Enter: next · Esc goes back",
                "Left and Right choose · Esc goes back");
}

static const struct page hangar_page = {
    .state_size = sizeof(struct hangar),
    .draw = draw_hangar,
    .tick = page_tick_sky,
    .mouse = hangar_mouse,
    .fill = fill_hangar,
    .choose = choose_in_hangar,
    .activate = activate_in_hangar,
};

void page_choose_ship(struct ui *ui, const struct session *session, const struct mode *mode,
                      struct setup *choice)
{
    struct hangar *hangar = page_push(ui, &hangar_page);
    if (hangar)
        *hangar = (struct hangar){session, mode, choice, .variants = mode_variants(mode, choice->rules)};
}
