// The state table, from which saves and the hash are made.
#include "engine/restore.h"
#include "kits/estate/rules/save_holdings.h"
#include "kits/estate/rules/story.h"

#define MAX_GOLD ((int64_t)ESTATE_MAX_GOLD)

static int64_t read_gold(pl_restore *restore, const pl_json *from, const char *key) {
    return pl_restore_int(restore, from, key, -MAX_GOLD, MAX_GOLD, 0);
}

// A section is known only within its building.
static void write_section(const void *any, const char *key, const pl_saving *saving) {
    const estate_state *state = any;
    if (!estate_room_now(state)) return;
    pl_write_text(saving->out, key,
                  state->holdings[state->home].building->sections.items[state->section].key.name);
}

// If the saved home is gone, the hero is given the game's first home.
static void read_section(void *any, const pl_json *value, pl_restore *restore) {
    estate_state *state = any;
    const char *section = pl_restore_text(restore, value, NULL, "");
    if (state->home < 0 || !state->holdings[state->home].owned)
        state->home = state->content->settings.home;
    state->section = -1;
    if (state->home < 0) return;
    if (!state->holdings[state->home].owned) estate_take_over(state, state->home, true);
    const estate_building *home = state->holdings[state->home].building;
    if (*section) state->section = estate_find_section(home, section);
    if (*section && state->section < 0) state->section = home->bedroom;
}

static void save_ledger(const char *building, const estate_ledger *ledger, pl_writer *out) {
    bool begun = false;
    for (int line = 0; line < ESTATE_LINES; line++) {
        if (ledger->lines[line] == 0) continue;
        if (!begun) pl_begin_object(out, building);
        begun = true;
        pl_write_int(out, estate_line_names[line], ledger->lines[line]);
    }
    if (begun) pl_end_object(out);
}

static void write_ledgers(const void *any, const char *key, const pl_saving *saving) {
    const estate_state *state = any;
    bool is_today = pl_text_is(key, "today");
    pl_begin_object(saving->out, key);
    save_ledger("", is_today ? &state->today : &state->yesterday, saving->out);
    for (int i = 0; i < state->content->buildings.count; i++) {
        const estate_holding *holding = &state->holdings[i];
        save_ledger(holding->building->id, is_today ? &holding->today : &holding->yesterday,
                    saving->out);
    }
    pl_end_object(saving->out);
}

// The lines of a building that is gone join those of no building, so that the day still adds up.
static void read_ledgers(void *any, const pl_json *value, pl_restore *restore) {
    estate_state *state = any;
    const pl_json *all = pl_restore_object(restore, value, NULL);
    if (!all) return;
    bool is_today = pl_text_is(all->key, "today");
    estate_ledger *own = is_today ? &state->today : &state->yesterday;
    *own = (estate_ledger){0};
    for (int i = 0; i < all->count; i++) {
        const pl_json *saved = pl_restore_object(restore, &all->items[i], NULL);
        if (!saved) continue;
        int index = pl_thing_find(restore->things, "building", saved->key);
        estate_ledger *ledger = own;
        if (index >= 0)
            ledger = is_today ? &state->holdings[index].today : &state->holdings[index].yesterday;
        for (int line = 0; line < ESTATE_LINES; line++)
            ledger->lines[line] = estate_gold_sum(
                ledger->lines[line], read_gold(restore, saved, estate_line_names[line]));
    }
}

// They are kept in a ring, and saved with the latest day first.
static void write_records(const void *any, const char *key, const pl_saving *saving) {
    const estate_state *state = any;
    pl_begin_array(saving->out, key);
    for (int day = state->day - 1; day >= PL_MAX(0, state->day - ESTATE_DAYS_KEPT); day--) {
        pl_begin_array(saving->out, NULL);
        pl_write_int(saving->out, NULL, state->records[day % ESTATE_DAYS_KEPT].worth);
        pl_write_int(saving->out, NULL, state->records[day % ESTATE_DAYS_KEPT].profit);
        pl_end_array(saving->out);
    }
    pl_end_array(saving->out);
}

static void read_records(void *any, const pl_json *value, pl_restore *restore) {
    estate_state *state = any;
    const pl_json *records = pl_restore_array(restore, value, NULL);
    int count = PL_MIN(pl_json_count(records), PL_MIN(state->day, ESTATE_DAYS_KEPT));
    for (int i = 0; i < count; i++) {
        const pl_json *pair = pl_json_item(records, i);
        state->records[(state->day - 1 - i) % ESTATE_DAYS_KEPT] =
            (estate_record){.worth = read_gold(restore, pl_json_item(pair, 0), NULL),
                            .profit = read_gold(restore, pl_json_item(pair, 1), NULL)};
    }
}

#define PL_OWNER estate_news
static const pl_saved news_rows[] = {
    PL_SAVED_INT("day", day, 0, ESTATE_LAST_DAY),
    PL_SAVED_ENUM("kind", kind, estate_news_names),
    PL_SAVED_THING("building", building, "building", .optional = true),
    PL_SAVED_THING("business", business, "business", .optional = true, .sparse = true),
    PL_SAVED_THING("upgrade", upgrade, "upgrade", .optional = true, .sparse = true),
    PL_SAVED_THING("advert", advert, "advert", .optional = true, .sparse = true),
    {0}};
#undef PL_OWNER

#define PL_OWNER estate_state
static const pl_saved state_rows[] = {
    PL_SAVED_BITS("seed", seed, .secret = true),
    PL_SAVED_BITS("random", random.state, .secret = true),
    PL_SAVED_ENUM("status", status, pl_status_names),
    PL_SAVED_INT("day", day, 1, ESTATE_LAST_DAY),
    PL_SAVED_INT("daysInDebt", days_in_debt, 0, ESTATE_MAX_DAYS),
    PL_SAVED_INT("wonOn", won_on, 0, ESTATE_LAST_DAY),
    PL_SAVED_INT("gold", gold, -MAX_GOLD, MAX_GOLD),
    PL_SAVED_INT("dawnGold", dawn_gold, -MAX_GOLD, MAX_GOLD),
    PL_SAVED_INT("lastDawnGold", last_dawn_gold, -MAX_GOLD, MAX_GOLD),
    PL_SAVED_NUMBER("energy", energy, 0, 1),
    PL_SAVED_MAP("materials", stock, PL_EACH_INT(0, ESTATE_MAX_UNITS), .target = "material",
                 .sparse = true),
    PL_SAVED_CUSTOM("buildings", estate_write_buildings, estate_read_buildings),
    PL_SAVED_CUSTOM("businesses", estate_write_businesses, estate_read_businesses),
    PL_SAVED_CUSTOM("upgrades", estate_write_upgrades, estate_read_upgrades),
    PL_SAVED_THING("home", home, "building", .optional = true, .sparse = true),
    PL_SAVED_CUSTOM("section", write_section, read_section),
    PL_SAVED_CUSTOM("today", write_ledgers, read_ledgers),
    PL_SAVED_CUSTOM("yesterday", write_ledgers, read_ledgers),
    PL_SAVED_LIST("news", news, news_count, PL_EACH_OBJECT(news_rows)),
    PL_SAVED_CUSTOM("records", write_records, read_records),
    PL_SAVED_OBJECT("story", story, pl_story_rows, .sparse = true),
    {0}};
#undef PL_OWNER

// The id of the building's business, or of the upgrade, that players see under that name.
static const char *class_named(const estate_content *content, const estate_building *building,
                               const char *key, const char *name) {
    for (int i = 0; pl_text_is(key, "business") && i < building->offers.count; i++)
        if (pl_text_is(building->offers.items[i].name, name))
            return building->offers.items[i].class;
    for (int i = 0; pl_text_is(key, "upgrade") && i < content->upgrades.count; i++)
        if (pl_text_is(content->upgrades.items[i].name, name))
            return content->upgrades.items[i].class;
    return name;
}

// The key under which an article of that kind names what it is about, or NULL.
static const char *subject_key(int kind) {
    if (kind == ESTATE_NEWS_OPENED || kind == ESTATE_NEWS_EXPANDED) return "business";
    if (kind == ESTATE_NEWS_UPGRADED) return "upgrade";
    return kind == ESTATE_NEWS_UNPAID ? "advert" : NULL;
}

// Version 1 kept the name of an article's subject, in the language of the day.
static void migrate(pl_json *saved, pl_restore *restore) {
    const estate_content *content = ((const estate_state *)restore->into)->content;
    const pl_json *news = pl_restore_array(restore, saved, "news");
    for (int i = 0; i < PL_MIN(pl_json_count(news), ESTATE_NEWS_KEPT); i++) {
        pl_json *article = &news->items[i];
        const char *key = subject_key(
            pl_text_index(estate_news_names, pl_restore_text(restore, article, "kind", "")));
        int building = pl_thing_find(restore->things, "building",
                                     pl_restore_text(restore, article, "building", ""));
        if (!key || building < 0) continue;
        const char *id = class_named(content, &content->buildings.items[building], key,
                                     pl_restore_text(restore, article, "subject", ""));
        pl_json_put(restore->arena, article, key, &(pl_json){.type = PL_JSON_STRING, .text = id});
    }
}

static void mend(void *any, pl_restore *restore) {
    estate_state *state = any;
    (void)restore;
    state->won_on = PL_MIN(state->won_on, state->day);
    // An article about what is gone from the game is dropped.
    int kept = 0;
    for (int i = 0; i < state->news_count; i++) {
        estate_news news = state->news[i];
        bool has_subject = news.business >= 0 || news.upgrade >= 0 || news.advert >= 0;
        if (news.building >= 0 && (has_subject || !subject_key((int)news.kind)))
            state->news[kept++] = news;
    }
    state->news_count = kept;
    pl_story_mend(&state->story, state->seed);
    estate_count_lasting_effects(state);
}

const pl_state_table estate_state_table = {
    .version = 2, .rows = state_rows, .migrate = migrate, .mend = mend};
