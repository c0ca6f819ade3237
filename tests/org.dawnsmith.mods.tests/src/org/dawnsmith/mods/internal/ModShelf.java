package org.dawnsmith.mods.internal;

import java.nio.file.Path;
import java.util.List;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.fixtures.TestGame;
import org.dawnsmith.model.Asset;
import org.dawnsmith.model.ModDetails;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.internal.files.PackageFile;
import org.dawnsmith.packages.internal.writing.PackageImage;
import org.dawnsmith.packages.internal.writing.PackagePatch;

/** A small game, and projects whose mods meet in it. */
record ModShelf(Path folder) {
  static final int PLAIN = 0x80800001;
  static final Tag WORDS = Tag.of(0x200, 0);
  static final Tag OTHER = Tag.of(0x200, 1);
  static final Tag ROOT = Tag.of(0x200, 2);
  static final Tag MANIFEST = Tag.of(0x200, 3);

  /** A record and the root's manifest list both plain entries. */
  static ModShelf in(Path temp) {
    var shelf = new ModShelf(SafeFiles.realPath(temp));
    var game =
        new TestGame()
            .add(WORDS, PLAIN, new byte[16])
            .add(OTHER, PLAIN, new byte[16])
            .add(ROOT, PLAIN, 0x2000, new byte[16])
            .add(
                MANIFEST,
                Manifests.CLASS,
                Manifests.of(MANIFEST, ROOT, List.of(WORDS, OTHER, ROOT, MANIFEST)));
    game.in(0x200).rootPair(ROOT, MANIFEST).dependencyRecord(List.of(WORDS, OTHER));
    game.writeTo(shelf.game());
    return shelf;
  }

  Path game() {
    return folder.resolve("game");
  }

  Path mod(String name) {
    return game().resolve("bin/x64/Sunrise/mods").resolve(name);
  }

  Workshop project(String id) {
    return new Workshop(game(), Workshop.empty(folder.resolve(id)).project())
        .withMod(ModDetails.of(id, "1.0.0", "Test"));
  }

  /** A project whose one asset holds its own tag, and is named by an installed entry. */
  Workshop owning(String id, Tag asset, Tag namer, Long... aliases) {
    var entry =
        new Asset.NativeEntry(
            asset.packageId(), asset.index(), PLAIN, TestGame.STRUCTURED, id, List.of(aliases));
    return project(id)
        .withAsset(entry, Entries.naming(asset))
        .replacing(namer, Entries.naming(asset, new Tag(0)));
  }

  /** Writes a mod's manifest as another editor might; single quotes stand for double ones. */
  Path manifest(String name, String id, String more) {
    String json =
        "{'manifestVersion':4,'id':'%s','version':'1.5.0','name':'N'%s}".formatted(id, more);
    return Folders.write(mod(name).resolve("mod.json"), json.replace('\'', '"'));
  }

  /** Puts the generation after a file into a mod's folder, with new bytes for one entry. */
  Path patch(Path base, Path into, Tag tag, byte[] bytes) {
    PackageFile source = PackageFile.open(base);
    PackageImage image =
        PackagePatch.of(source, List.of(TagData.wrap(tag, bytes)), source.misc().bytes());
    Path file = into.resolve(image.fileName());
    SafeFiles.LOCAL.replace(file, image::writeTo);
    return file;
  }

  Path stockFile() {
    return SafeFiles.list(game().resolve("packages")).getFirst();
  }

  LoadedMods load() {
    return LoadedMods.in(Installation.open(game()));
  }

  List<String> refusals() {
    return load().refused().stream().map(mod -> mod.name() + " " + mod.reason()).toList();
  }
}
