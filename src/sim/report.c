#include "sim/report.h"

void report_clear(struct report *report)
{
    report->facts.count = 0;
    report->map = (struct map_report){.row_count = 0};
    report->entity_count = 0;
}

struct facts *report_entity(struct report *report, uint32_t id, const char *kind, struct box box)
{
    report->entity_count += report->entity_count < MAX_ENTITIES;
    struct entity *entity = &report->entities[report->entity_count - 1];
    entity->id = id;
    entity->kind = kind;
    entity->box = box;
    entity->actor = NULL;
    entity->facts.count = 0;
    return &entity->facts;
}

struct facts *report_actor(struct report *report, const char *kind, const struct actor *actor)
{
    struct facts *facts = report_entity(report, actor->id, kind, actor_box(actor));
    report->entities[report->entity_count - 1].actor = actor;
    if (actor->hp > 0)
        facts_number(facts, "hp", actor->hp);
    return facts;
}

void report_pool(struct report *report, const char *kind, const struct actor *pool, size_t capacity)
{
    for (size_t i = 0; i < capacity; i++)
        if (pool[i].id != 0)
            report_actor(report, kind, &pool[i]);
}

static void facts_add(struct facts *facts, struct fact fact)
{
    if (facts->count < MAX_FACTS)
        facts->list[facts->count++] = fact;
}

void facts_number(struct facts *facts, const char *name, int32_t number)
{
    facts_add(facts, (struct fact){.name = name, .type = FACT_NUMBER, .number = number});
}

void facts_flag(struct facts *facts, const char *name, bool flag)
{
    facts_add(facts, (struct fact){.name = name, .type = FACT_FLAG, .number = flag});
}

void facts_word(struct facts *facts, const char *name, const char *word)
{
    facts_add(facts, (struct fact){.name = name, .type = FACT_WORD, .word = word});
}

void facts_counts(struct facts *facts, const char *name, struct counts counts)
{
    facts_add(facts, (struct fact){.name = name, .type = FACT_COUNTS, .counts = counts});
}

void facts_names(struct facts *facts, const char *name, struct counts counts)
{
    facts_add(facts, (struct fact){.name = name, .type = FACT_NAMES, .counts = counts});
}
