#include "lobby/survey.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Each round wakes every game, so rounds are further apart when there are more games. */
enum { ANSWER_TIMEOUT = 300000, INTERVAL = 400000, INTERVAL_PER_GAME = 40000 };

static void close_query(struct query *query)
{
    if (query->socket >= 0)
        close(query->socket);
    query->socket = -1;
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
        survey->queries[kept++] = (struct query){.name = names[i], .socket = -1};
    survey->query_count = kept;
    for (struct query *query = survey->queries; query < survey->queries + kept; query++) {
        if (query->socket < 0)
            query->socket = lobby_connect(lobby, &query->name);
        query->answered &= query->socket >= 0;
    }
}

/* A game sends its listing in one small write. */
static void take_answer(struct query *query)
{
    uint8_t bytes[MAX_MESSAGE_SIZE];
    const ssize_t count = read(query->socket, bytes, sizeof bytes);
    if (count < 0 && (errno == EAGAIN || errno == EINTR))
        return;
    struct message message;
    size_t used = 0;
    query->answered = count > 0 && message_decode(&message, bytes, (size_t)count, &used) == DECODED &&
                      message.kind == MESSAGE_LISTING;
    query->listing = query->answered ? message.listing : (struct listing){.protocol = 0};
    query->missed = 0;
    /* Listed as a game of no known version, so that whoever tries it is told what is wrong. */
    query->answered |= count > 0;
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
        query->missed += query->socket >= 0;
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
        if (survey->queries[i].socket >= 0 && (!awaited || now >= survey->deadline))
            take_answer(&survey->queries[i]);
        awaited |= survey->queries[i].socket >= 0;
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
        if (survey->queries[i].socket >= 0) {
            *watched = (struct pollfd){survey->queries[i].socket, POLLIN, 0};
            return 1;
        }
    }
    return 0;
}
