package org.dawnsmith.editing.operations;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.editing.Operation;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.editing.internal.loose.LooseBuild;
import org.dawnsmith.fields.internal.classes.ClassSet;
import org.dawnsmith.fields.internal.classes.KnownClasses;
import org.dawnsmith.fields.internal.classes.TagClass;
import org.dawnsmith.model.Asset;
import org.dawnsmith.model.LooseFile;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.internal.Texts;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.store.internal.json.JsonFile;
import org.dawnsmith.store.internal.loose.TftEdits;
import org.dawnsmith.store.internal.loose.TftFile;
import org.dawnsmith.store.internal.loose.TftLayout;
import org.dawnsmith.store.internal.loose.TftText;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Making and removing loose tags, each of which is a {@code .tft} file in the project's {@code
 * content} folder. {@link ByteEdits} changes their bytes.
 */
public final class LooseTags {
  /** A state has its numbers already, so saving it is all the work. */
  private static final Operation RECORD_NUMBERS = new Operation("Number Loose Tags", draft -> {});

  private LooseTags() {}

  /**
   * Copies a tag with its byte delta, an asset or another loose tag. Object edits are not copied.
   *
   * @param typedName gains the usual type of the tag's class if it ends in none
   * @param named hears of the name that the new tag has
   */
  public static Operation cloneOf(Tag source, String typedName, Consumer<String> named) {
    return new Operation(
        "Clone " + source,
        draft -> {
          ProjectState state = draft.state();
          state.baseline().requireApplied(source);
          TftFile clone = cloned(state, source, typedName);
          if (state.manifest().looseFiles().byName().containsKey(clone.name())) {
            throw new Refusal(
                "The project has a loose tag " + Texts.quote(clone.name()) + " already");
          }
          draft.setLooseFile(LooseFile.of(LooseFile.pathOf(clone.name()), clone.toBytes()));
          named.accept(clone.name());
        });
  }

  /**
   * Adds a tag from its text form or from a {@code .tft} file, in place of one with its name.
   *
   * @param shown what a refusal calls the file
   * @param typedName null for the name in the file
   * @param named hears of the name that the tag has
   */
  public static Operation importOf(
      Path shown, byte[] content, @Nullable String typedName, Consumer<String> named) {
    return new Operation(
        "Import Loose Tag",
        draft -> {
          TftFile read =
              TftFile.isOne(content)
                  ? TftFile.read(shown, content)
                  : TftText.read(JsonFile.decode(shown, content));
          String name =
              typedName == null ? read.name() : TftEdits.newName(typedName, describedIn(read));
          if (read.gameName() instanceof String gameName) {
            requireFreeGameName(draft.state(), gameName, name, shown);
          }
          LooseFile old = draft.manifest().looseFiles().byName().get(name);
          String path = old == null ? LooseFile.pathOf(name) : old.path();
          draft.setLooseFile(LooseFile.of(path, read.named(name).toBytes()));
          named.accept(name);
        });
  }

  /**
   * The text form of a loose tag. It needs no game.
   *
   * @throws Refusal if its file is damaged
   */
  public static byte[] textOf(Path project, LooseFile file) {
    return TftText.export(project.resolve(file.path()), TftFile.read(project, file));
  }

  /** Deletes a tag's file, given by its tag, name or path. The name keeps its number. */
  public static Operation remove(String tagOrName) {
    return new Operation(
        "Remove Loose Tag", draft -> draft.removeLooseFile(require(draft.manifest(), tagOrName)));
  }

  /**
   * The file of a loose tag, given by its tag, name or path.
   *
   * @throws Refusal if there is none
   */
  public static LooseFile require(Manifest manifest, String tagOrName) {
    return manifest
        .looseFiles()
        .find(tagOrName)
        .orElseThrow(() -> new Refusal("The project has no loose tag " + Texts.quote(tagOrName)));
  }

  /** Saves the numbers of files that another program has added. It is no step of Undo. */
  public static Operation recordNumbers() {
    return RECORD_NUMBERS;
  }

  private static void requireFreeGameName(
      ProjectState state, String gameName, String name, Path shown) {
    List<String> holders =
        LooseBuild.of(state.manifest(), state.folder(), Optional.empty())
            .entries()
            .values()
            .stream()
            .filter(entry -> gameName.equals(entry.file().gameName()))
            .map(entry -> entry.file().name())
            .toList();
    if (!holders.isEmpty() && !holders.contains(name)) {
      throw Refusal.in(
          shown,
          "the loose tag %s has the game name %s already, and the game could find only one of them; change or remove \"game_name\" in the text form"
              .formatted(Texts.quote(holders.getFirst()), Texts.quote(gameName)));
    }
  }

  private static TftFile cloned(ProjectState state, Tag source, String typedName) {
    if (state.manifest().looseFiles().at(source).orElse(null) instanceof LooseFile loose) {
      TftFile file = TftFile.read(state.folder(), loose);
      return TftEdits.copyOf(file, TftEdits.newName(typedName, describedIn(file)));
    }
    Catalog catalog = state.baseline().catalog();
    ClassSet classes = KnownClasses.ofUser();
    Optional<Installation> game = Optional.of(state.game());
    Tag origin =
        state
            .manifest()
            .asset(source)
            .flatMap(
                asset ->
                    asset.base() instanceof Asset.Base base
                        ? Optional.of(base.tag())
                        : Optional.<Tag>empty())
            .orElse(source);
    boolean isFirst =
        LooseBuild.of(state.manifest(), state.folder(), game).entries().values().stream()
            .noneMatch(entry -> entry.file().source().equals(Optional.of(origin)));
    TagClass described = TftEdits.requireClonable(catalog.entry(source), classes);
    return TftEdits.cloneOf(
            catalog,
            source,
            classes,
            TftEdits.newName(typedName, Optional.of(described)),
            LooseBuild.links(state.manifest(), game))
        .from(origin, isFirst);
  }

  private static Optional<TagClass> describedIn(TftFile file) {
    return file.layout() instanceof TftLayout layout
        ? layout.classSet().find(file.tagClass())
        : Optional.empty();
  }
}
