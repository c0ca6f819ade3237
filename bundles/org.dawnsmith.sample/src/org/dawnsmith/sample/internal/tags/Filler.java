package org.dawnsmith.sample.internal.tags;

import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.packages.GameFiles;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagEditor;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.SubMonitor;

/**
 * Fills an installation up with packages that no map uses. Their tables are as long as a real
 * game's, with names, keys, roots and references, but their entries are tiny.
 */
public final class Filler {
  private static final int FILES = 2_200;
  private static final int PACKAGE_IDS = 528;
  private static final int FIRST_PACKAGE = 0x130;
  private static final List<String> FAMILIES =
      List.of(
          "sandbox",
          "environments",
          "audio",
          "gear",
          "sandbox",
          "environments",
          "fx",
          "globals",
          "cinematics",
          "investment");
  private static final int MOST_ENTRIES = 7_000;
  private static final int MOST_ENTRIES_PER_ROOT = 70;
  private static final int ROOTS_PER_NAME = 8;

  /** A range of classes that no reader knows. */
  private static final int FIRST_CLASS = 0x80802000;

  private static final int CLASSES = 400;

  /** A block takes 256 KiB however little it holds, so most generations bring only tables. */
  private static final int PATCHES_PER_BLOCK = 16;

  private final Random random;

  private Filler(long seed) {
    random = new Random(seed);
  }

  /** Adds files until there are that fraction of a real game's. */
  public static void fill(GameFiles game, long seed, double fraction, IProgressMonitor monitor) {
    int files = (int) Math.round(FILES * fraction) - SafeFiles.list(game.packages()).size();
    var filler = new Filler(seed);
    var patches = new int[Math.ceilDiv(files * PACKAGE_IDS, FILES)];
    for (int patch = patches.length; patch < files; patch++) {
      patches[filler.random.nextInt(patches.length)]++;
    }
    SubMonitor progress = SubMonitor.convert(monitor, patches.length);
    for (int i = 0; i < patches.length; i++) {
      progress.split(1);
      filler.write(
          new Shelf(FAMILIES.get(i % FAMILIES.size()), FIRST_PACKAGE + i),
          patches[i],
          game.packages());
    }
  }

  private void write(Shelf shelf, int patches, Path folder) {
    int entries = 1 + random.nextInt(MOST_ENTRIES);
    while (shelf.items().size() < entries) {
      addRoot(shelf);
    }
    Path file = shelf.writeTo(folder);
    for (int patch = 0; patch < patches; patch++) {
      file =
          Shelf.patch(
              file,
              random.nextInt(PATCHES_PER_BLOCK) == 0
                  ? List.of(shelf.items().get(random.nextInt(entries)).data())
                  : List.of());
    }
  }

  /**
   * A root and what loads with it: a buffer, and a chain of tags that each name two earlier ones.
   */
  private void addRoot(Shelf shelf) {
    int first = shelf.items().size();
    Tag last = BufferTags.indices(shelf, new int[] {0, 1, 2}, false);
    for (int left = random.nextInt(MOST_ENTRIES_PER_ROOT); left > 0; left--) {
      Tag earlier = shelf.items().get(random.nextInt(first, shelf.items().size())).entry().tag();
      last = shelf.add(anyClass(), new TagEditor(0x10).put(0x08, last).put(0x0C, earlier));
    }
    Tag root = shelf.addRoot(anyClass(), new TagEditor(0x10).put(0x08, last));
    shelf.key(root, root.toString());
    if (random.nextInt(ROOTS_PER_NAME) == 0) {
      shelf.name(root, "content/library/" + root + ".pattern");
    }
    shelf.loadList(
        root,
        shelf.items().subList(first, shelf.items().size()).stream()
            .map(item -> item.entry().tag())
            .collect(Collectors.toCollection(TreeSet::new)));
  }

  private int anyClass() {
    return FIRST_CLASS + random.nextInt(1 + random.nextInt(CLASSES));
  }
}
