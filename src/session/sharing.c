#include "session/sharing.h"

#include "profile/naming.h"
#include "profile/unlocks.h"
#include "session/parts.h"

#include <string.h>

static bool has_name(const struct profile *profile)
{
    return naming_chosen(profile, 0).text[0] != '\0';
}

/* A public arcade has asked already, and one that is reached by --via may know the player. */
bool sharing_needs_name(const struct session *session)
{
    const struct via *via = session->together.lobby.via;
    const bool known = via && via->name.text[0] != '\0' && strcmp(via->name.text, GUEST_NAME) != 0;
    return !profile_is_public(session->profile) && !has_name(session->profile) && !known;
}

void sharing_introduce(struct session *session)
{
    const struct profile *profile = session->profile;
    session->together.name = has_name(profile)
                                 ? naming_chosen(profile, 0)
                                 : name_from_text(profile_is_public(profile) ? GUEST_NAME : ANONYMOUS);
    if (session->together.via && has_name(profile))
        via_introduce(session->together.via, &session->together.name);
}

void sharing_list(struct session *session, int64_t now)
{
    if (!session->options.lists_games)
        return;
    sharing_introduce(session);
    together_host(&session->together, false, now);
}

void sharing_host(struct session *session, const struct mode *mode, struct setup setup, int64_t now)
{
    struct name *names = session->play.info.names;
    setup.players = MAX_PLAYERS;
    setup.ships[1] = 0; /* until the joiner brings one */
    session_set_up(session, mode, setup);
    sharing_introduce(session);
    names[0] = *together_name(&session->together);
    names[1] = (struct name){""};
    session_adopt(session, true, 0);
    session->waiting = true;
    session->countdowns = 0;
    together_host(&session->together, true, now);
}

void sharing_seek(struct session *session, struct search search, const struct setup choices[MAX_MODES])
{
    for (size_t mode = 0; mode < MAX_MODES; mode++)
        session->together.ships[mode] = choices[mode].ships[0];
    session_put_aside(session);
    profile_refresh(session->profile);
    sharing_introduce(session);
    together_seek(&session->together, search);
}

void sharing_browse(struct session *session, enum search_goal goal)
{
    sharing_introduce(session);
    together_seek(&session->together, (struct search){.goal = goal});
}

void sharing_stop_listing(struct session *session)
{
    if (session->together.search.goal == SEARCH_LIST)
        sharing_browse(session, SEARCH_NONE);
}

void sharing_hang_up(struct session *session)
{
    together_hang_up(&session->together);
}

const char *sharing_partner(const struct session *session)
{
    return together_listing(&session->together)->names[other_seat(session->seat)].text;
}

static void take_seat(struct session *session)
{
    struct play *play = &session->play;
    const int32_t seat = together_seat(&session->together);
    /* One who takes an empty seat leaves the score and the medals to the pair that made them. */
    const bool began_it = strcmp(play->info.names[seat].text, together_name(&session->together)->text) == 0;
    /* The heat is the host's choice, so only the ship must be open here. */
    const struct setup own = {
        .rules = play->info.setup.rules, .players = 1, .ships = {play->info.setup.ships[seat]}};
    play->terms = (struct terms){.counts = began_it && unlocks_allow(session->profile, play->info.mode, &own),
                                 .logged = true};
    play->info.date = session->profile->today;
    session_adopt(session, true, seat);
    session->waiting = false;
    session->countdowns = -1;
}

/* The host says whether the run is in motion, and both processes follow. */
static void follow_listing(struct session *session, struct sharing_news *news)
{
    const struct listing *listing = together_listing(&session->together);
    news->resumed = listing->state == LISTING_PLAYING && listing->countdowns != session->countdowns;
    news->halted = listing->state != LISTING_PLAYING && listing->state < LISTING_OVER && !session->waiting;
    if (news->resumed) {
        session->countdowns = listing->countdowns;
        session->waiting = false;
    } else if (news->halted) {
        session->waiting = true;
        session_keep(session, false);
    }
}

static void follow_partner(struct session *session, struct sharing_news *news)
{
    /* The pair's score is final, whatever becomes of this process. */
    if (news->lobby & NEWS_PARTNER_LEFT)
        session_keep(session, true);
    if (news->lobby & NEWS_LEFT_BEHIND)
        session_put_aside(session);
    if (session->together.role != ROLE_NONE)
        follow_listing(session, news);
}

/* Each player types their own name at the end, and the row that both write must have both. */
static void take_partners_name(struct session *session)
{
    struct name *name = &session->play.info.names[other_seat(session->seat)];
    const char *partner = sharing_partner(session);
    if (session->play.progress.aided || partner[0] == '\0' || strcmp(name->text, partner) == 0)
        return;
    *name = name_from_text(partner);
    session_keep(session, true);
}

struct sharing_news sharing_serve(struct session *session, bool ready, int64_t now)
{
    struct together *together = &session->together;
    const enum role role = together->role;
    struct sharing_news news = {.lobby = together_serve(together, ready, now)};
    if (news.lobby & NEWS_ERROR)
        problems_add(session->profile->problems, together->error_path, 0, "%s", together->error);
    news.joined = (news.lobby & NEWS_STARTED) && together->role != ROLE_SPECTATOR;
    if (news.joined)
        take_seat(session);
    news.changed = (news.lobby & ~(uint32_t)NEWS_TICKS) != 0 || role != together->role;

    if (session->shared && session->active)
        follow_partner(session, &news);
    else
        news.lobby &= NEWS_STARTED | NEWS_LISTING;
    if (session->shared && !session->active && together_is_shared(together) && (news.lobby & NEWS_LISTING))
        take_partners_name(session);
    news.has_ticks = session->active && session->play.following && (news.lobby & NEWS_TICKS) &&
                     !client_is_far_behind(&together->client);
    return news;
}
