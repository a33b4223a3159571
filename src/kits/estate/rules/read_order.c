// From a command's words to an order. Names may be in any letter case.
#include "kits/estate/rules/verbs.h"

#include "content/suggest.h"
#include "engine/words/phrases.h"
#include "kits/estate/rules/trade.h"
#include "kits/estate/rules/works.h"
#include "kits/estate/words/words.h"

#include <string.h>

// Offer it each candidate, then read `place`.
typedef struct {
    pl_nearest nearest;
    int place;
    bool exact;
} finder;

static finder finder_for(const char *word) {
    return (finder){.nearest = {.word = word}, .place = -1};
}

static void consider(finder *f, int place, const char *id, const char *name) {
    if (f->exact) return;
    f->exact = pl_text_is(id, f->nearest.word);
    bool alike = pl_text_is_any_case(id, f->nearest.word) ||
                 (name && pl_text_is_any_case(name, f->nearest.word));
    if (f->exact || (alike && f->place < 0)) f->place = place;
    if (f->place < 0) pl_nearest_offer(&f->nearest, id);
}

static const char *found(const finder *f, int *place, const char *owner, int phrase,
                         pl_turn *turn) {
    *place = f->place;
    if (f->place >= 0) return NULL;
    const char *refusal = PL_SAY(turn->words, phrase, {"name", owner}, {"word", f->nearest.word});
    if (!f->nearest.best) return refusal;
    return PL_SAY(turn->words, SAY_SCRIPT_NEAREST, {"refusal", refusal},
                  {"nearest", f->nearest.best});
}

static const char *read_building(const estate_content *content, const char *word, int *index,
                                 pl_turn *turn) {
    int64_t number;
    if (pl_parse_int(word, &number)) {
        if (number < 1 || number > content->buildings.count)
            return PL_SAY(turn->words, SAY_SCRIPT_NO_NUMBER, {"word", word},
                          {"n", .number = content->buildings.count});
        *index = (int)number - 1;
        return NULL;
    }
    *index = pl_thing_find(content->things, "building", word);
    if (*index >= 0) return NULL;
    finder f = finder_for(word);
    for (int i = 0; i < content->buildings.count; i++)
        consider(&f, i, content->buildings.items[i].id, content->buildings.items[i].name);
    return found(&f, index, "", SAY_SCRIPT_NO_BUILDING, turn);
}

static const char *read_offer(const estate_building *building, const char *word, int *offer,
                              pl_turn *turn) {
    finder f = finder_for(word);
    for (int i = 0; i < building->offers.count; i++)
        consider(&f, i, building->offers.items[i].class, building->offers.items[i].name);
    return found(&f, offer, building->name, SAY_SCRIPT_NO_BUSINESS, turn);
}

static finder find_upgrade(const estate_content *content, pl_ints list, const char *word) {
    finder f = finder_for(word);
    for (int i = 0; i < list.count; i++) {
        const estate_upgrade *upgrade = &content->upgrades.items[list.items[i]];
        consider(&f, i, upgrade->class, upgrade->name);
    }
    return f;
}

static const char *read_upgrade(const estate_content *content, const estate_building *building,
                                const char *word, estate_work *work, pl_turn *turn) {
    *work = (estate_work){ESTATE_UPGRADE, -1};
    finder f = find_upgrade(content, building->upgrades, word + (*word == '/'));
    const char *slash = strchr(word, '/');
    if (f.place < 0 && slash && slash != word) {
        const char *class = pl_text_slice(turn->arena, word, (size_t)(slash - word));
        const char *refusal = read_offer(building, class, &work->offer, turn);
        if (refusal) return refusal;
        const estate_business *offer = &building->offers.items[work->offer];
        f = find_upgrade(content, offer->upgrades, slash + 1);
        return found(&f, &work->upgrade, offer->name, SAY_SCRIPT_NO_UPGRADE, turn);
    }
    for (int i = 0; f.place < 0 && i < building->offers.count; i++) {
        const estate_business *offer = &building->offers.items[i];
        if (estate_find_upgrade(content, offer->upgrades, word) >= 0)
            return PL_SAY(turn->words, SAY_SCRIPT_NEEDS_PAIR,
                          {"pair", pl_format(turn->arena, "%s/%s", offer->class, word)});
    }
    return found(&f, &work->upgrade, building->name, SAY_SCRIPT_NO_UPGRADE, turn);
}

// A business, or else an upgrade.
static const char *read_removal(const estate_state *state, const char *word, estate_order *order,
                                pl_turn *turn) {
    const estate_holding *holding = &state->holdings[order->building];
    const estate_building *building = holding->building;
    bool is_upgrade = estate_find_offer(building, word) < 0 &&
                      estate_find_upgrade(state->content, building->upgrades, word) >= 0;
    if (is_upgrade || read_offer(building, word, &order->work.offer, turn)) {
        const char *refusal = read_upgrade(state->content, building, word, &order->work, turn);
        if (!refusal || strchr(word, '/')) return refusal;
        return PL_SAY(turn->words, SAY_SCRIPT_NO_PART, {"name", building->name}, {"word", word},
                      {"usage", "BUSINESS/CLASS"});
    }
    if (order->kind == ESTATE_CANCEL && holding->owned && holding->branches[order->work.offer].open)
        order->work.kind = ESTATE_EXPANSION;
    return NULL;
}

static const char *read_switch(const char *word, estate_order *order, pl_turn *turn) {
    order->amount = pl_text_is_any_case(word, "on");
    if (order->amount || pl_text_is_any_case(word, "off")) return NULL;
    pl_texts choices = {.items = (const char *[]){"on", "off"}, .count = 2};
    return PL_SAY(turn->words, SAY_SCRIPT_SWITCH,
                  {"choices", pl_quoted_choices(turn->words, choices)}, {"word", word});
}

static const char *read_advert(const estate_content *content, const pl_command *command,
                               estate_order *order, pl_turn *turn) {
    const estate_building *building = &content->buildings.items[order->building];
    finder f = finder_for(command->args[1]);
    for (int i = 0; i < building->adverts.count; i++)
        consider(&f, i, estate_advert_at(content, building, i)->name, NULL);
    const char *refusal = found(&f, &order->item, building->name, SAY_SCRIPT_NO_ADVERT, turn);
    return refusal ? refusal : read_switch(command->args[2], order, turn);
}

static const char *read_trade(const estate_content *content, const pl_command *command,
                              estate_order *order, pl_turn *turn) {
    finder f = finder_for(command->args[0]);
    for (int i = 0; i < content->materials.count; i++)
        consider(&f, i, content->materials.items[i].id, content->materials.items[i].name);
    const char *refusal = found(&f, &order->item, "", SAY_SCRIPT_NO_MATERIAL, turn);
    if (!refusal)
        refusal = pl_arg_int(command, 1, -ESTATE_MAX_UNITS, ESTATE_MAX_UNITS, &order->amount, turn);
    if (refusal || command->count < 3) return refusal;
    return read_building(content, command->args[2], &order->building, turn);
}

static const char *read_details(const estate_state *state, const pl_command *command,
                                estate_order *order, pl_turn *turn) {
    const estate_building *building = &state->content->buildings.items[order->building];
    const char *word = command->args[1];
    switch (order->kind) {
    case ESTATE_BEGIN:
        if (order->work.kind != ESTATE_UPGRADE)
            return read_offer(building, word, &order->work.offer, turn);
        return read_upgrade(state->content, building, word, &order->work, turn);
    case ESTATE_CANCEL:
    case ESTATE_DEMOLISH: return read_removal(state, word, order, turn);
    case ESTATE_ADVERTISE: return read_advert(state->content, command, order, turn);
    case ESTATE_CLEAN_UP: return pl_arg_int(command, 1, 1, ESTATE_MAX_UNITS, &order->amount, turn);
    case ESTATE_STEWARD: return read_switch(word, order, turn);
    case ESTATE_HIRE: {
        const char *refusal = read_offer(building, word, &order->item, turn);
        return refusal ? refusal : pl_arg_int(command, 2, 0, 1000000, &order->amount, turn);
    }
    default: return NULL;
    }
}

const char *estate_read_order(const estate_state *state, const pl_command *command, pl_turn *turn,
                              estate_order *order) {
    static const struct {
        const char *verb;
        estate_order_kind kind;
        int words;
        estate_work_kind work;
    } forms[] = {{"buy", ESTATE_BUY, 1},
                 {"sell", ESTATE_SELL, 1},
                 {"market", ESTATE_TRADE, 2},
                 {"build", ESTATE_BEGIN, 2, ESTATE_OPENING},
                 {"expand", ESTATE_BEGIN, 2, ESTATE_EXPANSION},
                 {"upgrade", ESTATE_BEGIN, 2, ESTATE_UPGRADE},
                 {"cancel", ESTATE_CANCEL, 2},
                 {"demolish", ESTATE_DEMOLISH, 2},
                 {"advert", ESTATE_ADVERTISE, 3},
                 {"hire", ESTATE_HIRE, 3},
                 {"clean", ESTATE_CLEAN_UP, 1},
                 {"steward", ESTATE_STEWARD, 2},
                 {"home", ESTATE_GO_HOME, 0}};
    int form = 0;
    while (form < PL_COUNT(forms) && !pl_text_is_any_case(forms[form].verb, command->verb)) form++;
    if (form == PL_COUNT(forms) || command->count < forms[form].words)
        return PL_SAY(turn->words, PL_SAY_USAGE, {"usage", command->verb});
    *order = (estate_order){forms[form].kind, -1, .work = {forms[form].work}};
    if (order->kind == ESTATE_TRADE) return read_trade(state->content, command, order, turn);
    if (command->count == 0) {
        order->building = state->home;
        return state->home >= 0 ? NULL : PL_SAY(turn->words, SAY_REFUSE_NO_HOME);
    }
    const char *refusal = read_building(state->content, command->args[0], &order->building, turn);
    return refusal ? refusal : read_details(state, command, order, turn);
}
