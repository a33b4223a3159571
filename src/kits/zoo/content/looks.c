// What follows from a game's creatures: its wording, and the looks of the player's things.
#include "kits/zoo/content/content.h"
#include "kits/zoo/words/words.h"

#include <string.h>

typedef struct {
    zoo_wording wording;
    zoo_gun_look gun;
    zoo_pod_look pod;
    zoo_base_look base;
} outfit;

static const outfit for_slimes = {ZOO_WORDING_SLIME, ZOO_RAY_GUN, ZOO_SAUCER, ZOO_REACTOR},
                    for_animals = {ZOO_WORDING_ANIMAL, ZOO_LASSO, ZOO_CRATE, ZOO_HUT},
                    for_machines = {ZOO_WORDING_NEUTRAL, ZOO_MAGNET, ZOO_CRATE, ZOO_GARAGE},
                    for_ghosts = {ZOO_WORDING_NEUTRAL, ZOO_VACUUM, ZOO_JAR, ZOO_HUT},
                    for_anything = {ZOO_WORDING_NEUTRAL, ZOO_LASSO, ZOO_CRATE, ZOO_HUT};

static bool is_renamed(const zoo_content *content, const pl_catalogue *catalogue, zoo_noun noun) {
    return pl_noun_is_from(catalogue, (int)noun, content->common.words);
}

// The first creature with a built-in body decides, unless the author has named a wording.
static const outfit *outfit_of(const zoo_content *content, const pl_catalogue *catalogue) {
    if (content->wording == ZOO_WORDING_SLIME) return &for_slimes;
    for (int i = 0; i < content->goos.count; i++) {
        int body = content->goos.items[i].look.body;
        if (body == ZOO_BODY_ROBOT || body == ZOO_BODY_VEHICLE) return &for_machines;
        if (body == ZOO_BODY_GHOST) return &for_ghosts;
        if (body > ZOO_BODY_GOO && body != ZOO_BODY_PICTURE) return &for_animals;
    }
    return content->wording >= 0 || is_renamed(content, catalogue, ZOO_NOUN_GOO) ? &for_anything
                                                                                 : &for_slimes;
}

// Each phrase "GROUP.KEY" takes the place of the phrase "KEY".
static void substitute_group(pl_arena *arena, pl_catalogue *own, const char *group) {
    for (const pl_phrase *row = zoo_vocabulary.phrases; row->key; row++) {
        if (!pl_text_starts(row->key, group)) continue;
        pl_catalogue_substitute(arena, own, pl_index_get(&own->phrases, row->key + strlen(group)),
                                pl_index_get(&own->phrases, row->key));
    }
}

static const pl_catalogue *catalogue_for(pl_loader *loader, const zoo_content *content,
                                         const pl_catalogue *catalogue) {
    bool is_slime = content->wording == ZOO_WORDING_SLIME;
    bool has_own_pod = content->looks.pod != ZOO_SAUCER || content->pictures.pod;
    bool has_own_gun = content->looks.gun != ZOO_RAY_GUN || content->pictures.gun;
    // In this order, as one may follow another that has just changed.
    const struct {
        zoo_noun noun, stand_in;
        bool applies;
    } changes[] = {
        {ZOO_NOUN_POD, ZOO_NOUN_TRAP, has_own_pod},
        {ZOO_NOUN_POD, ZOO_NOUN_SLIMEPOD, is_renamed(content, catalogue, ZOO_NOUN_SLIMEPOD)},
        {ZOO_NOUN_SLIMEPOD, ZOO_NOUN_POD,
         !is_slime || has_own_pod || is_renamed(content, catalogue, ZOO_NOUN_POD)},
        {ZOO_NOUN_GUN, ZOO_NOUN_CATCHER, has_own_gun},
        {ZOO_NOUN_BEAM, ZOO_NOUN_ROPE, content->looks.gun == ZOO_LASSO},
        {ZOO_NOUN_COLOUR, ZOO_NOUN_KIND, !is_slime},
        {ZOO_NOUN_FOOD, ZOO_NOUN_SUPPLY, content->wording == ZOO_WORDING_NEUTRAL},
    };
    pl_catalogue *own = pl_catalogue_renamed(loader, catalogue, NULL);
    for (int i = 0; i < PL_COUNT(changes); i++) {
        if (changes[i].applies && !is_renamed(content, catalogue, changes[i].noun))
            own->nouns[changes[i].noun] = own->nouns[changes[i].stand_in];
    }
    if (!is_slime) substitute_group(loader->arena, own, "plain.");
    if (content->wording == ZOO_WORDING_NEUTRAL) substitute_group(loader->arena, own, "neutral.");
    return own;
}

static struct zoo_pictures load_pictures(pl_loader *loader, pl_icons icons) {
    enum { COIN, GUN, POD, BASE };
    pl_icons_load(loader, icons);
    const char *coin = pl_icons_get(icons, COIN);
    return (struct zoo_pictures){.coin = coin ? coin : "builtin:coin",
                                 .gun = pl_icons_get(icons, GUN),
                                 .pod = pl_icons_get(icons, POD),
                                 .base = pl_icons_get(icons, BASE)};
}

void zoo_settle_looks(pl_loader *loader, zoo_content *content, pl_game_info *info) {
    const outfit *usual = outfit_of(content, info->catalogue);
    struct zoo_looks *looks = &content->looks;
    content->pictures = load_pictures(loader, content->icons);
    if (content->wording < 0) content->wording = (int)usual->wording;
    // Only a lasso throws a rope, so a gun that is a picture has a beam.
    if (looks->gun < 0) looks->gun = content->pictures.gun ? ZOO_RAY_GUN : (int)usual->gun;
    if (looks->pod < 0) looks->pod = (int)usual->pod;
    if (looks->base < 0) looks->base = (int)usual->base;
    info->catalogue = catalogue_for(loader, content, info->catalogue);
}
