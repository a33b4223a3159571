// Fields that belong to the format, but not where they stand.
#include "kits/idle/content/checks.h"

#include "engine/words.h"

typedef struct {
    pl_loader *loader;
    bool has_calendar, has_deadline;
    pl_place first_seasonal; // in a game without a calendar
    const char *first_seasonal_key;
    int seasonal_uses;
} sweep;

// Says whether the member is to be set aside. `kind` is an idle_kind, or -1 for a resource.
typedef bool judge(sweep *s, pl_json *member, const char *owner, int kind);

static bool is_key(const pl_json *member, const char *key) {
    return pl_text_is_any_case(member->key, key);
}

static pl_json *member_of(const pl_json *object, const char *key) {
    if (!pl_json_is(object, PL_JSON_OBJECT)) return NULL;
    for (int i = 0; i < object->count; i++) {
        pl_json *member = &object->items[i];
        if (is_key(member, key) && member->type != PL_JSON_NULL) return member;
    }
    return NULL;
}

static const pl_field *row_of(const pl_table *table, const pl_json *member) {
    for (const pl_field *field = table->fields; field->key; field++) {
        if (is_key(member, field->key)) return field;
    }
    return NULL;
}

static void filter(sweep *s, pl_json *object, const char *owner, int kind, judge *removes) {
    if (!pl_json_is(object, PL_JSON_OBJECT)) return;
    for (int i = 0; i < object->count; i++) {
        pl_json *member = &object->items[i];
        bool is_set = member->type != PL_JSON_NULL && member->type != PL_JSON_BROKEN;
        member->set_aside = is_set && removes(s, member, owner, kind);
    }
}

static bool needs_calendar(sweep *s, const pl_json *member) {
    if (s->has_calendar) return false;
    if (s->seasonal_uses++ == 0) {
        s->first_seasonal = pl_at_key(member);
        s->first_seasonal_key = member->key;
    }
    return true;
}

static bool judge_condition(sweep *s, pl_json *member, const char *owner, int kind) {
    (void)owner, (void)kind;
    return (is_key(member, "season") || is_key(member, "year")) && needs_calendar(s, member);
}

static bool judge_effect(sweep *s, pl_json *member, const char *owner, int kind) {
    (void)kind;
    if (!is_key(member, "addTime") || s->has_deadline) return false;
    pl_error(s->loader->problems, "no-deadline", pl_at_key(member),
             "\"%s\" buys time with \"addTime\", but the game has no deadline", owner);
    pl_fix(s->loader->problems, "add \"deadline\": {\"seconds\": 1800}, or remove \"addTime\"");
    return true;
}

enum { RESOURCES = 1, ACTIONS = 2, CRAFTS = 4, BUILDINGS = 8, UPGRADES = 16, ALL = 31 };

// The first row that fits is used.
static const struct {
    const char *key;
    int on;
    pl_severity severity;
    const char *fix;
} advice[] = {
    {"seasonal", CRAFTS | UPGRADES, PL_ERROR,
     "write \"inSeason\": [\"…\"] to limit when it is offered, or \"seasonalCost\" for its price"},
    {"seasonal", RESOURCES, PL_ERROR, "use \"seasonalDecay\", or a \"drain\" for each season"},
    {"seasonalCost", ACTIONS, PL_ERROR,
     "remove it: \"uses\" is the same all year. \"seasonal\" changes what a click gives"},
    {"leavesAfter", ALL, PL_ERROR, "remove it, or move it to a building that consumes something"},
    {"addTime", UPGRADES, PL_WARNING, "move it into \"effect\": {\"addTime\": …}"},
    {"addTime", ALL, PL_ERROR, "move it to the \"effect\" of an upgrade, which is bought once"},
    {"cost", ACTIONS, PL_WARNING, "write \"uses\", or make it a craft"},
    {"consumes", ACTIONS, PL_WARNING, "write \"uses\""},
    {"consumes", CRAFTS, PL_WARNING, "write \"cost\""},
    {"uses", CRAFTS | UPGRADES, PL_WARNING, "write \"cost\""},
    {"uses", BUILDINGS, PL_WARNING, "write \"consumes\""},
    {"produces", ACTIONS | CRAFTS, PL_WARNING, "write \"gives\""},
    {"gives", BUILDINGS, PL_WARNING, "write \"produces\", which counts a second"},
    {"capBonus", UPGRADES, PL_WARNING, "write \"effect\": {\"capMultiplier\": …}"},
    {"productionMultiplier", UPGRADES, PL_WARNING, "move it into \"effect\": {…}"},
    {"capMultiplier", UPGRADES, PL_WARNING, "move it into \"effect\": {…}"},
    {"clickMultiplier", UPGRADES, PL_WARNING, "move it into \"effect\": {…}"},
    {"resourceMultiplier", UPGRADES, PL_WARNING, "move it into \"effect\": {…}"},
    {"costMultiplier", UPGRADES, PL_WARNING, "move it into \"effect\": {…}"},
    {"automates", UPGRADES, PL_WARNING, "move it into \"effect\": {…}"},
    {"gives", UPGRADES, PL_WARNING, "move it into \"effect\": {…}"},
    {"unlock", RESOURCES, PL_WARNING, "remove it: a resource appears once some is held"},
    {"startsVisible", ALL, PL_WARNING, "remove it: whatever has no \"unlock\" shows at the start"},
};

// "buildings and crafts", or NULL if the key is nobody's.
static const char *rightful_owners(pl_arena *arena, const pl_json *member) {
    const char *owners[IDLE_KINDS + 2];
    int count = 0;
    if (row_of(&idle_resource_table, member)) owners[count++] = "resources";
    for (int kind = 0; kind < IDLE_KINDS; kind++) {
        if (row_of(idle_item_tables[kind], member)) owners[count++] = idle_kind_keys[kind];
    }
    if (row_of(&idle_effect_table, member)) owners[count++] = "an upgrade's \"effect\"";
    return count ? pl_words_list(arena, owners, count) : NULL;
}

static bool report_stranger(sweep *s, const pl_json *member, const char *owner, int kind) {
    pl_problems *problems = s->loader->problems;
    if (kind != IDLE_UPGRADE && is_key(member, "effect") && member_of(member, "addTime")) {
        member = member_of(member, "addTime");
    }
    const char *owners = rightful_owners(s->loader->arena, member);
    if (!owners) return false;
    pl_severity severity = PL_WARNING;
    const char *fix = "remove it";
    for (int i = 0; i < PL_COUNT(advice); i++) {
        if (!is_key(member, advice[i].key) || !(advice[i].on & (1 << (kind + 1)))) continue;
        severity = advice[i].severity;
        fix = advice[i].fix;
        break;
    }
    const char *noun = kind < 0 ? "resource" : idle_kind_names[kind];
    if (severity == PL_ERROR) {
        pl_error(problems, "misplaced-field", pl_at_key(member),
                 "the %s \"%s\" cannot have \"%s\": only %s can", noun, owner, member->key, owners);
    } else {
        pl_warning(problems, "no-effect", pl_at_key(member),
                   "\"%s\" does nothing on the %s \"%s\": it is for %s", member->key, noun, owner,
                   owners);
    }
    pl_fix(problems, "%s", fix);
    return true;
}

static bool judge_thing(sweep *s, pl_json *member, const char *owner, int kind) {
    const pl_field *row = row_of(kind < 0 ? &idle_resource_table : idle_item_tables[kind], member);
    if (!row) return report_stranger(s, member, owner, kind);
    if (is_key(member, "unlock")) filter(s, member, owner, kind, judge_condition);
    if (is_key(member, "effect")) filter(s, member, owner, kind, judge_effect);
    bool names_seasons = pl_text_is(row->target, "season") || is_key(member, "inSeason") ||
                         (is_key(member, "drain") && member->type == PL_JSON_OBJECT);
    return names_seasons && needs_calendar(s, member);
}

static void sweep_list(sweep *s, const pl_json *list, int kind) {
    if (!pl_json_is(list, PL_JSON_ARRAY)) return;
    for (int i = 0; i < list->count; i++) {
        const char *id = pl_json_text(member_of(&list->items[i], "id"), "?");
        filter(s, &list->items[i], pl_text_clip(s->loader->arena, id, 60), kind, judge_thing);
    }
}

void idle_remove_misplaced(pl_loader *loader, pl_json *root) {
    sweep s = {.loader = loader,
               .has_calendar = member_of(root, "calendar") != NULL,
               .has_deadline = member_of(root, "deadline") || root->damaged};
    sweep_list(&s, member_of(root, "resources"), -1);
    for (int kind = 0; kind < IDLE_KINDS; kind++) {
        sweep_list(&s, member_of(root, idle_kind_keys[kind]), kind);
    }
    const pl_json *rules = member_of(root, "lose");
    for (int i = 0; pl_json_is(rules, PL_JSON_ARRAY) && i < rules->count; i++) {
        filter(&s, member_of(&rules->items[i], "when"), "", -1, judge_condition);
    }
    if (s.seasonal_uses == 0 || root->damaged) return;
    const char *others =
        s.seasonal_uses == 1
            ? ""
            : pl_format(loader->arena, " (it is needed in %d places)", s.seasonal_uses);
    pl_error(loader->problems, "no-calendar", s.first_seasonal,
             "\"%s\" needs seasons, but the game has no \"calendar\"%s", s.first_seasonal_key,
             others);
    pl_fix(loader->problems,
           "add \"calendar\": {\"loop\": true, \"seasons\": [{\"id\": \"summer\", \"seconds\": "
           "120}, …]}, or remove \"%s\"",
           s.first_seasonal_key);
}
