/* Who plays what in the lobby, and the ways to host, join and watch. */
#include "ui/multiplayer.h"

#include <string.h>

/* A mode's row has its place in the mode list. A game's comes from its run, so that it keeps the cursor. */
enum { ROW_JOIN = MAX_MODES, ROW_WATCH, ROW_GAMES = 2000, GAME_IDS = 1000000000 };
enum { MOST_GAMES_SHOWN = 18, ROOMY_ROWS = 22, WIDE_COLUMNS = 78 };

static int32_t row_of(const struct listing *listing)
{
    return ROW_GAMES + (int32_t)(listing->id % GAME_IDS);
}

static bool has_seat(const struct ui *ui, const struct listing *listing)
{
    return listing->open_seat != NO_SEAT || seeker_has_seat_held(&ui->session.together.seeker, listing);
}

static void open_together(struct ui *ui)
{
    sharing_browse(&ui->session, SEARCH_LIST);
}

static void add_game(const struct ui *ui, struct menu *menu, const struct listing *listing)
{
    const struct mode *mode = listing_mode(listing, ui->launch.modes);
    const bool open = has_seat(ui, listing);
    char level[24] = "";
    char spectators[24] = "";
    char value[sizeof menu->rows[0].value + 40];
    if (!mode)
        return;
    if (mode->level_name)
        snprintf(level, sizeof level, "%.10s %d", mode->level_name, listing->level);
    if (listing->spectators > 0)
        snprintf(spectators, sizeof spectators, "%d watching", listing->spectators);
    if (ui->columns >= WIDE_COLUMNS)
        snprintf(value, sizeof value, "%-10.10s %-9s %6d %-4s %s", mode->title, level, listing->score,
                 open ? "JOIN" : "", spectators);
    else
        snprintf(value, sizeof value, "%-9.9s %s", mode->title, open ? "JOIN" : "");
    struct menu_row *row =
        menu_add(menu, row_of(listing), listing_names(listing).text,
                 open ? "This game needs a second player. Enter joins it." : "Enter watches this game.");
    menu_row_set_value(row, value, false);
    row->ink = mode->ink;
}

static void fill_together(const struct ui *ui, struct menu *menu)
{
    const struct mode_list modes = ui->launch.modes;
    const struct survey *survey = &ui->session.together.survey;
    for (size_t i = 0; i < modes.count; i++) {
        char label[sizeof menu->rows[0].label];
        snprintf(label, sizeof label, "Host %s", modes.list[i]->title);
        if (modes.list[i]->max_players > 1)
            menu_add(menu, (int32_t)i, label, "A game for two, each in their own terminal.");
    }
    menu_add(menu, ROW_JOIN, "Join a game", "Join the player who has waited longest, or wait for one.");
    menu_add(menu, ROW_WATCH, "Watch", "Watch the game with the top score. Left and Right change games.");
    menu_add(menu, ROW_BACK, "Back", NULL);
    const size_t first_game = menu->count;
    for (size_t i = 0; i < survey->count && i < MOST_GAMES_SHOWN; i++)
        add_game(ui, menu, &survey->games[i].listing);
    if (menu->count > first_game)
        menu->rows[first_game].apart = true;
}

static void choose_selected(struct ui *ui);

static void choose_in_together(struct ui *ui, int32_t id, int32_t direction)
{
    const struct survey *survey = &ui->session.together.survey;
    struct search search = {.goal = id == ROW_JOIN ? SEARCH_SEAT : SEARCH_WATCH};
    (void)direction;
    for (const struct listed_game *game = survey->games; game < survey->games + survey->count; game++)
        if (row_of(&game->listing) == id)
            search = (struct search){.goal = has_seat(ui, &game->listing) ? SEARCH_SEAT : SEARCH_WATCH,
                                     .id = game->listing.id};
    if ((id < ROW_JOIN || search.goal == SEARCH_SEAT) && sharing_needs_name(&ui->session))
        page_ask_name(ui, &ui->profile, choose_selected);
    else if (id < ROW_JOIN)
        multiplayer_host(ui, (size_t)id);
    else
        multiplayer_seek(ui, search);
}

static void choose_selected(struct ui *ui)
{
    choose_in_together(ui, page_top(ui)->cursor.selected, 1);
}

static void draw_together(struct ui *ui, struct canvas *canvas)
{
    const size_t count = ui->session.together.survey.count;
    const struct via *via = ui->launch.lobby.via;
    char line[96] = "Nobody is playing here now";
    int32_t row = max_of(0, canvas->rows - ROOMY_ROWS) / 3;
    if (count > 0)
        snprintf(line, sizeof line, "%zu game%s being played", count, count == 1 ? "" : "s");
    if (via && count > 0)
        snprintf(line + strlen(line), sizeof line - strlen(line), " at %.40s", via->destination);
    else if (via)
        snprintf(line, sizeof line, "Nobody is playing at %.40s now", via->destination);
    page_draw_sky(ui, canvas);
    if (canvas->rows >= ROOMY_ROWS)
        row += heading_draw(canvas, row, canvas->rows / 5, INK_MINT, "Together") + 1;
    const char *trouble = multiplayer_link_trouble(&ui->launch.lobby);
    row += lines_centre(canvas, row, trouble ? INK_SALMON : INK_SILVER, trouble ? trouble : line);
    page_draw_menu(ui, canvas, row, canvas->rows - 2, "TOGETHER");
    footer_draw(canvas, "Esc goes back", "");
}

static void close_together(struct ui *ui)
{
    sharing_stop_listing(&ui->session);
}

const struct page together_page = {
    .open = open_together,
    .close = close_together,
    .draw = draw_together,
    .tick = page_tick_sky,
    .fill = fill_together,
    .choose = choose_in_together,
};
