/* A game's medals: all on a shelf, a list to choose from, and the chosen one large. */
#include "profile/achievements.h"
#include "profile/unlocks.h"
#include "ui/pages/pages.h"
#include "ui/widgets/medal_view.h"

#include <string.h>

/* The medals' ids are their places in the mode's table. */
enum {
    LIST_WIDTH = 40,
    CASE_WIDTH = 38,
    GOAL_ROWS = 2,
    WORDS_ROWS = GOAL_ROWS + 2,
    NARROWEST_PLACE = 5, /* on the shelf, for a medal to be told from its neighbours */
    SMALLEST_SHELF = 4,
    LARGER_SHELF = 7
};

/* The rows of the screen: the fewest with a shelf, with a larger one, and those that a spaced list leaves. */
enum { SHELF_SCREEN = 20, TALL_SCREEN = 40, AROUND_AN_AIRY_LIST = 10 };

struct medals_view {
    const struct profile *profile;
    const struct mode *mode;
    int32_t rows; /* of the screen, as last drawn */
};

static void fill_medals(const struct ui *ui, struct menu *menu)
{
    const struct medals_view *view = page_state(ui);
    const struct mode *mode = view->mode;
    for (size_t i = 0; i < achievements_medal_count(mode); i++) {
        const struct medal *medal = &mode->medals->list[i];
        const int32_t day = achievements_day_won(view->profile, mode, medal);
        struct menu_row *row = menu_add(menu, (int32_t)i, medal->name, NULL);
        row->apart = view->rows >= 2 * (int32_t)mode->medals->count + AROUND_AN_AIRY_LIST;
        row->ink = day != 0 ? medal_ink(medal) : INK_ASH;
        menu_row_set_value(
            row, day != 0 ? "won" : medal_figures(medal, achievements_best(view->profile, mode, medal)).text,
            false);
    }
    menu_add(menu, ROW_BACK, "Back", NULL)->apart = true;
}

static void choose_medal(struct ui *ui, int32_t id, int32_t direction)
{
    (void)direction;
    page_top(ui)->cursor.selected = id;
}

static void draw_words(const struct medals_view *view, struct canvas *canvas, struct rect box,
                       const struct medal *medal)
{
    const struct mode *mode = view->mode;
    const int32_t day = achievements_day_won(view->profile, mode, medal),
                  best = achievements_best(view->profile, mode, medal);
    const struct figures_text figures = medal_figures(medal, best);
    const struct rect last = {box.x, box.y + GOAL_ROWS, box.width, 1};
    char line[48];
    if (text_width(medal->goal) <= box.width)
        text_centre(canvas, box.x + box.width / 2, box.y, INK_FROST, INK_BLACK, medal->goal);
    else
        paragraph_draw(canvas, (struct rect){box.x, box.y, box.width, GOAL_ROWS}, INK_FROST, INK_BLACK,
                       medal->goal);
    snprintf(line, sizeof line, "Won on %s", date_from_day(day).text);
    if (day == 0 && figures.text[0] != '\0')
        meter_draw(canvas, last, scale(ALL_THE_WAY, min_of(best, medal->target), medal->target),
                   medal_ink(medal), figures.text);
    else
        text_centre(canvas, box.x + box.width / 2, last.y, day != 0 ? medal_ink(medal) : INK_ASH, INK_BLACK,
                    day != 0 ? line : "Not won yet");
    snprintf(line, sizeof line, "On %s or harder", difficulty_name(medal->least_difficulty));
    if (day == 0 && medal->least_difficulty > DIFFICULTY_EASY &&
        !strstr(medal->goal, difficulty_name(medal->least_difficulty)))
        text_centre(canvas, box.x + box.width / 2, last.y + 1, INK_ASH, INK_BLACK, line);
}

static void draw_case(const struct medals_view *view, struct canvas *canvas, struct rect box,
                      const struct medal *medal)
{
    const struct rect size = medal_size(canvas, box.height - 2 - WORDS_ROWS);
    const bool won = achievements_day_won(view->profile, view->mode, medal) != 0;
    const struct stamp stamp = medal_stamp(canvas, medal, won, size.height);
    const int32_t spare = box.height - 2 - WORDS_ROWS - size.height, top = box.y + 1 + spare / 2;
    const struct variants variants = mode_variants(view->mode, 0);
    char title[64];
    snprintf(title, sizeof title, "%s", medal->name);
    for (int32_t ship = 0; ship < variants.ship_count; ship++)
        if (unlocks_feat(view->mode, ship) == medal)
            snprintf(title, sizeof title, "%s · unlocks %s", medal->name, variants.ships[ship].name);
    panel_draw(canvas, box, won ? medal_ink(medal) : INK_STONE, title);
    stamp_centre(canvas, &stamp, box.x + box.width / 2, 2 * top + size.height);
    draw_words(view, canvas,
               (struct rect){box.x + 2, top + size.height + (spare > 0), box.width - 4, WORDS_ROWS}, medal);
}

static void draw_medals(struct ui *ui, struct canvas *canvas)
{
    struct medals_view *view = page_state(ui);
    const struct mode *mode = view->mode;
    const medal_set won = achievements_medals(view->profile, mode);
    const int32_t count = (int32_t)achievements_medal_count(mode);
    const bool wide = canvas->columns >= LIST_WIDTH + CASE_WIDTH;
    const bool large =
        canvas->rows >= TALL_SCREEN && canvas->columns > count * medal_size(canvas, LARGER_SHELF).width;
    const int32_t shelf = canvas->rows < SHELF_SCREEN || canvas->columns < count * NARROWEST_PLACE
                              ? 0
                              : medal_size(canvas, large ? LARGER_SHELF : SMALLEST_SHELF).height;
    const int32_t room = canvas->rows - 1 - shelf - (shelf > 0) - (wide ? 0 : WORDS_ROWS);
    const int32_t height = min_of(room, max_of(count + 4, wide ? canvas->rows * 2 / 3 + 2 : 0));
    const int32_t top = (room - height) / 2;
    const struct rect list = {(canvas->columns - LIST_WIDTH - (wide ? CASE_WIDTH : 0)) / 2,
                              top + shelf + (shelf > 0), LIST_WIDTH, height};
    char title[64];
    snprintf(title, sizeof title, "%s medals · %s", mode->title, medal_tally(mode, won).text);
    view->rows = canvas->rows;
    page_draw_sky(ui, canvas);
    page_draw_menu_in(ui, canvas, list, title);

    const int32_t selected = page_top(ui)->cursor.selected;
    if (shelf > 0) {
        const struct shelf places =
            medal_shelf_draw(canvas, (struct rect){0, top, canvas->columns, shelf}, mode, ~0U, won);
        canvas_glyph(canvas, places.first + places.step * min_of(selected, count - 1), top + shelf, U'▲',
                     INK_YELLOW, INK_BLACK);
    }
    const struct medal *medal = &mode->medals->list[min_of(selected, count - 1)];
    if (wide)
        draw_case(view, canvas, (struct rect){list.x + LIST_WIDTH, list.y, CASE_WIDTH, height}, medal);
    else if (selected != ROW_BACK)
        draw_words(view, canvas, (struct rect){list.x, list.y + height, LIST_WIDTH, WORDS_ROWS}, medal);
    footer_draw(canvas, "Practice and demos win no medals · Esc goes back", "Esc goes back");
}

void page_show_medals(struct ui *ui, struct profile *profile, const struct mode *mode)
{
    static const struct page page = {.state_size = sizeof(struct medals_view),
                                     .draw = draw_medals,
                                     .fill = fill_medals,
                                     .choose = choose_medal};
    struct medals_view *view = page_push(ui, &page);
    profile_refresh(profile);
    if (view)
        *view = (struct medals_view){.profile = profile, .mode = mode};
}
