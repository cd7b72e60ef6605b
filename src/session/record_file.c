#include "session/record_file.h"

void record_file_watch(struct record_file *record_file, struct play *play)
{
    if (!record_file->path ||
        (record_file->first_only && record_file->written && record_file->run != play->info.id))
        return;
    play_insist_on_log(play);
    record_file->behind = true;
}

void record_file_catch_up(struct record_file *record_file, const struct play *play, struct problems *problems)
{
    if (!record_file->behind)
        return;
    struct problem why = {""};
    record_file->behind = false;
    record_file->written = true;
    record_file->run = play->info.id;
    record_file->at = play->progress.at;
    record_file->failed = !replay_save(play, record_file->path, &why);
    if (record_file->failed)
        problems_add(problems, record_file->path, 0, "%s", why.text);
}

void record_file_close(struct record_file *record_file, const struct play *play, struct problems *problems)
{
    record_file->behind |=
        record_file->written && record_file->run == play->info.id && record_file->at == play->progress.at;
    record_file_catch_up(record_file, play, problems);
}
