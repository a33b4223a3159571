#include "town.h"

#include "kits/estate/rules/orders.h"

static const char *more(const char *members) {
    return members ? pl_format(test_arena(), ", %s", members) : "";
}

pl_game *town_game(const town *parts) {
    const char *crew = parts->crew_class ? parts->crew_class : "Crew";
    pl_buf json = {.arena = test_arena()};
    pl_buf_format(&json,
                  "{'kit': 'estate', 'files': {'game.jsonc': {'start_gold': 10000, 'income': 10, "
                  "'market_swing': 0%s},\n",
                  more(parts->settings));
    pl_buf_format(&json, "'content/db/buildings/adverts.json': [{'name': 'Poster'%s}],\n",
                  more(parts->poster));
    pl_buf_format(&json,
                  "'content/db/buildings/upgrades.json': [{'class': 'Sign', 'name': 'Sign', 'img': "
                  "'placard'%s},\n"
                  "{'class': 'Tap', 'name': 'Tap', 'img': 'teapot'%s}],\n",
                  more(parts->sign), more(parts->tap));
    pl_buf_format(&json,
                  "'content/db/buildings/businesses.json': [{'class': 'Bar', 'name': 'Milk Bar', "
                  "'img': 'bread', "
                  "'income': 10, 'allowed_upgrades': ['Tap']%s},\n{'class': '%s', 'name': 'Crew', "
                  "'img': 'broom'%s}],\n",
                  more(parts->bar), crew, more(parts->crew));
    pl_buf_format(&json,
                  "'content/db/buildings/buildings.json': [{'name': 'Shop', 'img': 'front-shop', "
                  "'location': '%s', "
                  "'in_slots_max': 10, 'ex_slots_max': 4, 'adverts': ['Poster'], "
                  "'allowed_upgrades': ['Sign'],\n"
                  "'allowed_businesses': [%s, '%s']%s}%s]%s}}",
                  parts->location ? parts->location : "Richford",
                  parts->allowed ? parts->allowed : "'Bar'", crew, more(parts->shop),
                  more(parts->more_buildings), more(parts->more_files));
    return test_load(pl_buf_string(&json));
}

pl_session *town_start(const pl_game *game, const char *script) {
    pl_session *session = test_start(game, 1);
    test_play(session, script);
    return session;
}

double shop_number(const pl_session *session, const char *path) {
    return test_number(session, pl_format(test_arena(), "buildings.0.%s", path));
}

double line_of(const pl_session *session, const char *line) {
    return test_number(session, pl_format(test_arena(), "report.lines.%s", line));
}

const char *list_of(const pl_session *session, const char *path) {
    const pl_json *list = test_state(session, path);
    assert_true(pl_json_is(list, PL_JSON_ARRAY));
    pl_buf text = {.arena = test_arena()};
    for (int i = 0; i < list->count; i++)
        pl_buf_format(&text, "%s%s", i ? " " : "", list->items[i].text);
    return pl_buf_string(&text);
}

typedef struct {
    pl_random random;
    int scale;
    pl_buf json;
} maker;

static int roll(maker *m, int low, int high) {
    return pl_random_between(&m->random, low, high);
}

static void add_number(maker *m, const char *key, int low, int high, int scale) {
    pl_buf_format(&m->json, ", '%s': %d", key, scale * roll(m, low, high));
}

static void add_costs(maker *m, const char *prefix, int most_gold, int max_days) {
    add_number(m, pl_format(m->json.arena, "%scost", prefix), most_gold / 10, most_gold, m->scale);
    add_number(m, pl_format(m->json.arena, "%sin_slots", prefix), 1, 3, 1);
    add_number(m, pl_format(m->json.arena, "%sex_slots", prefix), 0, 1, roll(m, 0, 3) == 0);
    pl_buf_format(&m->json, ", '%sduration': [%d, 15]", prefix, roll(m, 0, max_days));
    pl_buf_format(&m->json, ", '%smaterials': {'Wood': %d", prefix, roll(m, 1, 20));
    add_number(m, "Cut Stone", 0, 9, 1);
    pl_buf_char(&m->json, '}');
}

static void add_buildings(maker *m) {
    pl_buf_text(&m->json, "'content/db/buildings/buildings.json': [");
    for (int i = 0, count = roll(m, 2, 7); i < count; i++) {
        int tier = roll(m, 0, i / 2);
        int most = 25 * (tier + 1) * roll(m, 1, 8);
        pl_buf_format(&m->json,
                      "{'name': 'House', 'img': 'house', 'location': '%s', 'tier': %d, 'maxfame': "
                      "%d, 'maxrep': %d",
                      estate_district_names[roll(m, 0, 2)], tier, most, most);
        add_number(m, "fame", 0, most / 3, roll(m, 0, 1));
        add_number(m, "price", 150, 500, m->scale * (tier + 1) * (tier + 1));
        add_number(m, "in_slots_max", 16, 30, tier + 1);
        add_number(m, "ex_slots_max", 4, 12, 1);
        add_number(m, "rooms", 0, 4, 1);
        pl_buf_format(&m->json, ", 'inventory': %s", roll(m, 0, 1) ? "true" : "false");
        pl_buf_format(&m->json, ", 'build_businesses': [%s]", roll(m, 0, 1) ? "'Bar'" : "");
        pl_buf_text(&m->json,
                    ", 'adverts': ['Sign', 'Flyers', 'Gala'], 'allowed_upgrades': ['U0', 'U1'], "
                    "'allowed_businesses': ['Bar', 'Club', 'Cleaners', 'Guards', 'Quarters']},");
    }
    pl_buf_text(&m->json, "]}}");
}

pl_game *random_town(uint64_t seed) {
    maker m = {pl_random_from(seed, 0), 1, {.arena = test_arena()}};
    for (int power = roll(&m, 0, 3); power > 0; power--) m.scale *= 10;
    pl_buf_format(&m.json,
                  "{'kit': 'estate', 'files': {'content/db/buildings/adverts.json': ["
                  "{'name': 'Sign', 'price': %d, 'fame': [0, 1], 'client': 2}, "
                  "{'name': 'Flyers', 'upkeep': %d, 'fame': [1, 3], 'reputation': [-1, 2]}, "
                  "{'name': 'Gala', 'price': %d, 'unique': true, 'client': 60, 'fame': [9, 30]}], "
                  "'content/db/buildings/upgrades.json': [",
                  20 * m.scale, 4 * m.scale, 400 * m.scale);
    const char *const *effects = PL_NAMES("'client_flow_mod': 1.1", "'daily_modifier_mod': 1.3",
                                          "'job_effectiveness_mod': 15");
    for (int i = 0; effects[i]; i++) {
        pl_buf_format(&m.json, "{'class': 'U%d', 'name': 'Upgrade', 'img': 'star', %s", i,
                      effects[i]);
        add_costs(&m, "", 300, 4);
        pl_buf_text(&m.json, "},");
    }
    pl_buf_text(&m.json, "], 'content/db/buildings/businesses.json': [");
    for (const char *const *class = PL_NAMES("Bar", "Club", "Cleaners", "Guards", "Quarters");
         *class; class ++) {
        pl_buf_format(
            &m.json,
            "{'class': '%s', 'name': 'Business', 'img': 'bread', 'allowed_upgrades': ['U0', 'U2']",
            *class);
        add_number(&m, "capacity", 0, 2, 1);
        add_costs(&m, "", 300, 6);
        add_costs(&m, "exp_cap_", 50, 3);
        pl_buf_text(&m.json, "},");
    }
    pl_buf_text(&m.json, "], ");
    add_buildings(&m);
    return test_load(pl_buf_string(&m.json));
}

const char *random_order(const pl_session *session, pl_random *random, pl_arena *arena) {
    static const estate_order_kind kinds[] = {
        ESTATE_BUY,   ESTATE_BUY,      ESTATE_TRADE,    ESTATE_TRADE,     ESTATE_TRADE,
        ESTATE_BEGIN, ESTATE_BEGIN,    ESTATE_BEGIN,    ESTATE_BEGIN,     ESTATE_BEGIN,
        ESTATE_BEGIN, ESTATE_CANCEL,   ESTATE_DEMOLISH, ESTATE_ADVERTISE, ESTATE_HIRE,
        ESTATE_HIRE,  ESTATE_CLEAN_UP, ESTATE_STEWARD,  ESTATE_GO_HOME};
    const estate_content *content = session->game->content;
    estate_order order = {kinds[pl_random_below(random, PL_COUNT(kinds))],
                          pl_random_below(random, PL_MIN(3, content->buildings.count))};
    const estate_building *building = &content->buildings.items[order.building];
    if (pl_random_chance(random, 0.02)) order.kind = ESTATE_SELL;
    order.amount = pl_random_below(random, 2);
    order.item = order.work.offer = pl_random_below(random, building->offers.count);
    order.work.kind = (estate_work_kind)pl_random_below(random, 3);
    if (order.work.kind == ESTATE_UPGRADE) {
        if (pl_random_chance(random, 0.5) ||
            estate_upgrades_of(building, order.work.offer).count == 0)
            order.work.offer = -1;
        order.work.upgrade =
            pl_random_below(random, estate_upgrades_of(building, order.work.offer).count);
    }
    if (order.kind == ESTATE_ADVERTISE)
        order.item = pl_random_below(random, building->adverts.count);
    if (order.kind == ESTATE_HIRE) order.amount = pl_random_below(random, 4);
    if (order.kind == ESTATE_TRADE) {
        order.item = pl_random_below(random, content->materials.count);
        order.amount = pl_random_between(random, -20, 60);
        if (pl_random_chance(random, 0.7)) order.building = -1;
    }
    return estate_order_line(session->state, &order, arena);
}
