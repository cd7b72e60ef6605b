#include "session/recorder.h"

void recorder_watch(struct recorder *recorder, struct play *play)
{
    if (!recorder->path || (recorder->first_only && recorder->written && recorder->run != play->info.id))
        return;
    play_insist_on_log(play);
    recorder->behind = true;
}

void recorder_catch_up(struct recorder *recorder, const struct play *play, struct problems *problems)
{
    if (!recorder->behind)
        return;
    struct problem why = {""};
    recorder->behind = false;
    recorder->written = true;
    recorder->run = play->info.id;
    recorder->at = play->progress.at;
    recorder->failed = !replay_save(play, recorder->path, &why);
    if (recorder->failed)
        problems_add(problems, recorder->path, 0, "%s", why.text);
}

void recorder_close(struct recorder *recorder, const struct play *play, struct problems *problems)
{
    recorder->behind |=
        recorder->written && recorder->run == play->info.id && recorder->at == play->progress.at;
    recorder_catch_up(recorder, play, problems);
}
