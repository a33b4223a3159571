// A game's nouns and phrases, listed for a translator.
#include "authoring/words.h"

#define PHRASE PL_PHRASE_HELP
static const char *const engine_help[] = {
#include "engine/words/engine.def"
    NULL};
static const char *const page_help[] = {
#include "engine/words/page.def"
    NULL};
static const char *const online_help[] = {
#include "engine/words/online.def"
    NULL};
#undef PHRASE

pl_listed_phrases pl_list_phrases(pl_arena *arena, const pl_kit_tools *tools,
                                  const pl_catalogue *catalogue) {
    const struct {
        pl_phrase_set set;
        const char *const *help;
    } sets[] = {{PL_KIT_PHRASES, tools->phrase_help},
                {PL_ENGINE_PHRASES, engine_help},
                {PL_PAGE_PHRASES, page_help},
                {PL_ONLINE_PHRASES, tools->kit->online ? online_help : NULL}};
    pl_listed_phrases listed = {0};
    for (int s = 0; s < PL_COUNT(sets); s++) {
        const pl_phrase *phrases = sets[s].help ? pl_phrases_of(catalogue, sets[s].set) : NULL;
        for (int i = 0; phrases && phrases[i].key; i++) {
            *PL_PUSH(arena, listed) = (pl_listed_phrase){
                .key = phrases[i].key,
                .english = phrases[i].english,
                .pattern = pl_pattern_of(catalogue, PL_BEFORE_PHRASES(sets[s].set) + 1 + i),
                .help = sets[s].help[i]};
        }
    }
    return listed;
}

static const char *noun_json(pl_arena *arena, const pl_noun_forms *forms) {
    pl_writer out = {.buf = {.arena = arena}};
    if (forms->written) {
        pl_write_json(&out, NULL, forms->written);
        return pl_buf_string(&out.buf);
    }
    return pl_format(arena, "[%s, %s]", pl_json_quote(arena, forms->one),
                     pl_json_quote(arena, forms->many));
}

void pl_words_write(const pl_kit_tools *tools, const pl_game *game, pl_writer *out) {
    const pl_catalogue *catalogue = game->info.catalogue;
    pl_arena *arena = out->buf.arena;
    pl_begin_object(out, NULL);
    pl_begin_object(out, "words");
    for (int i = 0; i < catalogue->noun_count; i++)
        pl_write_raw(out, catalogue->vocabulary->nouns[i].one,
                     noun_json(arena, &catalogue->nouns[i]));
    pl_end_object(out);
    pl_begin_object(out, "text");
    pl_listed_phrases phrases = pl_list_phrases(arena, tools, catalogue);
    for (int i = 0; i < phrases.count; i++)
        pl_write_text(out, phrases.items[i].key, phrases.items[i].pattern);
    pl_end_object(out);
    pl_end_object(out);
}

static void print_entry(const char *help, const char *key, const char *json, pl_buf *out) {
    pl_buf_format(out, "    // %s\n    %s: %s,\n", help, pl_json_quote(out->arena, key), json);
}

void pl_words_print(const pl_kit_tools *tools, const pl_game *game, pl_buf *out) {
    const pl_catalogue *catalogue = game->info.catalogue;
    pl_buf_text(
        out,
        "// Change the values, and put \"words\" and \"text\" among the game's settings. Either "
        "may be\n"
        "// partial. Keep each {slot} as it is spelt; a sentence may move it or leave it out.\n"
        "//   {n|one|many}   a form for each plural of the number n\n"
        "//   {noun}         one of the nouns below, singular or plural as its slot is\n"
        "//   {noun:o|a}     a form for each gender of that noun: masculine, feminine, neuter\n"
        "{\n  // [singular, plural], and then its article or gender if the language needs one.\n"
        "  \"words\": {\n");
    for (int i = 0; i < catalogue->noun_count; i++) {
        const pl_noun *noun = &catalogue->vocabulary->nouns[i];
        print_entry(noun->help, noun->one, noun_json(out->arena, &catalogue->nouns[i]), out);
    }
    pl_buf_text(out, "  },\n  \"text\": {\n");
    pl_listed_phrases phrases = pl_list_phrases(out->arena, tools, catalogue);
    for (int i = 0; i < phrases.count; i++) {
        const pl_listed_phrase *phrase = &phrases.items[i];
        print_entry(phrase->help, phrase->key, pl_json_quote(out->arena, phrase->pattern), out);
    }
    pl_buf_text(out, "  },\n}\n");
}
