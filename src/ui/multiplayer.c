#include "ui/multiplayer.h"

#include "ui/far_view.h"
#include "ui/page.h"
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
        ui_cue(ui, SOUND_LEVEL_START, 0);
        game_view_tell(&ui->view, "%s has joined", sharing_partner(&ui->session));
    }
    if (news & NEWS_PARTNER_LEFT)
        game_view_tell(&ui->view, "The autopilot takes over");
    if (news & NEWS_LEFT_BEHIND) {
        ui_tell(ui, "Your partner has played on without you. The seat is open, if you want it back.");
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
    /* At once, and not at this process's own next tick, which would add to the wait for a key's effect. */
    while (news.has_ticks && ui->session.active && ui_advance(ui))
        ui->view.opening_ticks = ui->view.countdown_ticks = 0;
    return news.changed;
}
