#include "ui/arcade.h"

#include "profile/naming.h"
#include "ui/multiplayer.h"

const char *arcade_message(const struct ui *ui)
{
    if (ui->far)
        return ui->far->message;
    return profile_is_public(&ui->profile) ? ui->settings.texts[SETTING_MESSAGE] : "";
}

void arcade_look_for_partners(struct session *session)
{
    /* Looking would keep calling a machine that does not answer. */
    const struct via *via = session->together.lobby.via;
    if (!profile_is_public(session->profile) && !(via && via->state == VIA_UP))
        sharing_stop_listing(session);
    else if (session->together.search.goal == SEARCH_NONE)
        sharing_browse(session, SEARCH_LIST);
}

const struct listing *arcade_waiting_game(const struct session *session)
{
    const struct survey *survey = &session->together.survey;
    const struct listing *longest = NULL;
    for (const struct listed_game *game = survey->games; game < survey->games + survey->count; game++) {
        const struct listing *listing = &game->listing;
        if (listing->state == LISTING_WAITING && listing->open_seat != NO_SEAT &&
            listing_mode(listing, session->profile->modes) &&
            (!longest || listing->open_for_seconds > longest->open_for_seconds))
            longest = listing;
    }
    return longest;
}

void arcade_draw_crowd(const struct ui *ui, struct canvas *canvas, struct rect line)
{
    const int32_t logged_in = ui->far ? ui->far->logged_in : ui->logged_in;
    char text[24];
    snprintf(text, sizeof text, "%d online", logged_in);
    if (logged_in > 0)
        text_draw(canvas, line.x + line.width - 1 - text_width(text), line.y,
                  arcade_waiting_game(&ui->session) ? INK_LIME : INK_SILVER, INK_NONE, text);
}

bool arcade_draw_waiting(const struct session *session, struct canvas *canvas)
{
    const struct listing *listing = arcade_waiting_game(session);
    char text[sizeof(struct names_text) + 80];
    if (!listing)
        return false;
    snprintf(text, sizeof text, "%s waits for a partner in %s · Choose Together to join",
             listing_names(listing).text, listing_mode(listing, session->profile->modes)->title);
    if (text_width(text) > canvas->columns)
        snprintf(text, sizeof text, "%s waits for a partner", listing_names(listing).text);
    caption_draw(canvas, canvas->rows - 1, INK_LIME, text);
    return true;
}

struct activity ui_activity(const struct ui *ui)
{
    static const char *const doings[] = {[PAGE_MENU] = "menus",
                                         [PAGE_PLAYING] = "playing",
                                         [PAGE_WAITING] = "waiting",
                                         [PAGE_WATCHING] = "watching"};
    const struct session *session = &ui->session;
    const enum page_kind kind = page_top(ui)->page->kind;
    const bool follows_a_game = session->active || session->together.role == ROLE_SPECTATOR;
    const bool counts = session->active && play_counts(&session->play);
    return (struct activity){.doing = kind == PAGE_MENU && session->active ? "paused" : doings[kind],
                             .game = follows_a_game ? session->play.info.mode->id : "",
                             .name = naming_offered(&ui->profile, 0),
                             .counts = counts,
                             .can_continue = counts && !session->shared && profile_persists(&ui->profile)};
}

bool ui_follow_arcade(struct ui *ui, int32_t logged_in)
{
    const bool ruled = session_follow_rulings(&ui->session), changed = logged_in != ui->logged_in;
    if (ruled)
        profile_refresh_scores(&ui->profile);
    ui->logged_in = logged_in;
    return ruled || changed;
}
