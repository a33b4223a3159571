// Skins: each has its own pictures, and its own copy of the catalogue.
#include "kits/hatchery/content/steps.h"

static const struct {
    const char *branch_colour;
    hatch_noun nouns[HATCH_HOLDER_NOUNS];
    const char *art[HATCH_ARTS];
} holders[HATCH_HOLDERS] = {
    [HATCH_TREE] = {"#8a5a3b",
                    {HATCH_NOUN_TREE, HATCH_NOUN_BRANCH, HATCH_NOUN_NEST, HATCH_NOUN_EGG,
                     HATCH_NOUN_YARD, HATCH_NOUN_FERTILIZER, HATCH_NOUN_GROW},
                    {"kit:tree/backdrop", "kit:tree/nest", "kit:tree/nest-front", "kit:tree/yard",
                     "builtin:deciduous-tree", "builtin:house-with-garden"}},
    [HATCH_LABORATORY] = {"#64789b",
                          {HATCH_NOUN_LAB, HATCH_NOUN_PIPE, HATCH_NOUN_TUBE, HATCH_NOUN_SPECIMEN,
                           HATCH_NOUN_HABITAT, HATCH_NOUN_FUEL, HATCH_NOUN_BUILD},
                          {"kit:lab/backdrop", "kit:lab/tube", "kit:lab/tube-front",
                           "kit:lab/habitat", "builtin:test-tube", "builtin:house-with-garden"}},
    [HATCH_SHELF] = {"#b9824f",
                     {HATCH_NOUN_SHELF, HATCH_NOUN_LEDGE, HATCH_NOUN_POT, HATCH_NOUN_SEEDLING,
                      HATCH_NOUN_ROOM, HATCH_NOUN_FERTILIZER, HATCH_NOUN_BUILD},
                     {"kit:shelf/backdrop", "kit:shelf/pot", "kit:shelf/pot-front",
                      "kit:shelf/room", "builtin:potted-plant", "builtin:couch-and-lamp"}},
};

// Each phrase that speaks of hatching, and those that speak of growing up and of being made.
static const int hatching_phrases[][3] = {
    {SAY_NEWS_HATCHED, SAY_GROWN_NEWS_HATCHED, SAY_BUILT_NEWS},
    {SAY_NEWS_EGG_DIED, SAY_GROWN_NEWS_EGG_DIED, SAY_GROWN_NEWS_EGG_DIED},
    {SAY_REFUSE_TRAIN_READY, SAY_GROWN_REFUSE_TRAIN_READY, SAY_BUILT_REFUSE_TRAIN},
    {SAY_CHAT_EGG_1, SAY_GROWN_CHAT_EGG_1, SAY_BUILT_CHAT},
    {SAY_STATUS_READY_TO_HATCH, SAY_GROWN_STATUS_READY_TO_HATCH, SAY_BUILT_READY},
    {SAY_STATUS_HATCHES_IN, SAY_GROWN_STATUS_HATCHES_IN, SAY_BUILT_IN},
    {SAY_TIP_QUICK, SAY_GROWN_TIP_QUICK, SAY_BUILT_TIP_QUICK},
    {SAY_TIP_QUICK_WITH_CARE, SAY_GROWN_TIP_QUICK_WITH_CARE, SAY_BUILT_TIP_QUICK_WITH_CARE},
    {SAY_TIP_TRAIN, SAY_GROWN_TIP_TRAIN, SAY_GROWN_TIP_TRAIN},
    {SAY_ABOUT_WHY, SAY_GROWN_ABOUT_WHY, SAY_BUILT_WHY},
    {SAY_YARD_EMPTY_HELP, SAY_GROWN_YARD_EMPTY_HELP, SAY_BUILT_YARD_HELP},
    {SAY_CONTEST_NONE, SAY_GROWN_CONTEST_NONE, SAY_BUILT_CONTEST_NONE},
    {SAY_HATCHING_TITLE, SAY_GROWN_HATCHING_TITLE, SAY_GROWN_HATCHING_TITLE},
    {SAY_GOAL_HATCHED, SAY_GROWN_GOAL_HATCHED, SAY_BUILT_GOAL},
};

// The first egg speaks for the game.
static bool makes_things(const hatch_content *content) {
    return content->eggs.count && hatch_has_lid(&content->eggs.items[0]);
}

static void add_noun(pl_arena *arena, pl_json *words, hatch_noun noun, const pl_json *place,
                     const char *one, const char *many, pl_gender gender) {
    const char *parts[] = {one, many, PL_NAMES("m", "f", "n")[gender]};
    pl_json forms = *place;
    forms.type = PL_JSON_ARRAY;
    forms.count = PL_COUNT(parts);
    forms.items = PL_NEW(arena, pl_json, forms.count);
    for (int i = 0; i < forms.count; i++)
        forms.items[i] = (pl_json){.type = PL_JSON_STRING, .text = parts[i]};
    pl_json_put(arena, words, hatch_vocabulary.nouns[noun].one, &forms);
}

const pl_catalogue *hatch_name_currencies(pl_loader *loader, const hatch_settings *settings,
                                          const pl_catalogue *catalogue) {
    pl_json *words = PL_NEW(loader->arena, pl_json, 1);
    words->type = PL_JSON_OBJECT;
    for (int i = 0; i < HATCH_CURRENCIES; i++) {
        const hatch_currency *currency = &settings->currencies[i];
        hatch_noun noun = HATCH_NOUN_COIN + i;
        if (pl_text_empty(currency->name) ||
            pl_noun_is_from(catalogue, (int)noun, settings->common.words))
            continue;
        add_noun(loader->arena, words, noun, currency->json, currency->name, currency->name,
                 catalogue->nouns[noun].gender);
    }
    return pl_catalogue_renamed(loader, catalogue, words);
}

// A skin may also give a noun as one word, and the plurals "branches" and "eggs" as words of their
// own.
static const pl_json *words_in_full(pl_arena *arena, const pl_json *written,
                                    const pl_catalogue *base) {
    if (!pl_json_is(written, PL_JSON_OBJECT)) return written;
    pl_json *words = pl_copy(arena, written, sizeof *written);
    words->items = pl_copy(arena, written->items, sizeof(pl_json) * (size_t)written->count);
    for (int noun = 0; noun < HATCH_HOLDER_NOUNS; noun++) {
        const pl_noun *usual = &hatch_vocabulary.nouns[noun];
        const pl_json *one = pl_json_get(written, usual->one),
                      *many = pl_json_get(written, usual->many);
        if ((!one && !many) || (one && one->type != PL_JSON_STRING) ||
            (many && many->type != PL_JSON_STRING))
            continue;
        pl_noun_forms forms = base->nouns[noun];
        if (one && *one->text) forms.one = one->text;
        if (many && *many->text) forms.many = many->text;
        pl_json_take(arena, words, usual->many);
        add_noun(arena, words, noun, one ? one : many, forms.one, forms.many, forms.gender);
    }
    return words;
}

// A skin's own words outrank the game's, and those outrank the holder's.
static const pl_catalogue *catalogue_for(pl_loader *loader, const hatch_content *content,
                                         const hatch_skin *skin, const pl_catalogue *catalogue) {
    const hatch_settings *settings = &content->settings;
    pl_catalogue *own = pl_catalogue_renamed(loader, catalogue, NULL);
    for (int noun = 0; noun < HATCH_HOLDER_NOUNS; noun++) {
        if (!pl_noun_is_from(catalogue, (int)noun, settings->common.words))
            own->nouns[noun] = catalogue->nouns[holders[skin->like].nouns[noun]];
    }
    for (int i = 0; i < PL_COUNT(hatching_phrases) && !skin->hatches; i++) {
        const int *row = hatching_phrases[i];
        pl_catalogue_substitute(loader->arena, own, row[0], row[makes_things(content) ? 2 : 1]);
    }
    if (pl_noun_is_from(catalogue, HATCH_NOUN_COMPETITION, settings->common.words))
        pl_catalogue_substitute(loader->arena, own, SAY_TAB_CONTESTS, SAY_TAB_RENAMED_CONTESTS);
    return pl_catalogue_renamed(loader, own, words_in_full(loader->arena, skin->words, own));
}

static void choose_art(pl_loader *loader, const hatch_content *content, hatch_skin *skin) {
    const char *const *usual = holders[skin->like].art;
    for (int art = 0; art < HATCH_ARTS; art++) skin->art[art] = usual[art];
    if (content->settings.common.theme.has_colours)
        skin->art[HATCH_ART_BACKDROP] = skin->art[HATCH_ART_YARD] = NULL;
    // Only what could sprout is put in a flowerpot.
    int shape = content->eggs.count ? content->eggs.items[0].shape : HATCH_SHAPE_EGG;
    if (skin->like == HATCH_SHELF && shape != HATCH_SHAPE_EGG && shape != HATCH_SHAPE_SEED)
        skin->art[HATCH_ART_NEST] = "kit:shelf/stand";
    if (content->props[HATCH_PROP_TREE])
        skin->art[HATCH_ART_ICON] = content->props[HATCH_PROP_TREE];
    if (content->props[HATCH_PROP_YARD])
        skin->art[HATCH_ART_YARD_ICON] = content->props[HATCH_PROP_YARD];
    const char *icon = pl_load_picture(loader, skin->picture, pl_at_field(skin->json, "picture"));
    if (icon) skin->art[HATCH_ART_ICON] = icon;
    pl_icons_load(loader, skin->pictures);
    for (int art = 0; art < HATCH_ARTS; art++) {
        const char *written = pl_icons_get(skin->pictures, art);
        if (written) skin->art[art] = written;
    }
    // The holder's front half would not fit a nest of the author's.
    if (skin->art[HATCH_ART_NEST] != usual[HATCH_ART_NEST] &&
        skin->art[HATCH_ART_NEST_FRONT] == usual[HATCH_ART_NEST_FRONT])
        skin->art[HATCH_ART_NEST_FRONT] = NULL;
}

void hatch_complete_skins(pl_loader *loader, hatch_content *content,
                          const pl_catalogue *catalogue) {
    hatch_settings *settings = &content->settings;
    for (int i = 0; i < content->skins.count; i++) {
        hatch_skin *skin = &content->skins.items[i];
        if (!pl_json_get(skin->json, "like")) skin->like = settings->holder;
        skin->like = PL_MAX(skin->like, 0);
        if (!pl_json_get(skin->json, "hatches"))
            skin->hatches = skin->like != HATCH_SHELF && !makes_things(content);
        if (pl_text_empty(skin->branch_colour))
            skin->branch_colour = holders[skin->like].branch_colour;
        skin->name = pl_thing_name(loader->arena, skin->name, skin->id);
        skin->catalogue = catalogue_for(loader, content, skin, catalogue);
        choose_art(loader, content, skin);
    }
    settings->skin = PL_MAX(settings->skin, 0);
    if (settings->skin >= content->skins.count) return;
    // Whatever is wrong with the skin's words has been reported above.
    pl_loader quiet = *loader;
    quiet.problems = &(pl_problems){.arena = loader->arena};
    content->english = catalogue_for(&quiet, content, &content->skins.items[settings->skin],
                                     pl_catalogue_english(loader->arena, &hatch_vocabulary));
}
