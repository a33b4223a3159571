#include "authoring/forms/words.h"

#include "authoring/words.h"

#include <string.h>

static const pl_json *part_of(const pl_json *noun, int place, const char *key) {
    if (pl_json_is(noun, PL_JSON_STRING)) return place == 0 ? noun : NULL;
    return pl_json_is(noun, PL_JSON_ARRAY) ? pl_json_item(noun, place) : pl_json_get(noun, key);
}

static const char *key_of(const pl_json *words, const pl_noun *noun) {
    const pl_json *member = pl_json_get_any_case(words, noun->one);
    if (!member) member = pl_json_get_any_case(words, noun->many);
    return member ? member->key : noun->one;
}

static void write_nouns(const pl_outline *outline, const pl_catalogue *catalogue, pl_writer *out) {
    pl_begin_array(out, "nouns");
    for (int i = 0; i < catalogue->noun_count; i++) {
        const pl_noun *noun = &catalogue->vocabulary->nouns[i];
        const char *key = key_of(outline->words->json, noun);
        const pl_json *written = pl_json_get(outline->words->json, key);
        pl_begin_object(out, NULL);
        pl_write_text(out, "key", key);
        pl_write_text(out, "help", noun->help);
        pl_write_text(out, "usualOne", written ? noun->one : catalogue->nouns[i].one);
        pl_write_text(out, "usualMany", written ? noun->many : catalogue->nouns[i].many);
        pl_write_text(out, "one", pl_json_text(part_of(written, 0, "one"), ""));
        pl_write_text(out, "many", pl_json_text(part_of(written, 1, "many"), ""));
        pl_write_text(out, "article", pl_json_text(part_of(written, 2, "article"), ""));
        pl_end_object(out);
    }
    pl_end_array(out);
}

void pl_describe_words(const pl_outline *outline, const pl_kit_tools *tools, pl_writer *out) {
    const pl_catalogue *catalogue = outline->game->info.catalogue;
    if (!catalogue) return;
    pl_begin_object(out, "words");
    write_nouns(outline, catalogue, out);
    pl_begin_array(out, "phrases");
    pl_listed_phrases phrases = pl_list_phrases(outline->arena, tools, catalogue);
    for (int i = 0; i < phrases.count; i++) {
        const pl_listed_phrase *phrase = &phrases.items[i];
        const char *written = pl_written_pattern(catalogue, phrase->key);
        pl_begin_object(out, NULL);
        pl_write_text(out, "key", phrase->key);
        pl_write_text(out, "help", phrase->help);
        pl_write_text(out, "usual", written ? phrase->english : phrase->pattern);
        pl_write_text(out, "value", written ? written : "");
        pl_end_object(out);
    }
    pl_end_array(out);
    pl_end_object(out);
}

static const char *write_or_remove(pl_editing *e, const char *address, const char *json) {
    const pl_node *node = pl_node_at(e->arena, e->game, address);
    if (!node) return "The words are not written as an object. Mend that in the text first.";
    if (pl_outline_closure(e->outline, node->path))
        return pl_format(e->arena, "%s has an error in its text. Mend that first.", node->path);
    if (json) pl_editing_write(e, address, json);
    return json || !node->is_written ? NULL : pl_thing_remove(e, node);
}

const char *pl_words_set_noun(pl_editing *e, const char *noun, const char *one, const char *many,
                              const char *article) {
    pl_arena *arena = e->arena;
    const pl_node *words = e->outline->words;
    if (!words) return "This game has no words to set.";
    const char *address = pl_address_within(arena, pl_node_address(arena, words), noun);
    if (!*one && !*many && !*article) return write_or_remove(e, address, NULL);
    const char *keys[] = {"one", "many", "article"}, *parts[] = {one, many, article};
    pl_buf list = {.arena = arena};
    bool is_object = pl_json_is(pl_json_get(words->json, noun), PL_JSON_OBJECT);
    for (int i = 0; i < PL_COUNT(parts); i++) {
        const char *json = pl_json_quote(arena, parts[i]);
        if (is_object)
            write_or_remove(e, pl_address_within(arena, address, keys[i]), *parts[i] ? json : NULL);
        else if (i < 2 || *article)
            pl_buf_format(&list, "%s%s", i ? ", " : "", json);
    }
    return is_object ? NULL : write_or_remove(e, address, pl_format(arena, "[%s]", list.data));
}

// Groups of phrases may be nested, or their keys joined with points. NULL if it is not written.
static const pl_node *written_phrase(pl_arena *arena, const pl_node *group, const char *key) {
    if (!group || !pl_json_is(group->json, PL_JSON_OBJECT)) return NULL;
    if (pl_json_get(group->json, key)) return pl_node_child(arena, group, key);
    for (const char *point = strchr(key, '.'); point; point = strchr(point + 1, '.')) {
        const char *head = pl_text_slice(arena, key, (size_t)(point - key));
        const pl_node *found = written_phrase(arena, pl_node_child(arena, group, head), point + 1);
        if (found) return found;
    }
    return NULL;
}

const char *pl_words_set_phrase(pl_editing *e, const char *key, const char *text) {
    pl_arena *arena = e->arena;
    pl_nodes homes = e->outline->phrases;
    if (homes.count == 0) return "This game has no phrases to set.";
    // The last home outranks the others.
    const pl_node *node = NULL;
    for (int i = homes.count - 1; i >= 0 && !node; i--)
        node = written_phrase(arena, homes.items[i], key);
    const char *address =
        node ? pl_node_address(arena, node)
             : pl_address_within(arena, pl_node_address(arena, homes.items[homes.count - 1]), key);
    return write_or_remove(e, address, *text ? pl_json_quote(arena, text) : NULL);
}
