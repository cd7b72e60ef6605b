#include "app/reply.h"

#include "play/race.h"
#include "util/date.h"
#include "util/variant_json.h"

#include <inttypes.h>
#include <string.h>

static const char *separator(size_t index)
{
    return index > 0 ? "," : "";
}

static void print_counts(const struct counts *counts, FILE *out)
{
    size_t printed = 0;
    fputc('{', out);
    for (size_t i = 0; i < counts->length; i++)
        if (counts->values[i] != 0)
            fprintf(out, "%s\"%s\":%d", separator(printed++), counts->name(counts->list, i),
                    counts->values[i]);
    fputc('}', out);
}

static void print_names(const struct counts *counts, FILE *out)
{
    size_t printed = 0;
    fputc('[', out);
    for (size_t i = 0; i < counts->length; i++)
        if (counts->values[i] != 0)
            fprintf(out, "%s\"%s\"", separator(printed++), counts->name(counts->list, i));
    fputc(']', out);
}

static void print_facts(const struct facts *facts, FILE *out)
{
    for (const struct fact *fact = facts->list; fact < facts->list + facts->count; fact++) {
        fprintf(out, ",\"%s\":", fact->name);
        if (fact->type == FACT_NUMBER)
            fprintf(out, "%d", fact->number);
        else if (fact->type == FACT_FLAG)
            fputs(fact->number ? "true" : "false", out);
        else if (fact->type == FACT_COUNTS)
            print_counts(&fact->counts, out);
        else if (fact->type == FACT_NAMES)
            print_names(&fact->counts, out);
        else
            fprintf(out, "\"%s\"", fact->word);
    }
}

static void print_tiles(const char *tiles, size_t count, FILE *out)
{
    fputc('"', out);
    for (size_t i = 0; i < count; i++) {
        if (tiles[i] == '"' || tiles[i] == '\\')
            fputc('\\', out);
        fputc(tiles[i], out);
    }
    fputc('"', out);
}

static void print_map(const struct map_report *map, FILE *out)
{
    fprintf(out, ",\"tile_size\":%d,\"legend\":{", map->tile_size);
    for (size_t i = 0; i < map->legend_count; i++) {
        fputs(separator(i), out);
        print_tiles(&map->legend[i].tile, 1, out);
        fprintf(out, ":\"%s\"", map->legend[i].meaning);
    }
    fputs("},\"map\":[", out);
    for (size_t i = 0; i < map->row_count; i++) {
        fputs(separator(i), out);
        print_tiles(map->rows[i], strlen(map->rows[i]), out);
    }
    fputc(']', out);
}

static void print_events(const struct reply *reply, const struct mode *mode, FILE *out)
{
    bool told[MAX_EVENT_KINDS] = {false};
    size_t printed = 0;
    fputs(",\"events\":{", out);
    for (size_t kind = 0; kind < mode->event_kind_count; kind++) {
        const char *name = mode->event_kinds[kind].name;
        if (!name || told[kind] || reply->event_counts[kind] == 0)
            continue;
        uint64_t count = 0;
        for (size_t other = kind; other < mode->event_kind_count; other++) {
            if (mode->event_kinds[other].name && strcmp(mode->event_kinds[other].name, name) == 0) {
                count += reply->event_counts[other];
                told[other] = true;
            }
        }
        fprintf(out, "%s\"%s\":%" PRIu64, separator(printed++), name, count);
    }
    fputc('}', out);
}

static void print_entities(const struct report *report, FILE *out)
{
    fputs(",\"entities\":[", out);
    for (size_t i = 0; i < report->entity_count; i++) {
        const struct entity *entity = &report->entities[i];
        const struct box box = entity->box;
        fprintf(out, "%s{\"id\":%" PRIu32 ",\"kind\":\"%s\",\"x\":%d,\"y\":%d,\"w\":%d,\"h\":%d",
                separator(i), entity->id, entity->kind, fixed_round(box.centre.x), fixed_round(box.centre.y),
                fixed_round(box.size.x), fixed_round(box.size.y));
        print_facts(&entity->facts, out);
        fputc('}', out);
    }
    fputc(']', out);
}

static void print_lead(const char *name, struct lead lead, FILE *out)
{
    if (lead.kind == LEAD_POINTS || lead.kind == LEAD_TICKS)
        fprintf(out, ",\"%s%s\":%d", name, lead.kind == LEAD_TICKS ? "_ticks" : "", lead.amount);
}

static void print_race(const struct play *play, const struct rival *rival, FILE *out)
{
    const struct lead result = race_result(play, rival);
    fprintf(out, ",\"rival\":{\"score\":%d", rival->challenge.score);
    if (rival->challenge.winning_ticks > 0)
        fprintf(out, ",\"ticks\":%" PRIu32, rival->challenge.winning_ticks);
    fprintf(out, ",\"stage\":%d", play->progress.stages);
    print_lead("lead", race_lead(play, rival, play->progress.stages), out);
    if (game_is_over(&play->run.state.game)) {
        fprintf(out, ",\"winner\":\"%s\"",
                result.amount > 0   ? "player"
                : result.amount < 0 ? "rival"
                                    : "draw");
        print_lead("margin", result, out);
    }
    fputc('}', out);
}

void reply_print(const struct reply *reply, const struct run *run, FILE *out)
{
    const struct game *game = &run->state.game;
    const struct report *report = play_report(run);

    fprintf(out, "{\"tick\":%" PRIu32 ",\"mode\":\"%s\",\"status\":\"%s\",\"level\":%d,\"score\":%d",
            game->tick, run->mode->id, phase_name(game->phase), game->level, game->score);
    print_facts(&report->facts, out);
    if (reply->setup)
        fprintf(out, ",\"protocol\":%d,\"seed\":\"%" PRIu64 "\",\"difficulty\":\"%s\",\"players\":%d",
                PROTOCOL_VERSION, reply->setup->seed, difficulty_name(game->difficulty), game->players);
    if (reply->setup && game->daily != 0)
        fprintf(out, ",\"daily\":\"%s\"", date_from_day(game->daily).text);
    if (reply->rival && reply->rival->exists)
        print_race(reply->racer, reply->rival, out);
    fprintf(out, ",\"field\":[%d,%d]", fixed_round(run->mode->field.x), fixed_round(run->mode->field.y));
    if (reply->setup) {
        fprintf(out, ",\"rules\":%d", game->rules);
        variant_print_json(mode_variants(run->mode, game->rules), game->players, game->ships, game->heat,
                           out);
    }
    if (reply->with_map && report->map.row_count > 0)
        print_map(&report->map, out);
    print_events(reply, run->mode, out);
    print_entities(report, out);
    fputs("}\n", out);
}
