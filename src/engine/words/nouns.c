// The nouns that a game can rename, and the articles that go with them.
//
// A grammar is JSON. Its "determiners" are named by their masculine singular. Each has the forms
// "one" and "many", with a "|" between the genders. It may have the forms "vowel" and "vowelMany",
// which stand before one of the grammar's "vowels", and a "case" in which it puts its noun.
#include "content/suggest.h"
#include "engine/words/private.h"

#include <string.h>

static const char english_grammar[] =
    "{\"vowels\": \"aeiouAEIOU\", \"determiners\": {"
    "\"a\": {\"one\": \"a \", \"vowel\": \"an \", \"many\": \"\"},"
    "\"the\": {\"one\": \"the \", \"many\": \"the \"}}}";

static const char *const gender_names[] = {"masculine", "feminine", "neuter", NULL};
static const char *const form_keys[] = {"one",     "many",       "gender", "article",
                                        "oblique", "dativeMany", NULL};

static const char *text_of(const pl_json *object, const char *key) {
    return pl_json_text(pl_json_get(object, key), NULL);
}

static bool is_mass_noun(const pl_noun *noun) {
    return strcmp(noun->one, noun->many) == 0;
}

static bool is_plural_slot(const pl_noun *noun, const char *name) {
    if (!is_mass_noun(noun)) return strcmp(noun->many, name) == 0;
    size_t size = strlen(noun->one);
    return strncmp(noun->one, name, size) == 0 && strcmp(name + size, "s") == 0;
}

pl_noun_use pl_noun_find(const pl_catalogue *catalogue, const char *name) {
    for (int i = 0; catalogue && i < catalogue->noun_count; i++) {
        const pl_noun *noun = &catalogue->vocabulary->nouns[i];
        const pl_noun_forms *forms = &catalogue->nouns[i];
        if (noun->one[0] != name[0] && noun->many[0] != name[0]) continue;
        if (strcmp(noun->one, name) == 0) return (pl_noun_use){.forms = forms};
        if (!is_plural_slot(noun, name)) continue;
        bool stays_singular = is_mass_noun(noun) && strcmp(forms->one, forms->many) == 0;
        return (pl_noun_use){.forms = forms, .many = true, .is_plural = !stays_singular};
    }
    return (pl_noun_use){0};
}

// One gender's part of "der |die |das ". The first stands for those that are left out.
static pl_bytes form_for_gender(const char *forms, pl_gender gender) {
    const char *at = forms;
    for (int i = 0; i < (int)gender && at; i++) {
        at = strchr(at, '|');
        if (at) at++;
    }
    if (!at) at = forms;
    return (pl_bytes){at, strcspn(at, "|")};
}

static const char *in_case(pl_words words, pl_noun_use noun, const char *its_case) {
    const pl_noun_forms *forms = noun.forms;
    if (!noun.is_plural) return its_case && forms->oblique ? forms->oblique : forms->one;
    if (!pl_text_is(its_case, "dative")) return forms->many;
    if (forms->dative_many) return forms->dative_many;
    const pl_json *rule = pl_json_get(words.catalogue->grammar, "dativeMany");
    if (!rule || strchr(text_of(rule, "unlessLast"), forms->many[strlen(forms->many) - 1]))
        return forms->many;
    return pl_format(words.arena, "%s%s", forms->many, text_of(rule, "add"));
}

const char *pl_noun_text(pl_words words, pl_noun_use noun, const char *determiner) {
    if (!determiner) return noun.many ? noun.forms->many : noun.forms->one;
    const pl_catalogue *catalogue = words.catalogue;
    const pl_json *row = pl_json_get(pl_json_get(catalogue->grammar, "determiners"), determiner);
    if (!row) row = pl_json_get(pl_json_get(catalogue->english_grammar, "determiners"), determiner);
    if (!row) return NULL;
    const char *forms = text_of(row, noun.is_plural ? "many" : "one");
    const char *before_vowel = text_of(row, noun.is_plural ? "vowelMany" : "vowel");
    if (noun.forms->as_vowel && before_vowel) forms = before_vowel;
    pl_bytes article = form_for_gender(forms, noun.forms->gender);
    return pl_format(words.arena, "%.*s%s", (int)article.size, article.data,
                     in_case(words, noun, text_of(row, "case")));
}

static bool begins_with_vowel(pl_arena *arena, const pl_json *grammar, const char *word) {
    uint32_t codepoint;
    int length = pl_utf8_decode(word, strnlen(word, 4), &codepoint);
    const char *vowels = text_of(grammar, "vowels");
    return vowels && length && strstr(vowels, pl_text_slice(arena, word, (size_t)length));
}

void pl_nouns_begin(pl_arena *arena, pl_catalogue *catalogue) {
    const pl_noun *nouns = catalogue->vocabulary->nouns;
    catalogue->english_grammar = pl_json_parse(arena, pl_bytes_of(english_grammar));
    if (!catalogue->grammar) catalogue->grammar = catalogue->english_grammar;
    while (nouns && nouns[catalogue->noun_count].one) catalogue->noun_count++;
    catalogue->nouns = PL_NEW(arena, pl_noun_forms, catalogue->noun_count);
    for (int i = 0; nouns && i < catalogue->noun_count; i++) {
        catalogue->nouns[i] = (pl_noun_forms){
            .one = nouns[i].one,
            .many = nouns[i].many,
            .as_vowel = begins_with_vowel(arena, catalogue->english_grammar, nouns[i].one)};
    }
}

// -1 unless it is "feminine", or "f", or the like.
static int gender_named(const char *name) {
    for (int gender = 0; name && gender < PL_GENDERS; gender++) {
        bool is_initial = (name[0] | 32) == gender_names[gender][0] && !name[1];
        if (is_initial || pl_text_is_any_case(name, gender_names[gender])) return gender;
    }
    return -1;
}

static bool is_article(pl_arena *arena, pl_bytes form, const char *written) {
    const char *article = pl_text_trim(arena, pl_text_slice(arena, form.data, form.size));
    if (pl_text_ends(written, "'"))
        written = pl_format(arena, "%.*s’", (int)strlen(written) - 1, written);
    return pl_text_is_any_case(article, written);
}

// Finds the gender, if it is not known yet, and the sound that a singular article stands for.
// False if the language has no such article.
static bool take_article(pl_arena *arena, const pl_json *grammar, const char *article, int *gender,
                         pl_noun_forms *forms) {
    const pl_json *determiners = pl_json_get(grammar, "determiners");
    for (int d = 0; d < pl_json_count(determiners); d++) {
        const char *plain = text_of(&determiners->items[d], "one");
        const char *vowel = text_of(&determiners->items[d], "vowel");
        for (int g = 0; g < PL_GENDERS; g++) {
            if (*gender >= 0 && *gender != g) continue;
            if (is_article(arena, form_for_gender(plain, g), article)) {
                if (vowel) forms->as_vowel = false;
                *gender = g;
                return true;
            }
        }
        for (int g = 0; vowel && g < PL_GENDERS; g++) {
            if (*gender >= 0 && *gender != g) continue;
            if (!is_article(arena, form_for_gender(vowel, g), article)) continue;
            forms->as_vowel = true;
            return true;
        }
    }
    return false;
}

static const char *example_for(pl_loader *loader, const pl_catalogue *catalogue) {
    const char *example = text_of(catalogue->grammar, "example");
    return pl_format(loader->arena, "[%s]", example ? example : "\"dinosaur\", \"dinosaurs\"");
}

// The parts of a noun in the order of `form_keys`. False if it has another shape.
static bool read_parts(pl_loader *loader, const pl_json *value, const char **parts) {
    if (value->type == PL_JSON_STRING) parts[0] = value->text;
    if (value->type == PL_JSON_ARRAY && value->count > 4) return false;
    for (int i = 0; i < pl_json_count(value); i++) {
        const pl_json *part = &value->items[i];
        int place = part->key ? pl_text_index(form_keys, part->key) : i;
        if (part->type == PL_JSON_NULL) continue;
        if (part->type != PL_JSON_STRING || place < 0) return false;
        if (!part->key && i >= 2) place = gender_named(part->text) >= 0 ? 2 : 3;
        parts[place] = pl_text_trim(loader->arena, part->text);
    }
    return !pl_text_empty(parts[0]);
}

static void read_grammar(pl_loader *loader, const pl_catalogue *catalogue, const pl_json *value,
                         const char *const *parts, pl_noun_forms *forms) {
    int gender = gender_named(parts[2]);
    const char *unknown = gender < 0 ? parts[2] : NULL;
    if (parts[3] && !take_article(loader->arena, catalogue->grammar, parts[3], &gender, forms))
        unknown = parts[3];
    if (gender >= 0) forms->gender = (pl_gender)gender;
    if (unknown) {
        pl_warning(loader->problems, "unknown-gender", pl_at(value),
                   "\"%s\" is neither a gender nor an article that Playloom knows in this language",
                   pl_text_clip(loader->arena, unknown, 40));
        pl_fix(loader->problems, "write \"m\", \"f\" or \"n\" in its place");
    } else if (gender < 0 && text_of(catalogue->grammar, "example")) {
        pl_note(loader->problems, "no-gender", pl_at(value),
                "\"%s\" has no gender, so it is taken to be masculine",
                pl_text_clip(loader->arena, forms->one, 40));
        pl_fix(loader->problems, "add its article or \"m\", \"f\" or \"n\", as in %s",
               example_for(loader, catalogue));
    }
}

static void read_noun(pl_loader *loader, pl_catalogue *catalogue, int index, const pl_json *value) {
    const pl_noun *noun = &catalogue->vocabulary->nouns[index];
    const char *parts[PL_COUNT(form_keys)] = {0};
    if (!read_parts(loader, value, parts)) {
        pl_warning(loader->problems, "bad-noun", pl_at(value),
                   "\"%s\" in \"words\" is not a singular and a plural, so it is ignored",
                   value->key);
        pl_fix(loader->problems, "write it as %s", example_for(loader, catalogue));
        return;
    }
    if (pl_text_empty(parts[1]) && !is_mass_noun(noun) && pl_text_is(value->key, noun->one)) {
        pl_note(loader->problems, "no-plural", pl_at(value),
                "\"%s\" has no plural, so it reads the same for several",
                pl_text_clip(loader->arena, parts[0], 40));
        pl_fix(loader->problems, "write both, as in %s", example_for(loader, catalogue));
    }
    pl_noun_forms *forms = &catalogue->nouns[index];
    *forms =
        (pl_noun_forms){.one = parts[0],
                        .many = pl_text_empty(parts[1]) ? parts[0] : parts[1],
                        .oblique = parts[4],
                        .dative_many = parts[5],
                        .as_vowel = begins_with_vowel(loader->arena, catalogue->grammar, parts[0]),
                        .written = value};
    if (!noun->has_no_gender) read_grammar(loader, catalogue, value, parts, forms);
}

static void report_unknown(pl_loader *loader, const pl_catalogue *catalogue,
                           const pl_json *member) {
    if (!pl_problems_have_room(loader->problems)) return;
    const char **names = PL_NEW(loader->arena, const char *, catalogue->noun_count + 1);
    for (int i = 0; i < catalogue->noun_count; i++) names[i] = catalogue->vocabulary->nouns[i].one;
    const char *nearest = pl_nearest_of(member->key, names);
    pl_warning(loader->problems, "unknown-noun", pl_at_key(member),
               "the %s kit has no noun \"%s\" to rename", catalogue->vocabulary->name,
               pl_text_clip(loader->arena, member->key, 40));
    pl_fix(loader->problems, "write %s; `playloom words` lists them all",
           pl_choices_text(loader->arena, nearest ? &nearest : names, nearest ? 1 : -1));
}

void pl_nouns_rename(pl_loader *loader, pl_catalogue *catalogue, const pl_json *words) {
    if (!words || words->type == PL_JSON_NULL || words->type == PL_JSON_BROKEN) return;
    if (words->type != PL_JSON_OBJECT) {
        pl_warning(loader->problems, "wrong-type", pl_at(words),
                   "\"words\" is %s, not an object, so it is ignored", pl_json_type_name(words));
        pl_fix(loader->problems, "write {\"NOUN\": %s}", example_for(loader, catalogue));
        return;
    }
    for (int i = 0; i < words->count; i++) {
        const pl_json *member = &words->items[i];
        if (member->type == PL_JSON_NULL || member->type == PL_JSON_BROKEN) continue;
        pl_noun_use noun = pl_noun_find(catalogue, pl_text_lower(loader->arena, member->key));
        if (noun.forms) {
            read_noun(loader, catalogue, (int)(noun.forms - catalogue->nouns), member);
        } else {
            report_unknown(loader, catalogue, member);
        }
    }
}

pl_catalogue *pl_catalogue_renamed(pl_loader *loader, const pl_catalogue *catalogue,
                                   const pl_json *words) {
    pl_catalogue *copy = pl_copy(loader->arena, catalogue, sizeof *catalogue);
    copy->nouns =
        pl_copy(loader->arena, catalogue->nouns, sizeof *copy->nouns * (size_t)copy->noun_count);
    pl_nouns_rename(loader, copy, words);
    return copy;
}

bool pl_noun_is_from(const pl_catalogue *catalogue, int noun, const pl_json *words) {
    for (int i = 0; i < pl_json_count(words); i++) {
        if (catalogue->nouns[noun].written == &words->items[i]) return true;
    }
    return false;
}
