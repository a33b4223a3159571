#include "kits/match3/words/words.h"

static const pl_noun nouns[] = {
    {"gold", "gold", "The common currency."},
    {"lapis", "lapis", "The rare currency."},
    {"amulet", "amulets", "A piece that is swapped."},
    {"stop", "stops", "A level."},
    {"journey", "journeys", "All the stops together."},
    {"traveller", "travellers", "The player, in a greeting."},
    {"map", "maps", "Where the stops are shown."},
    {"floor", "floors", "All the squares of a board."},
    {"stone", "stones", "One square of the floor, such as a tile or a panel; not what lies on it."},
    {"gild", "gilds", "What a match does to the floor: the verb, then its form after \"it\".",
     .has_no_gender = true},
    {"gilded", "gilded",
     "What the floor then is. In Spanish and French: the masculine, then the feminine.",
     .has_no_gender = true},
    {"sun", "suns", "The special that five in a line leave."},
    {"boon", "boons", "A power that is held, and used once."},
    {"badge", "badges", "A power that falls on an amulet."},
    {"trial", "trials", "An optional task at a stop."},
    {"curse", "curses", "What a failed trial costs."},
    {"cursed", "cursed", "Said of a harmful badge, and of a board under a curse.",
     .has_no_gender = true},
    {"omen", "omens", "A handicap that the player chooses."},
    {"seal", "seals", "One of a stop's three feats."},
    {"relic", "relics", "An achievement in the museum."},
    {"chamber", "chambers", "A side board."},
    {"oasis", "oases", "A side board that stays calm."},
    {"ruin", "ruins", "The ragged floor of the two largest boards.", .is_obscure = true},
    {"stall", "stalls", "The shop of help for one board."},
    {"treasury", "treasuries", "The shop of upgrades."},
    {"museum", "museums", "Where the relics are shown."},
    {0},
};

static const pl_phrase phrases[] = {
#define PHRASE PL_PHRASE_ROW
#include "kits/match3/words/phrases.def"
#undef PHRASE
    {0}};

const char *const m3_phrase_help[] = {
#define PHRASE PL_PHRASE_HELP
#include "kits/match3/words/phrases.def"
#undef PHRASE
};

// The page's standard menu and the engine say these now.
static const pl_former_key former_keys[] = {{"audio.music", "page.music"},
                                            {"audio.music_volume", "page.music_volume"},
                                            {"audio.effects", "page.sound"},
                                            {"audio.effects_volume", "page.volume"},
                                            {"settings.colours", "page.theme"},
                                            {"settings.colours_name.phone", "page.theme_automatic"},
                                            {"settings.colours_name.game", "page.theme_light"},
                                            {"settings.colours_name.dark", "page.theme_dark"},
                                            {"settings.motion_name.less", "page.motion"},
                                            {"settings.notices", "page.licences"},
                                            {"settings.scores", "ending.leaderboard"},
                                            {"settings.post_score", "ending.post_score"},
                                            {0}};

// The folder format has more texts than the kit has phrases. The first few have no wording of the
// kit's, and are shown if a game has them. The rest are for screens that the kit does not have.
// clang-format off
static const char *const other_keys[] = {
    "difficulty.", "difficulty_names.", "names.article", "names.article_mid_sentence",
    "title.quote", "title.quote_by", "audio.delay", "audio.effects", "audio.effects_volume",
    "audio.lede", "audio.music", "audio.music_volume", "audio.no_vibrate", "audio.title",
    "audio.vibrate", "audio.webgl", "audio.webgl_next", "audio.webgl_none", "audio.webgl_note",
    "back.again", "back.title", "banner.everything_name", "banner.everything_text",
    "codex.back_to_contents", "codex.basics.keys", "codex.basics.looks", "codex.basics.menu",
    "codex.basics.music", "codex.chapter", "codex.contents", "codex.groups.board",
    "codex.groups.journey", "codex.places.reward", "codex.relics.unknown", "codex.trials.harsher",
    "codex.trials.river", "codex_more.and", "codex_more.event_counts", "codex_more.relic_name",
    "customise.bought", "customise.progress", "difficulty_screen.cancel", "difficulty_screen.start",
    "dock.close", "dock.map_scroll", "event.kicker", "event.sub", "hud.bar_label", "hud.gold",
    "hud.lapis", "hud.relics", "hud.relics_title", "hud.stop", "hud.stop_title", "journey.awaits",
    "journey.counters", "map.most_omens", "map.seals", "menu.at_event", "menu.back_sub",
    "menu.customise", "menu.difficulty", "menu.difficulty_sub", "menu.help", "menu.journey",
    "menu.map", "menu.museum", "menu.new_journey_short", "menu.new_journey_sub", "menu.off",
    "menu.on", "menu.pace", "menu.saves_sub", "menu.stall", "menu.tiles.audio_state",
    "menu.title_screen_sub", "menu.treasury", "museum.codex", "museum.nothing",
    "oasis.explore_short", "oasis.go_back_short", "pace.note_later", "place.amulets_title",
    "place.read_on", "popup.already_used", "popup.n_moves", "restart.keep",
    "roadmap.after_first_win", "roadmap.head_more", "roadmap.pace_button", "roadmap.rather",
    "saves.copied", "saves.copy", "saves.damaged", "saves.file", "saves.file_maybe",
    "saves.file_no", "saves.found", "saves.not_a_save", "saves.paste", "saves.replace",
    "saves.reset_sure", "saves.restore_button", "saves.restored", "saves.selected",
    "saves.unreadable", "settings.colours", "settings.colours_desc.dark",
    "settings.colours_desc.game", "settings.colours_desc.hcd", "settings.colours_desc.hcl",
    "settings.colours_desc.phone", "settings.colours_gist.dark", "settings.colours_gist.game",
    "settings.colours_gist.hcd", "settings.colours_gist.hcl", "settings.colours_gist.phone",
    "settings.colours_lede", "settings.colours_name.dark", "settings.colours_name.game",
    "settings.colours_name.hcd", "settings.colours_name.hcl", "settings.colours_name.phone",
    "settings.colours_note", "settings.device", "settings.device_2d", "settings.device_gl",
    "settings.device_note", "settings.device_plain", "settings.fx_auto_extra",
    "settings.fx_auto_label", "settings.fx_auto_name", "settings.fx_desc.auto",
    "settings.fx_desc.fewer", "settings.fx_desc.full", "settings.fx_head", "settings.fx_name.auto",
    "settings.fx_name.fewer", "settings.fx_name.full", "settings.fx_note", "settings.fx_note_on",
    "settings.lede", "settings.motion", "settings.motion_desc.full", "settings.motion_desc.less",
    "settings.motion_desc.phone", "settings.motion_gist.full", "settings.motion_gist.less",
    "settings.motion_gist.phone", "settings.motion_head", "settings.motion_name.full",
    "settings.motion_name.less", "settings.motion_name.phone", "settings.not_here",
    "settings.notices", "settings.post_score", "settings.scores", "settings.vibration",
    "side.change_difficulty", "side.difficulty", "side.open_museum", "side.open_museum_title",
    "side.relics", "side.stars", "stop.cursed_mark", "stop.door_explored", "stop.door_open",
    "stop.omens_later", "stop.omens_none", "stop.omens_some", "stop.seals_gist", "title.relics",
    "title.sound", "title.status", "title.status_journey", "treasury.looks_note", "trial.none",
    "win.explore_short", "win.go_back_short", NULL};
// clang-format on

const pl_vocabulary m3_vocabulary = {.name = "match3",
                                     .phrases = phrases,
                                     .nouns = nouns,
                                     .open_groups = other_keys,
                                     .former_keys = former_keys,
                                     .inherits_keys = true};
