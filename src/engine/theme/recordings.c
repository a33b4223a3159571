#include "engine/theme/recordings.h"

#include "content/suggest.h"
#include "engine/theme/private.h"

enum { LARGE_BYTES = 2000000 };

static const char *const types[] = {".mp3", ".wav", ".ogg", ".m4a", NULL};
static const struct {
    const char *folder, *noun;
} kinds[] = {
    [PL_RECORDING_SOUND] = {"sounds/", "sound"}, [PL_RECORDING_MUSIC] = {"music/", "tune"}};

const char *pl_recording_find(const pl_recordings *recordings, pl_recording_kind kind,
                              const char *name) {
    for (int i = 0; i < recordings->count; i++) {
        const pl_recording *recording = &recordings->items[i];
        if (recording->kind == kind && pl_text_is(recording->name, name)) return recording->path;
    }
    return NULL;
}

// The kit's name that a file has, or NULL with a warning.
static const char *name_of(pl_loader *loader, const char *path, pl_recording_kind kind,
                           const char *const *names) {
    pl_arena *arena = loader->arena;
    const char *stem = pl_path_stem(arena, path), *plain = pl_theme_plain_name(arena, stem);
    for (int i = 0; names && names[i]; i++) {
        if (pl_text_is(pl_theme_plain_name(arena, names[i]), plain)) return names[i];
    }
    pl_warning(loader->problems, "unknown-recording", pl_at_file(path),
               "this is never played, as the game has no %s \"%s\"", kinds[kind].noun,
               pl_text_clip(arena, stem, 40));
    if (!names || !names[0]) {
        pl_fix(loader->problems, "remove it");
        return NULL;
    }
    const char *nearest = pl_nearest_of(pl_text_lower(arena, stem), names);
    pl_fix(loader->problems, "name it %s",
           nearest ? pl_format(arena, "\"%s%s\"", nearest, pl_path_extension(path))
                   : pl_format(arena, "after %s", pl_choices_text(arena, names, -1)));
    return NULL;
}

static void add(pl_loader *loader, const pl_file *file, pl_recording_kind kind,
                const char *const *names, pl_recordings *found) {
    pl_problems *problems = loader->problems;
    pl_place place = pl_at_file(file->path);
    const char *type = pl_text_lower(loader->arena, pl_path_extension(file->path));
    if (pl_path_name(file->path)[0] == '.' || pl_text_index(PL_NAMES(".md", ".txt"), type) >= 0)
        return;
    if (pl_text_index(types, type) < 0) {
        pl_warning(problems, "unknown-file-type", place,
                   "this is not a kind of file that the game can use here, and is left out");
        pl_fix(problems, "save it as %s", pl_choices_text(loader->arena, types, -1));
        return;
    }
    const char *name = name_of(loader, file->path, kind, names);
    if (!name) return;
    const char *earlier = pl_recording_find(found, kind, name);
    if (earlier) {
        pl_warning(problems, "same-name", place, "%s has the same name, and is used instead",
                   earlier);
        pl_fix(problems, "remove or rename one of the two");
        return;
    }
    if (file->bytes.size == 0) {
        pl_warning(problems, "empty-file", place, "this file is empty, and is left out");
        pl_fix(problems, "save the recording again");
        return;
    }
    if (file->bytes.size > LARGE_BYTES) {
        pl_warning(problems, "large-file", place,
                   "this file is %.1f MB, all of which goes into the built game",
                   (double)file->bytes.size / 1e6);
        pl_fix(problems, "shrink it to 2 MB or less");
    }
    *PL_PUSH(loader->arena, *found) = (pl_recording){kind, name, file->path};
}

pl_recordings pl_load_recordings(pl_loader *loader, const char *const *sounds,
                                 const char *const *tunes) {
    pl_recordings found = {0};
    if (loader->no_media) return found;
    for (pl_recording_kind kind = PL_RECORDING_SOUND; kind <= PL_RECORDING_MUSIC; kind++) {
        pl_file_range files = pl_files_under(loader->files, kinds[kind].folder);
        for (int i = 0; i < files.count; i++) {
            add(loader, &files.items[i], kind, kind == PL_RECORDING_SOUND ? sounds : tunes, &found);
        }
    }
    return found;
}
