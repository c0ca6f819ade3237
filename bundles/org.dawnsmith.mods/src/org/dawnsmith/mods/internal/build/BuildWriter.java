package org.dawnsmith.mods.internal.build;

import java.nio.file.Path;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.SequencedMap;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.Sha256;
import org.dawnsmith.core.internal.Disk;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.mods.Receipt;
import org.dawnsmith.mods.internal.install.ModFile;
import org.dawnsmith.mods.internal.loader.PackageChecks;
import org.dawnsmith.mods.internal.merge.MergeData;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.internal.files.Header;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.SubMonitor;

/** Writes a planned build into a folder, reads it back, and writes the receipt last. */
public final class BuildWriter {
  private static final String SIDECAR_DUMP = "merge-sidecars.json";

  private final BuildPlan plan;
  private final Path folder;
  private final SafeFiles files;
  private final List<Receipt.PackageInfo> packages = new ArrayList<>();
  private final List<Receipt.Sidecar> sidecars = new ArrayList<>();
  private final SequencedMap<String, MergeData> mergeData = new LinkedHashMap<>();

  private BuildWriter(BuildPlan plan, Path folder, SafeFiles files) {
    this.plan = plan;
    this.folder = folder;
    this.files = files;
  }

  /** The caller clears the folder if this throws. */
  public static Receipt write(
      BuildPlan plan, Path folder, SafeFiles files, IProgressMonitor monitor) {
    return new BuildWriter(plan, folder, files).run(monitor);
  }

  private Receipt run(IProgressMonitor monitor) {
    SubMonitor progress = SubMonitor.convert(monitor, "Writing packages", 2 * plan.packageCount());
    for (PlannedPackage planned : plan.packages()) {
      progress.subTask(planned.image().fileName());
      Progress.checkCanceled(progress.newChild(1));
      write(planned);
    }
    verify(progress);
    Progress.checkCanceled(progress);
    files.replace(folder.resolve(SIDECAR_DUMP), BuildJson.sidecars(mergeData));
    Receipt receipt = plan.receipt(folder, List.copyOf(packages), List.copyOf(sidecars));
    files.replace(receipt.file(), BuildJson.receipt(receipt));
    return receipt;
  }

  private void write(PlannedPackage planned) {
    Path file = pathOf(planned);
    Header header = planned.image().header();
    packages.add(
        new Receipt.PackageInfo(
            file,
            header.packageId(),
            header.patch(),
            (int) header.u32(Header.ENTRY_COUNT),
            (int) header.u32(Header.BLOCK_COUNT),
            write(file, planned.image()::writeTo)));
    plan.mergeData(planned)
        .ifPresent(
            data -> {
              String name = planned.image().fileName();
              Path sidecar =
                  file.resolveSibling(
                      name.substring(0, name.lastIndexOf('.')) + MergeData.EXTENSION);
              sidecars.add(
                  new Receipt.Sidecar(
                      sidecar, file, write(sidecar, out -> out.write(data.toBytes()))));
              mergeData.put(name, data);
            });
  }

  /** Returns the SHA-256, which the file on disk has been seen to have. */
  private String write(Path file, Disk.Content content) {
    MessageDigest digest = Sha256.newDigest();
    files.replace(file, out -> content.writeTo(new DigestOutputStream(out, digest)));
    String sha256 = Sha256.finish(digest);
    ModFile.verify(file, sha256);
    return sha256;
  }

  /** Holds the files to the loader's checks, and reads every entry from them as the game would. */
  private void verify(SubMonitor progress) {
    Installation game = plan.changes().game();
    PackageChecks.require(
        game.packages(), pathsOf(PlannedPackage.Kind.NEW), pathsOf(PlannedPackage.Kind.PATCH));
    Installation modded =
        game.withPackages(packages.stream().map(Receipt.PackageInfo::path).toList());
    for (PlannedPackage planned : plan.packages()) {
      Progress.checkCanceled(progress.newChild(1));
      for (TagData data : planned.entries()) {
        if (!modded.read(data.tag()).equals(data)) {
          throw Refusal.in(
              pathOf(planned), "tag " + data.tag() + " does not read back as it was built");
        }
      }
    }
  }

  private List<Path> pathsOf(PlannedPackage.Kind kind) {
    return plan.packages().stream()
        .filter(planned -> planned.kind() == kind)
        .map(this::pathOf)
        .toList();
  }

  private Path pathOf(PlannedPackage planned) {
    return folder.resolve("packages").resolve(planned.image().fileName());
  }
}
