/* The table of flags, and --help. */
#include "app/options.h"

#include "modes/registry.h"

const struct flag all_flags[FLAG_COUNT] = {
    [FLAG_DIFFICULTY] = {"difficulty", "NAME", "easy, normal, hard; survival in overdrive and mothership"},
    [FLAG_PLAYERS] = {"players", "1|2", "two can share the keyboard in overdrive and reef"},
    [FLAG_SHIP] = {"ship", "NAME[,NAME]", "overdrive's ship; with a locked one, you practise"},
    [FLAG_HEAT] = {"heat", "0-10", "in overdrive; normal is 0, and hard is 5"},
    [FLAG_RULES] = {"rules", "N", "play an earlier version of a game's rules, as practice"},
    [FLAG_LEVEL] = {"level", "N", "practise from this wave, level or room; saves nothing"},
    [FLAG_SEED] = {"seed", "N", "the seed for random choices, 0 to 2^64-1"},
    [FLAG_DAILY] = {"daily", "[=DATE]", "today's run; another day, YYYY-MM-DD, is practice"},
    [FLAG_DEMO] = {"demo", NULL, "watch the autopilot play; saves nothing"},
    [FLAG_HOST] = {"host", NULL, "open a game for two, and wait for a friend to join"},
    [FLAG_JOIN] = {"join", NULL, "join a game that is waiting for a partner"},
    [FLAG_WATCH] = {"watch", NULL, "watch the game with the highest score"},
    [FLAG_LOBBY] = {"lobby", "DIR", "meet in this folder, which several accounts can share"},
    [FLAG_VIA] = {"via", "DEST", "use the lobby and score tables of DEST, through ssh"},
    [FLAG_SERVE] = {"serve", NULL, "answer another machine's --via; ssh runs this"},
    [FLAG_RECORD] = {"record", "FILE", "also write the run to this file, as a replay"},
    [FLAG_REPLAY] = {"replay", "FILE", "watch a replay"},
    [FLAG_CAST] = {"cast", "FILE", "with --replay: write it as an asciinema recording"},
    [FLAG_SIZE] = {"size", "COLSxROWS", "the size for --cast; 80x24 by default"},
    [FLAG_VERIFY] = {"verify", "FILE...", "check replays, and print the results as JSON"},
    [FLAG_RACE] = {"race", "FILE", "race a replay, with the same setup"},
    [FLAG_CHALLENGE] = {"challenge", "CODE", "try to beat the score in a friend's code"},
    [FLAG_SHARE] = {"share", "[FILE]", "print the result and code of FILE or today's daily"},
    [FLAG_SPEED] = {"speed", "N", "50 to 100 percent; a slowed run is not ranked"},
    [FLAG_COLOR] = {"color", "WHICH", "auto, 24bit, 256, 16, 8 or mono"},
    [FLAG_GLYPHS] = {"glyphs", "WHICH", "auto, blocks, ascii, octants or pixels"},
    [FLAG_FPS] = {"fps", "N", "frames a second, 1 to 60; the speed never changes"},
    [FLAG_MAX_KBPS] = {"max-kbps", "N", "cap the output, in kilobits a second"},
    [FLAG_SOUND] = {"sound", "WHEN", "auto, on or off; auto is silent over SSH"},
    [FLAG_CONFIG] = {"config", "FILE", "use this settings file"},
    [FLAG_PRINT_CONFIG] = {"print-config", NULL, "print the settings in force, as a settings file"},
    [FLAG_SCORES] = {"scores", NULL, "print the score tables"},
    [FLAG_JSON] = {"json", NULL, "with --scores or --admin: print JSON"},
    [FLAG_KIOSK] = {"kiosk", NULL, "a public arcade over SSH: man megamania-hosting"},
    [FLAG_MAX_PLAYERS] = {"max-players", "N", "with --kiosk: the most logins at once; 100 by default"},
    [FLAG_ADMIN] = {"admin", "COMMAND", "manage an arcade: who, rename, remove, ban, forget..."},
    [FLAG_HEADLESS] = {"headless", NULL, "for bots: read commands, and print the state as JSON"},
    [FLAG_HELP] = {"help", NULL, "print this help"},
    [FLAG_VERSION] = {"version", NULL, "print the version"},
};

void options_print_help(FILE *out)
{
    fputs("Usage: megamania [MODE] [OPTION]...\nArcade games for the terminal. With no MODE, opens the title "
          "screen.\n\nModes:\n",
          out);
    for (size_t i = 0; i < all_modes.count; i++)
        fprintf(out, "  %-20s%s\n", all_modes.list[i]->id, all_modes.list[i]->guide.tagline);
    fputs("\nOptions:\n", out);
    for (const struct flag *flag = all_flags; flag < all_flags + FLAG_COUNT; flag++) {
        char usage[32];
        snprintf(usage, sizeof usage, "--%s%s%s", flag->name,
                 flag_argument_is_optional(flag) && flag->argument[1] == '=' ? "" : " ",
                 flag->argument ? flag->argument : "");
        fprintf(out, "  %-20s%s\n", usage, flag->help);
    }
    fputs("\nArrows or WASD move, Space fires, Esc pauses. `man megamania` has the rest.\n", out);
}
