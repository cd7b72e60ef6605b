#include "lobby/survey.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Each round wakes every game, so rounds are further apart when there are more games. */
enum { ANSWER_TIMEOUT = 300000, INTERVAL = 400000, INTERVAL_PER_GAME = 40000 };

static void open_query(struct query *query, const struct lobby *lobby)
{
    const int socket = lobby_connect(lobby, &query->name);
    query->channel = socket >= 0 ? malloc(sizeof *query->channel) : NULL;
    query->answered &= query->channel != NULL;
    if (query->channel)
        channel_open(query->channel, socket, 0);
    else if (socket >= 0)
        close(socket);
}

static void close_query(struct query *query)
{
    if (query->channel)
        channel_close(query->channel);
    free(query->channel);
    query->channel = NULL;
}

/* Takes the name out of the list, if it is there. */
static bool strike_off(struct socket_name *names, size_t *count, const struct socket_name *name)
{
    for (size_t i = 0; i < *count; i++) {
        if (strcmp(names[i].text, name->text) == 0) {
            names[i] = names[--*count];
            return true;
        }
    }
    return false;
}

static void ask(struct survey *survey, const struct lobby *lobby, const struct socket_name *own, int64_t now)
{
    struct socket_name names[MAX_LISTED];
    size_t count = lobby->via ? 0 : lobby_scan(lobby, names), kept = 0;
    survey->deadline = now + ANSWER_TIMEOUT;
    survey->stage = lobby->via && !via_scan(lobby->via, names, &count) ? SURVEY_SCANNING : SURVEY_ASKING;
    if (survey->stage == SURVEY_SCANNING)
        return;
    strike_off(names, &count, own);
    for (struct query *query = survey->queries; query < survey->queries + survey->query_count; query++) {
        if (strike_off(names, &count, &query->name))
            survey->queries[kept++] = *query;
        else
            close_query(query);
    }
    for (size_t i = 0; i < count; i++)
        survey->queries[kept++] = (struct query){.name = names[i]};
    survey->query_count = kept;
    for (struct query *query = survey->queries; query < survey->queries + kept; query++)
        if (!query->channel)
            open_query(query, lobby);
}

static void take_answer(struct query *query)
{
    struct message message;
    const enum receive_result received = channel_receive(query->channel, &message, 0);
    if (received == RECEIVED_NOTHING)
        return;
    /* Nonsense is listed as a game of no known version, so that whoever tries it is told what is wrong. */
    query->answered = received != RECEIVED_END;
    query->listing = received == RECEIVED_MESSAGE && message.kind == MESSAGE_LISTING
                         ? message.listing
                         : (struct listing){.protocol = 0};
    query->missed = 0;
    close_query(query);
}

/* Games that are being played come first, and then higher scores. */
static int compare_games(const void *first, const void *second)
{
    const struct listed_game *a = first;
    const struct listed_game *b = second;
    const int moving = (b->listing.state == LISTING_PLAYING) - (a->listing.state == LISTING_PLAYING);
    const int ahead = (b->listing.score > a->listing.score) - (b->listing.score < a->listing.score);
    return moving != 0 ? moving : ahead != 0 ? ahead : strcmp(a->socket.text, b->socket.text);
}

static void finish_round(struct survey *survey, int64_t now)
{
    survey->count = 0;
    for (struct query *query = survey->queries; query < survey->queries + survey->query_count; query++) {
        query->missed += query->channel != NULL;
        if (query->answered && query->missed <= 1 && query->listing.state != LISTING_OVER)
            survey->games[survey->count++] = (struct listed_game){query->name, query->listing};
    }
    qsort(survey->games, survey->count, sizeof survey->games[0], compare_games);
    survey->stage = SURVEY_RESTING;
    survey->rounds++;
    survey->deadline = now + INTERVAL + INTERVAL_PER_GAME * (int64_t)survey->query_count;
}

bool survey_serve(struct survey *survey, const struct lobby *lobby, const struct socket_name *own,
                  int64_t now)
{
    if (survey->stage == SURVEY_SCANNING || (survey->stage == SURVEY_RESTING && now >= survey->deadline))
        ask(survey, lobby, own, now);
    if (survey->stage != SURVEY_ASKING)
        return false;
    bool awaited = false;
    for (size_t i = 0; i < survey->query_count; i++) {
        if (survey->queries[i].channel && (!awaited || now >= survey->deadline))
            take_answer(&survey->queries[i]);
        awaited |= survey->queries[i].channel != NULL;
    }
    if (awaited && now < survey->deadline)
        return false;
    finish_round(survey, now);
    return true;
}

void survey_stop(struct survey *survey)
{
    for (size_t i = 0; i < survey->query_count; i++)
        close_query(&survey->queries[i]);
    survey->count = survey->query_count = 0;
    survey->rounds = 0;
    survey->stage = SURVEY_RESTING;
    survey->deadline = 0;
}

/* The round ends only when all have answered, so waiting for one at a time is enough. */
size_t survey_descriptors(const struct survey *survey, struct pollfd *watched)
{
    for (size_t i = 0; survey->stage == SURVEY_ASKING && i < survey->query_count; i++) {
        if (survey->queries[i].channel) {
            *watched = (struct pollfd){survey->queries[i].channel->socket, POLLIN, 0};
            return 1;
        }
    }
    return 0;
}
