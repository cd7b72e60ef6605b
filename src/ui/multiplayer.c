#include "ui/multiplayer.h"

#include "ui/far_view.h"
#include "ui/runs.h"

void multiplayer_host(struct ui *ui, size_t mode)
{
    ui->mode = mode;
    sharing_host(&ui->session, ui_mode(ui), ui_chosen_setup(ui), ui->now);
    ui_show_run(ui);
    page_go(ui, &waiting_page);
}

void multiplayer_seek(struct ui *ui, struct search search)
{
    sharing_seek(&ui->session, search, ui->choices);
    page_go(ui, search.goal == SEARCH_SEAT ? &waiting_page : &watch_page);
}

void multiplayer_play_again(struct ui *ui)
{
    if (ui->session.together.role == ROLE_HOST)
        multiplayer_host(ui, ui->mode);
    else
        multiplayer_seek(ui, (struct search){.goal = SEARCH_SEAT, .mode = ui_mode(ui)});
}

void multiplayer_leave(struct ui *ui)
{
    session_put_aside(&ui->session);
    page_go(ui, &title_page);
    page_push(ui, &together_page);
}

static void show_forecast(struct ui *ui)
{
    struct fresh_events fresh;
    together_foresee(&ui->session.together, &fresh);
    game_view_foresee(&ui->view, &ui->session.play.run, &fresh, &ui->cues);
}

bool multiplayer_tick(struct ui *ui, struct command command)
{
    struct together *together = &ui->session.together;
    const int32_t countdown = together_countdown(together);
    const bool drives = together_beat(together, command);
    game_view_count_down(&ui->view, countdown, &ui->cues);
    if (drives)
        ui_advance(ui);
    else if (together->role == ROLE_JOINER && countdown == 0)
        show_forecast(ui);
    return countdown == 0;
}

const char *multiplayer_link_trouble(const struct lobby *lobby)
{
    const struct via *via = lobby->via;
    if (!via || via->state == VIA_UP)
        return NULL;
    return via->failure.text[0] != '\0' ? via->failure.text : "Connecting...";
}

struct names_text listing_names(const struct listing *listing)
{
    const char *first = listing->names[0].text;
    const char *second = listing->names[1].text;
    struct names_text names;
    snprintf(names.text, sizeof names.text, "%s%s%s", first,
             first[0] != '\0' && second[0] != '\0' ? " & " : "", second);
    return names;
}

static void tell_of_partner(struct ui *ui, uint32_t news)
{
    if (news & NEWS_PARTNER_CAME) {
        ui_cue(ui, SOUND_LEVEL_START);
        game_view_tell(&ui->view, "%s has joined", sharing_partner(&ui->session));
    }
    if (news & NEWS_PARTNER_CUT_OFF) {
        ui_cue(ui, SOUND_MENU_BACK);
        ui->view.message_ticks = 0;
    }
    if (news & NEWS_PARTNER_LEFT)
        game_view_tell(&ui->view, "The autopilot takes over");
    if (news & NEWS_LEFT_BEHIND) {
        ui_tell(ui, "Your partner has continued without you. You can join again.");
        multiplayer_leave(ui);
    }
}

bool ui_serve_lobby(struct ui *ui, bool ready, int64_t now)
{
    ui->now = now;
    struct sharing_news news = sharing_serve(&ui->session, ready, now);
    news.changed |= far_view_serve(ui);
    if (news.joined)
        ui_show_run(ui);
    else if (news.lobby & NEWS_STARTED)
        game_view_open(&ui->view, &ui->session);
    tell_of_partner(ui, news.lobby);
    if (news.resumed)
        ui_show_resumed(ui);
    if (news.halted)
        page_go(ui, &waiting_page);
    /* At once, since they may come while no page ticks. */
    while (news.has_ticks && ui->session.active && ui_advance(ui))
        continue;
    if (news.has_ticks && !ui->session.active && ui->session.together.role == ROLE_JOINER)
        show_forecast(ui);
    return news.changed || (news.has_ticks && (ui->session.waiting || !ui->session.active));
}
