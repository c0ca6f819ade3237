package org.dawnsmith.bench.saving;

import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.dawnsmith.bench.Amount;
import org.dawnsmith.bench.Benchmark;
import org.dawnsmith.bench.Goal;
import org.dawnsmith.bench.Ratio;
import org.dawnsmith.bench.Timing;
import org.dawnsmith.bench.Worlds;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.ObjectGroup;
import org.dawnsmith.model.PartKey;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.store.internal.ManifestWriter;
import org.dawnsmith.store.internal.ProjectFolder;
import org.dawnsmith.store.internal.ProjectLock;
import org.dawnsmith.store.internal.SavedManifest;
import org.dawnsmith.store.internal.json.StudioJson;

/** Saving one change of a large manifest, beside an atomic replace of the same bytes. */
public final class SaveBench implements Benchmark {
  private static final int WARM_UP = 150;
  private static final int ROUNDS = 101;
  private static final int PARTS = 50_000;

  private int step;
  private SavedManifest saved;

  @Override
  public String name() {
    return "save";
  }

  @Override
  public List<Ratio> run(Worlds worlds) throws Exception {
    var folder = new ProjectFolder(worlds.project(Worlds.Size.LARGE), SafeFiles.LOCAL);
    saved = folder.read(null);
    var ratios = new ArrayList<Ratio>();

    List<String> keys =
        saved.manifest().edits().entrySet().stream()
            .filter(edit -> edit.getValue().values().position() != null)
            .map(Map.Entry::getKey)
            .toList();
    UnaryOperator<Manifest> move = manifest -> moved(manifest, keys.get(step * 37 % keys.size()));
    ratios.add(ratio("saving one of " + saved.manifest().edits().size() + " edits", folder, move));

    List<PartKey> parts = IntStream.range(0, PARTS).mapToObj(SaveBench::part).toList();
    save(
        folder,
        manifest -> manifest.withGroups(List.of(new ObjectGroup("all", "All", List.of(), parts))));
    ratios.add(ratio("the same beside a group of " + PARTS + " parts", folder, move));
    ratios.add(ratio("saving a part that joins or leaves that group", folder, this::regrouped));

    var small = new ProjectFolder(worlds.project(Worlds.Size.SMALL), SafeFiles.LOCAL);
    saved = small.read(null);
    ratios.add(
        ratio(
            "saving a name in the small project",
            small,
            manifest -> manifest.withNames(Map.of("row:1", "Crate " + step))));
    return ratios;
  }

  private Ratio ratio(String label, ProjectFolder folder, UnaryOperator<Manifest> change)
      throws Exception {
    Path twin = folder.root().resolve("twin.json");
    List<Amount> times =
        Timing.medians(
            WARM_UP,
            ROUNDS,
            Timing.whole(() -> save(folder, change)),
            Timing.whole(() -> replace(twin, saved.bytes())));
    if (!Arrays.equals(
        Files.readAllBytes(folder.manifestFile()),
        ManifestWriter.write(saved.manifest(), StudioJson.LF))) {
      throw new IllegalStateException("The file is not a full serialisation of its manifest");
    }
    return new Ratio(
        label + " / atomic replace of its " + Amount.bytes(saved.bytes().length),
        times.get(0),
        times.get(1),
        Goal.within(2));
  }

  /** What an operation does with the folder. */
  private void save(ProjectFolder folder, UnaryOperator<Manifest> change) {
    step++;
    try (ProjectLock lock = folder.lock(Progress.none())) {
      saved = folder.read(saved);
      saved = folder.commit(saved, change.apply(saved.manifest()), Map.of());
    }
  }

  private Manifest moved(Manifest manifest, String key) {
    ObjectEdit edit = manifest.edits().get(key);
    return manifest.withEdits(
        List.of(edit.withValues(edit.values().withPosition(new Vec3(step / 7f, 2, 3)))));
  }

  private Manifest regrouped(Manifest manifest) {
    ObjectGroup group = manifest.groups().get("all");
    PartKey part = part(step / 2 * 37 % PARTS);
    boolean joins = !group.holds(part) && group.parts().size() < PARTS;
    return manifest.withGroups(
        List.of(
            joins
                ? group.with(List.of(), List.of(part))
                : group.without(List.of(), List.of(part))));
  }

  private static PartKey part(int number) {
    Tag tag = Tag.of(0x300, 1);
    return new PartKey(tag, Tag.NONE, -1, tag, number, tag, 0x40, -1, 0, PartKey.WHOLE_SHAPE);
  }

  /** Write, sync, rename, and sync the folder. */
  private static void replace(Path file, byte[] bytes) throws IOException {
    Path temporary = file.resolveSibling("twin.tmp");
    try (var out = new FileOutputStream(temporary.toFile())) {
      out.write(bytes);
      out.getFD().sync();
    }
    Files.move(temporary, file, StandardCopyOption.ATOMIC_MOVE);
    try (var names = FileChannel.open(file.getParent())) {
      names.force(true);
    }
  }
}
