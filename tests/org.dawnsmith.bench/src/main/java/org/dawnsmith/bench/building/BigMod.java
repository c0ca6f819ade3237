package org.dawnsmith.bench.building;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import org.dawnsmith.core.Sha256;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.model.Asset;
import org.dawnsmith.model.Change;
import org.dawnsmith.model.Fingerprint;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.internal.files.PackageFile;
import org.dawnsmith.packages.internal.files.PackageHeader;
import org.dawnsmith.packages.internal.writing.NewPackage;
import org.dawnsmith.packages.internal.writing.PackageImage;
import org.dawnsmith.store.internal.DeltaJson;
import org.dawnsmith.store.internal.ManifestWriter;
import org.dawnsmith.store.internal.ProjectFolder;
import org.dawnsmith.store.internal.delta.Delta;

/** A game, and a project that changes or adds 256 MiB of its entries. */
record BigMod(Shape shape, Path game, Path project, List<List<Source>> packages) {
  private static final int TOTAL = 256 << 20;
  private static final int CHANGE_EVERY = 64 << 10;
  private static final int CHANGE_SIZE = 32;
  private static final int FIRST_PACKAGE = 0x200;
  private static final int RAW_CLASS = 0x80800001;
  private static final int TYPE_INFO = 8 << 9;

  enum Shape {
    MANY("4,096 entries of 64 KiB in 16 packages, a change in each", 16, 256, 1.52),
    HUGE("4 entries of 64 MiB in one package, 4,096 changes", 1, 4, 1.61),
    ADDED("64 added assets of 4 MiB in one package", 1, 64, 1.06),
    REPLACED("64 entries of 4 MiB in 8 packages, every byte replaced", 8, 8, 1.43);

    final String label;
    final int packages;
    final int entries;

    /** Its ratio in release 1. */
    final double released;

    Shape(String label, int packages, int entries, double released) {
      this.released = released;
      this.label = label;
      this.packages = packages;
      this.entries = entries;
    }

    int entrySize() {
      return TOTAL / packages / entries;
    }
  }

  /** Where the bytes of one entry start, and the file of its delta unless it is an asset. */
  record Source(Path file, long offset, Optional<Path> delta) {}

  static BigMod write(Shape shape, Path folder) throws IOException {
    var mod =
        new BigMod(shape, folder.resolve("game"), folder.resolve("project"), new ArrayList<>());
    var random = new SplittableRandom(1);
    Manifest manifest = Manifest.named("Big");
    for (int id = FIRST_PACKAGE; id < FIRST_PACKAGE + shape.packages; id++) {
      var entries = new ArrayList<TagData>();
      while (entries.size() < shape.entries) {
        var bytes = new byte[shape.entrySize()];
        random.nextBytes(bytes);
        entries.add(TagData.wrap(Tag.of(id, entries.size()), bytes));
      }
      manifest =
          shape == Shape.ADDED
              ? manifest.withAssets(mod.add(entries))
              : manifest.withChanges(mod.change(entries, random));
    }
    Files.write(mod.project.resolve(ProjectFolder.MANIFEST), ManifestWriter.write(manifest, "\n"));
    return mod;
  }

  private List<Asset> add(List<TagData> entries) {
    install(List.of(TagData.wrap(Tag.of(FIRST_PACKAGE - 1, 0), new byte[1])));
    var assets = new ArrayList<Asset>();
    var sources = new ArrayList<Source>();
    for (TagData data : entries) {
      Tag tag = data.tag();
      String path = "assets/" + tag + ".bin";
      SafeFiles.LOCAL.replace(project.resolve(path), data::writeTo);
      sources.add(new Source(project.resolve(path), 0, Optional.empty()));
      assets.add(
          new Asset(
              tag.toString(),
              "a.bin",
              path,
              Fingerprint.of(data),
              new Asset.NativeEntry(
                  tag.packageId(), tag.index(), RAW_CLASS, TYPE_INFO, null, List.of()),
              null));
    }
    packages.add(sources);
    return assets;
  }

  private List<Change> change(List<TagData> entries, SplittableRandom random) throws IOException {
    PackageFile file = PackageFile.open(install(entries));
    long start = file.tables().block(0).offset();
    Files.createDirectories(project.resolve("deltas"));
    var changes = new ArrayList<Change>();
    var sources = new ArrayList<Source>();
    // Read back one at a time, as all of them leave no room to make a delta.
    List<Tag> tags = entries.stream().map(TagData::tag).toList();
    entries.clear();
    for (Tag tag : tags) {
      long offset = start + (long) tag.index() * shape.entrySize();
      byte[] stock = file.read(offset, shape.entrySize(), "an entry");
      Delta delta =
          shape == Shape.REPLACED
              ? replacing(stock, random)
              : Delta.between(stock, edited(stock, random));
      String path = "deltas/" + tag + ".json";
      sources.add(
          new Source(
              file.path(),
              offset,
              Optional.of(Files.write(project.resolve(path), DeltaJson.write(delta)))));
      changes.add(
          new Change(
              tag,
              file.name(),
              new Fingerprint(delta.baseSha256(), stock.length),
              new Fingerprint(delta.resultSha256(), stock.length),
              path));
    }
    packages.add(sources);
    return changes;
  }

  /** What the encoder gives for unrelated bytes, without its long search for a match. */
  private static Delta replacing(byte[] stock, SplittableRandom random) {
    var operations = new ArrayList<Delta.Operation>();
    byte[] result = stock.clone();
    for (int at = 0; at < stock.length; at += CHANGE_EVERY) {
      var mask = new byte[CHANGE_EVERY];
      random.nextBytes(mask);
      for (int i = 0; i < mask.length; i++) {
        result[at + i] ^= mask[i];
      }
      operations.add(new Delta.Operation(Delta.Kind.XOR, at, mask.length, mask));
    }
    return new Delta(Sha256.of(stock), stock.length, Sha256.of(result), result.length, operations);
  }

  private static byte[] edited(byte[] stock, SplittableRandom random) {
    byte[] edited = stock.clone();
    var fresh = new byte[CHANGE_SIZE];
    for (int at = 0; at < edited.length; at += CHANGE_EVERY) {
      random.nextBytes(fresh);
      System.arraycopy(
          fresh, 0, edited, at + random.nextInt(CHANGE_EVERY - fresh.length + 1), fresh.length);
    }
    return edited;
  }

  private Path install(List<TagData> entries) {
    var contents =
        new NewPackage("big", entries.getFirst().tag().packageId(), PackageHeader.blank());
    entries.forEach(data -> contents.add(RAW_CLASS, TYPE_INFO, data));
    PackageImage image = contents.build();
    Path file = game.resolve("packages").resolve(image.fileName());
    SafeFiles.LOCAL.replace(file, image::writeTo);
    return file;
  }
}
