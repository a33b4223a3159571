// Every kit says all that it says through the catalogue, and every built-in language has it all.
#include "authoring/words.h"
#include "engine/stage.h"
#include "engine/ui.h"
#include "host/host.h"
#include "kits/registry.h"
#include "support/monkey.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const char *const languages[] = {"es", "de", "fr"};

static pl_catalogue *catalogue_in(const pl_game *game, const char *language, const char *words,
                                  const char *text, pl_problems *problems) {
    pl_arena *arena = test_arena();
    *problems = (pl_problems){.arena = arena};
    pl_loader loader = {.arena = arena,
                        .files = &(pl_files){.single = true},
                        .problems = problems,
                        .assets = pl_host_assets()};
    pl_loader_begin(&loader);
    return pl_catalogue_load(&loader, game->info.catalogue->vocabulary,
                             &(pl_json){.type = PL_JSON_STRING, .text = language},
                             words ? pl_json_parse(arena, pl_bytes_of(words)) : NULL,
                             text ? pl_json_parse(arena, pl_bytes_of(text)) : NULL);
}

static bool has(pl_texts names, const char *name) {
    for (int i = 0; i < names.count; i++) {
        if (pl_text_is(names.items[i], name)) return true;
    }
    return false;
}

static void assert_same_slots(pl_words words, const pl_listed_phrase *phrase, const char *spare) {
    pl_texts english = pl_pattern_slots(words, phrase->english),
             own = pl_pattern_slots(words, phrase->pattern);
    for (int i = 0; i < own.count; i++) {
        if (!has(english, own.items[i]) && !has(pl_pattern_slots(words, spare), own.items[i]))
            fail_msg("%s: %s has the unknown slot {%s}", words.catalogue->language, phrase->key,
                     own.items[i]);
    }
    for (int i = 0; i < english.count; i++) {
        if (!has(own, english.items[i]))
            fail_msg("%s: %s lacks the slot {%s}", words.catalogue->language, phrase->key,
                     english.items[i]);
    }
}

TEST(every_key_is_used_once_and_explained) {
    for (const pl_kit *const *kit = pl_kits; *kit; kit++) {
        const pl_catalogue *catalogue = test_starter(*kit)->info.catalogue;
        pl_listed_phrases phrases =
            pl_list_phrases(test_arena(), pl_tools_named((*kit)->name), catalogue);
        pl_index seen = {0};
        for (int i = 0; i < phrases.count; i++) {
            const pl_listed_phrase *phrase = &phrases.items[i];
            if (pl_index_get(&seen, phrase->key) >= 0 || pl_text_empty(phrase->help))
                fail_msg("%s: \"%s\" is there twice, or has no help", (*kit)->name, phrase->key);
            pl_index_set(test_arena(), &seen, phrase->key, i);
        }
    }
}

TEST(every_language_has_every_noun_and_phrase_with_the_same_slots) {
    for (const pl_kit *const *kit = pl_kits; *kit; kit++) {
        for (int l = 0; l < PL_COUNT(languages); l++) {
            pl_problems problems;
            const pl_catalogue *catalogue =
                catalogue_in(test_starter(*kit), languages[l], NULL, NULL, &problems);
            if (problems.list.count)
                fail_msg("%s: %s", (*kit)->name, problems.list.items[0].message);
            for (int i = 0; i < catalogue->noun_count; i++) {
                if (!catalogue->nouns[i].written)
                    fail_msg("%s lacks the noun %s", languages[l], catalogue->nouns[i].one);
            }
            pl_listed_phrases phrases =
                pl_list_phrases(test_arena(), pl_tools_named((*kit)->name), catalogue);
            for (int i = 0; i < phrases.count; i++) {
                const pl_listed_phrase *phrase = &phrases.items[i];
                if (phrase->pattern == phrase->english)
                    fail_msg("%s: %s lacks %s", (*kit)->name, languages[l], phrase->key);
                const pl_phrase *row =
                    pl_phrase_of(catalogue, pl_index_get(&catalogue->phrases, phrase->key));
                assert_same_slots((pl_words){test_arena(), catalogue}, phrase, row->spare_slots);
            }
        }
    }
}

// The made-up language is English in Greek letters, with its slots as they are.
static const char *made_up(const char *pattern) {
    pl_buf out = {.arena = test_arena()};
    bool in_name = false;
    for (const char *c = pattern; *c; c++) {
        if (strchr("{}|:", *c)) in_name = *c == '{';
        int letter = (*c | 32) - 'a';
        if (in_name || letter < 0 || letter >= 26) {
            pl_buf_char(&out, *c);
        } else {
            pl_buf_codepoint(&out, 0x3b1 + (uint32_t)letter % 24);
        }
    }
    return pl_buf_string(&out);
}

static const pl_catalogue *made_up_catalogue(const pl_game *game) {
    pl_arena *arena = test_arena();
    const pl_catalogue *english = game->info.catalogue;
    pl_writer words = {.buf = {.arena = arena}}, text = words;
    pl_begin_object(&words, NULL);
    for (int i = 0; i < english->noun_count; i++) {
        const pl_noun *noun = &english->vocabulary->nouns[i];
        pl_write_raw(&words, noun->one,
                     pl_format(arena, "[\"%s\", \"%s\"]", made_up(noun->one), made_up(noun->many)));
    }
    pl_end_object(&words);
    pl_begin_object(&text, NULL);
    pl_listed_phrases phrases = pl_list_phrases(arena, pl_tools_named(game->kit->name), english);
    for (int i = 0; i < phrases.count; i++)
        pl_write_text(&text, phrases.items[i].key, made_up(phrases.items[i].english));
    pl_end_object(&text);
    pl_problems problems;
    pl_catalogue *catalogue = catalogue_in(game, "en", words.buf.data, text.buf.data, &problems);
    assert_int_equal(problems.warnings + problems.errors, 0);
    catalogue->grammar =
        pl_json_parse(arena, pl_bytes_of(test_json("{'determiners': {'a': {'one': 'α ', 'many': "
                                                   "''}, 'the': {'one': 'θ ', 'many': 'θ '}}}")));
    return catalogue;
}

// The keys under which content holds what players read.
// clang-format off
static const char *const prose_keys[] = {
    "name", "desc", "title", "tagline", "text", "about", "description", "label", "message", "hint",
    "loseMessage", "unit", "group", "plural", "history", "yard", "fertilizer", "tooltip", "gazette",
    "gazette_name", "adverts", "subtitle", "meaning", "short", "looks", "popup",
    "popup_when_nothing", "chamber_note", "progress_label", "how_to_unlock",
    "text_at_full_strength", NULL};
// clang-format on

// Ids under these keys serve as names too, so their words are the author's.
static const char *const naming_keys[] = {"amulets", "difficulty", "materials", "sections", NULL};
static pl_texts authors_words;

static void note_authors_words(const pl_json *ids) {
    for (int i = 0; i < pl_json_count(ids); i++) {
        const char *id = ids->items[i].key ? ids->items[i].key : pl_json_text(&ids->items[i], "");
        char *rest = NULL;
        for (char *word = strtok_r(pl_text_lower(test_arena(), id), "- _", &rest); word;
             word = strtok_r(NULL, "- _", &rest))
            *PL_PUSH(test_arena(), authors_words) = word;
    }
}

// Its last letter may have changed in a plural.
static bool is_authors_word(const char *word) {
    for (int i = 0; i < authors_words.count; i++) {
        size_t size = strlen(authors_words.items[i]);
        if (strncasecmp(word, authors_words.items[i], size - (size > 4)) == 0) return true;
    }
    return false;
}

// The author's own texts are made up too, so that any Latin letter left on screen is the kit's.
static void make_up_content(pl_writer *out, const pl_json *value, const char *key, bool is_prose) {
    if (value->key) is_prose = pl_text_index(prose_keys, value->key) >= 0;
    if (value->key && pl_text_index(naming_keys, value->key) >= 0) note_authors_words(value);
    bool is_side = pl_text_index(PL_NAMES("left", "right"), pl_json_text(value, "")) >= 0;
    if (value->type == PL_JSON_STRING && is_prose && !is_side) {
        pl_write_text(out, key, made_up(value->text));
    } else if (value->type == PL_JSON_OBJECT || value->type == PL_JSON_ARRAY) {
        (value->type == PL_JSON_OBJECT ? pl_begin_object : pl_begin_array)(out, key);
        for (int i = 0; i < value->count; i++)
            make_up_content(out, &value->items[i], value->items[i].key, is_prose);
        (value->type == PL_JSON_OBJECT ? pl_end_object : pl_end_array)(out);
    } else {
        pl_write_json(out, key, value);
    }
}

static void write_made_up_settings(pl_writer *out, const pl_json *settings, const pl_game *game) {
    for (int i = 0; i < pl_json_count(settings); i++) {
        const pl_json *member = &settings->items[i];
        if (pl_text_index(PL_NAMES("language", "words", "text"), member->key) < 0)
            make_up_content(out, member, member->key, false);
    }
    pl_game spoken = *game;
    spoken.info.catalogue = made_up_catalogue(game);
    pl_writer listed = {.buf = {.arena = test_arena()}};
    pl_words_write(pl_tools_named(game->kit->name), &spoken, &listed);
    const pl_json *both = pl_json_parse(test_arena(), pl_buf_bytes(&listed.buf));
    for (int i = 0; i < both->count; i++) pl_write_json(out, both->items[i].key, &both->items[i]);
}

static const pl_game *made_up_game(const pl_game *game) {
    pl_arena *arena = test_arena();
    pl_writer out = {.buf = {.arena = arena}};
    pl_problems problems = {.arena = arena};
    const pl_file *settings = game->files.single ? game->files.list.items
                                                 : pl_files_find_data(&game->files, "game.jsonc");
    pl_begin_object(&out, NULL);
    if (!game->files.single) {
        pl_write_text(&out, "kit", game->kit->name);
        pl_begin_object(&out, "files");
        for (int i = 0; i < game->files.list.count; i++) {
            const pl_file *file = &game->files.list.items[i];
            if (file == settings || !pl_path_is_data(file->path) ||
                pl_text_starts(file->path, "content/text."))
                continue;
            make_up_content(&out, pl_json_read(arena, file->path, file->bytes, &problems),
                            file->path, false);
        }
        pl_begin_object(&out, "game.jsonc");
    }
    write_made_up_settings(
        &out, settings ? pl_json_read(arena, settings->path, settings->bytes, &problems) : NULL,
        game);
    while (out.depth > 0) pl_end_object(&out);
    pl_load_options options = pl_host_load_options();
    options.no_media = true;
    pl_game *result = pl_host_open_bytes(arena, "made-up.json", pl_buf_bytes(&out.buf), &options);
    if (!result->content) assert_clean(result);
    ((pl_catalogue *)result->info.catalogue)->grammar = made_up_catalogue(game)->grammar;
    return result;
}

typedef struct {
    const char *kit;
    pl_index reported;
    int found;
} search;

// A key of the keyboard may be named by its one letter.
static void look_at(search *s, const char *text) {
    int run = 0;
    for (const char *c = text; c && *c; c++) {
        run = (*c | 32) >= 'a' && (*c | 32) <= 'z' ? run + 1 : 0;
        if ((run != 2 || is_authors_word(c - 1)) && *c != '{') continue;
        if (pl_index_get(&s->reported, text) < 0 && s->found++ < 40)
            print_message("%s shows: %s\n", s->kit, text);
        pl_index_set(test_arena(), &s->reported, pl_text_copy(test_arena(), text), 0);
        return;
    }
}

static void look_at_step(search *s, const pl_step *step) {
    for (int i = 0; i < step->sprites.count; i++) {
        if (step->sprites.items[i].shape == PL_WORDS) look_at(s, step->sprites.items[i].text);
    }
    for (int i = 0; i < step->bursts.count; i++) look_at(s, step->bursts.items[i].text);
}

static void look_at_stage(search *s, const pl_stage *stage) {
    look_at_step(s, &stage->resting);
    look_at_step(s, &stage->backdrop);
    for (int i = 0; i < stage->steps.count; i++) look_at_step(s, &stage->steps.items[i]);
    for (int i = 0; i < stage->hits.count; i++) {
        const pl_hit *hit = &stage->hits.items[i];
        const char *texts[] = {hit->label,        hit->tooltip,
                               hit->disabled,     hit->confirm.question,
                               hit->confirm.loss, hit->confirm.yes};
        for (int t = 0; t < PL_COUNT(texts); t++) look_at(s, texts[t]);
    }
}

static void look_at_widgets(search *s, const pl_widget *widget) {
    for (; widget; widget = widget->next) {
        const char *texts[] = {widget->text,
                               widget->detail,
                               widget->label,
                               widget->tooltip,
                               widget->disabled,
                               widget->type == PL_FIELD ? NULL : widget->value_text,
                               widget->confirm.question,
                               widget->confirm.loss,
                               widget->confirm.yes};
        for (int t = 0; t < PL_COUNT(texts); t++) look_at(s, texts[t]);
        if (widget->stage) look_at_stage(s, widget->stage);
        look_at_widgets(s, widget->first);
    }
}

static void play_and_look(search *s, pl_session *session, int steps, uint64_t seed) {
    pl_random random = pl_random_from(seed, 0);
    for (int step = 0; step < steps; step++) {
        pl_arena arena = {0};
        pl_events events = {.arena = &arena};
        session->events = &events;
        pl_screen screen = {.width = step % 2 ? 360 : 1200,
                            .height = 700,
                            .seconds = step,
                            .touch = step % 4 == 1,
                            .on_hub = true};
        look_at_widgets(s, pl_ui_build_for(session, &arena, &screen)->root);
        pl_texts commands = test_draw(session, &arena);
        const char *command =
            commands.count ? commands.items[pl_random_below(&random, commands.count)] : "!";
        if (!strchr(command, '!') && !strstr(command, "@restart"))
            look_at(s, pl_session_input(session, command));
        if (pl_random_chance(&random, 0.3))
            pl_session_elapse(session, pl_random_unit(&random) * 40,
                              pl_random_chance(&random, 0.2) && step % 3 == 0);
        for (int i = 0; i < events.list.count; i++) look_at(s, events.list.items[i].text);
        session->events = NULL;
        pl_arena_free(&arena);
    }
}

TEST(a_game_in_a_made_up_language_shows_no_english) {
    int found = 0;
    for (const pl_kit *const *kit = pl_kits; *kit; kit++) {
        search s = {.kit = (*kit)->name};
        authors_words.count = 0;
        const pl_game *starter = made_up_game(test_starter(*kit));
        const pl_game *example = made_up_game(test_pinned_game(*kit));
        play_and_look(&s, test_start(starter, 1), 120, 1);
        pl_session *late = test_start(example, 1);
        pl_session_run(late, test_arena(), test_pinned_file(*kit, "early.txt"));
        pl_session *end = test_reload(late, example);
        play_and_look(&s, late, 150, 2);
        pl_session_run(end, test_arena(), test_pinned_file(*kit, "late.txt"));
        play_and_look(&s, end, 30, 3);
        found += s.found;
    }
    assert_int_equal(found, 0);
}

RUN_TESTS(T(every_key_is_used_once_and_explained),
          T(every_language_has_every_noun_and_phrase_with_the_same_slots),
          T(a_game_in_a_made_up_language_shows_no_english))
