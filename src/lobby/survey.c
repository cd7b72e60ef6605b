#include "lobby/survey.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Each round wakes every game, so they come less often as the lobby fills. */
enum { ANSWER_PATIENCE = 300000, REST = 400000, REST_A_GAME = 40000 };

static void ask(struct survey *survey, const struct lobby *lobby, const struct socket_name *own, int64_t now)
{
    struct socket_name names[MAX_LISTED];
    const size_t count = lobby_scan(lobby, names);
    survey->question_count = 0;
    for (size_t i = 0; i < count; i++) {
        const int socket = strcmp(names[i].text, own->text) == 0 ? -1 : lobby_connect(lobby, &names[i]);
        if (socket >= 0)
            survey->questions[survey->question_count++] =
                (struct question){.name = names[i], .socket = socket};
    }
    survey->asking = true;
    survey->deadline = now + ANSWER_PATIENCE;
}

static void hang_up(struct question *question)
{
    if (question->socket >= 0)
        close(question->socket);
    question->socket = -1;
}

/* A game sends its listing in one small write. */
static void take_answer(struct question *question)
{
    uint8_t bytes[MAX_MESSAGE_SIZE];
    const ssize_t count = read(question->socket, bytes, sizeof bytes);
    if (count < 0 && (errno == EAGAIN || errno == EINTR))
        return;
    struct message message;
    size_t used = 0;
    question->answered = count > 0 && message_decode(&message, bytes, (size_t)count, &used) == DECODED &&
                         message.kind == MESSAGE_LISTING;
    if (question->answered)
        question->listing = message.listing;
    /* Listed as a game of no known version, so that whoever tries it is told what is wrong. */
    question->answered |= count > 0;
    hang_up(question);
}

/* Games in motion lead those that are not, and then the higher score. */
static int compare_games(const void *first, const void *second)
{
    const struct listed_game *a = first;
    const struct listed_game *b = second;
    const int moving = (b->listing.stance == STANCE_PLAYING) - (a->listing.stance == STANCE_PLAYING);
    const int ahead = (b->listing.score > a->listing.score) - (b->listing.score < a->listing.score);
    return moving != 0 ? moving : ahead != 0 ? ahead : strcmp(a->socket.text, b->socket.text);
}

static void finish_round(struct survey *survey, int64_t now)
{
    survey->count = 0;
    for (struct question *question = survey->questions; question < survey->questions + survey->question_count;
         question++) {
        hang_up(question);
        if (question->answered && question->listing.stance != STANCE_OVER)
            survey->games[survey->count++] = (struct listed_game){question->name, question->listing};
    }
    qsort(survey->games, survey->count, sizeof survey->games[0], compare_games);
    survey->asking = false;
    survey->rounds++;
    survey->deadline = now + REST + REST_A_GAME * (int64_t)survey->question_count;
    survey->question_count = 0;
}

bool survey_serve(struct survey *survey, const struct lobby *lobby, const struct socket_name *own,
                  int64_t now)
{
    if (!survey->asking && now < survey->deadline)
        return false;
    if (!survey->asking)
        ask(survey, lobby, own, now);
    bool awaited = false;
    for (size_t i = 0; i < survey->question_count; i++) {
        if (survey->questions[i].socket >= 0 && (!awaited || now >= survey->deadline))
            take_answer(&survey->questions[i]);
        awaited |= survey->questions[i].socket >= 0;
    }
    if (awaited && now < survey->deadline)
        return false;
    finish_round(survey, now);
    return true;
}

void survey_stop(struct survey *survey)
{
    for (size_t i = 0; i < survey->question_count; i++)
        hang_up(&survey->questions[i]);
    survey->count = survey->question_count = 0;
    survey->rounds = 0;
    survey->asking = false;
    survey->deadline = 0;
}

/* The round ends only when all have answered, so waiting for one at a time is enough. */
size_t survey_descriptors(const struct survey *survey, struct pollfd *watched)
{
    for (size_t i = 0; i < survey->question_count; i++) {
        if (survey->questions[i].socket >= 0) {
            *watched = (struct pollfd){survey->questions[i].socket, POLLIN, 0};
            return 1;
        }
    }
    return 0;
}
