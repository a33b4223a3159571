// Grows a game step by step. Each step adds a resource with a way to make it, a better way to make
// an old one, an effect or a piece of story, priced in what there is so far.
#include "c/idle/planted.h"

#include <string.h>

enum { MAX_THINGS = 200 };

typedef struct {
    pl_buf text;
    int ids[MAX_THINGS], count;
} section;

typedef struct {
    pl_arena *arena;
    pl_random *random;
    section actions, crafts, buildings, upgrades;
    pl_buf resources, achievements, events;
    double flow[MAX_THINGS]; // by resource: about how much comes in a second
    bool is_capped[MAX_THINGS];
    int resource_count, next_id, seasons;
    bool loops, is_padded, is_deep;
    double stretch; // the factor on every duration
    bool is_slow;
} maker;

#define TEXT(...) pl_format(m->arena, __VA_ARGS__)

static bool chance(maker *m, double share) {
    return pl_random_chance(m->random, share);
}

static int below(maker *m, int count) {
    return pl_random_below(m->random, count);
}

static double size(maker *m, double low, double high) {
    return idle_random_size(m->random, low, high);
}

static int any_of(maker *m, const section *list) {
    return list->ids[below(m, list->count)];
}

// Recent resources are the likelier.
static int any_resource(maker *m) {
    int first = below(m, m->resource_count), second = below(m, m->resource_count);
    return PL_MAX(first, second);
}

// What comes of a resource in some seconds.
static const char *amount(maker *m, int r, double seconds) {
    return TEXT("'r%d': %.2g", r, m->flow[r] * seconds);
}

static const char *some_amount(maker *m, double low, double high) {
    int r = any_resource(m);
    return amount(m, r, size(m, low, high));
}

// Keeps clicks from outrunning the buildings of a slow game.
static const char *pause_for(maker *m, const section *list, const char *members) {
    bool is_by_hand = list == &m->actions || list == &m->crafts;
    if (!m->is_slow || !is_by_hand || strstr(members, "'cooldown'")) return members;
    return TEXT("'cooldown': %g, %s", m->stretch, members);
}

static const char *cost(maker *m, int r, int other, double seconds) {
    if (other == r) return TEXT("'cost': {%s}", amount(m, r, seconds));
    return TEXT("'cost': {%s, %s}", amount(m, r, seconds), amount(m, other, seconds / 2));
}

// Adds a thing that costs about `seconds` of effort, or nothing. A padded game also gets dearer
// copies of it, which nothing refers to and whose ids begin with "x".
static int add(maker *m, section *list, double seconds, const char *members) {
    int id = m->next_id++, r = any_resource(m), other = chance(m, 0.3) ? any_resource(m) : r;
    list->ids[list->count++] = id;
    members = pause_for(m, list, members);
    pl_buf own = {.arena = m->arena};
    pl_buf_format(&own, "{'id': 'i%d', %s%s%s},\n", id, seconds ? cost(m, r, other, seconds) : "",
                  seconds ? ", " : "", members);
    bool comes_first = chance(m, 0.5);
    if (comes_first) pl_buf_text(&list->text, pl_buf_string(&own));
    for (int copy = 0; m->is_padded && seconds && copy < 3 && chance(m, 0.65); copy++) {
        pl_buf_format(&list->text, "{'id': 'x%d-%d', %s, %s},\n", id, copy,
                      cost(m, r, other, seconds * size(m, 1.5, 30)), members);
    }
    if (!comes_first) pl_buf_text(&list->text, pl_buf_string(&own));
    return id;
}

static const char *effect(maker *m) {
    int r = any_resource(m), kind = below(m, m->is_deep ? 8 : 3);
    double factor = size(m, 1.5, 4);
    if (kind <= 1 && m->buildings.count)
        return TEXT("'productionMultiplier': {'i%d': %.2g}", any_of(m, &m->buildings), factor);
    if (kind == 2 && m->is_capped[r]) return TEXT("'capMultiplier': {'r%d': %.2g}", r, factor);
    if (kind == 3) return TEXT("'clickMultiplier': {'i%d': %.2g}", any_of(m, &m->actions), factor);
    if (kind == 4) return TEXT("'resourceMultiplier': {'r%d': %.2g}", r, factor);
    if (kind == 5 && m->buildings.count)
        return TEXT("'costMultiplier': {'i%d': %.2g}", any_of(m, &m->buildings), 1 / factor);
    if (kind == 6) return TEXT("'gives': {%s}", amount(m, r, 40 * factor));
    if (kind == 7)
        return TEXT("'automates': {'i%d': %.1g}",
                    any_of(m, m->crafts.count && chance(m, 0.4) ? &m->crafts : &m->actions),
                    (factor - 1.2) / m->stretch);
    return TEXT("'addTime': %g", 30 * m->stretch);
}

static const char *gate(maker *m, int depth);

static const char *story_gate(maker *m, int depth) {
    int id = m->next_id++;
    const char *when = gate(m, depth + 1), *first = effect(m), *second = effect(m);
    if (chance(m, 0.5)) {
        pl_buf_format(&m->achievements,
                      "{'id': 'a%d', 'name': 'A', 'desc': 'A.', 'when': {%s}, 'effect': {%s}},\n",
                      id, when, first);
        return TEXT("'achievements': ['a%d']", id);
    }
    const char *price = some_amount(m, 5, 40);
    pl_buf_format(&m->events,
                  "{'id': 'e%d', 'title': 'E', 'text': 'E.', 'when': {%s}, 'choices': [{'id': "
                  "'n%d', 'label': 'No', 'effect': {%s}}, "
                  "{'id': 'y%d', 'label': 'Yes', 'cost': {%s}, 'effect': {%s}}]},\n",
                  id, when, id, first, id, price, second);
    return TEXT("'choices': ['y%d']", id);
}

// The members of a condition. It may add things that are good for nothing else.
static const char *gate(maker *m, int depth) {
    int kind = below(m, depth > 1 ? 4 : m->is_deep ? 13 : 9);
    if (kind == 0) return TEXT("'earned': {%s}", some_amount(m, 10, 80));
    if (kind == 1) return TEXT("'resources': {%s}", some_amount(m, 5, 30));
    if (kind == 2 && m->buildings.count) {
        int building = any_of(m, &m->buildings);
        return TEXT("'buildings': {'i%d': %d}", building, 1 + below(m, 3));
    }
    if (kind <= 3) {
        int used = any_of(m, m->crafts.count && chance(m, 0.5) ? &m->crafts : &m->actions);
        return TEXT("'done': {'i%d': %d}", used, 2 + below(m, 8));
    }
    if (kind <= 7) {
        const char *unlock = TEXT("'unlock': {%s}", chance(m, 0.5) ? gate(m, depth + 1) : "");
        if (kind == 7)
            return TEXT("'buildings': {'i%d': 1}", add(m, &m->buildings, size(m, 5, 40), unlock));
        return TEXT("'upgrades': ['i%d']", add(m, &m->upgrades, size(m, 5, 40), unlock));
    }
    if (kind == 8 && m->seasons)
        return m->loops && chance(m, 0.3) ? "'year': 2"
                                          : TEXT("'season': 's%d'", below(m, m->seasons));
    if (kind == 9) return TEXT("'seconds': %.2g", size(m, 10, 200) * m->stretch);
    if (kind == 10) {
        const char *first = gate(m, depth + 1), *second = gate(m, depth + 1);
        return TEXT("'any': [{%s}, {%s}]", first, second);
    }
    if (kind == 11) return story_gate(m, depth);
    const char *earned = some_amount(m, 10, 40), *held = some_amount(m, 10, 40);
    return m->is_deep ? TEXT("'earned': {%s}, 'not': {'resources': {%s}}", earned, held)
                      : TEXT("'earned': {%s}, 'below': {%s}", earned, held);
}

static const char *seasonal(maker *m) {
    if (m->seasons == 0 || chance(m, 0.55)) return "";
    int season = below(m, m->seasons);
    return TEXT("'seasonal': {'s%d': %s}, ", season, chance(m, 0.5) ? "0" : "2");
}

static const char *sale(maker *m) {
    if (m->seasons == 0 || chance(m, 0.8)) return "";
    int season = below(m, m->seasons);
    return m->loops ? TEXT("'inSeason': ['s%d'], ", season)
                    : TEXT("'inSeason': ['s0', 's%d'], ", PL_MAX(season, 1));
}

static int add_building(maker *m, const char *members) {
    const char *extra = "";
    if (m->is_deep && chance(m, 0.2)) extra = TEXT("'most': %d, ", 2 + below(m, 8));
    if (m->is_deep && chance(m, 0.3))
        extra = TEXT("%s'sellShare': %s, ", extra, chance(m, 0.5) ? "1" : "0.5");
    if (m->is_deep && chance(m, 0.06)) extra = TEXT("%s'start': 1, ", extra);
    const char *ratio = TEXT("'costRatio': %.3g, ", size(m, 1.07, 1.5));
    return add(m, &m->buildings, size(m, 8, 50), TEXT("%s%s%s", ratio, extra, members));
}

static void add_craft(maker *m, const char *gives, const char *unlock, bool is_trip) {
    const char *when = sale(m), *trip = "";
    if (is_trip) {
        int vehicle = add_building(m, "'unlock': {}");
        trip = TEXT("'takes': %.2g, 'vehicle': 'i%d', ", size(m, 8, 90) * m->stretch, vehicle);
    }
    if (!m->seasons || chance(m, 0.8)) {
        add(m, &m->crafts, size(m, 1, 15),
            TEXT("%s%s'gives': {%s}, %s", when, trip, gives, unlock));
        return;
    }
    int id = m->next_id++, r = any_resource(m);
    m->crafts.ids[m->crafts.count++] = id;
    pl_buf_format(&m->crafts.text,
                  "{'id': 'i%d', %s, 'seasonalCost': {'s0': {'r%d': 3}}, %s'gives': {%s}, %s},\n",
                  id, cost(m, r, r, 6), r, pause_for(m, &m->crafts, trip), gives, unlock);
}

// A way to make about `flow` of a resource a second.
static void add_source(maker *m, int r, double flow, bool is_gated) {
    const char *unlock = TEXT("'unlock': {%s}", is_gated ? gate(m, 0) : ""), *season = seasonal(m);
    const char *input = some_amount(m, 0.15 / m->stretch, 1 / m->stretch),
               *leaves = chance(m, 0.35)
                             ? TEXT("'leavesAfter': %g, ", (5 + below(m, 30)) * m->stretch)
                             : "";
    const char *second = TEXT("'r%d': %.2g", r, flow),
               *makes = TEXT("%s'produces': {'r%d': %.2g}, %s", season, r, flow / 2 / m->stretch,
                             unlock);
    int kind = below(m, m->is_deep ? 9 : 8), tool = m->next_id;
    if (kind <= 1) add_building(m, TEXT("'consumes': {%s}, %s%s", input, leaves, makes));
    if (kind == 2) add_building(m, TEXT("'upkeep': {%s}, %s%s", input, leaves, makes));
    if (kind == 3) add_building(m, makes);
    if (kind == 4 || kind == 5)
        add_craft(m, TEXT("'r%d': %.2g", r, flow * (kind == 4 ? 10 : 30)), unlock, kind == 5);
    if (kind == 6) add(m, &m->actions, 0, TEXT("%s'gives': {%s}, %s", season, second, unlock));
    if (kind == 7) {
        pl_buf_format(&m->resources, "{'id': 't%d', 'cap': %d},\n", tool, 3 + below(m, 10));
        add_craft(m, TEXT("'t%d': 1", tool), "'unlock': {}", false);
        add(m, &m->actions, 0,
            TEXT("%s'gives': {%s}, 'uses': {'t%d': %.1g}, %s", season, second, tool,
                 size(m, 0.03, 0.2), unlock));
    }
    if (kind == 8)
        add(m, &m->actions, 0,
            TEXT("'gives': {'r%d': %.2g}, 'cooldown': %g, %s", r, flow * 12,
                 (3 + below(m, 25)) * m->stretch, unlock));
}

static void add_resource(maker *m, double flow) {
    int r = m->resource_count;
    const char *traits = "";
    if (chance(m, 0.2)) traits = TEXT(", 'decay': %.1g", size(m, 0.0005, 0.02) / m->stretch);
    if (traits[0] && m->seasons && chance(m, 0.5))
        traits = TEXT("%s, 'seasonalDecay': {'s1': %d}", traits, below(m, 4));
    // A season may drain more than can be made in it.
    if (chance(m, r == 0 && m->seasons ? 0.4 : 0.15))
        traits = TEXT(m->seasons ? "%s, 'drain': {'s1': %.2g}" : "%s, 'drain': %.2g", traits,
                      flow * size(m, 0.03, m->seasons ? 4 : 0.3) / m->stretch);
    if (chance(m, 0.15)) traits = TEXT("%s, 'start': %.2g", traits, flow * 15);
    m->is_capped[r] = chance(m, 0.4);
    if (m->is_capped[r]) traits = TEXT("%s, 'cap': %.2g", traits, flow * size(m, 80, 200));
    pl_buf_format(&m->resources, "{'id': 'r%d'%s},\n", r, traits);
    m->flow[r] = flow;
    if (r == 0) m->resource_count = 1;
    if (r == 0) add(m, &m->actions, 0, "'gives': {'r0': 1}");
    if (r > 0) add_source(m, r, flow, chance(m, 0.6));
    m->resource_count = r + 1;
    if (!m->is_capped[r]) return;
    const char *room = TEXT("'capBonus': {%s}", amount(m, r, size(m, 100, 500)));
    if (chance(m, 0.75)) {
        add_building(m, room);
        return;
    }
    pl_buf_format(&m->resources, "{'id': 'j%d', %s},\n", r, room);
    add_craft(m, TEXT("'j%d': 0.5", r), "'unlock': {}", false);
}

static void add_upgrade(maker *m) {
    const char *does = effect(m), *unlock = chance(m, 0.4) ? gate(m, 1) : "";
    const char *members = TEXT("'effect': {%s}, 'unlock': {%s}", does, unlock);
    double seconds = size(m, 20, 120);
    if (!m->is_deep || chance(m, 0.5)) {
        add(m, &m->upgrades, seconds, members);
    } else if (chance(m, 0.5)) {
        add(m, &m->upgrades, seconds,
            TEXT("'levels': %d, 'costRatio': 3, %s", 2 + below(m, 3), members));
    } else {
        int first =
            add(m, &m->upgrades, seconds, TEXT("'excludes': ['i%d'], %s", m->next_id + 1, members));
        add(m, &m->upgrades, seconds,
            TEXT("'excludes': ['i%d'], 'effect': {%s}", first, effect(m)));
    }
}

static const char *calendar(maker *m, double seconds) {
    if (chance(m, 0.45)) return "";
    m->loops = chance(m, 0.6);
    m->seasons = 2 + below(m, 3);
    pl_buf text = {.arena = m->arena};
    for (int s = 0; s < m->seasons; s++) {
        double length =
            m->loops && chance(m, 0.7) ? size(m, 30, 200) : seconds * size(m, 0.12, 0.3);
        pl_buf_format(&text, "{'id': 's%d', 'seconds': %.2g},", s, length * m->stretch);
    }
    return TEXT("'calendar': {'loop': %s, 'seasons': [%s]},\n", m->loops ? "true" : "false",
                pl_buf_string(&text));
}

static int add_melting_stock(maker *m, double seconds) {
    int r = m->resource_count;
    pl_buf_format(&m->resources, "{'id': 'r%d', 'decay': %.1g},\n", r,
                  size(m, 0.3, 2) / seconds / m->stretch);
    const char *unlock = chance(m, 0.4) ? gate(m, 1) : "",
               *members =
                   TEXT("'gives': {'r%d': 1}, 'inSeason': ['s0'], 'unlock': {%s}", r, unlock);
    bool is_crafted = chance(m, 0.4);
    add(m, is_crafted ? &m->crafts : &m->actions, is_crafted, members);
    return r;
}

static const char *prestige(maker *m, double seconds) {
    pl_buf_text(&m->resources, "{'id': 'points'},\n");
    pl_buf_format(&m->upgrades.text, "{'id': 'perk', 'cost': {'points': 2}, 'effect': {%s}},\n",
                  effect(m));
    double per = seconds * size(m, 0.002, 0.05);
    return TEXT("'prestige': {'name': 'Reset', 'resource': 'points', 'from': 'r0', 'per': %.2g, "
                "'bonus': %.1g, 'keeps': ['perk']},\n",
                per, size(m, 0.05, 1));
}

random_game make_random_game(pl_arena *arena, pl_random *random, double seconds, bool is_slow,
                             int stretch) {
    maker *m = PL_NEW(arena, maker, 1);
    m->arena = m->resources.arena = m->achievements.arena = m->events.arena = arena;
    m->actions.text.arena = m->crafts.text.arena = m->buildings.text.arena =
        m->upgrades.text.arena = arena;
    m->random = random;
    m->is_slow = is_slow;
    m->stretch = stretch;
    m->is_padded = chance(m, 0.25);
    m->is_deep = chance(m, 0.5);
    const char *head = calendar(m, seconds);
    add_resource(m, 1);
    for (int steps = 3 + below(m, 9); steps > 0; steps--) {
        int kind = below(m, 10), r = any_resource(m);
        if (kind < 3) {
            add_resource(m, size(m, 0.1, 20));
        } else if (kind < 8) {
            add_source(m, r, m->flow[r] * size(m, 1, 6), chance(m, 0.75));
            m->flow[r] *= 1.6;
        } else {
            add_upgrade(m);
        }
    }
    if (m->is_deep && chance(m, 0.25)) {
        pl_buf_format(&m->events,
                      "{'id': 'luck', 'title': 'L', 'text': 'L.', 'when': {}, 'every': %.2g, "
                      "'choices': [{'id': 'take', 'label': 'Take', 'effect': {'gives': {%s}}}]},\n",
                      seconds / 8 * m->stretch, some_amount(m, 3, 10));
    }
    if (m->is_deep && chance(m, 0.25)) head = TEXT("%s%s", head, prestige(m, seconds));
    random_game game = {.resources = m->resource_count, .melting = -1};
    if (m->seasons && !m->loops && chance(m, 0.6)) game.melting = add_melting_stock(m, seconds);
    game.upgrades = pl_buf_string(&m->upgrades.text);
    game.head = TEXT("%s'resources': [\n%s],\n'actions': [\n%s],\n'crafts': [\n%s],\n'buildings': "
                     "[\n%s],\n'achievements': [\n%s],\n'events': [\n%s],\n",
                     head, pl_buf_string(&m->resources), pl_buf_string(&m->actions.text),
                     pl_buf_string(&m->crafts.text), pl_buf_string(&m->buildings.text),
                     pl_buf_string(&m->achievements), pl_buf_string(&m->events));
    return game;
}
