#include "app/speaker.h"

#include <stdlib.h>

static void decide(struct speaker *speaker, const struct arcade *arcade)
{
    static const enum sound_choice choices[] = {
        [SWITCH_AUTO] = SOUND_CHOICE_AUTO, [SWITCH_ON] = SOUND_CHOICE_ON, [SWITCH_OFF] = SOUND_CHOICE_OFF};
    const int32_t choice = arcade->settings.values[SETTING_SOUND];
    if (speaker->configured && choice == speaker->choice)
        return;
    speaker->configured = true;
    speaker->choice = choice;
    speaker->decision = sound_decide(choices[choice], getenv("SSH_CONNECTION"), getenv("PULSE_SERVER"));
    if (arcade->launch.kiosk)
        speaker->decision = (struct sound_decision){.reason = "No sound on a shared host"};
    sound_stop(&speaker->link);
    const char *folder = arcade->paths.sounds;
    if (speaker->decision.play)
        sound_start(&speaker->link,
                    (struct sound_options){folder[0] != '\0' ? folder : NULL, speaker->decision.forwarded});
}

void speaker_update(struct speaker *speaker, struct arcade *arcade)
{
    const int32_t *values = arcade->settings.values;
    struct sound_link *link = &speaker->link;
    decide(speaker, arcade);
    sound_levels(link, (struct sound_levels){{values[SETTING_MUSIC] != 0, values[SETTING_MUSIC_VOLUME]},
                                             {values[SETTING_EFFECTS] != 0, values[SETTING_EFFECTS_VOLUME]}});
    sound_music(link, arcade->music);
    sound_lift(link, arcade->music != SOUND_NONE && arcade->music == arcade->lifted_music);
    for (size_t i = 0; i < arcade->cue_count; i++)
        sound_effect(link, arcade->cues[i].sound, arcade->cues[i].pan);
    arcade->cue_count = 0;

    arcade->no_sound = speaker->decision.play ? sound_problem(link) : speaker->decision.reason;
    for (const char *report; (report = sound_report(link, speaker->reports_told)) != NULL;
         speaker->reports_told++)
        problems_add(&arcade->notices.incoming, NULL, 0, "%s", report);
}
